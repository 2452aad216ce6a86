//! A detector that learns an object from one box, after the detector of Kalal, Mikolajczyk and Matas (TLD, 2012).

mod forest;
mod lore;
mod pyramid;
mod scanner;
#[cfg(test)]
mod tests;
mod tracker;
mod twin;

use super::cascade::to_gray;
use crate::error::{Error, Result};
use crate::filters::{Algorithm, Case, Exact, Filter, Findings, Job, Kind, Memory, Param, Pass, Settings, Value};
use crate::media::{Rect, Size};
use forest::Shape;
use lore::Lore;
use scanner::Scanner;
use tracker::{Eye, Tracker};
use twin::PlainEye;

const LEAST_SIDE: i32 = 12;

pub fn filter() -> Filter {
    let params = vec![
        Param::new("box", Kind::Region, Value::List(Vec::new()), "The object, in the first frame."),
        Param::choice(
            "features",
            &["pixel", "pattern"],
            "pixel",
            "Compare two blurred pixels, or the halves of a rectangle from the integral image.",
        ),
        Param::integer("ferns", [1, 32], 12, "How many ferns vote."),
        Param::integer("depth", [4, 14], 10, "The bits of a fern: one for each pixel feature, two for each pattern."),
        Param::real("threshold", [0.0, 1.0], 0.65, "The confidence that the best window needs."),
        Param::switch("learn", true, "Goes on learning from frames in which the object is clear."),
        Param::choice(
            "output",
            &["frame", "confidence"],
            "frame",
            "Passes on the frame, or the map of the ferns' votes.",
        ),
        Param::integer("seed", [0, u32::MAX.into()], 0, "Gives other features and warps."),
        Param::new(
            "learnt",
            Kind::Memory,
            Value::Memory(Memory::default()),
            "What has been learnt, as presets keep it.",
        ),
    ];
    Filter::new("ferns", "Learns an object from one box, and finds it in the frames that follow.", &[], params, Ferns)
}

struct Ferns;

fn chosen_box(settings: &Settings) -> Result<Rect> {
    match *settings.list("box") {
        [x, y, w, h] if w.min(h) >= LEAST_SIDE.into() => {
            Ok(Rect { x: x as i32, y: y as i32, w: w as i32, h: h as i32 })
        }
        [_, _, w, h] => Err(Error::usage(format!(
            "`box` is empty or too small: it is {w}x{h}, and needs {LEAST_SIDE} pixels a side"
        ))),
        _ => Err(Error::usage("it needs an object: drag a box round one in the viewer, or give box=X:Y:W:H")),
    }
}

fn shape(settings: &Settings) -> Shape {
    let ferns = settings.count("ferns");
    let depth = settings.count("depth");
    let seed = settings.number("seed") as u64;
    Shape { ferns, depth, seed, uses_patterns: settings.name("features") == "pattern" }
}

/// What was learnt from this box before, if anything.
fn recalled(settings: &Settings, frame: Size) -> Result<Option<Tracker>> {
    let text = settings.memory("learnt").get();
    let origin = chosen_box(settings)?;
    let lore = (!text.is_empty()).then(|| {
        Lore::parse(&text).ok_or_else(|| Error::usage("`learnt` is damaged, or from a newer clscope; remove it"))
    });
    Ok(lore.transpose()?.filter(|lore| lore.origin == origin).map(|lore| Tracker::recall(lore, shape(settings), frame)))
}

/// Trains the tracker if there is none yet, and looks for the object. Also says whether the lore has grown.
fn follow<'a>(
    tracker: &'a mut Option<Tracker>,
    eye: &mut impl Eye,
    settings: &Settings,
    frame: Size,
    may_learn: bool,
) -> Result<(&'a Tracker, Findings, bool)> {
    let is_new = tracker.is_none();
    let tracker = match tracker {
        Some(tracker) => tracker,
        none => none.insert(Tracker::train(eye, chosen_box(settings)?, shape(settings), frame)?),
    };
    let (object, has_learnt) =
        tracker.find(eye, frame, settings.number("threshold") as f32, may_learn && settings.is_on("learn"))?;
    Ok((
        tracker,
        Findings { objects: object.into_iter().collect(), searched: true, ..Findings::default() },
        is_new || has_learnt,
    ))
}

impl Algorithm for Ferns {
    fn build(&self, job: &Job) -> Result<Pass> {
        let settings = job.settings.clone();
        let frame = job.input.size;
        let scanner = Scanner::new(job, shape(&settings).uses_patterns)?;
        let mut tracker = recalled(&settings, frame)?;
        let mut last_index = None;
        Ok(Pass::new("auto", move |run, input| {
            // A frame that is only drawn again teaches nothing.
            let mut scan = scanner.look(run.queue, input)?;
            let is_new_frame = last_index.replace(run.moment.index) != Some(run.moment.index);
            let (tracker, findings, has_learnt) = follow(&mut tracker, &mut scan, &settings, frame, is_new_frame)?;
            if has_learnt {
                settings.memory("learnt").set(tracker.lore.clone());
            }
            let map = || scan.map(&tracker.pyramid, tracker.forest.shape.ferns);
            run.findings = findings;
            run.insight.notes.push(format!(
                "{} examples of the object, and {} of other things.",
                tracker.lore.positives.len(),
                tracker.lore.negatives.len()
            ));
            run.offer("Confidence map", |_| map())?;
            run.offer("Learnt patches", |run| run.queue.upload_image(&tracker.lore.mosaic()))?;
            scan.atlas.iter().try_for_each(|atlas| run.expose("Pyramid", &atlas.picture))?;
            if settings.name("output") == "frame" { Ok(input.clone()) } else { map() }
        }))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        let gray = to_gray(input);
        let frame = input.layout.size;
        let layout = gray.layout;
        let mut eye = PlainEye::new(gray);
        let mut tracker = recalled(settings, frame)?;
        let (tracker, findings, _) = follow(&mut tracker, &mut eye, settings, frame, true)?;
        let picture = match settings.name("output") {
            "frame" => Exact::identical(input.layout, |x, y, lane| input.get(x, y, lane)),
            _ => {
                Exact::identical(layout, |x, y, _| eye.map(&tracker.pyramid, tracker.forest.shape.ferns, [x, y]).into())
            }
        };
        Ok(Exact { objects: findings.objects, ..picture })
    }

    fn trials(&self) -> &'static [&'static str] {
        &["box=3:2:31:29,output=confidence,ferns=5,depth=7", "box=1:5:35:27,output=confidence,features=pattern,ferns=3"]
    }

    fn portrait_trial(&self) -> Option<&'static str> {
        Some("box=177:66:95:95")
    }

    fn least_size(&self) -> Size {
        Size::new(36, 32)
    }

    fn rival_key(&self) -> &'static str {
        "features"
    }

    fn heeds(&self, _: &Settings, key: &str) -> bool {
        key != "learnt"
    }

    fn detects(&self) -> bool {
        true
    }
}
