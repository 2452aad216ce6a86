//! Runs a pipeline once, and looks for the signs of a wrong launch in what it wrote.

use super::format::Order;
use super::graph::{FrameSource, Output, Picture};
use super::launch_file::{LaunchKey, OUTPUT, PassKey, ResourceKey};
use super::{BoundDispatch, Executor, Hooks, Plan, Resources};
use crate::compute::Queue;
use crate::error::{Diagnostic, Result};
use crate::media::{Channels, Image, Rect, Sample, Size};
use crate::params::Kind;
use crate::stage::StageInputs;

const FILL_BYTES: [u8; 2] = [0x5a, 0xa5];
/// A filter may leave a border as wide as this, or an eighth of the picture if that is less.
const WIDEST_BORDER: usize = 32;
/// Of the pixels inside that border.
const MOST_UNWRITTEN: f64 = 0.01;
/// A sound filter may well make a smaller picture flat.
const FEWEST_JUDGED_PIXELS: usize = 64;

struct Trial<'a> {
    plan: &'a Plan,
    warnings: Vec<Diagnostic>,
}

/// Launches each pass up to three times.
pub fn run(executor: &Executor, plan: &Plan, queue: &Queue, inputs: &StageInputs) -> Result<Vec<Diagnostic>> {
    let mut trial = Trial { plan, warnings: Vec::new() };
    let output = executor.run(queue, inputs, &mut trial)?.frame;
    let pipeline = &executor.pipeline;
    let has_state =
        pipeline.reads(&FrameSource::Previous) || pipeline.resources.iter().any(|resource| resource.is_kept);
    let has_guesses = plan.launch.passes.iter().flat_map(|pass| &pass.args).any(|(_, field)| field.is_guess());
    if trial.warnings.is_empty() && has_guesses && !has_state && pipeline.reads(&FrameSource::Input) {
        trial.judge_output(&queue.download(&inputs.frame)?, &queue.download(&output)?);
    }
    Ok(trial.warnings)
}

/// For each pixel, whether any of its colour samples still holds each attempt's fill.
fn unwritten_pixels(picture: &Picture, attempts: [(&[u8], u8); 2]) -> Vec<bool> {
    let count = picture.extent().iter().product();
    if attempts[0].0 == attempts[1].0 {
        return vec![false; count];
    }
    let bytes = picture.format.scalar().bytes;
    let lanes = picture.format.order.lanes();
    let is_unwritten = |pixel: usize, lane: usize| {
        let start = bytes * if picture.is_planar { lane * count + pixel } else { pixel * lanes + lane };
        attempts.iter().all(|(memory, fill)| memory[start..start + bytes].iter().all(|byte| byte == fill))
    };
    let [width, height, _] = picture.extent();
    let is_padding = |pixel: usize| {
        [(pixel % width, width), (pixel / width % height, height)]
            .iter()
            .any(|&(at, side)| at < picture.pad || at >= side - picture.pad)
    };
    (0..count)
        .map(|pixel| {
            !is_padding(pixel) && (0..lanes.min(picture.frame.channels.count())).any(|lane| is_unwritten(pixel, lane))
        })
        .collect()
}

