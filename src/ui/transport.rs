//! Play, pause, step, scrub, loop and speed.

use egui::{RichText, Slider, Ui};

use super::widgets::{from_the_left, from_the_right, icon_button, named};
use super::{Request, State, icons};
use crate::media::Access;

pub const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// In a narrower bar the time is left out, in favour of the scrubber.
const WIDTH_FOR_TIME: f32 = 260.0;

/// Half the width of a slider's handle, as a share of its height.
const HANDLE_SHARE: f32 = 0.22;

fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let (index, time) = state.status.report.as_ref().map_or((0, 0.0), |report| (report.index, report.time));
    let is_live = state
        .status
        .report
        .as_ref()
        .and_then(|report| report.timeline)
        .is_some_and(|timeline| timeline.access == Access::Live);
    let length = state.status.length().filter(|length| *length > 1);
    let has_past = state.status.past().is_some_and(|past| past.before.is_some());
    ui.horizontal(|ui| {
        if ui
            .add_enabled_ui(length.is_some() || has_past, |ui| {
                icon_button(ui, icons::SKIP_BACK, "Step back (←)", false)
            })
            .inner
            .clicked()
        {
            state.step(-1);
        }
        let (icon, name) =
            if state.transport.playing { (icons::PAUSE, "Pause (Space)") } else { (icons::PLAY, "Play (Space)") };
        if icon_button(ui, icon, name, false).clicked() {
            state.toggle_playing();
        }
        if icon_button(ui, icons::SKIP_FORWARD, "Step forward (→)", false).clicked() {
            state.step(1);
        }
        from_the_right(ui, |ui| {
            ui.add_enabled_ui(!is_live, |ui| {
                let speed = &mut state.transport.speed;
                let choice = egui::ComboBox::from_id_salt("speed").width(62.0).selected_text(format!("{speed}×"));
                let choice = choice.show_ui(ui, |ui| {
                    for choice in SPEEDS {
                        ui.selectable_value(speed, choice, format!("{choice}×"));
                    }
                });
                named(choice.response, "Speed").on_hover_text("Speed ([ and ])");
                state.transport.looping ^=
                    icon_button(ui, icons::REPEAT, "Loop (L)", state.transport.looping).clicked();
            });
            let last = length.map_or(String::new(), |length| format!(" / {}", length - 1));
            let digits = last.len().saturating_sub(3);
            let words = if ui.available_width() < WIDTH_FOR_TIME {
                format!("{index:>digits$}")
            } else {
                format!("{index:>digits$}{last}  {}", clock(time))
            };
            ui.label(RichText::new(words).monospace().weak()).on_hover_text("Frame, counted from 0, and time");
            from_the_left(ui, |ui| match length {
                Some(length) => scrubber(ui, state, index, length),
                None if is_live => drop(ui.weak("Live")),
                None => {}
            });
        });
    });
}

fn scrubber(ui: &mut Ui, state: &mut State, index: u64, length: u64) {
    let before = state.transport.scrubbing.unwrap_or(index).min(length - 1);
    let mut position = before;
    ui.spacing_mut().slider_width = (ui.available_width() - 6.0).max(20.0);
    let slider =
        named(ui.add(Slider::new(&mut position, 0..=length - 1).show_value(false).smart_aim(false)), "Position");
    // A slider follows only a button that is still held when it is laid out.
    let is_click = slider.contains_pointer() && ui.input(|input| input.pointer.primary_clicked());
    if let Some(point) =
        ui.input(|input| input.pointer.interact_pos()).filter(|_| is_click && state.transport.scrubbing.is_none())
    {
        let track = slider.rect.x_range().shrink(HANDLE_SHARE * slider.rect.height());
        position = (egui::remap_clamp(point.x, track, 0.0..=1.0) as f64 * (length - 1) as f64).round() as u64;
    }
    state.transport.scrubbing = slider.is_pointer_button_down_on().then_some(position);
    state.requests.extend((position != before).then_some(Request::Seek(position)));
}
