//! Users' kernels on the command line: how they are bound, checked and tuned.

use serde_json::{Value, json};

use crate::support::{Ran, Scratch, counting_clip};

pub const SOURCE: &str = "pattern:noise,size=37x21 --frames 1";
const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/examples");

pub fn with_buffers(kind: &str, body: &str) -> String {
    format!(
        "kernel void k(global const {kind} *src, global {kind} *dst, int width) {{\n    int x = get_global_id(0), y = get_global_id(1), i = y * width + x;\n    {body}\n}}\n"
    )
}

pub fn with_images(body: &str) -> String {
    format!(
        "kernel void k(read_only image2d_t src, write_only image2d_t dst) {{\n    int2 at = (int2)(get_global_id(0), get_global_id(1));\n    {body}\n}}\n"
    )
}

/// Each fault's name, count and first pixel.
pub fn faults(files: &Scratch, kernel: &str) -> Value {
    faults_of(files.run(&format!("check {SOURCE} -f {kernel} --json")))
}

pub fn faults_of(ran: Ran) -> Value {
    assert!(!ran.stdout.is_empty(), "{}", ran.stderr);
    let found: Vec<Value> = ran.json()["faults"]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| json!([fault["fault"], fault["count"], fault["pixels"][0]]))
        .collect();
    assert_eq!(ran.status, Some(i32::from(!found.is_empty())));
    found.into()
}

#[test]
fn each_planted_fault_is_found_at_its_pixel() {
    let files = Scratch::new();
    let kernel = format!("{EXAMPLES}/planted_faults.cl");
    let expected = json!([
        ["unwritten", 47, [0, 5]],
        ["written-twice", 37, [0, 6]],
        ["not-finite", 1, [18, 10]],
        ["read-outside", 21, [0, 0]],
        ["write-outside", 10, [36, 11]]
    ]);
    assert_eq!(faults(&files, &kernel), expected);
    let stdout = files.run(&format!("check {SOURCE} -f {kernel} --pixel 3,6")).stdout;
    for words in [
        "planted_faults.cl:5: work-item 0, 0 reads -1, 0",
        "planted_faults.cl:21: work-item 36, 11 writes 37, 11",
        "work-items 0, 5 and 0, 6 both write 0, 6",
        "global id 3, 6",
        "2 reads: (3, 6) (2, 6)",
    ] {
        assert!(stdout.contains(words), "{words}: {stdout}");
    }
    assert_eq!(stdout.matches("printed: slope").count(), 1);
}

#[test]
fn faults_are_found_in_buffers_however_they_are_stored() {
    let files = Scratch::new();
    let helper = "void put(global uchar4 *row, int x, uchar4 v) { *(row + x) = v; }\n";
    for (text, expected) in [
        (with_buffers("uchar4", "if (i != 80) dst[i] = src[i];"), json!([["unwritten", 1, [6, 2]]])),
        (with_buffers("uchar", "dst[i] = 1; if (i == 3) dst[40] = 1;"), json!([["written-twice", 1, [3, 1]]])),
        (with_buffers("float", "dst[i] = src[i] + 1.0f / abs(i - 75);"), json!([["not-finite", 1, [1, 2]]])),
        (
            with_buffers("uchar4", "dst[i] = convert_uchar4_sat(convert_float4(src[i]) * sqrt(i - 0.5f));"),
            json!([["not-finite", 1, [0, 0]]]),
        ),
        (with_buffers("uchar4", "dst[i] = src[i + 1];"), json!([["read-outside", 1, [36, 20]]])),
        (
            with_buffers("float4", "dst[i] = src[i]; if (i == 5) dst[1 << 30].x = 1;"),
            json!([["stray-store", 1, [5, 0]]]),
        ),
        (
            helper.to_owned() + &with_buffers("uchar4", "put(dst + y * width, x - 1, src[i]);"),
            json!([["unwritten", 1, [36, 20]], ["stray-store", 1, [0, 0]]]),
        ),
        (
            "// @interleaved\n".to_owned() + &with_buffers("uchar", "vstore4(vload4(i, src), i + (i == 776), dst);"),
            json!([["unwritten", 1, [36, 20]], ["stray-store", 1, [36, 20]]]),
        ),
        (with_buffers("uchar", "dst[i] = src[i]; if (i == 9) (dst - 2)[0] = 9;"), json!([["stray-store", 1, [9, 0]]])),
        (with_buffers("uchar", "dst[i] = src[i]; if (i == 0) (-2)[dst] = 9;"), json!([["stray-store", 1, [0, 0]]])),
    ] {
        files.write("k.cl", &text);
        assert_eq!(faults(&files, "k.cl"), expected, "{text}");
    }
}

