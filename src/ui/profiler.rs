//! A stage's profile: its findings and passes, its cost map over the picture, and its variants side by side.

use std::sync::Arc;

use egui::{Color32, ColorImage, Id, Label, Painter, Rect, RichText, Sense, TextureHandle, TextureOptions, Ui, pos2};

use super::state::Pane;
use super::widgets::{coloured_note, count, named, note, row, switch, text_button};
use super::{Request, State, icons, plots, theme};
use crate::chain::StageId;
use crate::check::profile::{BANKS, CostMap, CostUnit, PassProfile, Profile, SECTOR_BYTES};
use crate::error::Diagnostic;
use crate::inspect::costs::Counts;
use crate::stage::Legend;
use crate::stats::duration;

pub const HEAT: [[u8; 3]; 5] = [[10, 10, 50], [90, 20, 120], [195, 55, 85], [250, 145, 20], [252, 250, 170]];

fn sentence(advice: &Diagnostic) -> String {
    let mut words = format!("{}.", advice.text());
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

pub fn chosen_pass<'a>(state: &State, profile: &'a Profile) -> Option<&'a PassProfile> {
    let chosen = state.inspection.profiling.as_ref()?.pass;
    chosen.and_then(|index| profile.passes.get(index)).or(profile.slowest())
}

/// The costs that get the first and the last colour. A few work-items that were held up must not flatten the rest.
fn cost_range(cost: &CostMap) -> [f32; 2] {
    let mut values = cost.values.clone();
    let high = (values.len() - 1) * if cost.unit == CostUnit::Cycles { 99 } else { 100 } / 100;
    let low = values.iter().copied().fold(f32::INFINITY, f32::min);
    [low, values.select_nth_unstable_by(high, f32::total_cmp).1.max(low + 1.0)]
}

fn cost_controls(ui: &mut Ui, state: &mut State, cost: &CostMap) {
    let Some(profiling) = &mut state.inspection.profiling else { return };
    row(ui, "cost map", |ui| drop(switch(ui, &mut profiling.shows_cost, "Show the cost map")));
    if profiling.shows_cost {
        let ends = cost_range(cost).map(|end| format!("{end:.0} {}", cost.unit.name()));
        plots::legend(ui, &Legend { colours: HEAT.to_vec(), ends });
        note(
            ui,
            match cost.unit {
                CostUnit::Cycles => "Real cycles of each work-item, by the device's clock.",
                CostUnit::Operations => {
                    "Counted operations of each work-item, since this device has no clock that a kernel can read."
                }
            },
        );
    }
}

fn generated_code(ui: &mut Ui, code: &str) {
    egui::CollapsingHeader::new(RichText::new("Generated code").small()).show_unindented(ui, |ui| {
        if text_button(ui, icons::CODE, "Copy the code").clicked() {
            ui.ctx().copy_text(code.to_owned());
        }
        let lines: Vec<&str> = code.lines().collect();
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::both().max_height(260.0).auto_shrink([false, true]).show_rows(
            ui,
            14.0,
            lines.len(),
            |ui, visible| {
                for line in &lines[visible] {
                    ui.add(Label::new(RichText::new(*line).monospace().size(10.5)).extend());
                }
            },
        );
    });
}

pub fn panel(ui: &mut Ui, state: &mut State) {
    let Some(profiling) = &state.inspection.profiling else { return };
    if profiling.is_running {
        note(ui, "Profiling this frame…");
    } else if let Some((_, Err(error))) = &profiling.result {
        coloured_note(ui, error.to_string(), theme::bad());
    }
    let Some(profile) = state.current_profile() else { return };
    for advice in &profile.advice {
        let link = ui.add(
            Label::new(RichText::new(sentence(advice)).color(theme::text()).size(12.5)).wrap().sense(Sense::click()),
        );
        if let Some(location) = advice.location.as_ref().filter(|_| link.on_hover_text("Show the line").clicked()) {
            state.editor.reveal(location).unwrap_or_else(|error| state.notify(Err(error)));
        }
    }
    ui.separator();
    let Some(chosen) = chosen_pass(state, &profile) else { return drop(note(ui, "This stage launches no kernel.")) };
    let scale = plots::TimeScale::new(profile.passes.iter().map(|pass| pass.seconds));
    for (index, pass) in profile.passes.iter().enumerate() {
        let colour = if std::ptr::eq(pass, chosen) { theme::accent() } else { theme::dim() };
        if plots::bar(ui, &pass.kernel, scale.share(pass.seconds), &duration(pass.seconds), colour).clicked() {
            if let Some(profiling) = &mut state.inspection.profiling {
                profiling.pass = Some(index);
            }
            let busiest = pass.lines.iter().max_by_key(|line| line.operations);
            busiest
                .map_or(Ok(()), |line| state.editor.reveal(&line.location))
                .unwrap_or_else(|error| state.notify(Err(error)));
        }
    }
    scale.explain(ui);
    note(ui, chosen.facts().join(" · "));
    if let Some(reason) = &chosen.no_lines {
        coloured_note(ui, format!("Its lines have no figures: {reason}."), theme::warning());
    }
    if let Some(cost) = &chosen.cost {
        cost_controls(ui, state, cost);
    }
    if let Some(code) = &chosen.compiled.code {
        generated_code(ui, code);
    }
    note(
        ui,
        format!(
            "The editor's margin has each line's figures, in a model of {SECTOR_BYTES}-byte sectors and {BANKS} banks."
        ),
    );
}

