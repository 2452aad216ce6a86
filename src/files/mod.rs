//! Reading files within a limit, and writing them so that a failure loses nothing.

mod draft;
mod held;
mod numbered;
mod output;
pub mod planes;
mod private;
mod scratch;
mod series;
pub mod unfinished;

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::error::{Error, InFile, Result};
pub use draft::Draft;
pub use held::HeldFile;
pub use numbered::Pattern;
pub use output::OutputPath;
pub use private::{make_private_folder, state_folder, write_private};
pub use scratch::ScratchFolder;
pub use series::Series;

pub const MEGABYTE: u64 = 1 << 20;

/// Reads text that people edit: UTF-8 or UTF-16, with or without a BOM, in any line ending.
pub fn read_text(path: &Path, most_bytes: u64) -> Result<String> {
    let file = File::open(path).in_file(path)?;
    let mut bytes = Vec::new();
    let stated = file.metadata().in_file(path)?.len();
    if stated <= most_bytes {
        file.take(most_bytes + 1).read_to_end(&mut bytes).in_file(path)?;
    }
    if stated.max(bytes.len() as u64) > most_bytes {
        return Err(Error::file(path, format!("larger than the limit of {} MB", most_bytes / MEGABYTE)));
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes[2..].as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    if text.contains('\0') {
        return Err(Error::file(path, "not a text file"));
    }
    Ok(plain_text(&text))
}

/// The text with no BOM, and line feeds only.
pub fn plain_text(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Texts that stand in for their files, since they have not been saved.
#[derive(Clone, Default, PartialEq)]
pub struct Unsaved(pub Vec<(PathBuf, String)>);

impl Unsaved {
    pub fn read_text(&self, path: &Path, most_bytes: u64) -> Result<String> {
        let unsaved = self.0.iter().find(|(unsaved, _)| is_same_file(unsaved, path));
        unsaved.map_or_else(|| read_text(path, most_bytes), |(_, text)| Ok(plain_text(text)))
    }
}

/// Writes `text` under `name`, or under a numbered name if another text has that one.
pub fn write_new(folder: &Path, name: &Path, text: &str) -> Result<PathBuf> {
    fs::create_dir_all(folder).in_file(folder)?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let mut paths = (1..).map(|number| {
        folder.join(if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") })
    });
    let path = paths
        .find(|path| !path.exists() || fs::read(path).is_ok_and(|found| found == text.as_bytes()))
        .expect("some name is free");
    write_whole(&path, text.as_bytes()).map(|()| path)
}

/// Replaces a file that is being edited, or leaves it as it was. New results go to an [`OutputPath`].
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    Draft::new(path)?.holding(bytes)?.publish()
}

/// A path need not be Unicode. The worker names paths only in messages, so a lossy form will do.
pub fn serialize_path<S: serde::Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}

/// `path` as it is reached from `folder`, which must be canonical, with forward slashes.
pub fn relative(path: &Path, folder: &Path) -> String {
    // Links among the folders are followed, or `..` would lead somewhere else.
    let absolute = std::path::absolute(path).unwrap_or(path.to_owned());
    let real = absolute
        .parent()
        .zip(absolute.file_name())
        .and_then(|(parent, name)| Some(parent.canonicalize().ok()?.join(name)))
        .unwrap_or(absolute);
    let path = pathdiff::diff_paths(&real, folder).unwrap_or(real);
    let path = if path.starts_with("..") { path } else { Path::new(".").join(path) };
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// `folder.join(name)`, but a leading `..` cancels the folder's last part unless that is a link.
pub fn joined(folder: &Path, name: &Path) -> PathBuf {
    match name.strip_prefix("..").ok().zip(folder.file_name().and(folder.parent())) {
        Some((rest, parent)) if !folder.is_symlink() => joined(parent, rest),
        _ => folder.join(name),
    }
}

/// A command line for a POSIX shell.
pub fn shell_words(words: &[impl AsRef<str>]) -> String {
    let is_plain =
        |word: &str| word.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_./:=,@".contains(letter));
    let quote = |word: &str| match word {
        _ if is_plain(word) && !word.is_empty() => word.to_owned(),
        _ => shlex::try_quote(word).unwrap_or_default().into_owned(),
    };
    words.iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// The extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The last part of a path, for labels.
pub fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn an_abandoned_draft_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        write_whole(&path, b"old").unwrap();
        Draft::new(&path).unwrap().open().unwrap().write_all(b"half").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_joined_path_loses_its_detours_unless_one_leads_through_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        std::os::unix::fs::symlink("elsewhere/deep", &link).unwrap();
        for (folder, name, expected) in [
            (Path::new("cap/launches"), "../programs/k.cl", "cap/programs/k.cl".into()),
            (Path::new("a"), "../../k.cl", "../k.cl".into()),
            (Path::new(".."), "../k.cl", "../../k.cl".into()),
            (Path::new("."), "../k.cl", "./../k.cl".into()),
            (&link, "../k.cl", link.join("../k.cl")),
        ] {
            assert_eq!(joined(folder, name.as_ref()), expected);
        }
    }

    #[test]
    fn text_is_the_same_however_it_was_saved() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("text");
        for saved in [&b"a\nb"[..], b"\xef\xbb\xbfa\r\nb", b"a\rb", b"\xff\xfea\0\r\0\n\0b\0"] {
            fs::write(&path, saved).unwrap();
            assert_eq!(read_text(&path, MEGABYTE).unwrap(), "a\nb");
        }
        fs::write(&path, vec![b' '; MEGABYTE as usize + 1]).unwrap();
        assert!(read_text(&path, MEGABYTE).unwrap_err().to_string().contains("limit of 1 MB"));
    }
}
