//! Just enough algebra for states of up to three numbers. Smaller ones are padded with zeros.

use std::array::from_fn;
use std::ops::{Add, Mul};

pub type State = [f64; 3];

#[derive(Clone, Copy, Debug, Default)]
pub struct Matrix(pub [State; 3]);

impl Matrix {
    pub const IDENTITY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    /// The matrix of a linear function.
    pub fn of(function: impl Fn(State) -> State) -> Self {
        let columns = Self::IDENTITY.0.map(function);
        Self(from_fn(|row| from_fn(|column| columns[column][row])))
    }

    pub fn apply(self, state: State) -> State {
        self.0.map(|row| row.iter().zip(state).map(|(a, b)| a * b).sum())
    }

    pub fn power(self, exponent: usize) -> Self {
        match exponent {
            0 => Self::IDENTITY,
            _ if exponent % 2 == 1 => self * self.power(exponent - 1),
            _ => (self * self).power(exponent / 2),
        }
    }

    pub fn inverse(self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor = |row, column| {
            at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1)
        };
        let determinant: f64 = (0..3).map(|column| at(0, column) * cofactor(0, column)).sum();
        Self(from_fn(|row| from_fn(|column| cofactor(column, row) / determinant)))
    }
}

impl Add for Matrix {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[row][column] + other.0[row][column])))
    }
}

impl Mul for Matrix {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::of(|state| self.apply(other.apply(state)))
    }
}

impl Mul<f64> for Matrix {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|row| row.map(|value| value * factor)))
    }
}
