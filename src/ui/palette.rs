//! The command palette, which finds any action by a few of its letters.

use egui::{Atom, Button, Context, Key, Modifiers, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::commands::{self, Scope};
use super::state::{InspectorTab, Picker};
use super::widgets::{dialog, named, note, search_field};
use super::{Request, State, add_filter, inspector};
use crate::catalogue;
use crate::chain::{Origin, Shown, Stage};
use crate::files::short_name;
use crate::media::camera::Choice;
use crate::media::ffmpeg::Url;
use crate::params::Kind;
use crate::scenes;

const ROW_HEIGHT: f32 = 24.0;

type Run = Box<dyn FnOnce(&mut State, &Context)>;

struct Action {
    name: String,
    /// The action's keys, or a file's folder.
    remark: String,
    run: Run,
}

fn action(name: impl Into<String>, run: impl FnOnce(&mut State) + 'static) -> Action {
    Action { name: name.into(), remark: String::new(), run: Box::new(|state, _| run(state)) }
}

fn of_stage(stage: &Stage) -> Vec<Action> {
    let (id, filter) = (stage.id, &stage.settings.filter);
    let on_stage =
        |verb: &str, run: fn(&mut State, _)| action(format!("{verb}: {}", filter.name), move |state| run(state, id));
    let mut actions = vec![
        on_stage("Edit", |state, id| {
            state.panels.selected = Some(id);
            state.edit_selected();
        }),
        on_stage("Profile", |state, id| state.profile(Some(id))),
        on_stage("Show the output", |state, id| state.look_at(Shown::Stage(id), None)),
        on_stage(if stage.bypassed { "Switch on" } else { "Bypass" }, |state, id| {
            if let Some(stage) = state.setup.stage_mut(id) {
                stage.bypassed ^= true;
            }
        }),
        on_stage("Move up", |state, id| state.move_stage(id, -1)),
        on_stage("Move down", |state, id| state.move_stage(id, 1)),
        on_stage("Remove", State::remove),
    ];
    if filter.users_kernel().is_some() {
        actions.extend([on_stage("Debug", |state, id| state.debug(Some(id))), on_stage("Tune", State::toggle_tuning)]);
        actions.push(on_stage("Save the launch", |state, id| {
            let saved = state.save_launch(id);
            state.notify(saved);
        }));
    }
    actions.extend(
        (!filter.benchmarked_choices().is_empty()).then(|| on_stage("Time the variants", State::toggle_benchmark)),
    );
    actions
}

fn sources() -> Vec<Action> {
    let mut actions = vec![action("Start the camera", |state| state.open(Origin::Camera(Choice::Number(0))))];
    for scene in scenes::all() {
        let named = match scene.param("name").map(|param| &param.kind) {
            Some(Kind::Choice(names)) => names.iter().map(|name| format!("{}:{name}", scene.name)).collect(),
            _ => vec![scene.name.clone()],
        };
        for (name, origin) in
            named.iter().filter_map(|name| Some((name, Origin::parse(name.as_ref(), "".as_ref()).ok()?)))
        {
            actions.push(action(format!("Source: {name}"), |state| state.open(origin)));
        }
    }
    actions
}

fn actions(state: &State, context: &Context) -> Vec<Action> {
    let applies = |scope: Scope| state.editor.shown.is_some() || !matches!(scope, Scope::Editor | Scope::Text);
    let named = commands::all().filter(|command| applies(command.scope)).map(|command| Action {
        name: command.name.to_owned(),
        remark: command.spelt_keys(context),
        run: Box::new(|state, context| command.choose(state, context)),
    });
    let mut all: Vec<Action> = named.collect();
    all.extend(state.setup.stages.iter().flat_map(of_stage));
    let tabs =
        inspector::TABS.into_iter().filter(|(tab, _)| !matches!(tab, InspectorTab::Debug | InspectorTab::Profile));
    all.extend(tabs.map(|(tab, name)| action(format!("Inspect: {name}"), move |state| state.panels.inspect(tab))));
    all.extend(
        catalogue::all()
            .iter()
            .map(|filter| action(format!("Add: {}", filter.name), |state| state.add(filter.settings()))),
    );
    all.extend(
        add_filter::EXAMPLES
            .iter()
            .map(|example| action(format!("Example: {}", example.title), |state| state.add_example(example.file))),
    );
    all.extend(sources());
    for (purpose, path) in state.recent_files() {
        let remark = path.parent().map(short_name).unwrap_or_default();
        all.push(Action {
            remark,
            ..action(format!("Recent: {}", short_name(&path)), move |state| state.open_recent(purpose, &path))
        });
    }
    let devices = state.status.machine.devices.iter().enumerate();
    all.extend(devices.map(|(index, name)| {
        action(format!("Device: {name}"), move |state| state.requests.push(Request::Device(index)))
    }));
    all
}

/// Whether each word of the query is somewhere in the text.
pub fn matches(query: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

impl Picker {
    /// Shows the search field, and returns whether the query has changed.
    pub fn field(&mut self, ui: &mut Ui, name: &str) -> bool {
        let field = TextEdit::singleline(&mut self.query).hint_text(name).return_key(None);
        let takes_focus = ui.memory(|memory| memory.focused().is_none()) || ui.is_sizing_pass();
        let has_changed = search_field(ui, name, field, takes_focus).changed();
        self.chosen = if has_changed { 0 } else { self.chosen };
        has_changed
    }

    /// Follows the arrow keys through `count` items. Returns whether they moved, and whether Enter was pressed.
    pub fn follow_keys(&mut self, ui: &Ui, count: usize) -> (bool, bool) {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        self.chosen = (self.chosen + down).saturating_sub(up).min(count.saturating_sub(1));
        (up + down > 0, enter > 0)
    }
}

/// Shows the palette, and returns whether it stays open.
pub fn show(ui: &Ui, state: &mut State, picker: &mut Picker) -> bool {
    let mut found = actions(state, ui.ctx());
    let palette = dialog(ui, "palette", 560.0, |ui, height| {
        let has_changed = picker.field(ui, "Find an action");
        found.retain(|action| matches(&picker.query, &action.name));
        found.sort_by_key(|action| !action.name.to_lowercase().starts_with(&picker.query.to_lowercase()));
        if let Some(url) = Url::parse(&picker.query) {
            found.insert(0, action(format!("Open the stream {url}"), |state| state.open(Origin::Stream(url))));
        }
        let (has_moved, is_entered) = picker.follow_keys(ui, found.len());
        let mut chosen = (is_entered && !found.is_empty()).then_some(picker.chosen);
        let height = (height - 40.0).min(14.0 * ROW_HEIGHT);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, action) in found.iter().enumerate() {
                let words = (action.name.as_str(), Atom::grow(), RichText::new(&action.remark).small().weak());
                let row =
                    Button::selectable(index == picker.chosen, words).min_size(vec2(ui.available_width(), ROW_HEIGHT));
                let row = named(ui.add(row.truncate()), &action.name);
                if index == picker.chosen && (has_moved || has_changed) {
                    row.scroll_to_me(None);
                }
                chosen = row.clicked().then_some(index).or(chosen);
            }
            if found.is_empty() {
                note(ui, "No action has those words.");
            }
        });
        chosen
    });
    let stays = palette.inner.is_none() && !palette.should_close();
    if let Some(index) = palette.inner {
        (found.swap_remove(index).run)(state, ui.ctx());
    }
    stays
}
