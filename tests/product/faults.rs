//! Mistakes that people make in kernels: each is named at its line, and its fixed twin passes.

use serde_json::{Value, json};

use crate::debugging::{SOURCE, faults_of, with_buffers, with_images};
use crate::support::{Ran, Scratch};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/faults");

/// Each fault and each warning about the kernel's code, with its line and its other line.
pub fn named(ran: &Ran) -> Value {
    assert!(!ran.stdout.is_empty(), "{}", ran.stderr);
    let report = ran.json();
    let line = |place: &Value| place.as_str().map(|place| place.rsplit(':').next().unwrap().parse::<u32>().unwrap());
    let entries = |list: &str, key: &'static str| {
        let all = report[list].as_array().unwrap().iter().filter(move |entry| entry[key] != "launch");
        all.map(move |entry| json!([entry[key], line(&entry["place"]), line(&entry["other_place"])]))
    };
    assert_eq!(ran.status, Some(i32::from(report["faults"] != json!([]))), "{}", ran.stderr);
    entries("faults", "fault").chain(entries("warnings", "warning")).collect()
}

pub fn check(files: &Scratch, text: &str) -> Ran {
    files.write("k.cl", text);
    files.run(&format!("check {SOURCE} -f k.cl --json"))
}

#[test]
fn each_case_is_named_at_its_line_and_its_twin_passes() {
    let files = Scratch::new();
    for (name, expected) in [
        ("clamp-off-by-one-x", json!(["row-overrun", 5, 4])),
        ("comma-vector", json!(["compiler", 5, null])),
        ("histogram-not-atomic", json!(["race", 9, 9])),
        ("in-place-global", json!(["race", 5, 4])),
        ("linear-no-half", json!(["whole-coordinates", 5, null])),
        ("missing-barrier", json!(["race", 8, 7])),
        ("normalised-int-coords", json!(["bad-sampler", 5, 2])),
        ("pow-negative", json!(["not-finite", 6, 7])),
        ("return-before-barrier", json!(["barrier-divergence", 9, 7])),
        ("uchar-wrap", json!(["overflow", 5, null])),
        ("uninitialised-sum", json!(["uninitialised", 5, 4])),
    ] {
        let run = |ending: &str| files.run(&format!("check {SOURCE} -f {CASES}/{name}{ending} --json"));
        assert_eq!(named(&run(".cl")), json!([expected]), "{name}");
        files.run(&format!("check {SOURCE} -f {CASES}/{name}.mended.cl --strict")).succeeded();
    }
}

#[test]
fn each_message_gives_the_cause_and_the_twin_passes() {
    let files = Scratch::new();
    let run = |name: &str, more: &str| {
        files.run(&format!("check pattern:noise,size=64x48 --frames 1 -f {CASES}/{name}.cl {more}"))
    };
    for (name, expected, words) in [
        ("async-arguments-differ", json!([["async-copy", 8, null]]), "gives another source"),
        (
            "async-barrier-for-wait",
            json!([["race", 10, 8], ["async-copy", 9, 8]]),
            "does not wait for the copy of line 8",
        ),
        ("async-never-waited", json!([["async-copy", 10, null]]), "ends while this copy may still run"),
        ("async-no-barrier-own-slot", json!([["race", 9, 8]]), "A barrier(CLK_LOCAL_MEM_FENCE) before line 9"),
        ("async-no-wait", json!([["race", 9, 8]]), "Call wait_group_events"),
        ("double-constant", json!([["double-precision", 6, null]]), "Write `0.3f`"),
        ("fast-math-isnan", json!([["fast-math", 10, null], ["fast-math", 11, null]]), "makes a NaN"),
        ("image-aliased", json!([["aliased-image", 8, 14]]), "`work` is given as both `src` and `dst`"),
        ("integer-divide-by-zero", json!([["undefined-result", 6, null]]), "its divisor is 0"),
        ("mul24-too-wide", json!([["undefined-result", 6, null]]), "more than 24 bits"),
        ("null-store", json!([["null-pointer", 8, null]]), "writes `*p` through a null pointer"),
        ("read-write-image-race", json!([["race", 14, 13]]), "write to another image"),
        ("smoothstep-reversed", json!([["undefined-result", 6, null]]), "it gets 0.8 and 0.2"),
        (
            "struct-layout",
            json!([["outside-array", 13, null]]),
            "a struct of 32 bytes, with `mix` at byte 16, but the host gives 16",
        ),
        ("uninitialised-index", json!([["uninitialised", 7, 6]]), "reads `n`, which is unset"),
        ("zero-then-atomic", json!([["race", 15, 13]]), "give it its first value before the launch"),
    ] {
        let ran = run(name, "--json");
        assert_eq!(named(&ran), expected, "{name}");
        assert!(ran.stdout.contains(words), "{name}: {}", ran.stdout);
        run(&format!("{name}.mended"), "--strict").succeeded();
    }
    run("../coverage/row-above", "--strict").succeeded();
    let render =
        |name: &str| files.run(&format!("render pattern:noise,size=64x48 --frames 1 -f {CASES}/{name}.cl -o o.png"));
    render("image-aliased").refused(0, "both reads and writes the image `work`");
    render("null-store").refused(1, "writes `*p` through a null pointer");
}

