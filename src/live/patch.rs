//! An edit as a patch against the file that the kernel came from, be that a `.cl` file or a string in the program.

use std::ops::Range;
use std::path::{Path, PathBuf};

use similar::{DiffTag, TextDiff};

use super::KernelSource;
use crate::capture::SourceFiles;
use crate::error::{Error, Result};
use crate::files::{Unsaved, extension, relative, short_name};
use crate::lang::MOST_SOURCE_BYTES;

pub struct Patch {
    /// A unified diff, for `patch -p1` or `git apply`.
    pub text: String,
    /// The files that it changes.
    pub files: Vec<PathBuf>,
    /// The names of the texts whose files were not found. It changes them as the program gave them.
    pub unplaced: Vec<String>,
}

/// A line of a file that holds a line of a kernel: what comes before that, and what comes after it.
type Wrapping<'a> = (&'a str, &'a str);

fn escaped(code: &str) -> String {
    code.replace('\\', "\\\\").replace('"', "\\\"")
}

fn is_quoted((_, after): Wrapping) -> bool {
    after.starts_with("\\n")
}

fn wrapping<'a>(line: &'a str, code: &str) -> Option<Wrapping<'a>> {
    let in_string =
        line.rfind(&format!("{}\\n", escaped(code))).map(|at| (&line[..at], &line[at + escaped(code).len()..]));
    let bare = line.trim_end_matches('\r');
    in_string.or_else(|| bare.rfind(code).map(|at| (&line[..at], &line[at + code.len()..])))
}

/// The runs of lines that differ. Each has at least one line on both sides, whose wrapping the new ones can take.
fn hunks(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let mut hunks: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    let diff = TextDiff::from_slices(old, new);
    for (_, mut from, mut to) in
        diff.ops().iter().map(|op| op.as_tag_tuple()).filter(|(tag, ..)| *tag != DiffTag::Equal)
    {
        if from.is_empty() || to.is_empty() {
            (from, to) = match from.start.min(to.start) {
                0 => (from.start..old.len().min(from.end + 1), to.start..new.len().min(to.end + 1)),
                _ => (from.start - 1..from.end, to.start - 1..to.end),
            };
        }
        match hunks.last_mut().filter(|(last, _)| last.end > from.start) {
            Some((last_from, last_to)) => (last_from.end, last_to.end) = (from.end, to.end),
            None => hunks.push((from, to)),
        }
    }
    hunks
}

/// The lines of a file that take the place of those which hold the `old` lines. `ends` says whether those begin the
/// kernel's text, and whether they end it.
fn rewrapped(held: &[&str], old: &[&str], new: &[&str], ends: [bool; 2]) -> Option<Vec<String>> {
    let wrappings: Vec<Wrapping> =
        held.iter().zip(old).map(|(line, code)| wrapping(line, code)).collect::<Option<_>>()?;
    // Only the text's ends share their lines with other code. Elsewhere such a line has been mistaken for a blank one.
    let is_plain =
        |part: &str| !part.split("//").next().unwrap_or(part).replace("\\n", "").contains(char::is_alphanumeric);
    let fits = |(at, (before, after)): (usize, &Wrapping)| {
        (is_plain(before) || ends[0] && at == 0) && (is_plain(after) || ends[1] && at + 1 == old.len())
    };
    if !wrappings.iter().enumerate().all(fits) {
        return None;
    }
    let (first, last) = (*wrappings.first()?, *wrappings.last()?);
    let indent = &last.0[..last.0.len() - last.0.trim_start().len()];
    let (quote, line_end) = if is_quoted(first) { ("\"", "\\n\"") } else { ("", "") };
    let before = if ends[0] && old.len() == 1 { format!("{indent}{quote}") } else { last.0.to_owned() };
    let carriage = if first.1.ends_with('\r') { "\r" } else { "" };
    let after = if ends[1] && old.len() == 1 { format!("{line_end}{carriage}") } else { first.1.to_owned() };
    let wrap = |(at, code): (usize, &&str)| {
        let before = if at == 0 { first.0 } else { &before };
        let after = if at + 1 == new.len() { last.1 } else { &after };
        format!("{before}{}{after}", if is_quoted(first) { escaped(code) } else { (*code).to_owned() })
    };
    Some(new.iter().enumerate().map(wrap).collect())
}

