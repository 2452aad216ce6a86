//! A program as files that need nothing outside their folder, and as the options of a launch file.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::capture::private::without_value;
use crate::capture::wire;
use crate::files::{read_text, short_name};
use crate::lang::{MOST_SOURCE_BYTES, Rewriter};
use crate::pipeline::BuildOption;
use crate::pipeline::confinement::is_standard_option;

const MOST_FILES: usize = 1024;
/// They change no result.
const HARMLESS_OPTIONS: [&str; 6] =
    ["-w", "-Werror", "-g", "-cl-kernel-arg-info", "-create-library", "-enable-link-options"];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Macros, and the standard's options.
    pub kept: Vec<BuildOption>,
    /// Only their names.
    pub dropped: Vec<String>,
}

impl Options {
    /// Also gives the folders of `-I`.
    pub fn parse(text: &str, folder: &Path) -> (Self, Vec<PathBuf>) {
        let (mut options, mut folders) = (Self::default(), Vec::new());
        for word in option_words(text) {
            match BuildOption::parse(&word, folder) {
                Ok(BuildOption::Include(folder)) => folders.push(folder),
                Ok(BuildOption::Other(word)) if HARMLESS_OPTIONS.contains(&word.as_str()) => {}
                Ok(option) if !matches!(&option, BuildOption::Other(word) if !is_standard_option(word)) => {
                    options.kept.push(option)
                }
                // Any other word is the operand of such an option, and often a path.
                _ => options.dropped.extend(word.starts_with('-').then(|| without_value(&word).to_owned())),
            }
        }
        (options, folders)
    }

    pub fn defines(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.kept.iter().filter_map(|option| match option {
            BuildOption::Define { name, value } => Some((name.as_str(), value.as_str())),
            _ => None,
        })
    }

    /// Removes the macros that the `texts` cannot use. Their values may be paths or secrets from the command line.
    /// Short numbers stay, since they are clues to the sizes of buffers.
    fn drop_unused_macros<'a>(&mut self, texts: impl Iterator<Item = &'a String>) {
        let mut words = HashSet::new();
        let mut pastes = false;
        let mut pending: Vec<String> = texts.cloned().collect();
        let mut used = HashSet::new();
        while !pending.is_empty() {
            for text in pending.drain(..) {
                pastes |= text.contains("##");
                words.extend(Rewriter::new(&text).tokens.iter().map(|token| token.text.to_owned()));
            }
            for (at, option) in self.kept.iter().enumerate() {
                let BuildOption::Define { name, value } = option else { continue };
                let name = name.split('(').next().unwrap_or(name);
                let cuts = || name.char_indices().skip(1).map(|(at, _)| name.split_at(at));
                let may_be_pasted = pastes
                    && cuts().any(|(start, _)| words.contains(start))
                    && cuts().any(|(_, end)| words.contains(end));
                if (words.contains(name) || may_be_pasted || value.parse::<u16>().is_ok()) && used.insert(at) {
                    pending.push(value.clone());
                }
            }
        }
        let mut positions = 0..;
        self.kept.retain(|option| {
            positions.next().is_some_and(|at| used.contains(&at)) || !matches!(option, BuildOption::Define { .. })
        });
    }

    pub fn value_of(&self, name: &str) -> Option<&str> {
        self.defines().rfind(|(defined, _)| *defined == name).map(|(_, value)| value)
    }
}

/// As drivers split them, which is not as a shell does: only double quotes are special.
fn option_words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut is_quoted = false;
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let word = words.last_mut().expect("there is always one");
        match letter {
            '\\' if letters.peek() == Some(&'"') => word.extend(letters.next()),
            '"' => is_quoted = !is_quoted,
            _ if is_quoted || !letter.is_whitespace() => word.push(letter),
            _ if matches!(word.as_str(), "" | "-D" | "-U" | "-I") => {}
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// What one call compiled. Every `#include` names one of its headers.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub source: String,
    pub headers: BTreeMap<String, String>,
    pub options: Options,
}

