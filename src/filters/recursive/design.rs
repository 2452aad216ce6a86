//! A recursive filter's poles, and what follows from them: its reference, and the constants that the kernels need.
//!
//! The borders are those of Nehab and Maximo (2016): exactly the result on the infinitely extended line.
//! Everything is worked out in float64 and rounded last.

use super::matrix::{Matrix, State};
use crate::filters::Border;
use crate::filters::lines::extended;
use crate::params::Choice;

/// The directions of filtering, in the order of `recursive.h`.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Direction {
    Both,
    Causal,
    Anticausal,
}

impl Choice for Direction {}

#[derive(Clone, Debug)]
pub struct Design {
    real_poles: Vec<f64>,
    /// A conjugate pair, as its real part and its squared magnitude. Only the Gaussian has one.
    pair: Option<[f64; 2]>,
    pub direction: Direction,
}

impl Design {
    pub fn real(poles: &[f64], direction: Direction) -> Self {
        Self { real_poles: poles.to_vec(), pair: None, direction }
    }

    /// The third-order Gaussian of van Vliet, Young and Verbeek (1998), for a sigma from 0.5.
    pub fn gaussian(sigma: f64) -> Self {
        let scaled = |q: f64| {
            let length = 1.41650f64.hypot(1.00829).powf(-1.0 / q);
            let angle = 1.00829f64.atan2(1.41650) / q;
            Self {
                real_poles: vec![1.86543f64.powf(-1.0 / q)],
                pair: Some([length * angle.cos(), length * length]),
                direction: Direction::Both,
            }
        };
        let mut low = (0.4 * sigma).max(0.3);
        let mut high = 0.5 * sigma + 0.5;
        for _ in 0..60 {
            let middle = (low + high) / 2.0;
            *if scaled(middle).variance() < sigma * sigma { &mut low } else { &mut high } = middle;
        }
        scaled(low)
    }

    /// The variance of both passes together: the sum of 2 p / (1 - p)^2 over the poles.
    fn variance(&self) -> f64 {
        let of_pair = |[real, square]: [f64; 2]| {
            4.0 * (real * (1.0 + square) - 2.0 * square) / (1.0 - 2.0 * real + square).powi(2)
        };
        self.real_poles.iter().map(|pole| 2.0 * pole / (1.0 - pole).powi(2)).sum::<f64>()
            + self.pair.map_or(0.0, of_pair)
    }

    /// Each section is `y[i] = (1 + a + b) x[i] - a y[i-1] - b y[i-2]`.
    fn sections(&self) -> impl Iterator<Item = [f64; 2]> {
        self.real_poles.iter().map(|pole| [-pole, 0.0]).chain(self.pair.map(|[real, square]| [-2.0 * real, square]))
    }

    pub fn order(&self) -> usize {
        if self.is_gaussian() { 3 } else { self.real_poles.len() }
    }

    pub fn is_gaussian(&self) -> bool {
        self.pair.is_some()
    }

    /// How many samples it takes a pole's response to fall to `remainder`.
    pub fn reach(&self, remainder: f64) -> usize {
        let slowest = self
            .real_poles
            .iter()
            .fold(self.pair.map_or(0.01, |[_, square]| square.sqrt()), |most, pole| most.max(pole.abs()));
        (remainder.ln() / slowest.ln()).ceil() as usize
    }

    /// The reference: the plain recurrences, on a line extended far enough for the initial transient to decay.
    pub fn filter(&self, line: &[f64], border: Border) -> Vec<f64> {
        let margin = self.reach(1e-13);
        let mut values = extended(line, margin, border);
        for skipped in [Direction::Anticausal, Direction::Causal] {
            for [a, b] in self.sections().filter(|_| self.direction != skipped) {
                let mut before = [0.0; 2];
                for value in &mut values {
                    *value = (1.0 + a + b) * *value - a * before[0] - b * before[1];
                    before = [*value, before[0]];
                }
            }
            values.reverse();
        }
        values[margin..margin + line.len()].to_vec()
    }

    /// The response to a single 1, out to where it has fallen to `remainder`.
    pub fn impulse_response(&self, remainder: f64) -> Vec<f64> {
        self.filter(&extended(&[1.0], self.reach(remainder), Border::Zero), Border::Zero)
    }

    /// The `rates` of `advance` in `recursive.h`.
    pub fn rates(&self) -> [f64; 4] {
        match self.pair {
            Some([real, square]) => [1.0 - self.real_poles[0], 1.0 - 2.0 * real + square, 1.0 - square, 0.0],
            None => std::array::from_fn(|index| self.real_poles.get(index).map_or(0.0, |pole| 1.0 - pole)),
        }
    }

    /// The reference of `advance`.
    fn advance(&self, [y, v, w]: State, x: f64) -> State {
        let rates = self.rates();
        if self.is_gaussian() {
            let w = w + rates[0] * (x - w);
            let v = v + rates[1] * (w - y) - rates[2] * v;
            return [y + v, v, w];
        }
        let mut next = [0.0; 3];
        let mut x = x;
        for k in (0..self.order()).rev() {
            x = [y, v, w][k] + rates[k] * (x - [y, v, w][k]);
            next[k] = x;
        }
        next
    }

