//! What an instrumented run found.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::error::{Diagnostic, Location};
use crate::kernel::Warning;
use crate::media::Image;

/// In the order of `guard.h`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Unwritten,
    WrittenTwice,
    NotFinite,
    ReadOutside,
    WriteOutside,
    StrayStore,
    OutsideArray,
}

impl Fault {
    pub const ALL: [Self; 7] = [
        Self::Unwritten,
        Self::WrittenTwice,
        Self::NotFinite,
        Self::ReadOutside,
        Self::WriteOutside,
        Self::StrayStore,
        Self::OutsideArray,
    ];

    pub fn is_store(self) -> bool {
        matches!(self, Self::WriteOutside | Self::StrayStore)
    }

    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Unwritten => "never written",
            Self::WrittenTwice => "written by two work-items",
            Self::NotFinite => "NaN or infinity",
            Self::ReadOutside => "read outside the frame",
            Self::WriteOutside => "write outside the frame",
            Self::StrayStore => "stray store beside the output",
            Self::OutsideArray => "index outside an array",
        })
    }
}

/// One kind of fault in one pass. An access outside the frame is put at the pixel of the work-item that made it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub kernel: String,
    pub fault: Fault,
    pub count: usize,
    /// The first few, row by row.
    pub pixels: Vec<[i32; 2]>,
    /// What happened at one of them.
    pub example: Option<String>,
    /// Of that, where one line is the cause.
    pub location: Option<Location>,
}

impl Finding {
    pub fn diagnostic(&self) -> Option<Diagnostic> {
        Some(Diagnostic::error(self.location.clone()?, self.fault))
    }
}

/// What to look at, beside the faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DebugQuery {
    /// The pixel whose work-item is traced.
    pub pixel: Option<[i32; 2]>,
    /// The pass to trace. By default every pass prints, and the last one's reads are listed.
    pub pass: Option<usize>,
    /// Which `WATCH` becomes a picture.
    pub watch: Option<usize>,
}

/// The work-item behind one pixel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub pixel: [i32; 2],
    pub item: [i32; 2],
    pub group_size: [i32; 2],
    /// Another work-item that wrote the same pixel.
    #[serde(rename = "rival")]
    pub second_writer: Option<[i32; 2]>,
    pub reads: Vec<[i32; 2]>,
    /// More than are listed, if it read very many.
    pub read_count: usize,
    pub printed: String,
}

impl Trace {
    pub fn ids(&self) -> String {
        let [x, y] = self.item;
        let [width, height] = self.group_size;
        format!(
            "global id {x}, {y}; local id {}, {}; group {}, {} of size {width}x{height}",
            x % width,
            y % height,
            x / width,
            y / height
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DebugReport {
    pub passes: Vec<String>,
    pub findings: Vec<Finding>,
    /// Each `WATCH`'s expression and line.
    pub watches: Vec<String>,
    pub trace: Option<Trace>,
    /// Of the launch, and of what could not be checked.
    pub warnings: Vec<Warning>,
}

pub struct DebugResult {
    pub report: DebugReport,
    /// For each pixel, the [bits](Fault::bit) of its faults in any pass.
    pub fault_map: Image,
    pub output: Image,
    pub watched: Option<Image>,
    /// The resources that the pipeline keeps for the next frame.
    pub kept: BTreeMap<String, Image>,
}
