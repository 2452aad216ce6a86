//! A comparison's figures, in the inspector or at the foot of the chain, and how they are measured.

use egui::{DragValue, Label, Response, RichText, Ui};

use super::state::{Compare, InspectorTab};
use super::widgets::{coloured_note, from_the_left, from_the_right, icon_button, named, note, row};
use super::{State, icons, theme};
use crate::engine::Report;
use crate::inspect::metrics::{Figure, MetricOptions, Metrics, Units, significant};

pub fn metrics_of(report: &Report) -> Option<&Metrics> {
    Some(&report.comparison.as_ref()?.as_ref().ok()?.metrics)
}

/// Gives a label the words by which screen readers and tests find it.
pub fn read_as(label: Response, words: String) -> Response {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_value(words));
    label
}

fn tile(ui: &mut Ui, figure: Figure, metrics: Option<&Metrics>, threshold: f64, size: f32) {
    let name = figure.name(metrics.map_or(threshold, |metrics| metrics.threshold));
    let words = metrics.map_or("…".to_owned(), |metrics| metrics.words(figure));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add(Label::new(RichText::new(name.trim_start_matches("share ")).small().color(theme::dim())).truncate());
    let value = ui.add(Label::new(RichText::new(&words).font(theme::strong(size)).color(theme::text())).truncate());
    let value = read_as(value, format!("{name}: {words}"));
    if let Some(metrics) = metrics.filter(|metrics| metrics.get(figure).is_none()) {
        value.on_hover_text(metrics.why_missing());
    }
}

/// It keeps its size while there are no `metrics`, so that nothing jumps during a build.
fn tiles(ui: &mut Ui, metrics: Option<&Metrics>, threshold: f64) {
    for (figures, size) in [(&Figure::ALL[..2], 20.0), (&Figure::ALL[2..], 15.0)] {
        ui.columns(figures.len(), |columns| {
            for (ui, &figure) in columns.iter_mut().zip(figures) {
                ui.vertical(|ui| tile(ui, figure, metrics, threshold, size));
            }
        });
    }
}

/// The units, and what was left out.
pub fn notes(ui: &mut Ui, metrics: &Metrics) {
    note(ui, format!("Errors are in {}; the peak is {}.", metrics.units.name(), significant(metrics.peak)));
    if let Some(words) = metrics.left_out() {
        let colour = if metrics.lost > 0 || metrics.valid == 0 { theme::warning() } else { theme::dim() };
        coloured_note(ui, format!("{words}."), colour).on_hover_text("They are NaN or infinite on either side");
    }
    if metrics.doubts_units() {
        let words = "The other side goes far beyond white. If it is data, such as disparities, choose stored units.";
        coloured_note(ui, words, theme::warning());
    }
}

/// A field for an amount that is `least` or more, of which `scale` is a large one.
pub fn amount_field(amount: &mut f64, least: f64, scale: f64) -> DragValue<'_> {
    let field = DragValue::new(amount).range(least..=1e30).clamp_existing_to_range(false).speed(scale / 1000.0);
    field.update_while_editing(false).custom_formatter(|value, _| significant(value))
}

/// `metrics` says what the options that are left open have come to.
fn options(ui: &mut Ui, options: &mut MetricOptions, metrics: Option<&Metrics>) {
    let in_effect = metrics.map(|metrics| metrics.units).or(options.units);
    let mut peak = options.peak.or(metrics.map(|metrics| metrics.peak)).unwrap_or(1.0);
    row(ui, "units", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (units, name, hint) in [
            (Units::Levels, "Levels", "White is 255 on both sides, whatever their formats"),
            (Units::Stored, "Stored", "The numbers as they are, for data such as disparities"),
        ] {
            let choice = named(ui.selectable_label(in_effect == Some(units), name), &format!("In {}", units.name()));
            if choice.on_hover_text(hint).clicked() {
                (options.units, options.peak) = (Some(units), None);
            }
        }
    });
    row(ui, "threshold", |ui| {
        named(ui.add(amount_field(&mut options.threshold, 0.0, peak)), "Threshold")
            .on_hover_text("Pixels with a larger error are counted");
        ui.label(RichText::new("peak").color(theme::dim()));
        let scale = peak;
        let field = named(ui.add(amount_field(&mut peak, 1e-30, scale)), "Peak");
        if field.on_hover_text("The range of values for PSNR and SSIM").changed() {
            options.peak = Some(peak);
        }
        if options.peak.is_some() && icon_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Reset the peak", false).clicked()
        {
            options.peak = None;
        }
    });
}

/// The figures with their options, in the inspector.
pub fn panel(ui: &mut Ui, compare: &mut Compare, metrics: Option<&Metrics>) {
    let area = ui.scope(|ui| tiles(ui, metrics, compare.options.threshold)).response.rect;
    compare.has_figures_in_view = ui.clip_rect().expand(4.0).contains_rect(area);
    options(ui, &mut compare.options, metrics);
}

/// The chain's panel has the figures whenever the inspector does not show them.
pub fn has_footer(state: &State) -> bool {
    let is_inspected =
        state.panels.is_inspecting(InspectorTab::Compare) && state.inspection.compare.has_figures_in_view;
    !is_inspected && state.is_comparing()
}

pub fn footer(ui: &mut Ui, state: &mut State) {
    let other = state.inspection.compare.with.as_ref().map(ToString::to_string).unwrap_or_default();
    ui.horizontal(|ui| {
        from_the_right(ui, |ui| {
            if icon_button(ui, icons::DOTS_THREE, "Open Compare", false).clicked() {
                state.panels.inspect(InspectorTab::Compare);
            }
            let title = RichText::new(format!("Against: {other}")).color(theme::dim());
            from_the_left(ui, |ui| ui.add(Label::new(title).truncate()));
        });
    });
    let Some(report) = &state.status.report else { return };
    if let Some(Err(error)) = &report.comparison {
        let words = error.to_string();
        coloured_note(ui, words.lines().next().unwrap_or_default(), theme::bad());
        return;
    }
    tiles(ui, metrics_of(report), state.inspection.compare.options.threshold);
    match metrics_of(report) {
        Some(metrics) => notes(ui, metrics),
        None => drop(note(ui, "Working…")),
    }
}
