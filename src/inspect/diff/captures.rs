//! Compares a capture's launches with another capture's, with another device, or with doubles.
//!
//! Each launch has the inputs that its program gave it, so one difference does not hide the next.

use std::collections::HashSet;
use std::sync::Arc;

use super::locate::Locator;
use super::runs::{Excused, against_doubles, pair_by_name, written_pairs};
use super::side::{Mismatch, Side};
use super::{Diff, Differ, Other, Parting};
use crate::capture::{Appearance, Capture, CapturedLaunch, Located};
use crate::catalogue;
use crate::debugger::session::Arithmetic;
use crate::error::{Error, Result};
use crate::files::short_name;
use crate::filters::Settings;
use crate::inspect::Difference;
use crate::inspect::replay::{Propagation, Replayer, Verdict};
use crate::stage::StageInputs;
use crate::stats::counted;

fn settings(located: &Located) -> Result<Settings> {
    Ok(catalogue::load(&located.capture.launch_file(located.launch()))?.settings())
}

/// An edited source is run, since what the program got is no longer its result.
fn is_edited(located: &Located) -> bool {
    located.launch().program.is_some_and(|program| !located.capture.edited_files(program).is_empty())
}

/// The most by which the results of two captured launches differ. `None` if they are the same.
fn largest_difference([one, other]: [&Located; 2]) -> Result<Option<f64>> {
    let mut largest = None;
    for ours in &one.launch().resources {
        let theirs = other.launch().resource(&ours.name);
        let Some((after, (theirs, their_after))) =
            ours.after.as_ref().zip(theirs.and_then(|it| Some((it, it.after.as_ref()?))))
        else {
            continue;
        };
        if after == their_after || !(ours.is_written || theirs.is_written) {
            continue;
        }
        let distance = if ours.bytes == theirs.bytes {
            let file = settings(one)?.filter.users_kernel().map(|file| file.plan.launch.clone()).unwrap_or_default();
            let scalar = Appearance::of(file.resource(&ours.name), ours.bytes).scalar;
            let contents = [one.capture.contents(ours, after)?, other.capture.contents(theirs, their_after)?];
            Difference::of_memory(&contents[0], &contents[1], scalar, 1, 0.0).largest
        } else {
            f64::INFINITY
        };
        largest = Some(distance.max(largest.unwrap_or(0.0)));
    }
    Ok(largest)
}

/// Where two programs first make different launches, as an index and in words.
fn first_other_launch([one, other]: [&Capture; 2]) -> Option<(usize, String)> {
    let count = one.launches.len().max(other.launches.len());
    let kernel = |capture: &Capture, at: usize| {
        capture.launches.get(at).map_or("nothing".to_owned(), |launch| format!("`{}`", launch.kernel))
    };
    let at = (0..count).find(|&at| kernel(one, at) != kernel(other, at))?;
    let alike = counted(at, "launch");
    let [ours, theirs] = [one, other].map(|capture| kernel(capture, at));
    Some((at, format!("After {alike} alike, one program launches {ours} and the other {theirs}.")))
}

impl Differ {
    /// `only` is the number of one launch. `advance` is called after each.
    pub fn of_capture(&mut self, capture: &Arc<Capture>, only: Option<usize>, advance: &dyn Fn()) -> Result<Diff> {
        let is_chosen = |launch: &CapturedLaunch| only.is_none_or(|number| launch.launch == number);
        let located = |capture: &Arc<Capture>, at: usize| Located {
            capture: capture.clone(),
            number: capture.launches[at].launch,
        };
        let other = match &self.other {
            Other::Double => return self.capture_against_doubles(capture, &is_chosen, advance),
            Other::Stage(_) => {
                return Err(Error::usage("a filter is compared with one launch; choose it with --launch N"));
            }
            Other::Capture(other) => Some(other.clone()),
            Other::Device(_) => None,
        };
        let origin = |capture: &Capture| {
            let device = capture.launches.first().map_or("", |launch| &launch.device);
            format!("{}, from {device}", short_name(&capture.folder))
        };
        let second = other.as_deref().map_or_else(|| self.workers[1].device().name.clone(), origin);
        let mut diff = Diff { sides: [origin(capture), second], ..Diff::default() };
        let theirs = other.as_ref().unwrap_or(capture);
        diff.gaps.extend(
            [capture]
                .into_iter()
                .chain(&other)
                .filter_map(|capture| Some(format!("{}: {}", short_name(&capture.folder), capture.damage()?))),
        );
        let (fork, words) = first_other_launch([capture, theirs]).unzip();
        if let Some(words) = words.filter(|_| only.is_none()) {
            (diff.differs, diff.has_unexplained) = (true, true);
            diff.notes.push(words);
        }
        let [our_names, their_names] =
            [capture, theirs].map(|capture| capture.launches.iter().map(|launch| &launch.kernel[..]));
        let mut replayer = Replayer::new(capture.clone(), 0.0, Propagation::None);
        let (mut excused, mut has_differed) = (Excused::default(), false);
        for [ours, at] in
            pair_by_name(our_names, their_names).into_iter().filter(|[at, _]| is_chosen(&capture.launches[*at]))
        {
            advance();
            let pair = [located(capture, ours), located(theirs, at)];
            let launch = pair[0].launch();
            let gap =
                |reason: &dyn std::fmt::Display| format!("launch {}, `{}`: {reason}", launch.launch, launch.kernel);
            if let Some(reason) = pair.iter().find_map(|located| located.launch().shortfall()) {
                diff.gaps.push(gap(&reason));
                continue;
            }
            let largest = match &other {
                _ if pair.iter().any(is_edited) => Some(f64::INFINITY),
                Some(_) => largest_difference(pair.each_ref())?,
                None => match replayer.replay(&mut self.workers[1], launch).verdict {
                    Verdict::Equal { .. } => None,
                    Verdict::Differs { differences, .. } => {
                        Some(differences.iter().map(|it| it.largest).fold(0.0, f64::max))
                    }
                    Verdict::Failed(reason) | Verdict::Unknown(reason) => {
                        diff.gaps.push(gap(&reason));
                        continue;
                    }
                },
            };
            diff.launches += 1;
            let Some(largest) = largest else { continue };
            // Rounding does not account for the inputs that other launches have made.
            let is_before_fork = fork.is_none_or(|fork| ours < fork);
            let follows_difference = std::mem::replace(&mut has_differed, true) && other.is_some() && is_before_fork;
            if (self.tolerance > 0.0 && largest <= self.tolerance) || excused.covers(&launch.kernel, largest) {
                continue;
            }
            let partings = match self.partings_of(&pair, other.is_some(), follows_difference) {
                Ok(partings) => partings,
                Err(error @ Error::Internal(_)) => return Err(error),
                Err(error) => {
                    (diff.differs, diff.has_unexplained) = (true, true);
                    diff.notes.push(format!(
                        "The results differ in {}",
                        gap(&format!("no line can be named, since {error}"))
                    ));
                    break;
                }
            };
            has_differed =
                follows_difference || !partings.is_empty() || (self.tolerance > 0.0 && !pair.iter().any(is_edited));
            diff.differs |= !partings.is_empty();
            if partings.into_iter().any(|parting| excused.add(Parting { launch: launch.launch, ..parting }, &mut diff))
            {
                break;
            }
        }
        Ok(diff)
    }

