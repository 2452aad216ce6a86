//! `run` and the window on a running program, which is `player.c`. Alone it prints `191 153 96`.

use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::{compile, prepare, replays_to_the_same_bytes};
use crate::support::{Ran, Scratch, children, command_line, signal, wait_until};
use crate::xvfb::{CENTRE, XvfbSession};

const OWN: [u8; 3] = [191, 153, 96];
const OWN_LINE: &str = "191 153 96";
const SCALE: &str =
    "kernel void scale(global const float *src, global float *dst, int width, int height, float gain, float root, int shift) {
    int at = get_global_id(1) * width + get_global_id(0);
    dst[at] = src[at] + UNUSED;
}";

static PLAYER: LazyLock<PathBuf> = LazyLock::new(|| compile("player", "-l:libOpenCL.so.1"));

fn prepare_player(files: &Scratch) {
    std::os::unix::fs::symlink(&*PLAYER, files.path("player")).unwrap();
    files.write("playing", "");
}

fn stop_player(files: &Scratch) {
    std::fs::remove_file(files.path("playing")).unwrap();
}

fn text(files: &Scratch, name: &str) -> String {
    String::from_utf8(files.read(name)).unwrap()
}

#[track_caller]
fn wait_for_result(files: &Scratch, line: &str) {
    wait_until(&format!("the program prints {line}"), || text(files, "printed").lines().last() == Some(line));
}

/// Opens the window on the player, which prints to the file `printed`.
fn open(options: &str, arguments: &str) -> XvfbSession {
    let mut session = XvfbSession::new();
    prepare_player(&session.files);
    session.files.write("printed", "");
    session.open(&format!("--window 1280x720 {options} -- sh -c './player {arguments} > printed; exit'"));
    session
}

/// The panel grows until the program's kernels and its frame are known, so an earlier click could miss its button.
fn open_settled(options: &str, arguments: &str) -> XvfbSession {
    let session = open(options, arguments);
    session.wait_for_text("scale  ×2");
    session
}

fn player_of(session: &XvfbSession) -> u32 {
    let mut grandchildren = children(session.process()).into_iter().flat_map(children);
    grandchildren.find(|child| command_line(*child).starts_with("./player")).unwrap()
}

/// Types a number into a control.
fn enter(session: &XvfbSession, control: &str, value: &str) {
    session.click(control);
    session.wait_for_widget("the field", |widget| widget.name == control && widget.focused);
    session.press("ctrl+a");
    session.type_text(value);
    session.press("Return");
}

fn go_to_third_line(session: &XvfbSession) {
    session.press("ctrl+g");
    session.wait_for_widget("the line's field", |widget| widget.name == "Go to line" && widget.focused);
    session.press("3 Return");
    session.wait_for_text("Line 3, column");
}

