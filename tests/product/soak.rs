//! The viewer under a failing driver, and under long use.

use std::fmt::Write;

use crate::sharing::{LAYER, choose_device};
use crate::support::{Ran, children, counting_clip, status_field};
use crate::xvfb::{BARS, CENTRE, FOURTH_BAR, XvfbSession};

#[test]
fn running_out_of_memory_is_named_and_the_viewer_goes_on() {
    let mut session = XvfbSession::new();
    let command = |words: &str| {
        let mut command = session.command(words);
        command.env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", "small-memory");
        command
    };
    Ran::of(&mut command("render pattern:bars -f bspline -o out.png"))
        .refused(1, "CL_MEM_OBJECT_ALLOCATION_FAILURE (the device is out of memory");
    let mut viewer = command("pattern:bars -f bspline");
    session.open_with(&mut viewer);
    session.wait_for_error("the device is out of memory");
    session.files.write("next.toml", "version = 1\nsource = \"pattern:bars\"\n[[stage]]\nfilter = \"invert\"");
    session.choose_file("ctrl+l", "next.toml");
    session.wait_for_colour(FOURTH_BAR, BARS[4]);
}

#[test]
fn a_lost_device_is_named_and_choosing_it_again_goes_on() {
    let mut session = XvfbSession::new();
    session.files.write("clip.y4m", counting_clip(20, 25));
    let mut command = session.command("render pattern:bars -o out.mkv");
    Ran::of(command.env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", "lost")).refused(1, "the device was lost");
    assert!(!session.files.path("out.mkv").exists());
    session.open_with(session.command("pattern:bars").env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", "lost"));
    session.wait_for_text("the device was lost");
    choose_device(&session, true);
    session.wait_until("the device restarts", || session.log().matches("sharing: gl").count() == 2);
    session.choose_file("ctrl+o", "clip.y4m");
    session.wait_for_colour(CENTRE, [195; 3]);
}

const SOURCES: [&str; 7] = [
    "demo:size=160x120",
    "pattern:rings,size=97x61",
    "balls:count=300,size=200x150",
    "clip.y4m",
    "clip.mp4",
    "still.png",
    "pattern:noise,size=128x128",
];

struct Filter {
    name: &'static str,
    variants: &'static [&'static str],
}

const FILTERS: [Filter; 7] = [
    Filter { name: "median", variants: &["auto", "network-19", "radix"] },
    Filter { name: "separable", variants: &["auto", "naive"] },
    Filter { name: "sat", variants: &["auto", "waves"] },
    Filter { name: "bspline", variants: &["auto", "lines"] },
    Filter { name: "cascade", variants: &["auto", "window"] },
    Filter { name: "smooth", variants: &["auto"] },
    Filter { name: "invert", variants: &["auto"] },
];

/// The layer prints a line with this prefix for each frame, and a second one if the frame has balls.
const OBJECT_COUNTS: &str = "objects: ";

#[derive(Debug, PartialEq)]
struct Handles {
    threads: u64,
    descriptors: usize,
    children: usize,
    /// The layer's counts of OpenCL and GL objects.
    objects: String,
}

#[derive(Debug)]
struct ResourceUsage {
    megabytes: u64,
    handles: Handles,
}

fn frames_shared(session: &XvfbSession) -> usize {
    session.log().matches(OBJECT_COUNTS).count()
}

/// Measured with the same source and window size each time, and paused, so that no frame is in flight.
fn resource_usage(session: &XvfbSession) -> ResourceUsage {
    session.files.write("idle.toml", "version = 1\nsource = \"pattern:bars,size=320x180\"");
    session.xdotool("search --onlyvisible --class clscope windowsize --sync 1280 720");
    session.choose_file("ctrl+l", "idle.toml");
    session.wait_for_colour(FOURTH_BAR, BARS[3]);
    // Pools free a buffer only after some frames without use.
    let start = frames_shared(session);
    session.wait_until("the pools have shrunk", || frames_shared(session) >= start + 100);
    session.press("space");
    session.widget("Play (Space)");
    // Seeking to a known frame shows when the frames that were in flight have been drawn.
    for (key, position) in [("Home", "0 / "), ("Right", "1 / ")] {
        session.press(key);
        session.wait_for_widget("the frame number", |widget| widget.name.trim_start().starts_with(position));
    }
    let process = session.process();
    let usage = ResourceUsage {
        megabytes: status_field(process, "VmRSS").unwrap() / 1024,
        handles: Handles {
            threads: status_field(process, "Threads").unwrap(),
            // The accessibility dump and the settings are written through temporary files, which are open only briefly.
            descriptors: std::fs::read_dir(format!("/proc/{process}/fd"))
                .unwrap()
                .filter_map(|entry| entry.ok()?.path().read_link().ok())
                .filter(|target| !target.to_string_lossy().contains(".unfinished-"))
                .count(),
            children: children(process).len(),
            objects: session.log().rsplit_once(OBJECT_COUNTS).unwrap().1.lines().next().unwrap().to_owned(),
        },
    };
    session.press("space");
    session.widget("Pause (Space)");
    usage
}

#[test]
#[ignore = "takes several minutes"]
fn five_hundred_switches_leak_nothing() {
    let mut session = XvfbSession::new();
    let mut seed = 1u64;
    let mut random_below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % limit
    };
    session.files.write("clip.y4m", counting_clip(20, 25));
    session.files.ffmpeg("-f lavfi -i testsrc2=160x90:d=2 clip.mp4 -frames:v 1 still.png");
    session.open_with(
        session
            .command("pattern:bars --unpaced --stats stats.json")
            .env("OPENCL_LAYERS", &*LAYER)
            .env("SHARING_COUNTS", "1"),
    );
    let mut usages = Vec::new();
    for switch in 1..=500 {
        let mut preset = format!("version = 1\nsource = \"{}\"\n", SOURCES[random_below(SOURCES.len())]);
        let Filter { name, variants } = FILTERS[random_below(FILTERS.len())];
        writeln!(
            preset,
            "[[stage]]\nfilter = \"{name}\"\nvalues.variant = \"{}\"",
            variants[random_below(variants.len())]
        )
        .unwrap();
        session.files.write("next.toml", &preset);
        session.xdotool(&format!(
            "search --onlyvisible --class clscope windowsize {} {}",
            760 + random_below(60),
            480 + random_below(40)
        ));
        session.choose_file("ctrl+l", "next.toml");
        session.wait_until("enough frames have been shown", || frames_shared(&session) >= 27 * switch);
        assert_eq!(session.errors(), [""; 0], "{preset}");
        if switch % 250 == 0 {
            usages.push(resource_usage(&session));
        }
    }
    assert_eq!(session.close("-INT"), Some(0));
    let frames = session.files.json("stats.json")["frames"].as_u64().unwrap();
    println!("{frames} frames; after 250 and 500 switches: {usages:?}");
    assert!(frames >= 10_000);
    assert!(usages[1].megabytes <= usages[0].megabytes * 11 / 10);
    assert_eq!(usages[1].handles, usages[0].handles);
}
