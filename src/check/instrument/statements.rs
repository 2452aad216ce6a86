//! Statements that have no barrier: each becomes a step.

use super::lints::computes_in_doubles;
use super::loops::Loop;
use super::printer::{Instrumenter, JumpTarget};
use super::{Insertion, Mode, SiteKind};
use crate::lang::{Kind, Node, TypeKind};

/// A rough measure of a statement's cost.
fn operations(node: &Node) -> usize {
    let is_operation = |inner: &&Node| match inner.kind {
        Kind::BinaryOperator => !matches!(inner.operation.as_str(), "=" | ","),
        Kind::UnaryOperator | Kind::CompoundAssignOperator | Kind::ConditionalOperator => true,
        kind => matches!(kind, Kind::CallExpr | Kind::ArraySubscriptExpr),
    };
    node.walk().filter(is_operation).count().max(1)
}

impl<'a> Instrumenter<'a> {
    pub(super) fn has_steps(&self) -> bool {
        matches!(self.request.mode, Mode::Debug | Mode::Profile) && !self.function.is_library
    }

    /// An expression that marks the start of a statement.
    pub(super) fn step(&mut self, node: &Node, search: Option<Insertion>) -> String {
        if !self.has_steps() {
            return "(void)0".to_owned();
        }
        let operations = operations(node);
        let is_double = |inner: &&Node| computes_in_doubles(inner) && !self.facts.is_constant(inner);
        let double_operations = node.walk().filter(is_double).count();
        let loops = self.function.loops.clone();
        let (offset, computation) =
            (node.range.start, if self.is_debug() { self.computation(node) } else { Default::default() });
        let kind = SiteKind::Statement { offset, loops, search, operations, double_operations, computation };
        format!("clscope_step(clscope, {}, {operations})", self.site(node, kind))
    }

    /// The step of a condition, or of the value of a `switch`.
    pub(super) fn step_before(&mut self, node: &Node) -> String {
        self.step(node, Some(Insertion::BeforeExpression(node.range.start)))
    }

    pub(super) fn step_of_statement(&mut self, node: &Node) -> String {
        let search = match node.kind {
            Kind::DeclStmt => Some(Insertion::Statement(node.range.end)),
            Kind::ReturnStmt => node.children.first().map(|value| Insertion::BeforeExpression(value.range.start)),
            Kind::BreakStmt | Kind::ContinueStmt | Kind::GotoStmt | Kind::GCCAsmStmt => None,
            _ => Some(Insertion::AfterExpression(node.range.end)),
        };
        self.step(node, search)
    }

    /// The pragmas at the start of a block, where they must stay.
    pub(super) fn pragmas(&self, block: &Node) -> String {
        let end = block.children.first().map_or(block.range.start, |first| first.range.start.max(block.range.start));
        let lines = self.text[block.range.start..end].lines().filter(|line| line.trim_start().starts_with('#'));
        lines.map(|line| format!("\n{line}\n")).collect()
    }

    /// Does `work` in a scope that ends with `node`.
    pub(super) fn in_scope(&mut self, node: &Node, work: impl FnOnce(&mut Self) -> String) -> String {
        let outer = std::mem::replace(&mut self.function.scope_end, node.range.end);
        let text = work(self);
        self.function.scope_end = outer;
        format!("{{{}{text}}}\n", if node.kind == Kind::CompoundStmt { self.pragmas(node) } else { String::new() })
    }

    /// The number at which a work-item resumes, if the jump leaves something that has a barrier.
    fn resumes_at(&self, jump: &Node) -> Option<usize> {
        let mut targets = self.function.jump_targets.iter().rev();
        match jump.kind {
            Kind::BreakStmt => Some(targets.next()?.resumes_at?[0]),
            Kind::ContinueStmt => Some(targets.find(|target| target.is_loop)?.resumes_at?[1]),
            Kind::GotoStmt => self.function.labels.get(&jump.target).copied(),
            _ => self.function.returns_to,
        }
    }

    /// A `break`, `continue`, `goto` or `return`, without its step.
    pub(super) fn jump(&mut self, node: &'a Node) -> String {
        let value = node.children.first().map(|value| self.returned(value));
        match (self.resumes_at(node), value) {
            (Some(number), value) => {
                let result = match value {
                    Some(value) if node.children[0].data_type.kind == TypeKind::Void => format!("{value}; "),
                    Some(value) => format!("clscope_result.value = ({value}); "),
                    None => String::new(),
                };
                let site = self.site(node, SiteKind::Check);
                format!("{result}CLSCOPE_WAIT({number}, {site}); goto clscope_skip_{};", self.function.skip_label)
            }
            (None, value) if node.kind == Kind::ReturnStmt && self.function.is_launched && self.is_guards() => {
                format!("{}; goto clscope_end;", value.unwrap_or_default())
            }
            (None, Some(value)) => format!("return {value};"),
            (None, None) if node.kind == Kind::GotoStmt => {
                format!(
                    "if (clscope_may_iterate(clscope, {})) {};",
                    self.site(node, SiteKind::Check),
                    self.original(node)
                )
            }
            (None, None) => format!("{};", self.original(node)),
        }
    }

    /// The text before the statement that a label or a `case` marks.
    pub(super) fn label(&self, node: &'a Node) -> (&'a str, &'a Node) {
        let marked = &node.children[node.children.len() - 1];
        (&self.text[node.range.start..marked.range.start], marked)
    }

    /// The new text may be any number of statements.
    pub(super) fn statement(&mut self, node: &'a Node) -> String {
        let children = &node.children;
        match node.kind {
            _ if let Some(parts) = Loop::of(node) => self.in_scope(node, |this| this.plain_loop(node, parts)),
            Kind::CompoundStmt => {
                self.in_scope(node, |this| children.iter().map(|child| this.statement(child)).collect())
            }
            Kind::NullStmt => String::new(),
            Kind::AttributedStmt => self.statement(self.label(node).1),
            Kind::CaseStmt | Kind::DefaultStmt | Kind::LabelStmt => {
                let (label, marked) = self.label(node);
                format!("{label}; {}", self.statement(marked))
            }
            Kind::DeclStmt => self.declaration(node, false),
            Kind::IfStmt => {
                let step = self.step_before(&children[0]);
                let condition = self.expression(&children[0]);
                let branches: Vec<String> =
                    children[1..].iter().map(|branch| format!("{{ {}}}", self.statement(branch))).collect();
                format!("{step}; if ({condition}) {}\n", branches.join(" else "))
            }
            Kind::SwitchStmt => {
                let step = self.step_before(&children[0]);
                let value = self.expression(&children[0]);
                self.function.jump_targets.push(JumpTarget { is_loop: false, resumes_at: None });
                let body = self.statement(&children[1]);
                self.function.jump_targets.pop();
                format!("{step}; switch ({value}) {{ {body}}}\n")
            }
            Kind::BreakStmt | Kind::ContinueStmt | Kind::GotoStmt | Kind::ReturnStmt => {
                format!("{}; {}\n", self.step_of_statement(node), self.jump(node))
            }
            Kind::GCCAsmStmt => format!("{}; {}\n", self.step_of_statement(node), self.assembly(node)),
            _ => format!("{}; {};\n", self.step_of_statement(node), self.expression(node)),
        }
    }
}
