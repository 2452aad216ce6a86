//! Guessed formats lose neither range nor precision, and comparisons hide nothing.

use serde_json::json;

use super::{HEIGHT, IDS, WIDTH, assert_frame, colour, folder, grey, render};
use crate::support::{Array, Scratch};

const AT: &str = "int2 p = (int2)(get_global_id(0), get_global_id(1));";

fn deep(x: usize, y: usize) -> f64 {
    (1000 * x + 37 * y + 1) as f64
}

/// OpenCV's luma, which is rounded.
fn luma(x: usize, y: usize) -> f64 {
    let [red, green, blue] = colour(x, y);
    ((9798.0 * red + 19235.0 * green + 3735.0 * blue + 16384.0) / 32768.0).floor()
}

/// A folder that also has the kernels of these tests, and `deep.png`, of 16 bits.
fn kernels() -> Scratch {
    let files = folder();
    for name in ["two", "wide", "first_lane", "empty_define", "tiny_values", "volume"] {
        let path = format!("{}/tests/data/launch/{name}.cl", env!("CARGO_MANIFEST_DIR"));
        files.write(&format!("{name}.cl"), std::fs::read(path).unwrap());
    }
    let pixel = |x: u32, y: u32| image::Luma([deep(x as usize, y as usize) as u16]);
    image::ImageBuffer::from_fn(WIDTH as u32, HEIGHT as u32, pixel).save(files.path("deep.png")).unwrap();
    files
}

/// Its picture, once what `explain` prints has given the same.
#[track_caller]
fn explained(files: &Scratch, source: &str, filter: &str) -> Array {
    let picture = render(files, &format!("{source} -f '{filter}'"));
    files.write("saved.launch.toml", files.run(&format!("explain {source} -f '{filter}'")).succeeded().stdout);
    assert!(render(files, &format!("{source} -f saved.launch.toml")) == picture, "{filter}");
    picture
}

fn image_kernel(name: &str, body: &str) -> String {
    format!("kernel void {name}(read_only image2d_t in, write_only image2d_t out) {{ {AT} {body} }}\n")
}

#[test]
fn pictures_between_passes_keep_their_range_and_precision() {
    let files = kernels();
    for keys in ["", ",input.format=gray32f,output.format=gray32f"] {
        assert_frame(&explained(&files, "grey.png", &format!("two.cl:kernel=shift:unshift{keys}")), |x, y| {
            [grey(x, y)]
        });
    }
    let scale = |name, factor| image_kernel(name, &format!("write_imagef(out, p, read_imagef(in, p) * {factor});"));
    let kernels = [
        scale("dim", "0.001f"),
        scale("lift", "1000"),
        image_kernel("times", "write_imageui(out, p, read_imageui(in, p) * 3);"),
        image_kernel("over", "write_imageui(out, p, read_imageui(in, p) / 3);"),
        scale("third", "(1 / 3.0f)"),
        format!("kernel void floats(global const float *src, global float *dst) {{ {IDS} dst[i] = src[i] / 1000; }}"),
    ];
    files.write("k.cl", kernels.concat());
    for passes in ["dim:lift", "lift:dim", "times:over", "times:third", "floats:lift"] {
        assert_frame(&explained(&files, "grey.png", &format!("k.cl:kernel={passes},output.alpha=opaque")), |x, y| {
            [grey(x, y); 3]
        });
    }
    let planes = |passes: &str| explained(&files, "colour.png", &format!("two.cl:kernel={passes},planes=yuv444p"));
    assert!(planes("shift:unshift") == planes("inv:inv"));

    let swapped = "/* @launch\n[resources]\noutput = { from = \"input\" }\nother = {}\n[[pass]]\nrepeat = 2\n\
        swap = [\"output\", \"other\"]\nargs = { in = \"output\", out = \"other\" }\n*/\n";
    files.write("k.cl", swapped.to_owned() + &scale("negate", "-1"));
    assert_frame(&explained(&files, "grey.png", "k.cl"), |x, y| [grey(x, y); 3]);
}

