//! A program's whole text: its defines, its file and what that includes, and where each line came from.

use std::collections::HashSet;
use std::fmt::{Display, Write};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Location, Result};
use crate::files::{MEGABYTE, Unsaved, read_text, short_name};
use crate::lang::{Class, Rewriter, tokens};
use crate::media::{Channels, Layout, Sample};

pub const MOST_SOURCE_BYTES: u64 = 4 * MEGABYTE;
const DEEPEST_INCLUDE: usize = 16;
/// This option says that the driver is to get no `-cl-std`. It is never passed on itself.
const DRIVERS_VERSION: &str = "-cl-std=driver";

static KERNELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/kernels");

/// Build-time constants. They are text before the program, since drivers differ in how they split options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Defines(String);

impl Defines {
    /// What `pixel.h` needs to know about a kernel's input and output.
    pub fn pixels(input: Layout, output: Layout) -> Self {
        let describe = |defines: Self, (prefix, layout): (&str, Layout)| {
            let name = match layout.sample {
                Sample::U8 => "uchar",
                Sample::U16 => "ushort",
                Sample::U32 => "uint",
                Sample::F32 => "float",
            };
            defines
                .with(&format!("{prefix}SAMPLE"), name)
                .with(&format!("{prefix}SAMPLE_BYTES"), layout.sample.bytes())
                .flag(&format!("{prefix}IS_FLOAT"), layout.sample == Sample::F32)
                .with(&format!("{prefix}LANES"), layout.lanes())
                .flag(&format!("{prefix}OPAQUE"), layout.channels == Channels::Rgb)
                .with(&format!("{prefix}WHITE"), format!("{:.1}f", layout.sample.white()))
        };
        [("", input), ("OUT_", output)].into_iter().fold(Self::default(), describe)
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        writeln!(self.0, "#define {name} {value}").expect("writing to a string succeeds");
        self
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.lines().filter_map(|line| line.strip_prefix("#define ")?.split([' ', '(']).next())
    }

    pub fn flag(self, name: &str, on: bool) -> Self {
        self.with(name, u8::from(on))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub text: String,
    /// The main file, then each included one. Built-in files have bare names.
    #[serde(serialize_with = "as_text")]
    pub files: Vec<PathBuf>,
    /// The origin of each line of the text.
    origins: Vec<LineOrigin>,
    /// Build options, such as `-cl-fast-relaxed-math`.
    pub options: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct LineOrigin {
    /// An index into `files`.
    file: usize,
    line: usize,
}

const FIRST_LINE: LineOrigin = LineOrigin { file: 0, line: 1 };

/// A path need not be Unicode. The worker uses these only in messages, so a lossy form will do.
fn as_text<S: serde::Serializer>(files: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(files.iter().map(|file| file.to_string_lossy()))
}

impl Source {
    /// The names of the files in one folder of `kernels/`.
    pub fn built_in_names(folder: &str) -> Vec<&'static str> {
        let files = KERNELS.get_dir(folder).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.path().file_name()?.to_str()).collect()
    }

    /// A built-in file for a user to keep. Only the headers of `kernels/include` stay as they are in later releases,
    /// so the others are copied in.
    pub fn built_in_copy(name: &str) -> Option<String> {
        let stable = Self::built_in_names("include");
        let expand = |line: &str| {
            Self::included_name(line)
                .filter(|name| !stable.contains(name))
                .and_then(Self::built_in_copy)
                .unwrap_or(format!("{line}\n"))
        };
        Some(Self::built_in_text(name)?.lines().map(expand).collect())
    }

