//! The values of a set of parameters: those that were given, and otherwise the defaults.

use std::collections::BTreeMap;

use super::typed::FromValue;
use super::{Param, Value};
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub params: &'a [Param],
    pub given: &'a BTreeMap<String, Value>,
}

impl<'a> Values<'a> {
    pub fn of(self, param: &'a Param) -> &'a Value {
        self.given.get(&param.key).unwrap_or_else(|| self.default_of(param))
    }

    /// The value that a parameter has if it is not given, with the other values as they are.
    pub fn default_of(self, param: &'a Param) -> &'a Value {
        let other = param.on_with.and_then(|key| self.params.iter().find(|other| other.key == key));
        if other.is_some_and(|other| *self.of(other) != other.default) { &Value::Switch(true) } else { &param.default }
    }

    /// Reads a key that is known only at run time, such as a kernel file's. Rust code uses [`params!`](super::params).
    pub fn read<T: FromValue>(self, key: &str) -> Result<T> {
        let param = self.params.iter().find(|param| param.key == key);
        let value = param.and_then(|param| T::from_value(self.of(param), &param.kind));
        value.ok_or_else(|| Error::internal(format!("`{key}` is not declared as {}", std::any::type_name::<T>())))
    }
}
