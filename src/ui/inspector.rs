//! The panel for looking closely: which picture is shown, its values, and what it is compared with.

mod extremes;
mod memory;
mod table;
mod view_as;
mod volume;

use egui::{DragValue, Frame, Margin, Ui};

use super::canvas::Side;
use super::layout::scrolled;
use super::state::InspectorTab;
use super::widgets::{card, coloured_note, drop_down, named, note, row, switch};
use super::{State, compare, debugger, diagram, performance, plots, profiler, theme, variables};
use crate::chain::{Shown, Span};
use crate::engine::Report;

pub const TABS: [(InspectorTab, &str); 6] = [
    (InspectorTab::Debug, "Debug"),
    (InspectorTab::Profile, "Profile"),
    (InspectorTab::Picture, "Picture"),
    (InspectorTab::Values, "Values"),
    (InspectorTab::Compare, "Compare"),
    (InspectorTab::Launches, "Launches"),
];

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(report) = state.status.report.clone() else { return };
    Frame::new()
        .inner_margin(Margin { left: 10, right: 4, top: 8, bottom: 0 })
        .show(ui, |ui| ui.horizontal_wrapped(|ui| tabs(ui, state)));
    ui.add_space(-8.0);
    let tab = state.panels.tab;
    let has_stage = state.setup.shown_stage().is_some();
    let has_trace = state.debug_result().is_some_and(|result| result.report.trace.is_some());
    scrolled(ui, &format!("{tab:?}"), |ui| {
        let mut part = |name: &str, contents: &mut dyn FnMut(&mut Ui, &mut State)| {
            ui.push_id(name, |ui| card(ui, |ui| contents(ui, state)));
        };
        match tab {
            InspectorTab::Debug => {
                part("faults", &mut |ui, state| debugger::panel(ui, state, &report));
                has_trace.then(|| part("work-item", &mut variables::panel));
            }
            InspectorTab::Profile => part("profile", &mut profiler::panel),
            InspectorTab::Picture => {
                part("picture", &mut |ui, state| picture(ui, state, &report));
                let nodes = &report.insight.diagram;
                (!nodes.is_empty()).then(|| part("pipeline", &mut |ui, state| diagram::show(ui, state, nodes)));
            }
            InspectorTab::Values => part("values", &mut |ui, state| values(ui, state, &report)),
            InspectorTab::Compare => {
                part("compare", &mut |ui, state| compare::show(ui, state, &report));
                has_stage.then(|| part("diff", &mut super::diff::show));
            }
            InspectorTab::Launches => part("launches", &mut |ui, state| performance::timeline(ui, state, &report)),
        }
    });
}

fn tabs(ui: &mut Ui, state: &mut State) {
    ui.spacing_mut().item_spacing = egui::vec2(1.0, 2.0);
    ui.spacing_mut().button_padding.x = 6.0;
    for (tab, name) in TABS {
        let is_offered = match tab {
            InspectorTab::Debug => state.inspection.debugged.is_some(),
            InspectorTab::Profile => state.inspection.profiling.is_some(),
            _ => true,
        };
        if is_offered {
            named(ui.selectable_value(&mut state.panels.tab, tab, name), &format!("{name} tab"));
        }
    }
}

fn values(ui: &mut Ui, state: &mut State, report: &Report) {
    lens(ui, state, report);
    if let Some(survey) = &report.readings.survey {
        extremes::show(ui, state, survey, report.insight.memory.as_ref().is_some_and(|view| view.is_volume()));
    }
    let statistics = report.readings.statistics.iter().filter(|statistics| !statistics.histogram.is_empty());
    for statistics in statistics {
        plots::histogram(ui, statistics);
    }
    match report.readings.profile.as_ref().zip(state.inspection.pointer.line) {
        Some((pixels, [[x, y], [end_x, end_y]])) => {
            note(ui, format!("Along the line from {x}, {y} to {end_x}, {end_y}. Esc clears it."));
            plots::profile(ui, pixels);
        }
        None => drop(note(ui, "Shift-drag on the picture for a line profile. Zoom far in to read each pixel.")),
    }
}

struct PictureChoice<'a> {
    shown: Shown,
    view: Option<&'a str>,
    label: String,
}

