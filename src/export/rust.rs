//! Prints a host program as Rust, for opencl3.

use super::code::{Code, comment, list};
use super::formula::{Formula, FormulaType, Syntax, Text};
use super::steps::{Array, HostArg, HostLaunch, HostProgram, HostStep, Storage, Variable, image_words, sampler_words};
use crate::lang::Numeric;
use crate::pipeline::Number;

const MAIN: &str = "fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!(\"{error}\");
            ExitCode::FAILURE
        }
    }
}";

pub fn files(program: &HostProgram) -> Vec<(&'static str, String)> {
    vec![
        ("src/main.rs", main(program)),
        ("src/host.rs", include_str!("../../assets/export/rust/host.rs").to_owned()),
        // Under its real name, Cargo would leave the folder out of clscope's package.
        ("Cargo.toml", include_str!("../../assets/export/rust/manifest.toml").to_owned()),
    ]
}

fn main(program: &HostProgram) -> String {
    let mut code = Code::default();
    code.line(program.heading("cargo run"));
    code.paragraph();
    code.line("#[allow(dead_code, reason = \"it serves any launch\")]\nmod host;\n\nuse std::process::ExitCode;\n");
    code.line("use host::*;");
    let needs_constants = |step: &HostStep| {
        matches!(step, HostStep::Sampler { .. } | HostStep::Allocate { storage: Storage::Image(_), .. })
    };
    if program.steps.iter().any(needs_constants) {
        code.line("use opencl3::memory as cl;");
    }
    code.paragraph();
    for constant in &program.constants {
        code.line(format!("const {}", definition(constant, |value| Rust.whole(value))));
    }
    code.paragraph();
    code.block("fn run() -> Result<()> {", |code| {
        code.line("let host = Host::open()?;");
        for step in &program.steps {
            print(code, step);
        }
        code.line("Ok(())");
    });
    code.line("}\n");
    code.line(MAIN);
    code.text
}

fn rust_type(scalar: Numeric) -> String {
    let kind = match scalar {
        Numeric { float: true, .. } => "f",
        Numeric { signed: true, .. } => "i",
        _ => "u",
    };
    format!("{kind}{}", 8 * scalar.bytes)
}

fn definition(Variable { name, scalar, values }: &Variable, value: impl Fn(&Formula) -> String) -> String {
    let scalar = rust_type(*scalar);
    match &values[..] {
        [only] => format!("{name}: {scalar} = {};", value(only)),
        all => format!("{name}: [{scalar}; {}] = [{}];", all.len(), list(all.iter().map(value))),
    }
}

fn print(code: &mut Code, step: &HostStep) {
    match step {
        HostStep::Comment(text) => {
            code.paragraph();
            code.line(format!("// {}", comment(text)));
        }
        HostStep::Program { name, file, options } => {
            code.line(format!("let {name} = host.program({file:?}, {options:?})?;"))
        }
        HostStep::Kernel { name, program, function } => {
            code.line(format!("let {name} = host.kernel(&{program}, {function:?})?;"));
        }
        HostStep::Sampler { name, state } => {
            let [addressing, filter] = sampler_words(*state);
            let state = format!("{}, cl::CL_ADDRESS_{addressing}, cl::CL_FILTER_{filter}", state.is_normalized);
            code.line(format!("let {name} = host.sampler({state})?;"));
        }
        HostStep::Allocate { name, storage, description, is_swapped } => {
            let binding = format!("let {}{name}", if *is_swapped { "mut " } else { "" });
            code.line(match storage {
                Storage::Buffer(bytes) => format!("{binding} = host.buffer({bytes})?; // {}", comment(description)),
                Storage::Image(image) => {
                    let [kind, order, sample] = image_words(image);
                    let format = format!("cl::CL_MEM_OBJECT_{kind}, cl::CL_{order}, cl::CL_{sample}");
                    format!("{binding} = host.image({format}, {:?})?;", image.extent)
                }
            });
        }
        HostStep::Load { memory, file } => code.line(format!("host.load(&{memory}, {file:?})?;")),
        HostStep::Clear(memory) => code.line(format!("host.clear(&{memory})?;")),
        HostStep::Copy { from, to } => code.line(format!("host.copy(&{from}, &{to})?;")),
        HostStep::Swap([one, other]) => code.line(format!("std::mem::swap(&mut {one}, &mut {other});")),
        HostStep::Let(variable) => {
            let cast = |value: &Formula| format!("{} as {}", Rust.typed(value), rust_type(variable.scalar));
            code.line(format!("let {}", definition(variable, cast)));
        }
        HostStep::Pack { name, bytes, members } => {
            code.block(format!("let {name} = pack({bytes}, &["), |code| {
                for (offset, member) in members {
                    code.line(format!("({offset}, bytemuck::bytes_of(&{member})),"));
                }
            });
            code.line("]);");
        }
        HostStep::Launch(launch) => print_launch(code, launch),
        HostStep::Repeat { count, is_counted, body } => {
            code.block(format!("for {} in 0..{count} {{", if *is_counted { "iteration" } else { "_" }), |code| {
                for step in body {
                    print(code, step);
                }
            });
            code.line("}");
        }
        HostStep::BreakIfZero(flag) => {
            code.block(format!("if host.is_zero(&{flag})? {{"), |code| code.line("break;"));
            code.line("}");
        }
        HostStep::FailAtLimit { count, message } => {
            code.block(format!("if iteration + 1 == {count} {{"), |code| {
                code.line(format!("return Err({message:?}.into());"))
            });
            code.line("}");
        }
        HostStep::Save { memory, file, array } => {
            let Array { shape, kept, lanes, .. } = array;
            code.line(format!("host.save(&{memory}, {file:?}, {:?}, &{shape:?}, {kept}, {lanes})?;", array.dtype()));
        }
    }
}