#[test]
fn a_further_input_keeps_its_depth() {
    let files = kernels();
    let arguments = "read_only image2d_t src, read_only image2d_t second, write_only image2d_t dst";
    for pixel in ["read_imagef(second, p)", "read_imagef(second, p).xxxx"] {
        files.write(
            "k.cl",
            format!("// @output float\nkernel void k({arguments}) {{ {AT} write_imagef(dst, p, {pixel}); }}"),
        );
        assert_frame(&explained(&files, "grey.png", "k.cl:second=deep.png"), |x, y| [deep(x, y) / 257.0]);
    }
}

#[test]
fn a_key_on_a_picture_between_passes_keeps_them_connected() {
    let files = kernels();
    let passes = "two.cl:kernel=inv:avg,pass2.arg.a=input,pass2.arg.b=inv,output.alpha=opaque";
    let plain = render(&files, &format!("grey.png -f {passes}"));
    assert!((plain.at(1, 0)[0] - (0.5 * grey(1, 0) + 63.75)).abs() <= 0.5);
    for key in ["inv.format=gray32f", "inv.format=rgba16", "inv.fill=0", "inv.size=width:height"] {
        assert!(explained(&files, "grey.png", &format!("{passes},{key}")) == plain, "{key}");
    }
    // This is what Save launch makes of such keys.
    let launch = "[resources]\ninv = { format = \"gray32f\" }\n[[pass]]\nkernel = \"inv\"\n\
        [[pass]]\nkernel = \"avg\"\nargs = { a = \"input\", b = \"inv\" }";
    files.write("two.launch.toml", launch);
    assert!(render(&files, "grey.png -f two.cl:output.alpha=opaque") == plain);
}

#[test]
fn an_integer_kernel_gets_the_levels_that_it_is_written_for() {
    let files = kernels();
    let wide = explained(&files, "deep.png", "wide.cl");
    assert_eq!((&wide.kind[..], wide.shape[2]), ("u2", 1));
    assert_frame(&wide, |x, y| [65535.0 - deep(x, y)]);
    assert_frame(&explained(&files, "grey.png", "wide.cl"), |x, y| [65535.0 - 257.0 * grey(x, y)]);
    type Levels = fn(usize, usize) -> f64;
    let cases: [(&str, &str, Levels); 4] = [
        ("deep.png", "write_imageui(out, p, read_imageui(in, p) + 3);", |x, y| deep(x, y) + 3.0),
        ("deep.png", "write_imagei(out, p, 65535 - read_imagei(in, p));", |x, y| 65535.0 - deep(x, y)),
        ("deep.png", "write_imageui(out, p, 255 - read_imageui(in, p));", |x, y| 255.0 - (deep(x, y) / 257.0).round()),
        ("grey.png", "write_imageui(out, p, read_imageui(in, p) & 0xffff);", grey),
    ];
    for (source, body, expected) in cases {
        files.write("k.cl", image_kernel("k", body));
        assert_frame(&explained(&files, source, "k.cl"), |x, y| [expected(x, y); 3]);
    }
}

#[test]
fn a_kernel_that_reads_only_the_first_lane_gets_grey() {
    let files = kernels();
    assert_frame(&explained(&files, "colour.png", "first_lane.cl"), |x, y| [luma(x, y)]);
    files.write(
        "k.cl",
        image_kernel("k", "float4 v = read_imagef(in, p); write_imagef(out, p, (float4)(v.x, 0, 0, 1));"),
    );
    let picture = explained(&files, "colour.png", "k.cl");
    assert_eq!(picture.shape[2], 1);
    assert_frame(&picture, |x, y| [luma(x, y)]);
    assert_eq!(render(&files, "colour.png -f two.cl:kernel=inv,input.format=gray8").shape[2], 1);
}

