//! A detector that learns an object from one box, after the detector of Kalal, Mikolajczyk and Matas (TLD, 2012).

mod forest;
mod pyramid;
mod reference;
mod scanner;
#[cfg(test)]
mod tests;
mod tracker;
mod training_set;

use super::cascade::to_gray;
use crate::compute::BuildResult;
use crate::error::{Error, Result};
use crate::filters::{Algorithm, BuildContext, CompiledFilter, Expected, Filter, Properties};
use crate::media::{Image, Rect, Size};
use crate::params::{Choice, LearntState, declare, params};
use crate::stage::{Findings, StageInputs};
use forest::Shape;
use reference::HostSampler;
use scanner::Scanner;
use tracker::{FrameSampler, Tracker};
use training_set::TrainingSet;

const LEAST_SIDE: i32 = 12;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Features {
    Pixel,
    Pattern,
}

impl Choice for Features {}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Output {
    Frame,
    Confidence,
}

impl Choice for Output {}

params! {
    struct FernsParams {
        r#box: Option<Rect> = declare::region("The object, in the first frame.");
        features: Features = declare::choice(
            "Compare two blurred pixels, or the halves of a rectangle from the integral image.",
        );
        ferns: usize = declare::integer([1, 32], 12, "How many ferns vote.");
        depth: usize = declare::integer(
            [4, 14],
            10,
            "The bits of a fern: one for each pixel feature, two for each pattern.",
        );
        threshold: f64 = declare::real([0.0, 1.0], 0.65, "The confidence that the best window needs.");
        learn: bool = declare::switch(true, "Goes on learning from frames in which the object is clear.");
        output: Output = declare::choice("Passes on the frame, or the map of the ferns' votes.");
        seed: u32 = declare::seed("Gives other features and warps.");
        learnt: LearntState = declare::learnt("What has been learnt, as presets keep it.");
    }
}

pub fn filter() -> Filter {
    let summary = "Learns an object from one box, and finds it in the frames that follow.";
    Filter::new("ferns", summary, &[], Ferns)
}

struct Ferns;

fn chosen_box(params: &FernsParams) -> Result<Rect> {
    match params.r#box {
        Some(rect) if rect.w.min(rect.h) >= LEAST_SIDE => Ok(rect),
        Some(Rect { w, h, .. }) => Err(Error::usage(format!(
            "`box` is empty or too small: it is {w}x{h}, and needs {LEAST_SIDE} pixels a side"
        ))),
        None => Err(Error::usage("it needs an object: drag a box round one in the viewer, or give box=X:Y:W:H")),
    }
}

fn shape(params: &FernsParams) -> Shape {
    let uses_patterns = params.features == Features::Pattern;
    Shape { ferns: params.ferns, depth: params.depth, seed: params.seed.into(), uses_patterns }
}

/// The tracker restored from the stored training set for this box, if there is one.
fn restored(params: &FernsParams, frame: Size) -> Result<Option<Tracker>> {
    let text = params.learnt.to_text();
    let origin = chosen_box(params)?;
    let training_set = (!text.is_empty()).then(|| {
        TrainingSet::parse(&text).ok_or_else(|| Error::usage("`learnt` is damaged, or from a newer clscope; remove it"))
    });
    Ok(training_set
        .transpose()?
        .filter(|training_set| training_set.origin == origin)
        .map(|training_set| Tracker::from_training_set(training_set, shape(params), frame)))
}

/// Trains the tracker if there is none yet, and looks for the object. Also returns whether the training set has grown.
fn track<'a>(
    tracker: &'a mut Option<Tracker>,
    sampler: &mut impl FrameSampler,
    params: &FernsParams,
    frame: Size,
    may_learn: bool,
) -> Result<(&'a Tracker, Findings, bool)> {
    let is_new = tracker.is_none();
    let tracker = match tracker {
        Some(tracker) => tracker,
        none => none.insert(Tracker::train(sampler, chosen_box(params)?, shape(params), frame)?),
    };
    let (object, has_learnt) = tracker.find(sampler, frame, params.threshold as f32, may_learn && params.learn)?;
    Ok((
        tracker,
        Findings { objects: object.into_iter().collect(), searched: true, ..Findings::default() },
        is_new || has_learnt,
    ))
}

impl Algorithm for Ferns {
    type Params = FernsParams;

    const PROPERTIES: Properties = Properties {
        proof: crate::filters::Proof::None,
        detects: true,
        benchmarked_key: "features",
        least_test_size: Size::new(36, 32),
        portrait_test_options: Some("box=177:66:95:95"),
        ..Properties::tested_with(&[
            "box=3:2:31:29,output=confidence,ferns=5,depth=7",
            "box=1:5:35:27,output=confidence,features=pattern,ferns=3",
        ])
    };

    fn build(&self, build: &BuildContext, params: &FernsParams) -> BuildResult<CompiledFilter> {
        let params = params.clone();
        let frame = build.input.size;
        let scanner = Scanner::new(build, shape(&params).uses_patterns)?;
        let mut tracker = restored(&params, frame)?;
        let mut last_index = None;
        Ok(CompiledFilter::new("auto", move |context, input| {
            let mut scan = scanner.start_scan(context.queue, input)?;
            // A frame that is only drawn again must not be learnt from twice.
            let is_new_frame = last_index.replace(context.inputs.uniforms.index) != Some(context.inputs.uniforms.index);
            let (tracker, findings, has_learnt) = track(&mut tracker, &mut scan, &params, frame, is_new_frame)?;
            if has_learnt {
                params.learnt.set(tracker.training_set.clone());
            }
            let map = || scan.map(&tracker.pyramid, tracker.forest.shape.ferns);
            context.findings = findings;
            context.insight.notes.push(format!(
                "{} examples of the object, and {} of other things.",
                tracker.training_set.positives.len(),
                tracker.training_set.negatives.len()
            ));
            context.offer("Confidence map", |_| map())?;
            context.offer("Learnt patches", |context| context.queue.upload_image(&tracker.training_set.mosaic()))?;
            scan.atlas.iter().try_for_each(|atlas| context.expose("Pyramid", &atlas.picture))?;
            if params.output == Output::Frame { Ok(input.clone()) } else { map() }
        }))
    }

    fn reference(&self, params: &FernsParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let gray = to_gray(input);
        let frame = input.layout.size;
        let layout = gray.layout;
        let mut sampler = HostSampler::new(gray);
        let mut tracker = restored(params, frame)?;
        let (tracker, findings, _) = track(&mut tracker, &mut sampler, params, frame, true)?;
        let picture = match params.output {
            Output::Frame => Expected::identical(input.layout, |x, y, lane| input.get(x, y, lane)),
            Output::Confidence => Expected::identical(layout, |x, y, _| {
                sampler.map(&tracker.pyramid, tracker.forest.shape.ferns, [x, y]).into()
            }),
        };
        Ok(Expected { objects: findings.objects, ..picture })
    }
}
