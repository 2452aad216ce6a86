//! The dialog that adds a stage: the built-in filters in groups, and the gallery of examples.

use std::sync::{Arc, LazyLock};

use egui::{Align2, Button, CursorIcon, FontId, Rect, ScrollArea, Sense, StrokeKind, Ui, vec2};
use include_dir::{Dir, include_dir};

use super::palette::matches;
use super::state::Picker;
use super::widgets::{dialog, note, painted, row, section, text_button, thumbnail};
use super::{Purpose, Request, State, icons, theme};
use crate::catalogue;
use crate::filters::Filter;
use crate::lang::Source;
use crate::media::{Image, picture};

pub const GROUPS: [(&str, &str); 7] = [
    ("Tone", "gray invert threshold"),
    ("Smoothing", "gaussian box median smooth"),
    ("Edges", "sobel unsharp"),
    ("Linear", "convolve separable recursive bspline sat"),
    ("Geometry", "resize crop zoom"),
    ("Two inputs", "blend"),
    ("Detectors", "cascade ferns"),
];

/// The examples' thumbnails, which `scripts/thumbnails` makes.
static THUMBNAILS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/gallery");
const CARD: egui::Vec2 = vec2(128.0, 72.0);

pub struct Example {
    pub file: &'static str,
    pub title: String,
    summary: &'static str,
    pub thumbnail: Option<Arc<Image>>,
}

pub static EXAMPLES: LazyLock<Vec<Example>> = LazyLock::new(|| {
    let example = |file: &'static str| {
        let stem = file.strip_suffix(".cl")?;
        let bytes = THUMBNAILS.get_file(format!("{stem}.jpg")).map(|file| file.contents());
        Some(Example {
            file,
            title: stem.replace('_', " "),
            summary: Source::built_in_text(file)?.lines().next()?.trim_start_matches("// "),
            thumbnail: bytes.and_then(|bytes| picture::decode(bytes).ok()).map(Arc::new),
        })
    };
    let mut examples: Vec<Example> = Source::built_in_names("examples").into_iter().filter_map(example).collect();
    examples.sort_by_key(|example| (example.file != "start.cl", example.file));
    examples
});

#[derive(Clone, Copy)]
enum Item {
    Filter(&'static Arc<Filter>),
    Example(&'static Example),
    File,
}

type Group = (&'static str, Vec<&'static Arc<Filter>>);

/// The filters of each group that match, and then the examples.
fn matching(query: &str) -> (Vec<Group>, Vec<&'static Example>) {
    let group = |(title, names): (&'static str, &str)| {
        let filters = names.split(' ').filter_map(|name| catalogue::all().iter().find(|filter| filter.name == name));
        (
            title,
            filters
                .filter(|filter| matches(query, &format!("{} {title} {}", filter.name, filter.summary)))
                .collect::<Vec<_>>(),
        )
    };
    let groups = GROUPS.into_iter().map(group).filter(|(_, filters)| !filters.is_empty()).collect();
    (
        groups,
        EXAMPLES.iter().filter(|example| matches(query, &format!("{} {}", example.title, example.summary))).collect(),
    )
}

/// Shows the dialog, and returns whether it stays open.
pub fn show(ui: &Ui, state: &mut State, picker: &mut Picker) -> bool {
    let sheet = dialog(ui, "add a filter", 720.0, |ui, height| {
        picker.field(ui, "Search the filters and examples");
        let (groups, examples) = matching(&picker.query);
        let filters =
            groups.iter().flat_map(|(_, filters)| filters).map(|filter| (filter.name.as_str(), Item::Filter(filter)));
        let mut items: Vec<_> =
            filters.chain(examples.iter().map(|example| (example.title.as_str(), Item::Example(example)))).collect();
        // Enter takes one whose name matches, before one whose summary does.
        items.sort_by_key(|(name, _)| !matches(&picker.query, name));
        let is_entered = picker.follow_keys(ui, items.len()).1;
        let current = items.get(picker.chosen).filter(|_| !picker.query.is_empty() || picker.chosen > 0).copied();
        let is_current = |name: &str| current.is_some_and(|(chosen, _)| chosen == name);
        let mut chosen = current.filter(|_| is_entered).map(|(_, item)| item);
        let height = (height - 72.0).min(560.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for (title, filters) in &groups {
                row(ui, title, |ui| {
                    for filter in filters {
                        let button =
                            Button::new(&filter.name).selected(is_current(&filter.name)).min_size(vec2(84.0, 22.0));
                        chosen = ui
                            .add(button)
                            .on_hover_text(&filter.summary)
                            .clicked()
                            .then_some(Item::Filter(filter))
                            .or(chosen);
                    }
                });
            }
            if !examples.is_empty() {
                ui.add_space(6.0);
                section(ui, "Gallery: you get a copy to edit");
            }
            ui.horizontal_wrapped(|ui| {
                for example in examples {
                    chosen = card(ui, example, is_current(&example.title)).then_some(Item::Example(example)).or(chosen);
                }
            });
            if items.is_empty() {
                note(ui, "Nothing has those words.");
            }
        });
        text_button(ui, icons::FILE, "Kernel file…").clicked().then_some(Item::File).or(chosen)
    });
    match sheet.inner {
        Some(Item::Filter(filter)) => state.add(filter.settings()),
        Some(Item::Example(example)) => state.add_example(example.file),
        Some(Item::File) => state.requests.push(Request::Ask(Purpose::Kernel)),
        None => return !sheet.should_close(),
    }
    false
}

/// Shows an example's card, and returns whether it was clicked.
fn card(ui: &mut Ui, example: &Example, is_current: bool) -> bool {
    let (area, response) = ui.allocate_exact_size(CARD + vec2(0.0, 22.0), Sense::click());
    let picture = Rect::from_min_size(area.min, CARD);
    if let Some(image) = &example.thumbnail {
        thumbnail(ui, example.file, image, picture);
    }
    if is_current || response.hovered() {
        ui.painter().rect_stroke(picture, 2, (2.0, theme::accent()), StrokeKind::Inside);
    }
    ui.painter().text(
        picture.left_bottom() + vec2(0.0, 3.0),
        Align2::LEFT_TOP,
        &example.title,
        FontId::proportional(12.5),
        theme::text(),
    );
    painted(response, example.file).on_hover_cursor(CursorIcon::PointingHand).on_hover_text(example.summary).clicked()
}
