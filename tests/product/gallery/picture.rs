//! Pictures of `f64`, for the references.

use crate::support::{ASTRONAUT, Array};

#[derive(Clone, Copy, Debug)]
pub enum Depth {
    U8,
    U16,
    F32,
}

/// A picture whose white is 1.
#[derive(Clone)]
pub struct Picture {
    pub size: [usize; 2],
    pub channels: usize,
    pub values: Vec<f64>,
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The offsets of a square window.
pub fn window(radius: i32) -> impl Iterator<Item = (i32, i32)> {
    (-radius..=radius).flat_map(move |j| (-radius..=radius).map(move |i| (i, j)))
}

impl Picture {
    pub fn from_fn(size: [usize; 2], channels: usize, value: impl Fn(i32, i32, usize) -> f64) -> Self {
        Self::from_pixels(size, |x, y| (0..channels).map(|channel| value(x, y, channel)).collect())
    }

    pub fn from_pixels(size: [usize; 2], pixel: impl Fn(i32, i32) -> Vec<f64>) -> Self {
        let values: Vec<f64> = Self::positions(size).flat_map(|(x, y)| pixel(x, y)).collect();
        Self { size, channels: values.len() / (size[0] * size[1]), values }
    }

    pub fn positions([width, height]: [usize; 2]) -> impl Iterator<Item = (i32, i32)> {
        (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| (x, y)))
    }

    /// Ramps, sharp edges and noise. Its values are 8-bit levels, so that every depth holds them.
    pub fn shapes(size: [usize; 2], channels: usize) -> Self {
        Self::from_fn(size, channels, |x, y, channel| {
            let channel = channel as i32;
            let noise = ((x * 7919 + y * 104_729 + channel * 613) as u32).wrapping_pow(3) % 29;
            let block = (x / (9 + channel) + y / (13 - 2 * channel)) % 3;
            f64::from(block * 85 + (x + 2 * y) % 58 + noise as i32) / 255.0
        })
    }

    /// A part of the bundled photograph. tests/data/gallery has OpenCV's results for it.
    pub fn portrait() -> Self {
        let whole = image::open(ASTRONAUT).unwrap().to_rgb8();
        Self::from_fn([157, 131], 3, |x, y, channel| f64::from(whole[(x as u32 + 150, y as u32 + 60)][channel]) / 255.0)
    }

    pub fn made_by_opencv(name: &str) -> Self {
        let image =
            image::open(format!("{}/tests/data/gallery/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap().to_luma8();
        let size = [image.width(), image.height()].map(|side| side as usize);
        Self::from_fn(size, 1, |x, y, _| f64::from(image[(x as u32, y as u32)][0]) / 255.0)
    }

    pub fn of_array(array: Array) -> Self {
        let white = match array.kind.as_str() {
            "u1" => 255.0,
            "u2" => 65535.0,
            _ => 1.0,
        };
        let [height, width, channels] = [0, 1, 2].map(|axis| array.shape[axis] as usize);
        Self { size: [width, height], channels, values: array.values.iter().map(|value| value / white).collect() }
    }

    pub fn to_npy(&self, depth: Depth) -> Vec<u8> {
        let values = self.values.iter();
        let (kind, data): (_, Vec<u8>) = match depth {
            Depth::U8 => ("|u1", values.map(|value| (value * 255.0).round() as u8).collect()),
            Depth::U16 => ("<u2", values.flat_map(|value| ((value * 65535.0).round() as u16).to_le_bytes()).collect()),
            Depth::F32 => ("<f4", values.flat_map(|value| (*value as f32).to_le_bytes()).collect()),
        };
        let shape = (self.size[1], self.size[0], self.channels);
        let header = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape:?}}}");
        [b"\x93NUMPY\x01\x00\x76\x00", format!("{header:117}\n").as_bytes(), &data].concat()
    }

    /// In 8 bits. A folder of such files plays at 30 frames a second.
    pub fn to_pnm(&self) -> Vec<u8> {
        let header = format!("P{} {} {} 255\n", if self.channels == 1 { 5 } else { 6 }, self.size[0], self.size[1]);
        header.bytes().chain(self.values.iter().map(|value| (value * 255.0).round() as u8)).collect()
    }

    /// OpenCV's conversion of 8-bit colour to grey.
    pub fn to_gray(&self) -> Self {
        Self::from_fn(self.size, 1, |x, y, _| {
            let [red, green, blue] = [0, 1, 2].map(|channel| self.level(x, y, channel.min(self.channels - 1)));
            f64::from((9798 * red + 19235 * green + 3735 * blue + 16384) >> 15) / 255.0
        })
    }

    pub fn contains(&self, x: i32, y: i32) -> bool {
        (0..self.size[0] as i32).contains(&x) && (0..self.size[1] as i32).contains(&y)
    }

    /// Clamps to the edge.
    pub fn at(&self, x: i32, y: i32, channel: usize) -> f64 {
        let [x, y] = [(x.max(0) as usize).min(self.size[0] - 1), (y.max(0) as usize).min(self.size[1] - 1)];
        self.values[(y * self.size[0] + x) * self.channels + channel]
    }

    pub fn level(&self, x: i32, y: i32, channel: usize) -> i32 {
        (self.at(x, y, channel) * 255.0).round() as i32
    }

    /// A pixel's middle is at a whole number.
    pub fn bilinear(&self, x: f64, y: f64, channel: usize) -> f64 {
        let (left, top) = (x.floor() as i32, y.floor() as i32);
        let row = |y| mix(self.at(left, y, channel), self.at(left + 1, y, channel), x - x.floor());
        mix(row(top), row(top + 1), y - y.floor())
    }

    /// The next level of a pyramid, with the weights 1 3 3 1.
    pub fn halved(&self) -> Self {
        let taps = [(-1, 0.125), (0, 0.375), (1, 0.375), (2, 0.125)];
        Self::from_fn(self.size.map(|side| side.div_ceil(2)), self.channels, |x, y, channel| {
            let row = |y| taps.iter().map(|(i, weight)| weight * self.at(2 * x + i, y, channel)).sum::<f64>();
            taps.iter().map(|(j, weight)| weight * row(2 * y + j)).sum()
        })
    }

    /// Compares the worst sample.
    #[track_caller]
    pub fn assert_near(&self, expected: &Self, tolerance: f64) {
        assert_eq!((self.size, self.channels), (expected.size, expected.channels));
        let errors = self.values.iter().zip(&expected.values).map(|(found, other)| (found - other).abs());
        let (index, worst) = errors.enumerate().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
        let pixel = index / self.channels;
        assert!(worst <= tolerance, "off by {worst} at {}, {}", pixel % self.size[0], pixel / self.size[0]);
    }
}
