//! The declarations that [`params!`](super::params) takes. Each fixes the Rust type of its field.

use std::marker::PhantomData;

use super::{Choice, FileParam, InputSource, Kind, LearntState, Param, TableParam, Value};
use crate::media::Rect;

pub struct Declaration<T> {
    kind: Kind,
    default: Value,
    on_with: Option<&'static str>,
    help: &'static str,
    field_type: PhantomData<T>,
}

impl<T> Declaration<T> {
    fn new(kind: Kind, default: Value, help: &'static str) -> Self {
        Self { kind, default, on_with: None, help, field_type: PhantomData }
    }

    pub fn named(self, key: &str) -> Param {
        let implied = self.on_with.map(|other| format!(" With `{other}` it is on by default.")).unwrap_or_default();
        Param { on_with: self.on_with, ..Param::new(key, self.kind, self.default, &format!("{}{implied}", self.help)) }
    }
}

impl Declaration<bool> {
    /// See [`Param::on_with`].
    pub fn on_with(self, key: &'static str) -> Self {
        Self { on_with: Some(key), ..self }
    }
}

pub fn integer([min, max]: [u32; 2], default: u32, help: &'static str) -> Declaration<usize> {
    let kind = Kind::Integer { min: min.into(), max: max.into(), odd: false };
    Declaration::new(kind, Value::Number(default.into()), help)
}

/// An integer that is `None` by default, which is typed as -1.
pub fn optional_integer(max: u32, help: &'static str) -> Declaration<Option<usize>> {
    Declaration::new(Kind::Integer { min: -1, max: max.into(), odd: false }, Value::Number(-1.0), help)
}

pub fn odd([min, max]: [u32; 2], default: u32, help: &'static str) -> Declaration<usize> {
    let kind = Kind::Integer { min: min.into(), max: max.into(), odd: true };
    Declaration::new(kind, Value::Number(default.into()), help)
}

pub fn seed(help: &'static str) -> Declaration<u32> {
    Declaration::new(Kind::Integer { min: 0, max: u32::MAX.into(), odd: false }, Value::Number(0.0), help)
}

pub fn real([min, max]: [f64; 2], default: f64, help: &'static str) -> Declaration<f64> {
    Declaration::new(Kind::Real { min, max }, Value::Number(default), help)
}

/// A list of 1 to `most` numbers.
pub fn list(most: usize, [min, max]: [f64; 2], default: &[f64], help: &'static str) -> Declaration<Vec<f64>> {
    Declaration::new(Kind::List { least: 1, most, min, max }, Value::List(default.to_vec()), help)
}

pub fn switch(default: bool, help: &'static str) -> Declaration<bool> {
    Declaration::new(Kind::Switch, Value::Switch(default), help)
}

/// The first of the enum's variants is the default.
pub fn choice<T: Choice>(help: &'static str) -> Declaration<T> {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    let names: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
    let default = Value::Name(names[0].clone());
    Declaration::new(Kind::Choice(names), default, help)
}

pub fn one_of(numbers: &[usize], default: usize, help: &'static str) -> Declaration<usize> {
    let kind = Kind::Choice(numbers.iter().map(usize::to_string).collect());
    Declaration::new(kind, Value::Name(default.to_string()), help)
}

/// The first name is the default.
pub fn table(names: &[&str], [most_rows, most_columns]: [usize; 2], help: &'static str) -> Declaration<TableParam> {
    let kind = Kind::Table { names: names.iter().map(|name| (*name).to_owned()).collect(), most_rows, most_columns };
    Declaration::new(kind, Value::Name(names[0].to_owned()), help)
}

/// The first name is the default.
pub fn file(names: Vec<String>, extension: &'static str, help: &'static str) -> Declaration<FileParam> {
    let default = Value::Name(names[0].clone());
    Declaration::new(Kind::File { names, extension }, default, help)
}

/// A further picture, which is `None` for the stage's input.
pub fn input(default: &str, help: &'static str) -> Declaration<Option<InputSource>> {
    Declaration::new(Kind::Input, Value::Name(default.to_owned()), help)
}

pub fn region(help: &'static str) -> Declaration<Option<Rect>> {
    Declaration::new(Kind::Region, Value::List(Vec::new()), help)
}

pub fn learnt(help: &'static str) -> Declaration<LearntState> {
    Declaration::new(Kind::Learnt, Value::Learnt(LearntState::default()), help)
}