#[test]
fn faults_are_found_through_members_macros_and_helpers() {
    let files = Scratch::new();
    let helpers = "typedef struct { float x, y; } point; float ratio(float a, float b) { return a / b; }\n\
        #define AT(p, n) p[n]\nint third(int *values) { return values[2]; }\n";
    for (body, expected, words) in [
        ("point p; p.x = 1; dst[i] = p.y > 0;", json!([["uninitialised", 6, 6]]), "reads `p.y`"),
        ("local struct { int a, b; } s; dst[i] = s.b > 0;", json!([["uninitialised", 6, null]]), "local `s"),
        ("dst[i] = *(global const short *)(src + x) > 0;", json!([["misaligned", 6, null]]), "byte 1 of `src`"),
        ("dst[i] = ((global const struct __attribute__((packed)) { short s; } *)(src + x))->s > 0;", json!([]), ""),
        (
            "struct __attribute__((packed)) any { point p; }; dst[i] = ((global const struct any *)(src + x))->p.y > 0;",
            json!([]),
            "",
        ),
        ("int t[3]; t[0] = t[1] = 1; dst[i] = t[x % 3] > 0;", json!([["uninitialised", 6, 6]]), "work-item 2, 0"),
        ("int4 v; v.xyz = 1; dst[i] = (v + v).x;", json!([["uninitialised", 6, 6]]), "1 of its 4 lanes"),
        ("int at = y * width + x; dst[i] = y ? src[at - width] : 0;", json!([]), ""),
        ("int at = y * width + width - 1 - x; dst[i] = y < 20 ? src[at + width] : src[at];", json!([]), ""),
        (
            "int at = y * width + x; dst[i] = y > 1 ? src[at - width - 1] : 0;",
            json!([["row-overrun", 6, null]]),
            "column -1",
        ),
        ("local int t[4]; dst[i] = t[1] > 0;", json!([["uninitialised", 6, null]]), "local `t[1]`"),
        (
            "int t[2] = {1, 2}; dst[i] = third(t);",
            json!([["outside-array", 3, null]]),
            "index 2, outside 0 to 1 of `t`",
        ),
        ("dst[i] = ((global const point *)src + i / 8)->y > 0;", json!([["read-outside", 6, null]]), "of `input`"),
        ("dst[i] = 0; if (i == 9) ++AT(dst, -1);", json!([["stray-store", 6, null]]), "writes 36, -1 of `output`"),
        (
            "float f = ratio(x, x);\ndst[i] = convert_uchar_sat(f * 9);",
            json!([["not-finite", 1, 7]]),
            "a NaN in `a / b`",
        ),
        ("float f = ratio(x, x); dst[i] = convert_uchar_sat(x ? f : 0);", json!([]), ""),
        ("int n = i * 9000000; dst[i] = n > 0;", json!([["overflow", 6, null]]), "it should be 2151000000"),
        ("uchar sum = 200; sum += src[i]; dst[i] = sum;", json!([["overflow", 6, null]]), "`sum += src[i]` overflows"),
        ("dst[i] = src[i] + 100;", json!([["overflow", 6, null]]), "`uchar` cannot hold"),
        ("dst[i] = (uint)i * 2654435761u >> 8;", json!([]), ""),
        (
            "dst[i] = src[i < 776 ? i + 1 : i] / 2 + (i < 776 ? src[i + 1] / 2 : 0);",
            json!([["row-overrun", 6, null]]),
            "next row",
        ),
    ] {
        let ran = check(&files, &(helpers.to_owned() + &with_buffers("uchar", body)));
        assert_eq!(named(&ran), expected, "{body}");
        assert!(ran.stdout.contains(words), "{body}: {}", ran.stdout);
    }
}

