//! The stream of events as a capture stores it: a line of JSON for each, compressed with gzip.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};

use flate2::read::MultiGzDecoder;
use serde::{Deserialize, Serialize};

use super::Capture;
use super::stream::{Event, Span};
use crate::error::{Error, InFile, Result};

pub const EVENTS_FILE: &str = "events.jsonl.gz";
const LONGEST_LINE: u64 = 16 << 20;
/// A file may come from anyone, and the rows of a span are visited one by one.
const MOST_ROWS: u64 = 1 << 28;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// The process's id. The upper half tells apart programs that have had the same one.
    pub process: u64,
    pub event: Event,
}

fn is_possible(span: &Span) -> bool {
    let steps = [1, span.pitches[0], span.pitches[1]].into_iter().zip(span.size);
    let end = steps.fold(span.start, |end, (pitch, count)| end.saturating_add(pitch.saturating_mul(count)));
    end.max(span.bytes()) < 1 << 62 && span.size[1].saturating_mul(span.size[2]) <= MOST_ROWS
}

impl Capture {
    /// Hands each event to `take`. A capture of format version 1 has none.
    pub fn read_events(&self, mut take: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        if !self.has_events() {
            return Ok(());
        }
        let path = self.file(EVENTS_FILE)?;
        let mut reader = BufReader::new(MultiGzDecoder::new(File::open(&path).in_file(&path)?));
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            match reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                Ok(0) => break,
                // The recorder was killed while it wrote, which is reported by itself.
                Err(_) if self.damage().is_some() => break,
                read => read.in_file(&path)?,
            };
            let damaged = |cause: &dyn std::fmt::Display| Error::file(&path, format!("line {number}: {cause}"));
            let entry: Entry = serde_json::from_slice(&line).map_err(|cause| damaged(&cause))?;
            if matches!(&entry.event, Event::Command { command } if !command.accesses.iter().all(|access| is_possible(&access.span)))
            {
                return Err(damaged(&"no memory is that large"));
            }
            take(entry)?;
        }
        Ok(())
    }
}
