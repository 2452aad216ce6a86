//! Functions that have barriers. Their branches become masks, as `barriers.h` explains, so that no barrier diverges.

use std::collections::HashSet;
use std::fmt::Write;

use super::SiteKind;
use super::atomics::is_device_wide_barrier;
use super::built_ins::Effect;
use super::facts::{cases, is_opaque};
use super::loops::Loop;
use super::printer::{Instrumenter, JumpTarget};
use super::trip_counts::Bound;
use crate::lang::{Kind, Node, TypeKind};

pub const BOTH_FENCES: &str = "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE";

fn if_active(statements: &str) -> String {
    format!("if (CLSCOPE_IS_ACTIVE) {{ {statements} }}\n")
}

fn is_jump(node: &Node) -> bool {
    matches!(node.kind, Kind::ReturnStmt | Kind::GotoStmt | Kind::BreakStmt | Kind::ContinueStmt)
}

impl<'a> Instrumenter<'a> {
    /// True if all work-items that begin a statement provably meet the same barriers in it, in the same order.
    fn is_convergent(&self, node: &'a Node) -> bool {
        match node.kind {
            _ if !self.facts.has_barrier(node) => true,
            Kind::CompoundStmt | Kind::AttributedStmt => {
                let last = node.children.iter().rposition(|child| self.facts.has_barrier(child)).unwrap_or(0);
                let returns = |child: &Node| child.walk().any(|inner| inner.kind == Kind::ReturnStmt);
                node.children.iter().all(|child| self.is_convergent(child))
                    && !node.children[..last].iter().any(returns)
            }
            _ if let Some(parts) = Loop::of(node) => {
                matches!(self.trip_counts.bounds.get(&node.id), Some(Bound::Short { is_exact: true }))
                    && !parts.body.walk().any(is_jump)
                    && self.is_convergent(parts.body)
            }
            Kind::BinaryOperator if matches!(node.operation.as_str(), "&&" | "||") => false,
            Kind::IfStmt | Kind::SwitchStmt | Kind::ConditionalOperator | Kind::StmtExpr | Kind::Other => false,
            _ => node.children.iter().all(|child| self.is_convergent(child)),
        }
    }

    /// The guards leave barriers that cannot diverge as they are. A caller and its callee must agree on that.
    pub(super) fn functions_to_mask(&self) -> HashSet<usize> {
        let functions = &self.facts.functions;
        let with_barriers = || (0..functions.len()).filter(|&index| self.facts.has_barrier(functions[index]));
        let may_diverge = |&index: &usize| {
            let is_convergent = functions[index].body().is_some_and(|body| self.is_convergent(body));
            !self.is_guards() || !is_convergent || self.facts.jumps_into_scopes(index)
        };
        let mut masked: HashSet<usize> = with_barriers().filter(may_diverge).collect();
        let calls: Vec<[usize; 2]> = with_barriers()
            .flat_map(|callee| self.facts.callers[callee].iter().map(move |caller| [*caller, callee]))
            .collect();
        while let Some(call) = calls.iter().find(|[caller, callee]| masked.contains(caller) != masked.contains(callee))
        {
            masked.extend(call);
        }
        masked
    }

    pub(super) fn number_labels(&mut self, body: &Node) {
        for node in body.walk() {
            match node.kind {
                Kind::LabelStmt => {
                    let number = self.fresh_number();
                    self.function.labels.insert(node.target, number);
                }
                Kind::GotoStmt if self.function.labels.contains_key(&node.target) => {
                    self.refuse(node, "a backward `goto` in a function with a barrier")
                }
                _ => {}
            }
        }
    }

    /// An expression that a waiting work-item does not evaluate.
    pub(super) fn masked_expression(&mut self, node: &'a Node) -> String {
        let text = self.expression(node);
        let is_opaque = is_opaque(&node.data_type);
        match node.kind {
            Kind::InitListExpr => text,
            _ if self.facts.is_constant(node) || is_opaque => text,
            _ if text == self.original(node) && node.as_written().kind == Kind::DeclRefExpr => text,
            _ => format!("CLSCOPE_IF_ACTIVE(({text}))"),
        }
    }

