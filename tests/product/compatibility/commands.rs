//! Commands, flags, exit statuses and the output that scripts read.

use std::process::Stdio;

use serde_json::{Value, json};

use super::{colour_clip, copy_fixtures, is_valid_usage};
use crate::support::{ASTRONAUT, Ran, Scratch, assert_near, counting_clip};
use crate::xvfb::{DUMP_VARIABLE, XvfbSession};

/// Every field of `sample` must be in `found`, with the same type. An array's first element stands for all of them.
#[track_caller]
fn assert_has_fields(found: &Value, sample: &Value) {
    match (found, sample) {
        (Value::Object(fields), Value::Object(samples)) => {
            for (name, sample) in samples {
                assert_has_fields(fields.get(name).unwrap_or_else(|| panic!("no `{name}` in {found}")), sample);
            }
        }
        (Value::Array(items), Value::Array(samples)) => {
            assert_eq!(items.is_empty(), samples.is_empty(), "{found} is not like {sample}");
            for item in items.iter() {
                assert_has_fields(item, &samples[0]);
            }
        }
        (Value::Number(number), Value::Number(sample)) => {
            assert!(sample.is_f64() || !number.is_f64(), "{found} is not an integer");
        }
        _ => assert_eq!(std::mem::discriminant(found), std::mem::discriminant(sample), "{found} is not like {sample}"),
    }
}

fn stats_sample() -> Value {
    json!({"frames": 1, "dropped": 0, "fps": 0.5, "frame_ms": {"p50": 0.5, "p99": 0.5}, "device": ""})
}

fn with_clips() -> Scratch {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(4, 25));
    files.write("colour.y4m", colour_clip());
    files
}

#[test]
fn the_exit_status_is_0_for_done_1_for_failed_and_2_for_wrong_usage() {
    let files = with_clips();
    files.write("broken.cl", "kernel void k(global const uchar *a, global uchar *b) { nothing; }");
    for (words, status) in [
        ("--help", 0),
        ("-h", 0),
        ("--version", 0),
        ("-V", 0),
        ("help render", 0),
        ("doctor", 0),
        ("filters", 0),
        ("filters median", 0),
        ("devices", 0),
        ("selftest invert gray --size 3x2 --size 2x3", 0),
        ("completions bash", 0),
        ("completions zsh", 0),
        ("completions fish", 0),
        ("completions elvish", 0),
        ("completions powershell", 0),
        ("render missing.png -o out.png", 1),
        ("render clip.y4m -f broken.cl -o out.png", 1),
        ("render --preset missing.toml -o out.png", 1),
        ("check clip.y4m -f broken.cl", 1),
        ("render clip.y4m", 2),
        ("render clip.y4m -o out.png --no-such-flag", 2),
        ("render clip.y4m -o out.png -f no-such-filter", 2),
        ("render clip.y4m -o out.png -f median:no_such_key=1", 2),
        ("render clip.y4m -o out.png -f median:size=many", 2),
        ("render clip.y4m -o out.png --device no-such-device", 2),
    ] {
        let ran = files.run(words);
        assert_eq!(ran.status, Some(status), "{words}: {}", ran.stderr);
        assert_eq!(ran.stdout.is_empty(), status != 0, "{words}: only results go to stdout");
    }
}

#[test]
fn flags_that_are_slow_or_need_hardware_are_accepted() {
    let files = with_clips();
    files.write("empty.toml", "version = 1");
    assert!(!is_valid_usage(&files, "selftest --no-such-flag"));
    let chain_flags = "clip.y4m --preset empty.toml -f gray --filter invert --frames 1 --start 1 --stats stats.json \
        --matrix bt709 --range full --mirror --camera-mode 640x480@30:yuyv422 --device 0 -v";
    for words in [
        "selftest",
        "selftest --thorough",
        "bench",
        "render camera -o out.png",
        "render camera:1 -o out.png",
        &format!("detect {chain_flags}"),
        &format!("check {chain_flags}"),
        &format!("tune {chain_flags}"),
        &format!("render {chain_flags} -o out.png"),
    ] {
        assert!(is_valid_usage(&files, words), "{words}");
    }
    let cases = "median convolve separable box sat gaussian bspline recursive zoom threshold unsharp smooth gray \
        invert sobel cascade ferns balls 'median 5' 'median 5 rgba8'";
    assert!(is_valid_usage(&files, &format!("bench {cases}")));
    assert!(!is_valid_usage(&files, "bench no-such-case"));
}

