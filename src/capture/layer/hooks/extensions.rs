//! Programs ask for the functions of extensions by name, and would then call the driver directly.

use std::collections::BTreeSet;
use std::sync::Mutex;

use crate::call::{Call, Function, Hook, Returns};
use crate::driver::NAMES;
use crate::{entry, lock};

/// Those that make an object, with the place of their `errcode_ret`.
const CREATORS: [(&str, usize); 5] = [
    ("clHostMemAllocINTEL", 4),
    ("clDeviceMemAllocINTEL", 5),
    ("clSharedMemAllocINTEL", 5),
    ("clCreateCommandBufferKHR", 3),
    ("clCreateCommandQueueWithPropertiesKHR", 3),
];
/// How the names of the others begin. They all return a status.
const FOLLOWED: [&str; 8] = [
    "clEnqueue",
    "clCommand",
    "clSetKernelArg",
    "clMemFreeINTEL",
    "clMemBlockingFreeINTEL",
    "clRetainCommandBufferKHR",
    "clReleaseCommandBufferKHR",
    "clUpdateMutableCommandsKHR",
];

pub fn of(name: &str) -> Option<Hook> {
    Some(match name {
        "clGetExtensionFunctionAddress" => |call| wrap(call, 0),
        "clGetExtensionFunctionAddressForPlatform" => |call| wrap(call, 1),
        _ => return None,
    })
}

fn wrap(call: &mut Call, name_at: usize) {
    static KNOWN_NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    call.forward();
    let name = String::from_utf8_lossy(&call.text(name_at)).into_owned();
    let returns = match CREATORS.iter().find(|(creator, _)| *creator == name) {
        Some((_, at)) => Returns::Object(*at),
        None if FOLLOWED.iter().any(|start| name.starts_with(start)) => Returns::Status,
        None => return,
    };
    // For a function of the dispatch table the loader gives its own, which comes through the layer anyway.
    if call.result == 0 || NAMES.split_whitespace().any(|known| known == name) {
        return;
    }
    let mut names = lock(&KNOWN_NAMES);
    let name = names.get(&name[..]).copied().unwrap_or_else(|| name.leak());
    names.insert(name);
    let function = Function { name, returns, hook: super::of(name), address: call.result };
    call.result = entry::add_extension(function).unwrap_or(call.result);
}