    /// Statements that make each call with a barrier in `node`, so that waiting work-items make it too.
    pub(super) fn hoist(&mut self, node: &'a Node) -> String {
        let is_sequenced = matches!(node.kind, Kind::ConditionalOperator | Kind::StmtExpr)
            || (node.kind == Kind::BinaryOperator && matches!(node.operation.as_str(), "&&" | "||" | ","));
        let later = node.children.iter().skip(usize::from(node.kind != Kind::StmtExpr));
        if is_sequenced && later.clone().any(|operand| self.facts.has_barrier(operand)) {
            self.refuse(node, "a barrier inside a larger expression");
        }
        let mut text: String = node.children.iter().map(|child| self.hoist(child)).collect();
        if !self.facts.is_barrier(node) {
            return text;
        }
        let arguments: Vec<String> =
            node.children[1..].iter().map(|argument| self.masked_expression(argument)).collect();
        let call = match (self.facts.called_by(node), self.facts.effect_of(node)) {
            (Some(function), _) => self.function_call(node, function, &arguments, true),
            (_, Some(Effect::Copy)) => self.group_copy(node, &arguments),
            (_, Some(Effect::Wait)) if self.is_debug() => self.wait(node, &arguments),
            (_, Some(Effect::Wait)) => self.barrier(node, BOTH_FENCES),
            (_, Some(Effect::Barrier)) if self.is_debug() && is_device_wide_barrier(&self.facts, node) => {
                format!("({}, {})", self.barrier(node, &arguments[0]), self.fence_hook(node, None))
            }
            (_, Some(Effect::Barrier)) => self.barrier(node, &arguments[0]),
            _ => {
                let name = node.callee().map_or("", |callee| &callee.name);
                format!("({}, {})", self.barrier(node, "0"), self.call_in_range(node, name, &arguments))
            }
        };
        let result = match node.data_type.kind {
            TypeKind::Void => "(void)0".to_owned(),
            _ => format!("clscope_hoisted_{}", self.fresh_number()),
        };
        let _ = match node.data_type.kind {
            TypeKind::Void => writeln!(text, "{call};"),
            _ => writeln!(text, "__auto_type {result} = {call};"),
        };
        let result = self.with_changed_arguments(node, result);
        self.function.hoisted.insert(node.id, result);
        text
    }

    fn barrier(&mut self, node: &Node, fences: &str) -> String {
        format!("clscope_barrier(clscope, {}, {fences})", self.site(node, SiteKind::Barrier))
    }

    /// Statements after which only the work-items for which `test` gives true are active. It is given the expression.
    fn branch(
        &mut self,
        node: Option<&'a Node>,
        others_wait: &str,
        test: impl FnOnce(&Self, &str) -> String,
    ) -> String {
        let Some(node) = node else { return if_active(&format!("if (!({})) {others_wait};", test(self, "true"))) };
        let step = self.step_before(node);
        let calls = self.hoist(node);
        let condition = self.expression(node);
        let condition = test(self, &condition);
        format!(
            "{}{calls}{}",
            if_active(&format!("{step};")),
            if_active(&format!("if (!({condition})) {others_wait};"))
        )
    }

    fn masked_if(&mut self, node: &'a Node) -> String {
        let [otherwise, end] = [self.fresh_number(), self.fresh_number()];
        let site = self.site(&node.children[0], SiteKind::Check);
        let mut text =
            self.branch(node.children.first(), &format!("CLSCOPE_WAIT({otherwise}, {site})"), |_, condition| {
                condition.to_owned()
            });
        text += &self.masked_statement(&node.children[1]);
        text += &if_active(&format!("CLSCOPE_WAIT({end}, {site});"));
        let other_branch = node.children.get(2).map(|branch| self.masked_statement(branch)).unwrap_or_default();
        format!("{text}CLSCOPE_RESUME({otherwise}); {other_branch}CLSCOPE_RESUME({end});")
    }

