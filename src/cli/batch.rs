//! `render` and `detect`: the chain over every frame, with no window.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::args::ChainArgs;
use super::terminal::{print, progress, say};
use crate::chain::{Chain, Feed, Origin, Outcome, Retained, Setup, Shown, SourceFrame, Stage, Substitute, catalogue};
use crate::compute::{Queue, choose_device};
use crate::debug::sandbox::Sandbox;
use crate::error::{Error, Result, unknown};
use crate::kernel::Warning;
use crate::media::Fetched;
use crate::media::sink::{Sink, Target};
use crate::params::InputSource;
use crate::stage::{Focus, StageInputs, StageOutput};
use crate::stats::Stats;

static INTERRUPTS: AtomicU32 = AtomicU32::new(0);

pub fn is_interrupted() -> bool {
    INTERRUPTS.load(Ordering::Relaxed) > 0
}

/// A chain over the frames of a source.
pub struct Batch<'a> {
    pub args: &'a ChainArgs,
    pub setup: &'a Setup,
    pub queue: &'a Queue,
    pub retained: Retained,
}

pub fn warn(stage: &Stage, warning: &Warning) {
    match &warning.location {
        // As compilers print it, so that editors find the line.
        Some(location) => say(format!("{location}: warning: {warning} [{}]", warning.kind.key())),
        None => say(format!("clscope: warning: {}: {warning}", stage.settings.filter.name)),
    }
}

impl<'a> Batch<'a> {
    pub fn new(args: &'a ChainArgs, setup: &'a Setup, queue: &'a Queue) -> Self {
        Self { args, setup, queue, retained: Retained::default() }
    }

    /// The last stage that is not bypassed, and its inputs for the first frame. That stage is not run.
    pub fn last_stage_inputs(&self) -> Result<(&'a Stage, StageInputs)> {
        let stage = self
            .setup
            .stages
            .iter()
            .rfind(|stage| !stage.bypassed)
            .ok_or_else(|| Error::usage("name a filter with -f"))?;
        let mut found = None;
        let mut capture = |own: &Stage, inputs: &StageInputs| {
            Ok((own.id == stage.id).then(|| StageOutput::new(found.insert(inputs.clone()).frame.clone())))
        };
        let args = ChainArgs { frames: Some(1), ..self.args.clone() };
        Batch::new(&args, self.setup, self.queue).play_with(&mut capture, |_, _, _| Ok(()))?;
        found.map(|inputs| (stage, inputs)).ok_or_else(|| Error::internal("the last stage got no frame"))
    }

    pub fn play(&self, take: impl FnMut(&Feed, &SourceFrame, Outcome) -> Result<()>) -> Result<()> {
        self.play_with(&mut |_, _| Ok(None), take)
    }

