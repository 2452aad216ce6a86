use super::picture::{Depth, Picture, window};
use super::{SIZE, render_still};

/// The reference, with angles and a flood fill where the kernel has fixed-point tangents and tiles.
fn reference(gray: &Picture, low: i32, high: i32) -> Picture {
    let gradient = |x: i32, y: i32| {
        let column = |x| gray.level(x, y - 1, 0) + 2 * gray.level(x, y, 0) + gray.level(x, y + 1, 0);
        let row = |y| gray.level(x - 1, y, 0) + 2 * gray.level(x, y, 0) + gray.level(x + 1, y, 0);
        if gray.contains(x, y) { [column(x + 1) - column(x - 1), row(y + 1) - row(y - 1)] } else { [0, 0] }
    };
    let magnitude = |x, y| gradient(x, y).map(i32::abs).iter().sum::<i32>();
    let is_peak = |x, y| {
        let ([dx, dy], here) = (gradient(x, y), magnitude(x, y));
        match (f64::from(dy).atan2(dx.into()).to_degrees() / 45.0).round().rem_euclid(4.0) as u8 {
            0 => here > magnitude(x - 1, y) && here >= magnitude(x + 1, y),
            1 => here > magnitude(x - 1, y - 1) && here > magnitude(x + 1, y + 1),
            2 => here > magnitude(x, y - 1) && here >= magnitude(x, y + 1),
            _ => here > magnitude(x + 1, y - 1) && here > magnitude(x - 1, y + 1),
        }
    };
    let mut edges = Picture::from_fn(gray.size, 1, |_, _, _| 0.0);
    let mut open: Vec<_> = Picture::positions(gray.size).filter(|&(x, y)| magnitude(x, y) > high).collect();
    while let Some((x, y)) = open.pop() {
        if edges.at(x, y, 0) == 0.0 && magnitude(x, y) > low && is_peak(x, y) {
            edges.values[y as usize * gray.size[0] + x as usize] = 1.0;
            open.extend(window(1).map(|(i, j)| (x + i, y + j)));
        }
    }
    edges
}

/// A faint wave across the picture, which is strong only at its right end.
pub fn winding_edge(size: [usize; 2]) -> Picture {
    let [width, height] = size.map(|side| side as f64);
    Picture::from_fn(size, 1, |x, y, _| {
        let below = f64::from(y) - height * (0.5 + 0.35 * (f64::from(x) / 9.0).sin());
        let contrast = 24.0 + 8.0 * (f64::from(x) + 6.0 - width).max(0.0);
        (contrast * (0.3 + below / 1.5).clamp(0.0, 1.0)).round() / 255.0
    })
}

#[test]
fn equals_opencv() {
    render_still(&Picture::portrait(), Depth::U8, "canny", "").assert_near(&Picture::made_by_opencv("canny.png"), 0.0);
}

#[test]
fn equals_its_reference_with_the_thresholds_in_either_order() {
    let gray = Picture::shapes(SIZE, 1);
    for (depth, keys) in [(Depth::U8, "low=40,high=500"), (Depth::F32, "low=500,high=40")] {
        render_still(&gray, depth, "canny", keys).assert_near(&reference(&gray, 40, 500), 0.0);
    }
}

#[test]
fn follows_a_weak_edge_through_many_tiles() {
    let gray = winding_edge([157, 43]);
    let expected = reference(&gray, 60, 160);
    let reaches_the_left = |edges: &Picture| (0..43).any(|y| edges.at(0, y, 0) == 1.0);
    assert!(reaches_the_left(&expected) && !reaches_the_left(&reference(&gray, 160, 160)));
    render_still(&gray, Depth::U8, "canny", "").assert_near(&expected, 0.0);
}
