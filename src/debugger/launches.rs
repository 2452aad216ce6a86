//! The launches that a stage makes for one frame, and where the memory of each comes from.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::compute::{
    Buffer, Frame, Initialised, Kernel, Launch, MemoryShape, NdRange, Queue, ToArg, Written, copy_of,
};
use crate::error::Result;
use crate::filters::{CompiledFilter, Visibility};
use crate::lang::Source;
use crate::pipeline::graph::{Contents, FrameSource, Output, Pass, Pipeline, Resource, ResourceId};
use crate::pipeline::{BoundDispatch, Executor, Hooks, PipelineOutput};
use crate::stage::{KeptMemory, StageInputs, StageOutput};

pub enum DebuggedStage {
    /// With the source as the user wrote it, and its defines.
    Pipeline(Box<Executor>, Arc<Source>),
    /// A built-in filter, or a user's copy of one. Each of its kernels counts as a pass.
    Filter(Box<RefCell<CompiledFilter>>),
}

/// One run of a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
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

/// Where the contents of some memory come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A launch of this frame, counted from 0, may have written this memory of its own.
    Launch { launch: usize, memory: usize },
    /// The stage's input.
    Input,
    /// The stage kept them from the frame before.
    Kept(KeptMemory),
    /// The launch file gives them to the resource with this name.
    File(String),
    /// Anything else, in words.
    Given(String),
}

/// The contents of some memory at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub origin: Origin,
    /// Of the origin's memory. What is made from that may be converted or resized.
    pub shape: MemoryShape,
}

impl Version {
    fn of_launch(launch: &Launch, index: usize, memory: usize) -> Self {
        Self { origin: Origin::Launch { launch: index, memory }, shape: launch.memory[memory].shape.clone() }
    }
}

/// One resource through a frame.
pub struct ResourceVersions {
    pub name: String,
    pub shape: MemoryShape,
    /// In the order of the layers of its view: at the end, at the start, and after each launch that uses it.
    pub layers: Vec<Version>,
    /// It is a result beside the output, or is kept for the next frame.
    pub is_result: bool,
}

/// What a stage has made of one frame.
pub struct StageRun {
    pub output: Frame,
    /// The resources that it keeps for the next frame.
    pub kept: BTreeMap<String, Frame>,
    pub output_version: Version,
    /// Empty for a built-in filter.
    pub resources: Vec<ResourceVersions>,
}

/// Runs a launch in place of the stage. It also gets the version of each of the launch's memories.
pub type Visit<'a> = dyn FnMut(PassRun, Launch, Vec<Version>) -> Result<Visited> + 'a;

struct ResourceState {
    initialised: Initialised,
    /// `None` until it is first needed.
    version: Option<Version>,
    /// A copy of its contents that no launch changes, if there is one.
    frozen: Option<Buffer>,
}

/// It gives launches whose memory stays as it is, so they can be kept.
struct PassVisitor<'a, 'v> {
    pipeline: &'a Pipeline,
    inputs: &'a StageInputs,
    source: &'a Arc<Source>,
    visit: &'a mut Visit<'v>,
    launches: usize,
    /// For each resource.
    states: Vec<ResourceState>,
    layers: Vec<Vec<Version>>,
}

impl<'a, 'v> PassVisitor<'a, 'v> {
    fn new(pipeline: &'a Pipeline, inputs: &'a StageInputs, source: &'a Arc<Source>, visit: &'a mut Visit<'v>) -> Self {
        let is_flag = |id: ResourceId| pipeline.passes.iter().any(|pass| pass.while_changed == Some(id));
        let at_first = |(id, resource): (ResourceId, &Resource)| {
            let has_no_contents =
                matches!(resource.contents, Contents::Unspecified) && !resource.is_kept && !is_flag(id);
            let initialised = if has_no_contents { Initialised::Not { is_updated: false } } else { Initialised::Fully };
            ResourceState { initialised, version: None, frozen: None }
        };
        let states = pipeline.ids().zip(&pipeline.resources).map(at_first).collect();
        Self {
            pipeline,
            inputs,
            source,
            visit,
            launches: 0,
            states,
            layers: vec![Vec::new(); pipeline.resources.len()],
        }
    }

    fn version(&mut self, id: ResourceId) -> Version {
        if let Some(version) = &self.states[id.0].version {
            return version.clone();
        }
        let resource @ Resource { name, shape, contents, is_kept } = self.pipeline.resource(id);
        let kept = |memory: KeptMemory| Version { shape: memory.shape.clone(), origin: Origin::Kept(memory) };
        let own = |origin| Version { origin, shape: shape.memory_shape() };
        let given = |words: &str| own(Origin::Given(words.to_owned()));
        let version = match contents {
            _ if *is_kept && self.inputs.kept.contains_key(&resource.as_kept().key) => kept(resource.as_kept()),
            Contents::Frame(FrameSource::Previous, layout)
                if self.inputs.previous().is_some_and(|frame| frame.layout == *layout) =>
            {
                kept(KeptMemory::of_output(*layout))
            }
            Contents::Unspecified | Contents::Frame(FrameSource::Previous, _) => {
                given(&format!("the zeros that `{name}` starts with"))
            }
            Contents::Bytes(_) | Contents::Frame(FrameSource::Still(_), _) => own(Origin::File(name.clone())),
            Contents::Frame(FrameSource::Input, _) => input_version(self.inputs),
            Contents::Frame(FrameSource::Other(key), _) => given(&format!("the further input `{key}`")),
            Contents::Frame(FrameSource::Resource(other), _) => self.version(*other),
        };
        self.states[id.0].version.insert(version).clone()
    }

    fn forget(&mut self, id: ResourceId) {
        (self.states[id.0].version, self.states[id.0].frozen) = (None, None);
    }

