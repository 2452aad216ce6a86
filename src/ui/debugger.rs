//! Debugging a stage: the list of its faults, and those and the traced work-item painted on the picture.

use std::sync::Arc;

use egui::{
    AtomExt, Color32, ColorImage, DragValue, Id, Painter, Rect, RichText, StrokeKind, TextureHandle, TextureOptions,
    Ui, pos2,
};

use super::editor::line_link;
use super::state::Pane;
use super::widgets::{coloured_note, drop_down, named, note, row, text_button};
use super::{State, icons, theme, variables};
use crate::check::checks::{Fault, faults};
use crate::debugger::{DebugReport, DebugResult, Expression, TraceTarget, Watch};
use crate::engine::Report;
use crate::error::Diagnostic;
use crate::stats::counted;

const FAULTS_HEIGHT: f32 = 60.0;
const MATCH_COLOUR: Color32 = Color32::from_rgb(80, 255, 140);
const READ_COLOUR: Color32 = Color32::from_rgb(90, 200, 255);

fn colour_of(fault: Option<&Fault>) -> Color32 {
    fault.map_or(Color32::WHITE, |Fault { colour: [red, green, blue], .. }| Color32::from_rgb(*red, *green, *blue))
}

pub fn fault_colour(code: &str) -> Color32 {
    colour_of(faults().find(|fault| fault.code == code))
}

pub fn panel(ui: &mut Ui, state: &mut State, report: &Report) {
    let result = match &report.debug_result {
        None => return drop(note(ui, "Building the kernel with checks…")),
        Some(Err(error)) => {
            coloured_note(ui, error.to_string(), theme::bad());
            return trail(ui, state);
        }
        Some(Ok(result)) => result,
    };
    let debug_report = &result.report;
    if debug_report.findings.is_empty() {
        verdict(ui, debug_report);
    }
    // A work-item's reads need the room.
    let height = if debug_report.trace.is_some() { FAULTS_HEIGHT } else { f32::INFINITY };
    if !debug_report.findings.is_empty() || !debug_report.unchecked.is_empty() {
        let list = egui::ScrollArea::vertical()
            .id_salt("faults")
            .max_height(height)
            .min_scrolled_height(height.min(FAULTS_HEIGHT));
        list.show(ui, |ui| {
            for finding in &debug_report.findings {
                fault_row(ui, state, result, finding);
            }
            for gap in &debug_report.unchecked {
                if let Some(location) = &gap.location {
                    line_link(ui, state, location, &gap.message, theme::warning())
                        .on_hover_text("Open the editor at this line");
                }
            }
        });
    }
    watch_row(ui, state, report, debug_report);
    pass_rows(ui, state, debug_report);
    match (&debug_report.no_trace, &state.inspection.debug_query.target) {
        (_, Some(TraceTarget::Writer(_))) if result.query.target != state.inspection.debug_query.target => {
            drop(note(ui, "Finding its writer…"))
        }
        (Some(reason), _) => drop(coloured_note(ui, format!("{}  {reason}", icons::WARNING), theme::warning())),
        (None, None) => drop(note(ui, "Click a pixel to step through the work-item that wrote it.")),
        (None, Some(_)) => {}
    }
    trail(ui, state);
}

/// The way back from a value's writer.
fn trail(ui: &mut Ui, state: &mut State) {
    let stops: Vec<String> = state.inspection.history.trail.iter().map(|stop| stop.words.clone()).collect();
    if let Some(last) = stops.last() {
        ui.horizontal(|ui| {
            if named(ui.button("Back"), "Back to the reader")
                .on_hover_text(format!("Back to {last} (Backspace)"))
                .clicked()
            {
                state.go_back(None);
            }
            drop_down(ui, "Trail", format!("{} from the start", counted(stops.len(), "hop")), |ui| {
                for (index, words) in stops.iter().enumerate().rev() {
                    if ui.button(words).clicked() {
                        state.go_back(Some(index));
                    }
                }
            });
        });
    }
    if let Some(words) = &state.inspection.history.note {
        coloured_note(ui, words.replace('`', ""), theme::text());
    }
}

/// Offers to debug the writer of the marked pixel.
pub fn writer_button(ui: &mut Ui, state: &mut State) {
    if state.inspection.debugged.is_none()
        && state.marked_sample().is_some()
        && text_button(ui, icons::BUG, "Who wrote it?")
            .on_hover_text("Step through the work-item that wrote the marked pixel (D)")
            .clicked()
    {
        state.trace_marked_element();
    }
}

fn verdict(ui: &mut Ui, report: &DebugReport) {
    let (words, colour, extent) = if report.unchecked.is_empty() {
        (format!("{}  No faults in this frame.", icons::CHECK), theme::good(), "")
    } else {
        (format!("{}  Nothing was found, but not all was checked.", icons::WARNING), theme::warning(), " in full")
    };
    let names = if report.checked.is_empty() { "nothing".to_owned() } else { report.checked.join(", ") };
    let checked = format!("Checked{extent}: {names}.");
    coloured_note(ui, words, colour).on_hover_text(&checked);
    // A work-item's details need the room.
    if report.trace.is_none() {
        note(ui, checked);
    }
}

