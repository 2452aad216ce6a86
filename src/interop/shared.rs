//! A texture that OpenCL may write to, but only while it holds the guard.

use std::any::Any;
use std::rc::Rc;

use crate::compute::{Queue, Texels};
use crate::display::{self, Gl, Texture};
use crate::error::Result;
use crate::media::Layout;

/// One of the ways in which both APIs can refer to the same pixels.
pub trait Sharer {
    fn share(self: Rc<Self>, gl: &Gl, queue: &Queue, layout: Layout) -> Result<Shared>;
    fn acquire(&self, queue: &Queue, image: &Texels) -> Result<()>;
    fn release(&self, queue: &Queue, image: &Texels) -> Result<()>;
}

/// The fields are in the order in which they must be dropped.
pub struct Shared {
    image: Texels,
    pub texture: Texture,
    _memory: Box<dyn Any>,
    sharer: Rc<dyn Sharer>,
}

impl Shared {
    pub fn new(image: Texels, texture: Texture, memory: impl Any, sharer: Rc<dyn Sharer>) -> Self {
        Self { image, texture, _memory: Box::new(memory), sharer }
    }

    /// Waits until GL has done with the texture: a flush would not be enough.
    pub fn acquire<'a>(&'a mut self, gl: &Gl, queue: &'a Queue) -> Result<Acquired<'a>> {
        display::finish(gl);
        self.sharer.acquire(queue, &self.image)?;
        Ok(Acquired { shared: self, queue, is_held: true })
    }
}

/// Releases when dropped.
pub struct Acquired<'a> {
    shared: &'a Shared,
    queue: &'a Queue,
    is_held: bool,
}

impl Acquired<'_> {
    pub fn image(&self) -> &Texels {
        &self.shared.image
    }

    /// Like dropping, but says whether it worked. GL may read as soon as it returns.
    pub fn release(mut self) -> Result<()> {
        self.let_go()
    }

    fn let_go(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_held) {
            self.shared.sharer.release(self.queue, &self.shared.image)?;
            self.queue.finish()?;
        }
        Ok(())
    }
}

impl Drop for Acquired<'_> {
    fn drop(&mut self) {
        let _ = self.let_go();
    }
}
