//! Finding and replacing plain text.

use std::ops::Range;

use super::Buffer;
use super::buffer::{EditKind, is_word};

#[derive(Clone, Default, PartialEq)]
pub struct Search {
    pub wanted: String,
    pub matches_case: bool,
    pub whole_words: bool,
}

impl Search {
    /// The byte ranges of the matches.
    pub fn find_in(&self, text: &str) -> Vec<Range<usize>> {
        if self.wanted.is_empty() {
            return Vec::new();
        }
        // Only ASCII is folded, which keeps every offset.
        let fold = |text: &str| if self.matches_case { text.to_owned() } else { text.to_ascii_lowercase() };
        let is_whole =
            |found: &Range<usize>| !text[..found.start].ends_with(is_word) && !text[found.end..].starts_with(is_word);
        let folded = fold(text);
        let wanted = fold(&self.wanted);
        let found = folded.match_indices(&wanted).map(|(start, _)| start..start + wanted.len());
        found.filter(|found| !self.whole_words || is_whole(found)).collect()
    }
}

impl Buffer {
    fn matches(&self, search: &Search) -> Vec<Range<usize>> {
        let text = self.text();
        let found = search.find_in(&text.to_string()).into_iter();
        found.map(|bytes| text.byte_to_char(bytes.start)..text.byte_to_char(bytes.end)).collect()
    }

    /// Selects the first match from `position` on, or the last before it, going round at the ends.
    /// Returns its number from 1, and how many there are.
    pub fn find(&mut self, search: &Search, position: usize, forwards: bool) -> Option<[usize; 2]> {
        let matches = Some(self.matches(search)).filter(|matches| !matches.is_empty())?;
        let after = matches.partition_point(|found| found.start < position);
        let index = (after + matches.len() - usize::from(!forwards)) % matches.len();
        self.select(matches[index].clone());
        Some([index + 1, matches.len()])
    }

    /// Replaces the selection if that is a match, and finds the next.
    pub fn replace_match(&mut self, search: &Search, replacement: &str) -> Option<[usize; 2]> {
        if self.matches(search).contains(&self.selection.range()) {
            self.replace_range(self.selection.range(), replacement);
        }
        self.find(search, self.selection.range().start, true)
    }

    /// Replaces every match, and returns how many there were.
    pub fn replace_all(&mut self, search: &Search, replacement: &str) -> usize {
        let changes: Vec<_> = self.matches(search).into_iter().map(|found| (found, replacement.to_owned())).collect();
        let count = if self.is_read_only { 0 } else { changes.len() };
        self.edit(EditKind::Other, changes, None);
        count
    }
}
