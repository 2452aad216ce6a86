//! The edits that keys make. New lines end as their neighbours do, and are indented with what the file uses.

use std::ops::{Range, RangeInclusive};

use super::buffer::EditKind;
use super::highlight::LexState;
use super::{Buffer, Motion, Selection, TAB_WIDTH};

/// The number of lines around the cursor that are read to tell how the file is indented.
const LINES_SAMPLED: usize = 60;

impl Buffer {
    fn cursor_line(&self) -> usize {
        self.line_of(self.selection.cursor)
    }

    fn line_ending(&self) -> String {
        let line = self.cursor_line().min(self.lines().saturating_sub(2));
        let ending = self.slice(self.line_range(line).end..self.whole_line(line).end);
        if ending.is_empty() { "\n".to_owned() } else { ending.into_owned() }
    }

    fn indent_unit(&self) -> String {
        let first = self.cursor_line().saturating_sub(LINES_SAMPLED / 2);
        let indents: Vec<String> =
            (first..self.lines()).take(LINES_SAMPLED).map(|line| self.indentation(line)).collect();
        let steps = indents.windows(2).map(|pair| pair[1].len().saturating_sub(pair[0].len()));
        let count = |width: usize| steps.clone().filter(|step| *step == width).count();
        if indents.iter().any(|indent| indent.starts_with('\t')) {
            "\t".to_owned()
        } else {
            " ".repeat(if count(2) > count(TAB_WIDTH) { 2 } else { TAB_WIDTH })
        }
    }

    /// The lines of the selection. A selection that ends at the start of a line does not include that line.
    fn selected_lines(&self) -> RangeInclusive<usize> {
        let Range { start, end } = self.selection.range();
        self.line_of(start)..=self.line_of(end.saturating_sub(1).max(start))
    }

    pub fn replace_range(&mut self, range: Range<usize>, text: &str) {
        self.put(EditKind::Other, range, text);
    }

    fn put(&mut self, kind: EditKind, range: Range<usize>, text: &str) {
        let cursor = Selection::at(range.start + text.chars().count());
        self.edit(kind, vec![(range, text.to_owned())], Some(cursor));
    }

    pub fn type_text(&mut self, text: &str) {
        let range = self.selection.range();
        let start = self.line_range(self.line_of(range.start)).start;
        if text == " " {
            self.end_undo_step();
        }
        // A closing brace goes below the start of the line that opened it.
        let is_first = text == "}" && self.slice(start..range.start).trim().is_empty();
        match is_first.then(|| self.enclosing(range.start, '{')).flatten() {
            Some(opening) => {
                let indented = self.indentation(self.line_of(opening)) + text;
                self.put(EditKind::Typing, start..range.end, &indented)
            }
            None => self.put(EditKind::Typing, range, text),
        }
    }

