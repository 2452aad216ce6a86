//! Many objects from one call site that are never released. A few are not news, since programs exit without tidying up.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use super::{Finding, Sites};
use crate::capture::stream::{Event, Object};
use crate::error::Severity;

const LEAK: &str = "leak";
const FEWEST_OBJECTS: usize = 10;

#[derive(Default)]
pub struct Leaks {
    /// By id: the site, the kind and the label of each.
    live: HashMap<u64, (u64, Cow<'static, str>, String)>,
    has_exited: bool,
}

impl Leaks {
    pub fn take(&mut self, event: &Event) {
        let (id, site, kind, label) = match event {
            Event::Created { id, site, object } => match object {
                Object::Queue { .. } => (id, site, "queue".into(), ""),
                Object::Storage { .. } => (id, site, "memory object".into(), ""),
                Object::UserEvent => (id, site, "event".into(), ""),
                Object::Other { kind, label } => (id, site, kind.clone(), &label[..]),
            },
            Event::Command { command } if command.has_event => (&command.id, &command.call.site, "event".into(), ""),
            Event::Released { id } => return drop(self.live.remove(id)),
            Event::Exit => return self.has_exited = true,
            _ => return,
        };
        self.live.insert(*id, (*site, kind, label.to_owned()));
    }

    /// A process that crashed, or that was not followed to its end, has had no chance to release anything.
    pub fn finish(self, sites: &Sites) -> Vec<Finding> {
        let mut counts = BTreeMap::new();
        for origin in self.live.into_values().filter(|_| self.has_exited) {
            *counts.entry(origin).or_insert(0) += 1;
        }
        let finding = |((site, kind, _), count): ((u64, Cow<str>, String), usize)| {
            let message = format!("{count} {kind}s from one call are never released");
            Finding::new(Severity::Warning, LEAK, message, sites.caller("they are made", site))
        };
        counts.into_iter().filter(|(_, count)| *count >= FEWEST_OBJECTS).map(finding).collect()
    }
}
