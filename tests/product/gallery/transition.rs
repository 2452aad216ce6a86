use std::f64::consts::PI;

use super::picture::{Picture, mix, smoothstep};
use super::{SIZE, render};
use crate::support::Scratch;

/// The output has 8 bits, and a GPU's sampler has 8-bit weights, which on these smooth clips add a tenth of a level.
const TOLERANCE: f64 = 0.6 / 255.0;
const SECOND_SIZE: [usize; 2] = [53, 59];

fn frame_of(size: [usize; 2], index: i32) -> Picture {
    Picture::from_fn(size, 3, |x, y, channel| {
        let phase = f64::from(x + 5 * index) / 9.0 + f64::from(y) * (channel as f64 - 0.7) / 11.0 + size[0] as f64;
        (128.0 + 100.0 * phase.sin()).round() / 255.0
    })
}

/// For a ripple of 0.05 from (0.25, 0.6).
fn reference(first: &Picture, second: &Picture, progress: f64) -> Picture {
    let [width, height] = first.size.map(|side| side as f64);
    Picture::from_fn(first.size, 3, |x, y, channel| {
        let [x, y] = [x, y].map(|along| f64::from(along) + 0.5);
        let away = [(x - 0.25 * width) / height, y / height - 0.6];
        let (radius, farthest) = (away[0].hypot(away[1]), (0.75 * width / height).hypot(0.6));
        let passed = ((progress * (farthest + 0.35) - radius) / 0.35).clamp(0.0, 1.0);
        let push = (4.0 * PI * passed).sin() * (PI * passed).sin() * 0.05 * height / radius.max(0.1);
        let read = |clip: &Picture| {
            let sides = clip.size.map(|side| side as f64);
            let zoom = (width / sides[0]).max(height / sides[1]);
            let [x, y] = [x + away[0] * push - width / 2.0, y + away[1] * push - height / 2.0];
            clip.bilinear(x / zoom + sides[0] / 2.0 - 0.5, y / zoom + sides[1] / 2.0 - 0.5, channel)
        };
        mix(read(first), read(second), smoothstep(0.0, 1.0, passed))
    })
}

#[test]
fn goes_from_the_first_clip_to_the_second_in_step_by_time() {
    let files = Scratch::new();
    for index in 0..10 {
        files.write(&format!("first/{index}.ppm"), frame_of(SIZE, index).to_pnm());
        files.write(&format!("second/{index}.ppm"), frame_of(SECOND_SIZE, index).to_pnm());
    }
    // At 30 frames a second it begins at frame 1.5 and lasts for 6.
    let run = |index: i32, keys: &str| {
        let keys = format!("start=0.05,duration=0.2,centre=0.25:0.6,ripple=0.05,{keys}");
        render(&files, &format!("first --frames {}", index + 1), "transition", &keys)
    };
    run(1, "second=second").assert_near(&frame_of(SIZE, 1), 0.0);
    for (index, loops, progress) in [(4, "off", 2.5 / 6.0), (9, "off", 1.0), (9, "on", 0.75)] {
        let expected = reference(&frame_of(SIZE, index), &frame_of(SECOND_SIZE, index), progress);
        run(index, &format!("second=second,loops={loops}")).assert_near(&expected, TOLERANCE);
    }
    let alone = frame_of(SIZE, 4);
    run(4, "loops=on").assert_near(&reference(&alone, &alone, 2.5 / 6.0), TOLERANCE);
}
