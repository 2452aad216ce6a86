//! Works out what a user's kernel did wrong, pixel by pixel.
//!
//! Each pass runs twice, over outputs filled with different bytes. A pixel that still holds both was never written.

use std::ops::Range;

use bytemuck::Pod;

use super::guarded::{CompletedLaunch, GuardedBuild, Timeout};
use super::log::{Log, MOST_READS, global_id, margin_bytes, pair, traced_size};
use super::{DebugQuery, DebugReport, DebugResult, Fault, Finding, Trace};
use crate::compute::{NdRange, Queue};
use crate::error::Result;
use crate::kernel::pipeline::Picture;
use crate::kernel::trial::unwritten_pixels;
use crate::kernel::{BoundDispatch, Hooks, Warning};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::StageInputs;

const FILL_BYTES: [u8; 2] = [0x11, 0x22];
/// Later runs of a repeated pass are traced only if their guards find a fault.
const ITERATIONS_TRACED: usize = 2;
const PIXELS_LISTED: usize = 64;

/// What follows the log, in planes of one `int` a pixel.
const WATCH: Range<usize> = 0..4;
const FAULTS: Range<usize> = 4..5;
const SECOND_WRITERS: Range<usize> = 5..6;
const WRITERS: Range<usize> = 6..7;

fn planes<T: Pod>(bound: &BoundDispatch, launch: &CompletedLaunch, planes: Range<usize>) -> Result<Vec<T>> {
    let start = |plane: usize| (size_of::<Log>() + 4 * plane * traced_size(bound).area()) / size_of::<T>();
    bound.queue.read(&launch.log_buffer, start(planes.start)..start(planes.end))
}

/// The work-items that wrote each pixel of one pass, numbered from 1.
struct Writers {
    size: Size,
    range: NdRange,
    first: Vec<i32>,
    second: Vec<i32>,
}

impl Writers {
    fn index(&self, [x, y]: [i32; 2]) -> usize {
        y as usize * self.size.width + x as usize
    }

    /// A pixel with no recorded writer gets the work-item whose global id is its position.
    fn writer(&self, pixel @ [x, y]: [i32; 2]) -> i32 {
        let width = if self.range.dimensions() == 1 { self.size.width } else { self.range.global()[0] };
        let own = y * width as i32 + x + 1;
        Some(self.first[self.index(pixel)]).filter(|item| *item > 0).unwrap_or(own)
    }

    fn second_writer(&self, pixel: [i32; 2]) -> Option<[i32; 2]> {
        Some(self.second[self.index(pixel)]).filter(|item| *item > 0).map(|item| global_id(self.range, item))
    }

    fn trace(&self, pixel: [i32; 2], log: &Log) -> Trace {
        let [width, height, _] = self.range.group();
        Trace {
            pixel,
            item: global_id(self.range, self.writer(pixel)),
            group_size: [width as i32, height as i32],
            second_writer: self.second_writer(pixel),
            reads: log.read_positions[..(log.reads as usize).min(MOST_READS)].to_vec(),
            read_count: log.reads as usize,
            printed: String::new(),
        }
    }
}

pub struct Debugger<'a> {
    build: &'a GuardedBuild,
    query: DebugQuery,
    timeout: Timeout<'a>,
    report: DebugReport,
    fault_map: Image,
    watched: Option<Vec<[u32; 4]>>,
}

impl<'a> Debugger<'a> {
    /// `build` must have been made for traces.
    pub fn run(
        build: &'a GuardedBuild,
        queue: &Queue,
        inputs: &StageInputs,
        query: DebugQuery,
        timeout: Timeout<'a>,
    ) -> Result<DebugResult> {
        let size = build.executor.pipeline.output_layout.size;
        let watches = build.watches.iter();
        let mut debugger = Self {
            build,
            query,
            timeout,
            report: DebugReport {
                passes: build.executor.pipeline.passes.iter().map(|pass| pass.kernel.clone()).collect(),
                watches: watches
                    .map(|watch| format!("{}  (line {})", watch.expression, build.location(watch.line).line))
                    .collect(),
                warnings: build.executor.pipeline.warnings.clone(),
                ..DebugReport::default()
            },
            fault_map: Image { layout: Layout::new(size, Channels::Gray, Sample::U8), bytes: vec![0; size.area()] },
            watched: query.watch.map(|_| vec![[0; 4]; size.area()]),
        };
        let result = build.executor.run(queue, inputs, &mut debugger)?;
        let output = queue.download(&result.frame)?;
        let kept =
            result.kept.iter().map(|(key, frame)| Ok((key.clone(), queue.download(frame)?))).collect::<Result<_>>()?;
        let watched =
            debugger.watched.map(|values| watch_picture(&values, Layout::new(size, Channels::Rgba, Sample::F32)));
        Ok(DebugResult { report: debugger.report, fault_map: debugger.fault_map, output, watched, kept })
    }

