//! The figures, the table of costs and the sweep of controls.

use super::*;
use crate::compute::Measurement;
use crate::engine::Comparison;
use crate::inspect::control_sweep::ControlSweep;
use crate::inspect::costs::{Cost, Counts};
use crate::inspect::metrics::{Metrics, Units};
use crate::inspect::tuner::{Cell, Tuning, Verdict};
use crate::ui::state::Other;

fn metrics(mean_squared_error: f64) -> Metrics {
    let counts = Metrics { valid: 200, invalid: 7, over: 3, threshold: 2.0, peak: 255.0, ..Metrics::default() };
    Metrics { mean_squared_error, mean_error: 1.5, max_error: 9.0, ssim: Some(0.9), ..counts }
}

fn report(panel: &mut Panel, metrics: Metrics) {
    let comparison = Comparison { metrics, difference: Default::default(), seconds: None, changed_seconds: None };
    panel.state_mut().status.report.as_mut().unwrap().comparison = Some(Ok(comparison));
    panel.run_steps(4);
}

fn comparing(filters: &[&str], choice: &str) -> Panel {
    let mut panel = panel(filters);
    resize(&mut panel, 1280.0, 720.0);
    press(&mut panel, Key::I);
    for name in ["Compare tab", "Compare with", choice] {
        click(&mut panel, name);
    }
    report(&mut panel, metrics(65.025));
    panel
}

fn cell(key: &str, value: &str, verdict: Verdict) -> Cell {
    Cell { choices: vec![(key.to_owned(), value.to_owned())], verdict }
}

#[test]
fn the_figures_stay_in_view_beside_the_sliders() {
    let mut panel = comparing(&["gaussian", "median"], "Its input");
    click(&mut panel, "In stored units");
    click(&mut panel, "Threshold");
    type_text(&mut panel, "2.5");
    press(&mut panel, Key::Enter);
    let options = engine_config(panel.state()).metric_options;
    assert_eq!((options.units, options.threshold, options.peak), (Some(Units::Stored), 2.5, None));
    // The inspector has them at first, and then the chain's panel.
    for (width, height) in [(1280.0, 720.0), (800.0, 500.0)] {
        resize(&mut panel, width, height);
        for name in ["PSNR: 30.00 dB", "SSIM: 0.9000", "mean error: 1.5", "largest error: 9", "share over 2: 1.5%"] {
            let area = panel.get_by_label(name).rect();
            assert!(area.bottom() < height && area.right() < width && has(&panel, "sigma"), "{name} is at {area}");
        }
        assert!(has(&panel, "7 invalid pixels left out"));
        panel.state_mut().panels.shows_inspector = false;
    }
    report(&mut panel, Metrics { valid: 0, ..metrics(0.0) });
    assert!(has(&panel, "PSNR: -") && has(&panel, "mean error: -"));
}

#[test]
fn two_stages_stand_side_by_side_over_a_table_that_follows_their_values() {
    let mut panel = comparing(&["median:size=5", "gaussian"], "Stage 1: median");
    let against = engine_config(panel.state()).against;
    assert!(matches!(against, Some((_, Against::Other(other))) if other.to_argument() == "median:size=5"));
    assert_eq!(requests(&mut panel), [Request::Costs(Some(1))]);
    let cost = |median, bytes, bank_ways| Cost {
        time: Ok(Measurement { median, spread: 0.04 * median }),
        counts: Some(Ok(Counts { operations: 0.0, bytes, bank_ways })),
    };
    let costs = [cost(6e-3, 33.2e6, Some(32.0)), cost(2e-3, 8192.0, Some(1.0))];
    panel.state_mut().take_costs(1, costs.clone());
    press(&mut panel, Key::H);
    for name in [
        "Stage 1: median time: 6.00 ms",
        "Stage 1: median bytes moved: 33.2 MB",
        "Stage 1: median bank conflicts: 32-way",
        "gaussian spread: ± 4%",
        "gaussian bank conflicts: none",
        "gaussian: 3.0× as fast",
    ] {
        assert!(rect(&panel, name).height() >= 26.0, "{name}");
    }
    press(&mut panel, Key::H);
    slide_to_end(&mut panel, "size");
    assert_eq!(requests(&mut panel), [Request::Costs(Some(2))]);
    panel.state_mut().take_costs(1, costs);
    assert!(panel.state().inspection.compare.table.is_outdated());
    click(&mut panel, "Remove median");
    assert!(requests(&mut panel) == [Request::Costs(None)] && !has(&panel, "bank conflicts"));
}

#[test]
fn another_kernel_file_takes_the_stages_values_and_follows_its_saves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("other.cl");
    let write = |body: &str| {
        let text = format!("// @param sigma 0 .. 9 = 1\nkernel void k(global float *dst, float sigma) {{ {body} }}");
        std::fs::write(&path, text).unwrap();
    };
    write("");
    let mut panel = panel(&["gaussian:sigma=4"]);
    let state = panel.state_mut();
    state.compare_with_kernel_file(&path).unwrap();
    let other = |state: &State| state.compared_settings().unwrap()[0].clone();
    let first = other(state);
    assert!(first.to_argument().ends_with("other.cl:sigma=4") && state.input_files().contains(&path));
    state.reload();
    assert!(other(state) == first);
    write("dst[0] = sigma;");
    state.reload();
    assert!(other(state).filter.user_text != first.filter.user_text);
}

#[test]
fn a_sweep_applies_its_winner_unless_the_other_side_has_changed() {
    for (keeps_other_side, expected) in [(true, "gaussian:sigma=2.5"), (false, "gaussian")] {
        let mut panel = comparing(&["gaussian"], "Its input");
        click(&mut panel, "Sweep");
        let [Request::Sweep(Some((number, request)))] = &requests(&mut panel)[..] else { panic!("no sweep") };
        assert_eq!(request.controls.iter().map(|control| &control.key).collect::<Vec<_>>(), ["sigma"]);
        if !keeps_other_side {
            panel.state_mut().inspection.compare.with = Some(Other::Reference);
            panel.run_steps(2);
            assert_eq!(requests(&mut panel), [Request::Sweep(None)]);
        }
        let winner = Some((cell("sigma", "2.5", Verdict::Scored(40.0)), metrics(6.5025)));
        let sweep = ControlSweep { before: metrics(65.025), winner, finished: true, ..Default::default() };
        panel.state_mut().take_sweep(*number, Ok(sweep));
        panel.run_steps(2);
        assert_eq!(chain(&panel), expected);
        assert_eq!(has(&panel, "Applied sigma=2.5: PSNR from 30.00 dB to 40.00 dB."), keeps_other_side);
    }
}

#[test]
fn a_new_tolerance_tunes_again_from_the_first_settings() {
    let mut panel = panel(&["median"]);
    let state = panel.state_mut();
    let id = state.setup.stages[0].id;
    state.toggle_tuning(id);
    let winner = Some(cell("variant", "radix", Verdict::Same(Measurement { median: 1.0, spread: 0.0 })));
    state.analyses.take_tuning(&mut state.setup.stages[0], Ok(Tuning { winner, finished: true, ..Default::default() }));
    panel.run_steps(3);
    assert_eq!(chain(&panel), "median:variant=radix");
    click(&mut panel, "Tolerance");
    type_text(&mut panel, "2");
    press(&mut panel, Key::Enter);
    assert_eq!(requests(&mut panel), [Request::Tune(Some(id)), Request::Tune(Some(id))]);
    assert_eq!((chain(&panel).as_str(), panel.state().analyses.get(id).unwrap().tolerance.amount), ("median", 2.0));
}
