//! A captured launch as a [`Launch`]. Its launch file states every value, so nothing is planned or guessed.

use std::sync::Arc;

use super::host::{API_ERROR, ARGUMENT_TYPE};
use super::wire::VARIABLES_KERNEL;
use super::{Appearance, CapturedResource, Located};
use crate::check::sample_maps::{flag_bytes, flags};
use crate::compute::{
    Arg, BuildResult, Coverage, GroupLimit, ImageDescription, ImageFormat, ImageKind, Initialised, Launch, Memory,
    MemoryArg, MemoryShape, NdRange, Parameter, ParameterKind, ProgramLoader, Queue,
};
use crate::error::{Diagnostic, Error, Fix, Location, Result};
use crate::lang::{Argument, Rewriter, Signature, Source, Type};
use crate::pipeline::launch_file::{Field, LaunchFile, OUTPUT, PassKey, PassSpec, ResourceKey, Term};
use crate::pipeline::{KernelText, Number, Reflection, check_items, parse_sampler};

/// The largest integer that a float argument is suspected of being.
const SMALL_INTEGER: i32 = 1 << 20;

pub struct Repeated {
    pub launch: Launch,
    /// It puts the program-scope variables back, and must come before each run.
    pub prologue: Option<Launch>,
    /// What is wrong with the values that the host gave.
    pub mistakes: Vec<Diagnostic>,
}

/// What the plain build says of a kernel.
#[derive(serde::Serialize, serde::Deserialize)]
struct Described {
    parameters: Vec<Parameter>,
    signature: Signature,
    required_group: Option<[usize; 3]>,
    group_limit: GroupLimit,
}

impl Described {
    fn of(loader: &ProgramLoader, source: &Source, name: &str) -> BuildResult<Self> {
        let program = loader.load_auxiliary(source)?;
        let kernel = program.kernel(name)?;
        let reflection = Reflection::of_program(loader, &program, source, source, &Rewriter::new(&source.text), &[])?;
        let signature = reflection.kernel(name).cloned().ok_or_else(|| Error::internal("a kernel has no signature"))?;
        Ok(Self {
            parameters: kernel.signature().to_vec(),
            signature,
            required_group: kernel.required_group,
            group_limit: kernel.group_limit,
        })
    }
}

/// Judges the bytes that the host gave for a parameter, and gives them its size.
fn review_value(bytes: &mut Vec<u8>, argument: &Argument, location: Location) -> Option<Diagnostic> {
    let Argument { name, type_name, data_type, .. } = argument;
    let given = bytes.len();
    if let Some(size) = data_type.bytes().filter(|size| *size != given) {
        bytes.resize(size, 0);
        let message = format!("`{name}` is given {given} bytes, and its type `{type_name}` has {size} on the device");
        let fix = Fix::Edit("Give the host's type the same members, with the same alignment".to_owned());
        return Some(Diagnostic {
            code: API_ERROR.to_owned(),
            fixes: vec![fix],
            ..Diagnostic::error(location, message)
        });
    }
    data_type.numeric().filter(|numeric| numeric.float && numeric.size() == 4)?;
    let bits = i32::from_le_bytes(*bytes.first_chunk()?);
    // FLT_TRUE_MIN and the NaN with all bits set pass for 1 and -1, but are far rarer.
    (bits != 0 && (-SMALL_INTEGER..=SMALL_INTEGER).contains(&bits)).then(|| {
        let message = format!(
            "the float `{name}` is {:e}, which has the bits of the integer {bits}",
            f32::from_bits(bits as u32)
        );
        let fix = Fix::Edit("Convert it to a float on the host".to_owned());
        Diagnostic { fixes: vec![fix], ..Diagnostic::warning(ARGUMENT_TYPE, location, message) }
    })
}

/// For a launch file that has been edited into more than a record of one launch.
fn not_literal(field: &Field) -> Error {
    field.error(format!("{} is not a value as it was captured; check this launch with --launch", field.term))
}

fn numbers(field: &Field) -> Result<Vec<Number>> {
    let number = |term: &&Term| term.to_expression().ok()?.substitute(&|_| None).ok()?.constant();
    field.term.leaves().iter().map(number).collect::<Option<_>>().ok_or_else(|| not_literal(field))
}

fn counts(field: &Field) -> Result<Vec<usize>> {
    let count = |number: Number| i32::try_from(number.integer()).ok().and_then(|count| usize::try_from(count).ok());
    let counts: Option<Vec<usize>> = numbers(field)?.into_iter().map(count).collect();
    counts.filter(|counts| (1..=3).contains(&counts.len())).ok_or_else(|| not_literal(field))
}

