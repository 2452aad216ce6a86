//! The launch that runs the cascade on every window, by any of the variants.

use super::atlas::Atlas;
use super::model::Model;
use super::plan::Search;
use super::reference::model_for;
use super::stumps::Stumps;
use super::tables::{self, Totals};
use crate::compute::{Buffer, BuildResult, Kernel, Queue};
use crate::error::Result;
use crate::filters::BuildContext;
use crate::lang::Defines;
use crate::media::Size;

/// The windows that one work-group classifies.
const WINDOW_TILE: Size = Size::new(32, 16);
/// The local memory that the tiled kernel needs besides its patch of the integral image.
const LIST_BYTES: usize = 6 * 1024 + 256;
/// Later stages have few survivors, and compiling them in makes the detector slower.
const MOST_COMPILED_STUMPS: usize = 140;

pub struct Classifier {
    /// The defines common to the detector's programs.
    pub defines: Defines,
    pub tile: Size,
    kernel: Kernel,
    groups_per_tile: usize,
    stages: Buffer,
    stage_count: i32,
    nodes: Buffer,
}

fn common_defines(build: &BuildContext, model: &Model, search: &Search, totals: Totals, tile: Size) -> Defines {
    Defines::default()
        .flag("LBP", model.is_lbp())
        .flag("TREES", model.stages.iter().flat_map(|stage| &stage.trees).any(|tree| tree.len() > 1))
        .flag("TILTED", model.has_tilted())
        .flag("CLASSIC", search.classic_step.is_some())
        .flag("FP64", build.device().fp64)
        .flag("ORDERED", totals == Totals::Ordered)
        .with("TILE_WIDTH", tile.width)
        .with("TILE_HEIGHT", tile.height)
}

impl Classifier {
    /// Builds a variant's kernels. The rows of the integral images are `pitch` apart.
    pub fn new(build: &BuildContext, model: &Model, search: &Search, variant: &str, pitch: usize) -> BuildResult<Self> {
        let device = build.device();
        let totals = Totals::choose(model, device.fp64);
        if variant == "compiled"
            && let Some(classifier) = Self::compiled(build, model, search, totals)?
        {
            return Ok(classifier);
        }
        // An odd pitch spreads the rows of the patch over the banks of local memory.
        let patch = Size::new(
            (2 * WINDOW_TILE.width - 1 + model.window.width) | 1,
            2 * WINDOW_TILE.height - 1 + model.window.height,
        );
        let planes = 1 + usize::from(model.has_tilted());
        let (file, kernel, groups_per_tile) = match variant {
            "rows" if totals != Totals::Ordered => ("cascade_rows.cl", "judge_rows", 1),
            "tiled" | "compiled" if totals != Totals::Ordered => ("cascade_tiled.cl", "judge_tile", 1),
            _ if variant.starts_with("shared") && totals != Totals::Ordered => {
                ("cascade_shared.cl", "judge_together", WINDOW_TILE.area())
            }
            _ => ("cascade_window.cl", "judge_each", WINDOW_TILE.area() / device.group_items(128)),
        };
        let patched =
            kernel == "judge_tile" && 4 * planes * patch.area() + LIST_BYTES <= device.local_bytes.min(48 << 10);
        let defines = common_defines(build, model, search, totals, WINDOW_TILE);
        let variant_defines = match kernel {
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
        let kernel = build.program(file, &variant_defines.with("ITEMS", items))?.kernel(kernel)?;
        let nodes = match (patched, search.classic_step) {
            (true, _) => tables::nodes(model, totals, patch.width, patch.area()),
            (_, None) => tables::nodes(model, totals, pitch, 0),
            (_, Some(_)) => {
                let levels = search.levels(build.input.size, model.window);
                levels
                    .iter()
                    .flat_map(|level| tables::nodes(&model_for(model, search, level), totals, pitch, 0))
                    .collect()
            }
        };
        Ok(Self {
            defines,
            tile: WINDOW_TILE,
            kernel,
            groups_per_tile,
            stages: build.queue.upload(&tables::stages(model, totals))?,
            stage_count: model.stages.len() as i32,
            nodes: build.queue.upload(&nodes)?,
        })
    }

    /// Builds the variant that has the model compiled in. `None` if the model is of another kind, or its window is too
    /// large for the device's local memory.
    fn compiled(build: &BuildContext, model: &Model, search: &Search, totals: Totals) -> BuildResult<Option<Self>> {
        let device = build.device();
        let Some(stumps) = Stumps::of(model, totals) else { return Ok(None) };
        // A small frame waits for its slowest tile, which more work-items finish sooner. In a large one they would idle.
        let items = device.group_items(if build.input.size.area() < 1 << 20 { 256 } else { 128 });
        let fits = |tile: &Size| {
            let patch = stumps.pitch() * (2 * tile.height - 1 + model.window.height);
            items >= 32 && 4 * patch + 8 * tile.area() + 8 * items + 512 <= device.usable_local_bytes()
        };
        let Some(tile) = [Size::new(32, 32), WINDOW_TILE].into_iter().find(fits) else {
            return Ok(None);
        };
        let defines = common_defines(build, model, search, totals, tile);
        let variant_defines = stumps.define(defines.clone().with("ITEMS", items), MOST_COMPILED_STUMPS);
        Ok(Some(Self {
            defines,
            tile,
            kernel: build.program("cascade_compiled.cl", &variant_defines)?.kernel("judge_compiled")?,
            groups_per_tile: 1,
            stages: build.queue.upload(&stumps.stages)?,
            stage_count: model.stages.len() as i32,
            nodes: build.queue.upload(&stumps.table())?,
        }))
    }

    pub fn run(
        &self,
        queue: &Queue,
        atlas: &Atlas,
        sums: &Buffer,
        squares: Option<&Buffer>,
        tilted: Option<&Buffer>,
        outcomes: &Buffer,
    ) -> Result<()> {
        let tiles = &atlas.window_tiles;
        queue.run_groups(
            &self.kernel,
            [tiles.count * self.groups_per_tile, 1],
            &[
                sums,
                squares.unwrap_or(sums),
                tilted.unwrap_or(sums),
                &[atlas.size.width as i32, atlas.size.height as i32],
                &atlas.device_levels,
                &tiles.buffer,
                &self.stages,
                &self.stage_count,
                &self.nodes,
                outcomes,
            ],
        )
    }
}
