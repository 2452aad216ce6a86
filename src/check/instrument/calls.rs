//! Calls: of the program's own functions, and of the built-in ones that touch memory or images.

use super::arithmetic::is_real;
use super::barriers::BOTH_FENCES;
use super::built_ins::{Effect, ImageAccess, VectorAccess, effect, has_unknown_effects};
use super::facts::{addressed, root_variable};
use super::pointers::Checked;
use super::printer::Instrumenter;
use super::sites::{ALL_CHECKS, SiteKind};
use crate::lang::{Kind, Node, Numeric, SEARCH_HOOK, Type, TypeKind};

/// These give no NaN and no infinity unless they are given one.
const HARMLESS: [&str; 16] = [
    "min", "max", "fmin", "fmax", "clamp", "fabs", "floor", "ceil", "round", "rint", "trunc", "select", "step", "sign",
    "shuffle", "shuffle2",
];

/// What an argument points to, before the compiler has converted it for a parameter.
pub(super) fn pointee(argument: &Node) -> Option<&Type> {
    let converts =
        argument.is_implicit && matches!(argument.operation.as_str(), "AddressSpaceConversion" | "NoOp" | "BitCast");
    if converts { pointee(&argument.children[0]) } else { argument.data_type.pointee() }
}

impl<'a> Instrumenter<'a> {
    /// The regions of the tagged parameters follow the `arguments`. `is_masked` if waiting work-items make the call too.
    pub(super) fn function_call(
        &mut self,
        node: &Node,
        function: usize,
        arguments: &[String],
        is_masked: bool,
    ) -> String {
        let site = self.site(node, SiteKind::Call(function));
        let mut arguments = arguments.to_vec();
        let mut earlier = String::new();
        let parameters = self.facts.functions[function].parameters().zip(&node.children[1..]);
        for (index, (parameter, argument)) in parameters.enumerate() {
            if self.tag(parameter.id).is_none() {
                continue;
            }
            let mask = if is_masked { "!CLSCOPE_IS_ACTIVE ? -1 : " } else { "" };
            let region = self.region_of_value(argument);
            // Arguments are evaluated in any order, and evaluating this one may decide its region.
            let decides = |inner: &Node| {
                matches!(inner.kind, Kind::CallExpr | Kind::ConditionalOperator) || inner.assigned().is_some()
            };
            if region.parse::<i64>().is_err() && argument.walk().any(decides) {
                let name = format!("clscope_argument_{}", self.fresh_number());
                earlier += &format!("__auto_type {name} = ({}); ", arguments[index]);
                arguments[index] = name;
            }
            arguments.push(format!("{mask}{region}"));
        }
        if self.origins.returns_region(&self.facts, function) {
            arguments.push(format!("&{}", self.declare_outcome(node)));
        }
        let arguments: String = arguments.iter().map(|text| format!(", {text}")).collect();
        let call = format!("clscope_function_{function}(clscope, {site}{arguments})");
        if earlier.is_empty() { call } else { format!("({{ {earlier}{call}; }})") }
    }

    fn arguments(&mut self, call: &'a Node) -> Vec<String> {
        call.children[1..].iter().map(|argument| self.expression(argument)).collect()
    }

    pub(super) fn call(&mut self, node: &'a Node) -> String {
        let text = match self.facts.called_by(node) {
            Some(function) => {
                let arguments = self.arguments(node);
                self.function_call(node, function, &arguments, false)
            }
            None => self.built_in_call(node, node.callee().map_or("", |callee| &callee.name)),
        };
        self.with_changed_arguments(node, text)
    }

    fn built_in_call(&mut self, node: &'a Node, name: &str) -> String {
        let arguments = &node.children[1..];
        let is_conversion = name.starts_with("convert_");
        match effect(name) {
            _ if name == SEARCH_HOOK => format!("{SEARCH_HOOK}(clscope, {})", self.arguments(node).join(", ")),
            Some(Effect::Print) => self.print(node),
            // A function with masks has hoisted this call, so here all work-items make it.
            Some(Effect::Wait) => format!("barrier({BOTH_FENCES})"),
            Some(Effect::Copy) => {
                let arguments = self.arguments(node);
                self.group_copy(node, &arguments)
            }
            Some(Effect::ImageAccess) if let Some(access) = ImageAccess::of(name, arguments) => {
                self.image_access(node, name, &access)
            }
            Some(Effect::VectorAccess) if let Some(access) = VectorAccess::named(name) => {
                self.vector_access(node, name, access).unwrap_or_else(|| self.with_arguments(node, name, None))
            }
            Some(Effect::Atomic(atomic)) if !arguments.is_empty() => self.atomic(node, name, atomic),
            Some(Effect::Fence(order)) if self.features.synchronises => {
                format!("({}, {})", self.with_arguments(node, name, None), self.fence_hook(node, Some(order)))
            }
            Some(Effect::SubGroupBarrier) if self.is_debug() => {
                format!("CLSCOPE_SUB_GROUP_BARRIER(({}))", self.expression(&arguments[0]))
            }
            _ if is_conversion && arguments.len() == 1 => {
                format!("{name}({})", self.converted(node, &arguments[0], name.contains("_sat")))
            }
            _ if self.is_debug()
                && is_real(&node.data_type)
                && !HARMLESS.contains(&name)
                && !name.starts_with("as_") =>
            {
                self.real_result(node, |this, worst| this.with_arguments(node, name, Some(worst)))
            }
            _ => self.with_arguments(node, name, None),
        }
    }

