//! `check -- PROGRAM`, on the modes of `host.c` and on a script.

use serde_json::{Value, json};

use super::{run_host, with_host};
use crate::support::{Ran, Scratch, python_tool};

/// The place in `host.c` that has this mark.
fn marked(mark: &str) -> String {
    let line = include_str!("host.c").lines().position(|line| line.ends_with(&format!("// at: {mark}")));
    format!("host.c:{}", line.expect(mark) + 1)
}

fn report(files: &Scratch) -> Vec<Value> {
    String::from_utf8(files.read("report")).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn file_name(place: &Value) -> String {
    place.as_str().unwrap_or_default().rsplit('/').next().unwrap().to_owned()
}

#[test]
fn each_mistake_is_named_with_both_lines_while_the_program_runs_and_in_its_capture() {
    // The mode, the status, the kind, the marks of the kernel's line and of the host's, and words of the message.
    for (mode, status, kind, line, host, words) in [
        ("argument_size", 1, "api-error", "", "argument", "CL_INVALID_ARG_SIZE: the size must be"),
        ("struct_size", 1, "api-error", "apply", "struct_size", "is given 5 bytes, and its type `settings` has 8"),
        ("long_read", 1, "api-error", "", "long_read", "1024 bytes at offset 4 of an object that has 1024"),
        ("large_group", 1, "api-error", "", "large_group", "the work-group is 1048576"),
        ("bad_build", 1, "api-error", "undeclared", "build", "undeclared_in_this_program"),
        ("smaller_group", 0, "api-error", "", "large_group", "tried again"),
        ("probe", 0, "api-error", "", "probe", "CL_INVALID_KERNEL_NAME"),
        ("unwritten", 1, "uninitialised", "load", "unwritten", "work-item 0, 0 reads"),
        ("half_written", 1, "uninitialised", "load", "half_written", "work-item 128, 0 reads"),
        ("read_only", 1, "access-flags", "store", "read_only", "CL_MEM_READ_ONLY"),
        ("write_only", 1, "access-flags", "load", "write_only", "CL_MEM_WRITE_ONLY"),
        ("mapped", 1, "mapped", "store", "mapped", "mapped for reading"),
        ("race", 1, "queue-race", "load", "race", "after launch 0 of `fill`, which writes"),
        ("late_race", 1, "queue-race", "load", "late_race", "launch 15 of `twice`"),
        ("early_read", 1, "queue-race", "store", "early_read", "4 bytes from offset 0"),
        ("not_acquired", 1, "gl-not-acquired", "store", "not_acquired", "launch 1 of `fill`"),
        ("floats_over_bytes", 1, "not-finite", "", "store_floats", "a NaN"),
        ("passes_on", 0, "not-finite", "", "passes_on", "before the launch"),
        ("leak", 0, "leak", "", "leak", "12 events"),
        ("integer", 0, "argument-type", "fill", "integer", "the bits of the integer 3"),
        ("native", 3, "unchecked", "", "native", "clEnqueueNativeKernel"),
    ] {
        let files = with_host();
        run_host(&files, &format!("capture -o cap -- ./host {mode} fence")).succeeded();
        for command in [format!("check --report report -- ./host {mode} fence"), "check cap --report report".to_owned()]
        {
            let (ran, lines) = (run_host(&files, &command), report(&files));
            let [found] = &lines[..] else { panic!("{command} of {mode}: {}{}", ran.stdout, ran.stderr) };
            assert_eq!(
                (ran.status, &found[if status == 1 { "fault" } else { "warning" }]),
                (Some(status), &json!(kind)),
                "{mode}"
            );
            assert_eq!(file_name(&found["host_place"]), marked(host), "{mode}");
            assert!(found["message"].as_str().unwrap().contains(words), "{found}");
            if command.contains("./host") && !line.is_empty() {
                assert_eq!(file_name(&found["place"]), marked(line), "{mode}");
            }
        }
    }
}

#[test]
fn what_only_looks_wrong_passes_and_the_program_prints_the_same() {
    let files = with_host();
    for modes in [
        "sound written_in_parts",
        "mapped_for_reading",
        "mapped_elsewhere",
        "halves",
        "waited",
        "user_event",
        "acquired",
        "sentinels bytes_over_floats",
        "shared_memory variables",
    ] {
        let ran = run_host(&files, &format!("check --strict -- ./host {modes}")).succeeded();
        let alone = Ran::of(files.program("./host", modes).env("OPENCL_LAYERS", files.path("fake_gl.so")));
        assert_eq!(ran.stdout, alone.stdout, "{modes}");
    }
    run_host(&files, "check -- ./host rebuild").refused(0, "The program tried again, and succeeded");
    run_host(&files, "check --strict -- ./host rebuild").refused(1, "--strict: 1 warning");
    run_host(&files, "check -- ./host unwritten fail").refused(5, "1 fault in 1 launch");
    files.run("check -- true").refused(3, "nothing was checked: the program made no OpenCL call");
    files.run("check --json -- ./host").refused(2, "--report FILE");
    files.run("check --report host -- ./host").refused(2, "host");
}

#[test]
fn the_code_that_the_driver_chose_is_checked() {
    let files = with_host();
    files.run("check --strict -- ./host later_version").succeeded();
    files.run("check --report report -- ./host later_outside").refused(1, "1 fault");
    assert_eq!(file_name(&report(&files)[0]["place"]), marked("later_store"));
}

#[test]
fn repeats_are_passed_over_and_counted() {
    let files = with_host();
    files.run("check -- ./host repeats").refused(0, "Passed over 97 launches (97 of `twice`)");
    files.run("check --every-launch -- ./host repeats").refused(0, "No faults in 100 launches");
    // Other values make another launch.
    files.run("check -- ./host repeats outside").refused(1, "launch 100, kernel `twice`: read outside");
}

#[test]
fn a_faulty_launch_is_saved_and_shows_its_fault_again() {
    let files = with_host();
    files.run("check --save kept -- ./host sound").succeeded();
    assert!(!files.path("kept").exists());
    let ran = files.run("check --save kept -- ./host sound unwritten sound");
    assert!(ran.stderr.trim_end().ends_with("clscope kept --launch 2"), "{}", ran.stderr);
    assert_eq!(files.path("kept/launches").read_dir().unwrap().count(), 1);
    for command in ["check kept --json", "check kept --launch 2 --json"] {
        assert_eq!(files.run(command).json()["faults"][0]["fault"], "uninitialised", "{command}");
    }
}

#[test]
fn suppressions_accept_what_they_list_and_junit_has_the_rest() {
    let files = with_host();
    files.run("check --write-suppressions known.toml -- ./host read_only leak").refused(1, "1 fault");
    files
        .run("check --strict --suppressions known.toml -- ./host sound leak read_only")
        .refused(0, "2 findings suppressed");
    files
        .run("check --suppressions known.toml --junit out.xml -- ./host read_only unwritten probe")
        .refused(1, "1 fault");
    let cases = |files: &Scratch| {
        let text = String::from_utf8(files.read("out.xml")).unwrap();
        let document = roxmltree::Document::parse(&text).unwrap();
        let case = |case: roxmltree::Node| {
            let kind = case.attribute("name").unwrap().split(' ').next().unwrap();
            format!("{kind}: {}", case.first_element_child().unwrap().tag_name().name())
        };
        document.descendants().filter(|node| node.has_tag_name("testcase")).map(case).collect::<Vec<_>>()
    };
    assert_eq!(cases(&files), ["uninitialised: failure", "api-error: system-out", "verdict: failure"]);
    files.run("check pattern:noise,size=8x8 -f invert --junit out.xml").succeeded();
    assert_eq!(cases(&files), ["verdict: system-out"]);

    for (text, cause) in [
        ("version = 1\n[[accept]]\n", "would accept everything"),
        ("version = 1\n[[accept]]\nkernal = 'fill'", "unknown field `kernal`"),
        ("version = 2", "a newer clscope"),
    ] {
        files.write("known.toml", text);
        files.run("check --suppressions known.toml -- ./host").refused(1, cause);
    }
}

#[test]
fn a_script_is_named_with_its_line_on_any_thread() {
    let script = r#"import threading, numpy, pyopencl as cl
queue = cl.CommandQueue(cl.create_some_context(False))
program = cl.Program(queue.context, open("kernels/add.cl").read()).build()
def work(kernel):
    kernel(queue, (8,), None, cl.Buffer(queue.context, 0, 32)).wait()
work(program.add)
thread = threading.Thread(target=work, args=[program.halve])
thread.start()
thread.join()"#;
    let files = Scratch::new();
    files.write("script.py", script);
    let kernel =
        |name, step| format!("kernel void {name}(global int *sum) {{\n    sum[get_global_id(0)] {step} 2;\n}}\n");
    files.write("kernels/add.cl", kernel("add", "+=") + &kernel("halve", "/="));
    files
        .run(&format!("check --report report -- '{}' script.py", python_tool("python").display()))
        .refused(1, "2 faults");
    let places: Vec<_> = report(&files).iter().map(|line| json!([line["place"], line["host_stack"][0]])).collect();
    assert_eq!(
        json!(places),
        json!([["kernels/add.cl:2", "script.py:5 in work"], ["kernels/add.cl:5", "script.py:5 in work"]])
    );
}