fn watch_row(ui: &mut Ui, state: &mut State, report: &Report, debug_report: &DebugReport) {
    let stage = state.inspection.debugged.and_then(|id| report.stage(id)).filter(|_| debug_report.passes.len() > 1);
    let resources = stage.filter(|stage| stage.resolution.is_some()).map_or(&[][..], |stage| &stage.views);
    let chosen = match &state.inspection.debug_query.watch {
        Some(Watch::Expression(number)) => debug_report.watches.get(*number),
        Some(Watch::Variable { name, .. } | Watch::Typed { expression: Expression { text: name, .. }, .. }) => {
            Some(name)
        }
        None if let Some(view) = &state.setup.view.focus.view => Some(view),
        None if debug_report.watches.is_empty() && resources.is_empty() => return,
        None => None,
    };
    let chosen = chosen.map_or("The output".to_owned(), String::clone);
    row(ui, "show", |ui| {
        drop_down(ui, "Watch", &chosen, |ui| {
            for view in std::iter::once(None).chain(resources.iter().map(|name| Some(name.as_str()))) {
                let name = view.unwrap_or("The output");
                if ui.selectable_label(chosen == name, name).clicked()
                    && let Some(id) = state.inspection.debugged
                {
                    state.show_resource(id, view, 0);
                }
            }
            for (number, name) in debug_report.watches.iter().enumerate() {
                ui.selectable_value(&mut state.inspection.debug_query.watch, Some(Watch::Expression(number)), name);
            }
        });
    });
}

fn pass_rows(ui: &mut Ui, state: &mut State, report: &DebugReport) {
    let query = &state.inspection.debug_query;
    let has_chosen = state.inspection.stepping.has_chosen_pass;
    let traced = report.traced.as_ref().filter(|_| !has_chosen).map(|traced| traced.run);
    let pass = traced.map(|run| run.pass).or(query.pass).filter(|pass| *pass < report.passes.len());
    let iteration = traced.map_or(query.iteration, |run| run.iteration);
    if report.passes.len() > 1 {
        const WRITER: &str = "The pixel's writer";
        row(ui, "pass", |ui| {
            drop_down(ui, "Pass", pass.map_or(WRITER, |pass| &report.passes[pass].kernel), |ui| {
                if ui.selectable_label(!has_chosen, WRITER).clicked() {
                    state.choose_run(None, 0);
                }
                for (index, summary) in report.passes.iter().enumerate() {
                    if ui
                        .selectable_label(
                            has_chosen && pass == Some(index),
                            format!("{}  {}", index + 1, summary.kernel),
                        )
                        .clicked()
                    {
                        state.choose_run(Some(index), iteration);
                    }
                }
            });
        });
    }
    let pass = pass.unwrap_or(report.passes.len().saturating_sub(1));
    if let Some(launches @ 2..) = report.passes.get(pass).map(|pass| pass.launches) {
        let mut run = iteration.min(launches - 1) + 1;
        row(ui, "run", |ui| {
            let field = DragValue::new(&mut run).range(1..=launches).suffix(format!(" of {launches}"));
            if named(ui.add(field), "Run of the pass").changed() {
                state.choose_run(Some(pass), run - 1);
            }
        });
    }
}

/// Shows a fault. Each click goes to the next of its pixels.
fn fault_row(ui: &mut Ui, state: &mut State, result: &DebugResult, finding: &Diagnostic) {
    let count = RichText::new(format!("{} px", finding.affected.count)).small().weak();
    let mark = RichText::new("●").color(fault_colour(&finding.code));
    let button = egui::Button::new((mark, finding.message.as_str().atom_shrink(true), egui::Atom::grow(), count))
        .min_size([ui.available_width(), 22.0].into());
    let hint = format!("In `{}`. Click to go to each pixel in turn.", finding.affected.kernel);
    if named(ui.add(button.truncate()), &finding.message).on_hover_text(hint).clicked() {
        let query = &mut state.inspection.debug_query;
        let shown = finding.affected.pixels.iter().position(|pixel| Some(TraceTarget::Pixel(*pixel)) == query.target);
        if let Some(&pixel) = finding.affected.pixels.iter().cycle().nth(shown.map_or(0, |index| index + 1)) {
            query.pass = Some(finding.affected.pass);
            state.setup.view.focus = Default::default();
            state.trace(TraceTarget::Pixel(pixel));
            state.go_to(pixel, result.output.size, ui.pixels_per_point());
        }
    }
    match (&finding.location, &finding.example()) {
        (Some(location), Some(example)) => {
            drop(line_link(ui, state, location, example, theme::dim()).on_hover_text("Open the editor at this line"))
        }
        (None, Some(example)) => drop(note(ui, example)),
        (_, None) => {}
    }
}

