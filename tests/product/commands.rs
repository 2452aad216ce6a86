//! The command line: what it prints, what it writes, and what it refuses.

use std::process::Stdio;

use serde_json::json;

use crate::support::{ASTRONAUT, Ran, Scratch, counting_clip};

#[test]
fn detect_prints_a_line_for_each_frame() {
    let files = Scratch::new();
    let face = json!([{"x": 177, "y": 66, "w": 95, "h": 95, "score": 40}]);
    assert_eq!(
        files.run(&format!("detect {ASTRONAUT}")).succeeded().json(),
        json!({"frame": 0, "time": 0.0, "objects": face})
    );
    files.write("clip.y4m", counting_clip(9, 25));
    let lines = files.run("detect clip.y4m -f invert --start 5 --frames 2 --stats stats.json").succeeded().json_lines();
    assert_eq!(
        lines,
        [json!({"frame": 5, "time": 0.2, "objects": []}), json!({"frame": 6, "time": 0.24, "objects": []})]
    );
    assert_eq!(files.json("stats.json")["frames"], 2);
}

#[test]
fn render_draws_boxes_into_pictures_but_not_into_arrays() {
    let files = Scratch::new();
    files.run(&format!("render {ASTRONAUT} -f cascade -o boxed.png")).succeeded();
    assert_eq!(files.render("boxed.png").at(177, 100), [60.0, 230.0, 130.0]);
    assert!(files.render(&format!("{ASTRONAUT} -f cascade")) == files.render(ASTRONAUT));
}

#[test]
fn arrays_hold_the_last_stages_own_values() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(3, 25));
    let table = files.render("clip.y4m -f sat");
    let coefficients = files.render("clip.y4m -f bspline");
    assert_eq!(table.kind, "u4");
    assert_eq!(table.shape, [48, 64, 1]);
    assert_eq!(table.at(63, 47), [25.0 * 64.0 * 48.0]);
    assert!(coefficients.kind == "f4" && (coefficients.at(9, 9)[0] - 25.0 / 255.0).abs() < 1e-6);
    let through_floats = files.render("pattern:noise,size=33x21 --frames 1 -f bspline:border=reflect -f 'separable:taps=[1/6 4/6 1/6],border=reflect'");
    let noise = files.render("pattern:noise,size=33x21 --frames 1");
    assert!(through_floats.values.iter().zip(&noise.values).all(|(float, byte)| (float - byte / 255.0).abs() < 5e-6));
}

#[test]
fn frames_go_to_numbered_files_and_through_pipes() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(12, 25));
    std::fs::create_dir(files.path("out")).unwrap();
    files.run("render clip.y4m -o out/%d.png").succeeded();
    assert_eq!(files.render("out --start 10 --frames 1").at(0, 0), [105.0]);
    let mut first = files.command("render clip.y4m -f invert -o -").stdout(Stdio::piped()).spawn().unwrap();
    Ran::of(files.command("render - -o last.npy").stdin(first.stdout.take().unwrap())).succeeded();
    assert!(first.wait().unwrap().success());
    assert_eq!(files.array("last.npy").at(0, 0), [140.0]);
}

#[test]
fn errors_name_their_cause() {
    let files = Scratch::new();
    files.write("ragged.txt", "1 2 3\n4 5");
    files.write("typo.toml", "version = 1\nsorce = \"demo\"");
    files.write("future.toml", "version = 2");
    files.write("huge.y4m", "YUV4MPEG2 W20000 H20000 F25:1\nFRAME\n");
    files.write("clip.y4m", counting_clip(3, 25));
    files.write("huge.cl", " ".repeat(5 << 20));
    std::fs::File::create(files.path("huge.xml")).unwrap().set_len(65 << 20).unwrap();
    for (words, status, cause) in [
        ("demo -f medain", 2, "did you mean `median`"),
        ("demo -f median:szie=5", 2, "did you mean `size`"),
        ("demo -f median:size=4", 2, "`size` must be an odd number from 3 to 31"),
        ("demo -f median:size=5,variant=network-19", 2, "variant `network-19` goes up to `size` 3"),
        ("demo -f gaussian:sigma=0.3,variant=lines", 2, "needs a `sigma` of 0.5"),
        ("demo -f convolve:mask=ragged.txt", 1, "ragged.txt: line 2 has 2 numbers"),
        ("demo -f cascade:model=none.xml", 1, "none.xml"),
        ("demo -f cascade:model=huge.xml", 1, "64 MB"),
        ("demo -f huge.cl", 1, "4 MB"),
        (&format!("demo {}", "-f gray ".repeat(65)), 2, "limit of 64 stages"),
        ("demo:size=20000x2", 2, "16384"),
        ("huge.y4m", 1, "16384"),
        ("missing.mp4", 1, "missing.mp4: No such file"),
        ("clip.y4m --start 3", 1, "--start 3 is beyond the end"),
        ("demo --device nothing", 2, "there is no device `nothing`"),
        ("--preset typo.toml", 1, "line 2: unknown key `sorce`"),
        ("--preset future.toml", 1, "needs a newer clscope"),
        ("", 2, "name a SOURCE"),
    ] {
        files.run(&format!("render {words} -o out.png")).refused(status, cause);
    }
    files.run("render demo -o out.gif").refused(2, "out.gif");
    files.run("render clip.y4m -o ./clip.y4m").refused(2, "would replace the input");
    assert!(!files.path("out.png").exists());
}

