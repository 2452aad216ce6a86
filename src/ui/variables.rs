//! The traced work-item at the step that is shown: its variables, and what it read.

use egui::{CollapsingHeader, CursorIcon, Label, Response, RichText, Sense, Ui};

use super::debugger::fault_colour;
use super::widgets::{coloured_note, note, painted};
use super::{State, expressions, local_memory, theme};
use crate::check::checks::not_finite::NOT_FINITE;
use crate::check::checks::races::RACE;
use crate::check::checks::written_twice::WRITTEN_TWICE;
use crate::check::trace::{Access, Change, Contents, Execution};
use crate::check::{Trace, Value, Variable};
use crate::debugger::{DebugResult, Watch};
use crate::lang::{Type, TypeKind};

const READS_LISTED: usize = 12;
const ELEMENTS_LISTED: usize = 256;

/// Part of a variable.
struct Part<'a> {
    name: String,
    data_type: &'a Type,
    offset: usize,
}

impl<'a> Part<'a> {
    fn children(&self) -> Vec<Part<'a>> {
        let part = |name: String, data_type, offset| Part {
            name: format!("{}{name}", self.name),
            data_type,
            offset: self.offset + offset,
        };
        match &self.data_type.kind {
            TypeKind::Array(element, count) => (0..*count.min(&ELEMENTS_LISTED))
                .map(|index| part(format!("[{index}]"), &**element, index * element.bytes().unwrap_or(0)))
                .collect(),
            TypeKind::Record(record) => record
                .fields
                .iter()
                .map(|field| part(format!(".{}", field.name), &field.data_type, field.offset))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The picture is of this run of the statement if `is_exact`, and otherwise of its last in each work-item.
    fn watch(&self, change: &Change, is_exact: bool) -> Option<Watch> {
        let numeric = if self.data_type.kind == TypeKind::Bool {
            crate::lang::Numeric::named("uchar")
        } else {
            self.data_type.numeric()
        };
        let occurrence = is_exact.then_some(change.occurrence);
        Some(Watch::Variable {
            name: self.name.clone(),
            site: change.site,
            occurrence,
            offset: self.offset,
            numeric: numeric?,
        })
    }
}

/// For the number or vector that a change has set.
pub fn watch_of_change(execution: &Execution, change: &Change, is_exact: bool) -> Option<Watch> {
    let variable = &execution.sites.variables[change.variable];
    let whole = Part { name: variable.name.clone(), data_type: &variable.data_type, offset: 0 };
    std::iter::successors(Some(whole), |part| part.children().into_iter().rfind(|child| child.offset <= change.offset))
        .last()?
        .watch(change, is_exact)
}

pub fn watch_on_click(state: &mut State, response: Response, whole: &str, watch: Watch) {
    let shown = &mut state.inspection.debug_query.watch;
    let hint = format!("{whole}\nClick to see it as a picture, and again for the output.");
    if response.on_hover_text(hint).on_hover_cursor(CursorIcon::PointingHand).clicked() {
        *shown = Some(watch).filter(|watch| shown.as_ref() != Some(watch));
    }
}

/// `order` is that of the event that has the NaN or the infinity.
pub fn follow_nan_on_click(state: &mut State, response: Response, whole: &str, order: usize) {
    let hint = format!("{whole}\nClick to go to where that was first made.");
    if response.on_hover_text(hint).on_hover_cursor(CursorIcon::PointingHand).clicked()
        && let Some(result) = state.debug_result()
    {
        state.follow_nan(&result, order);
    }
}

pub fn value_row(ui: &mut Ui, words: String, colour: egui::Color32) -> Response {
    ui.add(
        Label::new(RichText::new(words).monospace().size(11.5).color(colour))
            .truncate()
            .selectable(false)
            .show_tooltip_when_elided(false)
            .sense(Sense::click()),
    )
}

fn part_row(
    ui: &mut Ui,
    state: &mut State,
    execution: &Execution,
    part: &Part,
    contents: &Contents,
    type_name: &str,
    is_changed: bool,
) {
    let value_of = |part: &Part| {
        Value::decode(part.data_type, contents.bytes.get(part.offset..).unwrap_or_default(), &execution.memory)
    };
    let value = value_of(part);
    let usual = if is_changed { theme::good() } else { theme::text() };
    let colour = if value.is_finite() { usual } else { fault_colour(NOT_FINITE.code) };
    let is_exact = state.inspection.stepping.position.is_some();
    let lanes = part.data_type.numeric().filter(|numeric| numeric.lanes > 1);
    let scalar: Option<Type> = lanes.map(|numeric| TypeKind::Number(numeric.scalar()).into());
    let mut children = part.children();
    for (numeric, scalar) in lanes.iter().zip(&scalar) {
        let name =
            |lane: usize| if numeric.lanes <= 4 { ["x", "y", "z", "w"][lane].to_owned() } else { format!("s{lane:x}") };
        children.extend((0..numeric.lanes).map(|lane| Part {
            name: format!("{}.{}", part.name, name(lane)),
            data_type: scalar,
            offset: part.offset + lane * numeric.bytes,
        }));
    }
    let row = |ui: &mut Ui, state: &mut State| {
        let response = painted(
            value_row(ui, format!("{} = {value:.5}", part.name), colour),
            &format!("Variable {} = {value}", part.name),
        );
        let whole = format!("{type_name} {} = {value}", part.name);
        match contents.last_change.and_then(|change| part.watch(change, is_exact)) {
            _ if let Some(change) = contents.last_change.filter(|_| !value.is_finite()) => {
                follow_nan_on_click(state, response, whole.trim_start(), change.order);
            }
            Some(watch) => watch_on_click(state, response, whole.trim_start(), watch),
            None => drop(response.on_hover_text(whole.trim_start())),
        }
    };
    if children.is_empty() {
        ui.horizontal(|ui| {
            ui.add_space(ui.spacing().indent);
            row(ui, state)
        });
        return;
    }
    let header = egui::collapsing_header::CollapsingState::load_with_default_open(
        ui.ctx(),
        ui.scope_id().with(&part.name),
        false,
    );
    header.show_header(ui, |ui| row(ui, state)).body(|ui| {
        for child in &children {
            part_row(ui, state, execution, child, contents, "", is_changed);
        }
    });
}

fn variables(ui: &mut Ui, state: &mut State, execution: &Execution, step: usize) {
    let stack: Vec<&str> = execution.stack(step).map(|step| execution.function(step)).collect();
    note(ui, format!("After line {}, in {}", execution.location(step).line, stack.join(", called by ")));
    let contents = execution.replay(step + 1, |_, _| ());
    let changed = execution.set_by(step);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 17.0;
        ui.spacing_mut().indent = 14.0;
        // A pointer argument that has not moved says nothing.
        let has_news = |(index, variable): &(usize, &Variable)| {
            execution.value(*index, &contents[*index]) != Value::Text(variable.name.clone())
        };
        for (index, variable) in execution.in_scope(step).into_iter().filter(has_news) {
            let part = Part { name: variable.name.clone(), data_type: &variable.data_type, offset: 0 };
            part_row(ui, state, execution, &part, &contents[index], &variable.type_name, changed.contains(&index));
        }
    });
}

