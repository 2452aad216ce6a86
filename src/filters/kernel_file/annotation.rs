//! The `// @word ...` lines of a kernel file.

use std::path::Path;

use crate::filters::{Kind, Param, Value};

/// The most numbers in a row, and the most rows, behind a `constant float *`.
const LARGEST_TABLE: usize = 127;

/// What is wrong, and at which line of the whole source.
pub type Mistake = (usize, String);

pub struct Annotation<'a> {
    pub line: usize,
    pub word: &'a str,
    pub rest: &'a str,
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

pub fn annotations(source: &str) -> Vec<Annotation<'_>> {
    let annotation = |(index, line): (usize, &'_ str)| {
        line.split_once("//")
            .is_some_and(|(_, comment)| comment.trim_start_matches(['/', ' ', '\t']).starts_with('@'))
            .then_some(index)
    };
    let lines: Vec<&str> = source.lines().collect();
    let read = |index: usize| {
        let (word, rest) = first_word(lines[index].split_once('@').map_or("", |(_, text)| text));
        Annotation { line: index + 1, word, rest }
    };
    lines.iter().copied().enumerate().filter_map(annotation).map(read).collect()
}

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

/// The control for an argument that has no `@param` line.
pub fn plain_param(key: &str, shape: Shape) -> Param {
    let help = "Add a `// @param` line to give it a range, a default and help.";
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
            (kind, Value::Table(crate::filters::Table { columns: 1, values: vec![1.0] }))
        }
    };
    Param::new(key, kind, default, help)
}

/// Reads what follows the name in `@param NAME DOMAIN = DEFAULT  Help`. Each part may be left out.
pub fn declared_param(key: &str, text: &str, shape: Shape, folder: &Path) -> Result<Param, String> {
    let mut param = plain_param(key, shape);
    let (domain, rest) = read_domain(text, shape)?;
    if let Some((kind, default)) = domain {
        param.kind = kind;
        param.default = default;
    }
    let help = match rest.strip_prefix('=').map(str::trim_start) {
        Some(rest) => {
            let (default, help) = split_default(rest, &param.kind);
            param.default = param.parse(default, folder).map_err(|error| format!("the default: {error}"))?;
            help
        }
        None => rest,
    };
    param.help = help.trim().to_owned();
    Ok(param)
}

pub fn split_name(text: &str) -> (&str, &str) {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len());
    (&text[..end], text[end..].trim_start())
}

/// The length of the number that `text` begins with; `1..2` begins with `1`.
fn number_length(text: &str) -> usize {
    let end = text.find(|letter: char| !"+-.0123456789eE".contains(letter)).unwrap_or(text.len());
    text[..end].find("..").unwrap_or(end)
}

type Domain = Option<(Kind, Value)>;

fn read_domain(text: &str, shape: Shape) -> Result<(Domain, &str), String> {
    let scalar = matches!(shape, Shape::Real | Shape::Integer { .. } | Shape::Any);
    let (word, after_word) = split_name(text);
    let (low, after_low) = text.split_at(number_length(text));
    let (suits, domain, rest) = if let Some(rest) = after_low.trim_start().strip_prefix("..") {
        let (high, rest) = rest.trim_start().split_at(number_length(rest.trim_start()));
        (shape != Shape::Table, range(low, high, shape)?, rest)
    } else if text.split('=').next().is_some_and(|domain| domain.contains('|')) {
        let mut names = Vec::new();
        let mut rest = text;
        loop {
            let end = rest.find(|letter: char| letter.is_whitespace() || "|=".contains(letter)).unwrap_or(rest.len());
            names.extend((end > 0).then(|| rest[..end].to_owned()));
            rest = rest[end..].trim_start();
            let Some(more) = rest.strip_prefix('|') else { break };
            rest = more.trim_start();
        }
        let default = Value::Name(names.first().ok_or("a choice needs names, as in `soft | hard`")?.clone());
        (scalar, (Kind::Choice(names), default), rest)
    } else {
        match word {
            "bool" => (scalar, (Kind::Switch, Value::Switch(false)), after_word),
            "colour" | "color" => {
                (matches!(shape, Shape::Vector(3 | 4)), (Kind::Colour, Value::List(vec![1.0; 4])), after_word)
            }
            "point" => (shape == Shape::Vector(2), (Kind::Point, Value::List(vec![0.5; 2])), after_word),
            _ => return Ok((None, text)),
        }
    };
    if suits {
        Ok((Some(domain), rest.trim_start()))
    } else {
        Err("this kind of control does not suit the argument's type".to_owned())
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
    if several && length > 0 { text.split_at(length) } else { first_word(text) }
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
            let param = declared_param("key", text, shape, Path::new("")).unwrap();
            assert_eq!(
                (&param.expects()[..], &param.default.to_string()[..], &param.help[..]),
                (expects, default, help)
            );
        }
        for (text, shape) in
            [("4 .. 0", Shape::Real), ("0 .. 1 = 2", Shape::Real), ("0 .. 300", int), ("point", Shape::Real)]
        {
            assert!(declared_param("key", text, shape, Path::new("")).is_err(), "{text}");
        }
    }
}
