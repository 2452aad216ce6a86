//! The writer of each load in a trace, and traces that begin late.

use serde_json::{Value, json};

use super::{DEVELOP, capture, line_of};
use crate::debugging::with_buffers;
use crate::support::{Ran, Scratch};

/// Each pass moves the picture, so that a writer is never the reader's own counterpart. Pixel 3, 2 of `a` is a NaN if
/// `bad` is 3.
pub const FIVE_PASSES: &str = r#"/* @launch
version = 1
pass = [
    { kernel = "begin", args = { src = "input", dst = "a" } },
    { kernel = "right", args = { src = "a", dst = "b" } },
    { kernel = "down", args = { src = "b", dst = "c" }, repeat = 2, swap = ["b", "c"] },
    { kernel = "patch", args = { dst = "b" } },
    { kernel = "mirror", args = { src = "b", dst = "output" }, group = [16, 1] },
]
[params]
bad = "-1 .. 9 = -1"
[resources]
input = { format = "gray32f" }
a = { format = "gray32f" }
b = { format = "gray32f" }
c = { format = "gray32f" }
output = { format = "gray32f" }
*/
#define X get_global_id(0)
#define Y get_global_id(1)
kernel void begin(global const float *src, global float *dst, int width, int bad) {
    float level = src[Y * width + X];
    float root = sqrt(X == bad && Y == 2 ? -level : level);
    dst[Y * width + X] = root;
}
kernel void right(global const float *src, global float *dst, int width) {
    dst[Y * width + (X + 1) % width] = src[Y * width + X];
}
kernel void down(global const float *src, global float *dst, int width, int height) {
    dst[(Y + 1) % height * width + X] = src[Y * width + X];
}
kernel void patch(global float *dst, int width) {
    if (X == 5) dst[Y * width + X] *= 0.5f;
}
kernel void mirror(global const float *src, global float *dst, int width) {
    local float row[16];
    row[get_local_id(0)] = src[Y * width + X];
    barrier(CLK_LOCAL_MEM_FENCE);
    dst[Y * width + X] = row[15 - get_local_id(0)];
}
"#;

/// `state` moves one pixel to the right on each frame. On the third, a NaN enters at 0, 2 and stays, and spreads to all
/// rows. `first` is written only on the first frame.
pub const KEEPS_STATE: &str = r#"/* @launch
version = 1
pass = [
    { kernel = "drift", args = { src = "state", age = "age", dst = "next" }, swap = ["state", "next"] },
    { kernel = "show", args = { state = "state", age = "age", first = "first", before = "before", dst = "output" } },
]
[params]
gain = "0 .. 2 = 1"
[resources]
state = { format = "gray32f", keep = true, fill = 0.5 }
age = { format = "gray32f", keep = true, fill = 0 }
first = { format = "gray32f", keep = true, fill = 0 }
next = { format = "gray32f" }
before = { format = "gray32f", from = "@previous" }
output = { format = "gray32f" }
*/
#define X (int)get_global_id(0)
#define Y (int)get_global_id(1)
kernel void drift(global const float *src, global const float *age, global float *dst, int width, float gain) {
    float left = src[Y * width + max(X - 1, 0)];
    float root = sqrt(age[0] == 2 && X == 0 && Y == 2 ? -gain : 0);
    dst[Y * width + X] = left + root + 0 * src[2 * width + max(X - 1, 0)];
}
kernel void show(global const float *state, global float *age, global float *first, global const float *before,
                 global float *dst, int width) {
    int i = Y * width + X;
    if (age[i]++ == 0) first[i] = 0.25f;
    dst[i] = state[i] * first[i] + (before[(i + 1) % 192] > 9);
}
"#;

/// 16 by 12, with no black pixel.
pub fn ramp() -> Vec<u8> {
    [b"P5 16 12 255\n".to_vec(), (40..232).collect()].concat()
}

/// The writer of each load of the last report's trace.
fn writers(files: &Scratch, words: &str) -> Vec<Value> {
    let report = files.run(&format!("check {words} --json")).succeeded().json_lines().pop().unwrap();
    let loads = report["trace"]["steps"].as_array().unwrap().iter().filter_map(|step| step["loads"].as_array());
    loads.flatten().map(|load| load.get("writer").unwrap().clone()).collect()
}

#[test]
fn each_load_names_its_writer_across_passes_repeats_and_stages() {
    let files = Scratch::new();
    files.write("ramp.pgm", ramp());
    files.write("k.cl", FIVE_PASSES);
    let writer = |kernel: &str, [x, y]: [usize; 2], line: usize| json!({"kernel": kernel, "global_id": [x, y, 0], "place": format!("k.cl:{line}")});
    for (options, expected) in [
        ("--pixel 5,7", vec![writer("patch", [5, 7], 33), writer("mirror", [10, 7], 37)]),
        // The pass before does not write this one.
        ("--pixel 6,7", vec![writer("down", [6, 6], 30), writer("mirror", [9, 7], 37)]),
        ("--item 6,5 --pass down", vec![writer("right", [5, 5], 27)]),
        ("--item 6,5 --pass begin", vec![Value::Null]),
        ("-f k.cl --item 6,5 --pass begin", vec![writer("mirror", [6, 5], 39)]),
    ] {
        assert_eq!(writers(&files, &format!("ramp.pgm -f k.cl {options}")), expected, "{options}");
    }
}

