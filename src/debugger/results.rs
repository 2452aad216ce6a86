//! Runs a pipeline for the bytes that it leaves in its resources, to compare them with what a program got.

use std::collections::BTreeMap;

use crate::check::guarded::Guards;
use crate::compute::Queue;
use crate::error::{Error, KernelFailure, Result};
use crate::pipeline::graph::Contents;
use crate::pipeline::{BoundDispatch, Executor, Hooks, Resources};
use crate::stage::StageInputs;

#[derive(Default)]
pub struct Results {
    /// By name, the resources that no longer hold what their files gave them.
    pub changed: BTreeMap<String, Vec<u8>>,
    /// The first access that the guards refused. The results are then those of the guarded build.
    pub fault: Option<String>,
}

struct Collector<'a> {
    guards: Option<Guards<'a>>,
    results: Results,
}

pub fn collect(executor: &Executor, queue: &Queue, inputs: &StageInputs, guards: Option<Guards>) -> Result<Results> {
    let mut collector = Collector { guards, results: Results::default() };
    executor.run(queue, inputs, &mut collector)?;
    Ok(collector.results)
}

impl Hooks for Collector<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        match self.guards.as_mut().map_or_else(|| bound.launch(), |guards| guards.launch(bound)) {
            Err(Error::Kernel(KernelFailure::Unsafe { location, description, .. })) => {
                self.results.fault.get_or_insert(format!("{location}: {description}"));
                Ok(())
            }
            launched => launched,
        }
    }

    fn keeps_resources(&self) -> bool {
        true
    }

    fn at_end(&mut self, resources: &mut Resources) -> Result<()> {
        // After a guarded run with no fault, the ordinary build gives the results.
        if self.guards.is_some() && self.results.fault.is_none() {
            return Ok(());
        }
        let pipeline = &resources.executor.pipeline;
        for (id, resource) in pipeline.ids().zip(&pipeline.resources) {
            let bytes = resources.read(id)?;
            if !matches!(&resource.contents, Contents::Bytes(before) if **before == bytes) {
                self.results.changed.insert(resource.name.clone(), bytes);
            }
        }
        Ok(())
    }
}
