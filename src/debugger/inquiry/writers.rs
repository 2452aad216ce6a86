//! Finds the work-item that wrote a sample, and follows a NaN to where it was first made.

use super::{Chosen, Inquiry, Resolved};
use crate::check::flow::{Flow, NanOrigin};
use crate::check::trace::{Address, Anchor};
use crate::debugger::{Provenance, Sample, TraceTarget};
use crate::error::Result;
use crate::files::short_name;
use crate::stage::NotFinite;

/// A NaN is followed through at most so many work-items at a time.
const MOST_HOPS: usize = 4096;

impl Inquiry<'_, '_> {
    pub(super) fn resolve_writer(&mut self, sample: &Sample) -> Result<Resolved> {
        let key = (sample.clone(), self.query.follows_nan);
        if let Some((_, known)) = self.session.remembered.borrow().writer.as_ref().filter(|(known, _)| *known == key) {
            return Ok(known.clone());
        }
        let mut resolved = self.writer(sample)?;
        // No one wrote the pixel, so the work-item that should have is of interest.
        if let (Sample::Output(pixel), Some(Provenance::Input(_) | Provenance::Given(_))) =
            (sample, &resolved.elsewhere)
        {
            resolved = Resolved { chosen: self.counterpart(&TraceTarget::Pixel(*pixel))?, ..Resolved::default() };
        }
        let resolved = self.with_nan_followed(resolved)?;
        self.session.remembered.borrow_mut().writer = Some((key, resolved.clone()));
        Ok(resolved)
    }

    fn writer(&mut self, sample: &Sample) -> Result<Resolved> {
        let samples = std::slice::from_ref(sample);
        Ok(match self.session.ledger.provenances(self.programs, samples, self.timeout)?.remove(0) {
            Provenance::Written(writer) => {
                let chosen =
                    self.with_id(writer.launch, writer.write.global_id, Some(Anchor::Write(writer.write.number)))?;
                let written = Some([writer.memory, writer.byte]);
                Resolved { chosen: chosen.map(|chosen| Chosen { written, ..chosen }), ..Resolved::default() }
            }
            elsewhere => Resolved { elsewhere: Some(elsewhere), ..Resolved::default() },
        })
    }

    pub(super) fn with_nan_followed(&mut self, mut resolved: Resolved) -> Result<Resolved> {
        for _ in (0..MOST_HOPS).filter(|_| self.query.follows_nan) {
            let Some(present) = resolved.chosen.as_mut().filter(|chosen| chosen.anchor.is_some()) else { break };
            let execution = self.session.ledger.execution(
                self.programs,
                present.launch,
                present.item.global_id,
                present.anchor,
                self.timeout,
            )?;
            let flow = Flow::new(&execution);
            let Some(datum) = execution.landing.and_then(|landing| flow.find(landing.order)) else { break };
            let Some((value, origin)) = flow.data[datum].not_finite().zip(flow.origin_of_nan(datum)) else { break };
            let what = NotFinite::of(value.value).map_or("", NotFinite::name);
            let (load, address) = match origin {
                NanOrigin::Earlier(order) => {
                    present.anchor = Some(Anchor::Event(order));
                    continue;
                }
                NanOrigin::Made(order) => {
                    present.anchor = Some(Anchor::Event(order));
                    resolved.nan_note = Some(format!("The {what} is first made here."));
                    break;
                }
                NanOrigin::Argument(change) => {
                    let name = &execution.sites.variables[change.variable].name;
                    resolved.nan_note = Some(format!("The {what} is the kernel's argument `{name}`."));
                    break;
                }
                NanOrigin::Read(load, address) => (load, address),
            };
            present.anchor = Some(Anchor::Event(load.order));
            let (launch, reader) = (present.launch, self.visit(present));
            let next = match (&load.writer, address) {
                (Some(write), _) => {
                    let chosen = self.with_id(launch, write.global_id, Some(Anchor::Write(write.number)))?;
                    Resolved { chosen, ..Resolved::default() }
                }
                (None, Some(Address::Memory { index, byte })) => {
                    self.writer(&Sample::Before { launch, memory: index, byte })?
                }
                (None, _) => Resolved::default(),
            };
            if next.chosen.is_none() {
                resolved.nan_note = Some(format!("The {what} is read here, from `{}`.", load.name));
                resolved.elsewhere = next.elsewhere;
                break;
            }
            let location = flow.find(load.order).map_or(flow.location(datum), |load| flow.location(load));
            let kernel = &self.session.ledger.entries[launch].kernel;
            resolved.passed.push((reader, format!("{kernel}, {}:{}", short_name(&location.file), location.line)));
            resolved.chosen = next.chosen;
        }
        Ok(resolved)
    }
}