impl Hooks for Trial<'_> {
    fn launch(&mut self, bound: &BoundDispatch) -> Result<()> {
        if let Some(picture) = bound.output().filter(|_| bound.pass.should_cover_output && self.warnings.is_empty()) {
            let [first, second] = [bound.output_over(FILL_BYTES[0])?, bound.output_over(FILL_BYTES[1])?];
            if first != second {
                let unwritten = unwritten_pixels(picture, [(&first, FILL_BYTES[0]), (&second, FILL_BYTES[1])]);
                self.judge_coverage(bound, picture, &unwritten);
            }
        }
        bound.launch()
    }

    fn at_end(&mut self, resources: &mut Resources) -> Result<()> {
        let pipeline = &resources.executor.pipeline;
        let Output::Resource(id) = pipeline.output else { return Ok(()) };
        let picture = pipeline.resource(id).shape.picture();
        let Some(picture) =
            picture.filter(|it| it.format.order.lanes() == 4 && !it.is_planar && !it.is_native && it.pad == 0)
        else {
            return Ok(());
        };
        let scalar = picture.format.scalar();
        let bytes = resources.read(id)?;
        let pixels = || {
            bytes
                .chunks_exact(4 * scalar.bytes)
                .map(|pixel| [0, 3].map(|lane| scalar.decode(&pixel[lane * scalar.bytes..])))
        };
        let is_opaque = |pixel: &[u8]| scalar.decode(&pixel[3 * scalar.bytes..]) >= picture.white;
        if bytes.chunks_exact(4 * scalar.bytes).all(is_opaque) {
            return Ok(());
        }
        let is_empty = pixels().all(|[_, alpha]| alpha <= 0.0);
        let field = self.plan.launch.resource(OUTPUT).and_then(|output| output.get(ResourceKey::Alpha));
        if picture.frame.channels == Channels::Rgba && is_empty && pixels().any(|[red, _]| red > 0.0) {
            self.warnings.push(Diagnostic::launch_warning(
                "the whole output is transparent",
                [format!("{OUTPUT}.alpha=opaque")],
            ));
        }
        // Arithmetic on whole vectors gives an alpha that is the same everywhere, or the same as the colour.
        let is_translucent =
            |[red, alpha]: [f64; 2]| alpha > 0.02 * picture.white && alpha < 0.98 * picture.white && alpha != red;
        let is_cut_out = || {
            // A line of opaque pixels along one edge comes from reads beyond it.
            let opaque = pixels().filter(|[_, alpha]| *alpha >= picture.white).count();
            opaque > picture.size.width.max(picture.size.height)
                && pixels().any(|[red, alpha]| alpha <= 0.0 && red > 0.0)
        };
        if field.is_some_and(|field| field.is_guess())
            && self.warnings.is_empty()
            && (pixels().any(is_translucent) || is_cut_out())
        {
            let message = "the kernel writes an alpha, which is dropped since the stage's input has none";
            self.warnings.push(Diagnostic::launch_warning(
                message,
                [format!("{OUTPUT}.alpha=keep"), format!("{OUTPUT}.alpha=opaque")],
            ));
        }
        Ok(())
    }
}

