//! Tracking and hiding, on a clip in which a head tilts out of the detector's reach.

use serde_json::Value;

use crate::support::{ASTRONAUT, Scratch};
use crate::xvfb::XvfbSession;

const WIDTH: usize = 240;
const HEIGHT: usize = 200;
const CUT: usize = 44;
const DETECTOR: &str = "cascade:min=70,max=130";

fn face_centre(index: usize) -> [f64; 2] {
    [80.0 + 1.5 * index as f64, 100.0]
}

/// The portrait, turned about its face, which is at `centre`.
fn portrait(picture: &image::GrayImage, centre: [f64; 2], degrees: f64) -> Vec<u8> {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    let pixel = |index: usize| {
        let [x, y] = [(index % WIDTH) as f64 - centre[0], (index / WIDTH) as f64 - centre[1]];
        picture[(((224.0 + cosine * x - sine * y) as u32).min(511), (113.0 + sine * x + cosine * y) as u32)][0]
    };
    (0..WIDTH * HEIGHT).map(pixel).collect()
}

fn write_clip(files: &Scratch, frames: &[Vec<u8>]) {
    let header = format!("YUV4MPEG2 W{WIDTH} H{HEIGHT} F30:1 Cmono\n").into_bytes();
    files.write("clip.y4m", frames.iter().fold(header, |file, frame| [&file[..], b"FRAME\n", frame].concat()));
}

/// The head is upright from frame 14 to 22, and tilted by up to 45 degrees before and after. Then comes a cut.
fn tilting_clip(files: &Scratch) -> Vec<Vec<u8>> {
    let picture = image::open(ASTRONAUT).unwrap().to_luma8();
    let frame = |index: usize| match index {
        CUT.. => (0..WIDTH * HEIGHT).map(|at| picture[((at % WIDTH) as u32, (300 + at / WIDTH) as u32)][0]).collect(),
        _ => portrait(&picture, face_centre(index), (5.0 * (index.abs_diff(18) as f64 - 4.0)).clamp(0.0, 45.0)),
    };
    let frames: Vec<Vec<u8>> = (0..CUT + 3).map(frame).collect();
    write_clip(files, &frames);
    frames
}

fn detect(files: &Scratch, keys: &str) -> Vec<Vec<Value>> {
    let lines = files.run(&format!("detect clip.y4m -f {DETECTOR},{keys}")).succeeded().json_lines();
    lines.iter().map(|line| line["objects"].as_array().unwrap().clone()).collect()
}

fn centre(object: &Value) -> [f64; 2] {
    [["x", "w"], ["y", "h"]].map(|[start, side]| object[start].as_f64().unwrap() + object[side].as_f64().unwrap() / 2.0)
}

#[test]
fn a_missed_face_keeps_its_id_and_is_followed_until_a_cut_or_the_end_of_its_hold() {
    let files = Scratch::new();
    tilting_clip(&files);
    let plain = detect(&files, "track=off");
    let first = plain.iter().position(|objects| !objects.is_empty()).unwrap();
    let last = plain.iter().rposition(|objects| !objects.is_empty()).unwrap();
    assert!(first > 4 && last < CUT - 10 && plain[first][0].get("id").is_none(), "{first} to {last}");

    let tracked = detect(&files, "track=on");
    for (index, objects) in tracked.iter().enumerate() {
        assert_eq!(objects.len(), usize::from((first..CUT).contains(&index)), "frame {index}");
        for object in objects {
            let [[x, y], [true_x, true_y]] = [centre(object), face_centre(index)];
            assert!(object["id"] == 1 && (x - true_x).hypot(y - true_y) < 12.0, "frame {index}: {object}");
            assert_eq!(object["score"] == 0, plain[index].is_empty());
        }
    }
    assert_eq!(detect(&files, "track=on,hold=3").iter().rposition(|objects| !objects.is_empty()), Some(last + 3));
    // A box that grows or shrinks steadily has none.
    let jitter = |frames: &[Vec<Value>]| -> i64 {
        let widths: Vec<i64> = frames[first..=last].iter().map(|objects| objects[0]["w"].as_i64().unwrap()).collect();
        widths.windows(3).map(|three| (three[0] - 2 * three[1] + three[2]).abs()).sum()
    };
    assert!(2 * jitter(&tracked) < jitter(&plain), "{} and {}", jitter(&tracked), jitter(&plain));
}

