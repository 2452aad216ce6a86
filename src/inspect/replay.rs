//! Runs captured launches again, and compares their results with what the program got.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use super::{Difference, amount};
use crate::capture::{Appearance, Capture, CapturedLaunch, CapturedResource, Digest};
use crate::catalogue;
use crate::debugger::Results;
use crate::error::{Error, InFile, Result};
use crate::files::ScratchFolder;
use crate::filters::Settings;
use crate::params::Value;
use crate::worker::Worker;

/// The number of times that a launch which differs is run again, to see whether it differs from itself.
const RERUNS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct ResourceDifference {
    pub resource: String,
    pub samples: usize,
    pub of_samples: usize,
    /// The first sample that differs: its index, and in a picture its pixel.
    pub first: usize,
    pub first_pixel: Option<[usize; 2]>,
    /// The largest difference. It is infinite where only one of two samples is a number.
    pub largest: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// `largest` is zero unless there is a tolerance.
    Equal { largest: f64 },
    /// With `varies`, it also differs from itself, so the kernel has a race or reads what was never set.
    Differs { differences: Vec<ResourceDifference>, varies: bool },
    /// The launch did not compile or did not finish.
    Failed(String),
    /// The capture has no results to compare with.
    Unknown(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replayed {
    pub verdict: Verdict,
    /// What may explain a difference.
    pub notes: Vec<String>,
    /// With propagation: the files that it got in place of the captured inputs, by resource.
    pub inputs: Vec<(String, PathBuf)>,
}

/// Which new results later launches get, in place of those that the program got. They are kept in the folder.
#[derive(Clone)]
pub enum Propagation {
    None,
    /// The results that follow from an edit of a source.
    OfEdits(Arc<ScratchFolder>),
    All(Arc<ScratchFolder>),
}

pub struct Replayer {
    capture: Arc<Capture>,
    tolerance: f64,
    propagation: Propagation,
    /// The files of the new results, by launch and resource.
    new_results: HashMap<(usize, String), PathBuf>,
    /// The verdicts so far, by launch file and results, since a program may repeat a launch many times.
    known: HashMap<Digest, Replayed>,
    /// Whether each program has been edited.
    is_edited: HashMap<usize, bool>,
}

impl Replayer {
    pub fn new(capture: Arc<Capture>, tolerance: f64, propagation: Propagation) -> Self {
        Self {
            capture,
            tolerance,
            propagation,
            new_results: HashMap::new(),
            known: HashMap::new(),
            is_edited: HashMap::new(),
        }
    }

    fn is_edited(&mut self, launch: &CapturedLaunch) -> bool {
        let is_edited =
            |program| *self.is_edited.entry(program).or_insert_with(|| !self.capture.edited_files(program).is_empty());
        launch.program.is_some_and(is_edited)
    }

    /// Whether its source has been edited, or a result that it was given has changed in this replay.
    pub fn is_affected(&mut self, launch: &CapturedLaunch) -> bool {
        let mut feeds = launch.resources.iter().flat_map(|resource| &resource.fed_by);
        self.is_edited(launch) || feeds.any(|feed| self.new_results.contains_key(&(feed.launch, feed.resource.clone())))
    }

    pub fn replay(&mut self, worker: &mut Worker, launch: &CapturedLaunch) -> Replayed {
        let plain = |verdict| Replayed { verdict, notes: Vec::new(), inputs: Vec::new() };
        match launch.shortfall() {
            Some(reason) => plain(Verdict::Unknown(reason)),
            None => self.run(worker, launch).unwrap_or_else(|error| plain(Verdict::Failed(error.to_string()))),
        }
    }

    fn run(&mut self, worker: &mut Worker, launch: &CapturedLaunch) -> Result<Replayed> {
        let is_affected = self.is_affected(launch);
        let propagates = matches!(self.propagation, Propagation::All(_)) || (is_affected && self.scratch().is_some());
        let mut settings = catalogue::load(&self.capture.launch_file(launch))?.settings();
        let text = settings.filter.user_text.clone().ok_or_else(|| Error::internal("a launch has no text"))?;
        let afters: Vec<_> = launch.resources.iter().map(|resource| &resource.after).collect();
        let identity = Digest::of(format!("{afters:?}{:?}", text.launch.as_ref().map(|file| &file.text)).as_bytes());
        if let Some(known) = self.known.get(&identity).filter(|_| !propagates) {
            return Ok(known.clone());
        }
        let mut befores = BTreeMap::new();
        let mut inputs = Vec::new();
        for resource in &launch.resources {
            if let Some((bytes, path)) = self.new_input(resource)? {
                settings.set(&resource.name, Value::Path(path.clone()));
                befores.insert(resource.name.clone(), bytes);
                inputs.push((resource.name.clone(), path));
            }
        }
        // Damaged data must not pass for a difference between devices.
        launch.resources.iter().try_for_each(|resource| self.capture.contents(resource, &resource.before).map(drop))?;
        let results = worker.replay(&settings)?;
        let file = settings.filter.users_kernel().map(|file| file.plan.launch.clone()).unwrap_or_default();
        let mut differences = Vec::new();
        for (resource, after) in
            launch.resources.iter().filter_map(|resource| Some((resource, resource.after.as_ref()?)))
        {
            let given = befores.get(&resource.name);
            let ours = match results.changed.get(&resource.name).or(given) {
                Some(bytes) => Cow::Borrowed(bytes),
                None => Cow::Owned(self.capture.contents(resource, &resource.before)?),
            };
            if Digest::of(&ours) == *after {
                continue;
            }
            let mut theirs = self.capture.contents(resource, after)?;
            if let Some(given) = given {
                // Memory that the kernel leaves alone can differ only because of an earlier launch.
                let before = self.capture.contents(resource, &resource.before)?;
                for (((theirs, before), ours), given) in theirs.iter_mut().zip(before).zip(ours.iter()).zip(given) {
                    if *theirs == before && ours == given && !(resource.is_read && resource.is_written) {
                        *theirs = *ours;
                    }
                }
            }
            let appearance = Appearance::of(file.resource(&resource.name), resource.bytes);
            differences.push(self.compare(resource, &appearance, &ours, &theirs)?);
            if propagates && let Some(path) = self.keep(&ours)? {
                self.new_results.insert((launch.launch, resource.name.clone()), path);
            }
        }
        let largest = differences.iter().map(|difference| difference.largest).fold(0.0, f64::max);
        differences.retain(|difference| difference.samples > 0);
        let mut notes: Vec<String> = results
            .fault
            .iter()
            .map(|fault| format!("it ran with guards only, which refused an access: {fault}"))
            .collect();
        let verdict = if differences.is_empty() {
            Verdict::Equal { largest }
        } else {
            // An edit or a new input explains it well enough.
            let varies = !is_affected && varies(worker, &settings, &results)?;
            notes.extend(self.explanations(launch, &inputs));
            if launch.group.is_empty() && !is_affected && launch.device != worker.device().name {
                notes.push(
                    "the program left the work-group size to the driver, and this one may choose another".to_owned(),
                );
            }
            Verdict::Differs { differences, varies }
        };
        let replayed = Replayed { verdict, notes, inputs };
        if !propagates {
            self.known.insert(identity, replayed.clone());
        }
        Ok(replayed)
    }

    fn explanations(&mut self, launch: &CapturedLaunch, inputs: &[(String, PathBuf)]) -> Vec<String> {
        if self.is_edited(launch) {
            return vec!["its source has been edited".to_owned()];
        }
        if let Some((name, _)) = inputs.first() {
            return vec![format!("an earlier launch has changed `{name}`")];
        }
        let dropped = launch.program.iter().flat_map(|program| self.capture.programs[*program].dropped_option_names());
        dropped.map(|option| format!("it was built without the driver's own option `{option}`")).collect()
    }

    fn scratch(&self) -> Option<&ScratchFolder> {
        match &self.propagation {
            Propagation::None => None,
            Propagation::OfEdits(scratch) | Propagation::All(scratch) => Some(scratch),
        }
    }

    fn keep(&self, bytes: &[u8]) -> Result<Option<PathBuf>> {
        let Some(scratch) = self.scratch() else { return Ok(None) };
        let path = scratch.path().join(Digest::of(bytes).path(false).replace('/', "-"));
        if !path.exists() {
            crate::files::write_whole(&path, bytes)?;
        }
        Ok(Some(path))
    }

    /// A resource's new contents. `None` if it is as it was captured.
    fn new_input(&self, resource: &CapturedResource) -> Result<Option<(Vec<u8>, PathBuf)>> {
        let mut patched = None;
        for feed in &resource.fed_by {
            let Some(path) = self.new_results.get(&(feed.launch, feed.resource.clone())) else { continue };
            let bytes = match &mut patched {
                Some(bytes) => bytes,
                none => none.insert(self.capture.contents(resource, &resource.before)?),
            };
            bytes[feed.to..][..feed.bytes]
                .copy_from_slice(&std::fs::read(path).in_file(path)?[feed.from..][..feed.bytes]);
        }
        let Some(bytes) = patched else { return Ok(None) };
        Ok(self.keep(&bytes)?.map(|path| (bytes, path)))
    }

    fn compare(
        &self,
        resource: &CapturedResource,
        appearance: &Appearance,
        ours: &[u8],
        theirs: &[u8],
    ) -> Result<ResourceDifference> {
        if ours.len() != theirs.len() {
            return Err(Error::system(format!(
                "`{}` now has {} bytes, and had {}",
                resource.name,
                ours.len(),
                theirs.len()
            )));
        }
        let scalar = appearance.scalar;
        let Difference { samples, first, largest, .. } =
            Difference::of_memory(ours, theirs, scalar, appearance.lanes(), self.tolerance);
        Ok(ResourceDifference {
            resource: resource.name.clone(),
            samples,
            of_samples: ours.len().div_ceil(scalar.bytes),
            first: first.map_or(0, |first| first.pixel * appearance.lanes() + first.channel),
            first_pixel: appearance.format.and(first).map(|first| first.position(appearance.size.width)),
            largest,
        })
    }
}

fn varies(worker: &mut Worker, settings: &Settings, first: &Results) -> Result<bool> {
    for _ in 0..RERUNS {
        if worker.replay(settings)?.changed != first.changed {
            return Ok(true);
        }
    }
    Ok(false)
}

impl std::fmt::Display for ResourceDifference {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { resource, samples, of_samples, first, first_pixel, largest } = self;
        let position = first_pixel.map_or(format!("index {first}"), |[x, y]| format!("({x}, {y})"));
        let largest = amount(*largest);
        write!(f, "{samples} of {of_samples} samples of `{resource}`, by up to {largest}, first at {position}")
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Equal { largest: 0.0 } => f.write_str("equal"),
            Self::Equal { largest } => write!(f, "equal within {largest:.2e}"),
            Self::Differs { differences, varies } => {
                let differences: Vec<String> = differences.iter().map(ToString::to_string).collect();
                write!(f, "{}: {}", if *varies { "varies from run to run" } else { "differs" }, differences.join("; "))
            }
            Self::Failed(reason) => write!(f, "failed: {reason}"),
            Self::Unknown(reason) => write!(f, "not compared: {reason}"),
        }
    }
}
