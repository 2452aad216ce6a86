//! Makes summed-area tables on the device, by any of the variants.

use super::QuadTables;
use super::ranges::RANGE_BITS;
use crate::compute::{Buffer, BuildResult, Device, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::{BuildContext, FrameContext};
use crate::lang::Defines;
use crate::media::{Layout, Sample, Size};

pub const VARIANTS: [(&str, &str); 6] = [
    ("lines", "One work-item runs along each row, and then one down each column."),
    (
        "transpose",
        "A work-group scans each row in parallel; the table is transposed, scanned again and transposed back (Harris 2008).",
    ),
    (
        "waves",
        "Totals each tile, scans the totals and finishes each tile: for the rows, then for the columns (Hensley 2010).",
    ),
    ("waves-fused", "As waves, but the launch that finishes the rows also totals the columns."),
    (
        "overlapped",
        "Totals rows and columns together, so the frame is read twice and the table written once (Nehab 2011).",
    ),
    ("bands", "For CPUs: each core takes a band of rows, and walks through memory in order."),
];

/// What is summed, and in how many bits.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    Plain,
    Squares,
    WideSquares,
    /// In 64 bits. Floats are summed in fixed point, with this scale factor.
    Wide(f64),
}

impl Terms {
    /// The representation in which `count` terms add up exactly.
    pub fn exact(sample: Sample, count: usize) -> Self {
        match sample {
            Sample::F32 => Self::Wide(Self::float_unit(RANGE_BITS, count)),
            Sample::U8 if count as u64 * 255 <= u32::MAX.into() => Self::Plain,
            _ => Self::Wide(1.0),
        }
    }

    /// The scale at which `count` floats of up to two to the power of `exponent` add up without overflow.
    pub fn float_unit(exponent: i32, count: usize) -> f64 {
        2f64.powi(62 - exponent - count.next_power_of_two().ilog2() as i32)
    }

    pub fn unit(self) -> f64 {
        if let Self::Wide(unit) = self { unit } else { 1.0 }
    }

    fn is_wide(self) -> bool {
        matches!(self, Self::Wide(_) | Self::WideSquares)
    }

    /// What `sum.h` needs.
    pub fn define(self, defines: Defines) -> Defines {
        defines.flag("WIDE", self.is_wide()).flag("SQUARES", matches!(self, Self::Squares | Self::WideSquares))
    }
}

pub fn fastest_variant(device: &Device) -> &'static str {
    // That leaves out llvmpipe, which may cut a band's long loop short.
    if device.has_vector_units() { "bands" } else { "overlapped" }
}

#[expect(clippy::large_enum_variant, reason = "a stage has one")]
enum Kernels {
    Lines([Kernel; 2]),
    Bands([Kernel; 2]),
    Transpose([Kernel; 2]),
    Waves { kernels: [Kernel; 5], fused: bool },
    Overlapped([Kernel; 3]),
    Quads(QuadTables),
}

pub struct SatBuilder {
    kernels: Kernels,
    sum_bytes: usize,
    tile: usize,
    unit: f32,
}

impl SatBuilder {
    pub fn fastest(build: &BuildContext, layout: Layout, terms: Terms) -> BuildResult<Self> {
        Self::new(build, layout, terms, fastest_variant(build.device()))
    }

    /// Builds the kernels for frames of any size in the format of `layout`.
    pub fn new(build: &BuildContext, layout: Layout, terms: Terms, variant: &str) -> BuildResult<Self> {
        let sum_bytes = layout.lanes() * if terms.is_wide() { 8 } else { 4 };
        let is_one_byte = layout.pixel_bytes() == 1 && terms == Terms::Plain;
        if variant == "overlapped" && is_one_byte {
            let tables = QuadTables::new(build, false)?;
            return Ok(Self { sum_bytes, tile: tables.tile()[1], unit: 1.0, kernels: Kernels::Quads(tables) });
        }
        let fits = |side: &usize| side * (side + 1) * sum_bytes <= build.device().usable_local_bytes().min(20 << 10);
        let tile = build.device().group_items([64, 32].into_iter().find(fits).unwrap_or(16));
        let family = variant.trim_end_matches("-fused");
        let fused = variant.ends_with("-fused");
        let defines = terms.define(Defines::pixels(layout, layout)).with("TILE", tile).flag("FUSED", fused);
        let program =
            build.program(&format!("sat_{family}.cl"), &defines.with("ITEMS", build.device().group_items(256)))?;
        let kernels = match family {
            "lines" => Kernels::Lines(program.kernels(["sum_rows", "sum_columns"])?),
            "bands" => Kernels::Bands(program.kernels(["total_bands", "sum_bands"])?),
            "transpose" => Kernels::Transpose(program.kernels(["scan_rows", "transpose"])?),
            "waves" => Kernels::Waves {
                kernels: program.kernels(["total_rows", "carry", "finish_rows", "total_columns", "finish_columns"])?,
                fused,
            },
            _ => Kernels::Overlapped(program.kernels(["total_tiles", "carry_both", "finish_tiles"])?),
        };
        Ok(Self { kernels, sum_bytes, tile, unit: terms.unit() as f32 })
    }

