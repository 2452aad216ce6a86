//! The inspector's Compare section: what the shown picture is compared with, and how they differ.

use egui::{Slider, Ui};

use super::state::{Arrangement, Other};
use super::widgets::{coloured_note, drop_down, named, note, number, row, text_button};
use super::{Purpose, Request, State, icons, theme};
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
    if filter.users_kernel().is_some() {
        others.extend(view.map(|_| Other::LayerBefore));
        others.extend(report.stage(stage.id).iter().flat_map(|report| &report.views).cloned().map(Other::Resource));
    }
    others
}

pub fn show(ui: &mut Ui, state: &mut State, report: &Report) {
    let Some(stage) = state.setup.shown_stage().cloned() else {
        note(ui, "Show a stage's output to compare it with its input, another variant, its reference or a file.");
        return;
    };
    let others = choices(state, report, &stage);
    let compare = &mut state.inspection.compare;
    let chosen = compare
        .with
        .as_ref()
        .filter(|other| others.contains(other) || matches!(other, Other::File(_) | Other::Save(..)));
    let has_choice = chosen.is_some();
    let words = chosen.map_or("Compare with…".to_owned(), Other::to_string);
    row(ui, &stage.settings.filter.name, |ui| {
        drop_down(ui, "Compare with", words, |ui| {
            ui.selectable_value(&mut compare.with, None, "Nothing");
            for other in others {
                let words = other.to_string();
                ui.selectable_value(&mut compare.with, Some(other), words);
            }
            if ui.button("A file…").clicked() {
                state.requests.push(Request::Ask(Purpose::Reference));
            }
        });
    });
    if !has_choice {
        return;
    }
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
    match &report.comparison {
        Some(Ok(comparison)) => {
            verdict(ui, state, report, comparison, state.status.seconds.get(&stage.id).map(|parts| parts.iter().sum()))
        }
        None => drop(note(ui, "Working…")),
        Some(Err(error)) => drop(coloured_note(ui, error.to_string(), theme::bad())),
    }
}

fn verdict(
    ui: &mut Ui,
    state: &mut State,
    report: &Report,
    Comparison { difference, seconds, .. }: &Comparison,
    stage_seconds: Option<f64>,
) {
    if let Some((theirs, ours)) = seconds.zip(stage_seconds) {
        note(ui, format!("This takes {}, and that {}.", duration(ours), duration(theirs)));
    }
    let qualification = difference.qualification();
    let Some(worst) = difference.worst else {
        coloured_note(ui, format!("{}  Every pixel is the same{qualification}.", icons::CHECK), theme::good());
        return;
    };
    let size = report.shown.size;
    let [x, y] = worst.position(size.width).map(|coordinate| coordinate as i32);
    let how = match difference.largest {
        0.0 => "Only the sign of zero does, first".to_owned(),
        largest => format!("The largest error is {},", number(largest)),
    };
    coloured_note(ui, format!("{} pixels differ{qualification}. {how} at {x}, {y}.", difference.pixels), theme::text());
    if text_button(ui, icons::CROSSHAIR, "Go to that pixel").clicked() {
        state.go_to([x, y], size, ui.pixels_per_point());
    }
}
