//! A filter's controls, made from its parameters.

use egui::{DragValue, Slider, Ui, vec2};

use super::icons;
use super::widgets::{drop_down, from_the_left, from_the_right, icon_button, named, note, row, switch};
use crate::files::short_name;
use crate::filters::Settings;
use crate::params::{Kind, Param, Table, Value};

/// A range wider than this has no ends that a slider could show.
const WIDEST_SLIDER: f64 = 1e7;

/// Shows every control, and returns the key for which the user wants to choose a file. `earlier` names the stages
/// before this one.
pub fn all(ui: &mut Ui, settings: &mut Settings, earlier: &[String]) -> Option<String> {
    let filter = settings.filter.clone();
    let mut wants_file = None;
    for param in filter.params[1..]
        .iter()
        .filter(|param| param.kind != Kind::Learnt && settings.applies(param) && !is_captured_data(settings, param))
        .collect::<Vec<_>>()
    {
        ui.push_id(&param.key, |ui| {
            let default = settings.values().default_of(param).clone();
            let label = row(ui, &param.key, |ui| {
                from_the_right(ui, |ui| {
                    let reset = ui.scope(|ui| {
                        if *settings.get(param) == default {
                            ui.set_invisible();
                        }
                        icon_button(ui, icons::ARROW_COUNTER_CLOCKWISE, &format!("Reset {}", param.key), false)
                    });
                    if reset.inner.clicked() {
                        settings.reset(&param.key);
                    }
                    from_the_left(ui, |ui| {
                        wants_file =
                            wants_file.take().or(control(ui, param, settings, earlier).then(|| param.key.clone()))
                    });
                });
            });
            label.on_hover_text(format!("{}\nTakes {}. The default is {default}.", param.help, param.expects()).trim());
            match param.kind {
                Kind::Table { .. } => grid(ui, param, settings),
                Kind::List { min, max, .. } => list(ui, param, settings, [min, max]),
                Kind::Point => list(ui, param, settings, [0.0, 1.0]),
                _ => {}
            }
        });
    }
    wants_file
}

/// Whether a parameter is captured data, which the capture's panel shows instead.
fn is_captured_data(settings: &Settings, param: &Param) -> bool {
    let is_captured = settings.filter.user_text.as_ref().is_some_and(|text| text.is_captured);
    is_captured && matches!(param.default, Value::Path(_)) && *settings.get(param) == param.default
}

/// Shows the choice of variant. `ran` is the variant that was built.
pub fn variant(ui: &mut Ui, settings: &mut Settings, ran: Option<&str>) {
    let filter = settings.filter.clone();
    let param = &filter.params[0];
    let chosen = settings.get(param).to_string();
    if filter.variants.len() == 1 || !settings.applies(param) {
        return;
    }
    let words = ran.filter(|ran| *ran != chosen).map_or(chosen.clone(), |ran| format!("{chosen}  ({ran})"));
    row(ui, "variant", |ui| {
        drop_down(ui, "variant", words, |ui| {
            for variant in &filter.variants {
                let changed = settings.with_variant(variant.name);
                let item =
                    ui.add_enabled(changed.is_ok(), egui::Button::selectable(variant.name == chosen, variant.name));
                match changed {
                    Ok(changed) if item.clone().on_hover_text(variant.how).clicked() => *settings = changed,
                    Ok(_) => {}
                    Err(error) => drop(item.on_disabled_hover_text(error.to_string())),
                }
            }
        });
    });
    if let Some(variant) = filter.variants.iter().find(|variant| variant.name == ran.unwrap_or(&chosen)) {
        note(ui, variant.how);
    }
}

/// A value that the chosen variant cannot do gives the choice back to `auto`.
fn change(settings: &mut Settings, key: &str, value: Value) {
    settings.set(key, value);
    if let Some(automatic) = settings.check().err().and_then(|_| settings.with_variant("auto").ok()) {
        *settings = automatic;
        settings.reset("variant");
    }
}

