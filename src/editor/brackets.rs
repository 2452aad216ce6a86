//! Brackets that belong together. Those in comments and strings do not count.

use super::{Buffer, Style};

const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];
/// The limit on how many lines are searched for a bracket's partner.
const MOST_LINES: usize = 500;

impl Buffer {
    fn brackets_of(&mut self, line: usize) -> Vec<(usize, char)> {
        let spans = self.spans(line);
        let (start, text) = (self.text().line_to_byte(line), self.line(line));
        let signs = spans.into_iter().filter(|(range, style)| *style == Style::Plain && range.len() == 1);
        let letters = signs.map(|(range, _)| (range.start, text.as_bytes()[range.start] as char));
        let brackets = letters.filter(|(_, letter)| "()[]{}".contains(*letter));
        brackets.map(|(byte, letter)| (self.text().byte_to_char(start + byte), letter)).collect()
    }

    /// The first `wanted` that no `other` pairs with: from `position` on, or backwards from before it.
    fn unpaired(&mut self, position: usize, [wanted, other]: [char; 2], forwards: bool) -> Option<usize> {
        let line = self.line_of(position);
        let mut depth = 0;
        for distance in 0..MOST_LINES {
            let searched = if forwards {
                Some(line + distance).filter(|searched| *searched < self.lines())
            } else {
                line.checked_sub(distance)
            }?;
            if !self.line(searched).contains([wanted, other]) {
                continue;
            }
            let mut brackets = self.brackets_of(searched);
            brackets.retain(|(at, _)| (*at >= position) == forwards);
            if !forwards {
                brackets.reverse();
            }
            for (at, letter) in brackets {
                depth += i32::from(letter == other) - i32::from(letter == wanted);
                if depth < 0 {
                    return Some(at);
                }
            }
        }
        None
    }

    /// The `opening` bracket that is still open at a position.
    pub(super) fn enclosing(&mut self, position: usize, opening: char) -> Option<usize> {
        let (_, closing) = PAIRS.into_iter().find(|(first, _)| *first == opening)?;
        self.unpaired(position, [opening, closing], false)
    }

    /// The bracket beside the cursor, and its partner.
    pub fn matching_brackets(&mut self) -> Option<[usize; 2]> {
        let cursor = self.selection.cursor;
        let brackets = self.brackets_of(self.line_of(cursor));
        let (at, letter) = brackets.into_iter().rfind(|(at, _)| *at == cursor || at + 1 == cursor)?;
        let (opening, closing) = PAIRS.into_iter().find(|pair| pair.0 == letter || pair.1 == letter)?;
        let partner = if letter == opening {
            self.unpaired(at + 1, [closing, opening], true)
        } else {
            self.enclosing(at, opening)
        };
        Some([at, partner?])
    }
}
