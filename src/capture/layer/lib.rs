//! The OpenCL layer that `clscope` loads into a program, through `OPENCL_LAYERS`.
//!
//! `build.rs` compiles it with `rustc` alone and the executable embeds it, since `cargo install` installs no libraries.
//! So it uses only the standard library. It reports what the program does; the `clscope` process does the rest.
//!
//! A driver may call the program back from inside any call, so no lock on the layer's tables is held across one.
#![cfg(target_os = "linux")]

mod call;
mod callbacks;
mod chain;
#[path = "../codec.rs"]
mod codec;
mod commands;
#[path = "../../check/guards/description.rs"]
mod description;
mod driver;
mod entry;
mod hooks;
mod kernels;
mod launch;
mod live;
mod memory;
mod objects;
#[path = "../orders.rs"]
mod orders;
mod outbox;
mod python;
mod registry;
mod selection;
mod sites;
mod snapshot;
#[path = "../stream.rs"]
#[expect(dead_code, reason = "clscope uses the rest")]
mod stream;
mod system;
mod taker;
#[path = "../wire.rs"]
#[expect(dead_code, reason = "clscope uses the rest")]
mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
