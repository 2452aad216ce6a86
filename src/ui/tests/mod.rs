//! The panel, driven through its accessible names with no window and no device.

mod editor;
mod memory;
mod workbench;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{Browser, Machine, Purpose, Request, State, engine_config, open_file};
use crate::catalogue;
use crate::chain::{Condition, Origin, Setup, Shown, StageReport};
use crate::engine::Report;
use crate::error::Error;
use crate::inspect::{Against, VariantBenchmark};
use crate::media::camera::Camera;
use crate::media::{Access, Channels, Layout, Rate, Sample, Size, Timeline};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

type Panel = Harness<'static, State>;

fn panel(filters: &[&str]) -> Panel {
    let mut setup = Setup::new(Origin::Path("clip.mp4".into()));
    for filter in filters {
        setup.add(catalogue::parse(filter).unwrap()).unwrap();
    }
    let layout = Layout::new(Size::new(640, 480), Channels::Rgb, Sample::U8);
    let ran = |stage: &crate::chain::Stage| StageReport {
        ran: Some("auto".into()),
        launches: vec![crate::compute::TimedCommand { seconds: 0.0012, ..Default::default() }],
        files: vec!["median_rows.cl".into()],
        ..StageReport::new(stage.id, Condition::Running)
    };
    let report = Report {
        index: 10,
        time: 0.4,
        timeline: Some(Timeline { access: Access::Seekable, length: Some(101), rate: Rate(25, 1) }),
        source: layout,
        coding: None,
        has_profile: false,
        aspect: 1.0,
        shown: layout,
        placement: Some(crate::stage::Placement::SOURCE),
        stages: setup.stages.iter().map(ran).collect(),
        insight: Default::default(),
        readings: Default::default(),
        comparison: None,
        recorded: None,
        debug_result: None,
        past: None,
        copy_speed: None,
    };
    let mut state = State::new(
        setup,
        Machine { devices: vec!["First".into(), "Second".into()], sharing: "gl", ..Machine::default() },
    );
    state.take_report(report, 59.94, 3);
    // Fonts arrive with the frame after the one that asks for them.
    let mut has_fonts = false;
    let show = move |ui: &mut egui::Ui, state: &mut State| {
        if std::mem::replace(&mut has_fonts, true) { super::show(ui, state) } else { super::install(ui.ctx()) }
    };
    let mut panel = Harness::builder().with_size(vec2(1280.0, 1100.0)).build_ui_state(show, state);
    panel.run_steps(3);
    panel
}

fn click(panel: &mut Panel, name: &str) {
    panel.get_all_by_label(name).last().unwrap().click();
    panel.run_steps(3);
}

fn press(panel: &mut Panel, key: Key) {
    panel.key_press(key);
    panel.run_steps(3);
}

fn press_with(panel: &mut Panel, modifiers: Modifiers, key: Key) {
    panel.key_press_modifiers(modifiers, key);
    panel.run_steps(3);
}

fn type_text(panel: &mut Panel, text: &str) {
    for letter in text.chars() {
        panel.event(Event::Text(letter.into()));
    }
    panel.run_steps(3);
}

fn resize(panel: &mut Panel, width: f32, height: f32) {
    panel.set_size(vec2(width, height));
    panel.run_steps(4);
}

fn has(panel: &Panel, part: &str) -> bool {
    panel.query_all_by_label_contains(part).next().is_some()
}

fn drag(panel: &mut Panel, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    for event in [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(from.lerp(to, 0.5)),
        Event::PointerMoved(to),
        button(to, false),
    ] {
        panel.event(event);
        panel.run_steps(2);
    }
}

fn chain(panel: &Panel) -> String {
    panel.state().setup.to_arguments()[1..].iter().filter(|word| *word != "-f").cloned().collect::<Vec<_>>().join(" ")
}

fn requests(panel: &mut Panel) -> Vec<Request> {
    std::mem::take(&mut panel.state_mut().requests)
}

