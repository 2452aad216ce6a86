//! A filter together with the values chosen for it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::{Border, Filter, Kind, Memory, Table, Value};
use crate::error::{Error, Result, unknown};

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

    /// A copy that shares no memory with this one.
    pub fn detached(&self) -> Self {
        let mut copy = self.clone();
        for param in self.filter.params.iter().filter(|param| param.kind == Kind::Memory) {
            copy.set(&param.key, Value::Memory(Memory::holding(&self.memory(&param.key).get())));
        }
        copy
    }

    /// Sets `key=value,key=value`.
    pub fn with(mut self, options: &str) -> Result<Self> {
        for (key, text) in split_options(options).map_err(|error| self.filter.blame(error))? {
            self.set_text(key, text, Path::new(""))?;
        }
        Ok(self)
    }

    /// A relative path is taken from `folder`.
    pub fn set_text(&mut self, key: &str, text: &str, folder: &Path) -> Result<()> {
        // Nothing is lost while a kernel's controls cannot be made out.
        if self.filter.is_unreadable() {
            self.set(key, Value::Name(text.to_owned()));
            return Ok(());
        }
        let params = &self.filter.params;
        let param = params
            .iter()
            .find(|param| param.key == key)
            .or(params.iter().find(|param| param.key.eq_ignore_ascii_case(key)));
        let param =
            param.ok_or_else(|| self.filter.blame(unknown("key", key, params.iter().map(|param| &param.key))))?;
        let value = param.parse(text, folder).map_err(|error| self.filter.blame(error))?;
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
        let mut carried = Self { filter, values: self.values.clone() };
        for (key, value) in self
            .values
            .iter()
            .filter(|(key, _)| carried.filter.params.iter().any(|param| param.key == **key))
            .collect::<Vec<_>>()
        {
            if carried.set_text(key, &value.to_string(), Path::new("")).is_err() {
                carried.reset(key);
            }
        }
        carried
    }

    /// In the order in which the filter declares them.
    pub fn given(&self) -> impl Iterator<Item = (&str, &Value)> {
        let keys: Vec<&String> = if self.filter.is_unreadable() {
            self.values.keys().collect()
        } else {
            self.filter.params.iter().map(|param| &param.key).collect()
        };
        keys.into_iter().filter_map(|key| {
            Some((
                key.as_str(),
                self.values.get(key).filter(|value| !matches!(value, Value::Memory(memory) if memory.is_empty()))?,
            ))
        })
    }

    /// As it is typed after `-f`. What has been learnt is too long for that.
    pub fn to_argument(&self) -> String {
        let options: Vec<String> = self
            .given()
            .filter(|(_, value)| !matches!(value, Value::Memory(_)))
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        let name = self.filter.file().map_or(self.filter.name.clone(), |path| path.display().to_string());
        if options.is_empty() { name } else { format!("{name}:{}", options.join(",")) }
    }

    /// Panics on a key that the filter does not declare, as the other getters do on a value of another kind.
    pub fn get(&self, key: &str) -> &Value {
        let declared = || self.filter.params.iter().find(|param| param.key == key).map(|param| &param.default);
        self.values.get(key).or_else(declared).unwrap_or_else(|| panic!("{} declares no `{key}`", self.filter.name))
    }

    pub fn number(&self, key: &str) -> f64 {
        let Value::Number(number) = self.get(key) else { panic!("`{key}` is not a number") };
        *number
    }

    pub fn count(&self, key: &str) -> usize {
        self.number(key) as usize
    }

    pub fn is_on(&self, key: &str) -> bool {
        *self.get(key) == Value::Switch(true)
    }

    pub fn name(&self, key: &str) -> &str {
        let Value::Name(name) = self.get(key) else { panic!("`{key}` is not a name") };
        name
    }

    pub fn list(&self, key: &str) -> &[f64] {
        let Value::List(numbers) = self.get(key) else { panic!("`{key}` is not a list") };
        numbers
    }

    pub fn memory(&self, key: &str) -> &Memory {
        let Value::Memory(memory) = self.get(key) else { panic!("`{key}` is not a memory") };
        memory
    }

    pub fn border(&self) -> Border {
        Border::named(self.name("border"))
    }

    /// The numbers of a table parameter, from wherever they come.
    pub fn table(&self, key: &str) -> Result<Table> {
        let kind = self.filter.params.iter().find(|param| param.key == key).map(|param| &param.kind);
        match (self.get(key), kind) {
            (Value::Table(table), _) => Ok(table.clone()),
            (Value::Path(path), Some(&Kind::Table { most_rows, most_columns, .. })) => {
                Table::read(path, most_rows, most_columns)
            }
            _ => self.filter.algorithm.named_table(self).map_err(|error| self.filter.blame(error)),
        }
    }

    /// The variant that was asked for, or `auto`.
    pub fn variant<'a>(&'a self, auto: &'a str) -> &'a str {
        Some(self.name("variant")).filter(|name| *name != "auto").unwrap_or(auto)
    }

    /// Finds what is wrong without a device: files that cannot be read, and values that do not go together.
    pub fn check(&self) -> Result<()> {
        for param in self.filter.params.iter().filter(|param| matches!(param.kind, Kind::Table { .. })) {
            self.table(&param.key)?;
        }
        self.filter.algorithm.check(self).map_err(|error| self.filter.blame(error))
    }

    /// The same with another variant, if that one can do these settings.
    pub fn with_variant(&self, name: &str) -> Result<Self> {
        self.with_choice("variant", name)
    }

    /// The same with another of the filter's [rivals](Filter::rivals).
    pub fn with_rival(&self, name: &str) -> Result<Self> {
        self.with_choice(self.filter.algorithm.rival_key(), name)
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
