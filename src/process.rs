//! The few things about this process that the standard library does not offer safely.
#![expect(unsafe_code, reason = "calls the C library, and sets the environment")]

use std::ffi::{c_int, c_void};

unsafe extern "C" {
    fn fflush(stream: *mut c_void) -> c_int;
    safe fn _exit(status: c_int) -> !;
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
