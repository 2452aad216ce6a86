//! Debugs the launches that feed the debugged one, only so that their builds are in the cache when a hop leads there.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::background::Task;
use crate::capture::{CapturedLaunch, Located};
use crate::catalogue;
use crate::chain::{Outcome, StageId, stages_before};
use crate::debugger::{DebugQuery, TraceTarget};
use crate::engine::EngineConfig;
use crate::engine::analysis::AnalysisContext;
use crate::error::Result;
use crate::filters::{Filter, Settings};
use crate::stage::StageInputs;
use crate::worker::{Purpose, SharedMemory, workers_building_ahead};

const KERNELS_FOR_A_WORKER: usize = 4;

/// The launches that feed one, directly or not, with the latest first. Each has a kernel of its own.
fn feeders(located: &Located) -> Vec<&CapturedLaunch> {
    let (mut found, mut pending) = (Vec::<&CapturedLaunch>::new(), BTreeSet::from([located.number]));
    while let Some(number) = pending.pop_last() {
        let Ok(launch) = located.capture.launch(number) else { continue };
        let feeds = launch.resources.iter().flat_map(|resource| &resource.fed_by);
        pending.extend(feeds.map(|feed| feed.launch).filter(|feeder| *feeder < number));
        if found.iter().all(|known| (&known.kernel, known.program) != (&launch.kernel, launch.program)) {
            found.push(launch);
        }
        if found.len() > KERNELS_FOR_A_WORKER * workers_building_ahead() {
            break;
        }
    }
    found.into_iter().skip(1).collect()
}

/// The stages before one that are built ahead, with the nearest first.
pub fn earlier_stages(config: &EngineConfig, id: StageId) -> impl Iterator<Item = StageId> {
    stages_before(&config.stages, id).rev().take(workers_building_ahead()).map(|stage| stage.id)
}

/// What tells one build from another.
enum Build {
    Stage(Arc<Filter>),
    /// A captured launch's program and kernel.
    Captured(Option<usize>, String),
}

impl PartialEq for Build {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Stage(one), Self::Stage(other)) => Arc::ptr_eq(one, other),
            (Self::Captured(program, kernel), Self::Captured(other, its)) => (program, kernel) == (other, its),
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct BuildsAhead {
    /// The filter whose feeders were last looked for.
    debugged: Option<Arc<Filter>>,
    /// They go on after a hop, since the next one may need them.
    tasks: Vec<(Build, Task<()>)>,
}

impl BuildsAhead {
    pub fn update(&mut self, context: AnalysisContext, outcome: &Outcome, id: StageId) -> Result<()> {
        let Some(settings) = context.config.settings_of(id) else { return Ok(()) };
        if self.debugged.replace(settings.filter.clone()).is_some_and(|last| Arc::ptr_eq(&last, &settings.filter)) {
            return Ok(());
        }
        let is_in_chain = |filter: &Arc<Filter>| {
            context.config.stages.iter().any(|stage| Arc::ptr_eq(&stage.settings.filter, filter))
        };
        self.tasks.retain(|(build, _)| !matches!(build, Build::Stage(filter) if !is_in_chain(filter)));
        for earlier in earlier_stages(context.config, id) {
            if let Some((settings, inputs)) =
                context.config.settings_of(earlier).cloned().zip(outcome.inputs_of(earlier))
            {
                self.start(context, Build::Stage(settings.filter.clone()), inputs, move || Ok(settings))?;
            }
        }
        let Some(located) = settings.captured_launch() else { return Ok(()) };
        let inputs = StageInputs::blank().try_map(|image| context.queue.upload_image(image))?;
        for launch in feeders(&located) {
            let (build, file) =
                (Build::Captured(launch.program, launch.kernel.clone()), located.capture.launch_file(launch));
            self.start(context, build, &inputs, move || Ok(catalogue::load(&file)?.settings()))?;
        }
        Ok(())
    }

    fn start(
        &mut self,
        context: AnalysisContext,
        build: Build,
        inputs: &StageInputs,
        settings: impl FnOnce() -> Result<Settings> + Send + 'static,
    ) -> Result<()> {
        if self.tasks.iter().any(|(known, _)| *known == build) {
            return Ok(());
        }
        let mut memory = SharedMemory::default();
        let inputs = memory.put(context.queue, inputs)?;
        // No one reads the result, since the hop itself reports what goes wrong.
        let task = context.scheduler.submit(Purpose::NextHop, context.wake.clone(), move |worker, _| {
            let query = DebugQuery { target: Some(TraceTarget::Item([0; 3])), ..DebugQuery::default() };
            worker.expects_traces = true;
            let result = worker.debug(&settings()?, &inputs, query);
            drop(memory);
            result.map(drop)
        });
        self.tasks.push((build, task));
        Ok(())
    }
}
