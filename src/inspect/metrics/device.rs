//! The host's side of `metrics.cl`.

use std::time::Instant;

use bytemuck::{Pod, Zeroable};

use super::{MetricOptions, Metrics, WINDOW, channels_scored, units_of, weights};
use crate::compute::{Frame, Program, Queue};
use crate::error::Result;
use crate::inspect::difference::{Difference, Mismatch, Scale, common_size};
use crate::lang::Defines;
use crate::media::{Image, Layout, Sample, Size};

/// The windows of a work-group. With their margin they take 31 KB of local memory, and every device has 32.
const TILE: Size = Size::new(32, 24);
/// The pixels that a work-item sums. Many more would lose digits in a float.
const PIXELS_ON_GPU: usize = 32;
const PIXELS_ON_CPU: usize = 256;
/// The errors whose squares a float can sum.
const SUMMABLE: std::ops::Range<f32> = 1e-12..1e12;

#[derive(Clone, Copy)]
enum Conversion {
    None,
    ToInteger,
    ToFloat,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Maximum {
    value: f32,
    /// `i32::MAX` if there is none.
    pixel: i32,
}

/// One work-group's results, in the reference's stored units.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Totals {
    /// The sums of the valid pixels' errors.
    absolute: f32,
    squared: f32,
    /// The reference's range.
    lowest: f32,
    highest: f32,
    /// The largest error among the valid pixels, and among all.
    largest: Maximum,
    worst: Maximum,
    /// The first pixel that differs at all, and how many samples and pixels do.
    first: i32,
    samples: u32,
    pixels: u32,
    /// The valid pixels whose alpha differs.
    alphas: u32,
    invalid: u32,
    lost: u32,
    over: u32,
}

const _: () = assert!(size_of::<Totals>() == 60);

fn maximum(groups: &[Totals], of: impl Fn(&Totals) -> Maximum) -> Maximum {
    let is_larger = |a: &Maximum, b: &Maximum| a.value.total_cmp(&b.value).then(b.pixel.cmp(&a.pixel));
    groups.iter().map(of).max_by(is_larger).unwrap_or(Maximum { value: 0.0, pixel: i32::MAX })
}

/// The middle of the reference's values. Outliers must not move it, so it looks only a `peak` from the end nearest 0.
fn centre([lowest, highest]: [f64; 2], peak: f64) -> f64 {
    let nearest = 0f64.clamp(lowest, highest);
    lowest.max(nearest - peak).midpoint(highest.min(nearest + peak))
}

/// Two frames of one size, and the kernels that compare them.
struct Pair<'a> {
    queue: &'a Queue,
    found: &'a Frame,
    expected: &'a Frame,
    scale: Scale,
    program: Program,
    /// The pixels of a work-group of `sum_errors`.
    span: usize,
}

impl<'a> Pair<'a> {
    fn new(queue: &'a Queue, found: &'a Frame, expected: &'a Frame, scale: Scale) -> Result<Self> {
        let device = queue.device();
        let is_serial = device.has_vector_units();
        let items = device.group_items(if is_serial { 1 } else { 256 });
        let columns = items.min(TILE.width);
        let rows = 1 << device.group_rows(columns, items).ilog2();
        let span = columns * rows * if is_serial { PIXELS_ON_CPU } else { PIXELS_ON_GPU };
        let numbers = [
            ("COLUMNS", columns),
            ("ROWS", rows),
            ("SPAN", span),
            ("TILE_WIDTH", TILE.width),
            ("TILE_HEIGHT", TILE.height),
            ("WINDOW", WINDOW),
            ("U8", Sample::U8 as usize),
            ("U16", Sample::U16 as usize),
            ("F32", Sample::F32 as usize),
            ("TO_INTEGER", Conversion::ToInteger as usize),
            ("TO_FLOAT", Conversion::ToFloat as usize),
        ];
        let defines = Defines::default().with("WEIGHTS", weights().map(|weight| format!("{weight:e}f")).join(", "));
        let defines = numbers.into_iter().fold(defines, |defines, (name, number)| defines.with(name, number));
        Ok(Self { queue, found, expected, scale, program: queue.program("metrics.cl", &defines)?, span })
    }

    /// The arguments `formats`, `conversion` and `scale`.
    fn reading(&self) -> ([[i32; 2]; 2], i32, [f32; 2]) {
        let Scale { from, to, .. } = self.scale;
        let format = |frame: &Frame| [frame.layout.sample as i32, frame.layout.channels.count() as i32];
        let conversion = match to {
            _ if !self.scale.converts() => Conversion::None,
            Sample::F32 => Conversion::ToFloat,
            _ => Conversion::ToInteger,
        };
        let scale = [from.white(), to.white() / from.white()].map(|factor| factor as f32);
        ([self.found, self.expected].map(format), conversion as i32, scale)
    }

    /// A reported amount in the reference's stored units.
    fn stored(&self, amount: f64) -> f64 {
        self.scale.white.map_or(amount, |white| amount * self.scale.to.white() / white)
    }

    fn sum_errors(&self, threshold: f64, gain: f32) -> Result<Vec<Totals>> {
        let (formats, conversion, scale) = self.reading();
        let count = self.found.layout.size.area();
        let groups = count.div_ceil(self.span);
        let totals = self.queue.buffer(groups * size_of::<Totals>())?;
        let (channels, threshold) = (self.scale.channels as i32, self.stored(threshold) as f32);
        self.queue.run_groups(
            &self.program.kernel("sum_errors")?,
            [groups, 1],
            &[
                self.found,
                self.expected,
                &formats,
                &conversion,
                &scale,
                &(count as i32),
                &channels,
                &threshold,
                &gain,
                &totals,
            ],
        )?;
        self.queue.read(&totals, 0..groups)
    }

