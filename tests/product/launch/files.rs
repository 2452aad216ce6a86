//! What a launch file can say.

use super::{HEIGHT, IDS, WIDTH, assert_frame, colour, folder, grey, render};

const COUNT_AND_APPLY: &str = "
kernel void count(global const T *pixels, global uint *bins, int n, local uint *partial) {
    int own = get_local_id(0), i = get_global_id(0);
    partial[own] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (i < n) atomic_inc(&partial[pixels[i]]);
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_add(&bins[own], partial[own]);
}
kernel void apply(global const T *src, int src_step, global const uint *table, global T *dst, float mix) {
    int i = get_global_id(1) * src_step + get_global_id(0);
    dst[i] = scaled(table[src[i]], mix);
}";

const LAUNCH: &str = r#"version = 1
source = ["helpers.cl", "two.cl"]
options = "-D T=uchar -I ../include"

[params]
strength = "0 .. 4 = 1  How much of it to apply"

[resources]
input = { format = "gray8" }
bins = { type = "uint", count = 256 }
output = { format = "gray8" }

[[pass]]
kernel = "count"
range = ["width * height"]
group = [256]
args = { pixels = "input", bins = "bins", n = "width * height", partial = 256 }

[[pass]]
kernel = "apply"
args = { src = "input", src_step = "input.pitch", table = "bins", dst = "output", mix = "strength" }
"#;

#[test]
fn several_files_passes_and_resources_make_a_pipeline() {
    let files = folder();
    files.write("include/gain.h", "#define GAIN 2");
    files.write("k/helpers.cl", "#include \"gain.h\"\nT scaled(uint count, float by) { return GAIN * count * by; }");
    files.write("k/two.cl", COUNT_AND_APPLY);
    // As Windows saves it.
    files.write("k/two.launch.toml", format!("\u{feff}{}", LAUNCH.replace('\n', "\r\n")));
    let mut bins = vec![0.0; 256];
    for i in 0..WIDTH * HEIGHT {
        bins[grey(i % WIDTH, i / WIDTH) as usize] += 1.0;
    }
    for name in ["k/two.cl", "k/two.launch.toml"] {
        assert_frame(&render(&files, &format!("grey.png -f {name}:strength=3")), |x, y| {
            [6.0 * bins[grey(x, y) as usize]]
        });
    }
    let saved = render(&files, "grey.png -f k/two.cl --resource bins");
    assert_eq!((saved.shape, saved.kind.as_str(), saved.values), (vec![256], "u4", bins));
    files.run("render grey.png -f k/two.cl --resource bnis -o x.npy").refused(2, "did you mean `bins`?");
    files.run("check grey.png -f k/two.cl").succeeded();
    assert!(files.run("bench -f k/two.cl --size 64x48").succeeded().stdout.contains("two.cl"));

    files.write("saved.launch.toml", files.run("explain grey.png -f k/two.cl:strength=2").succeeded().stdout);
    let other_size = "pattern:rings,size=50x41 --frames 1";
    assert_eq!(
        render(&files, &format!("{other_size} -f saved.launch.toml")),
        render(&files, &format!("{other_size} -f k/two.cl:strength=2"))
    );
}

#[test]
fn formats_describe_the_memory() {
    let files = folder();
    // Each gives the red of the pixel to the left, as a level of 255.
    let left = "max(x - 1, 0)";
    for (resource, pointer, red) in [
        ("format = \"bgr8\"", "uchar", format!("src[3 * (y * w + {left}) + 2]")),
        ("format = \"bgra8\"", "uint", format!("src[y * w + {left}] >> 16 & 255")),
        ("format = \"rgb16\", planar = true", "ushort", format!("src[y * w + {left}] / 257")),
        ("format = \"rg32f\", white = 255", "float2", format!("src[y * w + {left}].x")),
        ("format = \"rgba32i\"", "int4", format!("src[y * w + {left}].x")),
        ("format = \"rgba8\", pad = 2", "uchar4", "src[(y + 2) * w + x + 1].x".to_owned()),
    ] {
        files.write(
            "k.cl",
            format!(
                "/* @launch\nresources.input = {{ {resource} }}\npass = [{{ args = {{ w = \"input.width\" }} }}]\n*/\n\
                 kernel void k(global const {pointer} *src, global uchar *dst, int w) {{ {IDS} dst[i] = {red}; }}"
            ),
        );
        assert_frame(&render(&files, "colour.png -f k.cl"), |x, y| [colour(x.saturating_sub(1), y)[0]]);
    }
}