/// The faults and the matches as a texture. It shrinks by keeping any mark, so that a single pixel still shows when zoomed out.
fn map_texture(painter: &Painter, debug_result: &Arc<DebugResult>, shrink: usize) -> TextureHandle {
    let context = painter.ctx();
    let id = Id::unique("fault map");
    let size = debug_result.output.size;
    let kept: Option<(Arc<DebugResult>, usize, TextureHandle)> = context.data(|data| data.get_temp(id));
    if let Some((_, _, texture)) = kept.filter(|(known, by, _)| Arc::ptr_eq(known, debug_result) && *by == shrink) {
        return texture;
    }
    // Marks that cover most of the picture must let it show through.
    let marked: usize = debug_result.report.findings.iter().map(|finding| finding.affected.count).sum();
    let opacity = if marked > size.area() * 3 / 4 { 0.35 } else { 0.8 };
    let colours: Vec<Color32> = faults().map(|fault| colour_of(Some(fault)).gamma_multiply(opacity)).collect();
    let mut image =
        ColorImage::filled([size.width.div_ceil(shrink), size.height.div_ceil(shrink)], Color32::TRANSPARENT);
    let marks = debug_result.fault_map.as_ref().map_or(&[][..], |map| &map.bytes);
    for (pixel, mark) in marks.iter().enumerate().filter(|(_, mark)| **mark != 0) {
        image[(pixel % size.width / shrink, pixel / size.width / shrink)] = colours[usize::from(mark - 1)];
    }
    let matches = debug_result.report.matches.iter().flatten().flat_map(|matches| matches.map.iter().enumerate());
    for (pixel, _) in matches.filter(|(_, mark)| **mark != 0) {
        image[(pixel % size.width / shrink, pixel / size.width / shrink)] = MATCH_COLOUR.gamma_multiply(0.6);
    }
    let texture = context.load_texture("fault map", image, TextureOptions::NEAREST);
    context.data_mut(|data| data.insert_temp(id, (debug_result.clone(), shrink, texture.clone())));
    texture
}

pub fn paint(painter: &Painter, state: &State, pane: &Pane) {
    let Some(debug_result) = &state.debug_result() else { return };
    let debug_report = &debug_result.report;
    let size = debug_result.output.size;
    let cells = |[x, y]: [i32; 2], [width, height]: [i32; 2]| {
        Rect::from_min_max(
            pane.to_screen(x as f32, y as f32),
            pane.to_screen(x as f32 + width as f32, y as f32 + height as f32),
        )
    };
    // The marks are at the pixels of the output.
    if state.status.report.as_ref().is_some_and(|report| report.shown.size != size) {
        return;
    }
    // The faults of all passes would be taken for those of the resource that is shown.
    let shows_faults = !debug_report.findings.is_empty() && state.setup.view.focus.view.is_none();
    if shows_faults || matches!(debug_report.matches, Some(Ok(_))) {
        let most_side = painter.ctx().input(|input| input.max_texture_side);
        let shrink =
            ((2.0 / pane.pixel_size().min_elem()).ceil() as usize).max(size.width.max(size.height).div_ceil(most_side));
        let texture = map_texture(painter, debug_result, shrink);
        let shares = pos2(
            size.width as f32 / (shrink * texture.resolution()[0]) as f32,
            size.height as f32 / (shrink * texture.resolution()[1]) as f32,
        );
        painter.image(texture.id(), pane.picture, Rect::from_min_max(pos2(0.0, 0.0), shares), Color32::WHITE);
    }
    for finding in debug_report
        .findings
        .iter()
        .filter(|finding| shows_faults && finding.affected.count <= 8 && pane.pixel_size().x < 8.0)
    {
        for &pixel in &finding.affected.pixels {
            painter.circle_stroke(cells(pixel, [1, 1]).center(), 10.0, (2.0, fault_colour(&finding.code)));
        }
    }
    let Some(trace) = &debug_report.trace else { return };
    let reads: Vec<[i32; 2]> =
        match Some(&trace.execution).filter(|execution| state.inspection.stepping.chosen_step(execution).is_some()) {
            Some(execution) => variables::shown_reads(state, execution).filter_map(|(_, read)| read.position).collect(),
            None => trace.reads.clone(),
        };
    for read in reads {
        let area = cells(read, [1, 1]).shrink(pane.pixel_size().x / 12.0);
        for stroke in [(4.0, Color32::BLACK), (2.0, READ_COLOUR)] {
            painter.rect_stroke(area, 0, stroke, StrokeKind::Middle);
        }
    }
    let corner = [0, 1].map(|axis| trace.pixel[axis] - trace.local_id()[axis] as i32);
    painter.rect_stroke(
        cells(corner, [0, 1].map(|axis| trace.range.group()[axis] as i32)),
        0,
        (2.0, theme::warning()),
        StrokeKind::Outside,
    );
    // In a resource the element that it writes is marked.
    if state.setup.view.focus.memory.marked_byte.is_none() {
        painter.rect_stroke(cells(trace.pixel, [1, 1]), 0, (2.5, Color32::WHITE), StrokeKind::Outside);
    }
}
