//! Video of every kind, made here by FFmpeg.

use std::process::Stdio;

use crate::support::{
    Ran, Scratch, assert_near, children, command_line, counting_clip, signal, status_field, wait_until,
};

/// One frame of 4:4:4, all of one colour.
fn flat(files: &Scratch, yuv: [u8; 3], options: &str, name: &str) {
    files.write("flat.yuv", yuv.map(|level| [level; 16 * 16]).concat());
    files.ffmpeg(&format!("-f rawvideo -pix_fmt yuv444p -s 16x16 {options} -i flat.yuv -c:v ffv1 {options} {name}"));
}

#[test]
fn colour_follows_the_tags_unless_it_is_overridden() {
    let files = Scratch::new();
    flat(&files, [63, 102, 240], "-colorspace bt709 -color_range tv", "red.mkv");
    assert_eq!(files.render("red.mkv").at(3, 3), [255.0, 1.0, 0.0]);
    assert_eq!(files.render("red.mkv --matrix bt601").at(3, 3), [233.0, 0.0, 2.0]);
    flat(&files, [16, 128, 128], "-colorspace bt709 -color_range pc", "dark.mkv");
    assert_eq!(files.render("dark.mkv").at(3, 3), [16.0; 3]);
    assert_eq!(files.render("dark.mkv --range limited").at(3, 3), [0.0; 3]);
}

#[test]
fn every_matrix_is_decoded_as_itself_or_refused() {
    let files = Scratch::new();
    image::RgbImage::from_pixel(16, 16, image::Rgb([200, 60, 40])).save(files.path("red.png")).unwrap();
    // Each with its number in H.273.
    for (matrix, number, range) in
        [("ycgco", 8, "full"), ("ycgco", 8, "limited"), ("smpte240m", 7, "limited"), ("fcc", 4, "full")]
    {
        let convert = format!("zscale=min=gbr:rin=full:m={number}:r={range},format=yuv444p10le");
        files.ffmpeg(&format!("-i red.png -vf {convert} -c:v ffv1 -colorspace {matrix} a.mkv"));
        assert_near(files.render("a.mkv").at(3, 3), &[200.0, 60.0, 40.0].map(|level| level * 257.0), 257.0, matrix);
    }
    flat(&files, [63, 102, 240], "-colorspace ictcp", "ictcp.mkv");
    files.run("render ictcp.mkv -o out.png").refused(1, "coded as ictcp");
    assert_eq!(files.render("ictcp.mkv --matrix bt709").at(3, 3), [255.0, 1.0, 0.0]);
}

#[test]
fn odd_sizes_have_their_chroma_rounded_up() {
    let files = Scratch::new();
    let frame = [&b"FRAME\n"[..], &[81; 15], &[128, 128, 128, 128, 128, 90], &[128, 128, 128, 128, 128, 240]].concat();
    files.write("odd.y4m", [&b"YUV4MPEG2 W5 H3 F25:1 C420jpeg\n"[..], &frame, &frame].concat());
    files.ffmpeg("-i odd.y4m -c:v rawvideo odd.nut");
    for array in ["odd.y4m", "odd.nut"].map(|name| files.render(name)) {
        assert_eq!(array.at(4, 2), [254.0, 0.0, 0.0]);
        assert_eq!(array.at(3, 2), [76.0; 3]);
        assert_eq!(array.at(4, 1), [76.0; 3]);
    }
}

#[test]
fn ten_bits_keep_their_levels_and_every_layout_works() {
    let files = Scratch::new();
    files.write(
        "deep.yuv",
        [[64u16, 500, 501, 940], [512; 4], [512; 4]]
            .concat()
            .iter()
            .flat_map(|level| level.to_le_bytes())
            .collect::<Vec<_>>(),
    );
    files.ffmpeg("-f rawvideo -pix_fmt yuv444p10le -s 4x1 -i deep.yuv -c:v ffv1 deep.mkv");
    assert_eq!(
        files.render("deep.mkv").values.iter().step_by(3).copied().collect::<Vec<_>>(),
        [0.0, 32618.0, 32693.0, 65535.0]
    );
    image::RgbaImage::from_pixel(16, 16, image::Rgba([200, 100, 50, 128])).save(files.path("colour.png")).unwrap();
    let colour = [200.0, 100.0, 50.0, 128.0];
    for (format, expected) in [
        ("gray", &[124.0][..]),
        ("yuv422p", &colour[..3]),
        ("yuv410p", &colour[..3]),
        ("nv12", &colour[..3]),
        ("uyvy422", &colour[..3]),
        ("gbrp", &colour[..3]),
        ("bgra", &colour),
        ("yuva420p", &colour),
    ] {
        files.ffmpeg(&format!("-i colour.png -pix_fmt {format} -c:v rawvideo raw.nut"));
        let found = files.render("raw.nut").at(8, 8).to_vec();
        assert!(
            found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 2.0),
            "{format}: {found:?}"
        );
    }
}

