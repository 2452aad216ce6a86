//! Mesa's llvmpipe, in version 22, ends a work-item's loops after 65,535 iterations in all, and says nothing.

use std::sync::OnceLock;

use super::{BuildError, BuildResult, NdRange, ProgramLoader};
use crate::lang::Source;

const KERNEL: &str = "kernel void count_iterations(global uint *count, int end) {
    for (volatile int i = 0; i < end; i++) *count = i + 1;
}";
const ITERATIONS: i32 = 100_000;

/// After how many iterations the driver ends a long loop, if it does.
pub fn measure_loop_limit(loader: &ProgramLoader) -> BuildResult<Option<i32>> {
    let queue = loader.queue;
    let program = loader.load_auxiliary(&Source::assemble("loop.cl".as_ref(), KERNEL, false)?)?;
    let count = queue.upload(&[0i32])?;
    queue.launch(&program.kernel("count_iterations")?, NdRange::covering(&[1], &[1]), &[&count, &ITERATIONS])?;
    Ok(Some(queue.read::<i32>(&count, 0..1)?[0]).filter(|done| *done != ITERATIONS))
}

/// The same, measured once, and only on the driver that is known to have one.
pub fn loop_limit(loader: &ProgramLoader) -> BuildResult<Option<i32>> {
    static LIMIT: OnceLock<Option<i32>> = OnceLock::new();
    match LIMIT.get() {
        _ if !loader.queue.device().is_llvmpipe() => Ok(None),
        Some(limit) => Ok(*limit),
        None if !loader.is_blocking() => Err(BuildError::WouldBlock),
        None => measure_loop_limit(loader).map(|limit| *LIMIT.get_or_init(|| limit)),
    }
}
