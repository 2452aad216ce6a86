//! What the user types about the traced statement: a condition to search the work-items for, and expressions to watch.

use egui::{Key, TextEdit, Ui};

use super::variables::{value_row, watch_on_click};
use super::widgets::{coloured_note, from_the_right, icon_button, named, note, painted};
use super::{State, icons, theme};
use crate::check::trace::Execution;
use crate::debugger::{DebugResult, Evaluated, Expression, Matches, Watch};

/// A field for OpenCL C. Returns its text when Enter is pressed.
fn field(ui: &mut Ui, text: &mut String, name: &str, hint: String, help: &str) -> Option<String> {
    let field = named(ui.add(TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY)), name)
        .on_hover_text(help);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    Some(text.trim().to_owned()).filter(|text| is_entered && !text.is_empty())
}

pub fn show(ui: &mut Ui, state: &mut State, result: &DebugResult, execution: &Execution, step: usize) {
    let Some(pass) = result.report.traced.as_ref().map(|traced| traced.run.pass) else { return };
    let (line, stepping) = (execution.location(step).line, &mut state.inspection.stepping);
    let [condition, expression] = ui.columns_const(|[left, right]| {
        let finds = "A condition in OpenCL C. Enter marks the work-items for which it holds at this line, and goes to the first.";
        let watches = "An expression in OpenCL C. It is evaluated each time that this statement runs, with no change to the file.";
        [
            field(left, &mut stepping.condition, "Condition", format!("Find at line {line}: x > 3"), finds),
            field(right, &mut stepping.expression, "Watch expression", format!("Watch at line {line}: a * b"), watches),
        ]
    });
    if let Some(text) = condition {
        state.search(execution, step, text);
    }
    if let Some(text) = expression {
        let (expression, all) = (
            Expression { pass, site: execution.steps[step].site, text },
            &mut state.inspection.debug_query.expressions,
        );
        all.extend((!all.contains(&expression)).then_some(expression));
        state.inspection.stepping.expression.clear();
    }
    matches(ui, state, result);
    for expression in
        state.inspection.debug_query.expressions.clone().iter().filter(|expression| expression.pass == pass)
    {
        let evaluated = result.report.evaluated.iter().find(|evaluated| evaluated.expression == *expression);
        watch_row(ui, state, execution, step, expression, evaluated);
    }
}

fn matches(ui: &mut Ui, state: &mut State, result: &DebugResult) {
    let Some(asked) = &state.inspection.debug_query.search else { return };
    match result.report.matches.as_ref().filter(|_| result.query.search.as_ref() == Some(asked)) {
        None => drop(note(ui, "Searching…")),
        Some(Err(reason)) => drop(coloured_note(ui, reason, theme::bad())),
        Some(Ok(Matches { count, work_items, traced, .. })) => drop(ui.horizontal(|ui| {
            let which = traced.map_or(String::new(), |rank| format!("Match {} of ", rank + 1));
            let words =
                if which.is_empty() { format!("{count} of {work_items} match") } else { format!("{which}{count}") };
            note(ui, words)
                .on_hover_text(format!("The condition holds in {count} of the launch's {work_items} work-items."));
            from_the_right(ui, |ui| {
                if icon_button(ui, icons::X, "End the search", false).clicked() {
                    state.end_search();
                }
                if *count > 0 && icon_button(ui, icons::CARET_RIGHT, "Next matching work-item (M)", false).clicked() {
                    state.next_match();
                }
            });
        })),
    }
}

fn watch_row(
    ui: &mut Ui,
    state: &mut State,
    execution: &Execution,
    step: usize,
    expression: &Expression,
    evaluated: Option<&Evaluated>,
) {
    let Expression { text, site, .. } = expression;
    let line = execution.sites.all.get(*site).map_or(0, |_| execution.sites.location_of(*site).line);
    let values = evaluated.map(|evaluated| &evaluated.values);
    let latest = values.and_then(|values| values.as_ref().ok()?.iter().rfind(|(at, _)| *at <= step));
    let (words, colour) = match (values, latest) {
        (_, Some((_, value))) => (format!("{text} = {value:.5}"), theme::accent()),
        (None, _) => (format!("{text} = …"), theme::dim()),
        (Some(Ok(_)), None) => (format!("{text}: not reached"), theme::dim()),
        (Some(Err(_)), None) => (text.clone(), theme::bad()),
    };
    ui.horizontal(|ui| {
        if icon_button(ui, icons::X, &format!("Stop watching {text}"), false).clicked() {
            state.inspection.debug_query.expressions.retain(|other| other != expression);
        }
        let row = painted(value_row(ui, words.clone(), colour), &format!("Watch {words}"));
        if let Some((at, value)) = latest {
            let occurrence = state.inspection.stepping.position.map(|_| execution.steps[*at].occurrence);
            let picture = Watch::Typed { expression: expression.clone(), occurrence };
            watch_on_click(state, row, &format!("{text} = {value}, at line {line}"), picture);
        }
    });
    if let Some(Err(reason)) = values {
        coloured_note(ui, reason, theme::bad());
    }
}
