//! A proven way from one OpenCL device to one window's textures.

use std::rc::Rc;

use glow::HasContext;

use super::gl_objects::GlObjects;
use super::shared::{Shared, Sharer};
use super::{Courier, EXTERNAL_MEMORY, Parcel, Sharing};
use crate::compute::{Device, Queue};
use crate::display::{Gl, GlWindow, Texture};
use crate::error::{Error, Result};
use crate::media::{Channels, Image, Layout, Sample, Size};

enum Slot {
    Shared(Shared),
    Plain(Texture),
}

/// It must be dropped before its window. The fields are in the order in which they must be dropped.
pub struct Bridge {
    /// The picture, and what it is compared with.
    slots: [Option<Slot>; 2],
    sharer: Option<Rc<dyn Sharer>>,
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
        let mut bridge = Self { slots: [None, None], sharer, queue, gl: window.gl.clone(), way };
        // OpenGL ES need not be able to read floats back.
        let depths = [Sample::U8, Sample::F32].into_iter().take(if window.gl.version().is_embedded { 1 } else { 2 });
        for sample in depths {
            let pattern = Image::noise(Layout::new(Size::new(301, 19), Channels::Rgba, sample), 1);
            let parcel = bridge.courier().pack(&bridge.queue, &bridge.queue.upload_image(&pattern)?)?;
            bridge.show(0, Some(parcel))?;
            if bridge.textures()[0].map(Texture::download).transpose()? != Some(pattern) {
                return Err(Error::system("the driver accepts every call, but a test pattern does not reach OpenGL"));
            }
        }
        bridge.show(0, None).map(|()| bridge)
    }

    pub fn might_share(device: &Device) -> bool {
        GlObjects::is_worth_trying(device) || device.lists(EXTERNAL_MEMORY)
    }

    pub fn device(&self) -> &Device {
        self.queue.device()
    }

    pub fn courier(&self) -> Courier {
        Courier::new(self.queue.context.clone(), self.sharer.is_none())
    }

    pub fn textures(&self) -> [Option<&Texture>; 2] {
        self.slots.each_ref().map(|slot| match slot.as_ref()? {
            Slot::Shared(shared) => Some(&shared.texture),
            Slot::Plain(texture) => Some(texture),
        })
    }

    /// Puts a parcel from this bridge's courier into a texture.
    pub fn show(&mut self, place: usize, parcel: Option<Parcel>) -> Result<()> {
        let layout = parcel.as_ref().map(|parcel| match parcel {
            Parcel::OnDevice(frame, _) => Texture::layout_for(frame.layout),
            Parcel::OnHost(layout, _) => *layout,
        });
        // A shared texture is never redefined: both go, and new ones are made.
        if self.textures()[place].map(|texture| texture.layout) != layout {
            self.slots[place] = None;
            self.slots[place] = match (layout, &self.sharer) {
                (Some(layout), Some(sharer)) => {
                    Some(Slot::Shared(sharer.clone().share(&self.gl, &self.queue, layout)?))
                }
                (Some(layout), None) => Some(Slot::Plain(Texture::new(&self.gl, layout)?)),
                (None, _) => None,
            };
        }
        match (&mut self.slots[place], parcel) {
            (Some(Slot::Shared(shared)), Some(Parcel::OnDevice(frame, program))) => {
                let (kernel, guard) = (program.kernel("present")?, shared.acquire(&self.gl, &self.queue)?);
                self.queue.run(&kernel, frame.extent(), &[&frame, guard.image(), &frame.size()])?;
                guard.release()?;
            }
            (Some(Slot::Plain(texture)), Some(Parcel::OnHost(_, memory))) => {
                texture.upload(memory.lock().as_mut_slice())
            }
            _ => {}
        }
        Ok(())
    }
}
