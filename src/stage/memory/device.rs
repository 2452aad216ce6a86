//! A view of memory on the device. Only a slice or chosen samples ever leave it.

use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, Zeroable};

use super::{Column, DeclaredMemory, MemoryFocus, MemoryView, Survey, thumbnail_colours};
use crate::compute::{Buffer, Frame, Kernel, Queue};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Channels, Image, Layout, Sample, Size};

/// The mirror of the struct in `memory.cl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Samples {
    offsets: [u64; 4],
    stride: u64,
    count: u64,
    bytes: u32,
    lanes: u32,
    is_float: u32,
    is_signed: u32,
}

impl Samples {
    pub fn of(view: &MemoryView) -> Self {
        let (columns, scalar) = (view.shown_columns(), view.scalar());
        Self {
            offsets: [0, 1, 2, 3].map(|lane| columns.get(lane).map_or(0, |column| column.offset as u64)),
            stride: view.stride as u64,
            count: view.count as u64,
            bytes: scalar.bytes as u32,
            lanes: columns.len() as u32,
            is_float: scalar.float.into(),
            is_signed: scalar.signed.into(),
        }
    }
}

pub(super) fn kernel(queue: &Queue, name: &str) -> Result<Kernel> {
    let items = queue.device().group_items(if queue.device().is_cpu() { 2 } else { 128 });
    queue.program("memory.cl", &Defines::default().with("ITEMS", items))?.kernel(name)
}

#[derive(Clone)]
pub struct DeviceView {
    pub(super) buffer: Buffer,
    pub view: MemoryView,
    /// It is the same for every slice.
    survey: Arc<OnceLock<Survey>>,
}

impl DeviceView {
    /// Nothing may write to the buffer any more.
    pub fn new(buffer: Buffer, view: MemoryView) -> Self {
        Self { buffer, view, survey: Arc::default() }
    }

    /// Waits for the device, if the contents must tell the order of a volume.
    pub fn with_likely_order(mut self, queue: &Queue) -> Result<Self> {
        let samples = self.gather(queue, &self.view.order_trials(), &self.view.shown_columns()[..1])?;
        let values: Vec<f64> = samples.iter().map(|bytes| self.view.scalar().decode(bytes)).collect();
        self.view.guess_order(&values);
        Ok(self)
    }

    pub fn of_frame(frame: &Frame) -> Self {
        Self::new(frame.buffer.clone(), DeclaredMemory::frame(frame.layout).view(&MemoryFocus::default()))
    }

    pub fn survey(&self, queue: &Queue) -> Result<Survey> {
        match self.survey.get() {
            Some(survey) => Ok(*survey),
            None => Survey::of(queue, self).map(|survey| *self.survey.get_or_init(|| survey)),
        }
    }

    /// The slice as a frame, with the stored values.
    pub fn picture(&self, queue: &Queue) -> Result<Frame> {
        self.sparse_picture(queue, 1)
    }

    /// The slice in 8-bit colour. Filtering would read all of it, so pixels are skipped instead.
    pub fn thumbnail(&self, queue: &Queue, longest_side: usize) -> Result<Image> {
        let small = self.sparse_picture(queue, self.view.step_for(longest_side))?;
        Ok(thumbnail_colours(&queue.download(&small)?, self.view.levels(), self.view.is_labels))
    }

    /// The slice's samples in their own type, row by row.
    pub fn exact_slice(&self, queue: &Queue) -> Result<Vec<u8>> {
        let samples = Samples::of(&self.view);
        let buffer = queue.buffer(self.view.size().area() * (samples.lanes * samples.bytes) as usize)?;
        self.slice(queue, samples, 1, &buffer, None)?;
        queue.read(&buffer, 0..buffer.bytes())
    }

    /// Takes every `step`th pixel of every `step`th row.
    fn sparse_picture(&self, queue: &Queue, step: usize) -> Result<Frame> {
        let frame = queue.frame(Layout { size: self.view.sparse_size(step), ..self.view.layout() })?;
        let mut samples = Samples::of(&self.view);
        if frame.layout.channels == Channels::Rgb {
            samples.lanes = samples.lanes.min(3);
        }
        self.slice(queue, samples, step, &frame.buffer, Some(frame.layout)).map(|()| frame)
    }

    /// Without a `layout`, the samples are copied as they are.
    fn slice(&self, queue: &Queue, samples: Samples, step: usize, to: &Buffer, layout: Option<Layout>) -> Result<()> {
        let view = &self.view;
        let first = view.first + view.cursor[view.axis as usize] * view.steps[view.axis as usize];
        let steps = view.pixel_steps().map(|distance| (distance * step) as u64);
        let Size { width, height } = view.sparse_size(step);
        let lanes = layout.map_or(samples.lanes, |layout| layout.lanes() as u32);
        let has_floats = layout.is_some_and(|layout| layout.sample == Sample::F32);
        let converts = u32::from(has_floats && !(view.scalar().float && samples.bytes == 4));
        let opaque = if has_floats { 1f32.to_bits().into() } else { u64::MAX };
        let size = [width as i32, height as i32];
        queue.run(
            &kernel(queue, "slice")?,
            [width, height],
            &[&self.buffer, &samples, &(first as u64), &steps, &size, to, &lanes, &converts, &opaque],
        )
    }

    /// The bytes of these columns, for one element after another. The elements must exist.
    pub fn gather(&self, queue: &Queue, elements: &[usize], columns: &[Column]) -> Result<Vec<[u8; 8]>> {
        let samples_of = |&element: &usize| {
            let start = element * self.view.stride;
            columns.iter().map(move |column| [(start + column.offset) as u64, column.scalar.bytes as u64])
        };
        let wanted: Vec<[u64; 2]> = elements.iter().flat_map(samples_of).collect();
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let (count, bits) = (wanted.len(), queue.buffer(8 * wanted.len())?);
        let gather = kernel(queue, "gather")?;
        queue.run(&gather, [count, 1], &[&self.buffer, &queue.upload(&wanted)?, &bits, &(count as i32)])?;
        queue.read(&bits, 0..count)
    }

    /// The values of the shown lanes at each position. A position beyond the last element has none.
    pub fn values(&self, queue: &Queue, positions: impl Iterator<Item = [usize; 3]>) -> Result<Vec<Vec<f64>>> {
        let elements: Vec<Option<usize>> = positions.map(|position| self.view.element_at(position)).collect();
        let present: Vec<usize> = elements.iter().flatten().copied().collect();
        let (columns, scalar) = (self.view.shown_columns(), self.view.scalar());
        let mut values = self.gather(queue, &present, columns)?.into_iter().map(|bytes| scalar.decode(&bytes));
        let lanes = |element: &Option<usize>| values.by_ref().take(element.map_or(0, |_| columns.len())).collect();
        Ok(elements.iter().map(lanes).collect())
    }
}