    /// Filters `count` zeros from two initial states, as `both_ways` does.
    /// Returns the pixels and the final anticausal state.
    fn sweep_zeros(
        &self,
        count: usize,
        [mut causal, mut anticausal]: [State; 2],
        direction: Direction,
    ) -> (Vec<f64>, State) {
        let mut pixels = vec![0.0; count];
        for pixel in pixels.iter_mut().filter(|_| direction != Direction::Anticausal) {
            causal = self.advance(causal, 0.0);
            *pixel = causal[0];
        }
        for pixel in pixels.iter_mut().rev().filter(|_| direction != Direction::Causal) {
            anticausal = self.advance(anticausal, *pixel);
            *pixel = anticausal[0];
        }
        (pixels, anticausal)
    }

    /// For a full block and for the last of a line: what each entry of the two initial states adds to each pixel.
    pub fn responses(&self, length: usize, block: usize) -> Vec<f32> {
        let units = || Matrix::IDENTITY.0.into_iter().take(self.order());
        let entering = || units().map(|unit| [unit, [0.0; 3]]).chain(units().map(|unit| [[0.0; 3], unit]));
        let lines = block_lengths(length, block)
            .into_iter()
            .flat_map(|count| entering().map(move |states| self.sweep_zeros(count, states, self.direction).0));
        lines
            .flat_map(|pixels| (0..block).map(move |index| pixels.get(index).map_or(0.0, |&pixel| pixel as f32)))
            .collect()
    }

    /// The `carriers` of `recursive.h`, for a line of `length` samples divided into blocks and segments of blocks.
    pub fn carriers(
        &self,
        length: usize,
        [block, segments]: [usize; 2],
        border: Border,
        coupling: Coupling,
    ) -> Vec<f32> {
        let step = Matrix::of(|state| self.advance(state, 0.0));
        let input = self.advance([0.0; 3], 1.0);
        let one = Matrix::IDENTITY;
        let (tail, transfer) = if coupling == Coupling::None || self.direction != Direction::Both {
            (Matrix::default(), one)
        } else {
            // The anticausal state produced by the causal response beyond the line's end, summed by doubling.
            let first = Matrix::of(|state| input.map(|share| share * step.apply(state)[0]));
            let (tail, _) = (0..40).fold((first, step), |(sum, power), _| (sum + power * sum * power, power * power));
            (
                tail,
                self.sections().fold(one, |product, [a, b]| {
                    product * (one + step * a + step * step * b).inverse() * (1.0 + a + b)
                }),
            )
        };
        let beyond = if border == Border::Reflect { tail + transfer } else { tail };
        let mirrored = (transfer * (one + step.power(2 * length) * -1.0)).inverse();
        let coupled = |count| match (coupling, self.direction) {
            (Coupling::Overlapped, Direction::Both) => {
                Matrix::of(|causal| self.sweep_zeros(count, [causal, [0.0; 3]], Direction::Both).1)
            }
            _ => Matrix::default(),
        };
        let lengths = block_lengths(length, block);
        let matrices = [
            &lengths.map(|count| step.power(count))[..],
            &lengths.map(coupled),
            &[
                step.power(block * length.div_ceil(block).div_ceil(segments)),
                beyond,
                mirrored,
                mirrored * step.power(length) * beyond,
            ],
        ]
        .concat();
        let steady = (one + step * -1.0).inverse().apply(input);
        let rows = matrices.iter().flat_map(|matrix| &matrix.0[..self.order()]).chain([&steady]);
        rows.flat_map(|row| row[..self.order()].iter().map(|&value| value as f32)).collect()
    }
}

/// The input from which a block's anticausal totals were computed.
#[derive(Clone, Copy, PartialEq)]
pub enum Coupling {
    /// The same input as for the causal totals.
    None,
    /// The final causal result.
    Finished,
    /// The causal result from a zero initial state.
    Overlapped,
}

fn block_lengths(length: usize, block: usize) -> [usize; 2] {
    [block, (length - 1) % block + 1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::filters::recursive::bspline;

    #[test]
    fn the_reference_gives_the_reference_vectors() {
        for (design, border, expected) in [
            (bspline::design(3), Border::Clamp, [-0.460581, 1.718911, -0.415064, -0.058657, 0.649692]),
            (bspline::design(3), Border::Reflect, [-0.337321, 1.686603, -0.409091, -0.050239, 0.610048]),
            (bspline::design(5), Border::Clamp, [-1.284549, 2.755830, -1.121407, 0.112783, 0.713501]),
            (bspline::design(5), Border::Reflect, [-0.729238, 2.523206, -1.036709, 0.112237, 0.630503]),
            (Design::gaussian(2.0), Border::Clamp, [0.193826, 0.255355, 0.286693, 0.318614, 0.367119]),
            (Design::gaussian(2.0), Border::Reflect, [0.318042, 0.316598, 0.297082, 0.283751, 0.284527]),
        ] {
            let found = design.filter(&[0.0, 1.0, 0.0, 0.0, 0.5], border);
            assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6), "{design:?} {border:?}: {found:?}");
        }
    }

    #[test]
    fn the_gaussian_has_the_variance_that_was_asked_for() {
        for sigma in [0.5, 1.0, 10.0, 300.0] {
            let response = Design::gaussian(sigma).impulse_response(1e-12);
            let moment = |(index, value): (usize, &f64)| (index as f64 - (response.len() / 2) as f64).powi(2) * value;
            assert!(
                (response.iter().enumerate().map(moment).sum::<f64>().sqrt() / sigma - 1.0).abs() < 1e-6,
                "sigma {sigma}"
            );
        }
    }
}
