//! One process's messages, in their order, with each launch's memory once the device has copied it.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::Sink;
use super::memory::Contents;
use super::programs::{Built, Programs};
use crate::capture::codec::Wire;
use crate::capture::orders::{Note, Picture};
use crate::capture::stream::{Command, Event};
use crate::capture::wire::{self, Message, OUTBOX_HEADER, Place, Role, Snapshot};

/// A launch that runs for longer is handed on before it ends, in case that `clscope` is killed.
const RUNNING_AFTER: Duration = Duration::from_millis(200);

/// A launch with its memory.
#[derive(Clone)]
pub struct Taken {
    pub snapshot: Snapshot,
    pub command: Command,
    pub program: Option<Arc<Built>>,
    /// For each of the snapshot's memory objects. `None` if they were not copied, for the snapshot's reason.
    pub before: Option<Vec<Contents>>,
    pub outcome: Outcome,
}

#[derive(Clone)]
pub enum Outcome {
    /// It may be handed on again, with another outcome.
    Running,
    /// With the contents of each memory object that it changed.
    Done(Vec<Option<Contents>>),
    Failed(&'static str),
}

/// What the threads that answer a process's requests share with the one that reads its messages.
pub struct Mailbox {
    outbox: File,
    /// The bytes of the outbox that have been fetched.
    fetched: u64,
    unread: Vec<u8>,
    pub chunks: HashMap<u64, Arc<File>>,
    /// The bytes of snapshots that have been handed on.
    pub consumed: u64,
}

fn read_word(file: &File, offset: u64) -> io::Result<u64> {
    let (mut word, mut again) = ([0; 8], [1; 8]);
    // The system does not promise to copy a word in one piece.
    while word != again {
        file.read_exact_at(&mut word, offset)?;
        file.read_exact_at(&mut again, offset)?;
    }
    Ok(u64::from_ne_bytes(word))
}

fn read_bytes(chunk: &File, offset: u64, bytes: u64) -> io::Result<Vec<u8>> {
    let mut contents = vec![0; bytes.min(wire::LARGEST_MEMORY) as usize];
    chunk.read_exact_at(&mut contents, offset).map(|()| contents)
}

impl Mailbox {
    pub fn new(outbox: File) -> Self {
        Self { outbox, fetched: 0, unread: Vec::new(), chunks: HashMap::new(), consumed: 0 }
    }

    fn fetch(&mut self) -> io::Result<()> {
        let (length, start) = (read_word(&self.outbox, 0)?.min(self.outbox.metadata()?.len()), self.unread.len());
        self.unread.resize(start + length.saturating_sub(self.fetched) as usize, 0);
        let offset = OUTBOX_HEADER as u64 + std::mem::replace(&mut self.fetched, length);
        self.outbox.read_exact_at(&mut self.unread[start..], offset)
    }

    /// The layer waits meanwhile.
    pub fn drain(&mut self) -> io::Result<()> {
        self.fetch()?;
        self.fetched = 0;
        self.outbox.write_all_at(&[0; OUTBOX_HEADER], 0)
    }
}

/// The launch that holds up the later messages.
struct Awaited {
    taken: Taken,
    place: Place,
    /// `None` once it has been handed on as running.
    since: Option<Instant>,
}

pub struct Inbox {
    pub process: u64,
    pub mailbox: Arc<Mutex<Mailbox>>,
    /// A later snapshot may leave out memory that has not changed.
    keeps_copies: bool,
    bytes: Vec<u8>,
    /// How many of the `bytes` have been read.
    position: usize,
    awaited: Option<Awaited>,
    /// The last copy of each memory object.
    copies: HashMap<u64, Contents>,
    /// The launches with a snapshot whose commands have not come. One that crashes the program at once has none.
    unconfirmed: BTreeMap<u64, Command>,
}

impl Inbox {
    pub fn new(process: u64, mailbox: Arc<Mutex<Mailbox>>, keeps_copies: bool) -> Self {
        let (copies, unconfirmed) = Default::default();
        Self { process, mailbox, keeps_copies, bytes: Vec::new(), position: 0, awaited: None, copies, unconfirmed }
    }

    /// Hands on all that is ready, and says whether there was anything. With `is_over` nothing more will come.
    pub fn pump(&mut self, programs: &Programs, sink: &mut dyn Sink, is_over: bool) -> io::Result<bool> {
        self.bytes.drain(..std::mem::take(&mut self.position));
        let mut mailbox = self.mailbox.lock();
        mailbox.fetch()?;
        self.bytes.append(&mut mailbox.unread);
        drop(mailbox);
        while self.advance(sink, is_over)? {
            let mut rest = &self.bytes[self.position..];
            let Some(message) = Message::read(&mut rest) else { break };
            self.position = self.bytes.len() - rest.len();
            self.take(message, programs, sink)?;
        }
        if is_over {
            for command in std::mem::take(&mut self.unconfirmed).into_values() {
                sink.event(self.process, Event::Command { command });
            }
        }
        Ok(self.position > 0)
    }

