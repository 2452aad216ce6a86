//! Visualises how the detector decides. None of it is built or run until it is viewed.

use super::model::{Branch, Model, Node, Test, corners, least_spread};
use super::plan::{Level, Search};
use super::reference::{Integrals, Verdict, Window, model_for};
use super::scanner::{Scan, Scanner};
use crate::compute::{Frame, Kernel};
use crate::error::Result;
use crate::filters::FrameContext;
use crate::media::{Channels, Image, Rect};
use crate::stage::{Chart, Insight, Legend, Mark, Tone};

pub const HEAT_MAP: &str = "X-ray";
/// The heat map's colours, from windows that the first stage rejects to those that pass the last.
const HEAT: [[u8; 3]; 6] =
    [[20, 16, 60], [96, 24, 120], [190, 54, 90], [246, 126, 32], [250, 220, 70], [255, 255, 255]];
/// A click counts for windows whose centre is within this fraction of their size.
const REACH: f32 = 0.2;

#[derive(Default)]
pub struct Xray(Option<[Kernel; 2]>);

impl Xray {
    pub fn offer(&mut self, context: &mut FrameContext, scanner: &Scanner, scan: &Scan, gray: &Frame) -> Result<()> {
        context.offer(HEAT_MAP, |context| self.heat_map(context, scanner, scan, gray))?;
        context.expose("Grey input", gray)?;
        context.expose("Pyramid atlas", &scan.picture)?;
        context.expose("Integral image", &scan.sums)?;
        scan.squares.iter().try_for_each(|squares| context.expose("Integral of squares", squares))?;
        scan.tilted.iter().try_for_each(|tilted| context.expose("Tilted integral", tilted))
    }

    fn heat_map(&mut self, context: &mut FrameContext, scanner: &Scanner, scan: &Scan, gray: &Frame) -> Result<Frame> {
        let queue = context.queue;
        let model = &scanner.model;
        let atlas = &scan.atlas;
        let [paint, count] = match &mut self.0 {
            Some(kernels) => kernels,
            none => {
                let program = queue.program("cascade_xray.cl", &scanner.classifier.defines)?;
                none.insert([program.kernel("paint_heat")?, program.kernel("count_outcomes")?])
            }
        };
        let (layer, point) =
            context.focus().map_or((0, None), |focus| (focus.layer.min(atlas.levels.len()), focus.point));
        let chosen = if layer == 0 { 0..atlas.levels.len() } else { layer - 1..layer };
        let stages = model.stages.len();
        let range = [chosen.start as i32, chosen.end as i32];

        let heat = queue.frame(gray.layout.with_channels(Channels::Rgb))?;
        let colours = queue.upload(&palette(stages))?;
        queue.run(
            paint,
            gray.extent(),
            &[gray, &gray.size(), &scan.outcomes, &atlas.device_levels, &range, &colours, &heat],
        )?;
        let counts = queue.zeros(4 * (stages + 2))?;
        queue.run(
            count,
            [1 << 14, 1],
            &[&scan.outcomes, &atlas.device_levels, &range, &counts, &(stages as i32 + 2)],
        )?;
        let counts: Vec<u32> = queue.read(&counts, 0..stages + 2)?;

        let survivors = |passed: usize| counts[passed + 1..].iter().map(|&count| f64::from(count)).sum::<f64>();
        let insight = &mut context.insight;
        insight.layers = std::iter::once("Best of all sizes".to_owned())
            .chain(atlas.levels.iter().map(|level| format!("{} windows", level.reported)))
            .collect();
        insight.legend = Some(Legend {
            colours: HEAT.to_vec(),
            ends: ["Rejected at stage 1".to_owned(), format!("Passed all {stages}")],
        });
        let points = (0..=stages).map(|passed| [passed as f64, survivors(passed)]).collect();
        insight.chart = Some(Chart { title: "Windows left after each stage".to_owned(), points, logarithmic: true });
        insight.notes.push(format!(
            "{} windows: {} too flat to classify, {} passed.",
            survivors(0) + f64::from(counts[0]),
            counts[0],
            survivors(stages)
        ));
        match point {
            Some(point) => {
                explain(insight, &queue.download(gray)?, model, &scanner.search, &atlas.levels[chosen], point)
            }
            None => insight
                .notes
                .push("Click the picture to see the best window there, and the stage that rejected it.".to_owned()),
        }
        Ok(heat)
    }
}

/// For each outcome, its colour and opacity.
pub fn palette(stages: usize) -> Vec<[f32; 4]> {
    let colour = |passed: usize| {
        let position = (passed * (HEAT.len() - 1)) as f32 / stages as f32;
        let low = HEAT[position as usize];
        let high = HEAT[position.ceil() as usize];
        let [red, green, blue] = [0, 1, 2]
            .map(|lane| f32::from(low[lane]) * (1.0 - position.fract()) + f32::from(high[lane]) * position.fract());
        [red, green, blue, 0.6 + 0.35 * passed as f32 / stages as f32]
    };
    std::iter::once([0.0, 0.0, 0.0, 0.6]).chain((0..=stages).map(colour)).collect()
}

