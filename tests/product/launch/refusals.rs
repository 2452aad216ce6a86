//! Launches that cannot run are refused at their line, with the cause, before anything is allocated or written.

use super::{IDS, folder};

const LAUNCH: &str = r#"version = 1
[resources]
bins = { type = "uint", count = 256 }
other = { format = "gray8", size = ["width", "height"] }
flag = { type = "int", count = 1 }
[[pass]]
kernel = "blur"
range = ["width", "height"]
repeat = 1
args = { src = "input", dst = "output", bins = "bins", spare = "other", flag = "flag", radius = 2, tile = 64 }
"#;

#[test]
fn a_wrong_launch_file_names_its_line_and_the_cause() {
    let files = folder();
    files.write(
        "k.cl",
        format!(
            "kernel void blur(global const uchar *src, global uchar *dst, global const uint *bins, global const uchar *spare,\n\
             global int *flag, uchar radius, local float *tile) {{ {IDS} dst[i] = src[i]; *flag = 1; }}"
        ),
    );
    files.write("k.launch.toml", LAUNCH);
    files.run("render grey.png -f k.cl -o kept.npy").succeeded();
    let kept = files.read("kept.npy");
    for (from, to, line, cause) in [
        ("\"blur\"", "\"blurr\"", 7, "did you mean `blur`?"),
        ("radius =", "raduis =", 10, "did you mean `radius`?"),
        ("bins = \"bins\"", "bins = \"bin\"", 10, "did you mean `bins`?"),
        ("gray8", "gray88", 4, "did you mean `gray8`?"),
        ("\"uint\"", "\"uint33\"", 3, "unknown type `uint33`"),
        ("range = [\"width\"", "range = [\"widht\"", 8, "did you mean `width`?"),
        ("count = 256", "count = 0", 3, "0 is outside the limits of 1 to 2147483647"),
        ("count = 256", "count = \"-width\"", 3, "-37 is outside the limits"),
        ("count = 256", "count = \"4611686018427387904 * 4\"", 3, "overflow"),
        ("count = 256", "count = \"1 / (width - 37)\"", 3, "zero"),
        ("\"uint\", count = 256", "\"double16\", count = 2000000000", 3, "on this device"),
        ("size = [\"width\"", "size = [100000", 4, "a side must be from 1 to 16384"),
        ("size = [\"width\"", "size = [\"other.width\"", 4, "`other` depends on itself"),
        ("range = [\"width\", \"height\"]", "range = [100000, 100000]", 8, "more work-items than the limit"),
        ("repeat = 1", "repeat = 1000000", 9, "outside the limits of 0 to 10000"),
        ("repeat = 1", "while = \"flag\"", 7, "still sets `flag` after the limit of 10000 runs"),
        ("repeat = 1", "group = [4096, 4096]", 9, "is too large"),
        ("repeat = 1", "swap = [\"bins\", \"other\"]", 9, "two resources that are alike"),
        ("radius = 2", "radius = 300", 10, "does not fit uchar"),
        ("radius = 2", "radius = \"bins\"", 10, "`radius` is a uchar, which takes a number"),
        ("tile = 64", "tile = 100000000", 10, "local memory"),
    ] {
        files.write("k.launch.toml", LAUNCH.replacen(from, to, 1));
        let ran = files.run("render grey.png -f k.cl -o kept.npy");
        assert!(ran.stderr.contains(&format!("k.launch.toml:{line}: error: ")), "{to}: {}", ran.stderr);
        ran.refused(1, cause);
    }
    assert_eq!(files.read("kept.npy"), kept);
}

#[test]
fn a_refusal_names_the_argument_and_its_true_cause() {
    let files = folder();
    for (kernel, cause) in [
        ("kernel void k(global const uchar *a, global uchar *b) { if (a[0] == b[0]) return; }", "`b` is only read"),
        (
            "typedef struct { int a; float b; } P;\nkernel void k(global P *p) { p[get_global_id(0)].a = 1; }",
            "`p` is a global P *, which tells no pixel format",
        ),
        ("kernel void k(global T *dst) { dst[0] = 0; }", "add the key -DT=VALUE"),
    ] {
        files.write("k.cl", kernel);
        files.run("render grey.png -f k.cl -o x.npy").refused(1, cause);
    }
}
