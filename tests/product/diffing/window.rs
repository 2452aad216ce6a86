//! Following a value back, and finding where two runs part, in the real window.

use super::history::{FIVE_PASSES, KEEPS_STATE, ramp};
use super::{DEVELOP, capture, edited};
use crate::xvfb::{CENTRE, XvfbSession};

/// Clicks a pixel of a picture of this size that fits the window.
fn click_pixel(session: &XvfbSession, [x, y]: [u32; 2], [width, height]: [u32; 2]) {
    let area = session.picture_area();
    let sides = [(area.right - area.left) as f32, (area.bottom - area.top) as f32];
    let side = (sides[0] / width as f32).min(sides[1] / height as f32);
    let centre = area.point(CENTRE);
    let at = |centre: u32, at: u32, count: u32| (centre as f32 + (at as f32 + 0.5 - count as f32 / 2.0) * side) as u32;
    session.move_pointer([at(centre[0], x, width), at(centre[1], y, height)]);
    session.xdotool("click 1");
}

/// Clicks the read whose name begins so, and waits for the trace of its writer.
#[track_caller]
fn follow(session: &XvfbSession, read: &str, kernel: &str, id: &str, line: usize) {
    session.click_matching(read, |widget| widget.name.starts_with(&format!("Read {read}")));
    wait_for_trace(session, kernel, id, line);
}

#[track_caller]
fn wait_for_trace(session: &XvfbSession, kernel: &str, id: &str, line: usize) {
    let [step, id] = [format!("After line {line}, in {kernel}"), format!("global id {id};")];
    session.wait_until(&format!("{id} {step}"), || session.has_text(&step) && session.has_text(&id));
}

#[test]
fn a_pixel_is_followed_back_through_five_passes_and_a_stage_and_a_nan_at_one_click() {
    let mut session = XvfbSession::new();
    session.files.write("ramp.pgm", ramp());
    session.files.write("k.cl", FIVE_PASSES);
    session.open("ramp.pgm -f k.cl:bad=3 -f k.cl");
    session.widget("Debug");
    session.wait_for_text("k.cl: output");
    click_pixel(&session, [10, 7], [16, 12]);
    session.click("Who wrote it?");
    wait_for_trace(&session, "mirror", "10, 7", 39);
    // The list of faults moves the reads, and comes once the first stage runs.
    session.wait_for_text("NaN or infinity");
    for (read, kernel, id, line) in [
        ("row[5]", "mirror", "5, 7", 37),
        ("src(5, 7)", "patch", "5, 7", 33),
        ("dst(5, 7)", "down", "5, 6", 30),
        ("src(5, 6)", "down", "5, 5", 30),
        ("src(5, 5)", "right", "4, 5", 27),
        ("src(4, 5)", "begin", "4, 5", 24),
        ("src(4, 5)", "mirror", "4, 5", 39),
    ] {
        follow(&session, read, kernel, id, line);
    }
    session.wait_for_text("7 hops");
    session.click("Back to the reader");
    wait_for_trace(&session, "begin", "4, 5", 24);
    session.press("BackSpace");
    wait_for_trace(&session, "right", "4, 5", 27);

    // Leaving the debugger forgets neither the pixel nor the pass.
    session.press("Escape");
    session.wait_until("the debugger closes", || !session.has_text("global id"));
    session.press("d");
    wait_for_trace(&session, "right", "4, 5", 27);

    // The first stage makes it at 3, 2, and ten launches move it here.
    click_pixel(&session, [3, 6], [16, 12]);
    wait_for_trace(&session, "begin", "3, 2", 23);
    session.wait_for_text("The NaN is first made here");

    session.click("Watch expression");
    session.type_text("(int)(level * 255.5f) + bad");
    session.press("Return");
    session.widget("Watch (int)(level * 255.5f) + bad = 78");
    session.click("Condition");
    session.type_text("X == 1 && Y > 8");
    session.press("Return");
    session.wait_for_text("Match 1 of 3");
    session.press("m");
    wait_for_trace(&session, "begin", "1, 10", 23);
    session.wait_for_text("Match 2 of 3");
}