fn slide_to_end(panel: &mut Panel, name: &str) {
    let track = panel.get_by_role_and_label(egui::Role::Slider, name).rect();
    drag(panel, track.center(), track.right_center() + vec2(40.0, 0.0));
}

#[test]
fn stages_are_added_reordered_bypassed_and_removed() {
    let mut panel = panel(&["gray", "invert"]);
    click(&mut panel, "Add a filter");
    click(&mut panel, "sobel");
    assert_eq!(chain(&panel), "gray invert sobel");
    let [from, to] = ["Stage sobel", "Stage gray"].map(|name| panel.get_by_label(name).rect().center());
    drag(&mut panel, from, to);
    assert_eq!(chain(&panel), "sobel gray invert");
    click(&mut panel, "Run gray");
    assert_eq!((chain(&panel).as_str(), panel.state().setup.stages.len()), ("sobel invert", 3));
    click(&mut panel, "Show the output of invert");
    assert_eq!(engine_config(panel.state()).shown, Shown::Stage(panel.state().setup.stages[2].id));
    click(&mut panel, "Remove invert");
    assert_eq!((chain(&panel).as_str(), engine_config(panel.state()).shown), ("sobel", Shown::Output));
}

#[test]
fn controls_change_and_reset_values_and_never_reach_an_impossible_one() {
    let mut panel = panel(&["median:variant=network-19"]);
    slide_to_end(&mut panel, "size");
    assert_eq!(chain(&panel), "median:size=31");
    click(&mut panel, "variant");
    assert!(panel.get_by_label("batcher").accesskit_node().is_disabled());
    click(&mut panel, "radix");
    click(&mut panel, "Reset size");
    assert_eq!(chain(&panel), "median:variant=radix");
}

#[test]
fn showing_a_filter_changes_none_of_its_values() {
    for filter in catalogue::all() {
        assert_eq!(chain(&panel(&[&filter.name])), filter.name);
    }
    assert_eq!(chain(&panel(&["gaussian:sigma=1.23456"])), "gaussian:sigma=1.23456");
}

#[test]
fn a_mask_is_edited_as_a_grid() {
    let mut panel = panel(&["convolve:mask=identity"]);
    click(&mut panel, "Edit the weights");
    click(&mut panel, "Weight 2, 0");
    panel.event(Event::Text("3".into()));
    press(&mut panel, Key::Enter);
    click(&mut panel, "Scale to 1");
    assert_eq!(chain(&panel), "convolve:mask=[0 0 0.75][0 0.25 0][0 0 0]");
}