#[test]
fn rotation_is_applied_and_the_pixel_aspect_ratio_is_kept() {
    let files = Scratch::new();
    files.ffmpeg("-f lavfi -i color=black:32x16,drawbox=0:0:8:8:white:fill,setsar=2 -frames:v 2 plain.mp4");
    // The display matrix that a phone writes in portrait mode: a rotation of 90 degrees clockwise.
    let mut bytes = files.read("plain.mp4");
    let matrix = bytes.windows(4).position(|name| name == b"tkhd").unwrap() + 44;
    bytes.splice(matrix..matrix + 20, [0, 1 << 16, 0, -1 << 16, 0].iter().flat_map(|entry: &i32| entry.to_be_bytes()));
    files.write("phone.mp4", bytes);
    let array = files.render("phone.mp4");
    assert!(array.shape[..2] == [32, 16] && array.at(13, 2)[0] > 240.0 && array.at(2, 2)[0] < 15.0);
    for (name, shape) in [("plain.mp4", "2:1"), ("phone.mp4", "1:2")] {
        files.run(&format!("render {name} -o out.mp4")).succeeded();
        assert_eq!(files.probe("stream=sample_aspect_ratio", "out.mp4").trim(), shape);
    }
}

#[test]
fn variable_frame_rate_timestamps_are_read_and_written() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(14, 25));
    let passthrough = if files.probe("program_version=version", "-show_program_version").starts_with('4') {
        "-vsync"
    } else {
        "-fps_mode"
    };
    files.ffmpeg(&format!(
        "-i clip.y4m -vf \"select='lt(n,2)+gt(n,11)'\" {passthrough} passthrough -c:v ffv1 uneven.mkv"
    ));
    assert_eq!(files.times("uneven.mkv"), [0.0, 0.04, 0.48, 0.52]);
    for name in ["out.mkv", "out.mp4", "out.webm"] {
        files.run(&format!("render uneven.mkv -o {name}")).succeeded();
        assert_eq!(files.times(name), [0.0, 0.04, 0.48, 0.52], "{name}");
    }
}

#[test]
fn seeking_lands_on_the_exact_frame() {
    let files = Scratch::new();
    for (name, codec) in
        [("a.mp4", "libx264 -bf 2"), ("a.mkv", "libx264 -bf 2"), ("a.mpg", "mpeg2video -bf 2"), ("a.wmv", "wmv2")]
    {
        files.ffmpeg(&format!("-f lavfi -i testsrc2=96x64:rate=30000/1001 -frames:v 150 -g 12 -c:v {codec} {name}"));
        files.run(&format!("render {name} -o all%d.npy")).succeeded();
        for start in [1, 59, 97, 149] {
            assert!(
                files.render(&format!("{name} --start {start} --frames 1")) == files.array(&format!("all{start}.npy")),
                "{name} at {start}"
            );
        }
    }
}

#[test]
fn a_change_of_size_and_format_plays_on() {
    let files = Scratch::new();
    files.ffmpeg("-f lavfi -i color=white:64x48 -frames:v 5 -pix_fmt yuv420p first.h264");
    files.ffmpeg("-f lavfi -i color=blue:32x32 -frames:v 5 -pix_fmt yuv444p second.h264");
    files.write("both.h264", [files.read("first.h264"), files.read("second.h264")].concat());
    assert_eq!(files.times("both.h264").len(), 10);
    let last = files.render("both.h264").at(9, 9).to_vec();
    assert!(last[2] > 245.0 && last[0] < 10.0, "{last:?}");
}

#[test]
fn a_truncated_file_plays_its_whole_frames_with_a_warning() {
    let files = Scratch::new();
    files.write("clip.y4m", counting_clip(20, 25));
    files.ffmpeg("-i clip.y4m -c:v rawvideo -allow_raw_vfw 1 clip.mkv");
    for name in ["clip.y4m", "clip.mkv"] {
        let bytes = files.read(name);
        files.write("cut", &bytes[..bytes.len() * 21 / 40]);
        let ran = files.run("detect cut -f cascade:min=999").succeeded();
        assert!(ran.json_lines().len() == 10 && ran.stderr.contains("warning: cut"), "{name}: {}", ran.stderr);
    }
}

