//! Programs, kernels and their arguments, which OpenCL has no way to ask for later.
//!
//! Entries are not removed on release. They are replaced when the driver gives out the handle again.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::connection::Connection;
use crate::driver::{Handle, Status};
use crate::objects::Info;
use crate::wire::{Argument, Reply, Request, Value};
use crate::{lock, selection};

const SAMPLER_NORMALIZED_COORDS: u32 = 0x1152;
const SAMPLER_ADDRESSING_MODE: u32 = 0x1153;
const SAMPLER_FILTER_MODE: u32 = 0x1154;
const KERNEL_FUNCTION_NAME: u32 = 0x1190;
const KERNEL_NUM_ARGS: u32 = 0x1191;
const ARG_ADDRESS_QUALIFIER: u32 = 0x1196;
const ARG_ACCESS_QUALIFIER: u32 = 0x1197;
const ARG_TYPE_NAME: u32 = 0x1198;
const ARG_TYPE_QUALIFIER: u32 = 0x1199;
const ARG_NAME: u32 = 0x119A;
const ADDRESS_GLOBAL: u32 = 0x119B;
const ADDRESS_LOCAL: u32 = 0x119C;
const ADDRESS_CONSTANT: u32 = 0x119D;
const ACCESS_READ_ONLY: u32 = 0x11A0;
const ACCESS_WRITE_ONLY: u32 = 0x11A1;
const ACCESS_READ_WRITE: u32 = 0x11A2;
const TYPE_CONST: u64 = 1;
const TYPE_PIPE: u64 = 8;

/// The numbers that `clscope` knows programs by.
static PROGRAMS: Mutex<BTreeMap<Handle, u64>> = Mutex::new(BTreeMap::new());
/// Only the wanted kernels.
static KERNELS: Mutex<BTreeMap<Handle, Kernel>> = Mutex::new(BTreeMap::new());
/// A sampler is known by its handle, since a typedef hides the argument's type.
static SAMPLERS: Mutex<BTreeMap<Handle, Value>> = Mutex::new(BTreeMap::new());

/// How the program set an argument.
#[derive(Clone)]
pub enum Setting {
    Bytes(Vec<u8>),
    /// A size with a null pointer: local memory, or a null buffer.
    Size(usize),
    SvmPointer,
}

#[derive(Clone)]
pub struct Kernel {
    pub name: String,
    pub program: Option<u64>,
    pub settings: BTreeMap<u32, Setting>,
    /// It may follow pointers to shared virtual memory that are not arguments.
    pub indirect_svm: bool,
}

/// Tells `clscope` how a program is made, and gives its number.
pub fn announce_program(request: &Request) -> Option<u64> {
    match Connection::open(request)? {
        (_, Reply::Program { number }) => Some(number),
        _ => None,
    }
}

pub fn set_program_number(program: Handle, number: Option<u64>) {
    match number {
        Some(number) => lock(&PROGRAMS).insert(program, number),
        None => lock(&PROGRAMS).remove(&program),
    };
}

pub fn program_number(program: Handle) -> Option<u64> {
    lock(&PROGRAMS).get(&program).copied()
}

pub fn kernel_created(kernel: Handle, program: Handle) {
    let name = Info::Kernel(kernel).text(KERNEL_FUNCTION_NAME).ok().filter(|name| selection::wants_kernel(name));
    let program = program_number(program);
    set_kernel(kernel, name.map(|name| Kernel { name, program, settings: BTreeMap::new(), indirect_svm: false }));
}

pub fn set_kernel(handle: Handle, kernel: Option<Kernel>) {
    match kernel {
        Some(kernel) => lock(&KERNELS).insert(handle, kernel),
        None => lock(&KERNELS).remove(&handle),
    };
}

/// Does nothing for a kernel that is not wanted.
pub fn with_kernel<T>(kernel: Handle, action: impl FnOnce(&mut Kernel) -> T) -> Option<T> {
    if selection::is_stopped() {
        return None;
    }
    lock(&KERNELS).get_mut(&kernel).map(action)
}

