//! Makes a [`Pipeline`] from a complete launch file, for frames of known layouts and one set of control values.
//!
//! Every size is checked here, before anything is allocated.

mod contents;
mod passes;
mod scope;
mod shapes;

use std::cell::RefCell;
use std::collections::BTreeMap;

pub use passes::parse_sampler;
pub use scope::defines;

use super::graph::{Contents, FrameSource, Output, Pipeline, Plane, Resource, ResourceId, Shape};
use super::launch_file::{OUTPUT, ResourceKey};
use super::{KernelText, Plan};
use crate::compute::{Device, Program};
use crate::error::{Error, Result, unknown};
use crate::files::MEGABYTE;
use crate::media::{Channels, Layout, Sample, Size};
use crate::params::Values;
use crate::stage::InputLayouts;

/// The planar YUV formats, each with the subsampling of its chroma.
const PLANE_FORMATS: [(&str, [usize; 2]); 3] = [("yuv420p", [2, 2]), ("yuv422p", [2, 1]), ("yuv444p", [1, 1])];

#[derive(Clone, Copy)]
pub struct EvaluationInputs<'a> {
    pub text: &'a KernelText,
    pub plan: &'a Plan,
    pub values: Values<'a>,
    pub layouts: &'a InputLayouts,
    pub device: &'a Device,
    pub program: &'a Program,
}

/// Evaluates the launch file once: for the whole frame, or for one of its planes.
struct Evaluator<'a> {
    context: EvaluationInputs<'a>,
    plane: Option<Plane>,
    /// The id of the launch file's first resource.
    first_id: usize,
    /// Each resource's shape, which is `None` while it is being worked out, since sizes may depend on one another.
    shapes: RefCell<BTreeMap<String, Option<Shape>>>,
}

impl Evaluator<'_> {
    /// The values of `width` and `height`.
    fn size(&self) -> Size {
        let Size { width, height } = self.context.layouts.frame.size;
        let [across, down] = self.plane.map_or([1, 1], |plane| plane.subsampling);
        Size::new(width.div_ceil(across), height.div_ceil(down))
    }

    fn id(&self, name: &str) -> Option<ResourceId> {
        self.context
            .plan
            .launch
            .resource_names()
            .position(|known| known == name)
            .map(|index| ResourceId(self.first_id + index))
    }
}

fn planes(plan: &Plan) -> Result<Vec<Option<Plane>>> {
    let Some(field) = &plan.launch.planes else { return Ok(vec![None]) };
    let name = field.text("a pixel format")?;
    let known = PLANE_FORMATS.into_iter().find(|(known, _)| *known == name);
    let (_, chroma) =
        known.ok_or_else(|| field.error(unknown("pixel format", name, PLANE_FORMATS.map(|(name, _)| name))))?;
    Ok((0..3).map(|index| Some(Plane { index, subsampling: if index == 0 { [1, 1] } else { chroma } })).collect())
}

pub fn evaluate(context: EvaluationInputs) -> Result<Pipeline> {
    let EvaluationInputs { text, plan, layouts, .. } = context;
    plan.error.clone().map_or(Ok(()), Err)?;
    let input = layouts.frame;
    let specs = &plan.launch.resources;
    let mut pipeline = Pipeline {
        source: text.source.clone(),
        defines: defines(text, plan, input, context.values)?,
        signatures: plan.reflection.kernels.clone(),
        resources: Vec::new(),
        passes: Vec::new(),
        output: Output::Input,
        output_layout: input,
        warnings: Vec::new(),
        needs_guards: text.is_captured,
    };
    let mut outputs = Vec::new();
    for plane in planes(plan)? {
        let evaluator = Evaluator { context, plane, first_id: pipeline.resources.len(), shapes: RefCell::default() };
        let shapes = specs.iter().map(|spec| evaluator.shape(spec)).collect::<Result<Vec<_>>>()?;
        check_memory(context, &shapes)?;
        for (spec, shape) in specs.iter().zip(shapes) {
            pipeline.resources.push(Resource {
                name: plane
                    .map_or(spec.name.clone(), |plane| format!("{}_{}", spec.name, ["y", "u", "v"][plane.index])),
                contents: evaluator.contents(spec, &shape)?,
                is_kept: spec.get(ResourceKey::Keep).map_or(Ok(false), |keep| keep.flag())?,
                shape,
            });
        }
        for index in 0..plan.launch.passes.len() {
            let pass = evaluator.pass(index, &mut pipeline)?;
            pipeline.passes.push(pass);
        }
        outputs.extend(evaluator.id(OUTPUT));
    }
    if let Some(spec) = plan.launch.resource(OUTPUT) {
        let picture = pipeline.resource(outputs[0]).shape.picture().filter(|picture| picture.depth == 1);
        let picture = *picture
            .ok_or_else(|| spec.origin.error("`output` must be a picture of two dimensions, with a `format`"))?;
        pipeline.output = outputs[..].try_into().map_or(Output::Resource(outputs[0]), Output::Planes);
        pipeline.output_layout =
            if picture.plane.is_some() { Layout::new(picture.size, Channels::Rgb, Sample::U8) } else { picture.frame };
    }
    for resource in &mut pipeline.resources {
        if let Contents::Frame(FrameSource::Previous, layout) = &mut resource.contents {
            *layout = pipeline.output_layout;
        }
    }
    passes::mark_covered_outputs(&mut pipeline);
    Ok(pipeline)
}

fn check_memory(context: EvaluationInputs, shapes: &[Shape]) -> Result<()> {
    let total: u64 = shapes.iter().map(|shape| shape.bytes() as u64).sum();
    let largest = context.plan.launch.resources.iter().zip(shapes).max_by_key(|(_, shape)| shape.bytes());
    let error = |(spec, _): (&super::launch_file::ResourceSpec, _)| -> Error {
        let available = context.device.memory_bytes / MEGABYTE;
        spec.origin
            .error(format!("the resources need {} MB together, and the device has {available} MB", total / MEGABYTE))
    };
    largest.filter(|_| total > context.device.memory_bytes).map(error).map_or(Ok(()), Err)
}
