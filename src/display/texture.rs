//! RGBA textures without mipmaps, which OpenCL can share.
//!
//! A [`Gl`] exists only while its context is current on this thread, which is what every call here relies on.
#![expect(unsafe_code, reason = "calls OpenGL")]

use glow::{HasContext, PixelPackData, PixelUnpackData, RGBA, TEXTURE_2D};

use super::Gl;
use crate::error::{Error, Result};
use crate::media::{Channels, Image, Layout, Sample};

/// Reports the GL error, if any, since the last check.
pub fn check(gl: &Gl, action: &str) -> Result<()> {
    // SAFETY: the context is current.
    match unsafe { gl.get_error() } {
        glow::NO_ERROR => Ok(()),
        glow::OUT_OF_MEMORY => Err(Error::system(format!("OpenGL ran out of memory while {action}"))),
        code => Err(Error::system(format!("OpenGL failed while {action}: error {code:#x}"))),
    }
}

pub fn finish(gl: &Gl) {
    // SAFETY: the context is current.
    unsafe { gl.finish() }
}

pub struct Texture {
    gl: Gl,
    pub name: glow::Texture,
    pub layout: Layout,
}

impl Texture {
    /// The texture format for a frame: RGBA8 for 8-bit frames, and RGBA32F for all others.
    pub fn layout_for(frame: Layout) -> Layout {
        Layout::new(frame.size, Channels::Rgba, if frame.sample == Sample::U8 { Sample::U8 } else { Sample::F32 })
    }

    pub fn new(gl: &Gl, layout: Layout) -> Result<Self> {
        Self::with_storage(gl, layout, |texture| {
            let [width, height] = texture.size();
            let format = texture.internal_format() as i32;
            // SAFETY: the context is current, and no pixels are read.
            unsafe {
                gl.tex_image_2d(
                    TEXTURE_2D,
                    0,
                    format,
                    width,
                    height,
                    0,
                    RGBA,
                    texture.sample_type(),
                    PixelUnpackData::Slice(None),
                )
            }
        })
    }

    /// `allocate` gives storage to the texture, which is bound.
    pub fn with_storage(gl: &Gl, layout: Layout, allocate: impl FnOnce(&Self)) -> Result<Self> {
        // SAFETY: the context is current.
        let most = unsafe { gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) } as usize;
        // SAFETY: the context is current.
        let name = unsafe { gl.create_texture() };
        let texture = Self { gl: gl.clone(), name: name.map_err(Error::System)?, layout };
        if layout.size.width.max(layout.size.height) > most {
            return Err(Error::system(format!(
                "a picture of {} cannot be shown: OpenGL allows {most} pixels a side",
                layout.size
            )));
        }
        texture.bind(0);
        let linear = glow::LINEAR as i32;
        let edge = glow::CLAMP_TO_EDGE as i32;
        let filters = [(glow::TEXTURE_MIN_FILTER, linear), (glow::TEXTURE_MAG_FILTER, linear)];
        for (key, value) in filters.into_iter().chain([(glow::TEXTURE_WRAP_S, edge), (glow::TEXTURE_WRAP_T, edge)]) {
            // SAFETY: the context is current.
            unsafe { gl.tex_parameter_i32(TEXTURE_2D, key, value) }
        }
        allocate(&texture);
        check(gl, "making a texture").map(|()| texture)
    }

    pub fn size(&self) -> [i32; 2] {
        [self.layout.size.width as i32, self.layout.size.height as i32]
    }

    pub fn internal_format(&self) -> u32 {
        if self.layout.sample == Sample::U8 { glow::RGBA8 } else { glow::RGBA32F }
    }

    fn sample_type(&self) -> u32 {
        if self.layout.sample == Sample::U8 { glow::UNSIGNED_BYTE } else { glow::FLOAT }
    }

    pub(super) fn bind(&self, unit: u32) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.active_texture(glow::TEXTURE0 + unit);
            self.gl.bind_texture(TEXTURE_2D, Some(self.name));
        }
    }

    pub fn upload(&self, bytes: &[u8]) {
        let [width, height] = self.size();
        let pixels = PixelUnpackData::Slice(Some(&bytes[..self.layout.bytes()]));
        self.bind(0);
        // SAFETY: the context is current, and the slice holds the whole texture.
        unsafe { self.gl.tex_sub_image_2d(TEXTURE_2D, 0, 0, 0, width, height, RGBA, self.sample_type(), pixels) }
    }

    pub fn download(&self) -> Result<Image> {
        let gl = &self.gl;
        let [width, height] = self.size();
        let mut bytes = vec![0; self.layout.bytes()];
        // SAFETY: the context is current, and the slice holds the whole texture.
        unsafe {
            let framebuffer = gl.create_framebuffer().map_err(Error::System)?;
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_texture_2d(glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0, TEXTURE_2D, Some(self.name), 0);
            gl.read_pixels(0, 0, width, height, RGBA, self.sample_type(), PixelPackData::Slice(Some(&mut bytes)));
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            gl.delete_framebuffer(framebuffer);
        }
        check(gl, "reading a texture").map(|()| Image { layout: self.layout, bytes })
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: the context is current, and this value owns the GL object.
        unsafe { self.gl.delete_texture(self.name) }
    }
}
