use super::picture::{Picture, window};
use super::{FLOAT_ERROR, render};
use crate::support::Scratch;

const SIZE: [usize; 2] = [101, 83];

/// Waves of several lengths and directions, so that a shift by any fraction of a pixel is exact.
fn texture([right, down]: [f64; 2]) -> Picture {
    Picture::from_fn(SIZE, 1, |x, y, _| {
        let wave = |index: i32| {
            let (sin, cos) = (2.4 * f64::from(index)).sin_cos();
            ((cos * (f64::from(x) - right) + sin * (f64::from(y) - down)) * 0.08 * 1.25f64.powi(index)).sin()
        };
        (128.0 + 15.0 * (0..8).map(wave).sum::<f64>()).round() / 255.0
    })
}

fn enlarged(coarse: &Picture, x: i32, y: i32) -> [f64; 2] {
    [0, 1].map(|axis| coarse.bilinear((f64::from(x) - 0.5) / 2.0, (f64::from(y) - 0.5) / 2.0, axis))
}

/// In the pixels of this level, with the default radius and damping.
fn reference(now: &Picture, before: &Picture, levels_above: usize) -> Picture {
    let coarse = (levels_above > 0).then(|| reference(&now.halved(), &before.halved(), levels_above - 1));
    Picture::from_pixels(now.size, |x, y| {
        let [mut u, mut v] = coarse.as_ref().map_or([0.0; 2], |coarse| enlarged(coarse, x, y).map(|half| 2.0 * half));
        for _ in 0..3 {
            let damping = 81.0 * 0.01 * 0.01;
            let [mut xx, mut xy, mut yy, mut xt, mut yt] = [damping, 0.0, damping, 0.0, 0.0];
            for (x, y) in window(4).map(|(i, j)| (x + i, y + j)).filter(|&(x, y)| now.contains(x, y)) {
                let dx = (now.at(x + 1, y, 0) - now.at(x - 1, y, 0)) / 2.0;
                let dy = (now.at(x, y + 1, 0) - now.at(x, y - 1, 0)) / 2.0;
                let dt = before.bilinear(f64::from(x) - u, f64::from(y) - v, 0) - now.at(x, y, 0);
                [xx, xy, yy, xt, yt] = [xx + dx * dx, xy + dx * dy, yy + dy * dy, xt + dx * dt, yt + dy * dt];
            }
            let determinant = xx * yy - xy * xy;
            u += ((yy * xt - xy * yt) / determinant).clamp(-1.0, 1.0);
            v += ((xx * yt - xy * xt) / determinant).clamp(-1.0, 1.0);
        }
        vec![u, v]
    })
}

/// Its second step differs from its first, so that comparing with any frame but the last one shows.
fn clip() -> (Scratch, [Picture; 3]) {
    let (files, frames) = (Scratch::new(), [[0.0, 0.0], [-0.5, 0.75], [6.0, -3.5]].map(texture));
    for (index, frame) in frames.iter().enumerate() {
        files.write(&format!("clip/{index}.pgm"), frame.to_pnm());
    }
    (files, frames)
}

#[test]
fn recovers_a_known_shift() {
    let (files, _) = clip();
    for (frames, shift) in [(1, [0.0, 0.0]), (2, [-0.5, 0.75]), (3, [6.5, -4.25])] {
        let flow = render(&files, &format!("clip --frames {frames} --resource flow"), "optical_flow", "");
        // Near the sides, the window holds pixels that were not in the frame before.
        let inner = flow.size.map(|side| side - 18);
        let found = Picture::from_fn(inner, 2, |x, y, axis| flow.at(x + 9, y + 9, axis));
        found.assert_near(&Picture::from_fn(inner, 2, |_, _, axis| shift[axis]), 0.2);
    }
}

#[test]
fn equals_its_reference() {
    let (files, [_, before, now]) = clip();
    let flow = reference(&now.halved(), &before.halved(), 2);
    let expected = Picture::from_fn(SIZE, 3, |x, y, channel| {
        let [u, v] = enlarged(&flow, x, y).map(|half| 2.0 * half);
        let hue = (v.atan2(u) - channel as f64 * 120f64.to_radians()).cos();
        (0.15 + 0.6 * now.at(x, y, 0) + 0.5 * hue * (u.hypot(v) / 8.0).min(1.0)).clamp(0.0, 1.0)
    });
    render(&files, "clip", "optical_flow", "full_speed=8").assert_near(&expected, 0.5 / 255.0 + FLOAT_ERROR);
}
