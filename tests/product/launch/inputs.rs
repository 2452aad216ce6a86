//! Further inputs, and frames that change their size along the chain.

use super::{IDS, assert_frame, assert_picture, colour, folder, grey, render};
use crate::support::{ASTRONAUT, counting_clip};

#[test]
fn a_further_input_is_the_source_an_earlier_stage_or_a_clip_in_step_by_time() {
    let files = folder();
    files.write(
        "k.cl",
        format!("kernel void k(global const uchar *src, global const uchar *other, global uchar *dst) {{ {IDS} dst[i] = src[i] / 64 + other[i] / 2; }}"),
    );
    let mixed = |first: f64, other: f64| [(first / 64.0).floor() + (other / 2.0).floor()];
    assert_frame(&render(&files, "grey.png -f invert -f k.cl:other=@0"), |x, y| mixed(255.0 - grey(x, y), grey(x, y)));
    let both = render(&files, "grey.png -f invert -f invert -f k.cl:other=@1");
    assert_frame(&both, |x, y| mixed(grey(x, y), 255.0 - grey(x, y)));
    files.run("render grey.png -f k.cl:other=@1 -o x.npy").refused(2, "or a stage before this one");

    files.write("slow.y4m", counting_clip(5, 10));
    files.write("fast.y4m", counting_clip(20, 30));
    let [first, other] = ["slow.y4m --frames 4", "fast.y4m --frames 10"].map(|words| render(&files, words).values[0]);
    assert_picture(&render(&files, "slow.y4m --frames 4 -f k.cl:other=fast.y4m"), [64, 48], |_, _| mixed(first, other));
    files.run("render slow.y4m -f k.cl:other=fast.y4m -o fast.y4m").refused(2, "fast.y4m");
}

#[test]
fn a_preset_carries_launch_keys_and_further_inputs() {
    let files = folder();
    files.write(
        "set/k.cl",
        format!(
            "kernel void wrong(global uchar *dst) {{ dst[0] = 0; }}\n\
             kernel void k(global const T *src, global const T *other, global T *dst) {{ {IDS} dst[i] = src[i] / 2 + other[i] % 2; }}"
        ),
    );
    files.write("set/second.png", files.read("grey.png"));
    files.write(
        "set/preset.toml",
        "version = 1\nsource = \"../grey.png\"\n[[stage]]\nfilter = \"k.cl\"\n\
         [stage.values]\nkernel = \"k\"\n-DT = \"uchar\"\nother = \"second.png\"",
    );
    assert_frame(&render(&files, "--preset set/preset.toml"), |x, y| [(grey(x, y) / 2.0).ceil()]);
}

#[test]
fn later_stages_get_the_new_size() {
    let files = folder();
    let cropped = render(&files, "colour.png -f crop:x=5,y=3,width=20,height=10 -f invert");
    assert_picture(&cropped, [20, 10], |x, y| colour(x + 5, y + 3).map(|level| 255.0 - level));
}

#[test]
fn detections_stay_in_the_sources_pixels() {
    let files = folder();
    let face = |chain: &str| {
        let found = files.run(&format!("detect {ASTRONAUT} {chain}")).succeeded().json()["objects"].clone();
        let largest = found.as_array().unwrap().iter().max_by_key(|object| object["score"].as_i64()).unwrap().clone();
        ["x", "y", "w"].map(|key| largest[key].as_i64().unwrap())
    };
    let plain = face("-f cascade:min=60");
    let moved =
        face("-f crop:x=100,y=20,width=300,height=240 -f resize:width=150 -f cascade:min=30 -f resize:width=64");
    assert!(plain.iter().zip(moved).all(|(plain, moved)| (plain - moved).abs() <= 8), "{plain:?} {moved:?}");
}
