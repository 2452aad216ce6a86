//! Works out what a user's kernel did wrong, pixel by pixel.
//!
//! Each pass runs twice, over outputs filled with different bytes: what keeps both fillings was never written.

use std::ops::Range;

use bytemuck::Pod;

use super::guarded::{Attempt, Guarded, Log, Patience, TRACE_ROOM, ids, margin_bytes, pair};
use super::report::{Examination, Fault, Finding, Scrutiny, Trace};
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::filters::Run;
use crate::filters::kernel_file::pass::Launcher;
use crate::media::{Channels, Image, Layout, Sample, Size};

const FILLINGS: [u8; 2] = [0x11, 0x22];
const PIXELS_LISTED: usize = 64;

/// What follows the log, in planes of one `int` a pixel.
const WATCH: Range<usize> = 0..4;
const FAULTS: Range<usize> = 4..5;
const RIVALS: Range<usize> = 5..6;
const WRITERS: Range<usize> = 6..7;

pub struct Examined {
    pub examination: Examination,
    /// For each pixel, the [bits](Fault::bit) of its faults in any pass.
    pub map: Image,
    pub output: Image,
    pub watched: Option<Image>,
}

pub struct Examiner(pub Guarded);

fn planes<T: Pod>(queue: &Queue, attempt: &Attempt, size: Size, planes: Range<usize>) -> Result<Vec<T>> {
    let place = |plane: usize| (size_of::<Log>() + 4 * plane * size.area()) / size_of::<T>();
    queue.read(&attempt.notes, place(planes.start)..place(planes.end))
}

/// The work-items that wrote each pixel of one pass.
struct Authors<'a> {
    launcher: &'a Launcher,
    writers: Vec<i32>,
    rivals: Vec<i32>,
}

impl Authors<'_> {
    fn place(&self, [x, y]: [i32; 2]) -> usize {
        y as usize * self.launcher.written.size.width + x as usize
    }

    /// A pixel that no one is seen to write is put down to the work-item with its own ids.
    fn writer(&self, pixel @ [x, y]: [i32; 2]) -> i32 {
        let own = y * self.launcher.range()[0] as i32 + x + 1;
        Some(self.writers[self.place(pixel)]).filter(|item| *item > 0).unwrap_or(own)
    }

    fn rival(&self, pixel: [i32; 2]) -> Option<[i32; 2]> {
        Some(self.rivals[self.place(pixel)]).filter(|item| *item > 0).map(|item| ids(self.launcher, item))
    }

    fn trace(&self, pixel: [i32; 2], log: &Log) -> Trace {
        Trace {
            pixel,
            item: ids(self.launcher, self.writer(pixel)),
            group_size: self.launcher.group.map(|side| side as i32),
            rival: self.rival(pixel),
            reads: log.read_places[..(log.reads as usize).min(TRACE_ROOM)].to_vec(),
            read_count: log.reads as usize,
            printed: String::new(),
        }
    }
}

