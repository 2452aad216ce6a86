//! Where the device's time goes: the timeline of launches, and the tuner's heat maps.

use egui::{Align2, FontId, Rect, Sense, Ui, vec2};

use super::widgets::{coloured_note, drop_down, named, note, row};
use super::{Request, State, figures, theme};
use crate::chain::StageId;
use crate::compute::{Measurement, TimedCommand};
use crate::engine::Report;
use crate::inspect::metrics::{Figure, Units};
use crate::inspect::tuner::{Cell, Sweep, Tuning, UNSTABLE, Verdict};
use crate::stats::duration;

const MOST_LAUNCHES: usize = 40;

pub fn bytes(count: usize) -> String {
    if count < 4096 { format!("{count} B") } else { format!("{:.1} KiB", count as f64 / 1024.0) }
}

/// The launches of the stage that is shown.
pub fn timeline(ui: &mut Ui, state: &State, report: &Report) {
    let Some((stage, timed)) = state
        .setup
        .shown_stage()
        .and_then(|stage| Some((stage, report.stage(stage.id)?)))
        .filter(|(_, timed)| !timed.launches.is_empty())
    else {
        note(ui, "These are listed for the stage that is shown, once it runs.");
        return;
    };
    let span = timed.launches.iter().map(|launch| launch.start + launch.seconds).fold(1e-9, f64::max);
    note(ui, format!("{}: {} from the first command to the last", stage.settings.filter.name, duration(span)));
    if let Some(seconds) = timed.seconds().filter(|[_, conversions]| *conversions > 0.0) {
        let [kernels, conversions] = seconds.map(duration);
        note(ui, format!("Your kernels take {kernels}, and clscope's conversions {conversions}"));
    }
    for launch in timed.launches.iter().take(MOST_LAUNCHES) {
        let is_users = launch.group.is_some() && !timed.is_conversion(launch);
        launch_row(ui, launch, is_users, span, report.copy_speed, state.status.machine.is_cpu);
    }
    if timed.launches.len() > MOST_LAUNCHES {
        note(ui, format!("and {} more", timed.launches.len() - MOST_LAUNCHES));
    }
}

fn launch_row(ui: &mut Ui, launch: &TimedCommand, is_users: bool, span: f64, copy_speed: Option<f64>, is_cpu: bool) {
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let font = FontId::proportional(12.0);
    let colour = if is_users { theme::text() } else { theme::dim() };
    ui.painter().text(area.left_top(), Align2::LEFT_TOP, &launch.name, font.clone(), colour);
    ui.painter().text(area.right_top(), Align2::RIGHT_TOP, duration(launch.seconds), font, colour);
    let track = area.with_min_y(area.bottom() - 4.0);
    let at = |seconds: f64| area.left() + (area.width() - 4.0) * (seconds / span) as f32;
    ui.painter().rect_filled(track, 2, theme::field());
    let lasting = at(launch.start)..=at(launch.start + launch.seconds).max(at(launch.start) + 4.0);
    ui.painter().rect_filled(
        Rect::from_x_y_ranges(lasting, track.y_range()),
        2,
        if is_users { theme::accent() } else { theme::dim() },
    );
    let Some([width, height, depth]) = launch.group else { return };
    let share = copy_speed.map(|speed| {
        format!(" · {:.0}% of copy speed", 100.0 * launch.traffic_bytes as f64 / launch.seconds.max(1e-9) / speed)
    });
    let depth = if depth > 1 { format!("×{depth}") } else { String::new() };
    // A CPU's driver counts the stack that every kernel has, and NVIDIA's always says 0.
    let has_private = launch.private_bytes > 0 && !is_cpu;
    let private = if has_private { format!(" · private {}", bytes(launch.private_bytes)) } else { String::new() };
    let words =
        format!("{width}×{height}{depth} · local {}{private}{}", bytes(launch.local_bytes), share.unwrap_or_default());
    note(ui, words).on_hover_text("The work-group; the memory of each group and of each work-item; and the bandwidth, if each buffer is touched once");
    if has_private {
        coloured_note(
            ui,
            "Private memory suggests spilled registers, or an array with a varying index.",
            theme::warning(),
        );
    }
}

fn with_spread(time: Measurement) -> String {
    format!("{} ± {:.0}%", duration(time.median), 100.0 * time.spread / time.median)
}

/// Returns the setting that was clicked.
pub fn tuning(ui: &mut Ui, tuning: &Tuning) -> Option<Cell> {
    let chosen =
        tuning.sweeps.iter().filter_map(|sweep| heat_map(ui, sweep, tuning.winner.as_ref(), Figure::default())).last();
    match &tuning.winner {
        _ if !tuning.finished => note(ui, "Tuning…"),
        _ if tuning.is_unstable => {
            coloured_note(ui, format!("Nothing was tuned, since {UNSTABLE}. Debug looks for the race."), theme::bad())
        }
        Some(winner @ Cell { verdict: Verdict::Same(time), .. }) => {
            let words =
                format!("Applied {}: from {} to {}.", winner.options(), with_spread(tuning.before), with_spread(*time));
            coloured_note(ui, words, theme::good())
        }
        _ => note(
            ui,
            format!("Nothing is faster, beyond the noise, than the {} that it had.", with_spread(tuning.before)),
        ),
    };
    chosen
}

