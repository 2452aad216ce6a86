//! Searches a stage's controls for the best figure against a reference.
//!
//! The first round covers each control's whole range, and each later one looks more closely round the best so far.

use std::collections::HashMap;

use super::metrics::{Figure, MetricOptions, Metrics, significant};
use super::tuner::{Axis, Cell, Sweep, Verdict, grids};
use crate::error::{Error, Result, unknown};
use crate::filters::Settings;
use crate::params::{Kind, Param, Value};

/// The values of a range in the first round, and in the later ones.
const FIRST_POINTS: usize = 7;
const LATER_POINTS: usize = 5;
const MOST_ROUNDS: usize = 12;
/// A range is not divided more finely than this share of it.
const FINEST_STEP: f64 = 0.004;
/// A wider range was not declared, and is only that of the control's type.
const WIDEST_RANGE: f64 = 1e7;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Range {
    low: f64,
    high: f64,
    /// The distance between whole values, counted from `low`.
    step: Option<f64>,
}

impl Range {
    fn is_logarithmic(self) -> bool {
        self.low > 0.0 && self.high > 30.0 * self.low
    }

    /// `position` runs from 0 to 1. The value has the fewest digits that keep it within `slack` of that.
    fn value_at(self, position: f64, slack: f64) -> String {
        let Self { low, high, step } = self;
        let value =
            if self.is_logarithmic() { low * (high / low).powf(position) } else { low + (high - low) * position };
        let rounded = match step {
            Some(step) => low + step * ((value - low) / step).round(),
            None => {
                let roundings = (0..8).filter_map(|decimals| format!("{value:.decimals$e}").parse().ok());
                let is_near = |rounded: &f64| {
                    (low..=high).contains(rounded) && (self.position_of(*rounded) - position).abs() <= slack
                };
                std::iter::once(0.0).chain(roundings).find(is_near).unwrap_or(value)
            }
        };
        rounded.clamp(low, high).to_string()
    }

