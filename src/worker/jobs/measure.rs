//! Jobs that need the plain build's own time or results. It is launched only once the guards have found it safe.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Job;
use super::stage::EncodedStage;
use crate::check::guards::is_bad_read;
use crate::compute::{Measurement, measure};
use crate::debugger::{Results, results};
use crate::error::{Error, KernelFailure, Result};
use crate::filters::{Settings, Visibility};
use crate::lang::Numeric;
use crate::media::Image;
use crate::pipeline::Dispatch;
use crate::pipeline::graph::{Resource, Shape};
use crate::stage::StageInputs;
use crate::worker::Worker;
use crate::worker::server::Server;

const TIMING_BUDGET: Duration = Duration::from_millis(60);
/// Fewer would give no spread.
const LEAST_BATCHES: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct Timing {
    /// For one frame.
    pub time: Measurement,
    pub output: Image,
    /// The other resources that a kernel file leaves as results.
    pub other_results: Vec<OtherResult>,
    /// Empty unless the filter is a kernel file.
    pub dispatches: Vec<Dispatch>,
}

#[derive(Serialize, Deserialize)]
pub struct OtherResult {
    /// Bytes, if its elements mix several types.
    pub scalar: Numeric,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

fn scalar_of(shape: &Shape) -> Numeric {
    match shape {
        Shape::Picture(picture) => picture.format.scalar(),
        Shape::Data(data) => match &data.element.scalars()[..] {
            [(first, _), others @ ..] if others.iter().all(|(other, _)| other == first) => *first,
            _ => Numeric::BYTE,
        },
    }
}

impl Worker {
    pub fn time(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Timing> {
        self.ask(&settings.filter.name, TimeJob(EncodedStage::new(settings, inputs)?))
    }

    /// The time on the device of the stage's kernels alone, which is what its card shows.
    pub fn time_kernels(&mut self, settings: &Settings, inputs: &StageInputs<Image>) -> Result<Measurement> {
        self.ask(&settings.filter.name, KernelTimeJob(EncodedStage::new(settings, inputs)?))
    }

    /// For a launch file whose resources all come from files.
    pub fn replay(&mut self, settings: &Settings) -> Result<Results> {
        let stage = EncodedStage::new(settings, &StageInputs::blank())?;
        let (changed, fault) = self.ask(&settings.filter.name, ReplayJob(stage))?;
        Ok(Results { changed: changed.into_iter().map(|(name, bytes)| (name, bytes.into_vec())).collect(), fault })
    }
}

#[derive(Serialize, Deserialize)]
pub struct TimeJob(EncodedStage);

impl Job for TimeJob {
    const NAME: &str = "time";
    type Output = Timing;

    fn run(self, server: &mut Server) -> Result<Timing> {
        let (queue, progress, limit) = (server.queue, server.progress, server.limit());
        let stage = server.read(&self.0)?;
        let inputs = &stage.inputs;
        let mut compiled = server.build_safe(&stage)?.compiled;
        let (mut dispatches, mut other_results) = (Vec::new(), Vec::new());
        if let Some((_, executor)) = server.pipeline(&stage)? {
            dispatches = executor.dispatches(queue, inputs.uniforms)?;
            // A setting must keep all that the kernels leave, and not only the picture.
            let pipeline = &executor.pipeline;
            let names: Vec<&String> = pipeline.other_results().map(|id| &pipeline.resource(id).name).collect();
            if pipeline.needs_guards || !names.is_empty() {
                let mut changed = progress.within(limit, || results::collect(&executor, queue, inputs))?.changed;
                changed.retain(|name, _| pipeline.needs_guards || names.contains(&name));
                let typed = |resource: &Resource| {
                    Some(OtherResult { scalar: scalar_of(&resource.shape), bytes: changed.remove(&resource.name)? })
                };
                other_results = pipeline.resources.iter().filter_map(typed).collect();
            }
        }
        // Otherwise a pixel that is never written would show what the last setting left there.
        queue.poison_buffers(true);
        let output = progress.within(limit, || queue.download(&compiled.run(queue, inputs, Visibility::Output)?.frame));
        queue.poison_buffers(false);
        let output = output.map_err(|error| stage.settings.filter.name_in(error))?;
        let run = || compiled.run(queue, inputs, Visibility::Hidden).map(drop);
        let time =
            progress.back_to_back((2 + LEAST_BATCHES) * limit, || measure(queue, TIMING_BUDGET, LEAST_BATCHES, run))?;
        Ok(Timing { time, output, other_results, dispatches })
    }
}

#[derive(Serialize, Deserialize)]
pub struct KernelTimeJob(EncodedStage);

impl Job for KernelTimeJob {
    const NAME: &str = "time kernels";
    /// Its spread is half the interquartile range of the runs.
    type Output = Measurement;

    fn run(self, server: &mut Server) -> Result<Measurement> {
        let (queue, progress, limit) = (server.queue, server.progress, server.limit());
        let stage = server.read(&self.0)?;
        let mut compiled = server.build_safe(&stage)?.compiled;
        let has_conversions = stage.settings.filter.users_kernel().is_some();
        let mut run = || -> Result<f64> {
            let (ran, log) = queue.logged(|| compiled.run(queue, &stage.inputs, Visibility::Hidden));
            ran.and_then(|_| queue.finish())?;
            Ok(log
                .timed()?
                .iter()
                .filter(|launch| launch.is_pass || !has_conversions)
                .map(|launch| launch.seconds)
                .sum())
        };
        // The first run allocates, and some drivers finish compiling only then.
        progress.within(limit, &mut run)?;
        let (start, mut times) = (Instant::now(), Vec::new());
        progress.back_to_back((1 + LEAST_BATCHES) * limit, || {
            while times.len() < LEAST_BATCHES as usize || start.elapsed() < TIMING_BUDGET {
                times.push(run()?);
            }
            Ok::<_, Error>(())
        })?;
        times.sort_by(f64::total_cmp);
        let quartile = |number: usize| times[times.len() * number / 4];
        Ok(Measurement { median: quartile(2), spread: (quartile(3) - quartile(1)) / 2.0 })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReplayJob(EncodedStage);

impl Job for ReplayJob {
    const NAME: &str = "replay";
    /// The fields of [`Results`].
    type Output = (BTreeMap<String, ByteBuf>, Option<String>);

    fn run(self, server: &mut Server) -> Result<Self::Output> {
        let (queue, limit) = (server.queue, server.limit());
        let stage = server.read(&self.0)?;
        let build = server.build(&stage)?;
        let protection = server.protect(&stage, &build)?;
        let (_, executor) =
            server.pipeline(&stage)?.ok_or_else(|| Error::internal("only a kernel file is replayed"))?;
        // After a fault, the results are those of the guarded run, without the accesses that were refused.
        let mut last = Results::default();
        let mut collect = || results::collect(&executor, queue, &stage.inputs).map(|results| last = results);
        let fault = match server.run_protected(&protection, limit, &mut collect) {
            Ok(((), warnings)) => {
                let read = warnings.into_iter().find(is_bad_read);
                read.and_then(|read| Some(format!("{}: {}", read.location?, read.message)))
            }
            Err(Error::Kernel(KernelFailure::Unsafe { location, description, .. })) => {
                Some(format!("{location}: {description}"))
            }
            Err(error) => return Err(error),
        };
        if fault.is_none() {
            server.progress.within(limit, collect)?;
        }
        Ok((last.changed.into_iter().map(|(name, bytes)| (name, bytes.into())).collect(), fault))
    }
}
