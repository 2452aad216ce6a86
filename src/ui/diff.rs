//! The card that finds where two runs part, and the bits that are lost painted on the picture.

use std::sync::Arc;

use egui::{Color32, ColorImage, Id, Key, Painter, Rect, RichText, TextEdit, TextureHandle, TextureOptions, Ui, pos2};

use super::editor::line_link;
use super::profiler::{HEAT, heat};
use super::state::{InspectorTab, Pane, engine_config};
use super::widgets::{coloured_note, drop_down, icon_button, named, note, row, section, switch, text_button};
use super::{Purpose, Request, State, icons, plots, theme};
use crate::chain::Stage;
use crate::engine::DiffOther;
use crate::inspect::Against;
use crate::inspect::diff::{Diff, LineValues, Losses, Parting};
use crate::stage::Legend;
use crate::stats::duration;

/// The top of the scale is at least this, so that the last bit or two do not look alarming.
const FEWEST_BITS_SHOWN: f64 = 8.0;

fn choices(ui: &mut Ui, state: &mut State, stage: &Stage) {
    let is_captured = state.is_captured(stage.id);
    let mut offered: Vec<(String, DiffOther, bool)> = Vec::new();
    let before = state.analyses.before_save(stage).map(|settings| state.as_run(stage.id, settings));
    if let Some((_, Against::Other(settings))) = engine_config(state).against
        && let Some(with) = state.inspection.compare.with.as_ref().filter(|_| before.as_ref() != Some(&settings))
    {
        offered.push((with.to_string(), DiffOther::Settings(settings), true));
    }
    offered.extend(before.map(|settings| ("The previous save".to_owned(), DiffOther::Settings(settings), true)));
    offered.push(("Doubles".to_owned(), DiffOther::Named("double".to_owned()), true));
    let machine = &state.status.machine;
    let devices = machine.devices.iter().enumerate().filter(|(index, _)| *index != machine.device || is_captured);
    offered.extend(devices.map(|(index, name)| (name.clone(), DiffOther::Named(format!("device={index}")), false)));
    for (name, other, is_of_stage) in offered {
        if ui.button(&name).clicked() {
            state.inspection.diff_keys = None;
            state.start_diff(name, other, is_of_stage);
        }
    }
    if ui.button("Other keys…").clicked() {
        state.inspection.diff_keys = Some(stage.settings.to_argument());
    }
    if ui.button("Another kernel…").clicked() {
        state.requests.push(Request::Ask(Purpose::DiffKernel));
    }
    if is_captured && ui.button("Another capture…").clicked() {
        state.requests.push(Request::Ask(Purpose::DiffCapture));
    }
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(stage) = state.setup.shown_stage().cloned() else { return };
    section(ui, "Where two runs part");
    let chosen = state.inspection.diffing.as_ref().map_or("Choose a run…".to_owned(), |diffing| diffing.name.clone());
    row(ui, "against", |ui| {
        if state.inspection.diffing.is_some() && icon_button(ui, icons::X, "Close the diff", false).clicked() {
            state.stop_diff();
        }
        drop_down(ui, "Diff against", chosen, |ui| choices(ui, state, &stage));
    });
    if let Some(text) = &mut state.inspection.diff_keys {
        let field = named(ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY)), "Other filter and keys")
            .on_hover_text(
                "A filter as on the command line, such as `blur.cl:radius=3,-cl-fast-relaxed-math`. Enter compares.",
            );
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            let other = DiffOther::Named(text.trim().to_owned());
            state.start_diff("Other keys".to_owned(), other, true);
        }
    }
    let Some(diffing) = &state.inspection.diffing else {
        return drop(note(
            ui,
            "Finds the launch, the pixel and the line at which this first differs from another version, device or capture.",
        ));
    };
    if diffing.is_running {
        note(ui, "Comparing…");
    }
    match diffing.result.clone() {
        Some(Ok(diff)) => result(ui, state, &diff),
        Some(Err(error)) => drop(coloured_note(ui, error.to_string(), theme::bad())),
        None => {}
    }
}

fn result(ui: &mut Ui, state: &mut State, diff: &Diff) {
    let main = diff.main_parting();
    let colour = match main {
        _ if !diff.differs && diff.gaps.is_empty() => theme::good(),
        Some(parting) if diff.has_unexplained || !parting.is_rounding() => theme::bad(),
        _ => theme::warning(),
    };
    ui.label(RichText::new(diff.verdict()).font(theme::strong(13.0)).color(colour));
    if let Some(losses) = &diff.losses {
        losses_rows(ui, state, losses);
    }
    if let Some(parting) = main {
        parting_rows(ui, state, parting);
    }
    for parting in diff.other_partings() {
        if let Ok(explanation) = &parting.explanation {
            let words = format!("launch {} differs by rounding", parting.launch);
            line_link(ui, state, &explanation.location, &words, theme::dim()).on_hover_text(&explanation.reason);
        }
    }
    for words in &diff.notes {
        note(ui, words);
    }
    for gap in diff.gaps.iter().take(8) {
        coloured_note(ui, format!("Not compared: {gap}"), theme::warning());
    }
}

