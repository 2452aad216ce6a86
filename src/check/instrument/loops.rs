//! Loops, and the guards of `loops.h` that end them.

use super::SiteKind;
use super::printer::{Instrumenter, JumpTarget};
use super::trip_counts::{Bound, Counter};
use crate::lang::{Kind, Node};

/// The parts of any kind of loop.
pub(super) struct Loop<'a> {
    pub start: Option<&'a Node>,
    pub condition: Option<&'a Node>,
    pub increment: Option<&'a Node>,
    pub body: &'a Node,
    pub tests_first: bool,
}

impl<'a> Loop<'a> {
    pub fn of(node: &'a Node) -> Option<Self> {
        let part = |index: usize| node.children.get(index).filter(|part| part.kind != Kind::Absent);
        let (condition, body) = match node.kind {
            Kind::ForStmt => (2, 4),
            Kind::WhileStmt => (0, 1),
            Kind::DoStmt => (1, 0),
            _ => return None,
        };
        let is_for = node.kind == Kind::ForStmt;
        Some(Self {
            start: part(0).filter(|_| is_for),
            condition: part(condition),
            increment: part(3).filter(|_| is_for),
            body: node.children.get(body)?,
            tests_first: node.kind != Kind::DoStmt,
        })
    }
}

impl<'a> Instrumenter<'a> {
    /// Opens a loop, and gives its guard's site and the statement that begins each iteration.
    pub(super) fn open_loop(&mut self, node: &Node, resumes_at: Option<[usize; 2]>) -> [String; 2] {
        self.function.jump_targets.push(JumpTarget { is_loop: true, resumes_at });
        self.function.loops.push(self.sites.sites.all.len());
        let site = self.site_at(node.range.start, "", SiteKind::Iteration { loops: self.function.loops.clone() });
        let iteration = if self.has_steps() { format!("clscope_step(clscope, {site}, 0);") } else { String::new() };
        [site, iteration]
    }

    pub(super) fn close_loop(&mut self) {
        self.function.jump_targets.pop();
        self.function.loops.pop();
    }

    /// A search cannot be put after the declaration that begins a `for`.
    pub(super) fn loop_start(&mut self, start: Option<&'a Node>, rewrite: fn(&mut Self, &'a Node) -> String) -> String {
        let first_site = self.sites.sites.all.len();
        let text = start.map(|start| rewrite(self, start)).unwrap_or_default();
        for site in &mut self.sites.sites.all[first_site..] {
            if let SiteKind::Statement { search, .. } = &mut site.kind {
                *search = None;
            }
        }
        text
    }

    /// The loop's `condition`, which also ends the loop once the allowance is used up.
    pub(super) fn guarded_condition(&self, node: &Node, site: &str, condition: &str) -> String {
        if let Some(Bound::Short { .. }) = self.trip_counts.bounds.get(&node.id) {
            return format!("({condition})");
        }
        format!("clscope_loop_condition(clscope, {site}, ({condition})) && clscope_may_iterate(clscope, {site})")
    }

    /// The pragma before a loop, such as `#pragma unroll`. The debugger's hooks are too large to unroll.
    fn loop_pragma(&self, node: &Node) -> &'a str {
        let gap = &self.preprocessed.text[self.text[..node.range.start].trim_end().len()..node.range.start];
        if self.is_guards() && gap.contains('#') { gap } else { "" }
    }

    /// An expression for the iterations that a loop is about to make.
    fn trips(&self, counter: Counter, condition: &Node) -> String {
        let [variable, limit] = [counter.variable, counter.limit].map(|node| self.original(node));
        let [low, high] = if counter.step > 0 { [variable, limit] } else { [limit, variable] };
        let distance = format!("(uint)({high}) - (uint)({low}) - {}", u8::from(!counter.includes_limit));
        format!("({}) ? ({distance}) / {}u + 1 : 0", self.original(condition), counter.step.abs())
    }

    pub(super) fn plain_loop(&mut self, node: &'a Node, parts: Loop<'a>) -> String {
        let start = self.loop_start(parts.start, Self::statement);
        let [site, iteration] = self.open_loop(node, None);
        let mut stepped = |part: &'a Node| format!("{}, {}", self.step_before(part), self.expression(part));
        let condition = parts.condition.map_or("true".to_owned(), &mut stepped);
        let increment = parts.increment.map(stepped).unwrap_or_default();
        let body = self.statement(parts.body);
        self.close_loop();
        let pragma = self.loop_pragma(node);
        if let Some(&Bound::Counted { counter, free_trips }) = self.trip_counts.bounds.get(&node.id)
            && let Some(condition) = parts.condition.filter(|_| self.is_guards())
        {
            let left = format!("clscope_trips_{}", self.fresh_number());
            let granted = format!("clscope_grant(clscope, {site}, {free_trips}, {})", self.trips(counter, condition));
            return format!(
                "{start}{pragma}for (uint {left} = {granted}; {left} > 0; {left}--, {increment}) {{ {body}}}"
            );
        }
        let condition = self.guarded_condition(node, &site, &condition);
        if parts.tests_first {
            format!("{start}{pragma}for (; {condition}; {increment}) {{ {iteration} {body}}}")
        } else {
            format!("do {{ {iteration} {body}}} while ({condition});")
        }
    }
}
