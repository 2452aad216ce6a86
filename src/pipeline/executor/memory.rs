//! The memory of a pipeline's resources during one frame.
//!
//! A resource is made when it is first needed, and as a buffer or an image only if an argument asks for that.

use std::sync::Arc;

use super::Executor;
use crate::compute::{Alpha, Buffer, Frame, ImageCopier, ImageDescription, ImageKind, PooledImage, Queue};
use crate::error::{Error, Result};
use crate::pipeline::graph::{Contents, FrameSource, Pass, ResourceId};
use crate::stage::StageInputs;

/// A resource's memory. If it has both a buffer and an image, they hold the same. With neither, it has not been made
/// yet.
#[derive(Default)]
struct ResourceMemory {
    buffer: Option<Buffer>,
    image: Option<(ImageKind, Arc<PooledImage>)>,
    /// Whether something else has the buffer too, such as the stage's input, so that it must be copied before it is
    /// written.
    is_shared: bool,
}

pub struct Resources<'a> {
    pub executor: &'a Executor,
    pub queue: &'a Queue,
    pub inputs: &'a StageInputs,
    memory: Vec<ResourceMemory>,
}

impl<'a> Resources<'a> {
    pub fn new(executor: &'a Executor, queue: &'a Queue, inputs: &'a StageInputs) -> Self {
        let kept = |built: &super::BuiltResource| ResourceMemory {
            buffer: inputs.kept.get(&built.state_key).map(|frame| frame.buffer.clone()),
            is_shared: true,
            image: None,
        };
        let memory = executor.resources.iter().zip(&executor.pipeline.resources);
        Self {
            executor,
            queue,
            inputs,
            memory: memory
                .map(|(built, resource)| if resource.is_kept { kept(built) } else { ResourceMemory::default() })
                .collect(),
        }
    }

    /// A resource's initial contents, or `None` if it starts as zeros.
    fn initial(&mut self, id: ResourceId) -> Result<Option<Buffer>> {
        let built = &self.executor.resources[id.0];
        let inputs = self.inputs;
        let source = match &self.executor.pipeline.resource(id).contents {
            Contents::Unspecified => None,
            Contents::Bytes(_) | Contents::Frame(FrameSource::Still(_), _) => built.constant.clone(),
            Contents::Frame(FrameSource::Input, _) => Some(inputs.frame.buffer.clone()),
            Contents::Frame(FrameSource::Previous, layout) => {
                inputs.previous().cloned().filter(|frame| frame.layout == *layout).map(|frame| frame.buffer)
            }
            Contents::Frame(FrameSource::Other(key), layout) => {
                let frame = inputs.others.get(key).filter(|frame| frame.layout == *layout);
                Some(frame.ok_or_else(|| Error::system(format!("the picture for `{key}` has changed")))?.buffer.clone())
            }
            Contents::Frame(FrameSource::Resource(other), _) => Some(self.share(*other)?),
        };
        self.memory[id.0].is_shared = source.is_some() && built.filling.is_empty();
        let Some(source) = source else { return Ok(None) };
        let buffer = built.filling.iter().try_fold(source, |buffer, step| step.run(self.queue, &[&buffer]))?;
        let tail = self.executor.pipeline.resource(id).shape.tail();
        if tail > 0 && !built.filling.is_empty() {
            self.queue.copy_at(&self.queue.zeros(tail)?, 0, &buffer, buffer.bytes() - tail)?;
        }
        Ok(Some(buffer))
    }

    fn needs_zeros(&self, id: ResourceId) -> bool {
        let covers = |pass: &Pass| pass.should_cover_output && pass.changed().any(|changed| changed == id);
        self.executor.clears_outputs || !self.executor.pipeline.passes.iter().any(covers)
    }

    /// A resource's buffer, for reading now. A later pass may write to it.
    pub fn buffer(&mut self, id: ResourceId) -> Result<Buffer> {
        let bytes = self.executor.pipeline.resource(id).shape.bytes();
        let buffer = match &self.memory[id.0] {
            ResourceMemory { buffer: Some(buffer), .. } => return Ok(buffer.clone()),
            ResourceMemory { image: Some((_, image)), .. } => {
                let buffer = self.queue.buffer(bytes)?;
                ImageCopier::new(self.queue).to_buffer(image, &buffer, Alpha::Kept)?;
                self.memory[id.0].is_shared = false;
                buffer
            }
            _ => match self.initial(id)? {
                Some(buffer) => buffer,
                None if self.needs_zeros(id) => self.queue.zeros(bytes)?,
                None => self.queue.buffer(bytes)?,
            },
        };
        Ok(self.memory[id.0].buffer.insert(buffer).clone())
    }

