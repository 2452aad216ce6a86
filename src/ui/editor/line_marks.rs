//! What the editor shows around its lines: their numbers and problems, a work-item's values, a diff's, and a profile.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use egui::text::LayoutJob;
use egui::{Align2, Color32, CursorIcon, FontId, Rect, Response, RichText, Sense, Shape, TextFormat, Ui, pos2, vec2};

use super::text_area::Grid;
use crate::check::SiteKind;
use crate::check::profile::LineProfile;
use crate::check::trace::{Effect, Execution};
use crate::error::{Diagnostic, Location, Severity};
use crate::files::is_same_file;
use crate::inspect::diff::LineValues;
use crate::ui::diff::both_values;
use crate::ui::state::Problem;
use crate::ui::widgets::{count, painted};
use crate::ui::{State, lane_picture, profiler, theme, variables};

/// The title and the right edge of each column of a profile's figures. The lanes' picture follows them.
const COLUMNS: [(&str, f32); 4] = [("runs", 50.0), ("lanes", 96.0), ("coalesced", 158.0), ("turns", 214.0)];
const PICTURE_WIDTH: f32 = 64.0;
pub const PROFILE_MARGIN: f32 = COLUMNS[3].1 + 10.0 + PICTURE_WIDTH;
const LONGEST_VALUE: usize = 64;

pub fn margin_width(state: &State) -> f32 {
    state.current_profile().map_or(0.0, |_| PROFILE_MARGIN)
}

pub fn margin_titles(ui: &mut Ui, margin: f32) {
    if margin > 0.0 {
        let area = ui.allocate_space(vec2(margin, 10.0)).1;
        for (title, right) in COLUMNS.into_iter().chain([("addresses", margin - 4.0)]) {
            ui.painter().text(
                pos2(area.left() + 4.0 + right, area.center().y),
                Align2::RIGHT_CENTER,
                title,
                FontId::proportional(11.0),
                theme::dim(),
            );
        }
    }
}

/// Says whether a location is in one file. Comparing paths asks the disk, so each is compared once.
struct FileMatcher<'a> {
    file: &'a Path,
    known: HashMap<&'a Path, bool>,
}

impl<'a> FileMatcher<'a> {
    fn line(&mut self, location: &'a Location) -> Option<usize> {
        let is_here = *self.known.entry(&location.file).or_insert_with(|| is_same_file(&location.file, self.file));
        is_here.then_some(location.line)
    }
}

/// One work-item's run through one file, up to the step that is shown.
#[derive(Default)]
struct TraceMarks {
    /// The effects of the last run of each of a line's statements.
    effects: HashMap<usize, Vec<Effect>>,
    /// Lines with statements, and whether any ran at all.
    has_run: HashMap<usize, bool>,
    current: Option<usize>,
    callers: Vec<usize>,
}

impl TraceMarks {
    fn new<'a>(execution: &'a Execution, chosen: Option<usize>, file: &mut FileMatcher<'a>) -> Self {
        let lines: Vec<Option<usize>> = execution.sites.places.iter().map(|place| file.line(place)).collect();
        let line_of = |step: usize| lines[execution.sites.all[execution.steps[step].site].place];
        let callers: Vec<usize> = chosen.iter().flat_map(|&step| execution.stack(step).skip(1)).collect();
        let mut marks = Self {
            current: chosen.and_then(line_of),
            callers: callers.iter().filter_map(|&step| line_of(step)).collect(),
            ..Self::default()
        };
        let statements = execution
            .sites
            .all
            .iter()
            .filter(|site| matches!(site.kind, SiteKind::Statement { .. }) && execution.is_whole());
        marks.has_run.extend(statements.filter_map(|site| Some((lines[site.place]?, false))));
        marks.has_run.extend((0..execution.steps.len()).filter_map(|step| Some((line_of(step)?, true))));

        // A statement whose call has not returned has set nothing yet.
        let count = chosen.map_or(execution.steps.len(), |step| step + 1);
        let last_runs: BTreeMap<usize, usize> =
            (0..count).filter(|step| !callers.contains(step)).map(|step| (execution.steps[step].site, step)).collect();
        let shown: HashSet<usize> = last_runs.into_values().collect();
        execution.replay(count, |step, variables| {
            let Some(line) = line_of(step).filter(|_| shown.contains(&step)) else { return };
            let effects = marks.effects.entry(line).or_default();
            for effect in execution.effects(step, variables) {
                effects.retain(|earlier| earlier.name != effect.name);
                effects.push(effect);
            }
        });
        marks
    }
}

