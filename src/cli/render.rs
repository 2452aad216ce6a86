//! `render`: the chain's output, saved.

use std::path::Path;

use super::args::ChainArgs;
use super::batch::{Batch, is_interrupted};
use super::hiding::{self, GapReport};
use super::terminal::say;
use crate::chain::{Feed, Outcome, Retained, Setup, Shown, SourceFrame, Writer};
use crate::compute::{Frame, Queue, choose_device};
use crate::error::{Error, InFile, Result, unknown};
use crate::files::{Series, unfinished};
use crate::media::npy;
use crate::media::sink::{Context, Encoding, Losses, Target};
use crate::stage::Focus;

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

/// What has been made of the frames so far.
enum Progress {
    Nothing,
    /// For a single picture, which is written at the end.
    Last(Box<Outcome>, Context),
    Frames(Box<Writer>),
    /// A resource of plain data.
    Data(Series),
}

struct Saver<'a> {
    target: &'a Target,
    queue: &'a Queue,
    boxes: bool,
    resource: Option<&'a str>,
    progress: Progress,
    count: u64,
}

impl Saver<'_> {
    fn picture(&self, outcome: &Outcome) -> Result<Frame> {
        if self.resource.is_some() { Ok(outcome.shown.clone()) } else { outcome.export(self.queue, self.boxes) }
    }

    fn add(&mut self, feed: &Feed, source: &SourceFrame, outcome: Outcome) -> Result<()> {
        if let Some(name) = self.resource.filter(|name| outcome.insight.views.iter().all(|view| view != name)) {
            return Err(unknown("resource", name, &outcome.insight.views));
        }
        // A resource is data, which the source's profile does not describe.
        let metadata = if self.resource.is_some() { Default::default() } else { source.metadata.clone() };
        let context = || Context { metadata: metadata.clone(), ..feed.context(source) };
        if let Some(data) = &outcome.insight.data {
            if let Progress::Nothing = self.progress {
                self.progress = Progress::Data(self.target.open_for_data(context().is_irreplaceable)?);
            }
            if let Progress::Data(series) = &self.progress {
                series
                    .write(self.count, &npy::encode_flat(&data.type_code, &data.packed).in_file(self.target.path())?)?;
            }
        } else if self.target.keeps_only_the_last_frame() {
            self.progress = Progress::Last(Box::new(outcome), context());
        } else {
            let frame = self.picture(&outcome)?;
            if let Progress::Nothing = self.progress {
                self.progress = Progress::Frames(Box::new(Writer::open(self.target, context(), frame.layout)?));
            }
            if let Progress::Frames(writer) = &mut self.progress {
                writer.write(self.queue, &frame, source.time, &metadata)?;
            }
        }
        self.count += 1;
        Ok(())
    }

    /// See [`Writer::finish`].
    fn finish(mut self, stopped: Option<Error>) -> Result<Option<String>> {
        let of_file = match std::mem::replace(&mut self.progress, Progress::Nothing) {
            Progress::Nothing => return stopped.map_or(Ok(None), Err),
            Progress::Last(outcome, context) => {
                Writer::of_frame(self.target, context, self.queue, &self.picture(&outcome)?)?.finish(stopped)?
            }
            Progress::Frames(writer) => writer.finish(stopped)?,
            Progress::Data(series) => series.finish(stopped)?,
        };
        let mut losses = Losses::default();
        if self.target.keeps_only_the_last_frame() && self.count > 1 {
            losses.add(format!("only the last of {} frames is kept (%04d in the name keeps all)", self.count));
        }
        losses.extend(of_file);
        Ok(losses.line())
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
    let target = &Target::new(output, &args.input_files(&setup))?.with_encoding(encoding)?;
    setup.input.records_sound = target.holds_sound();
    let retained = resource.map_or(Ok(Retained::default()), |name| showing_resource(&setup, name))?;
    unfinished::settle().iter().for_each(|found| say(format!("clscope: {found}")));
    let queue = Queue::on(choose_device(device)?)?;
    let boxes = boxes && setup.view.boxes && !target.is_array();
    let mut saver = Saver { target, queue: &queue, boxes, resource, progress: Progress::Nothing, count: 0 };
    let mut gaps = GapReport::of(&setup).filter(|_| resource.is_none());
    let known_findings = if gaps.is_some() { hiding::search_ahead(args, &setup, &queue)? } else { Default::default() };
    let played =
        Batch { retained, known_findings, ..Batch::new(args, &setup, &queue) }.play(|feed, source_frame, outcome| {
            gaps.iter_mut().for_each(|gaps| gaps.add(source_frame, &outcome));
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
        say(format!("clscope: warning: {}: {losses}", output.display()));
    }
    gaps.iter().for_each(GapReport::say);
    saved.map(drop)
}
