//! A dispatch whose resources are on the device.

use std::sync::Arc;

use super::{Executor, Resources};
use crate::compute::{ArgValue, Buffer, HiddenArgument, ParameterKind, PooledImage, Queue, ToArg};
use crate::error::{Error, Result};
use crate::pipeline::dispatch::{Dispatch, DispatchArg};
use crate::pipeline::graph::{Pass, Picture, Shape};

#[derive(Clone)]
enum Memory {
    Buffer(Buffer),
    Image(Arc<PooledImage>),
}

pub struct BoundDispatch<'a> {
    pub executor: &'a Executor,
    pub queue: &'a Queue,
    pub pass: &'a Pass,
    /// Of the pass.
    pub index: usize,
    pub iteration: usize,
    pub dispatch: &'a Dispatch,
    /// One for each argument.
    memory: Vec<Option<Memory>>,
}

/// How the copy of a pass's output is prepared for an [`Attempt`].
#[derive(Clone, Copy, Default)]
pub struct Scratch {
    /// It holds this byte in place of its contents, if the pass should cover it. So do its margins.
    pub fill: u8,
    /// So many bytes lie before and after it, and the kernel must skip the first.
    pub margin: usize,
}

/// A launch on copies of all that the kernel may write, so that it can be repeated.
pub struct Attempt {
    /// For each argument that may be written. Arguments with the same resource share one.
    copies: Vec<Option<Buffer>>,
    pub margin: usize,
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
                Some(kind) => Memory::Image(resources.image(binding.id, kind, binding.may_write)?),
                None if binding.may_write => Memory::Buffer(resources.writable_buffer(binding.id)?),
                None => Memory::Buffer(resources.buffer(binding.id)?),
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

