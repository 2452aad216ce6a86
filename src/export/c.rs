//! Prints a host program as C11.

use super::code::{Code, comment, list};
use super::formula::{Formula, FormulaType, Syntax, Text};
use super::steps::{HostArg, HostLaunch, HostProgram, HostStep, Storage, Variable, image_words, sampler_words};
use crate::pipeline::Number;

pub fn files(program: &HostProgram) -> Vec<(&'static str, String)> {
    vec![
        ("main.c", main(program)),
        ("host.c", include_str!("../../assets/export/c/host.c").to_owned()),
        ("host.h", include_str!("../../assets/export/c/host.h").to_owned()),
        ("Makefile", include_str!("../../assets/export/c/Makefile").to_owned()),
    ]
}

fn main(program: &HostProgram) -> String {
    let mut code = Code::default();
    code.line(program.heading("make run"));
    code.line("#include \"host.h\"");
    code.paragraph();
    for constant in &program.constants {
        let suffix = if constant.scalar.float && constant.scalar.bytes == 4 { "f" } else { "" };
        code.line(format!("static {}", definition(constant, |value| C.whole(value) + suffix)));
    }
    code.paragraph();
    code.block("int main(int argc, char **argv) {", |code| {
        code.line("Host *host = host_open(argc > 0 ? argv[0] : \"\");");
        for step in &program.steps {
            print(code, step);
        }
        code.line("host_close(host);");
        code.line("return 0;");
    });
    code.line("}");
    code.text
}

fn definition(Variable { name, scalar, values }: &Variable, value: impl Fn(&Formula) -> String) -> String {
    match &values[..] {
        [only] => format!("const cl_{scalar} {name} = {};", value(only)),
        all => format!("const cl_{scalar} {name}[] = {{{}}};", list(all.iter().map(value))),
    }
}

fn print(code: &mut Code, step: &HostStep) {
    match step {
        HostStep::Comment(text) => {
            code.paragraph();
            code.line(format!("// {}", comment(text)));
        }
        HostStep::Program { name, file, options } => {
            code.line(format!("cl_program {name} = host_program(host, {}, {});", string(file), string(options)));
        }
        HostStep::Kernel { name, program, function } => {
            code.line(format!("cl_kernel {name} = host_kernel(host, {program}, {});", string(function)));
        }
        HostStep::Sampler { name, state } => {
            let [addressing, filter] = sampler_words(*state);
            let state = format!("{}, CL_ADDRESS_{addressing}, CL_FILTER_{filter}", state.is_normalized);
            code.line(format!("cl_sampler {name} = host_sampler(host, {state});"));
        }
        HostStep::Allocate { name, storage: Storage::Buffer(bytes), description, .. } => {
            code.line(format!("Memory {name} = host_buffer(host, {bytes}); // {}", comment(description)));
        }
        HostStep::Allocate { name, storage: Storage::Image(image), .. } => {
            let [kind, order, sample] = image_words(image);
            let format = format!("CL_MEM_OBJECT_{kind}, CL_{order}, CL_{sample}");
            code.line(format!("Memory {name} = host_image(host, {format}, {});", list(image.extent)));
        }
        HostStep::Load { memory, file } => code.line(format!("host_load(host, {memory}, {});", string(file))),
        HostStep::Clear(memory) => code.line(format!("host_clear(host, {memory});")),
        HostStep::Copy { from, to } => code.line(format!("host_copy(host, {from}, {to});")),
        HostStep::Swap([one, other]) => code.line(format!("swap(&{one}, &{other});")),
        HostStep::Let(variable) => {
            code.line(definition(variable, |value| format!("(cl_{}){}", variable.scalar, C.operand(value))));
        }
        HostStep::Pack { name, bytes, members } => {
            code.line(format!("unsigned char {name}[{bytes}] = {{0}};"));
            for (offset, member) in members {
                code.line(format!("memcpy({name} + {offset}, &{member}, sizeof {member});"));
            }
        }
        HostStep::Launch(launch) => print_launch(code, launch),
        HostStep::Repeat { count, body, .. } => {
            code.block(format!("for (int64_t iteration = 0; iteration < {count}; iteration++) {{"), |code| {
                for step in body {
                    print(code, step);
                }
            });
            code.line("}");
        }
        HostStep::BreakIfZero(flag) => code.line(format!("if (host_is_zero(host, {flag})) break;")),
        HostStep::FailAtLimit { count, message } => {
            code.line(format!("if (iteration + 1 == {count}) host_fail({});", string(message)));
        }
        HostStep::Save { memory, file, array } => {
            let (dtype, shape) = (string(&array.dtype()), list(&array.shape));
            let array = format!(
                "(Array){{.dtype = {dtype}, .shape = {{{shape}}}, .kept = {}, .lanes = {}}}",
                array.kept, array.lanes
            );
            code.line(format!("host_save(host, {memory}, {}, {array});", string(file)));
        }
    }
}