    fn take(&mut self, message: Message, programs: &Programs, sink: &mut dyn Sink) -> io::Result<()> {
        match message {
            Message::Event { mut event } => {
                match &mut event {
                    Event::Command { command } => drop(self.unconfirmed.remove(&command.id)),
                    Event::Released { id } => drop(self.copies.remove(id)),
                    Event::Build { program, kernels, .. } => {
                        kernels.extend(
                            program.and_then(|number| programs.get(number)).iter().flat_map(|built| built.kernels()),
                        );
                    }
                    Event::Failure { failure } => {
                        self.unconfirmed.retain(|_, command| command.call.start != failure.call.start);
                        if let Some(program) = failure.program.and_then(|number| programs.get(number)) {
                            program.explain(failure);
                        }
                    }
                    _ => {}
                }
                sink.event(self.process, event);
            }
            Message::Snapshot { snapshot, command } => {
                let (program, place) = (snapshot.program.and_then(|number| programs.get(number)), snapshot.place);
                self.unconfirmed.insert(command.id, command.clone());
                let taken = Taken { snapshot, command, program, before: None, outcome: Outcome::Running };
                match place {
                    Some(place) => self.awaited = Some(Awaited { taken, place, since: Some(Instant::now()) }),
                    None => sink.launch(self.process, &taken),
                }
            }
            Message::ChunkDone { chunk } => drop(self.mailbox.lock().chunks.remove(&chunk)),
            Message::Note { note: Note::Picture { picture } } => {
                let contents = self.read_picture(&picture)?;
                sink.picture(picture, contents);
            }
            Message::Note { note } => sink.note(self.process, note),
        }
        Ok(())
    }

    fn chunk(&self, place: Place) -> io::Result<Arc<File>> {
        Ok(self.mailbox.lock().chunks.get(&place.chunk).cloned().ok_or(io::ErrorKind::NotFound)?)
    }

    fn read_picture(&self, picture: &Picture) -> io::Result<Vec<Vec<u8>>> {
        let Some(place) = picture.place else { return Ok(Vec::new()) };
        let (chunk, count) = (self.chunk(place)?, picture.nanoseconds.len() as u64);
        (0..count)
            .map(|half| read_bytes(&chunk, place.offset + half * place.bytes / count, place.bytes / count))
            .collect()
    }

    /// Says whether no launch is awaited any longer.
    fn advance(&mut self, sink: &mut dyn Sink, is_over: bool) -> io::Result<bool> {
        let chunk = self.awaited.as_ref().map(|awaited| self.chunk(awaited.place)).transpose()?;
        let Some((Awaited { taken, place, since }, chunk)) = self.awaited.as_mut().zip(chunk) else { return Ok(true) };
        let read = |offset: u64, bytes: u64| read_bytes(&chunk, place.offset + offset, bytes).map(Contents::from);
        let memory = taken.snapshot.memory.clone();
        if taken.before.is_none() {
            let flag = read_word(&chunk, place.offset)?;
            if flag == 0 && !is_over {
                return Ok(false);
            }
            let mut before = Vec::new();
            for copy in memory.iter().filter(|_| flag == wire::COPIED) {
                let contents = copy.before.map(|offset| read(offset, copy.bytes)).transpose()?;
                before.extend(contents.or_else(|| self.copies.get(&copy.object).cloned()));
            }
            if flag == wire::COPIED && before.len() == memory.len() {
                self.copies.extend(memory.iter().map(|copy| copy.object).zip(before.iter().cloned()));
                taken.before = Some(before);
            } else {
                let reason = if flag == 0 { "the program ended before it began" } else { "an earlier command failed" };
                taken.snapshot.reason = Some(reason.to_owned());
                self.copies.retain(|object, _| memory.iter().all(|copy| copy.object != *object));
            }
        }
        if let Some(before) = taken.before.as_ref().filter(|_| taken.snapshot.role != Role::Checked) {
            taken.outcome = match read_word(&chunk, place.offset + 8)? {
                0 if is_over => Outcome::Running,
                0 => {
                    if since.take_if(|since| since.elapsed() > RUNNING_AFTER).is_some() {
                        sink.launch(self.process, taken);
                    }
                    return Ok(false);
                }
                wire::COPIED => {
                    let mut changed = Vec::new();
                    for (copy, before) in memory.iter().zip(before) {
                        let after = copy.after.map(|offset| read(offset, copy.bytes)).transpose()?;
                        changed.push(after.filter(|after| after[..] != before[..]));
                    }
                    let objects = memory.iter().map(|copy| copy.object).zip(changed.iter().cloned());
                    self.copies.extend(objects.filter_map(|(object, after)| Some((object, after?))));
                    Outcome::Done(changed)
                }
                wire::REFUSED => Outcome::Failed(crate::capture::index::REFUSED),
                _ => {
                    self.copies.retain(|object, _| memory.iter().all(|copy| copy.object != *object));
                    Outcome::Failed("it failed on the device, or its results could not be read")
                }
            };
        }
        sink.launch(self.process, taken);
        self.mailbox.lock().consumed += place.bytes;
        self.awaited = None;
        if !self.keeps_copies {
            self.copies.clear();
        }
        Ok(true)
    }
}
