//! `export`: each host program is built and run, and must write the file that `render` writes.
//!
//! These need make, cppcheck, and the Python environment that `scripts/test` makes.

use std::path::Path;
use std::process::Command;

use crate::support::{ASTRONAUT, PROGRAM, Ran, Scratch, python_tool};

const ODD_NAME: &str = "a \"b\" *\\\n é??).cl";
const HALVE: &str = "kernel void halve(global const uchar *src, global uchar *dst, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] / 2 + 40;
}";
/// A kernel that has no picture to write.
const COUNT: &str = "/* @launch
[resources]
total = { type = \"uint\", count = 2 }
*/
kernel void count(global const uchar *src, global uint *total) { atomic_add(total, src[get_global_id(0)]); }";
/// A kernel that leaves, beside its output, a picture that must be converted and vectors that have a gap.
const SEVERAL: &str = "/* @launch
[resources]
edge = { format = \"bgr8\" }
notes = { type = \"float3\", count = 2 }
*/
kernel void several(global const uchar *src, global uchar *dst, global uchar *edge, global float3 *notes, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i];
    vstore3((uchar3)(src[i], 1, 2), i, edge);
    if (i < 2) notes[i] = (float3)(src[i], -1, 0.5f);
}";

fn kernels() -> Scratch {
    let files = Scratch::new();
    let crop = |x| image::open(ASTRONAUT).unwrap().crop_imm(x, 90, 48, 30).to_rgb8();
    crop(200).save(files.path("face.png")).unwrap();
    crop(20).save(files.path("flag.png")).unwrap();
    files.write("images.cl", include_str!("export/images.cl"));
    files.write("loops.cl", include_str!("export/loops.cl"));
    files.write("formats.cl", include_str!("export/formats.cl"));
    files.write("gains.txt", "100 150.5 200\n");
    files.write("built.cl", include_str!("export/built.cl"));
    files.write("headers/level.h", "#define LEVEL 9\n");
    files.write(ODD_NAME, include_str!("export/names.cl"));
    files.write("halve.cl", HALVE);
    files.write("count.cl", COUNT);
    files.write("several.cl", SEVERAL);
    files
}

fn cases() -> Vec<String> {
    let options = "-Iheaders,-DOFFSET=7,-DLABEL=\"a*/b\",-cl-std=CL3.0,steps=4,work_group=4x2";
    vec![
        "face.png -f images.cl:second=flag.png".to_owned(),
        "demo:size=48x30 --start 7 -f loops.cl:gain=0.3".to_owned(),
        "face.png -f formats.cl".to_owned(),
        format!("demo:size=48x30 --start 3 -f 'built.cl:{options}'"),
        format!("face.png -f '{ODD_NAME}'"),
        "face.png -f halve.cl:planes=yuv420p".to_owned(),
        "face.png -f invert -f sobel:gain=0.5".to_owned(),
        "face.png -f several.cl:arg.dst=output,input.format=gray8,output.format=gray8".to_owned(),
        "face.png -f count.cl".to_owned(),
    ]
}

/// Exports each case, moves the folder away from the sources, and compares what `host` writes with `render`.
/// Then it checks how the last one fails.
fn gives_the_same_bytes(language: &str, lint: impl Fn(&Path), host: impl Fn(&Path) -> Command) {
    let files = kernels();
    let elsewhere = Scratch::new();
    let folder = elsewhere.path("moved here");
    let run = |device: &str| Ran::of(host(&folder).current_dir(elsewhere.path("")).env("OPENCL_DEVICE", device));
    for case in cases() {
        let _ = std::fs::remove_dir_all(&folder);
        files.run(&format!("render {case} --frames 1 -o expected.npy")).succeeded();
        files.run(&format!("export {case} --lang {language} -o out")).succeeded();
        std::fs::rename(files.path("out"), &folder).unwrap();
        lint(&folder);
        let ran = run("").succeeded();
        assert!(!ran.stderr.to_lowercase().contains("warning") && ran.stdout.is_empty(), "{case}: {}", ran.stderr);
        let expected = files.array("expected.npy");
        assert!(expected.values.iter().any(|value| *value != expected.values[0]), "{case} gives a flat picture");
        assert!(elsewhere.read("moved here/output.npy") == files.read("expected.npy"), "{case} differs");
        for name in ["edge", "notes"].into_iter().filter(|_| case.contains("several.cl")) {
            files.run(&format!("render {case} --resource {name} -o expected.npy")).succeeded();
            assert!(elsewhere.read(&format!("moved here/{name}.npy")) == files.read("expected.npy"), "{name} differs");
        }
        assert_eq!(expected.shape.len() == 1, case.contains("count.cl"), "{case}");
    }
    let fails_with =
        |ran: Ran, words: &str| assert!(ran.status != Some(0) && ran.stderr.contains(words), "{}", ran.stderr);
    fails_with(run("no such device"), "OPENCL_DEVICE names no device");
    elsewhere.write("moved here/input.bin", "short");
    fails_with(run("0"), "input.bin has 5 bytes");
    elsewhere.write("moved here/kernels.cl", "kernel void count() { misspelt; }");
    fails_with(run(""), "undeclared identifier 'misspelt'");
}

#[test]
fn c_gives_the_same_bytes() {
    let lint = |folder: &Path| {
        let options = ["--quiet", "--error-exitcode=1", "--enable=warning,portability", "main.c"];
        Ran::of(Command::new("cppcheck").args(options).current_dir(folder)).succeeded();
    };
    gives_the_same_bytes("c", lint, |folder| {
        let mut make = Command::new("make");
        make.args(["--silent", "run", "CFLAGS=-Wall -Wextra -Wpedantic -Werror", "-C"])
            .arg(folder)
            .env_remove("MAKEFLAGS");
        make
    });
}

#[test]
fn python_gives_the_same_bytes() {
    let lint = |folder: &Path| {
        let options = ["check", "--isolated", "--no-cache", "--select", "ANN,B,F,UP,W"];
        Ran::of(Command::new(python_tool("ruff")).args(options).arg(folder)).succeeded();
    };
    gives_the_same_bytes("python", lint, |folder| {
        let mut python = Command::new(python_tool("python"));
        python.arg(folder.join("main.py"));
        python
    });
}

/// The exports share one build folder, so no other test may build one.
#[test]
fn rust_gives_the_same_bytes() {
    gives_the_same_bytes(
        "rust",
        |_| {},
        |folder| {
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["run", "--quiet", "--offline", "--manifest-path"]).arg(folder.join("Cargo.toml"));
            cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("export"));
            cargo
        },
    );
}

