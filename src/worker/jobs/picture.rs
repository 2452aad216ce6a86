//! Runs a stage once, with its guards, for its picture alone.

use serde::{Deserialize, Serialize};

use super::Job;
use super::stage::EncodedStage;
use crate::error::{Result, unknown};
use crate::filters::{Settings, Visibility};
use crate::media::Image;
use crate::stage::{Focus, StageInputs};
use crate::worker::Worker;
use crate::worker::server::Server;

impl Worker {
    /// The view that `focus` names, or else the output.
    pub fn picture(&mut self, settings: &Settings, inputs: &StageInputs<Image>, focus: &Focus) -> Result<Image> {
        let focus = Focus { wants_diagram: false, ..focus.clone() };
        self.ask(&settings.filter.name, PictureJob(EncodedStage::new(settings, inputs)?, focus))
    }
}

#[derive(Serialize, Deserialize)]
pub struct PictureJob(EncodedStage, Focus);

impl Job for PictureJob {
    const NAME: &str = "picture";
    type Output = Image;

    fn run(self, server: &mut Server) -> Result<Image> {
        let (Self(stage, focus), queue) = (&self, server.queue);
        let stage = server.read(stage)?;
        let mut build = server.build(&stage)?;
        let protection = server.protect(&stage, &build)?;
        let visibility = if focus.view.is_some() { Visibility::Focused(focus) } else { Visibility::Output };
        let run = || {
            let output = build.compiled.run(queue, &stage.inputs, visibility)?;
            match (&focus.view, &output.view) {
                (Some(name), None) => Err(unknown("resource", name, &output.insight.views)),
                (_, view) => queue.download(view.as_ref().unwrap_or(&output.frame)),
            }
        };
        // Otherwise a pixel that is never written would show what the last setting left there.
        queue.poison_buffers(true);
        let ran = server.run_protected(&protection, server.limit(), run);
        queue.poison_buffers(false);
        ran.map(|(picture, _)| picture).map_err(|error| stage.settings.filter.name_in(error))
    }
}
