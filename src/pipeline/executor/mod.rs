//! Runs a [`Pipeline`]. The chain, the guards and the debugger all launch users' kernels through here.

mod bound;
mod memory;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use bound::BoundDispatch;
pub use memory::Resources;

use super::dispatch::Dispatch;
use super::graph::{Contents, FrameSource, MOST_REPEATS, Output, Pipeline, Resource, ResourceId};
use crate::compute::{
    Alpha, Buffer, BuildResult, BuiltConversion, Frame, ImageCopier, Kernel, PooledImage, ProgramLoader, Queue,
};
use crate::error::{Error, Result};
use crate::lang::Source;
use crate::stage::{FrameUniforms, PREVIOUS, StageInputs};

/// Lets a caller change or watch the launches of one run.
pub trait Hooks {
    /// Runs one dispatch. It must leave the bound memory as one launch does.
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        bound.launch()
    }

    /// Whether [`Self::at_end`] wants resources that the pipeline itself no longer needs.
    fn keeps_resources(&self) -> bool {
        false
    }

    /// Whether the result goes to a stage that may read it as the image that it is.
    fn keeps_image(&self) -> bool {
        false
    }

    fn before_pass(&mut self, _pass: usize, _: &mut Resources) -> Result<()> {
        Ok(())
    }

    /// Called after a pass's last run, if it had any.
    fn after_pass(&mut self, _pass: usize, _: &mut Resources) -> Result<()> {
        Ok(())
    }

    /// Called after the pass with this index has run once, and after its swap.
    fn after_launch(&mut self, _pass: usize, _iteration: usize, _: &mut Resources) -> Result<()> {
        Ok(())
    }

    fn at_end(&mut self, _: &mut Resources) -> Result<()> {
        Ok(())
    }
}

/// The hooks of a run that no one watches.
impl Hooks for () {}

/// The part of a resource that is the same on every frame.
struct BuiltResource {
    /// Its contents, or the still picture that they are made from.
    constant: Option<Buffer>,
    filling: Vec<BuiltConversion>,
    state_key: String,
    /// The index of the last pass that needs it.
    last_use: usize,
}

pub struct PipelineOutput {
    pub frame: Frame,
    /// The resources for the next frame's [`StageInputs::kept`].
    pub kept: BTreeMap<String, Frame>,
}

pub struct Executor {
    pub pipeline: Pipeline,
    /// Whether a picture that a pass should cover starts as zeros. Built-in kernels are tested to cover theirs.
    pub clears_outputs: bool,
    /// One for each of the pipeline's resources, and one for each of its passes.
    resources: Vec<BuiltResource>,
    kernels: Vec<Kernel>,
    finishing: Option<BuiltConversion>,
}

impl Executor {
    /// `source` is the text of the ordinary build, with the pipeline's defines.
    pub fn new(loader: &ProgramLoader, pipeline: Pipeline, source: &Source) -> BuildResult<Self> {
        let program = loader.load(source)?;
        let queue = loader.queue;
        let build_resource = |(id, resource): (ResourceId, &Resource)| -> BuildResult<_> {
            Ok(BuiltResource {
                filling: pipeline
                    .filling(resource)
                    .into_iter()
                    .map(|step| step.build(loader))
                    .collect::<BuildResult<_>>()?,
                constant: match &resource.contents {
                    Contents::Bytes(bytes) => Some(queue.upload(bytes)?),
                    Contents::Frame(FrameSource::Still(image), _) => Some(queue.upload(&image.bytes)?),
                    Contents::Unspecified | Contents::Frame(..) => None,
                },
                state_key: resource.as_kept().key,
                last_use: last_use(&pipeline, id),
            })
        };
        Ok(Self {
            kernels: pipeline.passes.iter().map(|pass| program.kernel(&pass.kernel)).collect::<Result<_>>()?,
            resources: pipeline.ids().zip(&pipeline.resources).map(build_resource).collect::<BuildResult<_>>()?,
            finishing: pipeline.finishing().map(|step| step.build(loader)).transpose()?,
            clears_outputs: true,
            pipeline,
        })
    }

    pub fn dispatch(&self, queue: &Queue, pass: usize, uniforms: FrameUniforms, iteration: usize) -> Result<Dispatch> {
        let kernel = &self.kernels[pass];
        let pass = &self.pipeline.passes[pass];
        let mut dispatch = Dispatch::new(pass, kernel.group_limit, uniforms, iteration)?;
        dispatch.range.is_group_free =
            self.pipeline.needs_guards && pass.group.is_none() && pass.preferred_group.is_none();
        match (dispatch.local_bytes(), queue.device().local_bytes) {
            (needed, most) if needed > most => Err(Error::at(
                pass.location.clone(),
                format!("`{}` asks for {needed} bytes of local memory, and the device has {most}", pass.kernel),
            )),
            _ => Ok(dispatch),
        }
    }

    /// The first launch of each pass.
    pub fn dispatches(&self, queue: &Queue, uniforms: FrameUniforms) -> Result<Vec<Dispatch>> {
        (0..self.kernels.len()).map(|pass| self.dispatch(queue, pass, uniforms, 0)).collect()
    }

