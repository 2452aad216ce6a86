//! Range analysis of integer expressions. An index that is provably inside its array needs no check.

use std::collections::HashMap;

use super::facts::Facts;
use crate::lang::{Kind, Node, NodeId};

/// The lowest and the highest value.
pub type Interval = [i128; 2];

#[derive(Default)]
pub struct Ranges {
    /// The interval of each lane of the variables that never change, and of loop counters.
    pub variables: HashMap<NodeId, Vec<Interval>>,
    /// The work-group size that the function being read requires.
    group: Option<[i128; 3]>,
}

/// The size in a kernel's `reqd_work_group_size`, if that is three plain numbers.
fn required_group(facts: &Facts, kernel: &Node) -> Option<[i128; 3]> {
    let mut attributes = kernel.children.iter().filter(|child| child.kind == Kind::Attribute);
    let sizes = attributes.find_map(|attribute| facts.text(attribute).strip_prefix("reqd_work_group_size"))?;
    let sizes = sizes.split(',').map(|size| size.trim_matches([' ', '(', ')']).parse().ok());
    sizes.collect::<Option<Vec<i128>>>()?.try_into().ok()
}

/// Applies an operation that is monotonic in each operand.
fn at_corners(left: Interval, right: Interval, operation: impl Fn(i128, i128) -> Option<i128>) -> Option<Interval> {
    let mut corners = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().map(|(i, j)| operation(left[i], right[j]));
    corners.try_fold([i128::MAX, i128::MIN], |[least, most], value| Some([least.min(value?), most.max(value?)]))
}

fn binary(operator: &str, left: Interval, right: Interval) -> Option<Interval> {
    let is_shift_count = right[0] >= 0 && right[1] < 32;
    match operator {
        "+" => at_corners(left, right, i128::checked_add),
        "-" => at_corners(left, right, i128::checked_sub),
        "*" => at_corners(left, right, i128::checked_mul),
        "/" if right[0] > 0 => at_corners(left, right, i128::checked_div),
        "%" if left[0] >= 0 && right[0] > 0 => Some([0, left[1].min(right[1] - 1)]),
        "<<" if is_shift_count => at_corners(left, right, |value, count| Some(value << count)),
        ">>" if is_shift_count => at_corners(left, right, |value, count| Some(value >> count)),
        "&" => [left, right].into_iter().filter(|mask| mask[0] >= 0).map(|mask| [0, mask[1]]).min(),
        "<" | ">" | "<=" | ">=" | "==" | "!=" | "&&" | "||" => Some([0, 1]),
        _ => None,
    }
}

impl Ranges {
    /// Call it before asking about the expressions of a function.
    pub fn enter(&mut self, facts: &Facts, function: usize) {
        self.group = required_group(facts, facts.functions[function]).filter(|_| !facts.is_called(function));
    }

    /// `None` unless `node` is an integer scalar. A result that may wrap has the whole range of its type.
    pub fn of(&self, facts: &Facts, node: &Node) -> Option<Interval> {
        let limits = node.data_type.numeric().filter(|numeric| !numeric.float && numeric.lanes == 1)?.range();
        let fits = |[least, most]: &Interval| limits[0] <= *least && least <= most && *most <= limits[1];
        Some(self.exact(facts, node).filter(fits).unwrap_or(limits))
    }

    fn exact(&self, facts: &Facts, node: &Node) -> Option<Interval> {
        let operand = |index: usize| self.of(facts, node.children.get(index)?);
        let lesser = |left, right| at_corners(left, right, |a, b| Some(a.min(b)));
        let greater = |left, right| at_corners(left, right, |a, b| Some(a.max(b)));
        match node.kind {
            Kind::Constant => node.value.map(|value| [value; 2]),
            Kind::DeclRefExpr => self.variables.get(&node.target)?.first().copied(),
            Kind::ExtVectorElementExpr => {
                let lanes = self.variables.get(&node.children[0].as_written().target)?;
                lanes.get("xyzw".find(&node.name)?).copied()
            }
            Kind::ParenExpr | Kind::Cast => operand(0),
            Kind::UnaryOperator if node.operation == "-" => binary("-", [0; 2], operand(0)?),
            Kind::BinaryOperator => binary(&node.operation, operand(0)?, operand(1)?),
            Kind::ConditionalOperator if node.children.len() == 3 => {
                let [one, other] = [operand(1)?, operand(2)?];
                Some([one[0].min(other[0]), one[1].max(other[1])])
            }
            Kind::CallExpr => match facts.built_in_name(node)? {
                "get_local_id" => {
                    let axis = operand(1).filter(|[least, most]| least == most)?[0];
                    Some([0, self.group?.get(axis as usize)? - 1])
                }
                "min" => lesser(operand(1)?, operand(2)?),
                "max" => greater(operand(1)?, operand(2)?),
                "clamp" => {
                    let [low, high] = [operand(2)?, operand(3)?];
                    // The result is undefined if the limits are reversed.
                    lesser(greater(operand(1)?, low)?, high).filter(|_| low[1] <= high[0])
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The intervals of a scalar, or of a vector that is built from scalars.
    fn lanes(&self, facts: &Facts, value: &Node) -> Option<Vec<Interval>> {
        let literal = value.as_written();
        if literal.kind != Kind::CompoundLiteralExpr || literal.data_type.numeric() != value.data_type.numeric() {
            return Some(vec![self.of(facts, value)?]);
        }
        let lanes = literal.children.first()?.children.iter().map(|lane| self.of(facts, lane));
        lanes
            .collect::<Option<Vec<_>>>()
            .filter(|lanes| value.data_type.numeric().is_some_and(|all| all.lanes == lanes.len()))
    }

    /// Records the intervals of `node` if it declares a variable that keeps its first value.
    pub fn declare(&mut self, facts: &Facts, node: &Node) {
        if node.kind == Kind::VarDecl
            && !facts.is_modified(node.id)
            && let Some(lanes) = node.initializer().and_then(|value| self.lanes(facts, value))
        {
            self.variables.insert(node.id, lanes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_holds_every_result_of_its_operands() {
        type Operation = fn(i128, i128) -> Option<i128>;
        let operations: [(&str, Operation); 8] = [
            ("+", i128::checked_add),
            ("-", i128::checked_sub),
            ("*", i128::checked_mul),
            ("/", i128::checked_div),
            ("%", i128::checked_rem),
            ("<<", |a, b| a.checked_shl(b.try_into().ok()?)),
            (">>", |a, b| a.checked_shr(b.try_into().ok()?)),
            ("&", |a, b| Some(a & b)),
        ];
        let intervals: Vec<Interval> = (-4..=4).flat_map(|least| (least..=4).map(move |most| [least, most])).collect();
        for (operator, operation) in operations {
            let mut known = 0;
            for (&left, &right) in intervals.iter().flat_map(|left| intervals.iter().map(move |right| (left, right))) {
                let Some([least, most]) = binary(operator, left, right) else { continue };
                let mut pairs = (left[0]..=left[1]).flat_map(|a| (right[0]..=right[1]).map(move |b| (a, b)));
                let is_inside = |(a, b)| operation(a, b).is_some_and(|value| (least..=most).contains(&value));
                assert!(pairs.all(is_inside), "{left:?} {operator} {right:?}");
                known += 1;
            }
            assert!(known > 100, "{operator}");
        }
    }
}
