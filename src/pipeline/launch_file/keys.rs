//! Keys that change a launch without a launch file, such as `kernel=sobel` and `output.format=gray8`.
//!
//! None of them can be an argument's name, so none can hide a control.

use super::{Field, LaunchFile, Origin, PassKey, ResourceKey, Term, key_name, parse_key};
use crate::error::{Error, Result, unknown};
use crate::pipeline::reflection::Reflection;

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// Whether a key is a build option such as `-DNAME`, whose value follows the equals sign.
pub fn is_build_option(key: &str) -> bool {
    key.strip_prefix('-').is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()))
}

/// The key and the value of a build option. `-DNAME` has no value and means 1, so `-DNAME=` keeps its sign in the key.
pub fn split_build_option(word: &str) -> (&str, &str) {
    match word.split_once('=') {
        Some((key, value)) if !value.trim().is_empty() || !key.trim_start().starts_with("-D") => (key, value),
        _ => (word.trim_end(), ""),
    }
}

/// A pass is counted from 0 here and from 1 in the text. Without one, the key is for every pass.
#[derive(Clone, Debug, PartialEq)]
pub enum LaunchKey {
    BuildOption(String),
    Kernel,
    Planes,
    Resource(String, ResourceKey),
    Pass(Option<usize>, PassKey),
    Argument(Option<usize>, String),
}

impl LaunchKey {
    /// Parses a launch key, or gives `None` for an ordinary key.
    pub fn parse(key: &str) -> Option<Result<Self>> {
        let origin = Origin::Key(key.to_owned());
        let pass = |word: &str| match word.strip_prefix("pass")? {
            "" => Some(None),
            number => number.parse::<usize>().ok()?.checked_sub(1).map(Some),
        };
        Some(match key.split('.').collect::<Vec<_>>()[..] {
            _ if is_build_option(key) => Ok(Self::BuildOption(key.to_owned())),
            ["kernel"] => Ok(Self::Kernel),
            ["planes"] => Ok(Self::Planes),
            [_] => return None,
            ["arg", name] => Ok(Self::Argument(None, name.to_owned())),
            [first, "arg", name] if let Some(index) = pass(first) => Ok(Self::Argument(index, name.to_owned())),
            [first, field] if let Some(index) = pass(first) => {
                parse_key(field, &[], &origin).map(|field| Self::Pass(index, field))
            }
            [name, field] if is_identifier(name) => {
                parse_key(field, &[], &origin).map(|field| Self::Resource(name.to_owned(), field))
            }
            _ => {
                Err(Error::usage(format!("`{key}` should be like output.format, pass.range, pass2.group or arg.NAME")))
            }
        })
    }

    /// Puts the key's value into a launch file whose passes have been chosen.
    pub fn apply(&self, value: &str, launch: &mut LaunchFile, reflection: &Reflection) -> Result<()> {
        let field = Field { term: Term::from_typed(value), origin: Origin::Key(self.to_string()) };
        let count = launch.passes.len();
        let chosen = |index: Option<usize>| match index {
            Some(index) if index >= count => Err(field.error(format!("the last pass is number {count}"))),
            Some(index) => Ok(index..index + 1),
            None => Ok(0..count),
        };
        match self {
            Self::BuildOption(_) | Self::Kernel => {}
            Self::Planes => launch.planes = Some(field),
            Self::Resource(name, key) => drop(launch.resource_mut(name, &field.origin).fields.insert(*key, field)),
            Self::Pass(index, key) => {
                for pass in launch.passes[chosen(*index)?].iter_mut() {
                    pass.fields.insert(*key, field.clone());
                }
            }
            Self::Argument(index, name) => {
                let mut known = Vec::new();
                for pass in &mut launch.passes[chosen(*index)?] {
                    for argument in reflection.kernel(&pass.kernel).iter().flat_map(|kernel| &kernel.arguments) {
                        known.push(&argument.name);
                        if argument.name == *name {
                            pass.set_arg(name, field.clone());
                        }
                    }
                }
                if !known.contains(&name) {
                    return Err(field.error(unknown("argument", name, known)));
                }
            }
        }
        Ok(())
    }
}

impl std::fmt::Display for LaunchKey {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::BuildOption(option) => f.write_str(option),
            Self::Kernel => f.write_str("kernel"),
            Self::Planes => f.write_str("planes"),
            Self::Resource(name, key) => write!(f, "{name}.{}", key_name(key)),
            Self::Pass(None, key) => write!(f, "pass.{}", key_name(key)),
            Self::Pass(Some(index), key) => write!(f, "pass{}.{}", index + 1, key_name(key)),
            Self::Argument(None, name) => write!(f, "arg.{name}"),
            Self::Argument(Some(index), name) => write!(f, "pass{}.arg.{name}", index + 1),
        }
    }
}
