//! Sharing by external memory: GL and OpenCL both import one image that Vulkan allocates.
#![expect(unsafe_code, reason = "calls extension functions of GL and OpenCL")]

use std::ffi::{CStr, c_char, c_void};
use std::os::fd::IntoRawFd;
use std::ptr::{null, null_mut};
use std::rc::Rc;

use glow::HasContext;
use opencl3::memory::{CL_MEM_READ_WRITE, ClMem, Image};
use opencl3::types::{cl_command_queue, cl_event, cl_mem, cl_platform_id};

use super::semaphores::Semaphores;
use super::shared::{Handover, Shared, Sharer};
use super::vulkan::{Allocator, Exported};
use crate::compute::{Device, DeviceImage, ImageDescription, Queue};
use crate::display::{self, Gl, GlContext, Texture};
use crate::error::{ClContext, Error, Result};
use crate::media::Layout;

pub const GL_HANDLE_TYPE_OPAQUE_FD: u32 = 0x9586;
const GL_DEVICE_UUID: u32 = 0x9597;
const CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD: u64 = 0x2060;
const CL_MEM_DEVICE_HANDLE_LIST: u64 = 0x2051;

type EnqueueOwnership =
    unsafe extern "C" fn(cl_command_queue, u32, *const cl_mem, u32, *const cl_event, *mut cl_event) -> i32;
type DeleteObjects = unsafe extern "C" fn(i32, *const u32);

pub struct External {
    /// The semaphores, or `None` if either API lacks them. Each API then only waits for the other to finish.
    semaphores: Option<Semaphores>,
    allocator: Rc<Allocator>,
    create_memory: unsafe extern "C" fn(i32, *mut u32),
    delete_memory: DeleteObjects,
    import_memory: unsafe extern "C" fn(u32, u64, u32, i32),
    use_memory: unsafe extern "C" fn(u32, i32, u32, i32, i32, u32, u64),
    acquire: EnqueueOwnership,
    release: EnqueueOwnership,
}

/// # Safety
/// `F` must be the type of the function called `name`, and `address` its address or null.
pub unsafe fn function<F>(name: &CStr, address: impl FnOnce(&CStr) -> *const c_void) -> Result<F> {
    match address(name) {
        address if address.is_null() => Err(Error::system(format!("the driver has no {}", name.to_string_lossy()))),
        // SAFETY: the caller guarantees that `F` is the function's type.
        address => Ok(unsafe { std::mem::transmute_copy(&address) }),
    }
}

impl External {
    pub fn connect(context: &GlContext, device: &Device) -> Result<(Queue, Rc<dyn Sharer>)> {
        if !device.lists(super::EXTERNAL_MEMORY) {
            return Err(Error::system(format!("the device has no {}", super::EXTERNAL_MEMORY)));
        }
        if !context.gl.supported_extensions().contains("GL_EXT_memory_object_fd") {
            return Err(Error::system("OpenGL has no GL_EXT_memory_object_fd"));
        }
        let uuid = device.raw.uuid_khr().doing("asking for the device's UUID")?;
        let queue = Queue::on(device.clone())?;
        let mut gl_uuid = [0; 16];
        let in_gl = |name: &CStr| context.function(name);
        // SAFETY: each type is that of the extension's specification. The loader is open already, and stays so.
        let external = unsafe {
            function::<unsafe extern "C" fn(u32, u32, *mut u8)>(c"glGetUnsignedBytei_vEXT", in_gl)?(
                GL_DEVICE_UUID,
                0,
                gl_uuid.as_mut_ptr(),
            );
            if gl_uuid != uuid {
                return Err(Error::system("the window is not drawn by this device"));
            }
            let loader = libloading::Library::new("libOpenCL.so.1").map_err(Error::system)?;
            let find = loader.get::<unsafe extern "C" fn(cl_platform_id, *const c_char) -> *const c_void>(
                b"clGetExtensionFunctionAddressForPlatform",
            );
            let find = *find.map_err(Error::system)?;
            let in_cl = |name: &CStr| find(device.raw_platform.id(), name.as_ptr());
            let allocator = Allocator::on(uuid)?;
            let semaphores = Semaphores::new(context, &queue, &allocator, in_cl);
            tracing::debug!("semaphores: {:?}", semaphores.as_ref().map(drop));
            Self {
                semaphores: semaphores.ok(),
                create_memory: function(c"glCreateMemoryObjectsEXT", in_gl)?,
                delete_memory: function(c"glDeleteMemoryObjectsEXT", in_gl)?,
                import_memory: function(c"glImportMemoryFdEXT", in_gl)?,
                use_memory: function(c"glTexStorageMem2DEXT", in_gl)?,
                acquire: function(c"clEnqueueAcquireExternalMemObjectsKHR", in_cl)?,
                release: function(c"clEnqueueReleaseExternalMemObjectsKHR", in_cl)?,
                allocator,
            }
        };
        Ok((queue, Rc::new(external)))
    }
}

