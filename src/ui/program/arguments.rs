//! The arguments of a running program's chosen launch: memory to watch, and values and macros to override.

use egui::{DragValue, Label, RichText, TextEdit, Ui, vec2};

use crate::lang::Numeric;
use crate::live::{Argument, Details, Given, Watch};
use crate::pipeline::Number;
use crate::ui::capture_memory::shape_correction;
use crate::ui::state::Program;
use crate::ui::widgets::{from_the_left, from_the_right, icon_button, named, note};
use crate::ui::{State, icons, theme};

const NAME_WIDTH: f32 = 104.0;
const LANES_IN_A_ROW: usize = 2;
/// Larger integers have no exact `f64`, so they are typed and not dragged.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

pub fn show(ui: &mut Ui, state: &mut State, details: &Details, turns: usize) {
    ui.spacing_mut().item_spacing.y = 2.0;
    // Even an empty scope takes a row's spacing.
    let is_memory = |argument: &&Argument| matches!(argument.given, Given::Memory { .. });
    for argument in details.arguments.iter().filter(is_memory) {
        ui.push_id(&argument.name, |ui| memory(ui, state, argument));
    }
    let Some(program) = &mut state.program else { return };
    let controls = ui.add_enabled_ui(details.source.is_some(), |ui| {
        for Argument { name, type_name, given } in details.arguments.iter().filter(|argument| !is_memory(argument)) {
            ui.push_id((name, "value"), |ui| match given {
                Given::Numbers(numeric, own) => numbers(ui, program, (name, type_name), *numeric, own),
                Given::Other(words) => drop(ui.horizontal(|ui| (label(ui, name, type_name, false), note(ui, words)))),
                Given::Memory { .. } => {}
            });
        }
        if !details.defines.is_empty() {
            let is_set = details.defines.iter().any(|(name, _)| program.setting(&format!("-D{name}")).is_some());
            let title = RichText::new(format!("Build options ({})", details.defines.len())).small();
            let title = if is_set { title.color(theme::accent()) } else { title.weak() };
            let header = egui::CollapsingHeader::new(title).id_salt("options").default_open(details.defines.len() <= 3);
            header.show_unindented(ui, |ui| {
                for (name, own) in &details.defines {
                    ui.push_id(name, |ui| define(ui, program, name, own));
                }
            });
        }
        if turns > 1 {
            let words = RichText::new(format!("New values are for all {turns} launches")).small();
            named(ui.checkbox(&mut program.changes_all_turns, words), "Change all launches");
        }
    });
    if ui.rect_contains_pointer(controls.response.rect) {
        program.prepare();
    }
}

fn label(ui: &mut Ui, name: &str, hint: &str, is_lit: bool) {
    let size = vec2(NAME_WIDTH.min(0.42 * ui.available_width()), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_width(size.x);
        let words = RichText::new(name).color(if is_lit { theme::accent() } else { theme::dim() });
        ui.add(Label::new(words).truncate().show_tooltip_when_elided(false)).on_hover_text(format!("{hint} {name}"));
    });
}

