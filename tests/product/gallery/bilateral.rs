use super::picture::{Depth, Picture, window};
use super::{FLOAT_ERROR, SIZE, render_still};

fn reference(input: &Picture, radius: i32, tolerance: f64) -> Picture {
    let gaussian = |square: f64, sigma: f64| (-square / (2.0 * sigma * sigma)).exp();
    let colours = input.channels.min(3);
    Picture::from_fn(input.size, input.channels, |x, y, channel| {
        let (mut sum, mut total) = (0.0, 0.0);
        for (i, j) in window(radius) {
            let squares = (0..colours).map(|colour| (input.at(x + i, y + j, colour) - input.at(x, y, colour)).powi(2));
            let weight = gaussian((i * i + j * j).into(), f64::from(radius) / 2.0)
                * gaussian(squares.sum::<f64>() / colours as f64, tolerance);
            sum += weight * input.at(x + i, y + j, channel);
            total += weight;
        }
        sum / total
    })
}

#[test]
fn equals_its_reference_after_an_even_and_an_odd_number_of_rounds() {
    let input = Picture::shapes(SIZE, 4);
    let twice = reference(&reference(&input, 2, 0.1), 2, 0.1);
    for (rounds, expected) in [(3, reference(&twice, 2, 0.1)), (2, twice)] {
        let keys = format!("radius=2,tolerance=0.1,rounds={rounds}");
        render_still(&input, Depth::F32, "bilateral", &keys).assert_near(&expected, FLOAT_ERROR);
    }
}

#[test]
fn rounds_integer_frames_to_the_nearest_level() {
    for (channels, depth, white) in [(3, Depth::U8, 255.0), (1, Depth::U16, 65535.0)] {
        let input = Picture::shapes(SIZE, channels);
        let output = render_still(&input, depth, "bilateral", "rounds=1");
        output.assert_near(&reference(&input, 4, 0.08), 0.5 / white + FLOAT_ERROR);
    }
}
