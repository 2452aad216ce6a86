//! The layout, and the ways to begin.

mod comparing;

use egui::{Rect, Role};

use super::*;
use crate::ui::{Preferences, add_filter, commands, plots};

const FIVE: [&str; 5] = ["gaussian", "median", "unsharp", "cascade", "threshold"];

fn rect(panel: &Panel, name: &str) -> Rect {
    panel.get_all_by_label(name).last().unwrap().rect()
}

fn with_editor(filters: &[&str], width: f32, height: f32) -> Panel {
    let mut panel = panel(filters);
    resize(&mut panel, width, height);
    press(&mut panel, Key::I);
    press(&mut panel, Key::E);
    panel
}

#[test]
fn on_a_wide_window_the_editor_stands_beside_the_picture() {
    let mut panel = with_editor(&["median"], 1280.0, 720.0);
    let [text, picture] = ["Kernel text", "Picture"].map(|name| rect(&panel, name));
    assert!(text.right() <= picture.left() && text.height() > 520.0, "{text} and {picture}");
    assert!(rect(&panel, "Launches tab").bottom() < 500.0);
    press_with(&mut panel, CTRL, Key::B);
    assert!(rect(&panel, "Kernel text").width() > text.width() + 150.0 && !has(&panel, "Stage median"));
    click(&mut panel, "Editor menu");
    click(&mut panel, "Put the editor below the picture");
    assert!(rect(&panel, "Kernel text").top() >= rect(&panel, "Picture").bottom());
}

#[test]
fn the_editor_keeps_the_focus_from_its_first_frame() {
    for key in [Key::ArrowUp, Key::Tab] {
        let mut panel = panel(&["median"]);
        let down = |key| egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Default::default(),
        };
        panel.event(down(Key::E));
        let focused = (0..10).find_map(|_| {
            panel.step();
            panel.ctx.memory(|memory| memory.focused())
        });
        panel.event(down(key));
        panel.run_steps(3);
        assert!(focused.is_some() && panel.ctx.memory(|memory| memory.focused()) == focused, "{key:?}");
    }
}

#[test]
fn the_chain_stays_in_place_when_the_source_opens() {
    let mut panel = panel(&["median"]);
    let opened = rect(&panel, "Stage median");
    assert!(panel.state_mut().status.report.take().is_some());
    panel.run_steps(3);
    assert_eq!(rect(&panel, "Stage median").top(), opened.top());
}

#[test]
fn panels_are_resized_by_their_edges() {
    let mut panel = with_editor(&["median"], 1280.0, 720.0);
    for (name, by) in [("chain", vec2(40.0, 0.0)), ("editor", vec2(-80.0, 0.0)), ("inspector", vec2(0.0, 60.0))] {
        let name = format!("Edge of the {name}");
        let from = rect(&panel, &name).center();
        // In the middle, two edges meet.
        let aside = if by.y == 0.0 { vec2(0.0, -100.0) } else { vec2(0.0, 0.0) };
        drag(&mut panel, from + aside, from + aside + by);
        assert!((rect(&panel, &name).center() - from - by).length() < 3.0, "{name}");
    }
    assert_ne!(panel.state().preferences, Preferences::default());
}

#[test]
fn five_stages_are_all_in_view_and_a_scroll_bar_shows_when_they_are_not() {
    let mut panel = panel(&FIVE);
    resize(&mut panel, 1280.0, 720.0);
    let has_scroll_bar = |panel: &Panel| panel.query_all_by_role(Role::ScrollBar).next().is_some();
    assert!(FIVE.iter().all(|name| rect(&panel, &format!("Stage {name}")).bottom() < 690.0) && !has_scroll_bar(&panel));
    click(&mut panel, "Stage cascade");
    panel.run_steps(4);
    assert!(has(&panel, "neighbors") && has_scroll_bar(&panel));
}

