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
use crate::filters::{CompiledFilter, Implementation, Settings, Visibility};
use crate::kernel::KernelFile;
use crate::media::{Image, Layout};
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

fn guarded_build(
    queue: &Queue,
    file: &KernelFile,
    settings: &Settings,
    input: Layout,
    depth: Depth,
) -> Result<GuardedBuild> {
    ProgramLoader::blocking(queue, |loader| {
        GuardedBuild::new(loader, file.pipeline(loader, input, settings.values())?, depth)
    })
}

fn debug(queue: &Queue, settings: &Settings, inputs: &StageInputs, query: DebugQuery, timeout: Timeout) -> Result<()> {
    let name = &settings.filter.name;
    let Implementation::KernelFile { file, .. } = &settings.filter.implementation else {
        return Err(Error::usage(format!("{name} is not a kernel in the form that users write")));
    };
    let build = guarded_build(queue, file, settings, inputs.frame.layout, Depth::Traces).or_else(|error| {
        // An error in the plain build is the user's own. Otherwise the instrumenting caused it.
        settings.compile(queue, inputs.frame.layout)?;
        Err(Error::system(format!("{name} builds, but not with clscope's checks added: {error}")))
    })?;
    let DebugResult { report, fault_map, output, watched } = Debugger::run(&build, queue, inputs, query, timeout)?;
    reply(&Reply::Debugged(report), &[&fault_map, &output].into_iter().chain(&watched).collect::<Vec<_>>());
    Ok(())
}

fn handle(queue: &Queue, request: Request, images: &[Image]) -> Result<()> {
    let Request { task, filter, source, values, inputs, limit, is_guarded } = request;
    let mut settings = source.map_or_else(|| catalogue::find(&filter, Path::new("")), catalogue::of_source)?.settings();
    values.iter().try_for_each(|(key, text)| settings.set_text(key, text, Path::new("")))?;
    let inputs = inputs.try_map(|&index| queue.upload_image(&images[index]))?;
    let layout = inputs.frame.layout;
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
    let mut compiled = match &settings.filter.implementation {
        Implementation::HostCode { .. } => settings.compile(queue, layout)?,
        Implementation::KernelFile { file, .. } => {
            let executor = ProgramLoader::blocking(queue, |loader| file.build(loader, layout, settings.values()))?;
            // A file that the instrumenting breaks is tried without guards.
            if is_guarded && let Ok(guarded) = guarded_build(queue, file, &settings, layout, Depth::Guards) {
                guarded.run(queue, &inputs, timeout)?;
            }
            dispatches = executor.dispatches(inputs.uniforms);
            CompiledFilter::from(executor)
        }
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
        _ => reply(&Reply::Ran, &[]),
    }
    Ok(())
}
