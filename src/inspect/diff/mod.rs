//! Finds where two runs part: the launch, the sample, and then the line and the variable.
//!
//! Results come from plain builds, or from a capture. Lines come from tracing the sample's writer in both runs.

mod alignment;
mod captures;
mod inference;
mod locate;
mod losses;
mod runs;
mod side;
mod values;

use std::sync::Arc;

use crate::capture::Capture;
use crate::catalogue;
use crate::check::Value;
use crate::compute::{Device, choose_device, devices};
use crate::debugger::Visit;
use crate::error::{Error, Location, Result};
use crate::filters::Settings;
use crate::media::Image;
use crate::stats::counted;
use crate::worker::Worker;

/// What a run is compared with.
#[derive(Clone)]
pub enum Other {
    /// Another filter, or other keys, on the same input.
    Stage(Settings),
    Device(Box<Device>),
    /// The same kernels with their floats widened.
    Double,
    Capture(Arc<Capture>),
}

impl Other {
    /// Reads the word after `--against`.
    pub fn parse(text: &str) -> Result<Self> {
        Ok(match text.strip_prefix("device=") {
            Some(name) => {
                let renamed = |error: Error| Error::usage(error.to_string().replacen("--device", text, 1));
                Self::Device(choose_device(Some(name)).map_err(renamed)?.into())
            }
            None if text == "double" => Self::Double,
            None if Capture::is_at(text.as_ref()) => Self::Capture(crate::capture::open(text.as_ref())?),
            None => Self::Stage(catalogue::parse(text)?),
        })
    }
}

/// Why two values differ.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Edit,
    Argument,
    Input,
    Contraction,
    NativeFunction,
    /// A built-in function, which each driver rounds in its own way.
    Function,
    Division,
    Denormals,
    FilterPrecision,
    /// Between a float and a pixel's integer.
    Conversion,
    FastMath,
    /// A fault, by its code.
    Fault(String),
}

impl Cause {
    /// Its name in JSON.
    pub fn code(&self) -> &str {
        match self {
            Self::Edit => "edit",
            Self::Argument => "argument",
            Self::Input => "input",
            Self::Contraction => "contraction",
            Self::NativeFunction => "native-function",
            Self::Function => "function",
            Self::Division => "division",
            Self::Denormals => "denormals",
            Self::FilterPrecision => "filter-precision",
            Self::Conversion => "conversion",
            Self::FastMath => "fast-math",
            Self::Fault(code) => code,
        }
    }
}

/// What one line gives a variable in the two runs.
#[derive(Clone, Debug, PartialEq)]
pub struct LineValues {
    pub location: Location,
    pub variable: String,
    /// The member or lane that differs, such as `[2].y`.
    pub part: String,
    pub values: [Value; 2],
}

/// The line at which two runs part.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The first run's work-item at that line.
    pub visit: Visit,
    pub location: Location,
    pub other_location: Option<Location>,
    /// `None` at a branch, and where only one run can be traced.
    pub values: Option<LineValues>,
    pub cause: Option<Cause>,
    pub is_rounding: bool,
    /// The line and the cause are the likeliest, and were not seen in both runs.
    pub is_inferred: bool,
    /// In sentences.
    pub reason: String,
    /// Against doubles, the bits that the line loses.
    pub bits: Option<f64>,
    /// Each line whose values differ in that work-item.
    pub lines: Vec<LineValues>,
}

/// A launch whose results differ.
#[derive(Clone, Debug, PartialEq)]
pub struct Parting {
    /// Its number in a capture, or else among the frame's launches.
    pub launch: usize,
    pub kernel: String,
    pub resource: String,
    /// With any slices below one another. Plain data is one row.
    pub pixel: [usize; 2],
    pub size: [usize; 2],
    /// Such as `pixel 3, 4` or `element 7`.
    pub position: String,
    /// What the two runs leave there.
    pub results: [Value; 2],
    /// How many samples differ, and by how much at most.
    pub samples: usize,
    pub largest: f64,
    /// Otherwise the reason why no line can be named.
    pub explanation: Result<Explanation, String>,
}

impl Parting {
    pub fn is_rounding(&self) -> bool {
        self.explanation.as_ref().is_ok_and(|explanation| explanation.is_rounding)
    }

    /// The launch and the sample, as a sentence.
    pub fn summary(&self) -> String {
        let Self { launch, kernel, resource, position, results: [one, other], .. } = self;
        let (samples, largest) = (counted(self.samples, "sample"), super::amount(self.largest));
        format!(
            "Launch {launch}, `{kernel}`: `{resource}` differs in {samples}, by up to {largest}. At {position} it is {one} against {other}."
        )
    }
}

