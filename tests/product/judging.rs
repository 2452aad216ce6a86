//! Scoring a result against a reference: `check --expect` with its limits, `tune`, and the window's Compare.

use serde_json::json;

use crate::support::{Scratch, assert_near, counting_clip};
use crate::xvfb::XvfbSession;

const WIDTH: usize = 24;
const HEIGHT: usize = 16;

const SHIFT: &str = "// @define N 0 | 1 | 4 = 0\n// @param shift -6 .. 6 = 0\n\
    __attribute__((reqd_work_group_size(8, 1, 1)))\n\
    kernel void k(global const float *src, global float *dst, float shift) {\n\
    int i = get_global_id(1) * get_global_size(0) + get_global_id(0); dst[i] = src[i] + shift + N; }";

/// Writes a grey array of floats.
fn write_map(files: &Scratch, name: &str, value: impl Fn(usize, usize) -> f32) {
    let bytes: Vec<u8> = (0..WIDTH * HEIGHT).flat_map(|i| value(i % WIDTH, i / WIDTH).to_le_bytes()).collect();
    files.write_array(name, "<f4", &format!("({HEIGHT}, {WIDTH})"), &bytes);
}

/// A ground truth whose last column is unknown, and maps to score against it.
fn disparities() -> Scratch {
    let files = Scratch::new();
    let truth = |x: usize, y: usize| (10 + x + y) as f32;
    write_map(&files, "truth.npy", |x, y| if x == WIDTH - 1 { f32::INFINITY } else { truth(x, y) });
    write_map(&files, "found.npy", |x, y| truth(x, y) + if y < 4 { 2.0 } else { 0.0 });
    write_map(&files, "holes.npy", |x, y| if x < 2 { f32::NAN } else { truth(x, y) });
    write_map(&files, "nothing.npy", |_, _| f32::NAN);
    files
}

#[test]
fn a_disparity_map_is_scored_in_its_own_units_without_the_unknown_pixels() {
    let files = disparities();
    let check = |words: &str| files.run(&format!("check found.npy --expect truth.npy --threshold 1 {words}"));
    let line = check("--units stored --min-psnr 30 --json --save-difference d.npy").succeeded().json();
    let figures = ["max_error", "mean_error", "psnr", "percent_over", "peak", "invalid", "invalid_in_output"];
    let found = figures.map(|name| line["expect"][name].as_f64().unwrap());
    assert_near(&found, &[2.0, 0.5, 20.0 * 47f64.log10(), 25.0, 47.0, 16.0, 0.0], 1e-9, "the figures");
    let saved = files.array("d.npy");
    assert!(saved.at(3, 3) == [2.0] && saved.at(3, 4) == [0.0] && saved.at(WIDTH - 1, 0)[0].is_nan());

    let in_levels = check("--max-error 509 --save-difference d.png");
    assert!(
        in_levels.stdout.contains("mean error 127.5, largest error 510, 25% over 1 (in levels"),
        "{}",
        in_levels.stdout
    );
    in_levels.refused(1, "give --units stored");
    let picture = files.image("d.png");
    assert_eq!([(3, 3), (3, 4), (23, 0)].map(|(x, y)| picture.get_pixel(x, y).0), [[255; 3], [0; 3], [255, 0, 255]]);
}

#[test]
fn each_limit_decides_and_none_passes_on_invalid_pixels() {
    let files = disparities();
    for (source, limits, status, words) in [
        ("found", "--min-ssim 0.5 --max-mean-error 0.5 --max-error 2 --threshold 1 --max-percent-over 25%", 0, "meets"),
        ("found", "--min-psnr 34", 1, "the PSNR is 33.44 dB, which is below 34"),
        ("found", "--min-ssim 0.9999", 1, "the SSIM is"),
        ("found", "--max-mean-error 0.4", 1, "the mean error is 0.5, which is above 0.4"),
        ("found", "--max-percent-over 20", 1, "the share over 0 is 25%"),
        ("found", "--min-psnr 30 --tolerance 2", 1, "differs"),
        ("nothing", "--min-psnr 0 --max-percent-invalid 100", 1, "no pixel is finite"),
        ("holes", "--max-error 0", 1, "8.696% of the reference's valid pixels are NaN"),
        ("holes", "--max-error 0 --max-percent-invalid 9", 0, "meets"),
        ("found", "--min-ssim 2", 2, "from -1 to 1"),
        ("found", "--save-difference truth.npy", 2, "truth.npy"),
    ] {
        files.run(&format!("check {source}.npy --expect truth.npy --units stored {limits}")).refused(status, words);
    }
}

