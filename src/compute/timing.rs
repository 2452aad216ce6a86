//! How long work takes: the median of batches of back-to-back calls, by the wall clock, all launches included.

use std::time::{Duration, Instant};

use super::{Frame, Queue};
use crate::error::Result;

const BATCHES: u32 = 7;

/// Seconds for one call.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Measurement {
    pub median: f64,
    /// Half the range of the batches, without the fastest and the slowest if there are five or more.
    pub spread: f64,
}

/// Seconds for one call of `work`, measured for about as long as `budget`.
pub fn seconds_per_call(queue: &Queue, budget: Duration, work: impl FnMut() -> Result<()>) -> Result<f64> {
    Ok(measure(queue, budget, 0, work)?.median)
}

/// The same with its spread. It takes `least_batches` even if that is longer than the `budget`.
pub fn measure(
    queue: &Queue,
    budget: Duration,
    least_batches: u32,
    mut work: impl FnMut() -> Result<()>,
) -> Result<Measurement> {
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
    let mut times = (0..batches.max(least_batches)).map(|_| batch(calls)).collect::<Result<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    let middle = if times.len() >= 5 { &times[1..times.len() - 1] } else { &times[..] };
    let spread = middle.last().zip(middle.first()).map_or(0.0, |(slowest, fastest)| (slowest - fastest) / 2.0);
    Ok(Measurement { median: times.get(times.len() / 2).copied().unwrap_or(once), spread })
}

/// The lower bound for any filter: reading a frame and writing it again.
pub fn seconds_to_copy(queue: &Queue, budget: Duration, frame: &Frame) -> Result<f64> {
    let copy = queue.frame(frame.layout)?;
    seconds_per_call(queue, budget, || queue.copy(&frame.buffer, &copy.buffer))
}
