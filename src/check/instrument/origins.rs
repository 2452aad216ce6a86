//! Finds the region that each pointer comes from, where that is the same on every path.
//!
//! An access through such a pointer must stay in that region, and is a fault even if it lands in another.

use std::collections::HashMap;

use super::facts::{Facts, addressed};
use crate::lang::{Kind, Node, NodeId, Space};

#[derive(Clone, Copy, Default, PartialEq)]
enum Origin {
    #[default]
    Unassigned,
    Region(usize, Space),
    Unknown,
}

impl Origin {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unassigned, origin) | (origin, Self::Unassigned) => origin,
            _ if self == other => self,
            _ => Self::Unknown,
        }
    }

    fn region(self) -> Option<(usize, Space)> {
        if let Self::Region(index, space) = self { Some((index, space)) } else { None }
    }
}

pub struct Origins {
    /// Of the variables that are regions.
    pub regions: HashMap<NodeId, usize>,
    pointers: HashMap<NodeId, Origin>,
}

impl Origins {
    pub fn new(facts: &Facts, kernels: &[&Node], regions: HashMap<NodeId, usize>) -> Self {
        let mut pointers: HashMap<NodeId, Origin> = facts.escaping.iter().map(|id| (*id, Origin::Unknown)).collect();
        for (index, parameter) in kernels.iter().flat_map(|kernel| kernel.parameters().enumerate()) {
            if let Some(pointee) = parameter.data_type.pointee() {
                pointers.entry(parameter.id).or_insert(Origin::Region(index, pointee.space));
            }
        }
        let mut assignments: Vec<(NodeId, &Node)> = Vec::new();
        for node in facts.nodes() {
            assignments.extend(node.initializer().map(|value| (node.id, value)));
            if let Some(variable) =
                node.assigned().filter(|assigned| assigned.kind == Kind::DeclRefExpr && node.operation == "=")
            {
                assignments.push((variable.target, &node.children[1]));
            }
            if let Some(callee) = facts.called_by(node) {
                assignments.extend(facts.functions[callee].parameters().map(|own| own.id).zip(&node.children[1..]));
            }
        }
        assignments.retain(|(_, value)| value.data_type.pointee().is_some());
        let mut origins = Self { regions, pointers };
        while origins.propagate(&assignments) {}
        origins
    }

    /// Whether anything changed.
    fn propagate(&mut self, assignments: &[(NodeId, &Node)]) -> bool {
        let mut has_changed = false;
        for &(variable, value) in assignments {
            let added = self.of_pointer(value);
            let known = self.pointers.entry(variable).or_default();
            has_changed |= std::mem::replace(known, known.join(added)) != *known;
        }
        has_changed
    }

    fn of_pointer(&self, node: &Node) -> Origin {
        let of_operands = |operands: &[Node]| {
            let pointers = operands.iter().filter(|operand| operand.data_type.pointee().is_some());
            pointers.map(|operand| self.of_pointer(operand)).reduce(Origin::join).unwrap_or(Origin::Unknown)
        };
        match node.kind {
            _ if let Some(lvalue) = addressed(node) => self.of_lvalue(lvalue),
            Kind::DeclRefExpr => self.pointers.get(&node.target).copied().unwrap_or_default(),
            Kind::Cast if node.operation == "NullToPointer" => Origin::Unassigned,
            Kind::BinaryOperator if matches!(node.operation.as_str(), "=" | ",") => of_operands(&node.children[1..]),
            Kind::ConditionalOperator => of_operands(&node.children[1..]),
            Kind::UnaryOperator if node.operation == "*" => Origin::Unknown,
            Kind::Cast
            | Kind::ParenExpr
            | Kind::BinaryOperator
            | Kind::CompoundAssignOperator
            | Kind::UnaryOperator => of_operands(&node.children),
            _ => Origin::Unknown,
        }
    }

    fn of_lvalue(&self, node: &Node) -> Origin {
        let whole = match node.kind {
            Kind::DeclRefExpr => {
                let region = self.regions.get(&node.target);
                return region.map_or(Origin::Unknown, |index| Origin::Region(*index, node.data_type.space));
            }
            Kind::ParenExpr => return self.of_lvalue(&node.children[0]),
            Kind::ArraySubscriptExpr => node.subscript()[0],
            Kind::MemberExpr | Kind::ExtVectorElementExpr | Kind::UnaryOperator => &node.children[0],
            _ => return Origin::Unknown,
        };
        if whole.data_type.pointee().is_some() { self.of_pointer(whole) } else { self.of_lvalue(whole) }
    }

    /// The region that a pointer must stay in, and its address space.
    pub fn region_of_pointer(&self, pointer: &Node) -> Option<(usize, Space)> {
        self.of_pointer(pointer).region()
    }

    pub fn region_of_lvalue(&self, lvalue: &Node) -> Option<(usize, Space)> {
        self.of_lvalue(lvalue).region()
    }
}
