//! `check --expect`: the chain's output against a reference picture, array or video.

use std::path::Path;

use serde_json::json;

use super::terminal::print;
use crate::chain::FileInput;
use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::inspect::{Difference, amount};

/// Values and the tolerance are in levels of this.
const WHITE: f64 = 255.0;

pub struct Expectation {
    reference: FileInput,
    /// A single picture is compared with the last frame, which is the one that `render` would save.
    is_still: bool,
    last: Option<(u64, Frame)>,
    compared: u64,
    /// Of the latest comparison.
    difference: Difference,
    tolerance: f64,
    as_json: bool,
}

impl Expectation {
    pub fn open(queue: &Queue, path: &Path, tolerance: f64, as_json: bool) -> Result<Self> {
        let mut reference = FileInput::open(path);
        let is_still = reference.frame(queue, 0)?.is_some() && reference.frame(queue, 1)?.is_none();
        Ok(Self { reference, is_still, last: None, compared: 0, difference: Difference::default(), tolerance, as_json })
    }

    pub fn take(&mut self, queue: &Queue, index: u64, output: &Frame) -> Result<()> {
        self.last = Some((index, output.clone()));
        if self.is_still { Ok(()) } else { self.compare_last(queue) }
    }

    /// Says what was compared. If the source was played to its end, the reference must end there too.
    pub fn finish(mut self, queue: &Queue, has_source_ended: bool) -> Result<String> {
        self.compare_last(queue)?;
        let (name, frames) = (self.reference.path.display().to_string(), self.compared);
        let goes_on = self.reference.frame(queue, frames)?.is_some();
        if goes_on && has_source_ended {
            return Err(Error::system(format!("the output ends after {frames} frames, and {name} goes on")));
        }
        let part = if goes_on { format!("the first {frames} frames of ") } else { String::new() };
        let within = if self.tolerance > 0.0 { format!(", within {} levels", self.tolerance) } else { String::new() };
        Ok(format!(" The output equals {part}{name}{within}{}.", self.difference.qualification()))
    }

    fn compare_last(&mut self, queue: &Queue) -> Result<()> {
        let Some((index, output)) = self.last.take() else { return Ok(()) };
        let name = self.reference.path.display().to_string();
        let reference = self.reference.frame(queue, self.compared)?;
        let reference =
            reference.ok_or_else(|| Error::system(format!("{name} ends after {} frames", self.compared)))?.frame;
        self.compared += 1;
        if reference.layout.size != output.layout.size {
            return Err(Error::system(format!(
                "the output is {}, and {name} is {}",
                output.layout.size, reference.layout.size
            )));
        }
        self.difference =
            Difference::of_pictures(&queue.download(&output)?, &queue.download(&reference)?, WHITE, self.tolerance)?;
        let Difference { pixels, largest, worst, rounded_to, .. } = self.difference;
        let width = output.layout.size.width;
        if self.as_json {
            let worst = worst.map(|worst| {
                json!({"pixel": worst.position(width), "channel": worst.channel, "found": worst.found, "expected": worst.expected})
            });
            let bits = rounded_to.map(|sample| 8 * sample.bytes());
            print(json!({
                "expect": name, "frame": index, "equal": pixels == 0, "count": pixels, "worst": worst, "rounded_to_bits": bits,
            }))?;
        } else if let Some(worst) = worst.filter(|_| pixels > 0) {
            let ([x, y], channel) = (worst.position(width), worst.channel);
            let [found, expected, error] = [worst.found, worst.expected, largest].map(amount);
            let count = if pixels == 1 { "1 pixel differs".to_owned() } else { format!("{pixels} pixels differ") };
            print(format!(
                "frame {index}: {count}. The worst is at ({x}, {y}): channel {channel} is {found} and should be {expected}, off by {error}"
            ))?;
        }
        if pixels == 0 { Ok(()) } else { Err(Error::system(format!("the output differs from {name}"))) }
    }
}
