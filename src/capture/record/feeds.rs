//! Which earlier launch made the bytes that a launch is given.
//!
//! The layer does not watch transfers, so contents are the evidence: they must still be what that launch left.

use std::collections::HashMap;
use std::ops::Range;

use super::memory::{Resource, overlap};
use super::store::Store;
use crate::capture::{Digest, Feed};

/// Of one memory object, for a program that writes it in ever new pieces.
const MOST_WRITES_KEPT: usize = 256;

#[derive(Clone)]
struct Write {
    launch: usize,
    resource: String,
    /// In the owner's storage.
    span: Range<usize>,
    contents: Digest,
}

#[derive(Default)]
pub struct Writes {
    /// By process and owner, oldest first.
    in_place: HashMap<(u64, u64), Vec<Write>>,
    /// For results that were copied to other memory, on the device or through the host.
    by_contents: HashMap<Digest, Write>,
}

impl Writes {
    pub fn note(&mut self, process: u64, launch: usize, name: &str, resource: &Resource, contents: &Digest) {
        let write = Write { launch, resource: name.to_owned(), span: resource.span(), contents: contents.clone() };
        // Any buffer may be full of one value by chance.
        let bytes = resource.latest();
        if resource.after.is_some() && bytes.iter().zip(bytes.iter().skip(16)).any(|(one, other)| one != other) {
            self.by_contents.insert(contents.clone(), write.clone());
        }
        let writes = self.in_place.entry((process, resource.owner)).or_default();
        writes.retain(|old| overlap(old.span.clone(), write.span.clone()) != Some(old.span.clone()));
        writes.drain(..writes.len().saturating_sub(MOST_WRITES_KEPT));
        writes.push(write);
    }

    pub fn feeding(&self, process: u64, resource: &Resource, contents: &Digest, store: &Store) -> Vec<Feed> {
        let feed = |write: &Write, from, to, bytes| Feed {
            launch: write.launch,
            resource: write.resource.clone(),
            from,
            to,
            bytes,
        };
        let still_there = |write: &Write| {
            let shared = overlap(write.span.clone(), resource.span())?;
            let [from, to] = [write.span.start, resource.origin].map(|origin| shared.start - origin);
            let is_same = if write.span == resource.span() {
                write.contents == *contents
            } else {
                store.get(&write.contents)?.get(from..from + shared.len())? == &resource.before[to..][..shared.len()]
            };
            is_same.then(|| feed(write, from, to, shared.len()))
        };
        let writes = self.in_place.get(&(process, resource.owner)).into_iter().flatten();
        let mut feeds: Vec<Feed> = writes.filter_map(still_there).collect();
        if feeds.is_empty() {
            feeds.extend(self.by_contents.get(contents).map(|write| feed(write, 0, 0, resource.before.len())));
        }
        feeds
    }
}
