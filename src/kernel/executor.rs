//! Runs a [`Pipeline`]. The chain, the guards and the debugger all launch users' kernels through here.

use super::dispatch::{Dispatch, DispatchArg, range_for};
use super::pipeline::{Argument, Contents, Origin, Pass, Picture, Pipeline, Resource, ResourceId};
use crate::compute::{
    Arg, ArgValue, Buffer, BuildResult, Convert, Frame, Kernel, NdRange, PooledImage, ProgramLoader, Queue, Source,
};
use crate::error::{Error, Result};
use crate::stage::{FrameUniforms, StageInputs};

/// Lets a caller change or watch the launches of one run.
pub trait Hooks {
    /// Gives what the pass wrote, in the layout of its output argument.
    fn launch(&mut self, bound: &BoundDispatch) -> Result<Frame> {
        bound.launch()
    }

    /// `result` is what the next pass will get.
    fn after_pass(&mut self, _index: usize, _result: &Frame) -> Result<()> {
        Ok(())
    }
}

/// The part of a resource that is the same on every frame.
enum Prepared {
    /// From its origin's layout to its own; or, if a pass writes it, from its own to its result's.
    Picture(Picture, Convert),
    Table(Buffer),
}

struct BuiltPass {
    kernel: Kernel,
    range: NdRange,
}

pub struct Executor {
    pub pipeline: Pipeline,
    /// One for each of the pipeline's resources, and one for each of its passes.
    resources: Vec<Prepared>,
    passes: Vec<BuiltPass>,
}

impl Executor {
    /// `source` is the pipeline's, perhaps rewritten so that each kernel first takes so many `hidden_args`.
    pub fn new(loader: &ProgramLoader, pipeline: Pipeline, source: Source, hidden_args: usize) -> BuildResult<Self> {
        let program = loader.load(&source.with_defines(&pipeline.defines))?;
        let build = |pass: &Pass| {
            let error =
                |cause: String| Error::at(pipeline.source.location(pass.line), format!("`{}` {cause}", pass.kernel));
            let kernel = program.kernel(&pass.kernel)?;
            if kernel.parameter_count() != hidden_args + pass.args.len() {
                let cause = "has other arguments once it is built; they cannot come from a macro, or depend on `#if`";
                return Err(error(cause.to_owned()));
            }
            let range = range_for(pass, &kernel);
            let needed = Dispatch::new(pass, range, FrameUniforms::default()).local_bytes();
            match loader.queue.device().local_bytes {
                most if needed > most => {
                    Err(error(format!("asks for {needed} bytes of local memory, and the device has {most}")))
                }
                _ => Ok(BuiltPass { kernel, range }),
            }
        };
        let passes = pipeline.passes.iter().map(build).collect::<Result<_>>()?;
        let resources = pipeline.resources.iter().map(|resource| prepare(loader, &pipeline, resource));
        Ok(Self { resources: resources.collect::<BuildResult<_>>()?, passes, pipeline })
    }

    pub fn dispatches(&self, uniforms: FrameUniforms) -> Vec<Dispatch> {
        let passes = self.pipeline.passes.iter().zip(&self.passes);
        passes.map(|(pass, built)| Dispatch::new(pass, built.range, uniforms)).collect()
    }

    /// Enqueues every pass, and gives the stage's result.
    pub fn run(&self, queue: &Queue, inputs: &StageInputs, hooks: &mut impl Hooks) -> Result<Frame> {
        let mut results: Vec<Option<Frame>> = vec![None; self.resources.len()];
        for (index, dispatch) in self.dispatches(inputs.uniforms).iter().enumerate() {
            let pass = &self.pipeline.passes[index];
            let DispatchArg::Resource(output_id) = dispatch.args[pass.output] else { return Err(no_output(pass)) };
            let Prepared::Picture(output, to_result) = &self.resources[output_id.0] else {
                return Err(no_output(pass));
            };
            let memory =
                dispatch.args.iter().map(|arg| self.bind(queue, arg, inputs, &results)).collect::<Result<_>>()?;
            let bound = BoundDispatch { executor: self, queue, index, dispatch, output, memory };
            let written = hooks.launch(&bound)?;
            drop(bound);
            let result = to_result.run(queue, &written)?;
            hooks.after_pass(index, &result)?;
            results[output_id.0] = Some(result);
            for (id, result) in results.iter_mut().enumerate() {
                result.take_if(|_| !self.is_needed_after(ResourceId(id), index));
            }
        }
        results[self.pipeline.output.0].take().ok_or_else(|| Error::internal("no pass wrote the stage's output"))
    }

    fn is_needed_after(&self, id: ResourceId, pass: usize) -> bool {
        let is_copy = |argument: &Argument| matches!(argument, Argument::Resource(own) if self.pipeline.picture(*own).is_some_and(|picture| picture.origin == Origin::Resource(id)));
        id == self.pipeline.output || self.pipeline.passes[pass + 1..].iter().flat_map(|later| &later.args).any(is_copy)
    }

