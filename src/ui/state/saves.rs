//! The versions that each kernel has had in this run, to compare with or to go back to.

use std::path::PathBuf;
use std::sync::Arc;

use ropey::Rope;

use super::{Request, State};
use crate::chain::{Stage, StageId};
use crate::editor::Document;
use crate::engine::Preview;
use crate::error::{Error, Result};
use crate::filters::{Filter, Settings};
use crate::pipeline::KernelText;

const MOST_SAVES: usize = 200;

pub struct Save {
    pub number: u64,
    /// The time of day.
    pub time: String,
    filter: Arc<Filter>,
    files: Vec<(PathBuf, Rope)>,
    /// The thumbnail, which is made when the history is first shown.
    pub preview: Option<Result<Preview>>,
}

#[derive(Default)]
pub struct Saves {
    /// The saves, oldest first.
    all: Vec<Save>,
    /// The stages' texts when they were last looked at, so that unchanged ones cost nothing.
    seen: Vec<Arc<KernelText>>,
    /// The number of the save whose preview is being made.
    pub previewing: Option<u64>,
}

impl Saves {
    /// A stage's saves, oldest first.
    pub fn of<'a>(&'a self, stage: &'a Stage) -> impl DoubleEndedIterator<Item = &'a Save> {
        self.all.iter().filter(|save| save.filter.file() == stage.settings.filter.file())
    }

    fn get(&self, number: u64) -> Option<&Save> {
        self.all.iter().find(|save| save.number == number)
    }

    /// That version, with the values that the stage has now.
    pub fn settings(&self, number: u64, stage: &Stage) -> Option<Settings> {
        self.of(stage).find(|save| save.number == number).map(|save| stage.settings.carried_to(save.filter.clone()))
    }

    pub fn take_preview(&mut self, number: u64, preview: Result<Preview>) {
        self.previewing = None;
        for save in self.all.iter_mut().filter(|save| save.number == number) {
            save.preview = Some(preview.clone());
        }
    }

    fn note(&mut self, stage: &Stage, text: &KernelText) {
        let last = self.of(stage).next_back();
        if last
            .and_then(|save| save.filter.user_text.as_ref())
            .is_some_and(|saved| saved.source.text == text.source.text && saved.launch == text.launch)
        {
            return;
        }
        let read = |path: &PathBuf| {
            let text =
                Document::open(path).ok().filter(|document| document.why_read_only().is_none())?.buffer.text().clone();
            // An unchanged file shares its memory with the save before.
            let same = last.and_then(|save| save.files.iter().find(|(file, known)| file == path && *known == text));
            Some(same.cloned().unwrap_or((path.clone(), text)))
        };
        let save = Save {
            number: self.all.last().map_or(1, |last| last.number + 1),
            time: jiff::ZonedDateTime::now().strftime("%H:%M:%S").to_string(),
            filter: stage.settings.filter.clone(),
            files: text.files.iter().filter_map(read).collect(),
            preview: None,
        };
        self.all.drain(..self.all.len().saturating_sub(MOST_SAVES));
        self.all.push(save);
    }
}

impl State {
    /// Notes each new version of the stages' files, whichever editor saved it.
    pub(super) fn follow_saves(&mut self) {
        if self.editor.documents.iter().any(Document::runs_unsaved) {
            return;
        }
        let seen = std::mem::take(&mut self.saves.seen);
        for stage in &self.setup.stages {
            let Some(text) = &stage.settings.filter.user_text else { continue };
            if !seen.iter().any(|known| Arc::ptr_eq(known, text)) {
                self.saves.note(stage, text);
            }
            self.saves.seen.push(text.clone());
        }
    }

    /// Asks for the newest preview that is missing.
    pub fn preview_saves(&mut self, id: StageId) {
        let missing = self.setup.stage(id).and_then(|stage| self.saves.of(stage).rfind(|save| save.preview.is_none()));
        if let Some(number) = missing.map(|save| save.number).filter(|_| self.saves.previewing.is_none()) {
            self.saves.previewing = Some(number);
            self.requests.push(Request::Preview(number, id));
        }
    }

    /// Saves that version's texts as the newest. In the editor it can be undone, which also brings back unsaved text.
    pub fn go_back_to(&mut self, number: u64) -> Result<()> {
        let files = self.saves.get(number).map(|save| save.files.clone()).unwrap_or_default();
        let restored = files.into_iter().try_for_each(|(path, text)| {
            let is_open =
                self.editor.documents.iter().any(|document| crate::files::is_same_file(&document.path, &path));
            if !is_open && Document::open(&path).is_ok_and(|document| *document.buffer.text() == text) {
                return Ok(());
            }
            let index = self.editor.load(&path)?;
            let document = &mut self.editor.documents[index];
            if let Some(reason) =
                document.why_read_only().or(document.has_conflict.then_some("It has been changed outside."))
            {
                return Err(Error::file(path, reason));
            }
            document.buffer.set_text(&text.to_string());
            document.save()
        });
        self.inspection.compare.with = None;
        self.reload();
        restored
    }
}
