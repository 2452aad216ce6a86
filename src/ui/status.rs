//! The line at the bottom: how fast it runs, and on what.

use egui::{Label, RichText, Ui};

use super::widgets::{from_the_left, from_the_right, named};
use super::{Request, State, icons, theme};
use crate::stats::duration;

pub fn show(ui: &mut Ui, state: &mut State) {
    let small = |words: String| RichText::new(words).small().weak();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        from_the_right(ui, |ui| {
            let machine = &state.status.machine;
            let why: String = machine.reasons.iter().map(|reason| format!("\n\nNot {reason}.")).collect();
            let colour = if machine.sharing == "copy" { theme::warning() } else { theme::good() };
            let sharing = ui.label(small(format!("Sharing: {}", machine.sharing)).color(colour));
            sharing.on_hover_text(format!("How frames reach the window: {}.\n{}{why}", machine.how, machine.gl));

            let name: String = machine
                .devices
                .get(machine.device)
                .map_or("", String::as_str)
                .chars()
                .take(if ui.available_width() < 800.0 { 24 } else { 40 })
                .collect();
            let button = egui::Button::new(small(format!("{}  {name}  {}", icons::CPU, icons::CARET_DOWN)))
                .frame_when_inactive(false);
            let (menu, _) = egui::containers::menu::MenuButton::from_button(button).ui(ui, |ui| {
                for (index, name) in machine.devices.iter().enumerate() {
                    if ui.selectable_label(index == machine.device, format!("{index}  {name}")).clicked() {
                        state.requests.push(Request::Device(index));
                    }
                }
            });
            named(menu, "OpenCL device").on_hover_text("The OpenCL device. Choosing it again starts it afresh.");

            from_the_left(ui, |ui| {
                let rate = match (state.transport.playing, state.status.length()) {
                    (false, _) => "Paused".to_owned(),
                    (true, Some(1)) if state.status.report.as_ref().is_some_and(|report| report.index == 0) => {
                        "Still".to_owned()
                    }
                    (true, _) => format!("{:.1} fps", state.status.rate),
                };
                ui.label(small(rate).color(theme::text()));
                ui.label(small(format!("{} dropped", state.status.dropped)))
                    .on_hover_text("Frames that were skipped to keep up with the clock");
                if !state.status.seconds.is_empty() {
                    ui.label(small(format!("Chain {}", duration(state.status.seconds.values().flatten().sum()))))
                        .on_hover_text("All stages' time on the device");
                }
                let findings: Vec<_> = state
                    .status
                    .report
                    .iter()
                    .flat_map(|report| &report.stages)
                    .filter(|stage| stage.findings.searched)
                    .collect();
                if !findings.is_empty() {
                    ui.add(
                        Label::new(small(format!(
                            "{} found",
                            findings.iter().map(|stage| stage.findings.objects.len()).sum::<usize>()
                        )))
                        .truncate(),
                    );
                }
            });
        });
    });
}
