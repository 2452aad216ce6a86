//! The controls for volumes, types and tables, and the labels of the pictures.

use super::*;
use crate::chain::Span;
use crate::engine::Comparison;
use crate::inspect::Readings;
use crate::lang::Type;
use crate::media::Rect;
use crate::stage::{Axis, DeclaredMemory, Extreme, Interpretation, Survey};
use crate::ui::state::{Arrangement, Other};

const EXTENT: [usize; 3] = [1920, 1080, 64];

/// Does the engine's part: views a volume of `EXTENT` as the panel asks for it.
fn deliver(panel: &mut Panel) {
    let bytes = 4 * EXTENT.iter().product::<usize>();
    let declared =
        DeclaredMemory { extent: Some(EXTENT), ..DeclaredMemory::data("cost", &Type::named("float"), bytes) };
    let view = declared.view(&engine_config(panel.state()).focus.memory);
    let report = panel.state_mut().status.report.as_mut().unwrap();
    report.readings.survey = Some(Box::new(Survey {
        smallest: Some(Extreme { position: [1, 2, 3], value: -4.0 }),
        largest: Some(Extreme { position: [1900, 7, 60], value: 1e9 }),
        first_nan: None,
        first_infinity: None,
        nans: 0,
        infinities: 0,
        fitted: [-4.0, 25.0],
        looks_like_integers: false,
    }));
    (report.shown, report.insight.memory) = (view.layout(), Some(view));
    panel.run_steps(3);
}

fn showing_volume() -> Panel {
    let mut panel = panel(&["median"]);
    let stage = panel.state().setup.stages[0].id;
    panel.state_mut().show_resource(stage, Some("cost"), 0);
    deliver(&mut panel);
    panel
}

/// Whether the picture's label has these words.
fn says(panel: &Panel, words: &str) -> bool {
    has(panel, &words.replace(' ', "\u{a0}"))
}

#[test]
fn sliders_and_extremes_choose_the_slice() {
    let mut panel = showing_volume();
    assert!(says(&panel, "slice z = 32") && says(&panel, "shown from -4 to 25") && !has(&panel, "first NaN"));
    assert_eq!(panel.state().viewport.layers[0].range, [-4.0, 25.0]);
    slide_to_end(&mut panel, "Slice y");
    let focus = engine_config(panel.state()).focus.memory;
    assert_eq!((focus.axis, focus.position), (Axis::Y, Some([960, 1079, 32])));
    deliver(&mut panel);
    click(&mut panel, "Go to the largest");
    assert_eq!(panel.state().setup.view.centre, [1900.5 / 1920.0, 60.5 / 64.0]);
    deliver(&mut panel);
    assert!(says(&panel, "slice y = 7"));
}

#[test]
fn an_interpretation_outlasts_the_focus_and_can_be_dropped() {
    let mut panel = showing_volume();
    for name in ["View as", "Depth innermost", "View as type", "int"] {
        click(&mut panel, name);
    }
    press(&mut panel, Key::Escape);
    let stage = panel.state().setup.stages[0].id;
    panel.state_mut().look_at(Shown::Stage(stage), Some("cost"));
    panel.run_steps(2);
    let expected = Interpretation { element: Some("int".into()), depth_innermost: Some(true), ..Default::default() };
    assert_eq!(engine_config(panel.state()).focus.memory.interpretations["cost"], expected);
    deliver(&mut panel);
    assert!(says(&panel, "1920 × 1080 × 64 int") && says(&panel, "depth innermost"));
    click(&mut panel, "As declared");
    assert!(engine_config(panel.state()).focus.memory.interpretations.is_empty());
}

#[test]
fn the_last_of_millions_of_rows_is_reached_and_picked() {
    let mut panel = showing_volume();
    click(&mut panel, "Table");
    panel.run_steps(10);
    let bar = panel.get_by_label("Scroll the table").rect();
    drag(&mut panel, bar.center(), bar.center_bottom() + vec2(0.0, 30.0));
    let last = EXTENT.iter().product::<usize>() - 1;
    let first = engine_config(panel.state()).focus.memory.table_page * crate::stage::TABLE_PAGE;
    let cells = (first..=last).map(|row| u64::from(((last - row) as f32).to_bits()).to_le_bytes()).collect();
    panel.state_mut().status.report.as_mut().unwrap().readings.table = Some((first, cells));
    panel.run_steps(2);
    click(&mut panel, &format!("Row {}: 1", last - 1));
    // The report has followed before the engine has.
    let insight = &panel.state().status.report.as_ref().unwrap().insight;
    assert_eq!(insight.location_of([1918, 1079]).unwrap().byte, 4 * (last - 1));
    assert_eq!(engine_config(panel.state()).focus.memory.marked_byte, Some(4 * (last - 1)));
}

#[test]
fn a_picture_of_another_size_has_the_same_part_in_view_and_its_own_range() {
    let mut panel = showing_volume();
    let labels = DeclaredMemory {
        extent: Some([480, 270, 1]),
        is_named_as_labels: true,
        ..DeclaredMemory::data("ids", &Type::named("ushort"), 2 * 480 * 270)
    };
    let state = panel.state_mut();
    state.status.report.as_mut().unwrap().insight.beside = Some(labels.view(&Default::default()));
    (state.setup.view.zoom, state.setup.view.centre) = (Some(3.0), [0.2, 0.7]);
    state.setup.view.lens.span = Span::Fixed([2.0, 3.0]);
    panel.run_steps(3);
    let [shown, beside] = panel.state().viewport.layers[..] else { panic!("there are two pictures") };
    let offsets = |layer: crate::display::Layer| [0, 1, 2, 3].map(|edge| layer.bounds[edge] - layer.clip[edge % 2]);
    assert!(offsets(shown).iter().zip(offsets(beside)).all(|(one, other)| (one - other).abs() <= 1.0));
    assert_eq!((shown.range, shown.label_scale, beside.label_scale), ([2.0, 3.0], None, Some(65535.0)));
    assert!(has(&panel, "median: ids") && has(&panel, "median: cost") && says(&panel, "a colour for each label"));
}

#[test]
fn a_difference_has_both_values_in_the_units_of_the_shown_one() {
    let mut panel = panel(&["median"]);
    let state = panel.state_mut();
    (state.inspection.compare.with, state.inspection.compare.arrangement) =
        (Some(Other::Input), Arrangement::Difference);
    let report = state.status.report.as_mut().unwrap();
    let with = |values: &[f64]| Readings {
        patch: Some((Rect { x: 3, y: 4, w: 1, h: 1 }, vec![values.to_vec()])),
        ..Readings::default()
    };
    let floats = Layout { channels: Channels::Gray, sample: Sample::F32, ..report.shown };
    report.readings = Readings { other: Some((floats, with(&[0.2]).into())), ..with(&[51.0, 60.0, 40.0]) };
    report.comparison = Some(Ok(Comparison {
        metrics: Default::default(),
        difference: Default::default(),
        seconds: None,
        changed_seconds: None,
    }));
    let expected = [vec![51.0, 60.0, 40.0], vec![51.0; 3], vec![0.0, 9.0, -11.0]];
    assert_eq!(report.readings.compared_at(report.shown, [3, 4]), Some(expected));
    panel.run_steps(3);
    assert!(
        has(&panel, "Difference |A − B| × 16") && says(&panel, "A is median: output") && says(&panel, "B is Its input")
    );
}
