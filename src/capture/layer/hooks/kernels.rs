//! Creating kernels, setting their arguments and launching them.

use crate::call::{Call, Hook};
use crate::commands::Places;
use crate::driver::{Handle, INVALID_VALUE};
use crate::kernels::{self, Setting};
use crate::objects::{Info, OwnedKernel};
use crate::registry::{self, Data, with_kernel};
use crate::stream::Failure;
use crate::wire::Value;
use crate::{launch, outbox};

const SAMPLER_NORMALIZED_COORDS: u32 = 0x1152;
const SAMPLER_ADDRESSING_MODE: u32 = 0x1153;
const SAMPLER_FILTER_MODE: u32 = 0x1154;
/// The two for shared virtual memory, and Intel's four for unified shared memory.
const INDIRECT_ACCESS: [u32; 6] = [0x11B6, 0x11B7, 0x4200, 0x4201, 0x4202, 0x4203];

pub fn of(name: &str) -> Option<Hook> {
    Some(match name {
        "clCreateKernel" => |call| {
            if call.forward() {
                kernels::register(Handle(call.result), call.handle(0));
            } else {
                call.explain().facts = format!("the name is `{}`", String::from_utf8_lossy(&call.text(1)));
            }
        },
        "clCreateKernelsInProgram" => create_all,
        "clCloneKernel" => |call| {
            if let Some(kernel) = call.forward().then(|| with_kernel(call.handle(0), |kernel| kernel.clone())).flatten()
            {
                let label = kernel.function.name.clone();
                registry::add(Handle(call.result), Data::Kernel(kernel), "kernel", &label);
            }
        },
        // kernel, index, size, value
        "clSetKernelArg" => |call| set(call, setting),
        // kernel, index, pointer
        "clSetKernelArgSVMPointer" | "clSetKernelArgMemPointerINTEL" | "clSetKernelArgDevicePointerEXT" => {
            |call| set(call, |call| Setting::Pointer { address: call.words[2], setter: call.function.address })
        }
        // kernel, name, size, value
        "clSetKernelExecInfo" => |call| {
            if call.forward() && INDIRECT_ACCESS.contains(&call.uint(1)) {
                let is_set = call.list::<u8>(3, call.words[2]).iter().any(|byte| *byte != 0);
                with_kernel(call.handle(0), |kernel| kernel.is_indirect |= is_set);
            }
        },
        "clCreateSampler" | "clCreateSamplerWithProperties" => create_sampler,
        // queue, kernel, dimensions, offset, range, group
        "clEnqueueNDRangeKernel" => |call| {
            let dimensions = Some(call.uint(2) as usize).filter(|count| *count <= 3).unwrap_or(0);
            launch::enqueue(call, Places::from(6), [3, 4, 5].map(|at| call.list(at, dimensions)));
        },
        "clEnqueueTask" => |call| launch::enqueue(call, Places::from(2), [vec![], vec![1], vec![1]]),
        _ => return None,
    })
}

/// program, room, kernels, count
fn create_all(call: &mut Call) {
    let (program, given, mut count) = (call.handle(0), call.words, 0u32);
    if let Some(names) = super::programs::own_kernel_names(program) {
        count = names.len() as u32;
        let wanted = if given[2] == 0 { &[] } else { &names[..] };
        let kernels = wanted.iter().map(|name| OwnedKernel::new(program, name)).collect::<Result<Vec<_>, _>>();
        match kernels.and_then(|made| if made.len() <= call.uint(1) as usize { Ok(made) } else { Err(INVALID_VALUE) }) {
            Ok(made) => call.store_all(2, &made.into_iter().map(OwnedKernel::into_handle).collect::<Vec<_>>()),
            Err(status) => call.status = status,
        }
    } else {
        call.words[3] = (&raw mut count) as usize;
        call.forward();
        call.words = given;
    }
    if call.status == 0 {
        call.store(3, count);
        for kernel in call.list(2, count.min(call.uint(1)) as usize) {
            kernels::register(kernel, program);
        }
    }
}

fn setting(call: &Call) -> Setting {
    if call.words[3] == 0 {
        return Setting::Size(call.words[2]);
    }
    let bytes = call.list::<u8>(3, call.words[2]);
    let handle = bytes[..].try_into().map_or(Handle::NULL, |bytes| Handle(usize::from_ne_bytes(bytes)));
    let sampler =
        registry::with(handle, |data| if let Data::Sampler(value) = data { Some(value.clone()) } else { None });
    Setting::Bytes(bytes, registry::memory(handle), sampler)
}

fn set(call: &mut Call, setting: fn(&Call) -> Setting) {
    let (handle, index) = (call.handle(0), call.uint(1));
    if call.forward() {
        // A timeline needs arguments only to repeat the launches of a command buffer.
        if !outbox::is_timeline() || super::command_buffers::are_in_use() {
            let setting = setting(call);
            with_kernel(handle, |kernel| kernel.settings.insert(index, setting));
        }
    } else if let Some(function) = with_kernel(handle, |kernel| kernel.function.clone()) {
        let name = &function.name;
        let mut facts = match function.description(handle).parameters.get(index as usize) {
            Some(parameter) => format!("argument {index} of `{name}` is `{} {}`", parameter.type_name, parameter.name),
            None => format!("it is argument {index} of `{name}`"),
        };
        if call.function.name == "clSetKernelArg" {
            facts += &format!(", and is given {} bytes", call.words[2]);
        }
        *call.explain() = Failure { facts, kernels: vec![name.clone()], ..Failure::default() };
    }
}

fn create_sampler(call: &mut Call) {
    if call.forward() {
        let sampler = Handle(call.result);
        let [normalized, addressing, filter] =
            [SAMPLER_NORMALIZED_COORDS, SAMPLER_ADDRESSING_MODE, SAMPLER_FILTER_MODE]
                .map(|name| Info::Sampler(sampler).uint(name).map_or(0, u64::from));
        let value = Value::Sampler { normalized: normalized != 0, addressing, filter };
        registry::add(sampler, Data::Sampler(value), "sampler", "");
    }
}
