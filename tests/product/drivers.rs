//! Other drivers and desktops: Intel's runtime, devices that a layer imitates, and Wayland.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::debugging::with_buffers;
use crate::support::{Ran, Scratch, TIMEOUT, python_tool, wait_until};
use crate::xvfb::BARS;

static LAYER: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("other_device.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/product/other_device.c");
    Ran::of(Command::new("cc").args(["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", source, "-o"]).arg(&library))
        .succeeded();
    library
});

/// On Intel's CPU runtime, with the `ways` that `other_device.c` lists.
fn on_intel(files: &Scratch, ways: &str, words: &str) -> Command {
    let mut command = files.command(words);
    command.env("OCL_ICD_VENDORS", python_tool("../lib/libintelocl.so"));
    command.env("OPENCL_LAYERS", &*LAYER).env("DEVICE_IS", ways);
    command
}

#[test]
fn intels_runtime_runs_the_filters_and_the_debugger() {
    let files = Scratch::new();
    let stdout = Ran::of(&mut on_intel(&files, "", "doctor")).succeeded().stdout;
    assert!(
        ["Intel", "ok    OpenCL images", "ok    Long loops", "ok    Debugger"]
            .iter()
            .all(|words| stdout.contains(words)),
        "{stdout}"
    );
    Ran::of(&mut on_intel(&files, "gpu", "selftest median sat --size 97x67")).succeeded();
}

#[test]
fn work_groups_keep_to_the_limits_of_each_axis_and_of_each_kernel() {
    let files = Scratch::new();
    files.write("k.cl", with_buffers("uchar", "dst[i] = src[i];"));
    for filters in ["-f median:size=11,variant=radix -f k.cl", "-f gaussian:sigma=9", "-f convolve:variant=registers"] {
        let expected = files.render(&format!("pattern:noise,size=128x96 {filters}"));
        for ways in ["gpu flat", "gpu crowded"] {
            let ran =
                Ran::of(&mut on_intel(&files, ways, &format!("render pattern:noise,size=128x96 {filters} -o own.npy")));
            assert_eq!(ran.succeeded().stderr.matches("warning").count(), 0);
            let found = files.array("own.npy");
            let worst = found.values.iter().zip(&expected.values).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
            assert!(worst <= 1.0, "{filters} as {ways} is off by {worst}");
        }
    }
}

#[test]
fn auto_passes_over_a_variant_that_the_driver_gets_wrong() {
    let files = Scratch::new();
    let render = |wrong: &str, cache: &str| {
        let mut command = on_intel(&files, "", "render pattern:noise,size=64x48 -f median:size=11 -o own.npy");
        Ran::of(command.env("WRONG_KERNELS", wrong).env("XDG_CACHE_HOME", files.path(cache)))
    };
    // The second time, it is remembered.
    for wrong in ["median_histogram", "none"] {
        let stderr = render(wrong, "cache").succeeded().stderr;
        assert!(stderr.contains("`histogram` is wrong on this driver") && stderr.contains("`radix` runs"), "{stderr}");
        assert_eq!(files.array("own.npy").values, files.render("pattern:noise,size=64x48 -f median:size=11").values);
    }
    render("median", "another cache").refused(1, "no variant gives the right result on this driver");
}

#[test]
fn a_driver_that_ends_long_loops_is_warned_of() {
    let files = Scratch::new();
    let is_warned = |wrong: &str| {
        let mut command = on_intel(&files, "llvmpipe", "render pattern:noise,size=64x48 -f median -o own.npy");
        Ran::of(command.env("WRONG_KERNELS", wrong)).succeeded().stderr.contains("may be wrong on large frames")
    };
    assert!(is_warned("count_iterations") && !is_warned("none"));
}

#[test]
fn a_device_with_too_old_a_language_is_refused_with_advice() {
    let files = Scratch::new();
    Ran::of(&mut on_intel(&files, "gpu old", "render demo -f invert -o a.png")).refused(1, "only OpenCL C 1.1");
}