#[test]
fn the_transport_works_by_button_and_by_key() {
    let mut panel = panel(&[]);
    press(&mut panel, Key::Space);
    assert!(!engine_config(panel.state()).playing);
    click(&mut panel, "Play (Space)");
    assert!(engine_config(panel.state()).playing);
    click(&mut panel, "Step back (←)");
    press(&mut panel, Key::ArrowRight);
    press(&mut panel, Key::CloseBracket);
    press(&mut panel, Key::L);
    let config = engine_config(panel.state());
    assert_eq!(
        (config.playing, config.looping, config.speed, requests(&mut panel)),
        (false, false, 2.0, vec![Request::Step(-1), Request::Step(1)])
    );
    slide_to_end(&mut panel, "Position");
    assert_eq!(requests(&mut panel).last(), Some(&Request::Seek(100)));
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_a_drag_pans() {
    let mut panel = panel(&[]);
    let anchor = Pos2::new(1000.0, 400.0);
    panel.event(Event::PointerMoved(anchor));
    panel.run_steps(2);
    let pixel = panel.state().inspection.pointer.over.unwrap();
    let width = |panel: &Panel| panel.state().viewport.layers[0].bounds[2] - panel.state().viewport.layers[0].bounds[0];
    let before = width(&panel);
    panel.event(Event::Zoom(8.0));
    panel.run_steps(3);
    assert!((width(&panel) / before - 8.0).abs() < 1e-3);
    assert_eq!(panel.state().inspection.pointer.over, Some(pixel));
    let left = panel.state().viewport.layers[0].bounds[0];
    drag(&mut panel, anchor, anchor - vec2(100.0, 0.0));
    assert_eq!(panel.state().viewport.layers[0].bounds[0], left - 100.0);
    panel.set_pixels_per_point(2.0);
    press(&mut panel, Key::Num1);
    assert_eq!(width(&panel), 640.0);
}

#[test]
fn a_drag_gives_the_ferns_their_object_and_holds_the_frame() {
    let mut panel = panel(&["ferns"]);
    let [left, top, right, _] = panel.state().viewport.layers[0].bounds;
    let at = |x: f32, y: f32| Pos2::new(left, top) + vec2(x + 0.5, y + 0.5) * (right - left) / 640.0;
    drag(&mut panel, at(299.0, 249.0), at(200.0, 100.0));
    assert_eq!((chain(&panel).as_str(), panel.state().setup.view.zoom), ("ferns:box=200:100:100:150", None));
    assert!(engine_config(panel.state()).playing);
}

#[test]
fn the_status_line_says_how_it_runs_and_switches_the_device() {
    let mut panel = panel(&["gray", "invert"]);
    for words in ["59.9 fps", "3 dropped", "Chain 2.40 ms", "Sharing: gl"] {
        assert!(panel.query_by_label(words).is_some(), "{words}");
    }
    click(&mut panel, "OpenCL device");
    click(&mut panel, "1  Second");
    assert_eq!(requests(&mut panel), [Request::Device(1)]);
}

#[test]
fn a_camera_starts_only_when_it_is_clicked() {
    let mut panel = panel(&[]);
    let folder = tempfile::tempdir().unwrap();
    let preset = folder.path().join("camera.toml");
    std::fs::write(&preset, "version = 1\nsource = \"camera\"\n[[stage]]\nfilter = \"gray\"").unwrap();
    open_file(panel.state_mut(), Purpose::Anything, &preset).unwrap();
    assert_eq!(panel.state().setup.to_command_line(), "clscope ./clip.mp4 -f gray");
    click(&mut panel, "Camera");
    assert_eq!(requests(&mut panel), [Request::ListCameras]);
    panel.state_mut().status.cameras =
        Some(Ok(vec![Camera { name: "Desk".into(), path: "/dev/video2".into(), modes: Vec::new() }]));
    panel.run_steps(2);
    click(&mut panel, "Desk");
    assert_eq!(panel.state().setup.to_command_line(), "clscope /dev/video2 -f gray");
}

#[test]
fn a_presets_camera_or_stream_waits_for_a_click() {
    let folder = tempfile::tempdir().unwrap();
    let preset = folder.path().join("live.toml");
    for (source, purpose) in [("camera:1", Purpose::LoadPreset), ("rtsp://127.0.0.1/a", Purpose::Anything)] {
        let mut panel = panel(&[]);
        std::fs::write(&preset, format!("version = 1\nsource = \"{source}\"\nmirror = true")).unwrap();
        open_file(panel.state_mut(), purpose, &preset).unwrap();
        panel.run_steps(3);
        assert_eq!(panel.state().setup.to_command_line(), "clscope ./clip.mp4");
        click(&mut panel, "Start");
        assert_eq!(panel.state().setup.to_command_line(), format!("clscope {source} --mirror"));
    }
}

#[test]
fn dropped_files_go_where_they_belong_and_bad_ones_change_nothing() {
    let mut panel = panel(&["cascade"]);
    let folder = tempfile::tempdir().unwrap();
    let mut drop_file = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        open_file(panel.state_mut(), Purpose::Anything, &folder.path().join(name)).map_err(|error| error.to_string())
    };
    assert!(drop_file("broken.xml", "<opencv_storage>").unwrap_err().contains("broken.xml: line 1"));
    drop_file("mask.CSV", "1,2,1").unwrap();
    drop_file("model.xml", include_str!("../../../assets/cascades/lbpcascade_frontalface.xml")).unwrap();
    assert_eq!(
        chain(&panel).replace(folder.path().to_str().unwrap(), ""),
        "cascade:model=/model.xml convolve:mask=/mask.CSV"
    );
}

