//! Runs a user's kernel in an instrumented build, and works out what it did wrong.
//!
//! Each pass runs twice, over outputs filled with different bytes: what keeps both fillings was never written.

mod instrument;
mod report;

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

pub use instrument::without_printf;
pub use report::{Examination, Fault, Finding, Scrutiny, Trace};

use super::form::Form;
use super::pass::{Launcher, Passes};
use crate::compute::{Buffer, Frame, Queue, Source};
use crate::error::Result;
use crate::filters::{Job, Run};
use crate::media::{Channels, Image, Layout, Sample};
use instrument::{GUARD_BYTES, instrument};

const TRACE_ROOM: usize = 4096;
const FILLINGS: [u8; 2] = [0x11, 0x22];
const PIXELS_LISTED: usize = 64;

/// The mirror of `clscope_log`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Log {
    spare: [i32; 32],
    size: [i32; 2],
    sample_bytes: i32,
    lanes: i32,
    input_pixel_bytes: i32,
    traced: i32,
    watched: i32,
    reads: i32,
    first_item: [i32; 8],
    places: [[i32; 2]; 8],
    read_places: [[i32; 2]; TRACE_ROOM],
}

/// What follows the log, in planes of one `int` a pixel.
const WATCH: Range<usize> = 0..4;
const FAULTS: usize = 4;
const RIVALS: usize = 5;
const WRITERS: usize = 6;
const PLANES: usize = 10;

pub struct Examined {
    pub examination: Examination,
    /// For each pixel, the [bits](Fault::bit) of its faults in any pass.
    pub map: Image,
    pub output: Image,
    pub watched: Option<Image>,
}

pub struct Examiner {
    passes: Passes,
    watches: Vec<String>,
}

/// One launch, and what it left.
struct Attempt {
    log: Log,
    notes: Buffer,
    /// The output, with its guards if it has any.
    bytes: Vec<u8>,
    area: usize,
}

impl Attempt {
    fn planes<T: Pod>(&self, queue: &Queue, planes: Range<usize>) -> Result<Vec<T>> {
        let place = |plane: usize| (size_of::<Log>() + 4 * plane * self.area) / size_of::<T>();
        queue.read(&self.notes, place(planes.start)..place(planes.end))
    }
}

fn guard_bytes(launcher: &Launcher) -> usize {
    if launcher.writes_an_image() { 0 } else { GUARD_BYTES }
}

/// The ids of a work-item that `debug.h` has counted from 1.
fn ids(launcher: &Launcher, item: i32) -> [i32; 2] {
    let width = launcher.range()[0] as i32;
    [(item - 1) % width, (item - 1) / width]
}

impl Examiner {
    pub(super) fn new(job: &Job, source: &Source, form: &Form) -> Result<Self> {
        let (text, watches) = instrument(&source.text, form);
        let header = Source::built_in("debug.h")?.text
            + &format!("typedef char clscope_size[sizeof(clscope_log) == {} ? 1 : -1];\n", size_of::<Log>());
        let passes = Passes::new(job, &source.rewritten(text).with_preamble(&header), form)?;
        let label = |(expression, line): (String, usize)| {
            format!("{expression}  (line {})", source.place(line).rsplit(':').next().unwrap_or_default())
        };
        Ok(Self { passes, watches: watches.into_iter().map(label).collect() })
    }

    fn attempt(
        &self,
        run: &Run,
        launcher: &Launcher,
        [input, original]: [&Frame; 2],
        log: Log,
        filling: u8,
    ) -> Result<Attempt> {
        let (queue, layout) = (run.queue, launcher.written);
        let notes = queue.zeros(size_of::<Log>() + 4 * PLANES * layout.size.area())?;
        queue.copy(&queue.upload(&[log])?, &notes)?;
        let output = Frame { layout, buffer: queue.buffer(layout.bytes() + 2 * guard_bytes(launcher))? };
        queue.fill(&output.buffer, filling)?;
        launcher.launch(run, [input, original], &output, Some(&notes))?;
        let bytes = queue.read(&output.buffer, 0..output.buffer.bytes())?;
        Ok(Attempt { log: queue.read(&notes, 0..1)?[0], notes, bytes, area: layout.size.area() })
    }

