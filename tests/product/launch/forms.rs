//! The forms that public kernels have. Each file of `tests/data/launch` says what its right answer is.

use super::{HEIGHT, IDS, WIDTH, assert_frame, assert_picture, colour, folder, grey, render};
use crate::support::Array;

/// Its picture, once it has passed `check`, and what `explain` prints has given the same.
#[track_caller]
fn run(name: &str, source: &str, keys: &str) -> Array {
    let files = folder();
    files.write("k.cl", std::fs::read(format!("{}/tests/data/launch/{name}.cl", env!("CARGO_MANIFEST_DIR"))).unwrap());
    let words = format!("{source} -f 'k.cl:{keys}'");
    let picture = render(&files, &words);
    files.run(&format!("check {words} --expect rendered.npy")).succeeded();
    files.write("saved.launch.toml", files.run(&format!("explain {words}")).succeeded().stdout);
    assert_eq!(render(&files, &format!("{source} -f saved.launch.toml")), picture);
    picture
}

#[test]
fn a_flat_range_covers_the_frame() {
    assert_frame(&run("flat_range", "colour.png", ""), |x, y| colour(x, y).map(|level| 255.0 - level));
}

#[test]
fn sizes_steps_and_offsets_are_known_by_their_names() {
    assert_frame(&run("size_and_pitch_names", "grey.png", ""), |x, y| [grey(WIDTH - 1 - x, y)]);
}

#[test]
fn one_kernel_of_several_is_chosen() {
    assert_frame(&run("unrelated_kernels", "colour.png", "kernel=only_blue"), |x, y| [0.0, 0.0, colour(x, y)[2]]);
}

#[test]
fn an_unsigned_integer_is_a_packed_pixel() {
    assert_frame(&run("packed_uint", "colour.png", ""), |x, y| [2, 1, 0].map(|lane| colour(x, y)[lane]));
}

#[test]
fn a_second_picture_is_given_by_its_arguments_name() {
    let brighter = |x, y| colour(x, y).map(|level| level.max(grey(x, y)));
    assert_frame(&run("two_inputs", "colour.png", "second=grey.png"), brighter);
}

#[test]
fn the_output_may_come_first_and_a_table_need_not_be_constant() {
    assert_frame(&run("output_first_plain_table", "grey.png", "gains=[0.5]"), |x, y| [grey(x, y) / 2.0]);
}

#[test]
fn the_output_may_have_another_size() {
    let half = run("other_output_size", "colour.png", "output.size=width/2:height/2");
    assert_picture(&half, [WIDTH / 2, HEIGHT / 2], |x, y| colour(2 * x, 2 * y));
}

#[test]
fn types_and_switches_come_from_build_options() {
    let turned = run("type_from_build_option", "grey.png", "-DCELL=uchar,-DUPSIDE_DOWN");
    assert_frame(&turned, |x, y| [grey(x, HEIGHT - 1 - y)]);
    assert_frame(&run("type_from_build_option", "grey.png", "-DCELL=uchar"), |x, y| [grey(x, y)]);
}

#[test]
fn a_sampler_argument_clamps_to_the_edge() {
    assert_frame(&run("sampler_argument", "colour.png", ""), |x, y| colour(x.saturating_sub(8), y));
}

#[test]
fn a_scratch_buffer_passes_between_kernels() {
    let stretched = run("scratch_between_passes", "grey.png", "kernel=find_peak:stretch");
    assert_frame(&stretched, |x, y| [(grey(x, y) * 255.0 / 199.0).floor()]);
}

#[test]
fn signatures_come_from_the_compiler() {
    let files = folder();
    files.write(
        "k.cl",
        format!(
            "typedef uchar4 texel;\n#define SIZES int cols, int rows\n#define KERNEL(name) kernel void name\n\
             #if 0\nkernel void old(global float *a) {{}}\n#endif\n\
             KERNEL(flip)(global const texel *src, global texel *dst, SIZES, int less) {{\n\
             {IDS} dst[i] = sub_sat(src[(rows - 1 - y) * cols + x], (uchar4)(less, less, less, 0)); }}"
        ),
    );
    let expected = |x, y| colour(x, HEIGHT - 1 - y).map(|level| (level - 9.0).max(0.0));
    assert_frame(&render(&files, "colour.png -f k.cl:less=9"), expected);
    files.run("check colour.png -f k.cl:less=9").succeeded();
}

