//! Works out what a user's kernel did wrong, pixel by pixel.
//!
//! Each pass runs twice, over outputs filled with different bytes. A pixel that still holds both was never written.

use std::ops::Range;

use bytemuck::Pod;

use super::guarded::{CompletedLaunch, GuardedBuild, Timeout, margin_bytes};
use super::log::{Log, MOST_READS, global_id, pair};
use super::{DebugQuery, DebugReport, DebugResult, Fault, Finding, Trace};
use crate::compute::{Frame, NdRange, Queue};
use crate::error::Result;
use crate::kernel::{BoundDispatch, Hooks};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::stage::StageInputs;

const FILL_BYTES: [u8; 2] = [0x11, 0x22];
const PIXELS_LISTED: usize = 64;

/// What follows the log, in planes of one `int` a pixel.
const WATCH: Range<usize> = 0..4;
const FAULTS: Range<usize> = 4..5;
const SECOND_WRITERS: Range<usize> = 5..6;
const WRITERS: Range<usize> = 6..7;

fn planes<T: Pod>(bound: &BoundDispatch, launch: &CompletedLaunch, planes: Range<usize>) -> Result<Vec<T>> {
    let start = |plane: usize| (size_of::<Log>() + 4 * plane * bound.output.layout.size.area()) / size_of::<T>();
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
        let own = y * self.range.global()[0] as i32 + x + 1;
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
        let size = inputs.frame.layout.size;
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
                ..DebugReport::default()
            },
            fault_map: Image { layout: Layout::new(size, Channels::Gray, Sample::U8), bytes: vec![0; size.area()] },
            watched: query.watch.map(|_| vec![[0; 4]; size.area()]),
        };
        let output = queue.download(&build.executor.run(queue, inputs, &mut debugger)?)?;
        let watched =
            debugger.watched.map(|values| watch_picture(&values, Layout::new(size, Channels::Rgba, Sample::F32)));
        Ok(DebugResult { report: debugger.report, fault_map: debugger.fault_map, output, watched })
    }

    /// Unless one pass was chosen, the pixel is traced in all of them, so that each one's `printf` is seen.
    fn traced_pixel(&self, bound: &BoundDispatch) -> Option<[i32; 2]> {
        let size = bound.output.layout.size;
        let is_inside =
            |&[x, y]: &[i32; 2]| (0..size.width as i32).contains(&x) && (0..size.height as i32).contains(&y);
        let is_traced = self.query.pass.is_none_or(|pass| pass.min(self.report.passes.len() - 1) == bound.index);
        self.query.pixel.filter(is_inside).filter(|_| is_traced)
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
        let logged = log.example(fault, writers.range);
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

impl Hooks for Debugger<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<Frame> {
        let mut log = Log::new(bound);
        log.watched = self.query.watch.map_or(-1, |watch| watch as i32);
        let first = self.build.launch(bound, log, FILL_BYTES[0], self.timeout)?;
        let writers = Writers {
            size: bound.output.layout.size,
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
        if let Some(watched) = &mut self.watched {
            // A work-item that reaches the watch leaves at least a 1 in its last lane, or else a vector of its own.
            let reached = watched.iter_mut().zip(planes::<[u32; 4]>(bound, &first, WATCH)?);
            reached.filter(|(_, value)| *value != [0; 4]).for_each(|(kept, value)| *kept = value);
        }

        let bytes = |launch: &CompletedLaunch| bound.queue.read::<u8>(&launch.output, 0..launch.output.bytes());
        let faults =
            PixelFaults::find(bound, &[bytes(&first)?, bytes(&second)?], &planes(bound, &first, FAULTS)?, &writers);
        let findings = Fault::ALL.map(|fault| self.finding(bound, fault, &faults, &writers, &second.log));
        self.report.findings.extend(findings.into_iter().flatten());
        self.fault_map.bytes.iter_mut().zip(faults.bits).for_each(|(all, own)| *all |= own);
        first.output_frame(bound)
    }
}

struct PixelFaults {
    bits: Vec<u8>,
    /// The first position in the output's margins that was stored to.
    first_stray: Option<[i32; 2]>,
}

impl PixelFaults {
    /// `outputs` are those of both launches, with their margins, and `logged` the faults that the kernel recorded.
    fn find(bound: &BoundDispatch, outputs: &[Vec<u8>; 2], logged: &[i32], writers: &Writers) -> Self {
        let layout = bound.output.layout;
        let margin = margin_bytes(bound);
        let channels = bound.output.result().channels.count();
        let width = layout.size.width;
        let is_untouched = |at: usize| (0..2).all(|launch| outputs[launch][at] == FILL_BYTES[launch]);
        let bits_of = |pixel: usize| {
            let start = |lane: usize| margin + pixel * layout.pixel_bytes() + lane * layout.sample.bytes();
            let is_unwritten = (0..channels).any(|lane| (start(lane)..start(lane + 1)).all(is_untouched));
            let float = |lane: usize| bytemuck::pod_read_unaligned::<f32>(&outputs[0][start(lane)..start(lane + 1)]);
            let is_not_finite = layout.sample == Sample::F32 && (0..channels).any(|lane| !float(lane).is_finite());
            let seen = [
                (is_unwritten, Fault::Unwritten),
                (writers.second[pixel] > 0, Fault::WrittenTwice),
                (is_not_finite, Fault::NotFinite),
            ];
            seen.into_iter()
                .filter(|(is_so, _)| *is_so)
                .fold(logged[pixel] as u8, |bits, (_, fault)| bits | fault.bit())
        };
        let mut faults = Self { bits: (0..layout.size.area()).map(bits_of).collect(), first_stray: None };
        for at in
            (0..margin).chain(margin + layout.bytes()..2 * margin + layout.bytes()).filter(|&at| !is_untouched(at))
        {
            let pixel = (at as i64 - margin as i64).div_euclid(layout.pixel_bytes() as i64);
            let [x, y] = [pixel.rem_euclid(width as i64), pixel.div_euclid(width as i64)];
            faults.first_stray.get_or_insert([x as i32, y as i32]);
            faults.bits[y.clamp(0, layout.size.height as i64 - 1) as usize * width + x as usize] |=
                Fault::StrayStore.bit();
        }
        faults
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
