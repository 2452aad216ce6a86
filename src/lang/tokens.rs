//! The lexer.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// An identifier, a keyword or a number.
    Word,
    /// One character of an operator or a bracket.
    Punctuation,
    Comment,
    Quoted,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub class: Class,
    /// The offset in the text, in bytes.
    pub start: usize,
    pub line: usize,
    /// Whether it is part of a preprocessor directive.
    pub in_directive: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut rest = source;
    let mut line = 1;
    let mut in_directive = false;
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        // The length up to the next `end` or line end that has no backslash before it.
        let unescaped = |end: char| {
            let mut escaped = false;
            let found = rest.char_indices().skip(1).find(|&(_, letter)| {
                let hit = (letter == end || letter == '\n') && !escaped;
                escaped = letter == '\\' && !escaped;
                hit
            });
            found.map_or(rest.len(), |(at, letter)| at + usize::from(letter != '\n'))
        };
        let (length, class) = match first {
            '/' if rest.starts_with("/*") => {
                (rest[2..].find("*/").map_or(rest.len(), |at| at + 4), Some(Class::Comment))
            }
            '/' if rest.starts_with("//") => (unescaped('\n'), Some(Class::Comment)),
            '"' | '\'' => (unescaped(first), Some(Class::Quoted)),
            '\\' if rest.starts_with("\\\n") => (2, None),
            _ if is_word(first) => (rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()), Some(Class::Word)),
            _ => (first.len_utf8(), (!first.is_whitespace()).then_some(Class::Punctuation)),
        };
        in_directive = first == '#' || (in_directive && first != '\n');
        let (text, after) = rest.split_at(length);
        tokens.extend(class.map(|class| Token { text, class, start: source.len() - rest.len(), line, in_directive }));
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}
