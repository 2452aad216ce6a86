//! One value of a launch file, before its meaning is known.

use std::fmt;

use crate::pipeline::expression::{Expression, Number};

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(Number),
    Text(String),
    Switch(bool),
    List(Vec<Term>),
    Table(Vec<(String, Term)>),
}

impl Term {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn texts<T: Into<String>>(texts: impl IntoIterator<Item = T>) -> Self {
        Self::List(texts.into_iter().map(Self::text).collect())
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count.into())
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Whether the term, as a pointer's value, means null.
    pub fn is_null(&self) -> bool {
        *self == Self::count(0)
    }

    /// A list's items, or else the term itself.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// All that is neither a list nor a table, in order.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::List(items) => items.iter().flat_map(Self::leaves).collect(),
            Self::Table(entries) => entries.iter().flat_map(|(_, term)| term.leaves()).collect(),
            leaf => vec![leaf],
        }
    }

    pub fn to_expression(&self) -> Result<Expression, String> {
        match self {
            Self::Number(number) if number.real().is_nan() => Err("nan is not a number".to_owned()),
            Self::Number(number) => Ok(Expression::Number(*number)),
            Self::Switch(on) => Ok(Expression::Number(Number::Integer((*on).into()))),
            Self::Text(text) => Expression::parse(text),
            Self::List(_) | Self::Table(_) => Err(format!("expected a number or an expression, not {self}")),
        }
    }

    /// The names in those of its leaves that are expressions.
    pub fn names(&self) -> Vec<String> {
        let expressions: Vec<Expression> = self.leaves().iter().filter_map(|leaf| leaf.to_expression().ok()).collect();
        expressions.iter().flat_map(Expression::names).map(str::to_owned).collect()
    }

    pub fn from_toml(value: &toml_edit::Value) -> Self {
        use toml_edit::Value;
        match value {
            Value::String(text) => Self::text(text.value()),
            Value::Integer(number) => Self::Number(Number::Integer(*number.value())),
            Value::Float(number) => Self::Number(Number::Real(*number.value())),
            Value::Boolean(on) => Self::Switch(*on.value()),
            Value::Datetime(date) => Self::Text(date.value().to_string()),
            Value::Array(items) => Self::List(items.iter().map(Self::from_toml).collect()),
            Value::InlineTable(table) => {
                Self::Table(table.iter().map(|(key, value)| (key.to_owned(), Self::from_toml(value))).collect())
            }
        }
    }

    pub fn to_toml(&self) -> toml_edit::Value {
        match self {
            Self::Number(Number::Integer(number)) => (*number).into(),
            Self::Number(Number::Real(number)) => (*number).into(),
            Self::Text(text) => text.into(),
            Self::Switch(on) => (*on).into(),
            Self::List(items) => items.iter().map(Self::to_toml).collect(),
            Self::Table(entries) => entries.iter().map(|(key, term)| (key, term.to_toml())).collect(),
        }
    }

    /// Reads a key's value: TOML, or items that are joined by colons and need no quotes.
    pub fn from_typed(text: &str) -> Self {
        let text = text.trim();
        match text.parse::<toml_edit::Value>() {
            Ok(value) if !value.is_datetime() => Self::from_toml(&value),
            _ if text.contains(':') && !text.contains('?') => {
                Self::List(text.split(':').map(Self::from_typed).collect())
            }
            _ if text == "on" || text == "off" => Self::Switch(text == "on"),
            _ => Self::text(text),
        }
    }

    /// The text as [`Self::from_typed`] reads it.
    pub fn to_typed(&self) -> String {
        let plain = self.items().iter().map(|item| item.as_text().map_or_else(|| item.to_string(), str::to_owned));
        let plain = plain.collect::<Vec<_>>().join(":");
        if Self::from_typed(&plain).items() == self.items() { plain } else { self.to_string() }
    }
}

/// Writes the term as TOML.
impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_toml().fmt(f)
    }
}