#[test]
fn passes_repeat_swap_and_stop_and_resources_are_kept() {
    let files = folder();
    let kernel = format!(
        "kernel void k(global const uchar *from, global uchar *to, global int *changed, int step) {{ {IDS}\n\
         to[i] = from[i] + (from[i] < 210) * step; if (from[i] < 210) *changed = 1; }}"
    );
    let run = |output: &str, pass: &str, step: &str, source: &str| {
        let launch = format!(
            "[resources]\noutput = {{ format = \"gray8\", {output} }}\nother = {{ format = \"gray8\" }}\n\
             changed = {{ type = \"int\", count = 1 }}\n[[pass]]\nswap = [\"output\", \"other\"]\n{pass}\n\
             args = {{ from = \"output\", to = \"other\", changed = \"changed\", step = {step} }}"
        );
        files.write("k.cl", format!("/* @launch\n{launch}\n*/\n{kernel}"));
        let picture = render(&files, &format!("{source} -f k.cl"));
        files.run(&format!("check {source} -f k.cl --expect rendered.npy")).succeeded();
        picture
    };
    assert_frame(&run("from = \"input\"", "repeat = 4", "\"iteration\"", "grey.png"), |x, y| [grey(x, y) + 6.0]);
    let stable = |x, y| [grey(x, y) + ((210.0 - grey(x, y)) / 20.0).ceil() * 20.0];
    assert_frame(&run("from = \"input\"", "while = \"changed\"", "20", "grey.png"), stable);
    let frames = format!("pattern:bars,size={WIDTH}x{HEIGHT} --frames 4");
    assert_frame(&run("fill = 5, keep = true", "", "\"frame\"", &frames), |_, _| [11.0]);
    assert_frame(&run("fill = 5", "", "\"frame\"", &frames), |_, _| [8.0]);
}

#[test]
fn a_given_work_group_and_offset_are_obeyed() {
    let files = folder();
    files.write(
        "k.cl",
        "kernel void k(global uchar4 *dst, int width, int height) { int x = get_global_id(0) - 100, y = get_global_id(1);\n\
         if (x < width && y < height) dst[y * width + x] = (uchar4)(get_local_size(0), get_local_size(1), get_global_size(1), 255); }",
    );
    for key in ["pass.group=16:8", "work_group=16x8"] {
        assert_frame(&render(&files, &format!("grey.png -f k.cl:{key},pass.offset=100:0")), |_, _| [16.0, 8.0, 24.0]);
    }
}

#[test]
fn tables_fill_images_of_one_and_three_dimensions() {
    let files = folder();
    // It exchanges red and blue.
    let corners: String = (0..8).map(|i| format!("{} {} {}\n", i >> 2, i >> 1 & 1, i & 1)).collect();
    files.write("exchange.cube", format!("LUT_3D_SIZE 2\n{corners}"));
    files.write("halves.bin", (0..=255u8).map(|level| level / 2).collect::<Vec<_>>());
    files.write(
        "k.cl",
        "/* @launch\n[resources]\ncube = { from = \"exchange.cube\" }\n\
         curve = { format = \"gray8\", size = [256, 1], from = \"halves.bin\" }\n\
         [[pass]]\nargs = { smooth = \"clamp_to_edge linear normalized\" }\n*/\n\
         kernel void k(read_only image2d_t src, read_only image3d_t cube, read_only image1d_t curve, sampler_t smooth, write_only image2d_t dst) {\n\
         int2 p = (int2)(get_global_id(0), get_global_id(1));\n\
         float4 c = read_imagef(cube, smooth, 0.25f + 0.5f * read_imagef(src, p));\n\
         write_imagef(dst, p, (float4)(c.xy, read_imagef(curve, (int)(255 * c.z + 0.5f)).x, 1)); }",
    );
    let expected = |x, y| [colour(x, y)[2], colour(x, y)[1], (colour(x, y)[0] / 2.0).floor()];
    assert_frame(&render(&files, "colour.png -f k.cl"), expected);
    files.run("check colour.png -f k.cl --expect rendered.npy").succeeded();
}

#[test]
fn a_regression_test_says_where_the_worst_pixel_is() {
    let files = folder();
    files.write(
        "k.cl",
        format!("kernel void k(global const uchar *src, global uchar *dst) {{ {IDS} dst[i] = src[i] + (y == 4) + 2 * (x == 9 && y == 4); }}"),
    );
    let ran = files.run("check grey.png -f k.cl --expect grey.png --tolerance 2");
    assert!(ran.stdout.contains("1 pixel differs. The worst is at (9, 4)"), "{}", ran.stdout);
    ran.refused(1, "the output differs from grey.png");
    files.run("check grey.png -f k.cl --expect grey.png --tolerance 3").succeeded();
    files.run("check grey.png -f resize:width=8 -f k.cl --expect grey.png").refused(1, "and grey.png is 37x23");
}
