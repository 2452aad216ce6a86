//! Describes a pipeline's resources to the views of memory.

use super::graph::{FrameSource, Pipeline, Resource, ResourceId, Shape};
use super::{Format, Resources, names};
use crate::lang::Argument;
use crate::media::{Channels, Size};
use crate::stage::{Column, DeclaredMemory, KeptMemory};

const LABEL_WORDS: &str = "label labels id ids segment segments component components cluster clusters class classes \
    region regions superpixel superpixels";

/// Whether a resource or an argument of this name is likely to hold labels.
pub fn is_named_as_labels(name: &str) -> bool {
    names::words(name).iter().any(|word| names::is_one_of(word, LABEL_WORDS))
}

impl Format {
    /// A picture of this format with no padding, in memory of so many `bytes`.
    pub fn declared(self, name: &str, extent: [usize; 3], channels: Channels, bytes: usize) -> DeclaredMemory {
        let scalar = self.scalar();
        let lane = |channel: usize| if self.order.is_reversed() && channel < 3 { 2 - channel } else { channel };
        DeclaredMemory {
            element: self.to_string(),
            columns: Column::of_channels(scalar, self.order.lanes(), |channel| lane(channel) * scalar.bytes),
            stride: self.pixel_bytes(),
            count: extent.iter().product(),
            extent: Some(extent),
            channels: Some(channels),
            ..DeclaredMemory::data(name, &scalar.into(), bytes)
        }
    }
}

impl Resource {
    pub fn as_kept(&self) -> KeptMemory {
        // The key holds the shape, so that a change of shape starts the resource afresh.
        let key = format!("{} {}", self.name, self.shape);
        KeptMemory { key, resource: Some(self.name.clone()), shape: self.shape.memory_shape() }
    }
}

impl Pipeline {
    pub fn kept_memory(&self) -> impl Iterator<Item = KeptMemory> {
        let output = self.reads(&FrameSource::Previous).then(|| KeptMemory::of_output(self.output_layout));
        self.resources.iter().filter(|resource| resource.is_kept).map(Resource::as_kept).chain(output)
    }

    /// The arguments that a resource is bound to.
    fn arguments_of(&self, id: ResourceId) -> impl Iterator<Item = &Argument> {
        self.passes.iter().flat_map(move |pass| {
            let signature = self.signatures.iter().find(|signature| signature.name == pass.kernel);
            let arguments = pass.args.iter().zip(signature.into_iter().flat_map(|signature| &signature.arguments));
            let bound = arguments.filter(move |(given, _)| given.binding().is_some_and(|binding| binding.id == id));
            bound.map(|(_, argument)| argument)
        })
    }

    /// The sizes of its pictures, and then of its passes' ranges.
    fn sizes(&self) -> impl Iterator<Item = Size> {
        let ranges = self.passes.iter().filter_map(|pass| {
            let side = |axis: usize| usize::try_from(pass.range.get(axis)?.constant()?.integer()).ok();
            Size::checked(side(0)? as u64, side(1)? as u64).ok()
        });
        self.resources.iter().filter_map(|resource| Some(resource.shape.picture()?.size)).chain(ranges)
    }
}

impl Resources<'_> {
    pub(super) fn declared(&self, id: ResourceId) -> DeclaredMemory {
        let pipeline = &self.executor.pipeline;
        let resource = pipeline.resource(id);
        let (name, bytes) = (&resource.name, resource.shape.bytes());
        let mut declared = match &resource.shape {
            Shape::Data(data) => DeclaredMemory {
                extent: Some(data.extent).filter(|[_, height, depth]| height * depth > 1),
                ..DeclaredMemory::data(name, &data.element, bytes - data.tail)
            },
            Shape::Picture(picture) => {
                let mut declared = picture.format.declared(name, picture.extent(), picture.frame.channels, bytes);
                if picture.is_planar {
                    declared.stride = picture.format.scalar().bytes;
                    for column in &mut declared.columns {
                        column.offset *= declared.count;
                    }
                }
                DeclaredMemory {
                    extent: Some([picture.size.width, picture.size.height, picture.depth]),
                    pad: picture.pad,
                    white: Some(picture.white).filter(|white| *white != picture.format.unscaled().0),
                    ..declared
                }
            }
        };
        // A captured launch's input is only one of its resources, in whatever layout could be shown.
        let input = Some(self.inputs.frame.layout.size).filter(|_| !pipeline.needs_guards);
        declared.likely_sizes = input.into_iter().chain(pipeline.sizes()).collect();
        let mut names = pipeline.arguments_of(id).map(|argument| &argument.name).chain([name]);
        declared.is_named_as_labels = names.any(|name| is_named_as_labels(name));
        declared.pointed_to_as(pipeline.arguments_of(id).map(|argument| &argument.data_type), pipeline.needs_guards)
    }
}
