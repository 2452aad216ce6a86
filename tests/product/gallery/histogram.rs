use super::picture::{Depth, Picture};
use super::{FLOAT_ERROR, SIZE, render_still};

fn reference(input: &Picture, strength: f64) -> Picture {
    let gray = input.to_gray();
    let mut levels: Vec<i32> = Picture::positions(gray.size).map(|(x, y)| gray.level(x, y, 0)).collect();
    levels.sort();
    let up_to = |level: i32| levels.partition_point(|other| *other <= level);
    let darkest = up_to(levels[0]);
    // OpenCV rounds the scale to a float first.
    let scale = 255.0 / (levels.len() - darkest) as f32;
    Picture::from_fn(input.size, input.channels, |x, y, channel| {
        let equalised = f64::from(((up_to(gray.level(x, y, 0)) - darkest) as f32 * scale).round_ties_even()) / 255.0;
        input.at(x, y, channel) + if channel < 3 { strength * (equalised - gray.at(x, y, 0)) } else { 0.0 }
    })
}

#[test]
fn equals_opencv() {
    let gray = Picture::portrait().to_gray();
    render_still(&gray, Depth::U8, "histogram", "").assert_near(&Picture::made_by_opencv("histogram.png"), 0.0);
}

#[test]
fn moves_the_colours_by_the_change_in_luma_and_keeps_alpha() {
    let mut input = Picture::shapes(SIZE, 4);
    // Equal channels leave no doubt how the luma of floats rounds.
    for pixel in input.values.chunks_mut(4) {
        pixel.copy_from_slice(&[pixel[0], pixel[0], pixel[0], pixel[3]]);
    }
    render_still(&input, Depth::F32, "histogram", "strength=0.75").assert_near(&reference(&input, 0.75), FLOAT_ERROR);

    let input = Picture::shapes(SIZE, 3);
    let mut expected = reference(&input, 1.0);
    for value in &mut expected.values {
        *value = value.clamp(0.0, 1.0);
    }
    render_still(&input, Depth::U8, "histogram", "").assert_near(&expected, FLOAT_ERROR);
}

#[test]
fn leaves_a_picture_of_one_level_alone() {
    let flat = Picture::from_fn(SIZE, 1, |_, _, _| 77.0 / 255.0);
    render_still(&flat, Depth::U8, "histogram", "").assert_near(&flat, 0.0);
}