/// Shows a slider, and returns whether it was changed.
fn slider(ui: &mut Ui, name: &str, value: &mut f64, [min, max]: [f64; 2], step: Option<f64>) -> bool {
    let before = *value;
    if max - min > WIDEST_SLIDER {
        let drag = DragValue::new(value)
            .range(min..=max)
            .speed(if step.is_some() { 0.1 } else { 0.01 })
            .max_decimals(if step.is_some() { 0 } else { 6 });
        named(ui.add_sized(vec2(ui.available_width(), 22.0), drag), name);
    } else {
        ui.spacing_mut().interact_size.x = if max < 1e5 { 52.0 } else { 74.0 };
        ui.spacing_mut().slider_width =
            ui.available_width() - ui.spacing().interact_size.x - ui.spacing().item_spacing.x;
        let is_wide = min >= 0.0 && max > 100.0 * if min > 0.0 { min } else { 3.0 };
        let slider = Slider::new(value, min..=max)
            .clamping(egui::SliderClamping::Edits)
            .logarithmic(is_wide)
            .smallest_positive(if step.is_some() { 1.0 } else { 0.1 });
        let slider = match step {
            Some(step) => slider.step_by(step).fixed_decimals(0),
            None => slider.custom_formatter(|value, _| ((value * 1e3).round() / 1e3).to_string()),
        };
        named(ui.add(slider), name);
    }
    *value != before
}

/// Shows a control, and returns whether the user wants to choose a file.
fn control(ui: &mut Ui, param: &Param, settings: &mut Settings, earlier: &[String]) -> bool {
    let key = param.key.as_str();
    let mut value = settings.get(param).clone();
    let mut wants_file = false;
    match (&param.kind, &mut value) {
        // In a built-in filter, -1 stands for no number.
        (&Kind::Integer { min: -1, max, .. }, Value::Number(number)) if !settings.filter.is_kernel_file() => {
            let mut is_automatic = *number < 0.0;
            if ui.checkbox(&mut is_automatic, "auto").changed() {
                *number = if is_automatic { -1.0 } else { 0.0 };
            }
            if !is_automatic {
                slider(ui, key, number, [0.0, max as f64], Some(1.0));
            }
        }
        (&Kind::Integer { min, max, odd }, Value::Number(number)) => {
            slider(ui, key, number, [min as f64, max as f64], Some(if odd { 2.0 } else { 1.0 }));
        }
        (&Kind::Real { min, max }, Value::Number(number)) => drop(slider(ui, key, number, [min, max], None)),
        (Kind::Region, Value::List(parts)) if parts.is_empty() => {
            drop(ui.colored_label(super::theme::accent(), "Drag on the picture"))
        }
        (Kind::Group | Kind::Region, value) => drop(ui.label(value.to_string())),
        (Kind::Switch, Value::Switch(on)) => drop(switch(ui, on, key)),
        (Kind::Colour, Value::List(numbers)) => {
            let mut colour: [u8; 4] = std::array::from_fn(|lane| (numbers[lane] * 255.0).round() as u8);
            if named(ui.color_edit_button_srgba_unmultiplied(&mut colour), key).changed() {
                *numbers = colour.map(|level| (f64::from(level) / 255.0 * 1e4).round() / 1e4).to_vec();
            }
        }
        (&Kind::List { least, most, .. }, Value::List(numbers)) if least < most => {
            let count = numbers.len();
            if ui.add_enabled_ui(count > least, |ui| icon_button(ui, icons::MINUS, "One fewer", false)).inner.clicked()
            {
                numbers.pop();
            }
            ui.label(count.to_string());
            if ui.add_enabled_ui(count < most, |ui| icon_button(ui, icons::PLUS, "One more", false)).inner.clicked() {
                numbers.push(numbers.last().copied().unwrap_or(0.0));
            }
        }
        (Kind::Input, value) => wants_file = input_picker(ui, key, value, earlier),
        (Kind::Choice(names) | Kind::Table { names, .. } | Kind::File { names, .. }, value) => {
            let words = match &*value {
                Value::Path(path) => short_name(path),
                Value::Table(table) => format!("your own, {} × {}", table.columns, table.rows()),
                other => other.to_string(),
            };
            drop_down(ui, key, words, |ui| {
                for name in names.iter() {
                    ui.selectable_value(value, Value::Name(name.clone()), name);
                }
                wants_file = !matches!(param.kind, Kind::Choice(_)) && ui.button("From a file…").clicked();
            });
        }
        _ => {}
    }
    if value != *settings.get(param) {
        change(settings, key, value);
    }
    wants_file
}

