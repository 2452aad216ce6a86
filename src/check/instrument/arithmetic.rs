//! The debugger's checks of arithmetic: where a NaN is made, what overflows, and what a conversion cannot hold.

use std::fmt::Write;

use super::SiteKind;
use super::printer::Instrumenter;
use crate::lang::{Kind, Node, Numeric, Type};

/// True for `float` or `double`, of any width.
pub(super) fn is_real(data_type: &Type) -> bool {
    data_type.numeric().is_some_and(|numeric| numeric.float && numeric.bytes >= 4)
}

pub(super) fn is_arithmetic(node: &Node) -> bool {
    node.kind == Kind::BinaryOperator && matches!(node.operation.as_str(), "+" | "-" | "*" | "/")
}

/// Only these integers are checked, since their results are computed again in a `long`.
fn is_narrow_integer(numeric: Numeric) -> bool {
    !numeric.float && numeric.bytes <= 4
}

/// The suffix of a vector's type name, such as `4`.
fn width(numeric: Numeric) -> String {
    if numeric.lanes > 1 { numeric.lanes.to_string() } else { String::new() }
}

fn limits(numeric: Numeric) -> String {
    let [least, most] = numeric.range();
    format!("{least}L, {most}L")
}

/// Shifts, masks and reinterpreted bits are meant to lose their upper bits.
fn is_bit_pattern(node: &Node) -> bool {
    let node = node.as_written();
    node.callee().is_some_and(|callee| callee.name.starts_with("as_"))
        || (node.kind == Kind::ConditionalOperator && node.children[1..].iter().any(is_bit_pattern))
        || (node.kind != Kind::Cast && matches!(node.operation.as_str(), ">>" | "<<" | "&" | "|" | "^" | "~"))
}

impl<'a> Instrumenter<'a> {
    /// An operand, or a whole tree of operators, that notes in `worst` the largest magnitude that went into it.
    pub(super) fn real_operand(&mut self, node: &'a Node, worst: &str) -> String {
        let is_inner = is_arithmetic(node) || node.is(Kind::UnaryOperator, "-") || node.kind == Kind::ParenExpr;
        let is_conversion = node.is_implicit && node.operation != "LValueToRValue";
        if self.facts.is_constant(node) || !is_real(&node.data_type) {
            self.expression(node)
        } else if is_inner || is_conversion {
            self.with_children(node, |this, child| this.real_operand(child, worst))
        } else {
            format!("CLSCOPE_OPERAND({worst}, ({}))", self.expression(node))
        }
    }

    /// `compute` is given the name for [`Self::real_operand`].
    pub(super) fn real_result(&mut self, node: &Node, compute: impl FnOnce(&mut Self, &str) -> String) -> String {
        let worst = format!("clscope_worst_{}", self.fresh_number());
        let site = self.site(node, SiteKind::Check);
        format!("CLSCOPE_FLOAT_RESULT({site}, {worst}, ({}))", compute(self, &worst))
    }

    /// An expression that warns if `left operator right`, computed exactly, is not within `numeric`.
    fn fit(&mut self, node: &Node, numeric: Numeric, left: &str, operator: &str, right: &str) -> String {
        let site = self.site(node, SiteKind::Check);
        if numeric.lanes == 1 {
            return format!(
                "clscope_fit(clscope, {site}, (long)({left}) {operator} (long)({right}), {})",
                limits(numeric)
            );
        }
        let width = width(numeric);
        let exact =
            format!("convert_long{width}(({numeric})({left})) {operator} convert_long{width}(({numeric})({right}))");
        format!("CLSCOPE_FIT_LANES({site}, long, {width}, {}, {}, ({exact}))", numeric.lanes, limits(numeric))
    }

    pub(super) fn binary(&mut self, node: &'a Node) -> String {
        if let Some(text) = self.division(node) {
            return text;
        }
        if !self.is_debug() || !is_arithmetic(node) {
            return self.with_children(node, Self::expression);
        }
        if is_real(&node.data_type) {
            return self.real_result(node, |this, worst| this.real_operand(node, worst));
        }
        let is_checked = |numeric: &Numeric| is_narrow_integer(*numeric) && numeric.signed && node.operation != "/";
        let Some(numeric) = node.data_type.numeric().filter(is_checked).filter(|_| !self.function.is_library) else {
            return self.with_children(node, Self::expression);
        };
        // A long sum becomes a row of statements, since compilers limit how deeply brackets may nest.
        let is_link =
            |link: &&Node| is_arithmetic(link) && link.operation != "/" && link.data_type.numeric() == Some(numeric);
        let chain: Vec<&Node> =
            std::iter::successors(Some(node), |link| Some(&link.children[0]).filter(is_link)).collect();
        let number = self.fresh_number();
        let [left, right] = [format!("clscope_left_{number}"), format!("clscope_right_{number}")];
        let first = self.expression(&chain[chain.len() - 1].children[0]);
        let mut text = format!("({{ {numeric} {left} = ({first}), {right}; ");
        for link in chain.into_iter().rev() {
            let (operator, operand) = (&link.operation, self.expression(&link.children[1]));
            let check = self.fit(link, numeric, &left, operator, &right);
            let _ = write!(text, "{right} = ({operand}); {check}; {left} {operator}= {right}; ");
        }
        format!("{text}{left}; }})")
    }

