//! `render`: the chain's output, saved.

use super::args::ChainArgs;
use super::batch::{Batch, is_interrupted};
use super::hiding::{self, GapReport};
use super::terminal::say;
use crate::chain::{Origin, Outcome, Retained, Setup, Shown, Writer};
use crate::compute::{Queue, choose_device};
use crate::error::{Error, Result, unknown};
use crate::files::unfinished;
use crate::media::sink::Target;
use crate::params::InputSource;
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

pub fn run(args: &ChainArgs, device: Option<&str>, target: &Target, boxes: bool, resource: Option<&str>) -> Result<()> {
    let setup = args.setup_with_source()?;
    let others = setup.stages.iter().flat_map(|stage| stage.settings.other_inputs());
    let files = others.filter_map(|(_, source)| if let InputSource::File(path) = source { Some(path) } else { None });
    let source = if let Origin::Path(path) = &setup.input.origin { Some(path.clone()) } else { None };
    files.chain(source).try_for_each(|input| target.refuse_replacing(&input))?;
    let retained = resource.map_or(Ok(Retained::default()), |name| showing_resource(&setup, name))?;
    unfinished::settle().iter().for_each(|found| say(format!("clscope: {found}")));
    let queue = Queue::on(choose_device(device)?)?;
    let boxes = boxes && setup.view.boxes && !target.is_array();
    let picture = |outcome: &Outcome| {
        if resource.is_some() { Ok(outcome.shown.clone()) } else { outcome.export(&queue, boxes) }
    };
    let mut arrays = 0;
    let mut writer = None;
    let mut last = None;
    let mut gaps = GapReport::of(&setup).filter(|_| resource.is_none());
    let known_findings = if gaps.is_some() { hiding::search_ahead(args, &setup, &queue)? } else { Default::default() };
    let played =
        Batch { retained, known_findings, ..Batch::new(args, &setup, &queue) }.play(|feed, source_frame, outcome| {
            gaps.iter_mut().for_each(|gaps| gaps.add(source_frame, &outcome));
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
            let frame = picture(&outcome)?;
            let writer = match &mut writer {
                Some(writer) => writer,
                none => none.insert(Writer::open(target, feed.context(source_frame), frame.layout)?),
            };
            writer.write(&queue, &frame, source_frame.time)
        });
    // What came from a camera cannot be had again, and whoever interrupts wants what there is. Otherwise half a
    // result must not replace a whole one.
    if played.is_ok() || setup.input.origin.is_irreplaceable() || is_interrupted() {
        writer.map_or(Ok(()), Writer::finish)?;
        last.map_or(Ok(()), |outcome| match &outcome.insight.data {
            Some(data) => target.save_flat(&data.type_code, &data.packed, 0),
            None => target.save(queue.download(&picture(&outcome)?)?),
        })?;
        gaps.iter().for_each(GapReport::say);
    }
    played
}
