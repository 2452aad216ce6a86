//! Searches a stage's variants, defines and work-group sizes for the fastest that gives the same pixels.

use std::path::Path;

use crate::debug::sandbox::{Sandbox, Timing};
use crate::error::Result;
use crate::filters::{Expected, Implementation, Settings};
use crate::kernel::{Dispatch, WORK_GROUP};
use crate::media::Image;
use crate::params::Kind;
use crate::stage::StageInputs;

/// With more combinations of defines than this, each define is swept by itself.
const MOST_CELLS: usize = 64;
const MOST_VALUES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Waiting,
    Same(f64),
    /// It took so long, but its pixels are not the starting point's.
    Differs(f64),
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
    /// With the settings as they were.
    pub seconds_before: f64,
    /// Each begins from the best of those before.
    pub sweeps: Vec<Sweep>,
    /// All that differs from the starting point, if anything is faster.
    pub winner: Option<Cell>,
    pub finished: bool,
}

type Axis = (String, Vec<String>);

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

/// Only work-group sizes that divide every dispatch's range, since a kernel need not check its bounds.
fn group_sweep(dispatches: &[Dispatch]) -> Sweep {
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
    let cell = |width, height| Cell {
        choices: vec![(WORK_GROUP.to_owned(), format!("{width}x{height}"))],
        verdict: Verdict::Waiting,
    };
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
    let is_small = axes.iter().fold(1, |cells: usize, (_, values)| cells.saturating_mul(values.len())) <= MOST_CELLS;
    let group = filter.param(WORK_GROUP).map(|_| group_sweep(dispatches));
    axes.chunks(if is_small { axes.len().max(1) } else { 1 }).filter_map(sweep).chain(group).collect()
}

/// `on_progress` gets the results so far after each setting, and gives false to stop.
pub fn tune(
    sandbox: &mut Sandbox,
    settings: &Settings,
    inputs: &StageInputs<Image>,
    mut on_progress: impl FnMut(&Tuning) -> bool,
) -> Result<Tuning> {
    let Timing { seconds: seconds_before, output: before, dispatches } = sandbox.time(settings, inputs)?;
    // Different algorithms may round differently, but one kernel with other sizes must give the same pixels.
    let rounded = Expected::rounded(before.layout, |x, y, lane| before.get(x, y, lane));
    let is_same = |output: &Image| {
        let may_round = !settings.filter.is_kernel_file() && output.layout == before.layout;
        *output == before || (may_round && rounded.worst(output).error <= 2.0 * rounded.tolerance)
    };
    let mut tuning = Tuning { seconds_before, sweeps: plan(settings, &dispatches), ..Tuning::default() };
    let mut fastest = seconds_before;
    for index in 0..tuning.sweeps.len() {
        let inherited = tuning.winner.clone().map(|winner| winner.choices).unwrap_or_default();
        for cell_index in 0..tuning.sweeps[index].cells.len() {
            if !on_progress(&tuning) {
                return Ok(tuning);
            }
            let cell = &mut tuning.sweeps[index].cells[cell_index];
            cell.choices.splice(0..0, inherited.clone());
            cell.verdict = match cell.apply(settings).and_then(|settings| sandbox.time(&settings, inputs)) {
                Ok(Timing { seconds, output, .. }) if is_same(&output) => Verdict::Same(seconds),
                Ok(Timing { seconds, .. }) => Verdict::Differs(seconds),
                Err(error) => Verdict::Failed(error.to_string()),
            };
            if let Verdict::Same(seconds) = cell.verdict
                && seconds < fastest
            {
                fastest = seconds;
                tuning.winner = Some(cell.clone());
            }
        }
    }
    Ok(Tuning { finished: true, ..tuning })
}
