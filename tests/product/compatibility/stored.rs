//! Presets, the `learnt` value of ferns, settings and drafts, in format version 1.

use super::{colour_clip, copy_fixtures, fixture};
use crate::support::{ASTRONAUT, Scratch, assert_near, counting_clip};
use crate::xvfb::{CENTRE, XvfbSession};

/// Into a folder other than the current one, since a preset's paths are relative to the preset.
fn copy_presets(files: &Scratch) {
    copy_fixtures("presets", files, "moved");
    files.write("moved/clips/clip.y4m", counting_clip(2, 25));
    files.write("moved/clips/colour.y4m", colour_clip());
}

#[test]
fn a_preset_keeps_its_source_and_chain_after_its_folder_has_moved() {
    let files = Scratch::new();
    copy_presets(&files);
    assert_eq!(files.render("--preset moved/chain.toml").at(30, 30), [60.0]);
    assert_eq!(
        files.render("--preset moved/source.toml"),
        files.render("moved/clips/colour.y4m --matrix bt709 --range full --mirror")
    );
    assert_eq!(files.run(&format!("detect {ASTRONAUT} --preset moved/boxes.toml")).json()["objects"][0]["x"], 174);
    files.run(&format!("render {ASTRONAUT} --preset moved/boxes.toml -o plain.png")).succeeded();
    assert!(files.image("plain.png") == files.image(ASTRONAUT));
}

#[test]
fn a_preset_keeps_its_view() {
    let session = XvfbSession::new();
    copy_presets(&session.files);
    let screenshot = |preset: &str| {
        session.run(&format!("--preset moved/{preset} --frames 1 --screenshot shot.png")).succeeded();
        session.files.image("shot.png")
    };

    // The inverted bars' green is 0 in the left half and 255 in the right, which the span shows as 51. Zoomed by 4
    // about a quarter of the width, the right half lies 80 to 240 pixels right of the centre.
    let shot = screenshot("zoom.toml");
    let row = session.picture_area().row(&shot, 0.5);
    let bright: Vec<usize> = (row.len() / 2..row.len()).filter(|&x| row[x] == [51; 3]).collect();
    assert_eq!(bright.len(), 160);
    assert!(bright[0].abs_diff(row.len() / 2 + 80) <= 1, "{} of {}", bright[0], row.len());

    // The first pass gives a quarter of the bars' luma, and the fitted range makes its white bar white again.
    let shot = screenshot("pass.toml");
    let stripes = session.stripes(&shot);
    assert!(stripes.len() == 8 && stripes[0] == [255; 3] && stripes[7] == [0; 3], "{stripes:?}");

    let shot = screenshot("false_colour.toml");
    let colour = session.picture_area().colour(&shot, CENTRE).map(f64::from);
    assert_near(&colour, &[1.0, 0.0, 14.0], 2.0, "level 5 of the source in false colour");
}

/// In `moved.png` the preset's box holds only flat background, so the object is found from `learnt` alone.
#[test]
fn ferns_find_what_a_preset_has_learnt() {
    let files = Scratch::new();
    copy_fixtures("ferns", &files, ".");
    let found = files.run("detect moved.png --preset learnt.toml").succeeded().json();
    let object = ["x", "y", "w", "h", "score"].map(|name| found["objects"][0][name].as_f64().expect(name));
    assert_near(&object[..4], &[28.0, 12.0, 24.0, 24.0], 2.0, "the box");
    assert!((0.65..=1.0).contains(&object[4]), "{found}");
    assert_eq!(files.run("detect moved.png -f ferns:box=2:2:24:24").status, Some(2));
    assert_eq!(files.run("detect first.png -f ferns:box=2:2:24:24").succeeded().json()["objects"][0]["x"], 2);
}

/// The settings hold a grey clip of level 5 and a kernel with `gain=4`. The draft adds 100.
fn session_with_state(folder: &str) -> XvfbSession {
    let session = XvfbSession::new();
    session.files.write("clip.y4m", counting_clip(1, 25));
    session.files.write("gain.cl", fixture("presets/kernels/gain.cl"));
    session.files.write(&format!("{folder}/settings.toml"), fixture("state/settings.toml"));
    session.files.write(&format!("{folder}/lock"), "");
    session.files.write(&format!("{folder}/kernels"), "");
    session
}

#[test]
fn the_settings_and_draft_of_a_crashed_viewer_are_restored() {
    let folder = "state/clscope/running-a1B2c3";
    let mut session = session_with_state(folder);
    let scratch = session.files.path("gain.cl").parent().unwrap().display().to_string();
    session.files.write(&format!("{folder}/drafts.json"), fixture("state/drafts.json").replace("{folder}", &scratch));
    let edited = fixture("presets/kernels/gain.cl").replace("* gain;", "* gain; b[i] += 100;");

    session.open("pattern:bars");
    assert_eq!(session.widget("Kernel text").value.as_ref(), Some(&edited));
    session.click("Restore");
    session.wait_for_colour(CENTRE, [20; 3]);
    session.press("ctrl+s");
    session.wait_for_colour(CENTRE, [120; 3]);
    assert_eq!(session.files.read("gain.cl"), edited.as_bytes());
}

#[test]
fn the_last_settings_are_restored_from_the_menu() {
    let mut session = session_with_state("state/clscope/last");
    session.open("pattern:bars");
    session.click("Preset");
    session.click("Restore the last settings");
    session.wait_for_colour(CENTRE, [20; 3]);
}
