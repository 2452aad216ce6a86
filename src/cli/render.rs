//! `render`: the chain's output, saved.

use std::path::Path;

use super::args::ChainArgs;
use super::batch::{Batch, is_interrupted};
use super::hiding::{self, GapReport};
use super::terminal::say;
use crate::chain::{Feed, Outcome, Retained, Setup, Shown, SourceFrame, Writer};
use crate::compute::{Queue, choose_device};
use crate::error::{Error, InFile, Result, unknown};
use crate::files::{Series, unfinished};
use crate::media::npy;
use crate::media::sink::{Encoding, Losses, OutputTarget, SourceInfo};
use crate::stage::Focus;

/// Makes the last stage's resource of this name the picture that is retained.
pub fn showing_resource(setup: &Setup, name: &str) -> Result<Retained> {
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

pub fn check_resource(outcome: &Outcome, name: &str) -> Result<()> {
    let views = &outcome.insight.views;
    if views.iter().any(|view| view == name) { Ok(()) } else { Err(unknown("resource", name, views)) }
}

/// A frame's result, with what its file needs to know of the source.
struct Rendered {
    outcome: Outcome,
    context: SourceInfo,
    time: f64,
}

struct Saver<'a> {
    target: &'a OutputTarget,
    queue: &'a Queue,
    boxes: bool,
    resource: Option<&'a str>,
    /// For a single picture, which is written at the end.
    last: Option<Rendered>,
    /// One of these is opened: for frames, or for values that no frame holds exactly.
    writer: Option<Writer>,
    data: Option<Series>,
    count: u64,
    losses: Losses,
}

impl Saver<'_> {
    fn add(&mut self, feed: &Feed, source: &SourceFrame, outcome: Outcome) -> Result<()> {
        self.resource.map_or(Ok(()), |name| check_resource(&outcome, name))?;
        if outcome.insight.data.as_ref().is_some_and(|data| !data.is_picture()) {
            self.target.check_holds_data()?;
        }
        let mut context = feed.context(source);
        if self.resource.is_some() {
            // A resource is data, which the source's profile does not describe.
            context.metadata = Default::default();
        }
        let rendered = Rendered { outcome, context, time: source.time };
        if self.target.keeps_only_the_last_frame() {
            self.last = Some(rendered);
        } else {
            self.write(rendered)?;
        }
        self.count += 1;
        Ok(())
    }

    fn write(&mut self, Rendered { outcome, context, time }: Rendered) -> Result<()> {
        if let Some(data) = outcome.insight.data.as_ref().filter(|_| self.target.is_array()) {
            let array = npy::encode_flat(&data.type_code, &data.packed, data.picture_shape(outcome.shown.layout.size));
            let series = self.data.take().map_or_else(|| self.target.open_for_data(context.is_irreplaceable), Ok)?;
            return self.data.insert(series).write(self.count, &array.in_file(self.target.path())?);
        }
        let is_view = self.resource.is_some() || !outcome.insight.layers.is_empty();
        let frame = if is_view { outcome.shown } else { outcome.export(self.queue, self.boxes)? };
        if let Some((format, least)) = outcome.insight.rounded_from.filter(|_| self.target.is_array()) {
            let values: Vec<f32> = bytemuck::pod_collect_to_vec(&self.queue.download(&frame)?.bytes);
            if values.iter().any(|value| value.abs() >= least as f32) {
                self.losses.add(format!("{format} values are rounded to the 24 significant bits of float32"));
            }
        }
        let metadata = context.metadata.clone();
        let writer = self.writer.take().map_or_else(|| Writer::open(self.target, context, frame.layout), Ok)?;
        self.writer.insert(writer).write(self.queue, &frame, time, &metadata)
    }

    /// See [`Writer::finish`].
    fn finish(mut self, stopped: Option<Error>) -> Result<Option<String>> {
        if let Some(last) = self.last.take() {
            self.write(last)?;
            if self.count > 1 {
                self.losses.add(format!("only the last of {} frames is kept (%04d in the name keeps all)", self.count));
            }
        }
        self.losses.extend(match (self.writer, self.data) {
            (Some(_), Some(_)) => return Err(Error::file(self.target.path(), "the results change their type")),
            (Some(writer), None) => writer.finish(stopped)?,
            (None, Some(series)) => series.finish(stopped)?,
            (None, None) => stopped.map_or(Ok(None), Err)?,
        });
        Ok(self.losses.line())
    }
}

pub fn run(
    args: &ChainArgs,
    device: Option<&str>,
    output: &Path,
    encoding: Encoding,
    boxes: bool,
    resource: Option<&str>,
) -> Result<()> {
    let mut setup = args.setup_with_source()?;
    let target = &OutputTarget::new(output, &args.input_files(&setup))?.with_encoding(encoding)?;
    setup.input.records_sound = target.holds_sound();
    let retained = resource.map_or_else(|| setup.retaining_result(), |name| showing_resource(&setup, name))?;
    for found in unfinished::settle() {
        say(format!("clscope: {found}"));
    }
    let queue = Queue::on(choose_device(device)?)?;
    let boxes = boxes && setup.view.boxes && !target.is_array();
    let mut saver = Saver {
        target,
        queue: &queue,
        boxes,
        resource,
        last: None,
        writer: None,
        data: None,
        count: 0,
        losses: Losses::default(),
    };
    let mut gaps = GapReport::of(&setup).filter(|_| resource.is_none());
    let known_findings = if gaps.is_some() { hiding::search_ahead(args, &setup, &queue)? } else { Default::default() };
    let played =
        Batch { retained, known_findings, ..Batch::new(args, &setup, &queue) }.play(|feed, source_frame, outcome| {
            if let Some(gaps) = &mut gaps {
                gaps.add(source_frame, &outcome);
            }
            saver.add(feed, source_frame, outcome)
        });
    // What came from a camera cannot be had again, and whoever interrupts wants what there is.
    if played.is_err() && !setup.input.origin.is_irreplaceable() && !is_interrupted() {
        return played;
    }
    // A pipe that no one reads would never be finished.
    if !target.is_pipe() {
        crate::process::note_stopping();
    }
    let saved = saver.finish(played.err());
    if let Ok(Some(losses)) = &saved {
        say(format!("clscope: note: {}: {losses}", output.display()));
    }
    if let Some(gaps) = gaps {
        gaps.say();
    }
    saved.map(drop)
}
