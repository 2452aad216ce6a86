//! Runs a checked frame again: to trace one work-item, to make a picture of a value, or to search for a work-item.

use super::checker::{CheckedFrame, writers};
use super::describe::Describer;
use super::events::HEADER_WORDS;
use super::log::{Log, MOST_READS, PixelMap, Section, global_id, item_number, traced_size};
use super::runner::{Completed, Launcher};
use super::{DebugQuery, Target, Trace, Watch, trace_builder};
use crate::error::Result;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::pipeline::{Attempt, BoundDispatch, Executor, Hooks};
use crate::stage::StageInputs;

/// Room for about 20,000 steps, and for the copies of local memory.
const EVENT_WORDS: usize = 3 << 17;
type WatchedBytes = [u8; 16];

#[derive(Default)]
pub struct Answer {
    pub trace: Option<Trace>,
    pub watched: Option<Image>,
    /// The pass and the global id of the first work-item for which the program's condition holds.
    pub found: Option<(usize, [usize; 3])>,
}

/// `executor` must have been built from the launcher's program.
pub fn run(
    launcher: Launcher,
    executor: &Executor,
    inputs: &StageInputs,
    checked: &CheckedFrame,
    query: &DebugQuery,
) -> Result<Answer> {
    let size = executor.pipeline.output_layout.size;
    let watched = query.watch.iter().flat_map(|_| std::iter::repeat_n([0; 16], size.area())).collect();
    let mut tracer = Tracer { launcher, checked, query, size, watched, answer: Answer::default() };
    executor.run(launcher.queue, inputs, &mut tracer)?;
    Ok(Answer {
        watched: query.watch.as_ref().map(|watch| watch_picture(watch, &tracer.watched, size)),
        ..tracer.answer
    })
}

struct Tracer<'a> {
    launcher: Launcher<'a>,
    checked: &'a CheckedFrame,
    query: &'a DebugQuery,
    /// Of the stage's output.
    size: Size,
    watched: Vec<WatchedBytes>,
    answer: Answer,
}

/// A work-item by its number.
struct Traced {
    item: i32,
    second_writer: Option<i32>,
    /// Of the stage's output.
    pixel: [i32; 2],
}

impl Tracer<'_> {
    fn is_chosen(&self, bound: &BoundDispatch) -> bool {
        let passes = &self.checked.result.report.passes;
        self.query.pass.is_none_or(|pass| pass.min(passes.len() - 1) == bound.index)
            && bound.iteration == self.query.iteration.min(passes[bound.index].launches.saturating_sub(1))
    }

    fn traced(&self, bound: &BoundDispatch) -> Result<Option<Traced>> {
        let range = bound.dispatch.range;
        let (map, Size { width, height }) = (PixelMap::new(bound), traced_size(bound));
        let slice_rows = bound.output().map_or(height, |picture| picture.extent()[1]);
        let is_flat = range.dimensions() == 1;
        match self.query.target {
            Some(Target::Item(id)) => {
                let Some(item) = item_number(range, id) else { return Ok(None) };
                // A third dimension runs through a volume's slices, or else through channels.
                let row = Some(id[1] + id[2] * slice_rows).filter(|row| *row < height);
                let position = if is_flat { (id[0] % width, id[0] / width) } else { (id[0], row.unwrap_or(id[1])) };
                let (x, y) = map.in_output(position);
                Ok(Some(Traced { item, second_writer: None, pixel: [x as i32, y as i32] }))
            }
            Some(Target::Pixel(pixel @ [x, y]))
                if (x as usize) < self.size.width && (y as usize) < self.size.height =>
            {
                let positions = || map.in_pass((x as usize, y as usize));
                if let Some(first) = &self.checked.first_launches[bound.index] {
                    for (x, y) in positions() {
                        if let [Some(item), second_writer] = writers(bound, first, y * width + x)? {
                            return Ok(Some(Traced { item, second_writer, pixel }));
                        }
                    }
                }
                // A pixel that nothing writes gets the work-item whose global id is its position.
                let at_position = |(x, y): (usize, usize)| {
                    item_number(
                        range,
                        if is_flat { [y * width + x, 0, 0] } else { [x, y % slice_rows, y / slice_rows] },
                    )
                };
                Ok(positions().next().and_then(at_position).map(|item| Traced { item, second_writer: None, pixel }))
            }
            _ => Ok(None),
        }
    }

    fn trace(&self, bound: &BoundDispatch, traced: Traced, launch: &Completed<Attempt>) -> Result<Trace> {
        let range = bound.dispatch.range;
        let program = self.launcher.program;
        let log = &launch.log;
        let length = launch.read::<i32>(bound.queue, Section::Events, 0..1)?[0] as usize;
        let stream = launch.read(bound.queue, Section::Events, 0..length.clamp(HEADER_WORDS, EVENT_WORDS))?;
        let describer = Describer { sites: &program.sites, bound, log };
        Ok(Trace {
            kernel: bound.pass.kernel.clone(),
            pass: bound.index,
            range,
            pixel: traced.pixel,
            global_id: global_id(range, traced.item),
            second_writer: traced.second_writer.map(|item| global_id(range, item)),
            reads: log.read_positions[..(log.reads as usize).min(MOST_READS)].to_vec(),
            read_count: log.reads as usize,
            printed: String::new(),
            execution: program.no_front_end.is_none().then(|| trace_builder::build(&describer, &stream)),
        })
    }

    /// Whether anything is watched in this launch.
    fn set_watch(&self, bound: &BoundDispatch, log: &mut Log) -> bool {
        let (site, occurrence, offset) = match self.query.watch {
            Some(Watch::Expression(number)) => (self.launcher.program.sites.watches().nth(number), None, 0),
            Some(Watch::Variable { site, occurrence, offset, .. }) if self.is_chosen(bound) => {
                (Some(site), occurrence, offset)
            }
            _ => return false,
        };
        log.watched = site.map_or(-1, |site| site as i32);
        log.watched_occurrence = occurrence.map_or(-1, |occurrence| occurrence as i32);
        log.watched_offset = offset as i32;
        true
    }

    /// A pixel keeps its value from an earlier pass, unless this one has given it another than zero.
    fn keep_watched(&mut self, bound: &BoundDispatch, launch: &Completed<Attempt>) -> Result<()> {
        let (map, size) = (PixelMap::new(bound), traced_size(bound));
        let values = launch.read::<WatchedBytes>(bound.queue, Section::Watch, 0..size.area())?;
        for (position, kept) in self.size.positions().zip(&mut self.watched) {
            let mut slices = map.in_pass(position).map(|(x, y)| values[y * size.width + x]);
            *kept = slices.find(|value| *value != [0; 16]).unwrap_or(*kept);
        }
        Ok(())
    }
}