impl Unit {
    /// Reads the files that it includes, and also gives the folders in which they were looked for.
    pub fn read(unit: &wire::Unit) -> (Self, Vec<PathBuf>) {
        let folder = Path::new(OsStr::from_bytes(&unit.folder));
        let (options, mut folders) = Options::parse(&unit.options, folder);
        folders.push(folder.to_owned());
        (Self::of_text(&text_of(&unit.source), &unit.headers, options, &folders), folders)
    }

    /// An included file is one of the `given` headers, or else is in one of the `folders`.
    pub fn of_text(text: &str, given: &[wire::Header], mut options: Options, folders: &[PathBuf]) -> Self {
        let mut includes = Includes { given, folders, options: &options, names: HashMap::new(), pending: Vec::new() };
        let source = includes.rewrite(text, None);
        let mut headers = BTreeMap::new();
        while let Some((name, text, path)) = includes.pending.pop() {
            headers.insert(name, includes.rewrite(&text, Some(&path)));
        }
        options.drop_unused_macros(headers.values().chain([&source]));
        Self { source, headers, options }
    }

    /// Rewriting a text's `#include` lines again changes their blanks.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let texts =
            |unit: &Self| std::iter::once(&unit.source).chain(unit.headers.values()).cloned().collect::<Vec<_>>();
        let lines = |texts: &[String]| {
            texts.iter().flat_map(|text| text.lines().map(|line| line.trim_end().to_owned())).collect::<Vec<_>>()
        };
        self.options == other.options && lines(&texts(self)) == lines(&texts(other))
    }
}

/// A length that counts the terminator is a common slip, which drivers forgive.
pub fn text_of(source: &[u8]) -> String {
    String::from_utf8_lossy(source).replace('\0', "").replace("\r\n", "\n")
}

struct Includes<'a> {
    given: &'a [wire::Header],
    folders: &'a [PathBuf],
    options: &'a Options,
    /// The name in the capture of each file that has been found.
    names: HashMap<PathBuf, String>,
    /// The name, the text and the path of each that has yet to be rewritten.
    pending: Vec<(String, String, PathBuf)>,
}

impl Includes<'_> {
    fn rewrite(&mut self, text: &str, path: Option<&Path>) -> String {
        let mut code = Rewriter::new(text);
        for directive in code.directives() {
            let operand = directive.start + 2;
            // `#line 1 "path"`, and the `# 1 "path"` of a preprocessed source.
            let keyword = code.text(directive.start + 1);
            if (keyword == "line" || keyword.parse::<usize>().is_ok())
                && let Some(at) = directive.clone().find(|&at| code.text(at).starts_with('"'))
            {
                let name = code.text(at).trim_matches('"').rsplit(['/', '\\']).next().unwrap_or_default();
                code.replace(at, format!("\"{name}\""));
            }
            if keyword != "include" || operand >= directive.end {
                continue;
            }
            let written = &text[code.tokens[operand].start..code.tokens[directive.end - 1].end()];
            let wanted = self.options.value_of(written).unwrap_or(written).trim_matches(['"', '<', '>']);
            // The directive may stand in a branch that is never compiled, so a missing file is no failure yet.
            let replacement = match self.find(wanted, path) {
                Some(name) => format!("include \"{name}\""),
                None => format!(
                    "error {:?}",
                    format!("{} was not found when this program was captured", short_name(wanted.as_ref()))
                ),
            };
            code.replace(directive.start + 1, replacement);
            for at in operand..directive.end {
                code.replace(at, "");
            }
        }
        code.finish()
    }

    fn find(&mut self, wanted: &str, includer: Option<&Path>) -> Option<String> {
        let beside = includer.map(|path| path.with_file_name(wanted));
        let is_wanted =
            |header: &&wire::Header| header.name == wanted || beside.as_deref() == Some(header.name.as_ref());
        let given = self.given.iter().find(is_wanted);
        let path = match given {
            Some(header) => PathBuf::from(&header.name),
            None => {
                let mut places = beside.into_iter().chain(self.folders.iter().map(|folder| folder.join(wanted)));
                places.find(|path| path.is_absolute() && path.is_file())?.canonicalize().ok()?
            }
        };
        if !self.names.contains_key(&path) && self.names.len() < MOST_FILES {
            let text =
                given.map(|header| text_of(&header.source)).or_else(|| read_text(&path, MOST_SOURCE_BYTES).ok())?;
            let name =
                free_name(&short_name(&path), |name| self.names.values().any(|taken| taken.eq_ignore_ascii_case(name)));
            self.pending.push((name.clone(), text, path.clone()));
            self.names.insert(path.clone(), name);
        }
        self.names.get(&path).cloned()
    }
}

