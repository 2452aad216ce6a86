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
            (Kind::DeclRefExpr, _) if !self.facts.is_modified(index.target) => {
                let value = self.facts.variables.get(&index.target)?.initializer()?;
                let is_stable =
                    |factor: &&Node| factor.walk().all(|node| node.kind != Kind::DeclRefExpr || self.is_stable(node));
                let names_itself = value.walk().any(|node| node.target == index.target);
                Some(value)
                    .filter(|_| !names_itself)
                    .and_then(|value| self.row_product(value))
                    .filter(|factors| factors.iter().all(is_stable))
            }
            _ => None,
        }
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
            ))
        };
        let Some((region, bytes, [one, other])) = checked() else { return text };
        let terms = index.as_written().children.iter().map(Node::as_written);
        let mut variables = terms.filter(|term| term.kind == Kind::DeclRefExpr && self.row_product(term).is_none());
        let column = variables.find_map(|term| self.facts.variables.get(&term.target)).map(|variable| variable.name_at);
        let place = column.map(|offset| self.sites.place(self.preprocessed.line_at(offset)));
        format!(
            "clscope_column(clscope, {}, {region}, {bytes}, ({one}), ({other}), ({text}))",
            self.site(access, SiteKind::Column(place))
        )
    }
}
