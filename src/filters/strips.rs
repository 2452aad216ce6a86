//! The tiles of the `vectors` variants, which are for CPUs. `strip.h` is their other half.

use crate::compute::Device;
use crate::lang::Defines;
use crate::media::Layout;

/// The tile shapes as samples and rows, best first. Each is a whole number of the widest vectors, and of the rows that
/// are summed at once.
const SHAPES: [[usize; 2]; 7] = [[4096, 32], [1024, 32], [512, 64], [512, 32], [256, 32], [128, 16], [64, 8]];
/// A larger tile would not fit a core's private cache.
const MOST_CPU_TILE_BYTES: usize = 256 << 10;

pub const VARIANT: &str = "vectors";

pub struct Strips {
    pub defines: Defines,
    /// The range: one work-item for each strip of the frame.
    pub items: [usize; 2],
}

impl Strips {
    /// The strips for a window of the given size, and a tile with samples of `term_bytes`. `None` if no shape fits the
    /// device.
    pub fn fit(
        device: &Device,
        defines: Defines,
        frame: Layout,
        window: [usize; 2],
        term_bytes: usize,
    ) -> Option<Self> {
        let most_bytes = if device.has_vector_units() {
            device.local_bytes.min(MOST_CPU_TILE_BYTES)
        } else {
            device.usable_local_bytes()
        };
        let halo = ((window[0] - 1) * frame.lanes()).next_multiple_of(16);
        let fits = |[samples, rows]: &[usize; 2]| (samples + halo) * (rows + window[1] - 1) * term_bytes <= most_bytes;
        let [samples, rows] = SHAPES.into_iter().find(fits)?;
        // Eight sums of 16 floats would take all of AVX2's registers.
        let sums = if device.raw.native_vector_width_float().is_ok_and(|floats| floats >= 16) { 8 } else { 4 };
        let defines = defines.with("WINDOW_WIDTH", window[0]).with("WINDOW_HEIGHT", window[1]);
        Some(Self {
            defines: defines.with("STRIP", samples).with("ROWS", rows).with("SUMS", sums),
            items: [(frame.size.width * frame.lanes()).div_ceil(samples), frame.size.height.div_ceil(rows)],
        })
    }
}
