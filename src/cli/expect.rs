//! `check --expect`: the chain's output against a reference picture, array or video.

use std::path::Path;

use serde_json::json;

use super::terminal::print;
use crate::chain::FileInput;
use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::media::{Channels, Image, Sample};

/// In levels. Two builds of a kernel may round floats differently.
const FLOAT_ROUNDING: f64 = 1e-3;

pub struct Expectation {
    reference: FileInput,
    /// A single picture is compared with the last frame, which is the one that `render` would save.
    is_still: bool,
    last: Option<(u64, Frame)>,
    compared: u64,
    tolerance: f64,
    as_json: bool,
}

#[derive(Default)]
struct Mismatch {
    pixels: usize,
    /// In levels of 255, at the worst pixel.
    error: f64,
    at: [usize; 2],
    channel: usize,
    found: f64,
    expected: f64,
}

/// A sample in levels of 255. Sums have no white, and count as they are.
fn level(image: &Image, x: usize, y: usize, channel: usize) -> f64 {
    let sample = image.layout.sample;
    let value = match image.layout.channels {
        Channels::Gray | Channels::Rgb if channel == 3 => return 255.0,
        Channels::Gray => image.get(x, y, 0),
        _ => image.get(x, y, channel),
    };
    if sample == Sample::U32 { value } else { value * 255.0 / sample.white() }
}

fn compare(output: &Image, reference: &Image, tolerance: f64) -> Mismatch {
    let has_floats = reference.layout.sample == Sample::F32;
    let steps = reference.layout.sample.white() / 255.0;
    // Saving in the reference's format would round the output.
    let rounded = |level: f64| match reference.layout.sample {
        Sample::U8 | Sample::U16 if !level.is_nan() => (level.clamp(0.0, 255.0) * steps).round_ties_even() / steps,
        _ => level,
    };
    let channels = output.layout.channels.count().max(reference.layout.channels.count());
    let mut mismatch = Mismatch::default();
    for (x, y) in output.layout.size.positions() {
        let mut differs = false;
        for channel in 0..channels {
            let found = rounded(level(output, x, y, channel));
            let expected = level(reference, x, y, channel);
            let error = if found == expected || (found.is_nan() && expected.is_nan()) {
                0.0
            } else {
                (found - expected).abs().min(f64::INFINITY)
            };
            differs |= error > tolerance + if has_floats { FLOAT_ROUNDING } else { 1e-9 };
            if error > mismatch.error {
                mismatch = Mismatch { pixels: mismatch.pixels, error, at: [x, y], channel, found, expected };
            }
        }
        mismatch.pixels += usize::from(differs);
    }
    mismatch
}

impl Expectation {
    pub fn open(queue: &Queue, path: &Path, tolerance: f64, as_json: bool) -> Result<Self> {
        let mut reference = FileInput::open(path);
        let is_still = reference.frame(queue, 0)?.is_some() && reference.frame(queue, 1)?.is_none();
        Ok(Self { reference, is_still, last: None, compared: 0, tolerance, as_json })
    }

    pub fn take(&mut self, queue: &Queue, index: u64, output: &Frame) -> Result<()> {
        self.last = Some((index, output.clone()));
        if self.is_still { Ok(()) } else { self.compare_last(queue) }
    }

    /// Says what was compared.
    pub fn finish(mut self, queue: &Queue) -> Result<String> {
        self.compare_last(queue)?;
        let within = if self.tolerance > 0.0 { format!(", within {} levels", self.tolerance) } else { String::new() };
        Ok(format!(" The output equals {}{within}.", self.reference.path.display()))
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
        let Mismatch { pixels, error, at: [x, y], channel, found, expected } =
            compare(&queue.download(&output)?, &queue.download(&reference)?, self.tolerance);
        if self.as_json {
            let worst = (error > 0.0)
                .then(|| json!({"pixel": [x, y], "channel": channel, "found": found, "expected": expected}));
            print(json!({"expect": name, "frame": index, "equal": pixels == 0, "count": pixels, "worst": worst}))?;
        } else if pixels > 0 {
            let [found, expected, error] = [found, expected, error].map(|level| (level * 1e3).round() / 1e3);
            let count = if pixels == 1 { "1 pixel differs".to_owned() } else { format!("{pixels} pixels differ") };
            print(format!(
                "frame {index}: {count}. The worst is at ({x}, {y}): channel {channel} is {found} and should be {expected}, off by {error}"
            ))?;
        }
        if pixels == 0 { Ok(()) } else { Err(Error::system(format!("the output differs from {name}"))) }
    }
}
