//! What a statement computes, as far as following its values and comparing two runs of it need to know.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::facts::root_variable;
use super::printer::Instrumenter;
use crate::lang::{Kind, Node};

/// Every driver gives the same result for these.
const EXACT: &str = "min max fmin fmax clamp fabs copysign shuffle shuffle2 bitselect ldexp frexp nextafter fma printf";
/// A small change of an operand can make their results jump.
const STEPPED: &str = "floor ceil round rint trunc step sign select fract modf fmod remainder";
/// A driver may fuse the products in these with their sums.
const FUSING: &str = "mad dot mix cross smoothstep";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Computation {
    /// For each of its lines, the place and a hash of the text with its macros expanded.
    pub lines: Vec<(usize, u64)>,
    /// The variables that it reads.
    pub reads: Vec<usize>,
    /// The built-in functions that each driver rounds in its own way, with `/` for a division.
    pub inexact: Vec<String>,
    pub has_floats: bool,
    /// It has a product that can be fused with a sum.
    pub may_contract: bool,
    /// That product is inside a built-in function such as `mad`, which a driver may fuse even with contraction off.
    pub calls_fusing: bool,
    /// Of floats. NVIDIA's compiler also fuses a product with the sum of a later statement.
    pub has_product: bool,
    pub has_sum: bool,
    /// It compares floats, or makes whole numbers of them.
    pub is_discontinuous: bool,
}

fn is_float(node: &Node) -> bool {
    node.data_type.numeric().is_some_and(|numeric| numeric.float)
}

impl Computation {
    /// A function whose precision is left to the driver.
    pub fn native_function(&self) -> Option<&str> {
        let is_native = |name: &&String| ["native_", "half_", "fast_"].iter().any(|prefix| name.starts_with(prefix));
        self.inexact.iter().find(is_native).map(String::as_str)
    }

    fn add_call(&mut self, call: &Node, name: &str) {
        let is_in = |list: &str| list.split(' ').any(|listed| listed == name);
        let only_moves = ["convert_", "as_", "vload", "vstore", "read_image", "write_image"];
        if !is_float(call) || is_in(STEPPED) {
            self.is_discontinuous |= call.children[1..].iter().any(is_float);
        } else if is_in(FUSING) {
            (self.may_contract, self.calls_fusing) = (true, true);
        } else if !is_in(EXACT) && !only_moves.iter().any(|prefix| name.starts_with(prefix)) {
            self.inexact.push(name.to_owned());
        }
    }
}

impl<'a> Instrumenter<'a> {
    pub(super) fn computation(&mut self, statement: &Node) -> Box<Computation> {
        let mut computation = Box::<Computation>::default();
        let mut offset = statement.range.start;
        for line in self.original(statement).split_inclusive('\n') {
            let mut hasher = DefaultHasher::new();
            line.split_whitespace().collect::<String>().hash(&mut hasher);
            if !line.trim().is_empty() {
                computation.lines.push((self.sites.place(self.preprocessed.line_at(offset)), hasher.finish()));
            }
            offset += line.len();
        }
        let assignments = statement.walk().filter(|node| node.is(Kind::BinaryOperator, "="));
        let only_written: HashSet<_> =
            assignments.filter_map(|node| Some(root_variable(node.assigned()?)?.id)).collect();
        for node in statement.walk() {
            computation.has_floats |= is_float(node);
            let has_float_operand = node.children.first().is_some_and(is_float);
            match (node.kind, node.operation.as_str()) {
                (Kind::DeclRefExpr, _) if !only_written.contains(&node.id) => {
                    computation.reads.extend(self.function.variables.get(&node.target).map(|tracked| tracked.index));
                }
                (Kind::CallExpr, _) if let Some(name) = self.facts.built_in_name(node) => {
                    computation.add_call(node, name)
                }
                (_, "/" | "/=") if is_float(node) => computation.inexact.push("/".to_owned()),
                (Kind::BinaryOperator, "*") | (_, "*=") if is_float(node) => computation.has_product = true,
                (_, "+" | "-" | "+=" | "-=") if is_float(node) => {
                    computation.has_sum |= node.children.len() == 2;
                    computation.may_contract |=
                        node.children.iter().any(|term| term.as_written().is(Kind::BinaryOperator, "*"));
                }
                (_, "<" | ">" | "<=" | ">=" | "==" | "!=" | "FloatingToIntegral" | "FloatingToBoolean") => {
                    computation.is_discontinuous |= has_float_operand;
                }
                _ => {}
            }
        }
        computation.reads.sort_unstable();
        computation.reads.dedup();
        computation
    }
}