fn range(pass: &PassSpec, kernel: &Described) -> Result<NdRange> {
    let given = |key| pass.fields.get(&key).map(counts).transpose();
    let sizes = given(PassKey::Range)?.filter(|sizes| !sizes.contains(&0));
    let sizes = sizes.ok_or_else(|| pass.origin.error("the pass has no range"))?;
    let group = given(PassKey::Group)?.or(kernel.required_group.map(Vec::from));
    check_items(&sizes, group.as_deref()).map_err(|cause| pass.origin.error(cause))?;
    let mut range = NdRange::covering(&sizes, &group.unwrap_or_else(|| kernel.group_limit.dividing_group(&sizes)));
    for (to, offset) in range.offset.iter_mut().zip(given(PassKey::Offset)?.unwrap_or_default()) {
        *to = offset;
    }
    Ok(range)
}

fn value(field: &Field, data_type: &Type) -> Result<Vec<u8>> {
    if let Some(digits) = field.term.as_text().and_then(|text| text.strip_prefix("hex ")) {
        return hex::decode(digits.replace(' ', "")).map_err(|_| not_literal(field));
    }
    let lanes = numbers(field)?;
    let numeric =
        data_type.numeric().filter(|numeric| numeric.lanes == lanes.len()).ok_or_else(|| not_literal(field))?;
    let mut bytes = Vec::new();
    for lane in lanes {
        numeric.encode(lane, &mut bytes);
    }
    bytes.resize(numeric.size(), 0);
    Ok(bytes)
}

impl Located {
    pub fn to_launch(&self, loader: &ProgramLoader) -> BuildResult<Repeated> {
        let path = self.capture.launch_file(self.launch());
        let text = KernelText::load(&path, Vec::new())?;
        text.error.clone().map_or(Ok(()), Err)?;
        let file = text.launch_file()?;
        let is_once =
            |pass: &PassSpec| [PassKey::Repeat, PassKey::While].iter().all(|key| !pass.fields.contains_key(key));
        let (prologue, pass) = match &file.passes[..] {
            [pass] if is_once(pass) => (None, pass),
            [first, pass, _] if is_once(pass) && first.kernel.starts_with(VARIABLES_KERNEL) => (Some(first), pass),
            _ => return Err(Error::file(&path, "it is no longer one launch; check it with --launch").into()),
        };
        let mut mistakes = Vec::new();
        let mut launch = self.pass_to_launch(loader, &text, &file, pass, &mut mistakes)?;
        self.mark_unwritten(loader.queue, &mut launch)?;
        let prologue =
            prologue.map(|pass| self.pass_to_launch(loader, &text, &file, pass, &mut mistakes)).transpose()?;
        Ok(Repeated { launch, prologue, mistakes })
    }

    /// Tells a launch of the captured kernel which of its samples nothing had written.
    pub fn mark_unwritten(&self, queue: &Queue, launch: &mut Launch) -> Result<()> {
        for index in 0..launch.memory.len() {
            let shape = &launch.memory[index].shape;
            let (sample, mut map) = (flag_bytes(shape) as u64, None);
            for at in launch.arguments_of(index) {
                let origin =
                    launch.args[at].memory().and_then(|arg| arg.part.clone()).map_or(0, |part| part.start as u64);
                for bytes in self.launch().unwritten.get(&launch.parameters[at].name).into_iter().flatten() {
                    let map = map.get_or_insert_with(|| vec![1u8; flags(shape)]);
                    let [first, end] = [
                        bytes.start.saturating_add(origin).div_ceil(sample),
                        bytes.end.saturating_add(origin) / sample,
                    ];
                    let end = (end as usize).min(map.len());
                    map[(first as usize).min(end)..end].fill(0);
                }
            }
            if let Some(map) = map.filter(|map| !map.is_empty()) {
                launch.memory[index].initialised = Initialised::Partly(queue.upload(&map)?);
            }
        }
        Ok(())
    }

    fn pass_to_launch(
        &self,
        loader: &ProgramLoader,
        text: &KernelText,
        file: &LaunchFile,
        pass: &PassSpec,
        mistakes: &mut Vec<Diagnostic>,
    ) -> BuildResult<Launch> {
        let source: &Source = &text.source;
        let kernel = loader.remembered(source, &format!("the kernel {}", pass.kernel), || {
            Described::of(loader, source, &pass.kernel)
        })?;
        let signature = &kernel.signature;
        let mut launch = Launch {
            source: Arc::new(source.clone()),
            kernel: pass.kernel.clone(),
            parameters: kernel.parameters.clone(),
            range: range(pass, &kernel)?,
            args: Vec::new(),
            memory: Vec::new(),
            input: None,
            output: None,
            needs_guards: true,
            location: None,
        };
        for argument in &signature.arguments {
            let mut arg = self.argument(loader.queue, file, pass, argument, &mut launch.memory)?;
            if let Arg::Bytes(bytes) = &mut arg {
                mistakes.extend(review_value(bytes, argument, source.location(signature.line)));
            }
            launch.args.push(arg);
        }
        let local_bytes = launch.args.iter().map(Arg::local_bytes).fold(0, usize::saturating_add);
        if local_bytes > loader.queue.device().local_bytes {
            return Err(pass
                .origin
                .error(format!("the device does not have {local_bytes} bytes of local memory"))
                .into());
        }
        let is_output = |at: &usize| launch.memory_of(*at).is_some_and(|memory| memory.name == OUTPUT);
        let output = launch.picture_arguments().find(|at| is_output(at) && launch.parameters[*at].kind.may_write());
        let input = launch.picture_arguments().find(|at| !is_output(at));
        Ok(Launch { input, output, ..launch })
    }

