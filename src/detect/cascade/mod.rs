//! The Viola-Jones detector, with the results of OpenCV's CPU path.

mod atlas;
mod classifier;
mod equalize;
mod group;
mod library;
mod model;
mod plan;
mod poses;
mod reference;
mod scanner;
mod stumps;
mod tables;
#[cfg(test)]
mod tests;
mod xml;
mod xray;

use std::num::NonZeroU32;
use std::sync::Arc;

use super::hide::{self, Hider, covers};
use super::track::{Sighting, Tracker};
use super::trail::{Follower, Hold};
use crate::compute::{BuildResult, Frame};
use crate::error::{Error, Result};
use crate::filters::{Algorithm, BuildContext, CompiledFilter, Expected, Filter, FrameContext, Properties, Settings};
use crate::media::{Channels, Image, Layout, Rect, Sample, Size};
use crate::params::{Choice, FileParam, Params, declare, params};
use crate::stage::{Findings, Object, StageInputs};
use equalize::Equalizer;
use group::group;
use model::Model;
use plan::Search;
use poses::{PoseScanner, Poses, unchecked};
pub use reference::to_gray;
use scanner::Scanner;
pub use xray::HEAT_MAP;
use xray::Xray;

const VARIANTS: [(&str, &str); 8] = [
    ("window", "One work-item runs each window to its end, and its neighbours wait for it."),
    ("shared-serial", "64 work-items share each window's features, and one of them adds up the votes."),
    ("shared-tree", "64 work-items share each window's features, and add up the votes in a parallel tree."),
    (
        "shared-two-level",
        "64 work-items share each window's features; eight add up eight votes each, and one adds those.",
    ),
    (
        "tiled",
        "A work-group keeps a tile's sums in local memory, compacts the survivors after each stage, and shares each among more work-items as they thin out.",
    ),
    (
        "compiled",
        "As tiled, with the early stages compiled in, and their survivors listed by memory bank. Models other than upright Haar stumps use tiled.",
    ),
    (
        "rows",
        "For CPUs: a work-item judges sixteen neighbouring windows at once in vector registers, and the few survivors one by one.",
    ),
    (
        "classic",
        "Scales the features and leaves the picture alone, as Viola and Jones did. Its boxes are not OpenCV's.",
    ),
];

const BOX_SIDES: [u32; 2] = [0, Size::LONGEST_SIDE as u32];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Hide {
    Off,
    Pixelate,
    Blur,
}

impl Choice for Hide {}

params! {
    struct CascadeParams {
        model: FileParam = declare::file(
            library::names(),
            "xml",
            "What to look for: a model by name, or any OpenCV Haar or LBP cascade file.",
        );
        scale: f64 = declare::real(
            [1.01, 4.0],
            1.1,
            "How much each window size exceeds the one before. Smaller finds more, and is slower.",
        );
        neighbors: usize = declare::integer(
            [0, 1000],
            3,
            "An object needs more than this many overlapping windows. With 0, every window is one.",
        );
        min: usize = declare::integer(BOX_SIDES, 0, "The smallest box, in pixels. Raising it saves the most time.");
        max: usize = declare::integer(BOX_SIDES, 0, "The largest box, in pixels; 0 is no limit.");
        stages: usize = declare::integer([0, 1000], 0, "Runs only this many stages; 0 is all of them.");
        step: f64 = declare::real(
            [1.0, 8.0],
            1.5,
            "The classic variant's distance between windows, in pixels of the smallest window.",
        ),
            if |params| params.variant.is("classic");
        hide: Hide = declare::choice("Makes what is found unrecognisable in the output, and draws no boxes there.");
        margin: f64 = declare::real([0.0, 2.0], 0.25, "How much more `hide` covers on each side, as a share of the box."),
            if |params| params.hide != Hide::Off;
        poses: bool = declare::switch(false, "Also searches tilted and in profile, and checks weak faces with a second model.")
            .on_with("hide");
        track: bool = declare::switch(false, "Gives each object an id and a steady box, and follows it while the detector misses it.")
            .on_with("hide");
        hold: Option<usize> = declare::optional_integer(1000, "For how many frames a lost object keeps its box; auto, typed as -1, is one second."),
            if |params| params.track;
        equalize: bool = declare::switch(false, "Equalises the histogram first, which helps in poor light.");
        inside: bool = declare::switch(
            false,
            "Searches only inside the boxes that earlier stages found, as for eyes in faces.",
        );
        raw: bool = declare::switch(false, "Also draws every window that passed, before grouping.");
    }
}

