//! Where each resource lives in a host program, and the copies and conversions between.
//!
//! A resource is an image if every argument takes it as the same kind of image, and otherwise a buffer. An argument
//! that takes it in another form gets a copy, which is copied back if the kernel may write to it.

use super::formula::Formula;
use super::steps::{HostArg, HostLaunch, HostStep, Storage};
use super::translate::{ExportedStage, Translator};
use crate::compute::{Conversion, ImageKind};
use crate::error::{Error, Result};
use crate::lang::Numeric;
use crate::media::Size;
use crate::params::Value;
use crate::pipeline::Resources;
use crate::pipeline::graph::{Binding, Contents, FrameSource, Pass, Pipeline, ResourceId};

const INT: Numeric = Numeric { float: false, signed: true, bytes: 4, lanes: 1 };

#[derive(Clone)]
pub struct Allocation {
    pub name: String,
    storage: Storage,
    /// Whether the resource must be made from its source again before its next use.
    is_stale: bool,
}

/// How a resource is stored. Resources that are swapped must be stored alike.
fn storage(pipeline: &Pipeline, id: ResourceId) -> Storage {
    let swaps = || pipeline.passes.iter().filter_map(|pass| pass.swap);
    let mut alike = vec![id];
    while let Some(pair) = swaps().find(|[one, other]| alike.contains(one) != alike.contains(other)) {
        alike.extend(pair);
    }
    let bindings = pipeline.passes.iter().flat_map(Pass::bindings).filter(|binding| alike.contains(&binding.id));
    let kinds: Vec<Option<ImageKind>> = bindings.map(|binding| binding.image).collect();
    let image = |id: ResourceId| pipeline.resource(id).shape.image((*kinds.first()?)?);
    match image(id) {
        Some(description)
            if kinds.iter().all(|kind| *kind == kinds[0]) && alike.iter().all(|id| image(*id).is_some()) =>
        {
            Storage::Image(description)
        }
        _ => Storage::Buffer(pipeline.resource(id).shape.bytes()),
    }
}

fn source_of(pipeline: &Pipeline, id: ResourceId) -> Option<ResourceId> {
    match pipeline.resource(id).contents {
        Contents::Frame(FrameSource::Resource(source), _) => Some(source),
        _ => None,
    }
}

