//! The stored values of chosen pixels, and whatever else is read from the picture on screen.

use super::Statistics;
use crate::compute::{Frame, Queue};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Image, Layout, Rect, Sample, Size};

/// What the user wants to know about the picture. Nothing is computed unless it is asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub range: bool,
    pub histogram: bool,
    /// The pixels whose values are wanted.
    pub patch: Option<Rect>,
    pub line: Option<[[i32; 2]; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readings {
    pub statistics: Option<Statistics>,
    pub patch: Option<(Rect, Image)>,
    /// The pixels along the line, as one row.
    pub profile: Option<Image>,
}

/// Points beyond the frame are moved to its edge.
fn gather(queue: &Queue, frame: &Frame, points: impl Iterator<Item = [i32; 2]>, size: Size) -> Result<Image> {
    let [width, height] = frame.size();
    let indices: Vec<i32> = points.map(|[x, y]| y.clamp(0, height - 1) * width + x.clamp(0, width - 1)).collect();
    let kernel = queue.program("probe.cl", &Defines::pixels(frame.layout, frame.layout))?.kernel("gather")?;
    let output = queue.frame(Layout { size, ..frame.layout })?;
    queue.run(&kernel, [indices.len(), 1], &[frame, &queue.upload(&indices)?, &output, &(indices.len() as i32)])?;
    queue.download(&output)
}

impl Query {
    pub fn answer(&self, queue: &Queue, frame: &Frame) -> Result<Readings> {
        // These may be tables or coefficients, which are shown with a fitted range.
        let needs_range = self.range || self.histogram || matches!(frame.layout.sample, Sample::U32 | Sample::F32);
        let patch = |rect: Rect| {
            let points = rect.size().positions().map(|(x, y)| [rect.x + x as i32, rect.y + y as i32]);
            gather(queue, frame, points, rect.size()).map(|image| (rect, image))
        };
        let profile = |[from, to]: [[i32; 2]; 2]| {
            let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
            let point = |step: i32| {
                [0, 1].map(|axis| {
                    from[axis]
                        + (f64::from(to[axis] - from[axis]) * f64::from(step) / f64::from(steps.max(1))).round() as i32
                })
            };
            gather(queue, frame, (0..=steps).map(point), Size::new(steps as usize + 1, 1))
        };
        Ok(Readings {
            statistics: needs_range.then(|| Statistics::of(queue, frame, self.histogram)).transpose()?,
            patch: self.patch.map(patch).transpose()?,
            profile: self.line.map(profile).transpose()?,
        })
    }
}

impl Readings {
    /// A pixel's stored values, if the patch holds it.
    pub fn values_at(&self, [x, y]: [i32; 2]) -> Option<Vec<f64>> {
        let (rect, image) = self
            .patch
            .as_ref()
            .filter(|(rect, _)| (0..rect.w).contains(&(x - rect.x)) && (0..rect.h).contains(&(y - rect.y)))?;
        Some(
            (0..image.layout.channels.count())
                .map(|lane| image.get((x - rect.x) as usize, (y - rect.y) as usize, lane))
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::Channels;

    #[test]
    fn probes_give_the_stored_values() {
        let queue = crate::testing::queue();
        let image = Image::from_fn(Layout::new(Size::new(37, 11), Channels::Gray, Sample::U16), |x, y, _| {
            (0x1234 + x + 100 * y) as f64
        });
        let query =
            Query { patch: Some(Rect { x: 0, y: 0, w: 2, h: 3 }), line: Some([[36, 10], [32, 8]]), ..Query::default() };
        let readings = query.answer(&queue, &queue.upload_image(&image).unwrap()).unwrap();
        assert_eq!(
            [[0, 0], [1, 0], [1, 2], [2, 0]].map(|at| readings.values_at(at)),
            [Some(vec![4660.0]), Some(vec![4661.0]), Some(vec![4861.0]), None]
        );
        let profile = readings.profile.unwrap();
        assert_eq!(
            [0, 2, 4].map(|index| profile.get(index, 0, 0)),
            [image.get(36, 10, 0), image.get(34, 9, 0), image.get(32, 8, 0)]
        );
    }
}
