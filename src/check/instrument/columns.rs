//! Finds indices of the form `row * width + column`, whose column can be checked by itself.

use super::SiteKind;
use super::origins::Origin;
use super::printer::Instrumenter;
use crate::lang::{Kind, Node, Space};

impl<'a> Instrumenter<'a> {
    /// True if a variable's name means the same, and it has the same value, wherever it is in scope.
    fn is_stable(&self, reference: &Node) -> bool {
        !self.facts.is_modified(reference.target) && !self.function.reused_names.contains(&reference.name)
    }

    /// The first value of a variable that never changes.
    fn value_of(&self, name: &Node) -> Option<&'a Node> {
        let variable = self.facts.variables.get(&name.target).filter(|_| name.kind == Kind::DeclRefExpr)?;
        let names_itself = |value: &&Node| value.walk().any(|node| node.target == name.target);
        variable.initializer().filter(|value| !self.facts.is_modified(name.target) && !names_itself(value))
    }

    /// The factors of the first product that is added in an index, also by way of a variable that never changes.
    fn row_product(&self, index: &'a Node) -> Option<[&'a Node; 2]> {
        let index = index.as_written();
        let operands = &index.children;
        match (index.kind, index.operation.as_str()) {
            (Kind::BinaryOperator, "*") => Some([&operands[0], &operands[1]]),
            (Kind::BinaryOperator, "-") => self.row_product(&operands[0]),
            (Kind::BinaryOperator, "+") => {
                let products = operands.iter().filter_map(|term| self.row_product(term));
                // In `x * 3 + y * pitch`, the row is the second.
                products.min_by_key(|factors| factors.iter().any(|factor| self.facts.is_constant(factor)))
            }
            (Kind::CallExpr, _) if matches!(self.facts.built_in_name(index), Some("mad24" | "mul24")) => {
                Some([&operands[1], &operands[2]])
            }
            (Kind::DeclRefExpr, _) => {
                let is_stable =
                    |factor: &&Node| factor.walk().all(|node| node.kind != Kind::DeclRefExpr || self.is_stable(node));
                self.row_product(self.value_of(index)?).filter(|factors| factors.iter().all(is_stable))
            }
            _ => None,
        }
    }

    /// True if a term is `width`, or a multiple of it.
    fn has_factor(&self, term: &Node, width: &Node) -> bool {
        let term = term.as_written();
        let operands = match (term.kind, term.operation.as_str()) {
            _ if self.original(term) == self.original(width.as_written()) => return true,
            (Kind::BinaryOperator, "*") | (Kind::UnaryOperator, "-") | (Kind::Cast, _) => &term.children[..],
            (Kind::BinaryOperator, "<<") => &term.children[..1],
            (Kind::CallExpr, _) if self.facts.built_in_name(term) == Some("mul24") => &term.children[1..],
            (Kind::DeclRefExpr, _) => self.value_of(term).map_or(&[][..], std::slice::from_ref),
            _ => &[],
        };
        operands.iter().any(|operand| self.has_factor(operand, width))
    }

    /// The terms of a sum, each with its sign.
    fn terms(&self, sum: &'a Node, sign: char) -> Vec<(char, &'a Node)> {
        let sum = sum.as_written();
        let opposite = if sign == '+' { '-' } else { '+' };
        match (sum.kind, sum.operation.as_str()) {
            (Kind::BinaryOperator, operator @ ("+" | "-")) => {
                let second = self.terms(&sum.children[1], if operator == "+" { sign } else { opposite });
                [self.terms(&sum.children[0], sign), second].concat()
            }
            _ => vec![(sign, sum)],
        }
    }

    /// Beside the product of these `factors`, the terms of an index that move by whole rows, and those that may do so
    /// because they stand in the same sum as the product. `None` if one cannot be evaluated again.
    fn row_terms(&self, index: &'a Node, factors: [&'a Node; 2]) -> Option<[String; 2]> {
        let has_product =
            |term: &'a Node| self.row_product(term).is_some_and(|found| std::ptr::eq(found[0], factors[0]));
        let mut sums = [String::from("0"), String::from("0")];
        let mut sum = Some(index);
        while let Some(present) = sum {
            let terms = self.terms(present, '+');
            let holder = terms.iter().map(|(_, term)| *term).find(|term| has_product(term));
            sum = holder.and_then(|holder| self.value_of(holder));
            for (sign, term) in terms.into_iter().filter(|(_, term)| !has_product(term)) {
                if factors.iter().any(|factor| self.has_factor(term, factor)) {
                    let is_stable = |node: &Node| {
                        node.kind != Kind::DeclRefExpr || std::ptr::eq(present, index) || self.is_stable(node)
                    };
                    (self.facts.is_pure(term) && term.walk().all(is_stable)).then_some(())?;
                    sums[usize::from(sum.is_none())] += &format!(" {sign} (long)({})", self.original(term));
                }
            }
        }
        Some(sums)
    }

    /// The text of the `index` in `access`.
    pub(super) fn index_of_pointer(&mut self, access: &Node, pointer: &Node, index: &'a Node) -> String {
        let text = self.expression(index);
        let checked = || {
            let origin = self.is_debug().then(|| self.origins.of(&self.facts, self.origins.base(&self.facts, pointer)));
            let Origin::Region(region, Space::Global) = origin? else { return None };
            let factors =
                self.row_product(index).filter(|factors| factors.iter().all(|factor| self.facts.is_pure(factor)))?;
            Some((
                region,
                access.data_type.bytes().filter(|bytes| *bytes > 0)?,
                factors.map(|factor| self.original(factor)),
                self.row_terms(index, factors)?,
            ))
        };
        let Some((region, bytes, [one, other], [rows, doubtful])) = checked() else { return text };
        let terms = index.as_written().children.iter().map(Node::as_written);
        let mut variables = terms.filter(|term| term.kind == Kind::DeclRefExpr && self.row_product(term).is_none());
        let column = variables.find_map(|term| self.facts.variables.get(&term.target)).map(|variable| variable.name_at);
        let place = column.map(|offset| self.sites.place(self.preprocessed.line_at(offset)));
        format!(
            "clscope_column(clscope, {}, {region}, {bytes}, ({one}), ({other}), {rows}, {doubtful}, ({text}))",
            self.site(access, SiteKind::Column(place))
        )
    }
}