    /// Adds a layer to the resources that a pass uses. Before the pass, only to those that have none.
    fn add_layers(&mut self, pass: &Pass, is_before: bool) {
        for id in self.pipeline.ids().filter(|id| pass.uses(*id)) {
            if !is_before || self.layers[id.0].is_empty() {
                let version = self.version(id);
                self.layers[id.0].push(version);
            }
        }
    }

    fn finish(mut self, output: PipelineOutput) -> StageRun {
        let pipeline = self.pipeline;
        let output_version = match pipeline.output {
            Output::Input => input_version(self.inputs),
            Output::Resource(id) | Output::Planes([id, ..]) => self.version(id),
        };
        let versions = |(id, resource): (ResourceId, &Resource)| ResourceVersions {
            name: resource.name.clone(),
            shape: resource.shape.memory_shape(),
            layers: [vec![self.version(id)], std::mem::take(&mut self.layers[id.0])].concat(),
            is_result: !pipeline.is_output(id)
                && (resource.is_kept || pipeline.other_results().any(|result| result == id)),
        };
        let resources = pipeline.ids().zip(&pipeline.resources).map(versions).collect();
        StageRun { output: output.frame, kept: output.kept, output_version, resources }
    }
}

fn input_version(inputs: &StageInputs) -> Version {
    Version { origin: Origin::Input, shape: MemoryShape::of_frame(inputs.frame.layout) }
}

impl Hooks for PassVisitor<'_, '_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        let (pass, mut launch) = (bound.pass, Launch { source: self.source.clone(), ..bound.to_launch()? });
        pass.while_changed.into_iter().for_each(|flag| self.forget(flag));
        self.add_layers(pass, true);
        let bindings = pass.args.iter().zip(&launch.args);
        let mut resources: Vec<_> =
            bindings.filter_map(|(given, arg)| Some((given.binding()?.id, arg.memory()?.index))).collect();
        resources.sort_by_key(|(_, memory)| *memory);
        resources.dedup_by_key(|(_, memory)| *memory);
        for &(id, index) in &resources {
            let (state, memory) = (&mut self.states[id.0], &mut launch.memory[index]);
            memory.initialised = match state.initialised.clone() {
                Initialised::Not { .. } => Initialised::Not { is_updated: pass.changed().any(|changed| changed == id) },
                other => other,
            };
            if memory.image.is_none() {
                let frozen = state.frozen.take().map_or_else(|| copy_of(bound.queue, &memory.contents), Ok)?;
                memory.contents = state.frozen.insert(frozen).clone();
            }
        }
        let versions = resources.iter().map(|(id, _)| self.version(*id)).collect();
        let run = PassRun { pass: bound.index, iteration: bound.iteration };
        let visited = (self.visit)(run, launch.clone(), versions)?;
        resources.retain(|(_, memory)| launch.may_write(*memory));
        for (id, memory) in resources {
            self.states[id.0] = ResourceState {
                initialised: visited.initialised.get(memory).cloned().unwrap_or(Initialised::Fully),
                version: Some(Version::of_launch(&launch, self.launches, memory)),
                frozen: visited.written.buffer(memory).filter(|_| launch.memory[memory].image.is_none()).cloned(),
            };
        }
        if let Some([one, other]) = pass.swap {
            self.states.swap(one.0, other.0);
        }
        self.pipeline.outdated_by(pass).into_iter().for_each(|id| self.forget(id));
        self.add_layers(pass, false);
        self.launches += 1;
        bound.commit(&launch, &visited.written)
    }
}

impl DebuggedStage {
    pub fn run(&self, queue: &Queue, inputs: &StageInputs, visit: &mut Visit) -> Result<StageRun> {
        let filter = match self {
            Self::Pipeline(executor, source) => {
                let mut visitor = PassVisitor::new(&executor.pipeline, inputs, source, visit);
                let output = executor.run(queue, inputs, &mut visitor)?;
                return Ok(visitor.finish(output));
            }
            Self::Filter(filter) => filter,
        };
        // The newest version of a buffer comes last.
        let versions = RefCell::new(vec![(inputs.frame.buffer.clone(), input_version(inputs))]);
        let version_of = |buffer: &Buffer, shape: &MemoryShape| {
            let known =
                versions.borrow().iter().rfind(|(known, _)| known.is(buffer)).map(|(_, version)| version.clone());
            let is_kept = inputs.kept.values().any(|kept| kept.buffer.is(buffer));
            let words = if is_kept { "the filter's state on the frame before" } else { "the filter's host code" };
            known.unwrap_or_else(|| Version { origin: Origin::Given(words.to_owned()), shape: shape.clone() })
        };
        let mut launches = 0;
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
            let before = launch.memory.iter().map(|memory| version_of(&memory.contents, &memory.shape)).collect();
            let committed =
                visit(run, launch.clone(), before).and_then(|visited| launch.commit(queue, &visited.written, args));
            for (index, memory) in launch.memory.iter().enumerate().filter(|(index, _)| launch.may_write(*index)) {
                versions.borrow_mut().push((memory.contents.clone(), Version::of_launch(&launch, launches, index)));
            }
            launches += 1;
            queue.poison_buffers(true);
            committed
        };
        // The poison shows which of the filter's buffers have no contents yet.
        queue.poison_buffers(true);
        let output = queue.intercepted(&mut intercept, || filter.borrow_mut().run(queue, inputs, Visibility::Output));
        queue.poison_buffers(false);
        let StageOutput { frame, kept, .. } = output?;
        let output_version = version_of(&frame.buffer, &MemoryShape::of_frame(frame.layout));
        Ok(StageRun { output: frame, kept, output_version, resources: Vec::new() })
    }
}
