//! What is known of a whole program before any of it is rewritten.

use std::collections::{HashMap, HashSet};

use crate::lang::{Kind, Node, NodeId, Space, TypeKind};

/// Built-in functions that every work-item of a group must reach.
pub fn is_collective(name: &str) -> bool {
    matches!(name, "barrier" | "wait_group_events") || name.starts_with("work_group_")
}

pub fn is_atomic(name: &str) -> bool {
    name.starts_with("atomic_") || name.starts_with("atom_")
}

/// The variable that an lvalue is part of, unless a pointer leads to it.
pub fn root_variable(lvalue: &Node) -> Option<&Node> {
    let lvalue = lvalue.without_parentheses();
    match lvalue.kind {
        Kind::DeclRefExpr => Some(lvalue),
        Kind::MemberExpr | Kind::ExtVectorElementExpr | Kind::ArraySubscriptExpr => {
            let whole =
                if lvalue.kind == Kind::ArraySubscriptExpr { lvalue.subscript()[0] } else { &lvalue.children[0] };
            match whole.decayed_array() {
                Some(array) => root_variable(array),
                None if whole.data_type.pointee().is_none() => root_variable(whole),
                None => None,
            }
        }
        _ => None,
    }
}

/// The lvalue whose address an expression is.
pub fn addressed(node: &Node) -> Option<&Node> {
    (node.is(Kind::UnaryOperator, "&") || node.is(Kind::Cast, "ArrayToPointerDecay")).then(|| &node.children[0])
}

pub struct Facts<'a> {
    /// The definitions that the launched kernels can reach.
    pub functions: Vec<&'a Node>,
    /// Indices into those, for each declaration of each.
    indices: HashMap<NodeId, usize>,
    called: HashSet<usize>,
    with_barriers: HashSet<usize>,
    pub variables: HashMap<NodeId, &'a Node>,
    /// Variables that are assigned to, or have their address taken.
    modified: HashSet<NodeId>,
    /// Variables whose address is used for more than a subscript.
    pub escaping: HashSet<NodeId>,
    constants: HashSet<NodeId>,
}

impl<'a> Facts<'a> {
    pub fn new(declarations: &'a [Node], kernels: &[String]) -> Self {
        let all_functions = || declarations.iter().filter(|node| node.kind == Kind::FunctionDecl);
        let symbols: HashMap<NodeId, &str> = all_functions().map(|node| (node.id, node.symbol.as_str())).collect();
        let definitions: HashMap<&str, &Node> =
            all_functions().filter(|node| node.body().is_some()).map(|node| (node.symbol.as_str(), node)).collect();
        let mut functions: Vec<&Node> =
            all_functions().filter(|node| node.body().is_some() && kernels.contains(&node.name)).collect();
        let mut called = HashSet::new();
        let mut next = 0;
        while let Some(&function) = functions.get(next) {
            let callees = function.walk().filter_map(Node::callee);
            for &callee in callees.filter_map(|callee| definitions.get(symbols.get(&callee.target)?)) {
                let known = functions.iter().position(|known| known.id == callee.id);
                called.insert(known.unwrap_or(functions.len()));
                functions.extend(known.is_none().then_some(callee));
            }
            next += 1;
        }
        let index = |node: &Node| Some((node.id, functions.iter().position(|known| known.symbol == node.symbol)?));
        let mut facts = Self {
            indices: all_functions().filter_map(index).collect(),
            functions,
            called,
            with_barriers: HashSet::new(),
            variables: HashMap::new(),
            modified: HashSet::new(),
            escaping: HashSet::new(),
            constants: HashSet::new(),
        };
        facts.find_barriers();
        facts.survey_variables(declarations);
        facts
    }

    fn find_barriers(&mut self) {
        let is_new = |facts: &Self, index: usize| {
            !facts.with_barriers.contains(&index) && facts.has_barrier(facts.functions[index])
        };
        while let Some(index) = (0..self.functions.len()).find(|&index| is_new(self, index)) {
            self.with_barriers.insert(index);
        }
    }

