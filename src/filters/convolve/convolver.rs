//! A mask on the device, ready to be applied. Other filters are built from it.

use crate::compute::{Buffer, BuildResult, Device, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::strips::{self, Strips};
use crate::filters::{Border, BuildContext};
use crate::lang::Defines;
use crate::media::{Layout, Sample};
use crate::params::Table;

const ROLLING_ROWS: usize = 64;

/// What `weigh.h` needs, and how weights must be scaled for it.
pub struct WeightScaling {
    pub defines: Defines,
    /// A power of two that the weights are multiplied by, to compensate for bytes read as subnormal floats.
    pub boost: f64,
    /// Scales a sum of boosted terms to the range 0 to 1.
    pub gain: f64,
}

impl WeightScaling {
    pub fn new(build: &BuildContext, variant: &str, border: Border, [from, to]: [Layout; 2], weights: &[f64]) -> Self {
        // A byte read as a subnormal float is this many times its value. The boost must leave the weights finite.
        let tiny = 2f64.powi(-149);
        let boost = 2f64.powi(100);
        let largest = weights.iter().fold(0.0, |most: f64, weight| most.max(weight.abs()));
        let reads_tiny = build.device().is_nvidia()
            && variant != strips::VARIANT
            && from.sample == Sample::U8
            && (1e-6..1e6).contains(&largest);
        let (scale, boost) = if reads_tiny { (tiny * boost, boost) } else { (1.0, 1.0) };
        let defines = border.define(Defines::pixels(from, to)).flag("TINY_BYTES", reads_tiny);
        Self { defines, boost, gain: 1.0 / (scale * from.sample.white()) }
    }
}

pub struct Convolver {
    kernel: Kernel,
    mask: Buffer,
    span: [i32; 2],
    gain: f32,
    items: [usize; 2],
    to: Layout,
}

/// The first shape whose tile fits the device: a work-group's width and height, and each item's rows.
fn fit(device: &Device, mask: &Table, pixel_bytes: usize, shapes: &[[usize; 3]]) -> Option<[usize; 3]> {
    shapes.iter().copied().find(|&[width, height, rows]| {
        let bytes = (width + mask.columns - 1) * (height * rows + mask.rows() - 1) * pixel_bytes;
        device.group_limit().allows(&[width, height]) && bytes <= device.usable_local_bytes()
    })
}

impl Convolver {
    /// `variant` is one of `convolve`'s. A mask whose tile does not fit the device is applied the naive way.
    pub fn new(
        build: &BuildContext,
        mask: &Table,
        variant: &str,
        border: Border,
        from: Layout,
        to: Layout,
    ) -> BuildResult<Self> {
        let WeightScaling { defines, boost, gain } =
            WeightScaling::new(build, variant, border, [from, to], &mask.values);
        let in_quads = variant == "registers" && [mask.columns, mask.rows()] == [3; 2] && build.prefers_quads(from, to);
        let shapes: &[[usize; 3]] = match variant {
            _ if in_quads => &[[64, 1, 16], [16, 1, 16]],
            "local" => &[[32, 8, 1], [32, 2, 1], [16, 4, 1]],
            "rolling" => &[[128, 1, 1], [64, 1, 1], [32, 1, 1]],
            "registers" if build.device().is_cpu() => &[[64, 4, 8], [32, 2, 8], [16, 1, 8]],
            "registers" if mask.values.len() <= 9 => &[[32, 4, 12], [32, 2, 12]],
            "registers" if mask.values.len() <= 25 => &[[64, 4, 8], [32, 2, 8]],
            "registers" if build.device().has_few_registers() => &[[32, 4, 4], [32, 2, 4], [16, 2, 4]],
            "registers" => &[[32, 4, 16], [32, 4, 8], [32, 2, 8], [16, 2, 4]],
            _ => &[],
        };
        let strips = Strips::fit(build.device(), defines.clone(), from, [mask.columns, mask.rows()], size_of::<f32>());
        let width = if in_quads { from.size.width.div_ceil(4) } else { from.size.width };
        let items = |rows: usize| [width, from.size.height.div_ceil(rows)];
        let (name, defines, items) = match (fit(build.device(), mask, from.pixel_bytes(), shapes), strips) {
            (_, Some(Strips { defines, items })) if variant == strips::VARIANT => ("convolve_vectors", defines, items),
            (None, _) => ("convolve_naive", defines, [from.size.width, from.size.height]),
            (Some([width, height, rows]), _) => {
                let (name, rows) = match variant {
                    _ if in_quads => ("convolve_quads", rows),
                    "rolling" => ("convolve_rolling", ROLLING_ROWS),
                    "registers" if mask.values.len() <= 9 => ("convolve_small", rows),
                    _ => ("convolve_tiled", rows),
                };
                let defines = defines.with("MASK_WIDTH", mask.columns).with("MASK_HEIGHT", mask.rows());
                (name, defines.with("GROUP_WIDTH", width).with("GROUP_HEIGHT", height).with("ROWS", rows), items(rows))
            }
        };
        let columns = mask.columns;
        let height = mask.rows();
        let flipped =
            Table::from_fn(height, columns, |row, column| boost * mask.at(columns - 1 - column, height - 1 - row));
        Ok(Self {
            kernel: build.program(&format!("{name}.cl"), &defines)?.kernel(name)?,
            mask: build.queue.upload(&flipped.to_f32())?,
            span: [columns as i32, height as i32],
            gain: gain as f32,
            items,
            to,
        })
    }

    pub fn run(&self, queue: &Queue, input: &Frame) -> Result<Frame> {
        let output = queue.frame(self.to)?;
        queue
            .run(&self.kernel, self.items, &[input, &output, &input.size(), &self.mask, &self.span, &self.gain])
            .map(|()| output)
    }
}
