//! Instruments a program from Clang's syntax tree.
//!
//! Each method gives the new text of one node. A node that needs no hook keeps its text, with its children's replaced.
//! A hook is a primary expression with its operands in parentheses, so it can stand wherever its node stood.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::atomics;
use super::built_ins::Effect;
use super::facts::{Facts, addressed};
use super::origins::Origins;
use super::sites::{ALL_CHECKS, SiteBuilder, SiteKind, SkippedSite, VariableRegion};
use super::trip_counts::TripCounts;
use super::{Features, InstrumentRequest, Mode, Rewritten};
use crate::error::{Error, Result};
use crate::lang::{Kind, Node, NodeId, Preprocessed, Space, splice};

const MOST_INLINED_CHECKS: usize = 300;
/// Set it to keep the checks that are provably needless, so as to measure what leaving them out gains.
const NO_ELISION: &str = "CLSCOPE_NO_ELISION";

/// What `break` and `continue` can leave.
pub(super) struct JumpTarget {
    pub is_loop: bool,
    /// If it has a barrier: the numbers at which work-items resume after a `break`, and after a `continue`.
    pub resumes_at: Option<[usize; 2]>,
}

/// The state of the function that is being rewritten.
#[derive(Default)]
pub(super) struct Function {
    pub index: usize,
    pub is_launched: bool,
    pub jumps_into_scopes: bool,
    /// The names that it declares more than once.
    pub reused_names: HashSet<String>,
    /// It comes from one of clscope's headers, so it is not stepped through, and its faults are put at its call.
    pub is_library: bool,
    /// If it has a barrier: the number at which work-items resume after a `return`.
    pub returns_to: Option<usize>,
    pub jump_targets: Vec<JumpTarget>,
    /// The number of each label at which work-items can wait.
    pub labels: HashMap<NodeId, usize>,
    /// The label after the statement that a work-item must leave when it begins to wait.
    pub skip_label: usize,
    /// The `Iteration` sites of the open loops.
    pub loops: Vec<usize>,
    pub hot_reads: usize,
    /// The expression being rewritten is an arm of a `?:` on vectors, which is also computed for the lanes that drop it.
    pub is_speculative: bool,
    /// Where the innermost scope ends.
    pub scope_end: usize,
    /// Calls with barriers that now come before their statement, and what stands in for each.
    pub hoisted: HashMap<NodeId, String>,
    pub variables: HashMap<NodeId, super::variables::Tracked>,
    /// The variables whose declaration is being rewritten.
    pub unplaced: Vec<NodeId>,
    /// Declarations for the top of its body.
    pub prologue: String,
}

pub(super) struct Instrumenter<'a> {
    pub request: &'a InstrumentRequest,
    pub preprocessed: &'a Preprocessed,
    pub text: &'a str,
    pub facts: Facts<'a>,
    pub origins: Origins,
    /// The lvalues whose reads count as atomic.
    pub seeds: HashSet<NodeId>,
    pub sites: SiteBuilder<'a>,
    pub function: Function,
    pub features: Features,
    pub trip_counts: TripCounts<'a>,
    /// The functions whose branches become masks.
    pub masked_functions: HashSet<usize>,
    /// The address spaces that have a region.
    pub region_spaces: Vec<Space>,
    pub last_number: usize,
    /// The first thing met that cannot be instrumented.
    pub refusal: Option<Error>,
}

