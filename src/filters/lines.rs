//! What the references of separable filters share.

use super::{Border, Expected};
use crate::media::{Image, Layout};

/// Filters every column and then every row. The result is in the units of `to`.
pub fn filter_lines(input: &Image, to: Layout, filter: impl Fn(&[f64]) -> Vec<f64>) -> Expected {
    let size = input.layout.size;
    let scale = to.sample.white() / input.layout.sample.white();
    let plane = |lane| -> Vec<Vec<f64>> {
        let column = |x| filter(&(0..size.height).map(|y| scale * input.get(x, y, lane)).collect::<Vec<_>>());
        let columns: Vec<Vec<f64>> = (0..size.width).map(column).collect();
        (0..size.height).map(|y| filter(&columns.iter().map(|column| column[y]).collect::<Vec<_>>())).collect()
    };
    let planes: Vec<_> = (0..to.channels.count()).map(plane).collect();
    Expected::rounded(to, |x, y, lane| planes[lane][y][x])
}

/// The line with `margin` more values at each end.
pub fn extended(line: &[f64], margin: usize, border: Border) -> Vec<f64> {
    let indices = -(margin as i64)..(line.len() + margin) as i64;
    indices.map(|index| border.fold(index, line.len()).map_or(0.0, |index| line[index])).collect()
}

/// An even number of taps is centred as SciPy centres it.
pub fn convolve_line(line: &[f64], taps: &[f64], border: Border) -> Vec<f64> {
    let wide = extended(line, taps.len() / 2, border);
    let windows = wide[1 - taps.len() % 2..].windows(taps.len());
    windows.map(|window| window.iter().zip(taps.iter().rev()).map(|(value, tap)| value * tap).sum()).collect()
}
