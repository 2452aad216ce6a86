//! The writers of all that a trace reads, followed into earlier stages and into a capture's earlier launches.

use std::collections::{BTreeMap, HashMap};

use crate::capture::Located;
use crate::catalogue;
use crate::check::trace::{Address, Write};
use crate::compute::Queue;
use crate::debugger::{DebugQuery, DebugReport, Provenance, Sample};
use crate::error::Result;
use crate::filters::Settings;
use crate::media::Image;
use crate::stage::StageInputs;
use crate::worker::{SharedFrame, SharedMemory, Worker};

pub struct LoadWriter {
    pub kernel: String,
    pub write: Write,
    /// Its number in a capture.
    pub launch: Option<usize>,
}

/// By the order of each load that is not of private memory. `None` if the host or the source gave its value.
pub type Writers = HashMap<usize, Option<LoadWriter>>;

/// The traced stage, and those that ran before it.
pub struct Stages<'a> {
    pub settings: &'a Settings,
    pub inputs: &'a StageInputs<SharedFrame>,
    pub earlier: &'a [(Settings, StageInputs)],
}

/// Where samples are to be looked for. The latest comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Launch(usize),
    Stage(usize),
}

pub fn load_writers(worker: &mut Worker, queue: &Queue, stages: Stages, report: &DebugReport) -> Result<Writers> {
    let mut writers = HashMap::new();
    let Some(trace) = &report.trace else { return Ok(writers) };
    let mut located = stages.settings.captured_launch();
    let launch = located.as_ref().map(|located| located.number);
    let mut pending: BTreeMap<Place, Vec<(usize, Sample)>> = BTreeMap::new();
    for load in trace.execution.loads().filter(|load| load.address.is_some() || load.is_image) {
        let own = load.writer.clone().map(|write| LoadWriter { kernel: trace.kernel.clone(), write, launch });
        if let (None, Some(Address::Memory { index, byte })) = (&own, load.first_address()) {
            let sample = Sample::Before { launch: report.traced_launch, memory: index, byte };
            pending.entry(Place::Stage(stages.earlier.len())).or_default().push((load.order, sample));
        }
        writers.insert(load.order, own);
    }
    let mut memory = SharedMemory::default();
    while let Some((place, wanted)) = pending.pop_last() {
        let (settings, inputs) = match (place, &located) {
            (Place::Stage(at), _) if let Some((settings, inputs)) = stages.earlier.get(at) => {
                (settings.clone(), memory.put(queue, inputs)?)
            }
            (Place::Launch(number), Some(Located { capture, .. })) => {
                let settings = catalogue::load(&capture.launch_file(capture.launch(number)?))?.settings();
                (settings, memory.put(queue, &StageInputs::still(queue.upload_image(&Image::of_bytes(vec![0]))?))?)
            }
            _ => (stages.settings.clone(), stages.inputs.clone()),
        };
        let own = settings.captured_launch();
        let launch = own.as_ref().map(|located| located.number);
        located = own.or(located);
        let (orders, sought): (Vec<usize>, _) = wanted.into_iter().unzip();
        let provenances =
            worker.debug(&settings, &inputs, DebugQuery { sought, ..DebugQuery::default() })?.report.provenances;
        for (order, provenance) in orders.into_iter().zip(provenances) {
            let (place, sample) = match (provenance, place) {
                (Provenance::Written(writer), _) => {
                    writers.insert(order, Some(LoadWriter { kernel: writer.kernel, write: writer.write, launch }));
                    continue;
                }
                (Provenance::Input(pixel), Place::Stage(at @ 1..)) => (Place::Stage(at - 1), Sample::Output(pixel)),
                (Provenance::Captured(number, sample), _) => (Place::Launch(number), Sample::Resource(sample)),
                _ => continue,
            };
            pending.entry(place).or_default().push((order, sample));
        }
    }
    Ok(writers)
}