    /// Unless one pass was chosen, the pixel is traced in all of them, so that each one's `printf` is seen.
    fn traced_pixel(&self, bound: &BoundDispatch) -> Option<[i32; 2]> {
        let size = self.fault_map.layout.size;
        let is_inside =
            |&[x, y]: &[i32; 2]| (0..size.width as i32).contains(&x) && (0..size.height as i32).contains(&y);
        let is_traced = self.query.pass.is_none_or(|pass| pass.min(self.report.passes.len() - 1) == bound.index);
        self.query.pixel.filter(is_inside).filter(|_| is_traced).map(|[x, y]| {
            let (x, y) = scaled((x as usize, y as usize), size, traced_size(bound));
            [x as i32, y as i32]
        })
    }

    fn finding(
        &self,
        bound: &BoundDispatch,
        fault: Fault,
        faults: &PixelFaults,
        writers: &Writers,
        log: &Log,
    ) -> Option<Finding> {
        let marked = writers.size.positions().zip(&faults.bits).filter(|(_, bits)| *bits & fault.bit() != 0);
        let mut pixels = marked.map(|((x, y), _)| [x as i32, y as i32]);
        let listed: Vec<[i32; 2]> = pixels.by_ref().take(PIXELS_LISTED).collect();
        let &pixel = listed.first()?;
        let logged = log.example(fault, bound);
        let location = logged.as_ref().map(|example| self.build.location(example.line));
        let example = logged.map(|example| example.description).or_else(|| match fault {
            Fault::WrittenTwice => {
                let [one, other] =
                    [writers.second_writer(pixel)?, global_id(writers.range, writers.writer(pixel))].map(pair);
                Some(format!("work-items {one} and {other} both write {}", pair(pixel)))
            }
            Fault::StrayStore => faults.first_stray.map(|at| format!("something is stored at {}", pair(at))),
            _ => None,
        });
        let kernel = bound.dispatch.kernel.clone();
        Some(Finding { kernel, fault, count: listed.len() + pixels.count(), pixels: listed, example, location })
    }
}

/// A pass's picture may have another size than the stage's output.
fn scaled((x, y): (usize, usize), from: Size, to: Size) -> (usize, usize) {
    (x * to.width / from.width, y * to.height / from.height)
}

impl Debugger<'_> {
    fn note_watch(&mut self, bound: &BoundDispatch, launch: &CompletedLaunch) -> Result<()> {
        let Some(watched) = &mut self.watched else { return Ok(()) };
        let values = planes::<[u32; 4]>(bound, launch, WATCH)?;
        let [size, own] = [self.fault_map.layout.size, traced_size(bound)];
        for (position, kept) in size.positions().zip(watched) {
            let (x, y) = scaled(position, size, own);
            // A work-item that reaches the watch leaves at least a 1 in its last lane, or else a vector of its own.
            *kept = Some(values[y * own.width + x]).filter(|value| *value != [0; 4]).unwrap_or(*kept);
        }
        Ok(())
    }

    fn note_faults(&mut self, bound: &BoundDispatch, faults: &PixelFaults, writers: &Writers, log: &Log) {
        for finding in Fault::ALL.map(|fault| self.finding(bound, fault, faults, writers, log)).into_iter().flatten() {
            let is_repeated =
                |known: &Finding| bound.iteration > 0 && known.kernel == finding.kernel && known.fault == finding.fault;
            if !self.report.findings.iter().any(is_repeated) {
                self.report.findings.push(finding);
            }
        }
        let size = self.fault_map.layout.size;
        for (position, bits) in writers.size.positions().zip(&faults.bits).filter(|(_, bits)| **bits != 0) {
            let (x, y) = scaled(position, writers.size, size);
            self.fault_map.bytes[y * size.width + x] |= bits;
        }
    }
}