#[test]
fn variants_are_timed_with_one_click_and_chosen_from_the_chart() {
    let mut panel = panel(&["separable"]);
    let id = panel.state().setup.stages[0].id;
    click(&mut panel, "Time variants");
    assert_eq!(requests(&mut panel), [Request::TimeVariants(id)]);
    let results =
        vec![("naive".into(), Ok(0.004)), ("local".into(), Err(Error::usage("no"))), ("fused".into(), Ok(0.001))];
    panel.state_mut().analyses.entry(id).benchmark =
        Some(VariantBenchmark { copy_seconds: 0.0005, results, finished: true });
    panel.run_steps(2);
    click(&mut panel, "naive: 4.00 ms");
    assert_eq!(chain(&panel), "separable:variant=naive");
    assert!(panel.query_by_label("a plain copy: 500 µs").is_some());
    slide_to_end(&mut panel, "size");
    assert!(panel.query_by_label("a plain copy: 500 µs").is_none());
}

#[test]
fn the_inspector_asks_for_nothing_until_it_is_open() {
    let mut panel = panel(&["median"]);
    assert_eq!(engine_config(panel.state()).query, Default::default());
    click(&mut panel, "Inspect");
    click(&mut panel, "Compare tab");
    click(&mut panel, "Compare with");
    click(&mut panel, "Variant radix");
    click(&mut panel, "Values tab");
    click(&mut panel, "G");
    let config = engine_config(panel.state());
    assert!(
        config.query.histogram
            && matches!(config.against, Some((_, Against::Other(other))) if other.to_argument() == "median:variant=radix")
    );
    assert_eq!(panel.state().viewport.layers[0].channel, Some(1));
}

#[test]
fn no_choice_to_compare_with_moves_when_a_kernels_resources_become_known() {
    let mut panel = panel(&["invert", "kernels/examples/bloom.cl"]);
    for name in ["Inspect", "Compare tab", "Compare with"] {
        click(&mut panel, name);
    }
    let places = |panel: &Panel| ["A file…", "A kernel…", "Its input"].map(|name| panel.get_by_label(name).rect().min);
    let before = places(&panel);
    panel.state_mut().status.report.as_mut().unwrap().stages[1].views = vec!["bright".into()];
    panel.run_steps(3);
    assert!(has(&panel, "Resource bright"));
    assert_eq!(places(&panel), before);
}

#[test]
fn the_built_in_dialog_warns_before_it_replaces_a_file() {
    let mut panel = panel(&[]);
    let file = tempfile::NamedTempFile::new().unwrap();
    panel.state_mut().panels.browser = Some(Browser::new(Purpose::SavePreset));
    panel.run_steps(4);
    panel.event(Event::Text(file.path().display().to_string()));
    press(&mut panel, Key::Enter);
    assert!(requests(&mut panel).is_empty() && panel.query_by_label_contains("Save again to replace it").is_some());
    click(&mut panel, "Save");
    assert_eq!(requests(&mut panel), [Request::Use(Purpose::SavePreset, file.path().to_owned())]);
}

#[test]
fn the_help_sheet_opens_and_closes() {
    let mut panel = panel(&[]);
    press(&mut panel, Key::F1);
    assert!(panel.query_by_label("Play or pause").is_some());
    press(&mut panel, Key::Escape);
    assert!(panel.query_by_label("Play or pause").is_none());
}

/// A panel with one stage, which is a kernel file that the engine has resolved.
fn panel_with_kernel(folder: &std::path::Path, kernel: &str) -> Panel {
    let path = folder.join("k.cl");
    std::fs::write(&path, kernel).unwrap();
    let mut panel = panel(&["invert", path.to_str().unwrap()]);
    resolve(&mut panel);
    panel
}

