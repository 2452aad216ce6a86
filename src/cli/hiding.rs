//! What `render` adds to `hide`: earlier passes that cover objects before they are found, and a report of the gaps.

use super::args::ChainArgs;
use super::batch::Batch;
use super::terminal::say;
use crate::chain::{KnownFindings, Origin, Outcome, Setup, SourceFrame, StageId};
use crate::compute::Queue;
use crate::detect::cascade::Hiding;
use crate::detect::{Gaps, LookBack};
use crate::error::Result;

/// The number of frames that are searched before `--start` and after the last, since a face may be found only there.
const FRAMES_AROUND: u64 = 120;

/// Each with its position in the chain.
fn hiding_stages(setup: &Setup) -> impl Iterator<Item = (usize, StageId, Hiding)> {
    let running = setup.stages.iter().enumerate().filter(|(_, stage)| !stage.bypassed);
    running.filter_map(|(position, stage)| Some((position, stage.id, Hiding::of(&stage.settings)?)))
}

/// Runs the detectors over a file, and follows each confirmed object backwards. The last pass then need not search.
pub fn search_ahead(args: &ChainArgs, setup: &Setup, queue: &Queue) -> Result<KnownFindings> {
    let origin = &setup.input.origin;
    let mut known = KnownFindings::new();
    if !matches!(origin, Origin::Path(_)) || origin.is_irreplaceable() {
        return Ok(known);
    }
    let first_stages = |count: usize| Setup { stages: setup.stages[..count].to_vec(), ..setup.clone() };
    let span = |start, frames| ChainArgs { start, frames, stats: None, ..args.clone() };
    for (position, id, hiding) in hiding_stages(setup) {
        let Some(hold) = hiding.hold else { continue };
        let mut look_back = LookBack::new(queue, hold)?;
        let before = args.start.min(FRAMES_AROUND);
        let searched =
            span(args.start - before, args.frames.map(|frames| frames.saturating_add(before + FRAMES_AROUND)));
        let chain = first_stages(position + 1);
        let batch =
            Batch { known_findings: known.clone(), is_first_pass: true, ..Batch::new(&searched, &chain, queue) };
        let played = batch.play(|_, source, mut outcome| {
            let findings = outcome.stages.swap_remove(position).findings;
            look_back.add_findings(source.index, outcome.output.layout.size, findings);
            Ok(())
        });
        // The last pass fails too if `--start` is beyond the end, and names the number that was given.
        if before > 0 && look_back.findings.is_empty() {
            continue;
        }
        played?;
        let chain = first_stages(position);
        while let Some(run) = look_back.next_run(args.start) {
            let run = span(*run.start(), Some(run.end() - run.start() + 1));
            Batch { known_findings: known.clone(), is_first_pass: true, ..Batch::new(&run, &chain, queue) }.play(
                |_, source, outcome| look_back.add_frame(queue, source.stage_inputs(None).uniforms, &outcome.output),
            )?;
            look_back.follow_run(queue)?;
        }
        known.insert(id, look_back.findings);
    }
    Ok(known)
}

pub struct GapReport {
    tracks: bool,
    gaps: Gaps,
}

impl GapReport {
    /// `None` if nothing is to be hidden.
    pub fn of(setup: &Setup) -> Option<Self> {
        let tracks = hiding_stages(setup).all(|(.., hiding)| hiding.hold.is_some());
        hiding_stages(setup).next().map(|_| Self { tracks, gaps: Gaps::default() })
    }

    pub fn add(&mut self, source: &SourceFrame, outcome: &Outcome) {
        let hidden = outcome.stages.iter().map(|stage| &stage.findings).filter(|findings| findings.hidden);
        self.gaps.add(source.index, &hidden.collect::<Vec<_>>());
    }

    pub fn say(&self) {
        for gap in self.gaps.report() {
            say(format!("clscope: warning: hide: {gap}"));
        }
        let limit = if self.tracks {
            "a face that is never found stays uncovered"
        } else {
            "with `track=off`, a face is uncovered in each frame in which the detector misses it"
        };
        say(format!("clscope: hide: {limit}; look through the result before you share it"));
    }
}