pub fn filter() -> Filter {
    let summary = "Finds faces and other objects with a Viola-Jones cascade, exactly as OpenCV does.";
    Filter::new("cascade", summary, &VARIANTS, Cascade)
}

struct Cascade;

fn model(params: &CascadeParams) -> Result<Arc<Model>> {
    let model = library::load(&params.model)?;
    Ok(match model.stages.get(..params.stages) {
        Some(stages) if !stages.is_empty() => Arc::new(Model { window: model.window, stages: stages.to_vec() }),
        _ => model,
    })
}

fn search(params: &CascadeParams) -> Search {
    let classic_step = params.variant.is("classic").then_some(params.step);
    Search { factor: params.scale, min: params.min, max: params.max, classic_step }
}

fn poses(params: &CascadeParams) -> Result<Option<Poses>> {
    params.poses.then(|| Poses::new(&params.model, model(params)?, search(params), params.neighbors as u32)).transpose()
}

/// The objects of a frame that is judged by itself.
fn accepted(sightings: Vec<Sighting>) -> Vec<Object> {
    sightings.into_iter().filter(|sighting| sighting.certainty.is_accepted()).map(|sighting| sighting.object).collect()
}

/// Whether to blur, if boxes are hidden at all.
fn hiding(params: &CascadeParams) -> Option<bool> {
    (params.hide != Hide::Off).then_some(params.hide == Hide::Blur)
}

/// A stage that hides what it finds.
pub struct Hiding {
    /// How long a track is held. `None` if the stage does not track.
    pub hold: Option<Hold>,
}

impl Hiding {
    pub fn of(settings: &Settings) -> Option<Self> {
        let params = CascadeParams::read(settings.values()).ok().filter(|params| params.hide != Hide::Off)?;
        Some(Self { hold: params.track.then_some(Hold(params.hold)) })
    }
}

/// The parts of the frame that are searched.
fn regions(is_nested: bool, detections: Vec<Rect>, frame: Size) -> Vec<Rect> {
    if is_nested { detections } else { vec![frame.into()] }
}

fn in_frame(rect: Rect, region: Rect) -> Rect {
    Rect { x: rect.x + region.x, y: rect.y + region.y, ..rect }
}

fn objects_in(region: Rect, windows: Vec<Rect>, neighbours: u32) -> Vec<Object> {
    let mut objects = group(windows, neighbours, region.size());
    for object in objects.iter_mut() {
        object.rect = in_frame(object.rect, region);
    }
    objects
}

impl Algorithm for Cascade {
    type Params = CascadeParams;

    /// With few stages many windows of noise pass, so the tests have detections to compare.
    const PROPERTIES: Properties = Properties {
        detects: true,
        portrait_test_options: Some(""),
        distinct_result: Some("classic"),
        proof: crate::filters::Proof::OnPicture(crate::scenes::astronaut, "scale=1.2,min=72,max=0,track=off"),
        ..Properties::tested_with(&[
            "stages=3,neighbors=0,scale=1.3",
            "model=frontalface_alt2,stages=2,neighbors=1,scale=1.3,equalize=on,hide=pixelate,poses=off,track=off",
            "model=smile,stages=2,neighbors=0,scale=1.3",
            "model=lbpcascade_frontalface,stages=3,neighbors=1,scale=1.3,hide=blur,margin=0.2,poses=off,track=off",
        ])
    };