    fn bind<'a>(
        &self,
        queue: &Queue,
        arg: &'a DispatchArg,
        inputs: &StageInputs,
        results: &[Option<Frame>],
    ) -> Result<Memory<'a>> {
        let (picture, convert) = match arg {
            DispatchArg::Bytes(bytes) => return Ok(Memory::Value(ArgValue::Bytes(bytes))),
            DispatchArg::Local(bytes) => return Ok(Memory::Value(ArgValue::Local(*bytes))),
            DispatchArg::Resource(id) => match &self.resources[id.0] {
                Prepared::Table(buffer) => return Ok(Memory::Buffer(buffer.clone())),
                Prepared::Picture(picture, convert) => (picture, convert),
            },
        };
        let origin = match picture.origin {
            Origin::Written { .. } => return Ok(Memory::Output),
            Origin::StageInput => Some(&inputs.frame),
            Origin::PreviousOutput => {
                inputs.previous.as_ref().filter(|kept| kept.layout == self.pipeline.output_layout())
            }
            Origin::Resource(id) => results[id.0].as_ref(),
        };
        let frame = match origin {
            Some(frame) => convert.run(queue, frame)?,
            None => Frame { layout: picture.layout, buffer: queue.zeros(picture.layout.bytes())? },
        };
        let Some(format) = picture.image_format else { return Ok(Memory::Buffer(frame.buffer)) };
        let image = queue.image(picture.layout.size, format)?;
        queue.copy_to_image(&frame, &image).map(|()| Memory::Image(image))
    }
}

fn no_output(pass: &Pass) -> Error {
    Error::internal(format!("`{}` writes no picture", pass.kernel))
}

fn prepare(loader: &ProgramLoader, pipeline: &Pipeline, resource: &Resource) -> BuildResult<Prepared> {
    let picture = match &resource.contents {
        Contents::Table(values) => return Ok(Prepared::Table(loader.queue.upload(values)?)),
        Contents::Picture(picture) => *picture,
    };
    let from = match picture.origin {
        Origin::StageInput => pipeline.input,
        Origin::PreviousOutput => pipeline.output_layout(),
        Origin::Resource(id) => {
            let origin = pipeline.picture(id);
            origin.ok_or_else(|| Error::internal(format!("`{}` is not made from a picture", resource.name)))?.result()
        }
        Origin::Written { .. } => picture.layout,
    };
    Ok(Prepared::Picture(picture, loader.convert(from, picture.result())?))
}

enum Memory<'a> {
    Value(ArgValue<'a>),
    Buffer(Buffer),
    Image(PooledImage),
    /// Allocated for each launch.
    Output,
}

/// A dispatch whose inputs are on the device. It can be launched any number of times.
pub struct BoundDispatch<'a> {
    executor: &'a Executor,
    pub queue: &'a Queue,
    /// Of the pass.
    pub index: usize,
    pub dispatch: &'a Dispatch,
    pub output: &'a Picture,
    memory: Vec<Memory<'a>>,
}

impl BoundDispatch<'_> {
    /// The size of the memory behind each argument.
    pub fn argument_bytes(&self) -> impl Iterator<Item = usize> {
        self.dispatch.args.iter().map(|arg| match arg {
            DispatchArg::Resource(id) => self.executor.pipeline.resources[id.0].bytes(),
            DispatchArg::Local(bytes) => *bytes,
            DispatchArg::Bytes(_) => 0,
        })
    }

    pub fn launch(&self) -> Result<Frame> {
        let output = self.queue.frame(self.output.layout)?;
        // A pooled image may hold another stage's picture.
        self.launch_into(&[], &output, |image| self.queue.clear_image(image)).map(|()| output)
    }

    /// For an instrumented build. The kernel finds in its output what `output` holds now.
    pub fn launch_over(&self, hidden_args: &[&dyn Arg], output: &Frame) -> Result<()> {
        self.launch_into(hidden_args, output, |image| self.queue.copy_to_image(output, image))
    }

    fn launch_into(
        &self,
        hidden_args: &[&dyn Arg],
        output: &Frame,
        initialise: impl Fn(&PooledImage) -> Result<()>,
    ) -> Result<()> {
        let image = self.output.image_format.map(|format| self.queue.image(output.layout.size, format)).transpose()?;
        image.iter().try_for_each(initialise)?;
        let own_args = self.memory.iter().map(|memory| match (memory, &image) {
            (Memory::Value(value), _) => value as &dyn Arg,
            (Memory::Buffer(buffer), _) => buffer,
            (Memory::Image(image), _) | (Memory::Output, Some(image)) => &**image,
            (Memory::Output, None) => output,
        });
        let args: Vec<&dyn Arg> = hidden_args.iter().copied().chain(own_args).collect();
        self.queue.launch(&self.executor.passes[self.index].kernel, self.dispatch.range, &args)?;
        image.map_or(Ok(()), |image| self.queue.copy_from_image(&image, output))
    }
}
