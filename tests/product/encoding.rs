//! The choices of codec, quality, depth and chroma, checked by what FFmpeg reads back.

use crate::support::{Scratch, assert_near, counting_clip};
use crate::xvfb::{BARS, FOURTH_BAR, XvfbSession};

const NOISE: &str = "pattern:noise,size=66x34 --frames 2";

#[test]
fn each_codec_has_the_format_that_was_asked_for_and_the_right_colours() {
    let files = Scratch::new();
    for (options, stream) in [
        ("-o out.mp4", "h264,yuv420p"),
        ("--depth 10 --chroma 422 -o out.mp4", "h264,yuv422p10le"),
        ("--codec hevc --depth 10 -o out.mp4", "hevc,yuv420p10le"),
        ("--codec vp9 --chroma 444 -o out.mkv", "vp9,yuv444p"),
        ("--codec av1 --quality 90 -o out.webm", "av1,yuv420p"),
        ("--codec ffv1 --chroma 422 -o out.mkv", "ffv1,yuv422p"),
        ("--chroma 420 -o out.y4m", "rawvideo,yuv420p"),
        ("--depth 10 -o out.y4m", "rawvideo,yuv444p10le"),
    ] {
        files.run(&format!("render pattern:bars,size=256x128 --frames 2 {options}")).succeeded();
        let name = options.rsplit(' ').next().unwrap();
        assert_eq!(files.probe("stream=codec_name,pix_fmt", name).trim(), stream);
        files.ffmpeg(&format!("-i {name} -frames:v 1 -sws_flags accurate_rnd+full_chroma_int -pix_fmt rgb24 back.png"));
        let back = files.image("back.png");
        for (index, bar) in (0..).zip(BARS) {
            assert_near(&back[(32 * index + 16, 40)].0.map(f64::from), &bar.map(f64::from), 4.0, options);
        }
    }
}

#[test]
fn y4m_has_the_standard_codes_also_at_odd_sizes() {
    let files = Scratch::new();
    let colour = |x: u32, _| image::Rgb(if x < 2 { [255, 0, 0] } else { [255; 3] });
    image::RgbImage::from_fn(3, 1, colour).save(files.path("red.png")).unwrap();
    files.run("render red.png --chroma 420 -o out.y4m").succeeded();
    assert!(files.read("out.y4m").ends_with(&[b'\n', 81, 81, 235, 90, 128, 240, 128]));
    files.run("render red.png --chroma 422 --depth 10 -o out.y4m").succeeded();
    // Chroma of 4:2:2 lies on the white pixel, and has a quarter of its red neighbour's.
    assert!(files.read("out.y4m").ends_with(&[326u16, 326, 940, 361, 474, 960, 624].map(u16::to_le_bytes).concat()));
}

#[test]
fn a_lossless_video_gives_back_every_value_or_is_refused() {
    let files = Scratch::new();
    let noise = files.render(NOISE);
    for options in ["-o a.mkv", "-o a.mp4", "-o a.webm", "--codec hevc -o b.mkv", "--codec av1 -o c.mkv"] {
        files.run(&format!("render {NOISE} --lossless {options}")).succeeded();
        assert!(files.render(options.rsplit(' ').next().unwrap()) == noise, "{options}");
    }
    let level = |x: u32, y: u32, lane: u32| (x * 7919 + y * 104_729 + lane * 12_345) as u16;
    let deep = image::ImageBuffer::from_fn(33, 17, |x, y| image::Rgba([0, 1, 2, 3].map(|lane| level(x, y, lane))));
    let deep = image::DynamicImage::from(deep);
    for picture in [deep.to_rgba8().into(), deep.to_luma8().into(), deep.to_luma16().into(), deep] {
        picture.save(files.path("in.png")).unwrap();
        files.run("render in.png --lossless -o deep.mkv").succeeded();
        assert!(files.render("deep.mkv") == files.render("in.png"), "{:?}", picture.color());
    }
    files.run("render in.png --lossless -o deep.mp4").refused(1, "H.264 cannot hold rgba16 frames exactly");
    files.run("render in.png -f bspline --lossless -o floats.mkv").refused(1, "frame%04d.npy");
    assert!(!files.path("deep.mp4").exists() && !files.path("floats.mkv").exists());
}

#[test]
fn a_higher_quality_is_closer_and_larger() {
    let files = Scratch::new();
    let source = format!("{NOISE} -f gray");
    let wanted = files.render(&source);
    for name in ["out.mp4", "out.jpg"] {
        let [low, high] = [20, 95].map(|quality| {
            files.run(&format!("render {source} --quality {quality} -o {name}")).succeeded();
            let found = files.render(&format!("{name} -f gray"));
            let error: f64 = found.values.iter().zip(&wanted.values).map(|(a, b)| (a - b).abs()).sum();
            (files.read(name).len(), error)
        });
        assert!(low.0 < high.0 && low.1 > 3.0 * high.1, "{name}: {low:?} and {high:?}");
    }
}

#[test]
fn a_choice_that_the_file_cannot_follow_is_refused() {
    let files = Scratch::new();
    for (options, words) in [
        ("--codec h264 -o a.webm", "cannot hold H.264"),
        ("--codec ffv1 -o a.mp4", "cannot hold FFV1"),
        ("--codec ffv1 --quality 50 -o a.mkv", "`quality` does not apply to FFV1"),
        ("--lossless -o a.y4m", "`lossless` does not apply"),
        ("--depth 10 -o a.png", "`depth` does not apply"),
        ("--lossless --chroma 420 -o a.mkv", "cannot be used with"),
    ] {
        files.run(&format!("render {NOISE} {options}")).refused(2, words);
    }
    assert!(files.names().is_empty());
}

#[test]
fn pictures_that_are_encoded_at_once_keep_their_numbers() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(24, 25));
    files.run("render clip.y4m -f invert -o f%02d.png").succeeded();
    for index in 0..24 {
        assert_eq!(files.image(&format!("f{index:02}.png"))[(63, 47)].0, [250 - 10 * index; 3]);
    }
    std::fs::create_dir(files.path("g23.png")).unwrap();
    files.run("render clip.y4m -o g%02d.png").refused(1, "g23.png: is a folder");
}

#[test]
fn the_viewer_records_with_the_options_that_were_chosen() {
    let mut session = XvfbSession::new();
    session.open("pattern:bars,size=320x180");
    session.wait_for_colour(FOURTH_BAR, BARS[3]);
    session.click("Recording options");
    session.click("Lossless");
    session.click("Close");
    session.choose_file("ctrl+r", "take.mkv");
    session.wait_for_text("frames)");
    assert_eq!(session.close("-INT"), Some(0), "{}", session.log());
    assert_eq!(session.files.probe("stream=codec_name", "take.mkv").trim(), "ffv1");
    assert!(session.files.render("take.mkv") == session.files.render("pattern:bars,size=320x180 --frames 1"));
}
