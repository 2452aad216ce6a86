//! Writing a kernel in the real window.

use crate::desk::{Desk, MIDDLE, counting_clip};
use crate::support::{children, status_field, wait_until};

fn kernel(value: &str) -> String {
    format!(
        "#include \"level.h\"\n// @param gain 0 .. 9 = 1\nkernel void k(global const uchar *src, global uchar *dst, int width, int gain) {{\nint i = get_global_id(1) * width + get_global_id(0);\ndst[i] = {value};\n}}\n"
    )
}

fn start(words: &str) -> Desk {
    let mut desk = Desk::new();
    desk.files.write("grey.y4m", counting_clip(1, 25));
    desk.files.write("level.h", "#define LEVEL 100\n");
    desk.files.write("k.cl", kernel("LEVEL + gain * src[i]"));
    desk.open(words);
    desk
}

#[test]
fn edit_error_mend_and_compare() {
    let desk = start("grey.y4m -f k.cl:gain=2");
    desk.wait_for(MIDDLE, [110; 3]);
    desk.files.write("level.h", "#define LEVEL 50\n");
    desk.wait_for(MIDDLE, [60; 3]);

    assert!(!desk.shows_an_error());
    desk.files.write("k.cl", kernel("LEVL"));
    wait_until("the error is shown", || desk.shows_an_error());
    desk.wait_for(MIDDLE, [60; 3]);

    desk.files.write("k.cl.new", kernel("3 * LEVEL + gain * src[i]"));
    std::fs::rename(desk.files.path("k.cl.new"), desk.files.path("k.cl")).unwrap();
    desk.wait_for(MIDDLE, [160; 3]);
    wait_until("the error is gone", || !desk.shows_an_error());

    desk.xdotool("key p");
    desk.wait_for([420, 300], [60; 3]);
    desk.wait_for([900, 300], [160; 3]);
}

#[test]
fn a_kernel_that_hangs_or_crashes_leaves_the_last_good_one_running() {
    let mut desk = start("grey.y4m -f k.cl");
    desk.wait_for(MIDDLE, [105; 3]);
    for (fault, level) in [
        ("0; volatile int n = 0; while (n >= 0) n &= 1", 1),
        ("0; ((volatile global int *)((long)dst & 0xff0))[i] = 1", 2),
    ] {
        desk.files.write("k.cl", kernel(fault));
        wait_until("the fault is shown", || desk.shows_an_error());
        desk.files.write("k.cl", kernel(&level.to_string()));
        desk.wait_for(MIDDLE, [level; 3]);
        wait_until("the error is gone", || !desk.shows_an_error());
    }
    desk.files.write("k.cl", kernel("1; volatile int n = 0; while (n >= 0) n &= 1"));
    wait_until("it is being tried", || !children(desk.process()).is_empty());
    let sandboxes = children(desk.process());
    desk.close("-KILL");
    wait_until("no child is left", || sandboxes.iter().all(|child| status_field(*child, "VmRSS").is_none()));
}

#[test]
fn the_editor_saves_and_unsaved_text_outlives_a_kill() {
    let mut desk = start("grey.y4m -f k.cl");
    let above_editor = [800, 150];
    let in_editor = "mousemove 900 600 sleep 0.5 click 1 sleep 0.5 key ctrl+End";
    desk.wait_for(above_editor, [105; 3]);
    desk.xdotool(&format!("key e sleep 1 {in_editor} key Left Left Left type ' dst[i] = 77;'"));
    let is_kept = |folder: std::fs::DirEntry| {
        std::fs::read_to_string(folder.path().join("drafts.json")).is_ok_and(|text| text.contains("77;"))
    };
    wait_until("the draft is kept", || desk.files.path("state/clscope").read_dir().unwrap().flatten().any(is_kept));
    desk.close("-KILL");

    desk.open("grey.y4m -f k.cl");
    desk.wait_for(above_editor, [105; 3]);
    desk.xdotool("key ctrl+s");
    desk.wait_for(above_editor, [77; 3]);
    assert_eq!(desk.files.read("k.cl"), kernel("LEVEL + gain * src[i]; dst[i] = 77").as_bytes());
}

#[test]
fn a_kernel_that_brings_the_viewer_down_starts_switched_off() {
    let mut desk = Desk::new();
    desk.files.write("clip.y4m", counting_clip(5, 25));
    desk.files.write("level.h", "");
    desk.files.write("k.cl", kernel("200; if (src[i] > 30) ((volatile global int *)((long)dst & 0xff0))[i] = 1"));
    assert_ne!(desk.run("clip.y4m -f k.cl --frames 5 --unpaced").status, Some(0));
    desk.open("clip.y4m -f k.cl");
    desk.wait_for(MIDDLE, [45; 3]);
    assert!(desk.log().contains("k.cl was running when clscope last ended abruptly"), "{}", desk.log());
}

#[test]
fn faults_are_painted_and_a_watch_is_a_picture() {
    let desk = start("grey.y4m -f k.cl");
    desk.wait_for(MIDDLE, [105; 3]);
    desk.files.write("k.cl", kernel("9; if (WATCH(i / (64.0f * 48)) > 0.5f) dst[i - 1] = 9"));
    desk.wait_for(MIDDLE, [9; 3]);
    desk.xdotool("key d");
    wait_until("the lower half is marked", || {
        matches!(desk.screen().get_pixel(650, 500).0, [190..=255, 160..=255, 0..60])
    });
    desk.wait_for([650, 200], [9; 3]);
    desk.xdotool("mousemove 1160 113 sleep 0.5 click 1 sleep 1 mousemove 1160 168 sleep 0.5 click 1");
    wait_until("the watch is shown", || (35..60).contains(&desk.screen().get_pixel(650, 200).0[0]));
}
