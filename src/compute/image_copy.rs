//! Moves frames into the images of users' kernels and out again, and hands an image from one stage to the next.

use std::sync::Arc;

use super::memory::WeakBuffer;
use super::{Buffer, DeviceImage, ImageDescription, PooledImage, Queue, ToArg};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Sample, Size};

const ROWS: usize = 4;
/// A GPU stores an image in blocks, which a narrow work-group fills whole.
const GROUP_WIDTH: usize = 16;

/// What happens to an image's alpha on the way out.
#[derive(Clone, Copy, PartialEq)]
pub enum Alpha {
    Kept,
    /// Only for an image that [`ImageCopier::has_kernels_for`].
    MadeOpaque,
}

impl Alpha {
    fn least(self) -> f32 {
        f32::from(self == Self::MadeOpaque)
    }
}

/// A buffer that is filled from an image only when a command or another thread could read it.
pub(super) struct DeferredCopy {
    image: Arc<PooledImage>,
    buffer: WeakBuffer,
    alpha: Alpha,
}

pub struct ImageCopier<'a> {
    queue: &'a Queue,
    /// A GPU's driver is slower than kernels are, and a CPU's is faster.
    prefers_kernels: bool,
}

impl<'a> ImageCopier<'a> {
    pub fn new(queue: &'a Queue) -> Self {
        Self { queue, prefers_kernels: !queue.device().is_cpu() }
    }

    pub fn with_kernels(queue: &'a Queue) -> Self {
        Self { queue, prefers_kernels: true }
    }

    /// Floats are left to the driver, which keeps the bits of subnormals and NaNs.
    pub fn has_kernels_for(&self, image: &DeviceImage) -> bool {
        let size = Size::new(image.extent[0], image.extent[1]);
        self.prefers_kernels && image.description == Some(ImageDescription::rgba(size, Sample::U8))
    }

    /// The size comes between the `memory` and the `rest` of the arguments.
    fn run(&self, name: &str, image: &DeviceImage, memory: &[&dyn ToArg], rest: &[&dyn ToArg]) -> Result<()> {
        let [width, height, _] = image.extent;
        let group_height = self.queue.device().group_rows(GROUP_WIDTH, 128);
        let defines = Defines::default().with("GROUP_WIDTH", GROUP_WIDTH).with("GROUP_HEIGHT", group_height);
        let kernel = self.queue.program("image_copy.cl", &defines.with("ROWS", ROWS))?.kernel(name)?;
        let size = [width as i32, height as i32];
        self.queue.run(&kernel, [width, height.div_ceil(ROWS)], &[memory, &[&size], rest].concat())
    }

    pub fn clear(&self, image: &DeviceImage) -> Result<()> {
        if self.has_kernels_for(image) {
            self.run("clear_image", image, &[image], &[])
        } else {
            self.queue.clear_image(image)
        }
    }

    pub fn to_image(&self, from: &Buffer, to: &DeviceImage) -> Result<()> {
        if self.has_kernels_for(to) && from.bytes() >= to.bytes() {
            self.run("to_image", to, &[from, to], &[])
        } else {
            self.queue.copy_to_image(from, to)
        }
    }

    pub fn to_buffer(&self, from: &DeviceImage, to: &Buffer, alpha: Alpha) -> Result<()> {
        if self.has_kernels_for(from) && to.bytes() >= from.bytes() {
            self.run("from_image", from, &[from, to], &[&alpha.least()])
        } else {
            self.queue.copy_from_image(from, to)
        }
    }

    /// As [`Self::to_buffer`], but not until it is needed. Nothing may write to the image from now on.
    pub fn defer_to_buffer(&self, image: Arc<PooledImage>, to: &Buffer, alpha: Alpha) {
        let mut deferred = self.queue.deferred_copies.borrow_mut();
        deferred.retain(|copy| copy.buffer.upgrade().is_some());
        deferred.push(DeferredCopy { image, buffer: to.downgrade(), alpha });
    }

    /// An image to read in place of a buffer, if the buffer has yet to be filled from one of this kind.
    pub fn image_behind(&self, buffer: &Buffer, description: ImageDescription) -> Result<Option<Arc<PooledImage>>> {
        let fills_it = |copy: &&DeferredCopy| {
            copy.image.description == Some(description) && copy.buffer.upgrade().is_some_and(|to| to.is(buffer))
        };
        let found =
            self.queue.deferred_copies.borrow().iter().find(fills_it).map(|copy| (copy.image.clone(), copy.alpha));
        match found {
            Some((image, Alpha::MadeOpaque)) => {
                let opaque = self.queue.image(description)?;
                self.run("between_images", &image, &[&**image, &*opaque], &[&Alpha::MadeOpaque.least()])?;
                Ok(Some(Arc::new(opaque)))
            }
            found => Ok(found.map(|(image, _)| image)),
        }
    }
}

/// Enqueues those whose buffer is still in use.
pub(super) fn make_deferred_copies(queue: &Queue) -> Result<()> {
    for DeferredCopy { image, buffer, alpha } in queue.deferred_copies.take() {
        let copier = if alpha == Alpha::Kept { ImageCopier::new(queue) } else { ImageCopier::with_kernels(queue) };
        buffer.upgrade().map_or(Ok(()), |buffer| copier.to_buffer(&image, &buffer, alpha))?;
    }
    Ok(())
}
