//! The child's side of the sandbox.

use std::io::{self, BufWriter};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::messages::{Reply, Request, Task, receive, send};
use crate::chain::catalogue;
use crate::compute::{Device, Queue};
use crate::error::{Error, Result};
use crate::filters::kernel_file::debug::{Examined, Patience};
use crate::filters::{Job, Run};
use crate::inspect::timing::seconds_for_pass;
use crate::inspect::verify::build;
use crate::media::Image;
use crate::process;

const TIMING_BUDGET: Duration = Duration::from_millis(60);
/// PoCL does half its compiling at the first launch, which is no fault of the kernel's.
const FIRST_LAUNCH_GRACE: Duration = Duration::from_secs(8);

static LAUNCH_DEADLINE: Mutex<Option<Instant>> = Mutex::new(None);

fn reply(message: &Reply, images: &[&Image]) {
    process::flush_c_output();
    if send(&mut BufWriter::new(io::stdout().lock()), message, images).is_err() {
        process::exit_at_once(1);
    }
}

pub fn serve(device: Device) -> Result<()> {
    let queue = Queue::on(device)?;
    let (sender, requests) = mpsc::channel();
    // The pipe closes when the parent dies. A launch is then left its time, so that it can end by itself.
    std::thread::spawn(move || {
        while receive::<Request>(&mut io::stdin().lock()).is_ok_and(|request| sender.send(request).is_ok()) {}
        drop(sender);
        let deadline = *LAUNCH_DEADLINE.lock();
        std::thread::sleep(deadline.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now())));
        process::exit_at_once(0);
    });
    for (request, images, _) in requests {
        fulfil(&queue, request, &images).unwrap_or_else(|error| reply(&Reply::Failed(error), &[]));
        queue.tidy();
    }
    Ok(())
}

fn fulfil(queue: &Queue, request: Request, images: &[Image]) -> Result<()> {
    let Request { task, filter, source, values, moment, limit, is_guarded } = request;
    let mut settings = source.map_or_else(|| catalogue::find(&filter, Path::new("")), catalogue::of_source)?.settings();
    values.iter().try_for_each(|(key, text)| settings.set_text(key, text, Path::new("")))?;
    let frames = images.iter().map(|image| queue.upload_image(image)).collect::<Result<Vec<_>>>()?;
    let input = &frames[0];
    let run = || Run { moment, previous: frames.get(1), ..Run::new(queue) };
    let programs = queue.context.builds_so_far();
    let announce = |allowed: Duration| {
        let compiles = queue.device().is_pocl() && queue.context.builds_so_far() > programs;
        let allowed = allowed + if compiles { FIRST_LAUNCH_GRACE } else { Duration::ZERO };
        *LAUNCH_DEADLINE.lock() = Some(Instant::now() + allowed);
        reply(&Reply::Launching(allowed), &[]);
    };
    // A guarded launch ends by itself a little after the limit, and must be left to.
    let patience = Patience { limit, before_each_launch: &|| announce(3 * limit + Duration::from_secs(2)) };
    let file = settings.filter.algorithm.kernel_file();
    let job = Job::new(queue, &settings, input.layout);
    if let Task::Examine(scrutiny) = task {
        let file =
            file.ok_or_else(|| Error::usage(format!("{filter} is not a kernel in the form that users write")))?;
        let Examined { examination, map, output, watched } =
            file.examiner(&job)?.examine(&run(), input, scrutiny, patience)?;
        reply(&Reply::Examined(examination), &[&map, &output].into_iter().chain(&watched).collect::<Vec<_>>());
        return Ok(());
    }
    let mut pass = build(queue, &settings, input.layout)?;
    if let Some(guarded) = file.filter(|_| is_guarded).and_then(|file| file.guarded(&job)) {
        guarded.try_out(&run(), input, patience)?;
    }
    // Or a pixel that is never written would show what the last setting left there.
    queue.poison_buffers(true);
    announce(limit);
    let output = queue.download(&(pass.apply)(&mut run(), input)?)?;
    queue.poison_buffers(false);
    match task {
        Task::Time => reply(&Reply::Timed(seconds_for_pass(TIMING_BUDGET, &mut pass, input, run)?), &[&output]),
        _ => reply(&Reply::Ran, &[]),
    }
    Ok(())
}
