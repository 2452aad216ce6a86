//! Gathers a launch's memory objects into resources. Buffers that overlap become one, so that they still share memory.

use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

use crate::capture::Digest;
use crate::capture::wire::{self, Argument, Value};

/// A copy of some memory. Many launches may share it, so it is hashed only once.
#[derive(Clone)]
pub struct Contents(Arc<(Vec<u8>, OnceLock<Digest>)>);

impl Contents {
    pub fn digest(&self) -> &Digest {
        self.0.1.get_or_init(|| Digest::of(self))
    }
}

impl From<Vec<u8>> for Contents {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new((bytes, OnceLock::new())))
    }
}

impl Deref for Contents {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0.0
    }
}

pub struct Resource {
    /// The id of its storage.
    pub owner: u64,
    /// In the owner's storage.
    pub origin: usize,
    pub image: Option<wire::Image>,
    /// The index of each memory object in it, and its bytes.
    pub parts: Vec<(usize, Range<usize>)>,
    pub before: Contents,
    /// `None` while it is unchanged.
    pub after: Option<Contents>,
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
    pub fn take_results(&mut self, changed: &[Option<Contents>]) {
        for (index, bytes) in &self.parts {
            match changed.get(*index).cloned().flatten().filter(|part| part.len() == bytes.len()) {
                Some(part) if part.len() == self.before.len() => self.after = Some(part),
                Some(part) => {
                    let mut whole = self.latest().to_vec();
                    whole[bytes.clone()].copy_from_slice(&part);
                    self.after = Some(whole.into());
                }
                None => {}
            }
        }
    }
}

fn overlap(one: Range<usize>, other: Range<usize>) -> Option<Range<usize>> {
    Some(one.start.max(other.start)..one.end.min(other.end)).filter(|shared| !shared.is_empty())
}

/// In the order of the arguments.
pub fn gather(memory: &[wire::MemoryCopy], contents: &[Contents]) -> Vec<Resource> {
    let single = |(index, (memory, contents)): (usize, (&wire::MemoryCopy, &Contents))| Resource {
        owner: memory.storage,
        origin: memory.origin as usize,
        image: memory.image,
        parts: vec![(index, 0..contents.len())],
        before: contents.clone(),
        after: None,
    };
    let mut singles: Vec<Resource> = memory.iter().zip(contents).enumerate().map(single).collect();
    singles.sort_by_key(|single| (single.image.is_some(), single.owner, single.origin));
    let mut resources: Vec<Resource> = Vec::new();
    for single in singles {
        match resources.last_mut().filter(|last| single.image.is_none() && last.overlaps(&single)) {
            Some(last) => {
                let start = single.origin - last.origin;
                last.parts.push((single.parts[0].0, start..start + single.before.len()));
                let beyond = single.before.get(last.before.len() - start..).unwrap_or_default();
                last.before = [&last.before, beyond].concat().into();
            }
            None => resources.push(single),
        }
    }
    resources.sort_by_key(|resource| resource.parts.iter().map(|(index, _)| *index).min());
    resources
}