impl Translator<'_> {
    fn allocate(&mut self, label: &str, storage: Storage, description: String, is_swapped: bool) -> String {
        let name = self.names.variable(label, if matches!(storage, Storage::Image(_)) { "image" } else { "buffer" });
        self.allocations.push(HostStep::Allocate { name: name.clone(), storage, description, is_swapped });
        name
    }

    fn load(&mut self, memory: &str, id: ResourceId) -> Result<()> {
        let ExportedStage { executor, queue, inputs, file, values, .. } = self.subject;
        let resource = executor.pipeline.resource(id);
        // With planes, the launch file's resources come once for each.
        let key = &file.plan.launch.resources[id.0 % file.plan.launch.resources.len()].name;
        let value = values.params.iter().find(|param| param.key == *key).map(|param| values.of(param));
        let origin = match (&resource.contents, value) {
            (Contents::Frame(FrameSource::Input, _), _) => "the stage's input frame".to_owned(),
            (_, Some(Value::Path(path))) => path.display().to_string(),
            (Contents::Frame(FrameSource::Other(_), _), Some(stage)) => format!("the frame of {stage}"),
            _ => format!("the numbers of `{key}`"),
        };
        let name = self.names.file(&resource.name, "bin");
        self.program.files.insert(name.clone(), Resources::new(executor, queue, inputs).read(id)?);
        self.program.data.push((name.clone(), origin));
        self.allocations.push(HostStep::Load { memory: memory.to_owned(), file: name });
        Ok(())
    }

    /// A resource's memory, which is allocated when it is first needed, with the contents that the frame begins with.
    pub fn allocation(&mut self, id: ResourceId) -> Result<Allocation> {
        if let Some(allocation) = self.resource_memory.get(&id.0) {
            return Ok(allocation.clone());
        }
        let pipeline = &self.subject.executor.pipeline;
        let resource = pipeline.resource(id);
        let storage = storage(pipeline, id);
        let is_swapped = pipeline.passes.iter().any(|pass| pass.swap.is_some_and(|pair| pair.contains(&id)));
        let name = self.allocate(&resource.name, storage, resource.shape.to_string(), is_swapped);
        match resource.contents {
            Contents::Unspecified | Contents::Frame(FrameSource::Previous | FrameSource::Resource(_), _) => {}
            Contents::Bytes(_) | Contents::Frame(..) => self.load(&name, id)?,
        }
        let allocation = Allocation { name, storage, is_stale: source_of(pipeline, id).is_some() };
        self.resource_memory.insert(id.0, allocation.clone());
        Ok(allocation)
    }

    /// Makes a resource from its source, if it is stale.
    pub fn refresh(&mut self, id: ResourceId, steps: &mut Vec<HostStep>) -> Result<()> {
        let pipeline = &self.subject.executor.pipeline;
        let allocation = self.allocation(id)?;
        let Some(source) = source_of(pipeline, id).filter(|_| allocation.is_stale) else { return Ok(()) };
        self.refresh(source, steps)?;
        let resource = pipeline.resource(id);
        let conversions = pipeline.filling(resource);
        let mut from =
            if conversions.is_empty() { self.allocation(source)?.name } else { self.as_buffer(source, steps)? };
        for conversion in &conversions {
            from = self.convert(conversion, &[from], &resource.name, steps)?;
        }
        steps.push(HostStep::Copy { from, to: allocation.name.clone() });
        self.resource_memory.insert(id.0, Allocation { is_stale: false, ..allocation });
        Ok(())
    }

    /// As in the executor, what was made from a resource is made again after a pass has changed that.
    pub fn note_changes(&mut self, pass: &Pass) {
        let pipeline = &self.subject.executor.pipeline;
        let mut changed: Vec<ResourceId> = pass.changed().collect();
        while let Some(source) = changed.pop() {
            let follows = |id: &ResourceId| {
                source_of(pipeline, *id) == Some(source)
                    && !pipeline.resource(*id).is_kept
                    && pass.changed().all(|changed| changed != *id)
            };
            for id in pipeline.ids().filter(follows) {
                self.resource_memory.entry(id.0).and_modify(|allocation| allocation.is_stale = true);
                changed.push(id);
            }
        }
    }

    fn copy_of(&mut self, id: ResourceId, storage: Storage, steps: &mut Vec<HostStep>) -> Result<String> {
        let resource = self.subject.executor.pipeline.resource(id);
        let from = self.allocation(id)?.name;
        let copy = self.allocate(&format!("{} copy", resource.name), storage, resource.shape.to_string(), false);
        steps.push(HostStep::Copy { from, to: copy.clone() });
        Ok(copy)
    }

    pub fn as_buffer(&mut self, id: ResourceId, steps: &mut Vec<HostStep>) -> Result<String> {
        let buffer = Storage::Buffer(self.subject.executor.pipeline.resource(id).shape.bytes());
        let allocation = self.allocation(id)?;
        if allocation.storage == buffer { Ok(allocation.name) } else { self.copy_of(id, buffer, steps) }
    }

    /// The memory for one of the pass's arguments, with the steps that go before and after the launch.
    pub fn bind(&mut self, pass: &Pass, binding: &Binding, [before, after]: [&mut Vec<HostStep>; 2]) -> Result<String> {
        let allocation = self.allocation(binding.id)?;
        let Some(kind) = binding.image else { return Ok(allocation.name) };
        let image = self.subject.executor.pipeline.resource(binding.id).shape.image(kind);
        let image = Storage::Image(image.ok_or_else(|| Error::internal("a resource has no image format"))?);
        // OpenCL forbids writing an image that another argument of the launch reads.
        let is_shared = pass.bindings().filter(|other| other.id == binding.id).count() > 1;
        if allocation.storage == image && !(binding.may_write && is_shared) {
            return Ok(allocation.name);
        }
        let copy = self.copy_of(binding.id, image, before)?;
        after.extend(binding.may_write.then(|| HostStep::Copy { from: copy.clone(), to: allocation.name }));
        Ok(copy)
    }

    /// Returns the buffer that holds the result.
    pub fn convert(
        &mut self,
        conversion: &Conversion,
        inputs: &[String],
        label: &str,
        steps: &mut Vec<HostStep>,
    ) -> Result<String> {
        let program = self.load_program(conversion.kernel, &conversion.source()?);
        let kernel = self.kernel(&program, conversion.kernel);
        let label = format!("{label} {}", conversion.kernel);
        let result = self.allocate(&label, Storage::Buffer(conversion.output_bytes), conversion.to.to_string(), false);
        let mut args: Vec<(String, HostArg)> =
            inputs.iter().map(|input| ("src".to_owned(), HostArg::Memory(input.clone()))).collect();
        args.push(("dst".to_owned(), HostArg::Memory(result.clone())));
        for (name, Size { width, height }) in [("from", conversion.from), ("to", conversion.to)] {
            let values = [width, height].map(Formula::count).to_vec();
            args.push((name.to_owned(), HostArg::Value(self.constant(&format!("{label} {name}"), INT, values))));
        }
        let size = conversion.items.map(Formula::count).to_vec();
        steps.push(HostStep::Launch(HostLaunch { kernel, size, group: None, offset: None, args }));
        Ok(result)
    }
}
