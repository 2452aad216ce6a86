//! Searches a stage's variants, defines and work-group sizes for the fastest that gives the same pixels, within a tolerance.

use std::path::Path;

use super::Difference;
use super::metrics::Units;
use crate::compute::Measurement;
use crate::error::Result;
use crate::filters::{Implementation, Settings};
use crate::params::Kind;
use crate::pipeline::launch_file::PassKey;
use crate::pipeline::{Dispatch, LaunchKey, WORK_GROUP};
use crate::worker::{OtherResult, Timing};

/// With more combinations than this, each key is swept by itself.
const MOST_CELLS: usize = 64;
const MOST_VALUES: usize = 8;
/// A gain below this share of the time is noise, however steady the times look.
const LEAST_GAIN: f64 = 0.02;
pub const UNSTABLE: &str = "this kernel's result changes from run to run";

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Waiting,
    Same(Measurement),
    /// The results are not those of the starting point.
    Differs(Measurement),
    /// The pixels differ from one run to another.
    Unstable(Measurement),
    /// The figure against a reference, in a sweep of controls.
    Scored(f64),
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// Keys and values.
    pub choices: Vec<(String, String)>,
    pub verdict: Verdict,
}

impl Cell {
    pub fn options(&self) -> String {
        self.choices.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(",")
    }

    pub fn apply(&self, settings: &Settings) -> Result<Settings> {
        let mut settings = settings.clone();
        self.choices.iter().try_for_each(|(key, value)| settings.set_text(key, value, Path::new("")))?;
        settings.check().map(|()| settings)
    }
}

/// A grid of settings, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub title: String,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning {
    /// The time with the settings as they were.
    pub before: Measurement,
    /// Whether the initial settings gave two different pictures, so that no others can be judged.
    pub is_unstable: bool,
    /// Each sweep begins from the best of those before.
    pub sweeps: Vec<Sweep>,
    /// All that differs from the starting point, if anything is faster beyond the noise.
    pub winner: Option<Cell>,
    pub finished: bool,
}

/// How far a setting's results may be from the starting point's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub amount: f64,
    pub units: Units,
}

/// A key and its values.
pub(super) type Axis = (String, Vec<String>);

/// The last axis runs across, and every combination of the others down.
fn sweep(axes: &[Axis]) -> Option<Sweep> {
    let ((key, columns), others) = axes.split_last()?;
    let extend = |rows: Vec<Vec<(String, String)>>, (key, values): &Axis| {
        rows.iter()
            .flat_map(|row| values.iter().map(|value| [&row[..], &[(key.clone(), value.clone())]].concat()))
            .collect()
    };
    let rows = others.iter().fold(vec![Vec::new()], extend);
    let names: Vec<&str> = others.iter().map(|(key, _)| key.as_str()).collect();
    Some(Sweep {
        title: if others.is_empty() { key.clone() } else { format!("{} down, {key} across", names.join(" and ")) },
        rows: rows
            .iter()
            .map(|row| row.iter().map(|(_, value)| value.as_str()).collect::<Vec<_>>().join(" "))
            .collect(),
        columns: columns.clone(),
        cells: extend(rows, &axes[axes.len() - 1])
            .into_iter()
            .map(|choices| Cell { choices, verdict: Verdict::Waiting })
            .collect(),
    })
}

/// One grid of all combinations, or a sweep of each axis if they are too many.
pub(super) fn grids(axes: &[Axis]) -> Vec<Sweep> {
    let is_small = axes.iter().fold(1, |cells: usize, (_, values)| cells.saturating_mul(values.len())) <= MOST_CELLS;
    axes.chunks(if is_small { axes.len().max(1) } else { 1 }).filter_map(sweep).collect()
}

fn values(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Choice(names) => names.clone(),
        Kind::Switch => vec!["off".to_owned(), "on".to_owned()],
        &Kind::Integer { min, max, .. } if max.saturating_sub(min) < MOST_VALUES as i64 => {
            (min..=max).map(|value| value.to_string()).collect()
        }
        Kind::Integer { min, max, .. } => (0..31)
            .map(|power| 1 << power)
            .filter(|value| (min..=max).contains(&value))
            .take(MOST_VALUES)
            .map(|value: i64| value.to_string())
            .collect(),
        _ => Vec::new(),
    }
}