#[test]
fn run_changes_every_launch_from_the_first_or_says_why_not() {
    let files = Scratch::new();
    prepare_player(&files);
    files.write("good.cl", SCALE);
    files.write("broken.cl", SCALE.replace("UNUSED", "missing"));
    files.write("other.cl", SCALE.replace("float gain", "int gain"));
    files.write("unknown.cl", SCALE.replace("scale", "shrink"));
    for (name, statement) in [
        ("local.cl", "local int big[4000000]; big[at] = 1; barrier(CLK_LOCAL_MEM_FENCE); dst[at] = big[0];"),
        ("private.cl", "volatile int big[8000000]; big[at] = 1;"),
        ("unset.cl", "global float *nowhere; nowhere[at] = 1;"),
        // PoCL compiles version 3.0 for a program that names none.
        ("version.cl", "dst[get_global_linear_id()] = 0.5f; return;"),
    ] {
        files.write(name, SCALE.replace("dst[at] =", &format!("{statement} dst[at] =")));
    }
    for (words, result, said) in [
        ("", OWN_LINE, ""),
        ("--set scale.gain=1", "64 51 32", ""),
        ("--set scale@2/2.gain=0.5 --set tint.colour=1,0,1,1", "64 0 64", ""),
        ("--set scale.gain=1 --set scale@1/2.gain=3", OWN_LINE, ""),
        ("--set scale.gain=1 --set scale.LIFT=0.25f", OWN_LINE, ""),
        // Its loop needs more iterations than the guards allow at first.
        ("--set tint.rounds=100000", "128 102 64", ""),
        ("--replace good.cl", "128 102 64", "`scale` is replaced"),
        ("--set scale.shift=1000000000", OWN_LINE, "scale.cl:3: error: stray store"),
        ("--set tint.rounds=1 --time-limit 0.2", OWN_LINE, "tint.cl:8: error: it hangs"),
        ("--replace local.cl", OWN_LINE, "bytes of local memory, and the device has"),
        ("--replace private.cl", OWN_LINE, "may overflow the stack"),
        ("--replace unset.cl", OWN_LINE, "unset.cl:3: error:"),
        ("--replace version.cl", "128 102 64", "`scale` is replaced"),
        ("--set scale@1/2.gain=2 --set scale@1/4.root=1", OWN_LINE, "count launches in different ways"),
        ("--replace broken.cl", OWN_LINE, "broken.cl:3:25: error: use of undeclared identifier"),
        ("--replace other.cl", OWN_LINE, "other.cl:1: error: the program gives `float gain` here"),
        ("--replace unknown.cl", OWN_LINE, "the program launched none of its kernels"),
        ("--set scale.gan=1", OWN_LINE, "did you mean `gain`?"),
        ("--set scal.gain=1", OWN_LINE, "did you mean `scale`?"),
        ("--set scale.width=1.5", OWN_LINE, "`1.5` is not a whole number"),
        ("--set scale.src=1", OWN_LINE, "`src` is not a scalar or a vector"),
    ] {
        let ran = files.run(&format!("run {words} -- ./player 5")).succeeded();
        assert_eq!(ran.stdout, format!("{result}\ndone\n"), "{words}: {}", ran.stderr);
        assert!(ran.stderr.contains(said) && ran.stderr.is_empty() == said.is_empty(), "{words}: {}", ran.stderr);
    }
    let waiting = files.run("run --set scale.gain=1 -- ./player 5 event").succeeded();
    assert!(waiting.stdout.starts_with(OWN_LINE) && waiting.stderr.contains("a launch ran unchanged"));
    assert_eq!(files.run("run --set scale.gain=1 -- ./player 5 probe").succeeded().stdout, "64 51 32\ndone\n");
    assert!(
        files.run("run --set scale.gain=1 -- ./player 2 lock").succeeded().stderr.contains("a launch ran unchanged")
    );
    files.run("run -- ./player 30 crash").refused(139, "launch 62, `scale`, was running");
    files.run("run -- sh -c 'exit 7'").refused(7, "made no OpenCL call");
    files.run("run --replace missing.cl -- ./player 1").refused(1, "missing.cl");
    files.run("run --set scale@2.gain=1 -- ./player 1").refused(2, "@2/3");
    files.run("--set scale.gain=1").refused(2, "COMMAND");
}

/// Each kernel is replaced by itself with one more line, so it runs behind the guards, and must give the same.
#[test]
fn any_kind_of_argument_reaches_a_replaced_kernel() {
    for mode in ["buffers", "values", "images", "linked", "threads"] {
        let files = Scratch::new();
        prepare(&files);
        let alone = files.run(&format!("capture -o cap -- ./subject {mode}")).succeeded();
        let mut replacements = String::new();
        for folder in files.path("cap/programs").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let sources = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
            for source in sources.filter(|path| std::fs::read_to_string(path).unwrap().contains("kernel void")) {
                let copy = format!("copy{}.cl", replacements.len());
                files.write(&copy, std::fs::read_to_string(source).unwrap() + "\ntypedef int added;\n");
                replacements += &format!(" --replace {copy}");
            }
        }
        let ran = files.run(&format!("run{replacements} -- ./subject {mode}")).succeeded();
        assert_eq!(ran.stdout, alone.stdout, "{mode}");
        assert!(
            ran.stderr.lines().count() > 0 && ran.stderr.lines().all(|line| line.ends_with("is replaced")),
            "{mode}: {}",
            ran.stderr
        );
    }
}

#[test]
fn run_follows_each_save_and_the_program_outlives_it() {
    let files = Scratch::new();
    prepare_player(&files);
    files.write("mine.cl", format!("#include \"step.h\"\n{}", SCALE.replace("UNUSED", "STEP")));
    files.write("step.h", "#define STEP 0.125f\n");
    let [printed, said] = ["printed", "said"].map(|name| std::fs::File::create(files.path(name)).unwrap());
    let mut run = files.command("run --replace mine.cl -- ./player 0").stdout(printed).stderr(said).spawn().unwrap();
    wait_for_result(&files, "128 102 64");
    files.write("step.h", "#define STEP missing\n");
    wait_until("the error is named", || text(&files, "said").contains("mine.cl:4"));
    files.write("step.h", "#define STEP 0\n");
    wait_for_result(&files, "64 51 32");

    let player = children(run.id()).into_iter().find(|child| command_line(*child).starts_with("./player")).unwrap();
    let variables = String::from_utf8(std::fs::read(format!("/proc/{player}/environ")).unwrap()).unwrap();
    let socket = variables.split('\0').find_map(|variable| variable.strip_prefix("CLSCOPE_CAPTURE_SOCKET=")).unwrap();
    assert_eq!(PathBuf::from(socket).parent().unwrap().metadata().unwrap().permissions().mode() & 0o077, 0);
    run.kill().and_then(|()| run.wait()).unwrap();
    wait_for_result(&files, OWN_LINE);
    stop_player(&files);
    wait_for_result(&files, "done");
    // Either change may come between a frame's two launches of `scale`, and that frame then gives 0.375.
    let printed = text(&files, "printed").replace("96 76 48\n", "");
    assert_eq!(printed, format!("128 102 64\n64 51 32\n{OWN_LINE}\ndone\n"));
}

