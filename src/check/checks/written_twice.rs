//! Pixels of the output that two work-items write.

use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict};
use crate::check::Grid;
use crate::check::grid::item_name;
use crate::check::log::Section;
use crate::check::runner::Completed;
use crate::compute::Queue;
use crate::error::Result;

pub const WRITTEN_TWICE: Fault =
    Fault { code: "written-twice", title: "written by two work-items", colour: [255, 220, 40] };

pub const CHECK: Check = Check {
    name: "double writes",
    faults: &[WRITTEN_TWICE],
    records: &[RecordKind {
        constant: "CLSCOPE_TWICE",
        verdict: Verdict::Fault(&WRITTEN_TWICE),
        key: Key::Launch,
        describe: |_, _, _| Some("writes a pixel that another has written".to_owned()),
    }],
    review,
    ..Check::EMPTY
};

/// The second writers, and the writers of four lanes.
pub const WRITER_PLANES: usize = 5;

/// The work-item that wrote a pixel, and another that did too.
pub fn writers(queue: &Queue, first: &Completed, grid: Grid, pixel: usize) -> Result<[Option<i32>; 2]> {
    if first.log.claims == 0 {
        return Ok([None; 2]);
    }
    let read = |plane: usize| -> Result<Option<i32>> {
        let at = plane * grid.size.area() + pixel;
        Ok(Some(first.read::<i32>(queue, Section::Writers, at..at + 1)?[0]).filter(|item| *item > 0))
    };
    let planes = (0..WRITER_PLANES).map(read).collect::<Result<Vec<_>>>()?;
    Ok([planes[1..].iter().find_map(|item| *item), planes[0]])
}

#[expect(clippy::ptr_arg, reason = "other reviews add and remove faults")]
fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let Some((_, first)) = evidence.instrumented else { return Ok(()) };
    for marked in found.iter_mut().filter(|marked| marked.is(&WRITTEN_TWICE)) {
        let pixel = marked.pixels[0];
        if let [Some(one), Some(other)] = writers(evidence.queue, first, evidence.grid, pixel)? {
            let [one, other] = [one, other].map(|item| item_name(evidence.launch.range, item));
            let (x, y) = evidence.grid.position(pixel);
            marked.diagnostic.details = vec![format!("work-items {other} and {one} both write {x}, {y}")];
        }
    }
    Ok(())
}
