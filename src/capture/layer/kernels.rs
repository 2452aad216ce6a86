//! Programs, kernels and their arguments.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use crate::driver::Handle;
use crate::memory::{Maker, Memory};
use crate::objects::{Info, OwnedKernel, Result};
use crate::outbox;
use crate::registry::{self, Data};
use crate::wire::{Argument, LARGEST_MEMORY, Parameter, ParameterKind, Reply, Request, Signature, Value};

const KERNEL_FUNCTION_NAME: u32 = 0x1190;
const KERNEL_NUM_ARGS: u32 = 0x1191;
pub const KERNEL_PROGRAM: u32 = 0x1194;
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
const MEM_SVM_ATOMICS: u64 = 1 << 11;

#[derive(Default)]
pub struct Program {
    /// What `clscope` knows its source by.
    pub number: Option<u64>,
    /// The layer has added to its options.
    pub has_added_option: bool,
    /// The length of what the layer has added to its source.
    pub added_bytes: usize,
    /// Those since it was last built, by name.
    pub functions: BTreeMap<String, Arc<KernelFunction>>,
}

/// What all kernel objects of one function share.
pub struct KernelFunction {
    pub name: String,
    pub program: Option<u64>,
    /// The registry's id of its program.
    pub program_id: u64,
    description: OnceLock<Description>,
}

#[derive(Default)]
pub struct Description {
    /// Empty if nothing describes them.
    pub parameters: Vec<Parameter>,
    count: usize,
    pub variables_kernel: Option<String>,
    obstacle: Option<String>,
}

/// How the program set an argument.
#[derive(Clone)]
pub enum Setting {
    /// With the object or the sampler that has these bytes as its handle, though a number may have them by chance.
    Bytes(Vec<u8>, Option<Arc<Memory>>, Option<Value>),
    /// A size with a null pointer: local memory, or a null buffer.
    Size(usize),
    /// With the address of the function that set it.
    Pointer { address: usize, setter: usize },
}

#[derive(Clone)]
pub struct Kernel {
    pub function: Arc<KernelFunction>,
    pub settings: BTreeMap<u32, Setting>,
    /// It may follow pointers to shared virtual memory that are not arguments.
    pub is_indirect: bool,
}

/// A kernel's arguments at one launch.
#[derive(Default)]
pub struct Bound {
    pub arguments: Vec<Argument>,
    /// The distinct objects among them.
    pub memory: Vec<Arc<Memory>>,
    /// Why its memory cannot be copied.
    pub obstacle: Option<String>,
    /// The first parameter whose object the program has released.
    pub released: Option<String>,
}

pub fn register(kernel: Handle, program: Handle) {
    let name = Info::Kernel(kernel).text(KERNEL_FUNCTION_NAME).unwrap_or_default();
    let program_id = registry::id(program).unwrap_or(0);
    let new =
        |program| Arc::new(KernelFunction { name: name.clone(), program, program_id, description: OnceLock::new() });
    let shared = |known: &mut Program| known.functions.entry(name.clone()).or_insert_with(|| new(known.number)).clone();
    let function = registry::with_program(program, shared).unwrap_or_else(|| new(None));
    // Libraries keep one kernel for each set of options, which is no leak.
    let label = format!("{name} {}", function.program.unwrap_or(program_id));
    let state = Kernel { function, settings: BTreeMap::new(), is_indirect: false };
    registry::add(kernel, Data::Kernel(state), "kernel", &label);
}

/// Gives another kernel the arguments of the program's, from its parameter `first` on.
pub fn set_all(to: &OwnedKernel, from: &Kernel, first: usize) -> Result<()> {
    from.settings.iter().try_for_each(|(index, setting)| match (first + *index as usize, setting) {
        (index, Setting::Bytes(bytes, ..)) => to.set(index, bytes),
        (index, Setting::Size(bytes)) => to.set_size(index, *bytes),
        (index, Setting::Pointer { address, setter }) => to.set_pointer(index, *address, *setter),
    })
}

/// As the driver describes it.
pub fn signature(kernel: Handle) -> Signature {
    let parameter = |index| -> Result<Parameter> {
        let info = Info::Argument { kernel, index };
        let (space, access) = (info.uint(ARG_ADDRESS_QUALIFIER)?, info.uint(ARG_ACCESS_QUALIFIER)?);
        let (type_name, qualifiers) = (info.text(ARG_TYPE_NAME)?, info.ulong(ARG_TYPE_QUALIFIER)?);
        let is_image = matches!(access, ACCESS_READ_ONLY | ACCESS_WRITE_ONLY | ACCESS_READ_WRITE);
        let kind = match space {
            _ if qualifiers & TYPE_PIPE != 0 || type_name == "queue_t" => ParameterKind::Pipe,
            _ if type_name == "sampler_t" => ParameterKind::Value,
            ADDRESS_LOCAL => ParameterKind::Local,
            ADDRESS_GLOBAL | ADDRESS_CONSTANT => ParameterKind::Memory,
            _ if is_image => ParameterKind::Memory,
            _ => ParameterKind::Value,
        };
        let read_only = access == ACCESS_READ_ONLY || space == ADDRESS_CONSTANT || qualifiers & TYPE_CONST != 0;
        // PoCL renames each built-in function with a macro, which also renames a parameter called `step`.
        let name = info.text(ARG_NAME)?;
        let name = name.strip_prefix("_cl_").unwrap_or(&name).to_owned();
        Ok(Parameter { name, type_name, kind, read_only, write_only: access == ACCESS_WRITE_ONLY })
    };
    let about = Info::Kernel(kernel);
    let parameters = (0..about.uint(KERNEL_NUM_ARGS).unwrap_or(0)).map(parameter).collect::<Result<_>>();
    Signature {
        kernel: about.text(KERNEL_FUNCTION_NAME).unwrap_or_default(),
        parameters: parameters.unwrap_or_default(),
    }
}

