//! The card of a running program's chosen launch.

use egui::{Button, Color32, CursorIcon, Label, RichText, Sense, Ui};

use super::arguments;
use crate::error::{Result, Severity};
use crate::files::short_name;
use crate::live::{Command, Details, Problem, Status, Turn, Watch};
use crate::stats::duration;
use crate::ui::capture_list::range_words;
use crate::ui::state::Tool;
use crate::ui::widgets::{
    card, coloured_note, drop_down, from_the_left, from_the_right, named, note, row, section, text_button,
};
use crate::ui::{Purpose, Request, State, icons, theme};

const MOST_PROBLEMS: usize = 4;
/// A kernel with more launches in a frame has them in a list.
const MOST_TURN_BUTTONS: usize = 5;

pub fn colour_of(problem: &Problem) -> Color32 {
    if problem.diagnostic.severity == Severity::Error { theme::bad() } else { theme::warning() }
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some((status, choice)) =
        state.program.as_ref().and_then(|program| Some((program.status.clone(), program.plan.chosen.clone()?)))
    else {
        return;
    };
    let (kernel, turn) = (&choice.kernel, choice.turn.unwrap_or(0));
    let turns = status.kernel(kernel).map_or(&[][..], |row| &row.turns);
    section(ui, "Launch");
    card(ui, |ui| {
        ui.horizontal(|ui| {
            from_the_right(ui, |ui| {
                match turns.get(turn as usize).and_then(|turn| turn.seconds) {
                    _ if status.building.contains(kernel) => {
                        ui.label(RichText::new("building…").small().color(theme::warning()))
                    }
                    seconds => ui.label(RichText::new(seconds.map(duration).unwrap_or_default()).small().weak()),
                };
                let title = from_the_left(ui, |ui| {
                    ui.add(Label::new(RichText::new(kernel).font(theme::strong(13.5))).truncate())
                });
                if let Some(details) = &status.details {
                    title.on_hover_text(format!(
                        "{}, on {}",
                        range_words(&details.range, &details.group),
                        details.device
                    ));
                }
            })
        });
        if turns.len() > 1 {
            turn_picker(ui, state, kernel, turn, turns);
        }
        let Some(details) = status.details.as_ref().filter(|details| details.kernel == *kernel) else {
            return drop(note(ui, "Its arguments come with its next launch."));
        };
        ui.add_enabled_ui(status.ending.is_none(), |ui| {
            buttons(ui, state, &status, details).unwrap_or_else(|error| state.notify(Err(error)));
            arguments::show(ui, state, details, turns.len());
        });
        // Below the controls, so that a fault does not move the one that is causing it.
        problems(ui, state, &status, kernel).unwrap_or_else(|error| state.notify(Err(error)));
        changes(ui, state, &status, kernel);
    });
    ui.add_space(6.0);
}

fn turn_picker(ui: &mut Ui, state: &mut State, kernel: &str, turn: u64, turns: &[Turn]) {
    let mut wanted = turn;
    let words = |at: u64| {
        let seconds = turns.get(at as usize).and_then(|turn| turn.seconds);
        format!(
            "Launch {} of {}{}",
            at + 1,
            turns.len(),
            seconds.map_or(String::new(), |seconds| format!(", {}", duration(seconds)))
        )
    };
    let label = row(ui, "each frame", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if turns.len() > MOST_TURN_BUTTONS {
            let list = |ui: &mut Ui| {
                (0..turns.len() as u64).for_each(|at| drop(ui.selectable_value(&mut wanted, at, words(at))))
            };
            return drop(drop_down(ui, "Launch in the frame", words(turn), list));
        }
        for at in 0..turns.len() as u64 {
            named(ui.selectable_value(&mut wanted, at, (at + 1).to_string()), &format!("Turn {}", at + 1))
                .on_hover_text(words(at));
        }
    });
    label.on_hover_text("The program launches this kernel several times in each of its frames");
    if wanted != turn {
        state.choose_in_program(kernel, wanted);
    }
}

