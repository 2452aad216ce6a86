//! The grammar of `@param NAME DOMAIN = DEFAULT  Help`, in which each part after the name may be left out.

use std::path::Path;

use crate::lang::Numeric;
use crate::lang::annotation::{ends_here, split_identifier, split_word};
use crate::params::{Kind, Param, Table, Value};

/// The most numbers in a row, and the most rows, behind a `constant float *`.
const LARGEST_TABLE: usize = 127;

const PLAIN_HELP: &str = "Add a `// @param` line to give it a range, a default and help.";

/// The shape of value that an argument's type asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Real,
    Integer {
        min: i64,
        max: i64,
    },
    Vector(usize),
    Table,
    /// A define is whatever its annotation says.
    Any,
}

impl From<Numeric> for Shape {
    fn from(numeric: Numeric) -> Self {
        // Controls hold doubles, which are exact only up to 2^53.
        let bits = (8 * numeric.bytes - usize::from(numeric.signed)).min(53);
        match numeric {
            Numeric { lanes: 1, float: true, .. } => Self::Real,
            Numeric { lanes: 1, signed, .. } => {
                Self::Integer { min: if signed { -1 << bits } else { 0 }, max: (1 << bits) - 1 }
            }
            Numeric { lanes, .. } => Self::Vector(lanes),
        }
    }
}

/// The control for an argument that has no `@param` line.
pub fn plain_param(key: &str, shape: Shape) -> Param {
    let (kind, default) = match shape {
        Shape::Real | Shape::Any => {
            (Kind::Real { min: f64::from(f32::MIN), max: f64::from(f32::MAX) }, Value::Number(1.0))
        }
        Shape::Integer { min, max } => (Kind::Integer { min, max, odd: false }, Value::Number(1.0)),
        Shape::Vector(count) => (
            Kind::List { least: count, most: count, min: f64::from(f32::MIN), max: f64::from(f32::MAX) },
            Value::List(vec![1.0; count]),
        ),
        Shape::Table => {
            let kind = Kind::Table {
                names: Vec::new(),
                most_rows: LARGEST_TABLE,
                most_columns: LARGEST_TABLE * LARGEST_TABLE,
            };
            (kind, Value::Table(Table { columns: 1, values: vec![1.0] }))
        }
    };
    Param::new(key, kind, default, PLAIN_HELP)
}

/// The text after `@param NAME` that declares this control, with `value` as its default.
pub fn declaration_of(param: &Param, value: &Value) -> String {
    let is_bounded = |min: f64, max: f64| max - min < 4e9;
    let domain = match &param.kind {
        &Kind::Integer { min, max, .. } if is_bounded(min as f64, max as f64) => format!("{min} .. {max} "),
        &Kind::Real { min, max } | &Kind::List { min, max, .. } if is_bounded(min, max) => {
            format!("{min:?} .. {max:?} ")
        }
        Kind::Switch => "bool ".to_owned(),
        Kind::Choice(names) => format!("{} {}", names.join(" | "), if names.len() == 1 { "| " } else { "" }),
        Kind::Colour => "colour ".to_owned(),
        Kind::Point => "point ".to_owned(),
        _ => String::new(),
    };
    format!("{domain}= {value}  {}", if param.help == PLAIN_HELP { "" } else { &param.help }).trim_end().to_owned()
}

enum Domain<'a> {
    Range { low: &'a str, high: &'a str },
    Choice(Vec<String>),
    Switch,
    Colour,
    Point,
}

/// How closely a comment follows the grammar, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Conformance {
    /// Neither a domain nor a default: help, or someone else's comment.
    Prose,
    /// The comment begins with something like a domain, and goes on as a sentence.
    Loose,
    /// A domain or a default, and then nothing but help.
    Strict,
    /// Both a domain and a default.
    Complete,
}

/// What follows the name in an annotation.
pub struct ControlText<'a> {
    domain: Option<Domain<'a>>,
    after_domain: &'a str,
}

