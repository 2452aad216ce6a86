//! Sound, subtitles and tags, from a source into a video.

use std::process::Stdio;

use crate::support::{PROGRAM, Ran, Scratch, has_encoder, signal, wait_until};

pub const PICTURE: &str = "-f lavfi -i testsrc2=64x48:r=25:d=4";
/// Silence, and then a tone from 2 s on.
pub const LATE_TONE: &str = "-f lavfi -i \"aevalsrc='if(gte(t,2),0.5*sin(6000*t),0)':s=48000:d=4\"";

/// The sound's samples, at 48 kHz.
fn samples(files: &Scratch, name: &str) -> Vec<i32> {
    // The filter puts silence before sound that begins late.
    files.ffmpeg(&format!(
        "-i {name} -map 0:a:0 -af aresample=async=1:first_pts=0:min_hard_comp=0.001 -ac 1 -f s32le sound.raw"
    ));
    bytemuck::pod_collect_to_vec(&files.read("sound.raw"))
}

/// When the sound becomes loud, and when it ends, in seconds.
pub fn onset_and_end(files: &Scratch, name: &str) -> [f64; 2] {
    let samples = samples(files, name);
    [samples.iter().position(|sample| *sample > 1 << 28).unwrap(), samples.len()].map(|count| count as f64 / 48_000.0)
}

#[test]
fn sound_is_copied_where_it_can_be_and_stays_in_step() {
    let files = Scratch::new();
    files.ffmpeg(&format!("{PICTURE} {LATE_TONE} -c:v ffv1 -c:a pcm_s24le pcm.mkv"));
    files.ffmpeg("-i pcm.mkv -c:a aac aac.mp4");
    for (source, options, codec, is_exact) in [
        ("pcm.mkv", "--lossless -o out.mkv", "pcm_s24le", true),
        ("pcm.mkv", "-o out.mkv", "pcm_s24le", true),
        ("pcm.mkv", "--lossless -o out.mp4", "alac", true),
        ("pcm.mkv", "-o out.mp4", "aac", false),
        ("aac.mp4", "-o out.mp4", "aac", true),
        ("aac.mp4", "-o out.webm", "opus", false),
    ] {
        let name = options.rsplit(' ').next().unwrap();
        let ran = files.run(&format!("render {source} {options}")).succeeded();
        assert_eq!(files.probe("stream=codec_name -select_streams a", name).trim(), codec);
        assert_eq!(ran.stderr.contains("the sound is compressed"), !is_exact, "{options}: {}", ran.stderr);
        let whole = 4 * 48_000 - 1024;
        assert_eq!(samples(&files, name)[..whole] == samples(&files, source)[..whole], is_exact, "{source} {options}");
        files.run(&format!("render {source} --start 30 --frames 40 {options}")).succeeded();
        let [onset, end] = onset_and_end(&files, name);
        assert!((onset - 0.8).abs() < 0.01 && (end - 1.6).abs() < 0.1, "{source} {options}: {onset}, {end}");
        assert_eq!(files.times(name)[..2], [0.0, 0.04]);
    }
}

#[test]
fn a_films_six_channels_fit_every_container() {
    let files = Scratch::new();
    files.ffmpeg(&format!("{PICTURE} {LATE_TONE} -t 0.2 -af pan=5.1(side)|c0=c0 -c:a ac3 film.mkv"));
    for name in ["out.mp4", "out.mkv", "out.webm"] {
        files.run(&format!("render film.mkv -o {name}")).succeeded();
        assert_eq!(files.probe("stream=channels -select_streams a", name).trim().trim_end_matches(','), "6", "{name}");
    }
}

#[test]
fn a_clip_that_is_cut_inside_its_sound_keeps_what_there_is() {
    let files = Scratch::new();
    files.ffmpeg(&format!("{PICTURE} {LATE_TONE} -c:a pcm_s16le -ac 2 whole.avi"));
    let whole = files.read("whole.avi");
    let chunk = whole[..whole.len() * 3 / 4].windows(4).rposition(|name| name == b"01wb").unwrap();
    files.write("cut.avi", &whole[..chunk + 9]);
    assert!(files.run("render cut.avi -o out.mp4").succeeded().stderr.contains("some of the sound is damaged"));
    assert!((onset_and_end(&files, "out.mp4")[0] - 2.0).abs() < 0.01);
}

