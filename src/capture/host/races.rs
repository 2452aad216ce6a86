//! Two commands that touch the same bytes, of which one writes, with nothing to order them.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::rc::Rc;

use super::Finding;
use super::order::{Order, Time};
use super::uses::{Causes, Use};
use crate::error::Fix;

const QUEUE_RACE: &str = "queue-race";
/// A use replaces an equal one among so many of its chain's latest.
const RECENT_USES: usize = 16;

/// For each chain, the uses by its unfinished commands, with their steps.
type Unfinished = BTreeMap<u64, VecDeque<(u64, Use)>>;

#[derive(Default)]
pub struct Races {
    /// By storage.
    unfinished: HashMap<u64, Unfinished>,
    causes: Causes,
}

fn forget_finished(unfinished: &mut Unfinished, order: &Order) {
    unfinished.retain(|chain, uses| {
        uses.drain(..uses.partition_point(|(step, _)| *step <= order.finished_steps(*chain)));
        !uses.is_empty()
    });
}

impl Races {
    /// `uses` are those of one command.
    pub fn take(&mut self, uses: &[Use], time: &Time, order: &Order) -> Vec<Finding> {
        let mut found = Vec::new();
        for new in uses {
            let unfinished = self.unfinished.entry(new.access.storage).or_default();
            forget_finished(unfinished, order);
            for (chain, earlier) in unfinished.iter() {
                let unordered = earlier.iter().rev().take_while(|(step, _)| *step > order.steps_before(time, *chain));
                let Some((old, bytes)) = unordered.into_iter().find_map(|(_, old)| Some((old, new.conflict(old)?)))
                else {
                    continue;
                };
                let message = format!(
                    "{}, and nothing orders that after {}, which {} the same bytes",
                    new.words(),
                    old.actor,
                    old.verb()
                );
                let mut finding = new.finding(QUEUE_RACE, message, Some(old));
                let first = bytes.start - new.access.span.start;
                finding
                    .diagnostic
                    .details
                    .push(format!("The first of them are {} bytes from offset {first}", bytes.end - bytes.start));
                finding
                    .diagnostic
                    .fixes
                    .push(Fix::Edit("Put the earlier command's event in the later one's wait list".to_owned()));
                found.extend(self.causes.add(finding));
            }
        }
        for new in uses {
            let chain = self.unfinished.entry(new.access.storage).or_default().entry(time.chain).or_default();
            let is_equal = |(_, old): &(u64, Use)| {
                (old.access.span, old.is_write, old.touched.as_ref().map(Rc::as_ptr))
                    == (new.access.span, new.is_write, new.touched.as_ref().map(Rc::as_ptr))
                    && old.certainty <= new.certainty
            };
            if let Some(back) = chain.iter().rev().take(RECENT_USES).position(is_equal) {
                chain.remove(chain.len() - 1 - back);
            }
            chain.push_back((time.step, new.clone()));
        }
        found
    }

    pub fn release(&mut self, storage: u64, order: &Order) {
        if let Some(mut unfinished) = self.unfinished.remove(&storage) {
            forget_finished(&mut unfinished, order);
            // A sub-buffer may outlive its parent's handle.
            self.unfinished.extend((!unfinished.is_empty()).then_some((storage, unfinished)));
        }
    }

    pub fn finish(self) -> Vec<Finding> {
        self.causes.finish()
    }
}
