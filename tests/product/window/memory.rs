//! Volumes, structs, other types and second pictures, in the real window.

use crate::xvfb::{CENTRE, XvfbSession};

/// A picture's label keeps each of its details on one line.
fn wait_for_label(session: &XvfbSession, detail: &str) {
    session.wait_for_text(&detail.replace(' ', "\u{a0}"));
}

#[test]
fn a_volume_is_sliced_and_searched_and_other_memory_stands_beside_it() {
    let mut session = XvfbSession::new();
    session.files.write("memory.cl", include_str!("memory.cl"));
    session.open("pattern:checker,size=64x48 -f memory.cl --window 1280x720");
    session.wait_for_colour(CENTRE, [100; 3]);
    session.wait_for_text("memory.cl: output");
    session.click("Inspect");
    session.click("Picture tab");
    session.click("Show cost");
    // The slices hold 0 to 50, and the one value of 60000 has no part in the range.
    for detail in ["slice z = 3", "64 × 48 × 6 ushort", "depth innermost", "shown from 0 to 50"] {
        wait_for_label(&session, detail);
    }
    session.wait_for_colour(CENTRE, [153; 3]);
    session.click("Go to the largest");
    session.wait_for_text("Along z at 5, 3: least 0 at z = 0");
    session.wait_for_colour([0.47, 0.46], [255; 3]);
    session.press("f");
    session.wait_for_colour(CENTRE, [51; 3]);

    session.click("Show beside");
    session.click("Beside coarse");
    session.click("Swap the two pictures");
    session.click("View as int");
    wait_for_label(&session, "32 × 24 int");
    for (position, level) in [([0.75, 0.4], 0), ([0.75, 0.6], 255), ([0.25, 0.6], 51)] {
        session.wait_for_colour(position, [level; 3]);
    }
    session.click("Values tab");
    session.click("Label colours");
    session.wait_for_colour([0.75, 0.4], [58, 204, 51]);

    session.press("Escape");
    session.click("Picture tab");
    session.click("Show cost");
    session.click("Compare tab");
    session.click("Compare with");
    session.click("One launch earlier");
    session.click("Difference");
    session.move_pointer(session.picture_area().point(CENTRE));
    session.wait_for_text("A      30\nB      0\nA − B  30");
}
