//! A filter together with the values chosen for it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::{BuildContext, CompiledFilter, Expected, Filter, Implementation};
use crate::compute::{BuildError, BuildResult, ProgramLoader, Queue};
use crate::error::{Error, Result, unknown};
use crate::kernel::WORK_GROUP;
use crate::media::{Image, Layout};
use crate::params::{Kind, LearntState, Param, Table, TableParam, Value, Values};
use crate::stage::{Chart, StageInputs};

#[derive(Clone)]
pub struct Settings {
    pub filter: Arc<Filter>,
    /// Only those that were given; the others have their defaults.
    values: BTreeMap<String, Value>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.filter, &other.filter) && self.values == other.values
    }
}

/// Splits `key=value,key=value`. A comma that no `key=` follows is part of a value.
pub fn split_options(text: &str) -> Result<Vec<(&str, &str)>> {
    let begins_option = |rest: &str| {
        let key = rest.split_once('=').map_or("", |(key, _)| key.trim());
        !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter))
    };
    let text = text.trim_end_matches(',');
    let commas = text.match_indices(',').map(|(at, _)| at).filter(|&at| begins_option(&text[at + 1..]));
    let mut start = 0;
    let options = commas.chain((!text.is_empty()).then_some(text.len())).map(|end| {
        let option = &text[std::mem::replace(&mut start, end + 1)..end];
        let (key, value) =
            option.split_once('=').ok_or_else(|| Error::usage(format!("`{option}` should be key=value")))?;
        Ok((key.trim(), value))
    });
    options.collect()
}

impl Settings {
    pub fn new(filter: Arc<Filter>) -> Self {
        Self { filter, values: BTreeMap::new() }.detached()
    }

    /// A copy that learns by itself from now on.
    pub fn detached(&self) -> Self {
        let mut copy = self.clone();
        for param in &self.filter.params {
            if let Value::Learnt(state) = self.get(param) {
                copy.set(&param.key, Value::Learnt(LearntState::from_text(&state.to_text())));
            }
        }
        copy
    }

    /// Grows whenever the filter learns something.
    pub fn learning_revision(&self) -> u64 {
        self.values.values().map(|value| if let Value::Learnt(state) = value { state.revision() } else { 0 }).sum()
    }

    /// Sets `key=value,key=value`.
    pub fn with(mut self, options: &str) -> Result<Self> {
        for (key, text) in split_options(options).map_err(|error| self.filter.name_in(error))? {
            self.set_text(key, text, Path::new(""))?;
        }
        Ok(self)
    }

    /// A relative path is taken from `folder`.
    pub fn set_text(&mut self, key: &str, text: &str, folder: &Path) -> Result<()> {
        // While a kernel's controls are unknown its values are kept as text, so that none is lost.
        if self.filter.interface_error().is_some() {
            self.set(key, Value::Name(text.to_owned()));
            return Ok(());
        }
        let params = &self.filter.params;
        let param = params
            .iter()
            .find(|param| param.key == key)
            .or(params.iter().find(|param| param.key.eq_ignore_ascii_case(key)));
        let param =
            param.ok_or_else(|| self.filter.name_in(unknown("key", key, params.iter().map(|param| &param.key))))?;
        let value = param.parse(text, folder).map_err(|error| self.filter.name_in(error))?;
        self.values.insert(param.key.clone(), value);
        Ok(())
    }

    /// For values that are already known to suit the parameter.
    pub fn set(&mut self, key: &str, value: Value) {
        self.values.insert(key.to_owned(), value);
    }

    pub fn reset(&mut self, key: &str) {
        self.values.remove(key);
    }

    /// These values for a new version of a kernel. Those that it has no key for are kept, in case the key comes back.
    pub fn carried_to(&self, filter: Arc<Filter>) -> Self {
        let mut carried = Self { filter: filter.clone(), values: self.values.clone() };
        for (key, value) in &self.values {
            let needs_parsing = filter.param(key).is_some() && !matches!(value, Value::Learnt(_));
            if needs_parsing && carried.set_text(key, &value.to_string(), Path::new("")).is_err() {
                carried.reset(key);
            }
        }
        carried
    }

    /// In the order in which the filter declares them.
    pub fn given(&self) -> impl Iterator<Item = (&str, &Value)> {
        let keys: Vec<&String> = if self.filter.interface_error().is_some() {
            self.values.keys().collect()
        } else {
            self.filter.params.iter().map(|param| &param.key).collect()
        };
        keys.into_iter().filter_map(|key| {
            Some((
                key.as_str(),
                self.values.get(key).filter(|value| !matches!(value, Value::Learnt(state) if state.is_empty()))?,
            ))
        })
    }