/// `text` is what `declarations` were parsed from, and has the offsets of `preprocessed`.
pub(super) fn instrument(
    request: &InstrumentRequest,
    preprocessed: &Preprocessed,
    text: &str,
    declarations: &[Node],
) -> Result<Rewritten> {
    let facts = Facts::new(text, declarations, &request.kernels, request.mode);
    if let Some(function) = facts.recursive {
        return Err(Error::system(format!("`{}` is recursive, which OpenCL C does not allow", function.name)));
    }
    let kernels: Vec<&Node> =
        facts.functions.iter().copied().filter(|function| request.kernels.contains(&function.name)).collect();
    let mut sites = SiteBuilder::new(&request.source);
    let table = &mut sites.sites;
    table.functions = facts.functions.iter().map(|function| function.name.clone()).collect();
    table.argument_regions = kernels.iter().map(|kernel| kernel.parameters().count()).max().unwrap_or(0);
    let types =
        |kernel: &&Node| (kernel.name.clone(), kernel.parameters().map(|node| (*node.data_type).clone()).collect());
    table.parameters = kernels.iter().map(types).collect();
    let mut regions = HashMap::new();
    for variable in facts.region_variables() {
        regions.insert(variable.id, table.region_count());
        let data_type = (*variable.data_type).clone();
        table.variable_regions.push(VariableRegion {
            name: variable.name.clone(),
            space: data_type.space,
            data_type,
            unset: None,
        });
    }
    let pointees = kernels.iter().flat_map(|kernel| kernel.parameters()).filter_map(|node| node.data_type.pointee());
    let of_variables = table.variable_regions.iter().map(|variable| variable.space);
    let mut region_spaces: Vec<Space> = pointees.map(|pointee| pointee.space).chain(of_variables).collect();
    region_spaces.sort_by_key(|space| *space as usize);
    region_spaces.dedup();
    let checks = facts.inlined_checks(|node| request.mode == Mode::Debug && super::arithmetic::is_arithmetic(node));
    let elides = std::env::var_os(NO_ELISION).is_none();
    let origins = Origins::new(&facts, &kernels, regions);
    let mut instrumenter = Instrumenter {
        request,
        preprocessed,
        text: if request.mode == Mode::Clock { &preprocessed.text } else { text },
        seeds: atomics::seeds(&facts, &origins),
        origins,
        trip_counts: if elides { TripCounts::new(&facts, declarations) } else { TripCounts::default() },
        features: Features { is_large: checks > MOST_INLINED_CHECKS, ..features(&facts, request.mode) },
        facts,
        sites,
        function: Function::default(),
        masked_functions: HashSet::new(),
        region_spaces,
        last_number: 0,
        refusal: None,
    };
    instrumenter.masked_functions = instrumenter.functions_to_mask();
    let text = instrumenter.program(declarations);
    let Instrumenter { sites, facts, features, refusal, .. } = instrumenter;
    let no_races = why_no_races(&facts).map(Into::into);
    refusal.map_or(Ok(Rewritten { text, sites: sites.sites, no_races, features }), Err)
}

fn why_no_races(facts: &Facts) -> Option<&'static str> {
    let has_assembly_barrier = |node: &Node| node.kind == Kind::GCCAsmStmt && facts.text(node).contains("bar.");
    facts.nodes().any(has_assembly_barrier).then_some("its inline assembly has barriers")
}

fn features(facts: &Facts, mode: Mode) -> Features {
    let has_sub_group_barriers = facts.has_effect(|effect| effect == Effect::SubGroupBarrier);
    Features {
        has_atomics: facts.has_effect(|effect| matches!(effect, Effect::Atomic(_))),
        synchronises: mode == Mode::Debug && (has_sub_group_barriers || atomics::may_release(facts)),
        has_sub_group_barriers,
        may_spin: atomics::may_spin(facts),
        has_copies: mode == Mode::Debug && facts.has_effect(|effect| matches!(effect, Effect::Copy | Effect::Wait)),
        makes_null_pointers: facts.nodes().any(|node| node.is(Kind::Cast, "NullToPointer")),
        ..Features::default()
    }
}

impl<'a> Instrumenter<'a> {
    pub(super) fn is_debug(&self) -> bool {
        self.request.mode == Mode::Debug
    }

    pub(super) fn is_guards(&self) -> bool {
        self.request.mode == Mode::Guards
    }

    /// A number that nothing else has, for a name or a point to resume at.
    pub(super) fn fresh_number(&mut self) -> usize {
        self.last_number += 1;
        self.last_number
    }

