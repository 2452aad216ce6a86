//! A 2D collider as a source. Its state stays on the device from frame to frame.

mod reference;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};

use super::{PointSprites, SIMULATION_RATE, layout};
use crate::compute::{Buffer, BuildResult, Frame, Kernel, NdRange, Queue};
use crate::error::{Error, Result};
use crate::filters::sat::{SatBuilder, Terms};
use crate::filters::{Algorithm, BuildContext, CompiledFilter, Expected, Filter, Properties, Settings, Visibility};
use crate::lang::Defines;
use crate::media::{Channels, Image, Layout, Sample, Size};
use crate::params::{Choice, Params, declare, params};
use crate::stage::StageInputs;

const VARIANTS: [(&str, &str); 3] = [
    ("all-pairs", "Each ball looks at every other, in global memory. Up to 200,000 balls."),
    ("local-pairs", "Each ball looks at every other, a batch at a time from local memory. Up to 200,000 balls."),
    ("grid", "A counting sort puts the balls in order of their cells, and each looks only at the nine cells round it."),
];
const MOST_FOR_PAIRS: usize = 200_000;
/// The fraction of the box that the balls cover when no radius is given, and the largest fraction allowed.
const USUAL_COVER: f64 = 0.2;
const MOST_COVER: f64 = 0.7;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Response {
    Elastic,
    Mirror,
}

impl Choice for Response {}

params! {
    struct BallsParams {
        count: usize = declare::integer([1, 4_000_000], 2000, "How many balls there are. Changing it starts afresh.");
        radius: f64 = declare::real([0.0, 400.0], 0.0, "In pixels. With 0, the balls cover a fifth of the box.");
        speed: f64 = declare::real(
            [0.1, 60.0],
            12.0,
            "The starting speed, in diameters a second. Changing it changes every ball's.",
        );
        gravity: f64 = declare::real([-50.0, 50.0], 0.0, "In diameters a second, each second.");
        response: Response = declare::choice(
            "Balls exchange momentum, or each bounces off the other and keeps its own speed.",
        );
        restitution: f64 = declare::real([0.0, 1.0], 1.0, "How much of the closing speed is left after a bounce."),
            if |params| params.response == Response::Elastic;
        obstacle: f64 = declare::real(
            [0.0, 400.0],
            60.0,
            "The radius of the pointer, in pixels, while it is over the picture.",
        );
        seed: u32 = declare::seed("Gives another start.");
    }
}

pub fn filter() -> Filter {
    let summary = "Balls that collide in a box.";
    Filter::new("balls", summary, &VARIANTS, Balls)
}

/// Mirrors `world` in `balls.cl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct World {
    size: [f32; 2],
    pointer: [f32; 2],
    radius: f32,
    /// How far a ball is pushed by another with the same centre.
    reach: f32,
    /// The distance of one step at the starting speed, in pixels.
    travel: f32,
    /// The velocity that gravity adds in one step.
    fall: f32,
    restitution: f32,
    obstacle: f32,
    cell: f32,
    count: i32,
    is_mirror: i32,
    padding: i32,
    cells: [i32; 2],
}

impl World {
    fn new(params: &BallsParams, size: Size) -> Result<Self> {
        let count = params.count as f64;
        let area = size.area() as f64;
        let step = SIMULATION_RATE.time_of(1);
        let radius_for = |cover: f64| {
            (cover * area / count / std::f64::consts::PI).sqrt().min(size.width.min(size.height) as f64 / 2.0)
        };
        let radius = Some(params.radius).filter(|radius| *radius > 0.0).unwrap_or(radius_for(USUAL_COVER));
        if radius > radius_for(MOST_COVER) {
            return Err(Error::usage(format!(
                "balls: {count} of `radius` {radius} do not fit in {size}; the most is {:.3}",
                radius_for(MOST_COVER)
            )));
        }
        let speed = params.speed;
        let is_mirror = params.response == Response::Mirror;
        // A little over a diameter, so that rounding cannot put two touching balls two cells apart; and no more cells than balls.
        let cell = (2.02 * radius + 1e-6 * size.width.max(size.height) as f64).max((area / count).sqrt());
        Ok(Self {
            size: [size.width as f32, size.height as f32],
            radius: radius as f32,
            reach: (0.8 * radius) as f32,
            travel: (2.0 * radius * speed * step) as f32,
            fall: (params.gravity * step / speed) as f32,
            restitution: if is_mirror { 1.0 } else { params.restitution as f32 },
            obstacle: Some(params.obstacle).filter(|reach| *reach > 0.0).map_or(0.0, |reach| reach + radius) as f32,
            cell: cell as f32,
            count: count as i32,
            is_mirror: is_mirror.into(),
            cells: [size.width, size.height].map(|side| (side as f64 / cell).ceil() as i32),
            ..Self::zeroed()
        })
    }

    /// One `float4` for each ball.
    fn state(&self) -> Layout {
        Layout::new(Size::new(self.count as usize, 1), Channels::Rgba, Sample::F32)
    }

