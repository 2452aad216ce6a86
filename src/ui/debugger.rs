//! Debugging a user's kernel: the list of its faults, one work-item's trace, and both painted on the picture.

use std::sync::Arc;

use egui::{Color32, ColorImage, Id, Painter, Rect, RichText, StrokeKind, TextureHandle, TextureOptions, Ui, pos2};

use super::editor::line_link;
use super::state::Pane;
use super::widgets::{coloured_note, drop_down, named, note, row};
use super::{State, icons, theme};
use crate::debug::{DebugResult, Fault, Finding, Trace};
use crate::engine::Report;

const READ_COLOUR: Color32 = Color32::from_rgb(90, 200, 255);
const READS_LISTED: usize = 12;

fn colour(fault: Fault) -> Color32 {
    match fault {
        Fault::Unwritten => Color32::from_rgb(255, 70, 70),
        Fault::WrittenTwice => Color32::from_rgb(255, 220, 40),
        Fault::NotFinite => Color32::from_rgb(255, 60, 255),
        Fault::ReadOutside => Color32::from_rgb(40, 230, 230),
        Fault::WriteOutside => Color32::from_rgb(255, 140, 30),
        Fault::StrayStore => Color32::from_rgb(120, 255, 90),
        Fault::OutsideArray => Color32::from_rgb(150, 130, 255),
    }
}

pub fn panel(ui: &mut Ui, state: &mut State, report: &Report) {
    let debug_report = match &report.debug_result {
        None => return drop(note(ui, "Building the kernel with checks…")),
        Some(Err(error)) => return drop(coloured_note(ui, error.to_string(), theme::BAD)),
        Some(Ok(debug_result)) => &debug_result.report,
    };
    if debug_report.findings.is_empty() {
        coloured_note(ui, format!("{}  No faults in this frame.", icons::CHECK), theme::GOOD);
    }
    for finding in &debug_report.findings {
        fault_row(ui, state, report, finding, &debug_report.passes);
    }
    let debug_query = &mut state.inspection.debug_query;
    if !debug_report.watches.is_empty() {
        row(ui, "show", |ui| {
            drop_down(
                ui,
                "Watch",
                debug_query
                    .watch
                    .and_then(|watch| debug_report.watches.get(watch))
                    .map_or("The output", String::as_str),
                |ui| {
                    ui.selectable_value(&mut debug_query.watch, None, "The output");
                    debug_report
                        .watches
                        .iter()
                        .enumerate()
                        .for_each(|(index, name)| drop(ui.selectable_value(&mut debug_query.watch, Some(index), name)));
                },
            );
        });
    }
    if debug_report.passes.len() > 1 {
        row(ui, "pass", |ui| {
            drop_down(
                ui,
                "Pass",
                debug_query.pass.and_then(|pass| debug_report.passes.get(pass)).map_or("All passes", String::as_str),
                |ui| {
                    ui.selectable_value(&mut debug_query.pass, None, "All passes");
                    debug_report
                        .passes
                        .iter()
                        .enumerate()
                        .for_each(|(index, name)| drop(ui.selectable_value(&mut debug_query.pass, Some(index), name)));
                },
            );
        });
    }
    ui.separator();
    match &debug_report.trace {
        Some(trace) => trace_details(ui, trace),
        None => drop(note(
            ui,
            "Click a pixel to see its work-item, what that read, and what it printed. WATCH(expression) in the kernel shows a value as a picture.",
        )),
    }
}

/// Each click goes to the next of its pixels.
fn fault_row(ui: &mut Ui, state: &mut State, report: &Report, finding: &Finding, passes: &[String]) {
    let words = finding.fault.to_string();
    let count = RichText::new(format!("{} px", finding.count)).small().weak();
    let button =
        egui::Button::new((RichText::new("●").color(colour(finding.fault)), words.as_str(), egui::Atom::grow(), count))
            .min_size([ui.available_width(), 22.0].into());
    let hint = format!(
        "In `{}`: {}.\nClick to go to each in turn.",
        finding.kernel,
        finding.example.as_deref().unwrap_or("see the marks")
    );
    if named(ui.add(button.truncate()), &words).on_hover_text(hint).clicked() {
        let shown = finding.pixels.iter().position(|pixel| Some(*pixel) == state.inspection.debug_query.pixel);
        let pixel = finding.pixels[shown.map_or(0, |index| (index + 1) % finding.pixels.len())];
        state.inspection.debug_query.pixel = Some(pixel);
        state.inspection.debug_query.pass = passes.iter().position(|pass| *pass == finding.kernel);
        state.go_to(pixel, report.shown.size, ui.pixels_per_point());
    }
    if let Some((location, example)) = finding.location.as_ref().zip(finding.example.as_ref()) {
        line_link(ui, state, location, example, theme::DIM).on_hover_text("Open the editor at this line");
    }
}

