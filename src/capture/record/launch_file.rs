//! A captured launch as a launch file.

use opencl3::memory as cl;

use super::arguments::{self, Declared};
use super::link::Sources;
use super::memory::{self, Resource};
use super::programs::Built;
use super::shape::{self, Buffer, Clue, Guesses};
use super::texture::Samples;
use super::variables;
use crate::capture::Appearance;
use crate::capture::index::Program;
use crate::capture::wire::{self, Value};
use crate::compute::ImageFormat;
use crate::error::Location;
use crate::lang::Numeric;
use crate::pipeline::Format;
use crate::pipeline::launch_file::{
    self, Field, LaunchFile, OUTPUT, Origin, PassKey, PassSpec, ResourceKey, ResourceSpec, Term,
};

/// Keys, and the names in expressions.
const RESERVED_NAMES: &str =
    "input output width height frame time mouse iteration group variant work_group kernel pass arg planes";

/// Everything that is known about a launch.
pub struct LaunchFileWriter<'a> {
    pub launch: &'a wire::Snapshot,
    /// One for each argument.
    pub declared: &'a [Declared],
    pub resources: &'a [Resource],
    /// The file of each resource's contents before the launch.
    pub paths: &'a [String],
}

type Fields = Vec<(ResourceKey, Field)>;

fn location() -> Location {
    Location { file: Default::default(), line: 1, column: None }
}

fn known(term: Term) -> Field {
    Field { term, origin: Origin::File(location()) }
}

fn guessed(term: Term, reason: &str) -> Field {
    Field { term, origin: Origin::Guess { reason: reason.to_owned(), location: location() } }
}

fn counts(counts: impl IntoIterator<Item = usize>) -> Term {
    Term::List(counts.into_iter().map(Term::count).collect())
}

fn sides(size: [usize; 3]) -> Term {
    counts(size.into_iter().take(if size[2] > 1 { 3 } else { 2 }))
}

pub fn image_format(image: &wire::Image) -> Option<ImageFormat> {
    ImageFormat::of_values([image.channel_order as u32, image.channel_type as u32])
}

/// What a capture would take one of a launch's memory objects for.
pub fn appearance_of(launch: &wire::Snapshot, program: Option<&Built>, index: usize, contents: &[u8]) -> Appearance {
    let mut resources = memory::gather(&launch.memory[index..=index], &[contents.to_vec().into()]);
    resources[0].parts[0].0 = index;
    let declared = Built::declared_in(program, launch);
    let writer = LaunchFileWriter { launch, declared: &declared, resources: &resources, paths: &[] };
    let clues = writer.clues(program.map_or(&Sources::default(), Built::sources));
    let fields = writer.shape(&resources[0], &clues, &mut Guesses::default()).into_iter().collect();
    Appearance::of(
        Some(&ResourceSpec { name: String::new(), origin: Origin::File(location()), fields }),
        contents.len(),
    )
}

