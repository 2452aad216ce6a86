//! A capture's launches: their times, which fed which, and what replaying them gave.

use egui::{Align2, Button, Color32, FontId, Label, Rect, RichText, ScrollArea, Sense, TextEdit, Ui, pos2, vec2};

use super::state::OpenCapture;
use super::widgets::{
    card, coloured_note, from_the_left, from_the_right, named, note, painted, section, text_button, truncated,
};
use super::{State, icons, theme};
use crate::capture::{CapturedLaunch, State as LaunchState};
use crate::files::short_name;
use crate::inspect::replay::Verdict;
use crate::stats::duration;

const ROW_HEIGHT: f32 = 20.0;
const MOST_ROWS: usize = 9;
const MOST_LINKS: usize = 8;

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(open) = &mut state.capture else { return };
    section(ui, "Capture");
    let capture = open.located.capture.clone();
    card(ui, |ui| {
        let name = short_name(&std::path::absolute(&capture.folder).unwrap_or_default());
        let mut chosen = None;
        ui.horizontal(|ui| {
            from_the_right(ui, |ui| {
                replay_button(ui, state);
                from_the_left(ui, |ui| {
                    let title = RichText::new(format!("{}  {name}", icons::FOLDER)).font(theme::strong(13.5));
                    ui.add(Label::new(title).truncate());
                });
            })
        });
        let Some(open) = &mut state.capture else { return };
        ui.add(Label::new(RichText::new(&capture.program_name).small().color(theme::dim())).truncate());
        if let Some(damage) = capture.damage() {
            coloured_note(ui, format!("This capture is incomplete: {damage}."), theme::bad());
        }
        if let Some(cause) = capture.stop_cause() {
            note(ui, format!("Later launches are missing: {cause}."));
        }
        if capture.launches.len() > MOST_ROWS {
            let hint = format!("Find among {} launches", capture.launches.len());
            named(
                ui.add(TextEdit::singleline(&mut open.filter).hint_text(hint).desired_width(f32::INFINITY)),
                "Find a kernel",
            );
        }
        chosen = list(ui, open).or(chosen);
        chosen = summary(ui, open).or(chosen);
        ui.separator();
        chosen = details(ui, open).or(chosen);
        edits(ui, state);
        if let Some(number) = chosen {
            state.choose_launch(number);
        }
    });
    ui.add_space(6.0);
}

fn replay_button(ui: &mut Ui, state: &mut State) {
    if state.capture.as_ref().is_some_and(|open| open.is_replaying) {
        if text_button(ui, icons::STOP, "Stop").clicked() {
            state.stop_replay();
        }
    } else if text_button(ui, icons::REPEAT, "Replay")
        .on_hover_text("Run every launch on this device, and compare with what the program got")
        .clicked()
    {
        state.replay(true);
    }
}

/// What is known about a launch's results, as an icon, its colour and words.
fn status(open: &OpenCapture, launch: &CapturedLaunch) -> Option<(&'static str, Color32, String)> {
    if !launch.faults.is_empty() {
        return Some((icons::BUG, theme::bad(), format!("The check found: {}.", launch.faults.join("; "))));
    }
    if let Some(reason) = launch.shortfall() {
        let colour = if launch.state == LaunchState::NotCaptured { theme::dim() } else { theme::bad() };
        return Some((icons::WARNING, colour, format!("I{}.", &reason[1..])));
    }
    let replayed = open.replayed.get(&launch.launch)?;
    let notes: String = replayed.notes.iter().map(|note| format!(" Note: {note}.")).collect();
    Some(match &replayed.verdict {
        Verdict::Equal { .. } => (icons::CHECK, theme::good(), format!("Its replay gave what the program got.{notes}")),
        verdict @ Verdict::Differs { .. } => ("≠", theme::warning(), format!("Its replay {verdict}.{notes}")),
        verdict => (icons::X, theme::bad(), format!("Its replay {verdict}")),
    })
}

