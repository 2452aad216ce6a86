//! Atomic functions and fences: what each reads and writes, and what it releases and acquires.

use std::collections::HashSet;

use super::built_ins::{Atomic, Effect, Order};
use super::facts::{Facts, root_variable};
use super::loops::Loop;
use super::origins::{Base, Origin, Origins};
use super::printer::Instrumenter;
use crate::lang::{Kind, Node, NodeId};

const STRONGEST: Order = Order { releases: true, acquires: true };

/// How an atomic function or a fence orders other memory.
struct Ordering {
    order: Order,
    is_device_wide: bool,
}

impl Ordering {
    /// An order or a scope that is known only at run time counts as the strongest.
    fn of(facts: &Facts, call: &Node, usual: Order) -> Self {
        let named = |prefix| {
            call.children[1..].iter().find_map(|argument| facts.text(argument.as_written()).strip_prefix(prefix))
        };
        let order = match named("memory_order_") {
            Some(name @ ("relaxed" | "acquire" | "release")) => {
                Order { releases: name == "release", acquires: name == "acquire" }
            }
            _ => usual,
        };
        Self {
            order,
            is_device_wide: !matches!(named("memory_scope_"), Some("work_item" | "sub_group" | "work_group")),
        }
    }

    /// OpenCL 1.2 has no acquire, and its kernels rely on a branch after the atomic, so its functions count as one.
    fn of_atomic(facts: &Facts, call: &Node, name: &str) -> Self {
        let newer = ["fetch", "load", "store", "exchange", "flag"].iter().any(|word| name.contains(word));
        Self::of(facts, call, Order { releases: newer, acquires: true })
    }

    /// As `clscope_fence` takes it.
    fn arguments(&self) -> String {
        format!("{}, {}, {}", self.order.releases, self.order.acquires, self.is_device_wide)
    }
}

/// The scope of a `work_group_barrier` can make it a fence for other work-groups too.
pub fn is_device_wide_barrier(facts: &Facts, call: &Node) -> bool {
    facts.effect_of(call) == Some(Effect::Barrier)
        && call.children.len() > 2
        && Ordering::of(facts, call, STRONGEST).is_device_wide
}

/// True if a work-item of the program may release what it has done to another.
pub fn may_release(facts: &Facts) -> bool {
    let releases = |call: &Node| match facts.effect_of(call).zip(facts.built_in_name(call)) {
        Some((Effect::Atomic(Atomic::Init | Atomic::Load), _)) => false,
        Some((Effect::Atomic(_), name)) => Ordering::of_atomic(facts, call, name).order.releases,
        Some((Effect::Fence(usual), _)) => Ordering::of(facts, call, usual).order.releases,
        _ => is_device_wide_barrier(facts, call),
    };
    facts.has_effect(|effect| matches!(effect, Effect::Atomic(_))) && facts.nodes().any(releases)
}

/// True if a loop may wait for a flag or a lock. One that only retries a compare-and-swap with a new guess does not.
pub fn may_spin(facts: &Facts) -> bool {
    let waits = |parts: Loop| {
        let polls = |call: &Node, is_condition: bool| match facts.effect_of(call) {
            Some(Effect::Atomic(Atomic::CompareAndSwap)) => facts.is_constant(&call.children[2]),
            Some(Effect::Atomic(Atomic::Load | Atomic::CompareExchange)) => true,
            Some(Effect::Atomic(_)) => is_condition,
            _ => false,
        };
        parts.condition.into_iter().flat_map(Node::walk).any(|node| polls(node, true))
            || parts.body.walk().any(|node| polls(node, false))
    };
    facts.nodes().filter_map(Loop::of).any(waits)
}

/// What a value is a copy of, through casts and `as_int` and the like.
fn copied<'a>(facts: &Facts, value: &'a Node) -> &'a Node {
    match value.kind {
        Kind::Cast | Kind::ParenExpr => copied(facts, &value.children[0]),
        _ if facts.built_in_name(value).is_some_and(|name| name.starts_with("as_")) => {
            copied(facts, &value.children[1])
        }
        _ => value,
    }
}

