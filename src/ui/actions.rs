//! The lower part of a stage's card: what can be done with it, and the results.

use std::time::Duration;

use egui::{Button, Label, RichText, Ui};

use super::editor::line_link;
use super::widgets::{coloured_note, menu, named, number, text_button};
use super::{Request, State, icons, performance, plots, profiler, theme};
use crate::chain::{Condition, Shown, Stage, StageReport};
use crate::detect::cascade::HEAT_MAP;
use crate::engine::Review;
use crate::error::Result;
use crate::stats::duration;

const MOST_ERROR_LINES: usize = 6;
/// A wait for a worker is mentioned once it has lasted this long.
const LONG_FRAME: Duration = Duration::from_millis(500);

/// What is wrong with a stage, if anything. A compiler's message leads to its line.
pub fn problems(ui: &mut Ui, state: &mut State, stage: &Stage, report: Option<&StageReport>) {
    if let Some((_, since)) = state.status.awaited.filter(|(id, _)| *id == stage.id) {
        match LONG_FRAME.checked_sub(since.elapsed()) {
            Some(left) => ui.ctx().request_repaint_after(left),
            None => drop(coloured_note(ui, "This frame takes long. A worker process is running it.", theme::warning())),
        }
    }
    let Some(StageReport { condition: condition @ Condition::Failed(error), ran, .. }) = report else { return };
    let text = error.to_string();
    let diagnostics = error.diagnostics();
    let mut located =
        diagnostics.iter().filter_map(|found| Some((found.location.as_ref()?, &found.message))).peekable();
    let has_locations = located.peek().is_some();
    for (location, message) in located.take(MOST_ERROR_LINES) {
        line_link(ui, state, location, message, theme::bad()).on_hover_text(&text);
    }
    if !has_locations {
        ui.add(Label::new(RichText::new(&text).small().color(theme::bad())).selectable(true).wrap());
    }
    if let Some(frame) = condition.stopped_at() {
        ui.horizontal_wrapped(|ui| {
            let debug = text_button(ui, icons::BUG, &format!("Debug frame {frame}"));
            if debug.on_hover_text("With the inputs and values that it had").clicked() {
                state.debug(Some(stage.id));
            }
            let again = text_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Run again");
            if again.on_hover_text("It also runs again when its values, its code or the source change").clicked() {
                state.requests.push(Request::RunAgain(stage.id));
            }
        });
    }
    let debug_result = state.status.report.as_ref().and_then(|report| report.debug_result.as_ref());
    if state.inspection.debugged == Some(stage.id) && debug_result.is_some_and(Result::is_ok) {
        coloured_note(ui, "Debug shows this version, with its faults kept harmless.", theme::warning());
    } else if ran.is_some() {
        coloured_note(ui, "The last version that worked is still running.", theme::warning());
    }
}

pub fn show(ui: &mut Ui, state: &mut State, stage: &Stage, report: Option<&StageReport>) {
    let done = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 4.5;
        buttons(ui, state, stage, report)
    });
    done.inner.unwrap_or_else(|error| state.notify(Err(error)));
    let Some(analysis) = state.analyses.get(stage.id) else { return };
    if let Some(review) = &analysis.review {
        verdict(ui, review);
    }
    let variant = analysis
        .benchmark
        .as_ref()
        .and_then(|benchmark| plots::benchmark(ui, benchmark))
        .map(|name| stage.settings.with_benchmarked_choice(&name));
    let cell = match &analysis.tuning {
        Some(Ok(tuning)) => performance::tuning(ui, tuning),
        Some(Err(error)) => {
            coloured_note(ui, error.to_string(), theme::bad());
            None
        }
        None => None,
    };
    if let Some((stage, Ok(settings))) =
        state.setup.stage_mut(stage.id).zip(variant.or(cell.map(|cell| cell.apply(&stage.settings))))
    {
        stage.settings = settings;
    }
    profiler::variants(ui, state, stage.id);
}

