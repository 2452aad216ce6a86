//! Prints a program so that every expression that was of floats is of doubles. Each line stays where it was.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::HELPER_PREFIX;
use super::storage::{Class, Storage, doubled, single, takes_either_pointer};
use crate::lang::{Kind, Node, Numeric, Space, TypeKind, splice};

/// The built-in functions that take doubles as they take floats.
const GENERIC: &str = "acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt ceil clamp copysign cos \
    cosh cospi cross degrees distance dot erf erfc exp exp10 exp2 expm1 fabs fdim floor fma fmax fmin fmod frexp hypot \
    ldexp length lgamma log log10 log1p log2 logb mad max maxmag min minmag mix normalize pow pown powr radians remainder \
    remquo rint rootn round rsqrt sign sin sinh sinpi smoothstep sqrt step tan tanh tanpi tgamma trunc";
/// For vectors these give lanes as wide as their operands'.
const RELATIONAL: &str = "isequal isnotequal isgreater isgreaterequal isless islessequal islessgreater isfinite isinf \
    isnan isordered isunordered signbit";

fn is_listed(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

/// Such as `4`, and empty for a scalar.
fn lanes(numeric: Numeric) -> String {
    if numeric.lanes > 1 { numeric.lanes.to_string() } else { String::new() }
}

fn converted(to: Numeric, text: &str) -> String {
    format!("convert_{to}({text})")
}

/// A vector of integers as a mask for doubles.
fn long_mask(mask: &Node, text: &str) -> String {
    match mask.data_type.numeric() {
        Some(numeric) if numeric.lanes > 1 => format!("convert_long{0}(as_int{0}({text}))", numeric.lanes),
        _ => format!("(long)({text})"),
    }
}

struct Printer<'a> {
    text: &'a str,
    storage: &'a Storage<'a>,
    new_types: BTreeMap<usize, (usize, Numeric)>,
    function: &'a str,
}

pub fn widen(text: &str, declarations: &[Node], storage: &Storage) -> String {
    let mut printer = Printer { text, storage, new_types: storage.new_types(), function: "" };
    let mut bodies = Vec::new();
    for (function, body) in declarations.iter().filter_map(|node| Some((node, node.body()?))) {
        printer.function = &function.symbol;
        bodies.push((body.range.clone(), printer.print(body)));
    }
    splice(0..text.len(), bodies, |range| printer.kept(range))
}

