//! The eight ways in which a picture can be stored turned or mirrored.

use crate::media::Size;

/// An orientation, by its EXIF number, in which 1 is upright.
#[derive(Clone, Copy)]
pub struct Orientation(pub u16);

impl Orientation {
    fn transposes(self) -> bool {
        (5..=8).contains(&self.0)
    }

    pub fn upright_size(self, stored: Size) -> Size {
        if self.transposes() { Size::new(stored.height, stored.width) } else { stored }
    }

    /// Where a pixel of the upright picture is stored.
    pub fn stored_position(self, x: usize, y: usize, stored: Size) -> (usize, usize) {
        let (x, y) = if self.transposes() { (y, x) } else { (x, y) };
        (
            if matches!(self.0, 2 | 3 | 7 | 8) { stored.width - 1 - x } else { x },
            if matches!(self.0, 3 | 4 | 6 | 7) { stored.height - 1 - y } else { y },
        )
    }
}
