//! A dispatch whose resources are on the device.

use std::sync::Arc;

use super::{Executor, Resources};
use crate::compute::{
    Arg, Buffer, Coverage, Kernel, Launch, MemoryRef, MemoryShape, PooledImage, Queue, ToArg, Written, arg_refs,
};
use crate::error::{Error, Result};
use crate::pipeline::dispatch::Dispatch;
use crate::pipeline::graph::{Argument, Contents, Pass, Picture, Resource, ResourceId};

#[derive(Clone)]
enum BoundMemory {
    Buffer(Buffer),
    Image(Arc<PooledImage>),
}

pub struct BoundDispatch<'a> {
    pub executor: &'a Executor,
    pub queue: &'a Queue,
    pub pass: &'a Pass,
    /// The pass's index.
    pub index: usize,
    pub iteration: usize,
    pub dispatch: &'a Dispatch,
    /// The memory of each argument.
    memory: Vec<Option<BoundMemory>>,
}

impl<'a> BoundDispatch<'a> {
    pub(super) fn new<'r: 'a>(
        resources: &mut Resources<'r>,
        index: usize,
        iteration: usize,
        dispatch: &'a Dispatch,
    ) -> Result<Self> {
        let executor = resources.executor;
        let pass = &executor.pipeline.passes[index];
        let mut bindings: Vec<_> =
            pass.args.iter().enumerate().filter_map(|(at, argument)| Some((at, *argument.binding()?))).collect();
        // Pointers to one resource must share its memory, and an image must be read before it is replaced for writing.
        bindings.sort_by_key(|(_, binding)| (binding.may_write && binding.image.is_some(), !binding.may_write));
        let mut memory = vec![None; pass.args.len()];
        for (at, binding) in bindings {
            memory[at] = Some(match binding.image {
                Some(kind) => BoundMemory::Image(resources.image(binding.id, kind, binding.may_write)?),
                None if binding.may_write => BoundMemory::Buffer(resources.writable_buffer(binding.id)?),
                None => BoundMemory::Buffer(resources.buffer(binding.id)?),
            });
        }
        for binding in pass.bindings().filter(|binding| binding.may_write && binding.image.is_none()) {
            resources.forget_image(binding.id);
        }
        Ok(Self { executor, queue: resources.queue, pass, index, iteration, dispatch, memory })
    }

    pub fn output(&self) -> Option<&'a Picture> {
        self.executor.pipeline.output_of(self.pass)
    }

    /// `parts` has a sub-buffer to use in place of an argument's whole buffer.
    fn args<'b>(&'b self, parts: &'b [Option<Buffer>]) -> Vec<BoundArg<'b>> {
        let bind = |(at, arg): (usize, &Arg<ResourceId>)| {
            let part = parts.get(at).and_then(Option::as_ref);
            let memory = match &self.memory[at] {
                Some(BoundMemory::Buffer(buffer)) => Some(MemoryRef::Buffer(part.unwrap_or(buffer))),
                Some(BoundMemory::Image(image)) => Some(MemoryRef::Image(image)),
                None => None,
            };
            BoundArg {
                value: arg.clone().try_map(|_| memory.ok_or(())).unwrap_or(Arg::Null),
                resource: arg.memory().map(|id| self.executor.pipeline.resource(*id)),
                is_part: part.is_some(),
            }
        };
        self.dispatch.args.iter().enumerate().map(bind).collect()
    }

    fn kernel(&self) -> &Kernel {
        &self.executor.kernels[self.index]
    }

    pub fn launch(&self) -> Result<()> {
        let sub_buffer = |(memory, argument): (&Option<BoundMemory>, &Argument)| match (
            memory,
            argument.binding().and_then(|binding| binding.sub_buffer),
        ) {
            (Some(BoundMemory::Buffer(buffer)), Some([origin, bytes])) => buffer.sub_buffer(origin, bytes).map(Some),
            _ => Ok(None),
        };
        let parts = self.memory.iter().zip(&self.pass.args).map(sub_buffer).collect::<Result<Vec<_>>>()?;
        self.queue.launch(self.kernel(), self.dispatch.range, &arg_refs(&self.args(&parts)))?;
        self.queue.note_pass();
        Ok(())
    }

    /// Its source is that of the ordinary build. Running it changes no resource until the results are committed.
    pub fn to_launch(&self) -> Result<Launch> {
        let (pass, pipeline) = (self.pass, &self.executor.pipeline);
        let mut launch = Launch::of_call(self.queue, self.kernel(), self.dispatch.range, &arg_refs(&self.args(&[])))?;
        for (at, argument) in pass.args.iter().enumerate() {
            let (Some(binding), Arg::Memory(arg)) = (argument.binding(), &mut launch.args[at]) else { continue };
            arg.part = binding.sub_buffer.map(|[origin, bytes]| origin..origin + bytes);
            let resource = pipeline.resource(binding.id);
            let writers = pipeline.passes.iter().flat_map(Pass::changed).filter(|id| *id == binding.id).count();
            let has_no_contents = matches!(resource.contents, Contents::Unspecified) && !resource.is_kept;
            launch.memory[arg.index].coverage = if pass.should_cover_output && pass.output == Some(at) {
                Coverage::Required
            } else if pipeline.needs_guards || (has_no_contents && writers == 1 && self.iteration == 0) {
                Coverage::Unknown
            } else {
                Coverage::Optional
            };
        }
        // The driver gives only a typedef's name.
        let signature = pipeline.signatures.iter().find(|signature| signature.name == pass.kernel);
        for (parameter, argument) in
            launch.parameters.iter_mut().zip(signature.iter().flat_map(|found| &found.arguments))
        {
            if let Some(numeric) = argument.data_type.numeric() {
                parameter.type_name = numeric.to_string();
            }
        }
        let location = pass.args_location.clone();
        Ok(Launch { input: pass.input, output: pass.output, needs_guards: pipeline.needs_guards, location, ..launch })
    }

    /// Makes one run of [`Self::to_launch`] the launch that counts.
    pub fn commit(&self, launch: &Launch, written: &Written) -> Result<()> {
        launch.commit(self.queue, written, &arg_refs(&self.args(&[])))
    }

    /// What a launch leaves in a copy of the output that starts as `fill`.
    pub fn output_over(&self, fill: u8) -> Result<Vec<u8>> {
        let launch = self.to_launch()?;
        let output = launch.output.and_then(|at| launch.args[at].memory());
        let output = output.ok_or_else(|| Error::internal("a pass has no output"))?.index;
        let fills: Vec<_> = (0..=output).map(|index| (index == output).then_some(fill)).collect();
        launch.run(self.queue, self.kernel(), &fills)?.read(self.queue, output)
    }
}

struct BoundArg<'a> {
    value: Arg<MemoryRef<'a>>,
    resource: Option<&'a Resource>,
    is_part: bool,
}

impl ToArg for BoundArg<'_> {
    fn value(&self) -> Arg<MemoryRef<'_>> {
        self.value.clone()
    }

    fn memory_shape(&self) -> Option<MemoryShape> {
        Some(self.resource.filter(|_| !self.is_part)?.shape.memory_shape())
    }

    fn resource_name(&self) -> Option<&str> {
        self.resource.map(|resource| resource.name.as_str())
    }
}
