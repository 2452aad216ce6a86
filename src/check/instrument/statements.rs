//! Statements that have no barrier: each becomes a step, and each loop gets its guard.

use super::printer::{Instrumenter, JumpTarget};
use crate::check::instrument::{Insertion, Mode, SiteKind};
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
        let kind =
            SiteKind::Statement { offset: node.range.start, loops: self.function.loops.clone(), search, operations };
        format!("clscope_step(clscope, {}, {operations})", self.site(node, kind))
    }

    /// For a condition, or the value of a `switch`.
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

    /// Those at the start of a block, where they must stay.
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

    pub(super) fn guarded_condition(site: &str, condition: &str) -> String {
        format!("clscope_loop_condition(clscope, {site}, ({condition})) && clscope_may_iterate(clscope, {site})")
    }

    fn plain_loop(&mut self, node: &'a Node, parts: Loop<'a>) -> String {
        let start = self.loop_start(parts.start, Self::statement);
        let [site, iteration] = self.open_loop(node, None);
        let mut stepped = |part: &'a Node| format!("{}, {}", self.step_before(part), self.expression(part));
        let condition = Self::guarded_condition(&site, &parts.condition.map_or("true".to_owned(), &mut stepped));
        let increment = parts.increment.map(stepped).unwrap_or_default();
        let body = self.statement(parts.body);
        self.close_loop();
        match parts.tests_first {
            true => format!("{start}for (; {condition}; {increment}) {{ {iteration} {body}}}"),
            false => format!("do {{ {iteration} {body}}} while ({condition});"),
        }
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

    /// Without its step.
    pub(super) fn jump(&mut self, node: &'a Node) -> String {
        let value = node.children.first().map(|value| self.expression(value));
        match (self.resumes_at(node), value) {
            (Some(number), value) => {
                let result = match value {
                    Some(value) if node.children[0].type_name == "void" => format!("{value}; "),
                    Some(value) => format!("clscope_result.value = ({value}); "),
                    None => String::new(),
                };
                let site = self.site(node, SiteKind::Check);
                format!("{result}CLSCOPE_WAIT({number}, {site}); goto clscope_skip_{};", self.function.skip_label)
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

    /// Any number of statements.
    pub(super) fn statement(&mut self, node: &'a Node) -> String {
        let children = &node.children;
        match node.kind {
            _ if let Some(parts) = Loop::of(node) => self.in_scope(node, |own| own.plain_loop(node, parts)),
            Kind::CompoundStmt => {
                self.in_scope(node, |own| children.iter().map(|child| own.statement(child)).collect())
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