    pub fn paste(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "").replace('\n', &self.line_ending());
        self.replace_range(self.selection.range(), &text);
    }

    /// The selection, or else the cursor's line.
    pub fn copied_range(&self) -> Range<usize> {
        if self.selection.is_empty() { self.whole_line(self.cursor_line()) } else { self.selection.range() }
    }

    pub fn new_line(&mut self) {
        let Range { start, end } = self.selection.range();
        let line = self.line_of(start);
        let before = self.slice(self.line_range(line).start..start).into_owned();
        let after = self.slice(end..self.line_range(self.line_of(end)).end).into_owned();
        let indent = &before[..before.len() - before.trim_start_matches([' ', '\t']).len()];
        let ending = self.line_ending();
        let opens = before.split("//").next().unwrap_or_default().trim_end().ends_with('{');
        let first = format!("{ending}{indent}{}", if opens { self.indent_unit() } else { String::new() });
        let closes = opens && after.trim_start().starts_with('}');
        let second = if closes { format!("{ending}{indent}") } else { String::new() };
        let spaces = if indent.len() == before.len() { 0 } else { after.len() - after.trim_start_matches(' ').len() };
        let cursor = Selection::at(start + first.len());
        self.edit(EditKind::Other, vec![(start..end + spaces, first + &second)], Some(cursor));
    }

    /// Deletes the selection, or else as far as the motion goes.
    pub fn delete(&mut self, motion: Motion) {
        let cursor = self.selection.cursor;
        let before = self.slice(self.line_range(self.cursor_line()).start..cursor);
        let other = match motion {
            _ if !self.selection.is_empty() => self.selection.anchor,
            Motion::Left if !before.is_empty() && before.bytes().all(|byte| byte == b' ') => {
                cursor - 1 - (before.len() - 1) % self.indent_unit().len()
            }
            _ => self.destination(cursor, motion),
        };
        self.put(EditKind::Deleting, Selection { anchor: other, cursor }.range(), "");
    }

    /// Indents the selected lines. With no selection, inserts space up to the next tab stop.
    pub fn indent(&mut self) {
        let unit = self.indent_unit();
        let Selection { anchor, cursor } = self.selection;
        if anchor == cursor {
            return self.put(EditKind::Typing, cursor..cursor, &unit[self.column(cursor) % unit.len()..]);
        }
        let starts = self.selected_lines().map(|line| self.line_range(line)).filter(|line| !line.is_empty());
        self.edit_line_starts(starts.map(|line| (line.start..line.start, unit.clone())).collect());
    }

    pub fn outdent(&mut self) {
        let width = Some(self.indent_unit().len()).filter(|width| *width > 1).unwrap_or(TAB_WIDTH);
        let change = |line: usize| {
            let indent = self.indentation(line);
            let spaces = indent.bytes().take(width).take_while(|byte| *byte == b' ').count();
            let start = self.line_range(line).start;
            (start..start + spaces.max(usize::from(indent.starts_with('\t'))), String::new())
        };
        self.edit_line_starts(self.selected_lines().map(change).collect());
    }

    /// Applies changes at the starts of lines, so that a selection of whole lines stays whole.
    fn edit_line_starts(&mut self, changes: Vec<(Range<usize>, String)>) {
        let old = self.selection;
        let start = old.range().start;
        let takes_line = !old.is_empty() && self.line_range(self.line_of(start)).start == start;
        self.edit(EditKind::Other, changes, None);
        if takes_line {
            *(if old.anchor == start { &mut self.selection.anchor } else { &mut self.selection.cursor }) = start;
        }
    }

    pub fn toggle_comment(&mut self) {
        let first = *self.selected_lines().start();
        let mark =
            if matches!(self.lex_state_of(first), LexState::LaunchFile | LexState::LaunchComment) { "#" } else { "//" };
        let mut lines: Vec<usize> = self.selected_lines().filter(|line| !self.line(*line).trim().is_empty()).collect();
        if lines.is_empty() {
            lines.push(first);
        }
        let is_commented = lines.iter().all(|line| self.line(*line).trim_start_matches([' ', '\t']).starts_with(mark));
        let least = lines.iter().map(|line| self.indentation(*line).len()).min().unwrap_or(0);
        let change = |line: &usize| {
            let start = self.line_range(*line).start;
            if !is_commented {
                return (start + least..start + least, format!("{mark} "));
            }
            let indent = self.indentation(*line).len();
            let space = usize::from(self.line(*line)[indent + mark.len()..].starts_with(' '));
            (start + indent..start + indent + mark.len() + space, String::new())
        };
        self.edit_line_starts(lines.iter().map(change).collect());
    }

    /// Exchanges the selected lines with the one below or above.
    pub fn move_lines(&mut self, down: bool) {
        let (first, last) = self.selected_lines().into_inner();
        let Some(other) =
            (if down { Some(last + 1).filter(|line| *line < self.lines()) } else { first.checked_sub(1) })
        else {
            return;
        };
        let selected = self.line_range(first).start..self.line_range(last).end;
        let other = self.line_range(other);
        let [upper, lower] = if down { [selected.clone(), other] } else { [other, selected.clone()] };
        let start = if down { lower.end - selected.len() } else { upper.start };
        let moved = |position: usize| start + position.min(selected.end) - selected.start;
        let selection = Selection { anchor: moved(self.selection.anchor), cursor: moved(self.selection.cursor) };
        let changes =
            vec![(upper.clone(), self.slice(lower.clone()).into_owned()), (lower, self.slice(upper).into_owned())];
        self.edit(EditKind::Other, changes, Some(selection));
    }
}
