//! Writes one launch into a capture's folder: its program, its memory and its launch file.

use std::collections::HashMap;
use std::path::Path;

use super::feeds::Writes;
use super::inbox::{Outcome, Taken};
use super::launch_file::{LaunchFileWriter, image_format};
use super::link::Sources;
use super::memory::{self, Resource};
use super::programs::Built;
use super::shape::Guesses;
use super::store::{Full, Store};
use crate::capture::index::{Ending, Program, Record};
use crate::capture::private::program_name;
use crate::capture::wire::{Argument, Snapshot};
use crate::capture::{CapturedLaunch, CapturedResource, State};
use crate::error::{Error, Result};
use crate::lang::MOST_SOURCE_BYTES;

const NO_SOURCE: &str = "it has no source, since its program was made from SPIR-V or from a binary that clscope did not \
    see being built. If the program caches binaries, empty that cache: tinygrad's is ~/.cache/tinygrad, and \
    darktable's ~/.cache/darktable/cached_*kernels*";

pub struct LaunchWriter {
    pub(super) store: Store,
    pub(super) writes: Writes,
    guesses: Guesses,
    /// In the order of their folders.
    programs: Vec<Sources>,
    /// The folder of each of the layer's programs.
    folders: HashMap<u64, usize>,
    /// By process and id.
    queues: HashMap<(u64, u64), usize>,
}

/// Why a launch file could not repeat it.
fn obstacle(launch: &Snapshot, program: Option<&Built>, resources: &[Resource]) -> Option<&'static str> {
    let Some(program) = program else { return Some(NO_SOURCE) };
    let may_write = |resource: &Resource| {
        launch.arguments.iter().any(|argument| !argument.parameter.read_only && resource.part_for(argument).is_some())
    };
    let written: Vec<&Resource> = resources.iter().filter(|resource| may_write(resource)).collect();
    let is_uneven = launch.range.iter().zip(&launch.group).any(|(size, group)| !size.is_multiple_of(*group));
    let mut images = resources.iter().filter_map(|resource| resource.image);
    let has_overlap = written.iter().enumerate().any(|(at, one)| written[..at].iter().any(|other| one.overlaps(other)));
    let source_bytes = program.sources().files.values().map(String::len).sum::<usize>() as u64;
    let obstacles = [
        (
            launch.arguments.iter().any(|argument| argument.parameter.type_name.is_empty()),
            "the driver does not describe its arguments",
        ),
        (source_bytes > MOST_SOURCE_BYTES, "its source is larger than 4 MB"),
        (launch.range.contains(&0) || launch.range.is_empty(), "its range is empty"),
        (is_uneven, "its work-group does not divide its range"),
        (images.any(|image| image_format(&image).is_none()), "it has an image in a vendor's own format"),
        (has_overlap, "it may write the same memory both as an image and through another argument"),
        (
            holds_pointers(launch, resources),
            "its shared virtual memory holds pointers, which would lead nowhere in a replay",
        ),
    ];
    obstacles.into_iter().find(|(applies, _)| *applies).map(|(_, reason)| reason)
}

fn holds_pointers(launch: &Snapshot, resources: &[Resource]) -> bool {
    let shared = launch.memory.iter().filter_map(|copy| Some(copy.address?..copy.address? + copy.origin + copy.bytes));
    let shared: Vec<_> = shared.collect();
    let is_pointer = |word: &[u8; 8]| shared.iter().any(|range| range.contains(&u64::from_ne_bytes(*word)));
    !shared.is_empty() && resources.iter().any(|resource| resource.before.as_chunks().0.iter().any(is_pointer))
}

impl LaunchWriter {
    /// With `compresses`, the data takes less room and more time.
    pub fn create(folder: &Path, command: &[std::ffi::OsString], most_bytes: u64, compresses: bool) -> Result<Self> {
        let store = Store::create(folder, program_name(command), most_bytes, compresses)?;
        Ok(Self {
            store,
            writes: Writes::default(),
            guesses: Guesses::default(),
            programs: Vec::new(),
            folders: HashMap::new(),
            queues: HashMap::new(),
        })
    }

    /// Gives its folder's number. Programs with the same files share a folder, so an edit reaches them all.
    fn store_program(&mut self, number: u64, sources: &Sources) -> Result<usize, Full> {
        if let Some(folder) = self.folders.get(&number) {
            return Ok(*folder);
        }
        let folder = self.programs.iter().position(|known| known == sources).unwrap_or(self.programs.len());
        if folder == self.programs.len() {
            let mut program = Program {
                program: folder,
                files: Default::default(),
                dropped_options: sources.options.dropped.clone(),
            };
            for (name, text) in &sources.files {
                self.store.write(&format!("{}/{name}", Program::folder(folder)), text.as_bytes())?;
                program.files.insert(name.clone(), self.store.put_text(text)?);
            }
            self.store.append(&Record::Program(program))?;
            self.store.commit();
            self.programs.push(sources.clone());
        }
        self.folders.insert(number, folder);
        Ok(folder)
    }

