//! Gathers a launch's memory objects into resources. Buffers that overlap become one, so that they still share memory.

use std::ops::Range;

use crate::capture::wire::{self, Argument, Value};

pub struct Resource {
    pub owner: u64,
    /// In the owner's storage.
    pub origin: usize,
    pub image: Option<wire::Image>,
    /// The index of each memory object in it, and its bytes.
    pub parts: Vec<(usize, Range<usize>)>,
    pub before: Vec<u8>,
    /// `None` while it is unchanged.
    pub after: Option<Vec<u8>>,
}

impl Resource {
    pub fn span(&self) -> Range<usize> {
        self.origin..self.origin + self.before.len()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.owner == other.owner && overlap(self.span(), other.span()).is_some()
    }

    pub fn latest(&self) -> &[u8] {
        self.after.as_ref().unwrap_or(&self.before)
    }

    /// The bytes of it that an argument gets, if it is bound to it.
    pub fn part_for(&self, argument: &Argument) -> Option<Range<usize>> {
        let Value::Memory { index } = argument.value else { return None };
        self.parts.iter().find(|(part, _)| *part as u64 == index).map(|(_, bytes)| bytes.clone())
    }

    /// `changed` has the contents of each of the launch's memory objects that changed.
    pub fn take_results(&mut self, changed: &mut [Option<Vec<u8>>]) {
        for (index, bytes) in &self.parts {
            match changed.get_mut(*index).and_then(Option::take).filter(|part| part.len() == bytes.len()) {
                Some(part) if part.len() == self.before.len() => self.after = Some(part),
                Some(part) => {
                    self.after.get_or_insert_with(|| self.before.clone())[bytes.clone()].copy_from_slice(&part)
                }
                None => {}
            }
        }
    }
}

pub fn overlap(one: Range<usize>, other: Range<usize>) -> Option<Range<usize>> {
    Some(one.start.max(other.start)..one.end.min(other.end)).filter(|shared| !shared.is_empty())
}

/// In the order of the arguments.
pub fn gather(memory: Vec<wire::MemoryCopy>) -> Vec<Resource> {
    let single = |(index, memory): (usize, wire::MemoryCopy)| Resource {
        owner: memory.owner,
        origin: memory.origin as usize,
        image: memory.image,
        parts: vec![(index, 0..memory.contents.len())],
        before: memory.contents,
        after: None,
    };
    let mut singles: Vec<Resource> = memory.into_iter().enumerate().map(single).collect();
    singles.sort_by_key(|single| (single.image.is_some(), single.owner, single.origin));
    let mut resources: Vec<Resource> = Vec::new();
    for single in singles {
        match resources.last_mut().filter(|last| single.image.is_none() && last.overlaps(&single)) {
            Some(last) => {
                let start = single.origin - last.origin;
                last.parts.push((single.parts[0].0, start..start + single.before.len()));
                last.before.extend(single.before.get(last.before.len() - start..).unwrap_or_default());
            }
            None => resources.push(single),
        }
    }
    resources.sort_by_key(|resource| resource.parts.iter().map(|(index, _)| *index).min());
    resources
}