/// Shown below the tuner's results. A change tunes again.
pub fn tuning_tolerance(ui: &mut Ui, state: &mut State, id: StageId) {
    let analysis = state.analyses.entry(id);
    if analysis.tuning.is_none() {
        return;
    }
    let mut is_changed = false;
    row(ui, "tolerance", |ui| {
        let tolerance = &mut analysis.tolerance;
        let field = named(ui.add(figures::amount_field(&mut tolerance.amount, 0.0, 50.0)), "Tolerance");
        is_changed = field.drag_stopped() || (field.changed() && !field.dragged());
        field.on_hover_text("How far a faster setting's results may be from the present ones");
        drop_down(ui, "Units of the tolerance", tolerance.units.name(), |ui| {
            for units in [Units::Levels, Units::Stored] {
                is_changed |= ui.selectable_value(&mut tolerance.units, units, units.name()).changed();
            }
        });
    });
    if let Some(stage) = state.setup.stage_mut(id).filter(|_| is_changed) {
        state.analyses.restart_tuning(stage);
        state.requests.push(Request::Tune(Some(id)));
    }
}

/// How far a score is from the best of its sweep, from 0 to 1. It goes by rank, since one wild score would flatten the rest.
fn shortfall(sweep: &Sweep, score: f64, figure: Figure) -> f32 {
    let scores = || {
        sweep.cells.iter().filter_map(|cell| if let Verdict::Scored(score) = cell.verdict { Some(score) } else { None })
    };
    scores().filter(|other| figure.is_better(*other, score)).count() as f32 / (scores().count() - 1).max(1) as f32
}

/// Returns the setting that was clicked. `figure` is that of the scored cells.
pub fn heat_map(ui: &mut Ui, sweep: &Sweep, winner: Option<&Cell>, figure: Figure) -> Option<Cell> {
    note(ui, &sweep.title);
    let times = sweep
        .cells
        .iter()
        .filter_map(|cell| if let Verdict::Same(time) = cell.verdict { Some(time.median) } else { None });
    let fastest = times.fold(f64::INFINITY, f64::min);
    let font = FontId::proportional(10.5);
    // Long numbers shrink to fit their cells.
    let fitted = |words: &str, width: f32| {
        let longest = words.lines().map(|line| line.chars().count()).max().unwrap_or(1);
        FontId::proportional((1.7 * width / longest as f32).clamp(8.0, font.size))
    };
    let mut chosen = None;
    let margin = 10.0 + 6.0 * sweep.rows.iter().map(String::len).max().unwrap_or(0) as f32;
    let size = vec2((ui.available_width() - margin) / sweep.columns.len() as f32, 29.0);
    let (id, area) = ui.allocate_space(vec2(ui.available_width(), size.y * (sweep.rows.len() + 1) as f32));
    let cell_area = |column: usize, row: usize| {
        Rect::from_min_size(area.min + vec2(margin, 0.0) + size * vec2(column as f32, row as f32), size)
    };
    for (column, name) in sweep.columns.iter().enumerate() {
        ui.painter().text(
            cell_area(column, 0).center(),
            Align2::CENTER_CENTER,
            name,
            fitted(name, size.x - 2.0),
            theme::dim(),
        );
    }
    for (row, (name, cells)) in sweep.rows.iter().zip(sweep.cells.chunks(sweep.columns.len())).enumerate() {
        ui.painter().text(
            cell_area(0, row + 1).left_center() - vec2(5.0, 0.0),
            Align2::RIGHT_CENTER,
            name,
            font.clone(),
            theme::dim(),
        );
        for (column, cell) in cells.iter().enumerate() {
            let (fill, words, hint) = match &cell.verdict {
                Verdict::Same(time) => (
                    theme::fast().lerp_to_gamma(theme::slow(), (time.median / fastest).log2().min(1.0) as f32),
                    with_spread(*time),
                    "Click to use it.",
                ),
                &Verdict::Scored(score) => (
                    theme::fast().lerp_to_gamma(theme::slow(), shortfall(sweep, score, figure)),
                    figure.number(score),
                    "Click to use it.",
                ),
                Verdict::Differs(time) => (theme::field(), duration(time.median), "It changes the pixels."),
                Verdict::Unstable(time) => (theme::field(), duration(time.median), UNSTABLE),
                Verdict::Failed(cause) => (theme::panel(), "cannot".to_owned(), cause.as_str()),
                Verdict::Waiting => (theme::panel(), String::new(), "Not yet tried."),
            };
            let area = cell_area(column, row + 1).shrink(1.0);
            let is_winner = winner == Some(cell);
            ui.painter().rect(
                area,
                3,
                fill,
                (if is_winner { 1.5 } else { 0.0 }, theme::text()),
                egui::StrokeKind::Inside,
            );
            let words = words.replace(" ± ", "\n± ");
            let written = ui.painter().with_clip_rect(area.intersect(ui.clip_rect())).text(
                area.center(),
                Align2::CENTER_CENTER,
                &words,
                fitted(&words, area.width()),
                theme::text(),
            );
            if let Verdict::Differs(_) | Verdict::Unstable(_) = cell.verdict {
                ui.painter().hline(written.x_range(), area.center().y, (1.2, theme::bad()));
            }
            let response = named(ui.interact(area, id.with((row, column)), Sense::click()), &cell.options());
            if response.on_hover_text(format!("{}\n{hint}", cell.options())).clicked()
                && matches!(cell.verdict, Verdict::Same(_) | Verdict::Scored(_))
            {
                chosen = Some(cell.clone());
            }
        }
    }
    chosen
}
