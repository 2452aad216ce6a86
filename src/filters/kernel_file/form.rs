//! What a kernel file asks for: its passes, what each argument is bound to, and its controls.

use std::path::Path;

use super::annotation::{Annotation, Mistake, Shape, annotations, declared_param, plain_param, split_name};
use super::signature::{Argument, Signature, Space, signatures};
use super::tokens::{Token, tokens};
use crate::filters::{Kind, Param, Value};
use crate::media::Sample;

/// The key of the control that every kernel has unless it fixes its own work-group.
pub const WORK_GROUP: &str = "work_group";

/// A scalar or vector type of OpenCL C.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numeric {
    pub float: bool,
    signed: bool,
    pub bytes: usize,
    pub lanes: usize,
}

impl Numeric {
    pub fn named(name: &str) -> Option<Self> {
        let base = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let lanes = if base == name {
            1
        } else {
            name[base.len()..].parse().ok().filter(|lanes| [2, 3, 4, 8, 16].contains(lanes))?
        };
        let (float, bytes) = match base {
            "char" | "uchar" => (false, 1),
            "short" | "ushort" => (false, 2),
            "int" | "uint" => (false, 4),
            "long" | "ulong" => (false, 8),
            "float" => (true, 4),
            "double" => (true, 8),
            _ => return None,
        };
        Some(Self { float, signed: !base.starts_with('u'), bytes, lanes })
    }

    /// Three lanes take the room of four.
    pub fn size(self) -> usize {
        self.bytes * self.lanes.next_power_of_two()
    }

    fn shape(self) -> Shape {
        // Controls hold doubles, which count exactly only to 2^53.
        let bits = (8 * self.bytes - usize::from(self.signed)).min(53);
        match self {
            Self { lanes: 1, float: true, .. } => Shape::Real,
            Self { lanes: 1, .. } => {
                Shape::Integer { min: if self.signed { -1 << bits } else { 0 }, max: (1 << bits) - 1 }
            }
            Self { lanes, .. } => Shape::Vector(lanes),
        }
    }
}

/// How a kernel wants a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Port {
    Image,
    /// A buffer of grey or RGBA pixels.
    Buffer {
        sample: Sample,
        colour: bool,
    },
    /// A buffer of the `pixel` or `out_pixel` of `pixel.h`.
    Native,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The output of the pass before, or the stage's input.
    Input,
    /// The stage's input, in any pass.
    Original,
    /// The stage's output for the frame before.
    Previous,
    Output,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Width,
    Height,
    Frame,
    Time,
    Mouse,
    Param(String),
    /// The columns, rows or count of the table with this key.
    Columns(String),
    Rows(String),
    Count(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    Frame(Role, Port),
    Number(Quantity, Numeric),
    Table(String),
    /// So many bytes for each of `count` elements, or for each work-item.
    Local {
        element_bytes: usize,
        count: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub kernel: String,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub steps: Vec<Step>,
    pub params: Vec<Param>,
    /// The name of each define that is a control, and that control's key.
    pub defines: Vec<(String, String)>,
    pub gray_output: bool,
    pub float_output: bool,
    /// It reads, and writes, its images as integers.
    pub whole_numbers: [bool; 2],
}

struct Reader<'a> {
    notes: Vec<Annotation<'a>>,
    folder: &'a Path,
    form: Form,
}

impl Form {
    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        self.steps.iter().flat_map(|step| &step.bindings)
    }

    pub fn remembers(&self) -> bool {
        self.bindings().any(|binding| matches!(binding, Binding::Frame(Role::Previous, _)))
    }

    /// Files that defaults name are looked for in `folder`.
    pub fn read(source: &str, folder: &Path) -> Result<Self, Mistake> {
        let mut reader = Reader { notes: annotations(source), folder, form: Self::default() };
        let kernels = signatures(source);
        let tokens = tokens(source);
        reader.form.whole_numbers =
            ["read_imageui", "write_imageui"].map(|call| tokens.iter().any(|token| token.text == call));
        for signature in reader.passes(&kernels)? {
            let step = reader.step(signature)?;
            reader.form.steps.push(step);
        }
        reader.defines(source, &kernels)?;
        for note in reader.notes.iter().filter(|note| note.word == "output") {
            match split_name(note.rest).0 {
                "gray" | "grey" => reader.form.gray_output = true,
                "float" => reader.form.float_output = true,
                other => return Err((note.line, format!("@output takes `gray` or `float`, not `{other}`"))),
            }
        }
        let fixes_group = |token: &Token| !token.in_directive && matches!(token.text, "reqd_work_group_size" | "GROUP");
        if !tokens.windows(2).any(|pair| fixes_group(&pair[0]) && pair[1].text == "(") {
            let help = "The work-group that the tuner found. One that does not divide the frame is passed over.";
            reader.form.params.push(Param::new(WORK_GROUP, Kind::Group, Value::Name("auto".to_owned()), help));
        }
        Ok(reader.form)
    }
}

