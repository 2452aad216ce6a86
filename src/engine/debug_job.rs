//! The debugger's job. It lasts for as long as a stage is debugged, since its worker keeps the checked frame.

pub mod next_hop;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::analysis::AnalysisContext;
use crate::background::Task;
use crate::chain::{Condition, Outcome, StageId};
use crate::compute::Frame;
use crate::debugger::{DebugQuery, DebugResult};
use crate::error::Result;
use crate::filters::Settings;
use crate::media::Image;
use crate::stage::{FrameUniforms, StageInputs};
use crate::worker::{Purpose, SharedFrame, SharedMemory, workers_building_ahead};
use next_hop::BuildsAhead;

/// All that the debugger's result depends on.
#[derive(Clone, PartialEq)]
struct DebugRequest {
    stage: StageId,
    settings: Settings,
    query: DebugQuery,
    uniforms: FrameUniforms,
    /// Counts changes of the source and the stages.
    chain_revision: u64,
    /// Whether each stage before it runs. One that is being built hands its input on.
    earlier: Vec<bool>,
    /// A kernel that has been stopped has no output but the instrumented build's.
    wants_picture: bool,
}

impl DebugRequest {
    fn has_frame_of(&self, other: &Self) -> bool {
        (self.stage, &self.settings, self.uniforms, self.chain_revision, &self.earlier)
            == (other.stage, &other.settings, other.uniforms, other.chain_revision, &other.earlier)
    }
}

struct Session {
    task: Task<()>,
    requests: Sender<(DebugRequest, StageInputs<SharedFrame>)>,
    /// Each with the stage's picture, if that was wanted.
    results: Receiver<Result<(DebugResult, Option<Image>)>>,
    memory: SharedMemory,
    /// The frame that `memory` holds.
    inputs: Option<StageInputs<SharedFrame>>,
}

impl Session {
    fn start(context: AnalysisContext) -> Self {
        let (requests, inbox) = mpsc::channel::<(DebugRequest, _)>();
        let (outbox, results) = mpsc::channel();
        let wake = context.wake.clone();
        let task = context.scheduler.submit(Purpose::Debugging, wake.clone(), move |worker, _| {
            let mut memory = SharedMemory::default();
            worker.expects_traces = true;
            for (request, inputs) in inbox {
                let start = std::time::Instant::now();
                let answer = worker.debug(&request.settings, &inputs, request.query).and_then(|result| {
                    let picture = worker.debug_outputs(&result, [request.wants_picture, false], &mut memory)?.picture;
                    Ok((result, picture.map(|frame| memory.image(&frame)).transpose()?))
                });
                tracing::debug!("ms for the debugger's answer: {}", start.elapsed().as_millis());
                if outbox.send(answer).is_ok() {
                    wake();
                }
            }
            Ok(())
        });
        Self { task, requests, results, memory: SharedMemory::default(), inputs: None }
    }
}

#[derive(Default)]
pub struct DebugJob {
    /// It stays until the next one comes, or the kernel changes.
    pub result: Option<Result<Arc<DebugResult>>>,
    picture: Option<Image>,
    request: Option<DebugRequest>,
    is_answering: bool,
    /// Where the playhead was when debugging began.
    first_frame: Option<u64>,
    session: Option<Session>,
    builds_ahead: BuildsAhead,
}

impl DebugJob {
    /// Whether a new result has come.
    pub fn collect(&mut self) -> bool {
        let Some(session) = &self.session else { return false };
        if let Ok(result) = session.results.try_recv() {
            self.result = Some(result.map(|(result, picture)| {
                self.picture = picture;
                Arc::new(result)
            }));
        } else if let Some(Err(error)) = session.task.take_result() {
            (self.result, self.session) = (Some(Err(error)), None);
        } else {
            return false;
        }
        self.is_answering = false;
        true
    }

    /// Debugs the stage that the configuration names, and gives a picture to show in place of its output, if any.
    pub fn update(
        &mut self,
        context: AnalysisContext,
        outcome: &Outcome,
        chain_revision: u64,
    ) -> Result<Option<Frame>> {
        let debugged = context.config.debugged.as_ref();
        let debugged = debugged
            .and_then(|(id, query)| Some((*id, query, context.config.settings_of(*id)?, outcome.inputs_of(*id)?)));
        let Some((id, query, settings, inputs)) = debugged else {
            *self = Self::default();
            return Ok(None);
        };
        // A stage that a fault has stopped is debugged on that very frame, until the user moves to another.
        let playhead = inputs.uniforms.index;
        let has_moved = *self.first_frame.get_or_insert(playhead) != playhead;
        let at_fault = outcome.fault_inputs_of(id).filter(|fault| !has_moved || fault.uniforms.index == playhead);
        let inputs = at_fault.unwrap_or(inputs);
        let (uniforms, wants_picture) = (inputs.uniforms, outcome.condition_of(id) != Some(&Condition::Running));
        let earlier = outcome.stages.iter().take_while(|stage| stage.id != id);
        self.ask(
            context,
            DebugRequest {
                stage: id,
                settings: settings.clone(),
                query: query.clone(),
                uniforms,
                chain_revision,
                earlier: earlier.map(|stage| stage.condition == Condition::Running).collect(),
                wants_picture,
            },
            inputs,
        )?;
        // With few cores, building ahead would delay the first answer.
        let has_trace = matches!(&self.result, Some(Ok(result)) if result.report.trace.is_some());
        if has_trace || workers_building_ahead() > 1 {
            self.builds_ahead.update(context, outcome, id)?;
        }
        let Some(Ok(result)) = &self.result else { return Ok(None) };
        let output = self.picture.as_ref().filter(|_| wants_picture);
        let picture = result.watched.as_ref().filter(|_| query.watch.is_some()).or(output);
        picture.map(|image| context.queue.upload_image(image)).transpose()
    }

    /// While one frame is being debugged, others are skipped.
    fn ask(&mut self, context: AnalysisContext, request: DebugRequest, inputs: &StageInputs) -> Result<()> {
        let last = self.request.as_ref();
        if last.is_some_and(|last| !Arc::ptr_eq(&last.settings.filter, &request.settings.filter)) {
            // Findings in another version of the kernel would name the wrong lines.
            self.result = None;
            if std::mem::take(&mut self.is_answering) {
                self.session = None;
            }
        }
        // A kernel that hangs would otherwise hold the device for frame after frame.
        let has_failed = matches!(self.result, Some(Err(_)))
            && last.is_some_and(|last| last.query == request.query && last.chain_revision == request.chain_revision);
        if self.is_answering || has_failed || last == Some(&request) {
            return Ok(());
        }
        let session = self.session.get_or_insert_with(|| Session::start(context));
        let known = session.inputs.take().filter(|_| last.is_some_and(|last| last.has_frame_of(&request)));
        let inputs = known.map_or_else(|| session.memory.put(context.queue, inputs), Ok)?;
        session.inputs = Some(inputs.clone());
        // If the session has ended, its task says why.
        let _ = session.requests.send((request.clone(), inputs));
        self.request = Some(request);
        self.is_answering = true;
        Ok(())
    }
}