impl Hooks for Tracer<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        let mut log = Log::of_pass(self.launcher.program, bound);
        log.allowed = self.checked.first_launches[bound.index].as_ref().map_or(log.allowed, |first| first.log.allowed);
        let traced = if self.is_chosen(bound) { self.traced(bound)? } else { None };
        log.traced = traced.as_ref().map_or(0, |traced| traced.item);
        log.event_words = EVENT_WORDS as i32;
        let is_watched = self.set_watch(bound, &mut log);
        let events = traced.as_ref().map(|_| (Section::Events, 4 * EVENT_WORDS));
        let watch = is_watched.then(|| (Section::Watch, size_of::<WatchedBytes>() * traced_size(bound).area()));
        let launch = self.launcher.launch_pass(bound, log, &events.into_iter().chain(watch).collect::<Vec<_>>(), 0)?;
        if let Some(traced) = traced {
            self.answer.trace = Some(self.trace(bound, traced, &launch)?);
        }
        if is_watched {
            self.keep_watched(bound, &launch)?;
        }
        if self.is_chosen(bound) && launch.log.found != i32::MAX {
            self.answer.found.get_or_insert((bound.index, global_id(bound.dispatch.range, launch.log.found)));
        }
        bound.commit(&launch.output)
    }
}

/// Grey if every value is a scalar, and without alpha unless some have one.
fn watch_picture(watch: &Watch, values: &[WatchedBytes], size: Size) -> Image {
    let floats = |bytes: &WatchedBytes| -> [f32; 4] {
        let Watch::Variable { numeric, .. } = watch else { return bytemuck::cast(*bytes) };
        let lanes = numeric.lanes.min(4).min(bytes.len() / numeric.bytes);
        let lane = |index: usize| numeric.decode(&bytes[index * numeric.bytes..]) as f32;
        match lanes {
            1 => [lane(0), lane(0), lane(0), 1.0],
            2 => [lane(0), lane(1), 0.0, 1.0],
            // The fourth lane is seldom an opacity, and can be watched by itself.
            _ => [lane(0), lane(1), lane(2), 1.0],
        }
    };
    let values: Vec<[f32; 4]> = values.iter().map(floats).collect();
    let channels = match values.iter().all(|value| value[3] == 1.0 || *value == [0.0; 4]) {
        true if values
            .iter()
            .all(|value| value[0].to_bits() == value[1].to_bits() && value[1].to_bits() == value[2].to_bits()) =>
        {
            Channels::Gray
        }
        true => Channels::Rgb,
        false => Channels::Rgba,
    };
    Image::from_fn(Layout::new(size, channels, Sample::F32), |x, y, lane| values[y * size.width + x][lane].into())
}
