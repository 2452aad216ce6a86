//! Image functions that do not suit the image's type, and an image that is both read and written through two arguments.

use super::{Check, Evidence, Fault, Key, Marked, RecordKind, Verdict};
use crate::check::coverage::kernel_location;
use crate::compute::{Access, ParameterKind};
use crate::error::{Diagnostic, Fix, Result};

const ALIASED: Fault =
    Fault { code: Diagnostic::ALIASED_IMAGE, title: "one image is read and written", colour: [170, 90, 60] };

const WRONG_TYPE: Fault =
    Fault { code: "wrong-image-type", title: "wrong function for the image's type", colour: [190, 210, 60] };

/// For each class of image in `images.h`: what it holds, and how its functions' names end.
const CLASSES: [[&str; 2]; 3] =
    [["floats or normalised integers", "f"], ["unsigned integers", "ui"], ["signed integers", "i"]];

pub const CHECK: Check = Check {
    name: super::samplers::CHECK.name,
    faults: &[WRONG_TYPE, ALIASED],
    records: &[RecordKind {
        constant: "CLSCOPE_WRONG_IMAGE_TYPE",
        verdict: Verdict::Fault(&WRONG_TYPE),
        key: Key::Line,
        describe: |_, record, _| {
            let [[held, needed], [_, used]] = record.values.map(|class| CLASSES[class as usize % CLASSES.len()]);
            Some(format!("uses an `image{used}` function, but the image holds {held}, and needs `image{needed}`"))
        },
    }],
    review,
    ..Check::EMPTY
};

/// A pipeline gives the reader a copy, which has the resource's name too.
fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let launch = evidence.launch;
    let images = |excluded: Access| {
        let is_used =
            move |at: &usize| matches!(launch.parameters[*at].kind, ParameterKind::Image(access) if access != excluded);
        (0..launch.args.len())
            .filter(is_used)
            .filter_map(|at| Some((&launch.parameters[at].name, &launch.memory_of(at)?.name)))
    };
    let mut pairs = images(Access::Write).flat_map(|read| images(Access::Read).map(move |written| (read, written)));
    if let Some(((reader, image), (writer, _))) =
        pairs.find(|(read, written)| read.0 != written.0 && read.1 == written.1)
    {
        let kernel = kernel_location(launch);
        let diagnostic = Diagnostic {
            location: Some(launch.location.clone().unwrap_or(kernel.clone())),
            other_location: launch.location.as_ref().map(|_| kernel),
            details: vec![format!(
                "`{image}` is given as both `{reader}` and `{writer}`, so what is read is undefined"
            )],
            fixes: vec![Fix::Edit("Write to a second image".to_owned())],
            ..ALIASED.diagnostic()
        };
        found.push(Marked { diagnostic, pixels: (0..evidence.grid.size.area()).collect(), record: None });
    }
    Ok(())
}
