//! Instruments a program from its tokens alone, for when there is no Clang.
//!
//! It knows no types and expands no macros, so it finds only the accesses that are written plainly.

mod accesses;
mod grammar;

use std::collections::HashSet;

use accesses::Arguments;

use super::sites::{SiteBuilder, VariableRegion};
use super::{Depth, Limits, Rewritten, SiteKind};
use crate::compute::{ParameterKind, Source};
use crate::debug::clang::{Space, Type};
use crate::kernel::{Signature, signatures};
use crate::syntax::{Function, Rewriter};

const IMAGE_READS: [&str; 3] = ["read_imagef", "read_imageui", "read_imagei"];
const IMAGE_WRITES: [&str; 3] = ["write_imagef", "write_imageui", "write_imagei"];

/// `compiled` are the compiler's signatures. A kernel that a macro defines is left as it is.
pub(super) fn instrument(source: &Source, compiled: &[Signature], depth: Depth) -> Rewritten {
    let mut text = Rewriter::new(&source.text);
    // Those that `#if` leaves out are still no helpers.
    let left_out = signatures(&source.text)
        .into_iter()
        .filter(|written| compiled.iter().all(|kernel| kernel.name != written.name));
    let kernels: Vec<Signature> = compiled.iter().cloned().chain(left_out).collect();
    let functions = text.functions();
    let declared = text.declarations();
    let mut builder = SiteBuilder::new(source);
    let sites = &mut builder;
    sites.sites.argument_regions = kernels.iter().map(|kernel| kernel.arguments.len()).fold(1, usize::max);
    let region = |&[name, _]: &[usize; 2]| VariableRegion {
        name: text.text(name).to_owned(),
        space: Space::Local,
        data_type: Type::default(),
    };
    sites.sites.variable_regions = declared.locals.iter().flatten().map(region).collect();
    let names: HashSet<&str> = functions.iter().map(|function| text.text(function.name)).collect();
    let kernel = |name: &str| kernels.iter().find(|kernel| kernel.name == name);
    let open = |function: &Function| match kernel(text.text(function.name)) {
        Some(signature) => {
            let arguments = text.open_kernel(function, signature, depth);
            let first_region = sites.sites.argument_regions;
            declared.locals.iter().for_each(|locals| text.add_locals(function, signature, first_region, locals));
            arguments
        }
        None => Arguments::default(),
    };
    let arguments = functions.iter().map(open).collect::<Vec<_>>();
    let no_arguments = Arguments::default();
    text.guard_printf("clscope_is_traced(clscope)");
    for at in 0..text.tokens.len() {
        let next = functions.partition_point(|function| function.body[1] < at);
        let is_inside = functions.get(next).is_some_and(|function| function.body[0] < at);
        let name = text.text(at);
        let is_code = is_inside || text.tokens[at].in_directive;
        if is_code {
            text.hook_loop(at, sites);
            text.hook_access(at, &declared, if is_inside { &arguments[next] } else { &no_arguments }, sites);
        }
        if text.is_call(at) && names.contains(name) {
            text.pass_state(at, kernel(name).is_some(), !is_code || declared.declaring.contains(&at));
        } else if IMAGE_WRITES.contains(&name) || (depth == Depth::Debug && IMAGE_READS.contains(&name)) {
            text.hook_image_call(at, sites);
        } else if depth == Depth::Debug {
            text.hook_sampler(at, is_inside);
            text.hook_value(at, is_code, sites);
        }
    }
    let helpers = functions.iter().filter(|function| kernel(text.text(function.name)).is_none());
    let macros: String = helpers.map(|helper| text.state_macro(helper)).collect();
    let limits = Limits { no_races: Some("that needs Clang"), ..Limits::default() };
    Rewritten { text: macros + &text.finish(), sites: builder.sites, limits }
}

