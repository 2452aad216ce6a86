//! A guess that may be wrong is never silent, and the key that is offered fixes it.

use super::{HEIGHT, IDS, WIDTH, assert_frame, assert_picture, colour, folder, grey, render};
use crate::support::Array;

/// The picture with the first key that the warning offers.
#[track_caller]
fn fixed(kernel: &str, source: &str, words: &str) -> Array {
    let files = folder();
    files.write("k.cl", kernel);
    let stderr = files.run(&format!("render {source} -f k.cl -o x.npy")).succeeded().stderr;
    let warning = stderr.lines().find(|line| line.contains(words)).unwrap_or_else(|| panic!("{stderr}"));
    let fix = warning.split_once(". Try `").and_then(|(_, rest)| rest.split('`').next()).unwrap();
    render(&files, &format!("{source} -f 'k.cl:{fix}'"))
}

#[test]
fn several_kernels_that_all_run() {
    let picture = fixed(include_str!("../../data/launch/unrelated_kernels.cl"), "colour.png", "2 kernels all run");
    assert_frame(&picture, |x, y| [colour(x, y)[0], 0.0, 0.0]);
}

#[test]
fn sizes_under_unknown_names() {
    let kernel = format!(
        "kernel void k(global const uchar *a, global uchar *b, int across, int down) {{ {IDS} if (x < across && y < down) b[i] = a[i]; }}"
    );
    assert_frame(&fixed(&kernel, "grey.png", "leaves 99% of `output` unwritten"), |x, y| [grey(x, y)]);
}

#[test]
fn an_output_that_is_smaller_than_the_input() {
    let picture = fixed(include_str!("../../data/launch/other_output_size.cl"), "colour.png", "smaller than the input");
    assert_picture(&picture, [WIDTH / 2, HEIGHT / 2], |x, y| colour(2 * x, 2 * y));
}

#[test]
fn an_output_whose_sides_are_exchanged() {
    let kernel = "kernel void k(write_only image2d_t dst, read_only image2d_t src) {\n\
        const sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE; int2 p = (int2)(get_global_id(0), get_global_id(1));\n\
        write_imagef(dst, p, read_imagef(src, edge, p.yx)); }";
    assert_picture(&fixed(kernel, "colour.png", "only a square"), [HEIGHT, WIDTH], |x, y| colour(y, x));
}

#[test]
fn an_alpha_that_is_written_on_purpose() {
    let kernel = format!(
        "kernel void k(global const uchar4 *a, global uchar4 *b) {{ {IDS} b[i] = (uchar4)(a[i].xyz, 5 * x); }}"
    );
    let picture = fixed(&kernel, "colour.png", "writes an alpha");
    assert_frame(&picture, |x, y| [colour(x, y)[0], colour(x, y)[1], colour(x, y)[2], 5.0 * x as f64]);
}

#[test]
fn a_kernel_that_is_written_for_one_work_group_size() {
    let kernel = "#define TILE 8\nkernel void k(global const uchar *a, global uchar *b, int width, int height) {\n\
        int x = get_group_id(0) * TILE + get_local_id(0), y = get_group_id(1) * TILE + get_local_id(1);\n\
        if (x < width && y < height) b[y * width + x] = a[y * width + x]; }";
    assert_frame(&fixed(kernel, "grey.png", "written for one work-group size"), |x, y| [grey(x, y)]);
}

#[test]
fn integers_that_are_not_packed_pixels() {
    let files = folder();
    files.write("k.cl", format!("kernel void k(global const int *a, global int *b) {{ {IDS} b[i] = 255 - a[i]; }}"));
    let stderr = files.run("render grey.png -f k.cl -o x.npy").succeeded().stderr;
    assert!(stderr.contains("`input.format=gray32i`") && stderr.contains("output.format=gray32i`"), "{stderr}");
    let picture = render(&files, "grey.png -f k.cl:input.format=gray32i,output.format=gray32i");
    assert_frame(&picture, |x, y| [255.0 - grey(x, y)]);
}
