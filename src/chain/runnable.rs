//! A stage's build at work. A built-in filter is simply launched. A user's code is launched with its guards, whose
//! verdict comes once the frame is done. A frame that they cannot finish, or cannot guard, is made in a worker.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Builder;
use super::builder::{Snapshot, Tried};
use crate::background::{Task, catch_panic};
use crate::check::guards::{Guards, Verdict};
use crate::compute::{Queue, TimedCommand};
use crate::error::{Diagnostic, Result};
use crate::filters::{CompiledFilter, Settings, Visibility};
use crate::media::Layout;
use crate::stage::{Focus, FrameUniforms, StageInputs, StageOutput};
use crate::worker::{BuildIdentity, FrameResult, PlainBuild, Purpose};

/// One run of a stage.
#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    pub inputs: &'a StageInputs,
    pub visibility: Visibility<'a>,
    /// With the inputs' uniforms, it changes whenever the inputs' pictures may have.
    pub revision: u64,
}

/// All that a build's result depends on.
#[derive(PartialEq)]
struct FrameKey {
    revision: u64,
    uniforms: FrameUniforms,
    focus: Option<Focus>,
}

/// A frame that is left to a worker. Its result is kept, since the chain may run that frame many times.
struct RemoteFrame {
    key: FrameKey,
    task: Task<FrameResult>,
    result: Option<Result<FrameResult>>,
}

pub(super) struct Runnable {
    pub settings: Settings,
    pub layout: Layout,
    pub compiled: CompiledFilter,
    pub identity: BuildIdentity,
    /// Present for a user's code.
    pub tried: Option<Arc<Tried>>,
    guards: Option<Arc<Mutex<Guards>>>,
    /// The first of each kind at each line.
    guard_warnings: Vec<Diagnostic>,
    /// The number of the frame whose verdict has not been taken.
    unconfirmed: Option<u64>,
    /// The last run used up its loops' allowance.
    is_out_of_iterations: bool,
    remote: Option<RemoteFrame>,
}

impl Runnable {
    pub fn new(
        settings: Settings,
        layout: Layout,
        PlainBuild { compiled, identity, .. }: PlainBuild,
        tried: Option<Arc<Tried>>,
        guards: Option<Arc<Mutex<Guards>>>,
    ) -> Self {
        Self {
            settings,
            layout,
            compiled,
            identity,
            tried,
            guards,
            guard_warnings: Vec::new(),
            unconfirmed: None,
            is_out_of_iterations: false,
            remote: None,
        }
    }

    pub fn stays_in_worker(&self) -> bool {
        self.tried.as_ref().is_some_and(|tried| tried.trial.stays_in_worker)
    }

    /// Whether its next run may be handed to a worker.
    pub fn may_use_worker(&self) -> bool {
        self.stays_in_worker() || self.is_out_of_iterations || self.remote.is_some()
    }

    pub fn is_unconfirmed(&self) -> bool {
        self.unconfirmed.is_some()
    }

    pub fn is_waiting(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.result.is_none())
    }

    /// The plain build's commands as a worker timed them, unless the plain build is what runs here.
    pub fn plain_launches(&self) -> Option<&[TimedCommand]> {
        let tried = self.tried.as_ref().filter(|_| self.guards.is_some() || self.stays_in_worker())?;
        Some(&tried.trial.launches)
    }

    pub fn warnings(&self) -> Vec<Diagnostic> {
        let of_trial = self.tried.iter().flat_map(|tried| &tried.trial.warnings);
        self.guard_warnings.iter().chain(&self.compiled.warnings).chain(of_trial).cloned().collect()
    }

    /// `None` while a worker makes the frame. A result [needs confirming](Self::confirm) before it is used.
    pub fn run(&mut self, builder: &Builder, queue: &Queue, invocation: Invocation) -> Result<Option<StageOutput>> {
        let Invocation { inputs, visibility, revision } = invocation;
        if self.may_use_worker() {
            let focus = if let Visibility::Focused(focus) = visibility { Some(focus.clone()) } else { None };
            let key = FrameKey { revision, uniforms: inputs.uniforms, focus };
            self.remote.take_if(|remote| remote.key != key);
            let wants_worker = std::mem::take(&mut self.is_out_of_iterations) || self.stays_in_worker();
            if wants_worker && self.remote.is_none() {
                self.remote = Some(self.send_to_worker(builder, Snapshot::new(queue, inputs)?, key));
            }
        }
        if let Some(remote) = &mut self.remote {
            if remote.result.is_none() {
                remote.result = builder.poll(&remote.task);
            }
            let Some(result) = &remote.result else { return Ok(None) };
            let FrameResult { output, warnings, allowance } = result.as_ref().map_err(Clone::clone)?;
            if let Some((guards, allowance)) = self.guards.as_ref().zip(*allowance) {
                guards.lock().allowance = allowance;
            }
            keep_new(&mut self.guard_warnings, warnings, inputs.uniforms.index);
            return output.try_map(|image| queue.upload_image(image)).map(Some);
        }
        let Some(guards) = &self.guards else { return self.compiled.run(queue, inputs, visibility).map(Some) };
        self.unconfirmed = Some(inputs.uniforms.index);
        // A copy's host code reads what the user's kernel wrote, and was made to trust it.
        let run = || catch_panic("reading the kernel's results", || self.compiled.run(queue, inputs, visibility));
        guards.lock().run(queue, run).map(Some)
    }

    fn send_to_worker(&self, builder: &Builder, snapshot: Snapshot, key: FrameKey) -> RemoteFrame {
        let (settings, focus, prefers_plain) = (self.settings.clone(), key.focus.clone(), self.stays_in_worker());
        let of_trial = || self.tried.as_ref()?.trial.allowance;
        let allowance = self.guards.as_ref().map_or_else(of_trial, |guards| Some(guards.lock().allowance));
        let task = builder.spawn(move |builder, cancellation| {
            let inputs = snapshot.download()?;
            drop(snapshot);
            let mut worker = builder.scheduler.lease(builder.purpose(Purpose::Frame), cancellation)?;
            worker.frame(&settings, &inputs, focus, prefers_plain, allowance)
        });
        RemoteFrame { key, task, result: None }
    }

    /// Once the queue has finished its last run: whether that run's result is valid. If not, it must be run again.
    pub fn confirm(&mut self) -> Result<bool> {
        let Some((frame, guards)) = self.unconfirmed.take().zip(self.guards.as_ref()) else { return Ok(true) };
        match guards.lock().verdict()? {
            Verdict::Passed(warnings) => keep_new(&mut self.guard_warnings, &warnings, frame),
            Verdict::OutOfIterations => self.is_out_of_iterations = true,
        }
        Ok(!self.is_out_of_iterations)
    }

    /// Drops the verdict of a run whose input has turned out to be invalid.
    pub fn discard_verdict(&mut self) {
        if let Some((_, guards)) = self.unconfirmed.take().zip(self.guards.as_ref()) {
            let _ = guards.lock().verdict();
        }
    }
}

/// The numbers in a warning change from frame to frame, so it is known by its kind and its line.
fn keep_new(known: &mut Vec<Diagnostic>, warnings: &[Diagnostic], frame: u64) {
    for warning in warnings {
        if !known.iter().any(|known| known.code == warning.code && known.location == warning.location) {
            known.push(Diagnostic { message: format!("{}, in frame {frame}", warning.message), ..warning.clone() });
        }
    }
}
