//! Writing a kernel in the real window.

use crate::support::counting_clip;
use crate::xvfb::{CENTRE, XvfbSession};

fn kernel(value: &str) -> String {
    format!(
        "#include \"level.h\"\n// @param gain 0 .. 9 = 1\nkernel void k(global const uchar *src, global uchar *dst, int width, int gain) {{\nint i = get_global_id(1) * width + get_global_id(0);\ndst[i] = {value};\n}}\n"
    )
}

fn start(words: &str) -> XvfbSession {
    let mut session = XvfbSession::new();
    session.files.write("grey.y4m", counting_clip(1, 25));
    session.files.write("level.h", "#define LEVEL 100\n");
    session.files.write("k.cl", kernel("LEVEL + gain * src[i]"));
    session.open(words);
    session
}

#[test]
fn edit_error_fix_and_compare() {
    let session = start("grey.y4m -f k.cl:gain=2");
    session.wait_for_colour(CENTRE, [110; 3]);
    session.files.write("level.h", "#define LEVEL 50\n");
    session.wait_for_colour(CENTRE, [60; 3]);

    assert_eq!(session.errors(), [""; 0]);
    session.files.write("k.cl", kernel("LEVL"));
    session.wait_for_error("LEVL");
    session.wait_for_colour(CENTRE, [60; 3]);

    session.files.write("k.cl.new", kernel("3 * LEVEL + gain * src[i]"));
    std::fs::rename(session.files.path("k.cl.new"), session.files.path("k.cl")).unwrap();
    session.wait_for_colour(CENTRE, [160; 3]);
    session.wait_for_no_errors();

    session.press("p");
    session.wait_for_colour([0.15, 0.4], [60; 3]);
    session.wait_for_colour([0.85, 0.4], [160; 3]);
}

#[test]
fn a_kernel_that_hangs_or_crashes_leaves_the_last_good_one_running() {
    let session = start("grey.y4m -f k.cl");
    session.wait_for_colour(CENTRE, [105; 3]);
    for (fault, error, level) in [
        ("0; volatile int n = 0; while (n >= 0) n &= 1", "k.cl:5: it hangs", 1),
        ("0; ((volatile global int *)((long)dst & 0xff0))[i] = 1", "k.cl:5: stray store", 2),
    ] {
        session.files.write("k.cl", kernel(fault));
        session.wait_for_error(error);
        session.files.write("k.cl", kernel(&level.to_string()));
        session.wait_for_colour(CENTRE, [level; 3]);
        session.wait_for_no_errors();
    }
}

#[test]
fn the_editor_saves_and_unsaved_text_outlives_a_kill() {
    let mut session = start("grey.y4m -f k.cl");
    session.wait_for_colour(CENTRE, [105; 3]);
    session.press("e");
    session.click("Kernel text");
    session.wait_for_widget("a focused editor", |widget| widget.name == "Kernel text" && widget.focused);
    session.press("ctrl+End Left Left Left");
    session.type_text(" dst[i] = 77;");
    let has_edit = |path| std::fs::read_to_string(path).is_ok_and(|text| text.contains("77;"));
    session.wait_until("the draft is saved", || session.state_files("drafts.json").into_iter().any(has_edit));
    session.close("-KILL");

    session.open("grey.y4m -f k.cl");
    session.wait_for_colour(CENTRE, [105; 3]);
    session.press("ctrl+s");
    session.wait_for_colour(CENTRE, [77; 3]);
    assert_eq!(session.files.read("k.cl"), kernel("LEVEL + gain * src[i]; dst[i] = 77").as_bytes());
}

#[test]
fn faults_are_painted_and_a_watch_is_a_picture() {
    let session = start("grey.y4m -f k.cl");
    session.wait_for_colour(CENTRE, [105; 3]);
    session.files.write("k.cl", kernel("9; if (WATCH(i / (64.0f * 48)) > 0.5f) dst[i - 1] = 9"));
    session.wait_for_colour(CENTRE, [9; 3]);
    session.press("d");
    let upper_half = [0.5, 0.25];
    let lower_half = [0.5, 0.75];
    session.wait_until("the lower half is marked", || {
        matches!(session.colour_at(lower_half), [190..=255, 160..=255, 0..60])
    });
    session.wait_for_colour(upper_half, [9; 3]);
    session.click("Watch");
    session.click_matching("the watch", |widget| widget.role == "Button" && widget.name.contains("i / (64.0f * 48)"));
    session.wait_until("the watch is shown", || (35..60).contains(&session.colour_at(upper_half)[0]));
}

#[test]
fn a_launch_file_reloads_and_a_wrong_one_leaves_the_last_good_one_running() {
    let launch = |level: &str| format!("version = 1\n[[pass]]\nkernel = \"k\"\nargs = {{ {level} }}\n");
    let mut session = XvfbSession::new();
    session.files.write("grey.y4m", counting_clip(1, 25));
    session.files.write("k.cl", "kernel void k(global uchar *dst, int width, int level) { dst[get_global_id(1) * width + get_global_id(0)] = level; }");
    session.files.write("k.launch.toml", launch("level = \"width + 6\""));
    session.open("grey.y4m -f k.cl");
    session.wait_for_colour(CENTRE, [70; 3]);
    session.files.write("k.launch.toml", launch("levle = 90"));
    session.wait_for_error("did you mean `level`");
    session.wait_for_colour(CENTRE, [70; 3]);
    session.files.write("k.launch.toml", launch("level = 90"));
    session.wait_for_colour(CENTRE, [90; 3]);
    session.wait_for_no_errors();
}
