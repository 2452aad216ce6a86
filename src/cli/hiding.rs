//! What `render` adds to `hide`: a first pass that covers objects before they are found, and a report of the gaps.

use super::args::ChainArgs;
use super::batch::Batch;
use super::terminal::say;
use crate::chain::{KnownFindings, Origin, Outcome, Retained, Setup, SourceFrame, StageId};
use crate::compute::Queue;
use crate::detect::cascade::Hiding;
use crate::detect::{Gaps, Hold, LookBack};
use crate::error::Result;
use crate::stage::{Object, Placement};

fn hiding_stages(setup: &Setup) -> impl Iterator<Item = (StageId, Hiding)> {
    setup
        .stages
        .iter()
        .filter(|stage| !stage.bypassed)
        .filter_map(|stage| Some((stage.id, Hiding::of(&stage.settings)?)))
}

/// Runs the detectors over a file, and follows each new object backwards. The second pass then need not search.
pub fn search_ahead(args: &ChainArgs, setup: &Setup, queue: &Queue) -> Result<KnownFindings> {
    let origin = &setup.input.origin;
    let is_file = matches!(origin, Origin::Path(_)) && !origin.is_irreplaceable();
    let holds = hiding_stages(setup)
        .filter_map(|(id, hiding)| Some((id, hiding.hold.filter(|hold| is_file && *hold != Hold(Some(0)))?)));
    let mut stages = holds.map(|(id, hold)| Ok((id, LookBack::new(queue, hold)?))).collect::<Result<Vec<_>>>()?;
    let Some(last) = setup.stages.iter().rposition(|stage| stages.iter().any(|(id, _)| *id == stage.id)) else {
        return Ok(KnownFindings::new());
    };
    let setup = Setup { stages: setup.stages[..=last].to_vec(), ..setup.clone() };
    // An object that is found just after the last frame must be covered in that.
    let args = ChainArgs {
        frames: args.frames.map(|frames| frames.saturating_add(LookBack::MOST_FRAMES)),
        stats: None,
        ..args.clone()
    };
    let retained = Retained { inputs_of: stages.iter().map(|(id, _)| *id).collect(), ..Retained::default() };
    Batch { retained, is_first_pass: true, ..Batch::new(&args, &setup, queue) }.play(|_, _, outcome| {
        stages.iter_mut().try_for_each(|(id, look_back)| {
            let found = outcome.inputs_of(*id).zip(outcome.stages.iter().find(|stage| stage.id == *id));
            found.map_or(Ok(()), |(inputs, report)| look_back.add(queue, inputs, &report.findings))
        })
    })?;
    Ok(stages.into_iter().map(|(id, look_back)| (id, look_back.findings)).collect())
}

pub struct GapReport {
    stages: Vec<StageId>,
    tracks: bool,
    gaps: Gaps,
}

impl GapReport {
    /// Absent if nothing is to be hidden.
    pub fn of(setup: &Setup) -> Option<Self> {
        let stages: Vec<StageId> = hiding_stages(setup).map(|(id, _)| id).collect();
        let tracks = hiding_stages(setup).all(|(_, hiding)| hiding.hold.is_some());
        (!stages.is_empty()).then(|| Self { stages, tracks, gaps: Gaps::default() })
    }

    pub fn add(&mut self, source: &SourceFrame, outcome: &Outcome) {
        let own = outcome.stages.iter().filter(|stage| self.stages.contains(&stage.id));
        let hidden: Vec<Object> =
            own.flat_map(|stage| stage.findings.moved(stage.placement, Placement::SOURCE).objects).collect();
        self.gaps.add(source.index, source.frame.layout.size, &hidden);
    }

    pub fn say(&self) {
        let gaps = self.gaps.report();
        gaps.iter().for_each(|gap| say(format!("clscope: warning: hide: {gap}")));
        let advice = match (gaps.is_empty(), self.tracks) {
            (true, _) => "no gaps, but a face that is never found stays bare",
            (false, true) => "a longer `hold` may close these gaps",
            (false, false) => "`track=on` covers frames in which the detector misses",
        };
        say(format!("clscope: hide: {advice}; look through the result before you share it"));
    }
}
