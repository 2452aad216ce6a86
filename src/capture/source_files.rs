//! Finds the file in which a kernel's text stands, be that a `.cl` file or a string in the program's own source.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};

use crate::error::Location;
use crate::files::{MEGABYTE, extension, read_text};

const EXTENSIONS: &str = "cl clh ocl opencl h hh hpp inc inl c cc cpp cxx py rs go java cs jl js";
const MOST_FILE_BYTES: u64 = 2 * MEGABYTE;
const MOST_ENTRIES: usize = 5000;
const DEEPEST_FOLDER: usize = 4;
/// The line and its neighbours must agree in so many characters, unless the whole text is shorter.
const LEAST_MATCH: usize = 48;

/// A text without the blanks, quotes, escapes and line comments by which a string in a program differs from its value.
struct Bare {
    text: String,
    /// Where each line ends in `text`.
    line_ends: Vec<usize>,
}

impl Bare {
    fn of(text: &str) -> Self {
        let (mut bare, mut line_ends) = (String::new(), Vec::new());
        for line in text.lines() {
            let code = line.split("\\n").flat_map(|part| part.split("//").next());
            let line = code.collect::<String>().replace("\\t", "");
            bare.extend(line.chars().filter(|letter| !letter.is_whitespace() && !"\"'\\".contains(*letter)));
            line_ends.push(bare.len());
        }
        Self { text: bare, line_ends }
    }
}

#[derive(Default)]
pub struct SourceFiles {
    listed: HashMap<PathBuf, Vec<PathBuf>>,
    texts: HashMap<PathBuf, Option<Bare>>,
}

/// The source files in and below a folder, the nearest first. Captures and installed packages are left out.
fn list(folder: &Path) -> Vec<PathBuf> {
    let (mut files, mut pending, mut budget) = (Vec::new(), VecDeque::from([(folder.to_owned(), 0)]), MOST_ENTRIES);
    while let Some((folder, depth)) = pending.pop_front() {
        if crate::capture::Capture::is_at(&folder) || folder.join("pyvenv.cfg").exists() {
            continue;
        }
        let mut entries: Vec<_> = folder.read_dir().into_iter().flatten().flatten().take(budget).collect();
        budget -= entries.len();
        entries.sort_by_key(|entry| entry.file_name());
        for entry in entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                pending.extend((depth < DEEPEST_FOLDER).then(|| (entry.path(), depth + 1)));
            } else if EXTENSIONS.split(' ').any(|known| extension(&entry.path()) == known) && entry.path().is_file() {
                files.push(entry.path());
            }
        }
    }
    files
}

impl SourceFiles {
    /// Where a `line` of a kernel's `text` stands, in one of the `places`, which are files or folders.
    pub fn find(&mut self, text: &str, line: usize, places: &[PathBuf]) -> Option<Location> {
        let wanted = Bare::of(text);
        let start = line.checked_sub(2).map_or(Some(&0), |before| wanted.line_ends.get(before)).copied()?;
        let end = Some(*wanted.line_ends.get(line.checked_sub(1)?)?).filter(|end| *end > start)?;
        let agreeing = |one: &mut dyn Iterator<Item = u8>, other: &mut dyn Iterator<Item = u8>| {
            one.zip(other).take_while(|(one, other)| one == other).count()
        };
        let (mut best, mut longest) = (None, LEAST_MATCH.min(wanted.text.len()) - 1);
        for place in places {
            let files = self
                .listed
                .entry(place.clone())
                .or_insert_with(|| if place.is_file() { vec![place.clone()] } else { list(place) });
            for file in files.iter() {
                let read = || read_text(file, MOST_FILE_BYTES).ok().map(|text| Bare::of(&text));
                let Some(found) = self.texts.entry(file.clone()).or_insert_with(read) else { continue };
                for (at, same) in found.text.match_indices(&wanted.text[start..end]) {
                    let before = agreeing(&mut wanted.text[..start].bytes().rev(), &mut found.text[..at].bytes().rev());
                    let after = agreeing(&mut wanted.text[end..].bytes(), &mut found.text[at + same.len()..].bytes());
                    if before + same.len() + after > longest {
                        longest = before + same.len() + after;
                        let line = found.line_ends.partition_point(|line_end| *line_end <= at) + 1;
                        best = Some(Location { file: file.clone(), line, column: None });
                    }
                }
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_found_in_a_file_a_string_or_a_script_and_not_in_a_lookalike() {
        let kernel = "kernel void twice(global float *a) {\n    int i = get_global_id(0);\n    a[i] *= 2;\n}\n";
        let quoted = "const char *s =\n  \"kernel void twice(global float *a) {\\n\"\n\n  \"int i = get_global_id(0);\\n\" // Its index.\n  \"a[i] \"\n \"*= 2;\\n}\";";
        let other = kernel.replace("twice(global float *a)", "other(global int *a, int n)");
        for (name, text, line) in [
            ("sub/k.cl", format!("// Doubles.\r\n{other}{}", kernel.replace('\n', "\r\n")), Some(8)),
            ("host.c", quoted.to_owned(), Some(5)),
            ("run.py", format!("import x\nsource = \"\"\"\n{kernel}\"\"\""), Some(5)),
            ("other.cl", other.clone(), None),
            (".hidden/k.cl", kernel.to_owned(), None),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(&path, text).unwrap();
            let found = SourceFiles::default().find(kernel, 3, &[folder.path().to_owned()]);
            assert_eq!(found.map(|found| (found.file, found.line)), line.map(|line| (path, line)), "{name}");
        }
    }
}