#[test]
fn the_window_watches_tweaks_and_edits_a_program() {
    let mut session = open_settled("", "0");
    session.files.write("player.c", include_str!("player.c"));
    session.wait_for_colour(CENTRE, OWN);
    session.click("Kernel scale");
    session.wait_for_colour(CENTRE, [128; 3]);
    session.click("Turn 2");
    session.wait_for_colour(CENTRE, [191; 3]);
    session.click("Watch src before");
    session.wait_for_text("src before scale 2/2");
    session.wait_for_colour(CENTRE, [128; 3]);
    // A stopped program sends no picture, and the controls stay where they are meanwhile.
    let (player, gain) = (player_of(&session), session.widget("gain").rect);
    signal(player, "-STOP");
    session.click("Watch dst after");
    session.wait_for_text("Waiting for the next launch of scale 2/2");
    let gain_meanwhile = session.widget("gain").rect;
    signal(player, "-CONT");
    session.wait_for_text("dst after scale 2/2");
    assert_eq!([gain_meanwhile, session.widget("gain").rect], [gain; 2]);

    session.click("Change all launches");
    enter(&session, "gain", "0.5");
    wait_for_result(&session.files, "64 51 32");
    session.wait_for_colour(CENTRE, [64; 3]);
    session.press("c");
    session.wait_for_text("clscope run --set scale@2/2.gain=0.5 -- sh -c");
    enter(&session, "shift", "1000000000");
    session.wait_for_error("stray store");
    wait_for_result(&session.files, OWN_LINE);
    session.click("Reset shift");
    wait_for_result(&session.files, "64 51 32");
    session.click("Reset gain");
    wait_for_result(&session.files, OWN_LINE);

    session.click("Edit");
    session.wait_for_text("scale.cl");
    go_to_third_line(&session);
    session.press("End");
    session.type_text(" dst[at] -= missing;");
    session.press("ctrl+s");
    session.wait_for_error("undeclared identifier");
    assert!(text(&session.files, "printed").ends_with(&format!("{OWN_LINE}\n")));
    session.press(&"BackSpace ".repeat(8));
    session.type_text("0.2f;");
    session.press("ctrl+s");
    wait_for_result(&session.files, "64 51 32");
    session.press("ctrl+w");
    session.click("Wipe against the program's own");
    session.wait_for_text("Changed, with guards: ");
    // The first launch is edited too, so the program's own second launch gets 0.3.
    session.wait_for_colour([0.4, 0.5], [115; 3]);
    session.wait_for_colour([0.6, 0.5], [64; 3]);
    session.click("Patch…");
    session.choose_file("Shift_L", "edit.patch");
    session.wait_for_text("against player.c");
    Ran::of(&mut session.files.program("patch", "-p1 -i edit.patch")).succeeded();
    assert_eq!(
        text(&session.files, "player.c"),
        include_str!("player.c").replace("LIFT;\\n", "LIFT; dst[at] -= 0.2f;\\n")
    );

    session.press("ctrl+q");
    session.click("Leave it running");
    wait_for_result(&session.files, OWN_LINE);
    assert_eq!(session.close("-0"), Some(0));
    stop_player(&session.files);
    wait_for_result(&session.files, "done");
}

#[test]
fn an_edit_leaves_another_programs_kernel_of_the_same_name_alone() {
    let session = open_settled("--watch scale@1", "0 twin");
    session.click("Edit");
    session.wait_for_text("scale.cl");
    let copy = "data/clscope/kernels/programs/sh/scale/scale.cl";
    session.files.write(copy, text(&session.files, copy).replace("src[at] * gain", "src[at] * gain / 3"));
    wait_for_result(&session.files, "64 51 32");
    let ran = session.files.run(&format!("run --replace {copy} -- ./player 3 twin")).succeeded();
    assert_eq!(ran.stdout, "64 51 32\ndone\n");
}

