//! The launches that make one output frame, as data: named resources, and the passes that use them.

use std::sync::Arc;

use super::Direction;
use super::expression::Expression;
use super::format::{Format, Order};
use crate::compute::{ImageDescription, ImageFormat, ImageKind, MemoryShape, SamplerState};
use crate::error::{Diagnostic, Error, Location, Result};
use crate::lang::{Defines, Numeric, Signature, Source, Type};
use crate::media::{Image, Layout, Sample, Size};

/// The most runs of one pass in one frame.
pub const MOST_REPEATS: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Pipeline {
    /// The source as the user wrote it. A build may rewrite it, and then puts the `defines` before it.
    pub source: Source,
    pub defines: Defines,
    /// The signatures of every kernel in the program.
    pub signatures: Vec<Signature>,
    pub resources: Vec<Resource>,
    pub passes: Vec<Pass>,
    pub output: Output,
    pub output_layout: Layout,
    pub warnings: Vec<Diagnostic>,
    /// Whether it comes from a capture, and so is refused if guards cannot be added to it.
    pub needs_guards: bool,
}

/// The stage's result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    /// The stage's input, since no pass writes a picture.
    Input,
    Resource(ResourceId),
    /// Y, U and V.
    Planes([ResourceId; 3]),
}

/// An index into a pipeline's resources.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ResourceId(pub usize);

#[derive(Clone, Debug)]
pub struct Resource {
    pub name: String,
    pub shape: Shape,
    /// What it holds when a frame begins.
    pub contents: Contents,
    /// Whether the resource lasts from frame to frame, and so has its `contents` only at the start.
    pub is_kept: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Picture(Picture),
    Data(Data),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub element: Type,
    pub count: usize,
    /// The extent of the table that the data comes from, or else `[count, 1, 1]`.
    pub extent: [usize; 3],
    /// The number of bytes after the last element.
    pub tail: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub format: Format,
    /// The size without the padding.
    pub size: Size,
    pub depth: usize,
    pub pad: usize,
    pub is_planar: bool,
    pub white: f64,
    pub plane: Option<Plane>,
    /// The layout as a frame, with its slices below one another.
    pub frame: Layout,
    /// Whether it has a type of `pixel.h`, whose kernels keep a frame with no alpha opaque.
    pub is_native: bool,
    /// The number of bytes after the last pixel.
    pub tail: usize,
    /// The format that it has as an image, whose pixels have as many bytes.
    pub image_format: Option<ImageFormat>,
}

/// One plane of a YUV frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// 0 for Y, 1 for U and 2 for V.
    pub index: usize,
    /// The number of the frame's pixels, across and down, that share a sample.
    pub subsampling: [usize; 2],
}

#[derive(Clone, Debug)]
pub enum Contents {
    /// Zeros, since the launch file gives no contents.
    Unspecified,
    Bytes(Arc<Vec<u8>>),
    /// A frame, converted to the resource's format and size.
    Frame(FrameSource, Layout),
}

#[derive(Clone, Debug, PartialEq)]
pub enum FrameSource {
    Input,
    /// The stage's result for the frame before, or zeros.
    Previous,
    /// The further input with this key.
    Other(String),
    Still(Arc<Image>),
    /// Another resource, as it is when this one is bound.
    Resource(ResourceId),
}

/// One kernel's launches. Its expressions name nothing but `frame`, `time`, `mouse`, `iteration` and `group`.
#[derive(Clone, Debug)]
pub struct Pass {
    pub kernel: String,
    /// The location of the pass in the launch file, or else of the kernel.
    pub location: Location,
    /// The line of the launch file that gives its last resource.
    pub args_location: Option<Location>,
    /// One to three global sizes.
    pub range: Vec<Expression>,
    /// The work-group size, to which the range is rounded up. Without one, a size that divides the range is chosen.
    pub group: Option<Vec<usize>>,
    /// The tuner's choice, for when it divides the range.
    pub preferred_group: Option<Vec<usize>>,
    pub offset: Vec<Expression>,
    pub args: Vec<Argument>,
    /// The number of runs, or `None` if only `while_changed` ends them.
    pub repeat: Option<Expression>,
    pub swap: Option<[ResourceId; 2]>,
    /// A resource that is zeroed before each run. The repeating stops when it stays zero.
    pub while_changed: Option<ResourceId>,
    /// The index of the argument whose reads the debugger lists, and of the picture that it checks.
    pub input: Option<usize>,
    pub output: Option<usize>,
    /// Whether only this pass's stores give the output any contents, so that it should write every pixel.
    pub should_cover_output: bool,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Resource(Binding),
    /// A value of `bytes` bytes, which are zero except for the scalars.
    Value {
        bytes: usize,
        scalars: Vec<Scalar>,
    },
    Local {
        element_bytes: usize,
        count: Expression,
    },
    Sampler(SamplerState),
    Null,
}

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub id: ResourceId,
    /// The kind of image, or `None` for a pointer.
    pub image: Option<ImageKind>,
    /// Whether the argument's type allows writing.
    pub may_write: bool,
    /// What the kernel was seen to do with it.
    pub direction: Direction,
    /// The kernel gets only these bytes of the resource: the first, and how many.
    pub sub_buffer: Option<[usize; 2]>,
}