    /// Enqueues every pass. It waits for the device only to see whether a `while` has ended.
    pub fn run(&self, queue: &Queue, inputs: &StageInputs, hooks: &mut impl Hooks) -> Result<PipelineOutput> {
        let mut resources = Resources::new(self, queue, inputs);
        for index in 0..self.kernels.len() {
            hooks.before_pass(index, &mut resources)?;
            self.run_pass(index, &mut resources, hooks)?;
            hooks.after_pass(index, &mut resources)?;
            if !hooks.keeps_resources() {
                for id in self.pipeline.ids().filter(|id| self.resources[id.0].last_use == index) {
                    resources.release(id);
                }
            }
        }
        hooks.at_end(&mut resources)?;
        let buffer = self.output(&mut resources, hooks.keeps_image())?;
        let kept = self.pipeline.ids().filter(|id| self.pipeline.resource(*id).is_kept);
        let kept = kept.map(|id| Ok((self.resources[id.0].state_key.clone(), Frame::of_bytes(resources.buffer(id)?))));
        let mut kept: BTreeMap<String, Frame> = kept.collect::<Result<_>>()?;
        let frame = Frame { layout: self.pipeline.output_layout, buffer };
        kept.extend(self.pipeline.reads(&FrameSource::Previous).then(|| (PREVIOUS.to_owned(), frame.clone())));
        Ok(PipelineOutput { frame, kept })
    }

    /// The memory of the stage's result.
    fn output(&self, resources: &mut Resources, keeps_image: bool) -> Result<Buffer> {
        let outputs = match self.pipeline.output {
            Output::Input => vec![resources.inputs.frame.buffer.clone()],
            Output::Resource(id) => match self.straight_from_image(resources, id, keeps_image)? {
                Some(buffer) => return Ok(buffer),
                None => vec![resources.buffer(id)?],
            },
            Output::Planes(ids) => ids.iter().map(|id| resources.buffer(*id)).collect::<Result<_>>()?,
        };
        let finish = |step: &BuiltConversion| step.run(resources.queue, &outputs.iter().collect::<Vec<_>>());
        self.finishing.as_ref().map_or(Ok(outputs[0].clone()), finish)
    }

    /// The result as a frame, if it is in an image and one copy makes the frame of it.
    fn straight_from_image(&self, resources: &Resources, id: ResourceId, keeps_image: bool) -> Result<Option<Buffer>> {
        let layout = self.pipeline.output_layout;
        let resource = self.pipeline.resource(id);
        let copier = ImageCopier::new(resources.queue);
        let is_frame =
            !resource.is_kept && resource.shape.picture().is_some_and(|picture| picture.has_memory_of(layout));
        let is_enough = |image: &Arc<PooledImage>| self.finishing.is_none() || copier.has_kernels_for(image);
        let Some(image) = resources.only_image(id).filter(|image| is_frame && is_enough(image)) else {
            return Ok(None);
        };
        // All that can be left to finish is the alpha of a frame that has none.
        let alpha = if self.finishing.is_some() { Alpha::MadeOpaque } else { Alpha::Kept };
        let buffer = resources.queue.buffer(resource.shape.bytes())?;
        if keeps_image {
            copier.defer_to_buffer(image, &buffer, alpha);
        } else {
            copier.to_buffer(&image, &buffer, alpha)?;
        }
        Ok(Some(buffer))
    }

    fn run_pass(&self, index: usize, resources: &mut Resources, hooks: &mut impl Hooks) -> Result<()> {
        let pass = &self.pipeline.passes[index];
        let queue = resources.queue;
        let uniforms = resources.inputs.uniforms;
        for iteration in 0..pass.repetitions(uniforms)? {
            let dispatch = self.dispatch(queue, index, uniforms, iteration)?;
            pass.while_changed.map_or(Ok(()), |flag| resources.clear(flag))?;
            hooks.launch(&BoundDispatch::new(resources, index, iteration, &dispatch)?)?;
            resources.note_changes(pass)?;
            hooks.after_launch(index, iteration, resources)?;
            if let Some(flag) = pass.while_changed
                && resources.read(flag)?.iter().all(|byte| *byte == 0)
            {
                return Ok(());
            }
        }
        match pass.while_changed.filter(|_| pass.repeat.is_none()) {
            Some(flag) => {
                let flag = &self.pipeline.resource(flag).name;
                Err(Error::at(
                    pass.location.clone(),
                    format!("`{}` still sets `{flag}` after the limit of {MOST_REPEATS} runs", pass.kernel),
                ))
            }
            None => Ok(()),
        }
    }
}

/// The index of the last pass that needs a resource, or one more if the stage's result or the next frame needs it.
fn last_use(pipeline: &Pipeline, id: ResourceId) -> usize {
    if pipeline.is_output(id) || pipeline.resource(id).is_kept {
        return usize::MAX;
    }
    let comes_from_it = |other: &ResourceId| matches!(pipeline.resource(*other).contents, Contents::Frame(FrameSource::Resource(source), _) if source == id);
    let last_pass = pipeline.passes.iter().rposition(|pass| pass.uses(id)).unwrap_or(0);
    pipeline.ids().filter(comes_from_it).map(|other| last_use(pipeline, other)).fold(last_pass, usize::max)
}
