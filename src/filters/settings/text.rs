//! Settings as people type them, and as presets and the sandbox hold them.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::error::{Error, Result, unknown};
use crate::filters::Filter;
use crate::kernel::launch::{INPUT, ResourceKey, is_build_option};
use crate::kernel::{KernelText, LaunchKey};
use crate::params::{Param, Value};

/// Splits `key=value,key=value`. A comma that neither `key=` nor a build option follows is part of a value.
pub fn split_options(text: &str) -> Result<Vec<(&str, &str)>> {
    let begins_option = |rest: &str| {
        let key = rest.split_once('=').map_or("", |(key, _)| key.trim());
        let is_key = key.starts_with(|first: char| !first.is_ascii_digit() && first != '-')
            && key.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
        is_key || is_build_option(rest.trim_start())
    };
    let text = text.trim_end_matches(',');
    let commas = text.match_indices(',').map(|(at, _)| at).filter(|&at| begins_option(&text[at + 1..]));
    let mut start = 0;
    let options = commas.chain((!text.is_empty()).then_some(text.len())).map(|end| {
        let option = &text[std::mem::replace(&mut start, end + 1)..end];
        let (key, value) = option
            .split_once('=')
            .or(is_build_option(option.trim()).then_some((option, "")))
            .ok_or_else(|| Error::usage(format!("`{option}` should be key=value")))?;
        Ok((key.trim(), value))
    });
    options.collect()
}

/// All but the filter, and the launch keys that belong to that.
#[derive(Serialize, Deserialize)]
pub struct SettingsText {
    values: Vec<(String, String)>,
    unconfirmed: Vec<(String, String)>,
}

impl Settings {
    /// Sets `key=value,key=value`.
    pub fn with(mut self, options: &str) -> Result<Self> {
        self.set_all(split_options(options).map_err(|error| self.filter.name_in(error))?, Path::new("")).map(|()| self)
    }

