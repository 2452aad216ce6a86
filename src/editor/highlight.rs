//! The style of each part of a line. Only the lines that are shown are read, and those above them once.

use std::ops::Range;

use super::Buffer;
use crate::lang::{Class, Token, is_keyword, is_type, tokens};

/// Beyond this, a line is plain.
const LONGEST_LINE: usize = 4000;
const LAUNCH: &str = "@launch";

/// What a line begins inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Context {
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

/// In bytes of a line. Spaces are in none.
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

/// Also gives the context of the next line.
fn read_line(line: &str, context: Context) -> (Spans, Context) {
    let (mut spans, code_start) = match (context, line.find("*/")) {
        (Context::Code, _) => (Vec::new(), 0),
        (Context::LaunchFile, _) | (Context::LaunchComment, None) => return (launch_spans(line), context),
        (Context::Comment, None) if line.trim_start_matches([' ', '*']).starts_with(LAUNCH) => {
            return (vec![(0..line.len(), Style::Annotation)], Context::LaunchComment);
        }
        (Context::Comment, None) => return (vec![(0..line.len(), Style::Comment)], context),
        (Context::Comment, Some(end)) => (vec![(0..end + 2, Style::Comment)], end + 2),
        (Context::LaunchComment, Some(end)) => {
            ([launch_spans(&line[..end]), vec![(end..end + 2, Style::Annotation)]].concat(), end + 2)
        }
    };
    let tokens = tokens(&line[code_start..]);
    for (index, token) in tokens.iter().enumerate() {
        let style = code_style(token, tokens.get(index + 1), index < 2 && tokens[0].text == "#");
        spans.push((code_start + token.start..code_start + token.end(), style));
    }
    let open = tokens.last().and_then(|last| last.text.strip_prefix("/*")).filter(|inside| !inside.ends_with("*/"));
    let next = open.map_or(Context::Code, |inside| {
        if inside.trim_start_matches([' ', '*']).starts_with(LAUNCH) {
            Context::LaunchComment
        } else {
            Context::Comment
        }
    });
    (spans, next)
}

impl Buffer {
    pub(super) fn context_of(&mut self, line: usize) -> Context {
        let known = self.contexts.len() - 1;
        if known < line {
            let text = self.text().clone();
            for own in text.lines_at(known).take(line - known) {
                let context = self.contexts[self.contexts.len() - 1];
                let own: std::borrow::Cow<str> = own.into();
                let may_change =
                    own.contains(if context == Context::Code { "/*" } else { "*/" }) || own.contains(LAUNCH);
                self.contexts.push(if may_change { read_line(own.trim_end(), context).1 } else { context });
            }
        }
        self.contexts[line]
    }

    pub fn spans(&mut self, line: usize) -> Spans {
        let context = self.context_of(line);
        let Range { start, end } = self.line_range(line);
        read_line(&self.slice(start..end.min(start + LONGEST_LINE)), context).0
    }

    /// Of the character at a position.
    pub(super) fn style_at(&mut self, position: usize) -> Style {
        let line = self.line_of(position);
        let byte = self.text().char_to_byte(position) - self.text().line_to_byte(line);
        self.spans(line).into_iter().find(|(range, _)| range.contains(&byte)).map_or(Style::Plain, |(_, style)| style)
    }
}
