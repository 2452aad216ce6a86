//! `diff --against double`.

use super::{line_of, parting};
use crate::support::Scratch;

/// The variance of three values near 100, from sums that an earlier pass has stored as floats.
const VARIANCE: &str = r#"/* @launch
version = 1
[resources]
input = { format = "gray32f" }
sums = { format = "rg32f" }
output = { format = "gray32f" }
[[pass]]
kernel = "gather"
args = { src = "input", sums = "sums" }
[[pass]]
kernel = "variance"
args = { sums = "sums", dst = "output" }
*/
typedef float real;
typedef struct { real sum, squares; } moments;
void add(moments *all, real value) {
    all->sum += value;
    all->squares += value * value;
}
kernel void gather(global const float *src, global float2 *sums, int width) {
    int x = get_global_id(0), y = get_global_id(1);
    moments all = {0, 0};
    for (int i = 0; i < 3; i++) add(&all, 100 + src[y * width + (x + i) % width]);
    sums[y * width + x] = (float2)(all.sum, all.squares);
}
kernel void variance(global const float2 *sums, global float *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    float2 means = sums[i] / 3;
    float spread = means.y - means.x * means.x;
    dst[i] = 2 * spread;
}
"#;

#[test]
fn the_line_that_cancels_is_named_and_each_pixel_has_the_bits_that_it_has_lost() {
    let files = Scratch::new();
    let values: Vec<f32> = (0..35 * 9).map(|index| (index * 7919 % 1009) as f32 / 1009.0).collect();
    files.write_array(
        "in.npy",
        "<f4",
        "(9, 35)",
        &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>(),
    );
    files.write("k.cl", VARIANCE);
    let found = parting(files.run("diff in.npy -f k.cl:-cl-std=CL2.0 --against double --json -o bits.npy"));
    assert_eq!(
        (line_of(&found["place"]), &found["variable"], &found["launch"]),
        (Some(29), &"spread".into(), &1.into()),
        "{found}"
    );

    let (bits, floats) = (files.array("bits.npy"), files.render("in.npy -f k.cl"));
    for (x, y) in (0..9).flat_map(|y| (0..35).map(move |x| (x, y))) {
        let three = [0, 1, 2].map(|step| f64::from(values[y * 35 + (x + step) % 35]));
        let mean = three.iter().sum::<f64>() / 3.0;
        let exact = 2.0 * three.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / 3.0;
        let spacing = (exact.log2().floor() - 23.0).exp2();
        let lost = ((floats.at(x, y)[0] - exact).abs() / spacing + 1.0).log2().min(24.0);
        assert!((bits.at(x, y)[0] - lost).abs() < 0.05, "{x}, {y}: {:?} against {lost}", bits.at(x, y));
    }
    assert!(found["lost_bits"]["mean"].as_f64().unwrap() > 12.0);
}

/// A widened kernel that meant something else would be far from its floats.
#[test]
#[ignore = "it widens and compiles the whole gallery"]
fn the_gallery_keeps_its_results_in_doubles() {
    let files = Scratch::new();
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/examples");
    for name in "bilateral bloom canny controls feedback histogram local_tile lut optical_flow passes reaction_diffusion transition".split(' ') {
        let words = format!("diff demo:size=96x64 --start 20 -f '{examples}/{name}.cl' --against double --json");
        let ran = files.run(&words);
        let found: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{name}: {}", ran.stderr));
        assert!(found["largest"].as_f64().unwrap_or(0.0) <= 1.0, "{name}: {found}");
    }
}
