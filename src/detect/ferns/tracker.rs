//! The host's part: verifies the ferns' best windows by correlation, and learns from them.
//! The device and the reference differ only in their [`FrameSampler`].

use super::forest::{Forest, Shape, spread, warp};
use super::pyramid::{Level, Pyramid, WINDOW};
use super::training_set::{MOST_NEGATIVES, MOST_POSITIVES, Patch, TrainingSet};
use crate::error::{Error, Result};
use crate::media::{Rect, Size};
use crate::stage::{Object, Score};

const CANDIDATES: usize = 40;
const MINING_ROUNDS: usize = 3;
/// An object's pixels must vary by at least this many levels.
const LEAST_DEVIATION: u64 = 3;
/// Each example is matched at these angles and shifts, since no window falls exactly on the object.
const POSES: [(f32, [f32; 2]); 9] = [
    (0.0, [0.0; 2]),
    (-7.0, [0.0; 2]),
    (7.0, [0.0; 2]),
    (-14.0, [0.0; 2]),
    (14.0, [0.0; 2]),
    (0.0, [0.8; 2]),
    (0.0, [-0.8; 2]),
    (0.0, [0.8, -0.8]),
    (0.0, [-0.8, 0.8]),
];
/// A detection becomes a new positive example if its correlation with the known ones is in this range.
const LEARNING_CORRELATION: std::ops::Range<f32> = 0.75..0.93;

/// The operations that the tracker needs on one frame.
pub trait FrameSampler {
    /// The context patch for a level from [`Level::around`].
    fn context(&mut self, level: Level) -> Result<Patch>;

    /// For each tile: its best score << 8, plus that window's index in the tile.
    fn score(&mut self, pyramid: &Pyramid, forest: &Forest, least_spread: u64) -> Result<Vec<u32>>;

    /// Cuts windows out of the pyramid that was scored last.
    fn cut(&mut self, windows: &[(&Level, [usize; 2])]) -> Result<Vec<Patch>>;
}

/// A window at half resolution, with zero mean and unit length, so that a dot product is a correlation.
struct Template([f32; WINDOW * WINDOW / 4]);

impl Template {
    fn of(window: &[u8]) -> Self {
        let quad = |index: usize| {
            [0, 1, WINDOW, WINDOW + 1]
                .map(|step| f32::from(window[index / (WINDOW / 2) * 2 * WINDOW + index % (WINDOW / 2) * 2 + step]))
        };
        let values: [f32; WINDOW * WINDOW / 4] = std::array::from_fn(|index| quad(index).iter().sum());
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        let length = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>().sqrt().max(1e-3);
        Self(values.map(|value| (value - mean) / length))
    }

    fn best<'a>(&self, others: impl Iterator<Item = &'a Self>) -> f32 {
        // Sixteen independent sums, since the compiler may not reorder float additions to vectorise them.
        let correlation = |other: &Self| {
            let pairs = self.0.as_chunks::<16>().0.iter().zip(other.0.as_chunks::<16>().0);
            pairs
                .fold([0.0; 16], |sums, (a, b)| std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]))
                .iter()
                .sum::<f32>()
        };
        others.map(correlation).fold(0.0, f32::max)
    }
}

struct Candidate {
    /// The box's left, top, width and height.
    bounds: [f64; 4],
    window: Patch,
    correlation: f32,
    confidence: f32,
}

/// Intersection over union.
fn overlap(a: [f64; 4], b: [f64; 4]) -> f64 {
    let shared = |axis: usize| ((a[axis] + a[axis + 2]).min(b[axis] + b[axis + 2]) - a[axis].max(b[axis])).max(0.0);
    shared(0) * shared(1) / (a[2] * a[3] + b[2] * b[3] - shared(0) * shared(1))
}

pub struct Tracker {
    pub training_set: TrainingSet,
    pub forest: Forest,
    pub pyramid: Pyramid,
    positives: Vec<[Template; POSES.len()]>,
    negatives: Vec<Template>,
    least_spread: u64,
    /// Where the object was in the frame before.
    last: Option<[f64; 4]>,
}

impl Tracker {
    pub fn from_training_set(training_set: TrainingSet, shape: Shape, frame: Size) -> Self {
        let least_spread = spread(&warp(&training_set.positives[0], 0.0, [1.0; 2], [0.0; 2])) / 4;
        let pyramid = Pyramid::new(frame, training_set.origin.size());
        let empty = TrainingSet { positives: Vec::new(), negatives: Vec::new(), ..training_set };
        let mut tracker = Self {
            training_set: empty,
            forest: Forest::new(shape),
            pyramid,
            positives: Vec::new(),
            negatives: Vec::new(),
            least_spread,
            last: None,
        };
        for context in training_set.positives {
            tracker.add_positive(context);
        }
        for window in training_set.negatives {
            tracker.add_negative(window);
        }
        tracker
    }