struct Candidate<'a> {
    verdict: Verdict,
    level: &'a Level,
    rect: Rect,
    tables: Integrals,
    origin: [usize; 2],
}

/// The window of one level that gets furthest near `point`.
fn best_in_level<'a>(gray: &Image, model: &Model, level: &'a Level, point: [i32; 2]) -> Option<Candidate<'a>> {
    let near = |at: i32, side: usize, count: usize| {
        let position = |offset: f32| (at as f32 - side as f32 * (0.5 + offset)) / (level.step as f32 * level.zoom);
        let first = position(REACH).ceil().max(0.0) as usize;
        let last = position(-REACH).floor().min(count as f32 - 1.0);
        (first as f32 <= last).then(|| (first, last as usize - first + 1))
    };
    let (left, columns) = near(point[0], level.reported.width, level.grid.width)?;
    let (top, rows) = near(point[1], level.reported.height, level.grid.height)?;
    let part = Rect {
        x: (left * level.step) as i32,
        y: (top * level.step) as i32,
        w: ((columns - 1) * level.step + model.window.width) as i32,
        h: ((rows - 1) * level.step + model.window.height) as i32,
    };
    let tables = Integrals::new(gray, level.size, part);
    let least = least_spread(model.inner());
    let classified = crate::media::Size::new(columns, rows)
        .positions()
        .map(|(x, y)| (tables.window(x * level.step, y * level.step).classify(model, least), x, y));
    let (verdict, x, y) = classified.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
    Some(Candidate {
        verdict,
        level,
        rect: level.rect(left + x, top + y),
        tables,
        origin: [x * level.step, y * level.step],
    })
}

fn explain(insight: &mut Insight, gray: &Image, model: &Model, search: &Search, levels: &[Level], point: [i32; 2]) {
    let candidates =
        levels.iter().filter_map(|level| best_in_level(gray, &model_for(model, search, level), level, point));
    let Some(best) = candidates.reduce(|best, next| if next.verdict > best.verdict { next } else { best }) else {
        return insight.notes.push("No window is centred there: it is too near the edge.".to_owned());
    };
    let Rect { x, y, w, h } = best.rect;
    let outline = |rect, tilted, zoom: f32, tone| {
        let [a, b, c, d] =
            corners(rect, tilted).map(|[dx, dy]| [x as f32 + dx as f32 * zoom, y as f32 + dy as f32 * zoom]);
        Mark { corners: [a, b, d, c], tone }
    };
    insight.marks.push(outline(Rect { x: 0, y: 0, w, h }, false, 1.0, Tone::Outline));
    let model = model_for(model, search, best.level);
    let window = best.tables.window(best.origin[0], best.origin[1]);
    let verdict = match best.verdict {
        Verdict::Flat => "is too flat: its standard deviation is 10 levels or less.".to_owned(),
        Verdict::Passed => "passes every stage. It makes a box if enough neighbours agree.".to_owned(),
        Verdict::Failed { stage: index, margin } => {
            let stage = &model.stages[index];
            let against: Vec<bool> = stage.trees.iter().map(|tree| votes_against(window, &model, tree)).collect();
            for (tree, &against) in stage.trees.iter().zip(&against) {
                let (rect, tilted) = match &tree[0].test {
                    // The first rectangle is the whole feature; the last is the part that is weighed against it.
                    Test::Haar { rects, tilted, .. } => (rects[rects.len() - 1].0, *tilted),
                    Test::Lbp { cell, .. } => (Rect { w: 3 * cell.w, h: 3 * cell.h, ..*cell }, false),
                };
                insight.marks.push(outline(
                    rect,
                    tilted,
                    best.level.zoom,
                    if against { Tone::Bad } else { Tone::Good },
                ));
            }
            format!(
                "is rejected at stage {} of {}, by {:.3}: it scores {:.3} and needs {:.3}. {} of that stage's {} features vote against it (red).",
                index + 1,
                model.stages.len(),
                -margin,
                f64::from(stage.threshold) + margin,
                stage.threshold,
                against.iter().filter(|against| **against).count(),
                against.len()
            )
        }
    };
    insight.notes.push(format!("The best window there, {w}x{h} at {x}, {y}, {verdict}"));
}

/// Whether the tree has a better leaf than the one that the window reaches.
fn votes_against(window: Window, model: &Model, tree: &[Node]) -> bool {
    let reached = window.leaf(tree, window.normaliser(model));
    tree.iter().flat_map(|node| node.branches).any(|branch| matches!(branch, Branch::Leaf(value) if value > reached))
}
