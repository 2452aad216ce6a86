//! A text exactly as its file has it, with a selection, undo, and a way to follow positions through edits.

use std::borrow::Cow;
use std::ops::Range;

use ropey::Rope;

use super::highlight::LexState;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    pub anchor: usize,
    pub cursor: usize,
}

impl Selection {
    pub fn at(position: usize) -> Self {
        Self { anchor: position, cursor: position }
    }

    pub fn range(self) -> Range<usize> {
        self.anchor.min(self.cursor)..self.anchor.max(self.cursor)
    }

    pub fn is_empty(self) -> bool {
        self.anchor == self.cursor
    }
}

impl From<Range<usize>> for Selection {
    fn from(range: Range<usize>) -> Self {
        Self { anchor: range.start, cursor: range.end }
    }
}

/// The text at one moment. Cloning it copies no text.
#[derive(Clone)]
pub struct Version {
    pub text: Rope,
    /// How many changes had been made, undoing included.
    pub revision: usize,
    /// Identifies the text. Undoing returns to an earlier state.
    pub state: u64,
}

/// Edits of one kind that follow each other are undone together.
#[derive(Clone, Copy, PartialEq)]
pub enum EditKind {
    Typing,
    Deleting,
    Dragging,
    Other,
}

struct Change {
    start: usize,
    removed: String,
    inserted: String,
}

/// The changes that one undo takes back. Each pair holds the value before and after.
struct UndoStep {
    changes: Vec<Change>,
    selections: [Selection; 2],
    states: [u64; 2],
}

pub struct Buffer {
    text: Rope,
    pub selection: Selection,
    pub is_read_only: bool,
    /// The column that moving up and down aims for.
    pub(super) wanted_column: Option<usize>,
    /// The lexer's state at the start of each line, as far as it has been needed since the last edit.
    pub(super) lex_states: Vec<LexState>,
    /// The start of every change, and how many characters it removed and inserted.
    log: Vec<[usize; 3]>,
    undone: Vec<UndoStep>,
    done: Vec<UndoStep>,
    last_kind: EditKind,
    state: u64,
    states_made: u64,
}

impl Buffer {
    pub fn new(text: &str, first_context: LexState) -> Self {
        Self {
            text: Rope::from_str(text),
            selection: Selection::default(),
            is_read_only: false,
            wanted_column: None,
            lex_states: vec![first_context],
            log: Vec::new(),
            undone: Vec::new(),
            done: Vec::new(),
            last_kind: EditKind::Other,
            state: 0,
            states_made: 0,
        }
    }

    pub fn text(&self) -> &Rope {
        &self.text
    }

    pub fn version(&self) -> Version {
        Version { text: self.text.clone(), revision: self.log.len(), state: self.state }
    }

    pub fn state(&self) -> u64 {
        self.state
    }

    pub fn lines(&self) -> usize {
        self.text.len_lines()
    }

    pub fn line_of(&self, position: usize) -> usize {
        self.text.char_to_line(position)
    }

