//! Calls into the C library.
#![expect(unsafe_code, reason = "the standard library has none of these")]

use std::ffi::{CStr, CString, c_char, c_int, c_long, c_void};
use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd};
use std::ptr::{null, null_mut};
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;

const CLOCK_MONOTONIC: c_int = 1;
const MFD_CLOEXEC: u32 = 1;
const PROT_READ_WRITE: c_int = 3;
const MAP_SHARED: c_int = 1;
const RTLD_LAZY: c_int = 1;
const RTLD_NOLOAD: c_int = 4;
const RTLD_NODELETE: c_int = 0x1000;
const RTLD_DL_LINKMAP: c_int = 2;
const RLIMIT_FSIZE: c_int = 1;
const UNWIND_STOP: c_int = 5;

/// The start of `struct link_map`.
#[repr(C)]
struct LinkMap {
    load_bias: usize,
    name: *const c_char,
}

unsafe extern "C" {
    fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    safe fn gettid() -> c_int;
    fn getrlimit(resource: c_int, limits: *mut [usize; 2]) -> c_int;
    fn memfd_create(name: *const c_char, flags: u32) -> c_int;
    fn mmap(at: *mut c_void, bytes: usize, access: c_int, flags: c_int, file: c_int, offset: c_long) -> *mut c_void;
    fn munmap(at: *mut c_void, bytes: usize) -> c_int;
    fn dladdr1(address: usize, info: *mut [usize; 4], extra: *mut *const LinkMap, flags: c_int) -> c_int;
    fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> usize;
    fn setenv(name: *const c_char, value: *const c_char, overwrite: c_int) -> c_int;
    safe fn pthread_atfork(before: Option<extern "C" fn()>, parent: Option<extern "C" fn()>, child: extern "C" fn());
    safe fn atexit(handler: extern "C" fn()) -> c_int;
    fn _Unwind_Backtrace(visit: unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int, data: *mut c_void) -> c_int;
    fn _Unwind_GetIP(context: *mut c_void) -> usize;
}

/// In nanoseconds.
pub fn now() -> u64 {
    let mut time = [0; 2];
    // SAFETY: a `timespec` is two longs.
    unsafe { clock_gettime(CLOCK_MONOTONIC, &raw mut time) };
    time[0] as u64 * 1_000_000_000 + time[1] as u64
}

pub fn thread_id() -> u64 {
    thread_local!(static ID: u64 = gettid() as u64);
    ID.with(|id| *id)
}

pub fn after_fork(in_child: extern "C" fn()) {
    pthread_atfork(None, None, in_child);
}

/// Handlers run in the reverse of the order in which they were added.
pub fn at_exit(handler: extern "C" fn()) {
    atexit(handler);
}

static WAITS_AT_EXIT: Mutex<Vec<extern "C" fn()>> = Mutex::new(Vec::new());

/// For a handler that waits for the driver, and so must run before the driver's own. It may be called twice.
pub fn wait_at_exit(handler: extern "C" fn()) {
    // Added this late, it runs before the handlers that the driver has added so far.
    at_exit(handler);
    crate::lock(&WAITS_AT_EXIT).push(handler);
}

/// A driver that is still compiling adds exit handlers after the layer's, and they take its compiler apart. `exit` drops
/// its thread's locals before it runs any handler, so the main thread waits there too.
pub fn wait_before_exit_handlers() {
    struct MainThread;
    impl Drop for MainThread {
        fn drop(&mut self) {
            // After a fork, a thread that no longer exists may hold the lock.
            let handlers = WAITS_AT_EXIT.try_lock().map(|handlers| handlers.clone());
            handlers.into_iter().flatten().for_each(|handler| handler());
        }
    }
    thread_local!(static MAIN_THREAD: MainThread = const { MainThread });
    if thread_id() == u64::from(std::process::id()) {
        let _ = MAIN_THREAD.try_with(|_| {});
    }
}

/// Only for a variable that exists. Other threads then see the old value or the new one.
pub fn replace_variable(name: &CStr, value: &[u8]) {
    if let Ok(value) = CString::new(value) {
        // SAFETY: both are C strings, which the call copies.
        unsafe { setenv(name.as_ptr(), value.as_ptr(), 1) };
    }
}

