//! The problems of the text as it is typed, and running it without saving.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Request, State};
use crate::chain::{Stage, StageId};
use crate::editor::{Document, Selection, Version};
use crate::engine::{Checked, Texts};
use crate::error::{Diagnostic, Severity};
use crate::files::is_same_file;

/// The delay between the last key and a check.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Checking {
    /// The state of each document that differs from what runs, when that was last seen to change.
    seen: Vec<(PathBuf, u64)>,
    due: Option<Instant>,
    /// Whether a number has been dragged, so that the text runs even if live mode is off.
    pub runs_once: bool,
    result: Option<Checked>,
}

pub struct Problem {
    pub range: Range<usize>,
    /// The line, counted from 0.
    pub line: usize,
    pub diagnostic: Diagnostic,
}

impl State {
    /// The selected stage if it is made from this file, and otherwise the first that is.
    fn stage_using(&self, file: &Path) -> Option<&Stage> {
        let uses = |stage: &&Stage| {
            stage.settings.filter.user_text.iter().flat_map(|text| &text.files).any(|used| is_same_file(used, file))
        };
        self.selected_stage().filter(uses).or_else(|| self.setup.stages.iter().find(uses))
    }

    /// The sources and includes of the program that a file is part of.
    pub fn files_of_program(&self, file: &Path) -> Vec<PathBuf> {
        let text = self.stage_using(file).and_then(|stage| stage.settings.filter.user_text.as_ref());
        text.map(|text| text.source.files.clone()).unwrap_or_default()
    }

    /// Asks for a check once the typing pauses. Returns the time until then.
    pub fn follow_typing(&mut self, now: Instant) -> Option<Duration> {
        // Undoing all the way also takes back what has run since.
        if self.editor.documents.iter().any(|document| !document.is_unsaved() && document.runs_unsaved()) {
            self.reload();
        }
        let changed = self.editor.documents.iter().filter(|document| !document.is_running());
        let states: Vec<_> = changed.map(|document| (document.path.clone(), document.buffer.state())).collect();
        let checking = &mut self.editor.checking;
        if states.is_empty() {
            *checking = Checking::default();
        } else if states != checking.seen {
            checking.seen = states;
            checking.due = Some(if self.editor.number_drag.is_some() { now } else { now + PAUSE });
        }
        self.requests.extend(checking.due.take_if(|due| *due <= now).map(|_| Request::Check));
        checking.due.map(|due| due - now)
    }

    /// Checks the text again, though it has not changed.
    pub fn check_again(&mut self) {
        self.editor.checking.seen.clear();
    }

    pub fn texts_to_check(&self) -> Option<(StageId, Texts)> {
        let documents = &self.editor.documents;
        let changed = self.editor.document().into_iter().chain(documents).filter(|document| !document.is_running());
        let stage = { changed }.find_map(|document| self.stage_using(&document.path))?;
        Some((stage.id, self.editor.unsaved_texts()))
    }

    pub fn take_checked(&mut self, checked: Checked) {
        let version_of = |document: &Document| {
            checked.texts.iter().find(|(path, _)| *path == document.path).map(|(_, version)| version.clone())
        };
        let documents = &mut self.editor.documents;
        // The text may have been saved while it was being checked.
        let newer =
            |document: &Document| version_of(document).filter(|version| version.revision > document.running.revision);
        if documents.iter().all(|document| newer(document).is_none()) {
            return;
        }
        let builds = checked.diagnostics.iter().all(|diagnostic| diagnostic.severity != Severity::Error);
        if !builds || !(self.preferences.is_live || self.editor.checking.runs_once) {
            return self.editor.checking.result = Some(checked);
        }
        for document in documents {
            document.running = newer(document).unwrap_or(document.running.clone());
        }
        self.editor.checking.result = None;
        self.rebuild_stages(false);
    }

