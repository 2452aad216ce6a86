//! `check --expect`: the chain's output against a reference picture, array or video.

use std::path::Path;

use serde_json::{Value, json};

use super::expect_args::ExpectArgs;
use super::terminal::{print, say};
use crate::chain::FileInput;
use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::inspect::metrics::{ErrorMap, Figure, Metrics, Units, measure, significant};
use crate::inspect::{Difference, amount};
use crate::media::Layout;
use crate::media::sink::OutputTarget;

/// One frame's comparison.
struct Scored {
    index: u64,
    output: Frame,
    reference: Frame,
    metrics: Metrics,
}

pub struct Expectation<'a> {
    args: &'a ExpectArgs,
    reference: FileInput,
    /// A single picture is compared with the last frame, which is the one that `render` would save.
    is_still: bool,
    last: Option<(u64, Frame)>,
    compared: u64,
    /// Of the latest comparison.
    difference: Difference,
    /// The frame with the lowest PSNR.
    worst: Option<Scored>,
    difference_file: Option<OutputTarget>,
    as_json: bool,
}

pub fn check_sizes(output: Layout, reference: Layout, name: &Path) -> Result<()> {
    if output.size != reference.size {
        return Err(Error::system(format!(
            "the output is {}, and {} is {}",
            output.size,
            name.display(),
            reference.size
        )));
    }
    Ok(())
}

/// All the figures in one line.
pub fn figures(metrics: &Metrics) -> String {
    let [psnr, ssim, mean, largest, over] = Figure::ALL.map(|figure| metrics.words(figure));
    let (threshold, peak) = (significant(metrics.threshold), significant(metrics.peak));
    let left_out = metrics.left_out().map_or(String::new(), |words| format!("; {words}"));
    format!(
        "PSNR {psnr}, SSIM {ssim}, mean error {mean}, largest error {largest}, {over} over {threshold} (in {}, peak {peak}){left_out}",
        metrics.units.name()
    )
}

pub fn warn_of_units(metrics: &Metrics) {
    if metrics.doubts_units() {
        say(
            "clscope: note: the reference goes far beyond white. If it is data, such as disparities, give --units stored",
        );
    }
}

fn figures_json(metrics: &Metrics) -> Value {
    // JSON has no infinity, so the PSNR of equal pictures becomes null.
    let [psnr, ssim, mean, largest, over] = Figure::ALL.map(|figure| metrics.get(figure));
    json!({
        "max_error": largest, "mean_error": mean, "psnr": psnr, "ssim": ssim,
        "threshold": metrics.threshold, "percent_over": over, "peak": metrics.peak,
        "units": if metrics.units == Units::Levels { "levels" } else { "stored" },
        "valid": metrics.valid, "invalid": metrics.invalid, "invalid_in_output": metrics.lost,
    })
}

fn print_worst_sample(index: u64, difference: &Difference, width: usize) -> Result<()> {
    let Difference { pixels, largest, worst: Some(worst), .. } = *difference else { return Ok(()) };
    let ([x, y], channel) = (worst.position(width), worst.channel);
    let [found, expected, error] = [worst.found, worst.expected, largest].map(amount);
    let count = if pixels == 1 { "1 pixel differs".to_owned() } else { format!("{pixels} pixels differ") };
    print(format!(
        "frame {index}: {count}. The worst is at ({x}, {y}): channel {channel} is {found} and should be {expected}, off by {error}"
    ))
}

impl<'a> Expectation<'a> {
    pub fn open(
        queue: &Queue,
        path: &Path,
        args: &'a ExpectArgs,
        difference_file: Option<OutputTarget>,
        as_json: bool,
    ) -> Result<Self> {
        let mut reference = FileInput::open(path);
        let is_still = reference.frame(queue, 0)?.is_some() && reference.frame(queue, 1)?.is_none();
        let difference = Difference::default();
        Ok(Self {
            args,
            reference,
            is_still,
            last: None,
            compared: 0,
            difference,
            worst: None,
            difference_file,
            as_json,
        })
    }

    pub fn take(&mut self, queue: &Queue, index: u64, output: &Frame) -> Result<()> {
        self.last = Some((index, output.clone()));
        if self.is_still { Ok(()) } else { self.compare_last(queue) }
    }

