//! Keyboard shortcuts, and the sheet that lists them. Both come from one table.

use egui::{Context, Id, Key, KeyboardShortcut, Modal, Modifiers, RichText, Ui};

use super::state::{Move, Other};
use super::transport::SPEEDS;
use super::widgets::section;
use super::{Purpose, Request, State, theme};
use crate::chain::{Shown, Span};

type Action = fn(&mut State, &Context);
type Shortcut = (Modifiers, Key, &'static str, Action);

const PLAIN: Modifiers = Modifiers::NONE;
const COMMAND: Modifiers = Modifiers::COMMAND;

const GROUPS: [(&str, &[Shortcut]); 4] = [
    (
        "Playing",
        &[
            (PLAIN, Key::Space, "Play or pause", |state, _| state.toggle_playing()),
            (PLAIN, Key::ArrowLeft, "Step back", |state, _| step_sideways(state, -1)),
            (PLAIN, Key::ArrowRight, "Step forward", |state, _| step_sideways(state, 1)),
            (PLAIN, Key::Home, "Go to the start", |state, _| {
                state.requests.extend(state.status.length().map(|_| Request::Seek(0)))
            }),
            (PLAIN, Key::PageUp, "A capture's launch before", |state, _| state.step_launch(false)),
            (PLAIN, Key::PageDown, "Its next launch", |state, _| state.step_launch(true)),
            (PLAIN, Key::L, "Loop", |state, _| state.transport.looping ^= true),
            (PLAIN, Key::OpenBracket, "Slower", |state, _| change_speed(state, -1)),
            (PLAIN, Key::CloseBracket, "Faster", |state, _| change_speed(state, 1)),
        ],
    ),
    (
        "Files",
        &[
            (COMMAND, Key::O, "Open", |state, _| state.requests.push(Request::Ask(Purpose::Anything))),
            (COMMAND, Key::E, "Save the picture", |state, _| state.requests.push(Request::Ask(Purpose::SavePicture))),
            (COMMAND, Key::R, "Record, or stop", |state, _| state.toggle_recording()),
            (COMMAND, Key::S, "Save the kernel or a preset", |state, _| {
                state.requests.push(if state.editor.shown.is_some() {
                    Request::SaveDocument
                } else {
                    Request::Ask(Purpose::SavePreset)
                });
            }),
            (PLAIN, Key::E, "Edit your kernel", |state, _| state.toggle_editor()),
            (COMMAND, Key::L, "Load a preset", |state, _| state.requests.push(Request::Ask(Purpose::LoadPreset))),
            (PLAIN, Key::C, "Copy as a command line", |state, context| state.copy_command(context)),
            (COMMAND, Key::Q, "Quit", |state, _| state.requests.push(Request::Quit)),
        ],
    ),
    (
        "Looking",
        &[
            (PLAIN, Key::F, "Fit the window", |state, _| state.setup.view.zoom = None),
            (PLAIN, Key::Num1, "Zoom to 1:1", |state, _| state.setup.view.zoom = Some(1.0)),
            (PLAIN, Key::S, "Source or output", |state, _| {
                state.look_at(if state.setup.view.shown == Shown::Source { Shown::Output } else { Shown::Source }, None)
            }),
            (PLAIN, Key::N, "Fit the range of values", |state, _| {
                let span = &mut state.setup.view.lens.span;
                *span = if *span == Span::Fitted { Span::Auto } else { Span::Fitted };
            }),
            (PLAIN, Key::B, "Show or hide boxes", |state, _| state.setup.view.boxes ^= true),
            (PLAIN, Key::I, "Inspect", |state, _| state.panels.shows_inspector ^= true),
            (PLAIN, Key::D, "Debug your kernel", |state, _| {
                let own = state.setup.own_stage().filter(|stage| stage.settings.filter.is_kernel_file());
                state.debug(own.map(|stage| stage.id).filter(|_| state.inspection.debugged.is_none()));
            }),
            (PLAIN, Key::P, "Compare with the previous save", |state, _| {
                state.inspection.compare.with = state.inspection.compare.with.is_none().then_some(Other::PreviousSave);
                state.panels.shows_inspector |= state.inspection.compare.with.is_some();
            }),
            (PLAIN, Key::H, "Hide the panels", |state, _| state.panels.are_shown ^= true),
            (PLAIN, Key::Escape, "Back to the plain output", |state, _| {
                state.look_at(Shown::Output, None);
                state.setup.view.lens = Default::default();
                state.inspection.pointer.line = None;
                state.inspection.compare.with = None;
                state.profile(None);
                state.panels.are_shown = true;
            }),
            (PLAIN, Key::F1, "This sheet", |state, _| state.panels.shows_help ^= true),
        ],
    ),
    (
        "Debugging",
        // A shortcut also matches with Shift held, so those with Shift come first.
        &[
            (Modifiers::SHIFT, Key::F10, "Step back", |state, _| state.move_in_trace(Move::BackOver)),
            (PLAIN, Key::F10, "Step over", |state, _| state.move_in_trace(Move::Over)),
            (Modifiers::SHIFT, Key::F11, "Step out", |state, _| state.move_in_trace(Move::Out)),
            (PLAIN, Key::F11, "Step into", |state, _| state.move_in_trace(Move::Into)),
            (PLAIN, Key::ArrowUp, "The work-item above", |state, _| _ = state.move_to_neighbour([0, -1])),
            (PLAIN, Key::ArrowDown, "The one below; also sideways", |state, _| _ = state.move_to_neighbour([0, 1])),
        ],
    ),
];

const MOUSE: [(&str, &str); 5] = [
    ("Wheel", "Zoom about the pointer"),
    ("Drag", "Pan"),
    ("Double-click", "Fit the window"),
    ("Shift+drag", "Line profile"),
    ("Click", "Explain a pixel, in Debug or X-ray"),
];

/// To the next work-item while one is traced, and otherwise to the next frame.
fn step_sideways(state: &mut State, by: i8) {
    if !state.move_to_neighbour([by.into(), 0]) {
        state.step(by.into());
    }
}

fn change_speed(state: &mut State, by: isize) {
    let index = SPEEDS.iter().position(|speed| *speed == state.transport.speed).unwrap_or(0);
    state.transport.speed = SPEEDS[index.saturating_add_signed(by).min(SPEEDS.len() - 1)];
}

pub fn handle(ui: &Ui, state: &mut State) {
    let context = ui.ctx();
    if state.panels.browser.is_some() || state.panels.shows_help {
        return;
    }
    // Esc has already taken the focus from a text field by now, and must not do more.
    let was_typing =
        context.data_mut(|data| std::mem::take(data.get_temp_mut_or_default::<bool>(Id::unique("typing"))));
    let is_typing = context.egui_wants_keyboard_input() || egui::Popup::is_any_open(context);
    context.data_mut(|data| data.insert_temp(Id::unique("typing"), is_typing));
    for &(modifiers, key, _, action) in GROUPS.iter().flat_map(|(_, shortcuts)| *shortcuts) {
        if modifiers != PLAIN || matches!(key, Key::F10 | Key::F11) || !(is_typing || was_typing) {
            (0..context.input_mut(|input| input.count_and_consume_key(modifiers, key)))
                .for_each(|_| action(state, context));
        }
    }
}

pub fn help(ui: &Ui, state: &mut State) {
    if !state.panels.shows_help {
        return;
    }
    let list = |ui: &mut Ui, title: &str, rows: Vec<(String, &str)>| {
        ui.add_space(8.0);
        section(ui, title);
        egui::Grid::new(title).min_col_width(84.0).min_row_height(16.0).spacing([10.0, 3.0]).show(ui, |ui| {
            for (keys, meaning) in rows {
                ui.label(RichText::new(keys).color(theme::ACCENT));
                ui.label(meaning);
                ui.end_row();
            }
        });
    };
    let spelt = |&(modifiers, key, meaning, _): &Shortcut| match key {
        Key::OpenBracket | Key::CloseBracket => (key.symbol_or_name().to_owned(), meaning),
        _ => (ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, key)), meaning),
    };
    let sheet =
        Modal::new(Id::unique("help")).frame(egui::Frame::popup(ui.style()).inner_margin(18)).show(ui.ctx(), |ui| {
            ui.set_width(620.0);
            ui.heading("Keyboard and mouse");
            ui.columns(2, |columns| {
                for (title, shortcuts) in GROUPS {
                    list(&mut columns[usize::from(title == "Looking")], title, shortcuts.iter().map(spelt).collect());
                }
                list(
                    &mut columns[1],
                    "On the picture",
                    MOUSE.map(|(gesture, meaning)| (gesture.to_owned(), meaning)).to_vec(),
                );
            });
            ui.button("Close").clicked()
        });
    state.panels.shows_help = !(sheet.should_close() || sheet.inner || ui.input(|input| input.key_pressed(Key::F1)));
}