#[derive(Clone, Debug)]
pub struct Scalar {
    pub numeric: Numeric,
    pub offset: usize,
    pub value: Expression,
}

impl Picture {
    /// The extent, with the padding.
    pub fn extent(&self) -> [usize; 3] {
        [self.size.width + 2 * self.pad, self.size.height + 2 * self.pad, self.depth]
    }
}

impl Shape {
    pub fn picture(&self) -> Option<&Picture> {
        if let Self::Picture(picture) = self { Some(picture) } else { None }
    }

    pub fn extent(&self) -> [usize; 3] {
        match self {
            Self::Picture(picture) => picture.extent(),
            Self::Data(data) => data.extent,
        }
    }

    /// The number of pixels or elements.
    pub fn count(&self) -> usize {
        match self {
            Self::Picture(picture) => picture.extent().iter().product(),
            Self::Data(data) => data.count,
        }
    }

    pub fn element_bytes(&self) -> usize {
        match self {
            Self::Picture(picture) => picture.format.pixel_bytes(),
            Self::Data(data) => data.element.bytes().unwrap_or(1),
        }
    }

    pub fn bytes(&self) -> usize {
        self.count() * self.element_bytes() + self.tail()
    }

    pub fn tail(&self) -> usize {
        let (Self::Picture(Picture { tail, .. }) | Self::Data(Data { tail, .. })) = self;
        *tail
    }

    pub fn with_tail(&self, tail: usize) -> Self {
        match self {
            Self::Picture(picture) => Self::Picture(Picture { tail, ..*picture }),
            Self::Data(data) => Self::Data(Data { tail, ..data.clone() }),
        }
    }

    pub fn memory_shape(&self) -> MemoryShape {
        let data = MemoryShape {
            text: self.to_string(),
            element_bytes: self.element_bytes(),
            extent: [self.count(), 1, 1],
            ..MemoryShape::data(None, 0)
        };
        match self {
            Self::Picture(picture) => MemoryShape {
                scalar: Some(picture.format.scalar()),
                extent: picture.extent(),
                is_picture: true,
                pad: picture.pad,
                is_planar: picture.is_planar,
                used_lanes: picture.frame.channels.count(),
                ..data
            },
            Self::Data(Data { element, .. }) => MemoryShape {
                scalar: element.numeric().map(Numeric::scalar),
                used_lanes: element.numeric().map_or(1, |numeric| numeric.lanes),
                ..data
            },
        }
    }

    /// The shape as an image, or `None` if OpenCL has no image like it.
    pub fn image(&self, kind: ImageKind) -> Option<ImageDescription> {
        let format = match self {
            Self::Picture(picture) => Some(picture.format).filter(|_| !picture.is_planar)?,
            Self::Data(data) => {
                let numeric = data.element.numeric()?;
                Format::of_scalar(Order::with_lanes(numeric.lanes.next_power_of_two())?, numeric)?
            }
        };
        let given = self.picture().and_then(|picture| picture.image_format).map(ImageFormat::values);
        let [channel_order, channel_type] = given.or(format.image_format())?;
        let is_row = kind == ImageKind::OneDBuffer || (kind == ImageKind::OneD && self.extent()[0] == 1);
        let extent = if is_row { [self.count(), 1, 1] } else { self.extent() };
        Some(ImageDescription { kind, extent, channel_order, channel_type })
    }
}

/// Writes the shape, such as `640x480 rgba8` or `256 x uint`.
impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match (self, self.extent()) {
            (Self::Picture(picture), [width, height, 1]) => write!(f, "{width}x{height} {}", picture.format),
            (Self::Picture(picture), [width, height, depth]) => {
                write!(f, "{width}x{height}x{depth} {}", picture.format)
            }
            (Self::Data(data), _) => write!(f, "{} x {}", data.count, data.element),
        }
    }
}