/// Sweeps only the work-group sizes that divide every dispatch's range, since a kernel need not check its bounds. With
/// `is_fixed`, the launch file has a `group`, which only that key replaces.
fn group_sweep(dispatches: &[Dispatch], is_fixed: bool) -> Sweep {
    let sides = |axis: usize, wanted: &[usize]| {
        let divides = |side: &usize| {
            dispatches.iter().all(|dispatch| {
                let is_flat = dispatch.range.dimensions() <= axis
                    && dispatches.iter().any(|other| other.range.dimensions() > axis);
                is_flat || dispatch.range.global()[axis].is_multiple_of(*side)
            })
        };
        let mut sides: Vec<usize> = wanted.iter().filter_map(|&most| (1..=most).rfind(divides)).collect();
        sides.dedup();
        sides.iter().map(usize::to_string).collect::<Vec<_>>()
    };
    let rows = sides(1, &[1, 2, 4, 8, 16]);
    let columns = sides(0, &[8, 16, 32, 64, 128]);
    let is_flat = dispatches.iter().all(|dispatch| dispatch.range.dimensions() == 1);
    let key = LaunchKey::Pass(None, PassKey::Group);
    let choice = |width: &String, height| {
        if !is_fixed {
            (WORK_GROUP.to_owned(), format!("{width}x{height}"))
        } else if is_flat {
            (key.to_string(), width.clone())
        } else {
            (key.to_string(), format!("{width}:{height}"))
        }
    };
    let cell = |width, height| Cell { choices: vec![choice(width, height)], verdict: Verdict::Waiting };
    let cells = rows.iter().flat_map(|height| columns.iter().map(move |width| cell(width, height))).collect();
    Sweep { title: "work-group: height down, width across".to_owned(), rows, columns, cells }
}

fn plan(settings: &Settings, dispatches: &[Dispatch]) -> Vec<Sweep> {
    let filter = &settings.filter;
    let Implementation::KernelFile { file, .. } = &filter.implementation else {
        let rows: Vec<String> = filter.distinct_variants().iter().map(|variant| variant.name.to_owned()).collect();
        return sweep(&[("variant".to_owned(), rows.clone())])
            .map(|across| Sweep { rows, columns: vec![String::new()], ..across })
            .into_iter()
            .collect();
    };
    let defines = filter.params.iter().filter(|param| file.is_define(&param.key));
    let axes: Vec<Axis> =
        defines.map(|param| (param.key.clone(), values(&param.kind))).filter(|(_, values)| values.len() > 1).collect();
    // A program's choice of work-group is worth questioning, but one that a user wrote down is meant.
    let is_free = filter.param(WORK_GROUP).is_some();
    let group = (is_free || file.text.is_captured).then(|| group_sweep(dispatches, !is_free));
    grids(&axes).into_iter().chain(group).collect()
}

pub(super) fn is_clearly_faster(one: Measurement, other: Measurement) -> bool {
    other.median - one.median > (one.spread + other.spread).max(LEAST_GAIN * other.median)
}

/// Two measurements of one thing. How far they are apart is part of its noise.
pub(super) fn combined(one: Measurement, other: Measurement) -> Measurement {
    let spread = one.spread.max(other.spread).max((one.median - other.median).abs() / 2.0);
    Measurement { median: one.median.midpoint(other.median), spread }
}

impl Tolerance {
    fn accepts(self, one: &Timing, other: &Timing) -> bool {
        let scale = self.units.scale(one.output.layout, other.output.layout);
        let accepts_memory = |(one, other): (&OtherResult, &OtherResult)| {
            // Such memory need not be a picture, so only its floats are taken to have a white.
            let tolerance = self.amount / if one.scalar.float { self.units.of_float() } else { 1.0 };
            one.bytes.len() == other.bytes.len()
                && Difference::of_memory(&one.bytes, &other.bytes, one.scalar, 1, tolerance).samples == 0
        };
        one.output.layout == other.output.layout
            && Difference::on_scale(&one.output, &other.output, scale, self.amount)
                .is_ok_and(|found| found.samples == 0)
            && one.other_results.len() == other.other_results.len()
            && one.other_results.iter().zip(&other.other_results).all(accepts_memory)
    }
}

