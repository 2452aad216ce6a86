//! A vertex buffer of `vec4`, which OpenCL can share.
#![expect(unsafe_code, reason = "calls OpenGL")]

use glow::{ARRAY_BUFFER, HasContext};

use super::{Gl, check};
use crate::error::{Error, Result};

pub struct Vertices {
    gl: Gl,
    pub name: glow::Buffer,
    pub bytes: usize,
}

impl Vertices {
    pub fn new(gl: &Gl, bytes: usize) -> Result<Self> {
        // SAFETY: the context is current, and no data is read.
        unsafe {
            let vertices = Self { gl: gl.clone(), name: gl.create_buffer().map_err(Error::System)?, bytes };
            gl.bind_buffer(ARRAY_BUFFER, Some(vertices.name));
            gl.buffer_data_size(ARRAY_BUFFER, bytes as i32, glow::DYNAMIC_DRAW);
            check(gl, "making a vertex buffer").map(|()| vertices)
        }
    }

    pub fn upload(&self, bytes: &[u8]) {
        // SAFETY: the context is current, and the slice is as long as the buffer.
        unsafe {
            self.gl.bind_buffer(ARRAY_BUFFER, Some(self.name));
            self.gl.buffer_sub_data_u8_slice(ARRAY_BUFFER, 0, &bytes[..self.bytes]);
        }
    }

    pub fn download(&self) -> Result<Vec<u8>> {
        // SAFETY: the context is current, and the mapping is as long as the buffer and is read before it ends.
        unsafe {
            self.gl.bind_buffer(ARRAY_BUFFER, Some(self.name));
            let start = self.gl.map_buffer_range(ARRAY_BUFFER, 0, self.bytes as i32, glow::MAP_READ_BIT);
            let bytes =
                if start.is_null() { Vec::new() } else { std::slice::from_raw_parts(start, self.bytes).to_vec() };
            self.gl.unmap_buffer(ARRAY_BUFFER);
            check(&self.gl, "reading a vertex buffer").map(|()| bytes)
        }
    }
}

impl Drop for Vertices {
    fn drop(&mut self) {
        // SAFETY: the context is current, and this value owns the GL object.
        unsafe { self.gl.delete_buffer(self.name) }
    }
}
