//! This process's end of the conversation with `clscope`.
//!
//! Each request opens its own connection and no descriptor stays open, so a program that closes descriptors which it
//! does not know does no harm.

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use crate::codec::{self, Wire};
use crate::lock;
use crate::system::{self, Mapping};
use crate::wire::{self, Control, Message, OUTBOX_HEADER, Purpose, Reply, Request, Settings};

const OUTBOX_BYTES: usize = 1 << 20;

struct Shared {
    socket: PathBuf,
    control: Mapping,
    settings: Settings,
}

struct Outbox {
    mapping: Mapping,
    encoded: Vec<u8>,
}

static SHARED: OnceLock<Shared> = OnceLock::new();
static OUTBOX: Mutex<Option<Outbox>> = Mutex::new(None);
static IS_DISCONNECTED: AtomicBool = AtomicBool::new(false);
/// The outbox is still the parent's.
static HAS_FORKED: AtomicBool = AtomicBool::new(false);
static FIRST_PROCESS: OnceLock<u32> = OnceLock::new();

fn exchange(socket: &PathBuf, request: &Request) -> Option<Reply> {
    let reply = UnixStream::connect(socket).and_then(|stream| {
        codec::send(request, &stream)?;
        codec::receive(&stream)
    });
    if matches!(reply, Ok(Reply::Stop) | Err(_)) && !IS_DISCONNECTED.swap(true, Ordering::Relaxed) && reply.is_err() {
        // A recorder that was killed cannot say so itself, and the program may go on for long.
        let words = if SHARED.get().is_some_and(|shared| shared.settings.purpose == Purpose::Live) {
            "clscope: it has ended, and this process goes on unchanged\n"
        } else {
            "clscope: the recorder is gone, so this process's later launches are missed\n"
        };
        let _ = io::stderr().write_all(words.as_bytes());
    }
    reply.ok().filter(|reply| *reply != Reply::Stop)
}

fn open(socket: &PathBuf) -> Option<(Outbox, Settings)> {
    let made = Mapping::new(OUTBOX_BYTES);
    // `clscope` reports a descriptor that it cannot open.
    let outbox = made.as_ref().map_or(-1, |(_, file)| file.as_raw_fd());
    match exchange(socket, &Request::Hello { outbox })? {
        Reply::Welcome { settings } => Some((Outbox { mapping: made?.0, encoded: Vec::new() }, settings)),
        _ => None,
    }
}

/// Says whether there is a `clscope` to report to.
pub fn connect() -> bool {
    extern "C" fn note_fork() {
        HAS_FORKED.store(true, Ordering::Relaxed);
    }
    extern "C" fn note_exit() {
        if !is_forked() {
            post(crate::stream::Event::Exit);
        }
    }
    let mut outbox = lock(&OUTBOX);
    if SHARED.get().is_none()
        && let Some(socket) = env::var_os(wire::SOCKET_VARIABLE).map(PathBuf::from)
        && let Some((opened, settings)) = open(&socket)
        && let Ok(file) = File::options().read(true).write(true).open(socket.with_extension(wire::CONTROL_EXTENSION))
        && let Some(control) = Mapping::of(&file, 8 * (Control::IsStopped as usize + 1))
    {
        *outbox = Some(opened);
        SHARED.get_or_init(|| Shared { socket, control, settings });
        FIRST_PROCESS.get_or_init(std::process::id);
        system::after_fork(note_fork);
        system::at_exit(note_exit);
        system::wait_before_exit_handlers();
    }
    SHARED.get().is_some()
}

fn shared() -> &'static Shared {
    SHARED.get().expect("the hooks are installed only after connecting")
}

pub fn settings() -> &'static Settings {
    &shared().settings
}

pub fn is_timeline() -> bool {
    settings().purpose == Purpose::Timeline
}

pub fn is_live() -> bool {
    settings().purpose == Purpose::Live
}

/// Whether the stream leaves out call sites, objects and what launches touch, which would cost more than it may.
pub fn is_light() -> bool {
    is_timeline() || (is_live() && !crate::live::is_capturing())
}

pub fn wants_times() -> bool {
    matches!(settings().purpose, Purpose::Timeline | Purpose::Capture | Purpose::Live)
}

pub fn control(word: Control) -> &'static AtomicU64 {
    shared().control.word(word as usize)
}

/// The driver's threads stay with the parent.
pub fn is_forked() -> bool {
    FIRST_PROCESS.get() != Some(&std::process::id())
}

pub fn is_stopped() -> bool {
    IS_DISCONNECTED.load(Ordering::Relaxed) || control(Control::IsStopped).load(Ordering::Relaxed) != 0
}

/// `None` if `clscope` has stopped listening.
pub fn request(request: &Request) -> Option<Reply> {
    if is_stopped() { None } else { exchange(&shared().socket, request) }
}

/// Has `clscope` take all messages so far. Gives the bytes of snapshots that it has finished with.
pub fn drain() -> Option<u64> {
    let _outbox = lock(&OUTBOX);
    drain_locked()
}

fn drain_locked() -> Option<u64> {
    match request(&Request::Drain)? {
        Reply::Drained { consumed } => Some(consumed),
        _ => None,
    }
}

pub fn post(message: impl Into<Message>) {
    if is_stopped() {
        return;
    }
    let mut outbox = lock(&OUTBOX);
    if HAS_FORKED.load(Ordering::Relaxed) {
        HAS_FORKED.store(false, Ordering::Relaxed);
        *outbox = open(&shared().socket).map(|(outbox, _)| outbox);
    }
    let Some(Outbox { mapping, encoded }) = outbox.as_mut() else { return };
    encoded.clear();
    message.into().write(encoded);
    // `clscope` joins the pieces of a message that is larger than the outbox.
    for piece in encoded.chunks(OUTBOX_BYTES - OUTBOX_HEADER) {
        let mut length = mapping.word(0).load(Ordering::Relaxed) as usize;
        if OUTBOX_HEADER + length + piece.len() > OUTBOX_BYTES {
            if drain_locked().is_none() {
                return;
            }
            length = 0;
        }
        mapping.write(OUTBOX_HEADER + length, piece);
        mapping.word(0).store((length + piece.len()) as u64, Ordering::Release);
    }
}