/// A colour of the [`HEAT`] scale, from 0 to 1, through which the picture still shows.
pub fn heat(share: f32) -> Color32 {
    let along = share.clamp(0.0, 1.0) * (HEAT.len() - 1) as f32;
    let [below, above] =
        [along.floor(), along.ceil()].map(|index| HEAT[index as usize]).map(|[r, g, b]| Color32::from_rgb(r, g, b));
    below.lerp_to_gamma(above, along.fract()).gamma_multiply(0.75)
}

fn cost_image(cost: &CostMap) -> ColorImage {
    let [low, high] = cost_range(cost);
    ColorImage::new(cost.size, cost.values.iter().map(|value| heat((value - low) / (high - low))).collect())
}

pub fn paint(painter: &Painter, state: &State, pane: &Pane) {
    let Some(profiling) = state.inspection.profiling.as_ref().filter(|profiling| profiling.shows_cost) else { return };
    let Some(profile) = state.current_profile() else { return };
    let Some(cost) = chosen_pass(state, &profile).and_then(|pass| pass.cost.as_ref()) else { return };
    let context = painter.ctx();
    let id = Id::unique("cost map");
    let kept: Option<(Arc<Profile>, Option<usize>, TextureHandle)> = context.data(|data| data.get_temp(id));
    let kept = kept.filter(|(known, pass, _)| Arc::ptr_eq(known, &profile) && *pass == profiling.pass);
    let texture = kept.map_or_else(
        || context.load_texture("cost map", cost_image(cost), TextureOptions::NEAREST),
        |(.., texture)| texture,
    );
    painter.image(texture.id(), pane.picture, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    context.data_mut(|data| data.insert_temp(id, (profile.clone(), profiling.pass, texture)));
}

/// What sets one variant's time apart from another's.
fn summary(profile: &Profile, counts: Counts) -> String {
    let [operations, bytes] = [counts.operations, counts.bytes].map(|total| count(total as u64));
    let registers = profile.passes.iter().filter_map(|pass| pass.compiled.registers).max();
    format!(
        "{operations} operations · {bytes} bytes moved{}",
        registers.map_or(String::new(), |most| format!(" · {most} registers"))
    )
}

/// Shows the variants' profiles, below their chart.
pub fn variants(ui: &mut Ui, state: &mut State, id: StageId) {
    let analysis = state.analyses.entry(id);
    let Some(benchmark) = analysis.benchmark.as_ref().filter(|benchmark| benchmark.finished) else { return };
    let button = ui.selectable_label(analysis.variant_profiles.is_some(), RichText::new("Why?").small());
    if named(button, "Profile the variants").on_hover_text("Profiles each variant on this frame").clicked() {
        analysis.variant_profiles = analysis.variant_profiles.is_none().then(Vec::new);
        state.requests.push(Request::ProfileVariants(analysis.variant_profiles.as_ref().map(|_| id)));
    }
    let Some(profiles) = &analysis.variant_profiles else { return };
    for (name, profile) in profiles.iter().filter_map(|(name, profile)| Some((name, profile.as_ref().ok()?))) {
        match Counts::of(profile) {
            Ok(counts) => coloured_note(ui, format!("{name}: {}", summary(profile, counts)), theme::text()),
            Err(reason) => note(ui, format!("{name}: {reason}")),
        };
        if let [worst, _, ..] = &profile.advice[..] {
            note(ui, sentence(worst));
        }
    }
    if profiles.len() < benchmark.results.len() {
        note(ui, "Profiling…");
    }
}