#[test]
fn what_is_missing_is_named_and_the_rest_still_works() {
    let files = Scratch::new();
    files.write("clip.mkv", "anything");
    let no_driver = |words| Ran::of(files.command(words).env("OCL_ICD_VENDORS", files.path("none")));
    no_driver("render demo -o out.png").refused(1, "pocl-opencl-icd");
    no_driver("doctor").refused(1, "no kernel can run");
    no_driver("filters").succeeded();
    // PoCL needs the linker.
    std::os::unix::fs::symlink("/usr/bin/ld", files.path("ld")).unwrap();
    let no_ffmpeg = |words: &str| Ran::of(files.command(words).env("PATH", files.path("")));
    no_ffmpeg("render clip.mkv -o out.png").refused(1, "apt install ffmpeg");
    no_ffmpeg("render demo --frames 1 -o out.mp4").refused(1, "apt install ffmpeg");
    no_ffmpeg(&format!("render {ASTRONAUT} -o out.y4m")).succeeded();
}

#[test]
fn doctor_says_when_image_kernels_do_not_build() {
    let files = Scratch::new();
    assert!(files.run("doctor").succeeded().stdout.contains("ok    OpenCL images"));
    let stdout = Ran::of(files.command("doctor").env("POCL_EXTRA_BUILD_FLAGS", "-D_cl_read_imagef=no_images")).stdout;
    assert!(stdout.contains("ok    OpenCL  ") && stdout.contains("no    OpenCL images"), "{stdout}");
}

#[test]
fn lists_are_json_when_asked() {
    let files = Scratch::new();
    let median = files.run("filters median --json").succeeded().json();
    assert_eq!(median[0]["variants"][0], "auto");
    assert_eq!(median[0]["params"][0]["name"], "size");
    assert_eq!(median[0]["params"][0]["max"], 31);
    assert_eq!(files.run("devices --json").succeeded().json()[0]["index"], 0);
    assert!(files.run("completions bash").succeeded().stdout.contains("--time-limit"));
    assert!(files.run("cameras --json").succeeded().json().is_array());
}

#[test]
fn bench_prints_a_row_for_each_variant_and_draws_a_chart() {
    let files = Scratch::new();
    let ran = files.run("bench 'separable 3' --variants --size 33x31 --size 410x409 --chart chart.svg").succeeded();
    let rows: Vec<&str> =
        ran.stdout.lines().filter_map(|row| row.split_once(",410x409,")).map(|(start, _)| start).collect();
    let peers = ["clscope", "clscope:naive", "clscope:vectors", "clscope:local", "clscope:fused", "clscope:matrix"]
        .map(|peer| format!("{peer},separable 3 rgba8"));
    assert!(
        ran.stdout.starts_with("peer,case,size,microseconds,detections\nfloor,copy rgba8,33x31,") && rows[1..] == peers,
        "{}",
        ran.stdout
    );
    let chart = String::from_utf8(files.read("chart.svg")).unwrap();
    assert_eq!(
        roxmltree::Document::parse(&chart).unwrap().descendants().filter(|node| node.has_tag_name("polyline")).count(),
        1 + peers.len()
    );
    files.run("bench medain").refused(2, "did you mean `median");
}

#[test]
fn a_closed_pipe_or_a_full_disk_is_named() {
    let files = Scratch::new();
    let mut child =
        files.command("render pattern:bars -o -").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    Ran::from(child.wait_with_output().unwrap()).refused(1, "standard output");
    Ran::of(files.command("render pattern:bars -o -").stdout(std::fs::File::create("/dev/full").unwrap()))
        .refused(1, "No space left");
}
