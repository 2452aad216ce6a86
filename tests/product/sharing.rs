//! Acquire and release, against a strict stand-in for the extension.

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::desk::{BARS, Desk, MIDDLE, counting_clip, stripes};
use crate::support::{Ran, Scratch};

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

fn view(desk: &Desk, fault: &str, words: &str) -> Ran {
    let mut command =
        desk.command(&format!("pattern:bars --frames 5 --screenshot shot.png --stats stats.json {words}"));
    Ran::of(command.env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", fault))
}

#[track_caller]
fn expect(desk: &Desk, sharing: &str, api: &str) {
    let stats = desk.files.json("stats.json");
    assert!(
        stats["sharing"] == sharing && stats["gl"].as_str().unwrap().ends_with(api) && stats["frames"] == 5,
        "{stats}"
    );
    assert_eq!(stripes(&image::open(desk.files.path("shot.png")).unwrap().to_rgb8(), 340), BARS);
}

#[test]
fn bytes_and_floats_reach_the_window_through_glx_and_egl() {
    let desk = Desk::new();
    for (api, filter) in [("GLX", ""), ("EGL", ""), ("GLX", "-f float.cl")] {
        desk.files.write("float.cl", "kernel void k(global const float4 *a, global float4 *b, int width) { int i = get_global_id(1) * width + get_global_id(0); b[i] = a[i]; }");
        let ran = view(&desk, "", &format!("--gl {} {filter}", api.to_lowercase())).succeeded();
        expect(&desk, "gl", api);
        let counts: Vec<u32> =
            ran.stderr.lines().last().unwrap().split(' ').filter_map(|word| word.parse().ok()).collect();
        assert!(counts[0] >= 7 && counts == [counts[0], counts[0], 0], "{}", ran.stderr);
    }
}

#[test]
fn a_faulty_driver_is_passed_over_with_its_reason() {
    let desk = Desk::new();
    for (fault, sharing, api, reason) in [
        ("refuse", "copy", "GLX", "-9999"),
        ("blank", "copy", "GLX", "does not reach OpenGL"),
        ("egl-only", "gl", "EGL", "not gl through GLX"),
    ] {
        assert!(view(&desk, fault, "").succeeded().stderr.contains(reason), "{fault}");
        expect(&desk, sharing, api);
    }
}

#[test]
fn a_named_way_that_cannot_work_fails_with_the_reason() {
    let desk = Desk::new();
    view(&desk, "blank", "--sharing gl").refused(1, "a test pattern does not reach OpenGL");
    desk.run("--sharing gl --frames 1").refused(1, "no cl_khr_gl_sharing");
    desk.run("--sharing external --frames 1").refused(1, "no cl_khr_external_memory_opaque_fd");
}

#[test]
fn shared_textures_are_remade_when_the_source_or_the_device_changes() {
    let mut desk = Desk::new();
    desk.files.write("grey.y4m", counting_clip(1, 25));
    desk.open_with(desk.command("pattern:bars").env("OPENCL_LAYERS", &*LAYER).env("POCL_DEVICES", "pthread basic"));
    desk.wait_for(MIDDLE, BARS[3]);
    desk.choose_file("ctrl+o", "grey.y4m");
    desk.wait_for(MIDDLE, [5; 3]);
    desk.xdotool("mousemove 1120 707 sleep 0.3 click 1 sleep 1 mousemove 1120 680 sleep 0.3 click 1");
    crate::support::wait_until("the device changes", || desk.log().matches("sharing: gl").count() == 2);
    desk.files.write("next.toml", "version = 1\nsource = \"grey.y4m\"\n[[stage]]\nfilter = \"invert\"");
    desk.choose_file("ctrl+l", "next.toml");
    desk.wait_for(MIDDLE, [250; 3]);
    assert_eq!(desk.close("-INT"), Some(0));
    assert!(desk.log().ends_with("0 images left\n"), "{}", desk.log());
}

#[test]
fn balls_are_drawn_from_a_shared_or_a_copied_vertex_buffer_as_render_paints_them() {
    let desk = Desk::new();
    for (sharing, least_acquires, radius) in [("gl", 13, 12.0), ("copy", 0, 1.2)] {
        desk.files.write(
            "view.toml",
            format!("version = 1\nsource = \"balls:count=40,radius={radius},size=400x300\"\n[view]\nzoom = 1"),
        );
        let painted = desk.files.render("--preset view.toml --start 3 --frames 5");
        let mut command =
            desk.command(&format!("--preset view.toml --frames 8 --screenshot shot.png --sharing {sharing}"));
        desk.xdotool("mousemove 1 1");
        let said = Ran::of(command.env("OPENCL_LAYERS", &*LAYER)).succeeded().stderr;
        let acquires = said
            .split("strict sharing: ")
            .nth(1)
            .map_or(0, |counts| counts.split(' ').next().unwrap().parse().unwrap());
        let shot = image::open(desk.files.path("shot.png")).unwrap().to_rgb8();
        let is_picture = |x: u32, y: u32| shot.get_pixel(x, y).0 != [12, 13, 15];
        let (left, top) =
            ((340..).find(|&x| is_picture(x, 340)).unwrap(), (60..).find(|&y| is_picture(800, y)).unwrap());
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
