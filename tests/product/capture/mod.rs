//! `capture`, `replay`, `timeline`, `run`, `check -- PROGRAM` and the window, on the programs here and on other people's.

mod checking;
mod limits;
mod live;
mod looking;
mod privacy;
mod programs;
mod results;
mod timeline;
mod untrusted;

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Ran, Scratch};

/// Each work-item of a group overwrites the local value that its neighbour may not have read yet.
const RACY_KERNEL: &str = "kernel void k(global const float *src, global float *dst) {
    local float tile[64];
    int id = get_local_id(0);
    tile[id] = src[get_global_id(0)];
    dst[get_global_id(0)] = tile[(id + 1) % 64];
}";

fn compile(name: &str, options: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("capture-{name}"));
    let source = format!("{}/tests/product/capture/{name}.c", env!("CARGO_MANIFEST_DIR"));
    Ran::of(Command::new("cc").args(["-Wall", "-Werror", &source]).args(options.split(' ')).arg("-o").arg(&path))
        .succeeded();
    path
}

static SUBJECT: LazyLock<PathBuf> = LazyLock::new(|| compile("subject", "-O1 -l:libOpenCL.so.1 -pthread"));
static HOST: LazyLock<[PathBuf; 2]> =
    LazyLock::new(|| [compile("host", "-g -l:libOpenCL.so.1"), compile("fake_gl", "-shared -fPIC")]);

/// Gives the folder `./host`, and the layer that stands in for GL.
fn prepare_host(files: &Scratch) {
    for (built, name) in HOST.iter().zip(["host", "fake_gl.so"]) {
        std::os::unix::fs::symlink(built, files.path(name)).unwrap();
    }
}

fn with_host() -> Scratch {
    let files = Scratch::new();
    prepare_host(&files);
    files
}

/// Runs `clscope` with that layer.
fn run_host(files: &Scratch, words: &str) -> Ran {
    Ran::of(files.command(words).env("OPENCL_LAYERS", files.path("fake_gl.so")))
}

/// Gives the folder `./subject`, and the headers that one of its kernels includes.
fn prepare(files: &Scratch) {
    std::os::unix::fs::symlink(&*SUBJECT, files.path("subject")).unwrap();
    files.write("include/types.h", "typedef struct { char shift; float gain; } settings;\n#include \"real.h\"\n");
    files.write("include/real.h", "typedef float real;\n");
}

fn with_subject() -> Scratch {
    let files = Scratch::new();
    prepare(&files);
    files
}

/// A folder with a capture of the subject in `cap`.
#[track_caller]
fn captured(arguments: &str) -> Scratch {
    let files = with_subject();
    files.run(&format!("capture -o cap -- ./subject {arguments}")).succeeded();
    files
}

fn quoted(text: &str) -> String {
    shlex::try_quote(text).unwrap().into_owned()
}

/// The last record of each launch in `cap`.
fn launches(files: &Scratch) -> Vec<Value> {
    let mut launches = std::collections::BTreeMap::new();
    for line in String::from_utf8(files.read("cap/capture.jsonl")).unwrap().lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        launches.extend(record["launch"].as_u64().map(|number| (number, record)));
    }
    launches.into_values().collect()
}

fn field(lines: &[Value], name: &str) -> Value {
    lines.iter().map(|line| line[name].clone()).collect()
}

#[track_caller]
fn edit(files: &Scratch, name: &str, old: &str, new: &str) {
    let text = String::from_utf8(files.read(name)).unwrap();
    assert!(text.contains(old), "{text}");
    files.write(name, text.replace(old, new));
}

/// Gives the kernels' names.
#[track_caller]
fn replays_to_the_same_bytes(files: &Scratch, folder: &str) -> Vec<String> {
    let lines = files.run(&format!("replay {folder} --json")).succeeded().json_lines();
    let kernel = |(number, line): (usize, &Value)| {
        assert_eq!(*line, serde_json::json!({"launch": number, "kernel": line["kernel"], "equal": true}));
        line["kernel"].as_str().unwrap().to_owned()
    };
    lines.iter().enumerate().map(kernel).collect()
}