/// 0 if no loaded module exports it.
pub fn symbol(name: &CStr) -> usize {
    // SAFETY: a null library is the global scope.
    unsafe { dlsym(null_mut(), name.as_ptr()) }
}

/// The file of the module that holds an address, which is empty for the executable, and the address within that file.
pub fn module_of(address: usize) -> Option<(CString, usize)> {
    let (mut info, mut map) = ([0; 4], null());
    // SAFETY: a `Dl_info` is four pointers. A module that holds code in use has a link map with a name.
    unsafe {
        let is_found = dladdr1(address, &raw mut info, &raw mut map, RTLD_DL_LINKMAP) != 0;
        let map = map.as_ref().filter(|_| is_found)?;
        Some((CStr::from_ptr(map.name).to_owned(), address - map.load_bias))
    }
}

/// Keeps a loaded module in memory, even if the program closes it.
pub fn pin(module: &CStr) {
    // SAFETY: this loads nothing, so it runs no code.
    unsafe { dlopen(module.as_ptr(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE) };
}

/// Fills the capacity of `addresses` with this thread's return addresses, innermost first.
pub fn backtrace(addresses: &mut Vec<usize>) {
    unsafe extern "C" fn visit(context: *mut c_void, addresses: *mut c_void) -> c_int {
        // SAFETY: the unwinder gives its context, and the vector that it was given below.
        let (addresses, address) = unsafe { (&mut *addresses.cast::<Vec<usize>>(), _Unwind_GetIP(context)) };
        addresses.push(address);
        if addresses.len() < addresses.capacity() { 0 } else { UNWIND_STOP }
    }
    // SAFETY: the vector outlives the call.
    unsafe { _Unwind_Backtrace(visit, std::ptr::from_mut(addresses).cast()) };
}

/// A file that is mapped for reading and writing, and that other processes use too.
pub struct Mapping {
    address: usize,
    pub bytes: usize,
}

impl Mapping {
    /// The file must keep at least this size.
    pub fn of(file: &File, bytes: usize) -> Option<Self> {
        // SAFETY: the system chooses the address, so nothing is replaced.
        let address = unsafe { mmap(null_mut(), bytes, PROT_READ_WRITE, MAP_SHARED, file.as_raw_fd(), 0) } as usize;
        (address != usize::MAX).then_some(Self { address, bytes })
    }

    /// Zeros that are on no disk. `clscope` opens the file by its descriptor.
    pub fn new(bytes: usize) -> Option<(Self, File)> {
        let mut limits = [0; 2];
        // SAFETY: an `rlimit` is two words, the name is a C string, and nothing else owns the new descriptor.
        let file = unsafe {
            getrlimit(RLIMIT_FSIZE, &raw mut limits);
            File::from_raw_fd(Some(memfd_create(c"clscope".as_ptr(), MFD_CLOEXEC)).filter(|file| *file >= 0)?)
        };
        // A file over the limit would end the program with a signal.
        (bytes <= limits[0]).then(|| file.set_len(bytes as u64).ok())??;
        Some((Self::of(&file, bytes)?, file))
    }

    /// The address of so many of its bytes.
    pub fn at(&self, offset: usize, bytes: usize) -> *mut u8 {
        assert!(offset + bytes <= self.bytes);
        (self.address + offset) as *mut u8
    }

    pub fn word(&self, index: usize) -> &AtomicU64 {
        // SAFETY: it is inside the mapping, which starts on a page.
        unsafe { AtomicU64::from_ptr(self.at(8 * index, 8).cast()) }
    }

    /// Nothing else in this process may be using those bytes.
    pub fn write(&self, offset: usize, bytes: &[u8]) {
        // SAFETY: it is inside the mapping, and the callers each have their own part of that.
        unsafe { self.at(offset, bytes.len()).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: it was mapped with this size, and nothing borrows it.
        unsafe { munmap(self.address as *mut c_void, self.bytes) };
    }
}
