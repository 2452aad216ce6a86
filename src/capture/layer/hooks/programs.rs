//! Building programs: their sources go to `clscope`, and the driver is asked to keep the arguments' names and types.

use std::collections::BTreeSet;
use std::ffi::{CStr, c_char, c_void};
use std::os::unix::ffi::OsStringExt;
use std::sync::Mutex;

use super::{answer, list};
use crate::driver::{self, Handle, INVALID_BUILD_OPTIONS, INVALID_LINKER_OPTIONS, ProgramCallback, SUCCESS, Status};
use crate::objects::Info;
use crate::wire::{Header, Request, Unit};
use crate::{kernels, lock, selection};

const PROGRAM_SOURCE: u32 = 0x1164;
const PROGRAM_BUILD_OPTIONS: u32 = 0x1182;
const ARGUMENT_INFO: &[u8] = b"-cl-kernel-arg-info";

/// The programs whose options the layer has added to.
static EXTENDED: Mutex<BTreeSet<Handle>> = Mutex::new(BTreeSet::new());

/// # Safety
/// `text` is null or a C string that outlives the result.
unsafe fn bytes_of<'a>(text: *const c_char) -> &'a [u8] {
    // SAFETY: the caller's promise.
    if text.is_null() { &[] } else { unsafe { CStr::from_ptr(text) }.to_bytes() }
}

/// The options with `-cl-kernel-arg-info`, as a C string, unless they have it already.
fn with_argument_info(options: &[u8]) -> Option<Vec<u8>> {
    let has_it = options.split(u8::is_ascii_whitespace).any(|word| word == ARGUMENT_INFO);
    let separator: &[u8] = if options.is_empty() { b"" } else { b" " };
    (!has_it).then(|| [options, separator, ARGUMENT_INFO, b"\0"].concat())
}

fn set_extended(program: Handle, extended: bool) {
    if extended {
        lock(&EXTENDED).insert(program);
    } else {
        lock(&EXTENDED).remove(&program);
    }
}

fn source_of(program: Handle) -> Vec<u8> {
    Info::Program(program).string_bytes(PROGRAM_SOURCE).unwrap_or_default()
}

/// Sends a program's source, and gives the options to compile it with, if they are not the program's own.
fn announce(program: Handle, options: &[u8], headers: Vec<Header>) -> Option<Vec<u8>> {
    let source = if selection::is_stopped() { Vec::new() } else { source_of(program) };
    let number = (!source.is_empty()).then(|| {
        let folder = std::env::current_dir().unwrap_or_default().into_os_string().into_vec();
        let unit = Unit { source, options: String::from_utf8_lossy(options).into_owned(), folder, headers };
        kernels::announce_program(&Request::Compile { unit })
    });
    kernels::set_program_number(program, number.flatten());
    let extended = number.flatten().and_then(|_| with_argument_info(options));
    set_extended(program, extended.is_some());
    extended
}

pub unsafe extern "system" fn build(
    program: Handle,
    device_count: u32,
    devices: *const Handle,
    options: *const c_char,
    callback: ProgramCallback,
    data: *mut c_void,
) -> Status {
    // SAFETY: the driver gets the program's arguments, and options that outlive the call.
    unsafe {
        let extended = announce(program, bytes_of(options), Vec::new());
        let options = extended.as_ref().map_or(options, |options| options.as_ptr().cast());
        driver::clBuildProgram(program, device_count, devices, options, callback, data)
    }
}

pub unsafe extern "system" fn compile(
    program: Handle,
    device_count: u32,
    devices: *const Handle,
    options: *const c_char,
    count: u32,
    headers: *const Handle,
    names: *const *const c_char,
    callback: ProgramCallback,
    data: *mut c_void,
) -> Status {
    // SAFETY: the driver gets the program's arguments, where both lists have `count` items, and options that outlive the call.
    unsafe {
        let named = list(headers, count as usize).iter().zip(list(names, count as usize));
        let sources = named.map(|(header, name)| Header {
            name: String::from_utf8_lossy(bytes_of(*name)).into_owned(),
            source: source_of(*header),
        });
        let extended = announce(program, bytes_of(options), sources.collect());
        let options = extended.as_ref().map_or(options, |options| options.as_ptr().cast());
        driver::clCompileProgram(program, device_count, devices, options, count, headers, names, callback, data)
    }
}

pub unsafe extern "system" fn link(
    context: Handle,
    device_count: u32,
    devices: *const Handle,
    options: *const c_char,
    count: u32,
    inputs: *const Handle,
    callback: ProgramCallback,
    data: *mut c_void,
    status: *mut Status,
) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    let (given, parts) = unsafe { (bytes_of(options), list(inputs, count as usize)) };
    let programs: Option<Vec<_>> = parts.iter().copied().map(kernels::program_number).collect();
    let number = programs.filter(|_| !selection::is_stopped()).and_then(|programs| {
        kernels::announce_program(&Request::Link { programs, options: String::from_utf8_lossy(given).into_owned() })
    });
    // SAFETY: the driver gets the program's arguments, and options and a status that outlive the call.
    let link_with = |options, status| unsafe {
        driver::clLinkProgram(context, device_count, devices, options, count, inputs, callback, data, status)
    };
    // PoCL describes arguments only if the linker has this option too, which other drivers may refuse.
    let mut linked = SUCCESS;
    let extended = number
        .and_then(|_| with_argument_info(given))
        .map(|options| link_with(options.as_ptr().cast(), &raw mut linked));
    let extended = extended.filter(|_| ![INVALID_LINKER_OPTIONS, INVALID_BUILD_OPTIONS].contains(&linked));
    let program = extended.unwrap_or_else(|| link_with(options, &raw mut linked));
    // SAFETY: the pointer is the program's, and is null or valid.
    if let Some(status) = unsafe { status.as_mut() } {
        *status = linked;
    }
    kernels::set_program_number(program, number);
    set_extended(program, extended.is_some());
    program
}

pub unsafe extern "system" fn create_with_built_in_kernels(
    context: Handle,
    device_count: u32,
    devices: *const Handle,
    names: *const c_char,
    status: *mut Status,
) -> Handle {
    // SAFETY: the driver gets the program's arguments.
    let program = unsafe { driver::clCreateProgramWithBuiltInKernels(context, device_count, devices, names, status) };
    kernels::set_program_number(program, None);
    program
}

/// Hides the added option.
pub unsafe extern "system" fn get_build_info(
    program: Handle,
    device: Handle,
    name: u32,
    size: usize,
    value: *mut c_void,
    needed: *mut usize,
) -> Status {
    let is_extended = name == PROGRAM_BUILD_OPTIONS && lock(&EXTENDED).contains(&program);
    let options = is_extended.then(|| Info::Build { program, device }.string_bytes(name).ok()).flatten();
    let given = options.as_ref().and_then(|options| options.strip_suffix(ARGUMENT_INFO));
    // SAFETY: the driver gets the program's arguments.
    unsafe {
        match given {
            Some(given) => answer(&[given.strip_suffix(b" ").unwrap_or(given), b"\0"].concat(), size, value, needed),
            None => driver::clGetProgramBuildInfo(program, device, name, size, value, needed),
        }
    }
}
