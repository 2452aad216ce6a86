//! The style of each part of a line. Only the lines that are shown are read, and those above them once.

use std::ops::Range;

use super::Buffer;
use crate::lang::{Class, Token, is_keyword, is_type, tokens};

/// The number of characters of a line that are highlighted.
const LONGEST_LINE: usize = 4000;
const LAUNCH: &str = "@launch";

/// The lexer's state at the start of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LexState {
    Code,
    Comment,
    /// A kernel's `/* @launch ... */`.
    LaunchComment,
    LaunchFile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    Keyword,
    Type,
    Function,
    Number,
    Quoted,
    Comment,
    Annotation,
    Directive,
}

/// The style of each byte range of a line. Spaces are in no range.
pub type Spans = Vec<(Range<usize>, Style)>;

fn code_style(token: &Token, next: Option<&Token>, is_directive: bool) -> Style {
    match token.class {
        Class::Comment if token.text.trim_start_matches(['/', '*', ' ']).starts_with('@') => Style::Annotation,
        Class::Comment => Style::Comment,
        Class::Quoted => Style::Quoted,
        Class::Word if token.text.starts_with(|letter: char| letter.is_ascii_digit()) => Style::Number,
        _ if is_directive => Style::Directive,
        Class::Word if is_keyword(token.text) => Style::Keyword,
        Class::Word if is_type(token.text) => Style::Type,
        Class::Word if next.is_some_and(|next| next.text == "(") => Style::Function,
        Class::Word | Class::Punctuation => Style::Plain,
    }
}

fn launch_spans(line: &str) -> Spans {
    let tokens = tokens(line);
    let mut spans = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let style = match token.class {
            _ if token.text == "#" => return [spans, vec![(token.start..line.len(), Style::Comment)]].concat(),
            Class::Quoted => Style::Quoted,
            Class::Word if token.text.starts_with(|letter: char| letter.is_ascii_digit()) => Style::Number,
            Class::Word if tokens.get(index + 1).is_some_and(|next| next.text == "=") => Style::Type,
            Class::Word if tokens[0].text == "[" => Style::Keyword,
            _ => Style::Plain,
        };
        spans.push((token.start..token.end(), style));
    }
    spans
}

/// The styles of a line, and the lexer's state for the next.
fn read_line(line: &str, lex_state: LexState) -> (Spans, LexState) {
    let (mut spans, code_start) = match (lex_state, line.find("*/")) {
        (LexState::Code, _) => (Vec::new(), 0),
        (LexState::LaunchFile, _) | (LexState::LaunchComment, None) => return (launch_spans(line), lex_state),
        (LexState::Comment, None) if line.trim_start_matches([' ', '*']).starts_with(LAUNCH) => {
            return (vec![(0..line.len(), Style::Annotation)], LexState::LaunchComment);
        }
        (LexState::Comment, None) => return (vec![(0..line.len(), Style::Comment)], lex_state),
        (LexState::Comment, Some(end)) => (vec![(0..end + 2, Style::Comment)], end + 2),
        (LexState::LaunchComment, Some(end)) => {
            ([launch_spans(&line[..end]), vec![(end..end + 2, Style::Annotation)]].concat(), end + 2)
        }
    };
    let tokens = tokens(&line[code_start..]);
    for (index, token) in tokens.iter().enumerate() {
        let style = code_style(token, tokens.get(index + 1), index < 2 && tokens[0].text == "#");
        spans.push((code_start + token.start..code_start + token.end(), style));
    }
    let open = tokens.last().and_then(|last| last.text.strip_prefix("/*")).filter(|inside| !inside.ends_with("*/"));
    let next = open.map_or(LexState::Code, |inside| {
        if inside.trim_start_matches([' ', '*']).starts_with(LAUNCH) {
            LexState::LaunchComment
        } else {
            LexState::Comment
        }
    });
    (spans, next)
}

impl Buffer {
    pub(super) fn lex_state_of(&mut self, line: usize) -> LexState {
        let known = self.lex_states.len() - 1;
        if known < line {
            let text = self.text().clone();
            for passed in text.lines_at(known).take(line - known) {
                let lex_state = self.lex_states[self.lex_states.len() - 1];
                let passed: std::borrow::Cow<str> = passed.into();
                let may_change =
                    passed.contains(if lex_state == LexState::Code { "/*" } else { "*/" }) || passed.contains(LAUNCH);
                self.lex_states.push(if may_change { read_line(passed.trim_end(), lex_state).1 } else { lex_state });
            }
        }
        self.lex_states[line]
    }

    pub fn spans(&mut self, line: usize) -> Spans {
        let lex_state = self.lex_state_of(line);
        let Range { start, end } = self.line_range(line);
        read_line(&self.slice(start..end.min(start + LONGEST_LINE)), lex_state).0
    }

    /// The style of the character at a position.
    pub(super) fn style_at(&mut self, position: usize) -> Style {
        let line = self.line_of(position);
        let byte = self.text().char_to_byte(position) - self.text().line_to_byte(line);
        self.spans(line).into_iter().find(|(range, _)| range.contains(&byte)).map_or(Style::Plain, |(_, style)| style)
    }
}