impl<'a> ControlText<'a> {
    pub fn new(text: &'a str) -> Self {
        let (domain, after_domain) = split_domain(text.trim_start()).unzip();
        Self { domain, after_domain: after_domain.unwrap_or(text) }
    }

    fn after_equals_sign(&self) -> Option<&'a str> {
        self.after_domain.trim_start().strip_prefix('=').map(str::trim_start)
    }

    pub fn has_default(&self) -> bool {
        self.after_equals_sign().is_some()
    }

    pub fn conformance(&self) -> Conformance {
        match (self.domain.is_some(), self.has_default()) {
            (true, true) => Conformance::Complete,
            (false, true) => Conformance::Strict,
            (true, false) if ends_here(self.after_domain) => Conformance::Strict,
            (true, false) => Conformance::Loose,
            (false, false) => Conformance::Prose,
        }
    }

    /// Makes the control. Files that a default names are looked for in `folder`.
    pub fn to_param(&self, key: &str, shape: Shape, folder: &Path) -> Result<Param, String> {
        let mut param =
            self.domain.as_ref().map_or_else(|| Ok(plain_param(key, shape)), |domain| domain.to_param(key, shape))?;
        let help = match self.after_equals_sign() {
            Some(rest) => {
                let (default, help) = split_default(rest, &param.kind);
                param.default = param.parse(default, folder).map_err(|error| format!("the default: {error}"))?;
                help
            }
            None => self.after_domain,
        };
        param.help = help.trim().to_owned();
        Ok(param)
    }
}

/// The length of the number that `text` begins with; `1..2` begins with `1`.
fn number_length(text: &str) -> usize {
    let end = text.find(|letter: char| !"+-.0123456789eE".contains(letter)).unwrap_or(text.len());
    text[..end].find("..").unwrap_or(end)
}

fn split_domain(text: &str) -> Option<(Domain<'_>, &str)> {
    let (low, after_low) = text.split_at(number_length(text));
    if let Some(rest) =
        after_low.trim_start().strip_prefix("..").filter(|rest| !rest.starts_with('.') || !low.is_empty())
    {
        let (high, rest) = rest.trim_start().split_at(number_length(rest.trim_start()));
        return Some((Domain::Range { low, high }, rest));
    }
    split_choice(text).or_else(|| match split_identifier(text) {
        ("bool", rest) => Some((Domain::Switch, rest)),
        ("colour" | "color", rest) => Some((Domain::Colour, rest)),
        ("point", rest) => Some((Domain::Point, rest)),
        _ => None,
    })
}

fn split_choice(text: &str) -> Option<(Domain<'_>, &str)> {
    let mut names = Vec::new();
    let mut has_bar = false;
    let mut rest = text;
    loop {
        let end = rest.find(|letter: char| letter.is_whitespace() || "|=".contains(letter)).unwrap_or(rest.len());
        names.extend((end > 0).then(|| rest[..end].to_owned()));
        rest = &rest[end..];
        let Some(more) = rest.trim_start().strip_prefix('|') else { break };
        has_bar = true;
        rest = more.trim_start();
    }
    // `|x| is ...` is an absolute value.
    let is_sentence = text.starts_with('|') && !ends_here(rest) && !rest.trim_start().starts_with('=');
    (has_bar && !names.is_empty() && !is_sentence).then_some((Domain::Choice(names), rest))
}

impl Domain<'_> {
    fn to_param(&self, key: &str, shape: Shape) -> Result<Param, String> {
        let is_scalar = matches!(shape, Shape::Real | Shape::Integer { .. } | Shape::Any);
        let (kind, default) = match self {
            Self::Range { low, high } if shape != Shape::Table => range(low, high, shape)?,
            Self::Choice(names) if is_scalar => (Kind::Choice(names.clone()), Value::Name(names[0].clone())),
            Self::Switch if is_scalar => (Kind::Switch, Value::Switch(false)),
            Self::Colour if matches!(shape, Shape::Vector(3 | 4)) => (Kind::Colour, Value::List(vec![1.0; 4])),
            Self::Point if shape == Shape::Vector(2) => (Kind::Point, Value::List(vec![0.5; 2])),
            _ => return Err("this kind of control does not suit the argument's type".to_owned()),
        };
        Ok(Param::new(key, kind, default, ""))
    }
}

