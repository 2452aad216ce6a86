//! Image functions that do not suit the image's type.

use super::{Check, Fault, Key, RecordKind, Verdict};

const WRONG_TYPE: Fault =
    Fault { code: "wrong-image-type", title: "wrong function for the image's type", colour: [190, 210, 60] };

/// For each class of image in `images.h`: what it holds, and how its functions' names end.
const CLASSES: [[&str; 2]; 3] =
    [["floats or normalised integers", "f"], ["unsigned integers", "ui"], ["signed integers", "i"]];

pub const CHECK: Check = Check {
    name: super::samplers::CHECK.name,
    faults: &[WRONG_TYPE],
    records: &[RecordKind {
        constant: "CLSCOPE_WRONG_IMAGE_TYPE",
        verdict: Verdict::Fault(&WRONG_TYPE),
        key: Key::Line,
        describe: |_, record, _| {
            let [[held, needed], [_, used]] = record.values.map(|class| CLASSES[class as usize % CLASSES.len()]);
            Some(format!("uses an `image{used}` function, but the image holds {held}, and needs `image{needed}`"))
        },
    }],
    ..Check::EMPTY
};
