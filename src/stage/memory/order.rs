//! Guesses from its contents whether a volume lies in planes, or has its depth innermost.
//!
//! Neighbours hold like values, so the right order is the one whose neighbours differ less.

use super::MemoryView;
use crate::random::Random;

const TRIALS: usize = 512;
/// The other order must win this many times as often, which chance does not bring about.
const MARGIN: f64 = 1.5;

impl MemoryView {
    pub(super) fn set_order(&mut self, is_depth_innermost: bool) {
        let [width, height, depth] = self.extent;
        self.is_depth_innermost = is_depth_innermost;
        self.steps = if is_depth_innermost { [depth, width * depth, 1] } else { [1, width, width * height] };
    }

    /// The elements whose values [`Self::guess_order`] needs: for each trial one element, its two neighbours that only
    /// planes have, and the two that only the other order has. Empty unless the order is open.
    pub(super) fn order_trials(&self) -> Vec<usize> {
        let [width, height, depth] = self.extent;
        let distances = [0, width, width * height, depth, width * depth];
        let room = (width * height * depth).saturating_sub(width * height.max(depth));
        let mut random = Random::new(1);
        let starts = (0..TRIALS).map(|_| (random.unit() * room as f64) as usize);
        starts.filter(|_| self.is_order_open && room > 0).flat_map(|start| distances.map(|by| start + by)).collect()
    }

    pub(super) fn guess_order(&mut self, values: &[f64]) {
        let mut wins = [0.0; 2];
        for [value, neighbours @ ..] in values.as_chunks::<5>().0 {
            let [a, b, c, d] = neighbours.map(|neighbour| (neighbour - value).abs());
            wins[0] += f64::from(a + b < c + d);
            wins[1] += f64::from(c + d < a + b);
        }
        let present = usize::from(self.is_depth_innermost);
        if wins[1 - present] > MARGIN * wins[present] + (TRIALS / 64) as f64 {
            self.set_order(!self.is_depth_innermost);
        }
    }

    /// The view with the order that memory on the host suggests.
    pub fn with_likely_order(mut self, memory: &[u8]) -> Self {
        let value = |element: &usize| self.value_in(memory, *element, 0).unwrap_or(0.0);
        let values: Vec<f64> = self.order_trials().iter().map(value).collect();
        self.guess_order(&values);
        self
    }
}
