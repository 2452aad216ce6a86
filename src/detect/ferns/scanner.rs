//! The [`FrameSampler`] that runs on the device.

use super::forest::Forest;
use super::pyramid::{CONTEXT, Level, Pyramid, STRIDE, TILE, WINDOW};
use super::tracker::FrameSampler;
use super::training_set::Patch;
use crate::compute::{Buffer, BuildResult, Convert, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::filters::sat::{SatBuilder, Terms};
use crate::lang::Defines;
use crate::media::{Channels, Layout, Sample, Size};

pub struct Scanner {
    to_gray: Convert,
    sums: SatBuilder,
    squares: SatBuilder,
    resample: Kernel,
    score: Kernel,
    cut: Kernel,
    map: Kernel,
}

fn gray(size: Size) -> Layout {
    Layout::new(size, Channels::Gray, Sample::U8)
}

impl Scanner {
    pub fn new(build: &BuildContext, uses_patterns: bool) -> BuildResult<Self> {
        let defines = Defines::default()
            .with("WINDOW", WINDOW)
            .with("STRIDE", STRIDE)
            .with("TILE", TILE)
            .flag("PATTERN", uses_patterns);
        let to_gray = build.convert(build.input, gray(build.input.size))?;
        let sums = SatBuilder::fastest(build, gray(build.input.size), Terms::Plain)?;
        let squares = SatBuilder::fastest(build, gray(build.input.size), Terms::Squares)?;
        let [resample, score, cut, map] = build.program("ferns.cl", &defines)?.kernels([
            "ferns_resample",
            "ferns_score",
            "ferns_cut",
            "ferns_map",
        ])?;
        Ok(Self { to_gray, sums, squares, resample, score, cut, map })
    }

    pub fn start_scan<'a>(&'a self, queue: &'a Queue, input: &Frame) -> Result<Scan<'a>> {
        let frame_sums = self.sums.run(queue, &self.to_gray.run(queue, input)?)?;
        Ok(Scan { scanner: self, queue, frame_sums, frame: input.layout.size, atlas: None, best: None })
    }
}

/// A pyramid's picture, its levels, its sums and those of its squares.
pub struct Atlas {
    pub picture: Frame,
    levels: Buffer,
    tables: [Buffer; 2],
}

pub struct Scan<'a> {
    scanner: &'a Scanner,
    queue: &'a Queue,
    frame_sums: Buffer,
    frame: Size,
    pub atlas: Option<Atlas>,
    best: Option<Buffer>,
}

impl Scan<'_> {
    fn resample(&self, levels: &[Level], size: Size) -> Result<(Frame, Buffer)> {
        let picture = self.queue.frame(gray(size))?;
        let table = self.queue.upload(levels)?;
        let frame = [self.frame.width as i32, self.frame.height as i32];
        self.queue.run(
            &self.scanner.resample,
            picture.extent(),
            &[&self.frame_sums, &frame, &table, &(levels.len() as i32), &picture, &picture.size()],
        )?;
        Ok((picture, table))
    }

    /// The ferns' mean vote round each pixel.
    pub fn map(&self, pyramid: &Pyramid, ferns: usize) -> Result<Frame> {
        let map = Frame { layout: gray(self.frame), buffer: self.queue.zeros(self.frame.area())? };
        if let Some((atlas, best)) = self.atlas.as_ref().zip(self.best.as_ref()) {
            let [across, levels, ferns] = [pyramid.tiles.width, pyramid.levels.len(), ferns].map(|count| count as i32);
            self.queue.run(
                &self.scanner.map,
                map.extent(),
                &[best, &across, &atlas.levels, &levels, &ferns, &map, &map.size()],
            )?;
        }
        Ok(map)
    }
}

impl FrameSampler for Scan<'_> {
    fn context(&mut self, level: Level) -> Result<Patch> {
        let (picture, _) = self.resample(&[level], Size::new(CONTEXT, CONTEXT))?;
        Ok(self.queue.download(&picture)?.bytes)
    }

    fn score(&mut self, pyramid: &Pyramid, forest: &Forest, least_spread: u64) -> Result<Vec<u32>> {
        let queue = self.queue;
        let scanner = self.scanner;
        let tiles = pyramid.tiles;
        let features = queue.upload(&forest.features)?;
        let leaves = queue.upload(&forest.leaves)?;
        if self.atlas.is_none() {
            let (picture, levels) = self.resample(&pyramid.levels, pyramid.atlas)?;
            self.atlas = Some(Atlas {
                tables: [scanner.sums.run(queue, &picture)?, scanner.squares.run(queue, &picture)?],
                picture,
                levels,
            });
        }
        let Atlas { picture, levels, tables: [sums, squares] } = self.atlas.as_ref().expect("it has just been made");
        let best = queue.zeros(4 * tiles.area())?;
        let shape = [forest.shape.ferns, forest.features_each(), 1 << forest.shape.depth, 0].map(|count| count as i32);
        let level_count = pyramid.levels.len() as i32;
        let tile_counts = [tiles.width as i32, tiles.height as i32];
        queue.run(
            &scanner.score,
            [tiles.width * TILE, tiles.height * TILE],
            &[
                picture,
                sums,
                squares,
                &picture.size()[0],
                levels,
                &level_count,
                &features,
                &leaves,
                &shape,
                &least_spread,
                &best,
                &tile_counts,
            ],
        )?;
        queue.read(self.best.insert(best), 0..tiles.area())
    }

    fn cut(&mut self, windows: &[(&Level, [usize; 2])]) -> Result<Vec<Patch>> {
        let Some(Atlas { picture, .. }) = &self.atlas else { return Ok(Vec::new()) };
        let corners: Vec<[i32; 2]> = windows.iter().map(|(level, [x, y])| [*x as i32, level.top + *y as i32]).collect();
        let queue = self.queue;
        let bytes = corners.len() * WINDOW * WINDOW;
        let patches = queue.buffer(bytes)?;
        queue.run(
            &self.scanner.cut,
            [bytes, 1],
            &[picture, &picture.size()[0], &queue.upload(&corners)?, &(corners.len() as i32), &patches],
        )?;
        Ok(queue.read(&patches, 0..bytes)?.chunks(WINDOW * WINDOW).map(<[u8]>::to_vec).collect())
    }
}