#[test]
fn a_face_is_followed_out_of_the_frame_and_no_further() {
    let files = Scratch::new();
    let picture = image::open(ASTRONAUT).unwrap().to_luma8();
    write_clip(
        &files,
        &(0..26).map(|index| portrait(&picture, [100.0 - 7.0 * f64::from(index), 100.0], 0.0)).collect::<Vec<_>>(),
    );
    let tracked = detect(&files, "track=on");
    // Half of it is left in frame 14, and none in frame 21.
    assert!(
        tracked[..=17].iter().all(|objects| objects.len() == 1) && tracked[21..].iter().all(Vec::is_empty),
        "{tracked:?}"
    );
}

/// A render of `clip.y4m`, whose frames are `inputs`.
struct Hidden<'a> {
    inputs: &'a [Vec<u8>],
    files: &'a Scratch,
    said: String,
}

impl<'a> Hidden<'a> {
    fn render(files: &'a Scratch, inputs: &'a [Vec<u8>], rest: &str) -> Self {
        let words = format!("render clip.y4m -o %d.npy -f {DETECTOR},hide=pixelate{rest}");
        Self { inputs, files, said: files.run(&words).succeeded().stderr }
    }

    /// The share of a square that is as it was.
    fn bare(&self, index: usize, centre: [f64; 2], reach: usize) -> f64 {
        let output = self.files.array(&format!("{index}.npy"));
        let [x, y] = centre.map(|middle| middle as usize - reach);
        let square = (0..4 * reach * reach).map(|at| (x + at % (2 * reach), y + at / (2 * reach)));
        square.filter(|&(x, y)| output.at(x, y)[0] == f64::from(self.inputs[index][y * WIDTH + x])).count() as f64
            / (4 * reach * reach) as f64
    }
}

#[test]
fn hide_by_itself_covers_every_frame_with_a_margin_and_its_keys_still_switch_that_off() {
    let files = Scratch::new();
    let frames = tilting_clip(&files);
    let plain = Hidden::render(&files, &frames, ",track=off,poses=off,margin=0");
    assert!(plain.said.contains("may be uncovered in: 0-") && plain.said.contains("track=off"), "{}", plain.said);
    assert_eq!(plain.bare(0, face_centre(0), 40), 1.0);
    // The box is about 100 pixels wide, and so half of this square.
    assert!((0.4..0.6).contains(&plain.bare(18, face_centre(18), 70)));

    let hidden = Hidden::render(&files, &frames, "");
    for index in 0..CUT {
        assert!(hidden.bare(index, face_centre(index), 50) < 0.1, "frame {index}");
    }
    assert!(hidden.bare(18, face_centre(18), 68) < 0.1 && hidden.bare(CUT, face_centre(CUT), 40) == 1.0);
    let warnings: Vec<&str> = hidden.said.lines().filter(|line| line.contains("warning")).collect();
    assert!(
        matches!(warnings[..], [only] if only.ends_with("3 of 47 frames, so a face may be uncovered in: 44-46")),
        "{warnings:?}"
    );
}

#[test]
fn a_stored_preset_keeps_the_values_that_it_gives() {
    let files = Scratch::new();
    let stage =
        "[[stage]]\nfilter = \"cascade\"\nvalues = { min = 70, hide = \"blur\", track = false, margin = 0, hold = -1 }";
    files.write("old.toml", format!("version = 1\n{stage}\n"));
    let stored = files.render(&format!("{ASTRONAUT} --preset old.toml"));
    assert!(stored == files.render(&format!("{ASTRONAUT} -f cascade:min=70,hide=blur,track=off,margin=0")));
    assert!(stored != files.render(&format!("{ASTRONAUT} -f cascade:min=70,hide=blur")));
}

#[test]
fn the_viewers_recording_is_hidden_and_has_no_boxes() {
    let mut session = XvfbSession::new();
    let chain = format!("{ASTRONAUT} -f {DETECTOR},hide=blur");
    session.open(&chain);
    session.wait_for_text("1 found");
    session.choose_file("ctrl+r", "take%d.png");
    session.wait_for_text("frames)");
    assert_eq!(session.close("-INT"), Some(0), "{}", session.log());
    assert!(session.files.render("take0.png") == session.files.render(&chain));
}