    /// The text of a file under `kernels/`, by its bare name.
    pub fn built_in_text(name: &str) -> Option<&'static str> {
        let mut files = KERNELS.dirs().flat_map(Dir::files);
        files.find(|file| file.path().file_name().is_some_and(|found| found == name))?.contents_utf8()
    }

    /// The text of a file that a [`Location`] names: a user's, or else a built-in one.
    pub fn text_of(file: &Path) -> Option<String> {
        read_text(file, MOST_SOURCE_BYTES).ok().or_else(|| Some(Self::built_in_text(file.to_str()?)?.to_owned()))
    }

    pub fn built_in(name: &str) -> Result<Self> {
        let text = Self::built_in_text(name).ok_or_else(|| Error::file(name, "there is no such built-in kernel"))?;
        Self::assemble(Path::new(name), text, false)
    }

    /// `#include "name"` looks beside the file if that is `on_disk`, and then among the built-in files.
    pub fn assemble(path: &Path, text: &str, on_disk: bool) -> Result<Self> {
        let unsaved = Unsaved::default();
        let mut assembler = Assembler::new(&[], &unsaved);
        assembler.append(path, text, on_disk)?;
        Ok(assembler.source)
    }

    /// The files one after another. `#include` also looks in the `include_folders`.
    pub fn join(paths: &[PathBuf], include_folders: &[PathBuf], unsaved: &Unsaved) -> Result<Self> {
        let mut assembler = Assembler::new(include_folders, unsaved);
        paths.iter().try_for_each(|path| assembler.append_file(path))?;
        Ok(assembler.source)
    }

    /// The file that a line includes, if it does.
    pub fn included_name(line: &str) -> Option<&str> {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
        rest.strip_prefix(['"', '<'])?.split(['"', '>']).next()
    }

    pub fn with_defines(self, defines: &Defines) -> Self {
        self.with_preamble(&defines.0)
    }

    /// Errors in `lines` are reported at the file's first line.
    pub fn with_preamble(mut self, lines: &str) -> Self {
        self.text.insert_str(0, lines);
        self.origins.splice(0..0, lines.lines().map(|_| FIRST_LINE));
        self
    }

    /// The same source with other text, whose lines must correspond to the old ones.
    pub fn rewritten(&self, text: String) -> Self {
        Self { text, files: self.files.clone(), origins: self.origins.clone(), options: self.options.clone() }
    }

    /// The same source with other text, each of whose lines comes from one of the old `lines`, counted from 1.
    pub fn rearranged(&self, text: String, lines: impl Iterator<Item = usize>) -> Self {
        Self { origins: lines.map(|line| self.origin(line)).collect(), ..self.rewritten(text) }
    }

    fn origin(&self, line: usize) -> LineOrigin {
        *self.origins.get(line.saturating_sub(1)).or(self.origins.last()).unwrap_or(&FIRST_LINE)
    }

    fn names_version(&self) -> bool {
        self.options.iter().any(|option| option.starts_with("-cl-std="))
    }

    /// For another program's text. With no `-cl-std`, some drivers compile a later version than the standard's 1.2, and
    /// the text may rely on that, or have other code for it.
    pub fn in_drivers_version(mut self) -> Self {
        // Another build would not have the values of program-scope variables, and version 1.2 refuses them.
        let variables = Rewriter::new(&self.text).program_variables();
        if !self.names_version() && variables.unreachable.is_none() && variables.reachable.is_empty() {
            self.options.push(DRIVERS_VERSION.to_owned());
        }
        self
    }

    /// Names the driver's version for another compiler. `default_version` gives a value of `__OPENCL_C_VERSION__`.
    pub fn with_named_version<E>(mut self, default_version: impl FnOnce() -> Result<u32, E>) -> Result<Self, E> {
        if let Some(option) = self.options.iter_mut().find(|option| *option == DRIVERS_VERSION) {
            let version = default_version()?.max(120);
            *option = format!("-cl-std=CL{}.{}", version / 100, version / 10 % 10);
        }
        Ok(self)
    }

    /// The build options that every driver gets.
    pub fn portable_options(&self) -> String {
        let version = if self.names_version() { "" } else { "-cl-std=CL1.2 " };
        let given = self.options.iter().filter(|option| *option != DRIVERS_VERSION);
        let given: String = given.map(|option| format!(" {option}")).collect();
        // Warnings are off because PoCL prints their count on stderr.
        format!("{version}-w{given}")
    }

    pub fn name(&self) -> String {
        short_name(&self.files[0])
    }

    /// The files that it was read from, without the built-in ones.
    pub fn files_on_disk(&self) -> impl Iterator<Item = &PathBuf> {
        let is_included_header = |file: &PathBuf| file.to_str().and_then(Self::built_in_text).is_some();
        self.files.iter().take(1).chain(self.files.iter().skip(1).filter(move |file| !is_included_header(file)))
    }

    /// Equal for two sources whose lines come from the same lines of files with the same names, in whatever folders.
    pub fn line_map(&self) -> String {
        let origins: Vec<[usize; 2]> = self.origins.iter().map(|origin| [origin.file, origin.line]).collect();
        format!("{:?} {origins:?}", self.files.iter().map(|file| short_name(file)).collect::<Vec<_>>())
    }

    /// Where a line of the whole text, counted from 1, came from.
    pub fn location(&self, line: usize) -> Location {
        let origin = self.origin(line);
        Location { file: self.files[origin.file].clone(), line: origin.line, column: None }
    }
}

/// Builds a [`Source`], with each `#include` replaced by the file's lines.
struct Assembler<'a> {
    source: Source,
    include_folders: &'a [PathBuf],
    unsaved: &'a Unsaved,
    /// The files whose includes are being followed, outermost first.
    open: Vec<PathBuf>,
    /// The files that are not included again: built-in ones, and those with `#pragma once`.
    once: HashSet<PathBuf>,
    /// The `#include` lines count too, which bounds the work on files that hold nothing else.
    bytes_read: u64,
}

impl<'a> Assembler<'a> {
    fn new(include_folders: &'a [PathBuf], unsaved: &'a Unsaved) -> Self {
        let source = Source::default();
        Self { source, include_folders, unsaved, open: Vec::new(), once: HashSet::new(), bytes_read: 0 }
    }

