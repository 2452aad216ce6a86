//! The files that a host program writes: the stage's result, and every other that its launches leave.

use super::OUTPUT_STEM;
use super::steps::{Array, HostStep};
use super::translate::Translator;
use crate::compute::Conversion;
use crate::error::Result;
use crate::lang::Numeric;
use crate::media::{Layout, Sample};
use crate::pipeline::graph::{Data, Output, Picture, ResourceId, Shape};

/// The array for plain data: flat, and as bytes if its elements mix types or have gaps between their members.
fn array_of_data(data: &Data) -> Array {
    let bytes = data.element.bytes().unwrap_or(1);
    let scalars = data.element.scalars();
    let scalar = scalars.first().map(|(scalar, _)| *scalar).filter(|first| {
        let is_dense = (0..).zip(&scalars).all(|(index, scalar)| *scalar == (*first, index * first.bytes));
        is_dense && bytes.is_multiple_of(first.bytes)
    });
    let (scalar, kept) = scalar.map_or((Numeric::BYTE, bytes), |scalar| (scalar, scalars.len()));
    Array { scalar, shape: vec![data.count * kept], kept, lanes: bytes / scalar.bytes }
}

fn array_of_memory(picture: &Picture) -> Array {
    let (size, lanes) = (picture.frame.size, picture.format.order.lanes());
    Array { scalar: picture.format.scalar(), shape: vec![size.height, size.width, lanes], kept: lanes, lanes }
}

fn array_of_frame(layout: Layout) -> Array {
    let (size, kept) = (layout.size, layout.channels.count());
    let scalar = crate::pipeline::Format::of_layout(layout).scalar();
    Array { scalar, shape: vec![size.height, size.width, kept], kept, lanes: layout.lanes() }
}

impl Translator<'_> {
    pub fn save_results(&mut self, steps: &mut Vec<HostStep>) -> Result<()> {
        let pipeline = &self.subject.executor.pipeline;
        let mut others: Vec<ResourceId> = pipeline.other_results().collect();
        steps.push(HostStep::Comment("The results.".to_owned()));
        if let Output::Planes(ids) = pipeline.output {
            ids.iter().try_for_each(|id| self.refresh(*id, steps))?;
            let memory = self.frame_memory(&ids, pipeline.finishing(), OUTPUT_STEM, steps)?;
            self.save(memory, OUTPUT_STEM, array_of_frame(pipeline.output_layout), steps);
        } else {
            let main = pipeline.main_result()?;
            others.retain(|id| *id != main);
            self.save_resource(main, OUTPUT_STEM, steps)?;
        }
        others.into_iter().try_for_each(|id| self.save_resource(id, &pipeline.resource(id).name, steps))
    }

    fn save_resource(&mut self, id: ResourceId, label: &str, steps: &mut Vec<HostStep>) -> Result<()> {
        let pipeline = &self.subject.executor.pipeline;
        self.refresh(id, steps)?;
        let (memory, array) = match &pipeline.resource(id).shape {
            Shape::Data(data) => (self.allocation(id)?.name, array_of_data(data)),
            Shape::Picture(picture) if pipeline.needs_exact_copy(id) => {
                (self.allocation(id)?.name, array_of_memory(picture))
            }
            Shape::Picture(picture) => {
                // Then the conversion only sets an alpha that is not saved. It goes through `float`, which rounds a `uint`.
                let is_frame = picture.frame.sample != Sample::U32 && picture.has_memory_of(picture.frame);
                let conversion = picture.unpacking().filter(|_| !is_frame);
                (self.frame_memory(&[id], conversion, label, steps)?, array_of_frame(picture.frame))
            }
        };
        self.save(memory, label, array, steps);
        Ok(())
    }

    /// Returns the memory that holds these resources as one frame.
    fn frame_memory(
        &mut self,
        ids: &[ResourceId],
        conversion: Option<Conversion>,
        label: &str,
        steps: &mut Vec<HostStep>,
    ) -> Result<String> {
        let Some(conversion) = conversion else { return Ok(self.allocation(ids[0])?.name) };
        let inputs: Vec<String> = ids.iter().map(|id| self.as_buffer(*id, steps)).collect::<Result<_>>()?;
        self.convert(&conversion, &inputs, label, steps)
    }

    fn save(&mut self, memory: String, label: &str, array: Array, steps: &mut Vec<HostStep>) {
        let file = self.names.file(label, "npy");
        self.program.results.push(file.clone());
        steps.push(HostStep::Save { memory, file, array });
    }
}
