//! Which earlier launch made the bytes that a launch is given.
//!
//! Results are followed through memory and through copies, also by way of the host. The host and the launches that are
//! not captured can change bytes unseen, so the contents must also still be what that launch left.

use std::collections::HashMap;
use std::sync::Arc;

use rangemap::RangeMap;

use super::memory::Resource;
use super::store::Store;
use crate::capture::stream::{Command, CommandKind};
use crate::capture::{Digest, Feed};

/// Of one storage, for a program that writes it in ever new pieces.
const MOST_PIECES: usize = 4096;

#[derive(PartialEq, Eq)]
struct LaunchResult {
    launch: usize,
    resource: String,
    bytes: usize,
    contents: Digest,
}

#[derive(Clone, PartialEq, Eq)]
struct Piece {
    result: Arc<LaunchResult>,
    /// Where the result's first byte would be in this storage, modulo 2^64.
    origin: u64,
}

/// By process and storage.
#[derive(Default)]
pub struct Writes(HashMap<(u64, u64), RangeMap<u64, Piece>>);

impl Writes {
    fn pieces(&mut self, process: u64, storage: u64) -> &mut RangeMap<u64, Piece> {
        let pieces = self.0.entry((process, storage)).or_default();
        if pieces.len() > MOST_PIECES {
            pieces.clear();
        }
        pieces
    }

    pub fn note(&mut self, process: u64, launch: usize, name: &str, resource: &Resource, contents: &Digest) {
        let (origin, bytes) = (resource.origin as u64, resource.before.len());
        let result = Arc::new(LaunchResult { launch, resource: name.to_owned(), bytes, contents: contents.clone() });
        self.pieces(process, resource.owner).insert(origin..origin + bytes.max(1) as u64, Piece { result, origin });
    }

    pub fn follow(&mut self, process: u64, command: &Command) {
        let is_transfer =
            matches!(command.kind, CommandKind::Upload | CommandKind::Download | CommandKind::Copy | CommandKind::Fill);
        let Some(target) = command.accesses.last().filter(|target| is_transfer && target.writes) else { return };
        let mut moved = Vec::new();
        if let [source, _] = &command.accesses[..]
            && let Some(pieces) = self.0.get(&(process, source.storage))
        {
            for (from, to) in source.span.paired_with(&target.span) {
                let shift = |offset: u64| offset.wrapping_sub(from.start).wrapping_add(to);
                for (range, piece) in pieces.overlapping(&from) {
                    let piece = Piece { origin: shift(piece.origin), ..piece.clone() };
                    moved.push((shift(range.start.max(from.start))..shift(range.end.min(from.end)), piece));
                }
            }
        }
        let pieces = self.pieces(process, target.storage);
        for range in target.span.ranges() {
            pieces.remove(range);
        }
        pieces.extend(moved);
    }

    pub fn forget(&mut self, process: u64, storage: u64) {
        self.0.remove(&(process, storage));
    }

    pub fn feeding(&self, process: u64, launch: usize, resource: &Resource, store: &Store) -> Vec<Feed> {
        let span = resource.span().start as u64..resource.span().end as u64;
        let mut stored: HashMap<&Digest, Option<Vec<u8>>> = HashMap::new();
        let mut feeds = Vec::new();
        for (range, Piece { result, origin }) in
            self.0.get(&(process, resource.owner)).iter().flat_map(|all| all.overlapping(&span))
        {
            let start = range.start.max(span.start);
            let [from, to, bytes] = [start.wrapping_sub(*origin), start - span.start, range.end.min(span.end) - start]
                .map(|count| count as usize);
            let is_same = if bytes == result.bytes && bytes == resource.before.len() {
                result.contents == *resource.before.digest()
            } else {
                let left = stored.entry(&result.contents).or_insert_with(|| store.get(&result.contents));
                left.as_ref().and_then(|left| left.get(from..from + bytes)) == Some(&resource.before[to..to + bytes])
            };
            if is_same && result.launch < launch {
                feeds.push(Feed { launch: result.launch, resource: result.resource.clone(), from, to, bytes });
            }
        }
        feeds
    }
}
