//! Calls: of the program's own functions, and of the built-in ones that touch memory or images.

use super::accesses::Checked;
use super::arithmetic::is_real;
use super::facts::is_atomic;
use super::printer::Instrumenter;
use crate::check::instrument::{SEARCH_HOOK, SiteKind};
use crate::lang::{Node, Numeric, Space, Type, TypeKind};

const IMAGE_READS: [&str; 3] = ["read_imagef", "read_imageui", "read_imagei"];
const IMAGE_WRITES: [&str; 3] = ["write_imagef", "write_imageui", "write_imagei"];
/// These give no NaN and no infinity unless they are given one.
const HARMLESS: [&str; 16] = [
    "min", "max", "fmin", "fmax", "clamp", "fabs", "floor", "ceil", "round", "rint", "trunc", "select", "step", "sign",
    "shuffle", "shuffle2",
];

/// What the name of a `vload` or a `vstore` says.
struct VectorAccess {
    is_store: bool,
    lanes: usize,
    /// The elements for each unit of the offset.
    stride: usize,
}

impl VectorAccess {
    fn named(name: &str) -> Option<Self> {
        let rest = name.strip_prefix("vload").or(name.strip_prefix("vstore"))?;
        let digits: String = rest.chars().filter(char::is_ascii_digit).collect();
        let lanes: usize = digits.parse().unwrap_or(1);
        let stride = if rest.starts_with('a') { lanes.next_power_of_two() } else { lanes };
        Some(Self { is_store: name.starts_with("vstore"), lanes, stride })
    }
}

/// Before the compiler has converted it for a parameter.
fn pointee(argument: &Node) -> Option<&Type> {
    let converts =
        argument.is_implicit && matches!(argument.operation.as_str(), "AddressSpaceConversion" | "NoOp" | "BitCast");
    if converts { pointee(&argument.children[0]) } else { argument.data_type.pointee() }
}

impl<'a> Instrumenter<'a> {
    pub(super) fn function_call(&mut self, node: &Node, function: usize, arguments: &[String]) -> String {
        let site = self.site(node, SiteKind::Call(function));
        let arguments: String = arguments.iter().map(|argument| format!(", {argument}")).collect();
        format!("clscope_function_{function}(clscope, {site}{arguments})")
    }

    fn arguments(&mut self, call: &'a Node) -> Vec<String> {
        call.children[1..].iter().map(|argument| self.expression(argument)).collect()
    }

    pub(super) fn call(&mut self, node: &'a Node) -> String {
        let text = match self.facts.called_by(node) {
            Some(function) => {
                let arguments = self.arguments(node);
                self.function_call(node, function, &arguments)
            }
            None => self.built_in_call(node, node.callee().map_or("", |callee| &callee.name)),
        };
        self.with_changed_arguments(node, text)
    }

    fn built_in_call(&mut self, node: &'a Node, name: &str) -> String {
        let arguments = &node.children[1..];
        let is_conversion = name.starts_with("convert_");
        match name {
            "printf" => format!("(clscope_is_traced(clscope) ? printf({}) : 0)", self.arguments(node).join(", ")),
            SEARCH_HOOK => format!("{SEARCH_HOOK}(clscope, {})", self.arguments(node).join(", ")),
            _ if IMAGE_WRITES.contains(&name) || (self.is_debug() && IMAGE_READS.contains(&name)) => {
                let is_store = IMAGE_WRITES.contains(&name);
                let texel = arguments.last().filter(|_| is_store).unwrap_or(node);
                let kind = SiteKind::Image { data_type: (*texel.data_type).clone(), is_store };
                let site = self.site_at(node.range.start, self.original(&arguments[0]), kind);
                format!("clscope_{name}(clscope, {site}, {})", self.arguments(node).join(", "))
            }
            _ if let Some(text) =
                VectorAccess::named(name).and_then(|access| self.vector_access(node, name, access)) =>
            {
                text
            }
            "async_work_group_copy" | "async_work_group_strided_copy" => self.group_copy(node),
            _ if is_conversion && arguments.len() == 1 => {
                format!("{name}({})", self.converted(node, &arguments[0], name.contains("_sat")))
            }
            _ if self.is_debug()
                && is_real(&node.data_type)
                && !HARMLESS.contains(&name)
                && !name.starts_with("as_") =>
            {
                self.real_result(node, |own, worst| own.with_arguments(node, name, Some(worst)))
            }
            _ => self.with_arguments(node, name, None),
        }
    }

    fn checked_argument(&mut self, pointer: &Node) -> Option<Checked> {
        self.checked(pointee(pointer)?.space, self.origins.region_of_pointer(pointer))
    }

