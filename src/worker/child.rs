//! The child's side of the sandbox.

use std::io::{self, BufWriter};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::messages::{Instrumenting, Received, Reply, Request, Task, receive, send};
use crate::catalogue;
use crate::check::guarded::Guards;
use crate::check::instrument::Mode;
use crate::check::programs::Programs;
use crate::check::runner::{LaunchEvent, Launcher, Timeout};
use crate::check::{DebugQuery, DebugResult, guarded, profile};
use crate::compute::{Device, ProgramLoader, Queue, measure};
use crate::debugger::results;
use crate::debugger::session::Session;
use crate::error::{Error, Result};
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::media::Image;
use crate::pipeline::trial;
use crate::process;
use crate::stage::StageInputs;

const TIMING_BUDGET: Duration = Duration::from_millis(60);
/// Fewer would give no spread.
const LEAST_BATCHES: u32 = 3;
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
    let mut server = Server { programs: Programs::new(&queue), instrumenting: Instrumenting::WithClang, session: None };
    for Received { message, images, .. } in requests {
        server.handle(message, images).unwrap_or_else(|error| reply(&Reply::Failed(error), &[]));
        queue.trim_pool();
    }
    Ok(())
}

/// All that a checked frame depends on: the request without its task, and its pictures.
type SessionKey = (String, Vec<Image>);

struct Server<'a> {
    programs: Programs<'a>,
    /// That which `programs` are made for.
    instrumenting: Instrumenting,
    session: Option<(SessionKey, Session)>,
}

