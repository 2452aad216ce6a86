//! A 2D collider as a source. Its state stays on the device, as what the scene remembers from frame to frame.

#[cfg(test)]
mod tests;
mod twin;

use bytemuck::{Pod, Zeroable};

use super::{SIMULATION_RATE, layout};
use crate::compute::{Buffer, Defines, Frame, Kernel, Queue};
use crate::error::{Error, Result};
use crate::filters::sat::{Summer, Terms};
use crate::filters::{Algorithm, Case, Exact, Filter, Job, Param, Pass, Settings};
use crate::media::{Channels, Layout, Sample, Size};

const VARIANTS: [(&str, &str); 3] = [
    ("all-pairs", "Each ball looks at every other, in global memory. Up to 200,000 balls."),
    ("local-pairs", "Each ball looks at every other, a batch at a time from local memory. Up to 200,000 balls."),
    ("grid", "A counting sort puts the balls in order of their cells, and each looks only at the nine cells round it."),
];
const MOST_FOR_PAIRS: usize = 200_000;
/// The share of the box that the balls cover when no radius is given, and the most that they may.
const USUAL_COVER: f64 = 0.2;
const MOST_COVER: f64 = 0.7;

pub fn filter() -> Filter {
    let params = vec![
        Param::integer("count", [1, 4_000_000], 2000, "How many balls there are. Changing it starts afresh."),
        Param::real("radius", [0.0, 400.0], 0.0, "In pixels. With 0, the balls cover a fifth of the box."),
        Param::real(
            "speed",
            [0.1, 60.0],
            12.0,
            "The starting speed, in diameters a second. Changing it changes every ball's.",
        ),
        Param::real("gravity", [-50.0, 50.0], 0.0, "In diameters a second, each second."),
        Param::choice(
            "response",
            &["elastic", "mirror"],
            "elastic",
            "Balls exchange momentum, or each bounces off the other and keeps its own speed.",
        ),
        Param::real("restitution", [0.0, 1.0], 1.0, "How much of the closing speed is left after a bounce."),
        Param::real(
            "obstacle",
            [0.0, 400.0],
            60.0,
            "The radius of the pointer, in pixels, while it is over the picture.",
        ),
        Param::integer("seed", [0, u32::MAX.into()], 0, "Gives another start."),
    ];
    Filter::new("balls", "Balls that collide in a box.", &VARIANTS, params, Balls)
}

/// The mirror of `world` in `balls.cl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct World {
    size: [f32; 2],
    pointer: [f32; 2],
    radius: f32,
    /// How far a ball is pushed by another that has its very centre.
    reach: f32,
    /// The pixels of one step at the starting speed.
    travel: f32,
    /// The velocity that gravity adds in one step.
    fall: f32,
    restitution: f32,
    obstacle: f32,
    cell: f32,
    count: i32,
    is_mirror: i32,
    spare: i32,
    cells: [i32; 2],
}

