//! Source text that is being written.

const INDENT: &str = "    ";

#[derive(Default)]
pub struct Code {
    pub text: String,
    depth: usize,
}

impl Code {
    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text.extend([&INDENT.repeat(self.depth), line.as_ref(), "\n"]);
    }

    /// Writes an empty line, unless a block has just begun.
    pub fn paragraph(&mut self) {
        if !["\n\n", "{\n", ":\n"].iter().any(|end| self.text.ends_with(end)) {
            self.text.push('\n');
        }
    }

    /// Writes `head`, and then what `body` writes, indented.
    pub fn block(&mut self, head: impl AsRef<str>, body: impl FnOnce(&mut Self)) {
        self.line(head);
        self.depth += 1;
        body(self);
        self.depth -= 1;
    }
}

/// The user's text, such that it cannot end a line comment or continue it, not even by one of C's trigraphs.
pub fn comment(text: &str) -> String {
    let is_safe = |letter: char| letter.is_alphanumeric() || (matches!(letter, ' '..='~') && !"\\?".contains(letter));
    text.chars().map(|letter| if is_safe(letter) { letter } else { '_' }).collect()
}

pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