    /// One for each memory that differs, up to the first that rounding does not explain.
    fn partings_of(
        &mut self,
        pair: &[Located; 2],
        is_second_recorded: bool,
        follows_difference: bool,
    ) -> Result<Vec<Parting>> {
        let settings = [settings(&pair[0])?, settings(&pair[1])?];
        let mut sides = Side::both(&mut self.workers, settings.each_ref(), &StageInputs::blank(), Arithmetic::Plain)?;
        sides[0].recorded = Some(pair[0].clone()).filter(|located| !is_edited(located));
        sides[1].recorded = Some(pair[1].clone()).filter(|located| is_second_recorded && !is_edited(located));
        // Further launches only put the program's variables back.
        let find = |side: usize| {
            sides[side].run.launches.iter().position(|launch| launch.kernel == pair[side].launch().kernel)
        };
        let launches: [usize; 2] =
            find(0).zip(find(1)).ok_or_else(|| Error::system("its launch file no longer launches it"))?.into();
        let summaries = [0, 1].map(|side| sides[side].run.launches[launches[side]].clone());
        let mut partings = Vec::new();
        for memories in written_pairs(summaries.each_ref()) {
            let [ours, theirs] = [0, 1].map(|side| &summaries[side].memory[memories[side]]);
            if ours.shape.count() * ours.shape.element_bytes != theirs.shape.count() * theirs.shape.element_bytes {
                return Err(Error::system(format!(
                    "`{}` is {} against {}",
                    ours.name, ours.shape.text, theirs.shape.text
                )));
            }
            // Each capture has guessed a shape by the contents.
            sides[1].run.launches[launches[1]].memory[memories[1]].shape = ours.shape.clone();
            if let Some(mismatch) = Mismatch::find(&mut sides, launches, memories, self.tolerance)? {
                partings.push(Locator::new(&mut sides, follows_difference).parting(&mismatch)?);
            }
            if partings.last().is_some_and(|parting| !parting.is_rounding()) {
                break;
            }
        }
        Ok(partings)
    }

    /// Takes the first launch of each kernel. The one that loses most comes first.
    fn capture_against_doubles(
        &mut self,
        capture: &Arc<Capture>,
        is_chosen: &dyn Fn(&CapturedLaunch) -> bool,
        advance: &dyn Fn(),
    ) -> Result<Diff> {
        let mut whole = Diff { sides: ["floats", "doubles"].map(str::to_owned), ..Diff::default() };
        let mut seen = HashSet::new();
        for launch in capture.launches.iter().filter(|launch| is_chosen(launch) && launch.has_launch_file()) {
            advance();
            if !seen.insert((launch.program, &launch.kernel)) {
                continue;
            }
            let (settings, mut diff) =
                (settings(&Located { capture: capture.clone(), number: launch.launch })?, Diff::default());
            let compared = Side::both(&mut self.workers, [&settings; 2], &StageInputs::blank(), Arithmetic::Double)
                .and_then(|mut sides| against_doubles(&mut sides, self.tolerance, &mut diff));
            if let Err(error) = compared {
                whole.gaps.push(format!("launch {}, `{}`: {error}", launch.launch, launch.kernel));
                continue;
            }
            let bits = |diff: &Diff| diff.losses.as_ref().map_or(-1.0, |losses| losses.mean_bits);
            let at = if bits(&diff) > bits(&whole) { 0 } else { whole.partings.len() };
            if at == 0 {
                whole.losses = diff.losses;
            }
            whole
                .partings
                .splice(at..at, diff.partings.into_iter().map(|parting| Parting { launch: launch.launch, ..parting }));
            whole.notes.extend(diff.notes);
            (whole.differs, whole.launches) = (whole.differs || diff.differs, whole.launches + 1);
        }
        if capture.launches.iter().filter(|launch| is_chosen(launch)).count() > seen.len() {
            whole
                .notes
                .push("Only the first launch of each kernel is widened. Choose another with --launch N.".to_owned());
        }
        Ok(whole)
    }
}