impl LaunchFileWriter<'_> {
    /// The arguments that are bound to a resource, each with its position.
    pub fn users(&self, resource: &Resource) -> impl Iterator<Item = (usize, &Declared)> {
        self.declared.iter().enumerate().filter(|(at, _)| resource.part_for(&self.launch.arguments[*at]).is_some())
    }

    pub fn is_written(&self, resource: &Resource) -> bool {
        resource.after.is_some() || self.users(resource).any(|(_, declared)| declared.writes)
    }

    /// Returns its text, and the name of each resource.
    pub fn write(&self, program: usize, sources: &Sources, guesses: &mut Guesses) -> (String, Vec<String>) {
        let clues = self.clues(sources);
        let shapes: Vec<Fields> = self.resources.iter().map(|resource| self.shape(resource, &clues, guesses)).collect();
        let names = self.names(Some(&shapes));
        let folder = Program::folder(program);
        let paths = Term::texts(sources.main.iter().map(|name| format!("../{folder}/{name}")));
        let options = sources.options.kept.iter().map(|option| option.to_word(|_| String::new()));
        let mut file = LaunchFile {
            source: Some(known(if let [one] = paths.items() { one.clone() } else { paths })),
            options: (options.len() > 0).then(|| known(Term::texts(options))),
            passes: vec![self.pass(&names)],
            ..LaunchFile::default()
        };
        if let Some((kernel, name)) = self.launch.variables_kernel.as_ref().zip(names.last()) {
            file.passes.insert(0, variables_pass(kernel, name, wire::SET_VARIABLES));
            file.passes.push(variables_pass(kernel, name, wire::GET_VARIABLES));
        }
        for ((name, shape), path) in names.iter().zip(shapes).zip(self.paths) {
            let from = (ResourceKey::From, known(Term::text(format!("../{path}"))));
            file.resource_mut(name, &Origin::File(location())).fields.extend(shape.into_iter().chain([from]));
        }
        (launch_file::write(&file), names)
    }

    fn pass(&self, names: &[String]) -> PassSpec {
        let launch = self.launch;
        let mut pass = PassSpec::new(&launch.kernel, Origin::File(location()));
        for (key, sizes) in
            [(PassKey::Range, &launch.range), (PassKey::Group, &launch.group), (PassKey::Offset, &launch.offset)]
        {
            if sizes.iter().any(|size| *size > 0) {
                pass.fields.insert(key, known(counts(sizes.iter().map(|size| *size as usize))));
            }
        }
        let mut sub_buffers = Vec::new();
        for (argument, declared) in launch.arguments.iter().zip(self.declared) {
            let mut term = arguments::term(&argument.value, declared);
            for (resource, name) in self.resources.iter().zip(names) {
                let Some(part) = resource.part_for(argument) else { continue };
                term = Some(Term::text(name));
                if part.len() < resource.before.len() {
                    sub_buffers.push((declared.name.clone(), counts([part.start, part.len()])));
                }
            }
            pass.args.extend(term.map(|term| (declared.name.clone(), known(term))));
        }
        pass.fields.extend((!sub_buffers.is_empty()).then(|| (PassKey::SubBuffers, known(Term::Table(sub_buffers)))));
        pass
    }

    /// Those of their arguments. The largest picture that the launch writes is its output.
    pub fn names(&self, shapes: Option<&[Fields]>) -> Vec<String> {
        let shapes = shapes.unwrap_or_default();
        let is_flat_picture = |at: &usize| {
            shapes[*at].iter().any(|(key, field)| *key == ResourceKey::Size && field.term.items().len() == 2)
        };
        let written = (0..shapes.len()).filter(is_flat_picture).filter(|at| self.is_written(&self.resources[*at]));
        let output =
            written.rev().max_by_key(|at| (self.resources[*at].after.is_some(), self.resources[*at].before.len()));
        let name = |(at, resource): (usize, &Resource)| {
            let argument = self.users(resource).next().map_or("program_variables", |(_, declared)| &declared.name);
            let is_pass = argument.strip_prefix("pass").is_some_and(|rest| rest.parse::<usize>().is_ok());
            let mut name = argument.replace('$', "_");
            if is_pass || RESERVED_NAMES.split(' ').any(|reserved| reserved == argument) {
                name.push('_');
            }
            while name != argument && self.declared.iter().any(|declared| declared.name == name) {
                name.push('_');
            }
            if output == Some(at) { OUTPUT.to_owned() } else { name }
        };
        self.resources.iter().enumerate().map(name).collect()
    }

    fn clues(&self, sources: &Sources) -> Vec<Clue> {
        let mut clues = Vec::new();
        for (at, (argument, declared)) in self.launch.arguments.iter().zip(self.declared).enumerate() {
            let (Value::Bytes { bytes }, Some(numeric @ Numeric { float: false, .. })) =
                (&argument.value, declared.numeric)
            else {
                continue;
            };
            let values = arguments::numbers(numeric, bytes).into_iter().flatten().map(|number| number.integer());
            clues.extend(values.map(|value| (declared.name.clone(), value, Some(at))));
        }
        let macros = sources.options.defines();
        clues.extend(macros.filter_map(|(name, value)| Some((name.to_owned(), value.parse().ok()?, None))));
        let sizes = clues.into_iter().filter(|(_, value, _)| (2..1 << 31).contains(value));
        sizes.map(|(name, value, position)| Clue { name, value: value as usize, position }).collect()
    }

    fn shape(&self, resource: &Resource, clues: &[Clue], guesses: &mut Guesses) -> Fields {
        let contents = resource.latest();
        if let Some((image, format)) = resource.image.and_then(|image| Some((image, image_format(&image)?))) {
            return image_fields(&image, format, contents);
        }
        let bytes = (ResourceKey::Bytes, known(Term::count(contents.len())));
        let Some((position, declared)) = self.users(resource).next() else {
            return vec![(ResourceKey::Type, known(Term::text("uchar"))), bytes];
        };
        let buffer = Buffer { name: &declared.name, position, declared: declared.numeric, contents };
        let range: Vec<usize> = self.launch.range.iter().map(|size| *size as usize).collect();
        let picture =
            if declared.has_records { None } else { guesses.guess(&self.launch.kernel, &buffer, clues, &range) };
        let mut fields = match picture {
            Some(shape::Picture { format, size, reason }) => {
                let mut fields = appearance(format, contents);
                fields.push((
                    ResourceKey::Format,
                    guessed(Term::text(format.to_string()), "by its type and its contents"),
                ));
                fields.push((ResourceKey::Size, guessed(sides(size), &reason)));
                fields
            }
            None => {
                let scalar = Samples::new(contents, declared.numeric).scalar;
                let numeric = declared.numeric.filter(|numeric| numeric.scalar() == scalar).unwrap_or(scalar);
                let element = if numeric.size() <= contents.len() { numeric.to_string() } else { "uchar".to_owned() };
                vec![(ResourceKey::Type, guessed(Term::text(element), "it does not look like a picture"))]
            }
        };
        // With this, a correction of the guess cannot change what the kernel gets.
        fields.push(bytes);
        fields
    }
}

