//! Users' kernels that would hang or crash a device: each is rejected with its line number, and correct ones pass.

use serde_json::json;

use crate::debugging::{SOURCE, faults, with_buffers, with_images};
use crate::support::Scratch;

/// `tune` runs a kernel with the same guards as the viewer.
const GUARDED_RUN: &str = "tune pattern:noise,size=8x1 --time-limit 0.3 -f k.cl";

#[test]
fn an_endless_loop_in_a_helper_or_a_macro_is_ended_and_named() {
    let files = Scratch::new();
    let helper = "#define FOREVER for (;;)\nint spin(int n) { do n ^= 1; while (n < 2); return n; }\n";
    for (body, line, item) in [("if (i == 7) FOREVER {}", 5, 7), ("if (i == 2) dst[i] = spin(0);", 2, 2)] {
        files.write("k.cl", helper.to_owned() + &with_buffers("uchar", body));
        for command in [GUARDED_RUN.to_owned(), GUARDED_RUN.replace("tune", "check")] {
            files.run(&command).refused(1, &format!("k.cl:{line}: error: it hangs: after 0.3 s, work-item {item}, 0"));
        }
    }
}

#[test]
fn a_long_finite_loop_runs_to_its_end() {
    let files = Scratch::new();
    let body = "uint n = i; for (int step = 0; step < (i == 0 ? 3000000 : 9000); step++) n = n * 5 + 1; dst[i] = n; printf(\"%u\", n);";
    files.write("k.cl", with_buffers("uchar", body));
    let report = files.run(&format!("check {SOURCE} -f k.cl --pixel 0,0 --json")).succeeded().json();
    let expected = (0..3_000_000).fold(0u32, |n, _| n.wrapping_mul(5).wrapping_add(1));
    assert_eq!(report["trace"]["printed"], expected.to_string());
}

#[test]
fn an_access_out_of_bounds_is_refused_at_its_line_however_it_is_written() {
    let files = Scratch::new();
    let helper = "global uchar *row(global uchar *p, int y) { return p + 8 * y; }\nuchar at(global const uchar *p, int i) { return p[i]; }\n";
    let store = "stray store beside the output";
    let read = "read outside the frame";
    let index = "index outside an array";
    for (body, line, fault, access) in [
        ("row(dst, i / 6)[x] = 1;", 5, store, "6, 0 writes 6, 1"),
        ("atomic_inc((global int *)dst + i);", 5, store, "2, 0 writes 0, 1"),
        ("if (i > 3) *(global uchar *)&dst[i << 20] = 1;", 5, store, "4, 0 writes 0, 524288"),
        ("dst[i] = 2 * (uchar)*(src + i - 1);", 5, read, "0, 0 reads 7, -1"),
        ("struct { global const uchar *p; } s = {src}, *to = &s; dst[i] = to->p[i + 2];", 5, read, "6, 0 reads 0, 1"),
        ("dst[i] = at(src, i + 1);", 2, read, "7, 0 reads 0, 1"),
        ("local int a, t[2][3]; t[x & 1][x / 2] = 1;", 5, index, "6, 0 uses index 3, outside 0 to 2"),
        ("int t[2] = {1, 2}; dst[i] = t[-i];", 5, index, "1, 0 uses index -1, outside 0 to 1"),
        ("local int t[7]; local int *p = t + 2; dst[i] = p[x];", 5, index, "5, 0 uses index 7, outside 0 to 6"),
    ] {
        files.write("k.cl", helper.to_owned() + &with_buffers("uchar", body));
        files.run(GUARDED_RUN).refused(1, &format!("k.cl:{line}: error: {fault}: work-item {access}"));
    }
    // A wild pointer is reported beside whichever buffer is nearest.
    files.write("k.cl", with_buffers("uchar", "((volatile global int *)((long)dst & 0xff0))[i] = 1;"));
    let ran = files.run(GUARDED_RUN);
    assert!(ran.stderr.contains(": work-item 0, 0 writes"), "{}", ran.stderr);
    ran.refused(1, "k.cl:3: error: stray store beside");
    files.write("k.cl", with_images("write_imagef(dst, at * 2, read_imagef(src, at - 9));"));
    files.run(GUARDED_RUN).refused(1, "k.cl:3: error: write outside the frame: work-item 4, 0 writes 8, 0");
}

#[test]
fn tables_and_local_arguments_are_bounds_checked() {
    let files = Scratch::new();
    let text = with_buffers("uchar", "dst[i] = w[i == 40 ? 3 : 2]; t[i == 80 ? 9 : 8] = 1;");
    let arguments = "int width, constant float *w, local int *t";
    files.write("k.cl", "// @local t 9\n".to_owned() + &text.replace("int width", arguments));
    assert_eq!(faults(&files, "'k.cl:w=[1 2 3]'"), json!([["outside-array", 2, [3, 1]]]));
    assert_eq!(faults(&files, "'k.cl:w=[1 2 3 4]'"), json!([["outside-array", 1, [6, 2]]]));
}

#[test]
fn a_correct_kernel_in_an_awkward_style_has_no_faults() {
    let files = Scratch::new();
    files.write("k.cl", include_str!("../data/awkward.cl"));
    assert_eq!(faults(&files, "k.cl"), json!([]));
    files.run(GUARDED_RUN).succeeded();
    files.run_without_clang(&format!("check {SOURCE} -f k.cl")).refused(3, "could not be checked");
    let unnamed = "local int a[2]; local struct { int b; } s; local int *p = &s.b; p[0] = a[0] = 1; dst[i] = src[i];";
    files.write("k.cl", with_buffers("uchar", unnamed));
    assert_eq!(faults(&files, "k.cl"), json!([]));
}

/// These kernels really hang and crash the worker, so they run only on a CPU device.
#[test]
fn without_guards_a_hang_or_a_crash_ends_only_the_worker() {
    let files = Scratch::new();
    let hidden = "#define UNSEEN(name, body) void name(long n) { body }\n";
    for (body, cause) in [
        ("volatile int m = 0; while (m >= 0) m &= 1;", "k.cl: it hangs"),
        ("*(volatile global int *)(n & 0xff0) = 1;", "k.cl: it crashed"),
    ] {
        files.write("k.cl", format!("{hidden}UNSEEN(harm, {body})\n{}", with_buffers("uchar", "harm((long)dst);")));
        files.run_without_clang(&format!("check {SOURCE} -f k.cl --time-limit 0.1 --device cpu")).refused(1, cause);
    }
    files.run(GUARDED_RUN).refused(1, "k.cl:2: error: stray store");
    files.run_without_clang(&format!("{GUARDED_RUN} --device cpu")).refused(1, "k.cl: it crashed");
}
