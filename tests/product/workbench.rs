//! The editor and the first minute, in the real window.

use crate::support::counting_clip;
use crate::xvfb::{CENTRE, XvfbSession};

const KERNEL: &str = "kernel void k(global uchar *dst, int width) {\r
    int i = get_global_id(1) * width + get_global_id(0);\r
    dst[i] = 100;\r
}\r
";

/// A viewer with the cursor after the 100.
fn editing(change: impl FnOnce(&mut std::process::Command)) -> XvfbSession {
    let mut session = XvfbSession::new();
    session.files.write("grey.y4m", counting_clip(1, 25));
    session.files.write("k.cl", KERNEL);
    let mut command = session.command("grey.y4m -f k.cl");
    change(&mut command);
    session.open_with(&mut command);
    session.wait_for_colour(CENTRE, [100; 3]);
    session.press("e");
    session.wait_for_widget("a focused editor", |widget| widget.name == "Kernel text" && widget.focused);
    session.press("ctrl+End Up Up End Left");
    session.wait_for_text("Line 3, column 17");
    session
}

#[test]
fn errors_show_as_one_types_and_live_mode_runs_what_builds() {
    let session = editing(|_| ());
    session.type_text(" + oops ");
    session.wait_for_error("oops");
    session.press("ctrl+Home Return Return F8");
    session.wait_for_text("Line 5, column 20");
    session.press("Delete Delete Delete Delete 5");
    session.wait_for_no_errors();
    assert_eq!(session.colour_at(CENTRE), [100; 3]);

    session.click("Live");
    session.wait_for_colour(CENTRE, [105; 3]);
    session.press("e End");
    session.type_text(" for (volatile int n = 0; n >= 0;) n &= 1;");
    session.wait_for_error("it hangs");
    assert_eq!((session.colour_at(CENTRE), session.files.read("k.cl")), ([105; 3], KERNEL.into()));
}

#[test]
fn an_earlier_save_is_compared_with_and_gone_back_to() {
    let session = editing(|_| ());
    session.type_text(" + 20");
    session.press("ctrl+s");
    session.wait_for_colour(CENTRE, [120; 3]);
    assert_eq!(session.files.read("k.cl"), KERNEL.replace("100", "100 + 20").as_bytes());
    session.click("History of saves");
    session.widget("Save 2, with a thumbnail");
    session.click("Save 1, with a thumbnail");
    session.wait_for_colour([0.15, 0.45], [100; 3]);
    session.wait_for_colour([0.85, 0.45], [120; 3]);
    session.click("Go back to this save");
    session.press("ctrl+s");
    session.wait_for_colour([0.85, 0.45], [100; 3]);
    session.wait_until("the file is as it was", || session.files.read("k.cl") == KERNEL.as_bytes());
}

#[test]
fn the_users_own_editor_gets_the_file() {
    let session = editing(|command| _ = command.env("VISUAL", "sed -i 's/100/60/'"));
    session.click("Editor menu");
    session.click("Open in my editor");
    session.wait_for_colour(CENTRE, [60; 3]);
    session.wait_for_text("dst[i] = 60;");
}

#[test]
fn the_arrangement_and_the_recent_files_are_remembered() {
    let mut session = editing(|_| ());
    let brightness = |session: &XvfbSession| session.screen().get_pixel(2, 2).0[0];
    assert!(brightness(&session) < 50);
    session.click("Light theme");
    let [x, y] = session.widget("Edge of the chain").rect.point(CENTRE);
    session.xdotool(&format!("mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mousemove 400 {y}"));
    let is_wide = |session: &XvfbSession| session.widget("Edge of the chain").rect.left > 390;
    session.wait_until("the chain is wider", || is_wide(&session));
    session.xdotool("mouseup 1");
    session.close("-INT");

    session.open("demo:size=160x120");
    session.wait_until("it is as it was left", || brightness(&session) > 200 && is_wide(&session));
    session.click("Open");
    session.click("Open grey.y4m");
    session.click("Open");
    session.click("Open k.cl");
    session.wait_for_colour(CENTRE, [100; 3]);
}

#[test]
fn the_demo_offers_three_ways_to_begin() {
    let mut session = XvfbSession::new();
    session.open("");
    for name in ["Write a kernel", "Open my kernel…", "Capture a program…", "Stage cascade"] {
        assert!(session.widget(name).rect.bottom < 500, "{name}");
    }
    session.click("Write a kernel");
    session.wait_for_widget("a focused editor", |widget| widget.name == "Kernel text" && widget.focused);
    session.wait_for_text("guessed");
    assert!(session.has_text("kernel void start") && !session.has_text("Stage cascade"));
}
