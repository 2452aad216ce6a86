//! `timeline`, of a program and of a capture.

use serde_json::Value;

use super::with_host;
use crate::support::{Ran, Scratch};
use crate::xvfb::XvfbSession;

/// The complete events, which must be as the Trace Event Format describes them and must not overlap on a track.
fn slices(files: &Scratch) -> Vec<Value> {
    let events = files.json("trace.json")["traceEvents"].as_array().unwrap().clone();
    let (names, slices): (Vec<_>, Vec<_>) = events.into_iter().partition(|event| event["ph"] == "M");
    let mut ends = std::collections::HashMap::new();
    for slice in &slices {
        let track = |event: &Value| (event["pid"].as_u64(), event["tid"].as_u64());
        assert!(
            slice["ph"] == "X" && names.iter().any(|name| name["name"] == "thread_name" && track(name) == track(slice))
        );
        let [start, length] = ["ts", "dur"].map(|key| slice[key].as_f64().unwrap());
        assert!(length >= 0.0 && start + 1e-4 >= ends.insert(track(slice), start + length).unwrap_or(0.0), "{slice}");
    }
    slices
}

#[test]
fn every_command_is_in_the_trace_and_a_capture_has_the_same() {
    let files = with_host();
    let modes = "round_trips halves mapped_elsewhere";
    let alone = Ran::of(&mut files.program("./host", modes)).stdout;
    assert_eq!(files.run(&format!("capture -o cap -- ./host {modes}")).succeeded().stdout, alone);
    for subject in [format!("-- ./host {modes}"), "cap".to_owned()] {
        let ran = files.run(&format!("timeline -o trace.json {subject}")).succeeded();
        let table = if subject == "cap" { &ran.stdout } else { &ran.stderr };
        assert!(table.lines().any(|line| line.split_whitespace().take(2).eq(["Launches", "12"])), "{table}");
        assert!(subject == "cap" || ran.stdout == alone);
        let slices = slices(&files);
        let count = |category: &str, name: &str| {
            slices.iter().filter(|slice| slice["cat"] == category && slice["name"] == name).count()
        };
        let counts = [
            ("kernel", "fill"),
            ("kernel", "twice"),
            ("transfer", "read"),
            ("transfer", "write"),
            ("transfer", "map"),
            ("wait", "clFinish"),
            ("build", "clBuildProgram"),
        ];
        assert_eq!(counts.map(|(category, name)| count(category, name)), [6, 6, 4, 3, 1, 1, 1]);
    }
    files.run("timeline -- ./host fail").refused(5, "Host builds");
    files.run("timeline -- ./host native").refused(0, "1 call of clEnqueueNativeKernel");
    files.run("timeline -o missing/trace.json -- ./host").refused(1, "its folder does not exist");
}

#[test]
fn the_window_zooms_to_a_launch_and_goes_to_the_one_that_is_clicked() {
    let mut session = XvfbSession::new();
    super::prepare_host(&session.files);
    // A pause of 20 ms keeps the two launches apart.
    session.files.run("capture -o cap -- ./host race").succeeded();
    session.files.run("timeline -o trace.json cap").succeeded();
    let slices = slices(&session.files);
    let time = |slice: &Value, key: &str| slice[key].as_f64().unwrap();
    let end = slices.iter().map(|slice| time(slice, "ts") + time(slice, "dur")).fold(0.0, f64::max);
    let first = time(slices.iter().find(|slice| slice["args"]["launch"] == 0).unwrap(), "ts");

    session.open("cap --launch 1 --window 1280x720");
    session.wait_for_text("0001-twice");
    session.click("Zoom the timeline in");
    session.wait_until("it has zoomed", || !session.has_text("from 0 µs"));
    session.click("Show the whole timeline");
    session.wait_for_text("from 0 µs");
    let lanes = session.wait_for_widget("the lanes", |widget| widget.name == "Timeline lanes").rect;
    session.move_pointer([lanes.point([(first / end) as f32, 0.0])[0], lanes.top as u32 + 9]);
    session.wait_for_text("Launch 0, fill");
    session.xdotool("click 1");
    session.wait_for_text("0000-fill");
}
