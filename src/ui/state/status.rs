//! What the engine and the machine last reported.

use std::collections::HashMap;
use std::time::Instant;

use crate::chain::StageId;
use crate::engine::{PastReport, Report};
use crate::error::Result;
use crate::media::camera::Camera;

#[derive(Clone, Default)]
pub struct Machine {
    pub devices: Vec<String>,
    pub device: usize,
    pub is_cpu: bool,
    /// Under Wayland, files cannot be dropped on the window.
    pub takes_drops: bool,
    pub gl: String,
    pub sharing: &'static str,
    pub how: &'static str,
    /// Why better ways were not taken.
    pub reasons: Vec<String>,
}

#[derive(Default)]
pub struct EngineStatus {
    pub report: Option<Report>,
    pub machine: Machine,
    pub cameras: Option<Result<Vec<Camera>>>,
    /// Each stage's time on the device and that of its conversions, smoothed so that they can be read.
    pub seconds: HashMap<StageId, [f64; 2]>,
    /// The stage whose next frame a worker is making, and since when.
    pub awaited: Option<(StageId, Instant)>,
    /// Frames a second.
    pub rate: f64,
    pub dropped: u64,
    pub source_error: Option<String>,
}

impl EngineStatus {
    pub(super) fn take_report(&mut self, report: Report, is_playing: bool) {
        let smoothed = |id, seconds: [f64; 2]| {
            [0, 1].map(|part| match self.seconds.get(&id).map(|old| old[part]) {
                Some(old) if is_playing && (0.5..2.0).contains(&(seconds[part] / old)) => {
                    old + 0.1 * (seconds[part] - old)
                }
                _ => seconds[part],
            })
        };
        self.seconds =
            report.stages.iter().filter_map(|stage| Some((stage.id, smoothed(stage.id, stage.seconds()?)))).collect();
        self.report = Some(report);
        self.awaited = None;
    }

    /// `None` unless a kernel file keeps memory.
    pub fn past(&self) -> Option<&PastReport> {
        self.report.as_ref()?.past.as_ref()
    }

    /// The number of frames, where any of them can be reached.
    pub fn length(&self) -> Option<u64> {
        self.report.as_ref()?.seekable_length()
    }

    pub fn is_at_end(&self) -> bool {
        self.report.as_ref().zip(self.length()).is_some_and(|(report, length)| length > 1 && report.index + 1 >= length)
    }
}