fn range(low: &str, high: &str, shape: Shape) -> Result<(Kind, Value), String> {
    let bounds = low
        .parse::<f64>()
        .ok()
        .zip(high.parse::<f64>().ok())
        .filter(|(min, max)| min <= max && (max - min).is_finite());
    let (min, max) = bounds.ok_or(format!("`{low} .. {high}` is not a range such as `0 .. 4`"))?;
    let whole = low.parse::<i64>().ok().zip(high.parse::<i64>().ok());
    let kind = match (shape, whole) {
        (Shape::Integer { min: least, max: most }, Some((min, max))) if least <= min && max <= most => {
            Kind::Integer { min, max, odd: false }
        }
        (Shape::Integer { .. }, _) => {
            return Err(format!("`{low} .. {high}` does not fit the argument's integer type"));
        }
        (Shape::Any, Some((min, max))) => Kind::Integer { min, max, odd: false },
        (Shape::Vector(count), _) => {
            return Ok((Kind::List { least: count, most: count, min, max }, Value::List(vec![min; count])));
        }
        _ => Kind::Real { min, max },
    };
    Ok((kind, Value::Number(min)))
}

/// A default is one word, or for a list or table all the numbers that follow.
fn split_default<'a>(text: &'a str, kind: &Kind) -> (&'a str, &'a str) {
    let several = matches!(kind, Kind::List { .. } | Kind::Colour | Kind::Point | Kind::Table { .. });
    let numeric = |word: &&str| word.chars().all(|letter| "0123456789+-.e,;:/[]()".contains(letter));
    // Two spaces end the default, so that help may begin with a number.
    let before_help = text.split("  ").next().filter(|_| !text.starts_with('[')).unwrap_or(text);
    let length: usize = before_help.split_inclusive(' ').take_while(|word| numeric(&word.trim())).map(str::len).sum();
    if several && length > 0 { text.split_at(length) } else { split_word(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_control_can_be_declared() {
        let int = Shape::Integer { min: -128, max: 127 };
        for (text, shape, expects, default, help) in [
            ("0 .. 4 = 1.5  How hard", Shape::Real, "a number from 0 to 4", "1.5", "How hard"),
            ("-2..9=3", int, "a whole number from -2 to 9", "3", ""),
            ("bool = true Flip it", int, "on or off", "on", "Flip it"),
            ("soft|hard | none = hard  a = b", int, "one of soft, hard, none", "hard", "a = b"),
            ("colour = #ff0000  Tint", Shape::Vector(4), "#rrggbb, or R:G:B from 0 to 1", "1:0:0:1", "Tint"),
            ("point = 0.25, 1  2 ways", Shape::Vector(2), "X:Y, each from 0 to 1", "0.25:1", "2 ways"),
            ("= 1 2; 3 4  Weights", Shape::Table, "a text file, or numbers such as [1 2 1]", "[1 2][3 4]", "Weights"),
        ] {
            let param = ControlText::new(text).to_param("key", shape, Path::new("")).unwrap();
            assert_eq!(
                (&param.expects()[..], &param.default.to_string()[..], &param.help[..]),
                (expects, default, help)
            );
        }
        for (text, shape) in
            [("4 .. 0", Shape::Real), ("0 .. 1 = 2", Shape::Real), ("0 .. 300", int), ("point", Shape::Real)]
        {
            assert!(ControlText::new(text).to_param("key", shape, Path::new("")).is_err(), "{text}");
        }
    }
}