/// GL's memory object, which is deleted before the Vulkan allocation is freed.
struct Imported {
    name: u32,
    delete: DeleteObjects,
    exported: Exported,
}

impl Drop for Imported {
    fn drop(&mut self) {
        // SAFETY: the context is current, and this value owns the GL object.
        unsafe { (self.delete)(1, &self.name) }
    }
}

fn transfer_ownership(function: EnqueueOwnership, queue: &Queue, memory: cl_mem, action: &str) -> Result<()> {
    // SAFETY: one image that was made from external memory is passed, and no events.
    match unsafe { function(queue.raw.get(), 1, &memory, 0, null(), null_mut()) } {
        0 => Ok(()),
        status => Err(status).doing(action),
    }
}

impl Sharer for External {
    fn share_texture(self: Rc<Self>, gl: &Gl, queue: &Queue, layout: Layout) -> Result<Shared<DeviceImage, Texture>> {
        let mut memory = Imported { name: 0, delete: self.delete_memory, exported: self.allocator.allocate(layout)? };
        let descriptor = memory.exported.descriptor()?;
        // SAFETY: the context is current, the memory is of the size given, and GL takes over the descriptor.
        let texture = Texture::with_storage(gl, layout, |texture| unsafe {
            (self.create_memory)(1, &mut memory.name);
            (self.import_memory)(
                memory.name,
                memory.exported.bytes,
                GL_HANDLE_TYPE_OPAQUE_FD,
                descriptor.into_raw_fd(),
            );
            (self.use_memory)(
                glow::TEXTURE_2D,
                1,
                texture.internal_format(),
                texture.size()[0],
                texture.size()[1],
                memory.name,
                0,
            );
        })?;
        let descriptor = memory.exported.descriptor()?.into_raw_fd() as u64;
        let device = queue.device().raw.id() as u64;
        let properties = [CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD, descriptor, CL_MEM_DEVICE_HANDLE_LIST, device, 0, 0];
        let format = ImageDescription::rgba(layout.size, layout.sample).raw_format();
        let description = ImageDescription::rgba(layout.size, layout.sample).raw();
        // SAFETY: the descriptions match Vulkan's image and outlive the call, and OpenCL takes over the descriptor.
        let raw = unsafe {
            Image::create_with_properties(
                &queue.context.raw,
                properties.as_ptr(),
                CL_MEM_READ_WRITE,
                &format,
                &description,
                null_mut(),
            )
        };
        let raw = raw.doing("importing an image")?;
        let handover = SharedImage { in_cl: raw.get(), in_gl: texture.name.0.get(), _memory: memory, external: self };
        Ok(Shared::new(DeviceImage::two_dimensional(raw, layout.size), texture, handover))
    }
}

struct SharedImage {
    in_cl: cl_mem,
    in_gl: u32,
    _memory: Imported,
    external: Rc<External>,
}

/// A semaphore is waited for only once its signal has been carried out, so that a failure cannot leave the GPU waiting.
impl Handover for SharedImage {
    fn acquire(&self, gl: &Gl, queue: &Queue) -> Result<()> {
        let semaphores = &self.external.semaphores;
        if let Some(semaphores) = &semaphores {
            semaphores.signal_in_gl(self.in_gl);
        }
        display::finish(gl);
        display::check(gl, "handing over an image")?;
        semaphores.iter().try_for_each(|semaphores| semaphores.wait_in_cl(queue))?;
        transfer_ownership(self.external.acquire, queue, self.in_cl, "acquiring an image")
    }

    fn release(&self, queue: &Queue) -> Result<()> {
        let semaphores = &self.external.semaphores;
        transfer_ownership(self.external.release, queue, self.in_cl, "releasing an image")?;
        semaphores.iter().try_for_each(|semaphores| semaphores.signal_in_cl(queue))?;
        queue.finish()?;
        if let Some(semaphores) = &semaphores {
            semaphores.wait_in_gl(self.in_gl);
        }
        Ok(())
    }
}
