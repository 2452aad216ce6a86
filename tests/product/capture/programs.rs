//! Each way of using OpenCL is captured without disturbing the program, and replays to the same bytes.

use serde_json::json;

use super::{captured, edit, field, launches, replays_to_the_same_bytes, run_host, with_host, with_subject};
use crate::support::{ASTRONAUT, Ran, Scratch, python_tool};

/// Gives what the program printed, and the number of launches.
#[track_caller]
fn round_trip(mode: &str) -> (String, usize) {
    let files = with_subject();
    let alone = Ran::of(&mut files.program("./subject", mode)).succeeded();
    assert_eq!(files.run(&format!("capture -o cap -- ./subject {mode}")).succeeded().stdout, alone.stdout);
    // The capture needs nothing of the folder where it was made.
    let elsewhere = Scratch::new();
    std::fs::rename(files.path("cap"), elsewhere.path("moved here")).unwrap();
    drop(files);
    (alone.stdout, replays_to_the_same_bytes(&elsewhere, "'moved here'").len())
}

#[test]
fn sub_buffers_aliases_null_and_host_memory() {
    assert_eq!(round_trip("buffers").1, 6);
}

#[test]
fn includes_options_structs_local_memory_and_an_offset() {
    assert_eq!(round_trip("values").1, 1);
}

#[test]
fn every_image_format_of_the_device() {
    let (formats, launches) = round_trip("formats");
    assert!(launches > 20);
    assert_eq!(formats.trim(), launches.to_string());
}

#[test]
fn every_kind_of_image_and_a_sampler() {
    assert_eq!(round_trip("images").1, 2);
}

#[test]
fn separately_compiled_units() {
    assert_eq!(round_trip("linked").1, 1);
}

#[test]
fn a_user_event_on_an_out_of_order_queue() {
    assert_eq!(round_trip("events").1, 3);
}

#[test]
fn threads_and_child_processes() {
    assert_eq!(round_trip("threads").1, 15);
    assert_eq!(round_trip("children").1, 8);
}

#[test]
fn what_cannot_be_captured_is_listed_and_the_rest_go_on() {
    let lines = captured("unsupported").run("replay cap --json").succeeded().json_lines();
    assert_eq!(field(&lines, "equal"), json!([null, null, true]));
    for (line, reason) in lines.iter().zip(["holds pointers", "that are not its arguments"]) {
        assert!(line["reason"].as_str().unwrap().contains(reason), "{line}");
    }
}

#[test]
fn equal_contents_are_stored_once_and_launches_know_their_sources() {
    let files = captured("chain");
    let launches = launches(&files);
    let sources: Vec<_> = launches.iter().map(|launch| launch["resources"][0]["fed_by"][0]["launch"].clone()).collect();
    assert_eq!(json!(sources), json!([null, 0, 1, null]));
    assert!(launches.iter().all(|launch| launch["seconds"].as_f64().unwrap() > 0.0));
    // The pattern, four results and the source.
    assert_eq!(files.path("cap/data").read_dir().unwrap().count(), 6);
}

#[test]
fn an_edit_shows_in_its_launch_and_with_propagation_in_those_that_it_feeds() {
    let files = captured("chain");
    edit(&files, "cap/programs/0/program.cl", "src[at] * gain", "src[at] * gain + (at == 130)");
    let plain = files.run("replay cap --json");
    let lines = plain.json_lines();
    assert_eq!(field(&lines, "equal"), json!([false, true, true, true]));
    assert_eq!(lines[0]["differences"][0]["pixel"], json!([8, 2]));
    assert_eq!((&lines[0]["differences"][0]["samples"], &lines[0]["varies"]), (&json!(1), &json!(false)));
    plain.refused(1, "The first is launch 0, `scale`");
    assert_eq!(
        field(&files.run("replay cap --json --propagate").json_lines(), "equal"),
        json!([false, false, false, true])
    );
    files.run("replay cap --tolerance 1.01").succeeded();
    files.run("replay cap --tolerance 0.99").refused(1, "1 of 4 launches");
}

#[test]
fn a_result_that_depends_on_timing_is_said_to_vary() {
    // The order in which work-groups take their turns is the scheduler's.
    let kernel = "kernel void k(global int *turns, global int *order) {
        float wait = 0;
        for (int i = 0; i < 2000; i++) wait += sin(wait + i);
        order[get_global_id(0)] = atomic_inc(turns) + (wait > 1e9f);
    }";
    let files = with_subject();
    let with_threads = |words: &str| Ran::of(files.command(words).env("POCL_MAX_PTHREAD_COUNT", "4"));
    with_threads(&format!("capture -o cap -- ./subject kernel {}", super::quoted(kernel))).succeeded();
    // One replay in many may take the same turns by chance.
    let replayed = (0..5).map(|_| with_threads("replay cap --json")).find(|ran| ran.status != Some(0)).unwrap();
    assert_eq!(field(&replayed.json_lines(), "varies"), json!([null, true]));
    replayed.refused(1, "To look for its race: clscope check cap --launch 1");
}

#[test]
fn ffmpeg() {
    let files = Scratch::new();
    let command = |output: &str| {
        let filters = "scale=101:77,format=rgba,hwupload,unsharp_opencl,sobel_opencl,hwdownload,format=rgba";
        format!("-v error -init_hw_device opencl=o:0.0 -filter_hw_device o -i '{ASTRONAUT}' -vf {filters} {output}")
    };
    files.ffmpeg(&command("alone.png"));
    files.run(&format!("capture -o cap -- ffmpeg {}", command("watched.png"))).succeeded();
    assert_eq!(files.read("alone.png"), files.read("watched.png"));
    assert_eq!(replays_to_the_same_bytes(&files, "cap"), ["unsharp_local", "sobel_global"]);
    files.run("render cap --launch 1 -o replayed.png").succeeded();
    assert!(files.image("replayed.png") == files.image("alone.png"));
}

