//! Every kernel form, annotation and header in docs/kernels.md.

use image::{ImageBuffer, Luma, Rgb, Rgba};
use serde_json::json;

use super::copy_fixtures;
use super::filters::assert_keeps_params;
use crate::support::{Array, Scratch, assert_near, counting_clip};

const WIDTH: i32 = 6;
const HEIGHT: i32 = 4;

/// The source's pixel. No two samples are alike, and all are multiples of 2.
fn rgba(x: i32, y: i32) -> [f64; 4] {
    [0, 1, 2, 3].map(|channel| f64::from(8 + 2 * (y * WIDTH + x) + 56 * channel))
}

fn grey(x: i32, y: i32) -> f64 {
    rgba(x, y)[0]
}

fn luma([red, green, blue, _]: [f64; 4]) -> f64 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// The kernels, and the source in several formats.
fn workspace() -> Scratch {
    let files = Scratch::new();
    copy_fixtures("kernels", &files, ".");
    let width = WIDTH as u32;
    let height = HEIGHT as u32;
    let bytes = |x: u32, y: u32| rgba(x as i32, y as i32).map(|level| level as u8);
    let rgb = |x, y| [0, 1, 2].map(|channel| bytes(x, y)[channel]);
    ImageBuffer::from_fn(width, height, |x, y| Rgba(bytes(x, y))).save(files.path("rgba.png")).unwrap();
    ImageBuffer::from_fn(width, height, |x, y| Rgb(rgb(x, y))).save(files.path("rgb.png")).unwrap();
    ImageBuffer::from_fn(width, height, |x, y| Luma([bytes(x, y)[0]])).save(files.path("grey.png")).unwrap();
    let deep = ImageBuffer::from_fn(width, height, |x, y| Luma([100 * u16::from(bytes(x, y)[0])]));
    deep.save(files.path("grey16.png")).unwrap();
    let floats = ImageBuffer::from_fn(width, height, |x, y| Rgb(rgb(x, y).map(|level| f32::from(level) / 256.0)));
    floats.save(files.path("float.exr")).unwrap();
    files.write("clip.y4m", counting_clip(3, 25));
    files
}

/// Renders, and checks every pixel.
#[track_caller]
fn expect<const CHANNELS: usize>(
    files: &Scratch,
    words: &str,
    tolerance: f64,
    expected: impl Fn(i32, i32) -> [f64; CHANNELS],
) -> Array {
    let found = files.render(words);
    assert_eq!(found.shape, [HEIGHT as u64, WIDTH as u64, CHANNELS as u64], "{words}");
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            assert_near(found.at(x as usize, y as usize), &expected(x, y), tolerance, &format!("{words} at {x}, {y}"));
        }
    }
    found
}

/// For kernels that write a list of numbers with `REPORT`.
#[track_caller]
fn expect_report(files: &Scratch, words: &str, expected: &[f64]) {
    assert_near(&files.render(words).values[..expected.len()], expected, 1e-4, words);
}

#[test]
fn images_are_bound_in_either_order_and_in_ffmpegs_form() {
    let files = workspace();
    expect(&files, "rgba.png -f images.cl", 0.0, |x, y| [2, 1, 0, 3].map(|channel| rgba(WIDTH - 1 - x, y)[channel]));
    assert_eq!(files.render("clip.y4m -f ffmpeg.cl").at(63, 47)[0], 25.0 + 2.0);
}

#[test]
fn integer_images_hold_bytes() {
    let files = workspace();
    for kernel in
        ["integer_direct", "integer_read_helper", "integer_read_macro", "float_to_integer", "integer_to_float"]
    {
        expect(&files, &format!("rgba.png -f {kernel}.cl"), 0.0, |x, y| rgba(x, y).map(|level| level + 3.0));
    }
}

