//! Launch files: what a host program would say in code. Every value remembers where it came from.

mod keys;
mod reader;
mod term;
#[cfg(test)]
mod tests;
mod writer;

use std::collections::BTreeMap;

use clap::ValueEnum;

pub use keys::{LaunchKey, is_build_option, is_identifier, split_build_option};
pub use reader::LaunchText;
pub use term::Term;
pub use writer::{with_edits, write};

use super::expression::Expression;
use crate::error::{Error, Location, Result};

pub const VERSION: i64 = 1;
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
/// As a `from`: the stage's output for the frame before.
pub use crate::stage::PREVIOUS;
const MOST_PASSES: usize = 256;
const MOST_RESOURCES: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A launch file, or an annotation.
    File(Location),
    /// A key on the command line, or a change in the panel.
    Key(String),
    /// A guess, with the location of the kernel or the argument that it is about.
    Guess { reason: String, location: Location },
}

impl Origin {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        match self {
            Self::File(location) | Self::Guess { location, .. } => Error::at(location.clone(), message),
            Self::Key(key) => Error::usage(format!("`{key}`: {message}")),
        }
    }

    pub fn guess_reason(&self) -> Option<&str> {
        if let Self::Guess { reason, .. } = self { Some(reason) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub term: Term,
    pub origin: Origin,
}

impl Field {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        self.origin.error(message)
    }

    pub fn is_guess(&self) -> bool {
        self.origin.guess_reason().is_some()
    }

    /// The value as text. `what` says what it should be, such as "a kernel's name".
    pub fn text(&self, what: &str) -> Result<&str> {
        self.term.as_text().ok_or_else(|| self.error(format!("expected {what} in quotes, not {}", self.term)))
    }

    /// One text, or a list of them.
    pub fn texts(&self, what: &str) -> Result<Vec<&str>> {
        let texts: Option<Vec<&str>> = self.term.items().iter().map(Term::as_text).collect();
        texts.ok_or_else(|| self.error(format!("expected {what} in quotes, not {}", self.term)))
    }

    pub fn flag(&self) -> Result<bool> {
        if let Term::Switch(on) = self.term {
            Ok(on)
        } else {
            Err(self.error(format!("expected true or false, not {}", self.term)))
        }
    }

    /// One expression, or a list of them.
    pub fn expressions(&self) -> Result<Vec<Expression>> {
        self.term.items().iter().map(|term| term.to_expression().map_err(|cause| self.error(cause))).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum ResourceKey {
    Format,
    Type,
    Count,
    Size,
    Bytes,
    ImageFormat,
    White,
    Pad,
    Planar,
    Alpha,
    From,
    Fill,
    Keep,
}

/// The keys of a pass, beside `kernel` and `args`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum PassKey {
    Range,
    Group,
    Offset,
    Repeat,
    Swap,
    While,
    SubBuffers,
}

pub fn key_name(key: &impl ValueEnum) -> String {
    key.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// `others` are further keys that a misspelt name may have meant.
fn parse_key<K: ValueEnum>(name: &str, others: &[&str], origin: &Origin) -> Result<K> {
    let known = K::value_variants().iter().map(key_name).chain(others.iter().map(|other| (*other).to_owned()));
    K::from_str(name, false).map_err(|_| origin.error(crate::error::unknown("key", name, known)))
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResourceSpec {
    pub name: String,
    pub origin: Origin,
    pub fields: BTreeMap<ResourceKey, Field>,
}

impl ResourceSpec {
    pub fn get(&self, key: ResourceKey) -> Option<&Field> {
        self.fields.get(&key)
    }

    pub fn text_of(&self, key: ResourceKey) -> Option<&str> {
        self.get(key)?.term.as_text()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PassSpec {
    pub kernel: String,
    pub origin: Origin,
    pub fields: BTreeMap<PassKey, Field>,
    pub args: Vec<(String, Field)>,
    /// The pass's index among those that the launch file lists.
    pub index_in_file: Option<usize>,
}

impl PassSpec {
    pub fn new(kernel: &str, origin: Origin) -> Self {
        Self { kernel: kernel.to_owned(), origin, fields: BTreeMap::new(), args: Vec::new(), index_in_file: None }
    }

    pub fn arg(&self, name: &str) -> Option<&Field> {
        self.args.iter().find(|(argument, _)| argument == name).map(|(_, field)| field)
    }

    pub fn set_arg(&mut self, name: &str, field: Field) {
        self.args.retain(|(argument, _)| argument != name);
        self.args.push((name.to_owned(), field));
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LaunchFile {
    pub source: Option<Field>,
    pub options: Option<Field>,
    pub planes: Option<Field>,
    pub params: Vec<(String, Field)>,
    pub resources: Vec<ResourceSpec>,
    pub passes: Vec<PassSpec>,
}

impl LaunchFile {
    pub fn resource(&self, name: &str) -> Option<&ResourceSpec> {
        self.resources.iter().find(|resource| resource.name == name)
    }

    /// A resource by its name, which is added if it is new.
    pub fn resource_mut(&mut self, name: &str, origin: &Origin) -> &mut ResourceSpec {
        let index = self.resources.iter().position(|resource| resource.name == name).unwrap_or_else(|| {
            self.resources.push(ResourceSpec {
                name: name.to_owned(),
                origin: origin.clone(),
                fields: BTreeMap::new(),
            });
            self.resources.len() - 1
        });
        &mut self.resources[index]
    }

    pub fn resource_names(&self) -> impl Iterator<Item = &str> {
        self.resources.iter().map(|resource| resource.name.as_str())
    }

    /// The fields of the resources and the passes.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        let of_passes =
            self.passes.iter().flat_map(|pass| pass.fields.values().chain(pass.args.iter().map(|(_, field)| field)));
        self.resources.iter().flat_map(|resource| resource.fields.values()).chain(of_passes)
    }

    pub fn check_limits(&self) -> Result<()> {
        match (self.passes.get(MOST_PASSES), self.resources.get(MOST_RESOURCES)) {
            (Some(pass), _) => Err(pass.origin.error(format!("there are more passes than the limit of {MOST_PASSES}"))),
            (_, Some(resource)) => {
                Err(resource.origin.error(format!("there are more resources than the limit of {MOST_RESOURCES}")))
            }
            (None, None) => Ok(()),
        }
    }
}
