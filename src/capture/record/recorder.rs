//! Turns what the layer reports into a capture's files.

use std::collections::HashMap;
use std::sync::Arc;

use super::arguments::{self, Declared};
use super::feeds::Writes;
use super::launch_file::{LaunchFileWriter, image_format};
use super::link::Sources;
use super::memory::{self, Resource};
use super::program::{Options, Unit};
use super::store::{Full, Store};
use crate::capture::index::{Ending, Program, Record};
use crate::capture::{CapturedLaunch, CapturedResource, Digest, Feed, State, wire};
use crate::lang::MOST_SOURCE_BYTES;

#[derive(Clone, Copy)]
pub struct Limits {
    pub launches: usize,
    pub bytes: u64,
}

#[derive(Clone, Default)]
pub struct Summary {
    /// Some process of the program has loaded the layer.
    pub has_layer: bool,
    pub launches: usize,
    pub bytes: u64,
    /// How many launches are only listed, and the kernel and the reason of the first.
    pub not_captured: usize,
    pub first_not_captured: Option<(String, String)>,
    /// The number and the kernel of each launch that has not ended.
    pub running: Vec<(usize, String)>,
    pub stopped: Option<String>,
    /// Why it is incomplete for another cause than a limit or a full disk.
    pub damage: Option<String>,
}

/// A program as the layer numbers them.
struct Built {
    units: Vec<Arc<Unit>>,
    link_options: Options,
    /// Its number in the capture, once a launch has needed it.
    stored: Option<usize>,
}

/// A launch's nanoseconds on the device, and the contents of each memory object that it changed.
pub type Results = (Option<u64>, Vec<Option<Vec<u8>>>);

/// A launch whose inputs are stored.
pub struct Begun {
    launch: wire::Launch,
    record: CapturedLaunch,
    program: usize,
    declared: Arc<Vec<Declared>>,
    resources: Vec<Resource>,
    digests: Vec<Digest>,
    feeds: Vec<Vec<Feed>>,
}

pub struct Recorder {
    store: Store,
    most_launches: usize,
    built: Vec<Built>,
    programs: Vec<Sources>,
    /// By program and kernel.
    declared: HashMap<(usize, String), Arc<Vec<Declared>>>,
    /// By process and handle.
    queues: HashMap<(u64, u64), usize>,
    writes: Writes,
    summary: Summary,
    is_finished: bool,
    /// Is told at once why capturing stops.
    on_stop: fn(&str),
}

impl Recorder {
    pub fn new(store: Store, most_launches: usize, on_stop: fn(&str)) -> Self {
        Self {
            store,
            most_launches,
            built: Vec::new(),
            programs: Vec::new(),
            declared: HashMap::new(),
            queues: HashMap::new(),
            writes: Writes::default(),
            summary: Summary::default(),
            is_finished: false,
            on_stop,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.is_finished || self.summary.stopped.is_some()
    }

    pub fn note_layer(&mut self) {
        self.summary.has_layer = true;
    }

    pub fn has_layer(&self) -> bool {
        self.summary.has_layer
    }

    pub fn note_damage(&mut self, cause: &str) {
        self.summary.damage.get_or_insert_with(|| cause.to_owned());
    }

    fn stop(&mut self, Full(cause): Full) {
        self.store.release_reserve();
        if !self.is_stopped() {
            (self.on_stop)(&cause);
            self.summary.stopped = Some(cause);
        }
    }

    /// Returns the program's number.
    pub fn compile(&mut self, unit: Unit) -> usize {
        self.built.push(Built { units: vec![Arc::new(unit)], link_options: Options::default(), stored: None });
        self.built.len() - 1
    }

    pub fn link(&mut self, programs: &[u64], options: &str) -> usize {
        let parts = programs.iter().filter_map(|number| self.built.get(*number as usize));
        let units = parts.flat_map(|built| built.units.clone()).collect();
        self.built.push(Built { units, link_options: Options::parse(options, "".as_ref()).0, stored: None });
        self.built.len() - 1
    }

    /// Returns its number in the capture. Programs with the same files share a folder, so an edit reaches them all.
    fn store_program(&mut self, built: usize) -> Result<usize, Full> {
        let Built { units, link_options, stored } = &self.built[built];
        if let Some(number) = stored {
            return Ok(*number);
        }
        let sources = Sources::link(&units.iter().map(|unit| &**unit).collect::<Vec<_>>(), link_options);
        let number = self.programs.iter().position(|known| *known == sources).unwrap_or(self.programs.len());
        if number == self.programs.len() {
            let mut program = Program {
                program: number,
                files: Default::default(),
                dropped_options: sources.options.dropped.clone(),
            };
            for (name, text) in &sources.files {
                self.store.write(&format!("{}/{name}", Program::folder(number)), text.as_bytes())?;
                program.files.insert(name.clone(), self.store.put(text.as_bytes())?);
            }
            self.store.append(&Record::Program(program))?;
            self.programs.push(sources);
        }
        self.built[built].stored = Some(number);
        Ok(number)
    }

    /// Why a launch file could not repeat it.
    fn obstacle(&self, launch: &wire::Launch, resources: &[Resource]) -> Option<&'static str> {
        let Some(built) = launch.program.and_then(|number| self.built.get(number as usize)) else {
            return Some("its program has no source");
        };
        let texts = built.units.iter().flat_map(|unit| unit.headers.values().chain([&unit.source]));
        let may_write = |resource: &Resource| {
            launch.arguments.iter().any(|argument| !argument.read_only && resource.part_for(argument).is_some())
        };
        let written: Vec<&Resource> = resources.iter().filter(|resource| may_write(resource)).collect();
        let is_uneven = launch.range.iter().zip(&launch.group).any(|(size, group)| !size.is_multiple_of(*group));
        let mut images = resources.iter().filter_map(|resource| resource.image);
        let has_overlap =
            written.iter().enumerate().any(|(at, one)| written[..at].iter().any(|other| one.overlaps(other)));
        let obstacles = [
            (texts.map(String::len).sum::<usize>() as u64 > MOST_SOURCE_BYTES, "its source is larger than 4 MB"),
            (launch.range.contains(&0) || launch.range.is_empty(), "its range is empty"),
            (is_uneven, "its work-group does not divide its range"),
            (images.any(|image| image_format(&image).is_none()), "it has an image in a vendor's own format"),
            (has_overlap, "it may write the same memory both as an image and through another argument"),
        ];
        obstacles.into_iter().find(|(applies, _)| *applies).map(|(_, reason)| reason)
    }