fn buttons(ui: &mut Ui, state: &mut State, status: &Status, details: &Details) -> Result<()> {
    if details.source.is_none() {
        note(ui, "Its program was made from a binary, so it can be watched but not changed or debugged.");
        return Ok(());
    }
    let edits = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 4.5;
        let hint = status
            .replacement
            .as_ref()
            .map_or("Opens a copy, which the program runs once you save it (E)".to_owned(), |file| {
                file.display().to_string()
            });
        let edits = text_button(ui, icons::CODE, "Edit").on_hover_text(hint).clicked();
        for (tool, icon, name, hint) in [
            (
                Tool::Debug,
                icons::BUG,
                "Debug",
                "Pauses the program, finds this launch's faults, and steps through it (D)",
            ),
            (
                Tool::Tune,
                icons::CHART_BAR,
                "Tune",
                "Pauses the program, and tries other work-group sizes on this launch",
            ),
            (Tool::Profile, icons::CROSSHAIR, "Profile", "Pauses the program, and says where this launch's time goes"),
        ] {
            if ui
                .add_enabled_ui(!state.awaits_tool(), |ui| text_button(ui, icon, name))
                .inner
                .on_hover_text(hint)
                .clicked()
            {
                state.use_tool(tool);
            }
        }
        edits
    });
    if edits.inner { state.edit_program(None) } else { Ok(()) }
}

fn problems(ui: &mut Ui, state: &mut State, status: &Status, kernel: &String) -> Result<()> {
    let problems: Vec<&Problem> =
        status.problems.iter().filter(|problem| problem.kernel.as_ref() == Some(kernel)).collect();
    for problem in problems.iter().take(MOST_PROBLEMS) {
        let (location, message) = (problem.diagnostic.location.as_ref(), problem.diagnostic.message.replace('`', ""));
        let place =
            location.map_or(String::new(), |location| format!("{}:{}: ", short_name(&location.file), location.line));
        let words = Label::new(RichText::new(format!("{place}{message}")).small().color(colour_of(problem))).wrap();
        if location.is_none() {
            ui.add(words);
        } else if ui.add(words.sense(Sense::click())).on_hover_cursor(CursorIcon::PointingHand).clicked() {
            state.edit_program(location)?;
        }
    }
    if problems.iter().any(|problem| problem.is_fault) && status.ending.is_none() {
        let again = text_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Run again");
        if again
            .on_hover_text("It also runs again when its values or its code change. Debug shows it as it failed")
            .clicked()
        {
            state.program.iter_mut().for_each(|program| program.send(Command::Retry));
        }
    } else if problems.iter().any(|problem| problem.diagnostic.severity == Severity::Error) {
        let is_edited = status.edited.iter().any(|(name, _)| name == kernel);
        let version = if is_edited { "last version that built" } else { "program's own text" };
        coloured_note(ui, format!("The {version} is still running."), theme::warning());
    }
    Ok(())
}

/// What can be done with the kernel's changes, once it has any.
fn changes(ui: &mut Ui, state: &mut State, status: &Status, kernel: &String) {
    let Some(program) = &mut state.program else { return };
    let is_edited = status.edited.iter().any(|(name, _)| name == kernel);
    let watch = program.plan.watch.clone().unwrap_or_default();
    if !is_edited && program.plan.settings.iter().all(|setting| setting.choice.kernel != *kernel) {
        return;
    }
    let mut wipes = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 4.5;
        let wipe =
            ui.add_enabled(program.is_running(), Button::new(format!("{}  Wipe", icons::EYE)).selected(watch.compares));
        wipes = named(wipe, "Wipe against the program's own")
            .on_hover_text("The program's own result beside the changed one, with both times")
            .clicked();
        if is_edited {
            let save = text_button(ui, icons::FLOPPY_DISK, "Patch…")
                .on_hover_text("Saves the edit as a patch against the file that it came from");
            state.requests.extend(save.clicked().then_some(Request::Ask(Purpose::SavePatch)));
            if text_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Revert")
                .on_hover_text("The program runs its own text again. Your file is kept")
                .clicked()
            {
                program.drop_edit();
            }
        }
    });
    if wipes {
        state.watch(Some(Watch { compares: !watch.compares, is_before: false, ..watch }));
    } else if let Some(Ok(comparison)) =
        state.status.report.as_ref().and_then(|report| report.comparison.as_ref()).filter(|_| watch.compares)
    {
        let words = match comparison.difference.pixels {
            0 => "Every pixel is as the program's own.".to_owned(),
            pixels => format!(
                "{pixels} pixels differ, by up to {}.",
                crate::ui::widgets::number(comparison.difference.largest)
            ),
        };
        note(ui, words);
    }
}
