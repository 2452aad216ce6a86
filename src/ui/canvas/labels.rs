//! The labels that say what each picture shows.

use egui::text::LayoutJob;
use egui::{Align2, FontId, Label, Rect, RichText, TextFormat, Ui};

use super::{Side, float};
use crate::chain::{Lens, Shown};
use crate::engine::Report;
use crate::pipeline::launch_file::OUTPUT;
use crate::stage::{Interpretation, MemoryView};
use crate::stats::duration;
use crate::ui::state::{Arrangement, Other};
use crate::ui::widgets::{icon_button, number};
use crate::ui::{State, icons, program, theme};

struct Caption {
    title: String,
    details: Vec<String>,
}

fn timed(words: &str, seconds: Option<f64>) -> String {
    format!("{words}{}", seconds.map_or(String::new(), |seconds| format!(": {}", duration(seconds))))
}

/// Such as `blur.cl: output`. A captured launch has its number, and a resource of it the name of its argument.
fn in_stage(state: &State, what: &str, moment: &str) -> String {
    let stage = state.setup.shown_stage();
    let words = match state.capture.as_ref().filter(|open| stage.is_some_and(|stage| stage.id == open.stage)) {
        Some(open) => {
            let launch = open.located.launch();
            let resource = launch.resources.iter().find(|resource| resource.name == what);
            let what = resource.and_then(|resource| resource.arguments.first()).map_or(what, String::as_str);
            format!("Launch {}, {}: {what} {moment}", open.located.number, launch.kernel)
        }
        None => format!("{}: {what} {moment}", stage.map_or("", |stage| &stage.settings.filter.name)),
    };
    words.trim_end().to_owned()
}

fn resource_title(state: &State, view: &MemoryView) -> String {
    in_stage(state, &view.resource, &view.moment)
}

fn title(state: &State, report: &Report) -> String {
    let view = &state.setup.view;
    if state.setup.shown_stage().is_none() {
        return program::picture_label(state).unwrap_or_else(|| "The source".to_owned());
    }
    let what = match (&view.focus.view, &report.insight.memory) {
        (Some(_), Some(memory)) => return resource_title(state, memory),
        (Some(name), None) => {
            let layers = &report.insight.layers;
            layers.get(view.focus.layer).map_or(name.clone(), |layer| format!("{name}, {layer}"))
        }
        (None, _) if state.inspection.debugged.is_some() => "debugging".to_owned(),
        (None, _) => OUTPUT.to_owned(),
    };
    in_stage(state, &what, "")
}

/// The values that are shown as black and white, which are given as shares of white.
fn range_words(side: Side, range: [f64; 2]) -> String {
    let white = side.layout.sample.white();
    let [black, bright] = range.map(|end| number(if white > 1.0 { (end * white).round() } else { end }));
    format!("shown from {black} to {bright}")
}

fn channel_words(lens: Lens) -> Option<String> {
    lens.channel.map(|lane| format!("{} alone", ["red", "green", "blue", "alpha"][lane]))
}

fn colour_words(side: Side, lens: Lens) -> Vec<String> {
    let mut words = Vec::from_iter(channel_words(lens));
    if side.label_scale(lens).is_some() {
        words.push("a colour for each label".to_owned());
    } else {
        words.push(range_words(side, side.range(lens.span)));
        words.extend(lens.false_colour.then(|| "false colour".to_owned()));
    }
    words
}

fn details(side: Side, lens: Lens) -> Vec<String> {
    side.memory.map(MemoryView::words).into_iter().flatten().chain(colour_words(side, lens)).collect()
}

/// What the shown picture is compared with, or what stands beside it.
fn other_caption(state: &State, report: &Report, shown: Side) -> Caption {
    let lens = state.setup.view.lens;
    if let Some((side, view)) = Side::beside(report).and_then(|side| Some((side, side.memory?))) {
        return Caption { title: resource_title(state, view), details: details(side, lens.for_another_picture()) };
    }
    let with = state.setup.shown_stage().and(state.inspection.compare.with.as_ref());
    let (title, memory) = match (&report.insight.beside, with, &report.comparison) {
        (Some(view), ..) => (resource_title(state, view), Some(view)),
        (_, Some(with @ (Other::Input | Other::File(_))), _) => (with.to_string(), None),
        (_, Some(with), _) => (with.to_string(), shown.memory),
        (_, None, Some(Ok(comparison))) => (timed("The program's own", comparison.seconds), shown.memory),
        _ => (String::new(), None),
    };
    // Both sides of a comparison have the shown one's colours.
    let details = memory.map(MemoryView::words).into_iter().flatten().chain(colour_words(shown, lens));
    Caption { title, details: details.collect() }
}