    pub fn examine(&self, run: &Run, original: &Frame, scrutiny: Scrutiny) -> Result<Examined> {
        let (queue, size, launchers) = (run.queue, original.layout.size, &self.passes.launchers);
        let passes = launchers.iter().map(|launcher| launcher.name().to_owned()).collect();
        let mut examination = Examination { passes, watches: self.watches.clone(), ..Examination::default() };
        let mut map = Image { layout: Layout::new(size, Channels::Gray, Sample::U8), bytes: vec![0; size.area()] };
        let (mut input, mut watched) = (original.clone(), Vec::new());
        let is_inside =
            |&[x, y]: &[i32; 2]| (0..size.width as i32).contains(&x) && (0..size.height as i32).contains(&y);
        for (index, launcher) in launchers.iter().enumerate() {
            let layout = launcher.written;
            let log = Log {
                size: input.size(),
                sample_bytes: layout.sample.bytes() as i32,
                lanes: layout.lanes() as i32,
                input_pixel_bytes: launcher.input_pixel_bytes() as i32,
                watched: scrutiny.watch.map_or(-1, |watch| watch as i32),
                first_item: [i32::MAX; 8],
                places: [[i32::MIN; 2]; 8],
                ..Log::zeroed()
            };
            let first = self.attempt(run, launcher, [&input, original], log, FILLINGS[0])?;
            let (rivals, writers): (Vec<i32>, Vec<i32>) =
                (first.planes(queue, RIVALS..RIVALS + 1)?, first.planes(queue, WRITERS..WRITERS + 1)?);
            let pixel = scrutiny
                .pixel
                .filter(is_inside)
                .filter(|_| index == scrutiny.pass.unwrap_or(usize::MAX).min(launchers.len() - 1));
            let place = |[x, y]: [i32; 2]| y as usize * size.width + x as usize;
            // A pixel that no one is seen to write is put down to the work-item with its own ids.
            let writer = |pixel @ [x, y]: [i32; 2]| {
                Some(writers[place(pixel)]).filter(|item| *item > 0).unwrap_or(y * launcher.range()[0] as i32 + x + 1)
            };
            let log = Log { traced: pixel.map_or(0, writer), first_item: first.log.first_item, ..log };
            let second = self.attempt(run, launcher, [&input, original], log, FILLINGS[1])?;
            if let Some(pixel) = pixel {
                examination.trace = Some(Trace {
                    pixel,
                    item: ids(launcher, writer(pixel)),
                    group_size: launcher.group.map(|side| side as i32),
                    rival: Some(rivals[place(pixel)]).filter(|item| *item > 0).map(|item| ids(launcher, item)),
                    reads: second.log.read_places[..(second.log.reads as usize).min(TRACE_ROOM)].to_vec(),
                    read_count: second.log.reads as usize,
                    printed: String::new(),
                });
            }
            if scrutiny.watch.is_some() {
                // A work-item that reaches the watch leaves at least a 1 in its last lane, or else a vector of its own.
                let values: Vec<[u32; 4]> = first.planes(queue, WATCH)?;
                watched.resize(size.area(), [0; 4]);
                watched
                    .iter_mut()
                    .zip(values)
                    .filter(|(_, value)| *value != [0; 4])
                    .for_each(|(kept, value)| *kept = value);
            }

            let output = Image { layout, bytes: first.bytes[guard_bytes(launcher)..][..layout.bytes()].to_vec() };
            let faults: Vec<i32> = first.planes(queue, FAULTS..FAULTS + 1)?;
            let (faults, stray) = pixel_faults(launcher, [&first, &second], &output, &faults, &rivals);
            for fault in Fault::ALL {
                let mut pixels = size
                    .positions()
                    .zip(&faults)
                    .filter(|(_, bits)| *bits & fault.bit() != 0)
                    .map(|((x, y), _)| [x as i32, y as i32]);
                let listed: Vec<[i32; 2]> = pixels.by_ref().take(PIXELS_LISTED).collect();
                let Some(&pixel) = listed.first() else { continue };
                let pair = |[x, y]: [i32; 2]| format!("{x}, {y}");
                let (item, to) = (second.log.first_item[fault as usize], pair(second.log.places[fault as usize]));
                let example = match fault {
                    Fault::WrittenTwice => {
                        let [one, other] = [rivals[place(pixel)], writer(pixel)].map(|item| pair(ids(launcher, item)));
                        Some(format!("work-items {one} and {other} both write {}", pair(pixel)))
                    }
                    Fault::StrayStore if item == i32::MAX => {
                        stray.map(|at| format!("something is stored at {}", pair(at)))
                    }
                    Fault::ReadOutside => Some(format!("work-item {} reads {to}", pair(ids(launcher, item)))),
                    Fault::WriteOutside | Fault::StrayStore => {
                        Some(format!("work-item {} writes {to}", pair(ids(launcher, item))))
                    }
                    Fault::Unwritten | Fault::NotFinite => None,
                };
                examination.findings.push(Finding {
                    kernel: launcher.name().to_owned(),
                    fault,
                    count: listed.len() + pixels.count(),
                    pixels: listed,
                    example,
                });
            }
            map.bytes.iter_mut().zip(faults).for_each(|(all, own)| *all |= own);
            input = launcher.finish.run(queue, &queue.upload_image(&output)?)?;
        }
        let watched = scrutiny.watch.map(|_| watch_picture(&watched, Layout::new(size, Channels::Rgba, Sample::F32)));
        Ok(Examined { examination, map, output: queue.download(&input)?, watched })
    }
}

