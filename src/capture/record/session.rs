//! Runs a program with the layer in it, and serves the layer until the program ends.

use std::ffi::OsString;
use std::io::{self, BufReader};
use std::os::unix::net::{UnixListener, UnixStream};
use std::os::unix::process::ExitStatusExt;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::{env, fs, thread};

use parking_lot::Mutex;
use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::SignalsInfo;
use signal_hook::iterator::exfiltrator::WithOrigin;
use tempfile::TempDir;

use super::program::Unit;
use super::recorder::{Limits, Recorder, Summary};
use super::store::Store;
use crate::capture::private::{private_temp_folder, program_name};
use crate::capture::wire::{self, Reply, Request, Wire};
use crate::error::{Error, InFile, Result};

static LAYER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/layer"));
const LAYERS_VARIABLE: &str = "OPENCL_LAYERS";
/// A program that is loaded from a cached binary has no source.
const CACHES_OFF: [(&str, &str); 3] =
    [("OPENCV_OPENCL_CACHE_ENABLE", "0"), ("PYOPENCL_NO_CACHE", "1"), ("CLESPERANTO_NO_CACHE", "1")];
/// These libraries cache binaries only where such a variable is set.
const CACHE_FOLDERS: [&str; 2] = ["CLFFT_CACHE_PATH", "VIENNACL_CACHE_PATH"];
const UNSERVED: &str = "the recorder could not serve one of the program's processes, so launches may be missing";

pub struct Options<'a> {
    pub folder: &'a Path,
    /// The program and its arguments.
    pub command: &'a [OsString],
    pub kernels: &'a [String],
    pub skip: u64,
    pub limits: Limits,
    /// Is told at once why capturing stops, while the program goes on.
    pub on_stop: fn(&str),
}

pub struct Outcome {
    /// As a shell gives it: 128 and the number, for a signal.
    pub exit_code: u8,
    pub status: ExitStatus,
    pub summary: Summary,
    /// Whether this machine's OpenCL loader loads layers. It is only asked if the program's did not.
    pub loader_has_layers: bool,
}

/// The layer's library and the socket, which are removed with it.
struct Layer {
    library: PathBuf,
    socket: PathBuf,
    _folders: [TempDir; 2],
}

impl Layer {
    fn new() -> Result<Self> {
        // A socket's path must be short, but no library can be loaded from a /tmp that is mounted `noexec`.
        let for_socket = private_temp_folder(&env::temp_dir()).in_file(env::temp_dir())?;
        let cache =
            dirs::cache_dir().map(|cache| cache.join("clscope")).filter(|cache| fs::create_dir_all(cache).is_ok());
        let for_library = cache
            .and_then(|cache| private_temp_folder(&cache).ok())
            .map_or_else(|| private_temp_folder(for_socket.path()), Ok);
        let for_library = for_library.in_file(for_socket.path())?;
        let library = for_library.path().join(format!("libclscope_layer{}", env::consts::DLL_SUFFIX));
        crate::files::write_whole(&library, LAYER)?;
        Ok(Self { library, socket: for_socket.path().join("socket"), _folders: [for_library, for_socket] })
    }

    fn load_into<'c>(&self, command: &'c mut Command, options: &Options) -> Result<&'c mut Command> {
        let others = env::var_os(LAYERS_VARIABLE).unwrap_or_default();
        let others = env::split_paths(&others).filter(|path| path.as_os_str() != "");
        let layers = env::join_paths(others.chain([self.library.clone()])).in_file(&self.library)?;
        CACHE_FOLDERS.iter().fold(&mut *command, Command::env_remove).envs(CACHES_OFF);
        Ok(command
            .env(LAYERS_VARIABLE, layers)
            .env(wire::SOCKET_VARIABLE, &self.socket)
            .env(wire::KERNELS_VARIABLE, options.kernels.join(","))
            .env(wire::SKIP_VARIABLE, options.skip.to_string()))
    }
}

