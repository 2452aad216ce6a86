//! Kernels that were written for other programs: guesses, keys and launch files.

mod files;
mod forms;
mod inputs;
mod precision;
mod refusals;
mod warnings;

use crate::support::{Array, Scratch};

/// A width that no work-group divides.
const WIDTH: usize = 37;
const HEIGHT: usize = 23;
const IDS: &str = "int x = get_global_id(0), y = get_global_id(1), i = y * get_global_size(0) + x;";

fn colour(x: usize, y: usize) -> [f64; 3] {
    [(x * 7 + y * 3) % 256, (x * y + 40) % 256, (x * x + 11 * y) % 200].map(|level| level as f64)
}

fn grey(x: usize, y: usize) -> f64 {
    colour(x, y)[2]
}

/// A folder with `colour.png` and `grey.png`.
fn folder() -> Scratch {
    let files = Scratch::new();
    let [width, height] = [WIDTH as u32, HEIGHT as u32];
    let pixel = |x: u32, y: u32| colour(x as usize, y as usize).map(|level| level as u8);
    image::RgbImage::from_fn(width, height, |x, y| pixel(x, y).into()).save(files.path("colour.png")).unwrap();
    image::GrayImage::from_fn(width, height, |x, y| [pixel(x, y)[2]].into()).save(files.path("grey.png")).unwrap();
    files
}

/// Renders, and insists that nothing is warned of.
#[track_caller]
fn render(files: &Scratch, words: &str) -> Array {
    let stderr = files.run(&format!("render -o rendered.npy {words}")).succeeded().stderr;
    assert!(!stderr.contains("warning"), "{words}: {stderr}");
    files.array("rendered.npy")
}

/// Floats are taken as levels of 255. Channels beyond the expected ones are not compared.
#[track_caller]
fn assert_picture<const N: usize>(found: &Array, size: [usize; 2], expected: impl Fn(usize, usize) -> [f64; N]) {
    assert_eq!(found.shape[..2], [size[1] as u64, size[0] as u64]);
    let gain = if found.kind == "f4" { 255.0 } else { 1.0 };
    for (x, y) in (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| (x, y))) {
        let is_right = found.at(x, y)[..N]
            .iter()
            .zip(expected(x, y))
            .all(|(sample, wanted)| (sample * gain - wanted).abs() < 1e-3);
        assert!(is_right, "at {x}, {y}: {:?} for {:?}", found.at(x, y), expected(x, y));
    }
}

#[track_caller]
fn assert_frame<const N: usize>(found: &Array, expected: impl Fn(usize, usize) -> [f64; N]) {
    assert_picture(found, [WIDTH, HEIGHT], expected);
}
