//! Every action that has a name. The keys, the help sheet, the editor's menu and the palette all come from here.

use egui::{Button, Context, Key, KeyboardShortcut, Modifiers, Ui};

use super::state::{Bar, Dialog, EditorPosition, InspectorTab, Move, Other, Picker, Tool};
use super::transport::SPEEDS;
use super::{Purpose, Request, State};
use crate::chain::{Shown, Span};
use crate::editor::{Buffer, Selection};
use crate::engine::DiffOther;

/// When a command's keys work.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Unless a field or the editor has the keyboard.
    NotTyping,
    Always,
    /// While the editor is open.
    Editor,
    /// While the cursor is in the text.
    Text,
}

pub struct Command {
    pub name: &'static str,
    /// The shortcuts, of which the first is shown.
    pub keys: &'static [(Modifiers, Key)],
    pub scope: Scope,
    pub run: fn(&mut State, &Context),
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

const fn command(
    scope: Scope,
    keys: &'static [(Modifiers, Key)],
    name: &'static str,
    run: fn(&mut State, &Context),
) -> Command {
    Command { name, keys, scope, run }
}

const fn plain(keys: &'static [(Modifiers, Key)], name: &'static str, run: fn(&mut State, &Context)) -> Command {
    command(Scope::NotTyping, keys, name, run)
}

const fn always(keys: &'static [(Modifiers, Key)], name: &'static str, run: fn(&mut State, &Context)) -> Command {
    command(Scope::Always, keys, name, run)
}

const fn editor(keys: &'static [(Modifiers, Key)], name: &'static str, run: fn(&mut State, &Context)) -> Command {
    command(Scope::Editor, keys, name, run)
}

const fn text(keys: &'static [(Modifiers, Key)], name: &'static str, run: fn(&mut State, &Context)) -> Command {
    command(Scope::Text, keys, name, run)
}

fn ask(state: &mut State, purpose: Purpose) {
    state.requests.push(Request::Ask(purpose));
}

pub const GROUPS: [(&str, &[Command]); 8] = [
    ("General", GENERAL),
    ("Kernels", KERNELS),
    ("Files", FILES),
    ("Playing", PLAYING),
    ("Looking", LOOKING),
    ("Debugging", DEBUGGING),
    ("The editor", EDITOR),
    ("In the text", TEXT),
];

const GENERAL: &[Command] = &[
    always(&[(CTRL_SHIFT, Key::P)], "Find an action", |state, _| {
        state.panels.dialog = Some(Dialog::Palette(Picker::default()))
    }),
    plain(&[(PLAIN, Key::A)], "Add a filter", |state, _| {
        state.panels.dialog = Some(Dialog::AddFilter(Picker::default()))
    }),
    plain(&[(CTRL, Key::Z)], "Undo a change to the chain", |state, _| state.undo_chain(false)),
    plain(&[(CTRL_SHIFT, Key::Z), (CTRL, Key::Y)], "Redo a change to the chain", |state, _| state.undo_chain(true)),
    always(&[], "Switch between the light and the dark theme", |state, _| state.preferences.is_light ^= true),
    always(&[(PLAIN, Key::F1)], "Keyboard and mouse", |state, _| state.panels.dialog = Some(Dialog::Help)),
    always(&[(CTRL, Key::Q)], "Quit", |state, _| state.ask_to_close()),
];

pub const KERNELS: &[Command] = &[
    always(&[(CTRL, Key::N)], "Write a kernel", |state, _| state.add_example("start.cl")),
    always(&[], "Open my kernel…", |state, _| ask(state, Purpose::Kernel)),
    always(&[], "Capture a program…", |state, _| state.panels.dialog = Some(Dialog::Program(Box::default()))),
    plain(&[(PLAIN, Key::E)], "Edit the selected stage", |state, _| state.edit_selected()),
];

const FILES: &[Command] = &[
    always(&[(CTRL, Key::O)], "Open a video or a picture", |state, _| ask(state, Purpose::Anything)),
    always(&[], "Open a capture or a folder of pictures", |state, _| ask(state, Purpose::Folder)),
    always(&[(CTRL, Key::E)], "Save the picture", |state, _| ask(state, Purpose::SavePicture)),
    always(&[(CTRL, Key::R)], "Record, or stop", |state, _| state.toggle_recording()),
    always(&[], "Recording options…", |state, _| state.panels.dialog = Some(Dialog::Recording)),
    always(&[(CTRL, Key::S)], "Save the kernel, or else a preset", |state, _| {
        state.requests.push(if state.editor.shown.is_some() {
            Request::SaveDocument
        } else {
            Request::Ask(Purpose::SavePreset)
        });
    }),
    always(&[], "Save a preset", |state, _| ask(state, Purpose::SavePreset)),
    always(&[(CTRL, Key::L)], "Load a preset", |state, _| ask(state, Purpose::LoadPreset)),
    always(&[], "Restore the last settings", |state, _| {
        if let Some(setup) = state.recovery.last_setup.clone() {
            state.adopt(setup);
        }
    }),
    plain(&[(PLAIN, Key::C)], "Copy as a command line", |state, context| state.copy_command(context)),
];

const PLAYING: &[Command] = &[
    plain(&[(PLAIN, Key::Space)], "Play or pause", |state, _| state.toggle_playing()),
    plain(&[(PLAIN, Key::ArrowLeft)], "Step a frame back", |state, _| step_sideways(state, -1)),
    plain(&[(PLAIN, Key::ArrowRight)], "Step a frame forward", |state, _| step_sideways(state, 1)),
    plain(&[(PLAIN, Key::Home)], "Go to the start", |state, _| {
        state.requests.extend(state.status.length().map(|_| Request::Seek(0)))
    }),
    plain(&[(PLAIN, Key::L)], "Loop", |state, _| state.transport.looping ^= true),
    plain(&[(PLAIN, Key::OpenBracket)], "Slower", |state, _| change_speed(state, -1)),
    plain(&[(PLAIN, Key::CloseBracket)], "Faster", |state, _| change_speed(state, 1)),
    plain(&[], "Mirror the source", |state, _| state.setup.input.mirror ^= true),
    plain(&[(PLAIN, Key::PageUp)], "A capture's launch before", |state, _| state.step_launch(false)),
    plain(&[(PLAIN, Key::PageDown)], "The next launch", |state, _| state.step_launch(true)),
    always(&[(PLAIN, Key::F9)], "Capture the program's next frame", |state, _| state.capture_frame()),
    plain(&[], "Replay the capture", |state, _| state.replay(true)),
];

const LOOKING: &[Command] = &[
    plain(&[(PLAIN, Key::F)], "Fit the window", |state, _| state.setup.view.zoom = None),
    plain(&[(PLAIN, Key::Num1)], "Zoom to 1:1", |state, _| state.setup.view.zoom = Some(1.0)),
    plain(&[(PLAIN, Key::S)], "Source or output", |state, _| {
        state.look_at(if state.setup.view.shown == Shown::Source { Shown::Output } else { Shown::Source }, None)
    }),
    plain(&[(PLAIN, Key::N)], "Fit the range of values", |state, _| {
        let span = &mut state.setup.view.lens.span;
        *span = if *span == Span::Fitted { Span::Auto } else { Span::Fitted };
    }),
    plain(&[], "False colour", |state, _| state.setup.view.lens.false_colour ^= true),
    plain(&[], "Go to the largest value", |state, context| {
        state.go_to_extreme(|survey| survey.largest, context.pixels_per_point())
    }),
    plain(&[], "Go to the smallest value", |state, context| {
        state.go_to_extreme(|survey| survey.smallest, context.pixels_per_point())
    }),
    plain(&[], "Go to the first NaN", |state, context| {
        state.go_to_extreme(|survey| survey.first_nan, context.pixels_per_point())
    }),
    plain(&[(PLAIN, Key::B)], "Show or hide boxes", |state, _| state.setup.view.boxes ^= true),
    plain(&[(PLAIN, Key::I)], "Inspect", |state, _| state.panels.shows_inspector ^= true),
    plain(&[(PLAIN, Key::P)], "Compare with the previous save", |state, _| {
        state.inspection.compare.with = state.inspection.compare.with.is_none().then_some(Other::PreviousSave);
        if state.inspection.compare.with.is_some() {
            state.panels.inspect(InspectorTab::Compare);
        }
    }),
    plain(&[], "Compare with a file…", |state, _| ask(state, Purpose::Reference)),
    always(&[(CTRL, Key::B)], "Hide or show the chain", |state, _| state.panels.hides_chain ^= true),
    plain(&[(PLAIN, Key::H)], "Hide the panels", |state, _| state.panels.are_shown ^= true),
    plain(&[(PLAIN, Key::Escape)], "Back to the plain output", |state, _| {
        state.look_at(Shown::Output, None);
        state.setup.view.lens = Default::default();
        state.inspection.pointer.line = None;
        state.inspection.compare.with = None;
        state.profile(None);
        state.stop_diff();
        state.panels.are_shown = true;
    }),
];

const DEBUGGING: &[Command] = &[
    plain(&[(PLAIN, Key::D)], "Debug the selected stage", |state, _| {
        let selected = state.selected_stage().map(|stage| stage.id);
        if state.shows_program() && state.users_stage().is_none() && state.inspection.debugged.is_none() {
            return state.use_tool(Tool::Debug);
        }
        if state.inspection.debugged.is_some() || !state.trace_marked_element() {
            state.debug(selected.filter(|_| state.inspection.debugged.is_none()));
        }
    }),
    always(&[(PLAIN, Key::F10)], "Step over", |state, _| state.move_in_trace(Move::Over)),
    always(&[(SHIFT, Key::F10)], "Step back", |state, _| state.move_in_trace(Move::BackOver)),
    always(&[(PLAIN, Key::F11)], "Step into", |state, _| state.move_in_trace(Move::Into)),
    always(&[(SHIFT, Key::F11)], "Step out", |state, _| state.move_in_trace(Move::Out)),
    plain(&[(PLAIN, Key::Backspace)], "Back from a value's writer", |state, _| state.go_back(None)),
    plain(&[(PLAIN, Key::M)], "The next matching work-item", |state, _| state.next_match()),
    plain(&[], "Find the bits that floats lose", |state, _| {
        state.start_diff("Doubles".to_owned(), DiffOther::Named("double".to_owned()), true)
    }),
    plain(&[(PLAIN, Key::ArrowUp)], "The work-item above", |state, _| _ = state.move_to_neighbour([0, -1])),
    plain(&[(PLAIN, Key::ArrowDown)], "The work-item below", |state, _| _ = state.move_to_neighbour([0, 1])),
];

pub const EDITOR: &[Command] = &[
    editor(&[(CTRL, Key::F)], "Find", |state, _| state.editor.open_bar(Bar::Find)),
    editor(&[(CTRL, Key::H)], "Find and replace", |state, _| state.editor.open_bar(Bar::Replace)),
    editor(&[(CTRL, Key::G)], "Go to a line", |state, _| state.editor.open_bar(Bar::GoToLine)),
    editor(&[(PLAIN, Key::F8)], "Go to the next problem", |state, _| state.go_to_problem(true)),
    editor(&[(SHIFT, Key::F8)], "Go to the problem before", |state, _| state.go_to_problem(false)),
    editor(&[(PLAIN, Key::F12)], "Go to the definition", |state, _| state.go_to_definition(None)),
    editor(&[(SHIFT, Key::F12)], "Back from the definition", |state, _| state.return_from_definition()),
    text(&[(CTRL, Key::Plus), (CTRL, Key::Equals), (CTRL_SHIFT, Key::Plus)], "Larger text", |state, _| {
        state.preferences.change_text_size(1)
    }),
    text(&[(CTRL, Key::Minus)], "Smaller text", |state, _| state.preferences.change_text_size(-1)),
    text(&[(CTRL, Key::Num0)], "The usual text size", |state, _| state.preferences.change_text_size(0)),
    editor(&[], "Put the editor beside the picture", |state, _| {
        state.preferences.editor_position = EditorPosition::Beside
    }),
    editor(&[], "Put the editor below the picture", |state, _| {
        state.preferences.editor_position = EditorPosition::Below
    }),
    editor(&[], "Place the editor by the window's width", |state, _| {
        state.preferences.editor_position = EditorPosition::Auto
    }),
    editor(&[], "Live mode, on or off", |state, _| toggle_live(state)),
    editor(&[], "History of saves", |state, _| state.editor.shows_history ^= true),
    editor(&[], "Back to what is saved", |state, _| {
        if let Some(document) = state.editor.document_mut() {
            document.discard();
        }
    }),
    editor(&[], "Open in my editor", |state, _| {
        let document = state.editor.document().filter(|document| !document.is_built_in);
        state.requests.extend(
            document
                .into_iter()
                .flat_map(|document| [Request::SaveDocument, Request::OpenOutside(document.path.clone())]),
        );
    }),
    editor(&[(CTRL, Key::W)], "Close the editor", |state, _| state.editor.close()),
];

const TEXT: &[Command] = &[
    text(&[(CTRL, Key::Z)], "Undo typing", |state, _| _ = state.editor.jump(Buffer::undo)),
    text(&[(CTRL_SHIFT, Key::Z), (CTRL, Key::Y)], "Redo typing", |state, _| _ = state.editor.jump(Buffer::redo)),
    text(&[(CTRL, Key::A)], "Select all", |state, _| {
        if let Some(document) = state.editor.document_mut() {
            document.buffer.select_all();
        }
    }),
    text(&[(PLAIN, Key::Tab)], "Indent", |state, _| _ = state.editor.edit(Buffer::indent)),
    text(&[(SHIFT, Key::Tab)], "Outdent", |state, _| _ = state.editor.edit(Buffer::outdent)),
    // Many layouts need Shift for a slash.
    text(&[(CTRL, Key::Slash), (CTRL_SHIFT, Key::Slash)], "Comment or uncomment", |state, _| {
        _ = state.editor.edit(Buffer::toggle_comment)
    }),
    text(&[(ALT, Key::ArrowUp)], "Move the lines up", |state, _| {
        _ = state.editor.edit(|buffer| buffer.move_lines(false))
    }),
    text(&[(ALT, Key::ArrowDown)], "Move the lines down", |state, _| {
        _ = state.editor.edit(|buffer| buffer.move_lines(true))
    }),
    text(&[(CTRL, Key::Space)], "Complete the word", |state, _| state.editor.complete(true)),
    text(&[(CTRL, Key::M)], "Go to the matching bracket", |state, _| {
        state
            .editor
            .jump(|buffer| buffer.matching_brackets().map(|[_, partner]| buffer.select(Selection::at(partner))));
    }),
    editor(&[(PLAIN, Key::F3)], "Next match", |state, _| state.editor.find_next(true)),
    editor(&[(SHIFT, Key::F3)], "Previous match", |state, _| state.editor.find_next(false)),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.into_iter().flat_map(|(_, commands)| commands)
}

impl Command {
    pub fn has_key(&self, pressed: Modifiers, key: Key) -> bool {
        // On some layouts a digit or a bracket needs Shift or Alt.
        let is_sign = matches!(key, Key::Num1 | Key::OpenBracket | Key::CloseBracket);
        self.keys.iter().any(|&(modifiers, bound)| {
            bound == key && (pressed.matches_exact(modifiers) || (is_sign && pressed.matches_logically(modifiers)))
        })
    }