    /// Learns the object in `origin`, mining the ferns' false positives in this frame as negative examples.
    pub fn train(sampler: &mut impl FrameSampler, origin: Rect, shape: Shape, frame: Size) -> Result<Self> {
        let Rect { x, y, w, h } = origin;
        if x < 0 || y < 0 || x + w > frame.width as i32 || y + h > frame.height as i32 {
            return Err(Error::usage(format!("`box` {x}:{y}:{w}:{h} reaches outside the frame of {frame}")));
        }
        let mut tracker = Self::from_training_set(
            TrainingSet { origin, positives: vec![sampler.context(Level::around(origin))?], negatives: Vec::new() },
            shape,
            frame,
        );
        if 4 * tracker.least_spread < (LEAST_DEVIATION * (WINDOW * WINDOW) as u64).pow(2) {
            return Err(Error::usage(format!("`box` {x}:{y}:{w}:{h} is flat: there is nothing in it to recognise")));
        }
        for _ in 0..MINING_ROUNDS {
            let candidates = tracker.candidates(sampler)?;
            tracker.learn_negatives(candidates, [x, y, w, h].map(f64::from), 0.0);
        }
        Ok(tracker)
    }

    /// When the set is full, the oldest example is dropped, but never the one that the user chose.
    fn add_positive(&mut self, context: Patch) {
        if self.positives.len() == MOST_POSITIVES {
            self.positives.remove(1);
            self.forest.train(&self.training_set.positives.remove(1), -1);
        }
        self.forest.train(&context, 1);
        self.positives.push(POSES.map(|(angle, shift)| Template::of(&warp(&context, angle, [1.0; 2], shift))));
        self.training_set.positives.push(context);
    }

    fn add_negative(&mut self, window: Patch) {
        if self.negatives.len() == MOST_NEGATIVES {
            self.negatives.remove(0);
            self.forest.train(&self.training_set.negatives.remove(0), -1);
        }
        self.forest.train(&window, 1);
        self.negatives.push(Template::of(&window));
        self.training_set.negatives.push(window);
    }

    /// Adds false positives as negative examples, and returns whether there were any. A look-alike of the object is
    /// left out, since it would lower the object's score.
    fn learn_negatives(&mut self, candidates: Vec<Candidate>, object: [f64; 4], least_confidence: f32) -> bool {
        let is_negative = |found: &Candidate| {
            overlap(found.bounds, object) < 0.25 && found.confidence >= least_confidence && found.correlation < 0.9
        };
        candidates.into_iter().filter(is_negative).map(|found| self.add_negative(found.window)).count() > 0
    }

    fn candidates(&self, sampler: &mut impl FrameSampler) -> Result<Vec<Candidate>> {
        if self.pyramid.levels.is_empty() {
            return Ok(Vec::new());
        }
        let best_windows =
            self.pyramid.best_windows(&sampler.score(&self.pyramid, &self.forest, self.least_spread)?, CANDIDATES);
        let verify = |((level, at), window): (&(&Level, [usize; 2]), Patch)| {
            let template = Template::of(&window);
            let correlation = template.best(self.positives.iter().flatten());
            let negative_correlation = template.best(self.negatives.iter());
            // The window must resemble the positive examples, and resemble them more than the negative ones.
            let preference = (1.0 - negative_correlation) / (2.0 - negative_correlation - correlation).max(1e-6);
            Candidate {
                bounds: level.frame_box(*at),
                window,
                correlation,
                confidence: correlation.min(preference).clamp(0.0, 1.0),
            }
        };
        Ok(best_windows.iter().zip(sampler.cut(&best_windows)?).map(verify).collect())
    }

    /// The object, if it is found with more than `threshold`; and whether anything was learnt.
    pub fn find(
        &mut self,
        sampler: &mut impl FrameSampler,
        frame: Size,
        threshold: f32,
        learns: bool,
    ) -> Result<(Option<Object>, bool)> {
        let candidates = self.candidates(sampler)?;
        let last = self.last.take();
        let best = candidates
            .iter()
            .max_by(|a, b| a.confidence.total_cmp(&b.confidence))
            .filter(|best| best.confidence > threshold);
        let Some(&Candidate { bounds, correlation, confidence, .. }) = best else { return Ok((None, false)) };
        // A weighted mean of the windows around the best one locates the object more finely than the search grid.
        let weight = |found: &Candidate| {
            if overlap(found.bounds, bounds) > 0.6 {
                f64::from(20.0 * (found.correlation - correlation)).exp()
            } else {
                0.0
            }
        };
        let total: f64 = candidates.iter().map(weight).sum();
        let mean: [f64; 4] = std::array::from_fn(|part| {
            candidates.iter().map(|found| weight(found) * found.bounds[part]).sum::<f64>() / total
        });
        let [x, y, w, h] = mean.map(|part| part.round() as i32);
        let rect = Rect { x, y, w: w.min(frame.width as i32 - x), h: h.min(frame.height as i32 - y) };

        // A detection that overlaps the previous one is learnt from at a lower confidence.
        let continues = last.is_some_and(|last| overlap(last, mean) > 0.6);
        let mut has_learnt = false;
        self.last = Some(mean);
        if learns && confidence >= if continues { 0.65 } else { LEARNING_CORRELATION.start } {
            has_learnt = self.learn_negatives(candidates, mean, 0.5);
            if LEARNING_CORRELATION.contains(&correlation) {
                self.add_positive(sampler.context(Level::around(rect))?);
                has_learnt = true;
            }
        }
        Ok((Some(Object::new(rect, Score::Thousandths((1000.0 * confidence).round() as u32))), has_learnt))
    }
}