/// Writes after a line's text, and moves `x` past that.
fn remark(ui: &Ui, x: &mut f32, row: Rect, words: &str, format: TextFormat, sense: Sense) -> Response {
    let galley = ui.painter().layout_job(LayoutJob::single_section(words.to_owned(), format));
    let area = Rect::from_min_size(pos2(*x, row.center().y - galley.size().y / 2.0), galley.size());
    ui.painter().galley(area.min, galley, theme::text());
    *x = area.right() + 14.0;
    painted(ui.interact(area, ui.scope_id().with((row.top() as i32, words)), sense), words)
}

fn problem(ui: &Ui, x: &mut f32, row: Rect, diagnostic: &Diagnostic) -> Color32 {
    let colour = if diagnostic.severity == Severity::Warning { theme::warning() } else { theme::bad() };
    let hint = [std::slice::from_ref(&diagnostic.message), &diagnostic.details].concat().join("\n");
    remark(ui, x, row, &diagnostic.message, TextFormat::simple(FontId::proportional(12.0), colour), Sense::hover())
        .on_hover_text(RichText::new(hint).color(colour));
    colour
}

fn values(
    ui: &Ui,
    state: &mut State,
    x: &mut f32,
    row: Rect,
    execution: &Execution,
    effects: &[Effect],
    is_current: bool,
) {
    for Effect { name, value, order, change } in effects {
        let whole = format!("{name} = {value}");
        let short = format!("{name} = {value:.4}");
        let words =
            short.char_indices().nth(LONGEST_VALUE).map_or(short.clone(), |(end, _)| format!("{}…", &short[..end]));
        let format =
            TextFormat::simple(FontId::monospace(12.0), if is_current { theme::text() } else { theme::good() });
        let response = remark(ui, x, row, &words, format, Sense::click());
        match change.as_ref().and_then(|change| {
            variables::watch_of_change(execution, change, state.inspection.stepping.position.is_some())
        }) {
            _ if !value.is_finite() => variables::follow_nan_on_click(state, response, &whole, *order),
            Some(watch) => variables::watch_on_click(state, response, &whole, watch),
            None => drop(response.on_hover_text(whole)),
        }
    }
}

fn figures(ui: &Ui, left: f32, row: Rect, line: &LineProfile, most_operations: u64) -> Shape {
    let grade = |share: Option<f64>| match share {
        Some(..0.35) => theme::bad(),
        Some(..0.7) => theme::warning(),
        _ => theme::dim(),
    };
    let [global, local] =
        [line.global.as_ref(), line.most_turns()].map(|access| access.map(|access| 1.0 / access.excess));
    // A misaligned access takes twice the sectors, and that is no fault.
    let colours = [theme::text(), grade(line.active_lanes), grade(global.map(|share| 1.5 * share)), grade(local)];
    let texts = std::iter::once(count(line.runs)).chain(line.figures());
    for ((text, (_, right)), colour) in texts.zip(COLUMNS).zip(colours) {
        ui.painter().text(
            pos2(left + right, row.center().y),
            Align2::RIGHT_CENTER,
            text,
            FontId::monospace(11.5),
            colour,
        );
    }
    let picture =
        Rect::from_min_size(pos2(left + COLUMNS[3].1 + 10.0, row.top() + 1.0), vec2(PICTURE_WIDTH, row.height() - 2.0));
    lane_picture::small(ui, picture, line);
    let area = Rect::from_x_y_ranges(left..=picture.right(), row.y_range());
    let name = format!("Profile of line {}: {} runs, {}", line.location.line, line.runs, line.figures().join(", "));
    painted(ui.interact(area, ui.scope_id().with(("profile", line.location.line)), Sense::hover()), &name)
        .on_hover_ui(|ui| lane_picture::details(ui, line));
    let share = line.operations as f32 / most_operations.max(1) as f32;
    Shape::rect_filled(
        area.with_max_x(left + share * (COLUMNS[0].1 + 4.0)).shrink2(vec2(0.0, 1.0)),
        2,
        theme::accent().gamma_multiply(0.25),
    )
}

