//! Undo and redo for the chain: its stages, their order and their values.

use std::collections::BTreeSet;

use super::State;
use crate::chain::Stage;
use crate::params::Value;

const MOST_STEPS: usize = 200;

#[derive(Default)]
pub struct ChainHistory {
    earlier: Vec<Vec<Stage>>,
    present: Vec<Stage>,
    later: Vec<Vec<Stage>>,
}

/// A kernel that has been saved, compiled or trained is still the same choice.
pub(super) fn is_same_choice(one: &Stage, other: &Stage) -> bool {
    let values = |stage: &Stage| -> BTreeSet<(String, String)> {
        let given = stage.settings.given().into_iter().filter(|(_, value)| !matches!(value, Value::Learnt(_)));
        given.map(|(key, value)| (key, value.to_string())).collect()
    };
    let [first, others] = [one, other].map(|stage| &stage.settings.filter);
    let is_rebuilt = first.user_text.is_some() && one.settings.values().given == other.settings.values().given;
    let has_same_keys = one.settings.launch_keys() == other.settings.launch_keys();
    (one.id, one.bypassed, first.file()) == (other.id, other.bypassed, others.file())
        && has_same_keys
        && (is_rebuilt || values(one) == values(other))
}

impl ChainHistory {
    pub fn new(stages: &[Stage]) -> Self {
        Self { present: stages.to_vec(), ..Self::default() }
    }

    /// Records a change. Call it when no drag is under way, so that a whole drag is one step.
    pub fn follow(&mut self, stages: &[Stage]) {
        if stages == self.present {
            return;
        }
        let old = std::mem::replace(&mut self.present, stages.to_vec());
        if old.len() != stages.len() || !old.iter().zip(stages).all(|(one, other)| is_same_choice(one, other)) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_STEPS));
            self.earlier.push(old);
            self.later.clear();
        }
    }
}

impl State {
    pub fn undo_chain(&mut self, is_redo: bool) {
        self.history.follow(&self.setup.stages);
        let ChainHistory { earlier, present, later } = &mut self.history;
        let (from, to) = if is_redo { (later, earlier) } else { (earlier, later) };
        let Some(stages) = from.pop() else {
            return self.notify(Ok(format!("There is nothing to {}.", if is_redo { "redo" } else { "undo" })));
        };
        to.push(std::mem::take(present));
        self.setup.stages = stages;
        self.forget_removed_stages();
        // Their files may have been saved since.
        self.rebuild_stages(false);
        self.history.present.clone_from(&self.setup.stages);
    }
}