    pub(super) fn original(&self, node: &Node) -> &'a str {
        &self.text[node.range.clone()]
    }

    pub(super) fn refuse(&mut self, node: &Node, what: &str) {
        let location = self.request.source.location(self.preprocessed.line_at(node.range.start));
        self.refusal.get_or_insert(Error::system(format!("{location} has {what}, which the checks cannot follow")));
    }

    pub(super) fn place_of(&mut self, node: &Node) -> usize {
        self.sites.place(self.preprocessed.line_at(node.range.start))
    }

    /// The requested kernels that can reach the present function.
    pub(super) fn kernels_reaching(&self) -> Vec<String> {
        let reaching = self.facts.reaching(self.function.index);
        let can_reach = |name: &&String| reaching.iter().any(|index| self.facts.functions[*index].name == **name);
        self.request.kernels.iter().filter(can_reach).cloned().collect()
    }

    /// Records that `node` escapes some checks, so that no report claims them for it.
    pub(super) fn skip(&mut self, node: &Node, checks: &[&str], reason: &str) {
        let site = SkippedSite {
            kernels: self.kernels_reaching(),
            place: self.place_of(node),
            checks: checks.iter().map(|check| (*check).to_owned()).collect(),
            reason: reason.to_owned(),
        };
        if self.sites.sites.skipped.last() != Some(&site) {
            self.sites.sites.skipped.push(site);
        }
    }

    /// The expression for a new site's number.
    pub(super) fn site_at(&mut self, offset: usize, text: &str, kind: SiteKind) -> String {
        let number = self.sites.add(self.preprocessed.line_at(offset), text, self.function.index, kind);
        if self.function.is_library { format!("CLSCOPE_AT_CALL({})", number.index()) } else { number.to_string() }
    }

    pub(super) fn site(&mut self, node: &Node, kind: SiteKind) -> String {
        self.site_at(node.range.start, self.original(node), kind)
    }

    /// The text of `range`, with new text for some of its parts, which are in order.
    pub(super) fn spliced(
        &self,
        range: Range<usize>,
        parts: impl IntoIterator<Item = (Range<usize>, String)>,
    ) -> String {
        splice(range, parts, |kept| self.text[kept].into())
    }

    /// The node's text, with `rewrite`'s for each of its children.
    pub(super) fn with_children(
        &mut self,
        node: &'a Node,
        mut rewrite: impl FnMut(&mut Self, &'a Node) -> String,
    ) -> String {
        let parts: Vec<_> =
            node.written_children().into_iter().map(|child| (child.range.clone(), rewrite(self, child))).collect();
        self.spliced(node.range.clone(), parts)
    }

    pub(super) fn expression(&mut self, node: &'a Node) -> String {
        match node.kind {
            _ if let Some(result) = self.function.hoisted.get(&node.id) => result.clone(),
            _ if let Some(name) = self.facts.program_sampler(node) => name.to_owned(),
            _ if self.facts.is_constant(node) => self.original(node).to_owned(),
            _ if node.assigned().is_some() => self.assignment(node),
            _ if let Some(lvalue) = addressed(node) => self.address(node, lvalue),
            _ if let Some(text) = self.watch(node) => text,
            Kind::Cast if node.operation == "LValueToRValue" => self.load(&node.children[0]),
            Kind::Cast => self.cast(node),
            _ if self.chooses_region(node) => self.region_choice(node),
            Kind::ConditionalOperator
                if node.children[0].data_type.numeric().is_some_and(|numeric| numeric.lanes > 1) =>
            {
                let outer = std::mem::replace(&mut self.function.is_speculative, true);
                let text = self.with_children(node, Self::expression);
                self.function.is_speculative = outer;
                text
            }
            Kind::BinaryOperator => self.binary(node),
            Kind::CallExpr => self.call(node),
            Kind::StmtExpr => format!("({})", self.statement(&node.children[0])),
            Kind::ArraySubscriptExpr => self.unaccessed_subscript(node),
            Kind::Other => {
                self.skip(node, ALL_CHECKS, &format!("the checks do not know Clang's `{}`", node.name));
                self.with_children(node, Self::expression)
            }
            _ => self.with_children(node, Self::expression),
        }
    }
}
