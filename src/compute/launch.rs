//! One launch of a kernel, with all that is needed to run it again.

use std::ops::Range;
use std::sync::Arc;

use super::{
    Arg, Buffer, ImageDescription, Kernel, MemoryRef, MemoryShape, NdRange, Parameter, ParameterKind, Queue, ToArg,
};
use crate::error::{Error, Location, Result};
use crate::lang::Source;

#[derive(Clone)]
pub struct Launch {
    /// Includes the defines and the build options.
    pub source: Arc<Source>,
    pub kernel: String,
    pub parameters: Vec<Parameter>,
    pub range: NdRange,
    pub args: Vec<Arg<MemoryArg>>,
    /// Arguments that alias share an entry.
    pub memory: Vec<Memory>,
    /// The argument whose reads a trace lists.
    pub input: Option<usize>,
    /// The argument at whose pixels faults are shown.
    pub output: Option<usize>,
    /// The kernel is not the user's, so it never runs without guards.
    pub needs_guards: bool,
    /// Where a launch file gives the arguments.
    pub location: Option<Location>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MemoryArg {
    /// An index into the launch's memory.
    pub index: usize,
    /// The kernel gets only these bytes, as a sub-buffer.
    pub part: Option<Range<usize>>,
}

/// A buffer or an image, as it is before the launch.
#[derive(Clone)]
pub struct Memory {
    pub name: String,
    pub shape: MemoryShape,
    /// An image's pixels are packed.
    pub contents: Buffer,
    pub image: Option<ImageDescription>,
    pub coverage: Coverage,
    pub initialised: Initialised,
}

/// How much of some memory has been given a value.
#[derive(Clone)]
pub enum Initialised {
    Fully,
    /// The buffer has a byte for each sample, or for each byte of a struct, which is 0 if nothing has written it.
    Partly(Buffer),
    /// It holds zeros. `is_updated` if the launch also writes it, or is followed by a swap with it, and so may mean to
    /// start from those.
    Not {
        is_updated: bool,
    },
}

/// Whether a launch should write every element of some memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    /// Nothing else gives the memory any contents.
    Required,
    /// Only the kernel's behaviour can tell.
    Unknown,
    Optional,
}

/// What one run left in each of a launch's memories. `None` for those that it cannot write.
#[derive(Clone, Default)]
pub struct Written(pub Vec<Option<Buffer>>);

pub fn copy_of(queue: &Queue, buffer: &Buffer) -> Result<Buffer> {
    let copy = queue.buffer(buffer.bytes())?;
    if buffer.bytes() > 0 {
        queue.copy(buffer, &copy)?;
    }
    Ok(copy)
}

impl Memory {
    fn of_argument(queue: &Queue, memory: MemoryRef, arg: &dyn ToArg, parameter: &Parameter) -> Result<Self> {
        let (contents, image) = match memory {
            MemoryRef::Buffer(buffer) => (buffer.clone(), None),
            MemoryRef::Image(image) => {
                let description = image.description.ok_or_else(|| Error::internal("a shared image has no format"))?;
                let contents = queue.buffer(image.bytes())?;
                queue.copy_from_image(image, &contents)?;
                (contents, Some(description))
            }
        };
        Ok(Self {
            name: arg.resource_name().unwrap_or(&parameter.name).to_owned(),
            shape: arg.memory_shape().unwrap_or_else(|| MemoryShape::data(parameter.numeric(), contents.bytes())),
            contents,
            image,
            coverage: Coverage::Optional,
            initialised: Initialised::Fully,
        })
    }
}

