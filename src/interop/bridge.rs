//! A verified path for frames from one OpenCL device to one window's textures and vertex buffer.

use std::rc::Rc;

use glow::HasContext;

use super::gl_objects::GlObjects;
use super::shared::{Shared, Sharer};
use super::{EXTERNAL_MEMORY, FrameExporter, Sharing, StagedFrame, StagedFrames};
use crate::compute::{Buffer, Device, DeviceImage, Queue};
use crate::display::{Canvas, Gl, GlContext, Sprites, Texture, Vertices};
use crate::error::{Error, Result};
use crate::media::{Channels, Image, Layout, Sample, Size};

enum GlTarget<InCl, InGl> {
    Shared(Shared<InCl, InGl>),
    Plain(InGl),
}

impl<InCl, InGl> GlTarget<InCl, InGl> {
    fn in_gl(&self) -> &InGl {
        match self {
            Self::Shared(shared) => &shared.in_gl,
            Self::Plain(plain) => plain,
        }
    }
}

/// A working path between OpenCL and GL. Drop it before its window. The fields are in the order in which they must be
/// dropped.
pub struct Bridge {
    /// The picture, and what it is compared with.
    textures: [Option<GlTarget<DeviceImage, Texture>>; 2],
    vertices: Option<GlTarget<Buffer, Vertices>>,
    sprite_radius: f32,
    sharer: Option<Rc<dyn Sharer>>,
    shares_vertices: bool,
    queue: Queue,
    gl: Gl,
    pub way: Sharing,
}

impl Bridge {
    /// Tries one sharing mode on one device. Extension lists are unreliable, so a test pattern must reach GL unchanged.
    pub fn connect(context: &GlContext, device: &Device, way: Sharing) -> Result<Self> {
        let (queue, sharer) = match way {
            Sharing::Gl | Sharing::Auto => {
                GlObjects::connect(context, device).map(|(queue, sharer)| (queue, Some(sharer)))?
            }
            #[cfg(target_os = "linux")]
            Sharing::External => {
                super::external::External::connect(context, device).map(|(queue, sharer)| (queue, Some(sharer)))?
            }
            #[cfg(not(target_os = "linux"))]
            Sharing::External => return Err(Error::system("external memory is shared on Linux only")),
            Sharing::Copy => (Queue::on(device.clone())?, None),
        };
        let mut bridge = Self {
            textures: [None, None],
            vertices: None,
            sprite_radius: 0.0,
            shares_vertices: way == Sharing::Gl,
            sharer,
            queue,
            gl: context.gl.clone(),
            way,
        };
        let noise = |sample, seed| Image::noise(Layout::new(Size::new(301, 19), Channels::Rgba, sample), seed);
        // The second goes into a texture that GL has read. OpenGL ES need not be able to read floats back.
        let patterns = [noise(Sample::U8, 1), noise(Sample::U8, 2), noise(Sample::F32, 1)];
        for pattern in &patterns[..if context.gl.version().is_embedded { 2 } else { 3 }] {
            let staged = bridge.exporter().pack(&bridge.queue, &bridge.queue.upload_image(pattern)?)?;
            bridge.show_picture(0, Some(staged))?;
            if bridge.canvas().textures[0].map(Texture::download).transpose()?.as_ref() != Some(pattern) {
                return Err(Error::system("the driver accepts every call, but a test pattern does not reach OpenGL"));
            }
        }
        // Vertices that cannot be shared are copied, whatever happens to the pictures.
        bridge.shares_vertices = bridge.shares_vertices && bridge.carries_vertices(&patterns[2]) == Ok(true);
        bridge.show(StagedFrames::default()).map(|()| bridge)
    }

    fn carries_vertices(&mut self, pattern: &Image) -> Result<bool> {
        self.show_vertices(Some(self.exporter().pack_vertices(&self.queue, &self.queue.upload_image(pattern)?)?))?;
        Ok(self.vertices.as_ref().map(|target| target.in_gl().download()).transpose()?.as_ref() == Some(&pattern.bytes))
    }