/// `time` runs and times settings. `on_progress` gets the results so far after each, and gives false to stop.
pub fn tune(
    mut time: impl FnMut(&Settings) -> Result<Timing>,
    settings: &Settings,
    tolerance: Tolerance,
    mut on_progress: impl FnMut(&Tuning) -> bool,
) -> Result<Tuning> {
    let before = time(settings)?;
    let again = time(settings)?;
    let mut tuning = Tuning { before: combined(before.time, again.time), ..Tuning::default() };
    if !tolerance.accepts(&again, &before) {
        return Ok(Tuning { is_unstable: true, finished: true, ..tuning });
    }
    // One that looks faster or different runs again: the fastest of many is often only the luckiest.
    let mut judge = |settings: &Settings, fastest: Measurement| {
        let first = time(settings)?;
        let is_same = tolerance.accepts(&first, &before);
        if is_same && !is_clearly_faster(first.time, fastest) {
            return Ok(Verdict::Same(first.time));
        }
        let second = time(settings)?;
        let both = combined(first.time, second.time);
        Ok(if !tolerance.accepts(&first, &second) {
            Verdict::Unstable(both)
        } else if is_same {
            Verdict::Same(both)
        } else {
            Verdict::Differs(both)
        })
    };
    tuning.sweeps = plan(settings, &before.dispatches);
    let mut fastest = tuning.before;
    for index in 0..tuning.sweeps.len() {
        let inherited = tuning.winner.clone().map(|winner| winner.choices).unwrap_or_default();
        for cell_index in 0..tuning.sweeps[index].cells.len() {
            if !on_progress(&tuning) {
                return Ok(tuning);
            }
            let cell = &mut tuning.sweeps[index].cells[cell_index];
            cell.choices.splice(0..0, inherited.clone());
            let verdict = cell.apply(settings).and_then(|settings| judge(&settings, fastest));
            cell.verdict = verdict.unwrap_or_else(|error| Verdict::Failed(error.to_string()));
            if let Verdict::Same(time) = cell.verdict
                && is_clearly_faster(time, fastest)
            {
                fastest = time;
                tuning.winner = Some(cell.clone());
            }
        }
    }
    Ok(Tuning { finished: true, ..tuning })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue;
    use crate::lang::Source;
    use crate::media::{Channels, Image, Layout, Sample, Size};
    use crate::pipeline::KernelText;

    /// `outcome` gives the time, its spread and the seed of the picture, for the nth run of a value of the define.
    fn tuned(outcome: impl Fn(usize, u64) -> (f64, f64, u64)) -> Tuning {
        let text = "// @define N 0 .. 3 = 0\n__attribute__((reqd_work_group_size(1, 1, 1)))\n\
            kernel void k(global const uchar *src, global uchar *dst) { dst[get_global_id(0)] = N; }";
        let source = Source::assemble("k.cl".as_ref(), text, false).unwrap();
        let settings = catalogue::of_text(KernelText::of_source(source)).unwrap().settings();
        let mut runs = [0; 4];
        let time = |settings: &Settings| {
            let value: usize = settings.get(settings.filter.param("n").unwrap()).to_string().parse().unwrap();
            runs[value] += 1;
            let (median, spread, seed) = outcome(value, runs[value]);
            let output = Image::noise(Layout::new(Size::new(4, 4), Channels::Gray, Sample::U8), seed);
            Ok(Timing {
                time: Measurement { median, spread },
                output,
                other_results: Vec::new(),
                dispatches: Vec::new(),
            })
        };
        tune(time, &settings, Tolerance::default(), |_| true).unwrap()
    }

    #[test]
    fn a_winner_must_be_faster_beyond_the_noise_and_twice() {
        let winner = |tuning: Tuning| tuning.winner.map(|winner| winner.options());
        assert_eq!(winner(tuned(|value, _| (100.0 - value as f64, 2.0, 1))), None);
        assert_eq!(winner(tuned(|value, run| (if value == 2 && run == 1 { 50.0 } else { 100.0 }, 1.0, 1))), None);
        assert_eq!(winner(tuned(|value, _| (if value == 2 { 90.0 } else { 100.0 }, 2.0, 1))).as_deref(), Some("n=2"));
    }

    #[test]
    fn a_setting_that_differs_from_itself_is_called_unstable() {
        let tuning = tuned(|_, run| (100.0, 1.0, run));
        assert!(tuning.is_unstable && tuning.winner.is_none());
        let tuning = tuned(|value, run| (100.0 - 20.0 * value as f64, 1.0, [1, 1, 7, run + 7][value]));
        assert!(matches!(
            tuning.sweeps[0].cells[2..].iter().map(|cell| &cell.verdict).collect::<Vec<_>>()[..],
            [Verdict::Differs(_), Verdict::Unstable(_)]
        ));
        assert_eq!(tuning.winner.unwrap().options(), "n=1");
    }
}
