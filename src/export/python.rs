//! Prints a host program as Python, for pyopencl.

use super::code::{Code, comment, list};
use super::formula::{Formula, FormulaType, Syntax, Text};
use super::steps::{HostArg, HostLaunch, HostProgram, HostStep, Storage, Variable, image_words, sampler_words};
use crate::lang::Numeric;
use crate::pipeline::Number;

pub fn files(program: &HostProgram) -> Vec<(&'static str, String)> {
    vec![
        ("main.py", main(program)),
        ("host.py", include_str!("../../assets/export/python/host.py").to_owned()),
        ("requirements.txt", include_str!("../../assets/export/python/requirements.txt").to_owned()),
    ]
}

fn main(program: &HostProgram) -> String {
    let mut body = Code::default();
    for Variable { name, scalar, values } in &program.constants {
        // Only arguments need a size. Formulas and loops take plain Python numbers.
        body.line(match &values[..] {
            [only] if !is_argument(&program.steps, name) => format!("{name} = {}", Python.whole(only)),
            [only] => format!("{name} = {}({})", numpy_type(*scalar), Python.whole(only)),
            all => format!("{name} = np.array([{}], {})", Python.list(all), numpy_type(*scalar)),
        });
    }
    body.text += if program.constants.is_empty() { "\n" } else { "\n\n" };
    body.block("def main() -> None:", |code| {
        code.line("device = host.Host()");
        for step in &program.steps {
            print(code, step);
        }
    });
    body.text += "\n\nif __name__ == \"__main__\":\n    main()\n";

    // The title comes after the first two lines, where a comment could declare an encoding.
    let mut text = format!("\"\"\"Runs OpenCL kernels on one frame, and writes {}.\"\"\"\n\n", list(&program.results));
    text += &format!("# From `{}`.\n\n", comment(&program.title));
    let is_used = |prefix: &str| {
        let code = body.text.lines().map(|line| line.split(['#', '"']).next().unwrap_or_default());
        code.flat_map(|line| line.split([' ', '(', '[', '-', '~'])).any(|word| word.starts_with(prefix))
    };
    for (prefix, import) in
        [("math.", "import math\n\n"), ("np.", "import numpy as np\n"), ("cl.", "import pyopencl as cl\n")]
    {
        text += if is_used(prefix) { import } else { "" };
    }
    format!("{}\n\nimport host\n\n{}", text.trim_end(), body.text)
}

fn is_argument(steps: &[HostStep], constant: &str) -> bool {
    steps.iter().any(|step| match step {
        HostStep::Launch(launch) => {
            launch.args.iter().any(|(_, arg)| matches!(arg, HostArg::Value(name) if name == constant))
        }
        HostStep::Pack { members, .. } => members.iter().any(|(_, name)| name == constant),
        HostStep::Repeat { body, .. } => is_argument(body, constant),
        _ => false,
    })
}

fn numpy_type(scalar: Numeric) -> String {
    let kind = match scalar {
        Numeric { float: true, .. } => "float",
        Numeric { signed: true, .. } => "int",
        _ => "uint",
    };
    format!("np.{kind}{}", 8 * scalar.bytes)
}