/// The lvalues whose reads only give a compare-and-swap loop its guess. The loop tries again if a guess was stale, so such
/// a read is as good as an atomic one.
pub fn seeds(facts: &Facts, origins: &Origins) -> HashSet<NodeId> {
    let is_same_memory = |one: Base, other: Base| match (one, other, origins.of(facts, one)) {
        (Base::Pointer(one), Base::Pointer(other), _) if one == other => true,
        (.., origin) => matches!(origin, Origin::Region(..)) && origin == origins.of(facts, other),
    };
    let is_swap = |node: &&Node| {
        matches!(facts.effect_of(node), Some(Effect::Atomic(Atomic::CompareAndSwap | Atomic::CompareExchange)))
    };
    let mut seeds = HashSet::new();
    for function in facts.functions.iter().filter(|function| function.walk().any(|node| is_swap(&node))) {
        let copies: Vec<(NodeId, &Node)> = function
            .walk()
            .filter_map(|node| match node.initializer() {
                Some(value) => Some((node.id, value)),
                None => {
                    Some((root_variable(node.assigned().filter(|_| node.operation == "=")?)?.target, &node.children[1]))
                }
            })
            .collect();
        for swap in function.walk().filter(|node| Loop::of(node).is_some()).flat_map(Node::walk).filter(is_swap) {
            let memory = origins.base(facts, &swap.children[1]);
            let mut guesses: Vec<NodeId> =
                swap.children[2].walk().filter(|node| node.kind == Kind::DeclRefExpr).map(|name| name.target).collect();
            let mut followed = HashSet::new();
            while let Some(guess) = guesses.pop() {
                let values = copies.iter().filter(|(variable, _)| *variable == guess);
                for (_, value) in values.filter(|(_, value)| followed.insert(value.id)) {
                    let source = copied(facts, value);
                    let is_lvalue = source.is(Kind::UnaryOperator, "*")
                        || matches!(source.kind, Kind::DeclRefExpr | Kind::MemberExpr | Kind::ArraySubscriptExpr);
                    if is_lvalue && is_same_memory(origins.base_of_lvalue(facts, source), memory) {
                        seeds.insert(source.id);
                    } else {
                        guesses.extend(root_variable(source.assigned().unwrap_or(source)).map(|name| name.target));
                    }
                }
            }
        }
    }
    seeds
}

impl Atomic {
    /// How it uses its object, as the device's hooks name it.
    fn access(self) -> &'static str {
        match self {
            Self::Init => "CLSCOPE_WRITE | CLSCOPE_UNKNOWN_VALUE",
            Self::Load => "CLSCOPE_ATOMIC | CLSCOPE_READ",
            Self::Store => "CLSCOPE_ATOMIC | CLSCOPE_WRITE",
            Self::Update => "CLSCOPE_ATOMIC | CLSCOPE_READ | CLSCOPE_WRITE",
            Self::CompareAndSwap | Self::CompareExchange => {
                "CLSCOPE_ATOMIC | CLSCOPE_READ | CLSCOPE_WRITE | CLSCOPE_CONDITIONAL"
            }
        }
    }
}

impl<'a> Instrumenter<'a> {
    pub(super) fn atomic(&mut self, node: &'a Node, name: &str, atomic: Atomic) -> String {
        let number = self.fresh_number();
        let (target, result) = (format!("clscope_target_{number}"), format!("clscope_result_{number}"));
        let is_conditional = matches!(atomic, Atomic::CompareAndSwap | Atomic::CompareExchange);
        let is_followed = self.is_debug() && atomic != Atomic::Init && (is_conditional || self.features.synchronises);
        let (object, site) =
            self.accessed_argument(node, atomic.access(), &node.children[1], is_followed.then_some(&target));
        let mut arguments = vec![object];
        for (index, argument) in node.children.iter().enumerate().skip(2) {
            arguments.push(if index == 2 && atomic == Atomic::CompareExchange {
                self.accessed_argument(node, "CLSCOPE_READ | CLSCOPE_WRITE | CLSCOPE_UNKNOWN_VALUE", argument, None).0
            } else {
                self.expression(argument)
            });
        }
        let Some(site) = site.filter(|_| is_followed) else { return format!("{name}({})", arguments.join(", ")) };

        // The arguments are evaluated first, since a release covers their accesses too. An order stays a constant.
        let mut text = format!("({{ clscope_target {target}; ");
        for (index, (argument, given)) in arguments.iter_mut().zip(&node.children[1..]).enumerate() {
            if !self.facts.is_constant(given) && !self.original(given).starts_with("memory_") {
                let value = std::mem::replace(argument, format!("clscope_argument_{number}_{index}"));
                text += &format!("__auto_type {argument} = ((void)0, {value}); ");
            }
        }
        let Ordering { order, is_device_wide } = Ordering::of_atomic(&self.facts, node, name);
        if atomic != Atomic::Load {
            text += &format!("clscope_publish(clscope, &{target}, {}, {is_device_wide}); ", order.releases);
        }
        let call = format!("{name}({})", arguments.join(", "));
        if atomic == Atomic::Store {
            return format!("{text}{call}; }})");
        }
        text += &format!("__auto_type {result} = {call}; ");
        if is_conditional {
            let expected = format!(" == (__typeof__({result}))({})", arguments[1]);
            let comparison = if atomic == Atomic::CompareAndSwap { &expected[..] } else { "" };
            let kind = "CLSCOPE_ATOMIC | CLSCOPE_WRITE | CLSCOPE_CONDITIONAL";
            text += &format!("if ({result}{comparison}) clscope_shadow(clscope, {site}, {kind}, &{target}, 0, 0); ");
        }
        format!("{text}clscope_subscribe(clscope, &{target}, {}, {is_device_wide}); {result}; }})", order.acquires)
    }

    /// An expression that tells the checks of a fence, whose flags are the call's first argument.
    pub(super) fn fence_hook(&self, call: &Node, usual: Option<Order>) -> String {
        let flags = Some(&call.children[1]).filter(|flags| self.facts.is_pure(flags));
        let flags = flags.map_or("CLSCOPE_ALL_FENCES", |flags| self.original(flags));
        let ordering = Ordering::of(&self.facts, call, usual.unwrap_or(STRONGEST));
        format!("clscope_fence(clscope, ({flags}), {})", ordering.arguments())
    }
}
