//! Makes a kernel file's [`Pipeline`] for one frame layout and one set of control values.

use super::image_access::CallGraph;
use super::interface::{Binding, BoundKernel, FrameType, KernelInterface, Quantity, Role, WORK_GROUP};
use super::live_code::live_code;
use super::pipeline::{Argument, Contents, Number, Origin, Pass, Picture, Pipeline, Resource, ResourceId};
use super::signature;
use crate::compute::{BuildResult, Defines, ImageFormat, ProgramLoader, Source};
use crate::error::{Error, Result};
use crate::media::{Channels, Layout, Sample, Size};
use crate::params::{FromValue, Kind, Table, TableParam, Value, Values};

pub fn infer(
    loader: &ProgramLoader,
    source: &Source,
    interface: &KernelInterface,
    input: Layout,
    values: Values,
) -> BuildResult<Pipeline> {
    let mut inference =
        Inference { source, interface, input, values, calls: None, resources: Vec::new(), current: None };
    let defines = inference.defines()?;
    let whole = source.clone().with_defines(&defines);
    if source.text.contains("_imageui") {
        inference.calls = Some(CallGraph::new(live_code(loader, &whole)?));
    }
    let passes = interface.passes.iter().map(|kernel| inference.pass(kernel)).collect::<Result<Vec<_>>>()?;
    let output = inference.current.ok_or_else(|| Error::internal("a kernel file has no pass"))?;
    Ok(Pipeline { source: source.clone(), defines, resources: inference.resources, passes, input, output })
}

struct Inference<'a> {
    source: &'a Source,
    interface: &'a KernelInterface,
    input: Layout,
    values: Values<'a>,
    /// Absent if the file has no integer image calls.
    calls: Option<CallGraph<'a>>,
    resources: Vec<Resource>,
    /// The output of the latest pass.
    current: Option<ResourceId>,
}

impl<'a> Inference<'a> {
    fn defines(&self) -> Result<Defines> {
        // These names are short, so a file that has not asked for them must not get them.
        let mut defines = match self.source.files.iter().any(|file| file == "pixel.h") {
            true => Defines::pixels(self.input, self.layout(FrameType::Native, Role::Output)),
            false => Defines::default(),
        };
        for define in &self.interface.defines {
            defines = defines.with(&define.name, self.values.read::<Literal>(&define.key)?.0);
        }
        Ok(defines)
    }

    fn pass(&mut self, BoundKernel { signature, bindings }: &'a BoundKernel) -> Result<Pass> {
        let mut args = Vec::new();
        for (argument, binding) in signature.arguments.iter().zip(bindings) {
            let name = format!("{}.{}", signature.name, argument.name);
            args.push(match binding {
                &Binding::Frame(role, frame_type) => {
                    let is_integer =
                        frame_type == FrameType::Image && self.is_integer_image(&signature.name, argument)?;
                    self.add(name, Contents::Picture(self.picture(frame_type, role, is_integer)))
                }
                Binding::Table(key) => self.add(name, Contents::Table(self.table(key)?.to_f32())),
                Binding::Number(quantity, numeric) => Argument::Number(*numeric, self.number(quantity)?),
                &Binding::Local { element_bytes, count } => Argument::Local { element_bytes, count },
            });
        }
        let with_role =
            |wanted| bindings.iter().position(|binding| matches!(binding, Binding::Frame(role, _) if *role == wanted));
        let output = with_role(Role::Output).ok_or_else(|| Error::internal("a pass has no output"))?;
        if let Argument::Resource(id) = args[output] {
            self.current = Some(id);
        }
        Ok(Pass {
            kernel: signature.name.clone(),
            line: signature.line,
            range: vec![self.input.size.width, self.input.size.height],
            group: self.tuned_group(),
            args,
            input: with_role(Role::Input),
            output,
        })
    }

    fn add(&mut self, name: String, contents: Contents) -> Argument {
        self.resources.push(Resource { name, contents });
        Argument::Resource(ResourceId(self.resources.len() - 1))
    }

    /// Only one that divides the frame is used, since the range must be exactly the frame.
    fn tuned_group(&self) -> Option<Vec<usize>> {
        let group: Size = self.values.given.get(WORK_GROUP)?.to_string().parse().ok()?;
        let frame = self.input.size;
        (frame.width.is_multiple_of(group.width) && frame.height.is_multiple_of(group.height))
            .then(|| vec![group.width, group.height])
    }