#[test]
fn only_a_sampler_that_leaves_the_outside_undefined_is_at_fault() {
    let files = Scratch::new();
    let helper = "float4 above(image2d_t src, sampler_t how, int2 at) { return read_imagef(src, how, (convert_float2(at) + (float2)(0.5f, -0.5f)) / (float2)(37, 21)); }\n";
    for (address, expected) in
        [("NONE", json!([["read-outside", 37, [0, 0]]])), ("CLAMP", json!([])), ("REPEAT", json!([]))]
    {
        let sampler =
            format!("const sampler_t how = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_{address} | CLK_FILTER_LINEAR;\n");
        files.write("k.cl", sampler + helper + &with_images("write_imagef(dst, at, above(src, how, at));"));
        assert_eq!(faults(&files, "k.cl"), expected, "{address}");
    }
}

#[test]
fn correct_kernels_have_no_faults() {
    let files = Scratch::new();
    for kernel in ["start", "controls", "local_tile", "feedback", "passes", "../filters/sobel", "../filters/gray"] {
        assert_eq!(faults(&files, &format!("{EXAMPLES}/{kernel}.cl")), json!([]), "{kernel}");
    }
}

#[test]
fn errors_are_at_the_users_own_file_and_line() {
    let files = Scratch::new();
    files.write(
        "k.cl",
        format!(
            "\u{feff}#include \"lib/help.h\"\n#include \"pixel.h\"\n{}",
            with_buffers("uchar", "dst[i] = nothing;")
        )
        .replace('\n', "\r\n"),
    );
    files.write("lib/help.h", "// Nothing yet.\n");
    for command in ["render -o out.png", "check"] {
        files.run(&format!("{command} {SOURCE} -f k.cl")).refused(1, "k.cl:5:");
    }
    let switched_off = format!("#if 0\n{}#endif", with_buffers("uchar", ""));
    for (text, cause) in
        [("", "empty.cl:1: error: there is no `kernel void`"), (&switched_off, "If `#if` leaves it out")]
    {
        files.write("empty.cl", text);
        files.run(&format!("render -o out.png {SOURCE} -f empty.cl")).refused(1, cause);
    }
    files.write("lib/help.h", "\n\nint broken(;\n");
    files.run(&format!("render -o out.png {SOURCE} -f k.cl")).refused(1, "help.h:3:");
}

#[test]
fn every_form_of_kernel_is_bound() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(3, 25));
    let ffmpeg_form = "__kernel void k(__write_only image2d_t out, unsigned int index, __read_only image2d_t in) {\
        const sampler_t s = CLK_NORMALIZED_COORDS_FALSE; int2 p = (int2)(get_global_id(0), get_global_id(1));\
        write_imagef(out, p, read_imagef(in, s, p) + index / 255.0f); }";
    let index = "int i = get_global_id(1) * width + get_global_id(0);";
    for (text, options, expected) in [
        (ffmpeg_form.to_owned(), "", 27.0),
        (
            format!(
                "kernel void k(global uchar *a, global uchar *b, global const uchar *previous, int width) {{ {index} b[i] = a[i] + previous[i]; }}"
            ),
            "",
            45.0,
        ),
        (
            format!(
                "kernel void k(global const uchar *a, global uchar *b, int width, float time, float2 mouse, constant float *w) {{ {index} b[i] = 100.5f * time + mouse.y + w[1]; }}"
            ),
            ":w=[0 7]",
            39.0,
        ),
        (
            format!(
                "kernel void k(global const uchar *a, global uchar *b, int width, local uchar *t) {{ {index} int n = get_local_id(1) * get_local_size(0) + get_local_id(0); t[n] = n; barrier(CLK_LOCAL_MEM_FENCE); b[i] = t[3]; }}"
            ),
            "",
            3.0,
        ),
        (
            "// @define STEP 1 .. 9 = 1\n".to_owned()
                + &with_buffers("uchar", "dst[i] = src[i] + STEP; printf(\"noise\");")
                + &with_buffers("uchar", "dst[i] = 2 * src[i];").replace(" k(", " second("),
            ":step=5",
            60.0,
        ),
    ] {
        files.write("k.cl", &text);
        let ran = files.run(&format!("render clip.y4m -f 'k.cl{options}' -o out.npy")).succeeded();
        assert_eq!(files.array("out.npy").at(63, 47)[0], expected, "{text}");
        assert_eq!(ran.stdout, "", "{text}");
    }
}