#[test]
fn pyopencl_whose_cache_is_warm() {
    let script = "import numpy, pyopencl, pyopencl.array as array, pyopencl.clmath as clmath
queue = pyopencl.CommandQueue(pyopencl.create_some_context(False))
print(clmath.sin(3 * array.to_device(queue, numpy.arange(999, dtype='f4')) + 1).get().sum())";
    let files = Scratch::new();
    files.write("script.py", script);
    let python = python_tool("python").display().to_string();
    let alone = Ran::of(&mut files.program(&python, "script.py")).succeeded();
    assert_eq!(files.run(&format!("capture -o cap -- '{python}' script.py")).succeeded().stdout, alone.stdout);
    assert_eq!(replays_to_the_same_bytes(&files, "cap"), ["axpb", "axpb", "sin_kernel"]);
}

#[test]
fn a_capture_of_format_version_1_replays() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/capture-v1");
    assert_eq!(replays_to_the_same_bytes(&Scratch::new(), &super::quoted(folder)), ["add"; 2]);
}

#[test]
fn command_buffers_shared_memory_variables_and_the_drivers_own_group_and_version() {
    for (mode, launches) in
        [("command_buffer", 3), ("shared_memory", 2), ("variables", 3), ("local_size", 1), ("later_version", 1)]
    {
        let files = with_host();
        let alone = Ran::of(&mut files.program("./host", mode)).succeeded();
        assert_eq!(files.run(&format!("capture -o cap -- ./host {mode}")).succeeded().stdout, alone.stdout);
        assert_eq!(replays_to_the_same_bytes(&files, "cap").len(), launches, "{mode}");
    }
}

#[test]
fn a_store_that_casts_const_away_is_in_the_next_launchs_input() {
    let files = with_host();
    files.run("capture -o cap -- ./host cast").succeeded();
    let index = String::from_utf8(files.read("cap/capture.jsonl")).unwrap();
    let records = index.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let finished = records.filter(|record| record["seconds"].is_number());
    let resources: Vec<_> = finished.map(|record| record["resources"][0].clone()).collect();
    assert_ne!(resources[0]["before"], resources[0]["after"]);
    assert_eq!(resources[0]["after"], resources[1]["before"]);
}

#[test]
fn unified_shared_memory_on_intels_runtime() {
    let files = with_host();
    let on_intel =
        |words: &str| Ran::of(files.command(words).env("OCL_ICD_VENDORS", python_tool("../lib/libintelocl.so")));
    assert!(on_intel("capture -o cap -- ./host unified_memory").succeeded().stdout.ends_with("2 6\n"));
    assert_eq!(field(&on_intel("replay cap --json").succeeded().json_lines(), "equal"), json!([true]));
}

#[test]
fn a_child_under_another_layer_and_a_library_that_is_opened_again() {
    let files = with_host();
    run_host(&files, "capture -o cap -- ./host sound child").succeeded();
    assert_eq!(replays_to_the_same_bytes(&files, "cap").len(), 4);

    let script = "import ctypes, _ctypes, mmap
for turn in range(2):
    library, platform, count = ctypes.CDLL('libOpenCL.so.1'), ctypes.c_void_p(), ctypes.c_uint()
    library.clGetPlatformIDs(1, ctypes.byref(platform), None)
    print(library.clGetDeviceIDs(platform, ctypes.c_ulong(2), 0, None, ctypes.byref(count)))
    _ctypes.dlclose(library._handle)
    other_work = [mmap.mmap(-1, 16384) for _ in range(64)]";
    files.write("script.py", script);
    assert_eq!(files.run("capture -o none -- python3 script.py").succeeded().stdout, "0\n0\n");
}

#[test]
fn a_binarys_source_is_known_in_the_same_run_and_in_the_next() {
    let files = with_host();
    let capture = |cache: &str| {
        let _ = std::fs::remove_dir_all(files.path("cap"));
        // PoCL keeps its own cache, so that the kernel is not compiled again.
        let of_pocl = std::env::var("XDG_CACHE_HOME")
            .map_or(files.path("pocl"), |usual| std::path::Path::new(&usual).join("pocl"));
        Ran::of(
            files
                .command("capture -o cap -- ./host cached")
                .env("XDG_CACHE_HOME", files.path(cache))
                .env("POCL_CACHE_DIR", of_pocl),
        )
    };
    for _ in 0..2 {
        capture("first").succeeded();
        assert_eq!(replays_to_the_same_bytes(&files, "cap"), ["fill"]);
    }
    capture("second").refused(0, "empty that cache");
    let [launch] = &launches(&files)[..] else { panic!() };
    let result = files.read(&format!("cap/data/{}.bin", launch["resources"][0]["after"].as_str().unwrap()));
    assert!(launch["seconds"].is_f64() && result == 1.5f32.to_le_bytes().repeat(256));
    files.run("check cap").refused(3, "it has no source");
}

#[test]
fn a_launch_is_fed_through_the_host_but_not_through_equal_contents() {
    let files = with_host();
    files.run("capture -o cap -- ./host lookalike round_trips").succeeded();
    let source = |launch: &serde_json::Value| launch["resources"][0]["fed_by"][0]["launch"].clone();
    let launches = launches(&files);
    assert_eq!([source(&launches[1]), source(&launches[4])], [json!(null), json!(3)]);
    assert_eq!(launches[0]["resources"][1]["after"], launches[1]["resources"][0]["before"]);
}
