//! Which launches are captured. It is decided here, without asking `clscope`, so that the others cost next to nothing.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::{env, process};

use crate::{lock, wire};

pub struct Settings {
    pub socket: PathBuf,
    kernels: Vec<String>,
    skip: u64,
}

pub fn settings() -> &'static Settings {
    static SETTINGS: OnceLock<Settings> = OnceLock::new();
    SETTINGS.get_or_init(|| {
        let text = |name| env::var(name).unwrap_or_default();
        Settings {
            socket: env::var_os(wire::SOCKET_VARIABLE).unwrap_or_default().into(),
            kernels: text(wire::KERNELS_VARIABLE).split_terminator(',').map(str::to_owned).collect(),
            skip: text(wire::SKIP_VARIABLE).parse().unwrap_or(0),
        }
    })
}

static STOPPED: AtomicBool = AtomicBool::new(false);

pub fn stop() {
    STOPPED.store(true, Ordering::Relaxed);
}

pub fn is_stopped() -> bool {
    STOPPED.load(Ordering::Relaxed)
}

pub fn wants_kernel(name: &str) -> bool {
    let kernels = &settings().kernels;
    kernels.is_empty() || kernels.iter().any(|kernel| kernel == name)
}

/// Counts a launch of a wanted kernel, and says whether `--skip` passes over it.
pub fn skips_launch() -> bool {
    static DONE: AtomicBool = AtomicBool::new(false);
    if settings().skip == 0 || DONE.load(Ordering::Relaxed) {
        return false;
    }
    let skips = count_launch().is_ok_and(|count| count <= settings().skip);
    if !skips {
        DONE.store(true, Ordering::Relaxed);
    }
    skips
}

/// Appending is atomic, so the position after it counts the launches of all processes.
fn count_launch() -> io::Result<u64> {
    static COUNTER: Mutex<Option<(u32, File)>> = Mutex::new(None);
    let (mut counter, process) = (lock(&COUNTER), process::id());
    // A forked process would share the position with its parent.
    let file = match counter.take().filter(|(opener, _)| *opener == process) {
        Some((_, file)) => file,
        None => {
            let path = settings().socket.with_extension(wire::SKIP_COUNTER_EXTENSION);
            File::options().append(true).create(true).open(path)?
        }
    };
    let (_, file) = counter.insert((process, file));
    file.write_all(&[0])?;
    file.stream_position()
}
