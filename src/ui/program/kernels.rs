//! The list of a running program's kernels, with their rates and times.

use egui::{Align2, FontId, ScrollArea, Sense, Ui, pos2, vec2};

use crate::live::KernelRow;
use crate::stats::duration;
use crate::ui::state::Program;
use crate::ui::widgets::{painted, truncated};
use crate::ui::{State, icons, theme};

const ROW_HEIGHT: f32 = 20.0;
const MOST_ROWS: usize = 8;

/// With a decimal only where that matters.
pub fn rate(per_second: f64) -> String {
    if per_second < 9.95 { format!("{per_second:.1}") } else { crate::ui::widgets::count(per_second.round() as u64) }
}

/// Its share of the device's time.
fn load(row: &KernelRow) -> f64 {
    row.rate * row.seconds.unwrap_or(0.0)
}

pub fn show(ui: &mut Ui, state: &mut State) {
    let Some(program) = &state.program else { return };
    let kernels = &program.status.kernels;
    let busiest = kernels.iter().map(load).fold(f64::MIN_POSITIVE, f64::max);
    let height = ROW_HEIGHT * kernels.len().min(MOST_ROWS) as f32;
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("kernels").max_height(height).min_scrolled_height(height);
        area.show_rows(ui, ROW_HEIGHT, kernels.len(), |ui, rows| {
            clicked = kernels[rows].iter().filter(|kernel| row(ui, program, kernel, busiest)).last().cloned();
        });
    });
    if let Some(kernel) = clicked {
        state.choose_in_program(&kernel.name, 0);
    }
}

/// Shows a kernel's row, and returns whether it was clicked.
fn row(ui: &mut Ui, program: &Program, kernel: &KernelRow, busiest: f64) -> bool {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (painter, is_chosen) = (ui.painter_at(area), program.is_chosen(&kernel.name));
    if is_chosen || response.hovered() {
        painter.rect_filled(area, 4, if is_chosen { ui.visuals().selection.bg_fill } else { theme::field() });
    }
    let (small, dim) = (FontId::proportional(11.5), if is_chosen { theme::text() } else { theme::dim() });
    let at = |x: f32| pos2(x, area.center().y);
    let right = area.right() - 8.0;
    if let Some(seconds) = kernel.seconds {
        let left = right - (50.0 * (load(kernel) / busiest) as f32).clamp(1.0, 50.0);
        painter.hline(left..=right, area.bottom() - 2.0, (1.5, theme::accent().gamma_multiply(0.7)));
        painter.text(at(right), Align2::RIGHT_CENTER, duration(seconds), small.clone(), dim);
    }
    let often = if kernel.rate > 0.0 { format!("{}/s", rate(kernel.rate)) } else { format!("{}×", kernel.launches) };
    let often = painter.text(at(right - 58.0), Align2::RIGHT_CENTER, often, small, dim);

    let status = &program.status;
    let is_it = |name: &str| name == &*kernel.name;
    let was_running = status.ending.iter().flat_map(|ending| &ending.running).any(|(launch, _)| is_it(&launch.kernel));
    let is_changed = status.edited.iter().any(|(name, _)| is_it(name))
        || program.plan.settings.iter().any(|setting| is_it(&setting.choice.kernel));
    let (mark, colour) = match &status.held {
        _ if was_running => (icons::BUG, theme::bad()),
        Some(held) if is_it(&held.kernel) => (icons::PAUSE, theme::warning()),
        _ if is_changed => (icons::PENCIL_SIMPLE, theme::text()),
        _ => ("", if kernel.rate > 0.0 { theme::text() } else { dim }),
    };
    let turns = if kernel.turns.len() > 1 { format!("  ×{}", kernel.turns.len()) } else { String::new() };
    let name = format!("{mark}{}{}{turns}", if mark.is_empty() { "" } else { " " }, kernel.name);
    truncated(&painter, area.with_min_x(area.left() + 6.0).with_max_x(often.left() - 4.0), name, colour);
    let hint = format!(
        "{}\n{} so far, {} in each frame",
        kernel.name,
        crate::stats::counted(kernel.launches as usize, "launch"),
        kernel.turns.len()
    );
    painted(response, &format!("Kernel {}", kernel.name)).on_hover_text(hint).clicked()
}