/// The reads to show, each with its step: those of the chosen step, or else all that lead up to the shown one.
pub fn shown_reads<'a>(state: &State, execution: &'a Execution) -> impl Iterator<Item = (usize, &'a Access)> + use<'a> {
    let stepping = &state.inspection.stepping;
    let end =
        stepping.marked_step(execution).and_then(|step| execution.step_over(step)).unwrap_or(execution.steps.len());
    let steps = stepping.chosen_step(execution).map_or(0..end, |step| step..step + 1);
    steps.flat_map(move |step| {
        execution.steps[step].accesses.iter().filter(|access| !access.is_store).map(move |access| (step, access))
    })
}

fn read_row(ui: &mut Ui, state: &mut State, result: &DebugResult, execution: &Execution, step: usize, access: &Access) {
    let value = execution.accessed_value(access);
    let row = value_row(
        ui,
        format!("{} = {value:.3}", access.name),
        if value.is_finite() { theme::accent() } else { fault_colour(NOT_FINITE.code) },
    );
    let line = execution.location(step).line;
    let hint = match access.address {
        Some(_) => {
            format!("{value}\nClick for the work-item that wrote it. Right-click for line {line}, which reads it.")
        }
        None => format!("{value}\nClick for line {line}, which reads it."),
    };
    let row = painted(row, &format!("Read {} = {value:.3}", access.name))
        .on_hover_text(hint)
        .on_hover_cursor(CursorIcon::PointingHand);
    if row.secondary_clicked() || (row.clicked() && access.address.is_none()) {
        state.go_to_step(execution, step);
    } else if row.clicked() && value.is_finite() {
        state.follow_load(result, access, access.first_address());
    } else if row.clicked() {
        state.follow_nan(result, access.order);
    }
}

fn reads(ui: &mut Ui, state: &mut State, result: &DebugResult, execution: &Execution) {
    let reads: Vec<(usize, &Access)> = shown_reads(state, execution).collect();
    let stepping = &state.inspection.stepping;
    let whose = match (stepping.chosen_step(execution), stepping.marked_step(execution)) {
        (Some(_), _) => "in this step",
        (None, Some(_)) => "so far",
        (None, None) => "in all",
    };
    let title = format!("{} read{} {whose}", reads.len(), if reads.len() == 1 { "" } else { "s" });
    CollapsingHeader::new(RichText::new(title).small()).id_salt("reads").default_open(true).show_unindented(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = egui::ScrollArea::vertical().max_height(15.0 * READS_LISTED as f32).auto_shrink([false, true]);
        list.show_rows(ui, 15.0, reads.len(), |ui, visible| {
            for &(step, access) in &reads[visible] {
                read_row(ui, state, result, execution, step, access);
            }
        });
    });
}

