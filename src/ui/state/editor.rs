//! The files that are open in the editor, and the user's copies of built-in kernels.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Checking;
use crate::background::Task;
use crate::catalogue;
use crate::chain::Stage;
use crate::editor::{Buffer, Completion, Document, Draft, NumberDrag, Search, SymbolIndex};
use crate::engine::Texts;
use crate::error::{Location, Result};
use crate::files::{Unsaved, is_same_file, short_name, write_new};
use crate::filters::Settings;
use crate::lang::Source;
use crate::pipeline::KernelText;

/// The names of a file are read again at most once in this time for each of its megabytes.
const INDEX_PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum Bar {
    Find,
    Replace,
    GoToLine,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scroll {
    /// Scrolls as little as brings the cursor into view.
    ToCursor,
    /// Scrolls a line, counted from 0, to the middle, unless it is in view already.
    ToLine(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Text,
    Bar,
}

/// What has been typed into the bar above the text.
#[derive(Default)]
pub struct BarFields {
    pub search: Search,
    pub replacement: String,
    pub line: String,
    /// The search's result, such as `2 of 7`.
    pub result: String,
}

#[derive(Default)]
struct Symbols {
    index: Arc<SymbolIndex>,
    /// The file and the state of its text that were last read, and when.
    read: Option<(PathBuf, u64, Instant)>,
    task: Option<Task<SymbolIndex>>,
}

#[derive(Default)]
pub struct Editor {
    pub documents: Vec<Document>,
    /// The index of the document on screen, or `None` while the editor is closed.
    pub shown: Option<usize>,
    pub wanted_focus: Option<Focus>,
    pub wanted_scroll: Option<Scroll>,
    pub bar: Option<Bar>,
    pub fields: BarFields,
    pub completion: Option<Completion>,
    pub number_drag: Option<NumberDrag>,
    pub shows_history: bool,
    pub checking: Checking,
    /// The files and lines from which definitions were gone to.
    pub departures: Vec<(PathBuf, usize)>,
    symbols: Symbols,
    /// Where examples and copies of built-in kernels go.
    pub kernel_folder: PathBuf,
}

impl Editor {
    pub fn new() -> Self {
        let kernel_folder = dirs::data_dir().unwrap_or_else(std::env::temp_dir).join("clscope").join("kernels");
        Self { kernel_folder, ..Self::default() }
    }

    pub fn document(&self) -> Option<&Document> {
        self.documents.get(self.shown?)
    }

    pub fn document_mut(&mut self) -> Option<&mut Document> {
        self.documents.get_mut(self.shown?)
    }

    /// Changes the text or the selection that is on screen, and keeps the cursor in view.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Buffer) -> T) -> Option<T> {
        (self.wanted_scroll, self.completion) = (Some(Scroll::ToCursor), None);
        self.document_mut().map(|document| change(&mut document.buffer))
    }

    /// Like [`Self::edit`], for a move that may be far.
    pub fn jump<T>(&mut self, change: impl FnOnce(&mut Buffer) -> T) -> Option<T> {
        let result = self.edit(change);
        self.wanted_scroll =
            self.document().map(|shown| Scroll::ToLine(shown.buffer.line_of(shown.buffer.selection.cursor)));
        result
    }

    /// Returns the index of a file's document, which is read if it is not open.
    pub fn load(&mut self, path: &Path) -> Result<usize> {
        let open = self.documents.iter().position(|document| is_same_file(&document.path, path));
        if open.is_none() {
            self.documents.push(Document::open(path)?);
        }
        Ok(open.unwrap_or(self.documents.len() - 1))
    }

    pub fn show(&mut self, index: usize) {
        (self.shown, self.completion, self.number_drag) = (Some(index), None, None);
    }

    /// Shows a file with the cursor in it, at a line if one is given.
    pub fn open(&mut self, path: &Path, line: Option<usize>) -> Result<()> {
        self.load(path).map(|index| self.show(index))?;
        self.wanted_focus = Some(Focus::Text);
        if let Some(line) = line {
            self.jump(|buffer| buffer.go_to_line(line));
        }
        Ok(())
    }

    /// Shows the source of a user's stage. A file that is open already keeps its cursor.
    pub fn open_stage(&mut self, settings: &Settings) -> Result<()> {
        let Some(text) = &settings.filter.user_text else { return Ok(()) };
        let (path, line) =
            settings.filter.users_kernel().map_or((text.main_source(), None), |file| file.location_to_edit());
        let is_open = self.documents.iter().any(|document| is_same_file(&document.path, &path));
        self.open(&path, line.filter(|_| !is_open))
    }

    /// Scrolls to a line, and leaves the keyboard to the shortcuts.
    pub fn reveal(&mut self, location: &Location) -> Result<()> {
        self.wanted_scroll = Some(Scroll::ToLine(location.line.saturating_sub(1)));
        self.load(&location.file).map(|index| self.show(index))
    }

    /// Closes the editor. Unsaved documents are kept.
    pub fn close(&mut self) {
        (self.shown, self.bar, self.completion) = (None, None, None);
        self.documents.retain(|document| document.is_unsaved() || document.runs_unsaved());
    }

    /// Opens the text that earlier viewers left unsaved.
    pub fn restore(&mut self, drafts: Vec<Draft>) {
        self.shown = (!drafts.is_empty()).then_some(0);
        self.documents = drafts.into_iter().map(Document::restore).collect();
    }

    pub fn refresh(&mut self) {
        (self.completion, self.number_drag) = (None, None);
        self.documents.iter_mut().for_each(Document::refresh);
    }

    pub fn save_shown(&mut self) -> Result<()> {
        self.document_mut().map_or(Ok(()), Document::save)
    }

    pub fn unsaved_texts(&self) -> Texts {
        let unsaved = self.documents.iter().filter(|document| document.is_unsaved());
        unsaved.map(|document| (document.path.clone(), document.buffer.version())).collect()
    }

    /// The texts that run without having been saved.
    pub fn running_texts(&self) -> Unsaved {
        let live = self.documents.iter().filter(|document| document.runs_unsaved());
        Unsaved(live.map(|document| (document.path.clone(), document.running.text.to_string())).collect())
    }

    /// Opens a bar, which starts with the selected word.
    pub fn open_bar(&mut self, bar: Bar) {
        let Some(buffer) = self.document().map(|document| &document.buffer) else { return };
        let range = buffer.selection.range();
        if bar != Bar::GoToLine && !range.is_empty() && buffer.line_of(range.start) == buffer.line_of(range.end) {
            self.fields.search.wanted = buffer.slice(range).into_owned();
        }
        self.fields.line.clear();
        self.fields.result.clear();
        (self.bar, self.wanted_focus, self.completion) = (Some(bar), Some(Focus::Bar), None);
    }

    pub fn find_next(&mut self, forwards: bool) {
        let search = self.fields.search.clone();
        let found = self.jump(|buffer| {
            let range = buffer.selection.range();
            buffer.find(&search, if forwards { range.end } else { range.start }, forwards)
        });
        self.note_found(found.flatten());
    }

    pub fn note_found(&mut self, found: Option<[usize; 2]>) {
        self.fields.result = found.map_or("No matches".to_owned(), |[number, count]| format!("{number} of {count}"));
    }

    /// Lists what can be typed at the cursor.
    pub fn complete(&mut self, is_asked: bool) {
        let index = self.symbols();
        self.completion = self.document_mut().and_then(|document| document.buffer.completion(&index, is_asked));
    }

    pub fn accept_completion(&mut self) {
        if let Some(Completion { range, items, chosen }) = self.completion.take() {
            self.edit(|buffer| buffer.replace_range(range, &items[chosen].name));
        }
    }

    pub fn symbols(&self) -> Arc<SymbolIndex> {
        self.symbols.index.clone()
    }

    /// Reads the shown file's names on another thread. Returns whether the index is still behind the text.
    pub fn update_symbols(&mut self, files_of_program: impl FnOnce(&Path) -> Vec<PathBuf>) -> bool {
        if let Some(finished) = self.symbols.task.as_ref().and_then(Task::take_result) {
            let old = std::mem::replace(&mut self.symbols.index, Arc::new(finished.unwrap_or_default()));
            // Freeing a long file's names would delay a key.
            std::thread::spawn(move || drop(old));
            self.symbols.task = None;
        }
        let Some(Document { path, buffer, .. }) = self.shown.and_then(|index| self.documents.get(index)) else {
            return false;
        };
        let pause = INDEX_PAUSE.mul_f64(buffer.text().len_bytes() as f64 / 1e6);
        match self.symbols.read.as_ref().filter(|(indexed, ..)| indexed == path) {
            _ if self.symbols.task.is_some() => {}
            Some((_, state, _)) if *state == buffer.state() => return false,
            Some((_, _, at)) if at.elapsed() < pause => {}
            _ => {
                self.symbols.read = Some((path.clone(), buffer.state(), Instant::now()));
                let (path, text, known) = (path.clone(), buffer.text().clone(), files_of_program(path));
                let read = move |_: &_| Ok(SymbolIndex::new(&path, &text.to_string(), &known));
                self.symbols.task = Some(Task::spawn("reading a file's names", Arc::new(|| ()), read));
            }
        }
        true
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

    /// Returns a built-in stage the user's copy of one of its files, and opens that.
    pub fn copy_built_in(&mut self, stage: &mut Stage, file: &str) -> Result<()> {
        let Some(text) = Source::built_in_copy(file) else { return Ok(()) };
        let filter = &stage.settings.filter;
        let path = if filter.is_kernel_file() {
            write_new(&self.kernel_folder, file.as_ref(), &text)?
        } else {
            crate::filters::copy::write_copy(&self.kernel_folder, filter.built_in_name(), file)?
        };
        stage.settings = stage.settings.carried_to(catalogue::load(&path)?);
        self.open(&path, None)
    }

    /// Keeps both sides of a conflict: the editor's text goes to a new file, which the stages then use.
    pub fn save_as_copy(&mut self, index: usize, stages: &mut [Stage]) -> Result<()> {
        let (path, text) = (&self.documents[index].path, &self.documents[index].contents());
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
            .filter_map(|stage| stage.settings.filter.user_text.as_ref())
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
