//! The launches that a stage makes for one frame.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::compute::{Frame, Initialised, Kernel, Launch, NdRange, Queue, ToArg, Written};
use crate::error::Result;
use crate::filters::{CompiledFilter, Visibility};
use crate::lang::Source;
use crate::pipeline::graph::{Contents, Pipeline, Resource, ResourceId};
use crate::pipeline::{BoundDispatch, Executor, Hooks};
use crate::stage::StageInputs;

pub enum DebuggedStage {
    /// With the source as the user wrote it, and its defines.
    Pipeline(Box<Executor>, Arc<Source>),
    /// A built-in filter, or a user's copy of one. Each of its kernels counts as a pass.
    Filter(Box<RefCell<CompiledFilter>>),
}

/// One run of a pass.
#[derive(Clone, Copy)]
pub struct PassRun {
    pub pass: usize,
    pub iteration: usize,
}

/// What a launch has left.
pub struct Visited {
    pub written: Written,
    /// For each of its memories. Empty if that is not followed.
    pub initialised: Vec<Initialised>,
}

/// Runs a launch in place of the stage.
pub type Visit<'a> = dyn FnMut(PassRun, Launch) -> Result<Visited> + 'a;

struct PassVisitor<'a, 'v> {
    source: &'a Arc<Source>,
    visit: &'a mut Visit<'v>,
    /// For each resource.
    initialised: Vec<Initialised>,
}

impl<'a, 'v> PassVisitor<'a, 'v> {
    fn new(pipeline: &Pipeline, source: &'a Arc<Source>, visit: &'a mut Visit<'v>) -> Self {
        let is_flag = |id: ResourceId| pipeline.passes.iter().any(|pass| pass.while_changed == Some(id));
        let at_first = |(id, resource): (ResourceId, &Resource)| {
            let has_no_contents =
                matches!(resource.contents, Contents::Unspecified) && !resource.is_kept && !is_flag(id);
            if has_no_contents { Initialised::Not { is_updated: false } } else { Initialised::Fully }
        };
        Self { source, visit, initialised: pipeline.ids().zip(&pipeline.resources).map(at_first).collect() }
    }
}

impl Hooks for PassVisitor<'_, '_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        let (pass, mut launch) = (bound.pass, Launch { source: self.source.clone(), ..bound.to_launch()? });
        let bindings = pass.args.iter().zip(&launch.args);
        let mut resources: Vec<_> =
            bindings.filter_map(|(given, arg)| Some((given.binding()?.id, arg.memory()?.index))).collect();
        for &(id, memory) in &resources {
            launch.memory[memory].initialised = match self.initialised[id.0].clone() {
                Initialised::Not { .. } => Initialised::Not { is_updated: pass.changed().any(|changed| changed == id) },
                other => other,
            };
        }
        let visited = (self.visit)(PassRun { pass: bound.index, iteration: bound.iteration }, launch.clone())?;
        resources.retain(|(_, memory)| launch.may_write(*memory));
        for (id, memory) in resources {
            self.initialised[id.0] = visited.initialised.get(memory).cloned().unwrap_or(Initialised::Fully);
        }
        if let Some([one, other]) = pass.swap {
            self.initialised.swap(one.0, other.0);
        }
        bound.commit(&launch, &visited.written)
    }
}

impl DebuggedStage {
    /// Returns the stage's output, and the resources that it keeps for the next frame.
    pub fn run(
        &self,
        queue: &Queue,
        inputs: &StageInputs,
        visit: &mut Visit,
    ) -> Result<(Frame, BTreeMap<String, Frame>)> {
        let filter = match self {
            Self::Pipeline(executor, source) => {
                let output = executor.run(queue, inputs, &mut PassVisitor::new(&executor.pipeline, source, visit))?;
                return Ok((output.frame, output.kept));
            }
            Self::Filter(filter) => filter,
        };
        let mut passes: Vec<(Arc<Source>, Arc<str>, usize)> = Vec::new();
        let mut intercept = |kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]| {
            let is_same = |(source, name, _): &(Arc<Source>, Arc<str>, usize)| {
                *name == kernel.name && Arc::ptr_eq(source, &kernel.source)
            };
            let pass = passes.iter().position(is_same).unwrap_or_else(|| {
                passes.push((kernel.source.clone(), kernel.name.clone(), 0));
                passes.len() - 1
            });
            let run = PassRun { pass, iteration: passes[pass].2 };
            passes[pass].2 += 1;
            queue.poison_buffers(false);
            let launch = Launch::of_call(queue, kernel, range, args)?;
            let committed = visit(run, launch.clone()).and_then(|visited| launch.commit(queue, &visited.written, args));
            queue.poison_buffers(true);
            committed
        };
        // The poison shows which of the filter's buffers have no contents yet.
        queue.poison_buffers(true);
        let output = queue.intercepted(&mut intercept, || filter.borrow_mut().run(queue, inputs, Visibility::Output));
        queue.poison_buffers(false);
        output.map(|output| (output.frame, output.kept))
    }
}