impl Examiner {
    pub fn examine(&self, run: &Run, original: &Frame, scrutiny: Scrutiny, patience: Patience) -> Result<Examined> {
        let Self(guarded) = self;
        let queue = run.queue;
        let size = original.layout.size;
        let launchers = &guarded.passes.launchers;
        let label = |(expression, line): &(String, usize)| {
            format!("{expression}  (line {})", guarded.source.place(*line).rsplit(':').next().unwrap_or_default())
        };
        let mut examination = Examination {
            passes: launchers.iter().map(|launcher| launcher.name().to_owned()).collect(),
            watches: guarded.watches.iter().map(label).collect(),
            ..Examination::default()
        };
        let mut map = Image { layout: Layout::new(size, Channels::Gray, Sample::U8), bytes: vec![0; size.area()] };
        let mut input = original.clone();
        let mut watched = scrutiny.watch.map(|_| vec![[0u32; 4]; size.area()]);
        let is_inside =
            |&[x, y]: &[i32; 2]| (0..size.width as i32).contains(&x) && (0..size.height as i32).contains(&y);
        let traced_pass = scrutiny.pass.unwrap_or(usize::MAX).min(launchers.len() - 1);

        for (index, launcher) in launchers.iter().enumerate() {
            let attempt = |log, filling| guarded.attempt(run, launcher, [&input, original], (log, filling), patience);
            let mut log = Log::new(launcher);
            log.watched = scrutiny.watch.map_or(-1, |watch| watch as i32);
            let first = attempt(log, FILLINGS[0])?;
            let plane = |which| planes::<i32>(queue, &first, size, which);
            let authors = Authors { launcher, writers: plane(WRITERS)?, rivals: plane(RIVALS)? };
            let pixel = scrutiny.pixel.filter(is_inside).filter(|_| index == traced_pass);
            log = first.log.again();
            log.traced = pixel.map_or(0, |pixel| authors.writer(pixel));
            let second = attempt(log, FILLINGS[1])?;
            examination.trace = pixel.map(|pixel| authors.trace(pixel, &second.log)).or(examination.trace);
            if let Some(watched) = &mut watched {
                // A work-item that reaches the watch leaves at least a 1 in its last lane, or else a vector of its own.
                let reached = watched.iter_mut().zip(planes::<[u32; 4]>(queue, &first, size, WATCH)?);
                reached.filter(|(_, value)| *value != [0; 4]).for_each(|(kept, value)| *kept = value);
            }

            let bytes = |attempt: &Attempt| queue.read::<u8>(&attempt.output, 0..attempt.output.bytes());
            let outputs = [bytes(&first)?, bytes(&second)?];
            let layout = launcher.written;
            let output = Image { layout, bytes: outputs[0][margin_bytes(launcher)..][..layout.bytes()].to_vec() };
            let (faults, stray) = pixel_faults(launcher, &outputs, &output, &plane(FAULTS)?, &authors.rivals);
            let finding = |fault| self.finding(fault, &faults, &authors, &second.log, stray);
            examination.findings.extend(Fault::ALL.into_iter().filter_map(finding));
            map.bytes.iter_mut().zip(faults).for_each(|(all, own)| *all |= own);
            input = launcher.finish.run(queue, &queue.upload_image(&output)?)?;
        }
        let watched = watched.map(|values| watch_picture(&values, Layout::new(size, Channels::Rgba, Sample::F32)));
        Ok(Examined { examination, map, output: queue.download(&input)?, watched })
    }

    fn finding(
        &self,
        fault: Fault,
        bits: &[u8],
        authors: &Authors,
        log: &Log,
        stray: Option<[i32; 2]>,
    ) -> Option<Finding> {
        let launcher = authors.launcher;
        let marked = launcher.written.size.positions().zip(bits).filter(|(_, bits)| *bits & fault.bit() != 0);
        let mut pixels = marked.map(|((x, y), _)| [x as i32, y as i32]);
        let listed: Vec<[i32; 2]> = pixels.by_ref().take(PIXELS_LISTED).collect();
        let &pixel = listed.first()?;
        let (line, deed) = Guarded::deed(launcher, log, fault).unzip();
        let example = deed.or_else(|| match fault {
            Fault::WrittenTwice => {
                let [one, other] = [authors.rival(pixel)?, ids(launcher, authors.writer(pixel))].map(pair);
                Some(format!("work-items {one} and {other} both write {}", pair(pixel)))
            }
            Fault::StrayStore => stray.map(|at| format!("something is stored at {}", pair(at))),
            _ => None,
        });
        Some(Finding {
            kernel: launcher.name().to_owned(),
            fault,
            count: listed.len() + pixels.count(),
            pixels: listed,
            example,
            place: line.map(|line| self.0.source.place(line as usize)),
        })
    }
}

/// Each pixel's fault bits, and the first place in the margins that was stored to.
fn pixel_faults(
    launcher: &Launcher,
    outputs: &[Vec<u8>; 2],
    output: &Image,
    noted: &[i32],
    rivals: &[i32],
) -> (Vec<u8>, Option<[i32; 2]>) {
    let layout = output.layout;
    let margin = margin_bytes(launcher);
    let sample_bytes = layout.sample.bytes();
    let channels = launcher.given.channels.count();
    let width = layout.size.width;
    let is_untouched = |at: usize| (0..2).all(|run| outputs[run][at] == FILLINGS[run]);
    let bits = |(place, (x, y)): (usize, (usize, usize))| {
        let start = |lane: usize| margin + place * layout.pixel_bytes() + lane * sample_bytes;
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
    for at in (0..margin).chain(margin + layout.bytes()..2 * margin + layout.bytes()).filter(|&at| !is_untouched(at)) {
        let pixel = (at as i64 - margin as i64).div_euclid(layout.pixel_bytes() as i64);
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
