//! The conversions between frames and resources. There are none where the memory is the same.

use super::format::{Format, Order};
use super::graph::{Contents, FrameSource, Output, Picture, Pipeline, Resource, Shape};
use crate::compute::Conversion;
use crate::lang::Defines;
use crate::media::{Channels, Layout, Size};

impl Picture {
    pub fn has_memory_of(&self, layout: Layout) -> bool {
        self.pad == 0
            && self.tail == 0
            && !self.is_planar
            && self.format.order == Format::of_layout(layout).order
            && self.format.frame_sample() == Some(layout.sample)
            && self.white == layout.sample.white()
    }

    fn conversion(&self, kernel: &'static str, frame: Layout, [from, to]: [Size; 2]) -> Conversion {
        let scalar = self.format.scalar();
        let defines = Defines::pixels(frame, frame)
            .with("STORED", scalar)
            .with("STORED_LANES", self.format.order.lanes())
            .with("STORED_WHITE", format!("{:?}f", self.white))
            .flag("IS_HALF", scalar.float && scalar.bytes == 2)
            .flag("IS_INTEGER", !scalar.float)
            .flag("REVERSED", self.format.order.is_reversed())
            .flag("PLANAR", self.is_planar)
            .with("PAD", self.pad)
            .with("PLANE", self.plane.map_or(-1, |plane| plane.index as i32));
        Conversion {
            file: "resource.cl",
            kernel,
            defines,
            from,
            to,
            items: [to.width, to.height],
            output_bytes: frame.bytes(),
        }
    }

    /// The conversions from a frame to this memory, in order.
    fn packing(&self, mut frame: Layout) -> Vec<Conversion> {
        let [across, down] = self.plane.map_or([1, 1], |plane| plane.subsampling);
        let mut steps = Vec::new();
        if Size::new(frame.size.width.div_ceil(across), frame.size.height.div_ceil(down)) != self.size {
            let resized = Layout { size: Size::new(self.size.width * across, self.size.height * down), ..frame };
            steps.push(Conversion::resample(frame, resized, false));
            frame = resized;
        }
        if !self.has_memory_of(frame) || self.plane.is_some() {
            let [width, height, _] = self.extent();
            let output_bytes = Shape::Picture(*self).bytes();
            steps.push(Conversion {
                items: [width, height],
                output_bytes,
                ..self.conversion("pack", frame, [frame.size, self.size])
            });
        }
        steps
    }

    /// The conversion from this memory to its frame.
    pub fn unpacking(&self) -> Option<Conversion> {
        // A kernel may write any alpha, and a frame with none must be opaque.
        let may_have_alpha =
            self.frame.channels == Channels::Rgb && self.format.order == Order::Rgba && !self.is_native;
        (!self.has_memory_of(self.frame) || may_have_alpha)
            .then(|| self.conversion("unpack", self.frame, [self.frame.size; 2]))
    }
}

impl Pipeline {
    /// What makes a resource's contents from the memory of its source, in order.
    pub fn filling(&self, resource: &Resource) -> Vec<Conversion> {
        let (Contents::Frame(source, layout), Shape::Picture(picture)) = (&resource.contents, &resource.shape) else {
            return Vec::new();
        };
        let FrameSource::Resource(id) = source else { return picture.packing(*layout) };
        let unpacking = self.resource(*id).shape.picture().and_then(Picture::unpacking);
        // The source is a plane already, if it should be one.
        unpacking.into_iter().chain(Picture { plane: None, ..*picture }.packing(*layout)).collect()
    }

    /// What makes the stage's result from the memory of its [`Output`].
    pub fn finishing(&self) -> Option<Conversion> {
        match self.output {
            Output::Input => None,
            Output::Resource(id) => self.resource(id).shape.picture()?.unpacking(),
            Output::Planes([_, chroma, _]) => {
                let chroma = self.resource(chroma).shape.picture()?;
                Some(chroma.conversion("merge", self.output_layout, [chroma.size, self.output_layout.size]))
            }
        }
    }
}
