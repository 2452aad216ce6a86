//! Editing a running program's kernels, in copies that stand in for them.

use std::path::{Path, PathBuf};

use super::Program;
use crate::engine::Checked;
use crate::error::{Diagnostic, Error, Location, Result};
use crate::files::{OutputPath, Unsaved, short_name};
use crate::live::Command;
use crate::ui::State;

impl Program {
    /// Makes a file the one that counts for its kernels.
    pub(super) fn replace_with(&mut self, file: PathBuf) {
        self.plan.replacements.retain(|known| *known != file);
        self.plan.replacements.push(file);
    }

    /// The chosen kernel runs the program's own text again. The edited file stays.
    pub fn drop_edit(&mut self) {
        self.plan.replacements.retain(|file| Some(file) != self.status.replacement.as_ref());
    }
}

impl State {
    /// Where the copies of the program's kernels are kept.
    pub(super) fn folder_for_copies(&self) -> PathBuf {
        self.editor.kernel_folder.join("programs").join(self.program.as_ref().map_or("", Program::name))
    }

    /// Opens the file that stands in for the chosen kernel, which is a new copy of it unless there is one.
    /// A `location` without a folder is in one of the copy's files.
    pub fn edit_program(&mut self, location: Option<&Location>) -> Result<()> {
        if let Some(location) = location.filter(|location| location.file.parent() != Some(Path::new(""))) {
            return self.editor.open(&location.file, Some(location.line));
        }
        self.show_program();
        let parent = self.folder_for_copies();
        let Some(program) = &mut self.program else { return Ok(()) };
        let details =
            program.status.details.clone().ok_or_else(|| Error::usage("Choose one of the program's kernels first."))?;
        let source = details.source.as_ref().ok_or_else(|| Error::usage("This kernel's program has no source."))?;
        let (file, line) = match program.status.replacement.clone() {
            Some(file) => (file, None),
            None => (source.copy_to(&parent, &source.text)?, source.line()),
        };
        program.replace_with(file.clone());
        program.prepare();
        self.panels.are_shown = true;
        let header = location.filter(|location| source.headers.contains_key(&short_name(&location.file)));
        let file = header.map_or(file.clone(), |header| file.with_file_name(&header.file));
        self.editor.open(&file, location.map(|location| location.line).or(line))
    }

    /// Saves how the chosen kernel has been edited, as a patch.
    pub fn save_patch(&mut self, path: &Path) -> Result<()> {
        let no_edit = || Error::usage("The chosen kernel has not been edited.");
        let program = self.program.as_ref().ok_or_else(no_edit)?;
        let source = program.status.details.as_ref().and_then(|details| details.source.clone());
        let (source, edited) = source.zip(program.status.replacement.clone()).ok_or_else(no_edit)?;
        let folder = program.session.invocation.folder.clone().or(std::env::current_dir().ok()).unwrap_or_default();
        let patch = source.patch(&edited, &program.plan.unsaved, &folder)?;
        OutputPath::file(path, &[&patch.files[..], &[edited]].concat())?.write(patch.text.as_bytes())?;
        let found = patch.files.iter().map(|file| short_name(file));
        let unplaced =
            patch.unplaced.iter().map(|name| format!("{name} as the program has it, since its file was not found"));
        self.notify(Ok(format!(
            "Saved {}, against {}.",
            short_name(path),
            found.chain(unplaced).collect::<Vec<_>>().join(" and ")
        )));
        Ok(())
    }

    /// Has the editor's unsaved texts compiled in place of the program's kernels.
    pub fn check_for_program(&mut self) {
        let texts = self.editor.unsaved_texts();
        let Some(program) = self.program.as_mut().filter(|program| !program.plan.replacements.is_empty()) else {
            return;
        };
        let unsaved = Unsaved(texts.iter().map(|(path, version)| (path.clone(), version.text.to_string())).collect());
        program.checking = (program.checking.0 + 1, texts);
        program.send(Command::Check(program.checking.0, unsaved));
    }

    pub(super) fn take_program_check(&mut self, number: u64, diagnostics: Vec<Diagnostic>) {
        if let Some((_, texts)) =
            self.program.as_ref().map(|program| &program.checking).filter(|(asked, _)| *asked == number)
        {
            self.take_checked(Checked { texts: texts.clone(), diagnostics });
        }
    }
}