#[test]
fn each_pointer_type_has_its_own_scale() {
    let files = workspace();
    for (sample, kind, white) in [("uchar", "u1", 255.0), ("ushort", "u2", 65535.0), ("float", "f4", 1.0)] {
        for (suffix, source) in [("", "grey.png"), ("4", "rgba.png")] {
            let pixel = format!("{sample}{suffix}");
            files.write(
                "k.cl",
                format!(
                    "kernel void k(global const {pixel} *src, global {pixel} *dst, int width) {{
                        int i = get_global_id(1) * width + get_global_id(0);
                        dst[i] = ({pixel})({white}) - src[i];
                    }}"
                ),
            );
            let words = format!("{source} -f k.cl");
            let negative = |level: f64| white - level * white / 255.0;
            let found = match suffix {
                "" => expect(&files, &words, 1e-6, |x, y| [negative(grey(x, y))]),
                _ => expect(&files, &words, 1e-6, |x, y| rgba(x, y).map(negative)),
            };
            assert_eq!(found.kind, kind);
        }
    }
}

#[test]
fn the_input_is_the_const_pointer_or_else_the_first() {
    let files = workspace();
    expect(&files, "rgba.png -f const_last.cl", 0.0, |x, y| rgba(x, y).map(|level| level + 3.0));
    expect(&files, "rgb.png -f no_const.cl", 0.51, |x, y| [luma(rgba(x, y)) + 3.0]);
}

#[test]
fn previous_is_the_last_output_and_starts_as_zeros() {
    let files = workspace();
    for kernel in ["previous_buffer.cl", "previous_image.cl"] {
        assert_eq!(files.render(&format!("clip.y4m -f {kernel}")).at(63, 47)[0], 25.0 + 2.0 * (15.0 + 2.0 * 5.0));
    }
}

#[test]
fn passes_run_in_order_across_formats_and_can_read_the_original() {
    let files = workspace();
    let expected = |level: f64| level / 2.0 + 10.0 + level / 4.0 + (level / 8.0).floor();
    expect(&files, "rgba.png -f formats.cl", 0.51, |x, y| rgba(x, y).map(expected));
    expect(&files, "grey.png -f passes.cl", 0.0, |x, y| [2.0 * (grey(x, y) + 1.0) + 1.0]);
}

#[test]
fn size_frame_time_and_pointer_are_bound_by_name() {
    let files = workspace();
    let report = [64.0, 48.0, 2.0, 2.0 / 25.0, 32.0, 24.0, 64.0, 48.0];
    expect_report(&files, "clip.y4m -f built_in_arguments.cl", &report);
}

#[test]
fn the_range_is_the_frame_unless_the_work_group_is_fixed() {
    let files = workspace();
    let range = files.render("pattern:bars,size=37x21 --frames 1 -f built_in_arguments.cl");
    assert_eq!(range.values[6..8], [37.0, 21.0]);
    expect_report(&files, "grey.png -f fixed_group.cl", &[4.0, 3.0, 8.0, 6.0]);
}

#[test]
fn tables_come_with_their_sizes() {
    let files = workspace();
    let inline = "grey.png -f 'tables.cl:mask=[1 2 3][4 5 6]'";
    expect_report(&files, inline, &[3.0, 2.0, 6.0, 1.0, 3.0, 6.0, 3.0, 4.0, 5.0]);
    files.write("mask.txt", "# A comment\n1/4, 2\n3, 4\n5, -6\n");
    let from_file = "grey.png -f 'tables.cl:mask=mask.txt,taps=[7 8]'";
    expect_report(&files, from_file, &[2.0, 3.0, 6.0, 0.25, 2.0, -6.0, 2.0, 8.0, 5.0]);
}

#[test]
fn local_arguments_have_their_lengths_in_the_given_work_group() {
    let files = workspace();
    let filter = "local.cl:work_group=3x2";
    expect(&files, &format!("rgba.png -f {filter}"), 0.0, |x, y| {
        rgba(x / 3 * 3 + 2 - x % 3, y / 2 * 2 + 1 - y % 2).map(|level| level + 1.0)
    });
    // A CPU does not notice an array that is too short, but `check` does.
    files.run(&format!("check rgba.png -f {filter}")).succeeded();
}

