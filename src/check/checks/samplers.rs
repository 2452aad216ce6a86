//! Samplers whose result is undefined, and linear reads that miss the pixels' centres.

use super::{Check, Fault, Key, RecordKind, Verdict};
use crate::check::describe::{Describer, other_line};
use crate::check::log::Record;
use crate::error::Diagnostic;

const BAD_SAMPLER: Fault = Fault { code: "bad-sampler", title: "undefined use of a sampler", colour: [30, 170, 120] };

/// One for each flag of the record.
const PROBLEMS: [&str; 4] = [
    "integer coordinates need CLK_NORMALIZED_COORDS_FALSE",
    "integer coordinates need CLK_FILTER_NEAREST",
    "a repeating sampler needs CLK_NORMALIZED_COORDS_TRUE",
    "an image of integers needs CLK_FILTER_NEAREST",
];

pub const CHECK: Check = Check {
    name: "samplers and image types",
    faults: &[BAD_SAMPLER],
    records: &[
        RecordKind {
            constant: "CLSCOPE_BAD_SAMPLER",
            verdict: Verdict::Fault(&BAD_SAMPLER),
            key: Key::OtherLine,
            describe: bad_sampler,
        },
        RecordKind {
            constant: "CLSCOPE_WHOLE_COORDINATES",
            verdict: Verdict::Warning("whole-coordinates"),
            key: Key::Line,
            describe: whole_coordinates,
        },
    ],
    ..Check::EMPTY
};

fn bad_sampler(_: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let problems = (0..PROBLEMS.len()).filter(|bit| record.flags >> bit & 1 != 0).map(|bit| PROBLEMS[bit]);
    let sampler = other_line(diagnostic).map_or("a sampler".to_owned(), |line| format!("the sampler of {line}"));
    Some(format!("reads with {sampler}, but {}", problems.collect::<Vec<_>>().join(", and ")))
}

fn whole_coordinates(describer: &Describer, record: &Record, _: &mut Diagnostic) -> Option<String> {
    let [x, y] = record.values;
    (describer.log.has_fraction[record.sites()[0].place()] == 0).then(|| {
        format!(
            "this linear read is always at whole coordinates, such as {x}, {y}, so it averages four pixels; add 0.5 \
            for a pixel's centre"
        )
    })
}