    /// As it is typed after `-f`. What has been learnt is too long for that.
    pub fn to_argument(&self) -> String {
        let options: Vec<String> = self
            .given()
            .filter(|(_, value)| !matches!(value, Value::Learnt(_)))
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        let name = self.filter.file().map_or(self.filter.name.clone(), |path| path.display().to_string());
        if options.is_empty() { name } else { format!("{name}:{}", options.join(",")) }
    }

    pub fn values(&self) -> Values<'_> {
        Values { params: &self.filter.params, given: &self.values }
    }

    pub fn get<'a>(&'a self, param: &'a Param) -> &'a Value {
        self.values().of(param)
    }

    /// Whether a parameter has any effect, given the others.
    pub fn applies(&self, param: &Param) -> bool {
        match &self.filter.implementation {
            Implementation::HostCode { algorithm, .. } => algorithm.applies(self.values(), &param.key),
            // Only the tuner sets the work-group size.
            Implementation::KernelFile { .. } => param.key != WORK_GROUP || *self.get(param) != param.default,
        }
    }

    /// The numbers of a table parameter, from wherever they come.
    pub fn table(&self, param: &Param) -> Result<Table> {
        let own = match &self.filter.implementation {
            Implementation::HostCode { algorithm, .. } => algorithm.table(self.values()),
            Implementation::KernelFile { .. } => None,
        };
        own.unwrap_or_else(|| self.values().read::<TableParam>(&param.key)?.load())
    }

    pub fn chart(&self) -> Option<Chart> {
        match &self.filter.implementation {
            Implementation::HostCode { algorithm, .. } => algorithm.chart(self.values()),
            Implementation::KernelFile { .. } => None,
        }
    }

    /// Finds what is wrong without a device: files that cannot be read, and values that do not go together.
    pub fn check(&self) -> Result<()> {
        let checked = match &self.filter.implementation {
            Implementation::HostCode { algorithm, .. } => algorithm.check(self.values()),
            Implementation::KernelFile { .. } => {
                let mut tables = self.filter.params.iter().filter(|param| matches!(param.kind, Kind::Table { .. }));
                tables.try_for_each(|param| self.table(param).map(drop))
            }
        };
        checked.map_err(|error| self.filter.name_in(error))
    }

    /// Waits for the compiler.
    pub fn compile(&self, queue: &Queue, input: Layout) -> Result<CompiledFilter> {
        ProgramLoader::blocking(queue, |loader| self.compile_with(loader, input))
    }

    pub fn compile_with(&self, loader: &ProgramLoader, input: Layout) -> BuildResult<CompiledFilter> {
        self.check()?;
        let compiled = match &self.filter.implementation {
            Implementation::HostCode { algorithm, replaced_file } => {
                let build =
                    BuildContext::new(loader, input, replaced_file.as_deref().zip(self.filter.own_source.as_ref()));
                algorithm.build(&build, self.values()).map(|mut compiled| {
                    compiled.files = build.into_files();
                    compiled
                })
            }
            Implementation::KernelFile { file, .. } => {
                file.build(loader, input, self.values()).map(CompiledFilter::from)
            }
        };
        compiled.map_err(|error| match error {
            BuildError::Failed(error) => self.filter.name_in(error).into(),
            BuildError::WouldBlock => BuildError::WouldBlock,
        })
    }

    /// The result of the filter's CPU reference.
    pub fn reference(&self, inputs: &StageInputs<Image>) -> Result<Expected> {
        match &self.filter.implementation {
            Implementation::HostCode { algorithm, .. } => algorithm.reference(self.values(), inputs),
            Implementation::KernelFile { reference: Some(reference), .. } => reference(self.values(), &inputs.frame),
            Implementation::KernelFile { .. } => Err(Error::usage("a kernel of your own has no CPU reference")),
        }
    }

    /// The same with another variant, if that one can do these settings.
    pub fn with_variant(&self, name: &str) -> Result<Self> {
        self.with_choice("variant", name)
    }

    /// The same with another of the filter's [benchmarked choices](Filter::benchmarked_choices).
    pub fn with_benchmarked_choice(&self, name: &str) -> Result<Self> {
        self.with_choice(self.filter.properties.benchmarked_key, name)
    }

    fn with_choice(&self, key: &str, name: &str) -> Result<Self> {
        let mut changed = self.clone();
        changed.set(key, Value::Name(name.to_owned()));
        changed.check().map(|()| changed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_inside_values_stay() {
        assert_eq!(
            split_options("mask=a,b.txt, poles=0.5,0.25,size=3").unwrap(),
            [("mask", "a,b.txt"), ("poles", "0.5,0.25"), ("size", "3")]
        );
        assert_eq!(split_options("").unwrap(), []);
        assert_eq!(split_options("5").unwrap_err().to_string(), "`5` should be key=value");
    }
}