    /// A built-in function other than `prefetch` changes what a pointer leads to, as the atomics and `sincos` do.
    fn with_arguments(&mut self, node: &'a Node, name: &str, worst: Option<&str>) -> String {
        let mut texts = Vec::new();
        for argument in &node.children[1..] {
            let text = match worst {
                Some(worst) => self.real_operand(argument, worst),
                None => self.expression(argument),
            };
            let target = pointee(argument).filter(|to| !to.is_const && name != "prefetch" && !name.starts_with("to_"));
            texts.push(match target.and_then(|to| Some((to, self.checked_argument(argument)?))) {
                Some((to, checked)) => {
                    let data_type = Type { space: checked.space, ..to.clone() };
                    let site = self.site(node, SiteKind::Access { data_type, is_store: true });
                    let kind = if is_atomic(name) { "CLSCOPE_ATOMIC" } else { "CLSCOPE_WRITE | CLSCOPE_UNKNOWN_VALUE" };
                    checked.pointer(None, &site, kind, 0, "sizeof(*clscope_p)", &text)
                }
                None => text,
            });
        }
        format!("{name}({})", texts.join(", "))
    }

    fn vector_access(&mut self, node: &'a Node, name: &str, access: VectorAccess) -> Option<String> {
        let [value @ .., offset, pointer] = &node.children[1..] else { return None };
        let element = pointee(pointer)?.numeric()?;
        let checked = self.checked_argument(pointer)?;
        let kind = TypeKind::Number(Numeric { lanes: access.lanes, ..element });
        let data_type = Type { kind, space: checked.space, is_const: false };
        let site = self.site(node, SiteKind::Access { data_type, is_store: access.is_store });
        let address = format!("({}) + ({}) * {}L", self.expression(pointer), self.expression(offset), access.stride);
        let bytes = (access.lanes * element.bytes).to_string();
        let Some(value) = value.first() else {
            return Some(format!("{name}(0, {})", checked.pointer(None, &site, "CLSCOPE_READ", 0, &bytes, &address)));
        };
        let number = self.fresh_number();
        let [target, stored] = [format!("clscope_target_{number}"), format!("clscope_value_{number}")];
        let pointer = checked.pointer(Some(&target), &site, "CLSCOPE_WRITE", 0, &bytes, &address);
        let report =
            if self.is_debug() { self.stored(&site, &target, &stored, &value.data_type) } else { String::new() };
        let value_type = value.data_type.numeric()?;
        let value = self.expression(value);
        Some(format!(
            "({{ clscope_target {target}; {value_type} {stored} = ({value}); {name}({stored}, 0, {pointer}); {report}}})"
        ))
    }

    /// The work-items share the copying, with checks, and `wait_group_events` has become a barrier.
    fn group_copy(&mut self, node: &'a Node) -> String {
        let nodes = &node.children[1..];
        let texts = self.arguments(node);
        let (Some(to), Some(from), Some(element)) =
            (self.checked_argument(&nodes[0]), self.checked_argument(&nodes[1]), pointee(&nodes[0]))
        else {
            return format!("{}({})", self.original(&node.children[0]), texts.join(", "));
        };
        let stride = if texts.len() == 5 { &texts[3] } else { "1" };
        let [to_stride, from_stride] =
            if to.space == Space::Local { ["1", "clscope_stride"] } else { ["clscope_stride", "1"] };
        let mut pointer = |checked: &Checked, kind: &str, name: &str, stride: &str| {
            let data_type = Type { space: checked.space, ..element.clone() };
            let site = self.site(node, SiteKind::Access { data_type, is_store: kind != "CLSCOPE_READ" });
            checked.pointer(None, &site, kind, 0, "sizeof(*clscope_p)", &format!("{name} + clscope_i * {stride}"))
        };
        let store = pointer(&to, "CLSCOPE_WRITE | CLSCOPE_UNKNOWN_VALUE", "clscope_to", to_stride);
        let load = pointer(&from, "CLSCOPE_READ", "clscope_from", from_stride);
        let guard = self.site(node, SiteKind::Check);
        format!(
            "({{ __auto_type clscope_to = ({}); __auto_type clscope_from = ({}); size_t clscope_count = ({}), clscope_stride = ({stride}); \
             for (size_t clscope_i = clscope.own->local_index; \
             CLSCOPE_IS_ACTIVE && clscope_i < clscope_count && clscope_may_iterate(clscope, {guard}); \
             clscope_i += clscope_group_items(clscope.log)) *{store} = *{load}; \
             event_t clscope_copied = {}; clscope_copied; }})",
            texts[0],
            texts[1],
            texts[2],
            texts[texts.len() - 1]
        )
    }
}