fn scale(losses: &Losses) -> f64 {
    losses.most_bits.ceil().max(FEWEST_BITS_SHOWN)
}

fn losses_rows(ui: &mut Ui, state: &mut State, losses: &Losses) {
    let Some(diffing) = &mut state.inspection.diffing else { return };
    row(ui, "paint", |ui| drop(switch(ui, &mut diffing.paints_losses, "Paint the bits that are lost")));
    if diffing.paints_losses {
        plots::legend(
            ui,
            &Legend { colours: HEAT.to_vec(), ends: ["0 bits lost".to_owned(), format!("{} bits", scale(losses))] },
        );
        let size = losses.map.layout.size;
        let is_shown = state.status.report.as_ref().is_some_and(|report| report.shown.size == size);
        let inside = |[x, y]: &[i32; 2]| is_shown && (*x as usize) < size.width && (*y as usize) < size.height;
        let at = |[x, y]: [i32; 2]| {
            format!("Pixel {x}, {y} has lost {:.1} bits.", losses.map.get(x as usize, y as usize, 0))
        };
        note(
            ui,
            state.inspection.pointer.over.filter(inside).map_or("Point at a pixel for its own loss.".to_owned(), at),
        );
    }
    if let Some([floats, doubles]) = losses.seconds {
        note(ui, format!("The kernels take {} in floats, and {} in doubles.", duration(floats), duration(doubles)));
    }
}

/// Such as `sum = 0.5 | -0.5`.
pub fn both_values(LineValues { variable, part, values: [one, other], .. }: &LineValues) -> String {
    format!("{variable}{part} = {one}  |  {other}")
}

fn parting_rows(ui: &mut Ui, state: &mut State, parting: &Parting) {
    note(ui, parting.summary().replace('`', ""));
    let explanation = match &parting.explanation {
        Ok(explanation) => explanation,
        Err(reason) => return drop(coloured_note(ui, format!("No line can be named: {reason}."), theme::warning())),
    };
    let words = explanation.values.as_ref().map_or("the runs part here".to_owned(), both_values);
    let hint = "This run's value, and then the other's. Click to open the line.";
    if line_link(ui, state, &explanation.location, &words, theme::accent()).on_hover_text(hint).clicked() {
        state.show_parting(parting);
    }
    if let Some(other) = &explanation.other_location {
        line_link(ui, state, other, "the other line", theme::dim());
    }
    coloured_note(ui, explanation.reason.replace('`', ""), theme::text());
    if text_button(ui, icons::BUG, "Step through it").clicked()
        && let Some(subject) = state.subject_of_parting(parting)
    {
        state.visit(subject, &explanation.visit);
    }
}

/// The map of lost bits, and a ring round the pixel that is explained.
pub fn paint(painter: &Painter, state: &State, pane: &Pane) {
    let diffing = state.inspection.diffing.as_ref().filter(|_| state.panels.is_inspecting(InspectorTab::Compare));
    let Some((diffing, diff)) = diffing.and_then(|diffing| Some((diffing, diffing.diff()?))) else { return };
    let Some(size) = state.status.report.as_ref().map(|report| report.shown.size) else { return };
    if let Some(losses) = diff.losses.as_ref().filter(|losses| diffing.paints_losses && losses.map.layout.size == size)
    {
        let (context, id) = (painter.ctx(), Id::unique("lost bits"));
        let kept: Option<(Arc<Diff>, TextureHandle)> = context.data(|data| data.get_temp(id));
        let make = || {
            let step = size.width.max(size.height).div_ceil(context.input(|input| input.max_texture_side));
            let sides = [size.width.div_ceil(step), size.height.div_ceil(step)];
            let bits = (0..sides[1]).flat_map(|y| (0..sides[0]).map(move |x| losses.map.get(x * step, y * step, 0)));
            let image = ColorImage::new(sides, bits.map(|bits| heat((bits / scale(losses)) as f32)).collect());
            context.load_texture("lost bits", image, TextureOptions::NEAREST)
        };
        let texture = kept.filter(|(known, _)| Arc::ptr_eq(known, diff)).map_or_else(make, |(_, texture)| texture);
        painter.image(texture.id(), pane.picture, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        context.data_mut(|data| data.insert_temp(id, (diff.clone(), texture)));
    }
    if let Some(Parting { pixel: [x, y], .. }) =
        diff.main_parting().filter(|parting| parting.size == [size.width, size.height])
    {
        let centre = pane.to_screen(*x as f32 + 0.5, *y as f32 + 0.5);
        for stroke in [(4.0, Color32::BLACK), (2.0, Color32::WHITE)] {
            painter.circle_stroke(centre, pane.pixel_size().max_elem().max(10.0), stroke);
        }
    }
}
