//! Kernel files that are open in the editor, and the reloading of stages from their files.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Request, State};
use crate::chain::{Condition, StageId, catalogue};
use crate::compute::{MOST_SOURCE_BYTES, Source};
use crate::error::{Error, InFile, Result};
use crate::files::{read_text, write_whole};

/// Unsaved ones are stored in this form, so its fields are only ever added to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub path: PathBuf,
    pub text: String,
    /// What the file held when it was last read or written.
    pub base: String,
    /// The file has changed since, and so has the text.
    #[serde(skip)]
    pub has_conflict: bool,
}

impl Document {
    fn open(path: &Path) -> Result<Self> {
        let text = read_text(path, MOST_SOURCE_BYTES)?;
        Ok(Self { path: std::path::absolute(path).in_file(path)?, base: text.clone(), text, has_conflict: false })
    }

    pub fn is_unsaved(&self) -> bool {
        self.text != self.base
    }

    /// Follows the file, unless that would lose something.
    pub fn refresh(&mut self) {
        match read_text(&self.path, MOST_SOURCE_BYTES) {
            Ok(text) if !self.is_unsaved() || text == self.text => {
                self.text = text.clone();
                self.base = text;
                self.has_conflict = false;
            }
            Ok(text) => self.has_conflict = text != self.base,
            Err(_) => self.has_conflict = self.path.exists(),
        }
    }

    pub fn discard(&mut self) {
        self.text = self.base.clone();
        self.refresh();
    }