    /// Says what was compared. If the source was played to its end, the reference must end there too.
    pub fn finish(mut self, queue: &Queue, has_source_ended: bool) -> Result<String> {
        self.compare_last(queue)?;
        if let Some(worst) = &self.worst {
            self.save_difference(queue, worst)?;
        }
        let (name, frames) = (self.reference.path.display().to_string(), self.compared);
        let goes_on = self.reference.frame(queue, frames)?.is_some();
        if goes_on && has_source_ended {
            return Err(Error::system(format!("the output ends after {frames} frames, and {name} goes on")));
        }
        let part = if goes_on { format!("the first {frames} frames of ") } else { String::new() };
        let units = if self.args.metrics.units == Units::Levels { "levels" } else { "stored units" };
        let verdict = match self.args.sample_tolerance() {
            None => format!("meets the limits against {part}{name}"),
            Some(0.0) => format!("equals {part}{name}"),
            Some(tolerance) => format!("equals {part}{name}, within {tolerance} {units}"),
        };
        let worst = self
            .worst
            .filter(|worst| frames > 1 && worst.metrics.max_error > 0.0)
            .map(|worst| format!(" Frame {} has the lowest PSNR, {}.", worst.index, worst.metrics.words(Figure::Psnr)));
        Ok(format!(" The output {verdict}{}.{}", self.difference.qualification(), worst.unwrap_or_default()))
    }

    fn compare_last(&mut self, queue: &Queue) -> Result<()> {
        let Some((index, output)) = self.last.take() else { return Ok(()) };
        let name = self.reference.path.display().to_string();
        let reference = self.reference.frame(queue, self.compared)?;
        let reference =
            reference.ok_or_else(|| Error::system(format!("{name} ends after {} frames", self.compared)))?.frame;
        self.compared += 1;
        check_sizes(output.layout, reference.layout, &self.reference.path)?;
        let args = self.args;
        let sampled = args.sample_tolerance().map(|tolerance| {
            let scale = args.metrics.units.scale(output.layout, reference.layout);
            Difference::on_scale(&queue.download(&output)?, &queue.download(&reference)?, scale, tolerance)
        });
        let sampled = sampled.transpose()?;
        let wants_figures = self.as_json || args.has_limits() || self.difference_file.is_some();
        if let Some(same) = sampled.filter(|difference| difference.worst.is_none() && !wants_figures) {
            self.difference = same;
            return Ok(());
        }
        let (metrics, exact) = measure(queue, &output, &reference, &args.metrics.options(args.tolerance))?;
        self.difference = sampled.unwrap_or(exact);
        let differs = sampled.is_some_and(|difference| difference.pixels > 0);
        let misses = if args.has_limits() { args.misses(&metrics) } else { Vec::new() };
        let scored = Scored { index, output, reference, metrics };
        let has_passed = !differs && misses.is_empty();
        self.report(&scored, differs, has_passed)?;
        if has_passed {
            self.worst.take_if(|worst| worst.metrics.mean_squared_error < metrics.mean_squared_error);
            self.worst.get_or_insert(scored);
            return Ok(());
        }
        self.save_difference(queue, &scored)?;
        let reasons =
            if misses.is_empty() { String::new() } else { format!(" in frame {index}: {}", misses.join("; ")) };
        Err(Error::system(format!("the output differs from {name}{reasons}")))
    }

    fn report(&self, Scored { index, output, metrics, .. }: &Scored, differs: bool, has_passed: bool) -> Result<()> {
        if self.worst.is_none() {
            warn_of_units(metrics);
        }
        let width = output.layout.size.width;
        if !self.as_json {
            if differs {
                print_worst_sample(*index, &self.difference, width)?;
            }
            return print(format!("frame {index}: {}", figures(metrics)));
        }
        let Difference { pixels, worst, rounded_to, .. } = self.difference;
        let worst = worst.map(|worst| {
            json!({"pixel": worst.position(width), "channel": worst.channel, "found": worst.found, "expected": worst.expected})
        });
        print(json!({
            "expect": figures_json(metrics), "reference": self.reference.path.display().to_string(), "frame": index,
            "passed": has_passed, "equal": pixels == 0, "count": pixels, "worst": worst,
            "rounded_to_bits": rounded_to.map(|sample| sample.bits()),
        }))
    }

    fn save_difference(&self, queue: &Queue, Scored { index, output, reference, metrics }: &Scored) -> Result<()> {
        let Some(file) = &self.difference_file else { return Ok(()) };
        let scale = self.args.metrics.units.scale(output.layout, reference.layout);
        let errors = ErrorMap::new(&queue.download(output)?, &queue.download(reference)?, scale)?;
        let (picture, legend) = match metrics.max_error {
            _ if file.is_array() => (errors.0, "the output less the reference".to_owned()),
            0.0 => (errors.painted(1.0), "no valid pixel differs".to_owned()),
            largest => (errors.painted(largest), format!("white is an error of {}", significant(largest))),
        };
        file.save(picture)?;
        let (name, units) = (file.path().display(), metrics.units.name());
        say(format!("clscope: saved the difference of frame {index} as {name}: {legend}, in {units}"));
        Ok(())
    }
}