    /// Launch keys come first, since they decide which controls there are.
    pub fn set_all<'a>(&mut self, pairs: impl IntoIterator<Item = (&'a str, &'a str)>, folder: &Path) -> Result<()> {
        let mut pairs: Vec<_> = pairs.into_iter().collect();
        pairs.sort_by_key(|(key, _)| LaunchKey::parse(key).is_none());
        pairs.into_iter().try_for_each(|(key, text)| self.set_text(key, text, folder))
    }

    fn find_param(&self, key: &str) -> Option<&Param> {
        self.filter.param(key).or(self.filter.params.iter().find(|param| param.key.eq_ignore_ascii_case(key)))
    }

    /// A relative path is taken from `folder`.
    pub fn set_text(&mut self, key: &str, text: &str, folder: &Path) -> Result<()> {
        self.set_text_unnamed(key, text, folder).map_err(|error| self.filter.name_in(error))
    }

    fn set_text_unnamed(&mut self, key: &str, text: &str, folder: &Path) -> Result<()> {
        let kernel = self.filter.users_kernel().cloned();
        let is_certain = kernel.as_ref().is_none_or(|file| file.has_certain_keys);
        match self.find_param(key).map(|param| Ok((param.key.clone(), param.parse(text, folder)?))) {
            Some(Ok((key, value))) => {
                self.values.insert(key, value);
                return Ok(());
            }
            Some(Err(error)) if is_certain => return Err(error),
            _ => {}
        }
        let Some(file) = kernel else {
            return Err(unknown("key", key, self.filter.params.iter().map(|param| &param.key)));
        };
        let passes = file.plan.launch.passes.iter().filter_map(|pass| file.plan.reflection.kernel(&pass.kernel));
        let arguments: Vec<_> = passes.flat_map(|signature| &signature.arguments).collect();
        match (LaunchKey::parse(key).transpose()?, arguments.iter().find(|argument| argument.name == key)) {
            (Some(_), _) if let Some(include) = key.strip_prefix("-I") => self.set_launch_key(
                &LaunchKey::BuildOption(format!("-I{}", folder.join(include.trim()).display())),
                Some(text),
            ),
            (Some(LaunchKey::Resource(name, ResourceKey::From)), _)
                if text != INPUT && self.filter.param(&name).is_some_and(Param::takes_pictures) =>
            {
                self.set_text_unnamed(&name, text, folder)
            }
            (Some(key), _) => self.set_launch_key(&key, Some(text.trim())),
            (None, _) if !is_certain => {
                let path = Some(folder.join(text)).filter(|path| !text.is_empty() && path.exists());
                self.unconfirmed.retain(|(own, _)| own != key);
                self.unconfirmed
                    .push((key.to_owned(), path.map_or(text.to_owned(), |path| path.display().to_string())));
                Ok(())
            }
            (None, Some(argument)) if argument.is_memory() && file.plan.launch.resource(key).is_none() => {
                self.add_input(None, key)?;
                self.set_text_unnamed(key, text, folder)
            }
            (None, Some(argument)) if !argument.is_memory() => {
                self.set_launch_key(&LaunchKey::Argument(None, key.to_owned()), Some(text.trim()))
            }
            (None, _) => Err(unknown(
                "key",
                key,
                self.filter.params.iter().map(|param| param.key.as_str()).chain(["kernel", "planes"]),
            )),
        }
    }

    /// Binds an argument to a new resource of its name, which is then a key that takes a further input.
    pub fn add_input(&mut self, pass: Option<usize>, argument: &str) -> Result<()> {
        self.set_launch_key(&LaunchKey::Resource(argument.to_owned(), ResourceKey::From), Some(INPUT))?;
        self.set_launch_key(&LaunchKey::Argument(pass, argument.to_owned()), Some(argument))
    }

    pub fn launch_keys(&self) -> &[(String, String)] {
        self.filter.own_text.as_ref().map_or(&[], |text| &text.keys)
    }

    /// Without a `value`, the key is removed.
    pub fn set_launch_key(&mut self, key: &LaunchKey, value: Option<&str>) -> Result<()> {
        let name = key.to_string();
        let mut keys = self.launch_keys().to_vec();
        keys.retain(|(own, _)| *own != name);
        keys.extend(value.map(|value| (name, value.to_owned())));
        self.set_launch_keys(keys)
    }

    /// In place of all that it has.
    pub fn set_launch_keys(&mut self, keys: Vec<(String, String)>) -> Result<()> {
        let Some(KernelText { path, keys: old, .. }) = self.filter.own_text.as_deref() else { return Ok(()) };
        let options = |keys: &[(String, String)]| {
            keys.iter().filter(|(key, _)| is_build_option(key)).cloned().collect::<Vec<_>>()
        };
        let text = match self.filter.own_text.as_deref().filter(|_| options(&keys) == options(old)) {
            Some(text) => KernelText { keys, ..text.clone() },
            None => KernelText::load(path, keys)?,
        };
        *self = self.carried_to(Arc::new(Filter::of_user(text)));
        Ok(())
    }

    /// These values for a new version of a kernel. Those that it has no key for are kept, in case the key comes back.
    pub fn carried_to(&self, filter: Arc<Filter>) -> Self {
        let mut carried = Self { filter, values: self.values.clone(), unconfirmed: Vec::new() };
        for (key, value) in self.values.iter().filter(|(_, value)| !matches!(value, Value::Learnt(_))) {
            match carried.filter.param(key).map(|param| param.parse(&value.to_string(), Path::new(""))) {
                Some(Ok(value)) => carried.set(key, value),
                Some(Err(_)) => carried.reset(key),
                None => {}
            }
        }
        for (key, text) in &self.unconfirmed {
            if carried.set_text(key, text, Path::new("")).is_err() {
                carried.values.insert(key.clone(), Value::Name(text.clone()));
            }
        }
        carried
    }

    /// Launch keys, and then values in the order in which the filter declares them.
    pub fn given(&self) -> Vec<(String, Value)> {
        // While a kernel's controls are not known for certain, all values are listed, so that none is lost.
        let keys: Vec<&String> = match self.filter.users_kernel().is_some_and(|file| file.plan.error.is_some()) {
            true => self.values.keys().collect(),
            false => self.filter.params.iter().map(|param| &param.key).collect(),
        };
        let values = keys.into_iter().filter_map(|key| Some((key.clone(), self.values.get(key)?.clone())));
        let values = values.filter(|(_, value)| !matches!(value, Value::Learnt(state) if state.is_empty()));
        let named = |(key, text): &(String, String)| (key.clone(), Value::Name(text.clone()));
        self.launch_keys().iter().map(named).chain(values).chain(self.unconfirmed.iter().map(named)).collect()
    }

    /// As it is typed after `-f`. What has been learnt is too long for that.
    pub fn to_argument(&self) -> String {
        let option = |(key, value): (String, Value)| match value {
            Value::Learnt(_) => None,
            Value::Name(text) if text.is_empty() && is_build_option(&key) => Some(key),
            value => Some(format!("{key}={value}")),
        };
        let options: Vec<String> = self.given().into_iter().filter_map(option).collect();
        let name = self.filter.file().map_or(self.filter.name.clone(), |path| path.display().to_string());
        if options.is_empty() { name } else { format!("{name}:{}", options.join(",")) }
    }

    pub fn to_text(&self) -> SettingsText {
        SettingsText {
            values: self.values.iter().map(|(key, value)| (key.clone(), value.to_string())).collect(),
            unconfirmed: self.unconfirmed.clone(),
        }
    }

    pub fn from_text(filter: Arc<Filter>, text: SettingsText) -> Self {
        let values = text.values.into_iter().map(|(key, text)| (key, Value::Name(text))).collect();
        Self {
            unconfirmed: text.unconfirmed,
            ..Self { filter: filter.clone(), values, unconfirmed: Vec::new() }.carried_to(filter)
        }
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
        assert_eq!(
            split_options("-DT=uchar,-DFLIP,-I inc,taps=1,-2,arg.n=min(a,b)").unwrap(),
            [("-DT", "uchar"), ("-DFLIP", ""), ("-I inc", ""), ("taps", "1,-2"), ("arg.n", "min(a,b)")]
        );
        assert_eq!(split_options("").unwrap(), []);
        assert_eq!(split_options("5").unwrap_err().to_string(), "`5` should be key=value");
    }
}