/// Does what the engine would.
fn resolve(panel: &mut Panel) {
    let state = panel.state_mut();
    let settings = &state.setup.stages[1].settings;
    let mut report = state.status.report.clone().unwrap();
    let queue = crate::testing::queue();
    let resolved =
        crate::compute::ProgramLoader::blocking(&queue, |loader| settings.resolve(loader, report.source)).unwrap();
    report.stages[1].warnings = resolved.filter.users_kernel().unwrap().warnings(resolved.values());
    report.stages[1].resolution =
        Some(crate::chain::Resolution { of: settings.filter.clone(), filter: resolved.filter });
    state.take_report(report, 0.0, 0);
    panel.run_steps(3);
}

fn keys(panel: &Panel) -> String {
    chain(panel).split_once("k.cl").unwrap().1.to_owned()
}

const TWO_KERNELS: &str =
    "kernel void one(global const uchar *a, global const uchar *second, global uchar *b, int across) {
    b[get_global_id(0)] = a[get_global_id(0)] + second[get_global_id(0)] + across; }
kernel void two(global uchar *b) { b[get_global_id(0)] = 1; }";

#[test]
fn a_warning_is_fixed_in_one_click_and_a_second_input_is_picked() {
    let folder = tempfile::tempdir().unwrap();
    let mut panel = panel_with_kernel(folder.path(), TWO_KERNELS);
    click(&mut panel, "kernel=one");
    assert_eq!(keys(&panel), ":kernel=one");
    click(&mut panel, "second");
    click(&mut panel, "1  invert");
    assert_eq!(keys(&panel), ":kernel=one,second=@1");
}

#[test]
fn a_launch_is_changed_in_the_card_and_saved_with_the_users_comments() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("k.launch.toml");
    let before = "version = 1\n# Mine.\n[[pass]]\nkernel = \"one\"\nrange = [64] # and this\n";
    std::fs::write(&path, before).unwrap();
    let mut panel = panel_with_kernel(folder.path(), TWO_KERNELS);
    click(&mut panel, "Launch");
    panel.run_steps(20);
    click(&mut panel, "pass.range");
    panel.event(Event::Text(" * 2".into()));
    press(&mut panel, Key::Enter);
    click(&mut panel, "Usual values of arg.across");
    click(&mut panel, "input.pitch");
    assert_eq!(keys(&panel), ":pass.range=64 * 2,arg.across=input.pitch");
    resolve(&mut panel);
    click(&mut panel, "Save launch");
    let after = before.replace("[64]", "\"64 * 2\"") + "args = { across = \"input.pitch\" }\n";
    assert_eq!((std::fs::read_to_string(&path).unwrap(), keys(&panel)), (after, String::new()));

    open_file(panel.state_mut(), Purpose::Anything, &path).unwrap();
    assert!(chain(&panel).ends_with("k.launch.toml"));
}

#[test]
fn choosing_to_hide_turns_tracking_on() {
    let mut panel = panel(&["cascade"]);
    click(&mut panel, "hide");
    click(&mut panel, "blur");
    assert_eq!(panel.state().setup.stages[0].settings.to_argument(), "cascade:hide=blur");
    assert!(!has(&panel, "Reset track"));
    click(&mut panel, "track");
    assert_eq!(panel.state().setup.stages[0].settings.to_argument(), "cascade:hide=blur,track=off");
}

#[test]
fn the_source_card_names_hdr_and_switches_its_conversion_off() {
    let mut panel = panel(&[]);
    let space = crate::media::ColourSpace::named("bt2020", "arib-std-b67");
    let coding =
        crate::chain::Coding { pixel_format: crate::media::PixelFormat::holding("yuv420p10le"), colour: None, space };
    panel.state_mut().status.report.as_mut().unwrap().coding = Some(coding);
    panel.run_steps(3);
    assert!(has(&panel, "HLG, BT.2020, converted to BT.709"));
    click(&mut panel, "Tone map");
    assert!(panel.state().setup.to_command_line().ends_with("--no-tone-map"));
}
