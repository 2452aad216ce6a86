//! A capture keeps nothing of its command line, and other users cannot read it.

use super::{replays_to_the_same_bytes, with_subject};
use crate::support::{PROGRAM, Ran, Scratch, python_tool};

#[test]
fn no_secret_and_no_path_is_stored_or_printed() {
    let script = r##"import numpy, os, pyopencl as cl, sys
folder, token = os.path.abspath("hunter2"), sys.argv[1]
source = f"""#line 1 "{folder}/k.cl"
#include HEADER
#if 0
#include "{folder}/missing.h"
#endif
kernel void k(global int *dst) {{ dst[get_global_id(0)] = LEVEL EMPTY; }}"""
options = ["-I", folder, f"-DHEADER=<{folder}/level.h>", f"-DTOKEN={token}", "-DEMPTY=", "-DINNER=(3+4)"]
queue = cl.CommandQueue(cl.create_some_context(False))
memory = cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=numpy.zeros(8, "i4"))
cl.Program(queue.context, source).build(options).k(queue, (8,), None, memory).wait()"##;
    let files = Scratch::new();
    files.write("hunter2/script.py", script);
    files.write("hunter2/level.h", "#define LEVEL INNER\n");
    let python = python_tool("python").display().to_string();
    let ran = files.run(&format!("capture -o cap -- '{python}' hunter2/script.py hunter2 --token=hunter2")).succeeded();
    assert!(!ran.stderr.contains("hunter2"), "{}", ran.stderr);
    let folder = files.path("").display().to_string();
    let found = Ran::of(&mut files.program("grep", &format!("-r -e hunter2 -e python-tools -e '{folder}' cap")));
    assert_eq!((found.status, &found.stdout[..]), (Some(1), ""));
    assert_eq!(replays_to_the_same_bytes(&files, "cap"), ["k"]);

    for mistake in ["TOKEN=hunter2 true", "'true --token hunter2'"] {
        let ran = files.run(&format!("capture -o other -- {mistake}"));
        assert!(ran.status == Some(1) && !ran.stderr.contains("hunter2"), "{}", ran.stderr);
    }
}

#[test]
fn leftovers_of_the_programs_heap_are_not_captured() {
    let script = r#"import pyopencl as cl
queue = cl.CommandQueue(cl.create_some_context(False))
buffer = cl.Buffer(queue.context, cl.mem_flags.READ_WRITE, 4096)
format = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.UNORM_INT8)
image = cl.create_image(queue.context, cl.mem_flags.WRITE_ONLY, format, shape=(32, 16))
source = "kernel void k(global int *dst, write_only image2d_t image) { *dst = 1; write_imagef(image, (int2)0, 1.0f); }"
cl.Program(queue.context, source).build().k(queue, (1,), None, buffer, image).wait()"#;
    let files = Scratch::new();
    files.write("script.py", script);
    // With this, the C library fills all that it hands out with `Z`.
    let program = format!("env MALLOC_PERTURB_=165 '{}' script.py", python_tool("python").display());
    files.run(&format!("capture -o cap -- {program}")).succeeded();
    assert_eq!(replays_to_the_same_bytes(&files, "cap"), ["k"]);
    let found = Ran::of(&mut files.program("grep", "-r -l ZZZZZZZZ cap"));
    assert_eq!((found.status, &found.stdout[..]), (Some(1), ""));
}

#[test]
fn only_its_user_can_read_a_capture_or_reach_its_socket() {
    let files = with_subject();
    std::fs::create_dir(files.path("temporary")).unwrap();
    files.write("run", "./subject chain >/dev/null; find temporary -mindepth 1 -maxdepth 1 -printf '%m\\n'");
    let mut command = files.program("sh", &format!("-c 'umask 0; {PROGRAM} capture -o cap -- sh run'"));
    assert_eq!(Ran::of(command.env("TMPDIR", files.path("temporary"))).succeeded().stdout, "700\n");
    assert_eq!(Ran::of(&mut files.program("find", "cap -perm /077")).succeeded().stdout, "");
}