#[test]
fn every_frame_of_a_video_has_its_figures() {
    let files = Scratch::new();
    let mut clip = counting_clip(3, 25);
    files.write("a.y4m", &clip);
    *clip.last_mut().unwrap() += 51;
    files.write("b.y4m", clip);
    let ran = files.run("check a.y4m --expect b.y4m --min-psnr 60 --json");
    let lines = ran.json_lines();
    let figures = |line: &serde_json::Value| {
        json!([line["passed"], line["expect"]["psnr"].is_null(), line["expect"]["ssim"] == 1.0])
    };
    assert_eq!(
        lines.iter().map(figures).collect::<Vec<_>>(),
        [json!([true, true, true]), json!([true, true, true]), json!([false, false, false])]
    );
    ran.refused(1, "in frame 2");
}

#[test]
fn tuning_takes_a_tolerance_and_finds_the_values_that_suit_a_reference() {
    let files = disparities();
    files.write("k.cl", SHIFT);
    let stdout = files.run("tune found.npy -f k.cl --units stored --tolerance 1.5").succeeded().stdout;
    let marks: Vec<bool> = stdout.lines().nth(2).unwrap().split_whitespace().map(|cell| cell.ends_with('x')).collect();
    assert_eq!(marks, [false, false, true], "{stdout}");

    // The mean of the errors is the best shift for PSNR, and the middle of their range for the largest error.
    for (figure, shift) in [("psnr", -0.5), ("max-error", -1.0)] {
        let ran = files.run(&format!("tune found.npy -f k.cl --expect truth.npy --units stored --best {figure}"));
        assert_eq!(ran.succeeded().stdout.lines().last().unwrap(), format!("k.cl:shift={shift}"));
    }
    files.run("tune found.npy -f k.cl --expect truth.npy --sweep shfit").refused(2, "did you mean `shift`");
}

#[test]
fn the_window_scores_each_frame_sweeps_a_control_and_tables_two_kernels() {
    let mut session = XvfbSession::new();
    let choose = |session: &XvfbSession, kind: &str, name: &str| {
        session.click("Compare with");
        session.click(kind);
        session.widget("File name");
        // The dialog is open already, so no key has to open it.
        session.choose_file("End", name);
    };
    session.files.write("clip.y4m", counting_clip(2, 25));
    session.files.write("first.y4m", counting_clip(1, 25));
    session.files.write("k.cl", SHIFT);
    session.files.write("other.cl", SHIFT.replace("src[i] + shift", "src[i] + shift + 0.5f"));
    session.open("clip.y4m -f k.cl --window 1280x720");
    session.click("Pause (Space)");
    session.press("i");
    session.click("Compare tab");
    choose(&session, "A file…", "first.y4m");
    for (key, error) in [("Home", "mean error: 0"), ("Right", "mean error: 10")] {
        session.press(key);
        session.widget(error);
    }

    choose(&session, "A kernel…", "other.cl");
    session.widget("mean error: 0.5");
    // Each kernel reads and writes 64x48 floats.
    session.widget("other.cl bytes moved: 24.6 kB");
    session.widget("k.cl bank conflicts: none");
    session.click("Close the table");
    session.click("Sweep");
    session.wait_for_text("Applied shift=0.5: PSNR from 6.02 dB to ∞ dB.");
}