impl World {
    fn new(settings: &Settings, size: Size) -> Result<Self> {
        let count = settings.number("count");
        let area = size.area() as f64;
        let step = SIMULATION_RATE.time_of(1);
        let radius_for = |cover: f64| {
            (cover * area / count / std::f64::consts::PI).sqrt().min(size.width.min(size.height) as f64 / 2.0)
        };
        let radius = Some(settings.number("radius")).filter(|radius| *radius > 0.0).unwrap_or(radius_for(USUAL_COVER));
        if radius > radius_for(MOST_COVER) {
            return Err(Error::usage(format!(
                "balls: {count} of `radius` {radius} do not fit in {size}; the most is {:.3}",
                radius_for(MOST_COVER)
            )));
        }
        let speed = settings.number("speed");
        let is_mirror = settings.name("response") == "mirror";
        // A little over a diameter, so that rounding cannot put two touching balls two cells apart; and no more cells than balls.
        let cell = (2.02 * radius + 1e-6 * size.width.max(size.height) as f64).max((area / count).sqrt());
        Ok(Self {
            size: [size.width as f32, size.height as f32],
            radius: radius as f32,
            reach: (0.8 * radius) as f32,
            travel: (2.0 * radius * speed * step) as f32,
            fall: (settings.number("gravity") * step / speed) as f32,
            restitution: if is_mirror { 1.0 } else { settings.number("restitution") as f32 },
            obstacle: Some(settings.number("obstacle")).filter(|reach| *reach > 0.0).map_or(0.0, |reach| reach + radius)
                as f32,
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

enum Search {
    Pairs(Kernel),
    Grid(Box<([Kernel; 3], Summer)>),
}

impl Search {
    fn contacts(&self, queue: &Queue, balls: &Frame, world: &World) -> Result<Buffer> {
        let items = [world.count as usize, 1];
        let each = |bytes: usize| queue.buffer(bytes * world.count as usize);
        let found = each(16)?;
        match self {
            Self::Pairs(kernel) => queue.run(kernel, items, &[balls, &found, world])?,
            Self::Grid(grid) => {
                let ([count, sort, near], summer) = &**grid;
                let counts = queue.zeros(world.counts().bytes())?;
                let ranks = each(4)?;
                let sorted = each(16)?;
                let ids = each(4)?;
                queue.run(count, items, &[balls, &counts, &ranks, world])?;
                let table = summer.run(queue, &Frame { layout: world.counts(), buffer: counts })?;
                queue.run(sort, items, &[balls, &table, &ranks, &sorted, &ids, world])?;
                queue.run(near, items, &[&sorted, &ids, &table, &found, world])?;
            }
        }
        Ok(found)
    }
}

struct Balls;

impl Algorithm for Balls {
    fn build(&self, job: &Job) -> Result<Pass> {
        let world = World::new(job.settings, job.input.size)?;
        let variant = job.settings.variant("grid");
        let seed = job.settings.number("seed") as u32;
        let program = job.program("balls.cl", &Defines::default().with("ITEMS", job.device().group_items(256)))?;
        let search = match variant {
            "all-pairs" => Search::Pairs(program.kernel("balls_all_pairs")?),
            "local-pairs" => Search::Pairs(program.kernel("balls_local_pairs")?),
            _ => Search::Grid(Box::new((
                program.kernels(["balls_count", "balls_sort", "balls_near_pairs"])?,
                Summer::fastest(job, world.counts(), Terms::Plain)?,
            ))),
        };
        let [scatter, step, splat, develop] =
            program.kernels(["balls_scatter", "balls_move", "balls_splat", "balls_develop"])?;
        Ok(Pass::new(variant, move |run, input| {
            let queue = run.queue;
            let world = World { pointer: run.moment.mouse, ..world };
            let items = [world.count as usize, 1];
            let balls = run.remembered.insert(queue.frame(world.state())?);
            match run.previous.filter(|previous| previous.layout == world.state()) {
                Some(previous) => {
                    queue.run(&step, items, &[previous, &search.contacts(queue, previous, &world)?, balls, &world])?
                }
                None => queue.run(&scatter, items, &[balls, &world, &seed])?,
            }
            run.disc_radius = Some(world.radius);
            if run.is_unseen {
                return Ok(input.clone());
            }
            let area = input.layout.size.area();
            let group = splat.group(1);
            let canvas = queue.zeros(12 * area)?;
            let output = queue.frame(layout(input.layout.size))?;
            queue.launch(
                &splat,
                [items[0].div_ceil(group[0]), (2.0 * world.radius) as usize + 2],
                group,
                &[balls, &canvas, &world],
            )?;
            queue.run(&develop, [area, 1], &[&canvas, &output, &(area as i32)]).map(|()| output)
        }))
    }

    fn twin(&self, &Case { settings, input, previous, moment }: &Case) -> Result<Exact> {
        let world = World { pointer: moment.mouse, ..World::new(settings, input.layout.size)? };
        let balls = match previous {
            Some(previous) => twin::step(&bytemuck::pod_collect_to_vec(&previous.bytes), &world),
            None => twin::scatter(&world, settings.number("seed") as u32),
        };
        Ok(twin::paint(&balls, &world, input.layout.size))
    }

    fn trials(&self) -> &'static [&'static str] {
        &["count=150,speed=40,gravity=30,restitution=0.6,obstacle=9", "count=67,response=mirror,speed=60,seed=3"]
    }

    fn check(&self, settings: &Settings) -> Result<()> {
        match settings.variant("grid") {
            variant if variant != "grid" && settings.count("count") > MOST_FOR_PAIRS => {
                Err(Error::usage(format!("variant `{variant}` goes up to `count` {MOST_FOR_PAIRS}")))
            }
            _ => Ok(()),
        }
    }

    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        key != "restitution" || settings.name("response") == "elastic"
    }

    fn animates(&self) -> bool {
        true
    }
}
