//! A parameter, declared once for the panel, the command line, presets and `clscope filters`.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{LearntState, Table};
use crate::error::{Error, Result, unknown};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Switch(bool),
    Name(String),
    Path(PathBuf),
    List(Vec<f64>),
    Table(Table),
    Learnt(LearntState),
}

/// Writes the value as it is typed on the command line.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Switch(on) => f.write_str(if *on { "on" } else { "off" }),
            Self::Name(name) => f.write_str(name),
            Self::Path(path) => write!(f, "{}", path.display()),
            Self::List(numbers) => f.write_str(&numbers.iter().map(f64::to_string).collect::<Vec<_>>().join(":")),
            Self::Learnt(state) => f.write_str(&state.to_text()),
            Self::Table(table) => write!(f, "{table}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Integer {
        min: i64,
        max: i64,
        odd: bool,
    },
    Real {
        min: f64,
        max: f64,
    },
    Switch,
    Choice(Vec<String>),
    /// From `least` to `most` numbers, each from `min` to `max`.
    List {
        least: usize,
        most: usize,
        min: f64,
        max: f64,
    },
    /// Red, green, blue and alpha, from 0 to 1.
    Colour,
    /// A position in the frame, from 0 to 1 across and down.
    Point,
    /// Left, top, width and height, in pixels. Empty until it is given.
    Region,
    Learnt,
    /// `auto`, or the width and height of a work-group.
    Group,
    /// One of the `names`, a text file of numbers, or the numbers themselves.
    Table {
        names: Vec<String>,
        most_rows: usize,
        most_columns: usize,
    },
    /// A further picture: `input` for the stage's input, `@0` for the source, `@N` for a stage's output, or a file.
    Input,
    /// One of the `names`, or a file.
    File {
        names: Vec<String>,
        extension: &'static str,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    pub key: String,
    pub kind: Kind,
    pub default: Value,
    /// For a switch: the key that makes it default to on, by having any value but its default.
    pub on_with: Option<&'static str>,
    pub help: String,
}

impl Param {
    pub fn new(key: &str, kind: Kind, default: Value, help: &str) -> Self {
        Self { key: key.to_owned(), kind, default, on_with: None, help: help.to_owned() }
    }

    /// Whether its value may be a further input. A table of a user's kernel may turn out to be a picture.
    pub fn takes_pictures(&self) -> bool {
        self.kind == Kind::Input || matches!(&self.kind, Kind::Table { names, .. } if names.is_empty())
    }

    /// What may be given, in words.
    pub fn expects(&self) -> String {
        match &self.kind {
            Kind::Integer { min, max, odd: true } => format!("an odd number from {min} to {max}"),
            Kind::Integer { min, max, odd: false } => format!("a whole number from {min} to {max}"),
            Kind::Real { min, max } => format!("a number from {min} to {max}"),
            Kind::Switch => "on or off".to_owned(),
            Kind::Choice(names) => format!("one of {}", names.join(", ")),
            Kind::List { least, most, min, max } if least == most => {
                format!("{most} numbers from {min} to {max}, joined by colons")
            }
            Kind::List { least, most, min, max } => {
                format!("{least} to {most} numbers from {min} to {max}, joined by colons")
            }
            Kind::Colour => "#rrggbb, or R:G:B from 0 to 1".to_owned(),
            Kind::Point => "X:Y, each from 0 to 1".to_owned(),
            Kind::Region => "X:Y:W:H, in pixels".to_owned(),
            Kind::Input => "a file, `@0` for the source, `@N` for the output of stage N, or `input`".to_owned(),
            Kind::Learnt => "what a preset holds".to_owned(),
            Kind::Group => "auto, or a size such as 16x8".to_owned(),
            Kind::Table { names, .. } => {
                [&names[..], &["a text file, or numbers such as [1 2 1]".to_owned()]].concat().join(", ")
            }
            Kind::File { names, extension } => format!("{}, or a .{extension} file", names.join(", ")),
        }
    }