#[test]
fn render_keeps_the_sound_and_tags_the_colour() {
    let files = Scratch::new();
    files.ffmpeg("-f lavfi -i color=0xc86432:64x48:d=1 -f lavfi -i sine=d=1 clip.mp4");
    for name in ["out.mp4", "out.mkv", "out.webm"] {
        files.run(&format!("render clip.mp4 -o {name}")).succeeded();
        let streams = files.probe("stream=codec_type,color_space,color_range", name);
        assert!(
            streams.contains("audio") && streams.contains("video,tv,") && !streams.contains("unknown"),
            "{name}: {streams}"
        );
        let found = files.render(name).at(9, 9).to_vec();
        assert!(found.iter().zip([200.0, 100.0, 50.0]).all(|(a, b)| (a - b).abs() <= 4.0), "{name}: {found:?}");
    }
}

#[test]
fn motion_jpeg_needs_no_huffman_tables() {
    let files = Scratch::new();
    files.ffmpeg("-f lavfi -i color=0xc86432:64x48 -frames:v 1 -huffman default -pix_fmt yuvj422p frame.jpg");
    let mut frame = files.read("frame.jpg");
    while let Some(start) = frame.windows(2).position(|marker| marker == [0xff, 0xc4]) {
        frame.drain(start..start + 2 + usize::from(u16::from_be_bytes([frame[start + 2], frame[start + 3]])));
    }
    files.write("webcam.mjpeg", frame.repeat(3));
    let found = files.render("webcam.mjpeg --start 2").at(9, 9).to_vec();
    assert!(found.iter().zip([200.0, 100.0, 50.0]).all(|(a, b)| (a - b).abs() <= 3.0), "{found:?}");
}

#[test]
fn a_killed_decoder_is_named_and_an_interrupt_keeps_the_partial_output() {
    let files = Scratch::new();
    files.ffmpeg("-f lavfi -i color=white:320x240:d=2 short.mkv");
    files.ffmpeg("-stream_loop 999 -i short.mkv -c copy long.mkv");
    for kills_decoder in [true, false] {
        let child = files.command("render long.mkv -o out.mkv").stderr(Stdio::piped()).spawn().unwrap();
        let has_bytes = |name: &String| files.path(name).metadata().is_ok_and(|file| file.len() > 0);
        wait_until("frames are written", || {
            files.names().iter().any(|name| name.starts_with("out.") && has_bytes(name))
        });
        let (codecs, indexers): (Vec<u32>, Vec<u32>) =
            children(child.id()).into_iter().partition(|process| command_line(*process).starts_with("ffmpeg "));
        if kills_decoder {
            let decoder = codecs.iter().find(|process| command_line(**process).ends_with("pipe:1"));
            signal(*decoder.expect("the decoder runs"), "-KILL");
        } else {
            signal(child.id(), "-INT");
        }
        Ran::from(child.wait_with_output().unwrap())
            .refused(1, if kills_decoder { "long.mkv" } else { "interrupted after" });
        assert!(codecs.iter().all(|process| status_field(*process, "PPid").is_none()));
        // An ffprobe that was still indexing the file may be left for init to reap.
        wait_until("ffprobe ends", || indexers.iter().all(|process| status_field(*process, "VmRSS").is_none()));
        assert_eq!(files.names().len(), if kills_decoder { 2 } else { 3 });
    }
    assert_eq!(files.render("out.mkv").at(9, 9), [255.0; 3]);
}

#[test]
fn a_long_chain_needs_no_more_memory_than_a_short_one() {
    let files = Scratch::new();
    let peak_kilobytes = |stages: usize| {
        let words = format!("render pattern:bars,size=1920x1080 --frames 3 -o - {}", "-f invert ".repeat(stages));
        let mut child = files.command(&words).stdout(std::process::Stdio::piped()).spawn().unwrap();
        // Once it writes, the chain has run. It then waits for the pipe.
        std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0; 1]).unwrap();
        let peak = crate::support::status_field(child.id(), "VmHWM").unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        peak
    };
    // The first run may have to compile.
    let [_, short, long] = [2, 2, 64].map(peak_kilobytes);
    let frame_kilobytes = 1920 * 1080 * 4 / 1024;
    assert!(long < short + 4 * frame_kilobytes, "{short} kB, and {long} kB");
}

