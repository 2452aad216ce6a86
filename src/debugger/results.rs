//! Runs a pipeline for the bytes that it leaves in its resources, to compare them with what a program got.

use std::collections::BTreeMap;

use crate::compute::Queue;
use crate::error::Result;
use crate::pipeline::graph::Contents;
use crate::pipeline::{Executor, Hooks, Resources};
use crate::stage::StageInputs;

#[derive(Default)]
pub struct Results {
    /// By name, the resources that no longer hold what their files gave them.
    pub changed: BTreeMap<String, Vec<u8>>,
    /// The first access that the guards refused. The results are then those of the guarded build.
    pub fault: Option<String>,
}

pub fn collect(executor: &Executor, queue: &Queue, inputs: &StageInputs) -> Result<Results> {
    let mut results = Results::default();
    executor.run(queue, inputs, &mut results)?;
    Ok(results)
}

impl Hooks for Results {
    fn keeps_resources(&self) -> bool {
        true
    }

    fn at_end(&mut self, resources: &mut Resources) -> Result<()> {
        let pipeline = &resources.executor.pipeline;
        for (id, resource) in pipeline.ids().zip(&pipeline.resources) {
            let bytes = resources.read(id)?;
            if !matches!(&resource.contents, Contents::Bytes(before) if **before == bytes) {
                self.changed.insert(resource.name.clone(), bytes);
            }
        }
        Ok(())
    }
}
