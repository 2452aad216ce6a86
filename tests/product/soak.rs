//! The viewer under a failing driver, and under long use.

use std::fmt::Write;

use crate::desk::{BARS, Desk, MIDDLE, counting_clip};
use crate::sharing::LAYER;
use crate::support::{Ran, children, status_field, wait_until};

#[test]
fn running_out_of_memory_is_named_and_the_viewer_goes_on() {
    let mut desk = Desk::new();
    let command = |words: &str| {
        let mut command = desk.command(words);
        command.env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", "small-memory");
        command
    };
    Ran::of(&mut command("render pattern:bars -f bspline -o out.png"))
        .refused(1, "CL_MEM_OBJECT_ALLOCATION_FAILURE (the device is out of memory");
    let mut viewer = command("pattern:bars -f bspline");
    desk.open_with(&mut viewer);
    wait_until("the error is shown", || desk.shows_an_error());
    desk.files.write("next.toml", "version = 1\nsource = \"pattern:bars\"\n[[stage]]\nfilter = \"invert\"");
    desk.choose_file("ctrl+l", "next.toml");
    desk.wait_for(MIDDLE, BARS[4]);
}

#[test]
fn a_lost_device_is_named_and_choosing_it_again_goes_on() {
    let mut desk = Desk::new();
    desk.files.write("clip.y4m", counting_clip(20, 25));
    let mut command = desk.command("render pattern:bars -o out.mkv");
    Ran::of(command.env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", "lost")).refused(1, "the device was lost");
    assert!(!desk.files.path("out.mkv").exists());
    desk.open_with(desk.command("pattern:bars").env("OPENCL_LAYERS", &*LAYER).env("SHARING_FAULT", "lost"));
    wait_until("the error is shown", || desk.screen().pixels().filter(|pixel| pixel.0 == [255, 118, 112]).count() > 0);
    desk.xdotool("mousemove 1120 707 sleep 0.3 click 1 sleep 1 mousemove 1120 680 sleep 0.3 click 1");
    wait_until("the device starts afresh", || desk.log().matches("sharing: gl").count() == 2);
    desk.choose_file("ctrl+o", "clip.y4m");
    desk.wait_for(MIDDLE, [195; 3]);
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
const FILTERS: [(&str, &[&str]); 7] = [
    ("median", &["auto", "network-19", "radix"]),
    ("separable", &["auto", "naive"]),
    ("sat", &["auto", "waves"]),
    ("bspline", &["auto", "lines"]),
    ("cascade", &["auto", "window"]),
    ("smooth", &["auto"]),
    ("invert", &["auto"]),
];

/// Megabytes, threads, descriptors, children, and the stand-in's counts of OpenCL and GL objects.
fn census(desk: &Desk) -> Vec<u64> {
    desk.files.write("calm.toml", "version = 1\nsource = \"pattern:bars,size=320x180\"");
    desk.xdotool("search --onlyvisible --class clscope windowsize --sync 1280 720");
    desk.choose_file("ctrl+l", "calm.toml");
    desk.wait_for(MIDDLE, BARS[3]);
    std::thread::sleep(std::time::Duration::from_secs(3));
    desk.xdotool("key space sleep 1 key Right sleep 1");
    let process = desk.process();
    let log = desk.log();
    let objects =
        log.rsplit("census: ").next().unwrap().lines().next().unwrap().split(' ').filter_map(|word| word.parse().ok());
    let descriptors = std::fs::read_dir(format!("/proc/{process}/fd")).unwrap().count();
    let own = [
        status_field(process, "VmRSS").unwrap() / 1024,
        status_field(process, "Threads").unwrap(),
        descriptors as u64,
        children(process).len() as u64,
    ];
    desk.xdotool("key space");
    own.into_iter().chain(objects).collect()
}

#[test]
#[ignore = "takes several minutes"]
fn five_hundred_switches_leave_everything_level() {
    let mut desk = Desk::new();
    let mut bits = 1u64;
    let mut below = |limit: usize| {
        bits = bits.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (bits >> 33) as usize % limit
    };
    desk.files.write("clip.y4m", counting_clip(20, 25));
    desk.files.ffmpeg("-f lavfi -i testsrc2=160x90:d=2 clip.mp4 -frames:v 1 still.png");
    desk.open_with(
        desk.command("pattern:bars --unpaced --stats stats.json")
            .env("OPENCL_LAYERS", &*LAYER)
            .env("SHARING_CENSUS", "1"),
    );
    let mut counts = Vec::new();
    for switch in 1..=500 {
        let mut preset = format!("version = 1\nsource = \"{}\"\n", SOURCES[below(SOURCES.len())]);
        let (filter, variants) = FILTERS[below(FILTERS.len())];
        writeln!(preset, "[[stage]]\nfilter = \"{filter}\"\nvalues.variant = \"{}\"", variants[below(variants.len())])
            .unwrap();
        desk.files.write("next.toml", &preset);
        desk.xdotool(&format!(
            "search --onlyvisible --class clscope windowsize {} {}",
            760 + below(60),
            480 + below(40)
        ));
        desk.choose_file("ctrl+l", "next.toml");
        // The stand-in takes a census for each frame, and a second one if it has balls.
        wait_until("enough frames have been shown", || desk.log().matches("census").count() >= 27 * switch);
        assert!(!desk.shows_an_error(), "{preset}");
        if switch % 250 == 0 {
            counts.push(census(&desk));
        }
    }
    assert_eq!(desk.close("-INT"), Some(0));
    let frames = desk.files.json("stats.json")["frames"].as_u64().unwrap();
    println!("{frames} frames; after 250 and 500 switches: {counts:?}");
    assert!(frames >= 10_000 && counts[1][0] <= counts[0][0] * 11 / 10 && counts[1][1..] == counts[0][1..]);
}
