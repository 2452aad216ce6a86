//! Guards on every frame of the commands and the viewer, and the worker process behind them.

use std::process::Stdio;

use crate::support::{Scratch, children, counting_clip, signal, status_field, wait_until};
use crate::xvfb::{CENTRE, XvfbSession};

const NOISE: &str = "pattern:noise,size=64x48";

fn add_cases(files: &Scratch) {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/guards")).unwrap() {
        let entry = entry.unwrap();
        files.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
}

fn with_cases() -> Scratch {
    let files = Scratch::new();
    add_cases(&files);
    files
}

/// `body` is on line 3.
fn grey_kernel(body: &str) -> String {
    format!(
        "kernel void k(global const uchar *src, global const uchar *previous, global uchar *dst, int width, int frame) {{
        int i = get_global_id(1) * width + get_global_id(0);
        {body}
        }}"
    )
}

#[test]
fn a_bad_store_or_a_hang_on_any_frame_ends_a_command_with_its_frame_and_line() {
    let files = with_cases();
    for (command, filter, line, frame) in [
        ("render -o out.y4m", "late-store.cl", "late-store.cl:4", 5),
        ("render -o out.y4m", "late-store.cl -f invert -f late-store.cl", "late-store.cl:4", 5),
        ("detect", "late-store.cl", "late-store.cl:4", 5),
        ("render -o out.y4m", "slider-store.cl:shift=3", "slider-store.cl:4", 0),
        ("render -o out.y4m", "local-store.cl:-DSTEP=4000000,pass.group=16:16", "local-store.cl:6", 0),
        ("render -o out.y4m", "late-hang.cl", "late-hang.cl:5", 5),
    ] {
        let ran = files.run(&format!("{command} {NOISE} --frames 20 -f {filter}"));
        let is_named = |said: &str| said.starts_with(line) && said.ends_with(&format!("in frame {frame}"));
        assert!(ran.status == Some(1) && ran.stderr.lines().any(is_named), "{filter}: {:?} {}", ran.status, ran.stderr);
        assert_eq!(ran.stdout.lines().count(), if command == "detect" { frame } else { 0 });
        assert!(!files.path("out.y4m").exists());
    }
}

#[test]
fn a_bad_read_on_a_later_frame_is_one_warning() {
    let ran = with_cases().run(&format!("render {NOISE} --frames 20 -f late-read.cl -o out.y4m")).succeeded();
    let warnings: Vec<_> = ran.stderr.lines().filter(|line| line.contains("outside")).collect();
    assert!(
        matches!(warnings[..], [said] if said.starts_with("late-read.cl:5: warning") && said.contains("in frame 4")),
        "{warnings:?}"
    );
}

#[test]
fn a_copy_of_a_built_in_kernel_is_guarded() {
    let files = Scratch::new();
    let text = include_str!("../../kernels/filters/crop.cl").replace("dst[at.y", "dst[1 + at.y");
    let line = 2 + text.lines().position(|line| line.contains("dst[1 +")).unwrap();
    files.write("mine.cl", format!("// @replaces crop crop.cl\n{text}"));
    files.run(&format!("render {NOISE} --frames 2 -f mine.cl -o out.y4m")).refused(1, &format!("mine.cl:{line}"));
}

#[test]
fn the_frames_are_the_same_with_guards_without_them_and_in_the_worker() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(5, 25));
    // Frame 2 needs more iterations than any before it, and the state carries a wrong result on.
    let body = "uint n = 0; for (volatile int j = 0; j < (frame == 2 && i == 9 ? 20000003 : 1); j++) n++;
        dst[i] = previous[i] + src[i] + n % 100;";
    files.write("k.cl", grey_kernel(body));
    let render = "render clip.y4m --frames 5 -f k.cl -o out.npy";
    for (has_clang, option) in [(true, ""), (true, "--no-guards"), (false, "")] {
        let words = format!("{render} {option}");
        let ran = if has_clang { files.run(&words) } else { files.run_without_clang(&words) }.succeeded();
        assert_eq!(ran.stderr.contains("only in a worker process"), !has_clang, "{}", ran.stderr);
        let last = files.array("out.npy");
        assert_eq!([last.at(8, 0)[0], last.at(9, 0)[0]], [130.0, 132.0], "{has_clang} {option}");
    }
}

#[test]
fn a_kernel_whose_guarded_picture_differs_gives_the_plain_builds() {
    let files = Scratch::new();
    // The driver and Clang know the source by different names.
    files.write("k.cl", grey_kernel("dst[i] = src[i] / 2 + 3 * sizeof(__FILE__);"));
    let words = format!("{NOISE} --frames 2 -f k.cl");
    let said = files.run(&format!("render {words} -o held.npy")).succeeded().stderr;
    assert!(said.contains("differs from the plain build's"), "{said}");
    assert!(files.array("held.npy") == files.render(&format!("{words} --no-guards")));
}