    /// The diagnostics, and the texts that their lines are counted in: those of the last check, or else those that run.
    fn diagnostics(&self) -> (Vec<Diagnostic>, &[(PathBuf, Version)]) {
        let (mut diagnostics, texts) = match &self.editor.checking.result {
            Some(checked) => (checked.diagnostics.clone(), &checked.texts[..]),
            None => {
                let problems = self.program.iter().flat_map(|program| &program.status.problems);
                let of_program =
                    problems.map(|problem| problem.diagnostic.clone()).filter(|found| found.location.is_some());
                (self.status.report.iter().flat_map(|report| report.diagnostics()).chain(of_program).collect(), &[][..])
            }
        };
        let mut seen = Vec::new();
        diagnostics.retain(|diagnostic| {
            let is_new = !seen.contains(diagnostic);
            seen.push(diagnostic.clone());
            is_new && diagnostic.severity != Severity::Note
        });
        (diagnostics, texts)
    }

    /// A document's problems, with errors first.
    pub fn problems_in(&self, document: &Document) -> Vec<Problem> {
        let (diagnostics, texts) = self.diagnostics();
        let version =
            texts.iter().find(|(path, _)| *path == document.path).map_or(&document.running, |(_, version)| version);
        let problem = |diagnostic: Diagnostic| {
            let location =
                diagnostic.location.as_ref().filter(|location| is_same_file(&location.file, &document.path))?;
            let locate = |column| document.buffer.locate(version, location.line, column);
            let range = match &diagnostic.columns {
                Some(columns) => {
                    let start = locate(Some(columns.start)).start;
                    start..(locate(Some(columns.end - 1)).start + 1).min(locate(None).end).max(start)
                }
                None => locate(location.column),
            };
            Some(Problem { line: document.buffer.line_of(range.start), range, diagnostic })
        };
        diagnostics.into_iter().filter_map(problem).collect()
    }

    /// The problems of all files.
    pub fn all_problems(&self) -> Vec<Diagnostic> {
        self.diagnostics().0
    }

    /// Goes round the problems of all files.
    pub fn go_to_problem(&mut self, forwards: bool) {
        for location in self.all_problems().into_iter().filter_map(|diagnostic| diagnostic.location) {
            // A file that cannot be read has no location to go to.
            let _ = self.editor.load(&location.file);
        }
        let documents = self.editor.documents.iter().enumerate();
        let mut positions: Vec<(usize, usize)> = documents
            .flat_map(|(index, document)| {
                self.problems_in(document).into_iter().map(move |problem| (index, problem.range.start))
            })
            .collect();
        positions.sort_unstable();
        let here = self.editor.shown.zip(self.editor.document().map(|document| document.buffer.selection.cursor));
        let next = if forwards {
            positions.iter().find(|position| Some(**position) > here).or(positions.first())
        } else {
            positions.iter().rfind(|position| Some(**position) < here).or(positions.last())
        };
        let Some(&(index, position)) = next else { return self.notify(Ok("There are no problems.".to_owned())) };
        self.editor.show(index);
        self.editor.wanted_focus = Some(super::Focus::Text);
        self.editor.jump(|buffer| buffer.select(Selection::at(position)));
    }

    /// Goes to the definition of the name or the included file at a position, or else at the cursor.
    pub fn go_to_definition(&mut self, position: Option<usize>) {
        let Some(path) = self.editor.document().map(|document| document.path.clone()) else { return };
        let known = self.files_of_program(&path);
        let Some(document) = self.editor.document_mut() else { return };
        let position = position.unwrap_or(document.buffer.selection.cursor);
        let line = document.buffer.line_of(position) + 1;
        let Some((file, wanted)) = document.definition(position, &known) else {
            return self.notify(Ok("That is not defined in this file or in what it includes.".to_owned()));
        };
        self.editor.departures.push((path, line));
        self.editor.open(&file, Some(wanted)).unwrap_or_else(|error| self.notify(Err(error)));
    }

    pub fn return_from_definition(&mut self) {
        if let Some((path, line)) = self.editor.departures.pop() {
            self.editor.open(&path, Some(line)).unwrap_or_else(|error| self.notify(Err(error)));
        }
    }
}
