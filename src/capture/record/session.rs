//! Runs a program with the layer in it, and hands what the layer reports to a [`Sink`] until the program ends.

use std::ffi::OsString;
use std::fs::File;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixListener;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, test_kill_process, waitid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGXFSZ};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithOrigin;

use super::inbox::Inbox;
use super::programs::Programs;
use super::server::Server;
use super::{Director, Sink};
use crate::capture::wire::{self, Control, Purpose, Settings};
use crate::error::{Error, InFile, Result};
use crate::files::ScratchFolder;

static LAYER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/layer"));
const LAYERS_VARIABLE: &str = "OPENCL_LAYERS";
/// A binary that was cached without clscope has no known source.
const CACHES_OFF: [(&str, &str); 3] =
    [("OPENCV_OPENCL_CACHE_ENABLE", "0"), ("PYOPENCL_NO_CACHE", "1"), ("CLESPERANTO_NO_CACHE", "1")];
/// These libraries cache binaries only where such a variable is set.
const CACHE_FOLDERS: [&str; 2] = ["CLFFT_CACHE_PATH", "VIENNACL_CACHE_PATH"];
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// What a capture waits for. The first that comes starts it.
#[derive(Clone, Default, PartialEq)]
pub struct Start {
    pub on_signal: bool,
    pub after: Option<Duration>,
    pub at_kernel: Option<String>,
}

#[derive(Default)]
pub struct Options<'a> {
    /// The program and its arguments.
    pub command: &'a [OsString],
    pub purpose: Purpose,
    pub kernels: &'a [String],
    pub skip: u64,
    pub start: Start,
    /// It is called when a signal or the delay has started the capture.
    pub on_start: Option<fn()>,
    /// It is filled while the program runs.
    pub programs: Programs,
    /// It is set by a signal that comes after the program has ended.
    pub is_interrupted: Arc<AtomicBool>,
    pub director: Option<Arc<dyn Director>>,
    /// A window handles signals itself.
    pub leaves_signals: bool,
    /// Where the program runs, and the file that takes its stdout and stderr. Otherwise it has this process's.
    pub surroundings: Option<(&'a Path, &'a File)>,
}

/// The words that all of the program's processes see.
#[derive(Clone)]
pub struct Controls(Arc<File>);

impl Controls {
    pub fn set(&self, word: Control, value: impl Into<u64>) -> io::Result<()> {
        self.0.write_all_at(&value.into().to_ne_bytes(), 8 * word as u64)
    }
}

pub struct Ended {
    /// As a shell gives it: 128 and the number, for a signal.
    pub exit_code: u8,
    pub status: ExitStatus,
    /// Why the program's calls were not seen at all.
    pub no_layer: Option<&'static str>,
    /// Why some of them may have been missed.
    pub damage: Option<&'static str>,
}

/// The layer's library, the socket and the control words, which are removed with it.
struct Layer {
    library: PathBuf,
    socket: PathBuf,
    controls: Controls,
    /// The value of `OPENCL_LAYERS`.
    list: OsString,
    _folders: [ScratchFolder; 2],
}

impl Layer {
    fn new() -> Result<Self> {
        // A socket's path must be short, but no library can be loaded from a /tmp that is mounted `noexec`.
        let for_socket = ScratchFolder::new()?;
        let cache =
            dirs::cache_dir().map(|cache| cache.join("clscope")).filter(|cache| fs::create_dir_all(cache).is_ok());
        let for_library = cache
            .and_then(|cache| ScratchFolder::new_in(&cache).ok())
            .map_or_else(|| ScratchFolder::new_in(for_socket.path()), Ok)?;
        let library = for_library.path().join(format!("libclscope_layer{}", env::consts::DLL_SUFFIX));
        fs::write(&library, LAYER).in_file(&library)?;
        let others = env::var_os(LAYERS_VARIABLE).unwrap_or_default();
        let others = env::split_paths(&others).filter(|path| path.as_os_str() != "");
        let list = env::join_paths(others.chain([library.clone()])).in_file(&library)?;
        let socket = for_socket.path().join("socket");
        let path = socket.with_extension(wire::CONTROL_EXTENSION);
        let layer = Self {
            controls: Controls(File::create(&path).in_file(&path)?.into()),
            library,
            socket,
            list,
            _folders: [for_library, for_socket],
        };
        layer.controls.set(Control::IsStopped, false).in_file(&path)?;
        Ok(layer)
    }

    fn load_into<'c>(&self, command: &'c mut Command, purpose: Purpose) -> &'c mut Command {
        // A timeline must show the program as it is.
        if purpose != Purpose::Timeline {
            CACHE_FOLDERS.iter().fold(&mut *command, Command::env_remove).envs(CACHES_OFF);
        }
        command.env(LAYERS_VARIABLE, &self.list).env(wire::SOCKET_VARIABLE, &self.socket)
    }
}