#[test]
fn a_seek_is_exact_in_an_avi_with_dropped_frames() {
    let files = Scratch::new();
    // FFmpeg counts a dropped frame's empty chunk twice when a seek lands just after it.
    files.ffmpeg("-f lavfi -i testsrc2=96x64:rate=30 -f lavfi -i sine=r=8000 -t 8 -vf \"select='mod(n,6)'\" -g 12 -c:v mpeg4 -c:a pcm_s16le a.avi");
    files.run("render a.avi -o all%d.npy").succeeded();
    for start in (48..200).step_by(12) {
        assert!(
            files.render(&format!("a.avi --start {start} --frames 1")) == files.array(&format!("all{start}.npy")),
            "at {start}"
        );
    }
}

#[test]
fn the_alpha_of_vp8_and_vp9_is_kept() {
    let files = Scratch::new();
    image::RgbaImage::from_fn(32, 16, |x, _| image::Rgba([200, 100, 50, if x < 16 { 0 } else { 255 }]))
        .save(files.path("a.png"))
        .unwrap();
    for codec in ["libvpx -auto-alt-ref 0", "libvpx-vp9 -lossless 1"] {
        files.ffmpeg(&format!("-i a.png -c:v {codec} -pix_fmt yuva420p a.webm"));
        let array = files.render("a.webm");
        assert_near(
            &[array.at(3, 3), array.at(28, 3)].concat(),
            &[200.0, 100.0, 50.0, 0.0, 200.0, 100.0, 50.0, 255.0],
            3.0,
            codec,
        );
    }
}

#[test]
fn interlaced_fields_keep_their_own_chroma() {
    let files = Scratch::new();
    let field = |y: u32| if y.is_multiple_of(2) { [200, 0, 0] } else { [0, 0, 200] };
    image::RgbImage::from_fn(64, 48, |_, y| image::Rgb(field(y))).save(files.path("a.png")).unwrap();
    for output in ["a.y4m", "-c:v libx264 -qp 1 a.mp4", "-c:v mpeg2video -q:v 1 a.mkv"] {
        files.ffmpeg(&format!(
            "-loop 1 -i a.png -frames:v 3 -vf setfield=tff,scale=interl=1,format=yuv420p -flags +ildct+ilme {output}"
        ));
        let array = files.render(output.rsplit(' ').next().unwrap());
        for y in 0..48 {
            assert_near(array.at(9, y as usize), &field(y).map(f64::from), 4.0, output);
        }
    }
}

#[test]
fn hdr_and_wide_gamut_video_has_its_colours_unless_that_is_switched_off() {
    let files = Scratch::new();
    image::RgbImage::from_pixel(16, 16, image::Rgb([200, 60, 40])).save(files.path("red.png")).unwrap();
    for (primaries, transfer) in
        [("bt2020", "bt709"), ("smpte432", "bt709"), ("bt2020", "smpte2084"), ("bt2020", "arib-std-b67")]
    {
        let convert = format!(
            "zscale=tin=bt709:pin=bt709:min=gbr:rin=full:t={transfer}:p={primaries}:m=bt2020nc:r=limited:npl=203,format=yuv420p10le"
        );
        files.ffmpeg(&format!("-i red.png -vf {convert} -c:v ffv1 -color_trc {transfer} -color_primaries {primaries} -colorspace bt2020nc a.mkv"));
        assert_near(
            files.render("a.mkv").at(3, 3),
            &[200.0, 60.0, 40.0].map(|level| level * 257.0),
            2.0 * 257.0,
            transfer,
        );
    }
    assert_near(
        files.render("a.mkv --no-tone-map").at(3, 3),
        &[146.0, 74.0, 47.0].map(|level| level * 257.0),
        257.0,
        "as coded",
    );
    for (option, tags) in [("", "bt709,bt709"), ("--no-tone-map", "arib-std-b67,bt2020")] {
        files.run(&format!("render a.mkv {option} -o out.mp4")).succeeded();
        assert_eq!(files.probe("stream=color_transfer,color_primaries", "out.mp4").trim(), tags);
    }
}

#[test]
fn the_last_frame_of_a_short_video_lasts_as_long_as_the_others() {
    let files = Scratch::new();
    for (frames, seconds) in [(1, "0.040000"), (2, "0.080000")] {
        files.write("clip.y4m", counting_clip(frames, 25));
        for name in ["out.mp4", "out.mkv"] {
            files.run(&format!("render clip.y4m -o {name}")).succeeded();
            assert_eq!(files.probe("format=duration", name).trim(), seconds, "{name}");
        }
    }
}