#[test]
fn a_define_with_nothing_after_its_sign_is_empty() {
    let files = kernels();
    assert_frame(&explained(&files, "grey.png", "empty_define.cl:-DWRAP="), |x, y| [grey(x, y)]);
    let checked = files.run("check grey.png -f empty_define.cl:-DWRAP= --expect grey.png --json").succeeded();
    assert_eq!(checked.json_lines()[0]["unchecked"], json!([]));
    let tuned = files.run("tune pattern:noise,size=8x1 -f empty_define.cl:-DWRAP=").succeeded().stdout;
    assert!(tuned.lines().last().unwrap().starts_with("empty_define.cl:-DWRAP="), "{tuned}");
    files.run("export grey.png -f empty_define.cl:-DWRAP= --lang c -o out").succeeded();
    assert!(files.read("out/kernels.cl").starts_with(b"#define WRAP \n"));

    // A preset holds a define that has no sign as a key with an empty value.
    files.write(
        "k.cl",
        format!("kernel void k(global const uchar *a, global uchar *b) {{ {IDS} b[i] = 5 * ONE EMPTY; }}"),
    );
    files.write("p.toml", "version = 1\n[[stage]]\nfilter = \"k.cl\"\nvalues = { -DONE = \"\", \"-DEMPTY=\" = \"\" }");
    assert_eq!(files.render("grey.png --preset p.toml").at(0, 0), [5.0]);
}

#[test]
fn a_reference_is_equal_only_if_every_value_is() {
    let files = kernels();
    render(&files, "grey.png -f tiny_values.cl");
    files.run("check grey.png -f tiny_values.cl --expect rendered.npy").refused(0, "equals rendered.npy.");
    let flipped = files.run("check grey.png -f tiny_values.cl:k=-1 --expect rendered.npy --tolerance 0 --json");
    assert_eq!(flipped.json_lines()[1]["count"], WIDTH * HEIGHT);
    flipped.refused(1, "differs");
    files.run("check grey.png -f tiny_values.cl:k=-1 --expect rendered.npy --tolerance 0.001").succeeded();
    files
        .run("check grey.png -f two.cl:kernel=neg:back,output.format=rgba32f --expect grey.png")
        .refused(0, "equals grey.png, once rounded and clipped to 8 bits");

    files.write("short.y4m", crate::support::counting_clip(2, 25));
    files.write("long.y4m", crate::support::counting_clip(3, 25));
    files.run("check short.y4m --expect long.y4m").refused(1, "ends after 2 frames, and long.y4m goes on");
    files.run("check short.y4m --frames 2 --expect long.y4m").refused(0, "the first 2 frames of long.y4m");
}

#[test]
fn tuning_keeps_a_second_output() {
    let files = kernels();
    let kernel = "kernel void k(global const uchar *src, global uchar *dst, global uint *note)";
    files.write(
        "k.cl",
        format!("// @define N 1 | 2 = 1\n{kernel} {{ {IDS} dst[i] = src[i]; if (i == 0) note[0] = N; }}"),
    );
    let stdout = files.run("tune pattern:noise,size=8x1 -f k.cl").succeeded().stdout;
    let marks: Vec<bool> = stdout.lines().nth(2).unwrap().split_whitespace().map(|cell| cell.ends_with('x')).collect();
    assert_eq!(marks, [false, true], "{stdout}");
}

#[test]
fn a_pixel_leads_to_its_work_item_in_a_volume_and_under_padding() {
    let files = kernels();
    let trace = |words: &str| {
        let trace = files.run(&format!("check grey.png --json -f {words}")).succeeded().json()["trace"].clone();
        json!([trace["pixel"], trace["global_id"]])
    };
    assert_eq!(trace("volume.cl --pixel 10,20 --pass fill"), json!([[10, 20], [10, 20, 0]]));
    assert_eq!(trace("volume.cl --item 10,20,3 --pass fill"), json!([[10, 20], [10, 20, 3]]));
    let one_slice = "volume.cl:pass1.range=width:height:1,pass1.offset=0:0:2,vol.fill=0";
    assert_eq!(trace(&format!("{one_slice} --pixel 10,20 --pass fill")), json!([[10, 20], [10, 20, 2]]));

    let body = "b[(y + 8) * (width + 16) + x + 8] = a[i];";
    files.write("k.cl", format!("kernel void k(global const uchar *a, global uchar *b, int width) {{ {IDS} {body} }}"));
    let padded = "k.cl:output.pad=8,pass.range=width:height,arg.width=width";
    assert_eq!(trace(&format!("{padded} --pixel 3,2")), json!([[3, 2], [3, 2, 0]]));
}
