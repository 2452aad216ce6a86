//! The examples of docs/gallery.md, each against a plain reference.

mod bilateral;
mod bloom;
mod canny;
mod histogram;
mod lut;
mod optical_flow;
mod picture;
mod reaction_diffusion;
mod transition;

use picture::{Depth, Picture};

use crate::support::{PROGRAM, Ran, Scratch};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/examples");
const GALLERY: [&str; 8] =
    ["bilateral", "bloom", "canny", "histogram", "lut", "optical_flow", "reaction_diffusion", "transition"];
/// The frame size. Both sides are prime, so they divide no work-group and no level of a pyramid.
const SIZE: [usize; 2] = [67, 43];
/// The tolerance for a float result from 0 to 1, after some hundreds of operations in any order.
const FLOAT_ERROR: f64 = 2e-5;

/// The word for `-f`.
fn example(name: &str, keys: &str) -> String {
    let colon = if keys.is_empty() { "" } else { ":" };
    shlex::try_quote(&format!("{EXAMPLES}/{name}.cl{colon}{keys}")).unwrap().into_owned()
}

/// The last frame. It must come with no warning.
#[track_caller]
fn render(files: &Scratch, source: &str, name: &str, keys: &str) -> Picture {
    let ran = files.run(&format!("render {source} -f {} -o rendered.npy", example(name, keys))).succeeded();
    assert!(!ran.stderr.to_lowercase().contains("warning"), "{name}: {}", ran.stderr);
    Picture::of_array(files.array("rendered.npy"))
}

#[track_caller]
fn render_still(input: &Picture, depth: Depth, name: &str, keys: &str) -> Picture {
    let files = Scratch::new();
    files.write("input.npy", input.to_npy(depth));
    render(&files, "input.npy", name, keys)
}

#[test]
fn every_example_runs_with_no_warning_and_no_fault() {
    let files = Scratch::new();
    let paths = std::fs::read_dir(EXAMPLES).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = paths.filter_map(|name| Some(name.strip_suffix(".cl")?.to_owned())).collect();
    assert!(GALLERY.iter().all(|name| names.iter().any(|listed| listed == name)));
    for name in names.iter().filter(|name| *name != "planted_faults") {
        let ran = files.run(&format!("check demo:size=37x21 --frames 2 -f {} --json", example(name, ""))).succeeded();
        assert!(!ran.stderr.to_lowercase().contains("warning"), "{name}: {}", ran.stderr);
        let frames = ran.json_lines();
        assert!(!frames.is_empty() && frames.iter().all(|frame| frame["faults"] == serde_json::json!([])), "{name}");
    }
}

#[test]
fn the_gallery_takes_any_format_down_to_one_pixel() {
    for (size, channels, depth) in [([1, 1], 3, Depth::U8), ([1, 5], 1, Depth::F32), ([5, 1], 4, Depth::U16)] {
        for name in GALLERY {
            let output = render_still(&Picture::shapes(size, channels), depth, name, "");
            assert!(output.size == size && output.values.iter().all(|value| value.is_finite()), "{name} at {size:?}");
        }
    }
}

/// The others have no local memory and no atomics, and each of their work-items writes only its own pixel.
#[test]
fn those_that_share_memory_pass_oclgrind() {
    let files = Scratch::new();
    files.write("input.npy", canny::winding_edge([35, 19]).to_npy(Depth::U8));
    for name in ["canny", "histogram"] {
        let words =
            format!("--data-races --num-threads 1 {PROGRAM} render input.npy -f {} -o o.npy", example(name, ""));
        let ran = Ran::of(&mut files.program("oclgrind", &format!("{words} --stats stats.json"))).succeeded();
        assert!(files.json("stats.json")["device"].to_string().contains("Oclgrind"));
        assert!(!ran.stderr.contains("Kernel:"), "{}", &ran.stderr[..ran.stderr.floor_char_boundary(3000)]);
    }
}
