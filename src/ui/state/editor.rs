//! The files that are open in the editor, and the user's copies of built-in kernels.

use std::path::{Path, PathBuf};

use super::document::{Document, is_same_file, write_new};
use crate::chain::{Stage, catalogue};
use crate::compute::Source;
use crate::error::{Location, Result};
use crate::files::short_name;
use crate::filters::Settings;
use crate::kernel::KernelText;

pub struct Editor {
    pub documents: Vec<Document>,
    /// The index of the one on screen. Absent while the editor is closed.
    pub shown: Option<usize>,
    /// A line for the cursor to go to.
    pub wanted_line: Option<usize>,
    pub revealed_line: Option<usize>,
    /// Where examples and copies of built-in kernels go.
    kernel_folder: PathBuf,
}

impl Default for Editor {
    fn default() -> Self {
        let kernel_folder = dirs::data_dir().unwrap_or_else(std::env::temp_dir).join("clscope").join("kernels");
        Self { documents: Vec::new(), shown: None, wanted_line: None, revealed_line: None, kernel_folder }
    }
}

impl Editor {
    /// Shows a file, at a line if one is given.
    pub fn open(&mut self, path: &Path, line: Option<usize>) -> Result<()> {
        let open = self.documents.iter().position(|document| is_same_file(&document.path, path));
        if open.is_none() {
            self.documents.push(Document::open(path)?);
        }
        self.shown = Some(open.unwrap_or(self.documents.len() - 1));
        self.wanted_line = line;
        Ok(())
    }

    /// Shows the source of a user's own stage.
    pub fn open_stage(&mut self, settings: &Settings) -> Result<()> {
        let Some(text) = &settings.filter.own_text else { return Ok(()) };
        let (path, line) =
            settings.filter.users_kernel().map_or((text.main_source(), None), |file| file.place_to_edit());
        self.revealed_line = line;
        self.open(&path, None)
    }

    /// Scrolls to a line, and leaves the keyboard to the shortcuts.
    pub fn reveal(&mut self, location: &Location) -> Result<()> {
        self.revealed_line = Some(location.line);
        self.open(&location.file, None)
    }

    /// Unsaved documents are kept.
    pub fn close(&mut self) {
        self.shown = None;
        self.documents.retain(Document::is_unsaved);
    }

    /// Opens the text that earlier viewers left unsaved.
    pub fn restore(&mut self, drafts: Vec<Document>) {
        self.shown = (!drafts.is_empty()).then_some(0);
        self.documents = drafts;
        self.refresh();
    }

    pub fn refresh(&mut self) {
        self.documents.iter_mut().for_each(Document::refresh);
    }

    pub fn save_shown(&mut self) -> Result<()> {
        self.shown.map_or(Ok(()), |index| self.documents[index].save())
    }

    /// Opens a copy of one of `kernels/examples`, and gives the settings of a stage that runs it.
    /// The files of that folder which it names in quotes, such as a colour table, are copied too.
    pub fn copy_example(&mut self, name: &str) -> Result<Settings> {
        let text_of = |name| Source::built_in_text(name).unwrap_or_default();
        let mut text = text_of(name).to_owned();
        for companion in Source::built_in_names("examples") {
            let quoted = format!("\"{companion}\"");
            if text.contains(&quoted) {
                // If the user has changed an earlier copy, this one gets another name.
                let copy = write_new(&self.kernel_folder, companion.as_ref(), text_of(companion))?;
                text = text.replace(&quoted, &format!("\"{}\"", short_name(&copy)));
            }
        }
        let path = write_new(&self.kernel_folder, name.as_ref(), &text)?;
        self.open(&path, None)?;
        Ok(catalogue::load(&path)?.settings())
    }

    /// Gives a built-in stage the user's own copy of one of its files, and opens that.
    pub fn copy_built_in(&mut self, stage: &mut Stage, file: &str) -> Result<()> {
        let Some(mut text) = Source::built_in_copy(file) else { return Ok(()) };
        if !stage.settings.filter.is_kernel_file() {
            text.insert_str(0, &format!("// @replaces {} {file}\n", stage.settings.filter.name));
        }
        let path = write_new(&self.kernel_folder, file.as_ref(), &text)?;
        stage.settings = stage.settings.carried_to(catalogue::load(&path)?);
        self.open(&path, None)
    }

    /// Keeps both sides of a conflict: the editor's text goes to a new file, which the stages then use.
    pub fn save_as_copy(&mut self, index: usize, stages: &mut [Stage]) -> Result<()> {
        let Document { path, text, .. } = &self.documents[index];
        let copy = write_new(path.parent().unwrap_or(&self.kernel_folder), path, text)?;
        for stage in
            stages.iter_mut().filter(|stage| stage.settings.filter.file().is_some_and(|file| is_same_file(file, path)))
        {
            let text = KernelText::load(&copy, stage.settings.launch_keys().to_vec())?;
            stage.settings = stage.settings.carried_to(catalogue::of_text(text)?);
        }
        self.documents[index] = Document::open(&copy)?;
        Ok(())
    }

    /// The open documents, and the files that the stages are made from.
    pub fn watched_files(&self, stages: &[Stage]) -> Vec<PathBuf> {
        let files = stages
            .iter()
            .filter_map(|stage| stage.settings.filter.own_text.as_ref())
            .flat_map(|text| text.files.clone());
        files
            .chain(self.documents.iter().filter(|document| !document.is_built_in).map(|document| document.path.clone()))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_brings_its_table_and_spares_one_that_was_changed() {
        let folder = tempfile::tempdir().unwrap();
        let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
        let mut editor = Editor { kernel_folder: folder.path().to_owned(), ..Editor::default() };
        editor.copy_example("start.cl").unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);

        editor.copy_example("lut.cl").unwrap();
        let table = read("teal_orange.cube");
        assert!(table.contains("LUT_3D_SIZE"));

        std::fs::write(folder.path().join("teal_orange.cube"), "mine").unwrap();
        editor.copy_example("lut.cl").unwrap();
        assert_eq!([read("teal_orange.cube"), read("teal_orange-2.cube")], ["mine", &table]);
        assert!(read("lut-2.cl").contains("from = \"teal_orange-2.cube\""));
    }
}