pub fn run(options: &Options, sink: &mut dyn Sink) -> Result<Ended> {
    let [program, arguments @ ..] = options.command else { return Err(Error::usage("name a program after --")) };
    let layer = Arc::new(Layer::new()?);
    layer.controls.set(Control::IsWaiting, options.start != Start::default()).in_file(&layer.socket)?;
    let settings = Settings {
        purpose: options.purpose,
        kernels: options.kernels.to_vec(),
        skip: options.skip,
        first_kernel: options.start.at_kernel.clone(),
        layers: layer.list.clone().into_vec(),
    };
    let listener = UnixListener::bind(&layer.socket).in_file(&layer.socket)?;
    let server = Server::start(listener, settings, options.programs.clone(), options.director.clone());
    if let Some(director) = &options.director {
        director.attach(layer.controls.clone());
    }
    let mut command = Command::new(program);
    if let Some((folder, output)) = options.surroundings {
        let stream = || output.try_clone().in_file("the program's output");
        command.current_dir(folder).stdin(Stdio::null()).stdout(stream()?).stderr(stream()?);
    }
    let child = layer.load_into(command.args(arguments), options.purpose).spawn();
    // A whole command line in quotes, or a variable's assignment, may have been given in place of a program.
    let name = program.to_string_lossy().split_inclusive([' ', '=']).next().unwrap_or_default().to_owned();
    let mut child = child.in_file(&name)?;
    if !options.leaves_signals {
        watch(&child, options, &layer).in_file(&name)?;
    }
    sink.begin();
    let status = follow(&mut child, options, &layer, &server, sink).in_file(&name)?;
    let mut damage =
        server.has_failed.load(Ordering::Relaxed).then_some("one of the program's processes could not be followed");
    if !layer.socket.exists() || !layer.library.exists() {
        damage = Some("its temporary files were removed while the program ran, so launches may be missing");
    }
    let no_layer = (!server.has_layer.load(Ordering::Relaxed)).then(|| why_no_layer(&layer, &server)).transpose()?;
    let exit_code = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8;
    Ok(Ended { exit_code, status, no_layer, damage })
}

/// Gives the program's status, once the sink has had all that came before it ended.
fn follow(
    child: &mut Child,
    options: &Options,
    layer: &Layer,
    server: &Server,
    sink: &mut dyn Sink,
) -> io::Result<ExitStatus> {
    let mut inboxes: Vec<(Pid, Inbox)> = Vec::new();
    loop {
        let status = child.try_wait()?;
        // Processes that outlive the program are followed no further.
        if status.is_some() || sink.is_full() {
            let _ = layer.controls.set(Control::IsStopped, true);
        }
        inboxes.append(&mut server.new_inboxes.lock());
        let mut is_busy = false;
        inboxes.retain_mut(|(pid, inbox)| {
            let is_over = status.is_some() || sink.is_full() || test_kill_process(*pid) == Err(Errno::SRCH);
            let pumped = inbox.pump(&options.programs, sink, is_over);
            server.has_failed.fetch_or(pumped.is_err(), Ordering::Relaxed);
            is_busy |= matches!(pumped, Ok(true));
            !is_over && pumped.is_ok()
        });
        let started = Pid::from_child(child);
        let others = inboxes.iter().map(|(pid, _)| *pid).filter(|pid| *pid != started);
        let processes: Vec<Pid> = others.chain([started]).collect();
        match status {
            Some(status) => return Ok(status),
            None if !sink.tick(&processes) => {
                layer.controls.set(Control::IsStopped, true)?;
                return Err(io::Error::other("it has been left running"));
            }
            None if is_busy && !matches!(options.purpose, Purpose::Timeline | Purpose::Live) => {}
            None => thread::sleep(POLL_INTERVAL),
        }
    }
}

/// Starts the capture when that is due, outlives the signals that end the program, and passes on those that were sent
/// to this process alone. The sink may keep the session's own thread busy for long.
fn watch(child: &Child, options: &Options, layer: &Arc<Layer>) -> io::Result<()> {
    // The handlers come after the spawn, so that the program inherits what its shell has set.
    let wanted =
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ].into_iter().chain(options.start.on_signal.then_some(SIGUSR1));
    let mut signals = SignalsInfo::<WithOrigin>::new(wanted)?;
    let (pid, is_interrupted, layer) = (Pid::from_child(child), options.is_interrupted.clone(), Arc::downgrade(layer));
    let on_start = options.on_start;
    let start = move || {
        if layer.upgrade().is_some_and(|layer| layer.controls.set(Control::IsWaiting, false).is_ok()) {
            on_start.iter().for_each(|on_start| on_start());
        }
    };
    if let Some(due) = options.start.after.map(|delay| Instant::now() + delay) {
        let start = start.clone();
        thread::spawn(move || {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            start()
        });
    }
    thread::spawn(move || {
        for origin in signals.forever().filter(|origin| origin.signal != SIGXFSZ) {
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            if origin.signal == SIGUSR1 {
                start();
            } else if !matches!(waitid(WaitId::Pid(pid), peek), Ok(None)) {
                is_interrupted.store(true, Ordering::Relaxed);
            // A terminal's signals have no sending process, and reach the program by themselves.
            } else if let Some(signal) = origin.process.and(Signal::from_named_raw(origin.signal)) {
                let _ = kill_process(pid, signal);
            }
        }
    });
    Ok(())
}

/// Tries this machine's own loader.
fn why_no_layer(layer: &Layer, server: &Server) -> Result<&'static str> {
    let mut probe = Command::new(env::current_exe().in_file("clscope")?);
    let _ =
        layer.load_into(probe.arg("devices"), Purpose::Timeline).stdout(Stdio::null()).stderr(Stdio::null()).status();
    Ok(if server.has_layer.load(Ordering::Relaxed) {
        "the program made no OpenCL call through a loader with layers. If it does use OpenCL, it brings an older \
         loader of its own, calls a driver directly, or clears OPENCL_LAYERS"
    } else {
        "this machine's OpenCL loader has no layers. Install ocl-icd 2.3 or later, or Khronos's ICD loader of \
         2021 or later, and put it before NVIDIA's libOpenCL.so in LD_LIBRARY_PATH"
    })
}
