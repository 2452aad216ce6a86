//! Converts a decoded frame to grey or RGB on the device, after it is uploaded in the decoder's format.

use super::{Buffer, Frame, Kernel, Queue};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Coded, Colour, ColourSpace, Layout, Model, Pixels, Transfer};

const IN_VECTORS: &str = "unpack_vectors";

/// Caches the kernel for the most recent kind of frame.
#[derive(Default)]
pub struct Unpacker(Option<CachedKernel>);

struct CachedKernel {
    layout: Layout,
    name: &'static str,
    /// Present if colour is converted to BT.709.
    transfer: Option<Transfer>,
    kernel: Kernel,
}

/// Three matrix rows that map a frame's components, less their zero levels, to the output's range; then those levels.
fn transform(coded: &Coded, colour: Colour) -> [[f64; 3]; 4] {
    let bits = coded.format.bits;
    let white = coded.layout().sample.white();
    if coded.format.model == Model::Yuv {
        let [red, green, blue] = colour.rgb_rows(bits).map(|row| row.map(|weight| weight * white));
        let [black, neutral] = colour.zero_levels(bits);
        return [red, green, blue, [black, neutral, neutral]];
    }
    let gain = gain(coded);
    [[gain, 0.0, 0.0], [0.0, gain, 0.0], [0.0, 0.0, gain], [0.0; 3]]
}

/// The scale from the frame's bit depth to the output's, for full-range components.
fn gain(coded: &Coded) -> f64 {
    coded.layout().sample.white() / coded.format.white()
}

fn suits_vectors(Coded { size, format, .. }: &Coded) -> bool {
    let parts = format.components(*size);
    let is_planar = parts.len() == 3 && parts.iter().all(|part| part.step == 1 && part.shift[0] <= 1);
    is_planar && format.bits == 8 && size.width >= 16 && size.width % 2 == 0
}

impl Unpacker {
    /// `samples` holds the bytes of `pixels`. `colour` may override the frame's own.
    pub fn run(
        &mut self,
        queue: &Queue,
        pixels: &Pixels,
        samples: Buffer,
        colour: impl Fn(Colour) -> Colour,
        mirror: bool,
    ) -> Result<Frame> {
        let space = if let Pixels::Coded(coded) = pixels { colour(coded.colour).space } else { ColourSpace::BT709 };
        let transfer = (space != ColourSpace::BT709).then_some(space.transfer);
        let (layout, name) = match pixels {
            Pixels::Ready(image) if !mirror => return Ok(Frame { layout: image.layout, buffer: samples }),
            Pixels::Ready(image) => (image.layout, "mirror"),
            Pixels::Coded(coded) if queue.device().has_vector_units() && transfer.is_none() && suits_vectors(coded) => {
                (coded.layout(), IN_VECTORS)
            }
            Pixels::Coded(coded) => (coded.layout(), "unpack"),
        };
        let kernel = match &mut self.0 {
            Some(cached) if cached.layout == layout && cached.name == name && cached.transfer == transfer => {
                &cached.kernel
            }
            slot => {
                let defines = transfer
                    .iter()
                    .fold(Defines::pixels(layout, layout).flag("VECTORS", name == IN_VECTORS), |defines, &transfer| {
                        defines.with("TRANSFER", transfer as u8)
                    });
                let kernel = queue.program("unpack.cl", &defines)?.kernel(name)?;
                &slot.insert(CachedKernel { layout, name, transfer, kernel }).kernel
            }
        };
        let output = queue.frame(layout)?;
        match pixels {
            Pixels::Ready(_) => queue.run(kernel, output.extent(), &[&samples, &output, &output.size()])?,
            Pixels::Coded(coded) => {
                let mut layouts = [[0; 4]; 4];
                let mut shifts = [[0; 2]; 4];
                for (index, part) in coded.format.components(coded.size).iter().enumerate() {
                    layouts[index] = [part.start, part.step, part.pitch, part.interlaced_rows.unwrap_or(0)]
                        .map(|count| count as u32);
                    shifts[index] = part.shift.map(|shift| shift as u32);
                }
                let rows = transform(coded, colour(coded.colour))
                    .map(|[a, b, c]| [a, b, c, gain(coded)].map(|weight| weight as f32));
                let [red, green, blue] = space.gamut_rows().map(|[a, b, c]| [a, b, c, 0.0].map(|weight| weight as f32));
                let gamut = [red, green, blue, [0.0; 4]];
                queue.run(
                    kernel,
                    [if name == IN_VECTORS { 1 } else { layout.size.width }, layout.size.height],
                    &[&samples, &output, &output.size(), &layouts, &shifts, &rows, &gamut, &i32::from(mirror)],
                )?;
            }
        }
        Ok(output)
    }
}

/// What `unpack` computes for each x, y and lane, before rounding.
pub fn unpack_reference(coded: &Coded, mirror: bool) -> impl Fn(usize, usize, usize) -> f64 + use<> {
    let parts = coded.format.components(coded.size);
    let rows = transform(coded, coded.colour);
    let coded = coded.clone();
    move |x, y, lane| {
        let x = if mirror { coded.size.width - 1 - x } else { x };
        let component = |index: usize| coded.sample(parts[index].offset(x, y));
        let signal =
            |lane: usize| (0..3).map(|index| rows[lane][index] * (component(index) - rows[3][index])).sum::<f64>();
        let white = coded.layout().sample.white();
        match (coded.format.model, lane) {
            (Model::Gray, _) | (_, 3) => component(lane) * gain(&coded),
            _ if coded.colour.space == ColourSpace::BT709 => signal(lane),
            _ => coded.colour.space.to_bt709([0, 1, 2].map(|lane| signal(lane) / white))[lane] * white,
        }
    }
}
