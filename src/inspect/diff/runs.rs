//! Compares two runs of a stage on one frame, launch by launch.

use std::collections::HashMap;

use super::locate::{Locator, parting_at};
use super::side::{Mismatch, Side};
use super::{Diff, Differ, Other, Parting, losses};
use crate::check::Value;
use crate::compute::MemoryShape;
use crate::debugger::Sample;
use crate::debugger::comparison::{LaunchSummary, RunSummary};
use crate::debugger::session::Arithmetic;
use crate::error::{Error, Result};
use crate::filters::Settings;
use crate::inspect::Difference;
use crate::media::Image;
use crate::pipeline::launch_file::OUTPUT;
use crate::stage::StageInputs;

/// Another launch of a kernel that differs by rounding is explained too if it differs by so many times as much.
const GROWTH: f64 = 4.0;

/// The kernels whose differences have been put down to rounding, each with the largest of those.
#[derive(Default)]
pub struct Excused(HashMap<String, f64>);

impl Excused {
    pub fn covers(&self, kernel: &str, largest: f64) -> bool {
        self.0.get(kernel).is_some_and(|known| largest <= GROWTH * known)
    }

    /// Adds a parting to a diff, and returns true if that ends the search.
    pub fn add(&mut self, parting: Parting, diff: &mut Diff) -> bool {
        let is_rounding = parting.is_rounding();
        let known = self.0.insert(parting.kernel.clone(), parting.largest);
        diff.partings.extend((known.is_none() || !is_rounding).then_some(parting));
        !is_rounding
    }
}

/// Pairs the items of two lists that have the same name, in their order.
pub fn pair_by_name<'a>(ours: impl Iterator<Item = &'a str>, theirs: impl Iterator<Item = &'a str>) -> Vec<[usize; 2]> {
    let mut waiting: HashMap<&str, std::collections::VecDeque<usize>> = HashMap::new();
    for (index, name) in theirs.enumerate() {
        waiting.entry(name).or_default().push_back(index);
    }
    ours.enumerate().filter_map(|(index, name)| Some([index, waiting.get_mut(name)?.pop_front()?])).collect()
}

/// The memories of two launches that both may write.
pub fn written_pairs([one, other]: [&LaunchSummary; 2]) -> Vec<[usize; 2]> {
    let [ours, theirs] = [one, other]
        .map(|launch| launch.memory.iter().map(|memory| if memory.is_writable { &memory.name[..] } else { "" }));
    pair_by_name(ours, theirs).into_iter().filter(|[index, _]| one.memory[*index].is_writable).collect()
}

/// The results beside the output that differ.
fn differing_results(sides: &mut [Side; 2], tolerance: f64) -> Result<Vec<Mismatch>> {
    let [ours, theirs] = sides.each_ref().map(|side| side.run.results.clone());
    let pairs = pair_by_name(ours.iter().map(|(name, _)| &name[..]), theirs.iter().map(|(name, _)| &name[..]));
    let find = |[one, other]: [usize; 2]| {
        let [[our_launch, our_memory], [their_launch, their_memory]] = [ours[one].1, theirs[other].1];
        Mismatch::find(sides, [our_launch, their_launch], [our_memory, their_memory], tolerance).transpose()
    };
    pairs.into_iter().filter_map(find).collect()
}

fn output_difference(sides: &[Side; 2], tolerance: f64) -> Result<Difference> {
    let [ours, theirs] = sides.each_ref().map(|side| &side.run.output);
    Difference::of_pictures(ours, theirs, ours.layout.sample.white(), tolerance)
}

/// At the output's worst pixel, with no explanation yet.
fn output_parting(run: &RunSummary, difference: &Difference) -> Option<Parting> {
    let (worst, launch) = (difference.worst?, run.launches.len().saturating_sub(1));
    let [x, y] = worst.position(run.output.layout.size.width);
    let is_float = run.output.layout.sample == crate::media::Sample::F32;
    let value =
        |value: f64| Value::Real(if is_float { (value as f32).to_string().parse().unwrap_or(value) } else { value });
    Some(Parting {
        launch,
        kernel: run.launches.get(launch).map(|launch| launch.kernel.clone()).unwrap_or_default(),
        resource: OUTPUT.to_owned(),
        pixel: [x, y],
        size: [run.output.layout.size.width, run.output.layout.size.height],
        position: format!("pixel {x}, {y}"),
        results: [worst.found, worst.expected].map(value),
        samples: difference.samples,
        largest: difference.largest,
        explanation: Err("no launch writes it".to_owned()),
    })
}

/// Adds the launches that differ, up to the first that rounding does not explain.
fn add_partings(sides: &mut [Side; 2], output: &Difference, diff: &mut Diff) -> Result<()> {
    let [ours, theirs] = sides.each_ref().map(|side| side.run.launches.clone());
    let [our_names, their_names] = [&ours, &theirs].map(|all| all.iter().map(|launch| &launch.kernel[..]));
    let pairs = pair_by_name(our_names, their_names);
    if ours.len() != theirs.len() {
        diff.notes.push(format!("The number of launches is {} against {}.", ours.len(), theirs.len()));
    }
    let mut excused = Excused::default();
    for &launches in &pairs {
        for memories in written_pairs([&ours[launches[0]], &theirs[launches[1]]]) {
            let mismatch = Mismatch::find(sides, launches, memories, 0.0)?;
            let is_new = |mismatch: &Mismatch| !excused.covers(&ours[launches[0]].kernel, mismatch.difference.largest);
            let Some(mismatch) = mismatch.filter(is_new) else { continue };
            let parting = Locator::new(sides, !diff.partings.is_empty()).parting(&mismatch)?;
            if excused.add(parting, diff) {
                return Ok(());
            }
        }
    }
    let is_accounted_for = !diff.partings.is_empty() && pairs.len() == ours.len().max(theirs.len());
    if let Some(mut parting) = output_parting(&sides[0].run, output).filter(|_| output.samples > 0 && !is_accounted_for)
    {
        match Locator::new(sides, false).explain_writers(parting.pixel.map(|at| at as i32)) {
            Ok((launch, explanation)) => {
                parting =
                    Parting { launch, kernel: ours[launch].kernel.clone(), explanation: Ok(explanation), ..parting };
            }
            Err(Error::System(reason) | Error::Unchecked(reason)) => parting.explanation = Err(reason),
            Err(error) => return Err(error),
        }
        diff.partings.push(parting);
    }
    Ok(())
}

