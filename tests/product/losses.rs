//! What is left after a full disk, a kill and an interrupt.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{PROGRAM, Ran, Scratch, counting_clip, signal, wait_until};

fn drafts(files: &Scratch) -> Vec<String> {
    files.names().into_iter().filter(|name| name.contains(".unfinished-")).collect()
}

#[test]
fn a_full_disk_keeps_what_came_from_a_pipe_and_replaces_nothing() {
    let files = Scratch::new();
    files.ffmpeg("-f lavfi -i color=gray:320x240:r=10:d=20,noise=alls=60:allf=t -pix_fmt yuv420p clip.y4m");
    // The limit leaves room for the files of PoCL's compiler.
    let limited = |source: &str, name: &str| {
        let script = format!(
            "-c 'trap \"\" XFSZ; exec prlimit --fsize=3000000 \"$0\" render {source} -o {name} < clip.y4m' {PROGRAM}"
        );
        Ran::of(&mut files.program("sh", &script))
    };
    for name in ["out.mp4", "out.mkv", "out.webm", "out.y4m"] {
        limited("clip.y4m", name).refused(1, &format!("clscope: {name}"));
        assert!(!files.path(name).exists() && drafts(&files).is_empty(), "{name}");
        limited("-", name).refused(1, "What was recorded until then is in");
        assert!((10..200).contains(&files.times(name).len()), "{name}");
    }
    files.write("out.mp4", "earlier output");
    let ran = limited("-", "out.mp4");
    ran.refused(1, &drafts(&files)[0]);
    assert!(files.read("out.mp4") == b"earlier output" && files.times(&drafts(&files)[0]).len() >= 10);
}

#[test]
fn the_next_run_offers_a_killed_recording_and_clears_a_killed_copy() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(20, 25));
    let next_run = || files.run("render clip.y4m --frames 1 -o next.png").succeeded().stderr;

    let mut child = files.command("render - -o talk.y4m").stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(&files.read("clip.y4m")).unwrap();
    wait_until("all is written", || drafts(&files).iter().any(|name| files.read(name).len() > 20 * 64 * 48));
    assert_eq!(next_run(), "");
    child.kill().and_then(|()| child.wait()).unwrap();
    let recording = drafts(&files).remove(0);
    assert!(recording.starts_with("talk.") && next_run().contains(&recording));
    assert_eq!((files.times(&recording).len(), next_run()), (20, String::new()));

    let mut child = files.command("render pattern:bars,size=64x48 --frames 999999 -o copy.mkv").spawn().unwrap();
    wait_until("the encoder writes", || {
        drafts(&files).first().is_some_and(|name| *name != recording && !files.read(name).is_empty())
    });
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(next_run().contains("removed its unfinished"));
    assert_eq!(drafts(&files), [recording]);
}

#[test]
fn the_first_interrupt_is_answered_while_a_frame_is_stuck() {
    let files = Scratch::new();
    // Nothing reads its output, so the frame never ends.
    let mut child =
        files.command("render pattern:bars -o -").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0; 1]).unwrap();
    signal(child.id(), "-INT");
    assert!(BufReader::new(child.stderr.take().unwrap()).lines().any(|line| line.unwrap().contains("Ctrl-C again")));
    signal(child.id(), "-INT");
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