#[test]
fn structs_doubles_halves_and_a_newer_language_are_allowed() {
    let files = folder();
    files.write(
        "k.cl",
        format!(
            "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n\
             typedef struct {{ uchar on; double gain; float2 shift; }} Look;\n\
             kernel void k(global const half *src, global double *dst, Look look) {{ {IDS}\n\
             dst[i] = look.on * (look.gain * round(255 * vload_half(i, src)) + look.shift.y + (__OPENCL_C_VERSION__ == 300)) / 255; }}"
        ),
    );
    let keys = "-cl-std=CL3.0,look_on=1,look_gain=0.25,look_shift=9:2";
    assert_frame(&render(&files, &format!("grey.png -f k.cl:{keys}")), |x, y| [grey(x, y) / 4.0 + 3.0]);
    files.run(&format!("check grey.png -f k.cl:{keys}")).succeeded();
}

#[test]
fn a_pointer_to_arrays_passes_the_debugger() {
    let files = folder();
    files.write(
        "k.cl",
        format!(
            "/* @launch\n[resources]\nt = {{ type = \"uchar\", fill = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }}\n*/\n\
             kernel void k(global const uchar *src, global uchar *dst, global const uchar (*const t)[6]) {{\n\
             {IDS} dst[i] = src[i] + t[y % 2][x % 6]; }}"
        ),
    );
    assert_frame(&render(&files, "grey.png -f k.cl"), |x, y| [grey(x, y) + (1 + 6 * (y % 2) + x % 6) as f64]);
    files.run("check grey.png -f k.cl --expect rendered.npy").succeeded();
}

#[test]
fn ffmpegs_kernels_run_as_ffmpeg_runs_them() {
    let files = folder();
    let at = "int2 p = (int2)(get_global_id(0), get_global_id(1));";
    files.write(
        "generator.cl",
        format!("kernel void k(write_only image2d_t dst, unsigned int index) {{ {at} write_imagef(dst, p, (float4)(p.x, p.y, index, 255) / 255); }}"),
    );
    let generated = render(&files, &format!("pattern:bars,size={WIDTH}x{HEIGHT} --frames 3 -f generator.cl"));
    assert_frame(&generated, |x, y| [x as f64, y as f64, 2.0]);

    files.write(
        "xfade.cl",
        format!(
            "kernel void k(write_only image2d_t dst, read_only image2d_t a, read_only image2d_t b, float progress) {{ {at}\n\
             write_imagef(dst, p, p.x < progress * 40 ? read_imagef(a, p) : read_imagef(b, p)); }}"
        ),
    );
    let wiped = render(&files, "colour.png -f xfade.cl:b=grey.png,progress=0.25");
    assert_frame(&wiped, |x, y| if x < 10 { colour(x, y) } else { [grey(x, y); 3] });

    // Only the chroma planes are narrower than the frame, and with both at 128 the picture is its luma.
    files.write(
        "planes.cl",
        format!(
            "kernel void k(write_only image2d_t dst, unsigned int index, read_only image2d_t src) {{ {at}\n\
             write_imagef(dst, p, get_image_width(dst) < {WIDTH} ? (float4)(128 / 255.0f) : read_imagef(src, p)); }}"
        ),
    );
    let luma = render(&files, "colour.png -f planes.cl:planes=yuv420p");
    for (x, y) in [(0, 0), (20, 9), (WIDTH - 1, HEIGHT - 1)] {
        let [red, green, blue] = colour(x, y);
        let expected = 0.299 * red + 0.587 * green + 0.114 * blue;
        assert!(luma.at(x, y)[..3].iter().all(|level| (level - expected).abs() < 1.1), "{:?}", luma.at(x, y));
    }
}
