//! Tracking an object through a synthetic video.

use crate::catalogue;
use crate::chain::{Chain, Origin, Retained, Setup};
use crate::compute::Queue;
use crate::filters::{Border, luma};
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::params::LearntState;
use crate::random::Random;
use crate::scenes::astronaut;
use crate::stage::{FrameUniforms, Object, StageInputs};
use crate::testing::queue;

const SIDE: f64 = 60.0;
const FIRST_BOX: &str = "ferns:box=50:40:60:60";

/// The middle, the size and the angle of the face in each frame: it drifts, rotates by 10 degrees and grows by a third,
/// is absent for ten frames, and comes back elsewhere.
fn pose(index: u64) -> Option<([f64; 2], f64, f64)> {
    let fraction = index as f64 / 49.0;
    match index {
        0..50 => Some((
            [80.0 + 150.0 * fraction, 70.0 + 60.0 * fraction],
            SIDE * (1.0 + fraction / 3.0),
            10f64.to_radians() * fraction,
        )),
        50..60 => None,
        _ => Some(([70.0, 180.0], SIDE * 1.1, -0.05)),
    }
}

/// The face over the portrait's cluttered lower half, with noise.
fn frame(index: u64) -> Image {
    let mut random = Random::new(index);
    let pose = pose(index);
    let portrait = |x: f64, y: f64| {
        Border::Clamp
            .fold(x as i64, 512)
            .zip(Border::Clamp.fold(y as i64, 512))
            .map_or(0.0, |(x, y)| luma(astronaut(), x, y))
    };
    Image::from_fn(Layout::new(Size::new(320, 240), Channels::Gray, Sample::U8), |x, y, _| {
        let in_face = pose.and_then(|([middle_x, middle_y], side, angle)| {
            let dx = (x as f64 - middle_x) / side;
            let dy = (y as f64 - middle_y) / side;
            let (sin, cos) = angle.sin_cos();
            Some([cos * dx + sin * dy, cos * dy - sin * dx])
                .filter(|position| position.iter().all(|fraction| fraction.abs() < 0.5))
        });
        let value = in_face.map_or_else(
            || portrait(x as f64 + 20.0 + index as f64, y as f64 + 250.0),
            |[u, v]| portrait(225.0 + 110.0 * u, 120.0 + 110.0 * v),
        );
        value + 10.0 * (random.unit() - 0.5)
    })
}

fn overlap(Object { rect, .. }: &Object, index: u64) -> f64 {
    let Some((middle, side, _)) = pose(index) else { return 0.0 };
    let shared = |start: i32, length: i32, middle: f64| {
        (f64::from(start + length).min(middle + side / 2.0) - f64::from(start).max(middle - side / 2.0)).max(0.0)
    };
    let shared = shared(rect.x, rect.w, middle[0]) * shared(rect.y, rect.h, middle[1]);
    shared / (f64::from(rect.w * rect.h) + side * side - shared)
}

fn setup(filter: &str) -> Setup {
    let mut setup = Setup::new(Origin::demo());
    setup.add(catalogue::parse(filter).unwrap()).unwrap();
    setup
}

fn play(queue: &Queue, setup: &Setup, frames: std::ops::Range<u64>) -> Vec<Option<Object>> {
    let mut chain = Chain::default();
    let mut find = |index| {
        chain.run(
            queue,
            &setup.stages,
            StageInputs::new(
                queue.upload_image(&frame(index)).unwrap(),
                FrameUniforms { index, ..FrameUniforms::default() },
            ),
            &Retained::default(),
        )
    };
    frames.map(|index| find(index).unwrap().succeeded().unwrap().into_objects().pop()).collect()
}

#[test]
fn it_tracks_the_object_reports_nothing_while_it_is_absent_and_finds_it_again() {
    let queue = queue();
    for options in ["features=pixel", "features=pattern", "learn=off,seed=5"] {
        let found = play(&queue, &setup(&format!("{FIRST_BOX},{options}")), 0..70);
        let hits = |frames: std::ops::Range<u64>| {
            frames.filter(|&index| found[index as usize].is_some_and(|object| overlap(&object, index) > 0.5)).count()
        };
        assert!(hits(0..50) >= 45 && hits(60..70) >= 9, "{options}: {} and {}", hits(0..50), hits(60..70));
        assert_eq!(found[50..60], [None; 10], "{options}");
    }
}

#[test]
fn training_is_repeatable_and_a_preset_keeps_what_was_learnt() {
    let queue = queue();
    let folder = tempfile::tempdir().unwrap();
    let first = setup(FIRST_BOX);
    assert_eq!(play(&queue, &first, 0..30), play(&queue, &setup(FIRST_BOX), 0..30));
    first.save(&folder.path().join("face.toml")).unwrap();
    let loaded = Setup::load(&folder.path().join("face.toml")).unwrap();
    assert_eq!(loaded.to_command_line(), format!("clscope demo -f {FIRST_BOX}"));
    let later = play(&queue, &loaded, 58..62);
    assert!(later[..2] == [None; 2] && overlap(&later[3].unwrap(), 61) > 0.5);
    assert_eq!(later, play(&queue, &first, 58..62));
}

#[test]
fn learning_can_be_switched_off() {
    let learnt = |options: &str, frames| {
        let setup = setup(&format!("{FIRST_BOX},{options}"));
        play(&queue(), &setup, 0..frames);
        setup.stages[0].settings.values().read::<LearntState>("learnt").unwrap().to_text()
    };
    assert!(learnt("learn=off", 1) == learnt("learn=off", 50) && learnt("learn=on", 1) != learnt("learn=on", 50));
}

#[test]
fn a_useless_box_is_refused_with_the_reason() {
    let queue = queue();
    let flat = Image::from_fn(frame(0).layout, |_, _, _| 90.0);
    for (filter, reason) in [
        ("ferns", "needs an object"),
        ("ferns:box=5:5:0:40", "is empty"),
        ("ferns:box=300:5:40:40", "outside the frame of 320x240"),
        (FIRST_BOX, "is flat"),
    ] {
        let outcome = Chain::default().run(
            &queue,
            &setup(filter).stages,
            StageInputs::still(queue.upload_image(&flat).unwrap()),
            &Retained::default(),
        );
        let error = outcome.unwrap().succeeded().err().unwrap().to_string();
        assert!(error.starts_with("ferns: ") && error.contains(reason), "{error}");
    }
}
