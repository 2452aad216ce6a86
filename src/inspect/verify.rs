//! A filter's result on the device against its twin's.

use crate::compute::{Frame, Queue};
use crate::error::{Error, Result};
use crate::filters::{Case, Exact, Job, Moment, Object, Pass, Run, Settings};
use crate::media::{Image, Layout};

/// Builds a filter as a chain does, and waits for the compiler. What it then learns stays its own.
pub fn build(queue: &Queue, settings: &Settings, input: Layout) -> Result<Pass> {
    Job::new(queue, &settings.detached(), input).pass()
}

/// Gives the error at the worst pixel, or says how the results differ.
pub fn agree(exact: &Exact, result: &Image, objects: &[Object]) -> Result<f64> {
    if result.layout != exact.layout {
        return Err(Error::system(format!("the result is {}, and the twin's is {}", result.layout, exact.layout)));
    }
    let sorted = |objects: &[Object]| {
        let mut objects = objects.to_vec();
        objects.sort_unstable();
        objects
    };
    if sorted(objects) != sorted(&exact.objects) {
        return Err(Error::system(format!("its {} objects are not the twin's {}", objects.len(), exact.objects.len())));
    }
    let worst = exact.worst(result);
    if worst.error > exact.tolerance {
        let [x, y] = worst.at;
        let lane = worst.lane;
        let found = result.get(x, y, lane);
        let error = worst.error;
        let allowed = exact.tolerance;
        return Err(Error::system(format!(
            "channel {lane} at {x}, {y} is {found}: off by {error:.3e}, where {allowed:.1e} is allowed"
        )));
    }
    Ok(worst.error)
}

/// Runs a filter on `input`, and compares. One that remembers gets a second frame too.
pub fn against_twin(queue: &Queue, settings: &Settings, input: &Image) -> Result<f64> {
    let mut pass = build(queue, settings, input.layout)?;
    let mut check = |input: &Image, previous: Option<&Frame>, index: u64| -> Result<(f64, Option<Frame>)> {
        let moment = Moment { index, time: index as f64 / 30.0, mouse: [20.0, 11.0] };
        let mut run = Run { moment, previous, ..Run::new(queue) };
        let result = queue.download(&(pass.apply)(&mut run, &queue.upload_image(input)?)?)?;
        let previous = previous.map(|frame| queue.download(frame)).transpose()?;
        let exact = settings.filter.algorithm.twin(&Case { settings, input, previous: previous.as_ref(), moment })?;
        Ok((agree(&exact, &result, &run.findings.objects)?, run.remembered))
    };
    let worst = match check(input, None, 7)? {
        (worst, Some(remembered)) => worst.max(check(&Image::noise(input.layout, 99), Some(&remembered), 8)?.0),
        (worst, None) => worst,
    };
    queue.tidy();
    Ok(worst)
}