impl Launch {
    /// The launch that [`Queue::launch`] would make. It shares the buffers of `args`.
    pub fn of_call(queue: &Queue, kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]) -> Result<Self> {
        let parameters = kernel.signature();
        if args.len() != parameters.len() {
            return Err(Error::internal(format!("`{}` is given {} arguments", kernel.name, args.len())));
        }
        let mut seen: Vec<MemoryRef> = Vec::new();
        let mut memory = Vec::new();
        let mut indexed = Vec::new();
        for (&arg, parameter) in args.iter().zip(parameters) {
            indexed.push(arg.value().try_map(|given| {
                let index = seen.iter().position(|known| known.is(given)).unwrap_or(seen.len());
                if index == seen.len() {
                    seen.push(given);
                    memory.push(Memory::of_argument(queue, given, arg, parameter)?);
                }
                Ok::<_, Error>(MemoryArg { index, part: None })
            })?);
        }
        let mut launch = Self {
            source: kernel.source.clone(),
            kernel: kernel.name.to_string(),
            parameters: parameters.to_vec(),
            range,
            args: indexed,
            memory,
            input: None,
            output: None,
            needs_guards: false,
            location: None,
        };
        launch.input = launch.picture_arguments().find(|&at| !parameters[at].kind.may_write());
        launch.output = launch.picture_arguments().find(|&at| parameters[at].kind.may_write());
        Ok(launch)
    }

    /// The arguments that are whole pictures.
    pub fn picture_arguments(&self) -> impl Iterator<Item = usize> + use<> {
        let is_picture = |arg: &MemoryArg| arg.part.is_none() && self.memory[arg.index].shape.is_picture;
        let found = (0..self.args.len()).filter(|&at| self.args[at].memory().is_some_and(is_picture));
        found.collect::<Vec<_>>().into_iter()
    }

    /// The same launch with copies of its memory, which later launches cannot change.
    pub fn detached(mut self, queue: &Queue) -> Result<Self> {
        for memory in self.memory.iter_mut().filter(|memory| memory.image.is_none()) {
            memory.contents = copy_of(queue, &memory.contents)?;
        }
        Ok(self)
    }

    pub fn memory_of(&self, argument: usize) -> Option<&Memory> {
        Some(&self.memory[self.args.get(argument)?.memory()?.index])
    }

    /// The arguments that are bound to one memory.
    pub fn arguments_of(&self, memory: usize) -> impl Iterator<Item = usize> {
        (0..self.args.len()).filter(move |&at| self.args[at].memory().is_some_and(|arg| arg.index == memory))
    }

    pub fn may_write(&self, memory: usize) -> bool {
        self.arguments_of(memory).any(|at| self.parameters[at].kind.may_write())
    }

    /// The size of the memory behind an argument, and otherwise 0.
    pub fn argument_bytes(&self, argument: usize) -> usize {
        match &self.args[argument] {
            Arg::Memory(MemoryArg { part: Some(part), .. }) => part.len(),
            Arg::Memory(MemoryArg { index, .. }) => self.memory[*index].contents.bytes(),
            other => other.local_bytes(),
        }
    }

    /// Runs `kernel` on copies of the memory, so the launch can be repeated.
    pub fn run(&self, queue: &Queue, kernel: &Kernel, fills: &[Option<u8>]) -> Result<Written> {
        self.run_with(queue, fills, |args| queue.launch(kernel, self.range, &super::arg_refs(&args)))
    }

    /// `submit` launches a kernel with the arguments. A memory with one of the `fills` starts as that byte.
    pub fn run_with(
        &self,
        queue: &Queue,
        fills: &[Option<u8>],
        submit: impl FnOnce(Vec<Arg<MemoryRef>>) -> Result<()>,
    ) -> Result<Written> {
        let mut buffers = Vec::new();
        let mut images = Vec::new();
        for (index, Memory { contents, image, .. }) in self.memory.iter().enumerate() {
            let buffer = match fills.get(index).copied().flatten() {
                Some(byte) => queue.buffer(contents.bytes()).and_then(|new| queue.fill(&new, byte).map(|()| new))?,
                None if self.may_write(index) => copy_of(queue, contents)?,
                None => contents.clone(),
            };
            let image = image.map(|description| queue.image(description)).transpose()?;
            if let Some(image) = &image {
                queue.copy_to_image(&buffer, image)?;
            }
            buffers.push(buffer);
            images.push(image);
        }
        let sub_buffer = |arg: &Arg<MemoryArg>| {
            let MemoryArg { index, part: Some(part) } = arg.memory()? else { return None };
            Some(buffers[*index].sub_buffer(part.start, part.len()))
        };
        let sub_buffers = self.args.iter().map(|arg| sub_buffer(arg).transpose()).collect::<Result<Vec<_>>>()?;
        let bind = |(at, arg): (usize, &Arg<MemoryArg>)| {
            arg.clone().map(|MemoryArg { index, .. }| match &images[index] {
                Some(image) => MemoryRef::Image(image),
                None => MemoryRef::Buffer(sub_buffers[at].as_ref().unwrap_or(&buffers[index])),
            })
        };
        submit(self.args.iter().enumerate().map(bind).collect())?;
        let mut written = Vec::new();
        for (index, (buffer, image)) in buffers.into_iter().zip(&images).enumerate() {
            let buffer = self.may_write(index).then_some(buffer);
            if let Some((image, buffer)) = image.as_ref().zip(buffer.as_ref()) {
                queue.copy_from_image(image, buffer)?;
            }
            written.push(buffer);
        }
        Ok(Written(written))
    }

    /// Puts a run's results into `args`, from which [`Self::of_call`] made this launch.
    pub fn commit(&self, queue: &Queue, written: &Written, args: &[&dyn ToArg]) -> Result<()> {
        for memory in 0..self.memory.len() {
            let Some((result, at)) = written.buffer(memory).zip(self.arguments_of(memory).next()) else { continue };
            match args[at].value() {
                Arg::Memory(MemoryRef::Buffer(buffer)) if buffer.bytes() > 0 => queue.copy(result, buffer)?,
                Arg::Memory(MemoryRef::Image(image)) => queue.copy_to_image(result, image)?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Written {
    pub fn bytes(&self) -> usize {
        self.0.iter().flatten().map(Buffer::bytes).sum()
    }

    pub fn buffer(&self, memory: usize) -> Option<&Buffer> {
        self.0.get(memory)?.as_ref()
    }

    /// Empty for memory that the launch cannot write.
    pub fn read(&self, queue: &Queue, memory: usize) -> Result<Vec<u8>> {
        self.buffer(memory).map_or(Ok(Vec::new()), |buffer| queue.read(buffer, 0..buffer.bytes()))
    }
}

impl ParameterKind {
    /// True if the parameter's type lets the kernel change memory that outlives the launch.
    pub fn may_write(self) -> bool {
        use super::Access::{ReadWrite, Write};
        matches!(self, Self::Global { is_const: false } | Self::Image(Write | ReadWrite))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_launch_repeats_on_copies_and_keeps_aliases_and_parts() {
        let queue = crate::testing::queue();
        let text = "kernel void k(global int *to, global const int *from, int add) { to[0] += add; to[1] = from[0]; }";
        let program = queue.context.program(&Source::assemble("k.cl".as_ref(), text, false).unwrap()).unwrap();
        let kernel = program.kernel("k").unwrap();
        let buffer = queue.upload(&[7i32; 1024]).unwrap();
        let args: [&dyn ToArg; 3] = [&buffer, &buffer, &5i32];
        let mut launch = Launch::of_call(&queue, &kernel, NdRange::covering(&[1], &[1]), &args).unwrap();
        assert_eq!((launch.memory.len(), &launch.memory[0].shape.text[..]), (1, "1024 x int"));
        let values = |buffer: &Buffer, first: usize| queue.read::<i32>(buffer, first..first + 2).unwrap();
        for (fill, expected) in [(None, [12, 12]), (Some(0), [5, 5]), (None, [12, 12])] {
            assert_eq!(values(launch.run(&queue, &kernel, &[fill]).unwrap().buffer(0).unwrap(), 0), expected);
        }
        assert_eq!(values(&buffer, 0), [7, 7]);

        launch.args[0] = Arg::Memory(MemoryArg { index: 0, part: Some(2048..4096) });
        launch.commit(&queue, &launch.run(&queue, &kernel, &[]).unwrap(), &args).unwrap();
        assert_eq!([values(&buffer, 0), values(&buffer, 512)], [[7, 7], [12, 7]]);
    }
}
