//! Pictures of which lane of a warp touches which address.

use std::collections::BTreeSet;

use egui::{Align2, Color32, FontId, Rect, Sense, Ui, pos2, vec2};

use super::theme;
use super::widgets::{coloured_note, note};
use crate::check::profile::{AccessPattern, BANKS, LineProfile, SECTOR_BYTES};

const CELL: f32 = 13.0;

fn lanes(pattern: &AccessPattern) -> impl Iterator<Item = (usize, usize)> {
    pattern.offsets.iter().enumerate().filter_map(|(lane, offset)| Some((lane, usize::try_from((*offset)?).ok()?)))
}

/// The pieces of `size` bytes that are touched, in order.
fn pieces(pattern: &AccessPattern, size: usize) -> Vec<usize> {
    lanes(pattern)
        .flat_map(|(_, offset)| offset / size..(offset + pattern.bytes).div_ceil(size))
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect()
}

fn lane_colour(lane: usize, lanes: usize) -> Color32 {
    theme::accent().lerp_to_gamma(theme::warning(), lane as f32 / (lanes - 1) as f32)
}

/// Lanes go across. Down is the sector that each touches, or for local memory its bank.
pub fn small(ui: &Ui, area: Rect, line: &LineProfile) {
    let of_global = line.global.as_ref().map(|pattern| (pattern, true));
    let of_local = line.local.as_ref().map(|pattern| (pattern, false));
    let Some((pattern, is_global)) =
        of_global.into_iter().chain(of_local).max_by(|a, b| a.0.excess.total_cmp(&b.0.excess))
    else {
        return;
    };
    ui.painter().rect_filled(area, 2, theme::card());
    let sectors = pieces(pattern, SECTOR_BYTES);
    let colour = if pattern.excess > if is_global { 2.0 } else { 1.5 } { theme::bad() } else { theme::good() };
    for (lane, offset) in lanes(pattern) {
        let down = if is_global {
            sectors.partition_point(|sector| *sector < offset / SECTOR_BYTES) as f32
                / sectors.len().max(line.warp_lanes) as f32
        } else {
            (offset / 4 % BANKS) as f32 / BANKS as f32
        };
        let corner =
            area.min + vec2(lane as f32 / line.warp_lanes as f32 * area.width(), 1.0 + down * (area.height() - 4.0));
        ui.painter().rect_filled(
            Rect::from_min_size(corner, vec2(area.width() / line.warp_lanes as f32, 2.0)),
            0,
            colour,
        );
    }
}

/// A row for each piece of `row_bytes` that is touched, with the number of the lane in each part that is used.
fn rows(ui: &mut Ui, pattern: &AccessPattern, row_bytes: usize) {
    let touched = pieces(pattern, row_bytes);
    let label_width = 62.0;
    let byte_width = 32.0 * CELL / row_bytes as f32;
    let height = (300.0 / touched.len() as f32).min(CELL);
    let area = ui.allocate_exact_size(vec2(label_width + 32.0 * CELL, height * touched.len() as f32), Sense::hover()).0;
    let font = FontId::monospace(height.min(10.0));
    for (row, piece) in touched.iter().enumerate() {
        let top = area.top() + height * row as f32;
        let start = piece * row_bytes;
        let span = |from: usize, to: usize| {
            let x = |byte: usize| {
                area.left() + label_width + (byte.clamp(start, start + row_bytes) - start) as f32 * byte_width
            };
            Rect::from_min_max(pos2(x(from), top), pos2(x(to), top + height)).shrink(0.5)
        };
        ui.painter().text(
            pos2(area.left() + label_width - 6.0, top),
            Align2::RIGHT_TOP,
            start,
            font.clone(),
            theme::dim(),
        );
        ui.painter().rect_filled(span(start, start + row_bytes), 1, theme::field());
        for (lane, offset) in
            lanes(pattern).filter(|(_, offset)| *offset < start + row_bytes && offset + pattern.bytes > start)
        {
            let cell = span(offset, offset + pattern.bytes);
            ui.painter().rect_filled(cell, 1, lane_colour(lane, pattern.offsets.len()));
            if cell.width() > 10.0 {
                ui.painter().text(cell.center(), Align2::CENTER_CENTER, lane, font.clone(), Color32::BLACK);
            }
        }
    }
}

pub fn details(ui: &mut Ui, line: &LineProfile) {
    let warp = line.warp_lanes;
    let lanes = line
        .active_lanes
        .map_or(String::new(), |share| format!(", with {:.1} of {warp} lanes active", share * warp as f64));
    coloured_note(ui, format!("Line {} runs {} times{lanes}.", line.location.line, line.runs), theme::text());
    if let Some(pattern) = &line.global {
        let used = pattern.measure * SECTOR_BYTES as f64;
        note(
            ui,
            format!(
                "`{}` uses {used:.0} of every {SECTOR_BYTES} bytes that it moves. One warp's sectors, and the lane that uses each part:",
                pattern.text
            ),
        );
        rows(ui, pattern, SECTOR_BYTES);
    }
    if let Some(pattern) = &line.local {
        note(
            ui,
            format!(
                "`{}` takes {:.1} turns at the banks. One warp's lanes, with a column for each bank:",
                pattern.text, pattern.measure
            ),
        );
        rows(ui, pattern, 4 * BANKS);
    }
    if let Some(AccessPattern { text, measure, .. }) = &line.constant {
        note(ui, format!("`{text}` has {measure:.1} addresses in a warp, which constant memory serves in turn."));
    }
    if let Some(AccessPattern { text, measure, .. }) = &line.atomic {
        note(ui, format!("`{text}` has {measure:.1} lanes on one address, which take turns."));
    }
}