#[test]
fn the_tuner_rejects_settings_that_change_the_pixels() {
    let files = Scratch::new();
    files.write(
        "k.cl",
        "// @define SHIFT 0 .. 2 = 0\n".to_owned() + &with_buffers("uchar", "dst[i] = src[i] >> SHIFT / 2;"),
    );
    let stdout = files.run("tune pattern:noise,size=16x2 -f k.cl").succeeded().stdout;
    let lines: Vec<&str> = stdout.lines().collect();
    assert_eq!(
        lines[2].split_whitespace().map(|cell| cell.ends_with('x')).collect::<Vec<_>>(),
        [false, false, true],
        "{stdout}"
    );
    assert!(lines[4].starts_with("work-group") && lines[5].split_whitespace().eq(["8", "16"]), "{stdout}");
    assert!(
        files.render(&format!("{SOURCE} -f {}", lines[lines.len() - 1])) == files.render(&format!("{SOURCE} -f gray"))
    );
}

#[test]
fn doxygen_comments_change_nothing() {
    let files = Scratch::new();
    let helper = "/// @param v the colour\n/// @return its negative\nuchar negate(uchar v) { return 255 - v; }\n";
    let comment = "/// @param src the input\n/// @param dst the output\n/// @param gone no longer exists\n";
    files.write("k.cl", helper.to_owned() + comment + &with_buffers("uchar", "dst[i] = negate(src[i]);"));
    assert!(files.render(&format!("{SOURCE} -f k.cl")) == files.render(&format!("{SOURCE} -f gray -f invert")));
}

#[test]
fn an_integer_read_affects_only_the_image_that_it_reads() {
    let files = Scratch::new();
    let floats = with_images("write_imagef(dst, at, read_imagef(src, at));");
    let integers = with_images("write_imageui(dst, at, read_imageui(src, at));").replace(" k(", " other(");
    let switched_off =
        with_images("\n#if 0\nread_imageui(src, at);\n#endif\nwrite_imagef(dst, at, read_imagef(src, at));");
    let unused = "uint4 unused(read_only image2d_t src) { return read_imageui(src, (int2)0); }\n";
    let source = files.render(SOURCE);
    for text in [switched_off, unused.to_owned() + &floats, floats.clone() + &integers, integers + &floats] {
        files.write("k.cl", &text);
        assert!(files.render(&format!("{SOURCE} -f k.cl")) == source, "{text}");
    }
}

#[test]
fn every_pass_prints() {
    let files = Scratch::new();
    let pass = |name: &str| {
        with_buffers("uchar", &format!("dst[i] = src[i]; printf(\"{name} %d\\n\", i);"))
            .replace(" k(", &format!(" {name}("))
    };
    files.write("k.cl", ["first", "second", "third"].map(pass).concat());
    let report = files.run(&format!("check {SOURCE} -f k.cl --pixel 2,1 --json")).succeeded().json();
    assert_eq!(report["trace"]["printed"], "first 39\nsecond 39\nthird 39\n");
}
