//! What a command does with memory: for a transfer as it says, and for a launch as a checked run has shown.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::{Actor, Finding};
use crate::capture::stream::{Access, Command, CommandKind, HOST, Span};
use crate::check::footprint::{Footprint, Touched};
use crate::error::{Diagnostic, Severity};

/// How well the touched bytes are known.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Certainty {
    /// They are all that the command can reach.
    Possible,
    /// They are those of an earlier launch with the same shape and values.
    Assumed,
    Seen,
}

/// A command's reads or writes through one argument.
#[derive(Clone)]
pub struct Use {
    pub actor: Rc<Actor>,
    pub access: Access,
    pub is_write: bool,
    /// `None` for all of the access's span.
    pub touched: Option<Rc<Touched>>,
    pub certainty: Certainty,
}

fn hull(span: &Span) -> Range<u64> {
    let last = span.locate(span.bytes().saturating_sub(1)..span.bytes()).next();
    span.start..last.map_or(span.start, |last| last.end)
}

impl Use {
    /// In the storage, in order.
    pub fn ranges(&self) -> impl Iterator<Item = Range<u64>> {
        let whole = self.touched.is_none().then(|| 0..self.access.span.bytes());
        let packed = self.touched.iter().flat_map(|touched| touched.ranges.iter().cloned()).chain(whole);
        packed.flat_map(|range| self.access.span.locate(range))
    }

    /// The first bytes that both touch, if at least one writes.
    pub fn conflict(&self, other: &Self) -> Option<Range<u64>> {
        let shared = |one: &Range<u64>, other: &Range<u64>| {
            Some(one.start.max(other.start)..one.end.min(other.end)).filter(|both| !both.is_empty())
        };
        shared(&hull(&self.access.span), &hull(&other.access.span)).filter(|_| self.is_write || other.is_write)?;
        let (mut mine, mut others) = (self.ranges().peekable(), other.ranges().peekable());
        loop {
            let (one, other) = (mine.peek()?, others.peek()?);
            match shared(one, other) {
                Some(both) => return Some(both),
                None if one.end <= other.end => mine.next(),
                None => others.next(),
            };
        }
    }

    pub fn verb(&self) -> &'static str {
        if self.is_write { "writes" } else { "reads" }
    }

    /// Such as `launch 2 of `blur` reads `src``.
    pub fn words(&self) -> String {
        let memory = match &self.access.argument[..] {
            "" if self.access.storage == HOST => "the host's memory".to_owned(),
            "" => "a memory object".to_owned(),
            name => format!("`{name}`"),
        };
        format!("{} {} {memory}", self.actor, self.verb())
    }

    /// A fault at its line, or only something unchecked if either use is uncertain.
    pub fn finding(&self, code: &str, message: String, other: Option<&Self>) -> Finding {
        let mut finding = if [Some(self), other].into_iter().flatten().any(|one| one.certainty == Certainty::Possible) {
            let message = format!(
                "not checked for `{code}`: the bytes that are really touched are not known, so perhaps {message}"
            );
            self.actor.finding(Severity::Warning, Diagnostic::UNCHECKED, message)
        } else {
            self.actor.finding(Severity::Error, code, message)
        };
        let line = |one: &Self| one.touched.as_ref()?.location.clone();
        let mut lines = line(self).into_iter().chain(other.and_then(line));
        (finding.diagnostic.location, finding.diagnostic.other_location) = (lines.next(), lines.next());
        if let Some(Actor { caller, launch }) = other.map(|other| &*other.actor) {
            finding.calls.push(caller.clone());
            if finding.launch.is_none() {
                (finding.launch, finding.kernel) = launch.clone().unzip();
            }
        }
        finding
    }
}

/// By argument: what it reads, and what it writes.
type Known = Rc<HashMap<String, [Rc<Touched>; 2]>>;

/// By shape and values. `None` once two such launches have touched different bytes.
#[derive(Default)]
pub struct Footprints(HashMap<(u64, u64), Option<Known>>);

impl Footprints {
    pub fn uses(&mut self, command: &Command, actor: &Rc<Actor>, seen: Option<Vec<Footprint>>) -> Vec<Use> {
        let (mut known, mut certainty) = (None, Certainty::Seen);
        if let CommandKind::Launch { shape, values, .. } = command.kind {
            let entry = |Footprint { argument, reads, writes }| (argument, [reads, writes].map(Rc::new));
            known = seen.map(|seen| Known::new(seen.into_iter().map(entry).collect()));
            match (&known, self.0.get_mut(&(shape, values))) {
                (Some(_), None) => drop(self.0.insert((shape, values), known.clone())),
                (Some(_), Some(earlier)) if *earlier == known => known.clone_from(earlier),
                (Some(_), Some(earlier)) => *earlier = None,
                (None, earlier) => (known, certainty) = (earlier.cloned().flatten(), Certainty::Assumed),
            }
        }
        let mut uses = Vec::new();
        for (access, is_write) in command.accesses.iter().flat_map(|access| [(access, false), (access, true)]) {
            let touched =
                known.as_ref().and_then(|known| Some(known.get(&access.argument)?[usize::from(is_write)].clone()));
            let is_rough = touched.as_ref().map_or(actor.launch.is_some(), |touched| touched.is_rough);
            let may_happen = if is_write { access.writes } else { access.reads };
            if touched.as_ref().map_or(may_happen, |touched| !touched.ranges.is_empty()) {
                let certainty = if is_rough { Certainty::Possible } else { certainty };
                uses.push(Use { actor: actor.clone(), access: access.clone(), is_write, touched, certainty });
            }
        }
        uses
    }
}

/// Keeps one finding for each pair of call sites. What is only possible waits for the end, in case it becomes certain.
#[derive(Default)]
pub struct Causes(Vec<(Finding, bool)>);

impl Causes {
    /// Gives the finding back if it is to be reported now.
    pub fn add(&mut self, finding: Finding) -> Option<Finding> {
        let stacks = |finding: &Finding| {
            let mut stacks: Vec<_> = finding.calls.iter().map(|call| call.stack.as_ptr()).collect();
            stacks.sort_unstable();
            stacks
        };
        let is_same =
            |(known, _): &&mut (Finding, bool)| known.kernel == finding.kernel && stacks(known) == stacks(&finding);
        let is_certain = finding.is_fault();
        match self.0.iter_mut().find(is_same) {
            Some((_, was_certain)) if *was_certain => return None,
            Some((_, was_certain)) => *was_certain = is_certain,
            None => self.0.push((finding.clone(), is_certain)),
        }
        is_certain.then_some(finding)
    }

    pub fn finish(self) -> Vec<Finding> {
        self.0.into_iter().filter(|(_, is_certain)| !is_certain).map(|(finding, _)| finding).collect()
    }
}