/// A file's name that any system accepts, and that is not one of those that a capture gives to its units.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let plain = wanted.replace(|letter: char| !letter.is_ascii_alphanumeric() && !"._-".contains(letter), "_");
    let is_reserved = |name: &str| name.to_lowercase().starts_with("program") || name.ends_with(".toml");
    let numbered = (2..).map(|number| format!("{number}-{plain}.h"));
    let mut names = std::iter::once(plain.clone()).chain(numbered);
    names.find(|name| !is_reserved(name) && !is_taken(name)).expect("some name is free")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_split_as_drivers_split_them() {
        let text = r#" -D A=1 -DB='x' -D "C=a b" -DN=\"n\" -I "my dir" -w -cl-mad-enable -cl-nv-verbose -D D -DE= -s /a/k.cl -x=/b"#;
        let (options, folders) = Options::parse(text, Path::new("/work"));
        let defines: Vec<_> = options.defines().collect();
        assert_eq!(defines, [("A", "1"), ("B", "'x'"), ("C", "a b"), ("N", "\"n\""), ("D", "1"), ("E", "")]);
        assert!(options.kept.contains(&BuildOption::Other("-cl-mad-enable".to_owned())));
        assert_eq!(
            (options.dropped, folders),
            (["-cl-nv-verbose", "-s", "-x"].map(str::to_owned).into(), vec!["/work/my dir".into()])
        );
    }

    #[test]
    fn only_macros_that_the_source_may_use_are_kept() {
        let options = "-DA=B -DB=x -DF(v)=v -DTYPE_IN=int -DWIDTH=64 -DTOKEN=secret -DHOME=/home/me";
        for (source, kept) in [("A F(1)", "A B F(v) WIDTH"), ("#define T(n) TYPE_##n\nT(IN) // TOKEN", "TYPE_IN WIDTH")]
        {
            let unit = wire::Unit {
                source: source.into(),
                options: options.to_owned(),
                folder: Vec::new(),
                headers: Vec::new(),
            };
            assert_eq!(Unit::read(&unit).0.options.defines().map(|(name, _)| name).collect::<Vec<_>>().join(" "), kept);
        }
    }

    #[test]
    fn includes_are_copied_side_by_side_and_keep_their_lines() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("a/x.h", "#include \"../b/x.h\"\n"), ("b/x.h", "#include <a/x.h>\nint b;\n")] {
            let path = folder.path().join(name);
            std::fs::create_dir(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let (unit, _) = Unit::read(&wire::Unit {
            source: b"# include FIRST // why\r\n/*\n#include \"b/x.h\" */\n#include <stdio.h>\n\0".to_vec(),
            options: "-I . -DFIRST=<a/x.h>".to_owned(),
            folder: folder.path().as_os_str().as_bytes().to_vec(),
            headers: Vec::new(),
        });
        let lines: Vec<&str> = unit.source.lines().map(str::trim_end).collect();
        let missing = "#error \"stdio.h was not found when this program was captured\"";
        assert_eq!(lines, ["# include \"x.h\"  // why", "/*", "#include \"b/x.h\" */", missing]);
        assert_eq!(unit.headers["x.h"].trim_end(), "#include \"2-x.h.h\"");
        assert_eq!(unit.headers["2-x.h.h"], "#include \"x.h\" \nint b;\n");
    }
}
