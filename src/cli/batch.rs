//! `render` and `detect`: the chain over every frame, with no window.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::args::ChainArgs;
use super::terminal::{print, progress, say};
use crate::chain::{Chain, Feed, Origin, Outcome, Retained, Setup, SourceFrame, catalogue};
use crate::compute::{Queue, choose_device};
use crate::error::{Error, Result};
use crate::media::Fetched;
use crate::media::sink::{Sink, Target};
use crate::stats::Stats;

static INTERRUPTS: AtomicU32 = AtomicU32::new(0);

pub fn is_interrupted() -> bool {
    INTERRUPTS.load(Ordering::Relaxed) > 0
}

/// Gives each frame's outcome to `take`. Ctrl-C stops after the present frame; a second one ends it at once.
pub fn play(
    args: &ChainArgs,
    setup: &Setup,
    queue: &Queue,
    mut take: impl FnMut(&Feed, &SourceFrame, Outcome) -> Result<()>,
) -> Result<()> {
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTS.fetch_add(1, Ordering::Relaxed) > 0 {
            crate::process::exit_at_once(1);
        }
    });
    let mut feed = Feed::open(&setup.input, args.start, 0, Arc::new(|| ()));
    let mut chain = Chain::default();
    let mut index = args.start;
    let mut stats = Stats::default();
    let mut bar = None;
    let scene_length = feed.timeline().and_then(|timeline| timeline.length).filter(|_| feed.is_scene());
    let limit = args.frames.or(scene_length.map(|length| length.saturating_sub(args.start)));
    let mut play_all = || {
        while limit.is_none_or(|limit| stats.frames < limit) {
            if is_interrupted() {
                // That is the only way to end a camera's recording, so it is no failure.
                let interrupted = Error::system(format!("interrupted after {} frames", stats.frames));
                return if feed.is_live() && limit.is_none() { Ok(()) } else { Err(interrupted) };
            }
            let source_frame = match feed.fetch(queue, index, Duration::from_millis(100))? {
                Fetched::Frame(source_frame) => source_frame,
                Fetched::Pending => continue,
                Fetched::End => break,
            };
            let outcome = chain.run(queue, &setup.stages, source_frame.stage_inputs(None), &Retained::default())?;
            take(&feed, &source_frame, outcome.succeeded()?)?;
            stats.dropped += if stats.frames > 0 { source_frame.index - index } else { 0 };
            stats.count_frame();
            index = source_frame.index + 1;
            let left =
                || feed.timeline()?.length.filter(|_| !feed.is_scene()).map(|length| length.saturating_sub(args.start));
            bar.get_or_insert_with(|| progress(left().into_iter().chain(limit).min(), "frames")).inc(1);
        }
        match stats.frames {
            0 if args.start > 0 => Err(Error::system(format!(
                "--start {} is beyond the end of {}",
                args.start,
                setup.input.origin.label()
            ))),
            0 => Err(Error::system(format!("{} has no frames", setup.input.origin.label()))),
            _ => Ok(()),
        }
    };
    let played = play_all();
    drop(bar);
    if let Some(warning) = feed.take_warning() {
        say(format!("clscope: warning: {warning}"));
    }
    played.and(args.stats.as_ref().map_or(Ok(()), |path| stats.save(path, &[("device", &queue.device().name)])))
}

pub fn render(args: &ChainArgs, device: Option<&str>, output: &Path, boxes: bool) -> Result<()> {
    let target = Target::new(output)?;
    let setup = args.setup_with_source()?;
    if let Origin::Path(input) = &setup.input.origin {
        target.check_spares(input)?;
    }
    let queue = Queue::on(choose_device(device)?)?;
    let boxes = boxes && setup.view.boxes && !target.is_array();
    let mut sink: Option<Box<dyn Sink>> = None;
    let mut last = None;
    let mut has_write_failed = false;
    let played = play(args, &setup, &queue, |feed, source_frame, outcome| {
        if target.keeps_only_the_last_frame() {
            last = Some(outcome);
            return Ok(());
        }
        let sink = match &mut sink {
            Some(sink) => sink,
            none => none.insert(target.open(feed.context(source_frame))?),
        };
        sink.write(outcome.export(&queue, boxes)?, source_frame.time).inspect_err(|_| has_write_failed = true)
    });
    // What came from a camera cannot be had again, and whoever interrupts wants what there is. Otherwise half a
    // result must not replace a whole one.
    let keeps_a_part = matches!(setup.input.origin, Origin::Camera(_) | Origin::Stdin) || is_interrupted();
    if played.is_ok() || (keeps_a_part && !has_write_failed) {
        sink.map_or(Ok(()), Sink::finish)?;
        last.map_or(Ok(()), |outcome| target.save(outcome.export(&queue, boxes)?))?;
    }
    played
}

pub fn detect(args: &ChainArgs, device: Option<&str>) -> Result<()> {
    let mut setup = args.setup_with_source()?;
    if !setup.stages.iter().any(|stage| stage.settings.filter.properties.detects) {
        setup.add(catalogue::parse("cascade")?)?;
    }
    play(args, &setup, &Queue::on(choose_device(device)?)?, |_, source_frame, outcome| {
        print(
            serde_json::json!({"frame": source_frame.index, "time": (source_frame.time * 1e6).round() / 1e6, "objects": outcome.objects()}),
        )
    })
}
