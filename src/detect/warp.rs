//! Turned, scaled and mirrored views of an eight-bit grey frame.

use crate::compute::{Frame, Kernel, Program, Queue};
use crate::error::{Error, Result};
use crate::lang::Defines;
use crate::media::{Channels, Image, Layout, Sample, Size};

/// The level of what lies beyond the frame. A cascade rejects flat windows at once.
const OUTSIDE: u8 = 128;

#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    /// The point of the frame that is in the middle of the view.
    pub centre: [f64; 2],
    /// The frame's pixels for each of the view's.
    pub step: f64,
    pub degrees: f64,
    pub is_mirrored: bool,
}

impl Viewpoint {
    /// Where a point of a view of this `size` lies in the frame.
    pub fn to_frame(self, size: Size, [x, y]: [f64; 2]) -> [f64; 2] {
        let (sine, cosine) = self.degrees.to_radians().sin_cos();
        let x = (x - size.width as f64 / 2.0) * if self.is_mirrored { -self.step } else { self.step };
        let y = (y - size.height as f64 / 2.0) * self.step;
        [self.centre[0] + cosine * x - sine * y, self.centre[1] + sine * x + cosine * y]
    }

    /// The affine map, as `warp.cl` takes it.
    fn map(self, size: Size) -> [[i64; 2]; 3] {
        let [first, right, below] = [[0.5, 0.5], [1.5, 0.5], [0.5, 1.5]].map(|point| self.to_frame(size, point));
        let difference =
            |to: [f64; 2], from: [f64; 2]| [0, 1].map(|axis| ((to[axis] - from[axis]) * 65536.0).round() as i64);
        [difference(first, [0.5; 2]), difference(right, first), difference(below, first)]
    }
}

/// Views of one size, side by side.
pub struct Strip {
    pub tile: Size,
    pub views: Vec<Viewpoint>,
}

impl Strip {
    pub fn layout(&self) -> Layout {
        Layout::new(Size::new(self.views.len() * self.tile.width, self.tile.height), Channels::Gray, Sample::U8)
    }

    fn maps(&self) -> Vec<[[i64; 2]; 3]> {
        self.views.iter().map(|view| view.map(self.tile)).collect()
    }

    pub fn reference(&self, gray: &Image) -> Image {
        let maps = self.maps();
        let sides = [gray.layout.size.width, gray.layout.size.height].map(|side| side as f64);
        Image::from_fn(self.layout(), |x, y, _| {
            let [first, across, down] = maps[x / self.tile.width];
            let fixed = |axis: usize| first[axis] + across[axis] * (x % self.tile.width) as i64 + down[axis] * y as i64;
            let [x, y] = [0, 1].map(|axis| (fixed(axis) >> 8) as f64 / 256.0);
            if !(-1.0..sides[0]).contains(&x) || !(-1.0..sides[1]).contains(&y) {
                return OUTSIDE.into();
            }
            let taps = |position: f64, side: f64| {
                let weight = position - position.floor();
                [(position.floor(), 1.0 - weight), (position.floor() + 1.0, weight)]
                    .map(|(pixel, weight)| (pixel.clamp(0.0, side - 1.0) as usize, weight))
            };
            let row = |y| taps(x, sides[0]).iter().map(|&(x, weight)| weight * gray.get(x, y, 0)).sum::<f64>();
            taps(y, sides[1]).iter().map(|&(y, weight)| weight * row(y)).sum::<f64>().round()
        })
    }
}

pub struct Warp(Kernel);

impl Warp {
    /// `build` is how the caller builds a file of `kernels/`.
    pub fn new<E: From<Error>>(build: impl FnOnce(&str, &Defines) -> Result<Program, E>) -> Result<Self, E> {
        Ok(Self(build("warp.cl", &Defines::default().with("OUTSIDE", OUTSIDE))?.kernel("warp")?))
    }

    pub fn run(&self, queue: &Queue, gray: &Frame, strip: &Strip) -> Result<Frame> {
        let output = queue.frame(strip.layout())?;
        let maps = queue.upload(&strip.maps())?;
        let tile = [strip.tile.width as i32, strip.tile.height as i32];
        queue.run(
            &self.0,
            output.extent(),
            &[gray, &gray.size(), &maps, &tile, &(strip.views.len() as i32), &output],
        )?;
        Ok(output)
    }
}

/// Compares views that reach beyond each edge with the reference's, which they must equal.
pub fn try_warping(queue: &Queue, image: &Image) -> Result<()> {
    let size = image.layout.size;
    let centre = [size.width as f64 / 2.0, size.height as f64 / 2.0];
    let views = [(1.0, 0.0, true), (1.0, 30.0, false), (0.37, -105.0, true), (2.6, 15.0, false)]
        .map(|(step, degrees, is_mirrored)| Viewpoint { centre, step, degrees, is_mirrored });
    let strip = Strip { tile: Size::new(size.width + 3, size.height + 4), views: views.to_vec() };
    let warp = Warp::new(|file, defines| queue.program(file, defines))?;
    let found = queue.download(&warp.run(queue, &queue.upload_image(image)?, &strip)?)?;
    let expected = strip.reference(image);
    match strip.layout().size.positions().find(|&(x, y)| found.get(x, y, 0) != expected.get(x, y, 0)) {
        Some((x, y)) => Err(Error::system(format!(
            "at {size}, the warped pixel {x}, {y} is {}, not {}",
            found.get(x, y, 0),
            expected.get(x, y, 0)
        ))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::queue;

    #[test]
    fn views_equal_the_reference_which_mirrors_and_turns_exactly() {
        let queue = queue();
        for (width, height) in [(1, 1), (3, 70), (97, 67), (300, 5)] {
            let image = Image::noise(Layout::new(Size::new(width, height), Channels::Gray, Sample::U8), 1);
            try_warping(&queue, &image).unwrap();
            let centre = [width as f64 / 2.0, height as f64 / 2.0];
            let view = |tile, degrees, is_mirrored| {
                Strip { tile, views: vec![Viewpoint { centre, step: 1.0, degrees, is_mirrored }] }.reference(&image)
            };
            let (mirrored, turned) = (view(image.layout.size, 0.0, true), view(Size::new(height, width), 90.0, false));
            for (x, y) in image.layout.size.positions() {
                assert_eq!(
                    [mirrored.get(width - 1 - x, y, 0), turned.get(y, width - 1 - x, 0)],
                    [image.get(x, y, 0); 2]
                );
            }
        }
    }
}