impl Pass {
    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        self.args.iter().filter_map(Argument::binding)
    }

    /// The resources whose contents a run of it changes.
    pub fn changed(&self) -> impl Iterator<Item = ResourceId> {
        let written = self.bindings().filter(|binding| binding.direction != Direction::Read).map(|binding| binding.id);
        written.chain(self.swap.into_iter().flatten())
    }

    pub fn uses(&self, id: ResourceId) -> bool {
        self.bindings().map(|binding| binding.id).chain(self.changed()).chain(self.while_changed).any(|used| used == id)
    }
}

impl Argument {
    pub fn binding(&self) -> Option<&Binding> {
        if let Self::Resource(binding) = self { Some(binding) } else { None }
    }
}

impl Pipeline {
    pub fn source_with_defines(&self) -> Source {
        self.source.clone().with_defines(&self.defines)
    }

    pub fn resource(&self, id: ResourceId) -> &Resource {
        &self.resources[id.0]
    }

    pub fn ids(&self) -> impl Iterator<Item = ResourceId> + use<> {
        (0..self.resources.len()).map(ResourceId)
    }

    /// The conversions of what a pass changes, which must be made again after it.
    pub fn outdated_by(&self, pass: &Pass) -> Vec<ResourceId> {
        let (mut changed, mut outdated): (Vec<ResourceId>, _) = (pass.changed().collect(), Vec::new());
        while let Some(source) = changed.pop() {
            for (id, resource) in self.ids().zip(&self.resources) {
                let is_derived =
                    matches!(resource.contents, Contents::Frame(FrameSource::Resource(from), _) if from == source);
                if is_derived && !resource.is_kept && pass.changed().all(|changed| changed != id) {
                    outdated.push(id);
                    changed.push(id);
                }
            }
        }
        outdated
    }

    /// The picture that a pass's `output` argument is bound to.
    pub fn output_of(&self, pass: &Pass) -> Option<&Picture> {
        self.resource(pass.args[pass.output?].binding()?.id).shape.picture()
    }

    pub fn is_output(&self, id: ResourceId) -> bool {
        match self.output {
            Output::Input => false,
            Output::Resource(used) => used == id,
            Output::Planes(planes) => planes.contains(&id),
        }
    }

    /// What `render` and `export` save, unless the output is in planes.
    pub fn main_result(&self) -> Result<ResourceId> {
        let output = if let Output::Resource(id) = self.output { Some(id) } else { None };
        output
            .or(self.other_results().next())
            .ok_or_else(|| Error::usage("the launch writes nothing that could be saved"))
    }

    /// The picture, if its frame holds floats that have fewer significant bits than its samples.
    pub fn wide_picture(&self, id: ResourceId) -> Option<&Picture> {
        self.resource(id).shape.picture().filter(|picture| {
            let scalar = picture.format.scalar();
            picture.frame.sample == Sample::F32 && scalar.bytes >= if scalar.float { 8 } else { 4 }
        })
    }

    /// Whether it is a program's picture whose samples a frame would round.
    pub fn needs_exact_copy(&self, id: ResourceId) -> bool {
        let is_plain = |picture: &Picture| picture.white == 1.0 && picture.pad == 0 && !picture.is_planar;
        let is_captured = self.needs_guards;
        is_captured && self.wide_picture(id).is_some_and(is_plain)
    }

    /// The results beside the output, largest first: the resources that the last pass to need them writes.
    pub fn other_results(&self) -> impl Iterator<Item = ResourceId> + use<> {
        let is_result = |&id: &ResourceId| {
            let is_copy = |other: &ResourceId| matches!(self.resource(*other).contents, Contents::Frame(FrameSource::Resource(source), _) if source == id);
            let has_reached_output = self.ids().filter(is_copy).any(|copy| self.is_output(copy));
            let needs = |pass: &&Pass| pass.uses(id) || self.ids().filter(is_copy).any(|copy| pass.uses(copy));
            let leaves = |pass: &Pass| {
                // The second of a swap holds only the run before the last.
                let is_spent = pass.while_changed == Some(id) || pass.swap.is_some_and(|[_, older]| older == id);
                !is_spent && pass.changed().any(|changed| changed == id)
            };
            !self.is_output(id) && !has_reached_output && self.passes.iter().rfind(needs).is_some_and(leaves)
        };
        let mut results: Vec<ResourceId> = self.ids().filter(is_result).collect();
        results.sort_by_key(|id| std::cmp::Reverse(self.resource(*id).shape.bytes()));
        results.into_iter()
    }

    pub fn reads(&self, wanted: &FrameSource) -> bool {
        self.resources
            .iter()
            .any(|resource| matches!(&resource.contents, Contents::Frame(source, _) if source == wanted))
    }
}