    /// Reads a value as people type it. A relative path is taken from `folder`.
    pub fn parse(&self, text: &str, folder: &Path) -> Result<Value> {
        let refusal = || Error::usage(format!("`{}` must be {}, not `{text}`", self.key, self.expects()));
        let word = text.trim();
        let number = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        let list = |counts: std::ops::RangeInclusive<usize>, min: f64, max: f64| {
            let items =
                word.trim_matches(['[', ']', '(', ')']).split([':', ',', ';', ' ']).filter(|item| !item.is_empty());
            let numbers: Option<Vec<f64>> =
                items.map(|item| number(item).filter(|number| (min..=max).contains(number))).collect();
            numbers.filter(|numbers| counts.contains(&numbers.len()))
        };
        // A single number has no other use for a comma than as its decimal mark.
        let single = || number(&word.replace(',', "."));
        let value = match &self.kind {
            &Kind::Integer { min, max, odd } => {
                let fits = |value: &f64| {
                    value.fract() == 0.0 && (min as f64..=max as f64).contains(value) && (!odd || value % 2.0 != 0.0)
                };
                number(word).filter(fits).map(Value::Number)
            }
            Kind::Real { min, max } => single().filter(|value| (min..=max).contains(&value)).map(Value::Number),
            Kind::Switch => match word.to_lowercase().as_str() {
                "on" | "true" | "yes" | "1" => Some(Value::Switch(true)),
                "off" | "false" | "no" | "0" => Some(Value::Switch(false)),
                _ => None,
            },
            Kind::Choice(names) => {
                let name = names.iter().find(|name| name.eq_ignore_ascii_case(word));
                Some(Value::Name(name.ok_or_else(|| unknown(&self.key, word, names))?.clone()))
            }
            &Kind::List { least, most, min, max } => list(least..=most, min, max).map(Value::List),
            Kind::Region => {
                list(4..=4, -1e6, 1e6).filter(|parts| parts.iter().all(|part| part.fract() == 0.0)).map(Value::List)
            }
            Kind::Learnt => Some(Value::Learnt(LearntState::from_text(word))),
            Kind::Group => {
                (word == "auto" || word.parse::<crate::media::Size>().is_ok()).then(|| Value::Name(word.to_owned()))
            }
            Kind::Point => list(2..=2, 0.0, 1.0).map(Value::List),
            Kind::Colour => hex_colour(word).or_else(|| list(3..=4, 0.0, 1.0)).map(|mut colour| {
                colour.resize(4, 1.0);
                Value::List(colour)
            }),
            _ if self.takes_pictures() && word.starts_with('@') && !folder.join(text).exists() => {
                word[1..].parse::<usize>().ok().map(|number| Value::Name(format!("@{number}")))
            }
            Kind::Input if folder.join(text).is_dir() && word != "input" && !word.is_empty() => {
                Some(Value::Path(folder.join(text)))
            }
            Kind::Input => Some(self.name_or_file(&["input".to_owned()], text, folder)?),
            Kind::Table { names, .. } | Kind::File { names, .. } => Some(self.name_or_file(names, text, folder)?),
        };
        value.ok_or_else(refusal)
    }

    fn name_or_file(&self, names: &[String], text: &str, folder: &Path) -> Result<Value> {
        let word = text.trim();
        let path = folder.join(text);
        let numeric = !word.is_empty() && word.chars().all(|letter| "0123456789+-.eE,;:/%[]() \t\n".contains(letter));
        match self.kind {
            _ if names.iter().any(|name| name == word) => Ok(Value::Name(word.to_owned())),
            _ if path.is_file() => Ok(Value::Path(path)),
            Kind::Table { most_rows, most_columns, .. } if numeric => {
                let table = Table::parse(text).and_then(|table| table.fitted(most_rows, most_columns));
                table.map(Value::Table).map_err(|cause| Error::usage(format!("`{}`: {cause}", self.key)))
            }
            Kind::Input if numeric => {
                Table::parse(text).map(Value::Table).map_err(|cause| Error::usage(format!("`{}`: {cause}", self.key)))
            }
            // A missing file is reported when it is read, so that a preset which names it still opens.
            _ if word.contains(['.', '/', '\\']) => Ok(Value::Path(path)),
            // OpenCV's file names are accepted as well as the short ones.
            _ => match names.iter().find(|name| word.strip_prefix("haarcascade_") == Some(name)) {
                Some(name) => Ok(Value::Name(name.clone())),
                None => Err(unknown(&self.key, word, names)),
            },
        }
    }
}

fn hex_colour(text: &str) -> Option<Vec<f64>> {
    let digits = text.strip_prefix('#').filter(|digits| matches!(digits.len(), 6 | 8))?;
    let channel = |start| Some(f64::from(u8::from_str_radix(digits.get(start..start + 2)?, 16).ok()?) / 255.0);
    (0..digits.len()).step_by(2).map(channel).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::params::declare;

    #[test]
    fn values_are_checked_and_refusals_name_the_key() {
        let parse = |param: &Param, text| param.parse(text, Path::new("")).map_err(|error| error.to_string());
        let size = declare::odd([3, 31], 3, "").named("size");
        assert_eq!(parse(&size, " 5"), Ok(Value::Number(5.0)));
        for wrong in ["4", "33", "3.5", "nan", ""] {
            assert_eq!(parse(&size, wrong), Err(format!("`size` must be an odd number from 3 to 31, not `{wrong}`")));
        }
        assert_eq!(parse(&declare::real([0.3, 300.0], 1.0, "").named("sigma"), "2,5"), Ok(Value::Number(2.5)));
        let border =
            Param::new("border", Kind::Choice(vec!["clamp".into(), "reflect".into()]), Value::Name("clamp".into()), "");
        assert_eq!(parse(&border, "reflct"), Err("unknown border `reflct`; did you mean `reflect`?".to_owned()));
        let tint = Param::new("tint", Kind::Colour, Value::List(vec![1.0; 4]), "");
        assert_eq!(parse(&tint, "#ff0033"), Ok(Value::List(vec![1.0, 0.0, 0.2, 1.0])));
    }
}
