//! Debugs the launches that feed the debugged one, only so that their builds are in the cache when a hop leads there.

use std::collections::BTreeSet;

use crate::background::Task;
use crate::capture::Located;
use crate::catalogue;
use crate::chain::{Outcome, StageId};
use crate::debugger::{DebugQuery, TraceTarget};
use crate::engine::analysis::AnalysisContext;
use crate::error::Result;
use crate::filters::Settings;
use crate::worker::{Purpose, SharedMemory};

const MOST_LAUNCHES: usize = 4;

/// The latest of the captured launches that feed one, and have another program.
fn feeders(located: &Located) -> Vec<Settings> {
    let Located { capture, .. } = located;
    let feeds = located.launch().resources.iter().flat_map(|resource| &resource.fed_by);
    let numbers: BTreeSet<usize> = feeds.map(|feed| feed.launch).collect();
    let launches = numbers.into_iter().rev().filter_map(|number| capture.launch(number).ok());
    let others = launches
        .filter(|launch| launch.kernel != located.launch().kernel || launch.program != located.launch().program);
    let loaded = others.take(MOST_LAUNCHES).filter_map(|launch| catalogue::load(&capture.launch_file(launch)).ok());
    loaded.map(|filter| filter.settings()).collect()
}

/// `None` if nothing comes before the stage.
pub fn build_ahead(context: AnalysisContext, outcome: &Outcome, id: StageId) -> Result<Option<Task<()>>> {
    let before = context.config.stage_before(id);
    let located = context.config.settings_of(id).and_then(Settings::captured_launch);
    // A captured launch names all its memory, so any frame will do for it.
    let Some(inputs) = before.or(located.as_ref().map(|_| id)).and_then(|id| outcome.inputs_of(id)) else {
        return Ok(None);
    };
    let (before, mut memory) = (before.and_then(|id| context.config.settings_of(id)).cloned(), SharedMemory::default());
    let inputs = memory.put(context.queue, inputs)?;
    Ok(Some(context.scheduler.submit(Purpose::NextHop, context.wake.clone(), move |worker, _| {
        let query = DebugQuery { target: Some(TraceTarget::Item([0; 3])), ..DebugQuery::default() };
        worker.expects_traces = true;
        for settings in before.into_iter().chain(located.iter().flat_map(feeders)) {
            // The hop itself reports what goes wrong.
            let _ = worker.debug(&settings, &inputs, query.clone());
        }
        drop(memory);
        Ok(())
    })))
}