    /// The first shortcut as text, or an empty string.
    pub fn spelt_keys(&self, context: &Context) -> String {
        self.keys.first().map_or(String::new(), |&(modifiers, key)| {
            let name = if matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown) {
                key.name()
            } else {
                key.symbol_or_name()
            };
            context.format_shortcut(&KeyboardShortcut::new(modifiers, key)).replace(key.name(), name)
        })
    }

    /// Runs the command from a menu or the palette. If it is about the text, the cursor then goes back there.
    pub fn choose(&self, state: &mut State, context: &Context) {
        if matches!(self.scope, Scope::Editor | Scope::Text) {
            state.editor.wanted_focus = Some(super::state::Focus::Text);
        }
        (self.run)(state, context);
    }
}

/// Whether the key is one of the text's commands.
pub fn run_in_text(state: &mut State, context: &Context, modifiers: Modifiers, key: Key) -> bool {
    let command = all().find(|command| command.scope == Scope::Text && command.has_key(modifiers, key));
    command.map(|command| (command.run)(state, context)).is_some()
}

pub fn menu(ui: &mut Ui, state: &mut State, commands: &[Command]) {
    ui.spacing_mut().item_spacing.y = 1.0;
    for command in commands {
        let item = ui.add(Button::new(command.name).shortcut_text(command.spelt_keys(ui.ctx())));
        if super::widgets::named(item, command.name).clicked() {
            command.choose(state, ui.ctx());
        }
    }
}

pub fn toggle_live(state: &mut State) {
    state.preferences.is_live ^= true;
    state.check_again();
}

/// Steps to the next work-item while one is traced, and otherwise to the next frame.
fn step_sideways(state: &mut State, by: i8) {
    if !state.move_to_neighbour([by.into(), 0]) {
        state.step(by.into());
    }
}

fn change_speed(state: &mut State, by: isize) {
    let index = SPEEDS.iter().position(|speed| *speed == state.transport.speed).unwrap_or(0);
    state.transport.speed = SPEEDS[index.saturating_add_signed(by).min(SPEEDS.len() - 1)];
}