    fn counts(&self) -> Layout {
        Layout::new(Size::new(self.cells[0] as usize, self.cells[1] as usize), Channels::Gray, Sample::U32)
    }
}

/// The balls in `state`, to be drawn by GL.
pub fn sprites(settings: &Settings, size: Size, state: &Frame) -> Result<PointSprites> {
    let world = World::new(&BallsParams::read(settings.values())?, size)?;
    Ok(PointSprites { vertices: state.clone(), radius: world.radius })
}

enum Search {
    Pairs(Kernel),
    Grid(Box<Grid>),
}

struct Grid {
    count: Kernel,
    sort: Kernel,
    near: Kernel,
    sat_builder: SatBuilder,
}

impl Search {
    fn contacts(&self, queue: &Queue, balls: &Frame, world: &World) -> Result<Buffer> {
        let items = [world.count as usize, 1];
        let each = |bytes: usize| queue.buffer(bytes * world.count as usize);
        let found = each(16)?;
        match self {
            Self::Pairs(kernel) => queue.run(kernel, items, &[balls, &found, world])?,
            Self::Grid(grid) => {
                let Grid { count, sort, near, sat_builder } = &**grid;
                let counts = queue.zeros(world.counts().bytes())?;
                let ranks = each(4)?;
                let sorted = each(16)?;
                let ids = each(4)?;
                queue.run(count, items, &[balls, &counts, &ranks, world])?;
                let table = sat_builder.run(queue, &Frame { layout: world.counts(), buffer: counts })?;
                queue.run(sort, items, &[balls, &table, &ranks, &sorted, &ids, world])?;
                queue.run(near, items, &[&sorted, &ids, &table, &found, world])?;
            }
        }
        Ok(found)
    }
}

struct Balls;

impl Algorithm for Balls {
    type Params = BallsParams;

    const PROPERTIES: Properties = Properties {
        proof: crate::filters::Proof::None,
        animates: true,
        ..Properties::tested_with(&[
            "count=150,speed=40,gravity=30,restitution=0.6,obstacle=9",
            "count=67,response=mirror,speed=60,seed=3",
        ])
    };

    fn build(&self, build: &BuildContext, params: &BallsParams) -> BuildResult<CompiledFilter> {
        let world = World::new(params, build.input.size)?;
        let variant = params.variant.or("grid");
        let seed = params.seed;
        let program = build.program("balls.cl", &Defines::default().with("ITEMS", build.device().group_items(256)))?;
        let search = match variant {
            "all-pairs" => Search::Pairs(program.kernel("balls_all_pairs")?),
            "local-pairs" => Search::Pairs(program.kernel("balls_local_pairs")?),
            _ => {
                let [count, sort, near] = program.kernels(["balls_count", "balls_sort", "balls_near_pairs"])?;
                let sat_builder = SatBuilder::fastest(build, world.counts(), Terms::Plain)?;
                Search::Grid(Box::new(Grid { count, sort, near, sat_builder }))
            }
        };
        let [scatter, step, splat, develop] =
            program.kernels(["balls_scatter", "balls_move", "balls_splat", "balls_develop"])?;
        Ok(CompiledFilter::new(variant, move |context, input| {
            let queue = context.queue;
            let world = World { pointer: context.inputs.uniforms.mouse, ..world };
            let items = [world.count as usize, 1];
            let balls = &queue.frame(world.state())?;
            context.keep_as_previous(balls);
            match context.inputs.previous().filter(|previous| previous.layout == world.state()) {
                Some(previous) => {
                    queue.run(&step, items, &[previous, &search.contacts(queue, previous, &world)?, balls, &world])?
                }
                None => queue.run(&scatter, items, &[balls, &world, &seed])?,
            }
            if context.visibility == Visibility::Hidden {
                return Ok(input.clone());
            }
            let area = input.layout.size.area();
            let canvas = queue.zeros(12 * area)?;
            let output = queue.frame(layout(input.layout.size))?;
            let rows = (2.0 * world.radius) as usize + 2;
            queue.launch(&splat, NdRange::covering(&[items[0], rows], &splat.group(1)), &[balls, &canvas, &world])?;
            queue.run(&develop, [area, 1], &[&canvas, &output, &(area as i32)]).map(|()| output)
        }))
    }

    fn reference(&self, params: &BallsParams, inputs: &StageInputs<Image>) -> Result<Expected> {
        let input = &inputs.frame;
        let world = World { pointer: inputs.uniforms.mouse, ..World::new(params, input.layout.size)? };
        let balls = match inputs.previous() {
            Some(previous) => reference::step(&bytemuck::pod_collect_to_vec(&previous.bytes), &world),
            None => reference::scatter(&world, params.seed),
        };
        Ok(reference::paint(&balls, &world, input.layout.size))
    }

    fn check(&self, params: &BallsParams) -> Result<()> {
        match params.variant.or("grid") {
            variant if variant != "grid" && params.count > MOST_FOR_PAIRS => {
                Err(Error::usage(format!("variant `{variant}` goes up to `count` {MOST_FOR_PAIRS}")))
            }
            _ => Ok(()),
        }
    }
}
