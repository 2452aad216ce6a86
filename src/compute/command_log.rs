//! A log of a queue's commands, with their times on the device.

use std::sync::Arc;
use std::time::{Duration, Instant};

use opencl3::event::Event;

use super::Queue;
use crate::error::{ClContext, Result};

/// What the specification says that a tick is.
pub(super) const NANOSECOND: f64 = 1e-9;

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct TimedCommand {
    pub name: Arc<str>,
    /// It is a pass of a kernel file.
    pub is_pass: bool,
    /// `None` for a fill or a copy.
    pub group: Option<[usize; 3]>,
    pub local_bytes: usize,
    pub private_bytes: usize,
    /// All its buffers' and images' bytes, as if each were touched once.
    pub traffic_bytes: usize,
    /// Seconds after the first command of its log began.
    pub start: f64,
    pub seconds: f64,
}

#[derive(Default)]
pub struct CommandLog {
    pub(super) commands: Vec<(TimedCommand, Event)>,
    /// The length of one tick of the events' clock.
    pub(super) tick_seconds: f64,
}

impl CommandLog {
    /// Known once the queue has finished.
    pub fn timed(self) -> Result<Vec<TimedCommand>> {
        let mut origin = None;
        let time = |(launch, event): (TimedCommand, Event)| {
            // On NVIDIA an event can lag behind its finished queue, and then has no times yet.
            event.wait().doing("running kernels")?;
            let start = event.profiling_command_start().doing("reading a time")?;
            let end = event.profiling_command_end().doing("reading a time")?;
            let since = |later: u64, earlier: u64| later.saturating_sub(earlier) as f64 * self.tick_seconds;
            Ok(TimedCommand { start: since(start, *origin.get_or_insert(start)), seconds: since(end, start), ..launch })
        };
        self.commands.into_iter().map(time).collect()
    }
}

/// Holds the events' clock to the wall clock, since Apple's GPUs count in ticks of 42 nanoseconds.
pub(super) fn measure_tick(queue: &Queue) -> Result<f64> {
    const PAUSE: Duration = Duration::from_millis(3);
    let buffer = queue.buffer(16)?;
    // The ticks at which a command ended, and the instants between which it did.
    let end_of_command = || -> Result<(u64, [Instant; 2])> {
        let before = Instant::now();
        let (filled, log) = queue.logged_in_ticks(1.0, || queue.fill(&buffer, 0));
        filled?;
        let event = &log.commands[0].1;
        event.wait().doing("running kernels")?;
        Ok((event.profiling_command_end().doing("reading a time")?, [before, Instant::now()]))
    };
    // The first may have to compile.
    end_of_command()?;
    let (first, [earliest_start, latest_start]) = end_of_command()?;
    std::thread::sleep(PAUSE);
    let (second, [earliest_end, latest_end]) = end_of_command()?;
    Ok(tick_seconds(second.saturating_sub(first), [earliest_end - latest_start, latest_end - earliest_start]))
}

/// For so many ticks that passed in a time within these bounds.
fn tick_seconds(ticks: u64, bounds: [Duration; 2]) -> f64 {
    let [least, most] = bounds.map(|time| time.as_secs_f64() / ticks as f64);
    let is_as_specified = ticks == 0 || (least / 2.0..most * 2.0).contains(&NANOSECOND);
    if is_as_specified { NANOSECOND } else { (least + most) / 2.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clock_that_is_surely_wrong_is_corrected() {
        let bounds = |most| [Duration::from_micros(3000), Duration::from_micros(most)];
        assert!((tick_seconds(3_100_000 / 42, bounds(3200)) / NANOSECOND - 42.0).abs() < 0.01);
        // A busy machine, and a driver that gives no times.
        assert_eq!([tick_seconds(3_100_000, bounds(500_000)), tick_seconds(0, bounds(3200))], [NANOSECOND; 2]);
    }
}