    fn append_file(&mut self, path: &Path) -> Result<()> {
        if self.once.contains(path) {
            return Ok(());
        }
        self.append(path, &self.unsaved.read_text(path, MOST_SOURCE_BYTES)?, true)
    }

    fn append(&mut self, path: &Path, text: &str, on_disk: bool) -> Result<()> {
        let identity = path.canonicalize().ok().filter(|_| on_disk).unwrap_or(path.to_owned());
        // A file that includes itself has an include guard, which would leave the inner copy empty.
        if self.open.contains(&identity) || self.once.contains(path) {
            return Ok(());
        }
        if self.open.len() > DEEPEST_INCLUDE {
            return Err(Error::file(path, format!("includes are nested deeper than {DEEPEST_INCLUDE}")));
        }
        let files = &mut self.source.files;
        let file = files.iter().position(|known| known == path).unwrap_or(files.len());
        files.extend((file == files.len()).then(|| path.to_owned()));
        self.bytes_read += text.len() as u64;
        if self.bytes_read > MOST_SOURCE_BYTES {
            return Err(Error::file(&files[0], "with its includes, it is larger than the limit of 4 MB"));
        }
        self.once.extend((!on_disk).then(|| path.to_owned()));
        self.open.push(identity);
        let commented_out = lines_inside_comments(text);
        for (index, line) in text.lines().enumerate() {
            let directive = if commented_out.contains(&index) { "" } else { line.trim() };
            let included = Source::included_name(directive);
            let on_disk_as = included.filter(|_| on_disk).and_then(|name| {
                let elsewhere = self.include_folders.iter().map(|folder| folder.join(name));
                std::iter::once(path.with_file_name(name)).chain(elsewhere).find(|found| found.is_file())
            });
            if let Some(found) = on_disk_as {
                self.append_file(&found)?;
            } else if let Some((name, text)) = included.and_then(|name| Some((name, Source::built_in_text(name)?))) {
                self.append(Path::new(name), text, false)?;
            } else if directive != "#pragma once" {
                self.source.text.extend([line, "\n"]);
                self.source.origins.push(LineOrigin { file, line: index + 1 });
            }
            self.once.extend(directive.starts_with("#pragma once").then(|| path.to_owned()));
        }
        self.open.pop();
        Ok(())
    }
}

/// The lines, counted from 0, that begin inside a comment.
fn lines_inside_comments(text: &str) -> HashSet<usize> {
    if !text.contains("/*") {
        return HashSet::new();
    }
    let comments = tokens(text).into_iter().filter(|token| token.class == Class::Comment);
    comments.flat_map(|comment| comment.line..comment.line + comment.text.matches('\n').count()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_lead_back_to_the_users_files() {
        let folder = tempfile::tempdir().unwrap();
        let main = folder.path().join("main.cl");
        let header = folder.path().join("a b.h");
        std::fs::write(&main, "\u{feff}one\r\n#include \"a b.h\"\r\nthree\r\n").unwrap();
        std::fs::write(&header, "#include \"a b.h\"\ninner").unwrap();
        let source = Source::join(std::slice::from_ref(&main), &[], &Unsaved::default())
            .unwrap()
            .with_defines(&Defines::default().with("A", 1));
        assert_eq!(source.text, "#define A 1\none\ninner\nthree\n");
        let origins = [3, 4].map(|line| source.location(line)).map(|location| (location.file, location.line));
        assert_eq!(origins, [(header, 2), (main, 3)]);
    }

    #[test]
    fn directives_inside_comments_are_not_followed() {
        let folder = tempfile::tempdir().unwrap();
        let main = folder.path().join("main.cl");
        std::fs::write(&main, "/* Usage:\n#include \"twice.h\"\n*/\n#include \"twice.h\"\n#include \"twice.h\"")
            .unwrap();
        std::fs::write(folder.path().join("twice.h"), "x /* no #pragma once */").unwrap();
        let header = "x /* no #pragma once */\n";
        assert_eq!(
            Source::join(std::slice::from_ref(&main), &[], &Unsaved::default()).unwrap().text,
            format!("/* Usage:\n#include \"twice.h\"\n*/\n{header}{header}")
        );
    }

    #[test]
    fn includes_that_multiply_are_refused_even_if_they_add_no_code() {
        let folder = tempfile::tempdir().unwrap();
        let path = |depth: usize| folder.path().join(format!("{depth}.h"));
        for depth in 0..12 {
            let line = format!("#include \"{}.h\" //{}\n", depth + 1, "-".repeat(1000));
            std::fs::write(path(depth), line.repeat(10)).unwrap();
        }
        std::fs::write(path(12), "").unwrap();
        let error = Source::join(&[path(0)], &[], &Unsaved::default()).unwrap_err();
        assert!(error.to_string().contains("limit of 4 MB"), "{error}");
    }

    #[test]
    fn built_in_names_are_unique() {
        let mut names: Vec<_> = KERNELS.dirs().flat_map(Dir::files).map(|file| file.path().file_name()).collect();
        names.sort();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
    }
}
