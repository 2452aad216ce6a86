//! Dragging a number in the text. It keeps its form, and moves in steps of its last digit.

use std::ops::Range;

use super::buffer::{EditKind, is_word};
use super::{Buffer, Style};

#[derive(Clone, Debug, PartialEq)]
pub struct NumberDrag {
    /// The number's characters, with any minus sign and without a suffix such as `f`.
    pub range: Range<usize>,
    /// The number's value at the start, in steps.
    steps: i64,
    decimals: usize,
    /// False if the number stops at zero: it is unsigned, or follows a sign that a minus would join.
    may_be_negative: bool,
}

impl Buffer {
    /// The decimal number that the character at a position is part of.
    pub fn number_at(&mut self, position: usize) -> Option<NumberDrag> {
        let is_part = |letter: &char| is_word(*letter) || *letter == '.';
        let letters = || self.text().chars_at(position);
        let mut start = position - letters().reversed().take_while(is_part).count();
        let end = position + letters().take_while(is_part).count();
        let literal = self.slice(start..end).into_owned();
        let digits = literal.trim_end_matches(['f', 'F', 'h', 'H', 'u', 'U', 'l', 'L']);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut steps: i64 = format!("{whole}{fraction}").parse().ok()?;
        let is_octal = !digits.contains('.') && whole.len() > 1 && whole.starts_with('0');
        let before = self.slice(self.line_range(self.line_of(start)).start..start).into_owned();
        let is_exponent = before
            .strip_suffix(['-', '+'])
            .and_then(|rest| rest.strip_suffix(['e', 'E']))
            .is_some_and(|rest| rest.ends_with(|last: char| last.is_ascii_digit() || last == '.'));
        if is_octal || is_exponent || end == position || self.style_at(position) == Style::Comment {
            return None;
        }
        let follows_operand = |text: &str| {
            let text = text.trim_end();
            text.ends_with(|last| is_word(last) || last == ')' || last == ']') && !text.ends_with("return")
        };
        let is_negative = before.strip_suffix('-').is_some_and(|rest| !follows_operand(rest) && !rest.ends_with('-'));
        if is_negative {
            (start, steps) = (start - 1, -steps);
        }
        // A tenth or more would be too coarse for a float.
        let decimals = if digits.contains('.') { fraction.len().max(2) } else { 0 };
        Some(NumberDrag {
            range: start..start + usize::from(is_negative) + digits.len(),
            steps: steps.checked_mul(10i64.pow((decimals - fraction.len()) as u32))?,
            decimals,
            may_be_negative: is_negative || !(before.ends_with('-') || literal.contains(['u', 'U'])),
        })
    }

    /// Sets the number to its initial value plus `steps`.
    pub fn drag_number(&mut self, drag: &mut NumberDrag, steps: i64) {
        let steps = drag.steps.saturating_add(steps).max(if drag.may_be_negative { -i64::MAX } else { 0 });
        let mut text = format!("{:01$}", steps.abs(), drag.decimals + 1);
        if drag.decimals > 0 {
            text.insert(text.len() - drag.decimals, '.');
        }
        if steps < 0 {
            text.insert(0, '-');
        }
        if !self.is_read_only && drag.range.end <= self.text().len_chars() {
            let range = drag.range.clone();
            drag.range.end = range.start + text.len();
            self.edit(EditKind::Dragging, vec![(range, text)], None);
        }
    }
}
