//! What is known of a running program, as plain data.

use std::path::PathBuf;
use std::sync::Arc;

use super::KernelSource;
use crate::capture::Appearance;
use crate::capture::orders::Position;
use crate::capture::timeline::Timeline;
use crate::error::Diagnostic;
use crate::lang::Numeric;
use crate::pipeline::Number;

#[derive(Clone, Default)]
pub struct Status {
    /// In the order of their first launches.
    pub kernels: Vec<KernelRow>,
    /// The program's frames in a second, once it has a rhythm.
    pub frame_rate: Option<f64>,
    /// The last launches, oldest first.
    pub recent: Vec<LaunchLabel>,
    pub timeline: Arc<Timeline>,
    /// Of the chosen launch, once it has come.
    pub details: Option<Arc<Details>>,
    /// The argument that the last picture was of, and how it is shown; or why there is no picture.
    pub shown: Option<Result<(String, Appearance), String>>,
    pub held: Option<Held>,
    pub problems: Vec<Problem>,
    /// The kernels whose changes are being built.
    pub building: Vec<String>,
    /// The kernels that run an edited text, each with the number of that version.
    pub edited: Vec<(String, u64)>,
    /// The file that stands in for the chosen kernel.
    pub replacement: Option<PathBuf>,
    pub checked: CheckedLaunches,
    /// The launches so far of a capture that is being made.
    pub captured: Option<usize>,
    /// The end of what it has printed, unless that goes to a terminal.
    pub printed: String,
    pub ending: Option<Ending>,
}

/// The launches that have been checked for a break, and have passed.
#[derive(Clone, Default)]
pub struct CheckedLaunches {
    pub count: u64,
    /// How many of them could not be checked in full.
    pub incomplete: u64,
    /// Why the last of those could not.
    pub reason: String,
}

/// The launches of all kernels with one name.
#[derive(Clone, Debug, PartialEq)]
pub struct KernelRow {
    pub name: Arc<str>,
    pub launches: u64,
    /// Launches in a second.
    pub rate: f64,
    /// The mean time of a recent launch on the device.
    pub seconds: Option<f64>,
    /// One for each of its launches in a frame.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Turn {
    pub seconds: Option<f64>,
    /// Which turn it is when turns are counted from the program's start.
    pub phase: u64,
}

/// A launch as the program gave it.
pub struct Details {
    pub kernel: String,
    pub position: Position,
    pub device: String,
    pub range: Vec<u64>,
    /// Empty where the driver chooses.
    pub group: Vec<u64>,
    pub arguments: Vec<Argument>,
    /// Its program's `-D` options.
    pub defines: Vec<(String, String)>,
    /// `None` for a program that was made from a binary.
    pub source: Option<Arc<KernelSource>>,
}

pub struct Argument {
    pub name: String,
    pub type_name: String,
    pub given: Given,
}

pub enum Given {
    /// An image has its size and format in words.
    Memory {
        bytes: usize,
        image: Option<String>,
        is_read: bool,
        is_written: bool,
    },
    Numbers(Numeric, Vec<Number>),
    /// What has no control, in words.
    Other(String),
}

/// The launch at which the program waits.
#[derive(Clone, PartialEq)]
pub struct Held {
    pub number: u64,
    pub kernel: String,
    pub position: Position,
    /// What a break has found in it. It has then not run yet.
    pub finding: Option<String>,
}

/// Why a change is not in use, or a warning of one that is.
#[derive(Clone, PartialEq)]
pub struct Problem {
    /// `None` if it is about a file.
    pub kernel: Option<String>,
    pub diagnostic: Diagnostic,
    /// The change has been withdrawn after a fault.
    pub is_fault: bool,
}

#[derive(Clone, PartialEq)]
pub struct LaunchLabel {
    pub number: u64,
    pub kernel: Arc<str>,
    /// Which of the kernel's launches in the frame it is, from 0.
    pub turn: u64,
}

#[derive(Clone, PartialEq)]
pub struct Ending {
    /// As a shell gives it.
    pub exit_code: u8,
    /// Such as `signal: 11 (SIGSEGV)`.
    pub words: String,
    /// The oldest launch that had not finished if the program failed, and how many may have been running.
    pub running: Option<(LaunchLabel, usize)>,
    /// Why calls were missed.
    pub damage: Option<&'static str>,
}

impl Ending {
    /// What was running, as a sentence without its full stop.
    pub fn running_words(&self) -> Option<String> {
        let (LaunchLabel { number, kernel, .. }, count) = self.running.as_ref()?;
        Some(match count {
            1 => format!("launch {number}, `{kernel}`, was running"),
            _ => format!("launch {number}, `{kernel}`, was the first of {count} that had not finished"),
        })
    }
}

impl Status {
    pub fn kernel(&self, name: &str) -> Option<&KernelRow> {
        self.kernels.iter().find(|row| *row.name == *name)
    }
}