    fn ssim(&self, channels: usize, centre: f64, peak: f64) -> Result<Option<f64>> {
        let (formats, conversion, scale) = self.reading();
        let Size { width, height } = self.found.layout.size;
        let groups = [(width + 1 - WINDOW).div_ceil(TILE.width), (height + 1 - WINDOW).div_ceil(TILE.height)];
        let totals = self.queue.buffer(groups[0] * groups[1] * size_of::<[f32; 2]>())?;
        let (size, channels) = (self.found.size(), channels as i32);
        let (centre, per_peak) = (centre as f32, (self.stored(peak).recip() as f32).min(f32::MAX));
        self.queue.run_groups(
            &self.program.kernel("sum_ssim")?,
            groups,
            &[self.found, self.expected, &formats, &conversion, &scale, &size, &channels, &centre, &per_peak, &totals],
        )?;
        let totals: Vec<[f32; 2]> = self.queue.read(&totals, 0..groups[0] * groups[1])?;
        let [loss, windows] = [0, 1].map(|part| totals.iter().map(|total| f64::from(total[part])).sum::<f64>());
        Ok((windows > 0.0).then(|| 1.0 - loss / windows))
    }

    /// The difference at one pixel, with its exact values.
    fn difference_at(&self, pixel: usize) -> Result<Difference> {
        let read = |frame: &Frame| -> Result<Image> {
            let layout = Layout { size: Size::new(1, 1), ..frame.layout };
            let bytes = self.queue.read(&frame.buffer, pixel * layout.bytes()..(pixel + 1) * layout.bytes())?;
            Ok(Image { layout, bytes })
        };
        let found = Difference::on_scale(&read(self.found)?, &read(self.expected)?, self.scale, 0.0)?;
        let [first, worst] = [found.first, found.worst].map(|at| at.map(|at| Mismatch { pixel, ..at }));
        Ok(Difference { first, worst, ..found })
    }

    fn difference(&self, groups: &[Totals]) -> Result<Difference> {
        let Some(first) = groups.iter().find(|group| group.pixels > 0) else {
            return Ok(Difference { rounded_to: self.scale.rounded_to(), ..Difference::default() });
        };
        Ok(Difference {
            samples: groups.iter().map(|group| group.samples as usize).sum(),
            pixels: groups.iter().map(|group| group.pixels as usize).sum(),
            first: self.difference_at(first.first as usize)?.first,
            ..self.difference_at(maximum(groups, |group| group.worst).pixel as usize)?
        })
    }
}

/// Compares two frames on the device. Also gives how they differ with no tolerance, in the same units.
pub fn measure(
    queue: &Queue,
    found: &Frame,
    expected: &Frame,
    options: &MetricOptions,
) -> Result<(Metrics, Difference)> {
    let size = common_size(found.layout, expected.layout)?;
    let scale = options.scale(found.layout, expected.layout);
    let pair = Pair::new(queue, found, expected, scale)?;
    let start = Instant::now();
    let mut groups = pair.sum_errors(options.threshold, 1.0)?;
    let largest = maximum(&groups, |group| group.largest);
    let mut gain = 1.0;
    if largest.value > 0.0 && !SUMMABLE.contains(&largest.value) {
        gain = largest.value.recip().clamp(1e-30, 1e30);
        groups = pair.sum_errors(options.threshold, gain)?;
    }
    let count = |of: fn(&Totals) -> u32| groups.iter().map(|group| of(group) as usize).sum::<usize>();
    let invalid = count(|group| group.invalid);
    let valid = size.area() - invalid;
    let channels = channels_scored(found.layout, expected.layout, scale, count(|group| group.alphas) > 0);
    let mean = |of: fn(&Totals) -> f32| {
        groups.iter().map(|group| f64::from(of(group))).sum::<f64>() / (valid * channels).max(1) as f64
    };
    let range = groups.iter().map(|group| [group.lowest, group.highest]).filter(|[low, high]| low <= high);
    let range = range.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default().map(f64::from);
    let reference_range = range.map(|end| scale.report(end));
    let peak = options.peak(scale, reference_range);
    let ssim = match size.width.min(size.height) {
        ..WINDOW => None,
        _ if invalid == 0 && largest.value == 0.0 => Some(1.0),
        _ => pair.ssim(channels, centre(range, pair.stored(peak)), peak)?,
    };
    let unit = scale.report(1.0) / f64::from(gain);
    let at = largest.pixel as usize;
    let metrics = Metrics {
        units: units_of(scale),
        threshold: options.threshold,
        peak,
        valid,
        invalid,
        lost: count(|group| group.lost),
        over: count(|group| group.over),
        mean_error: unit * mean(|group| group.absolute),
        mean_squared_error: unit * unit * mean(|group| group.squared),
        max_error: scale.report(largest.value.into()),
        max_error_at: (largest.value > 0.0).then_some([at % size.width, at / size.width]),
        ssim,
        reference_range,
    };
    let difference = pair.difference(&groups)?;
    tracing::debug!("µs to compare {} with {}: {}", found.layout, expected.layout, start.elapsed().as_micros());
    Ok((metrics, difference))
}
