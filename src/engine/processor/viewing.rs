//! What the window needs of the chain's memory: slices, a second picture, and readings of both.

use crate::compute::{Frame, Queue};
use crate::engine::EngineConfig;
use crate::error::Result;
use crate::inspect::{Against, Readings};
use crate::stage::{DeviceView, MemoryFocus, MemoryUse};

/// Asks for slices where a command would get whole resources, and for the same slice on both sides of a comparison.
pub fn for_the_window(config: &EngineConfig) -> EngineConfig {
    let mut config = config.clone();
    let memory = &mut config.focus.memory;
    memory.purpose = MemoryUse::Showing;
    if let Some((_, against)) = &mut config.against {
        (memory.purpose, memory.beside) = (MemoryUse::Comparing, None);
        if let Against::View(other) = against {
            // Another resource's elements may have another size, so only the position means the same in both.
            let marked_byte = memory.marked_byte.filter(|_| other.view == config.focus.view);
            other.memory = MemoryFocus { marked_byte, ..memory.clone() };
            // It is labelled from this, and it is shown even if its size rules out a comparison.
            memory.beside = other.view.clone().map(|name| (name, other.layer));
        }
    }
    config
}

/// Whether the two differ in the slice, the mark or the table's page, and in nothing that the chain depends on.
pub fn only_moves_in_memory(old: &EngineConfig, new: &EngineConfig) -> bool {
    let mut moved = old.clone();
    let MemoryFocus { axis, position, marked_byte, table_page, .. } = new.focus.memory;
    moved.focus.memory = MemoryFocus { axis, position, marked_byte, table_page, ..moved.focus.memory };
    moved.focus.point = new.focus.point;
    old.focus.memory != new.focus.memory && old.input == new.input && !new.changes_the_picture(&moved)
}

pub struct SecondPicture {
    pub frame: Frame,
    /// `None` for the other side of a comparison.
    memory: Option<DeviceView>,
}

impl SecondPicture {
    pub fn new(queue: &Queue, baseline: Option<Frame>, beside: Option<&DeviceView>) -> Result<Option<Self>> {
        Ok(match (baseline, beside) {
            (Some(frame), _) => Some(Self { frame, memory: None }),
            (None, Some(memory)) => Some(Self { frame: memory.picture(queue)?, memory: Some(memory.clone()) }),
            (None, None) => None,
        })
    }
}

pub fn readings(
    queue: &Queue,
    config: &EngineConfig,
    shown: &Frame,
    memory: Option<&DeviceView>,
    second: Option<&SecondPicture>,
) -> Result<Readings> {
    let mut readings = config.query.answer(queue, shown, memory)?;
    if let Some(memory) = memory {
        readings = readings.with_table(queue, memory, config.focus.memory.table_page)?;
    }
    let Some(SecondPicture { frame, memory: beside }) = second else { return Ok(readings) };
    let query = config.query.for_other(shown.layout.size, frame.layout.size);
    let other = match beside {
        Some(beside) => query.answer(queue, frame, Some(beside))?,
        None => {
            // A baseline is only a frame, so both sides must be rounded alike.
            if memory.is_some_and(|memory| memory.view.is_rounded()) {
                readings.patch = query.patch_of(queue, shown)?.patch;
            }
            query.patch_of(queue, frame)?
        }
    };
    Ok(Readings { other: Some((frame.layout, other.into())), ..readings })
}