    /// Gives nothing if the launch is only listed, or if the capture has stopped.
    pub fn begin(&mut self, launch: wire::Launch) -> Option<Begun> {
        if self.summary.launches >= self.most_launches {
            let launches = if self.most_launches == 1 { "launch" } else { "launches" };
            self.stop(Full(format!("it has reached the limit of {} {launches} (--count)", self.most_launches)));
        }
        if self.is_stopped() {
            return None;
        }
        let begun = self.try_to_begin(launch).map_err(|full| self.stop(full)).ok()?;
        self.summary.launches += 1;
        begun
    }

    fn try_to_begin(&mut self, mut launch: wire::Launch) -> Result<Option<Begun>, Full> {
        let resources = memory::gather(std::mem::take(&mut launch.memory));
        let queues = self.queues.len();
        let mut record = CapturedLaunch {
            launch: self.summary.launches,
            kernel: launch.kernel.clone(),
            state: State::NotCaptured,
            reason: launch.reason.take().or_else(|| self.obstacle(&launch, &resources).map(str::to_owned)),
            program: None,
            device: launch.device.clone(),
            process: launch.process,
            queue: *self.queues.entry((launch.process, launch.queue)).or_insert(queues),
            range: launch.range.clone(),
            group: launch.group.clone(),
            seconds: None,
            resources: Vec::new(),
        };
        let (None, Some(built)) = (&record.reason, launch.program) else {
            self.store.append(&Record::Launch(record.clone()))?;
            self.summary.not_captured += 1;
            self.summary.first_not_captured.get_or_insert((record.kernel, record.reason.unwrap_or_default()));
            return Ok(None);
        };
        let program = self.store_program(built as usize)?;
        record.program = Some(program);
        record.state = State::Running;
        let study = || Arc::new(arguments::study(&self.programs[program], &launch.kernel, &launch.arguments));
        let declared = self.declared.entry((program, launch.kernel.clone())).or_insert_with(study).clone();
        let digests =
            resources.iter().map(|resource| self.store.put(&resource.before)).collect::<Result<Vec<_>, _>>()?;
        let feeding = |(resource, digest)| self.writes.feeding(launch.process, resource, digest, &self.store);
        let feeds = resources.iter().zip(&digests).map(feeding).collect();
        let mut begun = Begun { launch, record, program, declared, resources, digests, feeds };
        self.write(&mut begun, &[])?;
        self.summary.running.push((begun.record.launch, begun.record.kernel.clone()));
        Ok(Some(begun))
    }