    fn masked_loop(&mut self, node: &'a Node, parts: Loop<'a>) -> String {
        let start = self.loop_start(parts.start, Self::masked_statement);
        let [end, next] = [self.fresh_number(), self.fresh_number()];
        let [site, iteration] = self.open_loop(node, Some([end, next]));
        let leave = format!("CLSCOPE_WAIT({end}, {})", self.site(parts.condition.unwrap_or(node), SiteKind::Check));
        let test =
            self.branch(parts.condition, &leave, |this, condition| this.guarded_condition(node, &site, condition));
        let body =
            format!("{}{{ {}}} CLSCOPE_RESUME({next});\n", if_active(&iteration), self.masked_statement(parts.body));
        let increment = parts.increment.map(|increment| self.masked_statement(increment)).unwrap_or_default();
        self.close_loop();
        let inside = if parts.tests_first { [test, body, increment] } else { [body, increment, test] };
        // The body runs once more with no work-item active, since PoCL 3 crashes on nested loops that have barriers
        // and are left in the middle.
        format!("{start}do {{ {}}} while (clscope_is_any_active(clscope)); CLSCOPE_RESUME({end});", inside.concat())
    }

    fn masked_switch(&mut self, node: &'a Node) -> String {
        let end = self.fresh_number();
        let [value, body] = [&node.children[0], &node.children[1]];
        let site = self.site(value, SiteKind::Check);
        let mut jumps = String::new();
        for case in cases(body) {
            let number = self.fresh_number();
            self.function.labels.insert(case.id, number);
            let _ = write!(jumps, "{} CLSCOPE_WAIT({number}, {site}); break; ", self.label(case).0);
        }
        let step = if_active(&format!("{};", self.step_before(value)));
        let calls = self.hoist(value);
        let value = self.expression(value);
        let choice = format!(
            "__auto_type clscope_choice = ({value}); CLSCOPE_WAIT({end}, {site}); switch (clscope_choice) {{ {jumps}}}"
        );
        self.function.jump_targets.push(JumpTarget { is_loop: false, resumes_at: Some([end, end]) });
        let body = self.masked_statement(body);
        self.function.jump_targets.pop();
        format!("{step}{calls}{}{body}CLSCOPE_RESUME({end});", if_active(&choice))
    }

    /// Every work-item of the group comes to these statements, also one that waits.
    pub(super) fn masked_statement(&mut self, node: &'a Node) -> String {
        let is_resumed_inside = node.walk().any(|inner| inner.kind == Kind::LabelStmt);
        match node.kind {
            Kind::DeclStmt => self.declaration(node, true),
            Kind::CaseStmt | Kind::DefaultStmt | Kind::LabelStmt => {
                let label = if node.kind == Kind::LabelStmt { node.target } else { node.id };
                let Some(&number) = self.function.labels.get(&label) else {
                    self.refuse(node, "a `case` inside another statement");
                    return String::new();
                };
                format!("CLSCOPE_RESUME({number}); {}", self.masked_statement(self.label(node).1))
            }
            _ if !is_resumed_inside && !self.facts.has_barrier(node) => self.skippable(|this| this.statement(node)),
            _ if let Some(parts) = Loop::of(node) => self.in_scope(node, |this| this.masked_loop(node, parts)),
            Kind::CompoundStmt => {
                self.in_scope(node, |this| node.children.iter().map(|child| this.masked_statement(child)).collect())
            }
            Kind::AttributedStmt => self.masked_statement(self.label(node).1),
            Kind::IfStmt => self.in_scope(node, |this| this.masked_if(node)),
            Kind::SwitchStmt => self.in_scope(node, |this| this.masked_switch(node)),
            _ => {
                let step = if_active(&format!("{};", self.step_of_statement(node)));
                let calls = self.hoist(node);
                let rest = self.skippable(|this| match node.kind {
                    Kind::ReturnStmt => this.jump(node),
                    _ => format!("{};", this.expression(node)),
                });
                format!("{{ {step}{calls}{rest}}}\n")
            }
        }
    }

    /// Statements that only active work-items run, and that one leaves when it begins to wait.
    fn skippable(&mut self, statements: impl FnOnce(&mut Self) -> String) -> String {
        let label = self.fresh_number();
        self.function.skip_label = label;
        format!("{}clscope_skip_{label}:;\n", if_active(&statements(self)))
    }
}
