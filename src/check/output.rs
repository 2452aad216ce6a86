//! Faults that show in a pass's output, after two launches over different fills.

use super::Fault;
use crate::pipeline::graph::Picture;
use crate::pipeline::trial::unwritten_pixels;

/// A pixel that still holds each of these after its launch was never written.
pub const FILL_BYTES: [u8; 2] = [0x11, 0x22];

/// Each list holds indices of pixels, in order.
#[derive(Default)]
pub struct OutputFaults {
    pub unwritten: Vec<usize>,
    pub not_finite: Vec<usize>,
    /// The pixels nearest to stores into the margins, and the position of the first such store.
    pub stray: Vec<usize>,
    pub first_stray: Option<[i64; 2]>,
    /// Some of the output still holds the fill.
    pub has_fill: bool,
}

impl OutputFaults {
    /// `outputs` have `margin` bytes before and after them. `earlier` is what a file put there before the launch.
    pub fn find(
        picture: &Picture,
        should_be_covered: bool,
        margin: usize,
        outputs: &[Vec<u8>; 2],
        earlier: &[u8],
    ) -> Self {
        let inside = margin..outputs[0].len() - margin;
        let mut faults = Self {
            has_fill: should_be_covered && outputs[0][inside.clone()] != outputs[1][inside.clone()],
            ..Self::default()
        };
        if faults.has_fill {
            let unwritten =
                unwritten_pixels(picture, margin, [0, 1].map(|launch| (&outputs[launch][..], FILL_BYTES[launch])));
            faults.unwritten = (0..unwritten.len()).filter(|&pixel| unwritten[pixel]).collect();
        }
        if picture.format.scalar().float {
            faults.not_finite = not_finite(picture, &outputs[0][inside.start..inside.end - picture.tail], earlier);
        }
        let [width, rows, depth] = picture.extent().map(|side| side as i64);
        let is_touched = |&at: &usize| (0..2).any(|launch| outputs[launch][at] != FILL_BYTES[launch]);
        for at in (0..margin).chain(inside.end..inside.end + margin).filter(is_touched) {
            let pixel = (at as i64 - margin as i64).div_euclid(picture.format.pixel_bytes() as i64);
            let [x, y] = [pixel.rem_euclid(width), pixel.div_euclid(width)];
            faults.first_stray.get_or_insert([x, y]);
            faults.stray.push((y.clamp(0, rows * depth - 1) * width + x) as usize);
        }
        faults.stray.sort_unstable();
        faults.stray.dedup();
        faults
    }

    pub fn lists(self) -> [(Fault, Vec<usize>); 3] {
        [(Fault::Unwritten, self.unwritten), (Fault::NotFinite, self.not_finite), (Fault::StrayStore, self.stray)]
    }
}

fn not_finite(picture: &Picture, bytes: &[u8], earlier: &[u8]) -> Vec<usize> {
    let scalar = picture.format.scalar();
    let lanes = picture.format.order.lanes();
    let count: usize = picture.extent().iter().product();
    // The top byte alone rules out nearly every sample.
    let is_suspect = |sample: &[u8]| sample[scalar.bytes - 1] & 0x7c == 0x7c && !scalar.decode(sample).is_finite();
    let is_new = |index: usize, sample: &[u8]| earlier.chunks_exact(scalar.bytes).nth(index) != Some(sample);
    let samples = bytes.chunks_exact(scalar.bytes).enumerate();
    let samples = samples.filter(|(index, sample)| is_suspect(sample) && is_new(*index, sample));
    let places =
        samples.map(
            |(index, _)| {
                if picture.is_planar { (index % count, index / count) } else { (index / lanes, index % lanes) }
            },
        );
    let mut pixels: Vec<usize> =
        places.filter(|(_, lane)| *lane < picture.frame.channels.count()).map(|(pixel, _)| pixel).collect();
    pixels.sort_unstable();
    pixels.dedup();
    pixels
}
