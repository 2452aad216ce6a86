//! Acquire and release, against an OpenCL layer that mocks the extension strictly.

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::support::{Ran, Scratch, counting_clip};
use crate::xvfb::{BARS, CENTRE, FOURTH_BAR, XvfbSession};

const BACKGROUND: [u8; 3] = [12, 13, 15];

pub static LAYER: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("strict_sharing.so");
    let mut compiler = Scratch::new().program("cc", "-Wall -Wextra -Werror -O1 -shared -fPIC -o");
    Ran::of(compiler.current_dir(env!("CARGO_MANIFEST_DIR")).arg(&library).args([
        "tests/product/strict_sharing.c",
        "-lGL",
        "-lEGL",
    ]))
    .succeeded();
    library
});

/// Chooses a device from the status line's menu, whose items begin with the device's number.
pub fn choose_device(session: &XvfbSession, is_current: bool) {
    session.click("OpenCL device");
    session.click_matching("a device in the menu", |widget| {
        let is_numbered = widget.name.split_once("  ").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
        widget.role == "Button" && is_numbered && widget.selected == is_current
    });
}

fn view(session: &XvfbSession, fault: &str, words: &str) -> Ran {
    let mut command =
        session.command(&format!("pattern:bars --frames 5 --screenshot shot.png --stats stats.json {words}"));
    Ran::of(command.env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", fault))
}

#[track_caller]
fn expect(session: &XvfbSession, sharing: &str, api: &str) {
    let stats = session.files.json("stats.json");
    assert!(
        stats["sharing"] == sharing && stats["gl"].as_str().unwrap().ends_with(api) && stats["frames"] == 5,
        "{stats}"
    );
    assert_eq!(session.stripes(&session.files.image("shot.png")), BARS);
}

#[test]
fn bytes_and_floats_reach_the_window_through_glx_and_egl() {
    let session = XvfbSession::new();
    for (api, filter) in [("GLX", ""), ("EGL", ""), ("GLX", "-f float.cl")] {
        session.files.write("float.cl", "kernel void k(global const float4 *a, global float4 *b, int width) { int i = get_global_id(1) * width + get_global_id(0); b[i] = a[i]; }");
        let ran = view(&session, "", &format!("--gl {} {filter}", api.to_lowercase())).succeeded();
        expect(&session, "gl", api);
        let counts: Vec<u32> =
            ran.stderr.lines().last().unwrap().split(' ').filter_map(|word| word.parse().ok()).collect();
        assert!(counts[0] >= 7 && counts == [counts[0], counts[0], 0], "{}", ran.stderr);
    }
}

#[test]
fn a_faulty_driver_is_skipped_with_its_reason() {
    let session = XvfbSession::new();
    for (fault, sharing, api, reason) in [
        ("refuse", "copy", "GLX", "-9999"),
        ("blank", "copy", "GLX", "does not reach OpenGL"),
        ("egl-only", "gl", "EGL", "not gl through GLX"),
    ] {
        assert!(view(&session, fault, "").succeeded().stderr.contains(reason), "{fault}");
        expect(&session, sharing, api);
    }
}

#[test]
fn a_named_sharing_mode_that_cannot_work_fails_with_the_reason() {
    let session = XvfbSession::new();
    view(&session, "blank", "--sharing gl").refused(1, "a test pattern does not reach OpenGL");
    session.run("--sharing gl --frames 1").refused(1, "no cl_khr_gl_sharing");
    session.run("--sharing external --frames 1").refused(1, "no cl_khr_external_memory_opaque_fd");
}

#[test]
fn shared_textures_are_remade_when_the_source_or_the_device_changes() {
    let mut session = XvfbSession::new();
    session.files.write("grey.y4m", counting_clip(1, 25));
    session
        .open_with(session.command("pattern:bars").env("OPENCL_LAYERS", &*LAYER).env("POCL_DEVICES", "pthread basic"));
    session.wait_for_colour(FOURTH_BAR, BARS[3]);
    session.choose_file("ctrl+o", "grey.y4m");
    session.wait_for_colour(CENTRE, [5; 3]);
    choose_device(&session, false);
    session.wait_until("the device changes", || session.log().matches("sharing: gl").count() == 2);
    session.files.write("next.toml", "version = 1\nsource = \"grey.y4m\"\n[[stage]]\nfilter = \"invert\"");
    session.choose_file("ctrl+l", "next.toml");
    session.wait_for_colour(CENTRE, [250; 3]);
    assert_eq!(session.close("-INT"), Some(0));
    assert!(session.log().ends_with("0 images left\n"), "{}", session.log());
}

#[test]
fn balls_are_drawn_from_a_shared_or_a_copied_vertex_buffer_as_render_paints_them() {
    let session = XvfbSession::new();
    for (sharing, least_acquires, radius) in [("gl", 13, 12.0), ("copy", 0, 1.2)] {
        session.files.write(
            "view.toml",
            format!("version = 1\nsource = \"balls:count=40,radius={radius},size=400x300\"\n[view]\nzoom = 1"),
        );
        let painted = session.files.render("--preset view.toml --start 3 --frames 5");
        let mut command =
            session.command(&format!("--preset view.toml --frames 8 --screenshot shot.png --sharing {sharing}"));
        // The pointer is an obstacle to the balls, so it is moved off the picture.
        session.xdotool("mousemove 1 1");
        let stderr = Ran::of(command.env("OPENCL_LAYERS", &*LAYER)).succeeded().stderr;
        let acquires = stderr
            .split("strict sharing: ")
            .nth(1)
            .map_or(0, |counts| counts.split(' ').next().unwrap().parse().unwrap());
        let shot = session.files.image("shot.png");
        let is_picture = |x: u32, y: u32| shot.get_pixel(x, y).0 != BACKGROUND;
        let area = session.picture_area();
        let [centre_x, centre_y] = area.point(CENTRE);
        // The search starts inside the panels' borders.
        let [start_x, start_y] = area.point([0.02, 0.02]);
        let left = (start_x..).find(|&x| is_picture(x, centre_y)).unwrap();
        let top = (start_y..).find(|&y| is_picture(centre_x, y)).unwrap();
        let error = |x: usize, y: usize| {
            (f64::from(shot.get_pixel(left + x as u32, top + y as u32).0[2]) - painted.at(x, y)[2]).abs()
        };
        let worst = (0..300).flat_map(|y| (0..400).map(move |x| error(x, y))).fold(0.0, f64::max);
        assert!(
            worst <= 3.0 && acquires >= least_acquires && painted.values.iter().any(|value| *value > 100.0),
            "{sharing}: {worst}, {acquires}"
        );
    }
}
