//! The state of each storage: which bytes have been written, what is mapped, and whether GL has it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use opencl3::memory::{CL_MEM_READ_ONLY, CL_MEM_WRITE_ONLY};
use rangemap::RangeSet;

use super::Finding;
use super::uses::{Causes, Certainty, Use};
use crate::capture::stream::{Command, CommandKind, Object, Span};
use crate::check::checks::uninitialised::UNINITIALISED;
use crate::check::footprint::MOST_RANGES;
use crate::error::{Fix, Severity};

const ACCESS_FLAGS: &str = "access-flags";
const MAPPED: &str = "mapped";
const GL_NOT_ACQUIRED: &str = "gl-not-acquired";

#[derive(Default)]
struct Storage {
    /// `None` if all of it counts as written.
    written: Option<RangeSet<u64>>,
    is_with_gl: bool,
    is_shared_with_gl: bool,
    /// Each with its pointer.
    maps: Vec<(u64, Vec<Use>)>,
}

#[derive(Default)]
pub struct Memory {
    storages: HashMap<u64, Storage>,
    causes: Causes,
}

impl Memory {
    pub fn create(&mut self, id: u64, object: &Object) {
        if let Object::Storage { has_contents, is_shared_with_gl } = *object {
            let written = (!has_contents).then(RangeSet::new);
            self.storages
                .insert(id, Storage { written, is_with_gl: is_shared_with_gl, is_shared_with_gl, maps: Vec::new() });
        }
    }

    pub fn release(&mut self, id: u64) {
        self.storages.remove(&id);
    }

    /// The bytes of a span that nothing has written, counted as if its rows had no padding.
    fn gaps(&self, storage: u64, span: &Span) -> Vec<Range<u64>> {
        let Some(written) = self.storages.get(&storage).and_then(|storage| storage.written.as_ref()) else {
            return Vec::new();
        };
        let (mut gaps, mut done) = (Vec::new(), 0);
        for row in span.ranges() {
            gaps.extend(written.gaps(&row).map(|gap| gap.start - row.start + done..gap.end - row.start + done));
            done += row.end - row.start;
        }
        gaps
    }

    pub fn unwritten(&self, launch: &Command) -> BTreeMap<String, Vec<Range<u64>>> {
        let gaps =
            launch.accesses.iter().map(|access| (access.argument.clone(), self.gaps(access.storage, &access.span)));
        gaps.filter(|(_, gaps)| !gaps.is_empty()).collect()
    }

    fn write(&mut self, storage: u64, ranges: impl Iterator<Item = Range<u64>>) {
        let Some(storage) = self.storages.get_mut(&storage) else { return };
        if let Some(written) = &mut storage.written {
            written.extend(ranges);
        }
        storage.written.take_if(|written| written.len() > MOST_RANGES);
    }

    /// An unmap gets the `uses` of its map, since the host's writes reach the device with it.
    pub fn take(&mut self, command: &Command, uses: &mut Vec<Use>) -> Vec<Finding> {
        let mut found = Vec::new();
        let is_launch = matches!(command.kind, CommandKind::Launch { .. });
        for one in uses.iter() {
            let storage = self.storages.get(&one.access.storage);
            if storage.is_some_and(|storage| storage.is_with_gl) {
                let message = format!("{}, which is GL's and has not been acquired", one.words());
                // It is wrong to pass such an object at all.
                let mut finding =
                    Use { certainty: Certainty::Seen, ..one.clone() }.finding(GL_NOT_ACQUIRED, message, None);
                finding.diagnostic.fixes.push(Fix::Edit("Call clEnqueueAcquireGLObjects first".to_owned()));
                found.push(finding);
            }
            let maps =
                storage.iter().filter(|_| is_launch).flat_map(|storage| &storage.maps).flat_map(|(_, map)| map.last());
            if let Some(map) = maps.into_iter().find(|map| one.conflict(map).is_some()) {
                let purpose = if map.is_write { "writing" } else { "reading" };
                let mut finding = one.finding(
                    MAPPED,
                    format!("{} while the host has it mapped for {purpose}", one.words()),
                    Some(map),
                );
                finding.diagnostic.fixes.push(Fix::Edit("Unmap it first".to_owned()));
                found.extend(self.causes.add(finding));
            }
            let (flag, name) = if one.is_write { (CL_MEM_READ_ONLY, "READ") } else { (CL_MEM_WRITE_ONLY, "WRITE") };
            if is_launch && one.touched.is_some() && one.access.flags & flag != 0 {
                let message = format!("{}, which was created with CL_MEM_{name}_ONLY", one.words());
                let mut finding =
                    Use { certainty: Certainty::Seen, ..one.clone() }.finding(ACCESS_FLAGS, message, None);
                finding.diagnostic.fixes.push(Fix::Edit("Create it with CL_MEM_READ_WRITE".to_owned()));
                found.push(finding);
            }
            let span = &one.access.span;
            if command.kind == CommandKind::Download
                && !one.is_write
                && self.gaps(one.access.storage, span).first() == Some(&(0..span.bytes()))
            {
                let message = format!("{} reads {} bytes, none of which anything has written", one.actor, span.bytes());
                found.push(one.actor.finding(Severity::Warning, UNINITIALISED.code, message));
            }
        }
        self.note_writes(command, uses);
        for access in &command.accesses {
            let Some(storage) = self.storages.get_mut(&access.storage) else { continue };
            match command.kind {
                CommandKind::Acquire => storage.is_with_gl = false,
                CommandKind::Release => storage.is_with_gl = storage.is_shared_with_gl,
                CommandKind::Map { pointer } => storage.maps.push((pointer, uses.clone())),
                CommandKind::Unmap { pointer } => {
                    let map = storage
                        .maps
                        .iter()
                        .position(|(mapped, _)| *mapped == pointer)
                        .map(|at| storage.maps.remove(at).1);
                    uses.extend(map.into_iter().flatten().filter(|one| one.is_write));
                }
                _ => {}
            }
        }
        found
    }

    fn note_writes(&mut self, command: &Command, uses: &[Use]) {
        if let (CommandKind::Copy, [source, target]) = (&command.kind, &command.accesses[..]) {
            // A copy of bytes that have no value gives none.
            let gaps = self.gaps(source.storage, &source.span);
            self.write(target.storage, target.span.ranges());
            if let Some(written) = self.storages.get_mut(&target.storage).and_then(|storage| storage.written.as_mut()) {
                gaps.into_iter().flat_map(|gap| target.span.locate(gap)).for_each(|range| written.remove(range));
            }
            return;
        }
        // A launch that was passed over may have written other bytes than the one that was checked.
        if uses.iter().any(|one| one.certainty == Certainty::Assumed) {
            for access in command.accesses.iter().filter(|access| access.writes) {
                self.write(access.storage, access.span.ranges());
            }
        } else {
            for one in uses.iter().filter(|one| one.is_write) {
                self.write(one.access.storage, one.ranges());
            }
        }
    }

    pub fn finish(self) -> Vec<Finding> {
        self.causes.finish()
    }
}