/// What widening the floats shows of one result.
#[derive(Clone)]
pub struct Losses {
    /// For each of its pixels, the bits that are lost in its worst lane.
    pub map: Image,
    pub most_bits: f64,
    pub mean_bits: f64,
    /// Of the launches in floats, and in doubles if one device ran both.
    pub seconds: Option<[f64; 2]>,
}

#[derive(Clone, Default)]
pub struct Diff {
    /// What the two runs are.
    pub sides: [String; 2],
    pub launches: usize,
    /// True if the results differ by more than the tolerance.
    pub differs: bool,
    /// True if a difference has no parting, but only a note.
    pub has_unexplained: bool,
    /// In the order of their launches. Of the launches of one kernel that differ by rounding, only the first is here.
    pub partings: Vec<Parting>,
    pub losses: Option<Losses>,
    /// What else matters, in sentences.
    pub notes: Vec<String>,
    /// What could not be compared.
    pub gaps: Vec<String>,
}

impl Diff {
    /// The first that rounding does not explain, or else the first.
    pub fn main_parting(&self) -> Option<&Parting> {
        self.partings.iter().find(|parting| !parting.is_rounding()).or(self.partings.first())
    }

    pub fn other_partings(&self) -> impl Iterator<Item = &Parting> {
        // A parting with a NaN does not equal itself.
        self.partings.iter().filter(|parting| self.main_parting().is_none_or(|main| !std::ptr::eq(*parting, main)))
    }

    /// True if rounding explains every difference that was found.
    pub fn is_rounding(&self) -> bool {
        !self.has_unexplained && self.main_parting().is_some_and(Parting::is_rounding)
    }

    pub fn verdict(&self) -> String {
        let launches = counted(self.launches, "launch");
        match (self.main_parting(), &self.losses) {
            (_, Some(Losses { most_bits, mean_bits, .. })) if *most_bits > 0.0 => {
                format!("The worst pixel has lost {most_bits:.1} bits, and the mean is {mean_bits:.2}.")
            }
            _ if !self.differs && self.gaps.is_empty() => format!("The results of {launches} agree."),
            _ if !self.differs => format!("The results of {launches} agree, but not all was compared."),
            _ if self.is_rounding() && self.gaps.is_empty() => "The results differ, but only by rounding.".to_owned(),
            _ if self.is_rounding() => "The results differ by rounding, but not all was compared.".to_owned(),
            (Some(parting), _) if parting.is_rounding() => {
                "The runs differ, and rounding explains only a part.".to_owned()
            }
            (Some(Parting { explanation: Ok(_), .. }), _) => {
                "The results differ by more than rounding explains.".to_owned()
            }
            _ => "The results differ.".to_owned(),
        }
    }
}

/// Compares runs with one [`Other`]. It has a worker for each side.
pub struct Differ {
    other: Other,
    tolerance: f64,
    workers: [Worker; 2],
}

impl Differ {
    /// The first run is on the `worker`'s device. That of a `capture` is traced where it was made, if that device is here.
    pub fn new(worker: &Worker, capture: Option<&Capture>, other: Other, tolerance: f64) -> Result<Self> {
        let present = devices()?;
        let origin = |capture: &Capture| {
            let launch = capture.launches.iter().find(|launch| launch.has_launch_file())?;
            present.iter().find(|device| device.name == launch.device)
        };
        let first = capture.and_then(origin).filter(|_| !matches!(other, Other::Double));
        let [first, second] = match &other {
            Other::Stage(_) => [worker.device(); 2],
            Other::Device(device) => {
                [first.unwrap_or(if capture.is_some() { device } else { worker.device() }), device]
            }
            Other::Capture(other) => {
                let here = first.or(origin(other)).unwrap_or(worker.device());
                [here, origin(other).unwrap_or(here)]
            }
            Other::Double => {
                let processors = present.iter().filter(|device| device.is_cpu() && !device.is_simulator());
                let found = std::iter::once(worker.device()).chain(processors).find(|device| device.fp64);
                let lacking =
                    || format!("{} has no doubles, and there is no driver for the CPU that has", worker.device().name);
                [worker.device(), found.ok_or_else(|| Error::system(lacking()))?]
            }
        };
        Ok(Self { workers: [first, second].map(|device| worker.sibling(device)), other, tolerance })
    }
}
