//! Warnings that the syntax tree alone shows: doubles that come from a literal, and tests that fast math may drop.

use super::built_ins::Effect;
use super::printer::Instrumenter;
use super::sites::Lint;
use crate::check::checks::undefined::{DOUBLE_PRECISION, FAST_MATH};
use crate::lang::{Kind, Node, Source, Type};

/// The build option by which a program promises that it has no NaNs and no infinities.
pub fn finite_math_option(source: &Source) -> Option<&String> {
    source.options.iter().find(|option| matches!(option.as_str(), "-cl-fast-relaxed-math" | "-cl-finite-math-only"))
}

fn is_float_of(data_type: &Type, bytes: usize) -> bool {
    data_type.numeric().is_some_and(|numeric| numeric.float && numeric.bytes == bytes)
}

fn is_double(data_type: &Type) -> bool {
    is_float_of(data_type, 8)
}

/// True for an operator or a call whose arithmetic is in doubles.
pub fn computes_in_doubles(node: &Node) -> bool {
    let computes = matches!(node.kind, Kind::BinaryOperator | Kind::CompoundAssignOperator | Kind::CallExpr);
    computes
        && !matches!(node.operation.as_str(), "=" | ",")
        && is_double(node.computed_type.as_ref().unwrap_or(&node.data_type))
}

/// What goes into an expression in doubles.
#[derive(Default)]
struct Operands<'a> {
    literal: Option<&'a Node>,
    /// A float or an integer that the compiler has converted.
    has_widened: bool,
    /// A variable that is a double, or a cast to one.
    has_intended_double: bool,
}

impl<'a> Instrumenter<'a> {
    fn gather(&self, node: &'a Node, operands: &mut Operands<'a>) {
        match node.kind {
            _ if !is_double(&node.data_type) => operands.has_widened |= !self.facts.is_constant(node),
            Kind::Constant => operands.literal = operands.literal.or(Some(node)),
            Kind::Cast if node.is_implicit && node.operation != "LValueToRValue" => {
                self.gather(&node.children[0], operands)
            }
            Kind::ParenExpr | Kind::UnaryOperator | Kind::BinaryOperator if node.assigned().is_none() => {
                node.children.iter().for_each(|operand| self.gather(operand, operands))
            }
            Kind::CallExpr | Kind::ConditionalOperator if self.facts.called_by(node).is_none() => {
                node.children[1..].iter().for_each(|operand| self.gather(operand, operands))
            }
            _ => operands.has_intended_double = true,
        }
    }

    fn needless_double(&self, node: &'a Node) -> Option<String> {
        let is_compound = node.computed_type.as_deref().is_some_and(is_double);
        let is_narrowed = node.is(Kind::Cast, "FloatingCast") && is_double(&node.children[0].data_type);
        let value = node.children.last().filter(|_| (is_compound || is_narrowed) && is_float_of(&node.data_type, 4))?;
        let mut operands = Operands { has_widened: is_compound, ..Operands::default() };
        self.gather(value, &mut operands);
        let is_arithmetic = is_compound || value.walk().any(computes_in_doubles);
        let literal = self.original(
            operands.literal.filter(|_| is_arithmetic && operands.has_widened && !operands.has_intended_double)?,
        );
        let suffix = if literal.starts_with("M_") { "_F" } else { "f" };
        Some(format!(
            "this is computed in double precision only because of `{literal}`, and many GPUs are slow at that or lack it. \
             Write `{literal}{suffix}`, and likewise for its other literals"
        ))
    }

    fn finiteness_test(&self, node: &Node) -> Option<String> {
        let option = finite_math_option(&self.request.source)?;
        let compares_itself = node.kind == Kind::BinaryOperator
            && matches!(node.operation.as_str(), "==" | "!=")
            && node.children[0].data_type.numeric().is_some_and(|numeric| numeric.float)
            && self.original(&node.children[0]) == self.original(&node.children[1]);
        (compares_itself || self.facts.effect_of(node) == Some(Effect::TestsFiniteness)).then(|| {
            format!(
                "`{}` may be optimised away, since {option} promises that there are no NaNs or infinities. \
                 Test the operands that would make one, or drop the option",
                self.original(node)
            )
        })
    }

    pub(super) fn lint(&mut self, body: &'a Node) {
        for node in body.walk() {
            let found = self.needless_double(node).map(|message| (DOUBLE_PRECISION, message));
            if let Some((code, message)) =
                found.or_else(|| self.finiteness_test(node).map(|message| (FAST_MATH, message)))
            {
                let (place, kernels) = (self.place_of(node), self.kernels_reaching());
                self.sites.sites.lints.push(Lint { place, code: code.to_owned(), message, kernels });
            }
        }
    }
}