fn memory(ui: &mut Ui, state: &mut State, Argument { name, type_name, given }: &Argument) {
    let (Given::Memory { bytes, image, is_read, is_written }, Some(program)) = (given, &state.program) else { return };
    let shown = program.status.shown.as_ref().and_then(|shown| shown.as_ref().ok()).filter(|(shown, _)| shown == name);
    let is_it = |watch: &Watch| watch.argument.as_ref().map_or(shown.is_some(), |watched| watched == name);
    let (watch, appearance) = (program.plan.watch.clone().filter(is_it), shown.map(|(_, appearance)| *appearance));
    let compares = program.plan.watch.as_ref().is_some_and(|watch| watch.compares);
    let mut wanted = None;
    let mut is_correcting = watch.is_some() && ui.data(|data| data.get_temp(ui.scope_id())).unwrap_or(false);
    ui.horizontal(|ui| {
        from_the_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 5.0;
            for (when, is_before) in [("after", false), ("before", true)] {
                let is_on = watch.as_ref().is_some_and(|watch| watch.is_before == is_before);
                let button =
                    named(ui.selectable_label(is_on, RichText::new(when).small()), &format!("Watch {name} {when}"));
                if button.on_hover_text(if is_on { "Stop watching it" } else { "Play it as a video" }).clicked() {
                    let shape = watch.as_ref().and_then(|watch| watch.shape);
                    wanted = Some((!is_on).then(|| Watch { argument: Some(name.clone()), is_before, compares, shape }));
                }
            }
            from_the_left(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                let use_words = ["It is not used", "It is read", "It is written", "It is read and written"]
                    [usize::from(*is_read) + 2 * usize::from(*is_written)];
                let title = RichText::new(name).font(theme::strong(13.0));
                ui.add(Label::new(title).truncate())
                    .on_hover_text(format!("{type_name} {name}\n{use_words}, and has {bytes} bytes"));
                if watch.is_none() {
                    let words = image.clone().unwrap_or_else(|| type_name.clone());
                    ui.add(Label::new(RichText::new(words).small().color(theme::dim())).truncate());
                }
            });
        })
    });
    if watch.is_some() && appearance.is_none() {
        // This holds the place of the row below, so that the controls do not jump while the picture is awaited.
        ui.horizontal(|ui| note(ui, "No picture yet"));
    }
    if let Some((watch, appearance)) = watch.zip(appearance) {
        ui.horizontal(|ui| {
            note(ui, appearance.words(*bytes));
            if image.is_none() {
                let button = egui::Button::new(RichText::new(format!("{} Shape", icons::GRID_FOUR)).small())
                    .small()
                    .selected(is_correcting);
                is_correcting ^=
                    named(ui.add(button.frame_when_inactive(is_correcting)), &format!("Correct the shape of {name}"))
                        .clicked();
            }
        });
        if is_correcting && let Some(shape) = shape_correction(ui, name, appearance, true) {
            wanted = Some(Some(Watch { argument: Some(name.clone()), shape: Some(shape), ..watch }));
        }
    }
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), is_correcting));
    if let Some(watch) = wanted {
        state.watch(watch);
    }
}

/// A row with a name, a control and, while there is an override, a button that drops it.
fn override_row(
    ui: &mut Ui,
    program: &mut Program,
    (key, hint, own): (&str, &str, &str),
    control: impl FnOnce(&mut Ui) -> Option<String>,
) {
    let (name, is_set) = (key.strip_prefix("-D").unwrap_or(key), program.setting(key).is_some());
    ui.horizontal_top(|ui| {
        label(ui, name, hint, is_set);
        let width = ui.available_width() - 26.0 - ui.spacing().item_spacing.x;
        if let Some(value) = ui.allocate_ui(vec2(width, 0.0), |ui| ui.vertical(control).inner).inner {
            program.set(key, Some(value));
        }
        let reset = ui.scope(|ui| {
            if !is_set {
                ui.set_invisible();
            }
            icon_button(ui, icons::ARROW_COUNTER_CLOCKWISE, &format!("Reset {name}"), false)
        });
        if reset.inner.on_hover_text(format!("The program's value is {own}")).clicked() {
            program.set(key, None);
        }
    });
}

/// A text that counts once it has been entered.
fn text_field(ui: &mut Ui, name: &str, shown: &str) -> Option<String> {
    let id = ui.scope_id().with("typed");
    let mut text: String = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| shown.to_owned());
    let field = named(ui.add(TextEdit::singleline(&mut text).desired_width(f32::INFINITY)), name);
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    (field.lost_focus() && text != shown).then_some(text)
}

