//! Masks and taps that have a name.

use crate::params::Table;
use crate::random::Random;

pub const MASKS: [&str; 11] =
    ["sharpen", "box", "gaussian", "disc", "motion", "laplacian", "emboss", "sobel-x", "sobel-y", "identity", "random"];
pub const TAPS: [&str; 6] = ["gaussian", "box", "triangle", "binomial", "identity", "random"];

fn normalised(mut table: Table) -> Table {
    let sum: f64 = table.values.iter().sum();
    for value in &mut table.values {
        *value /= sum;
    }
    table
}

/// Masks that have one size only.
pub fn fixed(name: &str) -> Option<Table> {
    let values = match name {
        "laplacian" => [0, 1, 0, 1, -4, 1, 0, 1, 0],
        "emboss" => [2, 1, 0, 1, 1, -1, 0, -1, -2],
        "sobel-x" => [1, 0, -1, 2, 0, -2, 1, 0, -1],
        "sobel-y" => [1, 2, 1, 0, 0, 0, -1, -2, -1],
        _ => return None,
    };
    Some(Table { columns: 3, values: values.map(f64::from).to_vec() })
}

pub fn mask(name: &str, size: usize) -> Table {
    let line = taps(name, size);
    let middle = (size - 1) as f64 / 2.0;
    let mut random = Random::new(1);
    let weight = |column: usize, row: usize| {
        let distance = (column as f64 - middle).hypot(row as f64 - middle);
        match name {
            // The pixel itself, and four times its difference from the mean of a disc round it.
            "sharpen" if distance == 0.0 => 0.0,
            "sharpen" => f64::from(distance <= middle),
            "disc" => (middle + 1.0 - distance).clamp(0.0, 1.0),
            "motion" => f64::from(column == row),
            "random" => random.unit(),
            _ => line.values[column] * line.values[row],
        }
    };
    let table = normalised(Table::from_fn(size, size, weight));
    match name {
        "sharpen" if size == 1 => Table { columns: 1, values: vec![1.0] },
        "sharpen" => {
            Table::from_fn(
                size,
                size,
                |x, y| if (x, y) == (size / 2, size / 2) { 5.0 } else { 0.0 - 4.0 * table.at(x, y) },
            )
        }
        _ => fixed(name).unwrap_or(table),
    }
}

/// One row that sums to 1.
pub fn taps(name: &str, size: usize) -> Table {
    let middle = (size - 1) as f64 / 2.0;
    let mut random = Random::new(1);
    normalised(Table::from_fn(size, 1, |index, _| {
        let distance = (index as f64 - middle).abs();
        match name {
            // OpenCV's sigma for this size.
            "gaussian" => (-0.5 * (distance / (0.3 * (middle - 1.0) + 0.8)).powi(2)).exp(),
            "triangle" => middle + 1.0 - distance,
            "binomial" => (0..index).map(|step| (size - 1 - step) as f64 / (step + 1) as f64).product(),
            "identity" => f64::from(index == size / 2),
            "random" => random.unit(),
            _ => 1.0,
        }
    }))
}

/// The Gaussian, sampled out to four sigmas as SciPy does.
pub fn gaussian(sigma: f64) -> Vec<f64> {
    let reach = (4.0 * sigma + 0.5) as usize;
    normalised(Table::from_fn(2 * reach + 1, 1, |index, _| {
        (-0.5 * ((index as f64 - reach as f64) / sigma).powi(2)).exp()
    }))
    .values
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_masks_are_the_textbook_ones() {
        assert_eq!(mask("sharpen", 3).to_string(), "[0 -1 0][-1 5 -1][0 -1 0]");
        assert_eq!(taps("binomial", 5).values, [1.0, 4.0, 6.0, 4.0, 1.0].map(|weight| weight / 16.0));
        assert_eq!(mask("identity", 3).to_string(), "[0 0 0][0 1 0][0 0 0]");
    }
}