    /// Writes its files, and gives its record, which is not yet in the index.
    pub(super) fn write(&mut self, process: u64, taken: &Taken) -> Result<CapturedLaunch, Full> {
        let Taken { snapshot: launch, command, program, before, outcome } = taken;
        let mut resources = before.as_ref().map_or(Vec::new(), |before| memory::gather(&launch.memory, before));
        let queues = self.queues.len();
        let mut reason = launch.reason.as_deref().or_else(|| obstacle(launch, program.as_deref(), &resources));
        if let Outcome::Failed(failure) = outcome {
            reason = reason.and(Some(failure));
        }
        let mut record = CapturedLaunch {
            launch: launch.number as usize,
            kernel: launch.kernel.clone(),
            state: State::NotCaptured,
            reason: reason.map(str::to_owned),
            device: launch.device.clone(),
            process: process & u64::from(u32::MAX),
            queue: *self.queues.entry((process, command.queue)).or_insert(queues),
            range: launch.range.clone(),
            group: launch.group.clone(),
            ..CapturedLaunch::default()
        };
        let source = program.as_ref().zip(launch.program).filter(|_| reason.is_none());
        record.program = source.map(|(program, number)| self.store_program(number, program.sources())).transpose()?;
        if let Outcome::Done(changed) = outcome {
            resources.iter_mut().for_each(|resource| resource.take_results(changed));
        }
        let is_read_only = |resource: &Resource| {
            launch
                .arguments
                .iter()
                .all(|argument| argument.parameter.read_only || resource.part_for(argument).is_none())
        };
        // What a launch changes through one resource is no result of another that only reads the same memory.
        let is_alias = |resource: &Resource| {
            is_read_only(resource)
                && resources
                    .iter()
                    .any(|other| other.after.is_some() && other.overlaps(resource) && !std::ptr::eq(other, resource))
        };
        let declared = Built::declared_in(source.map(|(program, _)| &**program), launch);
        let paths = resources.iter().map(|resource| self.store.put(&resource.before)).collect::<Result<Vec<_>, _>>()?;
        let writer = LaunchFileWriter { launch, declared: &declared, resources: &resources, paths: &paths };
        let names = match source.zip(record.program) {
            Some(((program, _), folder)) => {
                let (text, names) = writer.write(folder, program.sources(), &mut self.guesses);
                self.store.write(&record.path(), text.as_bytes())?;
                (record.state, record.reason) = match outcome {
                    Outcome::Running => (State::Running, None),
                    Outcome::Done(_) => (State::Done, None),
                    Outcome::Failed(reason) => (State::Failed, Some((*reason).to_owned())),
                };
                names
            }
            None => writer.names(None),
        };
        for (resource, name) in resources.iter().zip(names) {
            let is_done = matches!(outcome, Outcome::Done(_)) && !is_alias(resource);
            let after = is_done.then(|| resource.after.as_ref().unwrap_or(&resource.before));
            after.map(|after| self.store.put(after)).transpose()?;
            let users = || writer.users(resource).map(|(_, declared)| declared);
            let is_variables = launch.arguments.iter().all(|argument: &Argument| resource.part_for(argument).is_none());
            record.resources.push(CapturedResource {
                arguments: users().map(|declared| declared.name.clone()).collect(),
                bytes: resource.before.len(),
                is_read: is_variables || users().any(|declared| declared.reads),
                is_written: writer.is_written(resource),
                before: resource.before.digest().clone(),
                after: after.map(|after| after.digest().clone()),
                fed_by: self.writes.feeding(process, record.launch, resource, &self.store),
                name,
            });
        }
        for (resource, captured) in resources.iter().zip(&record.resources).filter(|(_, captured)| captured.is_written)
        {
            if let Some(after) = &captured.after {
                self.writes.note(process, record.launch, &captured.name, resource, after);
            }
        }
        Ok(record)
    }

    /// The same for a launch that is kept only if it turns out to be faulty.
    pub fn write_draft(&mut self, process: u64, taken: &Taken) -> CapturedLaunch {
        self.write(process, taken).unwrap_or_else(|Full(cause)| {
            let (launch, kernel) = (taken.snapshot.number as usize, taken.snapshot.kernel.clone());
            let reason = Some(format!("its memory could not be saved: {cause}"));
            CapturedLaunch { launch, kernel, reason, ..CapturedLaunch::default() }
        })
    }

    pub fn keep_draft(&mut self, record: CapturedLaunch) -> Result<()> {
        self.store.commit();
        self.store.append(&Record::Launch(record)).map_err(|Full(cause)| Error::system(cause))
    }

    pub fn drop_draft(&mut self) {
        self.store.roll_back();
    }

    /// Ends a folder of drafts. It is removed unless it `has_launches`.
    pub fn finish(mut self, status: String, has_launches: bool) -> Result<()> {
        self.store.release_reserve();
        if !has_launches {
            self.store.remove();
            return Ok(());
        }
        let end = Record::End(Ending { status, stopped: None, damage: None, has_events: false });
        self.store.append(&end).map_err(|Full(cause)| Error::system(cause))
    }
}