#[test]
fn other_arguments_are_controls_that_start_at_one() {
    let files = workspace();
    expect_report(&files, "grey.png -f plain_controls.cl", &[1.0; 13]);
    let values = "real=-2.5,tiny=-128,byte=255,small=-300,word=65535,whole=-70000,natural=3000000000,\
        large=-8589934592,pair=0.5:-4,triple=1:2:3,quad=4:5:6:-7";
    let report = [-2.5, -128.0, 255.0, -300.0, 65535.0, -70000.0, 3e9, -8589934592.0, 0.5, -4.0, 3.0, 4.0, -7.0];
    expect_report(&files, &format!("grey.png -f plain_controls.cl:{values}"), &report);
}

#[test]
fn annotations_declare_controls_and_defines() {
    let files = workspace();
    let arguments = [1.5, 3.0, 1.0, 1.0, 5.0, 1.0, 0.2, 0.0, 1.0, 0.25, 0.75, 0.5, -0.5];
    let defines = [16.0, 0.0, 1.5, 1.0, 1.0, 7.0];
    expect_report(&files, "grey.png -f annotations.cl", &[&arguments[..], &defines].concat());

    let values = "amount=4,count=-2,soft=off,shape=diamond,taps=9,tint=0:0.5:1,centre=1:0,offsets=-1:1,\
        tile=32,steps=9,scale=5,fast=off,mode=add,level=0";
    let arguments = [4.0, -2.0, 0.0, 2.0, 9.0, 0.0, 0.5, 1.0, 1.0, 1.0, 0.0, -1.0, 1.0];
    let defines = [32.0, 2.0, 2.5, 0.0, 0.0, 0.0];
    expect_report(&files, &format!("grey.png -f annotations.cl:{values}"), &[&arguments[..], &defines].concat());

    let params = json!([
        {"name": "amount", "type": "real", "min": 0.0, "max": 4.0, "default": 1.5, "help": "How much"},
        {"name": "count", "type": "integer", "min": -2, "max": 9, "default": 3, "help": "2 spaces begin the help"},
        {"name": "soft", "type": "switch", "default": true},
        {"name": "shape", "type": "choice", "choices": ["round", "square", "diamond"], "default": "square"},
        {"name": "tint", "type": "colour"},
        {"name": "centre", "type": "point", "default": "0.25:0.75"},
        {"name": "offsets", "type": "list", "least": 2, "most": 2},
        {"name": "tile", "type": "choice", "choices": ["8", "16", "32"], "default": "16"},
        {"name": "work_group", "type": "group", "default": "auto"},
    ]);
    assert_keeps_params(&files.run("filters annotations.cl --json").succeeded().json()[0]["params"], &params);
}

#[test]
fn annotations_may_be_abbreviated_or_follow_code() {
    let arguments = [4.0, 2.0, 3.0, 5.0, 7.5, 1.0, 1.0, 0.0, 4.0, 1.0, 0.5, 0.25];
    let defines = [3.0, 12.0, 2.0];
    expect_report(&workspace(), "grey.png -f annotation_spellings.cl", &[&arguments[..], &defines].concat());
}

#[test]
fn annotations_choose_the_formats() {
    let files = workspace();
    expect(&files, "rgba.png -f interleaved.cl", 0.0, |x, y| [0, 1, 2, 3].map(|at| rgba(x, y)[at] + at as f64));
    expect(&files, "rgba.png -f output_float.cl", 1e-5, |x, y| rgba(x, y).map(|level| 4.0 * level / 255.0 - 1.0));
    expect(&files, "rgb.png -f output_gray.cl", 0.0, |x, y| [rgba(x, y)[1]]);
    files.write("grey.cl", String::from_utf8(files.read("output_gray.cl")).unwrap().replace("gray", "grey"));
    expect(&files, "rgb.png -f grey.cl", 0.0, |x, y| [rgba(x, y)[1]]);
}