    /// Writes its launch file and its record. `results` has each resource's, once the kernel has run.
    fn write(&mut self, begun: &mut Begun, results: &[Option<Digest>]) -> Result<(), Full> {
        let Begun { launch, record, program, declared, resources, digests, feeds } = begun;
        let subject = LaunchFileWriter {
            launch,
            program: *program,
            sources: &self.programs[*program],
            declared,
            resources,
            digests,
        };
        let (text, names) = subject.write();
        let describe = |((at, resource), name): ((usize, &Resource), String)| CapturedResource {
            name,
            arguments: subject.users(resource).map(|(_, declared)| declared.name.clone()).collect(),
            bytes: resource.before.len(),
            is_read: subject.users(resource).any(|(_, declared)| declared.reads),
            is_written: subject.is_written(resource),
            before: digests[at].clone(),
            after: results.get(at).cloned().flatten(),
            fed_by: feeds[at].clone(),
        };
        record.resources = resources.iter().enumerate().zip(names).map(describe).collect();
        self.store.write(&record.path(), text.as_bytes())?;
        self.store.append(&Record::Launch(record.clone()))
    }

    /// An error says why there are no results.
    pub fn end(&mut self, mut begun: Begun, results: Result<Results, String>) {
        if self.is_finished {
            return;
        }
        let mut record = begun.record.clone();
        self.summary.running.retain(|(number, _)| *number != record.launch);
        let failure = match results.map(|(nanoseconds, changed)| self.store_results(&mut begun, nanoseconds, changed)) {
            Ok(Ok(())) => return,
            Ok(Err(full)) => {
                let failure = format!("the capture stopped, since {}", full.0);
                self.stop(full);
                // The launch file may have been rewritten, with another resource as its output.
                for resource in &mut begun.resources {
                    resource.after = None;
                }
                (begun.record.state, begun.record.reason) = (State::Failed, Some(failure.clone()));
                if self.write(&mut begun, &[]).is_ok() {
                    return;
                }
                failure
            }
            Err(failure) => failure,
        };
        (record.state, record.reason) = (State::Failed, Some(failure));
        self.store.append(&Record::Launch(record)).unwrap_or_else(|full| self.stop(full));
    }

    fn store_results(
        &mut self,
        begun: &mut Begun,
        nanoseconds: Option<u64>,
        mut changed: Vec<Option<Vec<u8>>>,
    ) -> Result<(), Full> {
        for resource in &mut begun.resources {
            resource.take_results(&mut changed);
        }
        let mut results = Vec::new();
        for at in 0..begun.resources.len() {
            let resource = &begun.resources[at];
            let is_read_only = begun
                .launch
                .arguments
                .iter()
                .all(|argument| argument.read_only || resource.part_for(argument).is_none());
            let is_alias = is_read_only && begun.resources.iter().filter(|other| other.overlaps(resource)).count() > 1;
            results.push(match &resource.after {
                Some(_) if is_alias => {
                    begun.resources[at].after = None;
                    None
                }
                Some(after) => Some(self.store.put(after)?),
                None => Some(begun.digests[at].clone()),
            });
        }
        begun.record.state = State::Done;
        begun.record.seconds = nanoseconds.map(|nanoseconds| nanoseconds as f64 / 1e9);
        self.write(begun, &results)?;
        for (resource, captured) in begun.resources.iter().zip(&begun.record.resources) {
            if let Some(after) = captured.after.as_ref().filter(|_| captured.is_written) {
                self.writes.note(begun.launch.process, begun.record.launch, &captured.name, resource, after);
            }
        }
        Ok(())
    }

    /// Processes that outlive the program are captured no further. A capture of nothing is removed.
    pub fn finish(&mut self, status: String) -> Summary {
        self.is_finished = true;
        self.store.release_reserve();
        if let Some(cause) = self.store.damage() {
            self.note_damage(cause);
        }
        let Summary { stopped, damage, .. } = self.summary.clone();
        let has_stopped = stopped.is_some();
        let end = Record::End(Ending { status, stopped, damage });
        let mut ended = self.store.append(&end);
        if ended.is_err() && has_stopped {
            // The capture has stopped early anyway, and without its end it would look as if it had been killed.
            ended = self.store.replace_last_record(&end);
        }
        if let Err(Full(cause)) = ended {
            self.note_damage(&format!("its last record could not be written: {cause}"));
        }
        if self.summary.launches == 0 {
            self.store.remove();
        }
        Summary { bytes: self.store.bytes, ..self.summary.clone() }
    }
}
