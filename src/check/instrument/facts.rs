//! What is known of a whole program before any of it is rewritten.

use std::collections::{HashMap, HashSet};

use super::Mode;
use super::built_ins::{Effect, effect};
use crate::lang::{Kind, Node, NodeId, Space, Type, TypeKind};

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

/// True for a type whose values can be neither looked into nor copied by a hook.
pub fn is_opaque(data_type: &Type) -> bool {
    matches!(data_type.element().kind, TypeKind::Image(_) | TypeKind::Sampler)
}

pub fn is_case(node: &Node) -> bool {
    matches!(node.kind, Kind::CaseStmt | Kind::DefaultStmt)
}

/// The labels of a `switch` that stand directly in its `body`.
pub fn cases(body: &Node) -> impl Iterator<Item = &Node> {
    body.children.iter().flat_map(|first| {
        std::iter::successors(Some(first), |case| case.children.last()).take_while(|node| is_case(node))
    })
}

pub struct Facts<'a> {
    text: &'a str,
    mode: Mode,
    /// The definitions that the launched kernels can reach.
    pub functions: Vec<&'a Node>,
    /// Indices into `functions`, each after those that it calls.
    pub callees_first: Vec<usize>,
    /// The callers of each function.
    pub callers: Vec<HashSet<usize>>,
    /// A function that calls itself, directly or not.
    pub recursive: Option<&'a Node>,
    /// The index of each declaration of each function.
    indices: HashMap<NodeId, usize>,
    with_barriers: HashSet<usize>,
    pub variables: HashMap<NodeId, &'a Node>,
    /// The variables that are declared outside any function.
    pub program_variables: Vec<&'a Node>,
    /// Variables that are assigned to, or have their address taken.
    modified: HashSet<NodeId>,
    /// Variables whose address is used for more than a subscript.
    pub escaping: HashSet<NodeId>,
    constants: HashSet<NodeId>,
}

impl<'a> Facts<'a> {
    pub fn new(text: &'a str, declarations: &'a [Node], kernels: &[String], mode: Mode) -> Self {
        let all_functions = || declarations.iter().filter(|node| node.kind == Kind::FunctionDecl);
        let by_symbol: HashMap<&str, &Node> =
            all_functions().filter(|node| node.body().is_some()).map(|node| (node.symbol.as_str(), node)).collect();
        let definitions: HashMap<NodeId, &Node> =
            all_functions().filter_map(|node| Some((node.id, *by_symbol.get(node.symbol.as_str())?))).collect();
        let mut facts = Self {
            text,
            mode,
            functions: Vec::new(),
            callees_first: Vec::new(),
            callers: Vec::new(),
            recursive: None,
            indices: HashMap::new(),
            with_barriers: HashSet::new(),
            variables: HashMap::new(),
            program_variables: declarations.iter().filter(|node| node.kind == Kind::VarDecl).collect(),
            modified: HashSet::new(),
            escaping: HashSet::new(),
            constants: HashSet::new(),
        };
        for kernel in all_functions().filter(|node| node.body().is_some() && kernels.contains(&node.name)) {
            facts.add_function(kernel, &definitions, &mut Vec::new());
        }
        for (declaration, definition) in &definitions {
            facts.indices.extend(facts.index_of(definition.id).map(|index| (*declaration, index)));
        }
        for index in facts.callees_first.clone() {
            if facts.has_barrier(facts.functions[index]) {
                facts.with_barriers.insert(index);
            }
        }
        facts.survey_variables(declarations);
        facts
    }