#[test]
fn subtitles_title_date_and_copyright_are_kept_and_location_is_not() {
    let files = Scratch::new();
    files.write("s.srt", "1\n00:00:00,200 --> 00:00:00,600\nEarly\n\n2\n00:00:02,000 --> 00:00:03,000\nGrüße\n");
    let tags = "-metadata title='A \"title\"; -y' -metadata copyright='© Someone' -metadata date=2020 \
        -metadata creation_time=2020-01-02T03:04:05Z -metadata location=+48.8577+002.2950/ -metadata:s:s language=deu";
    files.ffmpeg(&format!("{PICTURE} -i s.srt {tags} -metadata:s:s location=+48.8577+002.2950/ in.mkv"));
    files.ffmpeg(&format!("{PICTURE} -i s.srt {tags} -c:s mov_text in.mp4"));
    for (source, name) in [("in.mkv", "out.mp4"), ("in.mkv", "out.webm"), ("in.mp4", "out.mkv")] {
        assert_eq!(files.run(&format!("render {source} --start 25 -o {name}")).succeeded().stderr, "");
        let tags = Ran::of(&mut files.program("ffprobe", name)).stderr;
        for kept in ["A \"title\"; -y", "© Someone", "2020-01-02T03:04:05", "(deu)"] {
            assert!(tags.contains(kept), "{name} lacks {kept}: {tags}");
        }
        assert!(!tags.contains("48.85"), "{tags}");
        files.ffmpeg(&format!("-i {name} back.srt"));
        let cues = String::from_utf8(files.read("back.srt")).unwrap();
        assert!(
            cues.contains("00:00:01,000 --> 00:00:02,000") && cues.contains("Grüße") && !cues.contains("Early"),
            "{name}: {cues}"
        );
    }
    let ran = files.run("render in.mkv -o out.y4m").succeeded();
    assert_eq!(ran.stderr, "clscope: note: out.y4m: the subtitles are left out\n");
}

#[test]
fn a_source_that_is_moved_or_replaced_meanwhile_gives_its_own_sound_or_a_failure() {
    let files = Scratch::new();
    files.ffmpeg(&format!("-f lavfi -i color=red:640x480:r=100:d=4 {LATE_TONE} -c:a flac -preset ultrafast first.mkv"));
    files.ffmpeg(&format!("{PICTURE} -f lavfi -i sine=r=48000:d=4,volume=6 -c:a flac other.mkv"));
    let copy = |from: &str, to: &str| files.write(to, files.read(from));
    let rename = |from: &str, to: &str| std::fs::rename(files.path(from), files.path(to)).unwrap();
    let render_while = |change: &dyn Fn()| {
        copy("first.mkv", "in.mkv");
        files.write("out.mkv", "earlier output");
        let child = files.command("render in.mkv -o out.mkv").stderr(Stdio::piped()).spawn().unwrap();
        wait_until("it encodes", || has_encoder(child.id()));
        signal(child.id(), "-STOP");
        change();
        signal(child.id(), "-CONT");
        Ran::from(child.wait_with_output().unwrap())
    };
    let replace = || {
        copy("other.mkv", "new.mkv");
        rename("new.mkv", "in.mkv");
    };
    for change in [&(|| rename("in.mkv", "moved.mkv")) as &dyn Fn(), &replace] {
        render_while(change).succeeded();
        assert!(samples(&files, "out.mkv") == samples(&files, "first.mkv"));
    }
    render_while(&|| copy("other.mkv", "in.mkv")).refused(1, "in.mkv");
    assert_eq!(files.read("out.mkv"), b"earlier output");
}

#[test]
fn a_disk_that_holds_the_video_once_is_enough_and_one_that_does_not_hold_the_sound_fails() {
    let files = Scratch::new();
    files.ffmpeg(&format!(
        "-f lavfi -i color=gray:320x240:r=10:d=4,noise=alls=60:allf=t {LATE_TONE} -c:v ffv1 -c:a pcm_f64le in.mkv"
    ));
    files.run("render in.mkv --lossless -o whole.mkv").succeeded();
    let (whole, sound) = (files.read("whole.mkv").len(), 4 * 48_000 * 8);
    let on_a_disk_of = |bytes: usize| {
        files.write("disk/.keep", "");
        let script = format!(
            "mount -t tmpfs -o size={bytes} none disk && echo earlier > disk/out.mkv && \
             {{ {PROGRAM} render in.mkv --lossless -o disk/out.mkv; status=$?; cp disk/* .; exit $status; }}"
        );
        Ran::of(files.program("unshare", "--map-root-user --mount sh -c").arg(script))
    };
    on_a_disk_of(whole * 5 / 4).succeeded();
    assert!(
        samples(&files, "out.mkv") == samples(&files, "in.mkv") && files.render("out.mkv") == files.render("in.mkv")
    );
    on_a_disk_of(whole - sound / 2).refused(1, "its sound and subtitles cannot be added");
    assert_eq!(files.read("out.mkv"), b"earlier\n");
}