#[test]
fn undefined_reads_and_writes_of_images_are_faults() {
    let files = Scratch::new();
    for (flags, coordinates, words) in [
        ("CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR", "at", "need CLK_FILTER_NEAREST"),
        ("CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST", "(float2)0.5f", "needs CLK_NORMALIZED_COORDS_TRUE"),
    ] {
        let body = format!("const sampler_t s = {flags};\nwrite_imagef(dst, at, read_imagef(src, s, {coordinates}));");
        let ran = check(&files, &with_images(&body));
        assert!(named(&ran) == json!([["bad-sampler", 4, 3]]) && ran.stdout.contains(words), "{}", ran.stdout);
    }
    files.write("k.cl", with_images("float4 v = read_imagef(src, at);\nwrite_imageui(dst, at, (uint4)(v.x > 0));"));
    let ran = files.run(&format!("check {SOURCE} -f k.cl:input.format=rgba8u,output.format=rgba8 --json"));
    assert_eq!(named(&ran), json!([["wrong-image-type", 3, null], ["wrong-image-type", 4, null]]));
}

#[test]
fn a_stray_store_names_its_buffer_and_the_one_that_it_hits() {
    let files = Scratch::new();
    let launch = "/* @launch\nversion = 1\n[resources]\ncounts = { type = \"uchar\", count = 4 }\n*/\n";
    let kernel = |body: &str| {
        launch.to_owned() + &with_buffers("uchar", body).replace("int width", "int width, global uchar *counts")
    };
    files.write("k.cl", kernel("dst[i] = src[i]; if (i == 5) counts[i] = 1;"));
    files
        .run(&format!("render {SOURCE} -f k.cl -o o.png"))
        .refused(1, "stray store beside `counts`: work-item 5, 0 writes element 5 of `counts`");
    files.write("k.cl", kernel("dst[i] = src[i] + counts[x];"));
    let stderr = files.run(&format!("render {SOURCE} -f k.cl -o o.png")).succeeded().stderr;
    assert!(stderr.contains("read outside `counts`: work-item 4, 0 reads element 4"), "{stderr}");
    let ran = check(&files, &kernel("dst[i] = src[i]; if (i == 5) counts[(long)dst - (long)counts] = 1;"));
    assert!(ran.stdout.contains("and hits `output`"), "{}", ran.stdout);
}

#[test]
fn an_allowed_unset_read_does_not_hide_an_unwritten_pixel() {
    let files = Scratch::new();
    let body = "int unset; volatile int copy = unset; if (i > 0) dst[i] = src[i]; // @allow uninitialised\n";
    files.write("k.cl", with_buffers("uchar", body));
    assert_eq!(crate::debugging::faults(&files, "k.cl"), json!([["unwritten", 1, [0, 0]]]));
}

#[test]
fn warnings_reach_stderr_fail_only_when_strict_and_can_be_allowed() {
    let files = Scratch::new();
    let kernel = |comment: &str| with_buffers("uchar", &format!("dst[i] = (1, 0) + src[i] * 2; {comment}"));
    files.write("k.cl", kernel(""));
    for ran in [
        files.run(&format!("render {SOURCE} -f k.cl -o o.png")),
        files.run_without_clang(&format!("check {SOURCE} -f k.cl --allow-unchecked")),
    ] {
        let stderr = ran.succeeded().stderr;
        assert!(stderr.contains("k.cl:3: warning: left operand of comma"), "{stderr}");
    }
    files.run(&format!("check {SOURCE} -f k.cl --strict")).refused(1, "--strict: 2 warnings");
    files.write("k.cl", kernel("// @allow compiler, overflow: it is meant to wrap"));
    files.run(&format!("check {SOURCE} -f k.cl --strict")).succeeded();

    let racy = std::fs::read_to_string(format!("{CASES}/missing-barrier.cl")).unwrap();
    assert_eq!(named(&check(&files, &racy.replace("15)];", "15)]; // @allow race"))), json!([]));
    assert_eq!(named(&check(&files, &racy.replace("15)];", "15)]; // @allow overflow"))), json!([["race", 8, 7]]));
}

