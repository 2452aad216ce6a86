//! What the layer does with each OpenCL function. The comments give the arguments that a hook uses, in their order.

mod command_buffers;
mod extensions;
mod kernels;
mod memory;
mod programs;
mod queues;
mod transfers;

pub use memory::own_queue;

use crate::call::{Call, Hook};
use crate::driver::Handle;
use crate::registry::{self, Data};
use crate::{commands, outbox};

/// A function with no hook of its own is passed on, and only its failures are reported.
pub fn of(name: &str) -> Hook {
    let hooks = [kernels::of, memory::of, programs::of, queues::of, transfers::of, command_buffers::of, extensions::of];
    hooks.iter().find_map(|of| of(name)).unwrap_or(match name {
        "clCreateContext" | "clCreateContextFromType" => |call| {
            if call.forward() {
                registry::add(Handle(call.result), Data::Context(None), "context", "");
            }
        },
        "clRetainContext"
        | "clRetainCommandQueue"
        | "clRetainMemObject"
        | "clRetainSampler"
        | "clRetainProgram"
        | "clRetainKernel"
        | "clRetainEvent" => |call| {
            registry::retain(call.handle(0));
            call.forward();
        },
        "clReleaseContext" => |call| {
            commands::collect();
            registry::release(call.handle(0));
            if registry::id(call.handle(0)).is_none() {
                crate::live::free_kept();
            }
            call.forward();
        },
        "clReleaseCommandQueue" => |call| {
            commands::collect();
            release(call);
        },
        "clReleaseMemObject" | "clReleaseSampler" | "clReleaseProgram" | "clReleaseKernel" | "clReleaseEvent" => {
            release
        }
        _ if name.starts_with("clEnqueue") => unseen,
        _ => pass_on,
    })
}

fn pass_on(call: &mut Call) {
    call.forward();
}

fn release(call: &mut Call) {
    registry::release(call.handle(0));
    call.forward();
}

/// For a command whose effects are not known.
fn unseen(call: &mut Call) {
    commands::UNSEEN_COMMANDS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
    if call.forward() {
        outbox::post(crate::stream::Event::Unseen { call: call.host_call() });
    }
}
