//! A proven way from one OpenCL device to one window's textures and vertices.

use std::rc::Rc;

use glow::HasContext;

use super::gl_objects::GlObjects;
use super::shared::{Shared, Sharer};
use super::{Courier, EXTERNAL_MEMORY, Parcel, Parcels, Sharing};
use crate::compute::{Buffer, Device, Queue, Texels};
use crate::display::{Canvas, Gl, GlWindow, Texture, Vertices};
use crate::error::{Error, Result};
use crate::media::{Channels, Image, Layout, Sample, Size};

enum Slot<InCl, InGl> {
    Shared(Shared<InCl, InGl>),
    Plain(InGl),
}

impl<InCl, InGl> Slot<InCl, InGl> {
    fn in_gl(&self) -> &InGl {
        match self {
            Self::Shared(shared) => &shared.in_gl,
            Self::Plain(plain) => plain,
        }
    }
}

/// It must be dropped before its window. The fields are in the order in which they must be dropped.
pub struct Bridge {
    /// The picture, and what it is compared with.
    textures: [Option<Slot<Texels, Texture>>; 2],
    vertices: Option<Slot<Buffer, Vertices>>,
    sharer: Option<Rc<dyn Sharer>>,
    shares_vertices: bool,
    queue: Queue,
    gl: Gl,
    pub way: Sharing,
}

impl Bridge {
    /// Tries one way on one device. What a driver lists is no guide, so a pattern must come back whole.
    pub fn connect(window: &GlWindow, device: &Device, way: Sharing) -> Result<Self> {
        let (queue, sharer) = match way {
            Sharing::Gl | Sharing::Auto => {
                GlObjects::connect(window, device).map(|(queue, sharer)| (queue, Some(sharer)))?
            }
            #[cfg(target_os = "linux")]
            Sharing::External => {
                super::external::External::connect(window, device).map(|(queue, sharer)| (queue, Some(sharer)))?
            }
            #[cfg(not(target_os = "linux"))]
            Sharing::External => return Err(Error::system("external memory is shared on Linux only")),
            Sharing::Copy => (Queue::on(device.clone())?, None),
        };
        let mut bridge = Self {
            textures: [None, None],
            vertices: None,
            shares_vertices: way == Sharing::Gl,
            sharer,
            queue,
            gl: window.gl.clone(),
            way,
        };
        let pattern = |sample| Image::noise(Layout::new(Size::new(301, 19), Channels::Rgba, sample), 1);
        // OpenGL ES need not be able to read floats back.
        for sample in [Sample::U8, Sample::F32].into_iter().take(if window.gl.version().is_embedded { 1 } else { 2 }) {
            let parcel = bridge.courier().pack(&bridge.queue, &bridge.queue.upload_image(&pattern(sample))?)?;
            bridge.show_picture(0, Some(parcel))?;
            if bridge.canvas().textures[0].map(Texture::download).transpose()? != Some(pattern(sample)) {
                return Err(Error::system("the driver accepts every call, but a test pattern does not reach OpenGL"));
            }
        }
        // Vertices that cannot be shared are copied, whatever happens to the pictures.
        bridge.shares_vertices = bridge.shares_vertices && bridge.carries_vertices(&pattern(Sample::F32)) == Ok(true);
        bridge.show(Parcels::default()).map(|()| bridge)
    }

    fn carries_vertices(&mut self, pattern: &Image) -> Result<bool> {
        self.show_vertices(Some(self.courier().pack_vertices(&self.queue, &self.queue.upload_image(pattern)?)?))?;
        Ok(self.canvas().vertices.map(Vertices::download).transpose()?.as_ref() == Some(&pattern.bytes))
    }

    pub fn might_share(device: &Device) -> bool {
        GlObjects::is_worth_trying(device) || device.lists(EXTERNAL_MEMORY)
    }

    pub fn device(&self) -> &Device {
        self.queue.device()
    }

    pub fn courier(&self) -> Courier {
        Courier::new(self.queue.context.clone(), self.sharer.is_some(), self.shares_vertices)
    }

    pub fn canvas(&self) -> Canvas<'_> {
        Canvas {
            textures: self.textures.each_ref().map(|slot| slot.as_ref().map(Slot::in_gl)),
            vertices: self.vertices.as_ref().map(Slot::in_gl),
        }
    }

    /// They must come from this bridge's courier.
    pub fn show(&mut self, Parcels { picture, reference, vertices }: Parcels) -> Result<()> {
        self.show_picture(0, picture)?;
        self.show_picture(1, reference)?;
        self.show_vertices(vertices)
    }

    fn show_picture(&mut self, place: usize, parcel: Option<Parcel>) -> Result<()> {
        let layout = parcel.as_ref().map(|parcel| Texture::layout_for(parcel.layout()));
        let slot = &mut self.textures[place];
        // A shared texture is never redefined: both go, and new ones are made.
        slot.take_if(|slot| Some(slot.in_gl().layout) != layout);
        let Some((parcel, layout)) = parcel.zip(layout) else { return Ok(()) };
        let slot = match (slot, &self.sharer) {
            (Some(slot), _) => slot,
            (none, Some(sharer)) => {
                none.insert(Slot::Shared(sharer.clone().share_texture(&self.gl, &self.queue, layout)?))
            }
            (none, None) => none.insert(Slot::Plain(Texture::new(&self.gl, layout)?)),
        };
        match (slot, parcel) {
            (Slot::Shared(shared), Parcel::OnDevice(frame, Some(program))) => {
                let kernel = program.kernel("present")?;
                let guard = shared.acquire(&self.gl, &self.queue)?;
                self.queue.run(&kernel, frame.extent(), &[&frame, guard.memory(), &frame.size()])?;
                guard.release()?;
            }
            (Slot::Plain(texture), Parcel::OnHost(_, memory)) => texture.upload(memory.lock().as_mut_slice()),
            _ => {}
        }
        Ok(())
    }

    fn show_vertices(&mut self, parcel: Option<Parcel>) -> Result<()> {
        let bytes = parcel.as_ref().map(|parcel| parcel.layout().bytes());
        self.vertices.take_if(|slot| Some(slot.in_gl().bytes) != bytes);
        let Some((parcel, bytes)) = parcel.zip(bytes) else { return Ok(()) };
        if self.vertices.is_none() {
            let shared = self
                .sharer
                .clone()
                .filter(|_| self.shares_vertices)
                .and_then(|sharer| sharer.share_vertices(&self.gl, &self.queue, bytes));
            self.vertices =
                Some(shared.map_or_else(
                    || Vertices::new(&self.gl, bytes).map(Slot::Plain),
                    |shared| shared.map(Slot::Shared),
                )?);
        }
        match (&mut self.vertices, parcel) {
            (Some(Slot::Shared(shared)), Parcel::OnDevice(frame, _)) => {
                let guard = shared.acquire(&self.gl, &self.queue)?;
                self.queue.copy(&frame.buffer, guard.memory())?;
                guard.release()?;
            }
            (Some(Slot::Plain(vertices)), Parcel::OnHost(_, memory)) => vertices.upload(memory.lock().as_mut_slice()),
            _ => {}
        }
        Ok(())
    }
}