#[test]
fn what_is_not_checked_is_listed_and_exits_with_3_unless_it_is_allowed() {
    let files = Scratch::new();
    let command = format!("check {SOURCE} -f k.cl --json");
    let kernel = |comment: &str| {
        with_buffers("uchar", &format!("uchar t; __builtin_memcpy(&t, src, 1); dst[i] = src[i]; {comment}"))
    };
    files.write("k.cl", kernel(""));
    let ran = files.run(&command);
    let report = ran.json();
    assert!(report["unchecked"][0].as_str().unwrap().starts_with("k.cl:3: not checked"), "{report}");
    assert!(!report["checked"].to_string().contains("bounds") && !ran.stderr.contains("No faults"), "{}", ran.stderr);
    ran.refused(3, "__builtin_memcpy");
    files.run(&format!("{command} --allow-unchecked")).refused(0, "k.cl:3: not checked");
    files.write("k.cl", kernel("// @allow unchecked"));
    files.run(&command).refused(0, "No faults in 1 frame");

    // The plain build still shows what it leaves unwritten.
    files.run_without_clang(&command).refused(3, "k.cl:1: not checked: CLSCOPE_CLANG switches Clang off");
    files.write("k.cl", with_buffers("uchar", "if (i != 80) dst[i] = src[i];"));
    assert_eq!(faults_of(files.run_without_clang(&command)), json!([["unwritten", 1, [6, 2]]]));
}

#[test]
fn built_in_filters_and_copies_of_them_are_checked() {
    let files = Scratch::new();
    let report = files.run(&format!("check {SOURCE} -f median:size=5 --json --item 0")).succeeded().json();
    let first_step = report["trace"]["steps"][0]["place"].as_str().unwrap();
    assert!(report["faults"] == json!([]) && first_step.contains("median"), "{report}");

    let text = include_str!("../../kernels/median/median_network.cl");
    let store = text.lines().position(|line| line.contains("window[SIZE * SIZE / 2]")).unwrap();
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    lines[store].insert_str(0, "if (x != 6 || y != 2) ");
    files.write("mine.cl", format!("// @replaces median median_network.cl\n{}", lines.join("\n")));
    let ran = files.run(&format!("check {SOURCE} -f mine.cl:size=5,variant=batcher --json"));
    assert_eq!(faults_of(ran), json!([["unwritten", 1, [6, 2]]]));
    files.run(&format!("check {SOURCE} -f mine.cl:variant=radix")).refused(3, "mine.cl:1: not checked");

    // Beside a user's kernel, only that is checked.
    files.write("k.cl", with_buffers("uchar", "dst[i] = src[i];"));
    assert_eq!(files.run(&format!("check {SOURCE} -f median -f k.cl --json")).succeeded().json()["file"], "k.cl");
}

#[test]
fn barriers_that_cross_are_refused_and_an_early_return_is_a_warning() {
    let files = Scratch::new();
    let render = format!("render {SOURCE} -f k.cl -o o.png");
    files.write(
        "k.cl",
        with_buffers(
            "uchar",
            "if (x & 1) barrier(CLK_LOCAL_MEM_FENCE);\nelse barrier(CLK_LOCAL_MEM_FENCE); dst[i] = src[i];",
        ),
    );
    files.run(&render).refused(1, "k.cl:3: error: barrier that some work-items miss");
    let early = "dst[i] = src[i]; if (x == 36) return;\nbarrier(CLK_LOCAL_MEM_FENCE);";
    files.write("k.cl", with_buffers("uchar", early));
    assert!(files.run(&render).succeeded().stderr.contains("k.cl:4: warning: barrier that some work-items miss"));
}
