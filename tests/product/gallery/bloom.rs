use super::picture::{Depth, Picture, mix};
use super::{FLOAT_ERROR, SIZE, render_still};

/// The reference's enlargement, with whole texels where the kernel has four bilinear reads.
fn enlarged(coarse: &Picture, x: i32, y: i32, channel: usize) -> f64 {
    let taps = |at: i32| (at / 2 - 1..).zip(if at % 2 == 0 { [3.0, 4.0, 1.0] } else { [1.0, 4.0, 3.0] });
    let row = |y| taps(x).map(|(x, weight)| weight * coarse.at(x, y, channel)).sum::<f64>();
    taps(y).map(|(y, weight)| weight * row(y)).sum::<f64>() / 64.0
}

fn glow(level: &Picture, levels_above: usize, spread: f64) -> Picture {
    if levels_above == 0 {
        return level.clone();
    }
    let coarse = glow(&level.halved(), levels_above - 1, spread);
    Picture::from_fn(level.size, 3, |x, y, channel| {
        mix(level.at(x, y, channel), enlarged(&coarse, x, y, channel), spread)
    })
}

#[test]
fn equals_its_reference() {
    let input = Picture::shapes(SIZE, 4);
    let linear = |x, y, channel| input.at(x, y, channel).powi(2);
    let bright = Picture::from_fn(SIZE, 3, |x, y, channel| (linear(x, y, channel) - 0.6 * 0.6).max(0.0));
    let glow = glow(&bright.halved(), 4, 0.7);
    let expected = Picture::from_fn(SIZE, 4, |x, y, channel| match channel {
        3 => input.at(x, y, channel),
        _ => (linear(x, y, channel) + 3.0 * enlarged(&glow, x, y, channel)).sqrt(),
    });
    render_still(&input, Depth::F32, "bloom", "threshold=0.6,strength=3,spread=0.7")
        .assert_near(&expected, FLOAT_ERROR);
}
