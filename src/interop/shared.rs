//! Memory that OpenCL may write to, but only while it holds the guard.

use std::any::Any;
use std::rc::Rc;

use opencl3::types::cl_mem;

use crate::compute::{Buffer, DeviceImage, Queue};
use crate::display::{self, Gl, Texture, Vertices};
use crate::error::Result;
use crate::media::Layout;

/// One of the ways in which both APIs can refer to the same memory.
pub trait Sharer {
    fn share_texture(self: Rc<Self>, gl: &Gl, queue: &Queue, layout: Layout) -> Result<Shared<DeviceImage, Texture>>;

    /// Absent if this way shares only images.
    fn share_vertices(self: Rc<Self>, _: &Gl, _: &Queue, _bytes: usize) -> Option<Result<Shared<Buffer, Vertices>>> {
        None
    }

    fn acquire(&self, queue: &Queue, memory: cl_mem) -> Result<()>;
    fn release(&self, queue: &Queue, memory: cl_mem) -> Result<()>;
}

/// The same memory as OpenCL and as GL know it. The fields are in the order in which they must be dropped.
pub struct Shared<InCl, InGl> {
    in_cl: InCl,
    pub in_gl: InGl,
    _backing: Box<dyn Any>,
    handle: cl_mem,
    sharer: Rc<dyn Sharer>,
}

impl<InCl, InGl> Shared<InCl, InGl> {
    pub fn new(handle: cl_mem, in_cl: InCl, in_gl: InGl, backing: impl Any, sharer: Rc<dyn Sharer>) -> Self {
        Self { in_cl, in_gl, _backing: Box::new(backing), handle, sharer }
    }

    /// Waits until GL has finished with the memory: a flush would not be enough.
    pub fn acquire<'a>(&'a mut self, gl: &Gl, queue: &'a Queue) -> Result<Acquired<'a, InCl, InGl>> {
        display::finish(gl);
        self.sharer.acquire(queue, self.handle)?;
        Ok(Acquired { shared: self, queue, is_held: true })
    }
}

/// Releases when dropped.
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
            self.shared.sharer.release(self.queue, self.shared.handle)?;
            self.queue.finish()?;
        }
        Ok(())
    }
}

impl<InCl, InGl> Drop for Acquired<'_, InCl, InGl> {
    fn drop(&mut self) {
        let _ = self.release_if_held();
    }
}