impl Trial<'_> {
    /// Integer controls that nothing has declared may well be sizes.
    fn size_fixes(&self, sizes: &[&str]) -> Vec<String> {
        let is_integer = |key: &&String| {
            self.plan.params.iter().any(|param| param.key == **key && matches!(param.kind, Kind::Integer { .. }))
        };
        let keys: Vec<&String> = self.plan.undeclared.iter().filter(is_integer).collect();
        let bind = |(key, size): (&&String, &&str)| format!("arg.{key}={size}");
        let fix = keys.iter().zip(sizes).map(bind).collect::<Vec<_>>().join(",");
        if fix.is_empty() { Vec::new() } else { vec![fix] }
    }

    fn judge_coverage(&mut self, bound: &BoundDispatch, picture: &Picture, unwritten: &[bool]) {
        let [width, rows, depth] = picture.extent();
        let height = rows * depth;
        let [across, down] = [width, height].map(|side| (side / 8).min(WIDEST_BORDER));
        let inside = Size::new(width - 2 * across, height - 2 * down);
        let count = inside.positions().filter(|(x, y)| unwritten[(y + down) * width + x + across]).count();
        if count as f64 <= MOST_UNWRITTEN * inside.area() as f64 {
            return;
        }
        let written = || {
            Size::new(width, height)
                .positions()
                .zip(unwritten)
                .filter(|(_, is_unwritten)| !**is_unwritten)
                .map(|(position, _)| position)
        };
        let [right, bottom] = written().fold([0; 2], |[right, bottom], (x, y)| [right.max(x + 1), bottom.max(y + 1)]);
        let pipeline = &bound.executor.pipeline;
        let name = bound
            .pass
            .output
            .and_then(|at| bound.pass.args[at].binding())
            .map_or(OUTPUT, |binding| &pipeline.resource(binding.id).name);
        let range = LaunchKey::Pass(
            (self.plan.launch.passes.len() > 1 && picture.plane.is_none()).then_some(bound.index),
            PassKey::Range,
        );
        let is_flat = bound.dispatch.range.dimensions() == 1;
        let mut fixes = self.size_fixes(if is_flat { &["width*height"] } else { &["width", "height"] });
        match (width / right.max(1), unwritten.len() as f64 / written().count().max(1) as f64) {
            (factor @ 2..=16, _) if height / bottom.max(1) == factor => {
                fixes.push(format!("{name}.size=width/{factor}:height/{factor}"))
            }
            (_, 3.9..4.1) if picture.format.order == Order::Rgba => {
                fixes.push(format!("{name}.format={}", picture.format.with_order(Order::Gray)))
            }
            (_, share) if is_flat && picture.format.order.lanes() == share.round() as usize => {
                fixes.push(format!("{range}=width*height*{}", share.round()))
            }
            _ if right == bottom && right == width.min(height) && !is_flat => {
                fixes.push(format!("{range}=height:width"))
            }
            _ if is_flat => fixes.push(format!("{range}=width:height")),
            _ => {}
        }
        fixes.push(format!("{name}.fill=0"));
        let percent = (100.0 * unwritten.iter().filter(|is_unwritten| **is_unwritten).count() as f64
            / unwritten.len() as f64)
            .floor()
            .max(1.0);
        let message = format!(
            "`{}` leaves {percent}% of `{name}` unwritten, so its range, a size or a format is probably wrong",
            bound.pass.kernel
        );
        self.warnings.push(Diagnostic::launch_warning(message, fixes));
    }

    fn judge_output(&mut self, input: &Image, output: &Image) {
        let whole = |image: &Image| Rect::from(image.layout.size);
        let last_quarter = |image: &Image| {
            let Rect { w, h, .. } = whole(image);
            Rect { x: w - w * 2 / 5, y: h - h * 2 / 5, w: w * 2 / 5, h: h * 2 / 5 }
        };
        let largest = || output.layout.size.positions().map(|(x, y)| output.get(x, y, 0)).fold(0.0, f64::max);
        let is_float = output.layout.sample == Sample::F32
            && self.plan.launch.resource(OUTPUT).is_some_and(|output| output.get(ResourceKey::White).is_none());
        if input.layout.size.area() < FEWEST_JUDGED_PIXELS || is_flat(input, whole(input)) {
            return;
        }
        let keeps_size = output.layout.size == input.layout.size;
        let warning = if is_flat(output, whole(output)) {
            Diagnostic::launch_warning(
                "every pixel of the output is the same, so a size or a control is probably wrong",
                self.size_fixes(&["width", "height"]),
            )
        } else if keeps_size
            && is_flat(output, last_quarter(output))
            && !is_flat(input, last_quarter(input))
            && is_busy(output)
        {
            Diagnostic::launch_warning(
                "the lower right of the output is blank, so the output may be smaller than the input",
                [format!("{OUTPUT}.size=width/2:height/2")],
            )
        } else if keeps_size && is_smeared_beyond_square(output) && !is_smeared_beyond_square(input) {
            Diagnostic::launch_warning(
                "only a square of the output has detail, so its sides may be the input's, exchanged",
                [format!("{OUTPUT}.size=height:width")],
            )
        } else if is_float && (100.0..=255.0).contains(&largest()) {
            Diagnostic::launch_warning(
                "the output goes up to 255, and white is taken for 1",
                [format!("{OUTPUT}.white=255"), format!("input.white=255,{OUTPUT}.white=255")],
            )
        } else {
            return;
        };
        self.warnings.push(warning);
    }
}

fn is_flat(image: &Image, rect: Rect) -> bool {
    let pixel = |(x, y): (usize, usize)| {
        let start =
            ((y + rect.y as usize) * image.layout.size.width + x + rect.x as usize) * image.layout.pixel_bytes();
        &image.bytes[start..][..image.layout.channels.count().min(3) * image.layout.sample.bytes()]
    };
    rect.size().positions().all(|position| pixel(position) == pixel((0, 0)))
}

/// Whether the pixels beside a square at either end only repeat its edge, as reads that are clamped do.
fn is_smeared_beyond_square(image: &Image) -> bool {
    let size = image.layout.size;
    let side = size.width.min(size.height);
    let is_smeared = |[left, top]: [usize; 2]| {
        let nearest = |at: usize, start: usize| at.clamp(start, start + side - 1);
        let diagonal = |at: usize| image.get(left + at, top + at, 0);
        (1..side).filter(|&at| diagonal(at) != diagonal(at - 1)).count() > side / 2
            && size.positions().all(|(x, y)| image.get(x, y, 0) == image.get(nearest(x, left), nearest(y, top), 0))
    };
    size.width.max(size.height) > side + 4
        && [[0, 0], [size.width - side, size.height - side]].into_iter().any(is_smeared)
}

/// Whether its upper left has more levels than a mask or an edge map would.
fn is_busy(image: &Image) -> bool {
    let Size { width, height } = image.layout.size;
    let levels = Size::new(width / 2, height / 2).positions().step_by(7).map(|(x, y)| image.get(x, y, 0).to_bits());
    levels.collect::<std::collections::HashSet<_>>().len() > 4
}