/// Without Clang, positions are all that is known of the reads.
fn read_positions(ui: &mut Ui, trace: &Trace) {
    let reads: Vec<String> = trace.reads.iter().take(READS_LISTED).map(|[x, y]| format!("({x},\u{a0}{y})")).collect();
    let more = if trace.read_count > READS_LISTED { " …" } else { "" };
    coloured_note(ui, format!("{} reads  {}{more}", trace.read_count, reads.join(" ")), theme::accent());
}

/// The search, the variables and the watches. They stand beside the code while the editor is open.
pub fn scope(ui: &mut Ui, state: &mut State) {
    let Some(result) = state.debug_result() else { return };
    let Some(execution) = result.execution() else { return };
    let Some(step) = state.inspection.stepping.shown_step(execution) else { return };
    expressions::show(ui, state, &result, execution, step);
    variables(ui, state, execution, step);
}

pub fn panel(ui: &mut Ui, state: &mut State) {
    let Some(result) = state.debug_result() else { return };
    let Some(trace) = &result.report.trace else { return };
    let mut title = format!("Pixel {}, {}", trace.pixel[0], trace.pixel[1]);
    if result.report.passes.len() > 1 || !state.inspection.history.trail.is_empty() {
        title += &format!(", in {}", trace.kernel);
    }
    ui.label(RichText::new(title).font(theme::strong(13.0)));
    if let Some(words) = &result.report.nan_note {
        coloured_note(ui, words.replace('`', ""), fault_colour(NOT_FINITE.code));
    }
    note(ui, trace.ids()).on_hover_text("The arrow keys go to its neighbours.");
    if let Some(words) = &trace.race_note {
        coloured_note(ui, words, fault_colour(RACE.code));
    }
    if let Some([x, y, _]) = trace.second_writer {
        coloured_note(ui, format!("Work-item {x}, {y} writes it too."), fault_colour(WRITTEN_TWICE.code));
    }
    match state.inspection.stepping.shown_step(&trace.execution).map(|step| (&trace.execution, step)) {
        Some((execution, step)) => {
            reads(ui, state, &result, execution);
            local_memory::show(ui, trace, execution, step);
            if state.editor.shown.is_none() {
                scope(ui, state);
            }
        }
        None => read_positions(ui, trace),
    }
    if !trace.printed.is_empty() {
        egui::Frame::new().fill(theme::backdrop()).corner_radius(4).inner_margin(6).show(ui, |ui| {
            let printed = Label::new(RichText::new(trace.printed.trim_end()).monospace()).selectable(true);
            egui::ScrollArea::vertical()
                .id_salt("printed")
                .max_height(140.0)
                .auto_shrink([false, true])
                .show(ui, |ui| ui.add(printed));
        });
    }
}