#[test]
fn chain_flags_keep_their_meanings() {
    let files = with_clips();
    let device = files.run("devices --json").succeeded().json()[0]["name"].as_str().unwrap().to_owned();
    files.write("preset.toml", "version = 1\nsource = \"./clip.y4m\"\n[[stage]]\nfilter = \"invert\"");
    for (words, level) in [
        ("clip.y4m", 35.0),
        ("clip.y4m --start 1 --frames 2 --device 0 -v", 25.0),
        (&format!("clip.y4m --filter invert --verbose --device {}", shlex::try_quote(&device).unwrap()), 220.0),
        ("--preset preset.toml", 220.0),
        ("--preset preset.toml -f invert", 35.0),
        ("pattern:bars,size=8x1 --frames 1 --preset preset.toml", 0.0),
    ] {
        assert_eq!(files.render(words).at(0, 0)[0], level, "{words}");
    }

    for (flags, [red_weight, blue_weight], is_full) in [
        ("", [0.299, 0.114], false),
        ("--matrix bt601 --range full", [0.299, 0.114], true),
        ("--matrix bt709 --range limited", [0.2126, 0.0722], false),
        ("--matrix bt2020", [0.2627, 0.0593], false),
    ] {
        let luma = if is_full { 100.0 } else { (100.0 - 16.0) * 255.0 / 219.0 };
        let chroma_scale = if is_full { 1.0 } else { 255.0 / 224.0 };
        let red = luma + 2.0 * (1.0 - red_weight) * (170.0 - 128.0) * chroma_scale;
        let blue = luma + 2.0 * (1.0 - blue_weight) * (110.0 - 128.0) * chroma_scale;
        let green = (luma - red_weight * red - blue_weight * blue) / (1.0 - red_weight - blue_weight);
        assert_near(files.render(&format!("colour.y4m {flags}")).at(0, 0), &[red, green, blue], 1.0, flags);
    }
    assert_eq!(files.render("colour.y4m --mirror").at(1, 0), files.render("colour.y4m").at(0, 0));
}

#[test]
fn render_writes_every_kind_of_output() {
    let files = with_clips();
    for (output, written) in [
        ("out.png", "out.png"),
        ("out.jpg", "out.jpg"),
        ("frame%04d.png", "frame0003.png"),
        ("out.npy", "out.npy"),
        ("out.y4m", "out.y4m"),
        ("out.mp4", "out.mp4"),
        ("out.mkv", "out.mkv"),
        ("out.webm", "out.webm"),
    ] {
        files.run(&format!("render clip.y4m --output {output}")).succeeded();
        assert_near(&files.render(written).at(9, 9)[..1], &[35.0], 2.0, output);
    }
    let mut writer = files.command("render clip.y4m -o - --stats stats.json").stdout(Stdio::piped()).spawn().unwrap();
    Ran::of(files.command("render - -o piped.npy").stdin(writer.stdout.take().unwrap())).succeeded();
    assert!(writer.wait().unwrap().success());
    assert_eq!(files.array("piped.npy").at(9, 9), [35.0]);
    assert_has_fields(&files.json("stats.json"), &stats_sample());
    assert_eq!(files.json("stats.json")["frames"], 4);

    files.run(&format!("render {ASTRONAUT} -f cascade:min=80 --no-boxes -o plain.png")).succeeded();
    assert!(files.image("plain.png") == files.image(ASTRONAUT));
}

#[test]
fn detect_keeps_its_fields() {
    let found = Scratch::new().run(&format!("detect {ASTRONAUT}")).succeeded().json();
    let face = json!({"x": 177, "y": 66, "w": 95, "h": 95, "score": 40});
    assert_has_fields(&found, &json!({"frame": 0, "time": 0.0, "objects": [face]}));
    for (name, value) in face.as_object().unwrap() {
        assert_eq!(found["objects"][0][name], *value, "{name}");
    }
}

