//! Finds the loops whose number of iterations is known on entry, since their guards cost little or nothing.

use std::collections::{HashMap, HashSet};

use super::facts::{Facts, root_variable};
use super::loops::Loop;
use super::ranges::{Interval, Ranges};
use crate::lang::{Kind, Node, NodeId, Space};

/// The most iterations that a nest of loops with constant bounds may make without being charged for them.
const MOST_CONSTANT_ITERATIONS: u64 = 4096;
/// The same for a loop whose bounds are known only at run time.
const MOST_COUNTED_ITERATIONS: u64 = 256;

/// `for (...; counter < limit; counter += step)`, where the body changes neither the counter nor the limit.
#[derive(Clone, Copy)]
pub struct Counter<'a> {
    pub variable: &'a Node,
    pub limit: &'a Node,
    /// Negative if it counts down.
    pub step: i128,
    pub includes_limit: bool,
}

/// How a loop is kept from running for ever. Any other loop is charged in each iteration.
#[derive(Clone, Copy)]
pub enum Bound<'a> {
    /// It is provably short, and needs no guard. `is_exact` if its first value and its limit are constants.
    Short { is_exact: bool },
    /// It is charged once, on entry, unless it has at most `free_trips` iterations.
    Counted { counter: Counter<'a>, free_trips: u64 },
}

#[derive(Default)]
pub struct TripCounts<'a> {
    pub ranges: Ranges,
    pub bounds: HashMap<NodeId, Bound<'a>>,
    /// For each function, the iterations that one call can make without being charged.
    free_iterations: HashMap<usize, u64>,
}

/// True if a jump can leave the loop whose body `node` is. `continue` does not.
fn leaves_loop(node: &Node) -> bool {
    match node.kind {
        Kind::BreakStmt | Kind::ReturnStmt | Kind::GotoStmt => true,
        Kind::ForStmt | Kind::WhileStmt | Kind::DoStmt | Kind::SwitchStmt => {
            node.walk().any(|inner| matches!(inner.kind, Kind::ReturnStmt | Kind::GotoStmt))
        }
        _ => node.children.iter().any(leaves_loop),
    }
}

impl<'a> TripCounts<'a> {
    pub fn new(facts: &Facts<'a>, declarations: &[Node]) -> Self {
        let mut counts = Self::default();
        for declaration in declarations {
            counts.ranges.declare(facts, declaration);
        }
        for &index in facts.callees_first.iter().filter(|&&index| !facts.jumps_into_scopes(index)) {
            let function = facts.functions[index];
            counts.ranges.enter(facts, index);
            let iterations = counts.survey(facts, function);
            counts.free_iterations.insert(index, iterations);
        }
        counts
    }

    /// Classifies the loops in `node`, and gives the iterations that it can make without being charged.
    fn survey(&mut self, facts: &Facts<'a>, node: &'a Node) -> u64 {
        self.ranges.declare(facts, node);
        let counted = Loop::of(node).and_then(|parts| Some((self.counter(facts, &parts)?, parts)));
        let trips = counted.as_ref().and_then(|(counter, parts)| self.most_trips(facts, counter, parts.start?));
        let of_callee = facts.called_by(node).and_then(|callee| self.free_iterations.get(&callee).copied());
        let inside = node.children.iter().map(|child| self.survey(facts, child));
        let inside = inside.fold(of_callee.unwrap_or(0), u64::saturating_add);
        let Some((counter, parts)) = counted else { return inside };
        let (trips, is_exact) = trips.unwrap_or((u64::MAX, false));
        let iterations = trips.saturating_mul(inside.max(1));
        if iterations <= MOST_CONSTANT_ITERATIONS {
            self.bounds.insert(node.id, Bound::Short { is_exact });
            return iterations;
        }
        if !leaves_loop(parts.body) {
            let free_trips = MOST_COUNTED_ITERATIONS / inside.max(1);
            self.bounds.insert(node.id, Bound::Counted { counter, free_trips });
        }
        inside.max(MOST_COUNTED_ITERATIONS)
    }