pub fn sampler_created(sampler: Handle) {
    let ask = |name| Info::Sampler(sampler).uint(name).map(u64::from);
    if let (Ok(normalized), Ok(addressing), Ok(filter)) =
        (ask(SAMPLER_NORMALIZED_COORDS), ask(SAMPLER_ADDRESSING_MODE), ask(SAMPLER_FILTER_MODE))
    {
        lock(&SAMPLERS).insert(sampler, Value::Sampler { normalized: normalized != 0, addressing, filter });
    }
}

impl Kernel {
    /// The arguments and the distinct memory objects among them, or why they cannot be captured.
    pub fn arguments(&self, kernel: Handle) -> Result<(Vec<Argument>, Vec<Handle>), String> {
        if self.program.is_none() {
            return Err("it has no source: its program was made from a binary or from SPIR-V".into());
        }
        if self.indirect_svm {
            return Err("it uses shared virtual memory (SVM)".into());
        }
        let count = Info::Kernel(kernel).uint(KERNEL_NUM_ARGS).map_err(undescribed)?;
        let mut memory = Vec::new();
        let arguments = (0..count).map(|index| self.argument(kernel, index, &mut memory)).collect::<Result<_, _>>()?;
        Ok((arguments, memory))
    }

    fn argument(&self, kernel: Handle, index: u32, memory: &mut Vec<Handle>) -> Result<Argument, String> {
        let info = Info::Argument { kernel, index };
        let name = info.text(ARG_NAME).map_err(undescribed)?;
        let type_name = info.text(ARG_TYPE_NAME).map_err(undescribed)?;
        let space = info.uint(ARG_ADDRESS_QUALIFIER).map_err(undescribed)?;
        let access = info.uint(ARG_ACCESS_QUALIFIER).map_err(undescribed)?;
        let qualifiers = info.ulong(ARG_TYPE_QUALIFIER).map_err(undescribed)?;
        if qualifiers & TYPE_PIPE != 0 {
            return Err(format!("`{name}` is a pipe"));
        }
        if type_name == "queue_t" {
            return Err(format!("`{name}` is a queue on the device"));
        }
        let is_memory = matches!(space, ADDRESS_GLOBAL | ADDRESS_CONSTANT)
            || matches!(access, ACCESS_READ_ONLY | ACCESS_WRITE_ONLY | ACCESS_READ_WRITE);
        let value = match self.settings.get(&index) {
            None => return Err(format!("`{name}` was not set by clSetKernelArg")),
            Some(Setting::SvmPointer) => return Err(format!("`{name}` is shared virtual memory (SVM)")),
            Some(Setting::Size(bytes)) if space == ADDRESS_LOCAL => Value::Local { bytes: *bytes as u64 },
            Some(Setting::Size(_)) => Value::Null {},
            Some(Setting::Bytes(bytes)) => {
                let handle = bytes.as_slice().try_into().ok().map(usize::from_ne_bytes).map(Handle);
                // A released sampler's handle may since have been given to a memory object.
                let may_be_sampler = !is_memory || type_name == "sampler_t";
                let sampler =
                    handle.filter(|_| may_be_sampler).and_then(|handle| lock(&SAMPLERS).get(&handle).cloned());
                match (sampler, handle.filter(|_| is_memory)) {
                    (Some(sampler), _) => sampler,
                    (None, Some(Handle::NULL)) => Value::Null {},
                    (None, Some(object)) => Value::Memory { index: index_in(memory, object) },
                    (None, None) => Value::Bytes { bytes: bytes.clone() },
                }
            }
        };
        let read_only = access == ACCESS_READ_ONLY || space == ADDRESS_CONSTANT || qualifiers & TYPE_CONST != 0;
        Ok(Argument { name, type_name, read_only, write_only: access == ACCESS_WRITE_ONLY, value })
    }
}

fn index_in(memory: &mut Vec<Handle>, object: Handle) -> u64 {
    let index = memory.iter().position(|known| *known == object).unwrap_or(memory.len());
    if index == memory.len() {
        memory.push(object);
    }
    index as u64
}

fn undescribed(status: Status) -> String {
    format!("the driver does not describe its arguments (OpenCL error {status})")
}