fn print(code: &mut Code, step: &HostStep) {
    match step {
        HostStep::Comment(text) => {
            code.paragraph();
            code.line(format!("# {}", comment(text)));
        }
        HostStep::Program { name, file, options } => {
            code.line(format!("{name} = device.program({}, {})", string(file), string(options)));
        }
        HostStep::Kernel { name, program, function } => {
            code.line(format!("{name} = cl.Kernel({program}, {})", string(function)));
        }
        HostStep::Sampler { name, state } => {
            let [addressing, filter] = sampler_words(*state);
            let is_normalized = if state.is_normalized { "True" } else { "False" };
            let state = format!("{is_normalized}, cl.addressing_mode.{addressing}, cl.filter_mode.{filter}");
            code.line(format!("{name} = device.sampler({state})"));
        }
        HostStep::Allocate { name, storage: Storage::Buffer(bytes), description, .. } => {
            code.line(format!("{name} = device.buffer({bytes})  # {}", comment(description)));
        }
        HostStep::Allocate { name, storage: Storage::Image(image), .. } => {
            let [kind, order, sample] = image_words(image);
            let format = format!("cl.mem_object_type.{kind}, cl.channel_order.{order}, cl.channel_type.{sample}");
            code.block(format!("{name} = device.image("), |code| {
                code.line(format!("{format}, ({})", list(image.extent)))
            });
            code.line(")");
        }
        HostStep::Load { memory, file } => code.line(format!("device.load({memory}, {})", string(file))),
        HostStep::Clear(memory) => code.line(format!("device.clear({memory})")),
        HostStep::Copy { from, to } => code.line(format!("device.copy({from}, {to})")),
        HostStep::Swap([one, other]) => code.line(format!("{one}, {other} = {other}, {one}")),
        HostStep::Let(Variable { name, scalar, values }) => {
            code.line(format!("{name} = np.array([{}]).astype({})", Python.list(values), numpy_type(*scalar)));
        }
        HostStep::Pack { name, bytes, members } => {
            code.block(format!("{name} = host.pack("), |code| {
                code.line(format!("{bytes},"));
                code.block("[", |code| {
                    for (offset, member) in members.iter() {
                        code.line(format!("({offset}, {member}),"));
                    }
                });
                code.line("],");
            });
            code.line(")");
        }
        HostStep::Launch(launch) => print_launch(code, launch),
        HostStep::Repeat { count, is_counted, body } => {
            code.block(format!("for {} in range({count}):", if *is_counted { "iteration" } else { "_" }), |code| {
                for step in body {
                    print(code, step);
                }
            });
        }
        HostStep::BreakIfZero(flag) => code.block(format!("if device.is_zero({flag}):"), |code| code.line("break")),
        HostStep::FailAtLimit { count, message } => code.block(format!("if iteration + 1 == {count}:"), |code| {
            code.line(format!("raise SystemExit({})", string(message)));
        }),
        HostStep::Save { memory, file, array } => {
            let (file, dtype, shape) = (string(file), string(&array.dtype()), list(&array.shape));
            code.line(format!(
                "device.save({memory}, {file}, {dtype}, [{shape}], kept={}, lanes={})",
                array.kept, array.lanes
            ));
        }
    }
}

fn print_launch(code: &mut Code, HostLaunch { kernel, size, group, offset, args }: &HostLaunch) {
    code.block("device.launch(", |code| {
        code.line(format!("{kernel},"));
        code.block("[", |code| {
            for (label, arg) in args {
                let arg = match arg {
                    HostArg::Memory(name) | HostArg::Sampler(name) | HostArg::Value(name) | HostArg::Struct(name) => {
                        name.clone()
                    }
                    HostArg::Local(bytes) => format!("cl.LocalMemory({})", Python.whole(bytes)),
                };
                code.line(format!("{arg},  # {}", comment(label)));
            }
        });
        code.line("],");
        for (name, sides) in [("size", Some(size)), ("group", group.as_ref()), ("offset", offset.as_ref())] {
            if let Some(sides) = sides {
                code.line(format!("{name}=({}{}),", Python.list(sides), if sides.len() == 1 { "," } else { "" }));
            }
        }
    });
    code.line(")");
}

fn string(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        ' '..='~' => letter.to_string(),
        _ => format!("\\U{:08x}", u32::from(letter)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

struct Python;

impl Syntax for Python {
    fn convert(&self, to: FormulaType, operand: &Formula) -> Text {
        self.call(if to == FormulaType::Real { "float" } else { "int" }, std::slice::from_ref(operand))
    }

    fn choose(&self, [condition, yes, no]: &[Formula; 3]) -> Text {
        Text::Compound(format!("{} if {} else {}", self.operand(yes), self.whole(condition), self.operand(no)))
    }

    fn table(&self, numbers: &[Number]) -> Text {
        Text::Primary(format!("[{}][min(iteration, {})]", list(numbers), numbers.len() - 1))
    }

    fn apply(&self, operator: &str, operands: &[Formula]) -> Option<Text> {
        Some(match (operator, operands[0].result()) {
            ("!", _) => self.operation("not ", operands),
            ("&&", _) => self.operation("and", operands),
            ("||", _) => self.operation("or", operands),
            ("/", FormulaType::Integer) => self.call("host.c_div", operands),
            ("%", FormulaType::Integer) => self.call("host.c_rem", operands),
            ("%", _) => self.call("math.fmod", operands),
            ("ceil_div", _) => self.call("host.ceil_div", operands),
            ("round", _) => self.call("host.c_round", operands),
            // The rounding functions of `math` give integers.
            ("floor" | "ceil", _) => self.call(&format!("np.{operator}"), operands),
            ("pow" | "sqrt" | "exp" | "log" | "sin" | "cos", _) => self.call(&format!("math.{operator}"), operands),
            _ => return None,
        })
    }
}
