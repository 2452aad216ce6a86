//! The other commands and the viewer, on a capture.

use serde_json::json;

use super::{RACY_KERNEL, captured, edit, field, prepare, quoted, replays_to_the_same_bytes};
use crate::support::{Ran, counting_clip};
use crate::xvfb::{CENTRE, XvfbSession};

#[test]
fn check_finds_the_race_in_a_programs_kernel() {
    let files = captured(&format!("kernel {}", quoted(RACY_KERNEL)));
    let checked = files.run("check cap --json");
    let lines = checked.json_lines();
    assert_eq!((field(&lines, "launch"), &lines[0]["faults"]), (json!([0, 1]), &json!([])));
    let fault = &lines[1]["faults"][0];
    let mut places = ["place", "other_place"].map(|key| fault[key].as_str().unwrap().rsplit('/').next().unwrap());
    places.sort_unstable();
    assert_eq!((&fault["fault"], places), (&json!("race"), ["program.cl:4", "program.cl:5"]));
    checked.refused(1, "1 fault in 2 launches");

    edit(&files, "cap/programs/1/program.cl", "    dst[", "    barrier(CLK_LOCAL_MEM_FENCE);\n    dst[");
    files.run("check cap").refused(0, "No faults in 2 launches");
    let trace = files.run("check cap --launch 1 --item 70 --json").succeeded().json()["trace"].clone();
    assert_eq!(
        (&trace["local_id"][0], &trace["steps"].as_array().unwrap().iter().any(|step| step["values"]["id"] == 6)),
        (&json!(6), &true)
    );
}

#[test]
fn check_takes_every_kind_of_argument_from_a_capture_and_never_runs_it_unguarded() {
    for mode in ["values", "buffers", "images"] {
        let files = captured(mode);
        let ran = files.run("check cap --json --allow-unchecked").succeeded();
        assert!(ran.json_lines().iter().all(|line| line["faults"] == json!([])), "{mode}: {}", ran.stdout);
    }
    captured("chain").run_without_clang("check cap").refused(3, "a captured kernel never runs without guards");
}

#[test]
fn profile_tune_and_export_work_on_a_launch() {
    let files = captured("values");
    let profile = files.run("profile cap --json").succeeded().json();
    assert_eq!((&profile["launch"], &profile["passes"][0]["group_size"]), (&json!(0), &json!([4, 2, 1])));

    // Its tile is made for its own work-group, so no other may win.
    let tuned = files.run("tune cap").succeeded().stdout;
    assert!(tuned.contains("work-group: height down") && !tuned.contains("pass.group="), "{tuned}");

    let rendered = files.render("cap");
    files.run("export cap --lang c -o exported").succeeded();
    Ran::of(&mut files.program("cc", "exported/main.c exported/host.c -o exported/host -l:libOpenCL.so.1 -lm"))
        .succeeded();
    Ran::of(files.program("./host", "").current_dir(files.path("exported"))).succeeded();
    assert_eq!(files.array("exported/output.npy"), rendered);
}

#[test]
fn a_command_for_one_launch_asks_which() {
    let files = captured("chain");
    files.run("render cap -o out.npy").refused(2, "choose one of the capture's 4 launches");
    files.run("render cap --launch 4 -o out.npy").refused(2, "the last is 3");
    files.run("render demo --launch 0 -o out.npy").refused(2, "a SOURCE that is a capture");
    assert_eq!(files.render("cap --launch 1"), files.render("cap/launches/0001-scale.launch.toml"));
    assert_eq!(field(&files.run("profile cap --json").succeeded().json_lines(), "launch").as_array().unwrap().len(), 2);
}

#[test]
fn the_viewer_follows_an_edit_corrects_a_shape_and_swaps_an_input() {
    let mut session = XvfbSession::new();
    prepare(&session.files);
    session.files.run("capture -o cap -- ./subject chain").succeeded();
    session.files.write("grey.y4m", counting_clip(1, 25));
    // The middle of the pattern is 7 / 160, and the gains up to launch 1 are 0.5 and 1.5.
    session.open("cap --window 1280x720");
    session.wait_for_text("61 × 47 gray32f");
    session.wait_for_colour(CENTRE, [6; 3]);
    session.click("Feeds 1");
    session.wait_for_colour(CENTRE, [8; 3]);

    session.click("Launch 0");
    session.widget("Feeds 1");
    edit(&session.files, "cap/programs/0/program.cl", "src[at] * gain", "0.4f");
    session.wait_for_text("its source has been edited");
    session.click("Results differ in 1");
    session.wait_for_text("an earlier launch has changed `src`");
    session.wait_for_text("What the program got");
    session.wait_for_colour([0.7, 0.3], [153; 3]);
    session.press("Escape Prior");
    session.click("Revert the source");
    session.wait_for_colour(CENTRE, [6; 3]);
    assert!(String::from_utf8(session.files.read("cap/programs/0/program.cl.edited")).unwrap().contains("0.4f"));

    session.click("Launch 3");
    session.wait_until("launch 3 is chosen", || session.has_text("0003-scale"));
    session.choose_file("ctrl+o", "grey.y4m");
    session.wait_for_colour(CENTRE, [1; 3]);
    session.click("Launch 0");
    session.wait_for_colour(CENTRE, [6; 3]);

    session.click("Correct the shape of src");
    session.click("Format of src");
    session.click("gray16");
    session.wait_for_text("122 × 47 gray16");
    assert_eq!(replays_to_the_same_bytes(&session.files, "cap").len(), 4);
}