fn trace_details(ui: &mut Ui, trace: &Trace) {
    ui.label(RichText::new(format!("Pixel {}, {}", trace.pixel[0], trace.pixel[1])).font(theme::strong(13.0)));
    coloured_note(ui, trace.ids().replace("; ", "\n"), theme::TEXT);
    if let Some([x, y]) = trace.second_writer {
        coloured_note(ui, format!("Work-item {x}, {y} writes it too."), colour(Fault::WrittenTwice));
    }
    let reads: Vec<String> = trace.reads.iter().take(READS_LISTED).map(|[x, y]| format!("({x},\u{a0}{y})")).collect();
    let more = if trace.read_count > READS_LISTED { " …" } else { "" };
    coloured_note(ui, format!("{} reads  {}{more}", trace.read_count, reads.join(" ")), READ_COLOUR);
    if !trace.printed.is_empty() {
        egui::Frame::new().fill(theme::BACKDROP).corner_radius(4).inner_margin(6).show(ui, |ui| {
            let printed = egui::Label::new(RichText::new(trace.printed.trim_end()).monospace()).selectable(true);
            egui::ScrollArea::vertical().max_height(140.0).auto_shrink([false, true]).show(ui, |ui| ui.add(printed));
        });
    }
}

/// The fault map as a texture. It shrinks by keeping any fault, so that a single pixel still shows when zoomed out.
fn map_texture(painter: &Painter, debug_result: &Arc<DebugResult>, shrink: usize) -> TextureHandle {
    let context = painter.ctx();
    let id = Id::unique("fault map");
    let size = debug_result.fault_map.layout.size;
    let kept: Option<(Arc<DebugResult>, usize, TextureHandle)> = context.data(|data| data.get_temp(id));
    if let Some((_, _, texture)) = kept.filter(|(known, by, _)| Arc::ptr_eq(known, debug_result) && *by == shrink) {
        return texture;
    }
    let mut image =
        ColorImage::filled([size.width.div_ceil(shrink), size.height.div_ceil(shrink)], Color32::TRANSPARENT);
    for ((x, y), bits) in size.positions().zip(&debug_result.fault_map.bytes).filter(|(_, bits)| **bits != 0) {
        image[(x / shrink, y / shrink)] = colour(Fault::ALL[bits.ilog2() as usize]).gamma_multiply(0.8);
    }
    let texture = context.load_texture("fault map", image, TextureOptions::NEAREST);
    context.data_mut(|data| data.insert_temp(id, (debug_result.clone(), shrink, texture.clone())));
    texture
}

pub fn paint(painter: &Painter, pane: &Pane, debug_result: &Arc<DebugResult>) {
    let debug_report = &debug_result.report;
    let size = debug_result.fault_map.layout.size;
    let cells = |[x, y]: [i32; 2], [width, height]: [i32; 2]| {
        Rect::from_min_max(
            pane.to_screen(x as f32, y as f32),
            pane.to_screen(x as f32 + width as f32, y as f32 + height as f32),
        )
    };
    if !debug_report.findings.is_empty() {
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
    for finding in debug_report.findings.iter().filter(|finding| finding.count <= 8 && pane.pixel_size().x < 8.0) {
        for &pixel in &finding.pixels {
            painter.circle_stroke(cells(pixel, [1, 1]).center(), 10.0, (2.0, colour(finding.fault)));
        }
    }
    let Some(trace) = &debug_report.trace else { return };
    for &read in &trace.reads {
        let area = cells(read, [1, 1]).shrink(pane.pixel_size().x / 12.0);
        for stroke in [(4.0, Color32::BLACK), (2.0, READ_COLOUR)] {
            painter.rect_stroke(area, 0, stroke, StrokeKind::Middle);
        }
    }
    let corner = [0, 1].map(|axis| trace.item[axis] / trace.group_size[axis] * trace.group_size[axis]);
    painter.rect_stroke(cells(corner, trace.group_size), 0, (2.0, theme::WARNING), StrokeKind::Outside);
    painter.rect_stroke(cells(trace.pixel, [1, 1]), 0, (2.5, Color32::WHITE), StrokeKind::Outside);
}