    /// A line's characters, without its line ending.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        line_range(&self.text, line)
    }

    pub fn line(&self, line: usize) -> Cow<'_, str> {
        self.slice(self.line_range(line))
    }

    pub fn slice(&self, range: Range<usize>) -> Cow<'_, str> {
        self.text.slice(range).into()
    }

    pub fn select(&mut self, selection: impl Into<Selection>) {
        let Selection { anchor, cursor } = selection.into();
        // An edit can bring a lone CR and an LF together, and a position must never lie between them.
        let [anchor, cursor] =
            [anchor, cursor].map(|position| position.min(self.line_range(self.line_of(position)).end));
        self.selection = Selection { anchor, cursor };
        self.wanted_column = None;
    }

    /// Applies `changes`, which are in the order of the text and do not overlap. The selection follows them, unless one
    /// is given.
    pub(super) fn edit(&mut self, kind: EditKind, changes: Vec<(Range<usize>, String)>, selection: Option<Selection>) {
        let changes: Vec<Change> = (changes.into_iter().rev())
            .map(|(range, inserted)| Change { start: range.start, removed: self.slice(range).into_owned(), inserted })
            .filter(|change| change.removed != change.inserted)
            .collect();
        if self.is_read_only || changes.is_empty() {
            if let Some(selection) = selection.filter(|_| !self.is_read_only) {
                self.select(selection);
            }
            return;
        }
        let (before, revision) = (self.selection, self.log.len());
        for change in changes.iter() {
            self.replace(change.start, &change.removed, &change.inserted);
        }
        let [anchor, cursor] = [before.anchor, before.cursor].map(|position| self.follow(revision, position));
        self.select(selection.unwrap_or(Selection { anchor, cursor }));
        self.states_made += 1;
        let states = [std::mem::replace(&mut self.state, self.states_made), self.states_made];
        let continues = std::mem::replace(&mut self.last_kind, kind) == kind && kind != EditKind::Other;
        self.undone.clear();
        match self.done.last_mut().filter(|last| continues && last.selections[1] == before) {
            Some(last) => {
                last.changes.extend(changes);
                (last.selections[1], last.states[1]) = (self.selection, self.state);
            }
            None => self.done.push(UndoStep { changes, selections: [before, self.selection], states }),
        }
    }

    /// Ends the undo step, so that the next edit is undone separately.
    pub fn end_undo_step(&mut self) {
        self.last_kind = EditKind::Other;
    }

    fn replace(&mut self, start: usize, removed: &str, inserted: &str) {
        let [removed_count, inserted_count] = [removed, inserted].map(|text| text.chars().count());
        self.lex_states.truncate(self.line_of(start.saturating_sub(1)) + 1);
        self.text.remove(start..start + removed_count);
        self.text.insert(start, inserted);
        self.log.push([start, removed_count, inserted_count]);
    }

    pub fn undo(&mut self) {
        let Some(step) = self.done.pop_if(|_| !self.is_read_only) else { return };
        for change in step.changes.iter().rev() {
            self.replace(change.start, &change.inserted, &change.removed);
        }
        self.restore(&step, 0);
        self.undone.push(step);
    }

    pub fn redo(&mut self) {
        let Some(step) = self.undone.pop_if(|_| !self.is_read_only) else { return };
        for change in &step.changes {
            self.replace(change.start, &change.removed, &change.inserted);
        }
        self.restore(&step, 1);
        self.done.push(step);
    }

    fn restore(&mut self, step: &UndoStep, side: usize) {
        self.select(step.selections[side]);
        self.state = step.states[side];
        self.end_undo_step();
    }

    /// Changes only the part that differs, so that the cursor stays. It can be undone, and works on a read-only text.
    pub fn set_text(&mut self, new: &str) {
        let old = self.text.to_string();
        // A position must never lie inside a CR LF.
        let mut start = old.chars().zip(new.chars()).take_while(|(one, other)| one == other).count();
        start -= usize::from(start > 0 && self.text.char(start - 1) == '\r');
        let [old_rest, new_rest] = [&old, new].map(|text| &text[self.text.char_to_byte(start)..]);
        let same_end = old_rest.chars().rev().zip(new_rest.chars().rev()).take_while(|(one, other)| one == other);
        let mut end_bytes: usize = same_end.map(|(letter, _)| letter.len_utf8()).sum();
        end_bytes -= usize::from(old_rest[old_rest.len() - end_bytes..].starts_with('\n'));
        let end = self.text.byte_to_char(old.len() - end_bytes);
        let was_read_only = std::mem::take(&mut self.is_read_only);
        self.edit(EditKind::Other, vec![(start..end, new_rest[..new_rest.len() - end_bytes].to_owned())], None);
        self.is_read_only = was_read_only;
    }

    /// The present position of the character that was at `position` in an earlier revision.
    pub fn follow(&self, revision: usize, position: usize) -> usize {
        self.log[revision.min(self.log.len())..].iter().fold(position, |position, &[start, removed, inserted]| {
            if position >= start + removed { position - removed + inserted } else { position.min(start) }
        })
    }

    /// The present range of a compiler's line and column, counted from 1 in `version`: a word, or else the whole line.
    pub fn locate(&self, version: &Version, line: usize, column: Option<usize>) -> Range<usize> {
        let whole = line_range(&version.text, line.saturating_sub(1).min(version.text.len_lines() - 1));
        let text: Cow<str> = version.text.slice(whole.clone()).into();
        let indent = text.len() - text.trim_start().len();
        let from = column.map_or(indent, |column| text.floor_char_boundary(column.saturating_sub(1)));
        let rest = &text[from..];
        let length = match column {
            Some(_) => rest.chars().take_while(|letter| is_word(*letter)).count().max(1),
            None => rest.trim_end().chars().count(),
        };
        let start = (whole.start + text[..from].chars().count()).min(whole.end.saturating_sub(1).max(whole.start));
        let start = self.follow(version.revision, start).min(self.text.len_chars());
        start..(start + length).min(self.line_range(self.line_of(start)).end).max(start)
    }
}

pub fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn line_range(text: &Rope, line: usize) -> Range<usize> {
    let start = text.line_to_char(line);
    let mut end = text.line_to_char(line + 1);
    for ending in ['\n', '\r'] {
        end -= usize::from(end > start && text.char(end - 1) == ending);
    }
    start..end
}
