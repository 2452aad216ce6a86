//! The child's side of the sandbox.

use std::io::{self, BufWriter};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::messages::{Received, Reply, Request, Task, receive, send};
use crate::chain::catalogue;
use crate::compute::{Device, ProgramLoader, Queue};
use crate::debug::debugger::Debugger;
use crate::debug::guarded::{GuardedBuild, LaunchEvent, Timeout};
use crate::debug::instrument::Depth;
use crate::debug::{DebugQuery, DebugResult};
use crate::error::{Error, Result};
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::kernel::trial;
use crate::media::Image;
use crate::process;
use crate::stage::StageInputs;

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
    // The pipe closes when the parent dies. A launch then gets the rest of its time, since killing it can stall the GPU.
    std::thread::spawn(move || {
        while receive::<Request>(&mut io::stdin().lock()).is_ok_and(|request| sender.send(request).is_ok()) {}
        drop(sender);
        let deadline = *LAUNCH_DEADLINE.lock();
        std::thread::sleep(deadline.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now())));
        process::exit_at_once(0);
    });
    for Received { message, images, .. } in requests {
        handle(&queue, message, &images).unwrap_or_else(|error| reply(&Reply::Failed(error), &[]));
        queue.trim_pool();
    }
    Ok(())
}

fn debug(queue: &Queue, settings: &Settings, inputs: &StageInputs, query: DebugQuery, timeout: Timeout) -> Result<()> {
    let name = &settings.filter.name;
    // An error in the plain build is the user's own. One in the next is caused by the instrumenting.
    let (_, plain) = ProgramLoader::blocking(queue, |loader| settings.build_pipeline(loader, &inputs.layouts()))
        .map_err(|error| settings.filter.name_in(error))?;
    let build = ProgramLoader::blocking(queue, |loader| GuardedBuild::new(loader, plain.pipeline, Depth::Traces));
    let build =
        build.map_err(|error| Error::system(format!("{name} builds, but not with clscope's checks added: {error}")))?;
    let DebugResult { report, fault_map, output, watched, kept } =
        Debugger::run(&build, queue, inputs, query, timeout)?;
    let images: Vec<&Image> = [&fault_map, &output].into_iter().chain(kept.values()).chain(&watched).collect();
    reply(&Reply::Debugged { report, kept: kept.keys().cloned().collect() }, &images);
    Ok(())
}

fn handle(queue: &Queue, request: Request, images: &[Image]) -> Result<()> {
    let Request { task, filter, text, settings, inputs, limit, is_guarded } = request;
    let settings = Settings::from_text(
        text.map_or_else(|| catalogue::find(&filter, Path::new("")), catalogue::of_text)?,
        settings,
    );
    let inputs = inputs.try_map(|&index| queue.upload_image(&images[index]))?;
    let layouts = inputs.layouts();
    let programs = queue.context.builds_so_far();
    let announce = |allowed: Duration| {
        let compiles = queue.device().is_pocl() && queue.context.builds_so_far() > programs;
        let allowed = allowed + if compiles { FIRST_LAUNCH_GRACE } else { Duration::ZERO };
        *LAUNCH_DEADLINE.lock() = Some(Instant::now() + allowed);
        reply(&Reply::Launching(allowed), &[]);
    };
    let on_launch = |event| match event {
        // A guarded launch ends by itself a little after the limit, and must not be killed before that.
        LaunchEvent::Starting => announce(3 * limit + Duration::from_secs(2)),
        LaunchEvent::Completed => reply(&Reply::Launched, &[]),
    };
    let timeout = Timeout { limit, on_launch: &on_launch };
    if let Task::Debug(query) = task {
        return debug(queue, &settings, &inputs, query, timeout);
    }
    let mut dispatches = Vec::new();
    let mut compiled = if settings.filter.users_kernel().is_some() {
        let built = ProgramLoader::blocking(queue, |loader| settings.build_pipeline(loader, &layouts));
        let (file, executor) = built.map_err(|error| settings.filter.name_in(error))?;
        // A file that the instrumenting breaks is tried without guards.
        if is_guarded
            && let Ok(guarded) = ProgramLoader::blocking(queue, |loader| {
                GuardedBuild::new(loader, executor.pipeline.clone(), Depth::Guards)
            })
        {
            guarded.run(queue, &inputs, timeout)?;
        }
        if let Task::Run = task {
            // The trial launches a pass up to three times.
            announce(3 * limit);
            reply(&Reply::Ran(trial::run(&executor, &file.plan, queue, &inputs)?), &[]);
            return Ok(());
        }
        dispatches = executor.dispatches(queue, inputs.uniforms)?;
        CompiledFilter::from(executor)
    } else {
        settings.compile(queue, layouts)?
    };
    // Otherwise a pixel that is never written would show what the last setting left there.
    queue.poison_buffers(true);
    announce(limit);
    let output = compiled.run(queue, &inputs, Visibility::Output).and_then(|output| queue.download(&output.frame));
    queue.poison_buffers(false);
    let output = output.map_err(|error| settings.filter.name_in(error))?;
    match task {
        Task::Time => {
            let seconds = compiled.seconds_per_frame(queue, &inputs, TIMING_BUDGET)?;
            reply(&Reply::Timed { seconds, dispatches }, &[&output]);
        }
        _ => reply(&Reply::Ran(Vec::new()), &[]),
    }
    Ok(())
}