    /// Adds the argument's memory to `memory`, unless it is there.
    fn argument(
        &self,
        queue: &Queue,
        file: &LaunchFile,
        pass: &PassSpec,
        argument: &Argument,
        memory: &mut Vec<Memory>,
    ) -> Result<Arg<MemoryArg>> {
        let field = pass.arg(&argument.name);
        let field = field.ok_or_else(|| pass.origin.error(format!("the pass has no argument `{}`", argument.name)))?;
        match argument.kind {
            ParameterKind::Value | ParameterKind::Unsupported => {
                return Ok(Arg::Bytes(value(field, &argument.data_type)?));
            }
            ParameterKind::Sampler => return Ok(Arg::Sampler(parse_sampler(field)?)),
            ParameterKind::Local => {
                let bytes = field.term.as_text().and_then(|text| text.strip_suffix(" bytes")?.parse().ok());
                return bytes.map(Arg::Local).ok_or_else(|| not_literal(field));
            }
            _ if field.term.is_null() => return Ok(Arg::Null),
            _ => {}
        }
        let resource = self.launch().resource(field.text("a resource")?).ok_or_else(|| not_literal(field))?;
        let index = memory.iter().position(|known| known.name == resource.name).unwrap_or(memory.len());
        if index == memory.len() {
            memory.push(self.memory(queue, file, resource, argument).map_err(|cause| field.error(cause))?);
        }
        let mut part = None;
        if let Some(field @ Field { term: Term::Table(parts), .. }) = pass.fields.get(&PassKey::SubBuffers)
            && let Some((_, term)) = parts.iter().find(|(name, _)| *name == argument.name)
        {
            part = match counts(&Field { term: term.clone(), ..field.clone() })?[..] {
                [origin, bytes] if bytes > 0 && origin + bytes <= resource.bytes => Some(origin..origin + bytes),
                _ => return Err(not_literal(field)),
            };
        }
        Ok(Arg::Memory(MemoryArg { index, part }))
    }

    fn memory(
        &self,
        queue: &Queue,
        file: &LaunchFile,
        resource: &CapturedResource,
        argument: &Argument,
    ) -> Result<Memory> {
        let spec = file.resource(&resource.name);
        let field = |key| spec.and_then(|spec| spec.get(key));
        let is_captured =
            |path: &str| [false, true].iter().any(|form| path == format!("../{}", resource.before.path(*form)));
        if let Some(from) = field(ResourceKey::From).filter(|from| !from.term.as_text().is_some_and(is_captured)) {
            return Err(not_literal(from));
        }
        let sides = field(ResourceKey::Size).map(counts).transpose()?.unwrap_or_default();
        let extent = [0, 1, 2].map(|axis| sides.get(axis).copied().unwrap_or(1));
        let count = extent.iter().fold(1, |count: usize, side| count.saturating_mul(*side));
        let mut image = None;
        if argument.is_image() {
            let format = field(ResourceKey::ImageFormat).map(|field| ImageFormat::parse(field.text("a format")?));
            let format =
                format.transpose()?.filter(|format| count.saturating_mul(format.pixel_bytes()) == resource.bytes);
            let found = format.zip(ImageKind::named(&argument.type_name));
            let (format, kind) =
                found.ok_or_else(|| Error::system("its size and `image_format` are not an image's"))?;
            let [channel_order, channel_type] = format.values();
            image = Some(ImageDescription { kind, extent, channel_order, channel_type });
        }
        let appearance = Appearance::of(spec, resource.bytes);
        let data = MemoryShape::data(argument.data_type.numeric(), resource.bytes);
        let shape = match appearance.format {
            Some(format) => MemoryShape {
                text: format!("{} {format}", appearance.size),
                scalar: Some(appearance.scalar),
                element_bytes: format.pixel_bytes(),
                extent,
                is_picture: true,
                used_lanes: appearance.lanes(),
                ..data
            },
            None => data,
        };
        Ok(Memory {
            name: resource.name.clone(),
            shape,
            contents: queue.upload(&self.capture.contents(resource, &resource.before)?)?,
            image,
            coverage: Coverage::Unknown,
            initialised: Initialised::Fully,
        })
    }
}