#[test]
fn on_a_gpu_a_checked_launch_is_made_in_parts() {
    let files = Scratch::new();
    let check = |ways: &str, body: &str| {
        files.write("k.cl", with_buffers("uchar", body));
        Ran::of(&mut on_intel(
            &files,
            ways,
            "check pattern:noise,size=256x128 -f k.cl --frames 1 --json --time-limit 100",
        ))
    };
    // A work-group that ran twice or never would show as a fault of its own.
    for body in
        ["dst[i] = src[i];", "dst[i] = src[i + 1];", "for (volatile int n = 0; n < 9000 && x == 9; n++); dst[i] = 1;"]
    {
        let [whole, in_parts] = ["", "gpu"].map(|ways| check(ways, body).json()["faults"].clone());
        assert_eq!((&in_parts, whole.as_array().unwrap().len()), (&whole, usize::from(body.contains("+ 1"))));
    }
    let hang = check("gpu", "for (volatile int n = 0; n >= 0 && i > 30000;) n &= 1;");
    assert!(
        hang.stderr.contains("it hangs: after 0.25 s") && hang.stderr.contains("CLSCOPE_GPU_SECONDS"),
        "{}",
        hang.stderr
    );
}

#[test]
fn on_a_gpu_the_trial_of_a_slow_kernel_is_made_in_parts() {
    let files = Scratch::new();
    files.write("k.cl", with_buffers("uchar", "if (x < width / 2) dst[i] = src[i];"));
    let [fast, slow] = ["1000", "0.000001"].map(|seconds| {
        files.write("launches", "");
        let mut command = on_intel(&files, "gpu", "render pattern:noise,size=128x64 --frames 1 -f k.cl -o out.png");
        let ran = Ran::of(command.env("CLSCOPE_GPU_SECONDS", seconds).env("LAUNCH_LOG", files.path("launches")));
        let stderr = ran.succeeded().stderr;
        assert!(stderr.contains("leaves 50% of `output` unwritten"), "{stderr}");
        let launches = std::fs::read_to_string(files.path("launches")).unwrap();
        // A guarded launch has two more arguments.
        ["k 3", "k 5"].map(|launch| launches.lines().filter(|line| *line == launch).count())
    });
    // The plain build cannot be launched in parts, so only a fast kernel is compared with it.
    assert_eq!([fast[0], slow[0]], [1, 0]);
    assert!(slow[1] > 2 * fast[1], "{slow:?} and {fast:?}");
}

#[test]
fn under_wayland_the_window_fits_the_screen_and_the_chain_goes_on_while_it_is_hidden() {
    let files = Scratch::new();
    // After a second without input it blanks its screen, and lets no window draw.
    let options =
        "--backend=headless-backend.so --use-gl --width=1024 --height=640 --socket=wl --idle-time=1 --no-config";
    let mut weston = files.program("timeout", &format!("{} weston {options}", TIMEOUT.as_secs()));
    let mut weston = weston.env("XDG_RUNTIME_DIR", files.path("")).stderr(Stdio::null()).spawn().unwrap();
    wait_until("Weston has started", || files.path("wl").exists());
    let run =
        |words: &str| Ran::of(files.command(words).env("XDG_RUNTIME_DIR", files.path("")).env("WAYLAND_DISPLAY", "wl"));
    let played = run("pattern:bars,size=640x360 -f median --frames 100 --screenshot window.png --stats stats.json");
    let with_glx = run("pattern:bars --gl glx");
    crate::support::signal(weston.id(), "-TERM");
    weston.wait().unwrap();

    played.succeeded();
    with_glx.refused(1, "XWayland");
    assert_eq!(files.json("stats.json")["frames"], 100);
    let window = files.image("window.png");
    assert!(window.width() <= 1024 && window.height() <= 640);
    assert!(BARS.iter().all(|bar| window.pixels().filter(|pixel| pixel.0 == *bar).count() > 10_000));
}

#[test]
fn video_is_written_with_whichever_encoder_there_is() {
    let files = Scratch::new();
    let real = Ran::of(Command::new("sh").args(["-c", "command -v ffmpeg"])).stdout;
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in *-encoders*) {0} \"$@\" | grep -v ' lib';; *) exec {0} \"$@\";; esac\n",
        real.trim()
    );
    files.write("bin/ffmpeg", script);
    std::fs::set_permissions(files.path("bin/ffmpeg"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", files.path("bin").display(), std::env::var("PATH").unwrap());
    let render = |name: &str| {
        Ran::of(files.command(&format!("render demo:size=160x120 --frames 5 -o {name}")).env("PATH", &path))
    };
    for name in ["a.mp4", "a.mkv"] {
        render(name).succeeded();
        let probe = format!("-v error -count_frames -show_entries stream=codec_name,nb_read_frames -of csv=p=0 {name}");
        assert_eq!(Ran::of(&mut files.program("ffprobe", &probe)).stdout.trim(), "mpeg4,5");
    }
    render("a.webm").refused(1, "none of the encoders libvpx-vp9, libvpx");
}