impl<'a> Printer<'a> {
    /// Text that changes only in the types of its declarations.
    fn kept(&self, range: Range<usize>) -> Cow<'a, str> {
        let types =
            self.new_types.range(range.clone()).map(|(start, (end, numeric))| (*start..*end, numeric.to_string()));
        splice(range, types, |range| self.text[range].into()).into()
    }

    fn with_children(&self, node: &'a Node, print: impl Fn(&'a Node) -> String) -> String {
        // A sampler of the program has the range of its declaration.
        let children = node.written_children().into_iter().filter(|child| node.range.contains(&child.range.start));
        let parts = children.map(|child| (child.range.clone(), print(child)));
        splice(node.range.clone(), parts, |range| self.kept(range))
    }

    fn print(&self, node: &'a Node) -> String {
        let Some(mut text) = self.rewritten(node) else { return self.with_children(node, |child| self.print(child)) };
        let breaks = |text: &str| text.matches('\n').count();
        text += &"\n".repeat(breaks(&self.text[node.range.clone()]).saturating_sub(breaks(&text)));
        text
    }

    /// A value for something that is of doubles only if it `is_wide`.
    fn value_for(&self, node: &'a Node, is_wide: bool) -> String {
        match single(&node.data_type) {
            _ if node.kind == Kind::InitListExpr => self.with_children(node, |element| {
                let index = node.children.iter().position(|child| std::ptr::eq(child, element));
                match (&node.data_type.kind, index) {
                    (TypeKind::Record(record), Some(index)) if let Some(field) = record.fields.get(index) => {
                        self.value_for(element, self.storage.is_wide(Class::Member(&field.name)))
                    }
                    _ => self.value_for(element, is_wide),
                }
            }),
            Some(numeric) if !is_wide => converted(numeric, &format!("({})", self.print(node))),
            _ => self.print(node),
        }
    }

    /// `None` if only its children change.
    fn rewritten(&self, node: &'a Node) -> Option<String> {
        let (children, numeric) = (&node.children, single(&node.data_type));
        let is_float_vector = |node: &Node| single(&node.data_type).is_some_and(|numeric| numeric.lanes > 1);
        let plain = || self.with_children(node, |child| self.print(child));
        Some(match node.kind {
            Kind::DeclStmt => {
                let variables =
                    children.iter().filter(|child| child.data_type.space == Space::Private && !child.is_static);
                let values = variables.filter_map(|variable| {
                    let value = variable.initializer()?;
                    Some((
                        value.range.clone(),
                        self.value_for(value, self.storage.is_wide(Class::Declared(variable.id))),
                    ))
                });
                splice(node.range.clone(), values, |range| self.kept(range))
            }
            Kind::ReturnStmt => self
                .with_children(node, |value| self.value_for(value, self.storage.is_wide(Class::Result(self.function)))),
            Kind::GCCAsmStmt => self.text[node.range.clone()].to_owned(),
            Kind::Constant => {
                let text = &self.text[node.range.clone()];
                numeric.map_or(text.to_owned(), |numeric| format!("(({})({text}))", doubled(numeric)))
            }
            _ if let Some(lvalue) = node.assigned().filter(|_| numeric.is_some()) => {
                self.assignment(node, lvalue, numeric?)
            }
            Kind::Cast if node.operation == "LValueToRValue" => self.load(&children[0], numeric?),
            Kind::Cast if node.operation != "BitCast" => {
                format!("(({})({}))", doubled(numeric?), self.print(&children[0]))
            }
            Kind::CompoundLiteralExpr if let Some(numeric) = numeric => {
                let lanes: Vec<String> =
                    children[0].written_children().into_iter().map(|lane| self.print(lane)).collect();
                format!("(({})({}))", doubled(numeric), lanes.join(", "))
            }
            Kind::CompoundLiteralExpr => self.with_children(node, |list| self.value_for(list, false)),
            Kind::BinaryOperator | Kind::UnaryOperator
                if is_float_vector(&children[0])
                    && node.operation != ","
                    && node.data_type.numeric().is_some_and(|result| !result.float) =>
            {
                converted(node.data_type.numeric()?, &plain())
            }
            Kind::ConditionalOperator if numeric.is_some() && children[0].data_type.numeric()?.lanes > 1 => self
                .with_children(node, |child| {
                    if std::ptr::eq(child, &children[0]) {
                        long_mask(child, &self.print(child))
                    } else {
                        self.print(child)
                    }
                }),
            Kind::CallExpr => self.call(node),
            _ => return None,
        })
    }

    /// A pointer to an lvalue that has residuals, or to the vector from which it selects. The selector follows.
    fn in_buffer(&self, lvalue: &'a Node) -> Option<(String, Numeric, &'a str)> {
        let lvalue = lvalue.without_parentheses();
        let (whole, selector) = match lvalue.kind {
            Kind::ExtVectorElementExpr => {
                (lvalue.children[0].without_parentheses(), &self.text[lvalue.children[0].range.end..lvalue.range.end])
            }
            _ => (lvalue, ""),
        };
        let has_address = match whole.kind {
            Kind::ArraySubscriptExpr => whole.subscript()[0].data_type.pointee().is_some(),
            kind => kind != Kind::ExtVectorElementExpr && !whole.is_packed_member,
        };
        let has_residuals = whole.data_type.space == Space::Global && has_address && !self.storage.has_global_variables;
        let numeric = single(&whole.data_type).filter(|_| has_residuals)?;
        Some((format!("(global {numeric} *)&({})", self.print(whole)), numeric, selector))
    }

    fn load(&self, lvalue: &'a Node, numeric: Numeric) -> String {
        match self.in_buffer(lvalue) {
            Some((pointer, whole, selector)) => format!("{HELPER_PREFIX}load{}({pointer}){selector}", lanes(whole)),
            None if self.storage.is_wide(self.storage.class_of(lvalue)) => self.print(lvalue),
            None => converted(doubled(numeric), &self.print(lvalue)),
        }
    }

    fn assignment(&self, node: &'a Node, lvalue: &'a Node, numeric: Numeric) -> String {
        let helpers = [("=", "store"), ("+=", "add"), ("-=", "subtract"), ("*=", "multiply"), ("/=", "divide")];
        let helper = helpers.into_iter().find(|(operator, _)| *operator == node.operation);
        if let Some(((_, helper), (pointer, _, selector))) = helper.zip(self.in_buffer(lvalue)) {
            let lane = [".x", ".y", ".z", ".w"].iter().position(|name| *name == selector);
            let pointer = lane.map_or(pointer.clone(), |lane| format!("(global float *){pointer} + {lane}"));
            if selector.is_empty() || lane.is_some() {
                return format!(
                    "{HELPER_PREFIX}{helper}{}({pointer}, {})",
                    lanes(numeric),
                    self.print(&node.children[1])
                );
            }
        }
        let is_wide = self.storage.is_wide(self.storage.class_of(lvalue));
        let text =
            self.with_children(node, |child| self.value_for(child, is_wide || std::ptr::eq(child, &node.children[0])));
        if is_wide { text } else { converted(doubled(numeric), &text) }
    }

    fn call(&self, node: &'a Node) -> String {
        let (name, arguments) = (node.callee().map_or("", |callee| &callee.name), &node.children[1..]);
        let result = single(&node.data_type);
        // The result is widened in case the function's is not.
        let call = |name: &str, argument: &dyn Fn(usize, &'a Node) -> String| {
            let text = self.with_children(node, |child| {
                let index = arguments.iter().position(|given| std::ptr::eq(given, child));
                index.map_or(name.to_owned(), |index| argument(index, child))
            });
            result.map_or(text.clone(), |numeric| converted(doubled(numeric), &text))
        };
        let wide = |name: &str| call(name, &|_, argument| self.print(argument));
        if let Some(symbol) = self.storage.called_by(node) {
            return call(name, &|index, argument| {
                self.value_for(argument, self.storage.is_wide(Class::Parameter(symbol, index)))
            });
        }
        let exact = ["native_", "half_", "fast_"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
        let pointer = arguments.last().filter(|_| takes_either_pointer(name));
        let pointee =
            pointer.and_then(|pointer| pointer.as_written().data_type.pointee().or(pointer.data_type.pointee()));
        let is_in_buffer = pointee.is_some_and(|to| to.space == Space::Global && single(to).is_some())
            && !self.storage.has_global_variables;
        let has_floats = arguments.iter().any(|argument| single(&argument.data_type).is_some());
        match (exact, arguments) {
            ("divide", [above, below]) if has_floats => format!("(({}) / ({}))", self.print(above), self.print(below)),
            ("recip", [below]) if has_floats => format!("(1.0 / ({}))", self.print(below)),
            ("select", _) if result.is_some() => call(name, &|index, argument| {
                if index == 2 { long_mask(argument, &self.print(argument)) } else { self.print(argument) }
            }),
            _ if let Some(rest) = name.strip_prefix("convert_float") => wide(&format!("convert_double{rest}")),
            _ if name.starts_with("convert_") || (is_listed(GENERIC, exact) && has_floats) => wide(exact),
            _ if let Some(mask) = node.data_type.numeric().filter(|_| has_floats && is_listed(RELATIONAL, name)) => {
                converted(mask, &wide(name))
            }
            _ if is_in_buffer && name.starts_with('v') => wide(&format!("{HELPER_PREFIX}{name}")),
            _ if pointer.is_some_and(|pointer| self.storage.is_wide(self.storage.class_of(pointer))) => wide(name),
            _ => call(name, &|_, argument| self.value_for(argument, false)),
        }
    }
}
