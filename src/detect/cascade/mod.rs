//! The Viola-Jones detector, with the results of OpenCV's CPU path.

mod atlas;
mod equalize;
mod group;
mod library;
mod model;
mod plan;
mod scanner;
mod tables;
#[cfg(test)]
mod tests;
mod twin;
mod xml;
mod xray;

use std::sync::Arc;

use super::hide::{self, Hider};
use crate::error::{Error, Result};
use crate::filters::{Algorithm, Case, Exact, Filter, Findings, Job, Kind, Object, Param, Pass, Settings, Value};
use crate::media::{Channels, Layout, Rect, Sample, Size};
use equalize::Equalizer;
use group::group;
use model::Model;
use plan::Search;
use scanner::Scanner;
pub use twin::to_gray;
pub use xray::HEAT_MAP;
use xray::Xray;

const VARIANTS: [(&str, &str); 7] = [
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
        "rows",
        "For CPUs: a work-item judges sixteen neighbouring windows at once in vector registers, and the few survivors one by one.",
    ),
    (
        "classic",
        "Scales the features and leaves the picture alone, as Viola and Jones did. Its boxes are not OpenCV's.",
    ),
];

pub fn filter() -> Filter {
    let names = library::names();
    let side = [0, Size::LONGEST_SIDE as i64];
    let default_model = Value::Name(names[0].clone());
    let params = vec![
        Param::new(
            "model",
            Kind::File { names, extension: "xml" },
            default_model,
            "What to look for: a model by name, or any OpenCV Haar or LBP cascade file.",
        ),
        Param::real(
            "scale",
            [1.01, 4.0],
            1.1,
            "How much each window size exceeds the one before. Smaller finds more, and is slower.",
        ),
        Param::integer(
            "neighbors",
            [0, 1000],
            3,
            "An object needs more than this many overlapping windows. With 0, every window is one.",
        ),
        Param::integer("min", side, 0, "The smallest box, in pixels. Raising it saves the most time."),
        Param::integer("max", side, 0, "The largest box, in pixels; 0 is no limit."),
        Param::integer("stages", [0, 1000], 0, "Runs only this many stages; 0 is all of them."),
        Param::real(
            "step",
            [1.0, 8.0],
            1.5,
            "The classic variant's distance between windows, in pixels of the smallest window.",
        ),
        Param::choice(
            "hide",
            &["off", "pixelate", "blur"],
            "off",
            "Makes what is inside the boxes unrecognisable in the output.",
        ),
        Param::switch("equalize", false, "Equalises the histogram first, which helps in poor light."),
        Param::switch(
            "inside",
            false,
            "Searches only inside the boxes that earlier stages found, as for eyes in faces.",
        ),
        Param::switch("raw", false, "Also draws every window that passed, before grouping."),
    ];
    Filter::new(
        "cascade",
        "Finds faces and other objects with a Viola-Jones cascade, exactly as OpenCV does.",
        &VARIANTS,
        params,
        Cascade,
    )
}

struct Cascade;

fn model(settings: &Settings) -> Result<Arc<Model>> {
    let model = library::load(settings.get("model"))?;
    Ok(match model.stages.get(..settings.count("stages")) {
        Some(stages) if !stages.is_empty() => Arc::new(Model { window: model.window, stages: stages.to_vec() }),
        _ => model,
    })
}

fn search(settings: &Settings) -> Search {
    let classic_step = (settings.name("variant") == "classic").then(|| settings.number("step"));
    Search { factor: settings.number("scale"), min: settings.count("min"), max: settings.count("max"), classic_step }
}

/// Whether to blur, if boxes are hidden at all.
fn hiding(settings: &Settings) -> Option<bool> {
    Some(settings.name("hide")).filter(|how| *how != "off").map(|how| how == "blur")
}

impl Algorithm for Cascade {
    fn build(&self, job: &Job) -> Result<Pass> {
        let settings = job.settings;
        let variant = settings.variant(if job.device().is_cpu() { "rows" } else { "tiled" });
        let to_gray = job.convert(job.input, Layout::new(job.input.size, Channels::Gray, Sample::U8))?;
        let equalizer = settings.is_on("equalize").then(|| Equalizer::new(job)).transpose()?;
        let hider = hiding(settings).map(|blurs| Hider::new(job, blurs)).transpose()?;
        let mut scanner = Scanner::new(job, model(settings)?, search(settings), variant)?;
        let mut xray = Xray::default();
        let neighbours = settings.count("neighbors") as u32;
        let nested = settings.is_on("inside");
        let shows_raw = settings.is_on("raw");

        Ok(Pass::new(variant, move |run, input| {
            let gray = to_gray.run(run.queue, input)?;
            let gray = equalizer.as_ref().map_or(Ok(gray.clone()), |equalizer| equalizer.run(run.queue, &gray))?;
            let regions = if nested {
                run.earlier.iter().map(|object| object.rect).collect()
            } else {
                vec![Rect::from(input.layout.size)]
            };
            let mut findings = Findings { nested, searched: true, ..Findings::default() };
            for region in regions {
                let Some(scan) = scanner.scan(run.queue, &gray, region)? else { continue };
                if !nested {
                    xray.offer(run, &scanner, &scan, &gray)?;
                }
                let placed = |rect: Rect| Rect { x: rect.x + region.x, y: rect.y + region.y, ..rect };
                findings.windows.extend(scan.windows.iter().filter(|_| shows_raw).map(|&rect| placed(rect)));
                let objects = group(scan.windows, neighbours, region.size());
                findings
                    .objects
                    .extend(objects.into_iter().map(|object| Object { rect: placed(object.rect), ..object }));
            }
            run.findings = findings;
            hider.as_ref().map_or(Ok(input.clone()), |hider| hider.run(run.queue, input, &run.findings.objects))
        }))
    }

    fn twin(&self, &Case { settings, input, .. }: &Case) -> Result<Exact> {
        if settings.is_on("inside") {
            return Err(Error::usage(
                "with `inside` on, the result depends on another stage, which the twin cannot see",
            ));
        }
        let gray = twin::to_gray(input);
        let gray = if settings.is_on("equalize") { twin::equalize(&gray) } else { gray };
        let objects = group(
            twin::scan(&gray, &*model(settings)?, &search(settings)),
            settings.count("neighbors") as u32,
            input.layout.size,
        );
        let picture = match hiding(settings) {
            Some(blurs) => hide::twin(input, &objects, blurs),
            None => Exact::identical(input.layout, |x, y, lane| input.get(x, y, lane)),
        };
        Ok(Exact { objects, ..picture })
    }

    /// Few stages let many windows of noise pass, so that the comparison has something to compare.
    fn trials(&self) -> &'static [&'static str] {
        &[
            "stages=3,neighbors=0,scale=1.3",
            "model=frontalface_alt2,stages=2,neighbors=1,scale=1.3,equalize=on,hide=pixelate",
            "model=smile,stages=2,neighbors=0,scale=1.3",
            "model=lbpcascade_frontalface,stages=3,neighbors=1,scale=1.3,hide=blur",
        ]
    }

    fn portrait_trial(&self) -> Option<&'static str> {
        Some("")
    }

    fn check(&self, settings: &Settings) -> Result<()> {
        model(settings).map(drop)
    }

    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        key != "step" || search(settings).classic_step.is_some()
    }

    fn detects(&self) -> bool {
        true
    }
}