    fn division(&mut self, node: &'a Node) -> Option<String> {
        let numeric = node.data_type.numeric().filter(|_| matches!(node.operation.as_str(), "/" | "%"))?;
        let number = self.fresh_number();
        let [left, right] = [format!("clscope_left_{number}"), format!("clscope_right_{number}")];
        let check = self.divisor_check(node, numeric, &left, &right)?;
        let [dividend, divisor] = [0, 1].map(|index| self.expression(&node.children[index]));
        Some(format!(
            "({{ {numeric} {left} = ({dividend}), {right} = ({divisor}); {check}{left} {} {right}; }})",
            node.operation
        ))
    }

    /// What an assignment does to `left`, which in the debugger's build has no side effects.
    pub(super) fn operation(&mut self, node: &'a Node, left: &str) -> String {
        let operator = &node.operation;
        let plain = |right: Option<&str>| match right {
            Some(right) => format!("{left} {operator} {right}"),
            None if node.is_postfix => format!("{left}{operator}"),
            None => format!("{operator}{left}"),
        };
        let right = node.children.get(1);
        let is_arithmetic = matches!(operator.as_str(), "+=" | "-=" | "*=" | "/=" | "++" | "--") && self.is_debug();
        if let Some(right) = right.filter(|_| is_arithmetic && is_real(&node.data_type)) {
            return self.real_result(node, |this, worst| {
                format!("{worst} = clscope_magnitude({left}), {}", plain(Some(&this.real_operand(right, worst))))
            });
        }
        let right = right.map(|right| self.expression(right));
        let computed = node.computed_type.as_ref().unwrap_or(&node.data_type).numeric();
        let name = format!("clscope_right_{}", self.fresh_number());
        if let Some((right, computed)) =
            right.as_ref().zip(computed).filter(|_| matches!(operator.as_str(), "/=" | "%="))
            && let Some(check) = self.divisor_check(node, computed, left, &name)
        {
            return format!("({{ {computed} {name} = ({right}); {check}{}; }})", plain(Some(&name)));
        }
        // `uint` is meant to wrap. An `int` that only counts is not worth a check.
        let can_overflow = |assigned: &Numeric| {
            let is_computed_in_int =
                computed.is_some_and(|computed| is_narrow_integer(computed) && (computed.signed || right.is_none()));
            is_narrow_integer(*assigned)
                && is_computed_in_int
                && (assigned.bytes < 4 || assigned.signed && right.is_some())
        };
        let Some(numeric) = node.data_type.numeric().filter(can_overflow).filter(|_| is_arithmetic && operator != "/=")
        else {
            return plain(right.as_deref());
        };
        let Some((right, computed)) = right.zip(computed) else {
            return format!("{}, {}", self.fit(node, numeric, left, &operator[..1], "1"), plain(None));
        };
        let check = self.fit(node, numeric, left, &operator[..1], &name);
        format!("({{ {computed} {name} = ({right}); {check}; {}; }})", plain(Some(&name)))
    }

    /// The text of an `operand` that `node` converts. `saturates` if no value is too large for that.
    pub(super) fn converted(&mut self, node: &'a Node, operand: &'a Node, saturates: bool) -> String {
        let mut text = self.expression(operand);
        let types = operand.data_type.numeric().zip(node.data_type.numeric());
        let Some((from, to)) = types.filter(|(_, to)| self.is_debug() && is_narrow_integer(*to)) else { return text };
        if is_real(&operand.data_type) && to.bytes < 4 && !to.signed {
            text = format!("CLSCOPE_FINITE({}, ({text}))", self.site(node, SiteKind::Check));
        }
        // A `size_t` becomes an `int` all the time, also after a subtraction has wrapped it.
        let may_wrap =
            is_real(&operand.data_type) || (!from.float && to.bytes < from.bytes.min(4) && !is_bit_pattern(operand));
        if saturates || !may_wrap || self.function.is_library {
            return text;
        }
        let wide = if from.float { "float" } else { "long" };
        let site = self.site(operand, SiteKind::Conversion(to));
        format!(
            "CLSCOPE_CONVERTED({site}, {wide}, {}, {}, {}, (({from})({text})))",
            width(from),
            from.lanes,
            limits(to)
        )
    }

    pub(super) fn cast(&mut self, node: &'a Node) -> String {
        match node.operation.as_str() {
            "FloatingToIntegral" | "IntegralCast" => {
                self.with_children(node, |this, operand| this.converted(node, operand, false))
            }
            _ => self.with_children(node, Self::expression),
        }
    }
}
