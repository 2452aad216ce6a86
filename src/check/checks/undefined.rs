//! Results that the specification leaves undefined, NaNs under fast math, and doubles that come from a literal.

use super::{Check, Evidence, Key, Marked, RecordKind, Verdict};
use crate::check::SiteKind;
use crate::check::describe::Describer;
use crate::check::instrument::finite_math_option;
use crate::check::log::Record;
use crate::error::{Diagnostic, Fix, Result};
use crate::lang::Numeric;

pub const UNDEFINED_RESULT: &str = "undefined-result";
pub const DOUBLE_PRECISION: &str = "double-precision";
pub const FAST_MATH: &str = "fast-math";

pub const CHECK: Check = Check {
    name: "undefined results",
    records: &[
        RecordKind {
            constant: "CLSCOPE_UNDEFINED",
            verdict: Verdict::Warning(UNDEFINED_RESULT),
            key: Key::Line,
            describe,
        },
        RecordKind {
            constant: "CLSCOPE_FAST_MATH",
            verdict: Verdict::Warning(FAST_MATH),
            key: Key::Line,
            describe: fast_math,
        },
    ],
    review,
    ..Check::EMPTY
};

fn describe(describer: &Describer, record: &Record, _: &mut Diagnostic) -> Option<String> {
    let SiteKind::Undefined { reason, operands } = &describer.sites.get(record.sites()[0]).kind else { return None };
    let value = |(numeric, bits): (&Numeric, i64)| match numeric {
        Numeric { float: true, .. } => f32::from_bits(bits as u32).to_string(),
        _ => numeric.decode_integer(&bits.to_le_bytes()).to_string(),
    };
    let values: Vec<String> = operands.iter().zip(record.values).map(value).collect();
    let values = if values.is_empty() { String::new() } else { format!(" (it gets {})", values.join(" and ")) };
    Some(format!(
        "`{}` is undefined in {}, since {reason}{values}",
        describer.text(record),
        describer.item(record.item)
    ))
}

fn fast_math(describer: &Describer, record: &Record, diagnostic: &mut Diagnostic) -> Option<String> {
    let what = if record.values[0] == 2 { "a NaN" } else { "an infinity" };
    let (text, item) = (describer.text(record), describer.item(record.item));
    diagnostic.fixes.push(Fix::Edit("Test the operands first, or drop the option".to_owned()));
    Some(format!(
        "`{text}` makes {what} in {item}, but {} promises that there is none",
        finite_math_option(&describer.launch.source)?
    ))
}

fn review(evidence: &Evidence, found: &mut Vec<Marked>) -> Result<()> {
    let Some(sites) = evidence.observation.map(|observation| &observation.program().sites) else { return Ok(()) };
    for lint in sites.lints.iter().filter(|lint| lint.kernels.contains(&evidence.launch.kernel)) {
        let diagnostic = Diagnostic::warning(&lint.code, sites.places[lint.place].clone(), &lint.message);
        found.push(Marked { diagnostic, pixels: Vec::new(), record: None });
    }
    Ok(())
}
