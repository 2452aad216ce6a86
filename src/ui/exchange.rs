//! What passes between the panel and the rest of the viewer. All of it is plain data.

use std::path::PathBuf;
use std::sync::Arc;

use super::Purpose;
use crate::chain::{Input, Look, Stage, StageId, StageReport};
use crate::error::Result;
use crate::filters::Insight;
use crate::filters::kernel_file::debug::{Examined, Scrutiny};
use crate::inspect::{Against, Difference, Query, Readings};
use crate::media::{Colour, Layout, Timeline};

/// What the engine should be doing.
#[derive(Clone, PartialEq)]
pub struct Wish {
    pub input: Input,
    pub stages: Vec<Stage>,
    pub look: Look,
    pub against: Option<(StageId, Against)>,
    pub query: Query,
    pub debugged: Option<(StageId, Scrutiny)>,
    pub wants_copy_speed: bool,
    /// In shares of the picture. Absent unless a stage follows it.
    pub mouse: Option<[f32; 2]>,
    /// Where it is now, for a source that follows it.
    pub hover: Option<[f32; 2]>,
    pub boxes: bool,
    pub playing: bool,
    pub looping: bool,
    pub speed: f64,
}

/// Something to be done once.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Seek(u64),
    Step(i64),
    Race(StageId),
    Tune(Option<StageId>),
    /// Say how a stage differs from its previous save.
    Review(StageId),
    SaveDocument,
    /// Open a file dialog.
    Ask(Purpose),
    Use(Purpose, PathBuf),
    StopRecording,
    ListCameras,
    Device(usize),
    Quit,
}

/// All about the picture that is on screen.
#[derive(Clone)]
pub struct Report {
    pub index: u64,
    pub time: f64,
    pub timeline: Option<Timeline>,
    pub source: Layout,
    /// The decoder's pixel format and, for YUV, the colour that was used.
    pub coding: Option<(String, Option<Colour>)>,
    pub aspect: f64,
    pub shown: Layout,
    pub stages: Vec<StageReport>,
    pub insight: Insight,
    pub readings: Readings,
    pub comparison: Option<Result<Comparison>>,
    pub examined: Option<Result<Arc<Examined>>>,
    pub disc_radius: Option<f32>,
    /// Bytes a second.
    pub copy_speed: Option<f64>,
    /// The frames so far, while recording.
    pub recorded: Option<u64>,
}

impl Report {
    pub fn stage(&self, id: StageId) -> Option<&StageReport> {
        self.stages.iter().find(|stage| stage.id == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub difference: Difference,
    /// What the other side took on the device.
    pub seconds: Option<f64>,
}

/// How an edit changed a kernel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    pub difference: Difference,
    /// Before and after.
    pub seconds: [f64; 2],
}

#[derive(Clone, Default)]
pub struct Machine {
    pub devices: Vec<String>,
    pub device: usize,
    pub is_cpu: bool,
    pub gl: String,
    pub sharing: &'static str,
    pub how: &'static str,
    /// Why better ways were not taken.
    pub reasons: Vec<String>,
}