    /// Gives each frame's outcome to `take`. Ctrl-C stops after the present frame; a second one ends it at once.
    pub fn play_with(
        &self,
        substitute: Substitute,
        mut take: impl FnMut(&Feed, &SourceFrame, Outcome) -> Result<()>,
    ) -> Result<()> {
        let Self { args, setup, queue, .. } = *self;
        let _ = ctrlc::set_handler(|| {
            if INTERRUPTS.fetch_add(1, Ordering::Relaxed) > 0 {
                crate::process::exit_at_once(1);
            }
        });
        let mut feed = Feed::open(&setup.input, args.start, 0, Arc::new(|| ()));
        let mut chain = Chain::with_trial_runs(Sandbox::lenient_trial_run);
        let mut warned = HashSet::new();
        let mut index = args.start;
        let mut stats = Stats::default();
        let mut bar = None;
        let scene_length = feed.timeline().and_then(|timeline| timeline.length).filter(|_| feed.is_scene());
        let limit = args.frames.or(scene_length.map(|length| length.saturating_sub(args.start)));
        let mut play_all = || {
            while limit.is_none_or(|limit| stats.frames < limit) {
                if is_interrupted() {
                    // That is the only way to end a camera's recording, so it is no failure.
                    let interrupted = Error::system(format!("interrupted after frame {}", stats.frames));
                    return if feed.is_live() && limit.is_none() { Ok(()) } else { Err(interrupted) };
                }
                let source_frame = match feed.fetch(queue, index, Duration::from_millis(100))? {
                    Fetched::Frame(source_frame) => source_frame,
                    Fetched::Pending => continue,
                    Fetched::End => break,
                };
                let outcome = chain.run_with(
                    queue,
                    &setup.stages,
                    source_frame.stage_inputs(None),
                    &self.retained,
                    substitute,
                )?;
                for (stage, report) in setup.stages.iter().zip(&outcome.stages) {
                    report
                        .warnings
                        .iter()
                        .filter(|warning| warned.insert((stage.id, warning.message.clone())))
                        .for_each(|warning| warn(stage, warning));
                }
                take(&feed, &source_frame, outcome.succeeded()?)?;
                stats.dropped += if stats.frames > 0 { source_frame.index - index } else { 0 };
                stats.count_frame();
                index = source_frame.index + 1;
                let left = || {
                    feed.timeline()?.length.filter(|_| !feed.is_scene()).map(|length| length.saturating_sub(args.start))
                };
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
}

/// Makes the last stage's resource of this name the picture that is retained.
fn showing_resource(setup: &Setup, name: &str) -> Result<Retained> {
    let stage = setup
        .stages
        .iter()
        .rfind(|stage| !stage.bypassed)
        .ok_or_else(|| Error::usage("--resource needs a kernel: name one with -f"))?;
    Ok(Retained {
        shown: Shown::Stage(stage.id),
        focus: Focus { view: Some(name.to_owned()), ..Focus::default() },
        ..Retained::default()
    })
}

pub fn render(
    args: &ChainArgs,
    device: Option<&str>,
    output: &Path,
    boxes: bool,
    resource: Option<&str>,
) -> Result<()> {
    let target = Target::new(output)?;
    let setup = args.setup_with_source()?;
    let others = setup.stages.iter().flat_map(|stage| stage.settings.other_inputs());
    let files = others.filter_map(|(_, source)| if let InputSource::File(path) = source { Some(path) } else { None });
    let source = if let Origin::Path(path) = &setup.input.origin { Some(path.clone()) } else { None };
    files.chain(source).try_for_each(|input| target.refuse_replacing(&input))?;
    let retained = resource.map_or(Ok(Retained::default()), |name| showing_resource(&setup, name))?;
    let queue = Queue::on(choose_device(device)?)?;
    let boxes = boxes && setup.view.boxes && !target.is_array();
    let picture = |outcome: &Outcome| {
        if resource.is_some() { queue.download(&outcome.shown) } else { outcome.export(&queue, boxes) }
    };
    let mut arrays = 0;
    let mut sink: Option<Box<dyn Sink>> = None;
    let mut last = None;
    let mut has_write_failed = false;
    let played = Batch { retained, ..Batch::new(args, &setup, &queue) }.play(|feed, source_frame, outcome| {
        if let Some(name) = resource.filter(|name| outcome.insight.views.iter().all(|view| view != name)) {
            return Err(unknown("resource", name, &outcome.insight.views));
        }
        if let Some(data) =
            outcome.insight.data.as_ref().filter(|_| !target.is_array() || !target.keeps_only_the_last_frame())
        {
            arrays += 1;
            return target.save_flat(&data.type_code, &data.packed, arrays - 1);
        }
        if target.keeps_only_the_last_frame() {
            last = Some(outcome);
            return Ok(());
        }
        let sink = match &mut sink {
            Some(sink) => sink,
            none => none.insert(target.open(feed.context(source_frame))?),
        };
        sink.write(picture(&outcome)?, source_frame.time).inspect_err(|_| has_write_failed = true)
    });
    // What came from a camera cannot be had again, and whoever interrupts wants what there is. Otherwise half a
    // result must not replace a whole one.
    let keeps_a_part = matches!(setup.input.origin, Origin::Camera(_) | Origin::Stdin) || is_interrupted();
    if played.is_ok() || (keeps_a_part && !has_write_failed) {
        sink.map_or(Ok(()), Sink::finish)?;
        last.map_or(Ok(()), |outcome| match &outcome.insight.data {
            Some(data) => target.save_flat(&data.type_code, &data.packed, 0),
            None => target.save(picture(&outcome)?),
        })?;
    }
    played
}

pub fn detect(args: &ChainArgs, device: Option<&str>) -> Result<()> {
    let mut setup = args.setup_with_source()?;
    if !setup.stages.iter().any(|stage| stage.settings.filter.properties.detects) {
        setup.add(catalogue::parse("cascade")?)?;
    }
    Batch::new(args, &setup, &Queue::on(choose_device(device)?)?).play(|_, source_frame, outcome| {
        print(
            serde_json::json!({"frame": source_frame.index, "time": (source_frame.time * 1e6).round() / 1e6, "objects": outcome.objects()}),
        )
    })
}
