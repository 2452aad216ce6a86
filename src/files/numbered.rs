//! Names with a frame number in them, such as `frame%04d.png`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    before: String,
    digits: usize,
    after: String,
}

impl Pattern {
    /// Looks for `%d`, `%04d` or `%4d` in the file's name, of which the last two are the same, as in FFmpeg.
    /// Any other `%` is only a character, as in `my%20dog.png`.
    pub fn find(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        name.match_indices('%').find_map(|(at, _)| {
            let (width, after) = name[at + 1..].split_once('d')?;
            let digits = match width.as_bytes() {
                [] => 0,
                [_] | [b'0', ..] => width.parse::<u8>().ok()?,
                _ => return None,
            };
            Some(Self { before: name[..at].to_owned(), digits: digits.into(), after: after.to_owned() })
        })
    }

    /// False where the mark may be the start of a word, as in `100%done`.
    pub fn is_deliberate(&self) -> bool {
        !self.after.starts_with(char::is_alphabetic)
    }

    pub fn name(&self, number: u64) -> String {
        format!("{}{number:0digits$}{}", self.before, self.after, digits = self.digits)
    }

    /// The pattern in a source's name, unless a file has that very name.
    pub fn of_missing(path: &Path) -> Option<Self> {
        Self::find(path).filter(|_| !path.exists())
    }

    /// The files that it matches in the folder of `path`, by their numbers.
    pub fn files(&self, path: &Path) -> BTreeMap<u64, PathBuf> {
        let entries = path.with_file_name(".").read_dir().into_iter().flatten().flatten();
        let files = entries.map(|entry| path.with_file_name(entry.file_name()));
        files.filter_map(|file| Some((self.number(&file)?, file))).collect()
    }

    pub fn number(&self, path: &Path) -> Option<u64> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let number = name.strip_prefix(&self.before).and_then(|rest| rest.strip_suffix(&self.after)?.parse().ok());
        number.filter(|&number| self.name(number) == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_mark_in_the_name_counts() {
        let seventh = |name: &str| Pattern::find(Path::new(name)).map(|pattern| pattern.name(7));
        assert_eq!(seventh("out/50% f%04d.png").as_deref(), Some("50% f0007.png"));
        assert_eq!(seventh("w%4d.png").as_deref(), Some("w0007.png"));
        assert_eq!(seventh("%d.png").as_deref(), Some("7.png"));
        assert_eq!(seventh("%04d/100% done.png"), None);
        assert_eq!(seventh("my%20dog.png"), None);
    }
}