#[test]
fn each_load_of_kept_memory_names_its_writer_on_an_earlier_frame() {
    let files = Scratch::new();
    files.write("k.cl", KEEPS_STATE.replace("-gain", "gain"));
    let writer =
        |kernel: &str, [x, y]: [usize; 2], line: usize, frame: Option<usize>| json!([kernel, [x, y, 0], line, frame]);
    let found = |options: &str| -> Vec<Value> {
        let described = |it: &Value| json!([it["kernel"], it["global_id"], line_of(&it["place"]), it["frame"]]);
        writers(&files, &format!("pattern:noise,size=16x12 -f k.cl --item 6,5 {options}"))
            .iter()
            .map(described)
            .collect()
    };
    // The launch file gives the first frame its state.
    assert_eq!(found("--pass drift --frames 1"), vec![json!([null, null, null, null]); 3]);
    assert_eq!(
        found("--pass drift --frames 2")[..2],
        [writer("drift", [5, 5], 22, Some(0)), writer("show", [0, 0], 27, Some(0))]
    );
    assert_eq!(
        found("--pass show --frames 12"),
        [
            writer("show", [6, 5], 27, Some(10)),
            writer("drift", [6, 5], 22, None),
            writer("show", [6, 5], 27, Some(0)),
            writer("show", [7, 5], 28, Some(10)),
        ]
    );
}

#[test]
fn an_element_of_a_volume_is_named_by_its_three_coordinates() {
    const VOLUME: &str = r#"/* @launch
version = 1
pass = [
    { kernel = "fill", range = [16, 12, 4], args = { volume = "volume" } },
    { kernel = "pick", args = { buffer = "volume", image = "volume", dst = "output" } },
]
[resources]
volume = { format = "gray32f", size = [16, 12, 4] }
output = { format = "gray32f" }
*/
#define I (int)(get_global_id(1) * 16 + get_global_id(0))
kernel void fill(global float *volume) {
    int i = get_global_id(2) * 192 + I;
    volume[i] = i == 3 * 192 + 5 * 16 + 6 ? 1 : 2;
}
kernel void pick(global const float *buffer, read_only image3d_t image, global float *dst) {
    dst[I] = buffer[I + 3 * 192] + read_imagef(image, (int4)(I % 16, I / 16, 2, 0)).x;
}
"#;
    let files = Scratch::new();
    files.write("k.cl", VOLUME);
    for (command, old, new, expected) in [
        ("check -f other.cl --pixel 6,5", "", "", "buffer(6, 5, 3) is from `fill`, work-item 6, 5, 3"),
        ("check -f other.cl --pixel 6,5", "", "", "image(6, 5, 2) is from `fill`, work-item 6, 5, 2"),
        ("check -f other.cl", "I + 3 * 192", "I + 4 * 192", "0, 0, 4 of `volume`"),
        ("diff -f k.cl --against other.cl", "? 1", "? 3", "At pixel 6, 5, 3 it is"),
    ] {
        files.write("other.cl", VOLUME.replace(old, new));
        let Ran { stdout, stderr, .. } = files.run(&format!("{command} pattern:noise,size=16x12 --frames 1"));
        assert!(format!("{stdout}{stderr}").contains(expected), "{command}: {stdout}{stderr}");
    }
}

#[test]
fn each_load_names_its_launch_in_a_capture() {
    let files = Scratch::new();
    capture(&files, "cap", DEVELOP);
    let described =
        |writer: &Value| json!([writer["launch"], writer["kernel"], writer["global_id"], line_of(&writer["place"])]);
    let found: Vec<Value> = writers(&files, "cap --launch 3 --item 4,5").iter().map(described).collect();
    assert_eq!(found, [json!([1, "demosaic", [4, 5, 0], 36]), json!([2, "row_means", [80, 0, 0], 48])]);
    // The sampler clamps the read to the left of the picture.
    assert_eq!(described(&writers(&files, "cap --launch 1 --item 0,5")[1]), json!([0, "scale", [0, 5, 0], 14]));
}

#[test]
fn a_trace_begins_at_any_iteration_with_the_values_that_it_has_there() {
    let files = Scratch::new();
    files.write("ramp.pgm", ramp());
    let body = "int early[2] = {x, 7};\n int last = sum_to(i == 1 ? 400000 : 1) + early[1];\n dst[i] = last;";
    let function =
        "int sum_to(int end) {\n int sum = 0;\n for (int n = 0; n < end; n++)\n sum += n % 3;\n return sum;\n}\n";
    files.write("k.cl", function.to_owned() + &with_buffers("float", body));
    let trace = |options: &str| files.run(&format!("check ramp.pgm -f k.cl --pixel 1,0 --json {options}"));
    let found = trace("--iteration 3:399998").succeeded().json()["trace"].clone();
    let steps: Vec<Value> = found["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| json!([line_of(&step["place"]), step["values"]]))
        .collect();
    let (sum, n) = (|sum: i32| json!([4, {"sum": sum}]), |n: i32| json!([3, {"n": n}]));
    let [condition, result] = [json!([3, {}]), json!([5, {}])];
    let caller = json!([10, {"last": 400006}]);
    let expected =
        [caller, sum(399999), n(399999), condition.clone(), sum(399999), n(400000), condition, result, json!([11, {}])];
    assert_eq!((&steps[..], &found["truncated"]), (&expected[..], &json!(false)));
    trace("--iteration 3:400000").refused(2, "no iteration 400000");
}