/// The copy keeps the larger of the median and the pixel.
#[test]
fn a_copy_of_a_built_in_file_replaces_it() {
    expect(&workspace(), "grey.png -f replaces.cl:size=3,variant=batcher,border=zero", 0.0, |x, y| {
        let is_inside = |&(x, y): &(i32, i32)| (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y);
        let neighbours = (0..9).map(|index| (x + index % 3 - 1, y + index / 3 - 1));
        let mut window: Vec<f64> = neighbours.map(|at| if is_inside(&at) { grey(at.0, at.1) } else { 0.0 }).collect();
        window.sort_by(f64::total_cmp);
        [window[4].max(grey(x, y))]
    });
}

#[test]
fn watch_returns_its_argument_and_printf_prints_only_in_the_debugger() {
    let files = workspace();
    expect(&files, "rgba.png -f watch.cl", 0.0, |x, y| rgba(x, y).map(|level| level + 3.0));
    assert_eq!(files.run("render rgba.png -f watch.cl -o out.png").succeeded().stdout, "");
    let checked = files.run("check rgba.png -f watch.cl --pixel 2,1 --json").succeeded().json();
    assert_eq!(checked["trace"]["printed"].as_str().unwrap().trim_end(), "item 8");
}

#[test]
fn includes_are_found_beside_the_file_and_then_among_the_headers() {
    let files = workspace();
    expect(&files, "rgba.png -f includes.cl", 0.0, |x, y| rgba(x, y).map(|level| level + 3.0));
    files.write("pixel.h", "#define pixel uchar4\n#define step_size 5\n");
    files.write("own.cl", String::from_utf8(files.read("const_last.cl")).unwrap().replace(")3", ")step_size"));
    files.write("outer.cl", "#include \"pixel.h\"\n#include \"own.cl\"\n");
    expect(&files, "rgba.png -f outer.cl", 0.0, |x, y| rgba(x, y).map(|level| level + 5.0));
}

#[test]
fn pixel_h_and_common_h_describe_each_format() {
    let files = workspace();
    let first = rgba(0, 0);
    let rgb_luma = luma(first);
    // `format` holds sizeof(SAMPLE), SAMPLE_BYTES, IS_FLOAT, LANES, OPAQUE, WHITE and sizeof(pixel).
    for (source, format, functions) in [
        ("rgb.png", [1.0, 1.0, 0.0, 4.0, 1.0, 255.0, 4.0], [first[0], rgb_luma.round(), 3.0, 255.0, 255.0, 3.0, 255.0]),
        ("grey16.png", [2.0, 2.0, 0.0, 1.0, 0.0, 65535.0, 2.0], [800.0, 800.0, 3.0, 65535.0, 0.0, 3.0, 0.0]),
        (
            "float.exr",
            [4.0, 4.0, 1.0, 4.0, 1.0, 1.0, 16.0],
            [first[0] / 256.0, rgb_luma / 256.0, 2.6, 2.0, 1.0, 2.6, 1.0],
        ),
    ] {
        let report = [&format[..], &format, &functions, &[10.0, 8388608.0]].concat();
        expect_report(&files, &format!("{source} -f pixel_header.cl"), &report);
    }
}

#[test]
fn border_h_and_tile_h_read_beyond_the_edge() {
    let files = workspace();
    for border in ["clamp", "reflect", "zero"] {
        let fold = |at: i32, count: i32| match border {
            _ if (0..count).contains(&at) => Some(at),
            "clamp" => Some(at.clamp(0, count - 1)),
            "reflect" => Some(if at < 0 { -1 - at } else { 2 * count - 1 - at }),
            _ => None,
        };
        let fetch = |x, y| fold(x, WIDTH).zip(fold(y, HEIGHT)).map_or([0.0; 4], |(x, y)| rgba(x, y));
        expect(&files, &format!("rgba.png -f border_header.cl:border={border}"), 0.0, |x, y| {
            let column = fold(x - 2, WIDTH).map_or(99.0, f64::from);
            [fetch(x - 2, y + 2)[0], fetch(x + 2, y - 2)[1], fetch(x + 2, y + 2)[2], column]
        });
    }
    expect(&files, "grey.png -f default_border.cl", 0.0, |x, y| [grey((x - 2).max(0), y)]);
}
