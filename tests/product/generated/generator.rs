//! Makes a program from a seed, by expanding the [grammar](super::grammar).

use std::collections::HashMap;

use super::grammar::{BODIES, Fault, PLANTS, RULES, SUMMARY, VARIABLES};

const FRAME: &str = include_str!("frame.cl");
/// Seeds take these in turn. In the second, pointers are generic.
const VERSIONS: [&str; 4] = ["CL1.2", "CL2.0", "CL1.1", "CL3.0"];
const DEPTH: usize = 4;

pub struct Program {
    pub text: String,
    /// The kernel has the first of these if its argument `fault` is 1, and so on. With 0 it has none.
    pub plants: Vec<Plant>,
}

pub struct Plant {
    pub fault: Fault,
    pub line: usize,
}

struct Generator {
    state: u64,
    /// The rows of each list that are still to come. Dealing them like cards brings each up early.
    decks: HashMap<*const &'static str, Vec<&'static str>>,
    rows_used: usize,
}

impl Generator {
    /// SplitMix64.
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn deal(&mut self, rows: &'static [&'static str]) -> &'static str {
        let mut deck = self.decks.remove(&rows.as_ptr()).filter(|deck| !deck.is_empty()).unwrap_or(rows.to_vec());
        let row = deck.swap_remove(self.below(deck.len()));
        self.decks.insert(rows.as_ptr(), deck);
        row
    }

    fn expand(&mut self, row: &str, depth: usize) -> String {
        self.rows_used += 1;
        let row = row.replace('@', &self.rows_used.to_string());
        let mut parts = row.split('$');
        let mut text = parts.next().unwrap().to_owned();
        for part in parts {
            let (name, rest) =
                part.split_at(part.find(|letter: char| !letter.is_ascii_lowercase()).unwrap_or(part.len()));
            let rule = RULES.iter().find(|rule| rule.name == name).unwrap_or_else(|| panic!("there is no ${name}"));
            let takes_bound = rule.leaves.iter().any(|row| row.contains('#'));
            let (bound, rest) = if takes_bound { rest[1..].split_once(']').unwrap() } else { ("#", rest) };
            let branches = depth > 0 && self.below(rule.leaves.len() + rule.branches.len() * 2) >= rule.leaves.len();
            let row = self.deal(if branches { rule.branches } else { rule.leaves }).replace('#', bound);
            text += &self.expand(&row, depth.saturating_sub(1));
            text += rest;
        }
        text
    }

    /// Every work-item must reach the `plants`, so they come before any statement that may return.
    fn body(&mut self, row: &str, plants: Vec<String>) -> String {
        let mut statements: Vec<String> = row.split_inclusive('\n').map(|line| self.expand(line, DEPTH)).collect();
        let reached = row.lines().take_while(|line| *line != "$alone").count();
        for plant in plants {
            statements.insert(self.below(reached + 1), plant);
        }
        indented(&(self.expand(VARIABLES, 0) + &statements.concat() + SUMMARY))
    }
}

/// The number of the first line that has these words.
pub fn line_with(text: &str, words: &str) -> usize {
    1 + text.lines().position(|line| line.contains(words)).unwrap()
}

fn indented(body: &str) -> String {
    let mut level = 1;
    let indent = |line: &str| {
        level -= usize::from(line.starts_with('}'));
        let line = format!("{}{line}\n", "    ".repeat(level));
        level += usize::from(line.ends_with("{\n"));
        line
    };
    body.lines().map(indent).collect()
}

pub fn generate(seed: u64) -> Program {
    let mut generator = Generator { state: seed, decks: HashMap::new(), rows_used: 0 };
    let mut inserted = vec![Vec::new(); BODIES.len()];
    let mut markers = Vec::new();
    for (number, (fault, rows)) in (1..).zip(PLANTS) {
        let row = generator.deal(rows);
        let condition = format!("if (fault == {number})");
        let (marker, row) = match row.split_once(": ").filter(|(helper, _)| !helper.contains(' ')) {
            Some((helper, row)) => (format!(" {helper}("), row),
            None => (condition.clone(), row),
        };
        let statement = format!("{condition} {}\n", generator.expand(row, 0));
        inserted[generator.below(BODIES.len())].push(statement);
        markers.push((*fault, marker));
    }
    let mut frame = FRAME.replace("$version", VERSIONS[seed as usize % VERSIONS.len()]);
    for (row, plants) in BODIES.iter().zip(inserted) {
        frame = frame.replacen("$body\n", &generator.body(row, plants), 1);
    }
    // The `@` of the first line, `@launch`, must stay.
    let (launch, rest) = frame.split_once('\n').unwrap();
    let text = format!("{launch}\n{}", generator.expand(rest, 0));
    let plants = markers.into_iter().map(|(fault, marker)| Plant { fault, line: line_with(&text, &marker) }).collect();
    Program { text, plants }
}