impl Hooks for Debugger<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        if !bound.is_instrumented() && bound.iteration == 0 {
            let message = format!(
                "a macro defines `{}`, so only its output is checked, and none of its accesses",
                bound.pass.kernel
            );
            self.report.warnings.push(Warning::new(message, []));
        }
        let mut log = Log::new(bound);
        log.watched = self.query.watch.map_or(-1, |watch| watch as i32);
        let first = self.build.launch(bound, log, FILL_BYTES[0], self.timeout)?;
        if bound.iteration >= ITERATIONS_TRACED && !Fault::ALL.into_iter().any(|fault| first.log.has(fault)) {
            return bound.commit(&first.attempt);
        }
        let writers = Writers {
            size: traced_size(bound),
            range: bound.dispatch.range,
            first: planes(bound, &first, WRITERS)?,
            second: planes(bound, &first, SECOND_WRITERS)?,
        };
        let pixel = self.traced_pixel(bound);
        log = first.log.for_second_launch();
        log.traced = pixel.map_or(0, |pixel| writers.writer(pixel));
        let second = self.build.launch(bound, log, FILL_BYTES[1], self.timeout)?;
        if let Some(pixel) = pixel {
            self.report.trace = Some(writers.trace(pixel, &second.log));
        }
        self.note_watch(bound, &first)?;

        let mut faults = PixelFaults::logged(&planes(bound, &first, FAULTS)?, &writers);
        if let Some(picture) = bound.output() {
            faults.find_in_output(
                bound,
                picture,
                &[bound.output_bytes(&first.attempt)?, bound.output_bytes(&second.attempt)?],
            );
        }
        self.note_faults(bound, &faults, &writers, &second.log);
        // What it did not write must be zeros for the passes after it, and not the fill.
        match faults.has_fill {
            true => bound.commit(&self.build.launch(bound, first.log.for_second_launch(), 0, self.timeout)?.attempt),
            false => bound.commit(&first.attempt),
        }
    }
}

struct PixelFaults {
    bits: Vec<u8>,
    /// The first position in the output's margins that was stored to.
    first_stray: Option<[i32; 2]>,
    /// Some of the output still holds the fill.
    has_fill: bool,
}

impl PixelFaults {
    /// Those that the kernel recorded.
    fn logged(bits: &[i32], writers: &Writers) -> Self {
        let with_writers =
            |(bits, second): (&i32, &i32)| *bits as u8 | if *second > 0 { Fault::WrittenTwice.bit() } else { 0 };
        Self { bits: bits.iter().zip(&writers.second).map(with_writers).collect(), first_stray: None, has_fill: false }
    }

    /// `outputs` are those of both launches, with their margins.
    fn find_in_output(&mut self, bound: &BoundDispatch, picture: &Picture, outputs: &[Vec<u8>; 2]) {
        let margin = margin_bytes(bound);
        let inside = margin..outputs[0].len() - margin;
        self.has_fill = bound.pass.should_cover_output && outputs[0][inside.clone()] != outputs[1][inside.clone()];
        if self.has_fill {
            let unwritten =
                unwritten_pixels(picture, margin, [0, 1].map(|launch| (&outputs[launch][..], FILL_BYTES[launch])));
            self.bits
                .iter_mut()
                .zip(unwritten)
                .filter(|(_, is_unwritten)| *is_unwritten)
                .for_each(|(bits, _)| *bits |= Fault::Unwritten.bit());
        }
        let scalar = picture.format.scalar();
        let lanes = picture.format.order.lanes();
        let count = self.bits.len();
        for (index, sample) in outputs[0][inside.clone()].chunks(scalar.bytes).enumerate().take_while(|_| scalar.float)
        {
            let (pixel, lane) =
                if picture.is_planar { (index % count, index / count) } else { (index / lanes, index % lanes) };
            if lane < picture.frame.channels.count() && !scalar.decode(sample).is_finite() {
                self.bits[pixel] |= Fault::NotFinite.bit();
            }
        }
        let Size { width, height } = traced_size(bound);
        let is_touched = |&at: &usize| (0..2).any(|launch| outputs[launch][at] != FILL_BYTES[launch]);
        for at in (0..margin).chain(inside.end..inside.end + margin).filter(is_touched) {
            let pixel = (at as i64 - margin as i64).div_euclid(picture.format.pixel_bytes() as i64);
            let [x, y] = [pixel.rem_euclid(width as i64), pixel.div_euclid(width as i64)];
            self.first_stray.get_or_insert([x as i32, y as i32]);
            self.bits[y.clamp(0, height as i64 - 1) as usize * width + x as usize] |= Fault::StrayStore.bit();
        }
    }
}

/// Grey if every value is a scalar, and without alpha unless some have one.
fn watch_picture(values: &[[u32; 4]], layout: Layout) -> Image {
    let has_no_alpha = values.iter().all(|value| *value == [0; 4] || value[3] == 1f32.to_bits());
    let channels = match has_no_alpha {
        true if values.iter().all(|value| value[0] == value[1] && value[1] == value[2]) => Channels::Gray,
        true => Channels::Rgb,
        false => Channels::Rgba,
    };
    Image::from_fn(layout.with_channels(channels), |x, y, lane| {
        f32::from_bits(values[y * layout.size.width + x][lane]).into()
    })
}
