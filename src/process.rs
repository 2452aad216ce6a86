//! The few things about this process that the standard library does not offer safely.
#![expect(unsafe_code, reason = "calls the C library, and sets the environment")]

use std::ffi::{c_int, c_void};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How long SIGTERM and SIGHUP wait for the work to notice them. No one may be there to send a second signal.
const STOP_TIMEOUT: Duration = Duration::from_secs(10);

static IS_STOPPING: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    fn fflush(stream: *mut c_void) -> c_int;
    safe fn _exit(status: c_int) -> !;
    #[cfg(unix)]
    fn signal(number: c_int, handler: usize) -> usize;
    #[cfg(unix)]
    safe fn kill(process: c_int, signal: c_int) -> c_int;
}

/// Flushes C's stdio buffers, through which a driver may print a kernel's `printf`.
pub fn flush_c_output() {
    // SAFETY: null means every stream.
    unsafe { fflush(std::ptr::null_mut()) };
}

/// Exits without running the drivers' exit handlers, which would wait for a hung kernel.
pub fn exit_at_once(status: i32) -> ! {
    _exit(status)
}

/// Kills the process group that this process leads, if it leads one.
fn kill_group_of(leader: u32) {
    #[cfg(unix)]
    if let Ok(leader @ 2..) = c_int::try_from(leader) {
        const SIGKILL: c_int = 9;
        kill(-leader, SIGKILL);
    }
    #[cfg(not(unix))]
    let _ = leader;
}

/// Ends a [shielded](shield_from_interrupts) child, and the programs that it has started, such as Clang.
/// The child must not have been waited for, since its number could then be another's.
pub fn kill_group(child: &mut std::process::Child) -> std::io::Result<std::process::ExitStatus> {
    kill_group_of(child.id());
    child.kill().and_then(|()| child.wait())
}

/// Ends this process in the same way, from inside.
pub fn exit_with_group() -> ! {
    kill_group_of(std::process::id());
    exit_at_once(0)
}

/// A second handle of stdout, which shares its position.
pub fn stdout_as_file() -> Option<std::fs::File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&std::io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&std::io::stdout()).try_clone_to_owned();
    handle.ok().map(std::fs::File::from)
}

/// Calls `stop` at the first Ctrl-C, SIGTERM or SIGHUP, and exits at the second. Only the first call has an effect.
pub fn on_interrupt(stop: impl Fn() + Send + 'static) {
    let is_from_keyboard = Arc::new(AtomicBool::new(!cfg!(target_os = "linux")));
    let can_be_repeated = is_from_keyboard.clone();
    let mut is_second = false;
    let handler = move || {
        if std::mem::replace(&mut is_second, true) {
            exit_at_once(1);
        }
        stop();
        let can_be_repeated = can_be_repeated.clone();
        std::thread::spawn(move || {
            std::thread::sleep(STOP_TIMEOUT);
            if !can_be_repeated.load(Ordering::Relaxed) && !IS_STOPPING.load(Ordering::Relaxed) {
                exit_at_once(1);
            }
        });
    };
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let _ = ctrlc::set_handler(handler);
        respect_nohup();
        #[cfg(target_os = "linux")]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGINT, is_from_keyboard);
    });
}

/// The work has ended, and its files are being finished, which may take as long as it needs.
pub fn note_stopping() {
    IS_STOPPING.store(true, Ordering::Relaxed);
}

/// Keeps SIGHUP off if `nohup` has switched it off. The first call must come before a driver installs its handlers.
#[cfg(unix)]
pub fn respect_nohup() {
    const SIGHUP: c_int = 1;
    const SIG_DFL: usize = 0;
    const SIG_IGN: usize = 1;
    static WAS_IGNORED: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    // SAFETY: neither of these dispositions runs any code.
    let set = |disposition| unsafe { signal(SIGHUP, disposition) };
    if *WAS_IGNORED.get_or_init(|| set(SIG_DFL) == SIG_IGN) {
        set(SIG_IGN);
    }
}

#[cfg(not(unix))]
pub fn respect_nohup() {}

/// Keeps the terminal's Ctrl-C from reaching a child.
pub fn shield_from_interrupts(command: &mut std::process::Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
}

/// `oclgrind COMMAND` sets LD_PRELOAD, which loading OpenCL by name would bypass, so this loads Oclgrind's library.
/// Call this first, while there is only one thread.
pub fn follow_oclgrind() {
    let preloaded = std::env::var("LD_PRELOAD").unwrap_or_default();
    if let Some(library) = preloaded.split([':', ' ']).find(|library| library.contains("liboclgrind-rt")) {
        // SAFETY: no other thread exists yet.
        unsafe { std::env::set_var("OPENCL_DYLIB_PATH", library) }
    }
}
