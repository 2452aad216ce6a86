//! The frames of the Python script that is calling, if the process has an interpreter.
#![expect(unsafe_code, reason = "Python's C interface")]

use std::ffi::{CStr, c_char, c_int};
use std::io::{Read, Seek};
use std::os::fd::AsRawFd;
use std::sync::OnceLock;

use crate::stream::Frame;
use crate::system::{self, Mapping};

const MOST_FRAMES: usize = 48;

/// A `PyObject *`, or one of the interpreter's states.
type Pointer = usize;

macro_rules! functions {
    ($($name:ident: fn($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[expect(non_snake_case, reason = "Python's own names")]
        struct Api { $($name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)* }

        impl Api {
            fn find() -> Option<Self> {
                let address = |name: &str| {
                    Some(system::symbol(CStr::from_bytes_with_nul(name.as_bytes()).ok()?)).filter(|found| *found != 0)
                };
                // SAFETY: Python 3.9 and later export functions of these names and signatures.
                unsafe {
                    Some(Self {$(
                        $name: std::mem::transmute::<usize, unsafe extern "C" fn($($argument),*) $(-> $result)?>(
                            address(concat!(stringify!($name), "\0"))?
                        ),
                    )*})
                }
            }
        }
    };
}

functions! {
    Py_IsInitialized: fn() -> c_int;
    Py_DecRef: fn(Pointer);
    PyGILState_GetThisThreadState: fn() -> Pointer;
    PyGILState_Check: fn() -> c_int;
    PyGILState_Ensure: fn() -> c_int;
    PyGILState_Release: fn(c_int);
    PyThreadState_GetInterpreter: fn(Pointer) -> Pointer;
    PyInterpreterState_ThreadHead: fn(Pointer) -> Pointer;
    PyThreadState_Next: fn(Pointer) -> Pointer;
    PyThreadState_GetFrame: fn(Pointer) -> Pointer;
    PyFrame_GetBack: fn(Pointer) -> Pointer;
    PyFrame_GetCode: fn(Pointer) -> Pointer;
    PyFrame_GetLineNumber: fn(Pointer) -> c_int;
    PyObject_GetAttrString: fn(Pointer, *const c_char) -> Pointer;
    PyUnicode_AsUTF8: fn(Pointer) -> *const c_char;
    PyErr_Fetch: fn(*mut Pointer, *mut Pointer, *mut Pointer);
    PyErr_Restore: fn(Pointer, Pointer, Pointer);
}

/// Innermost first. Empty if this thread runs no script.
pub fn frames() -> Vec<Frame> {
    static API: OnceLock<Option<Api>> = OnceLock::new();
    let Some(api) = API.get_or_init(Api::find) else { return Vec::new() };
    // SAFETY: the state is this thread's own, and `walk` gets the interpreter's lock.
    unsafe {
        let thread = if (api.Py_IsInitialized)() == 0 { 0 } else { (api.PyGILState_GetThisThreadState)() };
        if thread == 0 {
            return Vec::new();
        }
        let first = (api.PyInterpreterState_ThreadHead)((api.PyThreadState_GetInterpreter)(thread));
        let is_alone = first == thread && (api.PyThreadState_Next)(thread) == 0;
        // Another thread may hold the interpreter's lock while it waits for a lock that the calling library holds.
        if !is_alone && (api.PyGILState_Check)() == 0 {
            return dumped(thread).unwrap_or_default();
        }
        let lock = (api.PyGILState_Ensure)();
        let frames = api.walk(thread);
        (api.PyGILState_Release)(lock);
        frames
    }
}

impl Api {
    /// # Safety
    /// `thread` is the calling thread's state, and it holds the interpreter's lock.
    unsafe fn walk(&self, thread: Pointer) -> Vec<Frame> {
        let (mut frames, mut kind, mut value, mut traceback) = (Vec::new(), 0, 0, 0);
        // SAFETY: each new reference is given back once, and a text is copied while its object lives.
        unsafe {
            let attribute = |code, name: &CStr| {
                let object = (self.PyObject_GetAttrString)(code, name.as_ptr());
                let text = if object == 0 { std::ptr::null() } else { (self.PyUnicode_AsUTF8)(object) };
                let text = if text.is_null() { String::new() } else { CStr::from_ptr(text).to_string_lossy().into() };
                (self.Py_DecRef)(object);
                text
            };
            (self.PyErr_Fetch)(&raw mut kind, &raw mut value, &raw mut traceback);
            let mut frame = (self.PyThreadState_GetFrame)(thread);
            while frame != 0 && frames.len() < MOST_FRAMES {
                let (code, line) = ((self.PyFrame_GetCode)(frame), (self.PyFrame_GetLineNumber)(frame).max(1) as u64);
                let [function, file] = [c"co_name", c"co_filename"].map(|name| attribute(code, name));
                frames.push(Frame { function, file, line, offset: 0 });
                let caller = (self.PyFrame_GetBack)(frame);
                (self.Py_DecRef)(code);
                (self.Py_DecRef)(std::mem::replace(&mut frame, caller));
            }
            (self.Py_DecRef)(frame);
            (self.PyErr_Restore)(kind, value, traceback);
        }
        frames
    }
}

/// Reads the traceback that `faulthandler` would print, which is slow but needs no lock.
fn dumped(thread: Pointer) -> Option<Vec<Frame>> {
    let dump = Some(system::symbol(c"_Py_DumpTraceback")).filter(|address| *address != 0)?;
    let (_, mut file) = Mapping::new(1)?;
    // SAFETY: it has this signature, and the thread's frames stand still while the thread is in here.
    unsafe { std::mem::transmute::<usize, unsafe extern "C" fn(c_int, Pointer)>(dump)(file.as_raw_fd(), thread) };
    let mut text = String::new();
    file.rewind().and_then(|()| file.read_to_string(&mut text)).ok()?;
    let frame = |line: &str| {
        let (file, rest) = line.strip_prefix("  File \"")?.rsplit_once("\", line ")?;
        let (line, function) = rest.split_once(" in ")?;
        Some(Frame { function: function.to_owned(), file: file.to_owned(), line: line.parse().ok()?, offset: 0 })
    };
    Some(text.lines().filter_map(frame).take(MOST_FRAMES).collect())
}
