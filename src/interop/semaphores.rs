//! The semaphores with which GL and OpenCL pass an external image back and forth. GL changes its layout at them.
#![expect(unsafe_code, reason = "calls extension functions of GL and OpenCL")]

use std::ffi::{CStr, c_void};
use std::os::fd::IntoRawFd;
use std::ptr::{null, null_mut};

use glow::HasContext;
use opencl3::types::{cl_command_queue, cl_context, cl_event};

use super::external::{GL_HANDLE_TYPE_OPAQUE_FD, function};
use super::vulkan::Allocator;
use crate::compute::Queue;
use crate::display::{self, GlContext};
use crate::error::{ClContext, Error, Result};

/// The only layout that OpenCL can use.
const GL_LAYOUT_GENERAL: u32 = 0x958d;
const CL_SEMAPHORE_TYPE: u64 = 0x203d;
const CL_SEMAPHORE_TYPE_BINARY: u64 = 1;
const CL_SEMAPHORE_HANDLE_OPAQUE_FD: u64 = 0x2055;
const TO_CL: usize = 0;
const TO_GL: usize = 1;

type ClSemaphore = *mut c_void;
type GlOperation = unsafe extern "C" fn(u32, u32, *const u32, u32, *const u32, *const u32);
type ClOperation = unsafe extern "C" fn(
    cl_command_queue,
    u32,
    *const ClSemaphore,
    *const u64,
    u32,
    *const cl_event,
    *mut cl_event,
) -> i32;

pub struct Semaphores {
    in_gl: [u32; 2],
    in_cl: Vec<ClSemaphore>,
    gl_signal: GlOperation,
    gl_wait: GlOperation,
    gl_delete: unsafe extern "C" fn(i32, *const u32),
    cl_signal: ClOperation,
    cl_wait: ClOperation,
    cl_release: unsafe extern "C" fn(ClSemaphore) -> i32,
}

impl Semaphores {
    /// # Safety
    /// `in_cl` must give the address of an extension function of the queue's platform, or null.
    pub unsafe fn new(
        context: &GlContext,
        queue: &Queue,
        allocator: &Allocator,
        in_cl: impl Fn(&CStr) -> *const c_void + Copy,
    ) -> Result<Self> {
        if !queue.device().lists("cl_khr_external_semaphore_opaque_fd")
            || !context.gl.supported_extensions().contains("GL_EXT_semaphore_fd")
        {
            return Err(Error::system("they are not offered"));
        }
        let in_gl = |name: &CStr| context.function(name);
        // SAFETY: each type is that of the extension's specification, the context is current, the properties end with 0,
        // and each API takes over its descriptor.
        unsafe {
            let generate: unsafe extern "C" fn(i32, *mut u32) = function(c"glGenSemaphoresEXT", in_gl)?;
            let import: unsafe extern "C" fn(u32, u32, i32) = function(c"glImportSemaphoreFdEXT", in_gl)?;
            let create: unsafe extern "C" fn(cl_context, *const u64, *mut i32) -> ClSemaphore =
                function(c"clCreateSemaphoreWithPropertiesKHR", in_cl)?;
            let mut semaphores = Self {
                in_gl: [0; 2],
                in_cl: Vec::new(),
                gl_signal: function(c"glSignalSemaphoreEXT", in_gl)?,
                gl_wait: function(c"glWaitSemaphoreEXT", in_gl)?,
                gl_delete: function(c"glDeleteSemaphoresEXT", in_gl)?,
                cl_signal: function(c"clEnqueueSignalSemaphoresKHR", in_cl)?,
                cl_wait: function(c"clEnqueueWaitSemaphoresKHR", in_cl)?,
                cl_release: function(c"clReleaseSemaphoreKHR", in_cl)?,
            };
            generate(2, semaphores.in_gl.as_mut_ptr());
            for name in semaphores.in_gl {
                let [for_gl, for_cl] = allocator.semaphore()?;
                import(name, GL_HANDLE_TYPE_OPAQUE_FD, for_gl.into_raw_fd());
                display::check(&context.gl, "importing a semaphore")?;
                let descriptor = for_cl.into_raw_fd() as u64;
                let properties =
                    [CL_SEMAPHORE_TYPE, CL_SEMAPHORE_TYPE_BINARY, CL_SEMAPHORE_HANDLE_OPAQUE_FD, descriptor, 0];
                let mut status = 0;
                let semaphore = create(queue.context.raw.get(), properties.as_ptr(), &mut status);
                succeeded(status, "importing a semaphore")?;
                semaphores.in_cl.push(semaphore);
            }
            Ok(semaphores)
        }
    }

    pub fn signal_in_gl(&self, texture: u32) {
        // SAFETY: the context is current, and there is one texture with one layout.
        unsafe { (self.gl_signal)(self.in_gl[TO_CL], 0, null(), 1, &texture, &GL_LAYOUT_GENERAL) }
    }

    pub fn wait_in_gl(&self, texture: u32) {
        // SAFETY: the context is current, and there is one texture with one layout.
        unsafe { (self.gl_wait)(self.in_gl[TO_GL], 0, null(), 1, &texture, &GL_LAYOUT_GENERAL) }
    }

    pub fn wait_in_cl(&self, queue: &Queue) -> Result<()> {
        self.enqueue(self.cl_wait, queue, TO_CL, "waiting for a semaphore")
    }

    pub fn signal_in_cl(&self, queue: &Queue) -> Result<()> {
        self.enqueue(self.cl_signal, queue, TO_GL, "signalling a semaphore")
    }

    fn enqueue(&self, operation: ClOperation, queue: &Queue, index: usize, action: &str) -> Result<()> {
        // SAFETY: one binary semaphore is passed, which needs no payload, and no events.
        succeeded(unsafe { operation(queue.raw.get(), 1, &self.in_cl[index], null(), 0, null(), null_mut()) }, action)
    }
}

fn succeeded(status: i32, action: &str) -> Result<()> {
    if status == 0 { Ok(()) } else { Err(status).doing(action) }
}

impl Drop for Semaphores {
    fn drop(&mut self) {
        // SAFETY: the context is current, and this value owns the objects of both APIs.
        unsafe {
            (self.gl_delete)(2, self.in_gl.as_ptr());
            for semaphore in &self.in_cl {
                _ = (self.cl_release)(*semaphore);
            }
        }
    }
}