/// The file that holds the `old` text, with its contents as they are and as they are after the edit.
fn transplant(old: &str, new: &str, places: &[PathBuf]) -> Option<(PathBuf, String, String)> {
    let (mut finder, [old_lines, new_lines]) =
        (SourceFiles::default(), [old, new].map(|text| text.lines().collect::<Vec<_>>()));
    let mut found = Vec::new();
    for (from, to) in hunks(&old_lines, &new_lines) {
        // A blank line cannot be found, so its neighbours say where it is.
        let mut nearby = from.clone().chain((0..from.start).rev().take(8)).chain((from.end..old_lines.len()).take(8));
        let (line, location) = nearby.find_map(|line| Some((line, finder.find(old, line + 1, places)?)))?;
        found.push((location.file, (location.line - 1 + from.start).checked_sub(line)?, from, to));
    }
    let path =
        found.first().map(|(path, ..)| path.clone()).filter(|path| found.iter().all(|(other, ..)| other == path))?;
    // Its line ends must stay as they are.
    let contents = std::fs::read_to_string(&path).ok()?;
    let lines: Vec<&str> = contents.split('\n').collect();
    let (mut edited, mut done): (Vec<String>, usize) = (Vec::new(), 0);
    let is_script = ["py", "rs", "java", "cs", "jl", "js"].contains(&&extension(&path)[..]);
    for (_, start, from, to) in found {
        edited.extend(lines.get(done..start)?.iter().map(|line| (*line).to_owned()));
        done = start + from.len();
        // Whether a script's long string takes a backslash literally is not known.
        if is_script && new_lines[to.clone()].iter().any(|line| line.contains('\\')) {
            return None;
        }
        let ends = [from.start == 0, from.end == old_lines.len()];
        edited.extend(rewrapped(lines.get(start..done)?, &old_lines[from], &new_lines[to], ends)?);
    }
    edited.extend(lines[done..].iter().map(|line| (*line).to_owned()));
    let edited = edited.join("\n");
    Some((path, contents, edited))
}

fn unified(name: &str, old: &str, new: &str) -> String {
    TextDiff::from_lines(old, new).unified_diff().header(&format!("a/{name}"), &format!("b/{name}")).to_string()
}

/// A build that embeds a file often puts `#line 1 "FILE"` before it. Gives that name, and the text after the line.
fn without_marker(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = text.split_once('\n')?;
    Some((first.strip_prefix("#line 1 \"")?.trim_end().strip_suffix('"')?, rest))
}