pub fn run(options: &Options) -> Result<Outcome> {
    let [program, arguments @ ..] = options.command else { return Err(Error::usage("name a program after --")) };
    let layer = Layer::new()?;
    let listener = UnixListener::bind(&layer.socket).in_file(&layer.socket)?;
    let mut command = Command::new(program);
    layer.load_into(command.args(arguments), options)?;
    let store = Store::create(options.folder, program_name(options.command), options.limits.bytes)?;
    let recorder = Arc::new(Mutex::new(Recorder::new(store, options.limits.launches, options.on_stop)));
    let served = recorder.clone();
    thread::spawn(move || {
        for stream in listener.incoming() {
            let recorder = served.clone();
            let serve = move |stream: UnixStream| {
                // A connection that ends early belongs to a process that has died, and its launch stays as running.
                if panic::catch_unwind(AssertUnwindSafe(|| serve(&stream, &recorder))).is_err() {
                    recorder.lock().note_damage(UNSERVED);
                }
            };
            if stream.and_then(|stream| thread::Builder::new().spawn(move || serve(stream))).is_err() {
                served.lock().note_damage(UNSERVED);
            }
        }
    });
    let status = command.spawn().and_then(wait);
    if !layer.socket.exists() || !layer.library.exists() {
        recorder
            .lock()
            .note_damage("its temporary files were removed while the program ran, so launches may be missing");
    }
    let summary = recorder.lock().finish(status.as_ref().map_or(String::new(), ExitStatus::to_string));
    // A whole command line in quotes, or a variable's assignment, may have been given in place of a program.
    let status = status.in_file(program.to_string_lossy().split_inclusive([' ', '=']).next().unwrap_or_default())?;
    if !summary.has_layer {
        let mut probe = Command::new(env::current_exe().in_file("clscope")?);
        let _ = layer.load_into(probe.arg("devices"), options)?.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
    let exit_code = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8;
    Ok(Outcome { exit_code, status, summary, loader_has_layers: recorder.lock().has_layer() })
}

/// Outlives the signals that end the program, and passes on those that were sent to this process alone.
fn wait(mut child: Child) -> io::Result<ExitStatus> {
    // The handlers come after the spawn, so that the program inherits what its shell has set.
    let mut signals = SignalsInfo::<WithOrigin>::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ])?;
    let (handle, pid) = (signals.handle(), Pid::from_child(&child));
    thread::spawn(move || {
        // A terminal's signals have no sending process, and reach the program by themselves.
        let sent = signals.forever().filter(|origin| origin.process.is_some() && origin.signal != SIGXFSZ);
        for signal in sent.filter_map(|origin| Signal::from_named_raw(origin.signal)) {
            let _ = kill_process(pid, signal);
        }
    });
    child.wait().inspect(|_| handle.close())
}

fn serve(stream: &UnixStream, recorder: &Mutex<Recorder>) -> io::Result<()> {
    let mut reader = BufReader::new(stream);
    let mut begun = None;
    loop {
        let mut number = None;
        match Request::read(&mut reader)? {
            Request::Loaded {} => recorder.lock().note_layer(),
            Request::Compile { unit } => {
                let unit = Unit::read(&unit);
                number = Some(recorder.lock().compile(unit));
            }
            Request::Link { programs, options } => number = Some(recorder.lock().link(&programs, &options)),
            Request::Begin { launch } => begun = recorder.lock().begin(launch),
            Request::End { failure, nanoseconds, after } => {
                let results = failure.map_or(Ok((nanoseconds, after)), Err);
                if let Some(begun) = begun.take() {
                    recorder.lock().end(begun, results);
                }
            }
        }
        let reply = match number {
            _ if begun.is_none() && recorder.lock().is_stopped() => Reply::Stop {},
            Some(number) => Reply::Program { number: number as u64 },
            None => Reply::Continue {},
        };
        wire::send(&reply, stream)?;
        if begun.is_none() {
            return Ok(());
        }
    }
}