impl Reader<'_> {
    /// The line and the rest of `@word name ...`.
    fn note(&self, word: &str, name: &str) -> Option<(usize, &str)> {
        let about = |note: &&Annotation| note.word == word && split_name(note.rest).0 == name;
        self.notes.iter().find(about).map(|note| (note.line, split_name(note.rest).1))
    }

    fn passes<'k>(&self, kernels: &'k [Signature]) -> Result<Vec<&'k Signature>, Mistake> {
        let passes = match self.notes.iter().find(|note| note.word == "passes") {
            None => kernels.iter().collect(),
            Some(note) => {
                let find = |name| {
                    kernels
                        .iter()
                        .find(|kernel| kernel.name == name)
                        .ok_or((note.line, format!("@passes: there is no kernel `{name}`")))
                };
                note.rest
                    .split([' ', ',', '\t'])
                    .filter(|name| !name.is_empty())
                    .map(find)
                    .collect::<Result<Vec<_>, _>>()?
            }
        };
        if passes.is_empty() { Err((1, "there is no `kernel void` function to run".to_owned())) } else { Ok(passes) }
    }

    fn step(&mut self, signature: &Signature) -> Result<Step, Mistake> {
        let arguments = &signature.arguments;
        let ports: Vec<Option<Port>> = arguments.iter().map(|argument| self.port(argument)).collect();
        let unnamed: Vec<usize> =
            (0..arguments.len()).filter(|&at| ports[at].is_some() && named_role(&arguments[at]).is_none()).collect();
        // Where no frame is marked as read only, the first of two is the input.
        let input =
            unnamed.iter().find(|&&at| arguments[at].read_only).or(unnamed.first().filter(|_| unnamed.len() > 1));
        let output = unnamed.iter().find(|&at| !arguments[*at].read_only && Some(at) != input);
        let output = output.ok_or((
            signature.line,
            format!(
                "`{}` has no output: add a write_only image2d_t, or a global pointer that is not const",
                signature.name
            ),
        ))?;
        let is_ffmpeg_form =
            *output == 0 && input == Some(&2) && ports[0] == Some(Port::Image) && arguments[1].kind == "uint";

        let mut bindings = Vec::new();
        for (at, argument) in arguments.iter().enumerate() {
            let role = named_role(argument)
                .or((Some(&at) == input).then_some(Role::Input))
                .or((at == *output).then_some(Role::Output));
            bindings.push(match (ports[at], role) {
                (Some(port), Some(role)) => Binding::Frame(role, port),
                _ => self.other(argument, arguments, is_ffmpeg_form && at == 1)?,
            });
        }
        Ok(Step { kernel: signature.name.clone(), bindings })
    }

    fn port(&self, argument: &Argument) -> Option<Port> {
        if argument.kind == "image2d_t" {
            return Some(Port::Image);
        }
        if argument.space != Space::Global || self.note("param", &argument.name).is_some() {
            return None;
        }
        let sample = match argument.kind.trim_end_matches('4') {
            "pixel" | "out_pixel" => return Some(Port::Native),
            "uchar" => Sample::U8,
            "ushort" => Sample::U16,
            "float" => Sample::F32,
            _ => return None,
        };
        let interleaved = self.notes.iter().any(|note| note.word == "interleaved");
        Some(Port::Buffer { sample, colour: interleaved || argument.kind.ends_with('4') })
    }

    fn other(&mut self, argument: &Argument, all: &[Argument], is_frame_number: bool) -> Result<Binding, Mistake> {
        let Argument { name, kind, space, read_only, line } = argument;
        match (space, Numeric::named(kind)) {
            (Space::Private, Some(numeric)) => {
                let quantity = if is_frame_number && self.note("param", name).is_none() {
                    Some(Quantity::Frame)
                } else {
                    named_quantity(name, all)
                };
                let quantity = quantity.map_or_else(
                    || self.control(name, name, numeric.shape()).map(|()| Quantity::Param(name.clone())),
                    Ok,
                )?;
                Ok(Binding::Number(quantity, numeric))
            }
            (Space::Constant | Space::Global, _) if kind == "float" && *read_only => {
                self.control(name, name, Shape::Table).map(|()| Binding::Table(name.clone()))
            }
            (Space::Local, numeric) => {
                let count = self.note("local", name).map(|(line, rest)| {
                    let count = split_name(rest).0.parse::<u32>().ok().filter(|count| *count > 0);
                    count.map(|count| count as usize).ok_or((line, format!("@local {name} needs a number of elements")))
                });
                // A type of the user's own is given the room of the largest pixel.
                Ok(Binding::Local { element_bytes: numeric.map_or(16, Numeric::size), count: count.transpose()? })
            }
            _ => {
                let known = "A kernel takes one input and one output (image2d_t, or global uchar4, float4, uchar or float), \
                    `previous`, `original`, `constant float *`, local pointers and numbers";
                Err((*line, format!("nothing can be bound to `{name}`, of type {kind}. {known}")))
            }
        }
    }

    fn control(&mut self, name: &str, key: &str, shape: Shape) -> Result<(), Mistake> {
        let param = match self.note("param", name).or(self.note("define", name)) {
            Some((line, text)) => {
                declared_param(key, text, shape, self.folder).map_err(|cause| (line, format!("`{name}`: {cause}")))?
            }
            None => plain_param(key, shape),
        };
        match self.form.params.iter().find(|known| known.key == key) {
            _ if key == "variant" || key == WORK_GROUP => {
                return Err((1, format!("`{key}` is one of clscope's own keys; choose another name")));
            }
            Some(known) if known.kind != param.kind => {
                return Err((1, format!("`{key}` has different types in different places")));
            }
            Some(_) => {}
            None => self.form.params.push(param),
        }
        Ok(())
    }

    /// A `@param` that is no kernel's argument is a define.
    fn defines(&mut self, source: &str, kernels: &[Signature]) -> Result<(), Mistake> {
        let is_argument =
            |name: &str| kernels.iter().flat_map(|kernel| &kernel.arguments).any(|argument| argument.name == name);
        let declared = self
            .notes
            .iter()
            .filter(|note| matches!(note.word, "param" | "define"))
            .map(|note| (note.line, split_name(note.rest).0));
        for (line, name) in declared.filter(|(_, name)| !is_argument(name)).collect::<Vec<_>>() {
            let mut words = source
                .lines()
                .flat_map(|line| line.split("//").next())
                .flat_map(|code| code.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
            if name.is_empty() || !words.any(|word| word == name) {
                return Err((line, format!("`{name}` is neither an argument nor a define that the code uses")));
            }
            let key = name.to_lowercase();
            self.control(name, &key, Shape::Any)?;
            self.form.defines.push((name.to_owned(), key));
        }
        Ok(())
    }
}

