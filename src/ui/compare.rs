//! The inspector's Compare section: what the shown picture is compared with, and how they differ.

use egui::{Slider, Ui};

use super::state::{Arrangement, Other};
use super::widgets::{coloured_note, drop_down, named, note, number, row, switch, text_button};
use super::{Purpose, Request, State, control_sweep, figures, icons, theme};
use crate::chain::Stage;
use crate::engine::{Comparison, Report};
use crate::stats::duration;

fn choices(state: &State, report: &Report, stage: &Stage) -> Vec<Other> {
    let filter = &stage.settings.filter;
    let view = state.setup.view.focus.view.as_ref();
    let mut others = vec![Other::Input];
    others.extend(state.is_captured(stage.id).then_some(Other::Captured));
    others.extend(state.analyses.before_save(stage).map(|_| Other::PreviousSave));
    if view.is_none() {
        let variants = filter.variants[1..].iter().filter(|variant| stage.settings.with_variant(variant.name).is_ok());
        others.extend(filter.has_reference().then_some(Other::Reference));
        others.extend(variants.map(|variant| Other::Variant(variant.name)));
    }
    let stages = state.setup.stages.iter().enumerate();
    others.extend(stages.filter(|(_, other)| other.id != stage.id).map(Other::of_stage));
    // The resources are known only once the kernel is built. They come last, so that nothing moves under the pointer.
    if filter.users_kernel().is_some() {
        others.extend(view.map(|_| Other::LayerBefore));
        others.extend(report.stage(stage.id).iter().flat_map(|report| &report.views).cloned().map(Other::Resource));
    }
    others
}

fn offer(ui: &mut Ui, state: &mut State, others: Vec<Other>) {
    ui.selectable_value(&mut state.inspection.compare.with, None, "Nothing");
    for (words, purpose) in [("A file…", Purpose::Reference), ("A kernel…", Purpose::OtherKernel)] {
        if ui.button(words).clicked() {
            state.requests.push(Request::Ask(purpose));
        }
    }
    for other in others {
        let choice = ui.selectable_value(&mut state.inspection.compare.with, Some(other.clone()), other.to_string());
        if choice.clicked() && matches!(other, Other::Stage(..)) {
            state.compare_kernels(other);
        }
    }
}

pub fn show(ui: &mut Ui, state: &mut State, report: &Report) {
    let Some(stage) = state.setup.shown_stage().cloned() else {
        if let Some(metrics) = figures::metrics_of(report) {
            note(ui, "The changed launch against the program's own.");
            figures::panel(ui, &mut state.inspection.compare, Some(metrics));
            return figures::notes(ui, metrics);
        }
        note(
            ui,
            "Show a stage's output to compare it with its input, another variant or kernel, its reference or a file.",
        );
        return;
    };
    let others = choices(state, report, &stage);
    let is_offered =
        |other: &&Other| others.contains(other) || matches!(other, Other::File(_) | Other::Save(..) | Other::Kernel(_));
    let chosen = state.inspection.compare.with.as_ref().filter(is_offered).map(Other::to_string);
    row(ui, &stage.settings.filter.name, |ui| {
        drop_down(ui, "Compare with", chosen.as_deref().unwrap_or("Compare with…"), |ui| offer(ui, state, others));
    });
    if chosen.is_none() {
        return;
    }
    let compare = &mut state.inspection.compare;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (arrangement, name) in [
            (Arrangement::Wipe, "Wipe"),
            (Arrangement::SideBySide, "Side by side"),
            (Arrangement::Difference, "Difference"),
        ] {
            ui.selectable_value(&mut compare.arrangement, arrangement, name);
        }
    });
    if compare.arrangement == Arrangement::Difference {
        row(ui, "amplify", |ui| {
            ui.spacing_mut().slider_width = ui.available_width() - 70.0;
            named(ui.add(Slider::new(&mut compare.gain, 1.0..=1e5).logarithmic(true).fixed_decimals(0)), "Amplify");
        });
    }
    let metrics = figures::metrics_of(report);
    figures::panel(ui, compare, metrics);
    if state.compared_settings().is_some() {
        kernel_row(ui, state);
    }
    match &report.comparison {
        Some(Ok(comparison)) => {
            verdict(ui, state, report, comparison, state.status.seconds.get(&stage.id).map(|parts| parts.iter().sum()))
        }
        None => drop(note(ui, "Working…")),
        // Two resources of different sizes can be shown, though not compared.
        Some(Err(error)) if report.insight.beside.is_some() => drop(note(ui, error.to_string())),
        Some(Err(error)) => drop(coloured_note(ui, error.to_string(), theme::bad())),
    }
    control_sweep::show(ui, state, &stage, metrics);
}

/// What can be done if the other side is a kernel too.
fn kernel_row(ui: &mut Ui, state: &mut State) {
    row(ui, "costs", |ui| {
        let mut is_shown = state.inspection.compare.table.is_shown;
        let toggle = switch(ui, &mut is_shown, "Show the table of costs");
        if toggle.on_hover_text("The time, spread, bytes and bank conflicts of both").changed() {
            state.show_costs(is_shown);
        }
        if let Some(kernel) = state.compared_kernel().cloned()
            && text_button(ui, icons::CODE, "Edit the other").clicked()
        {
            state.editor.open_stage(&kernel).unwrap_or_else(|error| state.notify(Err(error)));
        }
    });
}

fn verdict(
    ui: &mut Ui,
    state: &mut State,
    report: &Report,
    Comparison { metrics, difference, seconds, .. }: &Comparison,
    stage_seconds: Option<f64>,
) {
    figures::notes(ui, metrics);
    // The table has better times.
    if let Some((theirs, ours)) = seconds.zip(stage_seconds).filter(|_| !state.inspection.compare.table.is_shown) {
        note(ui, format!("This takes {}, and that {}.", duration(ours), duration(theirs)));
    }
    let view = report.insight.memory.as_ref();
    let part =
        match view.map(|view| (view.is_volume(), view.lanes.len() < view.columns.len() && !view.is_declared_picture)) {
            Some((true, _)) => " in this slice",
            Some((_, true)) => " in this member",
            _ => "",
        };
    let qualification = format!("{part}{}", difference.qualification());
    let Some(worst) = difference.worst else {
        coloured_note(ui, format!("{}  Every pixel is the same{qualification}.", icons::CHECK), theme::good());
        return;
    };
    let size = report.shown.size;
    let (at, how) = match (metrics.max_error_at, difference.largest) {
        // An invalid pixel is not worth a visit while a valid one is wrong.
        (Some(at), f64::INFINITY) => (at, format!("The largest valid error is {},", number(metrics.max_error))),
        (_, f64::INFINITY) => (worst.position(size.width), "Only invalid ones do, first".to_owned()),
        (_, 0.0) => (worst.position(size.width), "Only the sign of zero does, first".to_owned()),
        (_, largest) => (worst.position(size.width), format!("The largest error is {},", number(largest))),
    };
    let [x, y] = at.map(|coordinate| coordinate as i32);
    coloured_note(ui, format!("{} pixels differ{qualification}. {how} at {x}, {y}.", difference.pixels), theme::text());
    if text_button(ui, icons::CROSSHAIR, "Go to that pixel").clicked() {
        state.go_to([x, y], size, ui.pixels_per_point());
    }
}