    /// A resource's image, if only the image has its contents.
    pub(super) fn only_image(&self, id: ResourceId) -> Option<Arc<PooledImage>> {
        let ResourceMemory { buffer: None, image: Some((_, image)), .. } = &self.memory[id.0] else { return None };
        Some(image.clone())
    }

    /// A resource's present contents, which no later pass will change.
    pub fn share(&mut self, id: ResourceId) -> Result<Buffer> {
        self.buffer(id).inspect(|_| self.memory[id.0].is_shared = true)
    }

    pub fn read(&mut self, id: ResourceId) -> Result<Vec<u8>> {
        let buffer = self.buffer(id)?;
        self.queue.read(&buffer, 0..buffer.bytes())
    }

    /// A resource as a frame, or `None` for plain data. A later pass may write to it, unless it has been
    /// [shared](Self::share). Waits for the compiler the first time.
    pub fn frame(&mut self, id: ResourceId) -> Result<Option<Frame>> {
        let Some(picture) = self.executor.pipeline.resource(id).shape.picture() else { return Ok(None) };
        let buffer = self.buffer(id)?;
        let buffer = picture
            .unpacking()
            .map_or(Ok(buffer.clone()), |step| step.build_now(self.queue)?.run(self.queue, &[&buffer]))?;
        Ok(Some(Frame { layout: picture.frame, buffer }))
    }

    pub(super) fn writable_buffer(&mut self, id: ResourceId) -> Result<Buffer> {
        let mut buffer = self.buffer(id)?;
        if self.memory[id.0].is_shared {
            let copy = self.queue.buffer(buffer.bytes())?;
            self.queue.copy(&buffer, &copy)?;
            buffer = copy;
        }
        self.memory[id.0] = ResourceMemory { buffer: Some(buffer.clone()), ..ResourceMemory::default() };
        Ok(buffer)
    }

    /// An image that another argument of the same launch reads is not written in place, since OpenCL forbids that.
    pub(super) fn image(&mut self, id: ResourceId, kind: ImageKind, is_written: bool) -> Result<Arc<PooledImage>> {
        let shape = &self.executor.pipeline.resource(id).shape;
        let present = self.memory[id.0]
            .image
            .as_ref()
            .filter(|(made_as, image)| *made_as == kind && (!is_written || Arc::strong_count(image) == 1));
        let image = match present {
            Some((_, image)) => image.clone(),
            None => {
                let description = shape.image(kind).ok_or_else(|| Error::internal("a resource has no image format"))?;
                let is_made = self.memory[id.0].buffer.is_some() || self.memory[id.0].image.is_some();
                self.memory[id.0].buffer = if is_made { Some(self.buffer(id)?) } else { self.initial(id)? };
                self.new_image(self.memory[id.0].buffer.as_ref(), description, is_written)?
            }
        };
        let memory = &mut self.memory[id.0];
        memory.image = Some((kind, image.clone()));
        memory.buffer.take_if(|_| is_written);
        Ok(image)
    }

    /// Makes an image, which holds zeros if there are no `contents`.
    fn new_image(
        &self,
        contents: Option<&Buffer>,
        description: ImageDescription,
        is_written: bool,
    ) -> Result<Arc<PooledImage>> {
        let copier = ImageCopier::new(self.queue);
        if let Some(buffer) = contents.filter(|_| !is_written)
            && let Some(image) = copier.image_behind(buffer, description)?
        {
            return Ok(image);
        }
        let image = self.queue.image(description)?;
        contents.map_or_else(|| copier.clear(&image), |buffer| copier.to_image(buffer, &image))?;
        Ok(Arc::new(image))
    }

    /// Drops the image of a resource whose buffer is about to be written, and which the same launch may read as an
    /// image.
    pub(super) fn forget_image(&mut self, id: ResourceId) {
        let memory = &mut self.memory[id.0];
        memory.image.take_if(|_| memory.buffer.is_some());
    }

    pub(super) fn clear(&mut self, id: ResourceId) -> Result<()> {
        let zeros = self.queue.zeros(self.executor.pipeline.resource(id).shape.bytes())?;
        self.memory[id.0] = ResourceMemory { buffer: Some(zeros), ..ResourceMemory::default() };
        Ok(())
    }

    pub(super) fn release(&mut self, id: ResourceId) {
        self.memory[id.0] = ResourceMemory::default();
    }

    /// Does the pass's swap, and forgets the conversions of what it has changed.
    pub(super) fn note_changes(&mut self, pass: &Pass) -> Result<()> {
        if let Some([one, other]) = pass.swap {
            for id in [one, other] {
                if self.memory[id.0].image.is_none() {
                    self.buffer(id)?;
                }
            }
            self.memory.swap(one.0, other.0);
        }
        for id in self.executor.pipeline.outdated_by(pass) {
            self.release(id);
        }
        Ok(())
    }
}