fn picture(ui: &mut Ui, state: &mut State, report: &Report) {
    let shown = state.setup.view.shown;
    let view = state.setup.view.focus.view.clone();
    let choice = |shown, view, label| PictureChoice { shown, view, label };
    let mut choices = vec![
        choice(Shown::Output, None, "The chain's output".to_owned()),
        choice(Shown::Source, None, "The source".to_owned()),
    ];
    for (number, stage) in (1..).zip(&state.setup.stages) {
        let name = format!("{number}  {}", stage.settings.filter.name);
        let views = report.stage(stage.id).into_iter().flat_map(|report| &report.views);
        choices.push(choice(Shown::Stage(stage.id), None, name.clone()));
        choices
            .extend(views.map(|view| choice(Shown::Stage(stage.id), Some(view.as_str()), format!("{name}: {view}"))));
    }
    let is_current = |choice: &PictureChoice| choice.shown == shown && choice.view == view.as_deref();
    let current = choices.iter().find(|choice| is_current(choice));
    drop_down(ui, "Shown picture", current.map_or("The stage's output", |choice| &choice.label), |ui| {
        for choice in &choices {
            if ui.selectable_label(is_current(choice), &choice.label).clicked() {
                match choice.shown {
                    Shown::Stage(id) => state.show_resource(id, choice.view, 0),
                    shown => state.look_at(shown, None),
                }
            }
        }
    });
    let insight = &report.insight;
    let layer = &mut state.setup.view.focus.layer;
    if let Some(chosen) = insight.layers.get(*layer).or(insight.layers.last()) {
        drop_down(ui, "Layer", chosen, |ui| {
            for (index, name) in insight.layers.iter().enumerate() {
                ui.selectable_value(layer, index, name);
            }
        });
    }
    if insight.memory.is_none() {
        let size = report.shown.size;
        note(ui, format!("{} × {}  ·  {}", size.width, size.height, report.shown.format_name()));
    }
    memory::show(ui, state, report);
    if let Some(legend) = &insight.legend {
        plots::legend(ui, legend);
    }
    if let Some(chart) = &insight.chart {
        plots::chart(ui, chart, 130.0);
    }
    for words in &insight.notes {
        coloured_note(ui, words, theme::text());
    }
    if report.stages.iter().any(|stage| stage.findings.searched) {
        row(ui, "boxes", |ui| drop(switch(ui, &mut state.setup.view.boxes, "Show boxes")));
    }
}

fn lens(ui: &mut Ui, state: &mut State, report: &Report) {
    let mut span = Side::shown(report).range(state.setup.view.lens.span);
    let lens = &mut state.setup.view.lens;
    let white = report.shown.sample.white();
    row(ui, "channel", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (channel, name) in [(None, "All"), (Some(0), "R"), (Some(1), "G"), (Some(2), "B"), (Some(3), "A")] {
            ui.selectable_value(&mut lens.channel, channel, name);
        }
    });
    row(ui, "range", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let before = span;
        let mut ends = span.map(|end| end * white);
        for (end, name) in [(0, "Black"), (1, "White")] {
            let drag = DragValue::new(&mut ends[end])
                .speed((before[1] - before[0]).abs() * white / 255.0)
                .custom_formatter(|value, _| match value.abs() {
                    1e5.. => format!("{value:.1e}"),
                    _ => ((value * 100.0).round() / 100.0).to_string(),
                });
            if named(ui.add(drag), name)
                .on_hover_text(format!("The value that is shown as {}", name.to_lowercase()))
                .changed()
            {
                span[end] = ends[end] / white;
            }
        }
        if span != before && span[0] != span[1] {
            lens.span = Span::Fixed(span);
        }
        if named(ui.selectable_label(lens.span == Span::Fitted, "Fit"), "Fit the range")
            .on_hover_text("From the lowest value to the highest, without outliers (N)")
            .clicked()
        {
            lens.span = if lens.span == Span::Fitted { Span::Auto } else { Span::Fitted };
        }
    });
    row(ui, "false colour", |ui| drop(switch(ui, &mut lens.false_colour, "False colour")));
    let side = Side::shown(report);
    if side.may_be_labels(*lens) {
        let mut is_on = side.label_scale(*lens).is_some();
        row(ui, "labels", |ui| {
            if switch(ui, &mut is_on, "Label colours")
                .on_hover_text("A colour for each integer, and black for 0")
                .changed()
            {
                lens.labels = Some(is_on);
            }
        });
    }
}
