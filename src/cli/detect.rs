//! `detect`: a line of JSON for each frame.

use serde::Serialize;

use super::args::ChainArgs;
use super::batch::Batch;
use super::terminal::print_json;
use crate::catalogue;
use crate::compute::{Queue, choose_device};
use crate::error::Result;
use crate::stage::{Object, ObjectJson};

#[derive(Serialize)]
struct Line {
    frame: u64,
    time: f64,
    #[serde(serialize_with = "as_json")]
    objects: Vec<Object>,
}

/// There can be millions, so they are converted one at a time.
fn as_json<S: serde::Serializer>(objects: &[Object], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(objects.iter().copied().map(ObjectJson::from))
}

pub fn run(args: &ChainArgs, device: Option<&str>) -> Result<()> {
    let mut setup = args.setup_with_source()?;
    if !setup.stages.iter().any(|stage| stage.settings.filter.properties.detects) {
        setup.add(catalogue::parse("cascade")?)?;
    }
    Batch::new(args, &setup, &Queue::on(choose_device(device)?)?).play(|_, source_frame, outcome| {
        print_json(&Line {
            frame: source_frame.index,
            time: (source_frame.time * 1e6).round() / 1e6,
            objects: outcome.into_objects(),
        })
    })
}
