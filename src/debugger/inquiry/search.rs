//! Finds the work-items for which a condition holds.

use std::rc::Rc;

use super::{Chosen, Inquiry, tolerated};
use crate::check::trace::Anchor;
use crate::check::{Grid, global_id};
use crate::debugger::pixel_map::PixelMap;
use crate::debugger::{Expression, Matches, TraceTarget};
use crate::error::{Error, Result};

/// The work-items that match a search, as [`Tracer::matches`](crate::check::tracer::Tracer::matches) gives them.
pub(super) struct Found {
    launch: usize,
    site: usize,
    items: Vec<[u32; 2]>,
    map: Vec<u8>,
}

/// The error is the compiler's message about the condition.
pub(super) type Search = Result<Rc<Found>, String>;

impl Inquiry<'_, '_> {
    pub(super) fn search(&mut self, search: &(Expression, usize)) -> Result<Search> {
        if let Some((_, known)) = self.session.remembered.borrow().search.as_ref().filter(|(known, _)| known == search)
        {
            return Ok(known.clone());
        }
        let found = tolerated(self.find_matches(&search.0, search.1))?.map(Rc::new);
        self.session.remembered.borrow_mut().search = Some((search.clone(), found.clone()));
        Ok(found)
    }

    fn find_matches(&mut self, condition: &Expression, iteration: usize) -> Result<Found> {
        let (ledger, size) = (&self.session.ledger, self.session.result.output.size);
        let index = ledger.launch_of(condition.pass, iteration).ok_or_else(|| Error::usage("the pass does not run"))?;
        let (site, typed) = self.typed(index, condition, true)?;
        ledger.with_tracer(self.programs, index, Some(typed), self.timeout, |launch, tracer| {
            let (items, grid, mut map) = (tracer.matches()?, Grid::of(launch), vec![0; size.area()]);
            for [item, _] in &items {
                let pixel = grid.pixel_of_item(launch.range, global_id(launch.range, *item as i32 + 1));
                let [x, y] = PixelMap::new(grid, size).in_output(grid.position(pixel));
                map[y as usize * size.width + x as usize] = 1;
            }
            Ok(Found { launch: index, site, items, map })
        })
    }

    /// Where a work-item is among the matches, or else where it would be.
    fn rank(&self, found: &Found, id: [usize; 3]) -> Result<usize, usize> {
        let range = self.session.ledger.entries[found.launch].range;
        let in_order = |[x, y, z]: [usize; 3]| [z, y, x];
        found.items.binary_search_by_key(&in_order(id), |[item, _]| in_order(global_id(range, *item as i32 + 1)))
    }

    pub(super) fn next_match(
        &mut self,
        present: [usize; 3],
        is_first: bool,
        found: Option<&Found>,
    ) -> Result<Option<Chosen>> {
        let Some(found) = found.filter(|found| !found.items.is_empty()) else {
            return self.counterpart(&TraceTarget::Item(present));
        };
        let next = if is_first { 0 } else { self.rank(found, present).map_or_else(|next| next, |rank| rank + 1) };
        let [item, run] = found.items[next % found.items.len()];
        let id = global_id(self.session.ledger.entries[found.launch].range, item as i32 + 1);
        self.with_id(found.launch, id, Some(Anchor::Occurrence { site: found.site, number: run as usize }))
    }

    pub(super) fn matches(&self, found: &Found, chosen: Option<&Chosen>) -> Matches {
        let traced = chosen.filter(|chosen| chosen.launch == found.launch);
        Matches {
            count: found.items.len(),
            work_items: self.session.ledger.entries[found.launch].range.items(),
            traced: traced.and_then(|chosen| self.rank(found, chosen.item.global_id).ok()),
            map: found.map.clone(),
        }
    }
}