#[test]
fn tuned_values_and_controls_are_there_to_read() {
    let files = kernels();
    files.run(&format!("export {} --lang c -o out", cases()[3])).succeeded();
    let text = |name: &str| String::from_utf8(files.read(name)).unwrap();
    let kernel = text("out/kernels.cl");
    assert!(kernel.contains("#define STEPS 4\n") && kernel.contains("    value v = WATCH(to_value(src[i]));\n"));
    assert!(text("out/main.c").contains(".group = {4, 2}"));

    files.run(&format!("export {} --lang python -o out", cases()[1])).succeeded();
    let main = text("out/main.py");
    for line in ["PARAM_ROUNDS = 3", "PARAM_KNOBS_GAIN = np.float32(0.3)", "for iteration in range(PARAM_ROUNDS):"] {
        assert!(main.contains(line), "{main}");
    }
}

#[test]
fn nothing_but_an_unchanged_export_is_replaced() {
    let files = kernels();
    let export = |words: &str| files.run(&format!("export face.png -f {words}"));
    export("halve.cl --lang c -o .").refused(1, "which the export is made from");
    export("halve.cl --lang c -o gains.txt").refused(1, "not a folder");
    export("halve.cl --lang c -o headers").refused(1, "level.h, which is not part of an export");

    export("halve.cl --lang rust -o new/out").succeeded();
    files.write("new/out/output.npy", "of the earlier export");
    export("halve.cl --lang c -o new/out").succeeded();
    let exists = |name: &str| files.path("new/out").join(name).exists();
    assert_eq!(["main.c", "src", "Cargo.toml", "output.npy"].map(exists), [true, false, false, false]);

    export("new/out/kernels.cl --lang c -o new/out").refused(1, "which the export is made from");
    files.write("new/out/main.c", "edited");
    export("halve.cl --lang c -o new/out").refused(1, "main.c, which has been changed");
    assert_eq!(files.read("new/out/main.c"), b"edited");
}

#[test]
fn each_data_file_is_listed_with_its_origin() {
    let files = kernels();
    for (case, origin) in [(0, "flag.png"), (2, "gains.txt")] {
        let stderr = files.run(&format!("export {} --lang c -o out", cases()[case])).succeeded().stderr;
        assert!(stderr.contains(origin) && stderr.contains("the stage's input frame to out/input.bin"), "{stderr}");
        for name in Ran::of(&mut files.program("find", "out -name *.bin")).stdout.lines() {
            assert!(stderr.contains(name), "{name}: {stderr}");
        }
    }
}

#[test]
fn an_export_that_cannot_be_written_leaves_the_earlier_one_whole() {
    let files = kernels();
    let contents = || Ran::of(&mut files.program("sh", "-c 'find out | sort; cat out/*.* out/.cls*'")).stdout;
    files.run(&format!("export {} --lang c -o out", cases()[7])).succeeded();
    files.write("out/edge.npy", "of the earlier export");
    let before = contents();
    for folder in ["out", "new"] {
        // The limit is room for the driver's files, and not for the frame.
        let export = format!("export pattern:bars,size=4096x2048 -f halve.cl --lang rust -o {folder}");
        let words = format!("--ignore-signal=XFSZ prlimit --fsize=8000000 '{PROGRAM}' {export}");
        Ran::of(&mut files.program("env", &words)).refused(1, "input.bin: File too large");
    }
    assert!(contents() == before && !files.path("new").exists());
    files.run("export face.png -f halve.cl --lang c -o out").succeeded();
    assert!(!files.path("out/edge.npy").exists());
}

#[test]
fn it_warns_and_refuses_with_the_reason() {
    let files = kernels();
    files.run("export face.png -f median --lang c -o out").refused(2, "`median` cannot be exported");
    files.run("export face.png --lang c -o out").refused(2, "nothing to export");
    files.run("export face.png -f built.cl --lang c -o out").refused(1, "level.h");
    assert!(!files.path("out").exists());

    files.write("unset.cl", HALVE.replace("int width", "int width, int lift").replace("40", "lift"));
    let ran = files.run("export face.png -f unset.cl --lang c -o out").succeeded();
    assert!(ran.stderr.contains("warning: unset.cl: nothing gives `lift` a value"), "{}", ran.stderr);
}
