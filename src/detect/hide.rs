//! Makes what is inside boxes unrecognisable: each becomes a few cells of mean colour, as blocks or blended.

use crate::compute::{BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::{BuildContext, Expected};
use crate::lang::Defines;
use crate::media::{Image, Rect, Size};
use crate::stage::Object;

/// The number of cells across and down a box.
const CELLS: usize = 8;
/// The margin that is added round a box that has been followed without a detection, and so is less certain.
const UNDETECTED_MARGIN: f64 = 0.15;

/// What is covered of each object, with a `margin` on each side as a share of its size.
///
/// The largest comes last. Otherwise a small box inside a large face would show that part in fine cells.
pub fn covers(objects: &[Object], margin: f64, frame: Size) -> Vec<Rect> {
    let cover = |object: &Object| {
        let Rect { x, y, w, h } = object.rect;
        let margin = margin + if object.was_detected() { 0.0 } else { UNDETECTED_MARGIN };
        let [across, down] = [w, h].map(|side| (margin * f64::from(side)).round() as i32);
        Rect { x: x - across, y: y - down, w: w + 2 * across, h: h + 2 * down }.intersection(frame.into())
    };
    let mut covers: Vec<Rect> = objects.iter().filter_map(cover).collect();
    covers.sort_by_key(|cover| cover.size().area());
    covers
}

pub struct Hider {
    average: Kernel,
    paint: Kernel,
}

impl Hider {
    pub fn new(build: &BuildContext, blurs: bool) -> BuildResult<Self> {
        let program = build
            .program("hide.cl", &Defines::pixels(build.input, build.input).with("CELLS", CELLS).flag("BLURS", blurs))?;
        Ok(Self { average: program.kernel("average_cells")?, paint: program.kernel("paint_cells")? })
    }

    pub fn run(&self, queue: &Queue, input: &Frame, covers: &[Rect]) -> Result<Frame> {
        let output = queue.frame(input.layout)?;
        let width = input.size()[0];
        let means = queue.buffer(CELLS * CELLS * 4 * input.layout.lanes())?;
        queue.copy(&input.buffer, &output.buffer)?;
        for &Rect { x, y, w, h } in covers {
            queue.run(&self.average, [CELLS * CELLS, 1], &[input, &width, &[x, y, w, h], &means])?;
            queue.run(&self.paint, [w as usize, h as usize], &[&means, &[x, y, w, h], &output, &width])?;
        }
        Ok(output)
    }
}

pub fn reference(input: &Image, covers: &[Rect], blurs: bool) -> Expected {
    let cells = CELLS as i32;
    let span = |cell: i32, side: i32| (cell * side + cells - 1) / cells..((cell + 1) * side + cells - 1) / cells;
    let mean = |rect: Rect, column: i32, row: i32, lane: usize| {
        // A box under eight pixels has empty cells, which take the pixel that they lie in.
        let pixels = |cell, side| {
            Some(span(cell, side))
                .filter(|span| !span.is_empty())
                .unwrap_or(cell * side / cells..cell * side / cells + 1)
        };
        let across = pixels(column, rect.w);
        let down = pixels(row, rect.h);
        let row_sum =
            |y| across.clone().map(|x| input.get((rect.x + x) as usize, (rect.y + y) as usize, lane)).sum::<f64>();
        down.clone().map(row_sum).sum::<f64>() / (across.len() * down.len()) as f64
    };
    // The cells that contribute to a pixel, with their weights: a quadratic B-spline, or only the cell that it is in.
    let weights = |offset: i32, side: i32| {
        let position = (f64::from(offset) + 0.5) * f64::from(cells) / f64::from(side);
        let cell = position as i32;
        let fraction = position.fract();
        let spline = [
            (-1, (1.0 - fraction).powi(2) / 2.0),
            (0, 0.75 - (fraction - 0.5).powi(2)),
            (1, fraction * fraction / 2.0),
        ];
        if blurs {
            spline.map(|(step, weight)| ((cell + step).clamp(0, cells - 1), weight)).to_vec()
        } else {
            vec![(offset * cells / side, 1.0)]
        }
    };
    Expected::rounded(input.layout, |x, y, lane| {
        let contains = |rect: &Rect| {
            (rect.x..rect.x + rect.w).contains(&(x as i32)) && (rect.y..rect.y + rect.h).contains(&(y as i32))
        };
        let Some(rect) = covers.iter().rev().copied().find(contains) else {
            return input.get(x, y, lane);
        };
        let row_value = |row| {
            weights(x as i32 - rect.x, rect.w)
                .into_iter()
                .map(|(column, weight)| weight * mean(rect, column, row, lane))
                .sum::<f64>()
        };
        weights(y as i32 - rect.y, rect.h).into_iter().map(|(row, weight)| weight * row_value(row)).sum()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::{Channels, Layout, Sample};
    use crate::stage::Score;

    #[test]
    fn a_small_box_inside_a_large_one_shows_no_finer_detail() {
        let input = Image::noise(Layout::new(Size::new(64, 64), Channels::Gray, Sample::U8), 1);
        let objects = [60, 8].map(|side| Object::new(Rect { x: 2, y: 2, w: side, h: side }, Score::Count(5)));
        let hidden = |objects| reference(&input, &covers(objects, 0.0, input.layout.size), false).values;
        assert_eq!(hidden(&objects), hidden(&objects[..1]));
    }
}
