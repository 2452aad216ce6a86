//! The OpenCL layer that `clscope capture` loads into a program, through `OPENCL_LAYERS`.
//!
//! `build.rs` compiles it with `rustc` alone and the executable embeds it, since `cargo install` installs no libraries.
//! So it uses only the standard library. It reads launches and sends them on; the `clscope` process does the rest.
#![cfg(target_os = "linux")]

mod connection;
mod driver;
mod hooks;
mod kernels;
mod launch;
mod objects;
mod queues;
mod selection;
mod snapshot;
#[path = "../wire.rs"]
mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
