//! Launches kept with copies of their memory, so that another build of the kernel can repeat them.

use std::sync::Arc;

use super::{ArgValue, Buffer, ImageDescription, Kernel, NdRange, ParameterKind, PooledImage, Queue, Sampler, ToArg};
use crate::error::{Error, Result};
use crate::lang::Source;

/// For all copies of one recording.
const MOST_BYTES: usize = 1 << 30;

enum Kept {
    Bytes(Vec<u8>),
    Buffer(Buffer),
    /// The same buffer as this earlier argument.
    Alias(usize),
    Image(ImageDescription, Buffer),
    Sampler(Sampler),
    Local(usize),
    Null,
}

pub struct RecordedLaunch {
    pub source: Arc<Source>,
    pub name: Arc<str>,
    pub range: NdRange,
    parameters: Vec<ParameterKind>,
    /// As they were before the launch. Absent beyond the recording's limits.
    arguments: Option<Vec<Kept>>,
}

pub(super) struct Recording {
    pub launches: Vec<RecordedLaunch>,
    most_per_kernel: usize,
    bytes: usize,
}

impl Recording {
    pub fn new(most_per_kernel: usize) -> Self {
        Self { launches: Vec::new(), most_per_kernel, bytes: 0 }
    }

    pub fn add(&mut self, queue: &Queue, kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]) -> Result<()> {
        let mut launch = RecordedLaunch {
            source: kernel.source.clone(),
            name: kernel.name.clone(),
            range,
            parameters: kernel.parameters.clone(),
            arguments: None,
        };
        let bytes = self.bytes + args.iter().map(|arg| arg.value().global_bytes()).sum::<usize>();
        if bytes <= MOST_BYTES
            && self.launches.iter().filter(|own| own.is_of_same_kernel(&launch)).count() < self.most_per_kernel
        {
            self.bytes = bytes;
            launch.arguments = Some((0..args.len()).map(|index| keep(queue, args, index)).collect::<Result<_>>()?);
        }
        self.launches.push(launch);
        Ok(())
    }
}

fn copy(queue: &Queue, buffer: &Buffer) -> Result<Buffer> {
    let copy = queue.buffer(buffer.bytes())?;
    if buffer.bytes() > 0 {
        queue.copy(buffer, &copy)?;
    }
    Ok(copy)
}

fn keep(queue: &Queue, args: &[&dyn ToArg], index: usize) -> Result<Kept> {
    let value = args[index].value();
    Ok(match value {
        ArgValue::Bytes(bytes) => Kept::Bytes(bytes.to_vec()),
        ArgValue::Local(bytes) => Kept::Local(bytes),
        ArgValue::Null => Kept::Null,
        ArgValue::Sampler(sampler) => Kept::Sampler(Sampler::new(&queue.context, sampler.state)?),
        ArgValue::Buffer(buffer) => {
            match args[..index]
                .iter()
                .position(|arg| matches!(arg.value(), ArgValue::Buffer(other) if other.is(buffer)))
            {
                Some(first) => Kept::Alias(first),
                None => Kept::Buffer(copy(queue, buffer)?),
            }
        }
        ArgValue::Image(image) => {
            let description = image.description.ok_or_else(|| Error::internal("a shared image cannot be recorded"))?;
            let contents = queue.buffer(value.global_bytes())?;
            queue.copy_from_image(image, &contents)?;
            Kept::Image(description, contents)
        }
    })
}

impl RecordedLaunch {
    pub fn is_of_same_kernel(&self, other: &Self) -> bool {
        self.name == other.name && Arc::ptr_eq(&self.source, &other.source)
    }

    pub fn can_replay(&self) -> bool {
        self.arguments.is_some()
    }

    /// The first argument that has the same buffer as this one.
    pub fn first_alias(&self, index: usize) -> usize {
        if let Some(Kept::Alias(first)) = self.arguments.iter().flatten().nth(index) { *first } else { index }
    }

    /// Each parameter, and the size of the buffer or local memory behind it.
    pub fn argument_bytes(&self) -> impl Iterator<Item = (ParameterKind, usize)> {
        let bytes = |index: usize| match self.arguments.iter().flatten().nth(self.first_alias(index)) {
            Some(Kept::Buffer(buffer)) => buffer.bytes(),
            Some(Kept::Local(bytes)) => *bytes,
            _ => 0,
        };
        self.parameters.iter().enumerate().map(move |(index, kind)| (*kind, bytes(index)))
    }

    /// Launches `kernel` on fresh copies, with `first` before the recorded arguments.
    pub fn replay(&self, queue: &Queue, kernel: &Kernel, first: super::HiddenArgument) -> Result<()> {
        let arguments = self.arguments.as_ref().ok_or_else(|| Error::internal("a launch was not recorded whole"))?;
        let copies = |kept: &Kept| -> Result<(Option<Buffer>, Option<PooledImage>)> {
            Ok(match kept {
                Kept::Buffer(buffer) => (Some(copy(queue, buffer)?), None),
                Kept::Image(description, contents) => {
                    let image = queue.image(*description)?;
                    queue.copy_to_image(contents, &image)?;
                    (None, Some(image))
                }
                _ => (None, None),
            })
        };
        let copies = arguments.iter().map(copies).collect::<Result<Vec<_>>>()?;
        let value = |index: usize| match (&arguments[index], &copies[self.first_alias(index)]) {
            (_, (Some(buffer), _)) => Some(ArgValue::Buffer(buffer)),
            (_, (_, Some(image))) => Some(ArgValue::Image(image)),
            (Kept::Bytes(bytes), _) => Some(ArgValue::Bytes(bytes)),
            (Kept::Sampler(sampler), _) => Some(ArgValue::Sampler(sampler)),
            (Kept::Local(bytes), _) => Some(ArgValue::Local(*bytes)),
            (Kept::Null, _) => Some(ArgValue::Null),
            _ => None,
        };
        let values: Vec<ArgValue> =
            std::iter::once(ArgValue::Buffer(first.buffer)).chain((0..arguments.len()).map_while(value)).collect();
        let args: Vec<&dyn ToArg> = values.iter().map(|value| value as &dyn ToArg).collect();
        (first.submit)(&|| queue.launch(kernel, self.range, &args))
    }
}
