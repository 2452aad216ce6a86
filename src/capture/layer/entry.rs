//! The functions that the loader and the program call.
//!
//! One trampoline for each slot takes as many words as any OpenCL function does. In the 64-bit calling conventions of
//! Linux the caller clears the stack, so the words that a caller did not give are only garbage, and are never used.
#![expect(unsafe_code, reason = "the layer's C interface")]

use std::collections::BTreeSet;
use std::os::unix::ffi::OsStringExt;
use std::sync::{Mutex, OnceLock};

use crate::call::{Call, Function, Returns, Words, items_at, words_of};
use crate::driver::{self, ENTRY_POINTS, INVALID_VALUE, NAMES, SUCCESS, Status};
use crate::{hooks, lock, outbox, system};

const LAYER_API_VERSION: u32 = 0x4240;
const LAYER_NAME: u32 = 0x4241;
/// The dispatch table's, and then those of extensions' functions.
const SLOTS: usize = 256;

static FUNCTIONS: [OnceLock<Function>; SLOTS] = [const { OnceLock::new() }; SLOTS];

macro_rules! with_words {
    ($($word:ident)*) => {
        type Trampoline = extern "C" fn($($word: usize),*) -> usize;

        extern "C" fn trampoline<const SLOT: usize>($($word: usize),*) -> usize {
            enter(SLOT, [$($word),*])
        }

        /// # Safety
        /// `address` is an OpenCL function, and the words begin with its arguments.
        pub unsafe fn call(address: usize, [$($word),*]: Words) -> usize {
            // SAFETY: the caller's promise. A function ignores further arguments.
            unsafe { std::mem::transmute::<usize, Trampoline>(address)($($word),*) }
        }
    };
}
with_words!(a b c d e f g h i j k l m n o p);

macro_rules! trampolines {
    ($($row:literal)* ; $columns:tt) => { [$(trampolines!($row $columns)),*] };
    ($row:literal [$($column:literal)*]) => { [$(trampoline::<{ 16 * $row + $column }> as Trampoline),*] };
}
static TRAMPOLINES: [[Trampoline; 16]; SLOTS / 16] =
    trampolines!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15; [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]);

#[inline(never)]
fn enter(slot: usize, words: Words) -> usize {
    Call::dispatch(*FUNCTIONS[slot].get().expect("a trampoline is given out only for a filled slot"), words)
}

/// One of the dispatch table's functions, with its hook.
pub fn function(name: &str) -> Function {
    let found = FUNCTIONS[..ENTRY_POINTS].iter().filter_map(OnceLock::get).find(|function| function.name == name);
    *found.expect("it is in the dispatch table")
}

/// Gives the address through which the program is to call an extension's function, unless there is no room.
pub fn add_extension(function: Function) -> Option<usize> {
    static ADDING: Mutex<()> = Mutex::new(());
    let _turn = lock(&ADDING);
    let is_it = |slot: &usize| FUNCTIONS[*slot].get_or_init(|| function).address == function.address;
    (ENTRY_POINTS..SLOTS).find(is_it).map(|slot| TRAMPOLINES.as_flattened()[slot] as usize)
}

#[unsafe(export_name = "clGetLayerInfo")]
unsafe extern "system" fn get_layer_info(name: u32, size: usize, value: *mut u8, needed: *mut usize) -> Status {
    let bytes: &[u8] = match name {
        LAYER_API_VERSION => &100u32.to_ne_bytes(),
        LAYER_NAME => b"clscope\0",
        _ => return INVALID_VALUE,
    };
    if !value.is_null() && size < bytes.len() {
        return INVALID_VALUE;
    }
    // SAFETY: the pointers are the loader's, and the size has been checked.
    unsafe {
        if !value.is_null() {
            value.copy_from(bytes.as_ptr(), bytes.len());
        }
        if let Some(needed) = needed.as_mut() {
            *needed = bytes.len();
        }
    }
    SUCCESS
}

#[unsafe(export_name = "clInitLayer")]
unsafe extern "system" fn init_layer(
    count: u32,
    next: usize,
    layer_count: *mut u32,
    layer: *mut *const usize,
) -> Status {
    if next == 0 || layer_count.is_null() || layer.is_null() {
        return INVALID_VALUE;
    }
    let mut table = items_at::<usize>(next, ENTRY_POINTS.min(count as usize));
    if size_of::<usize>() == 8 && outbox::connect() {
        install(&mut table);
        restore_layers_variable();
    }
    // SAFETY: neither is null, and the table is never freed.
    unsafe {
        *layer_count = table.len() as u32;
        *layer = table.leak().as_ptr();
    }
    SUCCESS
}

/// Newer loaders refuse a layer that lacks this or `clDeinitLayer`.
#[unsafe(export_name = "clInitLayerWithProperties")]
unsafe extern "system" fn init_layer_with_properties(
    count: u32,
    next: usize,
    layer_count: *mut u32,
    layer: *mut *const usize,
    _properties: *const u64,
) -> Status {
    // SAFETY: the same contract.
    unsafe { init_layer(count, next, layer_count, layer) }
}

#[unsafe(export_name = "clDeinitLayer")]
extern "system" fn deinit_layer() -> Status {
    SUCCESS
}

fn install(table: &mut [usize]) {
    let next = driver::NEXT.get_or_init(|| std::array::from_fn(|slot| table.get(slot).copied().unwrap_or(0)));
    // The layer goes on calling the first loader, even if the program closes that and opens it again.
    let modules: BTreeSet<_> = next.iter().filter_map(|address| Some(system::module_of(*address)?.0)).collect();
    for module in modules {
        system::pin(&module);
    }
    for (slot, entry) in NAMES.split_whitespace().enumerate() {
        let (name, returns) = match entry.split_once(':') {
            Some((name, at)) => (name, at.parse().map_or(Returns::Other, Returns::Object)),
            None => (entry, Returns::Status),
        };
        FUNCTIONS[slot].get_or_init(|| Function { name, returns, hook: hooks::of(name), address: next[slot] });
        if let Some(address) = table.get_mut(slot).filter(|_| next[slot] != 0) {
            *address = TRAMPOLINES.as_flattened()[slot] as usize;
        }
    }
}

/// ocl-icd cuts the variable at its first colon, so child processes would get only the first layer.
fn restore_layers_variable() {
    let (given, now) = (&outbox::settings().layers, std::env::var_os("OPENCL_LAYERS").unwrap_or_default().into_vec());
    let ours = given.rsplit(|byte| *byte == b':').next().unwrap_or_default();
    if !now.is_empty() && !now.ends_with(ours) {
        let whole = if given.starts_with(&now) { given.clone() } else { [&now[..], b":", ours].concat() };
        system::replace_variable(c"OPENCL_LAYERS", &whole);
    }
}

/// Calls a function of the dispatch table as if the program had.
pub fn call_hooked(name: &str, words: &[usize]) -> usize {
    Call::dispatch(function(name), words_of(words))
}