#[test]
fn without_clang_a_crash_on_a_later_frame_ends_only_the_worker() {
    let files = Scratch::new();
    files.write(
        "k.cl",
        grey_kernel("dst[i] = src[i]; if (frame == 3) ((volatile global int *)((long)dst & 0xff0))[i] = 1;"),
    );
    let ran = files.run_without_clang(&format!("render {NOISE} --frames 9 -f k.cl -o out.y4m --device cpu"));
    assert!(ran.stderr.contains("k.cl: it crashed"), "{}", ran.stderr);
    ran.refused(1, "in frame 3");
}

#[test]
fn a_slow_compile_is_not_a_hang() {
    let files = Scratch::new();
    // With the profiler's counters, PoCL needs seconds for it at the first launch. The number keeps it out of the driver's cache.
    let mut body = format!("uint n = src[i] + {}u;\n", std::process::id());
    for line in 0..80 {
        body += &format!("n = n * {} + src[(i + (n >> 30) + {line}) % 64];\n", 2 * line + 3);
    }
    files.write("k.cl", grey_kernel(&(body + "dst[i] = n >> 8;")));
    files.run("profile pattern:noise,size=8x8 -f k.cl --time-limit 0.1").succeeded();
}

#[test]
fn a_worker_whose_kernel_hangs_ends_with_its_parent() {
    let files = Scratch::new();
    files.write("k.cl", grey_kernel("volatile int n = 0; while (n >= 0) n &= 1; dst[i] = n;"));
    let mut command = files.command(&format!("tune {NOISE} -f k.cl --time-limit 900 --no-guards --device cpu"));
    let mut parent = command.stderr(Stdio::null()).spawn().unwrap();
    let is_spinning = |worker: &u32| {
        let stat = std::fs::read_to_string(format!("/proc/{worker}/stat")).unwrap_or_default();
        // Its processor time, in hundredths of a second.
        stat.split(' ').nth(13).and_then(|ticks| ticks.parse::<u64>().ok()).is_some_and(|ticks| ticks > 300)
    };
    wait_until("a worker runs the kernel", || children(parent.id()).iter().any(is_spinning));
    let workers = children(parent.id());
    signal(parent.id(), "-KILL");
    parent.wait().unwrap();
    wait_until("no worker is left", || workers.iter().all(|worker| status_field(*worker, "VmRSS").is_none()));
}

#[test]
fn a_slider_stops_the_stage_and_starts_it_again() {
    let mut session = XvfbSession::new();
    add_cases(&session.files);
    session.open("pattern:bars -f slider-store.cl -f invert");
    session.wait_for_widget("the stage's time", |widget| widget.name.ends_with("µs") || widget.name.ends_with("ms"));
    let slider = session.wait_for_widget("the slider", |widget| widget.name == "shift" && widget.role == "Slider");
    let [[start, y], [middle, _]] = [[0.02, 0.5], CENTRE].map(|position| slider.rect.point(position));
    session.xdotool(&format!("mousemove {start} {y} sleep 0.3 mousedown 1 sleep 0.3 mousemove {middle} {y}"));
    session.wait_for_error("slider-store.cl:4");
    // The same drag goes on.
    session.xdotool(&format!("mousemove {} {y}", start - 30));
    session.wait_for_no_errors();
    assert_eq!(session.close("-TERM"), Some(0));
}

#[test]
fn one_click_debugs_the_frame_of_a_fault_and_the_workers_end_with_their_jobs() {
    let mut session = XvfbSession::new();
    session.files.write("clip.y4m", counting_clip(9, 25));
    session.files.write("k.cl", grey_kernel("dst[i] = src[i] + 100; if (src[i] == 55 && i == 0) dst[-1] = 1;"));
    session.open("clip.y4m -f k.cl");
    session.wait_for_error("in frame 5");
    session.click("Debug frame 5");
    session.wait_for_colour(CENTRE, [155; 3]);
    session.press("d");
    session.wait_for_colour(CENTRE, [55; 3]);
    session.wait_until("no worker is left", || children(session.process()).is_empty());
}

#[test]
fn without_clang_the_window_shows_the_workers_frames_and_says_so() {
    let mut session = XvfbSession::new();
    session.files.write("grey.y4m", counting_clip(1, 25));
    session.files.write("k.cl", grey_kernel("dst[i] = src[i] + 100;"));
    let mut command = session.command("grey.y4m -f k.cl");
    session.open_with(command.env("CLSCOPE_CLANG", ""));
    session.wait_for_colour(CENTRE, [105; 3]);
    session.wait_for_text("only in a worker process");
}
