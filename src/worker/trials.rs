//! The viewer's trial runs. Starting a driver takes longer than trying a small kernel, so one child is kept for the next.

use parking_lot::Mutex;

use super::{BUILD_LIMIT, USUAL_LIMIT, Worker};
use crate::compute::Device;
use crate::error::{Diagnostic, Result};
use crate::filters::Settings;
use crate::media::Image;
use crate::stage::StageInputs;

/// Belongs to one device.
#[derive(Default)]
pub struct Trials {
    idle: Mutex<Option<Worker>>,
}

impl Trials {
    /// Runs a stage once, for an [`AsyncBuilder`](crate::chain::AsyncBuilder).
    pub fn run(&self, device: &Device, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Vec<Diagnostic>> {
        if settings.filter.own_text.is_none() {
            // A built-in filter runs here only to be compiled, so it needs no short limit.
            return Worker::new(device, BUILD_LIMIT).run(settings, inputs);
        }
        let mut sandbox = self.idle.lock().take().unwrap_or_else(|| Worker::new(device, USUAL_LIMIT));
        let tried = sandbox.run(settings, inputs);
        *self.idle.lock() = Some(sandbox);
        tried
    }
}
