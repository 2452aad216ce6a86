//! The panels of a running program.

mod arguments;
pub mod dialogs;
mod kernels;
mod launch;
pub mod timeline;

use std::time::Duration;

use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::state::Program;
use super::widgets::{
    card, coloured_note, from_the_left, from_the_right, menu_item, named, note, section, text_button,
};
use super::{State, icons, theme};
use crate::files::short_name;
use crate::live::{Breaks, Command, Problem};

const MOST_PROBLEMS: usize = 3;
/// The picture of the last watch stays for so long, which hides the wait for the next one's.
const PICTURE_TIMEOUT: Duration = Duration::from_millis(400);

pub fn show(ui: &mut Ui, state: &mut State) {
    if state.program.is_none() {
        return;
    }
    section(ui, "Program");
    let is_shown = state.shows_program();
    card(ui, |ui| {
        ui.horizontal(|ui| from_the_right(ui, |ui| header(ui, state)));
        condition(ui, state);
        if is_shown {
            kernels::show(ui, state);
            output(ui, state);
        } else if text_button(ui, icons::SKIP_BACK, "Back to the program").clicked() {
            state.show_program();
        }
    });
    ui.add_space(6.0);
    if is_shown {
        launch::show(ui, state);
    }
}

fn header(ui: &mut Ui, state: &mut State) {
    let more = Button::new(RichText::new(icons::DOTS_THREE).size(15.0)).frame_when_inactive(false);
    let (menu, _) = egui::containers::menu::MenuButton::from_button(more).ui(ui, |ui| menu(ui, state));
    named(menu, "Program menu");
    let Some(program) = &state.program else { return };
    let (words, colour) = match (&program.status.ending, &program.status.held) {
        (Some(ending), _) if ending.exit_code == 0 => ("Ended".to_owned(), theme::dim()),
        (Some(_), _) => ("Failed".to_owned(), theme::bad()),
        (_, Some(_)) => ("Paused".to_owned(), theme::warning()),
        _ if program.is_pausing() => ("Pausing…".to_owned(), theme::warning()),
        _ => (
            program.status.frame_rate.map_or("Running".to_owned(), |rate| format!("{} frames/s", kernels::rate(rate))),
            theme::good(),
        ),
    };
    ui.label(RichText::new(words).small().color(colour));
    from_the_left(ui, |ui| {
        let title = RichText::new(format!("{}  {}", icons::TERMINAL_WINDOW, program.name())).font(theme::strong(13.5));
        ui.add(Label::new(title).truncate());
    });
}

fn menu(ui: &mut Ui, state: &mut State) {
    let Some(program) = &mut state.program else { return };
    let Breaks { at_nan, at_fault } = &mut program.plan.breaks;
    let hint = "Each launch is then checked before it runs, which slows the program";
    ui.checkbox(at_nan, "Break at the first NaN").on_hover_text(hint);
    ui.checkbox(at_fault, "Break at the first fault").on_hover_text(hint);
    ui.separator();
    let has_changes = !program.plan.settings.is_empty() || !program.plan.replacements.is_empty();
    if ui.add_enabled_ui(has_changes, |ui| menu_item(ui, icons::ARROW_COUNTER_CLOCKWISE, "Drop all changes", "")).inner
    {
        (program.plan.settings, program.plan.replacements) = Default::default();
    }
    if ui.add_enabled_ui(program.is_running(), |ui| menu_item(ui, icons::STOP, "End the program", "")).inner {
        program.send(Command::End);
    }
    if menu_item(ui, icons::REPEAT, "Start it again", "") {
        state.restart_program();
    }
    if menu_item(ui, icons::TERMINAL_WINDOW, "Copy as a clscope run command", "C") {
        state.copy_command(ui.ctx());
    }
}