    pub fn shape(&self, argument: usize) -> Option<&'a Shape> {
        Some(&self.executor.pipeline.resource(self.pass.args[argument].binding()?.id).shape)
    }

    /// The size of the memory behind each argument.
    pub fn argument_bytes(&self) -> impl Iterator<Item = usize> {
        self.dispatch.args.iter().enumerate().map(|(at, arg)| match arg {
            DispatchArg::Local(bytes) => *bytes,
            _ if let Some([_, bytes]) = self.sub_buffer(at) => bytes,
            _ => self.shape(at).map_or(0, Shape::bytes),
        })
    }

    fn sub_buffer(&self, argument: usize) -> Option<[usize; 2]> {
        self.pass.args[argument].binding()?.sub_buffer
    }

    /// Whether the built kernel takes an argument before its own.
    pub fn is_instrumented(&self) -> bool {
        self.executor.passes[self.index].kernel.parameters().len() > self.pass.args.len()
    }

    /// Those of the built kernel, without any that instrumenting has added.
    pub fn parameters(&self) -> &[ParameterKind] {
        &self.executor.passes[self.index].kernel.parameters()[usize::from(self.is_instrumented())..]
    }

    pub fn launch(&self) -> Result<()> {
        self.launch_with(None, &self.memory).map(|()| self.queue.note_pass())
    }

    fn launch_with(&self, hidden: Option<HiddenArgument>, memory: &[Option<Memory>]) -> Result<()> {
        let built = &self.executor.passes[self.index];
        let hidden = hidden.filter(|_| self.is_instrumented());
        let parameters = built.kernel.parameters().iter().skip(usize::from(hidden.is_some()));
        // The debugger's build takes a sampler as a number, which `clscope_sampler` decodes.
        let code = |arg: &DispatchArg| match arg {
            DispatchArg::Sampler(state) => {
                4 * state.addressing as i32 + 2 * i32::from(state.is_linear) + i32::from(state.is_normalized)
            }
            _ => 0,
        };
        let codes: Vec<i32> = self.dispatch.args.iter().map(code).collect();
        let sub_buffer = |(at, memory): (usize, &Option<Memory>)| match (memory, self.sub_buffer(at)) {
            (Some(Memory::Buffer(buffer)), Some([origin, bytes])) => buffer.sub_buffer(origin, bytes).map(Some),
            _ => Ok(None),
        };
        let sub_buffers = memory.iter().enumerate().map(sub_buffer).collect::<Result<Vec<_>>>()?;
        let value = |(at, parameter): (usize, &ParameterKind)| match (self.dispatch.args.get(at)?, &memory[at]) {
            (_, Some(Memory::Buffer(buffer))) => Some(ArgValue::Buffer(sub_buffers[at].as_ref().unwrap_or(buffer))),
            (DispatchArg::Null, _) => Some(ArgValue::Null),
            (_, Some(Memory::Image(image))) => Some(ArgValue::Image(image)),
            (DispatchArg::Bytes(bytes), _) => Some(ArgValue::Bytes(bytes)),
            (DispatchArg::Local(bytes), _) => Some(ArgValue::Local(*bytes)),
            (_, None) if *parameter == ParameterKind::Value => Some(codes[at].value()),
            (_, None) => built.samplers[at].as_ref().map(ArgValue::Sampler),
        };
        let values: Vec<ArgValue> = hidden
            .map(|own| ArgValue::Buffer(own.buffer))
            .into_iter()
            .chain(parameters.enumerate().map_while(value))
            .collect();
        let args: Vec<&dyn ToArg> = values.iter().map(|value| value as &dyn ToArg).collect();
        let enqueue = || self.queue.launch(&built.kernel, self.dispatch.range, &args);
        hidden.map_or_else(enqueue, |hidden| (hidden.submit)(&enqueue))
    }

    /// The margin that its output can have: none for an image, or for memory that two arguments share.
    pub fn margin(&self, wanted: usize) -> usize {
        let output = self.pass.output.and_then(|at| self.pass.args[at].binding());
        let is_alone = output.is_some_and(|own| {
            own.image.is_none() && self.pass.bindings().filter(|other| other.id == own.id).count() == 1
        });
        if is_alone { wanted } else { 0 }
    }

    /// `hidden` is the first argument of an instrumented kernel.
    pub fn attempt(&self, hidden: Option<HiddenArgument>, scratch: Scratch) -> Result<Attempt> {
        let queue = self.queue;
        let mut memory = self.memory.clone();
        let mut copies = vec![None; memory.len()];
        for (at, argument) in self.pass.args.iter().enumerate() {
            let Some((binding, shape)) = argument.binding().filter(|binding| binding.may_write).zip(self.shape(at))
            else {
                continue;
            };
            let is_output = self.pass.output == Some(at);
            let margin = if is_output { scratch.margin } else { 0 };
            let copy = queue.buffer(shape.bytes() + 2 * margin)?;
            queue.fill(&copy, scratch.fill)?;
            match &self.memory[at] {
                _ if is_output && self.pass.should_cover_output => {}
                Some(Memory::Buffer(buffer)) => queue.copy_at(buffer, 0, &copy, margin)?,
                Some(Memory::Image(image)) => queue.copy_from_image(image, &copy)?,
                None => {}
            }
            copies[at] = Some(copy.clone());
            if let Some(description) = binding.image.and_then(|kind| shape.image(kind)) {
                let image = queue.image(description)?;
                queue.copy_to_image(&copy, &image)?;
                memory[at] = Some(Memory::Image(Arc::new(image)));
                continue;
            }
            for (other, argument) in self.pass.args.iter().enumerate() {
                if argument.binding().is_some_and(|own| own.id == binding.id && own.image.is_none()) {
                    memory[other] = Some(Memory::Buffer(copy.clone()));
                    copies[other] = Some(copy.clone());
                }
            }
        }
        self.launch_with(hidden, &memory)?;
        for pair in memory.iter().zip(&copies) {
            if let (Some(Memory::Image(image)), Some(copy)) = pair {
                queue.copy_from_image(image, copy)?;
            }
        }
        Ok(Attempt { copies, margin: scratch.margin })
    }

    /// What an attempt left in its copy of the output, with the margins.
    pub fn output_bytes(&self, attempt: &Attempt) -> Result<Vec<u8>> {
        let copy = self
            .pass
            .output
            .and_then(|at| attempt.copies[at].as_ref())
            .ok_or_else(|| Error::internal("a pass has no output"))?;
        self.queue.read(copy, 0..copy.bytes())
    }

    /// Makes an attempt the launch that counts.
    pub fn commit(&self, attempt: &Attempt) -> Result<()> {
        self.memory.iter().zip(&attempt.copies).enumerate().try_for_each(|(at, pair)| match pair {
            (Some(Memory::Buffer(buffer)), Some(copy)) => {
                self.queue.copy_at(copy, if self.pass.output == Some(at) { attempt.margin } else { 0 }, buffer, 0)
            }
            (Some(Memory::Image(image)), Some(copy)) => self.queue.copy_to_image(copy, image),
            _ => Ok(()),
        })
    }
}
