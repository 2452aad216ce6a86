//! A running program's transport and its moving timeline, below the picture.

use egui::Ui;

use crate::capture::timeline::{Activity, Slice};
use crate::stats::duration;
use crate::ui::state::Program;
use crate::ui::widgets::{from_the_left, from_the_right, icon_button, note};
use crate::ui::{State, icons, theme, timeline};

/// So many of the program's frames are in view at first, or so many nanoseconds if it has no rhythm.
const USUAL_FRAMES: f64 = 2.5;
const USUAL_SPAN: f64 = 2e8;

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(program) = &state.program else { return };
    let status = program.status.clone();
    // Rounded, so that the scale does not tremble with the rate.
    let span =
        status.frame_rate.map_or(USUAL_SPAN, |rate| (2.0 * (1e9 * USUAL_FRAMES / rate).log2()).round().exp2().sqrt());
    let before = program.timeline_view.clone().unwrap_or(-span..0.0);
    let mut view = before.clone();
    let mut resets = false;
    ui.horizontal(|ui| {
        transport(ui, state);
        from_the_right(ui, |ui| {
            resets = icon_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Show the last frames", false).clicked();
            let end = view.end;
            timeline::zoom_buttons(ui, &mut view, end);
            from_the_left(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                let hint = "Scroll to zoom, and click a launch to choose it. On a GPU, at most 1,000 commands a second are timed";
                note(ui, format!("{} in view", duration((view.end - view.start) / 1e9))).on_hover_text(hint);
            });
        });
    });
    let Some(program) = &mut state.program else { return };
    let queues = status.timeline.lanes.iter().filter(|lane| !lane.device.is_empty());
    let end = queues.filter_map(|lane| lane.slices.last()).map(|slice| slice.time.end).max().unwrap_or(0) as f64;
    let launch = |number: usize| {
        let at = status.recent.binary_search_by_key(&(number as u64), |launch| launch.number);
        at.ok().map(|at| &status.recent[at])
    };
    let colour = |slice: &Slice| match (slice.activity, &program.plan.chosen) {
        (Activity::Launch(number), Some(choice))
            if launch(number)
                .is_some_and(|launch| *launch.kernel == *choice.kernel && choice.turn == Some(launch.turn)) =>
        {
            theme::text()
        }
        _ => timeline::colour(slice),
    };
    let mut shown = view.start + end..view.end + end;
    let clicked = timeline::lanes(ui, &status.timeline, &mut shown, &colour).and_then(launch);
    let length = (shown.end - shown.start).min(end.max(span));
    let last = (shown.end - end).clamp((length - end).min(0.0), 0.0);
    if resets {
        program.timeline_view = None;
    } else if (length - (before.end - before.start)).abs() + (last - before.end).abs() > 1.0 {
        program.timeline_view = Some(last - length..last);
    }
    if let Some(launch) = clicked {
        state.choose_in_program(&launch.kernel, launch.turn);
    }
}

pub fn transport(ui: &mut Ui, state: &mut State) {
    ui.add_enabled_ui(state.program.as_ref().is_some_and(Program::is_running), |ui| buttons(ui, state));
}

fn buttons(ui: &mut Ui, state: &mut State) {
    let Some(program) = &state.program else { return };
    let (is_pausing, is_capturing) = (program.is_pausing(), program.status.captured.is_some());
    let (icon, name) =
        if is_pausing { (icons::PLAY, "Continue (Space)") } else { (icons::PAUSE, "Pause the program (Space)") };
    if icon_button(ui, icon, name, false).clicked() {
        state.pause_or_continue();
    }
    if icon_button(ui, icons::CARET_RIGHT, "Step to the next launch (PageDown)", false).clicked() {
        state.run_to_next_launch();
    }
    if icon_button(ui, icons::SKIP_FORWARD, "Run to the chosen launch (→)", false).clicked() {
        state.run_to_chosen_launch();
    }
    if icon_button(ui, icons::APERTURE, "Capture the next frame (F9)", is_capturing).clicked() {
        state.capture_frame();
    }
}