/// Returns the launch that was clicked.
fn list(ui: &mut Ui, open: &mut OpenCapture) -> Option<usize> {
    let capture = open.located.capture.clone();
    let listed: Vec<&CapturedLaunch> =
        capture.launches.iter().filter(|launch| launch.kernel.contains(&open.filter)).collect();
    let longest = listed.iter().filter_map(|launch| launch.seconds).fold(f64::MIN_POSITIVE, f64::max);
    let height = ROW_HEIGHT * listed.len().min(MOST_ROWS) as f32;
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("launches").max_height(height).min_scrolled_height(height);
        area.show_rows(ui, ROW_HEIGHT, listed.len(), |ui, rows| {
            let chosen = listed.iter().position(|launch| launch.launch == open.located.number);
            if let Some(index) = chosen.filter(|_| std::mem::take(&mut open.wants_scroll)) {
                let top = ui.max_rect().top() + ROW_HEIGHT * (index as f32 - rows.start as f32);
                let around = Rect::from_x_y_ranges(ui.max_rect().x_range(), top - ROW_HEIGHT..=top + 2.0 * ROW_HEIGHT);
                ui.scroll_to_rect_animation(around, None, egui::style::ScrollAnimation::none());
            }
            for launch in &listed[rows] {
                if row(ui, open, launch, longest) {
                    clicked = Some(launch.launch);
                }
            }
        });
    });
    clicked
}

/// Shows a launch's row, and returns whether it was clicked.
fn row(ui: &mut Ui, open: &OpenCapture, launch: &CapturedLaunch, longest: f64) -> bool {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let painter = ui.painter_at(area);
    let is_chosen = launch.launch == open.located.number;
    if is_chosen || response.hovered() {
        painter.rect_filled(area, 4, if is_chosen { ui.visuals().selection.bg_fill } else { theme::field() });
    }
    let fed_by = launch.fed_by();
    let is_related = fed_by.contains(&open.located.number) || open.located.launch().fed_by().contains(&launch.launch);
    let small = FontId::proportional(11.5);
    let dim = if is_chosen { theme::text() } else { theme::dim() };
    let at = |x: f32| pos2(x, area.center().y);
    let digits = open.located.capture.launches.last().map_or(0, |last| last.launch).max(10).ilog10() as f32 + 1.0;
    let name_left = area.left() + 12.0 + 7.0 * digits;
    painter.text(at(name_left - 7.0), Align2::RIGHT_CENTER, launch.launch, small.clone(), dim);

    let status = status(open, launch);
    if let Some((icon, colour, _)) = &status {
        painter.text(at(area.right() - 14.0), Align2::CENTER_CENTER, icon, FontId::proportional(13.0), *colour);
    }
    let time_right = area.right() - 24.0;
    if let Some(seconds) = launch.seconds {
        let left = time_right - (50.0 * (seconds / longest) as f32).clamp(1.0, 50.0);
        painter.hline(left..=time_right, area.bottom() - 2.0, (1.5, theme::accent().gamma_multiply(0.7)));
        painter.text(at(time_right), Align2::RIGHT_CENTER, duration(seconds), small.clone(), dim);
    }
    let sources = match fed_by[..] {
        [] => String::new(),
        [one] => format!("← {one}"),
        [one, other] if digits < 4.0 => format!("← {one}, {other}"),
        [.., last] => format!("← …{last}"),
    };
    let sources = painter.text(at(time_right - 56.0), Align2::RIGHT_CENTER, sources, small, dim);
    let colour = if is_related {
        theme::accent()
    } else if launch.has_launch_file() {
        theme::text()
    } else {
        theme::dim()
    };
    truncated(&painter, area.with_min_x(name_left).with_max_x(sources.left() - 4.0), launch.kernel.clone(), colour);
    let hint =
        format!("{}\n{}", launch.kernel, status.map_or(range_words(&launch.range, &launch.group), |(.., words)| words));
    painted(response, &format!("Launch {}", launch.launch)).on_hover_text(hint).clicked()
}