fn toggle(ui: &mut Ui, icon: &str, words: &str, is_on: bool, hint: &str) -> bool {
    named(ui.add(Button::new(format!("{icon}  {words}")).selected(is_on)), words).on_hover_text(hint).clicked()
}

fn buttons(ui: &mut Ui, state: &mut State, stage: &Stage, report: Option<&StageReport>) -> Result<()> {
    let id = stage.id;
    let filter = &stage.settings.filter;
    let mut copied = None;
    let is_kernel_file = filter.is_kernel_file();
    let files = state.built_in_files(id);
    match filter.user_text.as_ref() {
        Some(text) if text_button(ui, icons::CODE, "Edit").on_hover_text(text.path.display().to_string()).clicked() => {
            state.editor.open_stage(&stage.settings)?
        }
        Some(_) => {}
        None => drop(menu(ui, icons::CODE, "Code", |ui| {
            super::widgets::note(ui, "Edit your own copy, live:");
            copied = files.iter().filter(|file| ui.button(*file).clicked()).last();
        })),
    }
    if !filter.benchmarked_choices().is_empty() {
        let is_on = state.analyses.get(id).is_some_and(|analysis| analysis.benchmark.is_some());
        let words = format!("Time {}s", filter.properties.benchmarked_key.trim_end_matches('s'));
        if toggle(ui, icons::CHART_BAR, &words, is_on, "Times each algorithm on this frame") {
            state.toggle_benchmark(id);
        }
    }
    if report.is_some_and(|report| report.views.iter().any(|view| view == HEAT_MAP)) {
        let is_open =
            state.setup.view.shown == Shown::Stage(id) && state.setup.view.focus.view.as_deref() == Some(HEAT_MAP);
        if toggle(ui, icons::EYE, HEAT_MAP, is_open, "See where each window was rejected") {
            state.look_at(if is_open { Shown::Output } else { Shown::Stage(id) }, (!is_open).then_some(HEAT_MAP));
        }
    }
    let is_debugged = state.inspection.debugged == Some(id);
    if toggle(ui, icons::BUG, "Debug", is_debugged, "Paints its faults on the picture, and follows one work-item (D)") {
        state.debug((!is_debugged).then_some(id));
    }
    if is_kernel_file && filter.file().is_some() {
        let is_tuned = state.analyses.get(id).is_some_and(|analysis| analysis.tuning.is_some());
        let hint = "Tries work-group sizes and defines on this frame, and applies the fastest";
        if toggle(ui, icons::CHART_BAR, "Tune", is_tuned, hint) {
            state.toggle_tuning(id);
        }
    }
    let is_profiled = state.inspection.profiling.as_ref().is_some_and(|profiling| profiling.stage == id);
    if toggle(ui, icons::CROSSHAIR, "Profile", is_profiled, "Says where its time goes, line by line") {
        state.profile((!is_profiled).then_some(id));
    }
    copied.zip(state.setup.stage_mut(id)).map_or(Ok(()), |(file, stage)| state.editor.copy_built_in(stage, file))
}

fn verdict(ui: &mut Ui, review: &Result<Review>) {
    let (words, colour) = match review {
        Ok(Review { difference, seconds_before: before, seconds_after: after }) => {
            let picture = match difference.pixels {
                0 => "the picture is the same".to_owned(),
                pixels => format!("{pixels} pixels changed, by up to {}", number(difference.largest)),
            };
            let times =
                format!("{} → {} ({:+.0}%)", duration(*before), duration(*after), 100.0 * (after / before - 1.0));
            (
                format!("Since the previous save: {picture}; {times}."),
                if difference.pixels == 0 { theme::good() } else { theme::accent() },
            )
        }
        Err(error) => (format!("It cannot be compared with the previous save: {error}"), theme::dim()),
    };
    coloured_note(ui, words, colour);
}