    fn build(&self, build: &BuildContext, params: &CascadeParams) -> BuildResult<CompiledFilter> {
        let automatic = match build.device() {
            device if device.is_cpu() => "rows",
            device if device.is_nvidia() => "compiled",
            _ => "tiled",
        };
        let variant = params.variant.or(automatic);
        let to_gray = build.convert(build.input, Layout::new(build.input.size, Channels::Gray, Sample::U8))?;
        let equalizer = params.equalize.then(|| Equalizer::new(build)).transpose()?;
        let hider = hiding(params).map(|blurs| Hider::new(build, blurs)).transpose()?;
        let hides = hider.is_some();
        let mut scanner = Scanner::new(build, model(params)?, search(params), variant, build.input.size.width)?;
        let pose_variant = if variant == "classic" { automatic } else { variant };
        let mut pose_scanner = poses(params)?.map(|poses| PoseScanner::new(build, poses, pose_variant)).transpose()?;
        let follower = params.track.then(|| Follower::new(|file, defines| build.program(file, defines))).transpose()?;
        let tracker = follower.map(|follower| Tracker { follower, hold: Hold(params.hold), hides });
        let margin = params.margin;
        let mut xray = Xray::default();
        let neighbours = params.neighbors as u32;
        let nested = params.inside;
        let shows_raw = params.raw;

        let mut find = move |context: &mut FrameContext, input: &Frame| {
            let plain = to_gray.run(context.queue, input)?;
            let gray =
                equalizer.as_ref().map_or(Ok(plain.clone()), |equalizer| equalizer.run(context.queue, &plain))?;
            let mut findings = Findings { nested, searched: true, hidden: hides, ..Findings::default() };
            let mut sightings = Vec::new();
            for region in regions(nested, context.inputs.detections.clone(), input.layout.size) {
                let Some(scan) = scanner.scan(context.queue, &gray, region)? else { continue };
                if !nested {
                    xray.offer(context, &scanner, &scan, &gray)?;
                }
                findings.windows.extend(scan.windows.iter().filter(|_| shows_raw).map(|&rect| in_frame(rect, region)));
                let upright = objects_in(region, scan.windows, neighbours);
                if let Some(pose_scanner) = &mut pose_scanner {
                    sightings.extend(pose_scanner.find(context.queue, &gray, region, upright)?);
                } else if tracker.is_some() {
                    sightings.extend(upright.into_iter().map(|object| unchecked(object, neighbours)));
                } else {
                    // There can be millions of objects, so the newer list is moved and not copied.
                    let earlier = std::mem::replace(&mut findings.objects, upright);
                    findings.objects.splice(0..0, earlier);
                }
            }
            context.findings = findings;
            match &tracker {
                Some(tracker) => tracker.update(context, &plain, sightings)?,
                None => context.findings.objects.extend(accepted(sightings)),
            }
            Ok::<_, Error>(())
        };
        Ok(CompiledFilter::new(variant, move |context, input| {
            match &context.inputs.known_findings {
                Some(known) => context.findings = known.clone(),
                None => find(context, input)?,
            }
            hider.as_ref().map_or(Ok(input.clone()), |hider| {
                hider.run(context.queue, input, &covers(&context.findings.objects, margin, input.layout.size))
            })
        }))
    }

    fn reference(&self, params: &CascadeParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let gray = reference::to_gray(input);
        let gray = if params.equalize { reference::equalize(&gray) } else { gray };
        let model = model(params)?;
        let poses = poses(params)?;
        let mut objects = Vec::new();
        for region in regions(params.inside, inputs.detections.clone(), input.layout.size) {
            let part = Image::from_fn(Layout { size: region.size(), ..gray.layout }, |x, y, _| {
                gray.get(region.x as usize + x, region.y as usize + y, 0)
            });
            let upright = objects_in(region, reference::scan(&part, &model, &search(params)), params.neighbors as u32);
            objects.extend(match &poses {
                Some(poses) if !search(params).levels(region.size(), model.window).is_empty() => {
                    accepted(poses.reference(&gray, region, upright)?)
                }
                _ => upright,
            });
        }
        // The reference knows no earlier frame, so every track is new.
        if params.track {
            for (id, object) in (1..).zip(&mut objects) {
                object.id = NonZeroU32::new(id);
            }
        }
        let picture = match hiding(params) {
            Some(blurs) => hide::reference(input, &covers(&objects, params.margin, input.layout.size), blurs),
            None => Expected::identical(input.layout, |x, y, lane| input.get(x, y, lane)),
        };
        Ok(Expected { objects, ..picture })
    }

    fn check(&self, params: &CascadeParams) -> Result<()> {
        model(params).map(drop)
    }
}