/// Each pixel's fault bits, and the first place in the guards that was stored to.
fn pixel_faults(
    launcher: &Launcher,
    attempts: [&Attempt; 2],
    output: &Image,
    noted: &[i32],
    rivals: &[i32],
) -> (Vec<u8>, Option<[i32; 2]>) {
    let (layout, guard) = (output.layout, guard_bytes(launcher));
    let (sample_bytes, channels, width) = (layout.sample.bytes(), launcher.given.channels.count(), layout.size.width);
    let is_untouched = |at: usize| (0..2).all(|run| attempts[run].bytes[at] == FILLINGS[run]);
    let bits = |(place, (x, y)): (usize, (usize, usize))| {
        let start = |lane: usize| guard + place * layout.pixel_bytes() + lane * sample_bytes;
        let is_unwritten = (0..channels).any(|lane| (start(lane)..start(lane + 1)).all(is_untouched));
        let is_not_finite =
            layout.sample == Sample::F32 && (0..channels).any(|lane| !output.get(x, y, lane).is_finite());
        let seen = [
            (is_unwritten, Fault::Unwritten),
            (rivals[place] > 0, Fault::WrittenTwice),
            (is_not_finite, Fault::NotFinite),
        ];
        seen.into_iter().filter(|(is_so, _)| *is_so).fold(noted[place] as u8, |bits, (_, fault)| bits | fault.bit())
    };
    let (mut faults, mut first): (Vec<u8>, _) = (layout.size.positions().enumerate().map(bits).collect(), None);
    for at in (0..guard).chain(guard + layout.bytes()..2 * guard + layout.bytes()).filter(|&at| !is_untouched(at)) {
        let pixel = (at as i64 - guard as i64).div_euclid(layout.pixel_bytes() as i64);
        let [x, y] = [pixel.rem_euclid(width as i64), pixel.div_euclid(width as i64)];
        first = first.or(Some([x as i32, y as i32]));
        faults[y.clamp(0, layout.size.height as i64 - 1) as usize * width + x as usize] |= Fault::StrayStore.bit();
    }
    (faults, first)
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