#[test]
fn the_window_pauses_steps_debugs_and_captures_a_program() {
    let mut session = open("--pause", "0");
    session.wait_for_text("After launch 0, scale.");
    session.wait_for_colour(CENTRE, [128; 3]);
    // The held launch runs again with a new value, and the program gets that.
    enter(&session, "gain", "1");
    session.wait_for_colour(CENTRE, [64; 3]);
    session.click("Step to the next launch (PageDown)");
    session.wait_for_text("After launch 1, scale.");
    session.click("Reset gain");
    session.wait_for_colour(CENTRE, [96; 3]);
    session.click("Step to the next launch (PageDown)");
    session.wait_for_text("After launch 2, tint.");
    assert_eq!(text(&session.files, "printed"), "");
    session.click("Run to the chosen launch (→)");
    session.wait_for_text("After launch 5, tint.");
    assert!(text(&session.files, "printed").starts_with("96 "));

    session.click("Profile");
    session.wait_for_text("Line 7 does the most work");
    session.click("Back to the program");
    session.click("Debug");
    session.wait_for_text("No faults in this frame");
    session.click("Back to the program");
    session.click("Continue (Space)");
    wait_for_result(&session.files, OWN_LINE);
    session.wait_for_text("frames/s");
    session.press("F9");
    session.wait_for_text("3 launches in capture.");
    let lines = session.files.run("replay capture --json").succeeded().json_lines();
    assert_eq!(super::field(&lines, "kernel"), serde_json::json!(["scale", "scale", "tint"]));

    // A window that dies must not leave the program held.
    session.press("space");
    session.wait_for_text("After launch");
    session.close("-KILL");
    stop_player(&session.files);
    wait_for_result(&session.files, "done");
}

#[test]
fn a_break_stops_before_the_first_nan_and_a_fix_in_the_debugger_reaches_the_program() {
    let mut session = open("--break nan", "0 nan");
    session.wait_for_error("Stopped before launch 61, scale: NaN or infinity");
    session.click("Edit");
    session.wait_for_text("program.cl");
    go_to_third_line(&session);
    session.type_text("root = fabs(root) / 9;");
    session.press("ctrl+s");
    session.click("Back to the program");
    session.widget("Revert");
    session.click("Continue (Space)");
    wait_for_result(&session.files, "21 17 11");
    assert!(!text(&session.files, "printed").contains("0 0 0"));

    let player = player_of(&session);
    session.press("ctrl+q");
    session.click("End the program");
    wait_until("the program ends", || std::fs::read(format!("/proc/{player}/cmdline")).unwrap_or_default().is_empty());
    assert_eq!(session.close("-0"), Some(0));
}

#[test]
fn filters_and_recordings_follow_a_programs_memory() {
    let session = open("--watch scale@1.src:before -f invert", "0");
    session.wait_for_colour(CENTRE, [191; 3]);
    session.choose_file("ctrl+r", "watched.y4m");
    session.wait_until("some frames are recorded", || {
        let frames = |text: &String| text.split_once("Stop (")?.1.split(' ').next()?.parse::<u64>().ok();
        session.texts().iter().find_map(frames) > Some(2)
    });
    session.press("ctrl+r");
    session.wait_for_text("Recorded");
    assert_eq!(session.files.probe("stream=width,height", "watched.y4m").trim(), "64,48");
    stop_player(&session.files);
    session.wait_for_text("It has ended (exit status: 0)");
    assert_eq!(session.colour_at(CENTRE), [191; 3]);
}

#[test]
fn a_program_is_started_from_the_window_which_shows_its_output_and_its_crash() {
    let mut session = XvfbSession::new();
    prepare(&session.files);
    prepare_player(&session.files);
    session.open("pattern:bars");
    let fill_in = |command: &str| {
        session.click("Kernel");
        session.click("Capture a program…");
        session.wait_for_widget("the command's field", |widget| widget.name == "Command" && widget.focused);
        session.type_text(command);
    };
    fill_in("./missing");
    session.press("Return");
    session.wait_for_error("No such file");
    session.press("ctrl+a");
    session.type_text("./player 30 crash");
    session.press("Return");
    session.wait_for_error("launch 62, scale, was running");
    session.wait_for_text(OWN_LINE);
    session.widget("Kernel tint");

    fill_in("./subject chain");
    session.click("Capturing all of it");
    session.click("Run");
    session.widget("Launch 3");
    assert_eq!(replays_to_the_same_bytes(&session.files, "capture").len(), 4);
}