fn numbers(ui: &mut Ui, program: &mut Program, (name, type_name): (&str, &str), numeric: Numeric, own: &[Number]) {
    let spell = |lanes: &[Number]| {
        let lane = |lane: &Number| match lane {
            Number::Integer(whole) if !numeric.signed => (*whole as u64).to_string(),
            lane => lane.to_string(),
        };
        lanes.iter().map(lane).collect::<Vec<_>>().join(",")
    };
    let mut lanes = program.setting(name).and_then(|setting| setting.lanes(numeric).ok()).unwrap_or(own.to_vec());
    let is_draggable = |lane: &Number| match lane {
        Number::Integer(whole) => (whole.unsigned_abs() as f64) < LARGEST_EXACT && (numeric.signed || *whole >= 0),
        Number::Real(real) => real.is_finite(),
    };
    override_row(ui, program, (name, type_name, &spell(own)), |ui| {
        if !lanes.iter().all(is_draggable) {
            return text_field(ui, name, &spell(&lanes));
        }
        let (before, in_a_row) = (lanes.clone(), LANES_IN_A_ROW.min(numeric.lanes));
        let width = (ui.available_width() + 2.0) / in_a_row as f32 - 2.0;
        for (first, row) in (0..).step_by(in_a_row).zip(lanes.chunks_mut(in_a_row)) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (at, lane) in (first..).zip(row) {
                    let lane_name = if numeric.lanes == 1 { name.to_owned() } else { format!("{name} {}", at + 1) };
                    drag(ui, &lane_name, width, numeric, lane, own[at].real());
                }
            });
        }
        (lanes != before).then(|| spell(&lanes))
    });
}

/// Nothing gives an argument's range, so a drag goes by the size of the program's `own` value.
fn drag(ui: &mut Ui, name: &str, width: f32, numeric: Numeric, lane: &mut Number, own: f64) -> egui::Response {
    let (mut value, scale) = (lane.real(), if own == 0.0 || !own.is_finite() { 1.0 } else { own.abs() });
    let field = DragValue::new(&mut value).update_while_editing(false).clamp_existing_to_range(false);
    let field = if numeric.float {
        // Such a number as 1e-6 must not be shown, and then set, as 0.
        field.speed(scale / 100.0).max_decimals(15).custom_formatter(|value, _| match value.abs() {
            0.0 | 1e-4..1e7 => (value as f32).to_string(),
            _ => format!("{:e}", value as f32),
        })
    } else {
        let [least, most] = numeric.range().map(|end| (end as f64).clamp(1.0 - LARGEST_EXACT, LARGEST_EXACT - 1.0));
        field.speed((scale / 200.0).max(0.1)).range(least..=most).fixed_decimals(0)
    };
    let response = named(ui.add_sized(vec2(width, 22.0), field), name);
    if response.changed() {
        *lane = if numeric.float { Number::Real(value) } else { Number::Integer(value.round() as i64) };
    }
    response
}

fn define(ui: &mut Ui, program: &mut Program, name: &str, own: &str) {
    let key = format!("-D{name}");
    let shown = program.setting(&key).map_or(own, |setting| &setting.value).to_owned();
    override_row(ui, program, (&key, "-D", own), |ui| {
        // A float keeps its suffix, since without it the kernel would compute in doubles.
        let digits = shown.strip_suffix(['f', 'F']).unwrap_or(&shown);
        let (mut lane, type_name) = match (shown.parse::<i32>(), digits.parse::<f64>()) {
            (Ok(whole), _) => (Number::Integer(whole.into()), "int"),
            (_, Ok(real)) if real.is_finite() => (Number::Real(real), "float"),
            _ => return text_field(ui, name, &shown),
        };
        let (before, scale) = (lane, own.trim_end_matches(['f', 'F']).parse().unwrap_or(0.0));
        drag(ui, name, ui.available_width(), Numeric::named(type_name)?, &mut lane, scale);
        (lane != before).then(|| format!("{lane}{}", &shown[digits.len()..]))
    });
}