    /// Does nothing if the file has been changed elsewhere. It keeps the file's line endings and BOM.
    pub fn save(&mut self) -> Result<()> {
        self.refresh();
        if self.has_conflict || (!self.is_unsaved() && self.path.exists()) {
            return Ok(());
        }
        let old = std::fs::read(&self.path).unwrap_or_default();
        let text = if old.windows(2).any(|pair| pair == b"\r\n") {
            self.text.replace('\n', "\r\n")
        } else {
            self.text.clone()
        };
        write_whole(
            &self.path,
            format!("{}{text}", if old.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" }).as_bytes(),
        )?;
        self.base = self.text.clone();
        Ok(())
    }
}

/// Writes `text` under `name`, or under a numbered name if another text has that one.
fn write_new(folder: &Path, name: &Path, text: &str) -> Result<PathBuf> {
    std::fs::create_dir_all(folder).in_file(folder)?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let mut paths = (1..).map(|number| {
        folder.join(if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") })
    });
    let path = paths
        .find(|path| !path.exists() || std::fs::read(path).is_ok_and(|found| found == text.as_bytes()))
        .expect("some name is free");
    write_whole(&path, text.as_bytes()).map(|()| path)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

impl State {
    /// Shows a file in the editor, at a line if one is given.
    pub fn edit(&mut self, path: &Path, line: Option<usize>) -> Result<()> {
        let open = self.documents.iter().position(|document| is_same_file(&document.path, path));
        if open.is_none() {
            self.documents.push(Document::open(path)?);
        }
        self.edited = Some(open.unwrap_or(self.documents.len() - 1));
        self.wanted_line = line;
        Ok(())
    }

    /// Closing it closes the files that are saved.
    pub fn toggle_editor(&mut self) {
        if self.edited.take().is_some() {
            return self.documents.retain(Document::is_unsaved);
        }
        match self.own_stage().and_then(|stage| stage.settings.filter.file()).map(PathBuf::from) {
            Some(path) => self.edit(&path, None).unwrap_or_else(|error| self.notify(Err(error))),
            None if self.documents.is_empty() => {
                self.notify(Ok("There is no kernel of yours to edit yet. Start one under Add a filter.".to_owned()))
            }
            None => self.edited = Some(0),
        }
    }

    /// Adds a stage from one of `kernels/examples`, as a file of the user's own.
    pub fn start_from_example(&mut self, name: &str) -> Result<()> {
        let path = write_new(&self.kernel_folder, name.as_ref(), Source::built_in_text(name).unwrap_or_default())?;
        self.add(catalogue::load(&path)?.settings());
        self.edit(&path, None)
    }

    /// Gives a built-in stage the user's own copy of one of its files.
    pub fn copy_built_in(&mut self, id: StageId, file: &str) -> Result<()> {
        let (Some(stage), Some(mut text)) = (self.setup.stage_mut(id), Source::built_in_copy(file)) else {
            return Ok(());
        };
        if stage.settings.filter.algorithm.kernel_file().is_none() {
            text.insert_str(0, &format!("// @replaces {} {file}\n", stage.settings.filter.name));
        }
        let path = write_new(&self.kernel_folder, file.as_ref(), &text)?;
        stage.settings = stage.settings.carried_to(catalogue::load(&path)?);
        self.edit(&path, None)
    }

    /// Keeps both sides of a conflict: the editor's text goes to a new file, which the stages then use.
    pub fn save_as_copy(&mut self, place: usize) -> Result<()> {
        let Document { path, text, .. } = self.documents[place].clone();
        let copy = write_new(path.parent().unwrap_or(&self.kernel_folder), &path, &text)?;
        for stage in self
            .setup
            .stages
            .iter_mut()
            .filter(|stage| stage.settings.filter.file().is_some_and(|file| is_same_file(file, &path)))
        {
            stage.settings = stage.settings.carried_to(catalogue::load(&copy)?);
        }
        self.documents[place] = Document::open(&copy)?;
        Ok(())
    }

    /// The files whose changes matter.
    pub fn watched_files(&self) -> Vec<PathBuf> {
        let sources = self.setup.stages.iter().filter_map(|stage| stage.settings.filter.own_source.as_ref());
        let is_on_disk =
            |(place, file): &(usize, &PathBuf)| *place == 0 || file.to_str().and_then(Source::built_in_text).is_none();
        let files = sources.flat_map(|source| source.files.iter().enumerate().filter(is_on_disk).map(|(_, file)| file));
        files.chain(self.documents.iter().map(|document| &document.path)).cloned().collect()
    }

    /// Reads every kernel file again. Values stay, and a file that has gone leaves its stage as it is.
    pub fn reload(&mut self) {
        self.documents.iter_mut().for_each(Document::refresh);
        let mut problems: Vec<Error> = Vec::new();
        for stage in &mut self.setup.stages {
            let Some(path) = stage.settings.filter.file().filter(|path| path.exists()) else { continue };
            let filter = match catalogue::load(path) {
                Ok(filter) if filter.own_source != stage.settings.filter.own_source => filter,
                other => {
                    problems.extend(other.err());
                    continue;
                }
            };
            let notes = self.notes.entry(stage.id).or_default();
            if self
                .report
                .as_ref()
                .and_then(|report| report.stage(stage.id))
                .is_some_and(|report| report.condition == Condition::Running)
            {
                notes.before_save = Some(stage.settings.clone());
            }
            stage.settings = stage.settings.carried_to(filter);
            notes.review = None;
            notes.race = None;
            notes.tuning = None;
            self.requests.extend(notes.before_save.as_ref().map(|_| Request::Review(stage.id)));
        }
        problems.into_iter().for_each(|problem| self.notify(Err(problem)));
    }

    /// The compiler's messages about a file, and the debugger's, by line.
    pub fn errors_in(&self, path: &Path) -> Vec<(usize, String)> {
        let logs = self.report.iter().flat_map(|report| &report.stages).filter_map(|stage| match &stage.condition {
            Condition::Failed(Error::Compile(log)) => Some(log.clone()),
            _ => None,
        });
        let examined = self.report.iter().filter_map(|report| report.examined.as_ref()?.as_ref().ok());
        let findings = examined.flat_map(|examined| &examined.examination.findings);
        let found = findings.filter_map(|finding| Some(format!("{}: {}", finding.place.as_ref()?, finding.fault)));
        let in_file = |(file, line, message): (&str, usize, &str)| {
            is_same_file(file.as_ref(), path).then(|| (line, message.to_owned()))
        };
        logs.chain(found).collect::<Vec<_>>().join("\n").lines().filter_map(located).filter_map(in_file).collect()
    }
}

/// The file, line and message of `FILE:LINE: message` or `FILE:LINE:COLUMN: message`.
pub fn located(text: &str) -> Option<(&str, usize, &str)> {
    let (place, message) =
        [": error: ", ": warning: ", ": note: ", ": "].into_iter().find_map(|between| text.split_once(between))?;
    let (before, last) = place.rsplit_once(':')?;
    let with_column = before.rsplit_once(':').and_then(|(file, line)| Some((file, line.parse().ok()?, message)));
    last.parse().ok().map(|line| with_column.unwrap_or((before, line, message)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_made_outside_is_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("k.cl");
        let read = |path: &Path| std::fs::read_to_string(path).unwrap();
        std::fs::write(&path, "\u{feff}one\r\n").unwrap();
        let mut document = Document::open(&path).unwrap();
        document.text += "two\n";
        document.save().unwrap();
        assert_eq!(read(&path), "\u{feff}one\r\ntwo\r\n");

        std::fs::write(&path, "theirs").unwrap();
        document.save().unwrap();
        assert_eq!((document.text.as_str(), read(&path).as_str()), ("theirs", "theirs"));
        document.text = "mine".to_owned();
        std::fs::write(&path, "theirs again").unwrap();
        document.save().unwrap();
        assert_eq!(
            (document.has_conflict, document.text.as_str(), read(&path).as_str()),
            (true, "mine", "theirs again")
        );
        assert_eq!(write_new(folder.path(), &path, "mine").unwrap(), folder.path().join("k-2.cl"));
    }

    #[test]
    fn places_are_read_with_and_without_a_column() {
        assert_eq!(located("a b/k.cl:12:5: error: no: such"), Some(("a b/k.cl", 12, "no: such")));
        assert_eq!(located("C:\\k.cl:3: error: wrong"), Some(("C:\\k.cl", 3, "wrong")));
        assert_eq!(located("    x = a ? b: c;"), None);
    }
}
