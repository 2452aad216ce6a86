//! The record that an instrumented kernel fills in.

use bytemuck::{Pod, Zeroable};

use super::Fault;
use super::instrument::MARGIN_BYTES;
use crate::compute::NdRange;
use crate::kernel::BoundDispatch;
use crate::kernel::pipeline::{Resource, Shape};
use crate::media::Size;

pub const MOST_READS: usize = 4096;
/// The bits of a line below `CLSCOPE_ARGUMENT`.
const LINE_BITS: u32 = 23;
const FIRST_ALLOWANCE: [u32; 2] = [4, 1024];

/// It has the layout of `clscope_log` in `guard.h`, which explains the fields.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Log {
    spare: [i32; 64],
    size: [i32; 2],
    sample_bytes: i32,
    lanes: i32,
    pub traced: i32,
    pub watched: i32,
    pub reads: i32,
    input: i32,
    output: i32,
    margin: i32,
    claims: i32,
    padding: [i32; 3],
    pub allowed: [u32; 2],
    pub spent: [u32; 2],
    pub stopped_item: i32,
    pub stopped_line: i32,
    first_item: [i32; 8],
    lines: [i32; 8],
    positions: [[i32; 2]; 8],
    argument_bytes: [u64; 256],
    row_bytes: [i32; 256],
    element_bytes: [i32; 256],
    is_writable: [i32; 256],
    pub read_positions: [[i32; 2]; MOST_READS],
}

const _: () = assert!(size_of::<Log>().is_multiple_of(16), "the plane of float4 that follows must be aligned");

/// What the lowest work-item with a fault did.
#[derive(Default)]
pub struct FaultExample {
    pub line: usize,
    pub description: String,
}

impl Log {
    pub fn new(bound: &BoundDispatch) -> Self {
        let size = traced_size(bound);
        let output = bound.output();
        let index = |argument: Option<usize>| argument.map_or(-1, |index| index as i32);
        // A kernel cannot tell which image it writes to, so it records writers only if it has just one, and that is the output.
        let images = || bound.pass.bindings().filter(|binding| binding.may_write && binding.image.is_some());
        let is_image = bound
            .pass
            .output
            .and_then(|at| bound.pass.args[at].binding())
            .is_some_and(|binding| binding.image.is_some());
        let mut log = Self {
            size: [size.width as i32, size.height as i32],
            sample_bytes: output.map_or(1, |picture| picture.format.scalar().bytes as i32),
            lanes: output.map_or(1, |picture| picture.format.order.lanes() as i32),
            watched: -1,
            input: index(bound.pass.input),
            output: index(bound.pass.output),
            margin: margin_bytes(bound) as i32,
            claims: (output.is_some_and(|picture| !picture.is_planar) && images().count() == usize::from(is_image))
                .into(),
            allowed: FIRST_ALLOWANCE,
            first_item: [i32::MAX; 8],
            ..Self::zeroed()
        };
        for (at, bytes) in bound.argument_bytes().enumerate().take(log.argument_bytes.len()) {
            log.argument_bytes[at] = bytes as u64;
            let Some((shape, binding)) = bound.shape(at).zip(bound.pass.args[at].binding()) else { continue };
            let planar = shape.picture().filter(|picture| picture.is_planar);
            log.element_bytes[at] =
                planar.map_or(shape.element_bytes(), |picture| picture.format.scalar().bytes) as i32;
            log.row_bytes[at] =
                shape.picture().map_or(0, |picture| (picture.extent()[0] as i32).saturating_mul(log.element_bytes[at]));
            log.is_writable[at] = binding.may_write.into();
        }
        log
    }

    /// The first launch finds the lowest work-item with each fault, and in a second one it records the details.
    pub fn for_second_launch(&self) -> Self {
        Self { reads: 0, spent: [0; 2], lines: [0; 8], ..*self }
    }

    pub fn has(&self, fault: Fault) -> bool {
        self.first_item[fault as usize] != i32::MAX
    }

    /// From the log of a second launch.
    pub fn example(&self, fault: Fault, bound: &BoundDispatch) -> Option<FaultExample> {
        let position @ [index, count] = self.positions[fault as usize];
        let line = self.lines[fault as usize] as u32;
        let argument = ((line >> LINE_BITS) as usize).checked_sub(1).filter(|at| *at < bound.pass.args.len());
        let resource =
            argument.and_then(|at| Some(bound.executor.pipeline.resource(bound.pass.args[at].binding()?.id)));
        let target = match resource {
            Some(Resource { name, shape: shape @ Shape::Data(_), .. }) => {
                format!("element {index} of `{name}`, which is {shape}")
            }
            Some(Resource { name, shape, .. }) => format!("{} of `{name}`, which is {shape}", pair(position)),
            None => pair(position),
        };
        let action = match fault {
            _ if !self.has(fault) => return None,
            Fault::ReadOutside => format!("reads {target}"),
            Fault::WriteOutside | Fault::StrayStore => format!("writes {target}"),
            Fault::OutsideArray => format!("uses index {index}, outside 0 to {}", count - 1),
            Fault::NotFinite => "has one here".to_owned(),
            Fault::Unwritten | Fault::WrittenTwice => return None,
        };
        let item = pair(global_id(bound.dispatch.range, self.first_item[fault as usize]));
        Some(FaultExample {
            line: (line % (1 << LINE_BITS)) as usize,
            description: format!("work-item {item} {action}"),
        })
    }
}

/// The picture at whose pixels a launch's faults are put: its output, with any slices below one another.
pub fn traced_size(bound: &BoundDispatch) -> Size {
    let of_output =
        bound.output().map(|picture| picture.extent()).map(|[width, height, depth]| Size::new(width, height * depth));
    of_output.unwrap_or(bound.executor.pipeline.input.size)
}

/// Only an instrumented kernel skips the margin.
pub fn margin_bytes(bound: &BoundDispatch) -> usize {
    bound.margin(if bound.is_instrumented() { MARGIN_BYTES } else { 0 })
}

/// Of a work-item that `guard.h` has numbered from 1.
pub fn global_id(range: NdRange, item: i32) -> [i32; 2] {
    let width = range.global()[0] as i32;
    [(item - 1) % width + range.offset[0] as i32, (item - 1) / width + range.offset[1] as i32]
}

pub fn pair([x, y]: [i32; 2]) -> String {
    format!("{x}, {y}")
}