/// `rows` are the visible lines of a document. Returns what is to lie behind the text.
pub fn paint(
    ui: &mut Ui,
    state: &mut State,
    document: usize,
    grid: &Grid,
    rows: &[(usize, Rect)],
    problems: &[Problem],
) -> Vec<Shape> {
    let path = state.editor.documents[document].path.clone();
    // The lines have moved once the text is edited.
    let is_running = state.editor.documents[document].is_running();
    let result = state.debug_result().filter(|_| is_running);
    let execution = result.as_ref().and_then(|result| result.execution());
    let profile = state.current_profile().filter(|_| is_running);

    let mut file = FileMatcher { file: &path, known: HashMap::new() };
    let chosen = execution.and_then(|execution| state.inspection.stepping.marked_step(execution));
    let trace = execution.map(|execution| TraceMarks::new(execution, chosen, &mut file)).unwrap_or_default();
    // A line that several kernels share shows the figures of the one that is chosen.
    let passes = profile.iter().flat_map(|profile| profile.passes.iter().chain(profiler::chosen_pass(state, profile)));
    let profiled: HashMap<usize, &LineProfile> =
        passes.flat_map(|pass| &pass.lines).filter_map(|line| Some((file.line(&line.location)?, line))).collect();
    let diff = state.current_diff().filter(|_| is_running);
    let parting = diff.as_ref().and_then(|diff| diff.main_parting()?.explanation.as_ref().ok());
    let parting_line = parting.and_then(|parting| file.line(&parting.location));
    let differing = parting.iter().flat_map(|parting| &parting.lines);
    let differing: Vec<(usize, &LineValues)> =
        differing.filter_map(|values| Some((file.line(&values.location)?, values))).collect();
    let most_operations = profiled.values().map(|line| line.operations).max().unwrap_or(0);
    let margin = margin_width(state);

    let mut bands = Vec::new();
    let whole = ui.clip_rect();
    for &(line, row) in rows {
        let band = Rect::from_x_y_ranges(whole.x_range(), row.y_range());
        let gutter = Rect::from_x_y_ranges(grid.view.left() - grid.gutter..=grid.view.left(), row.y_range());
        ui.set_clip_rect(whole.with_min_x(grid.view.left()));
        let mut x = row.right() + 24.0;
        let mut number_colour = theme::dim().gamma_multiply(0.6);
        if trace.has_run.get(&line) == Some(&false) {
            ui.painter().rect_filled(row, 0, theme::backdrop().gamma_multiply(0.66));
        }
        let colour = if parting_line == Some(line) { theme::warning() } else { theme::dim() };
        let mut both: Vec<String> =
            differing.iter().filter(|(at, _)| *at == line).map(|(_, values)| both_values(values)).collect();
        if let Some(parting) = parting.filter(|_| parting_line == Some(line)) {
            both = vec![parting.values.as_ref().map_or("the runs part here".to_owned(), both_values)];
            bands.push(Shape::rect_filled(band, 0, colour.gamma_multiply(0.18)));
        }
        // The traced work-item's own values take their place.
        for words in both.iter().filter(|_| execution.is_none() || parting_line == Some(line)) {
            remark(ui, &mut x, row, words, TextFormat::simple(FontId::monospace(12.0), colour), Sense::hover())
                .on_hover_text("This run's value, and then the other's");
        }
        if let Some((execution, effects)) = execution.zip(trace.effects.get(&line)) {
            values(ui, state, &mut x, row, execution, effects, trace.current == Some(line));
        }
        if let Some(diagnostic) =
            problems.iter().find(|problem| problem.line + 1 == line).map(|problem| &problem.diagnostic)
        {
            number_colour = problem(ui, &mut x, row, diagnostic);
            bands.push(Shape::rect_filled(band, 0, number_colour.gamma_multiply(0.1)));
        }
        // What does not fit can be scrolled to.
        ui.expand_to_include_x(x);
        ui.set_clip_rect(whole);
        if trace.current == Some(line) || trace.callers.contains(&line) {
            number_colour = theme::text();
            bands.push(Shape::rect_filled(
                band,
                0,
                theme::accent().gamma_multiply(if trace.current == Some(line) { 0.3 } else { 0.12 }),
            ));
        }
        if let Some(execution) = execution.filter(|_| trace.has_run.get(&line) == Some(&true)) {
            let name = format!("Run to line {line}");
            let response = painted(ui.interact(gutter, ui.scope_id().with(&name), Sense::click()), &name);
            if response.on_hover_text(&name).on_hover_cursor(CursorIcon::PointingHand).clicked() {
                let is_wanted = |at: &Location| at.line == line && is_same_file(&at.file, &path);
                if let Some(step) = execution.run_to(chosen, is_wanted) {
                    state.go_to_step(execution, step);
                }
            }
        }
        bands.extend(
            profiled.get(&line).map(|figure| figures(ui, gutter.left() - margin, row, figure, most_operations)),
        );
        ui.painter().text(
            gutter.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            line,
            grid.font.clone(),
            number_colour,
        );
    }
    bands
}