/// The second side has its floats widened.
pub fn against_doubles(sides: &mut [Side; 2], tolerance: f64, diff: &mut Diff) -> Result<()> {
    let seconds = |side: &Side| side.run.launches.iter().map(|launch| launch.seconds).sum::<Option<f64>>();
    let seconds =
        seconds(&sides[0]).zip(seconds(&sides[1])).filter(|_| sides[0].device() == sides[1].device()).map(Into::into);
    let (output, results) = (output_difference(sides, 0.0)?, differing_results(sides, 0.0)?);
    let is_beyond =
        |difference: &Difference| difference.samples > 0 && (tolerance == 0.0 || difference.largest > tolerance);
    diff.differs = is_beyond(&output) || results.iter().any(|result| is_beyond(&result.difference));
    let narrow = sides[1].run.unchecked.iter().filter(|gap| !sides[0].run.unchecked.contains(gap));
    diff.notes.extend(narrow.map(|gap| {
        format!("{}: {}.", gap.location.as_ref().map(ToString::to_string).unwrap_or_default(), gap.message)
    }));
    let (parting, sample) = match results.first().filter(|_| output.samples == 0) {
        Some(result) => {
            let (byte, [launch, _], [memory, _]) = (result.candidates()[0], result.launches, result.memories);
            diff.losses =
                Some(losses::losses(&result.shape, result.contents.each_ref().map(|bytes| &bytes[..]), seconds));
            let parting =
                parting_at(&sides[0].run.launches[launch], result, byte, Err("no launch writes it".to_owned()));
            (parting, Sample::After { launch, memory, byte })
        }
        None => {
            let pictures = sides.each_ref().map(|side| &side.run.output);
            let shape = MemoryShape::of_frame(pictures[0].layout);
            diff.losses = Some(losses::losses(&shape, pictures.map(|picture| &picture.bytes[..]), seconds));
            let Some(parting) = output_parting(&sides[0].run, &output) else { return Ok(()) };
            let pixel = parting.pixel.map(|at| at as i32);
            (parting, Sample::Output(pixel))
        }
    };
    diff.partings.push(match losses::explain(sides, sample) {
        Ok(Some((launch, explanation))) => Parting {
            launch,
            kernel: sides[0].run.launches[launch].kernel.clone(),
            explanation: Ok(explanation),
            ..parting
        },
        Ok(None) => parting,
        Err(Error::System(reason) | Error::Unchecked(reason)) => Parting { explanation: Err(reason), ..parting },
        Err(error) => return Err(error),
    });
    Ok(())
}

impl Differ {
    /// The verdict is on the stage's results. Its other resources only tell where those begin to differ.
    pub fn of_stage(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Diff> {
        let (other, arithmetic) = match &self.other {
            Other::Stage(other) => (other, Arithmetic::Plain),
            Other::Device(_) => (settings, Arithmetic::Plain),
            Other::Double => (settings, Arithmetic::Double),
            Other::Capture(_) => return Err(Error::usage("only a capture can be compared with a capture")),
        };
        let mut sides = Side::both(&mut self.workers, [settings, other], inputs, arithmetic)?;
        let names = match &self.other {
            Other::Stage(_) => [settings, other].map(Settings::to_argument),
            Other::Double => ["floats", "doubles"].map(str::to_owned),
            _ => sides.each_ref().map(|side| side.device().to_owned()),
        };
        let mut diff = Diff { sides: names, launches: sides[0].run.launches.len(), ..Diff::default() };
        if arithmetic == Arithmetic::Double {
            let faults =
                sides[0].run.faults.iter().filter_map(|fault| Some((fault.location.as_ref()?, &fault.message)));
            diff.notes.extend(faults.map(|(place, fault)| format!("{place}: the kernel has a fault, {fault}.")));
            if sides[0].device() != sides[1].device() {
                diff.notes.push(format!(
                    "{} has no doubles, so those ran on {}.",
                    sides[0].device(),
                    sides[1].device()
                ));
            }
            return against_doubles(&mut sides, self.tolerance, &mut diff).map(|()| diff);
        }
        let output = output_difference(&sides, self.tolerance)?;
        diff.differs = output.samples > 0 || !differing_results(&mut sides, self.tolerance)?.is_empty();
        if diff.differs {
            add_partings(&mut sides, &output, &mut diff)?;
        } else if output.largest > 0.0 {
            diff.notes.push(format!(
                "The output differs by up to {}, which is within the tolerance.",
                crate::inspect::amount(output.largest)
            ));
        }
        diff.notes
            .extend(output.rounded_to.map(|_| format!("The outputs are compared{}.", &output.qualification()[1..])));
        Ok(diff)
    }
}
