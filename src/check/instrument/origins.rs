//! Finds the region that each pointer comes from. An access must stay in it, and is a fault even if it lands in another.
//!
//! A pointer variable that can come from several regions, as a helper's parameter often does, carries the number of its
//! region at run time, and so does the result of a call or of `?:`. A pointer that was loaded from memory or made from
//! an integer is held to the nearest region.

use std::collections::{HashMap, HashSet};

use super::facts::{Facts, addressed};
use crate::lang::{Kind, Node, NodeId, Space, TypeKind};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Unassigned,
    Region(usize, Space),
    /// Some region in this address space, or in any if it is generic.
    AnyRegion(Space),
    /// A string or a compound literal, which is no region.
    Literal,
}

impl Origin {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unassigned, origin) | (origin, Self::Unassigned) => origin,
            _ if self == other => self,
            (Self::Literal, _) | (_, Self::Literal) => Self::Literal,
            _ => Self::AnyRegion(self.space().filter(|_| self.space() == other.space()).unwrap_or(Space::Generic)),
        }
    }

    pub fn space(self) -> Option<Space> {
        if let Self::Region(_, space) | Self::AnyRegion(space) = self { Some(space) } else { None }
    }
}

/// What is left of a pointer expression without its casts and its arithmetic.
#[derive(Clone, Copy)]
pub enum Base<'a> {
    Null,
    /// The value of this pointer variable.
    Pointer(NodeId),
    /// The result of this call of that function.
    Result(&'a Node, NodeId),
    /// The address of the variable that this node names.
    Variable(&'a Node),
    Literal,
    /// This conditional operator.
    Choice(&'a Node),
    Unknown(Space),
}

pub struct Origins {
    /// The region of each variable that is one.
    pub regions: HashMap<NodeId, usize>,
    pointers: HashMap<NodeId, Origin>,
    /// The pointer variables that may point elsewhere than to the first byte of a region.
    advanced: HashSet<NodeId>,
    /// The functions that always return a pointer into one of their arguments, with that argument's index.
    returned_arguments: HashMap<usize, usize>,
    /// The address spaces in which a pointer to a literal is made.
    literal_spaces: Vec<Space>,
}

/// The address space that a pointer leads to. An image is traced as a global pointer is.
fn traced_space(node: &Node) -> Option<Space> {
    let is_image = matches!(node.data_type.kind, TypeKind::Image(_));
    node.data_type.pointee().map(|pointee| pointee.space).or(is_image.then_some(Space::Global))
}

/// The operand of a cast between pointers, or of parentheses.
fn same_address(node: &Node) -> Option<&Node> {
    let operand = node.children.first().filter(|_| matches!(node.kind, Kind::Cast | Kind::ParenExpr))?;
    Some(operand).filter(|operand| operand.data_type.pointee().is_some() && addressed(node).is_none())
}

fn returned_values(function: &Node) -> impl Iterator<Item = &Node> {
    function.walk().filter(|node| node.kind == Kind::ReturnStmt).filter_map(|node| node.children.first())
}

/// Each pointer variable or function, with a value that it gets.
fn assignments<'a>(facts: &Facts<'a>) -> Vec<(NodeId, &'a Node)> {
    let mut assignments = Vec::new();
    for node in facts.nodes() {
        assignments.extend(node.initializer().map(|value| (node.id, value)));
        if let Some(variable) = node.assigned().filter(|assigned| assigned.kind == Kind::DeclRefExpr) {
            // `p++` is listed as a value of `p`, since it moves the pointer.
            assignments.push((variable.target, if node.operation == "=" { &node.children[1] } else { node }));
        }
        if let Some(callee) = facts.called_by(node) {
            assignments.extend(facts.functions[callee].parameters().map(|node| node.id).zip(&node.children[1..]));
        }
        if node.kind == Kind::FunctionDecl {
            assignments.extend(returned_values(node).map(|value| (node.id, value)));
        }
    }
    assignments.retain(|(_, value)| traced_space(value).is_some());
    assignments
}

impl Origins {
    pub fn new(facts: &Facts, kernels: &[&Node], regions: HashMap<NodeId, usize>) -> Self {
        let mut origins = Self {
            regions,
            pointers: HashMap::new(),
            advanced: HashSet::new(),
            returned_arguments: HashMap::new(),
            literal_spaces: Vec::new(),
        };
        for (&id, variable) in &facts.variables {
            let Some(pointee) = variable.data_type.pointee() else { continue };
            let changes_unseen = facts.escaping.contains(&id) || variable.data_type.space != Space::Private;
            if changes_unseen {
                origins.pointers.insert(id, Origin::AnyRegion(pointee.space));
            }
            if changes_unseen || (variable.kind == Kind::VarDecl && !variable.has_initializer) {
                origins.advanced.insert(id);
            }
        }
        for (index, parameter) in kernels.iter().flat_map(|kernel| kernel.parameters().enumerate()) {
            if let Some(space) = traced_space(parameter) {
                origins.pointers.entry(parameter.id).or_insert(Origin::Region(index, space));
            }
        }
        for &function in &facts.callees_first {
            let argument = origins.returned_argument(facts, facts.functions[function]);
            origins.returned_arguments.extend(argument.map(|argument| (function, argument)));
        }
        origins.find_literals(facts);
        let assignments = assignments(facts);
        while origins.propagate(facts, &assignments) {}
        origins
    }

    fn returned_argument(&self, facts: &Facts, function: &Node) -> Option<usize> {
        let mut parameters = function.parameters();
        parameters.position(|parameter| {
            let is_returned = |value| matches!(self.base(facts, value), Base::Pointer(id) if id == parameter.id);
            parameter.data_type.pointee().is_some()
                && !facts.is_modified(parameter.id)
                && returned_values(function).all(is_returned)
        })
    }

    /// A literal that is only indexed or printed makes no pointer that could be stored.
    fn find_literals(&mut self, facts: &Facts) {
        let program_variables = facts.program_variables.iter().flat_map(|variable| variable.walk());
        let mut unstored = HashSet::new();
        for node in facts.nodes().chain(program_variables) {
            let is_used_at_once = node.kind == Kind::ArraySubscriptExpr || facts.built_in_name(node) == Some("printf");
            if is_used_at_once || (unstored.contains(&node.id) && same_address(node).is_some()) {
                unstored.extend(node.children.iter().map(|child| child.id));
            }
            if let Some(literal) = addressed(node).filter(|_| !unstored.contains(&node.id))
                && matches!(literal.without_parentheses().kind, Kind::Constant | Kind::CompoundLiteralExpr)
            {
                self.literal_spaces.extend([literal.data_type.space, Space::Generic]);
            }
        }
    }

    /// Returns true if anything changed.
    fn propagate(&mut self, facts: &Facts, assignments: &[(NodeId, &Node)]) -> bool {
        let mut has_changed = false;
        for &(variable, value) in assignments {
            let added = self.of(facts, self.base(facts, value));
            let known = self.pointers.entry(variable).or_default();
            has_changed |= std::mem::replace(known, known.join(added)) != *known;
            has_changed |= !self.is_region_start(value) && self.advanced.insert(variable);
        }
        has_changed
    }

    pub fn base<'a>(&self, facts: &Facts, pointer: &'a Node) -> Base<'a> {
        let unknown = Base::Unknown(traced_space(pointer).unwrap_or(Space::Generic));
        let operand = |operands: &'a [Node]| {
            let found = operands.iter().find(|operand| traced_space(operand).is_some());
            found.map_or(unknown, |operand| self.base(facts, operand))
        };
        match pointer.kind {
            _ if let Some(lvalue) = addressed(pointer) => self.base_of_lvalue(facts, lvalue),
            Kind::DeclRefExpr => Base::Pointer(pointer.target),
            Kind::Cast if pointer.operation == "NullToPointer" => Base::Null,
            Kind::BinaryOperator if matches!(pointer.operation.as_str(), "=" | ",") => operand(&pointer.children[1..]),
            Kind::ConditionalOperator if pointer.children.len() == 3 => Base::Choice(pointer),
            Kind::UnaryOperator if pointer.operation == "*" => unknown,
            Kind::CallExpr if let Some(callee) = facts.called_by(pointer) => match self.returned_arguments.get(&callee)
            {
                Some(argument) => operand(&pointer.children[1 + argument..]),
                None => Base::Result(pointer, facts.functions[callee].id),
            },
            Kind::Cast
            | Kind::ParenExpr
            | Kind::BinaryOperator
            | Kind::CompoundAssignOperator
            | Kind::UnaryOperator => operand(&pointer.children),
            _ => unknown,
        }
    }

    pub fn base_of_lvalue<'a>(&self, facts: &Facts, lvalue: &'a Node) -> Base<'a> {
        let whole = match lvalue.kind {
            Kind::DeclRefExpr => return Base::Variable(lvalue),
            Kind::ParenExpr => return self.base_of_lvalue(facts, &lvalue.children[0]),
            Kind::ArraySubscriptExpr => lvalue.subscript()[0],
            Kind::MemberExpr | Kind::ExtVectorElementExpr | Kind::UnaryOperator => &lvalue.children[0],
            _ => return Base::Literal,
        };
        if whole.data_type.pointee().is_some() { self.base(facts, whole) } else { self.base_of_lvalue(facts, whole) }
    }

    pub fn of(&self, facts: &Facts, base: Base) -> Origin {
        let origin = match base {
            Base::Null => Origin::Unassigned,
            Base::Pointer(id) | Base::Result(_, id) => self.pointers.get(&id).copied().unwrap_or_default(),
            Base::Variable(name) => {
                let region = self.regions.get(&name.target);
                region.map_or(Origin::Literal, |index| Origin::Region(*index, name.data_type.space))
            }
            Base::Literal => Origin::Literal,
            Base::Choice(choice) => {
                let [one, other] = [1, 2].map(|index| self.of(facts, self.base(facts, &choice.children[index])));
                one.join(other)
            }
            Base::Unknown(space) => Origin::AnyRegion(space),
        };
        let is_untraced = match base {
            Base::Pointer(id) => !self.is_tagged(facts, id),
            _ => matches!(base, Base::Unknown(_)),
        };
        match origin {
            Origin::AnyRegion(space) if is_untraced && self.literal_spaces.contains(&space) => Origin::Literal,
            origin => origin,
        }
    }

    /// True for a pointer variable that carries the number of its region at run time.
    pub fn is_tagged(&self, facts: &Facts, id: NodeId) -> bool {
        matches!(self.pointers.get(&id), Some(Origin::AnyRegion(_)))
            && !facts.escaping.contains(&id)
            && facts.variables.get(&id).is_some_and(|variable| variable.data_type.space == Space::Private)
    }

    /// True for a function that tells its caller which region its result leads to.
    pub fn returns_region(&self, facts: &Facts, function: usize) -> bool {
        matches!(self.pointers.get(&facts.functions[function].id), Some(Origin::AnyRegion(_)))
            && !self.returned_arguments.contains_key(&function)
    }

    /// True if a pointer always holds the first address of its region, so that an index can be checked by itself.
    pub fn is_region_start(&self, pointer: &Node) -> bool {
        match pointer.kind {
            _ if let Some(lvalue) = addressed(pointer) => {
                lvalue.kind == Kind::DeclRefExpr && self.regions.contains_key(&lvalue.target)
            }
            _ if let Some(operand) = same_address(pointer) => self.is_region_start(operand),
            Kind::DeclRefExpr => !self.advanced.contains(&pointer.target),
            _ => false,
        }
    }
}
