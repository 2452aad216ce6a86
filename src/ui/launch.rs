//! The Launch section of a stage's card: the kernel, its range and work-group, and what each argument is bound to.
//!
//! A change is a launch key of the stage, as on the command line, until it is saved into the launch file.

use egui::{Button, CollapsingHeader, Label, RichText, TextEdit, Ui, vec2};

use super::widgets::{
    coloured_note, drop_down, from_the_left, from_the_right, icon_button, named, note, row, text_button,
};
use super::{State, icons, theme};
use crate::chain::{Stage, StageReport};
use crate::compute::ParameterKind;
use crate::error::{Diagnostic, Error, Result};
use crate::filters::Settings;
use crate::lang::Argument;
use crate::pipeline::launch_file::{
    Field, INPUT, OUTPUT, Origin, PassKey, PassSpec, ResourceKey, ResourceSpec, is_build_option, key_name,
    split_build_option,
};
use crate::pipeline::{Format, LaunchKey, Plan};

const SAMPLERS: [&str; 6] = [
    "clamp_to_edge nearest",
    "clamp_to_edge linear",
    "clamp nearest",
    "clamp_to_edge linear normalized",
    "repeat linear normalized",
    "mirrored_repeat linear normalized",
];
const RANGES: [&str; 5] = ["width:height", "width * height", "height", "width", "output.width:output.height"];
const GROUPS: [&str; 5] = ["16:16", "8:8", "32:8", "64", "256"];
const SIZES: [&str; 3] = ["width:height", "width / 2:height / 2", "width * 2:height * 2"];
const PLANES: [&str; 3] = ["yuv420p", "yuv422p", "yuv444p"];

enum Edit {
    /// Sets a launch key, or removes it if there is no value.
    Key(LaunchKey, Option<String>),
    /// The pass, and the name of the argument that gets a further picture.
    FurtherInput(Option<usize>, String),
    Options(String),
}

/// What is probably wrong with a stage's kernel or its launch, and a button for each fix.
pub fn warnings(ui: &mut Ui, state: &mut State, stage: &Stage, warnings: &[Diagnostic]) {
    for warning in warnings {
        if let Some(location) = &warning.location {
            super::editor::line_link(ui, state, location, &warning.message, theme::warning());
            continue;
        }
        let mut words = warning.message.clone();
        words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        coloured_note(ui, format!("{}  {words}.", icons::WARNING), theme::warning());
        let fixes: Vec<&str> = warning.fixes.iter().filter_map(crate::error::Fix::keys).collect();
        if fixes.is_empty() {
            continue;
        }
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for fix in fixes {
                let button = Button::new(RichText::new(fix).monospace().size(11.0)).truncate();
                if named(ui.add(button), fix).on_hover_text("Add this key to the stage").clicked() {
                    chosen = Some(fix);
                }
            }
        });
        if let Some(fix) = chosen.map(str::to_owned) {
            state.change_settings(stage.id, move |settings| settings.clone().with(&fix).map(|fixed| *settings = fixed));
        }
    }
}

pub fn show(ui: &mut Ui, state: &mut State, stage: &Stage, report: Option<&StageReport>) {
    let Some(written) = stage.settings.filter.users_kernel() else { return };
    let resolution = report.and_then(|report| report.resolution.as_ref());
    let plan = &resolution.and_then(|resolution| resolution.filter.users_kernel()).unwrap_or(written).plan;
    let keys = stage.settings.launch_keys();
    let guesses = plan.launch.fields().filter(|field| field.is_guess()).count();
    let remark = match (keys.len(), guesses) {
        (0, 0) => String::new(),
        (0, _) => format!("  ·  {guesses} guessed"),
        (changes, _) => format!("  ·  {changes} changed"),
    };
    let header = CollapsingHeader::new(RichText::new(format!("Launch{remark}")).small().weak()).id_salt("launch");
    let section = header.show_unindented(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut form = Form { plan, keys, edit: None };
        form.program(ui);
        for (index, pass) in plan.launch.passes.iter().enumerate() {
            ui.push_id(index, |ui| form.pass(ui, index, pass));
        }
        for resource in &plan.launch.resources {
            ui.push_id(&resource.name, |ui| form.resource(ui, resource));
        }
        if guesses > 0 {
            note(ui, "Values in italics are guesses. Point at a name to see why.");
        }
        if let Some(edit) = form.edit {
            state.change_settings(stage.id, |settings| apply(edit, settings));
        }
        ui.horizontal_wrapped(|ui| buttons(ui, state, stage));
    });
    named(section.header_response, "Launch");
}

