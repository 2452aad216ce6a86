//! Pixels of the output that two work-items write.

use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict};
use crate::check::Grid;
use crate::check::grid::item_name;
use crate::compute::{Buffer, Queue};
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
    constants: &[("CLSCOPE_HAS_TWO_WRITERS", crate::check::shadow::HAS_TWO_WRITERS)],
    review,
    ..Check::EMPTY
};

/// The work-item that wrote a pixel, and another that did too. The first of the `planes` has the second writers.
pub fn writers(queue: &Queue, planes: &Buffer, grid: Grid, pixel: usize) -> Result<[Option<i32>; 2]> {
    let read = |plane: usize| -> Result<Option<i32>> {
        let at = plane * grid.size.area() + pixel;
        Ok(Some(queue.read::<i32>(planes, at..at + 1)?[0]).filter(|item| *item > 0))
    };
    let items = (0..planes.bytes() / 4 / grid.size.area()).map(read).collect::<Result<Vec<_>>>()?;
    Ok([items[1..].iter().find_map(|item| *item), items[0]])
}

#[expect(clippy::ptr_arg, reason = "other reviews add and remove faults")]
fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let Some(planes) = evidence.observation.and_then(|observation| observation.writers.as_ref()) else { return Ok(()) };
    for marked in found.iter_mut().filter(|marked| marked.is(&WRITTEN_TWICE)) {
        let pixel = marked.pixels[0];
        if let [Some(one), Some(other)] = writers(evidence.queue, planes, evidence.grid, pixel)? {
            let [one, other] = [one, other].map(|item| item_name(evidence.launch.range, item));
            let (x, y) = evidence.grid.position(pixel);
            marked.diagnostic.details = vec![format!("work-items {other} and {one} both write {x}, {y}")];
        }
    }
    Ok(())
}
