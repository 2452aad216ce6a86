//! The part of Compare that sweeps the stage's controls for the best figure.

use egui::{DragValue, RichText, Ui};

use super::widgets::{coloured_note, drop_down, named, note, row, section, text_button};
use super::{State, icons, performance, theme};
use crate::chain::Stage;
use crate::inspect::control_sweep::{Control, ControlSweep};
use crate::inspect::metrics::{Figure, Metrics};
use crate::inspect::tuner::Cell;
use crate::stats::counted;

pub fn show(ui: &mut Ui, state: &mut State, stage: &Stage, metrics: Option<&Metrics>) {
    let controls = Control::all(&stage.settings);
    if controls.is_empty() {
        return;
    }
    ui.separator();
    section(ui, "Find the best values");
    let threshold = state.inspection.compare.options.threshold;
    let sweeping = &mut state.inspection.compare.sweeping;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(8.0, 2.0);
        for control in &controls {
            let mut is_on = sweeping.includes(control);
            if named(ui.checkbox(&mut is_on, &control.key), &format!("Sweep {}", control.key)).changed() {
                sweeping.toggled.retain(|key| *key != control.key);
                sweeping.toggled.extend((is_on != control.is_number()).then(|| control.key.clone()));
            }
        }
    });
    row(ui, "judged by", |ui| {
        drop_down(ui, "Judged by", sweeping.figure.name(threshold), |ui| {
            for figure in Figure::ALL {
                ui.selectable_value(&mut sweeping.figure, figure, figure.name(threshold));
            }
        });
    });
    if metrics.is_some_and(|metrics| metrics.lost > 0) || sweeping.most_percent_lost > 0.0 {
        row(ui, "may lose", |ui| {
            let field = DragValue::new(&mut sweeping.most_percent_lost).range(0.0..=100.0).speed(0.2).suffix("%");
            named(ui.add(field), "May lose")
                .on_hover_text("A setting may leave this many pixels invalid, or as many as the present one does");
        });
    }
    let chosen: Vec<Control> = controls.into_iter().filter(|control| sweeping.includes(control)).collect();
    let is_running = sweeping.is_running();
    let tried = sweeping.result.iter().flatten().map(|sweep| sweep.tried).sum();
    ui.horizontal(|ui| {
        if is_running {
            if text_button(ui, icons::STOP, "Stop the sweep").on_hover_text("Applies the best so far").clicked() {
                state.finish_sweep();
            }
            ui.label(RichText::new(format!("{} so far", counted(tried, "setting"))).small().weak());
            return;
        }
        let can_start = metrics.is_some() && !chosen.is_empty();
        let start = ui.add_enabled_ui(can_start, |ui| text_button(ui, icons::CHART_BAR, "Sweep")).inner;
        if start.on_hover_text("Tries their values on this frame, and applies the best").clicked() {
            state.start_sweep(chosen);
        }
    });
    let clicked = match &state.inspection.compare.sweeping.result {
        Some(Ok(sweep)) => result(ui, sweep),
        Some(Err(error)) => return drop(coloured_note(ui, error.to_string(), theme::bad())),
        None => None,
    };
    if let Some((stage, Ok(settings))) =
        state.setup.stage_mut(stage.id).zip(clicked.map(|cell| cell.apply(&stage.settings)))
    {
        stage.settings = settings;
    }
}

/// Returns the setting that was clicked.
fn result(ui: &mut Ui, sweep: &ControlSweep) -> Option<Cell> {
    let ControlSweep { figure, before, winner, .. } = sweep;
    let (name, had) = (figure.name(before.threshold), before.words(*figure));
    match winner {
        _ if !sweep.finished => {}
        Some((winner, after)) => {
            let options = winner.options().replace(',', ", ");
            coloured_note(
                ui,
                format!("Applied {options}: {name} from {had} to {}.", after.words(*figure)),
                theme::good(),
            );
        }
        None => drop(note(ui, format!("None of {} beats the {name} of {had}.", counted(sweep.tried, "setting")))),
    }
    let winner = winner.as_ref().map(|(winner, _)| winner);
    sweep.sweeps.iter().filter_map(|grid| performance::heat_map(ui, grid, winner, *figure)).last()
}