    /// The debugger prints for the traced work-item alone. The others still evaluate the arguments.
    fn print(&mut self, node: &'a Node) -> String {
        let arguments = self.arguments(node);
        let call = format!("printf({})", arguments.join(", "));
        let evaluated: String = arguments.iter().skip(1).map(|argument| format!("(void)({argument}), ")).collect();
        if self.is_guards() {
            call
        } else {
            format!("(clscope_is_traced(clscope) && clscope.log->prints ? {call} : ({evaluated}0))")
        }
    }

    fn image_access(&mut self, node: &'a Node, name: &str, access: &ImageAccess) -> String {
        let arguments = &node.children[1..];
        let is_bounded_read = arguments.len() == 2 && matches!(access.shape, "image2d_t" | "image1d_buffer_t");
        let has_hook = access.is_store || self.is_debug() || (self.is_guards() && is_bounded_read);
        let is_counted = self.request.mode == super::Mode::Profile;
        if !has_hook && !is_counted {
            return format!("{name}({})", self.arguments(node).join(", "));
        }
        self.features.has_half_images |= access.is_half;
        self.features.has_read_write_images |= access.is_read_write;
        self.features.has_other_images |= access.shape != "image2d_t";
        let texel = if access.is_store { &arguments[2] } else { node };
        let kind = SiteKind::Image { data_type: (*texel.data_type).clone(), is_store: access.is_store };
        let site = self.site_at(node.range.start, self.original(&arguments[0]), kind);
        let region = self.region_of_value(&arguments[0]);
        let arguments = self.arguments(node).join(", ");
        let call = if has_hook {
            format!("clscope_{name}(clscope, {site}, {region}, {arguments})")
        } else {
            format!("{name}({arguments})")
        };
        if is_counted { format!("(clscope_count_texel(clscope, {site}, {region}), {call})") } else { call }
    }

    pub(super) fn checked_argument(&mut self, call: &Node, pointer: &Node) -> Option<Checked> {
        self.checked(call, pointee(pointer)?.space, self.origins.base(&self.facts, pointer))
    }

    /// A pointer through which a built-in function uses one object, as the atomics and `sincos` do. Also gives the site, if
    /// the `target` is filled in.
    pub(super) fn accessed_argument(
        &mut self,
        call: &Node,
        kind: &str,
        argument: &'a Node,
        target: Option<&str>,
    ) -> (String, Option<String>) {
        // For the guards, `&bins[i]` needs no more than its index checked.
        let address = argument.as_written();
        if let Some(lvalue) = addressed(address).filter(|_| self.is_guards() && address.kind == Kind::UnaryOperator)
            && root_variable(lvalue).is_some()
        {
            return (format!("&({})", self.with_checked_indices(lvalue, true)), None);
        }
        let text = self.expression(argument);
        let Some((object, checked)) = pointee(argument).zip(self.checked_argument(call, argument)) else {
            return (text, None);
        };
        let data_type = Type { space: checked.space, ..object.clone() };
        let site = self.site(call, SiteKind::Access { data_type, is_store: kind.contains("WRITE") });
        (checked.pointer(target, &site, kind, 0, "sizeof(*clscope_p)", &text), Some(site))
    }

    fn with_arguments(&mut self, node: &'a Node, name: &str, worst: Option<&str>) -> String {
        let arguments = &node.children[1..];
        if has_unknown_effects(name, node) {
            if self.is_debug() && arguments.iter().any(|argument| argument.data_type.kind == TypeKind::Sampler) {
                self.refuse(node, &format!("`{name}` with a sampler"));
            }
            self.skip(node, ALL_CHECKS, &format!("the checks do not know what `{name}` does here"));
        }
        let mut texts = Vec::new();
        for argument in arguments {
            let is_result = effect(name) == Some(Effect::SecondResult) && pointee(argument).is_some();
            texts.push(match worst {
                _ if is_result => {
                    self.accessed_argument(node, "CLSCOPE_WRITE | CLSCOPE_UNKNOWN_VALUE", argument, None).0
                }
                Some(worst) => self.real_operand(argument, worst),
                None => self.expression(argument),
            });
        }
        self.call_in_range(node, name, &texts)
    }

    fn vector_access(&mut self, node: &'a Node, name: &str, access: VectorAccess) -> Option<String> {
        let [value @ .., offset, pointer] = &node.children[1..] else { return None };
        let element = pointee(pointer)?.numeric()?;
        let checked = self.checked_argument(node, pointer)?;
        let kind = TypeKind::Number(Numeric { lanes: access.lanes, ..element });
        let data_type = Type { kind, space: checked.space, is_const: false };
        let site = self.site(node, SiteKind::Access { data_type, is_store: access.is_store });
        let address =
            format!("({}) + (long)({}) * {}", self.expression(pointer), self.expression(offset), access.stride);
        let bytes = (access.lanes * element.bytes).to_string();
        let Some(value) = value.first() else {
            return Some(format!("{name}(0, {})", checked.pointer(None, &site, "CLSCOPE_READ", 0, &bytes, &address)));
        };
        let number = self.fresh_number();
        let [target, stored] = [format!("clscope_target_{number}"), format!("clscope_value_{number}")];
        let pointer = checked.pointer(Some(&target), &site, "CLSCOPE_WRITE", 0, &bytes, &address);
        let report =
            if self.is_debug() { self.stored(&site, &target, &stored, &value.data_type) } else { String::new() };
        let value_type = value.data_type.numeric().map_or("__auto_type".to_owned(), |numeric| numeric.to_string());
        let value = self.expression(value);
        Some(format!(
            "({{ clscope_target {target}; {value_type} {stored} = ({value}); {name}({stored}, 0, {pointer}); {report}}})"
        ))
    }
}