impl Server<'_> {
    fn handle(&mut self, request: Request, images: Vec<Image>) -> Result<()> {
        let queue = self.programs.queue;
        let identity = serde_json::to_string(&(&request.filter, &request.text, &request.settings, &request.inputs))
            .unwrap_or_default();
        let Request { task, filter, text, settings, inputs, limit, instrumenting } = request;
        match (std::mem::replace(&mut self.instrumenting, instrumenting), instrumenting) {
            (last, now) if last == now => {}
            (_, Instrumenting::WithClang) => self.programs = Programs::new(queue),
            _ => {
                self.programs = Programs::without_clang(queue, "the driver crashed on the kernel with all checks added")
            }
        }
        let settings = Settings::from_text(
            text.map_or_else(|| catalogue::find(&filter, Path::new("")), catalogue::of_text)?,
            settings,
        );
        let builds = queue.context.builds_so_far();
        let announce = |allowed: Duration| {
            let compiles = queue.device().is_pocl() && queue.context.builds_so_far() > builds;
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
            return self.debug(&settings, &inputs, (identity, images), &query, timeout);
        }

        let inputs = inputs.try_map(|&index| queue.upload_image(&images[index]))?;
        let mut dispatches = Vec::new();
        let mut other_results = Vec::new();
        let mut compiled = if settings.filter.users_kernel().is_some() {
            let built = ProgramLoader::blocking(queue, |loader| settings.build_pipeline(loader, &inputs.layouts()));
            let (file, executor) = built.map_err(|error| settings.filter.name_in(error))?;
            let pipeline = &executor.pipeline;
            if let Task::Compile = task {
                reply(&Reply::Ran(self.programs.compiler_warnings(pipeline, |_| ())?.0), &[]);
                return Ok(());
            }
            let add_guards = |programs: &mut Programs| {
                (instrumenting != Instrumenting::None).then(|| programs.for_pipeline(pipeline, Mode::Guards, None))
            };
            let (mut warnings, guarded) = match task {
                Task::Run => self.programs.compiler_warnings(pipeline, add_guards)?,
                _ => (Vec::new(), add_guards(&mut self.programs)),
            };
            match guarded {
                Some(Ok((program, with_guards))) if matches!(task, Task::Replay) => {
                    let guards = Guards::new(Launcher { program: &program, queue, timeout });
                    let mut results = results::collect(&with_guards, queue, &inputs, Some(guards))?;
                    if results.fault.is_none() {
                        announce(limit);
                        results = results::collect(&executor, queue, &inputs, None)?;
                    }
                    let (changed, images): (_, Vec<_>) =
                        results.changed.into_iter().map(|(name, bytes)| (name, Image::of_bytes(bytes))).unzip();
                    reply(&Reply::Replayed { changed, fault: results.fault }, &images.iter().collect::<Vec<_>>());
                    return Ok(());
                }
                Some(Ok((program, with_guards))) => {
                    let launcher = Launcher { program: &program, queue, timeout };
                    let guarded = guarded::run(launcher, &with_guards, &inputs)?;
                    warnings.extend(guarded.warnings);
                    if guarded.needs_parts && matches!(task, Task::Run) {
                        warnings.extend(guarded::trial(launcher, &with_guards, &file.plan, &inputs)?);
                        reply(&Reply::Ran(warnings), &[]);
                        return Ok(());
                    }
                }
                Some(Err(error)) if executor.pipeline.needs_guards => {
                    return Err(Error::system(format!(
                        "a captured kernel never runs without guards, and they cannot be added: {error}"
                    )));
                }
                // A user's own file that the instrumenting breaks is tried without guards.
                _ => {}
            }
            if let Task::Run = task {
                // The trial launches a pass up to three times.
                announce(3 * limit);
                warnings.extend(trial::run(&executor, &file.plan, queue, &inputs, None)?);
                reply(&Reply::Ran(warnings), &[]);
                return Ok(());
            }
            dispatches = executor.dispatches(queue, inputs.uniforms)?;
            // A setting must keep all that the kernels leave, and not only the picture.
            let names: Vec<&String> = pipeline.other_results().map(|id| &pipeline.resource(id).name).collect();
            if matches!(task, Task::Time) && (pipeline.needs_guards || !names.is_empty()) {
                announce(limit);
                let mut changed = results::collect(&executor, queue, &inputs, None)?.changed;
                changed.retain(|name, _| pipeline.needs_guards || names.contains(&name));
                other_results = changed.into_values().flatten().collect();
            }
            CompiledFilter::from(executor)
        } else {
            settings.compile(queue, inputs.layouts())?
        };
        if let Task::Compile = task {
            reply(&Reply::Ran(Vec::new()), &[]);
            return Ok(());
        }
        // Otherwise a pixel that is never written would show what the last setting left there.
        queue.poison_buffers(true);
        announce(limit);
        let output = compiled.run(queue, &inputs, Visibility::Output).and_then(|output| queue.download(&output.frame));
        queue.poison_buffers(false);
        let output = output.map_err(|error| settings.filter.name_in(error))?;
        // It has run once within the limit, and now runs several times more.
        announce((2 + LEAST_BATCHES) * limit);
        match task {
            Task::Time => {
                let run = || compiled.run(queue, &inputs, Visibility::Hidden).map(drop);
                reply(
                    &Reply::Timed { time: measure(queue, TIMING_BUDGET, LEAST_BATCHES, run)?, dispatches },
                    &[&output, &Image::of_bytes(other_results)],
                );
            }
            Task::Profile => reply(
                &Reply::Profiled(profile::run(&mut self.programs, &settings, &mut compiled, &inputs, timeout)?),
                &[],
            ),
            Task::Compile | Task::Run | Task::Debug(_) | Task::Replay => reply(&Reply::Ran(Vec::new()), &[]),
        }
        Ok(())
    }

    fn debug(
        &mut self,
        settings: &Settings,
        inputs: &StageInputs<usize>,
        key: SessionKey,
        query: &DebugQuery,
        timeout: Timeout,
    ) -> Result<()> {
        let queue = self.programs.queue;
        let session = match self.session.take().filter(|(known, _)| *known == key) {
            Some((_, session)) => session,
            None => Session::new(
                &mut self.programs,
                settings,
                inputs.try_map(|&index| queue.upload_image(&key.1[index]))?,
                timeout,
            )?,
        };
        let DebugResult { report, fault_map, output, watched, kept, .. } =
            session.answer(&mut self.programs, query, timeout)?;
        self.session = Some((key, session));
        let images: Vec<&Image> = [&fault_map, &output].into_iter().chain(kept.values()).chain(&watched).collect();
        reply(&Reply::Debugged { report: Box::new(report), kept: kept.keys().cloned().collect() }, &images);
        Ok(())
    }
}