fn named_role(argument: &Argument) -> Option<Role> {
    match argument.name.as_str() {
        "previous" => Some(Role::Previous),
        "original" => Some(Role::Original),
        _ => None,
    }
}

fn named_quantity(name: &str, all: &[Argument]) -> Option<Quantity> {
    let of_table = || {
        let is_table = |table| all.iter().any(|argument| argument.name == table && argument.space == Space::Constant);
        match name.rsplit_once('_').filter(|(table, _)| is_table(*table))? {
            (table, "width") => Some(Quantity::Columns(table.to_owned())),
            (table, "height") => Some(Quantity::Rows(table.to_owned())),
            (table, "count") => Some(Quantity::Count(table.to_owned())),
            _ => None,
        }
    };
    match name {
        "width" => Some(Quantity::Width),
        "height" => Some(Quantity::Height),
        "frame" => Some(Quantity::Frame),
        "time" => Some(Quantity::Time),
        "mouse" => Some(Quantity::Mouse),
        _ => of_table(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};

    const SAMPLE: &str = "// @param TILE 8 | 16 = 16\n// @param mask = 1 2 1\n// @local tile 64\n\
        kernel void k(global float4 *a, global uchar *b, constant float *mask, int mask_count, local float *tile, float x) { TILE; }";

    #[test]
    fn arguments_are_bound_by_type_and_name() {
        let form = Form::read(SAMPLE, Path::new("")).unwrap();
        let number = |quantity, kind| Binding::Number(quantity, Numeric::named(kind).unwrap());
        assert_eq!(
            form.steps[0].bindings,
            [
                Binding::Frame(Role::Input, Port::Buffer { sample: Sample::F32, colour: true }),
                Binding::Frame(Role::Output, Port::Buffer { sample: Sample::U8, colour: false }),
                Binding::Table("mask".into()),
                number(Quantity::Count("mask".into()), "int"),
                Binding::Local { element_bytes: 4, count: Some(64) },
                number(Quantity::Param("x".into()), "float"),
            ]
        );
        assert_eq!(
            form.params.iter().map(|param| &param.key[..]).collect::<Vec<_>>(),
            ["mask", "x", "tile", WORK_GROUP]
        );
    }

    #[test]
    fn a_mistyped_param_is_named_at_its_line() {
        let (line, cause) = Form::read(&format!("\n// @param amuont 0 .. 1\n{SAMPLE}"), Path::new("")).unwrap_err();
        assert_eq!((line, &cause[..]), (2, "`amuont` is neither an argument nor a define that the code uses"));
    }

    proptest::proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn whatever_is_read_has_an_output_in_each_pass(bytes in damaged(SAMPLE.as_bytes())) {
            for step in Form::read(&String::from_utf8_lossy(&bytes), Path::new("")).unwrap_or_default().steps {
                assert!(step.bindings.iter().any(|binding| matches!(binding, Binding::Frame(Role::Output, _))));
            }
        }
    }
}
