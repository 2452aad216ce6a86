//! How long work takes: the median of batches of back-to-back calls, by the wall clock, all launches included.

use std::time::{Duration, Instant};

use super::{Frame, Queue};
use crate::error::Result;

const BATCHES: u32 = 7;

/// Seconds for one call of `work`, measured for about as long as `budget`.
pub fn seconds_per_call(queue: &Queue, budget: Duration, mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut batch = |calls: u32| {
        let start = Instant::now();
        (0..calls).try_for_each(|_| work())?;
        queue.finish().map(|()| start.elapsed().as_secs_f64() / f64::from(calls))
    };
    // The first call allocates, and some drivers finish compiling only then.
    batch(1)?;
    let once = batch(1)?;
    let budget = budget.as_secs_f64();
    let calls = (budget / f64::from(BATCHES) / once).clamp(1.0, 1000.0) as u32;
    let batches = if once > budget { 0 } else { ((budget / once) as u32).min(BATCHES) };
    let mut times = (0..batches).map(|_| batch(calls)).collect::<Result<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times.get(times.len() / 2).copied().unwrap_or(once))
}

/// The lower bound for any filter: reading a frame and writing it again.
pub fn seconds_to_copy(queue: &Queue, budget: Duration, frame: &Frame) -> Result<f64> {
    let copy = queue.frame(frame.layout)?;
    seconds_per_call(queue, budget, || queue.copy(&frame.buffer, &copy.buffer))
}