    fn is_integer_image(&self, kernel: &str, argument: &'a signature::Argument) -> Result<bool> {
        let Some(calls) = &self.calls else { return Ok(false) };
        let access = calls.image_access(kernel, &argument.name, argument.read_only);
        if access.as_floats && access.as_integers {
            let verb = if argument.read_only { "read" } else { "write" };
            let message = format!(
                "`{}` is used with both {verb}_imagef and {verb}_imageui, and an image's format suits only one",
                argument.name
            );
            return Err(Error::at(self.source.location(argument.line), message));
        }
        Ok(access.as_integers)
    }

    fn layout(&self, frame_type: FrameType, role: Role) -> Layout {
        let is_output = matches!(role, Role::Output | Role::Previous);
        let sample = if is_output && self.interface.float_output { Sample::F32 } else { self.input.sample };
        let has_alpha = self.input.channels == Channels::Rgba;
        let colour = if has_alpha { Channels::Rgba } else { Channels::Rgb };
        let (channels, sample) = match frame_type {
            FrameType::Buffer { sample, colour: true } => (colour, sample),
            FrameType::Buffer { sample, colour: false } => (Channels::Gray, sample),
            FrameType::Image => (colour, if sample == Sample::U32 { Sample::F32 } else { sample }),
            FrameType::Native if is_output && self.interface.gray_output && !has_alpha => (Channels::Gray, sample),
            FrameType::Native => (self.input.channels, sample),
        };
        Layout::new(self.input.size, channels, sample)
    }

    fn picture(&self, frame_type: FrameType, role: Role, is_integer: bool) -> Picture {
        let is_image = frame_type == FrameType::Image;
        let current = self.current.and_then(|id| self.resources[id.0].picture()).map_or(self.input, Picture::result);
        let layout = match role {
            _ if is_integer => self.layout(frame_type, role).with_sample(Sample::U8),
            // An image that holds floats for one pass holds them for the next.
            Role::Input if is_image && current.sample == Sample::F32 => self.layout(frame_type, Role::Output),
            _ => self.layout(frame_type, role),
        };
        let origin = match role {
            Role::Input => self.current.map_or(Origin::StageInput, Origin::Resource),
            Role::Original => Origin::StageInput,
            Role::Previous => Origin::PreviousOutput,
            Role::Output => Origin::Written { result: layout },
        };
        // A kernel may write any alpha. Converting from RGBA makes the frame opaque again.
        let may_write_alpha =
            role == Role::Output && layout.channels == Channels::Rgb && frame_type != FrameType::Native;
        Picture {
            layout: if may_write_alpha { layout.with_channels(Channels::Rgba) } else { layout },
            image_format: is_image.then_some(ImageFormat { sample: layout.sample, is_integer }),
            origin,
        }
    }

    fn table(&self, key: &str) -> Result<Table> {
        self.values.read::<TableParam>(key)?.load()
    }

    fn number(&self, quantity: &Quantity) -> Result<Number> {
        let count = |count: usize| Number::Constant(vec![count as f64]);
        Ok(match quantity {
            Quantity::FrameIndex => Number::FrameIndex,
            Quantity::Time => Number::Time,
            Quantity::Mouse => Number::Mouse,
            Quantity::Width => count(self.input.size.width),
            Quantity::Height => count(self.input.size.height),
            Quantity::Param(key) => Number::Constant(self.values.read::<Lanes>(key)?.0),
            Quantity::Columns(key) => count(self.table(key)?.columns),
            Quantity::Rows(key) => count(self.table(key)?.rows()),
            Quantity::Count(key) => count(self.table(key)?.values.len()),
        })
    }
}

/// A control's value as numbers. A choice is its index in the list, unless all its names are numbers.
struct Lanes(Vec<f64>);

impl FromValue for Lanes {
    fn from_value(value: &Value, kind: &Kind) -> Option<Self> {
        Some(Self(match (value, kind) {
            (Value::Number(number), _) => vec![*number],
            (Value::Switch(on), _) => vec![f64::from(*on)],
            (Value::List(numbers), _) => numbers.clone(),
            (Value::Name(name), Kind::Choice(names)) if names.iter().all(|name| name.parse::<f64>().is_ok()) => {
                vec![name.parse().ok()?]
            }
            (Value::Name(name), Kind::Choice(names)) => vec![names.iter().position(|known| known == name)? as f64],
            _ => return None,
        }))
    }
}

/// A control's value as OpenCL C.
struct Literal(String);

impl FromValue for Literal {
    fn from_value(value: &Value, kind: &Kind) -> Option<Self> {
        let number = *Lanes::from_value(value, kind)?.0.first()?;
        // A define with no range is an integer while its value is one.
        let is_real = matches!(*kind, Kind::Real { min, .. } if min > f32::MIN.into());
        Some(Self(if is_real || number.fract() != 0.0 { format!("({number:?}f)") } else { number.to_string() }))
    }
}
