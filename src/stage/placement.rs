//! Where a frame lies in the source, once stages have cropped and resized it.

use crate::media::{Rect, Size};

/// A position in the frame, times `scale` and plus `offset`, is that in the source.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    scale: [f64; 2],
    offset: [f64; 2],
}

impl Placement {
    pub const SOURCE: Self = Self { scale: [1.0; 2], offset: [0.0; 2] };

    /// Of a frame of this `size` that shows a `region` of the source.
    pub fn showing(region: Rect, size: Size) -> Self {
        let scale = [f64::from(region.w) / size.width as f64, f64::from(region.h) / size.height as f64];
        Self { scale, offset: [region.x, region.y].map(f64::from) }
    }

    /// Of a frame that is placed at `inner` within this one.
    pub fn then(self, inner: Self) -> Self {
        Self {
            scale: [0, 1].map(|axis| self.scale[axis] * inner.scale[axis]),
            offset: [0, 1].map(|axis| self.offset[axis] + self.scale[axis] * inner.offset[axis]),
        }
    }

    /// A rectangle of the frame at `from`, in this frame's pixels. It may reach beyond them.
    pub fn import(self, rect: Rect, from: Self) -> Rect {
        let edge = |position: i32, axis: usize| {
            ((f64::from(position) * from.scale[axis] + from.offset[axis] - self.offset[axis]) / self.scale[axis])
                .round() as i32
        };
        let [x, y] = [edge(rect.x, 0), edge(rect.y, 1)];
        Rect { x, y, w: (edge(rect.x + rect.w, 0) - x).max(1), h: (edge(rect.y + rect.h, 1) - y).max(1) }
    }
}