    pub fn might_share(device: &Device) -> bool {
        GlObjects::is_worth_trying(device) || device.lists(EXTERNAL_MEMORY)
    }

    pub fn device(&self) -> &Device {
        self.queue.device()
    }

    pub fn exporter(&self) -> FrameExporter {
        FrameExporter::new(self.queue.context.clone(), self.sharer.is_some(), self.shares_vertices)
    }

    pub fn canvas(&self) -> Canvas<'_> {
        Canvas {
            textures: self.textures.each_ref().map(|target| target.as_ref().map(GlTarget::in_gl)),
            sprites: self
                .vertices
                .as_ref()
                .map(|target| Sprites { vertices: target.in_gl(), radius: self.sprite_radius }),
        }
    }

    /// The frames must come from this bridge's exporter.
    pub fn show(&mut self, StagedFrames { picture, baseline, sprites }: StagedFrames) -> Result<()> {
        self.show_picture(0, picture)?;
        self.show_picture(1, baseline)?;
        self.sprite_radius = sprites.as_ref().map_or(0.0, |sprites| sprites.radius);
        self.show_vertices(sprites.map(|sprites| sprites.vertices))
    }

    fn show_picture(&mut self, index: usize, staged: Option<StagedFrame>) -> Result<()> {
        let layout = staged.as_ref().map(|staged| Texture::layout_for(staged.layout()));
        let target = &mut self.textures[index];
        // A shared texture is never redefined: it and its OpenCL image are dropped and created again.
        target.take_if(|target| Some(target.in_gl().layout) != layout);
        let Some((staged, layout)) = staged.zip(layout) else { return Ok(()) };
        let target = match (target, &self.sharer) {
            (Some(target), _) => target,
            (none, Some(sharer)) => {
                none.insert(GlTarget::Shared(sharer.clone().share_texture(&self.gl, &self.queue, layout)?))
            }
            (none, None) => none.insert(GlTarget::Plain(Texture::new(&self.gl, layout)?)),
        };
        match (target, staged) {
            (GlTarget::Shared(shared), StagedFrame::OnDevice(frame, finished, Some(program))) => {
                self.queue.wait_for(&finished)?;
                let kernel = program.kernel("present")?;
                let guard = shared.acquire(&self.gl, &self.queue)?;
                self.queue.run(&kernel, frame.extent(), &[&frame, guard.memory(), &frame.size()])?;
                guard.release()?;
            }
            (GlTarget::Plain(texture), StagedFrame::OnHost(_, memory)) => texture.upload(memory.lock().as_mut_slice()),
            _ => {}
        }
        Ok(())
    }

    fn show_vertices(&mut self, staged: Option<StagedFrame>) -> Result<()> {
        let bytes = staged.as_ref().map(|staged| staged.layout().bytes());
        self.vertices.take_if(|target| Some(target.in_gl().bytes) != bytes);
        let Some((staged, bytes)) = staged.zip(bytes) else { return Ok(()) };
        if self.vertices.is_none() {
            let shared = self
                .sharer
                .clone()
                .filter(|_| self.shares_vertices)
                .and_then(|sharer| sharer.share_vertices(&self.gl, &self.queue, bytes));
            self.vertices = Some(shared.map_or_else(
                || Vertices::new(&self.gl, bytes).map(GlTarget::Plain),
                |shared| shared.map(GlTarget::Shared),
            )?);
        }
        match (&mut self.vertices, staged) {
            (Some(GlTarget::Shared(shared)), StagedFrame::OnDevice(frame, finished, _)) => {
                self.queue.wait_for(&finished)?;
                let guard = shared.acquire(&self.gl, &self.queue)?;
                self.queue.copy(&frame.buffer, guard.memory())?;
                guard.release()?;
            }
            (Some(GlTarget::Plain(vertices)), StagedFrame::OnHost(_, memory)) => {
                vertices.upload(memory.lock().as_mut_slice())
            }
            _ => {}
        }
        Ok(())
    }
}