fn print_launch(code: &mut Code, HostLaunch { kernel, size, group, offset, args }: &HostLaunch) {
    let fields = [("size", Some(size)), ("group", group.as_ref()), ("offset", offset.as_ref())];
    let fields = list(fields.into_iter().filter_map(|(name, sides)| Some(format!(".{name} = {{{}}}", C.list(sides?)))));
    let range = format!("(Range){{.dimensions = {}, {fields}}}", size.len());
    code.block(format!("host_launch(host, {kernel}, {range}, (Argument[]){{"), |code| {
        for (label, arg) in args {
            let arg = match arg {
                HostArg::Memory(name) => format!("MEMORY({name})"),
                HostArg::Sampler(name) | HostArg::Value(name) | HostArg::Struct(name) => format!("VALUE({name})"),
                HostArg::Local(bytes) => format!("LOCAL({})", C.whole(bytes)),
            };
            code.line(format!("{arg}, // {}", comment(label)));
        }
        code.line("END,");
    });
    code.line("});");
}

/// An octal escape ends after three digits, where a hexadecimal one would run on.
fn string(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", text.bytes().map(escape).collect::<String>())
}

struct C;

impl C {
    /// A formula with 64 bits, since a bare literal is only an `int`.
    fn widened(&self, formula: &Formula) -> String {
        let cast = if matches!(formula, Formula::Number(Number::Integer(_))) { "(int64_t)" } else { "" };
        format!("{cast}{}", self.operand(formula))
    }
}

impl Syntax for C {
    fn literal(&self, number: Number) -> String {
        if number == Number::Integer(i64::MIN) { "INT64_MIN".to_owned() } else { number.to_string() }
    }

    fn convert(&self, to: FormulaType, operand: &Formula) -> Text {
        Text::Primary(format!(
            "({}){}",
            if to == FormulaType::Real { "double" } else { "int64_t" },
            self.operand(operand)
        ))
    }

    fn choose(&self, [condition, yes, no]: &[Formula; 3]) -> Text {
        Text::Compound(format!("{} ? {} : {}", self.operand(condition), self.widened(yes), self.operand(no)))
    }

    fn table(&self, numbers: &[Number]) -> Text {
        let element = if matches!(numbers[0], Number::Real(_)) { "double" } else { "int64_t" };
        let values = list(numbers.iter().map(|number| self.literal(*number)));
        Text::Primary(format!("(const {element}[]){{{values}}}[min_int(iteration, {})]", numbers.len() - 1))
    }

    fn apply(&self, operator: &str, operands: &[Formula]) -> Option<Text> {
        Some(match (operator, operands[0].result(), operands) {
            ("%", FormulaType::Real, _) => self.call("fmod", operands),
            ("min" | "max" | "abs", FormulaType::Real, _) => self.call(&format!("f{operator}"), operands),
            ("min" | "max" | "abs", ..) => self.call(&format!("{operator}_int"), operands),
            ("<<", _, [Formula::Number(Number::Integer(0..)), shift]) | (">>", _, [_, shift]) => {
                Text::Compound(format!("{} {operator} {}", self.widened(&operands[0]), self.operand(shift)))
            }
            // Shifting a negative number to the left is undefined.
            ("<<", _, [value, shift]) => {
                Text::Compound(format!("{} * ((int64_t)1 << {})", self.operand(value), self.operand(shift)))
            }
            _ => return None,
        })
    }
}
