//! Building programs: their sources go to `clscope`, and the driver is asked to keep the arguments' names and types.
//!
//! The program is not shown what the layer adds to its options or its sources.

use std::os::unix::ffi::OsStringExt;

use crate::call::{Call, Hook, items_at, text_at};
use crate::driver::{Handle, INVALID_BUILD_OPTIONS, INVALID_LINKER_OPTIONS};
use crate::kernels::{self, Program};
use crate::objects::{Info, OwnedKernel};
use crate::outbox;
use crate::registry::{self, Data, with_program};
use crate::stream::{Event, Failure, Object};
use crate::wire::{Header, Reply, Request, Unit, VARIABLES_KERNEL};

const PROGRAM_DEVICES: u32 = 0x1163;
const PROGRAM_SOURCE: u32 = 0x1164;
const PROGRAM_BINARY_SIZES: u32 = 0x1165;
const PROGRAM_BINARIES: u32 = 0x1166;
const PROGRAM_NUM_KERNELS: u32 = 0x1167;
const PROGRAM_KERNEL_NAMES: u32 = 0x1168;
const PROGRAM_BUILD_OPTIONS: u32 = 0x1182;
const PROGRAM_BUILD_LOG: u32 = 0x1183;
const ARGUMENT_INFO: &[u8] = b"-cl-kernel-arg-info";

pub fn of(name: &str) -> Option<Hook> {
    Some(match name {
        "clCreateProgramWithSource" => create_with_source,
        // context, count, devices, lengths, binaries
        "clCreateProgramWithBinary" => |call| {
            if call.forward() {
                let first = |at| call.list::<usize>(at, 1).pop().unwrap_or(0);
                let number = announce(&Request::Recall { binary: items_at(first(4), first(3)) });
                register(call, Program { number, ..Program::default() }, &format!("{number:?} {}", first(3)));
            }
        },
        "clCreateProgramWithIL" | "clCreateProgramWithBuiltInKernels" => |call| {
            if call.forward() {
                register(call, Program::default(), &registry::new_id().to_string());
            }
        },
        "clBuildProgram" => |call| build(call, Vec::new()),
        // program, count, devices, options, count, headers, names
        "clCompileProgram" => |call| {
            let named = call.counted::<Handle>(5).into_iter().zip(call.list::<usize>(6, call.uint(4) as usize));
            let header = |(header, name)| Header { name: lossy(&text_at(name)), source: source_of(header) };
            build(call, named.map(header).collect());
        },
        "clLinkProgram" => link,
        "clGetProgramInfo" => get_info,
        "clGetProgramBuildInfo" => get_build_info,
        _ => return None,
    })
}