    fn position_of(self, value: f64) -> f64 {
        let Self { low, high, .. } = self;
        let value = value.clamp(low, high);
        if self.is_logarithmic() {
            (value / low).log(high / low)
        } else {
            (value - low) / (high - low).max(f64::MIN_POSITIVE)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Values {
    List(Vec<String>),
    Range(Range),
}

/// A control, with the values to try.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub key: String,
    values: Values,
}

impl Control {
    /// With all its values. `None` unless it is a number, a switch or a choice.
    fn of(settings: &Settings, param: &Param) -> Option<Self> {
        let range = |low: f64, high: f64, step| match *settings.get(param) {
            Value::Number(present) if high - low > WIDEST_RANGE => {
                let reach = 3.0 * if present == 0.0 { 1.0 } else { present.abs() };
                Range {
                    low: low.max(if present > 0.0 { 0.0 } else { present - reach }),
                    high: high.min(present + reach),
                    step,
                }
            }
            _ => Range { low, high, step },
        };
        let values = match param.kind {
            Kind::Integer { min, max, odd } => {
                Values::Range(range(min as f64, max as f64, Some(if odd { 2.0 } else { 1.0 })))
            }
            Kind::Real { min, max } => Values::Range(range(min, max, None)),
            Kind::Switch => Values::List(vec!["off".to_owned(), "on".to_owned()]),
            Kind::Choice(ref names) => Values::List(names.clone()),
            _ => return None,
        };
        Some(Self { key: param.key.clone(), values })
    }

    /// Those of a stage that can be swept. Its first parameter is the variant, which is for the tuner.
    pub fn all(settings: &Settings) -> Vec<Self> {
        let params = settings.filter.params.iter().skip(1).filter(|param| settings.applies(param));
        params.filter_map(|param| Self::of(settings, param)).collect()
    }

    /// Numbers are swept unless the user chooses otherwise.
    pub fn is_number(&self) -> bool {
        matches!(self.values, Values::Range(_))
    }

    /// Reads `KEY`, `KEY=LOW..HIGH` or `KEY=A:B:C`.
    pub fn parse(settings: &Settings, text: &str) -> Result<Self> {
        let (key, wanted) = text.split_once('=').map_or((text, None), |(key, wanted)| (key, Some(wanted)));
        let param = settings.filter.params.iter().find(|param| param.key.eq_ignore_ascii_case(key));
        let param =
            param.ok_or_else(|| unknown("control", key, Self::all(settings).iter().map(|control| &control.key)))?;
        let whole = Self::of(settings, param)
            .ok_or_else(|| Error::usage(format!("`{key}` cannot be swept: it is no number, switch or choice")))?;
        let Some(wanted) = wanted else { return Ok(whole) };
        let parse = |text| param.parse(text, "".as_ref());
        let values = match (wanted.split_once(".."), whole.values) {
            (Some((low, high)), Values::Range(range)) => match (parse(low)?, parse(high)?) {
                (Value::Number(low), Value::Number(high)) if low < high => Values::Range(Range { low, high, ..range }),
                _ => return Err(Error::usage(format!("`{text}`: a range runs from its lower end to its higher"))),
            },
            _ => Values::List(wanted.split(':').map(|text| Ok(parse(text)?.to_string())).collect::<Result<_>>()?),
        };
        Ok(Self { values, ..whole })
    }

    fn axis(&self, window: Window) -> Axis {
        let mut values: Vec<String> = match &self.values {
            Values::List(values) => values.clone(),
            Values::Range(range) => {
                window.positions().map(|position| range.value_at(position, window.slack(position))).collect()
            }
        };
        values.dedup();
        (self.key.clone(), values)
    }

    /// The window for the next round. It stays as wide if the `best` settings lie at its edge.
    fn narrowed(&self, window: Window, best: &Settings) -> Window {
        let value = best.filter.param(&self.key).map(|param| best.get(param));
        let (Values::Range(range), Some(&Value::Number(value))) = (&self.values, value) else { return window };
        let centre = range.position_of(value);
        let is_at_edge = window.points == LATER_POINTS && (centre - window.centre).abs() > 1.5 * window.step;
        Window {
            centre,
            step: if is_at_edge { window.step } else { (window.step / 2.0).max(FINEST_STEP) },
            points: LATER_POINTS,
        }
    }
}

/// The part of a range that a round covers, in positions from 0 to 1.
#[derive(Clone, Copy)]
struct Window {
    centre: f64,
    step: f64,
    points: usize,
}

impl Window {
    const WHOLE: Self = Self { centre: 0.5, step: 1.0 / (FIRST_POINTS - 1) as f64, points: FIRST_POINTS };

    /// The ends of a range are tried as they are.
    fn slack(self, position: f64) -> f64 {
        if position == 0.0 || position == 1.0 { 1e-9 } else { self.step / 8.0 }
    }

    fn positions(self) -> impl Iterator<Item = f64> {
        let offset = move |point: usize| self.step * (point as f64 - (self.points / 2) as f64);
        (0..self.points).map(move |point| (self.centre + offset(point)).clamp(0.0, 1.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SweepRequest {
    pub controls: Vec<Control>,
    pub figure: Figure,
    pub options: MetricOptions,
    /// Invalid pixels are left out, so a setting could win by losing the hard ones. It may lose this many, or as many
    /// as the starting point does.
    pub most_percent_lost: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ControlSweep {
    pub figure: Figure,
    /// With the settings as they were.
    pub before: Metrics,
    /// The first round's.
    pub sweeps: Vec<Sweep>,
    /// Present if anything is better than the starting point.
    pub winner: Option<(Cell, Metrics)>,
    pub tried: usize,
    pub finished: bool,
}

impl ControlSweep {
    pub fn best(&self) -> &Metrics {
        self.winner.as_ref().map_or(&self.before, |(_, metrics)| metrics)
    }

    fn judge(&mut self, cell: &Cell, measured: &Result<Metrics>, most_percent_lost: f64) -> Verdict {
        let metrics = match measured {
            Ok(metrics) => metrics,
            Err(error) => return Verdict::Failed(error.to_string()),
        };
        let Some(score) = metrics.get(self.figure) else { return Verdict::Failed(metrics.why_missing()) };
        if metrics.lost > self.before.lost && metrics.percent_lost() > most_percent_lost {
            let share = significant(metrics.percent_lost());
            return Verdict::Failed(format!("it leaves {share}% of the pixels invalid, which is more than before"));
        }
        if self.best().get(self.figure).is_none_or(|best| self.figure.is_better(score, best)) {
            self.winner = Some((Cell { verdict: Verdict::Scored(score), ..cell.clone() }, *metrics));
        }
        Verdict::Scored(score)
    }
}

/// `measure` runs settings and scores them. `on_progress` gets the results so far before each, and gives false to stop.
pub fn sweep_controls(
    mut measure: impl FnMut(&Settings) -> Result<Metrics>,
    settings: &Settings,
    request: &SweepRequest,
    mut on_progress: impl FnMut(&ControlSweep) -> bool,
) -> Result<ControlSweep> {
    let SweepRequest { controls, figure, most_percent_lost, .. } = request;
    let mut result = ControlSweep { figure: *figure, before: measure(settings)?, ..ControlSweep::default() };
    let mut known: HashMap<String, Result<Metrics>> = HashMap::new();
    let mut windows = vec![Window::WHOLE; controls.len()];
    for round in 0..MOST_ROUNDS {
        let axes: Vec<Axis> = controls.iter().zip(&windows).map(|(control, window)| control.axis(*window)).collect();
        let sweeps = grids(&axes);
        if round == 0 {
            result.sweeps.clone_from(&sweeps);
        }
        for (index, sweep) in sweeps.into_iter().enumerate() {
            let inherited = result.winner.as_ref().map(|(winner, _)| winner.choices.clone()).unwrap_or_default();
            for (cell_index, mut cell) in sweep.cells.into_iter().enumerate() {
                let kept = inherited.iter().filter(|(key, _)| cell.choices.iter().all(|(own, _)| own != key));
                cell.choices.extend(kept.cloned().collect::<Vec<_>>());
                cell.choices.sort_by_key(|(key, _)| controls.iter().position(|control| control.key == *key));
                if !known.contains_key(&cell.options()) && !on_progress(&result) {
                    return Ok(result);
                }
                let measured = known.entry(cell.options()).or_insert_with(|| measure(&cell.apply(settings)?));
                cell.verdict = result.judge(&cell, measured, *most_percent_lost);
                result.tried = known.len();
                if round == 0 {
                    result.sweeps[index].cells[cell_index] = cell;
                }
            }
        }
        let best = result.winner.as_ref().map_or(Ok(settings.clone()), |(winner, _)| winner.apply(settings))?;
        let is_finest = |(control, window): (&Control, &Window)| !control.is_number() || window.step <= FINEST_STEP;
        if controls.iter().zip(&windows).all(is_finest) {
            break;
        }
        for (control, window) in controls.iter().zip(&mut windows) {
            *window = control.narrowed(*window, &best);
        }
    }
    if result.best().get(*figure).is_none() {
        return Err(Error::system(format!("no setting can be scored: {}", result.before.why_missing())));
    }
    Ok(ControlSweep { finished: true, ..result })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue;
    use crate::lang::Source;
    use crate::pipeline::KernelText;

    fn kernel() -> Settings {
        let text = "// @param a -4 .. 4 = 0\n// @param b 0.1 .. 100 = 1\n// @param n 1 .. 40 = 1\n\
            kernel void k(global float *dst, float a, float b, int n) { dst[get_global_id(0)] = a * b * n; }";
        catalogue::of_text(KernelText::of_source(Source::assemble("k.cl".as_ref(), text, false).unwrap()))
            .unwrap()
            .settings()
    }

    /// `outcome` gives the mean error and the lost pixels, of 100. Returns the best a, b and n.
    fn best(controls: &str, most_percent_lost: f64, outcome: fn([f64; 3]) -> (f64, usize)) -> [f64; 3] {
        let values = |settings: &Settings| {
            ["a", "b", "n"].map(|key| settings.get(settings.filter.param(key).unwrap()).to_string().parse().unwrap())
        };
        let measure = |settings: &Settings| {
            let (mean_error, lost) = outcome(values(settings));
            Ok(Metrics { mean_error, lost, valid: 100 - lost, ..Metrics::default() })
        };
        let settings = kernel();
        let controls = controls.split(' ').map(|text| Control::parse(&settings, text).unwrap()).collect();
        let request =
            SweepRequest { controls, figure: Figure::MeanError, options: Default::default(), most_percent_lost };
        let found = sweep_controls(measure, &settings, &request, |_| true).unwrap();
        assert!(found.finished && found.tried < 250, "{}", found.tried);
        values(&found.winner.map_or(settings.clone(), |(winner, _)| winner.apply(&settings).unwrap()))
    }

    #[test]
    fn the_best_values_are_found_between_those_of_the_first_round() {
        let bowl = |[a, b, n]: [f64; 3]| ((a - 1.7).powi(2) + (b / 12.0).ln().powi(2) + (n - 23.0).powi(2), 0);
        for (controls, expected) in [
            ("a", [1.7, 1.0, 1.0]),
            ("a b", [1.7, 12.0, 1.0]),
            ("a b n", [1.7, 12.0, 23.0]),
            ("a=-1..1 n=3:30:20", [1.0, 1.0, 20.0]),
            ("a=-3:-2", [0.0, 1.0, 1.0]),
        ] {
            let found = best(controls, 0.0, bowl);
            let is_near =
                found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() <= 0.02 * expected);
            assert!(is_near, "{controls}: {found:?}");
        }
    }

    #[test]
    fn a_setting_cannot_win_by_losing_pixels() {
        let thinning = |[_, _, n]: [f64; 3]| (1.0 / n, (n as usize).saturating_sub(9));
        assert_eq!([0.0, 5.0].map(|most| best("n", most, thinning)[2]), [9.0, 14.0]);
    }

    #[test]
    fn a_wrong_control_is_refused() {
        for (text, words) in
            [("c", "unknown control"), ("a=9", "from -4 to 4"), ("a=2..1", "lower end"), ("n=1.5..3", "whole")]
        {
            assert!(Control::parse(&kernel(), text).unwrap_err().to_string().contains(words), "{text}");
        }
    }
}
