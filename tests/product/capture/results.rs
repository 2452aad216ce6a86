//! What is shown and saved of a launch is what its memory holds.

use super::quoted;
use crate::support::{Ran, Scratch, python_tool};
use crate::xvfb::XvfbSession;

fn capture_into(files: &Scratch) {
    files.write("results.py", include_str!("results.py"));
    files.run(&format!("capture -o cap -- '{}' results.py", python_tool("python").display())).succeeded();
}

/// The exported program must write what `render` does.
#[track_caller]
fn rendered_and_exported(files: &Scratch, launch: &str) -> crate::support::Array {
    let rendered = files.render(launch);
    files.run(&format!("export {launch} --lang python -o out")).succeeded();
    Ran::of(&mut files.program(python_tool("python").to_str().unwrap(), "out/main.py")).succeeded();
    assert!(files.read("out/output.npy") == files.read("rendered.npy"), "{launch}");
    rendered
}

#[test]
fn render_and_export_give_the_memorys_values() {
    let files = Scratch::new();
    capture_into(&files);
    let hot = rendered_and_exported(&files, "cap --launch 0");
    assert_eq!([hot.values[0], hot.values[5 * 64 + 5]], [0.25, 20.0]);
    assert_eq!(rendered_and_exported(&files, "cap --launch 1").values[63], 252.0);
    files.write("trusted.launch.toml", files.run("explain cap --launch 1").succeeded().stdout);
    assert_eq!(files.render("demo --frames 1 -f trusted.launch.toml").values[63], 252.0);

    // Live frames get the scale that the program's had.
    files.write("grey.y4m", crate::support::counting_clip(1, 25));
    for (launch, level) in [("0000", 5.0 / 255.0), ("0001", 5.0)] {
        let live = files.render(&format!("grey.y4m -f cap/launches/{launch}-copy.launch.toml:src=input"));
        crate::support::assert_near(live.at(0, 0), &[level], 1e-6, launch);
    }

    assert_eq!(rendered_and_exported(&files, "cap --launch 2").values, [26.0 * 48.0, 38.0 * 48.0]);
    files.run("render cap --launch 2 -o out.png").refused(2, "plain data");
    files.run("render cap --launch 2 -f invert -o out.png").refused(2, "launch 2 writes no picture");
    files.run("check cap --launch 2 --expect grey.y4m").refused(2, "writes no picture");

    assert_eq!(rendered_and_exported(&files, "cap --launch 3").values[3], 24.0);
    assert_eq!(files.array("out/less.npy").values[3], 11.0);

    assert_eq!(rendered_and_exported(&files, "cap --launch 4").values[65], -2000000066.0);
    files.run("render cap --launch 4 -o out.png").succeeded();
    assert_eq!(rendered_and_exported(&files, "cap --launch 5").values[65], 4000000066.0);
}

#[test]
fn a_stored_guess_of_white_changes_no_value() {
    let folder = quoted(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/capture-v1-white"));
    let files = Scratch::new();
    let picture = rendered_and_exported(&files, &folder);
    assert_eq!([picture.at(0, 0), picture.at(5, 5)], [[0.25], [20.0]]);
    assert_eq!(super::replays_to_the_same_bytes(&files, &folder), ["copy"]);
}

#[test]
fn the_viewer_shows_a_launchs_data_and_says_that_a_capture_is_incomplete() {
    let mut session = XvfbSession::new();
    capture_into(&session.files);
    let index = String::from_utf8(session.files.read("cap/capture.jsonl")).unwrap();
    let (without_end, _) = index.split_once("{\"record\":\"end\"").unwrap();
    session.files.write("cap/capture.jsonl", without_end.replace("[\"python\"]", "[\"/secret/python\",\"secret\"]"));
    session.open("cap --launch 2 --window 1280x720");
    session.wait_for_text("This capture is incomplete");
    assert!(!session.has_text("secret"));
    // The two bins are side by side, and the larger is shown as white.
    session.wait_for_colour([0.7, 0.5], [255; 3]);
    session.wait_for_colour([0.3, 0.5], [0; 3]);
}
