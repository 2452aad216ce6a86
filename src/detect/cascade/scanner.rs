//! The detector on the device: pyramid, integral images, cascade. Only the windows that pass come back.

use std::sync::Arc;

use super::atlas::{Atlas, PIXEL_TILE, WINDOW_TILE};
use super::model::Model;
use super::plan::Search;
use super::reference::model_for;
use super::tables::{self, Totals};
use crate::compute::{Buffer, BuildResult, Defines, Frame, Kernel, Queue};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::filters::sat::{SatBuilder, Terms};
use crate::media::{Channels, Layout, Rect, Sample, Size};

/// This many hits are read back together with their count, which is nearly always all of them.
const USUAL_HITS: usize = 2047;
/// The local memory that the tiled kernel needs besides its patch of the integral image.
const LIST_BYTES: usize = 6 * 1024 + 256;

pub struct Scanner {
    pub model: Arc<Model>,
    pub search: Search,
    /// The defines common to the detector's programs.
    pub defines: Defines,
    pitch: usize,
    atlas: Option<Arc<Atlas>>,
    stages: Buffer,
    nodes: Buffer,
    pyramid: Kernel,
    sums: SatBuilder,
    squares: Option<SatBuilder>,
    diagonals: Option<Kernel>,
    classify: Kernel,
    /// How many work-groups classify each tile.
    groups_per_tile: usize,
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
    pub fn new(build: &BuildContext, model: Arc<Model>, search: Search, variant: &str) -> BuildResult<Self> {
        let queue = build.queue;
        let device = build.device();
        let classic = search.classic_step.is_some();
        let totals = Totals::choose(&model, device.fp64);
        let pitch = (build.input.size.width + 1).next_multiple_of(64);
        // An odd pitch spreads the rows of the patch over the banks of local memory.
        let patch = Size::new(
            (2 * WINDOW_TILE.width - 1 + model.window.width) | 1,
            2 * WINDOW_TILE.height - 1 + model.window.height,
        );
        let planes = 1 + usize::from(model.has_tilted());
        let (file, kernel, groups_per_tile) = match variant {
            "rows" if totals != Totals::Ordered => ("cascade_rows.cl", "judge_rows", 1),
            "tiled" if totals != Totals::Ordered => ("cascade_tiled.cl", "judge_tile", 1),
            _ if variant.starts_with("shared") && totals != Totals::Ordered => {
                ("cascade_shared.cl", "judge_together", WINDOW_TILE.area())
            }
            _ => ("cascade_window.cl", "judge_each", WINDOW_TILE.area() / device.group_items(128)),
        };
        let patched =
            kernel == "judge_tile" && 4 * planes * patch.area() + LIST_BYTES <= device.local_bytes.min(48 << 10);
        let defines = Defines::default()
            .flag("LBP", model.is_lbp())
            .flag("TREES", model.stages.iter().flat_map(|stage| &stage.trees).any(|tree| tree.len() > 1))
            .flag("TILTED", model.has_tilted())
            .flag("CLASSIC", classic)
            .flag("FP64", device.fp64)
            .flag("ORDERED", totals == Totals::Ordered)
            .with("TILE_WIDTH", WINDOW_TILE.width)
            .with("TILE_HEIGHT", WINDOW_TILE.height);
        let classify_defines = match kernel {
            "judge_tile" if patched => {
                defines.clone().with("PATCH_WIDTH", patch.width).with("PATCH_HEIGHT", patch.height)
            }
            "judge_together" => defines.clone().with(&variant.replace('-', "_").to_uppercase(), 1),
            _ => defines.clone(),
        };
        let items = device.group_items(match kernel {
            "judge_tile" => 256,
            "judge_together" => 64,
            _ => 128,
        });
        let classify = build.program(file, &classify_defines.with("ITEMS", items))?.kernel(kernel)?;

        let common =
            Defines::default().with("PIXEL_TILE_WIDTH", PIXEL_TILE.width).with("PIXEL_TILE_HEIGHT", PIXEL_TILE.height);
        let common =
            build.program("cascade_pyramid.cl", &common.with("ROWS", device.group_rows(PIXEL_TILE.width, 256)))?;
        let gray = Layout::new(build.input.size, Channels::Gray, Sample::U8);
        let squares = if classic { Terms::WideSquares } else { Terms::Squares };
        let sums = SatBuilder::fastest(build, gray, Terms::Plain)?;
        let squares = (!model.is_lbp()).then(|| SatBuilder::fastest(build, gray, squares)).transpose()?;

        let nodes = match (patched, classic) {
            (true, _) => tables::nodes(&model, totals, patch.width, patch.area()),
            (_, false) => tables::nodes(&model, totals, pitch, 0),
            (_, true) => {
                let levels = search.levels(build.input.size, model.window);
                levels
                    .iter()
                    .flat_map(|level| tables::nodes(&model_for(&model, &search, level), totals, pitch, 0))
                    .collect()
            }
        };
        Ok(Self {
            stages: queue.upload(&tables::stages(&model, totals))?,
            nodes: queue.upload(&nodes)?,
            pyramid: common.kernel("resample")?,
            diagonals: model.has_tilted().then(|| common.kernel("sum_diagonals")).transpose()?,
            collect: common.kernel("collect")?,
            atlas: None,
            model,
            search,
            defines,
            pitch,
            sums,
            squares,
            classify,
            groups_per_tile,
        })
    }

    /// Scans a `region` of an eight-bit grey frame as a picture of its own. `None` if no window fits.
    pub fn scan(&mut self, queue: &Queue, gray: &Frame, region: Rect) -> Result<Option<Scan>> {
        let atlas = match self.atlas.take().filter(|atlas| atlas.region == region.size()) {
            Some(atlas) => atlas,
            None => Arc::new(Atlas::new(queue, &self.model, &self.search, region.size(), self.pitch)?),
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

        let sums = self.sums.run(queue, &picture)?;
        let squares = self.squares.as_ref().map(|sat_builder| sat_builder.run(queue, &picture)).transpose()?;
        let tilted = self.diagonals.as_ref().map(|kernel| sum_diagonals(queue, kernel, &sums, &picture)).transpose()?;

        let outcomes = queue.buffer(2 * atlas.window_count())?;
        let tiles = &atlas.window_tiles;
        let stage_count = self.model.stages.len() as i32;
        let squares_or_none = squares.as_ref().unwrap_or(&sums);
        let tilted_or_none = tilted.as_ref().unwrap_or(&sums);
        queue.run_groups(
            &self.classify,
            [tiles.count * self.groups_per_tile, 1],
            &[
                &sums,
                squares_or_none,
                tilted_or_none,
                &picture.size(),
                levels,
                &tiles.buffer,
                &self.stages,
                &stage_count,
                &self.nodes,
                &outcomes,
            ],
        )?;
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