#[test]
fn hide_draws_no_boxes() {
    let files = Scratch::new();
    let render = |rest: &str| {
        files.run(&format!("render {ASTRONAUT} -o out.png -f {DETECTOR},hide=blur {rest}")).succeeded();
        image::open(files.path("out.png")).unwrap()
    };
    let hidden = render("");
    assert!(hidden == render("--no-boxes") && hidden.to_rgb8() != image::open(ASTRONAUT).unwrap().to_rgb8());
}

#[test]
fn a_face_is_followed_for_as_long_as_it_matches_also_from_outside_the_rendered_frames() {
    const CENTRE: [f64; 2] = [120.0, 100.0];
    let files = Scratch::new();
    let picture = image::open(ASTRONAUT).unwrap().to_luma8();
    // The head lies on its side, but for a moment around frame 160.
    let frame = |index: usize| portrait(&picture, CENTRE, (5.0 * index.abs_diff(160) as f64).min(75.0));
    let frames: Vec<Vec<u8>> = (0..220).map(frame).collect();
    write_clip(&files, &frames);
    let hidden = Hidden::render(&files, &frames, "");
    for index in 0..frames.len() {
        assert!(hidden.bare(index, CENTRE, 40) < 0.1, "frame {index}");
    }
    assert!(!hidden.said.contains("warning"), "{}", hidden.said);
    for start in [130, 219] {
        let part = Hidden::render(&files, &frames[start..], &format!(" --start {start} --frames 1"));
        assert!(part.bare(0, CENTRE, 40) < 0.1 && !part.said.contains("warning"), "{start}: {}", part.said);
    }
}

#[test]
fn a_glimpse_is_not_held_and_a_face_that_comes_from_nowhere_is_reported_beside_one_that_stays() {
    const SECOND: [f64; 2] = [184.0, 100.0];
    let files = Scratch::new();
    let picture = image::open(ASTRONAUT).unwrap().to_luma8();
    let [first, second] = [[56.0, 100.0], SECOND].map(|centre| portrait(&picture, centre, 0.0));
    // The second face is there in frame 2, and from 12 to 15.
    let frame = |index: usize| {
        let pixel = |at: usize| match (at % WIDTH, at / WIDTH) {
            (134..234, 50..150) if matches!(index, 2 | 12..16) => second[at],
            (x @ 134.., y) => picture[(x as u32, 300 + y as u32)][0],
            _ => first[at],
        };
        (0..WIDTH * HEIGHT).map(pixel).collect()
    };
    let frames: Vec<Vec<u8>> = (0..22).map(frame).collect();
    write_clip(&files, &frames);
    let hidden = Hidden::render(&files, &frames, ",hold=3");
    let covered: Vec<usize> = (0..frames.len()).filter(|&index| hidden.bare(index, SECOND, 30) < 0.5).collect();
    assert_eq!(covered, [2, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]);
    assert!(
        hidden.said.contains("before frame: 2, 9\n") && hidden.said.contains("from frame: 3, 19\n"),
        "{}",
        hidden.said
    );
}

#[test]
fn detect_needs_no_multiple_of_its_output_in_memory() {
    let files = Scratch::new();
    let peak_and_output = |()| {
        let words = "detect pattern:noise,size=480x360 --frames 2 -f cascade:scale=1.02,stages=1,neighbors=0";
        let mut child = files.command(words).stdout(std::process::Stdio::piped()).spawn().unwrap();
        let mut output = std::io::BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        std::io::BufRead::read_line(&mut output, &mut line).unwrap();
        // The second frame keeps it running.
        let peak = crate::support::status_field(child.id(), "VmHWM");
        child.kill().and_then(|()| child.wait()).unwrap();
        (peak, line.len() as u64 / 1024)
    };
    // The first run may have to compile.
    let [_, (peak, output)] = [(); 2].map(peak_and_output);
    assert!(output > 20_000 && peak.unwrap() < 300_000 + 2 * output, "{peak:?} kB for {output} kB");
}
