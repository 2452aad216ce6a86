//! What the user is looking into: comparisons, the pixels under the pointer, the debugger and the profiler.

use std::fmt;
use std::path::PathBuf;

use super::comparing::{CostTable, Sweeping};
use super::{Diffing, History, Profiling, Stepping};
use crate::chain::{Stage, StageId};
use crate::debugger::DebugQuery;
use crate::filters::Settings;
use crate::inspect::metrics::MetricOptions;
use crate::media::Rect;

#[derive(Default)]
pub struct Inspection {
    pub compare: Compare,
    pub pointer: Pointer,
    pub debugged: Option<StageId>,
    pub debug_query: DebugQuery,
    pub stepping: Stepping,
    pub history: History,
    /// As in [`EngineConfig`](crate::engine::EngineConfig::returns_to).
    pub returns_to: Option<(u64, u64)>,
    pub diffing: Option<Diffing>,
    pub diffs_started: u64,
    /// The filter and keys of a diff's other run, while their field is shown.
    pub diff_keys: Option<String>,
    pub profiling: Option<Profiling>,
}

/// What the shown stage is compared with.
#[derive(Clone, Debug, PartialEq)]
pub enum Other {
    Input,
    Variant(&'static str),
    Reference,
    PreviousSave,
    /// One of the stage's resources, as it is at the end.
    Resource(String),
    /// The shown resource, one launch earlier.
    LayerBefore,
    File(PathBuf),
    /// A kernel file, on the stage's input.
    Kernel(PathBuf),
    /// Another stage's filter with its values, on this stage's input; and that stage's name.
    Stage(StageId, String),
    Captured,
    /// A save from the history, by its number and its time.
    Save(u64, String),
}

impl Other {
    /// For the stage with this index in the chain.
    pub fn of_stage((index, stage): (usize, &Stage)) -> Self {
        Self::Stage(stage.id, format!("Stage {}: {}", index + 1, stage.settings.filter.name))
    }
}

impl fmt::Display for Other {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input => f.write_str("Its input"),
            Self::PreviousSave => f.write_str("The previous save"),
            Self::Captured => f.write_str("What the program got"),
            Self::Save(_, time) => write!(f, "The save of {time}"),
            Self::Reference => f.write_str("The CPU reference"),
            Self::Resource(name) => write!(f, "Resource {name}"),
            Self::LayerBefore => f.write_str("One launch earlier"),
            Self::Stage(_, name) => f.write_str(name),
            Self::File(path) | Self::Kernel(path) => f.write_str(&crate::files::short_name(path)),
            Self::Variant(name) => write!(f, "Variant {name}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    Wipe,
    SideBySide,
    Difference,
}

pub struct Compare {
    pub with: Option<Other>,
    pub arrangement: Arrangement,
    /// Where the wipe is, as a share of the picture's width.
    pub wipe: f32,
    pub gain: f32,
    pub options: MetricOptions,
    /// False while the inspector is scrolled past them.
    pub has_figures_in_view: bool,
    /// The file of [`Other::Kernel`], as it was last read.
    pub kernel: Option<Settings>,
    pub table: CostTable,
    pub sweeping: Sweeping,
}

impl Default for Compare {
    fn default() -> Self {
        Self {
            with: None,
            arrangement: Arrangement::Wipe,
            wipe: 0.5,
            gain: 16.0,
            options: MetricOptions::default(),
            has_figures_in_view: true,
            kernel: None,
            table: CostTable::default(),
            sweeping: Sweeping::default(),
        }
    }
}

/// What the pointer is doing on the picture, in its pixels.
#[derive(Default)]
pub struct Pointer {
    pub over: Option<[i32; 2]>,
    /// Where it last was, in shares of the picture.
    pub last: Option<[f32; 2]>,
    /// The pixel that was clicked in the output of a user's kernel. A resource's is in its focus.
    pub marked: Option<[i32; 2]>,
    pub line: Option<[[i32; 2]; 2]>,
    /// The box that is being dragged out.
    pub drawn: Option<Rect>,
    /// The pixels whose values are to be shown.
    pub patch: Option<Rect>,
}