    /// Computes the inclusive sums, row by row.
    pub fn run(&self, queue: &Queue, input: &Frame) -> Result<Buffer> {
        self.run_scaled(queue, input, self.unit.into())
    }

    /// Like [`Self::run`], for floats at another scale.
    pub fn run_scaled(&self, queue: &Queue, input: &Frame, unit: f64) -> Result<Buffer> {
        self.run_with_carries(queue, input, unit as f32).map(|(table, _)| table)
    }

    /// Like [`Self::run`], and also exposes the carries between tiles as a view if they are 32-bit.
    pub fn run_with_views(&self, context: &mut FrameContext, input: &Frame) -> Result<Buffer> {
        let (table, carries) = self.run_with_carries(context.queue, input, self.unit)?;
        if let Some(buffer) = carries.filter(|_| self.sum_bytes == 4 * input.layout.lanes()) {
            let rows = input.layout.size.height.div_ceil(self.tile);
            let layout = Layout::new(
                Size::new(buffer.bytes() / self.sum_bytes / rows, rows),
                input.layout.channels,
                Sample::U32,
            );
            context.expose("Column sums above each tile", &Frame { layout, buffer })?;
        }
        Ok(table)
    }

    fn run_with_carries(&self, queue: &Queue, input: &Frame, unit: f32) -> Result<(Buffer, Option<Buffer>)> {
        if let Kernels::Quads(tables) = &self.kernels {
            return tables.run(queue, input).map(|tables| (tables.sums, Some(tables.carries)));
        }
        let [width, height] = input.extent();
        let size = input.size();
        let sums = |count: usize| queue.buffer(count * self.sum_bytes);
        let table = sums(width * height)?;
        let tiles = input.extent().map(|side| side.div_ceil(self.tile));
        let carries = || sums(tiles[0] * tiles[1] * self.tile);
        match &self.kernels {
            Kernels::Lines([rows, columns]) => {
                queue.run(rows, [height, 1], &[input, &table, &size, &unit])?;
                queue.run(columns, [width, 1], &[&table, &size])?;
            }
            Kernels::Bands([total, finish]) => {
                let rows = height.div_ceil(queue.device().compute_units.clamp(2, 64) as usize);
                let bands = height.div_ceil(rows);
                let rows = rows as i32;
                let totals = sums(bands * width)?;
                queue.run(total, [bands - 1, 1], &[input, &totals, &size, &unit, &rows])?;
                queue.run(finish, [bands, 1], &[input, &totals, &table, &size, &unit, &rows])?;
            }
            Kernels::Transpose([scan, transpose]) => {
                let transposed = sums(width * height)?;
                queue.run_groups(scan, [height, 1], &[input, &table, &size[0], &unit, &1])?;
                queue.run_groups(transpose, tiles, &[&table, &transposed, &size])?;
                queue.run_groups(scan, [width, 1], &[input, &transposed, &size[1], &unit, &0])?;
                queue.run_groups(transpose, [tiles[1], tiles[0]], &[&transposed, &table, &[size[1], size[0]]])?;
            }
            Kernels::Waves { kernels: [total_rows, carry, finish_rows, total_columns, finish_columns], fused } => {
                let totals = carries()?;
                let before = carries()?;
                let carry = |lines: usize, steps: usize| {
                    queue.run_groups(
                        carry,
                        [lines, 1],
                        &[&totals, &before, &[(lines * self.tile) as i32, steps as i32]],
                    )
                };
                queue.run_groups(total_rows, tiles, &[input, &totals, &size, &unit])?;
                carry(tiles[1], tiles[0])?;
                queue.run_groups(finish_rows, tiles, &[input, &before, &table, &totals, &size, &unit])?;
                if !fused {
                    queue.run_groups(total_columns, tiles, &[&table, &totals, &size])?;
                }
                carry(tiles[0], tiles[1])?;
                queue.run_groups(finish_columns, tiles, &[&table, &before, &size])?;
                return Ok((table, Some(before)));
            }
            Kernels::Overlapped([total, carry, finish]) => {
                let down_totals = carries()?;
                let across_totals = carries()?;
                let down = carries()?;
                let across = carries()?;
                queue.run_groups(total, tiles, &[input, &down_totals, &across_totals, &size, &unit])?;
                let counts = tiles.map(|count| count as i32);
                queue.run_groups(
                    carry,
                    [tiles[0] + tiles[1], 1],
                    &[&down_totals, &across_totals, &down, &across, &counts],
                )?;
                queue.run_groups(finish, tiles, &[input, &down, &across, &table, &size, &unit])?;
                return Ok((table, Some(down)));
            }
            Kernels::Quads(_) => {}
        }
        Ok((table, None))
    }
}