    fn survey_variables(&mut self, declarations: &'a [Node]) {
        let mut subscripted = HashSet::new();
        for node in declarations.iter().flat_map(Node::walk) {
            if matches!(node.kind, Kind::VarDecl | Kind::ParmVarDecl) {
                self.variables.insert(node.id, node);
                let is_constant = node.initializer().is_some_and(|value| self.is_constant(value));
                if is_constant && node.data_type.is_const && node.data_type.numeric().is_some() {
                    self.constants.insert(node.id);
                }
            }
            if node.kind == Kind::ArraySubscriptExpr {
                subscripted.insert(node.subscript()[0].without_parentheses().id);
            }
            let escaped = addressed(node).filter(|_| !subscripted.contains(&node.id)).and_then(root_variable);
            let outputs = node.children.iter().filter(|_| node.kind == Kind::GCCAsmStmt).filter_map(root_variable);
            self.escaping.extend(escaped.into_iter().chain(outputs).map(|variable| variable.target));
            self.modified.extend(node.assigned().and_then(root_variable).map(|variable| variable.target));
        }
        self.modified.extend(&self.escaping);
    }

    /// For a declaration of a function that is rewritten.
    pub fn index_of(&self, declaration: NodeId) -> Option<usize> {
        self.indices.get(&declaration).copied()
    }

    /// Absent for a built-in function.
    pub fn called_by(&self, call: &Node) -> Option<usize> {
        self.index_of(call.callee()?.target)
    }

    pub fn is_called(&self, function: usize) -> bool {
        self.called.contains(&function)
    }

    pub fn built_in_name<'n>(&self, call: &'n Node) -> Option<&'n str> {
        call.callee().filter(|_| self.called_by(call).is_none()).map(|callee| callee.name.as_str())
    }

    pub fn nodes(&self) -> impl Iterator<Item = &'a Node> {
        self.functions.iter().flat_map(|function| function.walk())
    }

    pub fn calls_built_in(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.nodes().filter_map(|node| self.built_in_name(node)).any(is_wanted)
    }

    /// A call of a barrier, or of a function that has one.
    pub fn is_barrier(&self, node: &Node) -> bool {
        self.built_in_name(node).is_some_and(is_collective)
            || self.called_by(node).is_some_and(|function| self.with_barriers.contains(&function))
    }

    pub fn has_barrier(&self, node: &Node) -> bool {
        node.walk().any(|inner| self.is_barrier(inner))
    }

    /// Where a sampler of the whole program is used, Clang's tree has its value in place of its name.
    pub fn program_sampler(&self, node: &Node) -> Option<&'a str> {
        let has_value = |variable: &&&Node| variable.initializer().is_some_and(|value| value.range == node.range);
        let variable =
            (node.data_type.kind == TypeKind::Sampler).then(|| self.variables.values().find(has_value))??;
        Some(&variable.name)
    }

    pub fn is_modified(&self, variable: NodeId) -> bool {
        self.modified.contains(&variable)
    }

    /// Such an expression gets no hooks, since the compiler may need its value, as for the length of an array.
    pub fn is_constant(&self, node: &Node) -> bool {
        let has_constant_operands = || node.children.iter().all(|child| self.is_constant(child));
        match node.kind {
            Kind::Constant => true,
            Kind::DeclRefExpr => self.constants.contains(&node.target),
            Kind::UnaryOperator => matches!(node.operation.as_str(), "+" | "-" | "~" | "!") && has_constant_operands(),
            Kind::BinaryOperator => !matches!(node.operation.as_str(), "=" | ",") && has_constant_operands(),
            Kind::Cast
            | Kind::ParenExpr
            | Kind::ConditionalOperator
            | Kind::InitListExpr
            | Kind::CompoundLiteralExpr => has_constant_operands(),
            _ => false,
        }
    }

    /// Whether it can be evaluated a second time, unchecked.
    pub fn is_pure(&self, node: &Node) -> bool {
        node.walk().all(|inner| match inner.kind {
            Kind::CallExpr => self.built_in_name(inner).is_some_and(|name| {
                name.starts_with("get_") || matches!(name, "min" | "max" | "clamp" | "abs" | "mul24" | "mad24")
            }),
            Kind::ArraySubscriptExpr | Kind::StmtExpr => false,
            _ => {
                inner.assigned().is_none() && inner.data_type.pointee().is_none()
                    || inner.is_implicit && inner.operation == "FunctionToPointerDecay"
            }
        })
    }

    /// The variables that become regions: those in local memory, and private arrays that pointers lead to.
    pub fn region_variables(&self) -> impl Iterator<Item = &'a Node> {
        self.nodes().filter(|node| node.kind == Kind::VarDecl).filter(|variable| match variable.data_type.space {
            Space::Local => true,
            Space::Private => {
                self.escaping.contains(&variable.id) && *variable.data_type.element() != *variable.data_type
            }
            _ => false,
        })
    }
}