#[test]
fn check_keeps_its_fields_and_fault_names() {
    let files = Scratch::new();
    copy_fixtures("examples", &files, ".");
    let source = "pattern:noise,size=24x16";
    let ran = files.run(&format!("check {source} -f planted_faults.cl --json --pixel 3,5 --time-limit 60"));
    assert_eq!(ran.status, Some(1));
    let found = ran.json();
    let fault = json!({"kernel": "", "fault": "", "count": 1, "pixels": [[0]]});
    let trace = json!({"pixel": [0], "global_id": [0], "truncated": false, "printed": ""});
    assert_has_fields(&found, &json!({"file": "", "frame": 0, "faults": [fault], "trace": trace}));
    let faults = found["faults"].as_array().unwrap();
    let read = faults.iter().find(|fault| fault["fault"] == "read-outside").unwrap();
    assert_has_fields(read, &json!({"example": "", "place": ""}));
    assert_eq!(read["place"], "planted_faults.cl:5");

    let lines = files.run(&format!("check {source} -f start.cl --json --timeout 60")).succeeded().json_lines();
    assert_eq!(lines.len(), 3);
    assert_has_fields(&lines[2], &json!({"file": "", "frame": 2, "faults": [], "trace": null}));

    files.write(
        "stray.cl",
        "kernel void k(global const uchar *a, global uchar *b, int width) {
            int i = get_global_id(1) * width + get_global_id(0), table[2] = {1, 2};
            b[i] = table[i];
            if (i == 0) b[-1] = 0;
        }",
    );
    let found = files.run(&format!("check {source} -f stray.cl --json --pixel 0:0")).json();
    for name in ["stray-store", "outside-array"] {
        assert!(found["faults"].as_array().unwrap().iter().any(|fault| fault["fault"] == name), "{name}: {found}");
    }
}

#[test]
fn lists_keep_their_fields() {
    let files = Scratch::new();
    let device = json!({
        "index": 0, "name": "", "type": "", "vendor": "", "platform": "", "version": "", "driver": "",
        "compute_units": 1, "memory_bytes": 1, "max_buffer_bytes": 1, "local_bytes": 1, "constant_bytes": 1,
        "max_work_group": 1, "fp64": true
    });
    let devices = files.run("devices --json").succeeded().json();
    assert_has_fields(&devices, &json!([device]));
    assert!(devices.as_array().unwrap().iter().any(|device| device["type"] == "cpu"), "{devices}");

    let filter = json!({"name": "", "summary": "", "variants": [""], "params": [{"name": "", "type": "", "help": ""}]});
    assert_has_fields(&files.run("filters median --json").succeeded().json(), &json!([filter]));

    files.run("cameras").succeeded();
    for camera in files.run("cameras --json").succeeded().json().as_array().unwrap() {
        assert_has_fields(camera, &json!({"index": 0, "name": "", "path": "", "modes": [""]}));
    }
}

#[test]
fn bench_keeps_its_columns() {
    let files = Scratch::new();
    let csv = files.run("bench invert --size 16x8 --variants --launches --chart chart.svg").succeeded().stdout;
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0][..5], ["peer", "case", "size", "microseconds", "detections"]);
    let row = rows.iter().find(|row| row[..3] == ["clscope", "invert rgba8", "16x8"]).expect(&csv);
    assert!(row[3].parse::<f64>().is_ok() && row[4].is_empty(), "{csv}");
    assert!(String::from_utf8(files.read("chart.svg")).unwrap().contains("<svg"));
}

#[test]
fn the_last_line_of_tune_is_a_filter_argument() {
    let files = Scratch::new();
    copy_fixtures("examples", &files, ".");
    let source = "pattern:noise,size=8x1 --frames 1";
    let stdout = files.run(&format!("tune {source} -f start.cl:amount=0.5 --time-limit 60")).succeeded().stdout;
    let tuned = stdout.lines().last().unwrap();
    assert_eq!(
        files.render(&format!("{source} -f {tuned}")),
        files.render(&format!("{source} -f start.cl:amount=0.5"))
    );
}

#[test]
fn the_viewer_keeps_its_flags() {
    let session = XvfbSession::new();
    let files = &session.files;
    files.write("clip.y4m", counting_clip(4, 25));
    for flags in ["--sharing auto --gl auto", "--sharing copy --gl glx", "--gl egl"] {
        let mut command = session.command(&format!(
            "clip.y4m -f invert --start 1 --frames 2 --unpaced --window 800x500 --screenshot shot.png \
            --stats stats.json --matrix bt601 --range full --mirror --device 0 -v {flags}"
        ));
        // Users run the viewer without the dump, and no other window test does.
        Ran::of(command.env_remove(DUMP_VARIABLE)).succeeded();
        let shot = files.image("shot.png");
        assert_eq!(shot.dimensions(), (800, 500));
        assert!(shot.pixels().filter(|pixel| pixel.0 == [230; 3]).count() > 64 * 48, "{flags}");
        let stats = files.json("stats.json");
        assert_has_fields(&stats, &stats_sample());
        assert_has_fields(&stats, &json!({"gl": "", "sharing": ""}));
        assert_eq!(stats["frames"], 2);
    }
    assert!(!is_valid_usage(files, "--sharing no-such-mode"));
    assert!(is_valid_usage(files, "--sharing gl") && is_valid_usage(files, "--sharing external"));
}
