//! Filters, limits and accidents. The program always runs as it would have.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use serde_json::json;

use super::{field, launches, quoted, replays_to_the_same_bytes, with_host, with_subject};
use crate::support::{PROGRAM, Ran, signal, wait_until};

#[test]
fn kernel_skip_and_count_choose_the_launches() {
    let files = with_subject();
    files.run("capture -o cap --kernel overlap --kernel other -- ./subject buffers").succeeded();
    assert_eq!(field(&launches(&files), "kernel"), json!(["overlap"]));

    // The launches that are skipped are counted across processes.
    let files = with_subject();
    files.run("capture -o cap --skip 5 --count 2 -- ./subject children").refused(0, "the limit of 2 launches");
    for (name, gain) in [("0005", "gain = 1.5"), ("0006", "gain = 1.1")] {
        let text = files.read(&format!("cap/launches/{name}-scale.launch.toml"));
        assert!(String::from_utf8(text).unwrap().contains(gain));
    }
    assert_eq!(launches(&files).len(), 2);
    files.run("check cap").refused(0, "later launches were not captured");
}

/// With no cache, PoCL is still compiling the kernel when the program exits.
#[test]
fn a_launch_that_the_program_does_not_wait_for_is_captured_whole() {
    let files = with_subject();
    Ran::of(files.command("capture -o cap -- ./subject hasty").env("POCL_CACHE_DIR", files.path("cold"))).succeeded();
    assert_eq!(replays_to_the_same_bytes(&files, "cap"), ["add"]);
}

#[test]
fn it_stops_at_the_size_limit_and_the_program_finishes() {
    let files = with_subject();
    let alone = Ran::of(&mut files.program("./subject", "many 1000")).succeeded();
    let ran = files.run("capture -o cap --max-size 1 -- ./subject many 1000");
    assert_eq!(ran.stdout, alone.stdout);
    ran.refused(0, "the limit of 1 MB");
    let sizes = Ran::of(&mut files.program("find", "cap -type f -printf '%s\\n'")).stdout;
    let bytes: u64 = sizes.lines().map(|size| size.parse::<u64>().unwrap()).sum();
    assert!((990_000..=1 << 20).contains(&bytes), "{bytes}");
    let last = launches(&files).len() - 2;
    files.run(&format!("replay cap --launch {last}")).succeeded();
}

#[test]
fn a_file_that_cannot_grow_stops_the_capture_and_not_the_program() {
    let files = with_subject();
    let alone = Ran::of(&mut files.program("./subject", "many 3000")).succeeded();
    // The limit leaves room for the layer's library, and not for the index.
    let words =
        format!("--fsize=1000000: '{PROGRAM}' capture -o cap -- prlimit --fsize=unlimited: ./subject many 3000");
    let ran = Ran::of(&mut files.program("prlimit", &words));
    assert_eq!(ran.stdout, alone.stdout);
    ran.refused(0, "the capture stops here, and the program goes on: cap: File too large");
    assert!((100..3000).contains(&launches(&files).len()));
    files.run("replay cap --launch 99").succeeded();
}

#[test]
fn a_crash_leaves_the_running_launch_with_its_inputs() {
    let files = with_subject();
    let kernel =
        "kernel void k(global const float *src, global float *dst) {\n dst[(long)get_global_id(0) << 40] = src[0];\n}";
    let crashed = files.run(&format!("capture -o cap -- ./subject kernel {}", quoted(kernel)));
    crashed.refused(128 + 11, "launch 1, `k`, was running when the program ended");
    assert_eq!(field(&files.run("replay cap --json").succeeded().json_lines(), "equal"), json!([true, null]));
    let checked = files.run("check cap --launch 1 --json");
    assert_eq!(
        (checked.status, &checked.json()["faults"][0]["place"]),
        (Some(1), &json!("cap/programs/1/program.cl:2"))
    );
}

#[test]
fn an_interrupt_ends_the_program_and_keeps_the_capture() {
    let endless = "kernel void k(volatile global float *src, global float *dst) { while (src[0] > 0) dst[0]++; }";
    for (name, status) in [("-INT", Some(130)), ("-KILL", None)] {
        let files = with_subject();
        // A shell starts a job in the background with interrupts ignored, and the program would inherit that.
        let words = format!("--default-signal=INT {PROGRAM} capture -o cap -- ./subject kernel {}", quoted(endless));
        let mut command = files.program("env", &words);
        let mut capture = command.env("TMPDIR", files.path("")).stderr(Stdio::null()).process_group(0).spawn().unwrap();
        wait_until("launch 1 runs", || {
            let index = std::fs::read_to_string(files.path("cap/capture.jsonl")).unwrap_or_default();
            index.contains("\"launch\":1") && index.ends_with('\n')
        });
        match status {
            Some(_) => signal(capture.id(), name),
            None => drop(Ran::of(&mut files.program("kill", &format!("{name} -- -{}", capture.id()))).succeeded()),
        }
        assert_eq!(capture.wait().unwrap().code(), status);
        assert_eq!(field(&launches(&files), "state"), json!(["done", "running"]));
        files.run("replay cap --launch 0").succeeded();
    }
}

