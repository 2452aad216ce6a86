//! Makes a capture of what the layer reports.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::inbox::{Outcome, Taken};
use super::store::Full;
use super::{LaunchWriter, Sink, Symbols};
use crate::capture::events::{EVENTS_FILE, Entry};
use crate::capture::index::{Ending, Record};
use crate::capture::private::without_folders;
use crate::capture::stream::Event;
use crate::capture::{CapturedLaunch, State};
use crate::error::Result;
use crate::files::short_name;

/// So many bytes of events are compressed at a time. They must fit in the store's reserve.
const EVENT_BATCH: usize = 64 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    pub launches: usize,
    pub bytes: u64,
}

#[derive(Clone, Default)]
pub struct Summary {
    pub launches: usize,
    pub bytes: u64,
    /// For each reason, how many launches are only listed, and the kernel of the first.
    pub not_captured: BTreeMap<String, (usize, String)>,
    /// How often each function was called whose commands the layer does not know.
    pub unseen: BTreeMap<String, usize>,
    /// The kernel of each launch that has not ended, by its number.
    pub running: BTreeMap<usize, String>,
    pub stopped: Option<String>,
    /// Why it is incomplete for another cause than a limit or a full disk.
    pub damage: Option<String>,
}

pub struct Recorder {
    writer: LaunchWriter,
    most_launches: usize,
    symbols: Symbols,
    /// Lines that have yet to be written.
    events: Vec<u8>,
    has_events: bool,
    /// The launches whose times have not come, by process and command.
    untimed: HashMap<(u64, u64), CapturedLaunch>,
    summary: Summary,
    /// Is told at once why capturing stops, while the program goes on.
    on_stop: fn(&str),
}

impl Recorder {
    pub fn create(folder: &Path, command: &[OsString], limits: Limits, on_stop: fn(&str)) -> Result<Self> {
        Ok(Self {
            writer: LaunchWriter::create(folder, command, limits.bytes, true)?,
            most_launches: limits.launches,
            symbols: Symbols::default(),
            events: Vec::new(),
            has_events: false,
            untimed: HashMap::new(),
            summary: Summary::default(),
            on_stop,
        })
    }

    fn stop(&mut self, Full(cause): Full) {
        self.writer.store.release_reserve();
        if self.summary.stopped.is_none() {
            (self.on_stop)(&cause);
            self.summary.stopped = Some(cause);
        }
    }

    fn write_events(&mut self) -> Result<(), Full> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        let compressed =
            encoder.write_all(&self.events).and_then(|()| encoder.finish()).expect("a vector takes any bytes");
        self.writer.store.extend(EVENTS_FILE, &compressed)?;
        self.events.clear();
        self.has_events = true;
        Ok(())
    }

    fn record(&mut self, process: u64, taken: &Taken) -> Result<(), Full> {
        let record = self.writer.write(process, taken)?;
        self.writer.store.append(&Record::Launch(record.clone()))?;
        self.writer.store.commit();
        if self.summary.running.remove(&record.launch).is_none() {
            self.summary.launches += 1;
            if let Some(reason) = record.reason.clone().filter(|_| record.state == State::NotCaptured) {
                self.summary.not_captured.entry(reason).or_insert((0, record.kernel.clone())).0 += 1;
            }
        }
        if matches!(taken.outcome, Outcome::Running) && taken.before.is_some() {
            self.summary.running.insert(record.launch, record.kernel.clone());
        }
        self.untimed.insert((process, taken.command.id), record);
        Ok(())
    }

    /// A capture of nothing is removed.
    pub fn finish(mut self, status: String, damage: Option<&str>) -> Summary {
        self.writer.store.release_reserve();
        if let Err(full) = self.write_events() {
            self.stop(full);
        }
        let Self { writer: LaunchWriter { mut store, .. }, mut summary, has_events, .. } = self;
        summary.damage = damage.or(store.damage()).map(str::to_owned);
        let end = Record::End(Ending {
            status,
            stopped: summary.stopped.clone(),
            damage: summary.damage.clone(),
            has_events,
        });
        let mut ended = store.append(&end);
        if ended.is_err() && summary.stopped.is_some() {
            // The capture has stopped early anyway, and without its end it would look as if it had been killed.
            ended = store.replace_last_record(&end);
        }
        if let Err(Full(cause)) = ended {
            summary.damage.get_or_insert(format!("its last record could not be written: {cause}"));
        }
        if summary.launches == 0 {
            store.remove();
        }
        Summary { bytes: store.bytes, ..summary }
    }
}

impl Sink for Recorder {
    fn event(&mut self, process: u64, mut event: Event) {
        let mut timed = None;
        match &mut event {
            Event::Times { command, start, end, .. } => {
                let seconds = Some(end.saturating_sub(*start) as f64 / 1e9);
                timed = self.untimed.remove(&(process, *command)).map(|record| CapturedLaunch { seconds, ..record });
            }
            _ if self.is_full() => {}
            Event::Site { frames, .. } => {
                *frames = self.symbols.resolve(frames);
                frames.iter_mut().for_each(|frame| frame.file = short_name(frame.file.as_ref()));
            }
            Event::Command { command } => self.writer.writes.follow(process, command),
            Event::Released { id } => self.writer.writes.forget(process, *id),
            Event::Failure { failure } => failure.build_log = without_folders(&failure.build_log),
            Event::Unseen { call } => *self.summary.unseen.entry(call.function.to_string()).or_default() += 1,
            _ => {}
        }
        // The launches that were captured last get their times after a limit too.
        if self.is_full() && (timed.is_none() || self.summary.launches < self.most_launches) {
            return;
        }
        serde_json::to_writer(&mut self.events, &Entry { process, event }).expect("an event has only text and numbers");
        self.events.push(b'\n');
        let written = timed.map_or(Ok(()), |record| self.writer.store.append(&Record::Launch(record)));
        if let Err(full) =
            written.and_then(|()| if self.events.len() < EVENT_BATCH { Ok(()) } else { self.write_events() })
        {
            self.stop(full);
        }
    }

    fn launch(&mut self, process: u64, taken: &Taken) {
        let is_known = self.summary.running.contains_key(&(taken.snapshot.number as usize));
        if self.summary.launches >= self.most_launches && !is_known {
            let launches = if self.most_launches == 1 { "launch" } else { "launches" };
            self.stop(Full(format!("it has reached the limit of {} {launches} (--count)", self.most_launches)));
        }
        if !self.is_full()
            && let Err(full) = self.record(process, taken)
        {
            self.writer.store.roll_back();
            self.summary.running.remove(&(taken.snapshot.number as usize));
            self.stop(full);
        }
    }

    fn is_full(&self) -> bool {
        self.summary.stopped.is_some()
    }
}