impl KernelSource {
    /// What the `edited` file, and the headers beside it, change. Paths start from `folder`.
    pub fn patch(&self, edited: &Path, unsaved: &Unsaved, folder: &Path) -> Result<Patch> {
        let mut patch = Patch { text: String::new(), files: Vec::new(), unplaced: Vec::new() };
        for (at, (name, old)) in self.files().enumerate() {
            let path = if at == 0 { edited.to_owned() } else { edited.with_file_name(&name) };
            let new = if at == 0 || path.exists() { unsaved.read_text(&path, MOST_SOURCE_BYTES)? } else { old.clone() };
            if old.lines().eq(new.lines()) {
                continue;
            }
            if let Some((file, before, after)) = transplant(old, &new, &self.places) {
                let name = relative(&file, folder);
                patch.text += &unified(name.strip_prefix("./").unwrap_or(&name), &before, &after);
                patch.files.push(file);
                continue;
            }
            let (name, old, new) = match without_marker(old) {
                Some((name, old)) => (name, old, without_marker(&new).map_or(&new[..], |(_, new)| new)),
                None => (&name[..], &old[..], &new[..]),
            };
            patch.text += &unified(name, old, new);
            patch.unplaced.push(name.to_owned());
        }
        if patch.text.is_empty() {
            return Err(Error::usage(format!(
                "{} is as the program has it, so there is no patch.",
                short_name(edited)
            )));
        }
        Ok(patch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: &str =
        "kernel void scale(global float *values, float gain) {\n\n    values[get_global_id(0)] *= gain;\n}\n";

    /// Makes a file's contents from a kernel's text.
    type Holder = fn(&str) -> String;

    const HOLDERS: [(&str, Holder); 4] = [
        ("plain.cl", |text| format!("// A kernel.\n{text}")),
        ("windows.cl", |text| text.replace('\n', "\r\n")),
        ("script.py", |text| format!("import cl\nSOURCE = '''{text}'''\nrun(SOURCE)\n")),
        ("host.c", |text| {
            let lines: Vec<String> = text.lines().map(|line| format!("    \"{}\\n\"", escaped(line))).collect();
            format!("const char *source =\n{};\nint main() {{}}\n", lines.join("\n"))
        }),
    ];

    #[test]
    fn an_edit_is_made_in_the_file_that_holds_the_text() {
        let edits = [
            OLD.replace("*= gain", "+= gain"),
            OLD.replace("\n\n", "\n"),
            OLD.replace("\n\n", "\n    printf(\"%f\\n\", gain);\n    gain *= 2;\n"),
            format!("#define TWO 2\n{OLD}"),
            format!("{OLD}float unused(void);\n"),
        ];
        for ((name, hold), new) in HOLDERS.iter().flat_map(|holder| edits.iter().map(move |new| (holder, new))) {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(name), hold(OLD)).unwrap();
            let edited = transplant(OLD, new, &[folder.path().to_owned()]).map(|(.., edited)| edited);
            let is_ambiguous = *name == "script.py" && new.contains('\\');
            assert_eq!(edited, (!is_ambiguous).then(|| hold(new)), "{name}");
        }
    }

    #[test]
    fn a_blank_line_that_has_no_line_of_its_own_is_not_taken_for_the_next() {
        let folder = tempfile::tempdir().unwrap();
        let host = HOLDERS[3].1(OLD).replace("\"\n    \"\\n\"", "\\n\"");
        assert!(host.contains("{\\n\\n\""), "{host}");
        std::fs::write(folder.path().join("host.c"), host).unwrap();
        let new = OLD.replace("\n\n", "\n\n    gain *= 2;\n");
        assert_eq!(transplant(OLD, &new, &[folder.path().to_owned()]), None);
    }

    #[test]
    fn a_text_that_is_in_no_file_is_patched_under_its_own_name() {
        let folder = tempfile::tempdir().unwrap();
        let text = format!("#line 1 \"scale_source.cl\"\n{OLD}");
        let source = KernelSource { kernel: "scale".to_owned(), text: text.clone(), ..KernelSource::default() };
        let copy = source.copy_to(folder.path(), &text).unwrap();
        assert!(source.patch(&copy, &Unsaved::default(), folder.path()).is_err());
        let typed = Unsaved(vec![(copy.clone(), text.replace("*=", "-="))]);
        assert!(source.patch(&copy, &typed, folder.path()).unwrap().text.contains("-= gain"));
        std::fs::write(&copy, text.replace("*=", "+=")).unwrap();
        let patch = source.patch(&copy, &Unsaved::default(), folder.path()).unwrap().text;
        assert!(patch.starts_with("--- a/scale_source.cl\n+++ b/scale_source.cl\n@@ -1,4 +1,4 @@\n"), "{patch}");
        assert_ne!(source.copy_to(folder.path(), &text).unwrap(), copy, "the edited copy stays");
    }
}