    fn step(&self, facts: &Facts, increment: &Node) -> Option<i128> {
        let amount = || self.ranges.of(facts, &increment.children[1]).filter(|[least, most]| least == most);
        match increment.operation.as_str() {
            "++" => Some(1),
            "--" => Some(-1),
            "+=" => Some(amount()?[0]),
            "-=" => Some(-amount()?[0]),
            _ => None,
        }
    }

    fn counter(&self, facts: &Facts<'a>, parts: &Loop<'a>) -> Option<Counter<'a>> {
        let (condition, increment) = (parts.condition?.without_parentheses(), parts.increment?.without_parentheses());
        let [compared, limit] = &condition.children[..] else { return None };
        let variable = increment.assigned().filter(|variable| variable.kind == Kind::DeclRefExpr)?;
        let numeric = variable.data_type.numeric().filter(|numeric| !numeric.float && numeric.size() == 4)?;
        let step = self.step(facts, increment).filter(|step| step.abs() <= i32::MAX.into())?;
        let includes_limit = match (condition.operation.as_str(), step.signum()) {
            ("<", 1) | (">", -1) => false,
            ("<=", 1) | (">=", -1) => true,
            _ => return None,
        };
        let assigned: HashSet<NodeId> =
            parts.body.walk().filter_map(|node| Some(root_variable(node.assigned()?)?.target)).collect();
        let is_invariant = |reference: &Node| {
            let is_shared = matches!(reference.data_type.space, Space::Global | Space::Local);
            !is_shared && !assigned.contains(&reference.target) && !facts.escaping.contains(&reference.target)
        };
        let mut in_limit = limit.walk().filter(|node| node.kind == Kind::DeclRefExpr);
        let is_counted = compared.as_written().target == variable.target
            && compared.data_type.numeric() == Some(numeric)
            && is_invariant(variable)
            && facts.is_pure(limit)
            && facts.is_pure(increment.children.get(1).unwrap_or(limit))
            && in_limit.all(|reference| is_invariant(reference) && reference.target != variable.target);
        // An unsigned counter that steps over the end of its type starts again, as in `n >= 0`.
        let overshoot = step - step.signum() * i128::from(!includes_limit);
        let [least, most] = self.ranges.of(facts, limit)?.map(|limit| limit + overshoot);
        let may_wrap = !numeric.signed && (least < 0 || most > numeric.range()[1]);
        (is_counted && !may_wrap).then_some(Counter { variable, limit, step, includes_limit })
    }

    /// The most iterations, and whether every entry makes that many. Also records the interval of a counter that
    /// `start` declares, since such a counter is used only inside the loop.
    fn most_trips(&mut self, facts: &Facts, counter: &Counter, start: &Node) -> Option<(u64, bool)> {
        let id = counter.variable.target;
        let declared = start.children.iter().find(|variable| variable.id == id);
        let first = match declared {
            Some(variable) if start.walk().all(|node| node.target != id) => variable.initializer()?,
            None if start.operation == "=" && start.assigned()?.target == id => &start.children[1],
            _ => return None,
        };
        let [first, limit] = [self.ranges.of(facts, first)?, self.ranges.of(facts, counter.limit)?];
        let excluded = i128::from(!counter.includes_limit);
        let [least, most]: Interval =
            if counter.step > 0 { [first[0], limit[1] - excluded] } else { [limit[0] + excluded, first[1]] };
        // A signed counter that overflows is undefined, and some compilers make its loop endless.
        let limits = counter.variable.data_type.numeric()?.range();
        if least + counter.step < limits[0] || most + counter.step > limits[1] {
            return None;
        }
        if declared.is_some() {
            self.ranges.variables.insert(id, vec![[least, most]]);
        }
        let trips = ((most - least).max(0) / counter.step.abs() + 1).try_into().ok()?;
        Some((trips, first[0] == first[1] && limit[0] == limit[1]))
    }
}
