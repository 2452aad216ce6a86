//! The detector on the device: pyramid, integral images, cascade. Only the windows that pass come back.

use std::sync::Arc;

use super::atlas::{Atlas, PIXEL_TILE};
use super::classifier::Classifier;
use super::model::Model;
use super::plan::Search;
use crate::compute::{Buffer, BuildResult, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::filters::sat::{QuadTables, SatBuilder, Terms};
use crate::lang::Defines;
use crate::media::{Channels, Layout, Rect, Sample};

/// The number of hits that are read back together with their count. There are nearly always fewer.
const USUAL_HITS: usize = 2047;

/// The builders of the integral images of the samples and of their squares.
#[expect(clippy::large_enum_variant, reason = "a stage has one")]
enum Integrals {
    Together(QuadTables),
    Apart(SatBuilder, Option<SatBuilder>),
}

impl Integrals {
    fn run(&self, queue: &Queue, picture: &Frame) -> Result<(Buffer, Option<Buffer>)> {
        match self {
            Self::Together(tables) => tables.run(queue, picture).map(|tables| (tables.sums, tables.squares)),
            Self::Apart(sums, squares) => Ok((
                sums.run(queue, picture)?,
                squares.as_ref().map(|squares| squares.run(queue, picture)).transpose()?,
            )),
        }
    }
}

pub struct Scanner {
    pub model: Arc<Model>,
    pub search: Search,
    pub classifier: Classifier,
    pitch: usize,
    atlas: Option<Arc<Atlas>>,
    pyramid: Kernel,
    integrals: Integrals,
    diagonals: Option<Kernel>,
    collect: Kernel,
}

/// What a scan leaves on the device.
pub struct Scan {
    pub atlas: Arc<Atlas>,
    pub picture: Frame,
    pub sums: Frame,
    pub squares: Option<Frame>,
    pub tilted: Option<Frame>,
    /// For each window: 0 if it is flat, and otherwise one more than the number of stages that it passed.
    pub outcomes: Buffer,
    pub windows: Vec<Rect>,
}

impl Scanner {
    /// Builds a scanner for pictures up to `width` wide.
    pub fn new(
        build: &BuildContext,
        model: Arc<Model>,
        search: Search,
        variant: &str,
        width: usize,
    ) -> BuildResult<Self> {
        let device = build.device();
        let classic = search.classic_step.is_some();
        let pitch = (width + 1).next_multiple_of(64);
        let classifier = Classifier::new(build, &model, &search, variant, pitch)?;
        let common =
            Defines::default().with("PIXEL_TILE_WIDTH", PIXEL_TILE.width).with("PIXEL_TILE_HEIGHT", PIXEL_TILE.height);
        let common =
            build.program("cascade_pyramid.cl", &common.with("ROWS", device.group_rows(PIXEL_TILE.width, 128)))?;
        let gray = Layout::new(build.input.size, Channels::Gray, Sample::U8);
        let integrals = if !classic && !model.is_lbp() && !device.has_vector_units() {
            Integrals::Together(QuadTables::new(build, true)?)
        } else {
            let squares = if classic { Terms::WideSquares } else { Terms::Squares };
            let squares = (!model.is_lbp()).then(|| SatBuilder::fastest(build, gray, squares)).transpose()?;
            Integrals::Apart(SatBuilder::fastest(build, gray, Terms::Plain)?, squares)
        };
        Ok(Self {
            pyramid: common.kernel("resample")?,
            diagonals: model.has_tilted().then(|| common.kernel("sum_diagonals")).transpose()?,
            collect: common.kernel("collect")?,
            atlas: None,
            model,
            search,
            pitch,
            integrals,
            classifier,
        })
    }

    /// Scans a `region` of an eight-bit grey frame as a separate picture. `None` if no window fits.
    pub fn scan(&mut self, queue: &Queue, gray: &Frame, region: Rect) -> Result<Option<Scan>> {
        let atlas = match self.atlas.take().filter(|atlas| atlas.region == region.size()) {
            Some(atlas) => atlas,
            None => {
                Arc::new(Atlas::new(queue, &self.model, &self.search, region.size(), self.pitch, self.classifier.tile)?)
            }
        };
        self.atlas = Some(atlas.clone());
        if atlas.levels.is_empty() {
            return Ok(None);
        }
        let layout = Layout { size: atlas.size, ..gray.layout };
        let picture = Frame { layout, buffer: queue.zeros(layout.bytes())? };
        let levels = &atlas.device_levels;
        let pitch = self.pitch as i32;
        let tiles = &atlas.pixel_tiles;
        let source = [region.x, region.y, region.w, region.h];
        queue.run_groups(
            &self.pyramid,
            [tiles.count, 1],
            &[gray, &gray.size()[0], &source, levels, &tiles.buffer, &atlas.taps, &picture, &pitch],
        )?;

        let (sums, squares) = self.integrals.run(queue, &picture)?;
        let tilted = self.diagonals.as_ref().map(|kernel| sum_diagonals(queue, kernel, &sums, &picture)).transpose()?;

        let outcomes = queue.buffer(2 * atlas.window_count())?;
        self.classifier.run(queue, &atlas, &sums, squares.as_ref(), tilted.as_ref(), &outcomes)?;
        let windows = self
            .hits(queue, &atlas, &outcomes, USUAL_HITS)?
            .into_iter()
            .map(|index| atlas.window(index as usize))
            .collect();

        let table = |buffer| Frame { layout: layout.with_sample(Sample::U32), buffer };
        let squares = squares.filter(|_| self.search.classic_step.is_none());
        Ok(Some(Scan {
            atlas,
            picture,
            sums: table(sums),
            squares: squares.map(table),
            tilted: tilted.map(table),
            outcomes,
            windows,
        }))
    }

    /// The indices of the windows that passed. If there are more than `capacity`, they are collected again.
    fn hits(&self, queue: &Queue, atlas: &Atlas, outcomes: &Buffer, capacity: usize) -> Result<Vec<u32>> {
        let list = queue.zeros(4 * (capacity + 1))?;
        let count = atlas.window_count();
        let passed = self.model.stages.len() as i32 + 1;
        let skips = i32::from(self.search.classic_step.is_none());
        let level_count = atlas.levels.len() as i32;
        queue.run(
            &self.collect,
            [count.div_ceil(8), 1],
            &[
                outcomes,
                &(count as i32),
                &passed,
                &skips,
                &atlas.device_levels,
                &level_count,
                &list,
                &(capacity as u32),
            ],
        )?;
        let list: Vec<u32> = queue.read(&list, 0..capacity + 1)?;
        match list[0] as usize {
            found if found <= capacity => Ok(list[1..=found].to_vec()),
            found => {
                self.hits(queue, atlas, outcomes, found.next_power_of_two() - usize::from(!found.is_power_of_two()))
            }
        }
    }
}

fn sum_diagonals(queue: &Queue, kernel: &Kernel, sums: &Buffer, picture: &Frame) -> Result<Buffer> {
    let tilted = queue.buffer(sums.bytes())?;
    let [width, height] = picture.extent();
    for falling in [0i32, 1] {
        queue.run(kernel, [width + height, 1], &[sums, &tilted, &picture.size(), &falling])?;
    }
    Ok(tilted)
}