#[test]
fn a_capture_that_lost_its_recorder_or_its_files_does_not_pass_for_whole() {
    // The recorder may still be writing when a process ends.
    let wait = r#"timeout 60 sh -c 'until grep -q "launch.:1,.*done" cap/capture.jsonl; do sleep 0.02; done'"#;
    // The shell's parent is the recorder.
    for (accident, status, said, is_left) in [
        ("kill -KILL $PPID", None, "the recorder is gone", Some("cap")),
        ("rm -r cap", Some(1), "incomplete: its folder was removed or moved", None),
        ("mv cap moved", Some(1), "incomplete: its folder was removed or moved", Some("moved")),
        ("rm cap/launches/0000*", Some(1), "incomplete: some of its files were removed", Some("cap")),
        ("rm -r clscope-scratch-*", Some(1), "incomplete: its temporary files were removed", Some("cap")),
    ] {
        let files = with_subject();
        files.write("run", format!("./subject many 2; {wait}; {accident}; ./subject many 3"));
        let mut capture = files.command("capture -o cap -- sh run");
        let ran = Ran::of(capture.env("TMPDIR", files.path("")));
        assert!(ran.status == status && ran.stderr.contains(said), "{accident}: {:?} {}", ran.status, ran.stderr);
        assert!(!ran.stderr.contains("Open with") && ran.stdout.lines().count() == 2, "{accident}");
        assert_eq!(files.path("cap").exists(), is_left == Some("cap"), "{accident}");
        let Some(folder) = is_left else { continue };
        for command in ["check", "replay"] {
            files.run(&format!("{command} {folder}")).refused(1, "the capture is incomplete");
            files.run(&format!("{command} {folder} --launch 1")).refused(0, "the capture is incomplete");
        }
    }
}

#[test]
fn the_next_run_removes_the_temporary_folders_of_a_killed_run_but_not_of_a_running_one() {
    let files = with_subject();
    let run = |words: &str| Ran::of(files.command(words).env("TMPDIR", files.path("")));
    let folders = || files.names().into_iter().filter(|name| name.starts_with("clscope-scratch-")).count();
    for next in ["run -- ./subject chain", "render pattern:bars --frames 1 -o bars.png"] {
        assert_eq!(run("run -- sh -c 'kill -KILL $PPID'").status, None);
        assert_eq!(folders(), 1);
        assert!(!run(next).succeeded().stderr.contains("abruptly"));
        assert_eq!(folders(), 0, "{next}");
    }
    let nested = run(&format!("run -- sh -c '{PROGRAM} run -- true; ls -d clscope-scratch-*'"));
    assert_eq!(nested.stdout.lines().count(), 1, "{}", nested.stderr);
    assert_eq!((folders(), files.path("state/clscope/unfinished").read_dir().unwrap().count()), (0, 0));
}

#[test]
fn it_says_why_nothing_was_captured() {
    let files = with_subject();
    files.run("capture -o cap -- ./subject idle").refused(7, "used OpenCL, but launched no kernel");
    files
        .run("capture -o cap --kernel typo -- ./subject chain")
        .refused(0, "no kernel that --kernel and --skip let through");
    files.run("capture -o cap -- false").refused(1, "made no OpenCL call");
    files.run("capture -o cap -- ./missing").refused(1, "./missing: No such file");

    // Oclgrind's library can stand in for a loader, and knows no layers.
    let listed = Ran::of(&mut files.program("oclgrind", "printenv LD_PRELOAD")).succeeded().stdout;
    std::fs::create_dir(files.path("old")).unwrap();
    for name in ["old/libOpenCL.so", "old/libOpenCL.so.1"] {
        std::os::unix::fs::symlink(listed.trim(), files.path(name)).unwrap();
    }
    let mut with_old_loader = files.command("capture -o cap -- ./subject idle");
    Ran::of(with_old_loader.env("LD_LIBRARY_PATH", files.path("old"))).refused(7, "loader has no layers");
    assert!(!files.path("cap").exists());
}

#[test]
fn an_earlier_capture_is_never_overwritten() {
    let files = super::captured("chain");
    files.run("capture -o cap -- ./subject buffers").refused(1, "it is not empty");
    assert_eq!(replays_to_the_same_bytes(&files, "cap"), ["scale"; 4]);
}

#[test]
fn it_starts_at_a_kernel_after_a_delay_or_on_a_signal_and_can_keep_only_the_last() {
    let numbers =
        |files: &crate::support::Scratch| field(&files.run("replay cap --json").succeeded().json_lines(), "launch");
    for (options, expected) in [
        ("--start-at twice --count 2", json!([1, 2])),
        ("--last 3", json!([3, 4, 5])),
        ("--last 1 --kernel fill", json!([4])),
    ] {
        let files = with_host();
        files.run(&format!("capture -o cap {options} -- ./host sound sound sound")).succeeded();
        assert_eq!(numbers(&files), expected);
        files.run("check cap --strict").succeeded();
    }
    let files = with_host();
    files
        .run("capture -o cap --start-after 1000 -- ./host sound")
        .refused(0, "no kernel after the capture was to start");
    files.run("capture -o cap --start-after 0.001 -- sh -c 'sleep 1; ./host sound'").succeeded();
    assert_eq!(numbers(&files), json!([0, 1]));

    let files = with_host();
    let mut command = files.command("capture -o cap --start-on-signal -- ./host sound line sound");
    let mut capture = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(capture.stdout.take().unwrap()).lines();
    let mut messages = BufReader::new(capture.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "waiting") && messages.next().unwrap().unwrap().contains("kill -USR1"));
    signal(capture.id(), "-USR1");
    assert!(messages.next().unwrap().unwrap().contains("the capture starts"));
    drop(capture.stdin.take());
    assert!(capture.wait().unwrap().success());
    assert_eq!(numbers(&files), json!([2, 3]));
}