pub fn range_words(range: &[u64], group: &[u64]) -> String {
    let sides = |sizes: &[u64]| sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(" × ");
    let group = if group.is_empty() { "that the driver chose".to_owned() } else { format!("of {}", sides(group)) };
    format!("{} work-items, in groups {group}", sides(range))
}

/// Shows links to launches, and returns the one that was clicked.
fn links(ui: &mut Ui, label: &str, numbers: &[usize]) -> Option<usize> {
    if numbers.is_empty() {
        return None;
    }
    note(ui, label);
    let mut link = |number: usize| {
        let button = Button::new(RichText::new(number.to_string()).small().color(theme::accent())).frame(false).small();
        named(ui.add(button), &format!("{label} {number}")).clicked().then_some(number)
    };
    let clicked = numbers.iter().take(MOST_LINKS).filter_map(|number| link(*number)).last();
    if numbers.len() > MOST_LINKS {
        note(ui, format!("and {} more", numbers.len() - MOST_LINKS));
    }
    clicked
}

fn summary(ui: &mut Ui, open: &OpenCapture) -> Option<usize> {
    let is_unequal = |verdict: &Verdict| matches!(verdict, Verdict::Differs { .. } | Verdict::Failed(_));
    let unequal: Vec<usize> =
        open.replayed.iter().filter(|(_, result)| is_unequal(&result.verdict)).map(|(number, _)| *number).collect();
    let equal = open.replayed.values().filter(|result| matches!(result.verdict, Verdict::Equal { .. })).count();
    if open.is_replaying {
        coloured_note(ui, format!("Replaying… {} done.", open.replayed.len()), theme::warning());
    } else if unequal.is_empty() && equal > 0 {
        coloured_note(
            ui,
            format!("{}  All {equal} that were replayed gave what the program got.", icons::CHECK),
            theme::good(),
        );
    }
    (!unequal.is_empty()).then(|| link_row(ui, |ui| links(ui, "Results differ in", &unequal)))?
}

fn link_row(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> Option<usize>) -> Option<usize> {
    let row = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
        ui.horizontal_wrapped(contents).inner
    });
    row.inner
}

fn details(ui: &mut Ui, open: &OpenCapture) -> Option<usize> {
    let launch = open.located.launch();
    let origin = format!("Captured on {}, in process {}, queue {}.", launch.device, launch.process, launch.queue);
    note(ui, format!("{}.", range_words(&launch.range, &launch.group))).on_hover_text(origin);
    let (_, later) = open.located.neighbours();
    let is_fed = |other: &&CapturedLaunch| {
        other
            .resources
            .iter()
            .any(|resource| resource.is_read && resource.fed_by.iter().any(|feed| feed.launch == launch.launch))
    };
    let feeds: Vec<usize> = later.iter().filter(is_fed).map(|other| other.launch).collect();
    let fed_by = launch.fed_by();
    let has_links = !fed_by.is_empty() || !feeds.is_empty();
    let clicked = has_links.then(|| {
        link_row(ui, |ui| [links(ui, "Fed by", &fed_by), links(ui, "Feeds", &feeds)].into_iter().flatten().next())
    });
    if let Some((_, colour, words)) = status(open, launch) {
        coloured_note(ui, words, colour);
    }
    clicked.flatten()
}

fn edits(ui: &mut Ui, state: &mut State) {
    let Some(open) = &state.capture else { return };
    let Some(program) = open.located.launch().program.filter(|program| open.edited_programs.contains(program)) else {
        return;
    };
    let capture = open.located.capture.clone();
    let revert = text_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Revert the source");
    if revert.on_hover_text("Put back the program's own text. Yours is kept beside it, as FILE.edited").clicked() {
        let reverted = capture.revert(program).map(|()| "The source is as it was captured.".to_owned());
        state.notify(reverted);
        state.reload();
    }
}