fn buttons(ui: &mut Ui, state: &mut State, stage: &Stage) {
    let Some(text) = &stage.settings.filter.user_text else { return };
    let path = text.launch.as_ref().map_or_else(|| text.launch_path(), |launch| launch.path.clone());
    ui.add_enabled_ui(!text.keys.is_empty() || text.launch.is_none(), |ui| {
        if text_button(ui, icons::FLOPPY_DISK, "Save launch")
            .on_hover_text(format!("Into {}", path.display()))
            .clicked()
        {
            let saved = state.save_launch(stage.id);
            state.notify(saved);
        }
    });
    if !text.keys.is_empty() && text_button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Discard").clicked() {
        state.change_settings(stage.id, |settings| settings.set_launch_keys(Vec::new()));
    }
    if let Some(launch) = &text.launch
        && icon_button(ui, icons::CODE, "Edit the launch file", false).clicked()
    {
        state.editor.open(&path, Some(launch.first_line)).unwrap_or_else(|error| state.notify(Err(error)));
    }
}

fn apply(edit: Edit, settings: &mut Settings) -> Result<()> {
    let mut keys = settings.launch_keys().to_vec();
    match edit {
        Edit::Key(LaunchKey::Kernel, name) => {
            // The other keys were about the old kernel's arguments.
            keys.retain(|(key, _)| is_build_option(key));
            keys.extend(name.map(|name| (LaunchKey::Kernel.to_string(), name)));
        }
        Edit::Key(key, value) => return settings.set_launch_key(&key, value.as_deref()),
        Edit::FurtherInput(pass, argument) => return settings.add_input(pass, &argument),
        Edit::Options(text) => {
            keys.retain(|(key, _)| !is_build_option(key));
            for word in crate::pipeline::option_words(&text).ok_or_else(|| Error::usage("a quote is not closed"))? {
                if !is_build_option(&word) {
                    return Err(Error::usage(format!("`{word}` is not a build option such as -DNAME=VALUE")));
                }
                let (key, value) = split_build_option(&word);
                keys.push((key.to_owned(), value.to_owned()));
            }
        }
    }
    settings.set_launch_keys(keys)
}

/// Returns what was typed, once Enter is pressed or the field is left.
fn text_field(ui: &mut Ui, name: &str, value: &str, hint: &str, is_guess: bool) -> Option<String> {
    let id = ui.scope_id().with(name);
    let typed: Option<String> = ui.data_mut(|data| data.remove_temp(id));
    let is_italic = is_guess && typed.is_none();
    let mut text = typed.unwrap_or_else(|| value.to_owned());
    let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
        let format = egui::TextFormat {
            italics: is_italic,
            ..egui::TextFormat::simple(egui::FontId::proportional(13.0), theme::text())
        };
        ui.painter().layout_job(egui::text::LayoutJob::single_section(text.as_str().to_owned(), format))
    };
    let field = TextEdit::singleline(&mut text).id(id).hint_text(hint).layouter(&mut layouter).margin(vec2(8.0, 3.0));
    let response = named(ui.add(field.desired_width(f32::INFINITY)), name);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    let is_cancelled = ui.input(|input| input.key_pressed(egui::Key::Escape));
    (response.lost_focus() && !is_cancelled && text != value).then_some(text)
}

struct Form<'a> {
    plan: &'a Plan,
    keys: &'a [(String, String)],
    edit: Option<Edit>,
}

/// One value of the launch.
struct Entry<'a> {
    label: &'a str,
    key: LaunchKey,
    field: Option<&'a Field>,
    /// What it is, for its tooltip.
    about: String,
}

impl Entry<'_> {
    fn value(&self) -> String {
        self.field.map(|field| field.term.to_typed()).unwrap_or_default()
    }

    fn is_guess(&self) -> bool {
        self.field.is_some_and(Field::is_guess)
    }
}

