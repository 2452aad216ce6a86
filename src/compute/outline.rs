//! Draws boxes into a frame on the device.

use super::{Frame, Queue};
use crate::error::Result;
use crate::lang::Defines;
use crate::media::{Image, Rect};

/// Lines of one colour and thickness, just inside each of the boxes.
pub struct Outlines {
    pub boxes: Vec<Rect>,
    pub thickness: i32,
    pub colour: [u8; 3],
}

impl Outlines {
    fn shares(&self) -> [f32; 4] {
        let [red, green, blue] = self.colour;
        [red, green, blue, u8::MAX].map(|level| f32::from(level) / 255.0)
    }

    /// `frame` is in colour, and is written to.
    pub fn draw(&self, queue: &Queue, frame: &Frame) -> Result<()> {
        let kernel = queue.program("outline.cl", &Defines::pixels(frame.layout, frame.layout))?.kernel("outline")?;
        let boxes: Vec<[i32; 4]> = self.boxes.iter().map(|&Rect { x, y, w, h }| [x, y, w, h]).collect();
        let on_device = queue.upload(&boxes)?;
        queue.run_groups(
            &kernel,
            [boxes.len(), 1],
            &[frame, &frame.size(), &on_device, &self.thickness, &self.shares()],
        )
    }

    /// What `draw` leaves at x, y and lane, before rounding.
    pub fn reference(&self, image: &Image, x: usize, y: usize, lane: usize) -> f64 {
        let [column, row] = [x as i32, y as i32];
        let is_on_line = |&Rect { x, y, w, h }: &Rect| {
            (0..self.thickness).contains(&(column - x).min(row - y).min(x + w - 1 - column).min(y + h - 1 - row))
        };
        if self.boxes.iter().any(is_on_line) {
            f64::from(self.shares()[lane]) * image.layout.sample.white()
        } else {
            image.get(x, y, lane)
        }
    }
}