impl KernelFunction {
    /// `kernel` is one of its objects.
    pub fn description(&self, kernel: Handle) -> &Description {
        self.description.get_or_init(|| {
            let (signature, count) =
                (signature(kernel), Info::Kernel(kernel).uint(KERNEL_NUM_ARGS).unwrap_or(0) as usize);
            let study = |program| outbox::request(&Request::Study { program, signature: signature.clone() });
            match self.program.and_then(study) {
                Some(Reply::Studied { signature, variables_kernel, obstacle }) => {
                    Description { parameters: signature.parameters, count, variables_kernel, obstacle }
                }
                _ => Description { parameters: signature.parameters, count, ..Description::default() },
            }
        })
    }
}

impl Description {
    /// For one that the driver does not describe, what its setting suggests.
    pub fn parameter(&self, index: usize, setting: Option<&Setting>) -> Parameter {
        self.parameters.get(index).cloned().unwrap_or_else(|| {
            let is_memory = matches!(setting, Some(Setting::Bytes(_, Some(_), _) | Setting::Pointer { .. }));
            let kind = if is_memory { ParameterKind::Memory } else { ParameterKind::Value };
            Parameter {
                name: format!("arg{index}"),
                type_name: String::new(),
                kind,
                read_only: false,
                write_only: false,
            }
        })
    }
}

impl Kernel {
    pub fn unset_parameters(&self, description: &Description) -> Vec<String> {
        let unset = (0..description.count).filter(|index| !self.settings.contains_key(&(*index as u32)));
        unset.map(|index| format!("`{}`", description.parameter(index, None).name)).collect()
    }

    pub fn bind(&self, description: &Description) -> Bound {
        let mut bound = Bound { obstacle: description.obstacle.clone(), ..Bound::default() };
        if self.is_indirect {
            bound.obstacle = Some("it follows pointers to shared virtual memory that are not its arguments".into());
        }
        for index in 0..description.count {
            let setting = self.settings.get(&(index as u32));
            let parameter = description.parameter(index, setting);
            let value = bound.value(&parameter, setting).unwrap_or_else(|cause| {
                bound.obstacle.get_or_insert_with(|| format!("`{}` {cause}", parameter.name));
                Value::Null
            });
            bound.arguments.push(Argument { parameter, value });
        }
        if bound.memory.iter().any(|memory| memory.span.bytes() > LARGEST_MEMORY) {
            bound.obstacle = Some(format!("it has a memory object of over {} GB", LARGEST_MEMORY >> 30));
        }
        bound
    }
}

impl Bound {
    fn value(&mut self, parameter: &Parameter, setting: Option<&Setting>) -> std::result::Result<Value, &'static str> {
        let memory = match (parameter.kind, setting.ok_or("was not set")?) {
            (ParameterKind::Pipe, _) => return Err("is a pipe, or a queue on the device"),
            (ParameterKind::Local, Setting::Size(bytes)) => return Ok(Value::Local { bytes: *bytes as u64 }),
            (_, Setting::Size(_) | Setting::Pointer { address: 0, .. }) => return Ok(Value::Null),
            (_, Setting::Pointer { address, .. }) => {
                Memory::from_address(*address).ok_or("points to memory that OpenCL did not allocate")?
            }
            (ParameterKind::Memory, Setting::Bytes(_, Some(memory), _)) => memory.clone(),
            (ParameterKind::Memory, Setting::Bytes(bytes, None, None)) => {
                match bytes.first_chunk().map_or(Handle::NULL, |bytes| Handle(usize::from_ne_bytes(*bytes))) {
                    Handle::NULL => return Ok(Value::Null),
                    handle => registry::memory(handle)
                        .or_else(|| Memory::register(handle, Maker::Foreign).ok())
                        .ok_or("is no memory object")?,
                }
            }
            // A sampler is known by its handle, since a typedef hides the parameter's type.
            (_, Setting::Bytes(_, _, Some(sampler))) => return Ok(sampler.clone()),
            (_, Setting::Bytes(bytes, ..)) => return Ok(Value::Bytes { bytes: bytes.clone() }),
        };
        if memory.is_released.load(Ordering::Relaxed) {
            self.released.get_or_insert_with(|| parameter.name.clone());
            return Err("has been released");
        }
        if memory.flags & MEM_SVM_ATOMICS != 0 {
            return Err("is shared virtual memory that the host may change while the kernel runs");
        }
        let is_it = |known: &Arc<Memory>| known.id == memory.id && known.span == memory.span;
        let index = self.memory.iter().position(is_it).unwrap_or(self.memory.len());
        if index == self.memory.len() {
            self.memory.push(memory);
        }
        Ok(Value::Memory { index: index as u64 })
    }

    /// Whether the launch may write one of its memory objects.
    pub fn may_write(&self, index: usize) -> bool {
        let is_it = |argument: &&Argument| argument.value == Value::Memory { index: index as u64 };
        self.arguments.iter().filter(is_it).any(|argument| !argument.parameter.read_only)
    }
}