#[test]
fn a_kept_value_is_followed_into_the_frame_before_and_a_nan_to_the_frame_that_made_it() {
    let mut session = XvfbSession::new();
    session.files.write("ramp.pgm", ramp());
    session.files.write("k.cl", KEEPS_STATE);
    session.open("ramp.pgm -f k.cl");
    session.widget("Debug");
    session.press("d");
    // The NaN takes 15 frames to fill the picture, which is more than are kept.
    session.wait_for_text("192 px");
    let slider = session.wait_for_widget("the slider", |widget| widget.name == "gain" && widget.role == "Slider");
    session.move_pointer(slider.rect.point([0.01, 0.5]));
    session.xdotool("mousedown 1");
    let has_other_gain = || session.has_text("Reset gain");
    session.wait_until("the gain has changed", has_other_gain);
    session.xdotool("mouseup 1");
    click_pixel(&session, [15, 7], [16, 12]);
    wait_for_trace(&session, "drift", "0, 2", 21);
    session.wait_for_text("The NaN is first made here");
    session.wait_for_text("This is the first NaN that frame");
    assert!(!has_other_gain());

    // The trail's start is the frame that was clicked, with its controls.
    session.click("Trail");
    let stops = || session.texts().into_iter().filter(|text| text.starts_with("frame "));
    session.wait_until("the trail is listed", || stops().count() > 0);
    let number = |text: &str| text.split([' ', ',']).find_map(|word| word.parse::<u32>().ok());
    session.click(&stops().max_by_key(|stop| number(stop)).unwrap());
    wait_for_trace(&session, "show", "15, 7", 28);
    assert!(has_other_gain());

    // `age` counts the frames, so it shows which frame's state is traced.
    const AGE: &str = "Read age(15, 7) = ";
    let age = number(&session.wait_for_widget("the age", |widget| widget.name.starts_with(AGE)).name[AGE.len()..]);
    let wait_for_age = |change: i32| drop(session.widget(&format!("{AGE}{}", age.unwrap() as i32 + change)));
    follow(&session, "age(15, 7)", "show", "15, 7", 27);
    wait_for_age(-1);
    for (button, change) in [("Back to the reader", 0), ("Step back (←)", -1), ("Step forward (→)", 0)] {
        session.click(button);
        wait_for_age(change);
    }
}

#[test]
fn a_capture_is_followed_back_to_the_host_and_parts_from_another() {
    let mut session = XvfbSession::new();
    capture(&session.files, "cap", DEVELOP);
    capture(&session.files, "other", &edited(DEVELOP, "/ 2 + curve / 8", "/ 2 - curve / 8").0);
    session.open("cap --launch 3");
    session.widget("Debug");
    session.press("d");
    session.wait_for_text("Click a pixel");
    click_pixel(&session, [4, 5], [48, 32]);
    wait_for_trace(&session, "tone", "4, 5", 55);
    follow(&session, "rgb", "demosaic", "4, 5", 36);
    follow(&session, "mosaic(3, 5)", "scale", "3, 5", 14);
    session.click_matching("the read", |widget| widget.name.starts_with("Read raw"));
    session.wait_for_text("That value comes from the host");
    session.press("BackSpace");
    wait_for_trace(&session, "demosaic", "4, 5", 36);

    session.press("Escape");
    session.click("Compare tab");
    session.click("Diff against");
    session.click("Another capture…");
    session.answer_file_dialog("other");
    session.wait_for_text("more than rounding explains");
    session.wait_for_widget("both values", |widget| widget.name.starts_with("green = ") && widget.name.contains('|'));
    session.click("Step through it");
    session.wait_for_text("After line 33, in demosaic");
}