impl Rewriter<'_> {
    /// Gives the function that is named at `at` its first argument. A helper's old name is left to its macro.
    fn pass_state(&mut self, at: usize, is_kernel: bool, is_declared: bool) {
        let first = match (is_kernel, is_declared) {
            (false, true) => "clscope_state clscope",
            (false, false) => "clscope",
            (true, true) => "global clscope_log *clscope_given",
            // The log describes the arguments of the kernel that was launched, so one that it calls gets none.
            (true, false) => "0",
        };
        if !is_kernel {
            self.replace(at, format!("clscope_helper_{}", self.text(at)));
        }
        self.prepend(at, first);
    }

    /// For calls that only the preprocessor puts together, as after `#define FILTER blur`.
    fn state_macro(&self, helper: &Function) -> String {
        let name = self.text(helper.name);
        let is_void = self.between(helper.name + 1, helper.body[0] - 1).trim() == "void";
        let count = if is_void { 0 } else { self.arguments(helper.name).len() };
        let own: Vec<String> = (0..count).map(|index| format!("clscope_{index}")).collect();
        let all = [&["clscope".to_owned()], &own[..]].concat();
        format!(
            "#ifndef {name}\n#define {name}({}) clscope_helper_{name}({})\n#endif\n",
            own.join(", "),
            all.join(", ")
        )
    }

    /// Begins a kernel with its `clscope`, and moves its output past the margin.
    fn open_kernel<'k>(&mut self, function: &Function, signature: &'k Signature, depth: Depth) -> Arguments<'k> {
        let mut opening = String::new();
        let mut regions = String::new();
        let mut kept = Arguments::default();
        for (index, argument) in signature.arguments.iter().enumerate() {
            let name = argument.name.as_str();
            let is_assigned =
                |at| self.text(at) == name && self.text(at + 1) == "=" && self.assignment(at + 1).is_some();
            let is_never_assigned = !(function.body[0]..function.body[1]).any(is_assigned);
            let is_global = matches!(argument.kind, ParameterKind::Global { .. });
            regions.extend(is_global.then(|| format!(" CLSCOPE_ARGUMENT(global, {index}, {name})")));
            if matches!(argument.kind, ParameterKind::Local | ParameterKind::Constant) && is_never_assigned {
                opening += &format!("__auto_type clscope_start_{index} = {name}; ");
                kept.arrays.push((name, index));
            } else if is_global && is_never_assigned {
                kept.buffers.push((name, index));
            }
            let given = format!("clscope_given_{index}");
            let value = match argument.kind {
                ParameterKind::Global { is_const: false } => {
                    let margin =
                        format!("clscope_given && clscope_given->output == {index} ? clscope_given->margin : 0");
                    format!("(__typeof__({given}))((global char *){given} + ({margin}))")
                }
                ParameterKind::Sampler if depth == Depth::Debug => format!("clscope_sampler({given})"),
                _ => continue,
            };
            // The parameter may be `const`, so it is renamed. One that a macro declares cannot be.
            let is_declared = |&at: &usize| {
                self.text(at) == name && matches!(self.text(at + 1), "," | ")" | "[" | "#" | "__attribute__")
            };
            let declarations: Vec<usize> = (function.name + 1..function.body[0]).filter(is_declared).collect();
            opening += &match declarations[..] {
                [] => format!("__auto_type {given} = {name}; {name} = {value}; "),
                _ => format!("__auto_type {name} = {value}; "),
            };
            declarations.into_iter().for_each(|at| self.replace(at, &given));
        }
        self.append(function.body[0], &format!("{opening}CLSCOPE_BEGIN{regions}"));
        kept
    }

    /// Tells `guard.h` of a kernel's local arguments, and of each of its local variables once that is declared.
    fn add_locals(&mut self, function: &Function, signature: &Signature, first_region: usize, locals: &[[usize; 2]]) {
        let [first, last] = function.body;
        for (index, argument) in
            signature.arguments.iter().enumerate().filter(|(_, own)| own.kind == ParameterKind::Local)
        {
            self.append(first, &format!(" CLSCOPE_ARGUMENT(local, {index}, {})", argument.name));
        }
        for (index, &[name, end]) in (first_region..).zip(locals).filter(|(_, [name, _])| (first..last).contains(name))
        {
            self.append(end, &format!(" CLSCOPE_VARIABLE(local, {index}, {})", self.text(name)));
        }
    }

    fn hook_loop(&mut self, at: usize, sites: &mut SiteBuilder) {
        if !matches!(self.text(at), "goto" | "while" | "for") {
            return;
        }
        let site = sites.check(self.tokens[at].line);
        let [wants, may_iterate] =
            [format!("clscope_loop_condition(clscope, {site}, ("), format!("clscope_may_iterate(clscope, {site})")];
        let [before, after] = match (self.text(at), self.is_call(at)) {
            ("goto", _) => return self.replace(at, format!("if (!{may_iterate}) {{}} else goto")),
            ("while", true) => [at + 1, self.closing(at + 1)],
            ("for", true) => match self.separators(at + 1, ";")[..] {
                [first, second] => [first, second],
                _ => return,
            },
            _ => return,
        };
        if after > before + 1 {
            self.wrap([before + 1, after - 1], &wants, &format!(")) && {may_iterate}"));
        } else {
            self.append(before, &format!("{wants}true)) && {may_iterate}"));
        }
    }

    /// A sampler becomes an `int`, which outside a function must be in constant memory.
    fn hook_sampler(&mut self, at: usize, is_in_function: bool) {
        if self.text(at) == "sampler_t" {
            let around = [self.before(at, 2), self.before(at, 1), self.text(at + 1)];
            let has_space = around.iter().any(|word| word.trim_matches('_') == "constant");
            let needs_space = !is_in_function && !has_space && self.text(at + 2) == "=";
            self.replace(at, if needs_space { "constant int" } else { "int" });
        }
    }

    fn hook_image_call(&mut self, at: usize, sites: &mut SiteBuilder) {
        if self.is_call(at) {
            self.replace(at, format!("clscope_{}", self.text(at)));
            self.prepend(at, &format!("clscope, {}", sites.check(self.tokens[at].line)));
        }
    }

    fn hook_value(&mut self, at: usize, is_code: bool, sites: &mut SiteBuilder) {
        let name = self.text(at);
        let line = self.tokens[at].line;
        let narrows = name.starts_with("convert_uchar") || name.starts_with("convert_ushort") || name == "to_pixel";
        if name == "WATCH" && self.is_call(at) {
            let site = sites.add(line, self.between(at + 1, self.closing(at + 1)), 0, SiteKind::Watch);
            self.replace(at, "CLSCOPE_WATCH");
            self.prepend(at, &site.to_string());
        } else if let Some(&[argument]) =
            (narrows && is_code && self.is_call(at)).then(|| self.arguments(at)).as_deref()
        {
            self.wrap(argument, &format!("CLSCOPE_FINITE({}, (", sites.check(line)), "))");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::without_printf;
    use crate::testing::{damaged, seeded};

    const SAMPLE: &str = include_str!("../../../../kernels/examples/planted_faults.cl");
    const BUFFERS: &str = "#define AT(i) a[i]\nint f(void) { return 1; }\n\
        kernel void k(global const uchar *a, global uchar *b) { *b++ = AT(f()); vstore4(convert_uchar4(vload4(0, a)), 1, b); printf(\"(\");\n\
        local int t[2][3], *u; again: for (;;) while (*(global int *)&a[1]) { atomic_inc(&t[1][(b - 1)[0]]); goto again; } }";

    proptest::proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn whatever_is_rewritten_keeps_its_lines(bytes in proptest::prop_oneof![damaged(SAMPLE.as_bytes()), damaged(BUFFERS.as_bytes())]) {
            let source = String::from_utf8_lossy(&bytes);
            let whole = Source::assemble("k.cl".as_ref(), "", false).unwrap().rewritten(source.to_string());
            let text = instrument(&whole, &signatures(&source), Depth::Debug).text;
            let count = |text: &str| text.matches('\n').count();
            assert_eq!(count(&without_printf(&source)), count(&source));
            // Each helper has a macro of three lines before the text.
            assert_eq!(count(&text) - 3 * text.matches("#ifndef ").count(), count(&source) - 3 * source.matches("#ifndef ").count());
        }
    }
}