/// Where it is held, how it has ended, and what is being done to it.
fn condition(ui: &mut Ui, state: &mut State) {
    let Some(program) = &state.program else { return };
    let (status, breaks, capture) = (program.status.clone(), program.plan.breaks, program.last_capture.clone());
    if let Some(held) = &status.held {
        match &held.finding {
            Some(finding) => coloured_note(
                ui,
                format!("Stopped before launch {}, {}: {finding}.", held.number, held.kernel),
                theme::bad(),
            ),
            None => coloured_note(ui, format!("After launch {}, {}.", held.number, held.kernel), theme::warning()),
        };
    }
    if let Some(ending) = &status.ending {
        let running = ending.running_words().map_or(String::new(), |words| format!(", and {}", words.replace('`', "")));
        let colour = if ending.exit_code == 0 { theme::dim() } else { theme::bad() };
        coloured_note(ui, format!("It has ended ({}){running}.", ending.words), colour);
        ending.damage.map(|cause| coloured_note(ui, format!("Launches may be missing: {cause}."), theme::warning()));
        ui.horizontal_wrapped(|ui| {
            if text_button(ui, icons::REPEAT, "Start again").clicked() {
                state.restart_program();
            }
            let hint = "Starts it again, checks each launch, and stops before the first that has a fault";
            if ending.running.is_some() && text_button(ui, icons::BUG, "Find the fault").on_hover_text(hint).clicked() {
                state.program.iter_mut().for_each(|program| program.plan.breaks.at_fault = true);
                state.restart_program();
            }
        });
    }
    if breaks != Breaks::default() {
        let checked = &status.checked;
        let kinds = [(breaks.at_nan, "NaNs"), (breaks.at_fault, "faults")].into_iter().filter(|(is_on, _)| *is_on);
        let kinds = kinds.map(|(_, name)| name).collect::<Vec<_>>().join(" and ");
        note(ui, format!("Checking each launch for {kinds}: {} so far.", checked.count));
        if checked.incomplete > 0 {
            coloured_note(
                ui,
                format!("{} could not be checked in full: {}.", checked.incomplete, checked.reason.replace('`', "")),
                theme::warning(),
            );
        }
    }
    if let Some(launches) = status.captured {
        coloured_note(ui, format!("Capturing: {launches} so far. F9 ends it."), theme::warning());
    } else if let Some((folder, launches)) = capture.filter(|_| state.shows_program()) {
        ui.horizontal(|ui| {
            from_the_right(ui, |ui| {
                if named(ui.small_button("Open"), "Open the capture").clicked() {
                    state.open_last_capture().unwrap_or_else(|error| state.notify(Err(error)));
                }
                let words = format!("{} in {}.", crate::stats::counted(launches, "launch"), short_name(&folder));
                from_the_left(ui, |ui| note(ui, words).on_hover_text(folder.display().to_string()));
            })
        });
    }
    // The chosen kernel's card has its own problems, and the kernels of one file share most of theirs.
    let is_chosen = |problem: &&Problem| {
        problem.kernel.iter().any(|kernel| state.program.iter().any(|program| program.is_chosen(kernel)))
    };
    let mut shown: Vec<&Problem> = status.problems.iter().filter(is_chosen).collect();
    let most = shown.len() + MOST_PROBLEMS;
    for problem in &status.problems {
        if shown.len() == most || shown.iter().any(|known| known.diagnostic == problem.diagnostic) {
            continue;
        }
        shown.push(problem);
        let kernel = problem.kernel.as_ref().map_or(String::new(), |kernel| format!("{kernel}: "));
        let words =
            RichText::new(format!("{kernel}{}", problem.diagnostic.message)).small().color(launch::colour_of(problem));
        ui.add(Label::new(words).truncate());
    }
}

fn output(ui: &mut Ui, state: &State) {
    let Some(program) = state.program.as_ref().filter(|program| program.has_output()) else { return };
    let printed = program.status.printed.trim_end();
    if printed.is_empty() {
        return;
    }
    let title = RichText::new("Output").small().weak();
    egui::CollapsingHeader::new(title).default_open(true).show_unindented(ui, |ui| {
        egui::Frame::new().fill(theme::backdrop()).corner_radius(4).inner_margin(6).show(ui, |ui| {
            let area = ScrollArea::vertical().max_height(72.0).auto_shrink([false, true]).stick_to_bottom(true);
            area.show(ui, |ui| {
                ui.add(Label::new(RichText::new(printed).monospace().size(11.0)).selectable(true).wrap())
            });
        });
    });
}

/// The chosen launch in words, such as `blur 2/3`.
fn chosen_name(program: &Program) -> Option<String> {
    let choice = program.plan.chosen.as_ref()?;
    let turns = program.status.kernel(&choice.kernel).map_or(1, |row| row.turns.len());
    Some(if turns > 1 {
        format!("{} {}/{turns}", choice.kernel, choice.turn.unwrap_or(0) + 1)
    } else {
        choice.kernel.clone()
    })
}

/// What the picture is of, while the source is the program's memory.
pub fn picture_label(state: &State) -> Option<String> {
    let program = state.program.as_ref().filter(|_| state.shows_program())?;
    let (argument, _) = program.status.shown.as_ref()?.as_ref().ok()?;
    let when = if program.plan.watch.as_ref()?.is_before { "before" } else { "after" };
    Some(format!("{argument} {when} {}", chosen_name(program)?))
}

/// Why the program has no picture to show, if it has none.
pub fn why_no_picture(state: &State) -> Option<String> {
    let program = state.program.as_ref().filter(|_| state.shows_program())?;
    let is_late = program.watched_since.elapsed() > PICTURE_TIMEOUT || state.status.report.is_none();
    Some(match (&program.status.shown, chosen_name(program)) {
        (Some(Ok(_)), _) if program.plan.watch.is_some() => return None,
        (Some(Err(reason)), _) => format!("There is no picture: {reason}"),
        _ if !program.is_running() => "The program has ended".to_owned(),
        (_, None) if program.status.kernels.is_empty() => "Waiting for the program's first launch…".to_owned(),
        (_, None) => "Choose a kernel".to_owned(),
        _ if program.plan.watch.is_none() => "Click before or after, beside a buffer or an image".to_owned(),
        _ if !is_late => return None,
        (_, Some(name)) if program.status.held.is_some() => format!("Press → to run to {name}"),
        (_, Some(name)) => format!("Waiting for the next launch of {name}…"),
    })
}