fn print_launch(code: &mut Code, HostLaunch { kernel, size, group, offset, args }: &HostLaunch) {
    let array = |sides: &Vec<Formula>| format!("[{}]", list(sides.iter().map(|side| Rust.size(side))));
    let group = group.as_ref().map_or("None".to_owned(), |group| format!("Some({})", array(group)));
    let offset = offset.as_ref().map_or(format!("[0; {}]", size.len()), array);
    let range = format!("Range {{ size: {}, group: {group}, offset: {offset} }}", array(size));
    code.block(format!("host.launch(&{kernel}, {range}, &["), |code| {
        for (label, arg) in args {
            let arg = match arg {
                HostArg::Memory(name) => format!("Memory(&{name})"),
                HostArg::Sampler(name) => format!("Sampler(&{name})"),
                HostArg::Value(name) => format!("value(&{name})"),
                HostArg::Struct(name) => format!("Bytes(&{name})"),
                HostArg::Local(bytes) => format!("Local({})", Rust.size(bytes)),
            };
            code.line(format!("Arg::{arg}, // {}", comment(label)));
        }
    });
    code.line("])?;");
}

struct Rust;

impl Rust {
    /// An operand whose type nothing else gives.
    fn typed(&self, formula: &Formula) -> String {
        match formula {
            Formula::Number(number) => self.suffixed(*number),
            _ => self.operand(formula),
        }
    }

    fn suffixed(&self, number: Number) -> String {
        format!("{number}_{}", if matches!(number, Number::Real(_)) { "f64" } else { "i64" })
    }

    fn size(&self, formula: &Formula) -> String {
        if formula.is_literal() { self.whole(formula) } else { format!("{} as usize", self.operand(formula)) }
    }
}

impl Syntax for Rust {
    fn convert(&self, to: FormulaType, operand: &Formula) -> Text {
        Text::Compound(format!("{} as {}", self.operand(operand), if to == FormulaType::Real { "f64" } else { "i64" }))
    }

    fn choose(&self, [condition, yes, no]: &[Formula; 3]) -> Text {
        let yes = if yes.is_literal() { self.typed(yes) } else { self.whole(yes) };
        Text::Compound(format!("if {} {{ {yes} }} else {{ {} }}", self.whole(condition), self.whole(no)))
    }

    fn table(&self, numbers: &[Number]) -> Text {
        let values = list(numbers.iter().map(|number| self.suffixed(*number)));
        Text::Primary(format!("[{values}][iteration.min({}) as usize]", numbers.len() - 1))
    }

    fn apply(&self, operator: &str, operands: &[Formula]) -> Option<Text> {
        let method = match (operator, operands) {
            ("~", _) => return Some(self.operation("!", operands)),
            ("<<" | ">>", [value, shift]) => {
                return Some(Text::Compound(format!("{} {operator} {}", self.typed(value), self.operand(shift))));
            }
            ("pow", _) => "powf",
            ("log", _) => "ln",
            ("min" | "max" | "abs" | "floor" | "ceil" | "round" | "sqrt" | "exp" | "sin" | "cos", _) => operator,
            _ => return None,
        };
        Some(self.call(
            &format!("{}::{method}", if operands[0].result() == FormulaType::Real { "f64" } else { "i64" }),
            operands,
        ))
    }
}
