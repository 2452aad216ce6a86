//! Which inline assembly the checks can trust.

/// PTX instructions that use only registers and go on to the next instruction.
const REGISTER_INSTRUCTIONS: &str = "abs activemask add addc and bfe bfi bfind brev clz cnot copysign cos cvt div dp2a \
    dp4a ex2 fma lg2 lop3 mad mad24 madc match max min mma mov mul mul24 neg not or popc prmt rcp redux reg rem rsqrt \
    sad selp set setp shf shfl shl shr sin slct sqrt sub subc tanh testp vabsdiff vabsdiff2 vabsdiff4 vadd vadd2 vadd4 \
    vavrg2 vavrg4 vmad vmax vmax2 vmax4 vmin vmin2 vmin4 vote vset vset2 vset4 vshl vshr vsub vsub2 vsub4 xor";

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
