//! How long filters take: the median of batches of back-to-back calls, by the wall clock, all launches included.

use std::time::{Duration, Instant};

use super::verify::build;
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::filters::{Object, Pass, Run, Settings};

const BATCHES: u32 = 7;

/// Seconds for one call of `work`, measured for about as long as `budget`.
fn seconds_for(queue: &Queue, budget: Duration, mut work: impl FnMut() -> Result<()>) -> Result<f64> {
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

/// `run` makes what each call is told.
pub fn seconds_for_pass<'a>(
    budget: Duration,
    pass: &mut Pass,
    input: &Frame,
    run: impl Fn() -> Run<'a>,
) -> Result<f64> {
    seconds_for(run().queue, budget, || (pass.apply)(&mut run(), input).map(drop))
}

/// The floor for any filter: reading a frame and writing it again.
pub fn seconds_to_copy(queue: &Queue, budget: Duration, frame: &Frame) -> Result<f64> {
    let copy = queue.frame(frame.layout)?;
    seconds_for(queue, budget, || queue.copy(&frame.buffer, &copy.buffer))
}

/// A filter's variants, timed one after another on one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Race {
    pub copy_seconds: f64,
    /// Seconds, or why the variant cannot run.
    pub results: Vec<(String, Result<f64>)>,
    pub finished: bool,
}

impl Race {
    const BUDGET: Duration = Duration::from_millis(150);

    /// Times one more variant, so that the caller can show each result as it comes.
    pub fn advance(&mut self, queue: &Queue, settings: &Settings, input: &Frame, earlier: &[Object]) -> Result<()> {
        if self.results.is_empty() {
            self.copy_seconds = seconds_to_copy(queue, Self::BUDGET, input)?;
        }
        let rivals = settings.filter.rivals();
        if let Some(name) = rivals.get(self.results.len()) {
            let pass = settings.with_rival(name).and_then(|settings| build(queue, &settings, input.layout));
            let run = || Run { earlier, ..Run::new(queue) };
            self.results
                .push((name.clone(), pass.and_then(|mut pass| seconds_for_pass(Self::BUDGET, &mut pass, input, run))));
        }
        self.finished = self.results.len() == rivals.len();
        Ok(())
    }
}
