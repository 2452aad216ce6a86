//! The guarded builds of a program's kernels. A worker makes them one at a time, on a thread of their own.

use std::path::PathBuf;
use std::sync::Arc;

use super::replacement::Replacement;
use crate::capture::record::{Programs, Sources};
use crate::check::guards::DetachedGuards;
use crate::compute::choose_device;
use crate::error::{Error, InFile, Result};
use crate::files::{ScratchFolder, Unsaved, short_name};
use crate::lang::{Source, signatures};
use crate::pipeline::join_sources;
use crate::worker::{StandInJob, USUAL_LIMIT, WorkGroup, Worker};

/// Builds beyond so many are forgotten once nothing uses them.
const BUILDS_KEPT: usize = 64;

#[derive(Clone, PartialEq)]
pub struct BuildKey {
    /// The numbers of the program as it was built, and as it is revised.
    pub original: u64,
    pub revised: u64,
    pub kernel: String,
    pub device: String,
    pub group: WorkGroup,
}

#[derive(Clone)]
pub struct Build {
    pub id: u64,
    pub key: BuildKey,
    /// Where the revised text is, for messages.
    pub replacement: Option<Arc<Replacement>>,
    /// `None` until it has been made.
    pub result: Option<Result<Arc<DetachedGuards>>>,
    /// Otherwise a later change has overtaken it.
    pub is_wanted: bool,
}

/// The most recently wanted comes last.
#[derive(Default)]
pub struct Builds {
    all: Vec<Build>,
    last_id: u64,
}

impl Builds {
    pub fn want(&mut self, key: BuildKey, replacement: Option<Arc<Replacement>>) -> &Build {
        let known = self.all.iter().position(|build| build.key == key).map(|at| self.all.remove(at));
        self.last_id += 1;
        let build = known.unwrap_or(Build { id: self.last_id, key, replacement, result: None, is_wanted: true });
        self.all.push_mut(Build { is_wanted: true, ..build })
    }

    /// Keeps a build from being forgotten.
    pub fn keep(&mut self, id: u64) {
        self.all.iter_mut().filter(|build| build.id == id).for_each(|build| build.is_wanted = true);
    }

    /// Comes before all that is still wanted is asked for again.
    pub fn reconsider(&mut self) {
        let mut surplus = self.all.len().saturating_sub(BUILDS_KEPT);
        self.all.retain(|build| build.is_wanted || surplus.checked_sub(1).map(|left| surplus = left).is_none());
        self.all.iter_mut().for_each(|build| build.is_wanted = false);
    }

    pub fn get(&self, id: u64) -> Option<&Build> {
        self.all.iter().find(|build| build.id == id)
    }

    pub fn guards(&self, id: u64) -> Option<Arc<DetachedGuards>> {
        self.get(id)?.result.clone()?.ok()
    }

    /// The next to be made. That of the `chosen` kernel comes first.
    pub fn next(&self, chosen: Option<&str>) -> Option<Build> {
        let waiting = self.all.iter().filter(|build| build.is_wanted && build.result.is_none());
        waiting.min_by_key(|build| Some(&build.key.kernel[..]) != chosen).cloned()
    }

    pub fn finish(&mut self, id: u64, result: Result<DetachedGuards>) {
        if let Some(build) = self.all.iter_mut().find(|build| build.id == id) {
            build.result = Some(result.map(Arc::new));
        }
    }
}

/// The worker for a device, which is started when the device is first named.
pub fn worker_for<'a>(kept: &'a mut Option<Worker>, device: &str) -> Result<&'a mut Worker> {
    kept.take_if(|worker| worker.device().name != device);
    Ok(match kept {
        Some(worker) => worker,
        none => none.insert(Worker::new(&choose_device(Some(device))?, USUAL_LIMIT)),
    })
}

/// A program's whole text. Its lines are said to be in the `replacement`'s files, or else in those that Edit would make.
fn source_of(sources: &Sources, kernel: &str, replacement: Option<&Replacement>) -> Result<Source> {
    let folder = ScratchFolder::new()?;
    for (name, text) in &sources.files {
        // With `#line`, the compiler's messages would name other lines than the file's.
        let is_marker = |line: &str| {
            let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
            directive
                .is_some_and(|rest| rest.starts_with("line ") || rest.starts_with(|first: char| first.is_ascii_digit()))
        };
        let text: String = text.lines().flat_map(|line| [if is_marker(line) { "" } else { line }, "\n"]).collect();
        std::fs::write(folder.path().join(name), text).in_file(folder.path())?;
    }
    let paths: Vec<PathBuf> = sources.main.iter().map(|name| folder.path().join(name)).collect();
    let mut source = join_sources(&paths, sources.options.kept.clone(), &Unsaved::default())?;
    let defines_kernel = |name: &&String| signatures(&sources.files[*name]).iter().any(|found| found.name == kernel);
    let main = sources.main.iter().find(defines_kernel).or(sources.main.last());
    for file in &mut source.files {
        let name = short_name(file);
        *file = match replacement {
            _ if Some(&name) == main => replacement.map_or(format!("{kernel}.cl").into(), |file| file.path.clone()),
            Some(replacement) if let Some(path) = replacement.header_path(&name) => path.clone(),
            _ => name.into(),
        };
    }
    Ok(source.in_drivers_version())
}

pub fn make(
    Build { key, replacement, .. }: &Build,
    programs: &Programs,
    worker: &mut Option<Worker>,
) -> Result<DetachedGuards> {
    let source = |number, replacement| {
        let program = programs.get(number).ok_or_else(|| Error::internal("a program has been forgotten"))?;
        source_of(program.sources(), &key.kernel, replacement)
    };
    let (source, original) = (source(key.revised, replacement.as_deref())?, source(key.original, None)?);
    let job = StandInJob { source, original, kernel: key.kernel.clone(), group: key.group };
    worker_for(worker, &key.device)?.stand_in(job)
}
