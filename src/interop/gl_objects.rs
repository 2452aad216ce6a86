//! Sharing by `cl_khr_gl_sharing`, or on macOS `cl_APPLE_gl_sharing`.
#![expect(unsafe_code, reason = "hands GL objects to OpenCL")]

use std::rc::Rc;

use opencl3::memory::{CL_MEM_WRITE_ONLY, ClMem, Image};
use opencl3::types::{cl_context_properties, cl_mem};

use super::shared::{Handover, Shared, Sharer};
use crate::compute::{Buffer, Context, Device, DeviceImage, Queue};
use crate::display::{self, Gl, GlContext, NativeHandles, Texture, Vertices};
use crate::error::{ClContext, Error, Result};
use crate::media::Layout;

pub struct GlObjects;

fn properties(handles: NativeHandles) -> Vec<cl_context_properties> {
    #[cfg(not(target_os = "macos"))]
    use cl3::gl::{CL_EGL_DISPLAY_KHR, CL_GL_CONTEXT_KHR};
    let pairs = match handles {
        #[cfg(target_os = "linux")]
        NativeHandles::Glx { display, context } => {
            vec![(CL_GL_CONTEXT_KHR, context), (cl3::gl::CL_GLX_DISPLAY_KHR, display)]
        }
        #[cfg(not(target_os = "macos"))]
        NativeHandles::Egl { display, context } => vec![(CL_GL_CONTEXT_KHR, context), (CL_EGL_DISPLAY_KHR, display)],
        #[cfg(windows)]
        NativeHandles::Wgl { device_context, context } => {
            vec![(CL_GL_CONTEXT_KHR, context), (cl3::gl::CL_WGL_HDC_KHR, device_context)]
        }
        // CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE
        #[cfg(target_os = "macos")]
        NativeHandles::Cgl { share_group } => vec![(0x1000_0000, share_group)],
    };
    pairs.into_iter().flat_map(|(key, handle)| [key, handle as cl_context_properties]).collect()
}

impl GlObjects {
    /// NVIDIA shares without listing the extension. PoCL accepts the context, and old versions then abort.
    pub fn is_worth_trying(device: &Device) -> bool {
        device.quirks().shares_unlisted
            || ["cl_khr_gl_sharing", "cl_khr_gl_event", "cl_APPLE_gl_sharing"].iter().any(|name| device.lists(name))
    }

    pub fn connect(context: &GlContext, device: &Device) -> Result<(Queue, Rc<dyn Sharer>)> {
        if !Self::is_worth_trying(device) {
            return Err(Error::system("the device has no cl_khr_gl_sharing"));
        }
        Ok((Queue::new(&Context::new(device.clone(), &properties(context.native_handles()))?)?, Rc::new(Self)))
    }
}

impl Sharer for GlObjects {
    fn share_texture(self: Rc<Self>, gl: &Gl, queue: &Queue, layout: Layout) -> Result<Shared<DeviceImage, Texture>> {
        let texture = Texture::new(gl, layout)?;
        display::finish(gl);
        // SAFETY: the texture is complete, is never redefined, and is dropped after the image.
        let raw = unsafe {
            Image::create_from_gl_texture(
                &queue.context.raw,
                CL_MEM_WRITE_ONLY,
                glow::TEXTURE_2D,
                0,
                texture.name.0.get(),
            )
        };
        let raw = raw.doing("sharing a texture")?;
        let handover = GlObject(raw.get());
        Ok(Shared::new(DeviceImage::two_dimensional(raw, layout.size), texture, handover))
    }

    fn share_vertices(
        self: Rc<Self>,
        gl: &Gl,
        queue: &Queue,
        bytes: usize,
    ) -> Option<Result<Shared<Buffer, Vertices>>> {
        Some(Vertices::new(gl, bytes).and_then(|vertices| {
            display::finish(gl);
            // SAFETY: the buffer has its storage, is never redefined, and is dropped after OpenCL's view of it.
            let raw = unsafe {
                opencl3::memory::Buffer::create_from_gl_buffer(
                    &queue.context.raw,
                    CL_MEM_WRITE_ONLY,
                    vertices.name.0.get(),
                )
            };
            let raw = raw.doing("sharing a vertex buffer")?;
            let handover = GlObject(raw.get());
            Ok(Shared::new(Buffer::foreign(raw, bytes), vertices, handover))
        }))
    }
}

struct GlObject(cl_mem);

impl Handover for GlObject {
    fn acquire(&self, gl: &Gl, queue: &Queue) -> Result<()> {
        display::finish(gl);
        // SAFETY: the memory came from GL, and this thread holds the GL context.
        unsafe { queue.raw.enqueue_acquire_gl_objects(&[self.0], &[]) }.doing("acquiring from GL").map(drop)
    }

    fn release(&self, queue: &Queue) -> Result<()> {
        // SAFETY: the memory has been acquired, and this thread holds the GL context.
        unsafe { queue.raw.enqueue_release_gl_objects(&[self.0], &[]) }.doing("releasing to GL")?;
        queue.finish()
    }
}