/// Shows the choice of an input, and returns whether the user wants to choose a file.
fn input_picker(ui: &mut Ui, key: &str, value: &mut Value, earlier: &[String]) -> bool {
    let fixed = [("input", "This stage's input"), ("@0", "The source")]
        .map(|(name, words)| (name.to_owned(), words.to_owned()));
    let stages = (1..).zip(earlier).map(|(number, name)| (format!("@{number}"), format!("{number}  {name}")));
    let choices: Vec<(Value, String)> =
        fixed.into_iter().chain(stages).map(|(name, words)| (Value::Name(name), words)).collect();
    let words = match (&*value, choices.iter().find(|(choice, _)| choice == value)) {
        (_, Some((_, words))) => words.clone(),
        (Value::Path(path), None) => short_name(path),
        (other, None) => other.to_string(),
    };
    let mut wants_file = false;
    drop_down(ui, key, words, |ui| {
        for (choice, words) in choices {
            ui.selectable_value(value, choice, words);
        }
        wants_file = ui.button("From a file…").clicked();
    });
    wants_file
}

fn list(ui: &mut Ui, param: &Param, settings: &mut Settings, range: [f64; 2]) {
    let Value::List(mut numbers) = settings.get(param).clone() else { return };
    let mut changed = false;
    for (index, number) in numbers.iter_mut().enumerate() {
        let label = if param.kind == Kind::Point { ["x", "y"][index].to_owned() } else { (index + 1).to_string() };
        row(ui, &format!("    {label}"), |ui| {
            changed |= slider(ui, &format!("{} {label}", param.key), number, range, None)
        });
    }
    if changed {
        change(settings, &param.key, Value::List(numbers));
    }
}

fn grid(ui: &mut Ui, param: &Param, settings: &mut Settings) {
    egui::CollapsingHeader::new(egui::RichText::new("Edit the weights").small().weak()).show_unindented(ui, |ui| {
        let Ok(before) = settings.table(param) else { return };
        let mut table = before.clone();
        egui::ScrollArea::both().max_height(220.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            ui.spacing_mut().button_padding.x = 2.0;
            for (row, cells) in table.values.chunks_mut(before.columns).enumerate() {
                ui.horizontal(|ui| {
                    for (column, cell) in cells.iter_mut().enumerate() {
                        let drag = DragValue::new(cell)
                            .speed(0.005)
                            .range(-1e6..=1e6)
                            .clamp_existing_to_range(false)
                            .max_decimals(3)
                            .min_decimals(0);
                        named(ui.add_sized(vec2(50.0, 22.0), drag), &format!("Weight {column}, {row}"));
                    }
                });
            }
        });
        let sum: f64 = table.values.iter().sum();
        ui.horizontal(|ui| {
            note(ui, format!("They sum to {}.", (sum * 1e4).round() / 1e4));
            if sum.abs() > 1e-6 && (sum - 1.0).abs() > 1e-6 && ui.small_button("Scale to 1").clicked() {
                table = Table { values: table.values.iter().map(|weight| weight / sum).collect(), ..table };
            }
        });
        if table != before {
            change(settings, &param.key, Value::Table(table));
        }
    });
}
