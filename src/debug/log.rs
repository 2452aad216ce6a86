//! The record that an instrumented kernel fills in.

use bytemuck::{Pod, Zeroable};

use super::Fault;
use crate::compute::NdRange;
use crate::kernel::BoundDispatch;

pub const MOST_READS: usize = 4096;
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
    padding: [i32; 3],
    pub allowed: [u32; 2],
    pub spent: [u32; 2],
    pub stopped_item: i32,
    pub stopped_line: i32,
    first_item: [i32; 8],
    lines: [i32; 8],
    positions: [[i32; 2]; 8],
    argument_bytes: [u64; 256],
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
        let layout = bound.output.layout;
        let mut log = Self {
            size: [layout.size.width as i32, layout.size.height as i32],
            sample_bytes: layout.sample.bytes() as i32,
            lanes: layout.lanes() as i32,
            watched: -1,
            allowed: FIRST_ALLOWANCE,
            first_item: [i32::MAX; 8],
            ..Self::zeroed()
        };
        log.argument_bytes.iter_mut().zip(bound.argument_bytes()).for_each(|(to, bytes)| *to = bytes as u64);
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
    pub fn example(&self, fault: Fault, range: NdRange) -> Option<FaultExample> {
        let position @ [index, count] = self.positions[fault as usize];
        let action = match fault {
            _ if !self.has(fault) => return None,
            Fault::ReadOutside => format!("reads {}", pair(position)),
            Fault::WriteOutside | Fault::StrayStore => format!("writes {}", pair(position)),
            Fault::OutsideArray => format!("uses index {index}, outside 0 to {}", count - 1),
            Fault::NotFinite => "has one here".to_owned(),
            Fault::Unwritten | Fault::WrittenTwice => return None,
        };
        let item = pair(global_id(range, self.first_item[fault as usize]));
        Some(FaultExample {
            line: self.lines[fault as usize] as usize,
            description: format!("work-item {item} {action}"),
        })
    }
}

/// Of a work-item that `guard.h` has numbered from 1.
pub fn global_id(range: NdRange, item: i32) -> [i32; 2] {
    let width = range.global()[0] as i32;
    [(item - 1) % width, (item - 1) / width]
}

pub fn pair([x, y]: [i32; 2]) -> String {
    format!("{x}, {y}")
}