/// The pass that puts the program-scope variables back, or that reads them.
fn variables_pass(kernel: &str, resource: &str, action: i32) -> PassSpec {
    let mut pass = PassSpec::new(kernel, Origin::File(location()));
    pass.fields.extend([PassKey::Range, PassKey::Group].map(|key| (key, known(counts([1])))));
    let values = [Term::text(resource), Term::count(action as usize)];
    pass.args.extend(variables::PARAMETERS.into_iter().zip(values).map(|(name, term)| (name.to_owned(), known(term))));
    pass
}

fn image_fields(image: &wire::Image, image_format: ImageFormat, contents: &[u8]) -> Fields {
    let format = Format::named(&image_format.nearest_format()).expect("every image format has a nearest one");
    let mut fields = appearance(format, contents);
    fields.push((ResourceKey::Format, known(Term::text(format.to_string()))));
    let size = [image.width, image.height, image.depth].map(|side| side as usize);
    let is_row = matches!(image.object_type as u32, cl::CL_MEM_OBJECT_IMAGE1D | cl::CL_MEM_OBJECT_IMAGE1D_BUFFER);
    fields.push((ResourceKey::Size, known(if is_row { counts([size[0]]) } else { sides(size) })));
    // It also keeps the image as it is when `format` is corrected.
    fields.push((ResourceKey::ImageFormat, known(Term::text(image_format.to_string()))));
    fields
}

/// The scale that live frames need, and the key without which a picture would be invisible.
fn appearance(format: Format, contents: &[u8]) -> Fields {
    let samples = Samples { bytes: contents, scalar: format.scalar() };
    let lanes = format.order.lanes();
    let values: Vec<f64> = samples.of_lane(0, lanes).filter(|value| *value != 0.0).collect();
    // A few bright samples do not change a picture's scale.
    let is_bright = values.iter().filter(|value| **value >= 16.0).count() > values.len() / 8;
    let mut fields = Vec::new();
    if samples.scalar.float && is_bright && values.iter().all(|value| *value <= 256.0) {
        fields.push((ResourceKey::White, guessed(Term::count(255), "live frames should go up to 255")));
    }
    // An opaque picture is saved without that lane, so every pixel counts.
    let has_zero_alpha = |pixel: &[u8]| pixel[3 * samples.scalar.bytes..].iter().all(|byte| *byte == 0);
    if lanes == 4 && contents.chunks_exact(format.pixel_bytes()).all(has_zero_alpha) {
        fields.push((ResourceKey::Alpha, guessed(Term::text("opaque"), "its fourth lane is zero")));
    }
    fields
}
