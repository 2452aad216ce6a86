//! The writers of all that a trace reads, followed into earlier stages, earlier frames and a capture's earlier launches.

use std::collections::{BTreeMap, HashMap, VecDeque};

use crate::capture::Located;
use crate::catalogue;
use crate::check::trace::{Address, Write};
use crate::compute::Queue;
use crate::debugger::{DebugQuery, DebugReport, Provenance, Sample};
use crate::error::Result;
use crate::filters::Settings;
use crate::stage::StageInputs;
use crate::worker::{SharedFrame, SharedMemory, Worker};

/// How many frames back a value that a stage has kept can be followed.
pub const FRAMES_KEPT: usize = 8;

#[derive(Clone)]
pub enum LoadWriter {
    /// The host or the source gave the value.
    Host,
    WorkItem {
        kernel: String,
        write: Write,
        /// Its number in a capture.
        launch: Option<usize>,
        /// The number of its frame, if that is an earlier one.
        frame: Option<u64>,
    },
    /// The stage has kept the value for longer than its frames are known.
    Forgotten,
}

/// By the order of each load that is not of private memory.
pub type Writers = HashMap<usize, LoadWriter>;

/// Where samples are to be looked for. The latest comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Launch(usize),
    /// Both count what has been run, from 0.
    Stage {
        frame: usize,
        stage: usize,
    },
}

/// The stages that have run, and what has been found out about them.
pub struct WriterSearch {
    /// For every stage but the traced one, whose worker must keep the frame that it has checked.
    worker: Worker,
    /// The stages of the last frames. The present one comes last.
    frames: VecDeque<Vec<(Settings, StageInputs)>>,
    frames_dropped: usize,
    /// The writers of samples that a frame has left. So a value that is kept for long is followed only one frame back.
    known: Vec<(Place, Sample, LoadWriter)>,
}

impl WriterSearch {
    pub fn new(worker: Worker) -> Self {
        Self { worker, frames: VecDeque::new(), frames_dropped: 0, known: Vec::new() }
    }

    /// `position` counts the stages before it that are not bypassed.
    pub fn begin_stage(&mut self, position: usize, settings: &Settings, inputs: &StageInputs) {
        let shown = self.frames.back().and_then(|stages| stages.first()).map(|(_, inputs)| inputs.uniforms.index);
        if shown != Some(inputs.uniforms.index) {
            let keeps_state = self.frames.iter().flatten().any(|(_, inputs)| !inputs.kept.is_empty());
            let dropped = self.frames.len().saturating_sub(if keeps_state { FRAMES_KEPT } else { 1 });
            self.frames.drain(..dropped);
            self.frames_dropped += dropped;
            self.frames.push_back(Vec::new());
        }
        let stages = self.frames.back_mut().expect("a frame has been begun");
        stages.truncate(position);
        stages.push((settings.clone(), inputs.clone()));
    }

    fn stage(&self, frame: usize, stage: usize) -> Option<&(Settings, StageInputs)> {
        self.frames.get(frame.checked_sub(self.frames_dropped)?)?.get(stage)
    }

    /// `report` is for the stage that was begun last, which `traced` has checked on `inputs`.
    pub fn writers(
        &mut self,
        queue: &Queue,
        (traced, inputs): (&mut Worker, &StageInputs<SharedFrame>),
        report: &DebugReport,
    ) -> Result<Writers> {
        let mut writers = HashMap::new();
        let Some((trace, stages)) = report.trace.as_ref().zip(self.frames.back()) else { return Ok(writers) };
        let (present, last) = (self.frames_dropped + self.frames.len() - 1, stages.len() - 1);
        let (start, mut located) = (Place::Stage { frame: present, stage: last }, stages[last].0.captured_launch());
        let launch = located.as_ref().map(|located| located.number);
        let mut pending: BTreeMap<Place, Vec<(usize, Sample)>> = BTreeMap::new();
        for load in trace.execution.loads().filter(|load| load.address.is_some() || load.is_image) {
            if let (None, Some(Address::Memory { index, byte })) = (&load.writer, load.first_address()) {
                let sample = Sample::Before { launch: report.traced_launch, memory: index, byte };
                pending.entry(start).or_default().push((load.order, sample));
            }
            let in_launch = |write| LoadWriter::WorkItem { kernel: trace.kernel.clone(), write, launch, frame: None };
            writers.insert(load.order, load.writer.clone().map_or(LoadWriter::Host, in_launch));
        }
        let (mut memory, mut kept_loads) = (SharedMemory::default(), Vec::new());
        while let Some((place, wanted)) = pending.pop_last() {
            let (orders, sought): (Vec<usize>, _) = wanted.into_iter().unzip();
            let (settings, stage_inputs, frame) = match (place, &located) {
                (Place::Stage { frame, stage }, _) if let Some((settings, inputs)) = self.stage(frame, stage) => {
                    (settings.clone(), inputs.clone(), (frame != present).then_some(inputs.uniforms.index))
                }
                (Place::Launch(number), Some(Located { capture, .. })) => {
                    let settings = catalogue::load(&capture.launch_file(capture.launch(number)?))?.settings();
                    (settings, StageInputs::blank().try_map(|image| queue.upload_image(image))?, None)
                }
                _ => {
                    writers.extend(orders.into_iter().map(|order| (order, LoadWriter::Forgotten)));
                    continue;
                }
            };
            let query = DebugQuery { sought, ..DebugQuery::default() };
            let result = if place == start {
                traced.debug(&settings, inputs, query)
            } else {
                self.worker.debug(&settings, &memory.put(queue, &stage_inputs)?, query)
            };
            let launch = settings.captured_launch().map(|own| located.insert(own).number);
            for (order, provenance) in orders.into_iter().zip(result?.report.provenances) {
                let (next, sample) = match (provenance, place) {
                    (Provenance::Written(writer), _) => {
                        writers.insert(
                            order,
                            LoadWriter::WorkItem { kernel: writer.kernel, write: writer.write, launch, frame },
                        );
                        continue;
                    }
                    (Provenance::Input(pixel), Place::Stage { frame, stage: stage @ 1.. }) => {
                        (Place::Stage { frame, stage: stage - 1 }, Sample::Output(pixel))
                    }
                    (Provenance::FrameBefore(sample, _), Place::Stage { frame: frame @ 1.., stage }) => {
                        let next = Place::Stage { frame: frame - 1, stage };
                        kept_loads.extend((frame == present).then(|| (order, next, sample.clone())));
                        (next, sample)
                    }
                    (Provenance::Captured(number, sample), _) => (Place::Launch(number), Sample::Resource(sample)),
                    _ => continue,
                };
                match self.known.iter().find(|(place, known, _)| (*place, known) == (next, &sample)) {
                    Some((.., writer)) => drop(writers.insert(order, writer.clone())),
                    None => pending.entry(next).or_default().push((order, sample)),
                }
            }
        }
        self.known.retain(|(place, ..)| *place >= Place::Stage { frame: present.saturating_sub(2), stage: 0 });
        self.known
            .extend(kept_loads.into_iter().map(|(order, place, sample)| (place, sample, writers[&order].clone())));
        Ok(writers)
    }
}
