//! What a comparison of two runs asks of each. The two may be in different processes, on different devices.

use serde::{Deserialize, Serialize};

use super::history::{Provenance, Sample};
use super::launches::{Origin, PassRun};
use super::ledger::Entry;
use super::session::{Session, timed_plain_run};
use crate::check::doubles::Widener;
use crate::check::programs::Programs;
use crate::check::runner::Timeout;
use crate::check::trace::{Anchor, Execution};
use crate::compute::{Launch, MemoryShape, NdRange, Queue};
use crate::error::{Diagnostic, Error, Result};
use crate::media::Image;

#[derive(Clone, Serialize, Deserialize)]
pub struct MemorySummary {
    pub name: String,
    pub shape: MemoryShape,
    pub is_writable: bool,
    pub is_image: bool,
    /// An earlier launch of the frame may have written it.
    pub is_from_launch: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LaunchSummary {
    pub kernel: String,
    pub run: PassRun,
    pub range: NdRange,
    /// The build options, and the pragmas that change arithmetic.
    pub options: Vec<String>,
    /// The `#define` lines, among which are the `-D` options.
    pub macros: Vec<String>,
    pub memory: Vec<MemorySummary>,
    pub seconds: Option<f64>,
    /// If its floats are widened, the distance from each in a buffer to its residual.
    pub residuals: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RunSummary {
    pub launches: Vec<LaunchSummary>,
    pub output: Image,
    /// The results beside the output, each with its name, the launch that left it, and that launch's memory.
    pub results: Vec<(String, [usize; 2])>,
    pub faults: Vec<Diagnostic>,
    pub unchecked: Vec<Diagnostic>,
}

/// A way in which drivers may differ, to try on one of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Variation {
    NoContraction,
    FlushedDenormals,
    /// No driver does this, but it shows how far rounding alone takes the results.
    Double,
}

impl Session {
    fn kept(&self, launch: usize) -> Result<&(Launch, crate::compute::Written)> {
        self.ledger.entry(launch)?.kept.as_ref().ok_or_else(|| Error::internal("a compared launch was not kept"))
    }

    fn launch_summary(&self, index: usize) -> Result<LaunchSummary> {
        let (entry, (launch, _)) = (&self.ledger.entries[index], self.kept(index)?);
        let pragmas = launch.source.text.lines().filter(|line| line.contains("FP_CONTRACT")).map(str::to_owned);
        let memory = entry.memory.iter().zip(&launch.memory).map(|(memory, given)| MemorySummary {
            name: memory.name.clone(),
            shape: memory.shape.clone(),
            is_writable: memory.is_writable,
            is_image: given.image.is_some(),
            is_from_launch: matches!(memory.before.origin, Origin::Launch { .. }),
        });
        Ok(LaunchSummary {
            kernel: entry.kernel.clone(),
            run: entry.run,
            range: entry.range,
            options: launch.source.options.iter().cloned().chain(pragmas).collect(),
            macros: launch.source.text.lines().filter(|line| line.starts_with("#define ")).map(str::to_owned).collect(),
            memory: memory.collect(),
            seconds: entry.seconds,
            residuals: entry.residuals,
        })
    }

    pub fn summary(&self, queue: &Queue) -> Result<RunSummary> {
        let results = self.ledger.run.resources.iter().filter(|resource| resource.is_result).filter_map(|resource| {
            let Origin::Launch { launch, memory } = resource.layers[0].origin else { return None };
            Some((resource.name.clone(), [launch, memory]))
        });
        Ok(RunSummary {
            launches: (0..self.ledger.entries.len()).map(|index| self.launch_summary(index)).collect::<Result<_>>()?,
            output: queue.download(&self.output)?,
            results: results.collect(),
            faults: self.result.report.findings.clone(),
            unchecked: self.result.report.unchecked.clone(),
        })
    }

    /// What a launch has left in one of its memories.
    pub fn contents(&self, queue: &Queue, launch: usize, memory: usize) -> Result<Vec<u8>> {
        let entry = self.ledger.entry(launch)?;
        let written = self.kept(launch)?.1.buffer(memory);
        let written = written.ok_or_else(|| Error::Unchecked(format!("`{}` cannot be run", entry.kernel)))?;
        queue.read(written, 0..entry.memory[memory].bytes)
    }

    pub fn provenances(
        &self,
        programs: &mut Programs,
        samples: &[Sample],
        timeout: Timeout,
    ) -> Result<Vec<Provenance>> {
        self.ledger.provenances(programs, samples, timeout)
    }

    pub fn execution(
        &self,
        programs: &mut Programs,
        launch: usize,
        global_id: [usize; 3],
        anchor: Option<Anchor>,
        timeout: Timeout,
    ) -> Result<Execution> {
        self.ledger.execution(programs, launch, global_id, anchor, timeout)
    }

    /// For each work-item of a launch, a hash of the addresses that it writes.
    pub fn digests(&self, programs: &mut Programs, launch: usize, timeout: Timeout) -> Result<Vec<u32>> {
        self.ledger.with_tracer(programs, launch, None, timeout, |_, tracer| tracer.digests())
    }

    /// Runs a launch again with a variation, and adds it after the frame's own.
    pub fn vary(
        &mut self,
        programs: &mut Programs,
        index: usize,
        variation: Variation,
        timeout: Timeout,
    ) -> Result<LaunchSummary> {
        let mut launch = self.kept(index)?.0.clone();
        let mut source = (*launch.source).clone();
        match variation {
            Variation::NoContraction => source = source.with_preamble("#pragma OPENCL FP_CONTRACT OFF\n"),
            Variation::FlushedDenormals => source.options.push("-cl-denorms-are-zero".to_owned()),
            Variation::Double => {
                launch = Widener::default().widen(programs, &launch, |_| None)?;
                source = (*launch.source).clone();
            }
        }
        launch.source = source.into();
        let checked = crate::check::check(programs, &launch, timeout, false)?;
        let written =
            if checked.is_harmless { timed_plain_run(programs.queue, &launch, timeout)?.0 } else { checked.written };
        self.ledger.entries.push(Entry { kept: Some((launch, written)), ..self.ledger.entries[index].clone() });
        self.launch_summary(self.ledger.entries.len() - 1)
    }
}
