//! A filter's parameters as a struct, so that a misspelt key or a wrong type does not compile.

use std::path::PathBuf;

use super::{InputSource, Kind, LearntState, Param, Table, Value, Values};
use crate::error::{Error, Result};
use crate::media::Rect;

pub trait Params: Sized {
    /// The parameters, without `variant`, whose choices the filter lists.
    fn declarations() -> Vec<Param>;

    fn read(values: Values) -> Result<Self>;

    /// Whether a parameter has any effect, given the others.
    fn applies(&self, key: &str) -> bool;
}

/// Defines a struct that implements [`Params`]. A field's name is its key, and the struct also gets a `variant`.
///
/// A line is `field: Type = declaration;`, and may end with `, if |params| condition` if it applies only sometimes.
macro_rules! params {
    ($visibility:vis struct $name:ident { $($field:ident: $type:ty = $declaration:expr $(, if $applies:expr)?;)* }) => {
        #[derive(Clone)]
        $visibility struct $name {
            #[allow(dead_code, reason = "some filters have one algorithm")]
            pub variant: $crate::params::VariantChoice,
            $(pub $field: $type,)*
        }

        impl $crate::params::Params for $name {
            fn declarations() -> Vec<$crate::params::Param> {
                vec![$($crate::params::declare::Declaration::<$type>::named(
                    $declaration,
                    stringify!($field).trim_start_matches("r#"),
                )),*]
            }

            fn read(values: $crate::params::Values) -> $crate::error::Result<Self> {
                Ok(Self {
                    variant: values.read("variant")?,
                    $($field: values.read(stringify!($field).trim_start_matches("r#"))?,)*
                })
            }

            fn applies(&self, key: &str) -> bool {
                let conditions: &[(&str, fn(&Self) -> bool)] = &[$($((stringify!($field), $applies),)?)*];
                conditions.iter().all(|(field, condition)| *field != key || condition(self))
            }
        }
    };
}
pub(crate) use params;

pub trait FromValue: Sized {
    fn from_value(value: &Value, kind: &Kind) -> Option<Self>;
}

impl FromValue for f64 {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        if let Value::Number(number) = value { Some(*number) } else { None }
    }
}

/// An integer, or a choice among integers.
impl FromValue for usize {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        value.to_string().parse().ok()
    }
}

impl FromValue for Option<usize> {
    fn from_value(value: &Value, kind: &Kind) -> Option<Self> {
        f64::from_value(value, kind).map(|number| (number >= 0.0).then_some(number as usize))
    }
}

impl FromValue for u32 {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        value.to_string().parse().ok()
    }
}

impl FromValue for bool {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        if let Value::Switch(on) = value { Some(*on) } else { None }
    }
}

impl FromValue for Vec<f64> {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        if let Value::List(numbers) = value { Some(numbers.clone()) } else { None }
    }
}

impl FromValue for Option<Rect> {
    fn from_value(value: &Value, kind: &Kind) -> Option<Self> {
        match Vec::<f64>::from_value(value, kind)?[..] {
            [x, y, w, h] => Some(Some(Rect { x: x as i32, y: y as i32, w: w as i32, h: h as i32 })),
            _ => Some(None),
        }
    }
}

impl FromValue for Option<InputSource> {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        Some(InputSource::of(value))
    }
}

impl FromValue for LearntState {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        if let Value::Learnt(state) = value { Some(state.clone()) } else { None }
    }
}

/// An enum whose variants are a parameter's choices.
pub trait Choice: clap::ValueEnum {}

impl<T: Choice> FromValue for T {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        T::from_str(&value.to_string(), false).ok()
    }
}

/// The algorithm that the user chose, if not `auto`.
#[derive(Clone)]
pub struct VariantChoice(pub Option<String>);

impl VariantChoice {
    pub fn or<'a>(&'a self, automatic: &'a str) -> &'a str {
        self.0.as_deref().unwrap_or(automatic)
    }

    pub fn is(&self, name: &str) -> bool {
        self.0.as_deref() == Some(name)
    }
}

impl FromValue for VariantChoice {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        Some(Self(Some(value.to_string()).filter(|name| name != "auto")))
    }
}

#[derive(Clone)]
pub enum TableParam {
    Named(String),
    File { path: PathBuf, most_rows: usize, most_columns: usize },
    Numbers(Table),
}

impl TableParam {
    /// `named` makes the table that a name stands for.
    pub fn load_or_make(&self, named: impl FnOnce(&str) -> Table) -> Result<Table> {
        if let Self::Named(name) = self { Ok(named(name)) } else { self.load() }
    }

    /// Loads the table of a parameter that has no named tables.
    pub fn load(&self) -> Result<Table> {
        match self {
            Self::Named(name) => Err(Error::usage(format!("there is no table named `{name}`"))),
            Self::File { path, most_rows, most_columns } => Table::read(path, *most_rows, *most_columns),
            Self::Numbers(table) => Ok(table.clone()),
        }
    }
}

impl FromValue for TableParam {
    fn from_value(value: &Value, kind: &Kind) -> Option<Self> {
        let &Kind::Table { most_rows, most_columns, .. } = kind else { return None };
        match value {
            Value::Name(name) => Some(Self::Named(name.clone())),
            Value::Path(path) => Some(Self::File { path: path.clone(), most_rows, most_columns }),
            Value::Table(table) => Some(Self::Numbers(table.clone())),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub enum FileParam {
    Named(String),
    Path(PathBuf),
}

impl FromValue for FileParam {
    fn from_value(value: &Value, _: &Kind) -> Option<Self> {
        match value {
            Value::Name(name) => Some(Self::Named(name.clone())),
            Value::Path(path) => Some(Self::Path(path.clone())),
            _ => None,
        }
    }
}