#[test]
fn no_controls_overlap_in_a_small_window() {
    let mut panel = with_editor(&["median"], 800.0, 500.0);
    press_with(&mut panel, CTRL, Key::H);
    for page in ["Inspector", "Chain"] {
        panel.get_by_role_and_label(Role::Button, page).click();
        panel.run_steps(4);
        let roles = [Role::Button, Role::Label, Role::Slider, Role::CheckBox, Role::ComboBox, Role::TextInput];
        let nodes = roles.into_iter().flat_map(|role| panel.query_all_by_role(role));
        let all: Vec<_> = nodes
            .map(|node| (node.rect().shrink(1.0), node.accesskit_node().label().or(node.value()).unwrap_or_default()))
            .filter(|(_, name)| name != "Kernel text")
            .collect();
        assert!(all.len() > 30);
        for (index, (area, name)) in all.iter().enumerate() {
            assert!(area.left() >= 0.0 && area.right() <= 800.0 && area.bottom() <= 500.0, "{name} is at {area}");
            let other = all[..index].iter().find(|(other, _)| other.intersects(*area));
            assert!(other.is_none(), "{name} at {area} overlaps {other:?}");
        }
    }
}

#[test]
fn a_short_bar_stays_readable_beside_a_long_one() {
    let scale = plots::TimeScale::new([1e-5, 1e-4, 1.0].into_iter());
    let [short, middle, long] = [1e-5, 1e-4, 1.0].map(|seconds| scale.share(seconds));
    assert!(short > 0.05 && middle > short + 0.1 && long == 1.0);
    assert_eq!(plots::TimeScale::new([1.0, 4.0].into_iter()).share(1.0), 0.25);
}

#[test]
fn every_filter_has_a_group_and_every_example_a_thumbnail() {
    let mut grouped: Vec<&str> = add_filter::GROUPS.iter().flat_map(|(_, names)| names.split(' ')).collect();
    let mut all: Vec<&str> = catalogue::all().iter().map(|filter| filter.name.as_str()).collect();
    grouped.sort_unstable();
    all.sort_unstable();
    assert_eq!(grouped, all);
    assert!(add_filter::EXAMPLES.len() > 10 && add_filter::EXAMPLES.iter().all(|example| example.thumbnail.is_some()));
}

#[test]
fn a_filter_is_found_by_a_few_letters() {
    let mut panel = panel(&[]);
    press(&mut panel, Key::A);
    type_text(&mut panel, "smooth");
    assert!(has(&panel, "gaussian") && !has(&panel, "invert"));
    press(&mut panel, Key::Enter);
    assert_eq!(chain(&panel), "smooth");
}

#[test]
fn the_palette_finds_every_command() {
    let mut panel = with_editor(&["median"], 1280.0, 720.0);
    press_with(&mut panel, CTRL_SHIFT, Key::P);
    for command in commands::all() {
        assert!(has(&panel, command.name), "{}", command.name);
    }
    type_text(&mut panel, "bypass med");
    press(&mut panel, Key::Enter);
    assert!(panel.state().setup.stages[0].bypassed);
}

#[test]
fn changes_to_the_chain_are_undone_and_redone() {
    let mut panel = panel(&["gray", "median"]);
    slide_to_end(&mut panel, "size");
    click(&mut panel, "Remove median");
    let mut after = |modifiers| {
        press_with(&mut panel, modifiers, Key::Z);
        chain(&panel)
    };
    assert_eq!(
        [CTRL, CTRL, CTRL, CTRL_SHIFT, CTRL_SHIFT].map(&mut after),
        ["gray median:size=31", "gray median", "gray median", "gray median:size=31", "gray"]
    );
}

#[test]
fn a_click_within_one_frame_seeks() {
    let mut panel = panel(&[]);
    let pos = panel.get_by_role_and_label(Role::Slider, "Position").rect().center();
    panel.event(Event::PointerMoved(pos));
    panel.run_steps(2);
    let button =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    panel.input_mut().events.extend([button(true), button(false)]);
    panel.run_steps(3);
    assert_eq!(requests(&mut panel), [Request::Seek(50)]);
}

#[test]
fn a_pasted_file_is_opened() {
    let mut panel = panel(&[]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my clip.y4m");
    std::fs::write(&path, "").unwrap();
    for text in [format!("{}\n", path.display()), format!("file://{}/my%20clip.y4m\r\n", folder.path().display())] {
        panel.event(Event::Paste(text));
        panel.run_steps(2);
        assert_eq!(requests(&mut panel), [Request::Use(Purpose::Anything, path.clone())]);
    }
}
