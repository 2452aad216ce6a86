//! Moving the cursor, and the columns in which characters are shown.

use std::ops::Range;

use super::buffer::is_word;
use super::{Buffer, Selection};

pub const TAB_WIDTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Down by this number of lines, or up if it is negative.
    Lines(isize),
    /// To the line's first word, or from there to its very start.
    Home,
    End,
    TextStart,
    TextEnd,
}

fn advance(column: usize, letter: char) -> usize {
    if letter == '\t' { (column + 1).next_multiple_of(TAB_WIDTH) } else { column + 1 }
}

/// The column of the character with this index in a line.
pub fn column_of(line: &str, index: usize) -> usize {
    line.chars().take(index).fold(0, advance)
}

/// The index of the gap between two characters that is nearest to a column.
pub fn index_at_column(line: &str, wanted: f32) -> usize {
    let mut column = 0;
    let is_before = |letter: &char| {
        let next = advance(column, *letter);
        (std::mem::replace(&mut column, next) + next) as f32 / 2.0 < wanted
    };
    line.chars().take_while(is_before).count()
}

impl Buffer {
    pub(super) fn destination(&self, from: usize, motion: Motion) -> usize {
        let line = self.line_of(from);
        let Range { start, end } = self.line_range(line);
        let last = self.lines() - 1;
        match motion {
            Motion::Left | Motion::WordLeft if from == start => {
                line.checked_sub(1).map_or(0, |above| self.line_range(above).end)
            }
            Motion::Right | Motion::WordRight if from >= end => self.text().line_to_char(line + 1),
            Motion::Left => from - 1,
            Motion::Right => from + 1,
            Motion::WordLeft => from - word_length(self.slice(start..from).chars().rev()),
            Motion::WordRight => from + word_length(self.slice(from..end).chars()),
            Motion::Lines(..=-1) if line == 0 => 0,
            Motion::Lines(1..) if line == last => end,
            Motion::Lines(by) => {
                let column = self.wanted_column.unwrap_or_else(|| self.column(from));
                let target = line.saturating_add_signed(by).min(last);
                self.line_range(target).start + index_at_column(&self.line(target), column as f32)
            }
            Motion::Home => Some(start + self.indentation(line).len()).filter(|first| *first != from).unwrap_or(start),
            Motion::End => end,
            Motion::TextStart => 0,
            Motion::TextEnd => self.text().len_chars(),
        }
    }

    pub fn column(&self, position: usize) -> usize {
        let line = self.line_of(position);
        column_of(&self.line(line), position - self.line_range(line).start)
    }

    pub fn indentation(&self, line: usize) -> String {
        self.text().line(line).chars().take_while(|letter| matches!(letter, ' ' | '\t')).collect()
    }

    pub fn move_cursor(&mut self, motion: Motion, extends: bool) {
        let selection = self.selection;
        let column = matches!(motion, Motion::Lines(_))
            .then(|| self.wanted_column.unwrap_or_else(|| self.column(selection.cursor)));
        let cursor = match motion {
            Motion::Left if !extends && !selection.is_empty() => selection.range().start,
            Motion::Right if !extends && !selection.is_empty() => selection.range().end,
            _ => self.destination(selection.cursor, motion),
        };
        self.selection = Selection { anchor: if extends { selection.anchor } else { cursor }, cursor };
        self.wanted_column = column;
    }

    /// Moves the cursor to a line, counted from 1.
    pub fn go_to_line(&mut self, number: usize) {
        let line = number.saturating_sub(1).min(self.lines() - 1);
        self.select(Selection::at(self.line_range(line).start + self.indentation(line).len()));
    }

    pub fn select_all(&mut self) {
        self.select(0..self.text().len_chars());
    }

    /// The word that a position is in or beside. It is empty if there is none.
    pub fn word_at(&self, position: usize) -> Range<usize> {
        let letters = || self.text().chars_at(position);
        let before = letters().reversed().take_while(|letter| is_word(*letter)).count();
        position - before..position + letters().take_while(|letter| is_word(*letter)).count()
    }

    /// A line's characters, with its line ending.
    pub fn whole_line(&self, line: usize) -> Range<usize> {
        self.text().line_to_char(line)..self.text().line_to_char(line + 1)
    }
}

/// The length of any spaces and of the word or the run of signs after them.
fn word_length(letters: impl Iterator<Item = char> + Clone) -> usize {
    let spaces = letters.clone().take_while(|letter| letter.is_whitespace()).count();
    let mut rest = letters.skip(spaces).peekable();
    let in_word = rest.peek().is_some_and(|letter| is_word(*letter));
    spaces + rest.take_while(|letter| is_word(*letter) == in_word && !letter.is_whitespace()).count()
}