fn lossy(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn source_of(program: Handle) -> Vec<u8> {
    Info::Program(program).string_bytes(PROGRAM_SOURCE).unwrap_or_default()
}

/// Tells `clscope` how a program is made, and gives its number.
fn announce(request: &Request) -> Option<u64> {
    if let Reply::Program { number } = outbox::request(request)? { Some(number) } else { None }
}

fn register(call: &Call, program: Program, label: &str) {
    registry::add(Handle(call.result), Data::Program(program), "program", label);
}

/// context, count, strings, lengths
fn create_with_source(call: &mut Call) {
    let (strings, lengths) = (call.counted::<usize>(2), call.list::<usize>(3, call.uint(1) as usize));
    let text = |(at, string): (usize, &usize)| match lengths.get(at) {
        Some(&length @ 1..) => items_at(*string, length),
        _ => text_at(*string),
    };
    let mut source: Vec<u8> = strings.iter().enumerate().flat_map(text).collect();
    while source.pop_if(|byte| *byte == 0).is_some() {}
    let addition = match outbox::request(&Request::Source { source: source.clone() }) {
        Some(Reply::Addition { text }) if !strings.contains(&0) => text,
        _ => String::new(),
    };
    source.extend(addition.bytes());
    let (string, length) = (source.as_ptr(), source.len());
    if !addition.is_empty() {
        call.words[1..4].copy_from_slice(&[1, (&raw const string) as usize, (&raw const length) as usize]);
    }
    if call.forward() {
        let program = Program { added_bytes: addition.len(), ..Program::default() };
        registry::insert(Handle(call.result), registry::new_id(), Data::Program(program));
    }
}

/// The options with `-cl-kernel-arg-info`, as a C string, unless they have it already.
fn with_argument_info(options: &[u8]) -> Option<Vec<u8>> {
    let has_it = options.split(u8::is_ascii_whitespace).any(|word| word == ARGUMENT_INFO);
    let separator: &[u8] = if options.is_empty() { b"" } else { b" " };
    (!has_it).then(|| [options, separator, ARGUMENT_INFO, b"\0"].concat())
}

/// program, count, devices, options
fn build(call: &mut Call, headers: Vec<Header>) {
    let (handle, options) = (call.handle(0), call.text(3));
    let Some(mut number) = with_program(handle, |program| program.number) else { return super::pass_on(call) };
    let (source, mut extended) = (source_of(handle), None);
    if !source.is_empty() {
        let folder = std::env::current_dir().unwrap_or_default().into_os_string().into_vec();
        number = announce(&Request::Compile { unit: Unit { source, options: lossy(&options), folder, headers } });
        extended = number.and_then(|_| with_argument_info(&options));
        // Only now can it be told from a library's other programs of the same source.
        let object = Object::Other { kind: "program".into(), label: format!("{number:?}") };
        registry::announce(registry::id(handle).unwrap_or(0), object);
    }
    // The build's callback may already make kernels.
    with_program(handle, |program| {
        *program = Program {
            number,
            has_added_option: extended.is_some(),
            added_bytes: program.added_bytes,
            ..Program::default()
        };
    });
    call.words[3] = extended.as_ref().map_or(call.words[3], |options| options.as_ptr() as usize);
    call.forward();
    report_build(call, handle, number);
}

/// context, count, devices, options, count, programs
fn link(call: &mut Call) {
    let (given, options) = (call.words[3], call.text(3));
    let parts = call.counted(5).into_iter().map(|part| with_program(part, |program| program.number).flatten());
    let number = parts
        .collect::<Option<_>>()
        .and_then(|programs| announce(&Request::Link { programs, options: lossy(&options) }));
    // PoCL describes arguments only if the linker has this option too, which other drivers may refuse.
    let mut extended = number.and_then(|_| with_argument_info(&options));
    if let Some(options) = &extended {
        call.words[3] = options.as_ptr() as usize;
        call.forward();
    }
    extended.take_if(|_| [INVALID_LINKER_OPTIONS, INVALID_BUILD_OPTIONS].contains(&call.status));
    if extended.is_none() {
        call.words[3] = given;
        call.forward();
    }
    if call.result != 0 {
        let program = Program { number, has_added_option: extended.is_some(), ..Program::default() };
        register(call, program, &format!("{number:?}"));
    }
    report_build(call, Handle(call.result), number);
}

fn report_build(call: &mut Call, handle: Handle, program: Option<u64>) {
    if call.status == 0 {
        return outbox::post(Event::Build { call: call.host_call(), program, kernels: Vec::new() });
    }
    let devices = if handle == Handle::NULL { Ok(Vec::new()) } else { Info::Program(handle).words(PROGRAM_DEVICES) };
    let log = |device| Info::Build { program: handle, device: Handle(device) }.text(PROGRAM_BUILD_LOG).ok();
    let build_log = devices.into_iter().flatten().filter_map(log).max_by_key(String::len).unwrap_or_default();
    *call.explain() = Failure { program, build_log, ..Failure::default() };
}

fn kernel_names(program: Handle) -> Vec<String> {
    let names = Info::Program(program).text(PROGRAM_KERNEL_NAMES).unwrap_or_default();
    names.split_terminator(';').map(str::to_owned).collect()
}

/// The names of a built program's kernels, if the layer has added one to them.
pub fn own_kernel_names(program: Handle) -> Option<Vec<String>> {
    let mut names = registry::id(program).map(|_| kernel_names(program))?;
    let added = names.extract_if(.., |name| name.starts_with(VARIABLES_KERNEL)).count();
    (added > 0).then_some(names)
}

/// program, name, size, value
fn get_info(call: &mut Call) {
    let (program, name) = (call.handle(0), call.uint(1));
    let (number, added_bytes) = with_program(program, |known| (known.number, known.added_bytes)).unwrap_or_default();
    match name {
        PROGRAM_SOURCE if added_bytes > 0 => {
            let source = source_of(program);
            call.answer(2, &[&source[..source.len().saturating_sub(added_bytes)], b"\0"].concat());
        }
        PROGRAM_NUM_KERNELS if let Some(names) = own_kernel_names(program) => {
            call.answer(2, &names.len().to_ne_bytes())
        }
        PROGRAM_KERNEL_NAMES if let Some(names) = own_kernel_names(program) => {
            call.answer(2, (names.join(";") + "\0").as_bytes());
        }
        _ => {
            if call.forward() && name == PROGRAM_BINARIES && call.words[3] != 0 {
                remember(call, number);
            }
        }
    }
}

/// A driver may not describe the arguments of a program that comes from a binary, so they are remembered too.
fn remember(call: &Call, number: Option<u64>) -> Option<Reply> {
    let (program, handle) = (number?, call.handle(0));
    let sizes = Info::Program(handle).words(PROGRAM_BINARY_SIZES).ok()?;
    let binaries = call.list::<usize>(3, sizes.len()).into_iter().zip(sizes).map(|(at, size)| items_at(at, size));
    let signature = |name: String| Some(kernels::signature(OwnedKernel::new(handle, &name).ok()?.handle()));
    let kernels = kernel_names(handle).into_iter().filter_map(signature).collect();
    outbox::request(&Request::Remember { program, binaries: binaries.collect(), kernels })
}

/// program, device, name
fn get_build_info(call: &mut Call) {
    let (program, device, name) = (call.handle(0), call.handle(1), call.uint(2));
    let is_extended =
        name == PROGRAM_BUILD_OPTIONS && with_program(program, |known| known.has_added_option) == Some(true);
    let options = is_extended.then(|| Info::Build { program, device }.string_bytes(name).ok()).flatten();
    match options.as_ref().and_then(|options| options.strip_suffix(ARGUMENT_INFO)) {
        Some(given) => call.answer(3, &[given.strip_suffix(b" ").unwrap_or(given), b"\0"].concat()),
        None => super::pass_on(call),
    }
}
