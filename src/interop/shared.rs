//! Memory that OpenCL may write to, but only while it holds the guard.

use std::rc::Rc;

use crate::compute::{Buffer, DeviceImage, Queue};
use crate::display::{Gl, Texture, Vertices};
use crate::error::Result;
use crate::media::Layout;

/// One of the ways in which both APIs can refer to the same memory.
pub trait Sharer {
    fn share_texture(self: Rc<Self>, gl: &Gl, queue: &Queue, layout: Layout) -> Result<Shared<DeviceImage, Texture>>;

    /// Makes a shared vertex buffer. `None` if this way shares only images.
    fn share_vertices(self: Rc<Self>, _: &Gl, _: &Queue, _bytes: usize) -> Option<Result<Shared<Buffer, Vertices>>> {
        None
    }
}

/// Passes one piece of memory between the APIs.
pub trait Handover {
    /// Takes the memory for OpenCL. Waits until GL has finished with it, since a flush would not be enough.
    fn acquire(&self, gl: &Gl, queue: &Queue) -> Result<()>;
    /// Gives the memory back to GL. Waits until OpenCL has finished with it.
    fn release(&self, queue: &Queue) -> Result<()>;
}

/// The same memory as OpenCL and as GL know it. The fields are in the order in which they must be dropped.
pub struct Shared<InCl, InGl> {
    in_cl: InCl,
    pub in_gl: InGl,
    handover: Box<dyn Handover>,
}

impl<InCl, InGl> Shared<InCl, InGl> {
    pub fn new(in_cl: InCl, in_gl: InGl, handover: impl Handover + 'static) -> Self {
        Self { in_cl, in_gl, handover: Box::new(handover) }
    }

    pub fn acquire<'a>(&'a mut self, gl: &Gl, queue: &'a Queue) -> Result<Acquired<'a, InCl, InGl>> {
        self.handover.acquire(gl, queue)?;
        Ok(Acquired { shared: self, queue, is_held: true })
    }
}

/// A guard that releases the memory when it is dropped.
pub struct Acquired<'a, InCl, InGl> {
    shared: &'a Shared<InCl, InGl>,
    queue: &'a Queue,
    is_held: bool,
}

impl<InCl, InGl> Acquired<'_, InCl, InGl> {
    pub fn memory(&self) -> &InCl {
        &self.shared.in_cl
    }

    /// Like dropping, but says whether it worked. GL may read as soon as it returns.
    pub fn release(mut self) -> Result<()> {
        self.release_if_held()
    }

    fn release_if_held(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_held) {
            self.shared.handover.release(self.queue)?;
        }
        Ok(())
    }
}

impl<InCl, InGl> Drop for Acquired<'_, InCl, InGl> {
    fn drop(&mut self) {
        let _ = self.release_if_held();
    }
}
