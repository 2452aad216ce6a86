//! What can be typed at the cursor, what a word means, and where it is defined.

use std::ops::Range;
use std::path::PathBuf;

pub use super::built_ins::Help;
use super::built_ins::{ANNOTATIONS, FORMATS, LAUNCH_KEYS, OPENCL_C};
use super::highlight::LexState;
use super::symbols::{Symbol, find_include};
use super::{Buffer, Document, Style, SymbolIndex};
use crate::lang::Source;

const MOST_ITEMS: usize = 200;
const COMPONENTS: [&str; 12] = ["x", "y", "z", "w", "xy", "zw", "xyz", "xyzw", "lo", "hi", "even", "odd"];

pub struct Completion {
    /// The part of a word that has been typed.
    pub range: Range<usize>,
    /// The suggestions, likeliest first. There is at least one.
    pub items: Vec<Help>,
    pub chosen: usize,
}

/// Which words can stand at a position.
#[derive(PartialEq)]
enum Vocabulary {
    Code,
    /// After `.` or `->`.
    Members,
    Fixed(&'static [Help]),
}

impl From<&Symbol> for Help {
    fn from(symbol: &Symbol) -> Self {
        Self::new(&symbol.name, &symbol.declaration, &symbol.comment)
    }
}

impl Buffer {
    /// The words that can begin at `start`. `None` in a comment or a string.
    fn vocabulary(&mut self, start: usize) -> Option<Vocabulary> {
        let line = self.line_of(start);
        let before = self.slice(self.line_range(line).start..start).into_owned();
        let style = if before.is_empty() { Style::Plain } else { self.style_at(start - 1) };
        let is_in_quotes = before.matches('"').count() % 2 == 1;
        Some(match (self.lex_state_of(line), style) {
            (LexState::Comment, _) | (_, Style::Comment) => return None,
            (LexState::LaunchComment | LexState::LaunchFile, _) if is_in_quotes => {
                return before
                    .trim_end_matches([' ', '=', '"'])
                    .ends_with("format")
                    .then(|| Vocabulary::Fixed(&FORMATS));
            }
            (LexState::LaunchComment | LexState::LaunchFile, _) => Vocabulary::Fixed(&LAUNCH_KEYS),
            (_, Style::Annotation) if before.ends_with('@') => Vocabulary::Fixed(&ANNOTATIONS),
            _ if is_in_quotes || style == Style::Annotation || before.trim_end().ends_with('#') => return None,
            _ if before.ends_with("->") => Vocabulary::Members,
            _ if before.ends_with('.') => {
                return (start < 2 || self.style_at(start - 2) != Style::Number).then_some(Vocabulary::Members);
            }
            _ => Vocabulary::Code,
        })
    }

    /// The suggestions at the cursor. Unless `is_asked`, there are some only for a word that has been begun and is not
    /// yet whole.
    pub fn completion(&mut self, index: &SymbolIndex, is_asked: bool) -> Option<Completion> {
        let cursor = self.selection.cursor;
        let range = self.word_at(cursor).start..cursor;
        let typed = self.slice(range.clone()).into_owned();
        let vocabulary =
            self.vocabulary(range.start).filter(|_| !typed.starts_with(|first: char| first.is_ascii_digit()))?;
        let declared = index.starting_with(&typed, self.line_of(cursor) + 1);
        let declared = declared
            .filter(|symbol| symbol.is_member == (vocabulary == Vocabulary::Members))
            .take(MOST_ITEMS)
            .map(Help::from);
        let begins =
            |help: &&Help| help.name.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(&typed));
        let components = COMPONENTS.map(|name| Help::new(name, format!(".{name}"), "Of a vector."));
        let (mut declared, known): (Vec<Help>, &[Help]) = match vocabulary {
            Vocabulary::Code => (declared.collect(), &OPENCL_C),
            Vocabulary::Members => (declared.collect(), &components),
            Vocabulary::Fixed(known) => (Vec::new(), known),
        };
        declared.dedup_by(|one, other| one.name == other.name);
        let mut known: Vec<Help> = known.iter().filter(begins).cloned().collect();
        known.sort_by_key(|help| help.name.len());
        let mut items = [declared, known].concat();
        items.sort_by_key(|help| !help.name.starts_with(&typed));
        items.truncate(MOST_ITEMS);
        let is_begun = typed.len() >= 2 || vocabulary == Vocabulary::Fixed(&ANNOTATIONS);
        let is_offered = is_asked || (is_begun && items.iter().all(|help| help.name != typed));
        (is_offered && !items.is_empty() && !self.is_read_only).then_some(Completion { range, items, chosen: 0 })
    }

    /// Help about the word at a position.
    pub fn help(&mut self, index: &SymbolIndex, position: usize) -> Option<Help> {
        let word = self.word_at(position);
        let name = self.slice(word.clone()).into_owned();
        let among = |known: &[Help], name: &str| {
            known.iter().find(|help| help.name == name && !help.meaning.is_empty()).cloned()
        };
        match self.vocabulary(word.start)? {
            Vocabulary::Fixed(known) => among(known, &name),
            vocabulary => {
                let declared = index.resolve(&name, self.line_of(position) + 1, vocabulary == Vocabulary::Members);
                declared.map(Help::from).or_else(|| {
                    among(&OPENCL_C, name.trim_start_matches('_')).filter(|_| vocabulary == Vocabulary::Code)
                })
            }
        }
    }

    /// Help about the function whose arguments the cursor is among.
    pub fn call_help(&mut self, index: &SymbolIndex) -> Option<Help> {
        let cursor = self.selection.cursor;
        let opening = self.enclosing(cursor, '(').filter(|opening| self.line_of(*opening) == self.line_of(cursor))?;
        let is_its_declaration = |help: &Help, buffer: &Self| {
            buffer
                .line(buffer.line_of(opening))
                .trim_start()
                .starts_with(help.form.split('(').next().unwrap_or_default())
        };
        self.help(index, opening)
            .filter(|help| help.form.contains(&format!("{}(", help.name)) && !is_its_declaration(help, self))
    }
}

impl Document {
    /// The file and the line, counted from 1, of the name or the included file at a position.
    pub fn definition(&mut self, position: usize, known: &[PathBuf]) -> Option<(PathBuf, usize)> {
        let buffer = &mut self.buffer;
        let line = buffer.line_of(position);
        if let Some(name) = Source::included_name(&buffer.line(line)) {
            return Some((find_include(name, &self.path, known)?, 1));
        }
        let word = buffer.word_at(position);
        let is_member = buffer.vocabulary(word.start) == Some(Vocabulary::Members);
        let index = SymbolIndex::new(&self.path, &buffer.text().to_string(), known);
        index.resolve(&buffer.slice(word), line + 1, is_member).map(|symbol| (symbol.file.clone(), symbol.line))
    }
}
