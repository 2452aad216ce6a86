//! Inline assembly names the device's registers, and Clang's portable target refuses all of those.

use crate::lang::{Class, Token, tokens};

/// The same text at the same offsets, with only the constraints `r` and `m`, and with no instructions or clobbers.
pub fn with_portable_operands(text: &str) -> String {
    let mut portable = text.to_owned();
    let all = if text.contains("asm") { tokens(text) } else { Vec::new() };
    let mut rest = &all[..];
    while let Some(keyword) = rest.iter().position(|token| matches!(token.text, "asm" | "__asm" | "__asm__")) {
        rest = &rest[keyword + 1..];
        let qualifiers = rest.iter().take_while(|token| token.class == Class::Word).count();
        let statement = &rest[qualifiers..][..bracketed(&rest[qualifiers..])];
        if let [_, inside @ .., _] = statement {
            for (token, new) in replacements(inside) {
                let width = token.text.len();
                portable.replace_range(token.start..token.end(), &format!("{new}{}", " ".repeat(width - new.len())));
            }
        }
    }
    portable
}

/// For the tokens between the brackets of `asm(instructions : outputs : inputs : clobbers)`. None is longer than its token.
fn replacements<'a>(inside: &[Token<'a>]) -> Vec<(Token<'a>, &'static str)> {
    let mut replacements = Vec::new();
    let mut section = 0;
    let mut rest = inside;
    while let Some(&token) = rest.first() {
        let is_memory = token.text.contains('m') && !token.text.contains('r');
        let new = match (section, token.text) {
            (_, ":") => {
                section += 1;
                None
            }
            (3, _) => Some(""),
            _ if token.class != Class::Quoted => None,
            (0, _) => Some("\"\""),
            (1, text) if text.contains('+') => Some(if is_memory { "\"+m\"" } else { "\"+r\"" }),
            (1, _) => Some(if is_memory { "\"=m\"" } else { "\"=r\"" }),
            _ => Some(if is_memory { "\"m\"" } else { "\"r\"" }),
        };
        replacements.extend(new.filter(|new| new.len() <= token.text.len()).map(|new| (token, new)));
        rest = &rest[bracketed(rest)..];
    }
    // With no colon Clang does not look into the string, which may be the name of a symbol.
    if section == 0 { Vec::new() } else { replacements }
}

/// The number of tokens from an opening bracket up to and including its closing one. 1 for any other token.
fn bracketed(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(matches!(token.text, "(" | "[" | "{")) - i32::from(matches!(token.text, ")" | "]" | "}"));
        depth <= 0
    };
    tokens.iter().position(closes).map_or(tokens.len(), |last| last + 1)
}