impl Form<'_> {
    /// The label, the `control`, and a button that takes a change back.
    fn entry(&mut self, ui: &mut Ui, entry: &Entry, control: impl FnOnce(&mut Ui) -> Option<Edit>) {
        let name = entry.key.to_string();
        let origin = entry.field.map(|field| &field.origin);
        let given = if let Some(Origin::Key(key)) = origin { key } else { &name };
        let change = self.keys.iter().find(|(key, _)| key == given).and_then(|(key, _)| LaunchKey::parse(key)?.ok());
        let label = row(ui, entry.label, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            from_the_right(ui, |ui| {
                if let Some(key) = change
                    && icon_button(ui, icons::ARROW_COUNTER_CLOCKWISE, &format!("Reset {name}"), false).clicked()
                {
                    self.edit = Some(Edit::Key(key, None));
                }
                self.edit = control(ui).or(self.edit.take());
            });
        });
        let source = match origin {
            Some(Origin::Guess { reason, .. }) => format!("\nGuessed: {reason}."),
            Some(Origin::File(location)) => {
                format!("\nFrom {}:{}.", crate::files::short_name(&location.file), location.line)
            }
            Some(Origin::Key(_)) | None => String::new(),
        };
        label.on_hover_text(format!("{}{source}\nIts key is {name}.", entry.about));
    }

    /// Shows a list of choices. `last` adds an item that is not a value.
    fn choice(&mut self, ui: &mut Ui, entry: &Entry, choices: &[String], last: impl FnOnce(&mut Ui) -> Option<Edit>) {
        let value = entry.value();
        let words = RichText::new(if value.is_empty() { "none" } else { &value });
        self.entry(ui, entry, |ui| {
            let mut edit = None;
            from_the_left(ui, |ui| {
                drop_down(ui, &entry.key.to_string(), if entry.is_guess() { words.italics() } else { words }, |ui| {
                    for choice in choices
                        .iter()
                        .filter(|choice| ui.selectable_label(**choice == value, *choice).clicked())
                        .collect::<Vec<_>>()
                    {
                        edit = Some(Edit::Key(entry.key.clone(), Some(choice.clone())));
                    }
                    edit = last(ui).or(edit.take());
                });
            });
            edit
        });
    }

    /// Shows a field for an expression. An empty field removes the key.
    fn expression<S: AsRef<str>>(&mut self, ui: &mut Ui, entry: &Entry, suggestions: &[S]) {
        let name = entry.key.to_string();
        self.entry(ui, entry, |ui| {
            let mut text = None;
            if !suggestions.is_empty() {
                let menu = ui.menu_button(icons::CARET_DOWN, |ui| {
                    text = suggestions
                        .iter()
                        .map(S::as_ref)
                        .filter(|words| ui.button(*words).clicked())
                        .last()
                        .map(str::to_owned);
                });
                named(menu.response, &format!("Usual values of {name}"));
            }
            from_the_left(ui, |ui| {
                text = text_field(ui, &name, &entry.value(), "auto", entry.is_guess()).or(text.take())
            });
            text.map(|text| Edit::Key(entry.key.clone(), Some(text.trim().to_owned()).filter(|text| !text.is_empty())))
        });
    }

    fn program(&mut self, ui: &mut Ui) {
        let launch = &self.plan.launch;
        let kernels = &self.plan.reflection.kernels;
        if let Some(first) = launch.passes.first() {
            let names = crate::pipeline::launch_file::Term::texts(launch.passes.iter().map(|pass| &pass.kernel));
            let field = Field { term: names, origin: first.origin.clone() };
            let entry =
                Entry { label: "kernel", key: LaunchKey::Kernel, field: Some(&field), about: "What runs".to_owned() };
            self.choice(ui, &entry, &kernels.iter().map(|kernel| kernel.name.clone()).collect::<Vec<_>>(), |_| None);
        }
        let word = |(key, value): &(String, String)| {
            let word = if value.is_empty() { key.clone() } else { format!("{key}={value}") };
            if word.contains(' ') { shlex::try_quote(&word).unwrap_or_default().into_owned() } else { word }
        };
        let options: Vec<String> = self.keys.iter().filter(|(key, _)| is_build_option(key)).map(word).collect();
        let in_file = launch.options.as_ref().map_or("-DNAME=VALUE".to_owned(), |field| field.term.to_typed());
        row(ui, "options", |ui| {
            self.edit =
                text_field(ui, "options", &options.join(" "), &in_file, false).map(Edit::Options).or(self.edit.take());
        })
        .on_hover_text("Build options, added to those of the launch file");
        let has_ffmpegs_form = launch
            .passes
            .iter()
            .filter_map(|pass| self.plan.reflection.kernel(&pass.kernel))
            .any(|kernel| kernel.arguments.first().is_some_and(|first| first.is_image() && first.may_write()));
        if has_ffmpegs_form || launch.planes.is_some() {
            let about = "Runs once for each plane of YUV, as FFmpeg does".to_owned();
            let entry = Entry { label: "planes", key: LaunchKey::Planes, field: launch.planes.as_ref(), about };
            self.choice(ui, &entry, &PLANES.map(str::to_owned), |_| None);
        }
    }

    fn heading(ui: &mut Ui, words: String) {
        ui.add_space(4.0);
        ui.add(Label::new(RichText::new(words).font(theme::strong(11.5))).truncate());
    }

    fn pass(&mut self, ui: &mut Ui, index: usize, pass: &PassSpec) {
        let number = (self.plan.launch.passes.len() > 1).then_some(index);
        if number.is_some() {
            Self::heading(ui, format!("Pass {}: {}", index + 1, pass.kernel));
        }
        let fields: [(PassKey, &str, &[&str]); 6] = [
            (PassKey::Range, "One to three global sizes, joined by colons", &RANGES),
            (PassKey::Group, "The work-group size. The range is rounded up to it", &GROUPS),
            (PassKey::Offset, "The global offset", &[]),
            (PassKey::Repeat, "How often it runs", &[]),
            (PassKey::Swap, "Two resources that are swapped after each run", &[]),
            (PassKey::While, "It runs until this resource stays zero", &[]),
        ];
        for (key, about, suggestions) in fields {
            let field = pass.fields.get(&key);
            if field.is_some() || !suggestions.is_empty() {
                let entry =
                    Entry { label: &key_name(&key), key: LaunchKey::Pass(number, key), field, about: about.to_owned() };
                self.expression(ui, &entry, suggestions);
            }
        }
        for argument in self.plan.reflection.kernel(&pass.kernel).iter().flat_map(|kernel| &kernel.arguments) {
            self.argument(ui, number, pass, argument);
        }
    }

    fn argument(&mut self, ui: &mut Ui, number: Option<usize>, pass: &PassSpec, argument: &Argument) {
        let name = &argument.name;
        let launch = &self.plan.launch;
        let key = LaunchKey::Argument(number, name.clone());
        let entry = Entry { label: name, key, field: pass.arg(name), about: format!("{argument} {name}") };
        match argument.kind {
            _ if argument.is_memory() => {
                let others = launch.resource_names().filter(|name| ![INPUT, OUTPUT].contains(name));
                let names: Vec<String> = [INPUT, OUTPUT].into_iter().chain(others).map(str::to_owned).collect();
                self.choice(ui, &entry, &names, |ui| {
                    (!names.contains(name) && ui.button("A further input").clicked())
                        .then(|| Edit::FurtherInput(number, name.clone()))
                });
            }
            ParameterKind::Sampler => self.expression(ui, &entry, &SAMPLERS),
            ParameterKind::Local => {
                self.expression(ui, &entry, &["group.x * group.y", "(group.x + 2) * (group.y + 2)"])
            }
            _ => {
                let usual: &[&str] = match argument.data_type.numeric().map(|numeric| numeric.lanes) {
                    Some(1) => &[
                        "width",
                        "height",
                        "width * height",
                        "input.pitch",
                        "input.stride",
                        "output.pitch",
                        "output.stride",
                        "0",
                        "frame",
                        "time",
                    ],
                    Some(2) => &["width:height", "0:0", "mouse.x:mouse.y"],
                    _ => &[],
                };
                // The argument's name stands for a control.
                let control = argument.data_type.numeric().map(|_| name.as_str()).filter(|name| !usual.contains(name));
                self.expression(ui, &entry, &control.into_iter().chain(usual.iter().copied()).collect::<Vec<_>>());
            }
        }
    }

    fn resource(&mut self, ui: &mut Ui, resource: &ResourceSpec) {
        Self::heading(ui, format!("Resource {}", resource.name));
        let is_picture = resource.get(ResourceKey::Type).is_none();
        let always: &[ResourceKey] =
            if is_picture { &[ResourceKey::Format, ResourceKey::Size] } else { &[ResourceKey::Count] };
        let keys: std::collections::BTreeSet<ResourceKey> = resource.fields.keys().chain(always).copied().collect();
        // The resource's source is one of the stage's controls.
        let has_control = self.plan.params.iter().any(|param| param.key == resource.name);
        for key in keys.into_iter().filter(|key| *key != ResourceKey::From || !has_control) {
            let entry = Entry {
                label: &key_name(&key),
                key: LaunchKey::Resource(resource.name.clone(), key),
                field: resource.get(key),
                about: format!("The {} of `{}`", key_name(&key), resource.name),
            };
            match key {
                ResourceKey::Format => {
                    self.choice(ui, &entry, &Format::all().map(|format| format.to_string()).collect::<Vec<_>>(), |_| {
                        None
                    })
                }
                ResourceKey::Alpha => self.choice(ui, &entry, &["keep", "opaque"].map(str::to_owned), |_| None),
                ResourceKey::Size => self.expression(ui, &entry, &SIZES),
                _ => self.expression::<&str>(ui, &entry, &[]),
            }
        }
    }
}
