//! What the instrumenter knows of built-in functions and of inline assembly. It lists anything else as unchecked.

use crate::lang::{Node, TypeKind};

/// These write a second result through their pointer.
const SECOND_RESULTS: [&str; 6] = ["sincos", "fract", "modf", "frexp", "lgamma_r", "remquo"];
/// These take a pointer, or return nothing, and yet touch no memory.
const NO_ACCESS: [&str; 15] = [
    "prefetch",
    "to_global",
    "to_local",
    "to_private",
    "get_fence",
    "barrier",
    "work_group_barrier",
    "sub_group_barrier",
    "mem_fence",
    "read_mem_fence",
    "write_mem_fence",
    "atomic_work_item_fence",
    "__builtin_prefetch",
    "__builtin_assume",
    "__builtin_assume_aligned",
];
/// PTX instructions that use only registers and go on to the next instruction.
const REGISTER_INSTRUCTIONS: &str = "abs activemask add addc and bfe bfi bfind brev clz cnot copysign cos cvt div dp2a \
    dp4a ex2 fma lg2 lop3 mad mad24 madc match max min mma mov mul mul24 neg not or popc prmt rcp redux reg rem rsqrt \
    sad selp set setp shf shfl shl shr sin slct sqrt sub subc tanh testp vabsdiff vabsdiff2 vabsdiff4 vadd vadd2 vadd4 \
    vavrg2 vavrg4 vmad vmax vmax2 vmax4 vmin vmin2 vmin4 vote vset vset2 vset4 vshl vshr vsub vsub2 vsub4 xor";

/// Built-in functions that every work-item of a group must reach.
pub fn is_collective(name: &str) -> bool {
    matches!(name, "barrier" | "wait_group_events") || name.starts_with("work_group_")
}

pub fn is_atomic(name: &str) -> bool {
    name.starts_with("atomic_") || name.starts_with("atom_")
}

/// How a built-in function uses the objects that its pointers lead to, as the device's hooks name it.
pub fn access_kind(name: &str) -> Option<&'static str> {
    let second_result = SECOND_RESULTS.contains(&name).then_some("CLSCOPE_WRITE | CLSCOPE_UNKNOWN_VALUE");
    second_result.or(is_atomic(name).then_some("CLSCOPE_ATOMIC"))
}

/// True if a call of a function with no hooks can do more than compute a value from its arguments.
pub fn has_unknown_effects(name: &str, call: &Node) -> bool {
    let is_value = |argument: &Node| {
        argument.has_guessed_type
            || matches!(argument.data_type.kind, TypeKind::Number(_) | TypeKind::Bool | TypeKind::Record(_))
    };
    // Not even the result of a function that Clang lacks is known, so it may be a barrier or may return a pointer.
    if call.callee().is_some_and(|callee| callee.has_guessed_type) && access_kind(name).is_none() {
        return true;
    }
    let is_known = access_kind(name).is_some() || NO_ACCESS.contains(&name) || name.starts_with("get_image_");
    !is_known && (call.data_type.kind == TypeKind::Void || !call.children[1..].iter().all(is_value))
}

/// What the name of a `vload` or a `vstore` says.
pub struct VectorAccess {
    pub is_store: bool,
    pub lanes: usize,
    /// The elements for each unit of the offset.
    pub stride: usize,
}

impl VectorAccess {
    pub fn named(name: &str) -> Option<Self> {
        let rest = name.strip_prefix("vload").or(name.strip_prefix("vstore"))?;
        let digits: String = rest.chars().filter(char::is_ascii_digit).collect();
        let lanes: usize = digits.parse().unwrap_or(1);
        let stride = if rest.starts_with('a') { lanes.next_power_of_two() } else { lanes };
        Some(Self { is_store: name.starts_with("vstore"), lanes, stride })
    }
}

/// A call of `read_image` or `write_image`, in a form that the device's headers have a hook for.
pub struct ImageAccess<'a> {
    pub is_store: bool,
    pub is_half: bool,
    pub is_read_write: bool,
    /// Such as `image2d_t`.
    pub shape: &'a str,
}

impl<'a> ImageAccess<'a> {
    pub fn of(name: &str, arguments: &'a [Node]) -> Option<Self> {
        let (direction, texel) = name.split_once("_image")?;
        let TypeKind::Image(image) = &arguments.first()?.data_type.kind else { return None };
        let (access, shape) = image.split_once(' ')?;
        let (is_store, is_read_write) = (direction == "write", access == "read_write");
        let has_sampler = arguments.get(1)?.data_type.kind == TypeKind::Sampler;
        let other_shapes = ["image1d_t", "image1d_buffer_t", "image1d_array_t", "image2d_array_t", "image3d_t"];
        let has_hook = matches!(direction, "read" | "write")
            && matches!(texel, "f" | "i" | "ui" | "h")
            && (shape == "image2d_t" || (other_shapes.contains(&shape) && !is_read_write))
            && arguments.len() == 2 + usize::from(is_store || has_sampler);
        has_hook.then_some(Self { is_store, is_half: texel == "h", is_read_write, shape })
    }
}

/// True if an `asm` statement has only instructions that are known to touch no memory and to make no jump.
pub fn uses_only_registers(statement: &str) -> bool {
    let mut pieces = statement.split('"').skip(1);
    let mut code = String::new();
    // The template is the strings before the first colon.
    while let Some(string) = pieces.next() {
        code += string;
        if pieces.next().is_none_or(|between| between.contains(':')) {
            break;
        }
    }
    let code = code.replace("\\n", " ").replace("\\t", " ").replace(['{', '}'], " ");
    code.split(';').all(|instruction| {
        let opcode = instruction.split_whitespace().find(|word| !word.starts_with('@'));
        let name = opcode.and_then(|opcode| opcode.trim_start_matches('.').split('.').next());
        name.is_none_or(|name| REGISTER_INSTRUCTIONS.split(' ').any(|known| known == name))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn assembly_is_trusted_only_if_each_instruction_is_known() {
        for (statement, is_trusted) in [
            (r#"asm("prmt.b32 %0, %1, %2, 0x5410;" : "=r"(r) : "r"(a), "r"(b))"#, true),
            (
                r#"asm volatile("{ .reg .pred p;\n\t" "setp.eq.u32 p, %1, 0; @p mov.u32 %0, 1; }" : "=r"(r) : "r"(a))"#,
                true,
            ),
            (r#"asm volatile("" : : : "memory")"#, true),
            (r#"asm("mov.u32 %0, 0;" "ld.global.u32 %0, [%1];" : "=r"(r) : "l"(p))"#, false),
            (r#"asm("again: bra again;")"#, false),
            (r#"asm("bar.sync 0;")"#, false),
            (r#"__asm__("movl $1, (%0)" : : "r"(p))"#, false),
        ] {
            assert_eq!(uses_only_registers(statement), is_trusted, "{statement}");
        }
    }
}