/// The picture shows `gain * |A - B|`, where A is the shown picture.
fn difference_caption(state: &State, shown: Side, own: String, other: &str) -> Caption {
    let (lens, gain) = (state.setup.view.lens, f64::from(state.inspection.compare.gain));
    let [black, white] = shown.range(lens.span);
    let full = (white - black) * shown.layout.sample.white() / gain;
    let mut details = vec![format!("A is {own}"), format!("B is {other}")];
    details.extend(shown.memory.map(MemoryView::words).into_iter().flatten());
    details.extend(channel_words(lens));
    details.push(format!("white at {}", number(full)));
    Caption { title: format!("Difference |A − B| × {gain:.0}"), details }
}

fn label(ui: &mut Ui, Caption { title, details }: &Caption, width: f32) {
    let mut job = LayoutJob::default();
    job.append(title, 0.0, TextFormat::simple(FontId::proportional(13.0), theme::accent()));
    // A line breaks between two details, and not inside one.
    let details: Vec<String> = details.iter().map(|detail| detail.replace(' ', "\u{a0}")).collect();
    let separator = if details.len() > 1 || title.len() as f32 * 7.0 + 130.0 > width { "\n" } else { "   " };
    let small =
        TextFormat { valign: egui::Align::Center, ..TextFormat::simple(FontId::proportional(11.5), theme::dim()) };
    job.append(&format!("{separator}{}", details.join("\u{a0}\u{a0}·  ")), 0.0, small);
    job.wrap.max_width = width.max(40.0);
    let galley = ui.painter().layout_job(job);
    ui.add(Label::new(galley).selectable(false));
}

/// Offers to read floats as the integers that they seem to be.
fn integer_hint(ui: &mut Ui, state: &mut State, report: &Report) {
    ui.label(RichText::new("These floats are denormal, as integers would be.").small().color(theme::warning()));
    let stage = state.setup.shown_stage().map(|stage| stage.id);
    let has_output = |id: &_| report.stage(*id).is_some_and(|stage| stage.views.iter().any(|name| name == OUTPUT));
    let (owner, resource, lanes) = match (&report.insight.memory, stage.filter(has_output)) {
        (Some(view), _) => (state.owner_of_shown_memory(), view.resource.as_str(), view.stride / 4),
        (None, Some(stage)) => (Some(stage), OUTPUT, report.shown.lanes()),
        (None, None) => return,
    };
    if ui.small_button("View as int").clicked() {
        let known = state.setup.view.focus.memory.interpretations.get(resource).cloned().unwrap_or_default();
        let element = Some(if let 2 | 4 = lanes { format!("int{lanes}") } else { "int".to_owned() });
        state.interpret(owner, resource, Interpretation { element, member: None, ..known });
        if let Some(stage) = owner.filter(|_| report.insight.memory.is_none()) {
            state.show_resource(stage, Some(OUTPUT), 0);
        }
    }
}

/// With two pictures, the shown one is on the right.
pub fn show(ui: &Ui, state: &mut State, report: &Report, area: Rect, arrangement: Option<Arrangement>) {
    let (shown, view) = (Side::shown(report), &state.setup.view);
    let is_chosen = view.shown != Shown::Output || view.lens != Lens::default() || view.focus.memory.beside.is_some();
    let mut own = Caption { title: title(state, report), details: details(shown, view.lens) };
    if let (None, Some(Ok(comparison))) = (state.setup.shown_stage(), &report.comparison) {
        own.details.insert(0, own.title);
        own.title = timed("Changed, with guards", comparison.changed_seconds);
    }
    let (left, right) = area.split_left_right_at_fraction(0.5);
    let (room, corner) = match arrangement {
        None => (area, Align2::LEFT_TOP),
        Some(Arrangement::Difference) => {
            own = difference_caption(state, shown, own.title, &other_caption(state, report, shown).title);
            (area, Align2::LEFT_TOP)
        }
        Some(arrangement) => {
            let other = other_caption(state, report, shown);
            float(ui, "other", left, Align2::LEFT_TOP, |ui| label(ui, &other, left.width() - 34.0));
            (right, if arrangement == Arrangement::Wipe { Align2::RIGHT_TOP } else { Align2::LEFT_TOP })
        }
    };
    float(ui, "shown", room, corner, |ui| {
        ui.vertical(|ui| {
            ui.horizontal_top(|ui| {
                label(ui, &own, room.width() - if is_chosen { 68.0 } else { 34.0 });
                if is_chosen && icon_button(ui, icons::X, "Back to the output (Esc)", false).clicked() {
                    state.look_at(Shown::Output, None);
                    state.setup.view.lens = Lens::default();
                }
            });
            if report.readings.survey.as_ref().is_some_and(|survey| survey.looks_like_integers) {
                ui.horizontal(|ui| integer_hint(ui, state, report));
            }
        });
    });
}
