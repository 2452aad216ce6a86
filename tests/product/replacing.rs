//! What an output may replace: no input, and no whole result by a part.

use std::io::Write;
use std::process::{Child, Stdio};

use crate::support::{PROGRAM, Ran, Scratch, counting_clip, signal, wait_until};

const KERNEL: &str = "#include \"gain.h\"
kernel void k(global const uchar *src, global uchar *dst, constant float *taps, int width) {
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = src[i] * GAIN * taps[0];
}";

#[test]
fn no_option_writes_over_a_file_that_the_command_reads() {
    let files = Scratch::new();
    files.write("k.cl", KERNEL);
    files.write("gain.h", "#define GAIN 1\n");
    files.write("taps.txt", "1\n");
    files.write("clip.y4m", counting_clip(2, 25));
    files.write("p.toml", "version = 1\nsource = \"clip.y4m\"\n");
    files.write(
        "l.launch.toml",
        "version = 1\nsource = \"k.cl\"\n[resources]\ntaps = { type = \"float\", from = \"t.npy\" }",
    );
    for name in ["a.png", "b.png", "t.npy", "shots/s%d.png"] {
        files.write("shots/.keep", "");
        files.run(&format!("render clip.y4m --frames 1 -o {name}")).succeeded();
    }
    std::os::unix::fs::symlink("a.png", files.path("link.png")).unwrap();
    let kernel = "-f k.cl:taps=taps.txt";
    for (words, name) in [
        (format!("render a.png {kernel} -o out.png --stats"), "k.cl"),
        (format!("render a.png {kernel} -o out.png --stats"), "gain.h"),
        (format!("detect a.png {kernel} --stats"), "taps.txt"),
        (format!("tune a.png {kernel} --stats"), "a.png"),
        (format!("check a.png {kernel} --expect b.png --stats"), "b.png"),
        (format!("profile a.png {kernel} --cost-map"), "link.png"),
        (format!("bench {kernel} --chart"), "k.cl"),
        ("render a.png -f l.launch.toml -o".into(), "t.npy"),
        ("render a.png -f l.launch.toml -o out.png --stats".into(), "l.launch.toml"),
        ("render a.png -f blend:with=b.png -o".into(), "b.png"),
        ("render --preset p.toml -o out.png --stats".into(), "p.toml"),
        ("render a.png -o b.png --stats".into(), "b.png"),
        ("render shots -o".into(), "shots/s0.png"),
        ("detect shots/s%d.png --stats".into(), "shots/s0.png"),
        ("a.png --screenshot".into(), "a.png"),
        ("a.png --stats".into(), "a.png"),
    ] {
        let before = files.read(name);
        files.run(&format!("{words} {name}")).refused(2, "would replace the input");
        assert!(files.read(name) == before, "{words} {name}");
    }
    assert!(!files.path("out.png").exists());
    files.run("render a.png -o new%d.png --stats new1.png").refused(2, "in use");
}

#[test]
fn a_number_mark_is_read_as_ffmpeg_reads_it_and_a_video_takes_none() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(2, 25));
    files.run("render clip.y4m -o w%4d.png").succeeded();
    assert_eq!(files.names(), ["clip.y4m", "w0000.png", "w0001.png"]);
    assert_eq!(files.times("w%4d.png").len(), 2);
    files.run("render clip.y4m -o w%04d.mp4").refused(2, "a video is one file");
    files.run("render clip.y4m -o 100%done.y4m").succeeded();
}

#[test]
fn a_shorter_sequence_is_not_mixed_with_the_one_before() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(20, 25));
    files.run("render clip.y4m -o f%02d.png").succeeded();
    let ran = files.run("render clip.y4m -f invert --frames 5 -o f%02d.png").succeeded();
    assert_eq!((files.times("f%02d.png").len(), files.render("f%02d.png").values[0]), (5, 210.0));
    let aside = files.names().into_iter().find(|name| name.starts_with("earlier-frames-")).unwrap();
    assert!(ran.stderr.contains(&aside) && files.times(&aside).len() == 15, "{}", ran.stderr);
    assert_eq!(files.names().len(), 8);

    files.write("broken/1.png", files.read("f00.png"));
    files.write("broken/2.png", "not a picture");
    files.run("render broken -f invert -o f%02d.png").refused(1, "2.png");
    assert_eq!((files.render("f00.png").values[0], files.names().len()), (250.0, 9));
}

/// Starts a command, and gives it some frames through a pipe that stays open.
fn start_on_a_pipe(mut command: std::process::Command) -> Child {
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Far more than the pipe and the reader hold, so some frames have been through the chain.
    let clip = counting_clip(20, 25);
    let frames = &clip[clip.iter().position(|byte| *byte == b'\n').unwrap() + 1..];
    child.stdin.as_mut().unwrap().write_all(&[&clip[..], &frames.repeat(3)].concat()).unwrap();
    child
}

#[test]
fn a_signal_keeps_both_the_older_output_and_the_part() {
    for (name, older, signal_name) in [
        ("out.mp4", "out.mp4", "-INT"),
        ("out.y4m", "out.y4m", "-TERM"),
        ("out.png", "out.png", "-HUP"),
        ("out%d.png", "out0.png", "-TERM"),
    ] {
        let files = Scratch::new();
        files.write(older, "earlier output");
        let mut child =
            start_on_a_pipe(files.program("env", &format!("--default-signal {PROGRAM} render - -o {name}")));
        let pipe = child.stdin.take();
        signal(child.id(), signal_name);
        let ran = Ran::from(child.wait_with_output().unwrap());
        drop(pipe);
        let part = files.names().into_iter().find(|name| name.contains(".unfinished-")).expect(&ran.stderr);
        ran.refused(1, &part);
        assert!(files.read(older) == b"earlier output" && !files.times(&part).is_empty(), "{name}");
        files.run("render pattern:bars,size=8x8 --frames 1 -o next.png").succeeded();
        assert!(files.path(&part).exists(), "{name}");
    }
}

#[test]
fn a_pipe_that_breaks_keeps_the_older_output_and_nohup_is_respected() {
    let files = Scratch::new();
    files.write("out.y4m", "earlier output");
    let mut child = start_on_a_pipe(files.command("render - -o out.y4m"));
    child.stdin.as_mut().unwrap().write_all(b"not a frame\n").unwrap();
    Ran::from(child.wait_with_output().unwrap()).refused(1, ".unfinished-");
    assert_eq!(files.read("out.y4m"), b"earlier output");

    let child = start_on_a_pipe(files.program("nohup", &format!("{PROGRAM} render - -o out.y4m")));
    signal(child.id(), "-HUP");
    Ran::from(child.wait_with_output().unwrap()).succeeded();
    assert_eq!(files.times("out.y4m").len(), 80);
}

#[test]
fn one_sigterm_ends_a_frame_that_is_stuck() {
    let files = Scratch::new();
    // Nothing reads its output, so the frame never ends.
    let mut child =
        files.command("render pattern:bars -o -").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0; 1]).unwrap();
    wait_until("it ends", {
        signal(child.id(), "-TERM");
        || child.try_wait().unwrap().is_some()
    });
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