    /// Adds a function and all that it calls, and gives its index. `stack` holds its callers.
    fn add_function(
        &mut self,
        function: &'a Node,
        definitions: &HashMap<NodeId, &'a Node>,
        stack: &mut Vec<usize>,
    ) -> usize {
        if let Some(index) = self.index_of(function.id) {
            self.recursive = self.recursive.or(stack.contains(&index).then_some(function));
            return index;
        }
        let index = self.functions.len();
        self.functions.push(function);
        self.callers.push(HashSet::new());
        self.indices.insert(function.id, index);
        stack.push(index);
        for callee in function.walk().filter_map(|node| definitions.get(&node.callee()?.target)) {
            let callee = self.add_function(callee, definitions, stack);
            self.callers[callee].insert(index);
        }
        stack.pop();
        self.callees_first.push(index);
        index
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
            if node.kind == Kind::ArraySubscriptExpr && node.subscript()[0].decayed_array().is_some() {
                subscripted.insert(node.subscript()[0].without_parentheses().id);
            }
            let escaped = addressed(node).filter(|_| !subscripted.contains(&node.id)).and_then(root_variable);
            let outputs = node.children.iter().filter(|_| node.kind == Kind::GCCAsmStmt).filter_map(root_variable);
            self.escaping.extend(escaped.into_iter().chain(outputs).map(|variable| variable.target));
            self.modified.extend(node.assigned().and_then(root_variable).map(|variable| variable.target));
        }
        self.modified.extend(&self.escaping);
    }

    /// The index of a function that is rewritten, from any of its declarations.
    pub fn index_of(&self, declaration: NodeId) -> Option<usize> {
        self.indices.get(&declaration).copied()
    }

    /// The index of the function that is called. `None` for a built-in function.
    pub fn called_by(&self, call: &Node) -> Option<usize> {
        self.index_of(call.callee()?.target)
    }

    pub fn is_called(&self, function: usize) -> bool {
        !self.callers[function].is_empty()
    }

    /// The function, and all that can call it, directly or not.
    pub fn reaching(&self, function: usize) -> HashSet<usize> {
        let mut reaching = HashSet::from([function]);
        for index in &self.callees_first {
            if reaching.contains(index) {
                reaching.extend(&self.callers[*index]);
            }
        }
        reaching
    }

    /// True if a `goto` or a `switch` in the function may pass over a declaration, or enter a loop.
    pub fn jumps_into_scopes(&self, function: usize) -> bool {
        let mut direct_cases = HashSet::new();
        self.functions[function].walk().any(|node| match node.kind {
            Kind::SwitchStmt => {
                direct_cases.extend(cases(&node.children[1]).map(|case| case.id));
                node.children[1].children.iter().any(|statement| statement.kind == Kind::DeclStmt)
            }
            kind => kind == Kind::LabelStmt || (is_case(node) && !direct_cases.contains(&node.id)),
        })
    }

    /// Roughly the accesses in the largest kernel, and its other nodes that `are_checked`, once every call is inlined.
    pub fn inlined_checks(&self, are_checked: impl Fn(&Node) -> bool) -> usize {
        let mut counts = vec![0usize; self.functions.len()];
        for &index in &self.callees_first {
            let count = |node: &Node| match self.called_by(node) {
                Some(callee) => counts[callee],
                None => usize::from(
                    node.kind == Kind::ArraySubscriptExpr
                        || node.is(Kind::UnaryOperator, "*")
                        || are_checked(node)
                        || matches!(self.effect_of(node), Some(Effect::VectorAccess | Effect::ImageAccess)),
                ),
            };
            counts[index] = self.functions[index].walk().map(count).fold(0, usize::saturating_add);
        }
        counts.into_iter().max().unwrap_or(0)
    }

    pub fn text(&self, node: &Node) -> &'a str {
        &self.text[node.range.clone()]
    }

    pub fn built_in_name<'n>(&self, call: &'n Node) -> Option<&'n str> {
        call.callee().filter(|_| self.called_by(call).is_none()).map(|callee| callee.name.as_str())
    }

    pub fn nodes(&self) -> impl Iterator<Item = &'a Node> {
        self.functions.iter().flat_map(|function| function.walk())
    }

    pub fn effect_of(&self, call: &Node) -> Option<Effect> {
        effect(self.built_in_name(call)?)
    }

    pub fn has_effect(&self, is_wanted: impl Fn(Effect) -> bool) -> bool {
        self.nodes().filter_map(|node| self.effect_of(node)).any(is_wanted)
    }

    /// True for a call of a barrier, or of a function that has one.
    pub fn is_barrier(&self, node: &Node) -> bool {
        let is_collective = |effect| match effect {
            // Only the debugger makes the work-items meet at a copy.
            Effect::Copy => self.mode == Mode::Debug,
            effect => matches!(effect, Effect::Barrier | Effect::Collective | Effect::Wait),
        };
        self.effect_of(node).is_some_and(is_collective)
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

    /// True if an expression can be evaluated a second time, unchecked.
    pub fn is_pure(&self, node: &Node) -> bool {
        node.walk().all(|inner| match inner.kind {
            Kind::CallExpr => self.built_in_name(inner).is_some_and(|name| {
                name.starts_with("get_") || matches!(name, "min" | "max" | "clamp" | "abs" | "mul24" | "mad24")
            }),
            Kind::ArraySubscriptExpr | Kind::StmtExpr | Kind::Other => false,
            _ => {
                inner.assigned().is_none() && inner.data_type.pointee().is_none()
                    || inner.is_implicit && inner.operation == "FunctionToPointerDecay"
            }
        })
    }

    /// The variables that become regions: those that work-items share, any that a pointer leads to, and the tables whose
    /// reads the profiler records.
    pub fn region_variables(&self) -> impl Iterator<Item = &'a Node> {
        let in_functions = self.nodes().filter(|node| matches!(node.kind, Kind::VarDecl | Kind::ParmVarDecl));
        self.program_variables.iter().copied().chain(in_functions).filter(|variable| {
            let is_shared = matches!(variable.data_type.space, Space::Local | Space::Global);
            let is_table =
                variable.data_type.space == Space::Constant && matches!(variable.data_type.kind, TypeKind::Array(..));
            let is_profiled = is_table && self.mode == Mode::Profile;
            !is_opaque(&variable.data_type) && (is_shared || is_profiled || self.escaping.contains(&variable.id))
        })
    }
}
