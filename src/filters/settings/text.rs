//! Settings as people type them, and as presets and the worker's messages hold them.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::error::{Error, Result, unknown};
use crate::filters::Filter;
use crate::params::{Param, Value};
use crate::pipeline::launch_file::{INPUT, ResourceKey, is_build_option, split_build_option};
use crate::pipeline::{KernelText, LaunchKey};

/// Whether the text after a comma begins another option. Otherwise the comma is part of a value.
fn begins_option(rest: &str) -> bool {
    let key = rest.split_once('=').map_or("", |(key, _)| key.trim());
    let is_key = key.starts_with(|first: char| !first.is_ascii_digit() && first != '-')
        && key.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
    is_key || is_build_option(rest.trim_start())
}

fn option_length(text: &str) -> usize {
    text.match_indices(',').map(|(at, _)| at).find(|&at| begins_option(&text[at + 1..])).unwrap_or(text.len())
}

/// Whether a value would lose a part if it were written as it is.
fn needs_quotes(value: &str) -> bool {
    option_length(value) < value.len() || value.ends_with(',')
}

/// A value in double quotes, in which a quote is doubled as in CSV, and the text after it.
/// Quotes round a value that does not need them are part of it, as in `-DNAME="text"`.
fn split_quoted(text: &str) -> Option<(String, &str)> {
    let inner = text.strip_prefix('"')?;
    let closes = |&at: &usize| inner[..at].matches('"').count() % 2 == 0 && !inner[at + 1..].starts_with('"');
    let end = inner.match_indices('"').map(|(at, _)| at).find(closes)?;
    let (value, rest) = (inner[..end].replace("\"\"", "\""), &inner[end + 1..]);
    (needs_quotes(&value) && (rest.is_empty() || rest.starts_with(','))).then_some((value, rest))
}

/// Splits `key=value,key=value`.
pub fn split_options(text: &str) -> Result<Vec<(&str, String)>> {
    let mut text = text.trim_end_matches(',');
    let mut options = Vec::new();
    while !text.is_empty() {
        let (option, rest) = text.split_at(option_length(text));
        let pair =
            if is_build_option(option.trim()) { Some(split_build_option(option)) } else { option.split_once('=') };
        let (key, value) = pair.ok_or_else(|| Error::usage(format!("`{option}` should be key=value")))?;
        let (value, rest) = split_quoted(&text[option.len() - value.len()..]).unwrap_or((value.to_owned(), rest));
        options.push((key.trim(), value));
        text = rest.get(1..).unwrap_or_default();
    }
    Ok(options)
}

/// The settings as text, without the filter and its launch keys.
#[derive(Serialize, Deserialize)]
pub struct SettingsText {
    values: Vec<(String, String)>,
    unconfirmed: Vec<(String, String)>,
}

impl Settings {
    /// Sets `key=value,key=value`.
    pub fn with(mut self, options: &str) -> Result<Self> {
        let options = split_options(options).map_err(|error| self.filter.name_in(error))?;
        self.set_all(options.iter().map(|(key, value)| (*key, value.as_str())), Path::new("")).map(|()| self)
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
                self.unconfirmed.retain(|(known, _)| known != key);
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
        self.filter.user_text.as_ref().map_or(&[], |text| &text.keys)
    }

    /// Sets a launch key, or removes it if there is no `value`.
    pub fn set_launch_key(&mut self, key: &LaunchKey, value: Option<&str>) -> Result<()> {
        let name = key.to_string();
        let mut keys = self.launch_keys().to_vec();
        keys.retain(|(known, _)| *known != name);
        keys.extend(value.map(|value| (name, value.to_owned())));
        self.set_launch_keys(keys)
    }

    /// Replaces all launch keys.
    pub fn set_launch_keys(&mut self, keys: Vec<(String, String)>) -> Result<()> {
        let Some(KernelText { path, keys: old, .. }) = self.filter.user_text.as_deref() else { return Ok(()) };
        let options = |keys: &[(String, String)]| {
            keys.iter().filter(|(key, _)| is_build_option(key)).cloned().collect::<Vec<_>>()
        };
        let text = match self.filter.user_text.as_deref().filter(|_| options(&keys) == options(old)) {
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
        let keys: Vec<&String> = if self.filter.users_kernel().is_some_and(|file| file.plan.error.is_some()) {
            self.values.keys().collect()
        } else {
            self.filter.params.iter().map(|param| &param.key).collect()
        };
        let values = keys.into_iter().filter_map(|key| Some((key.clone(), self.values.get(key)?.clone())));
        let values = values.filter(|(_, value)| !matches!(value, Value::Learnt(state) if state.is_empty()));
        let named = |(key, text): &(String, String)| (key.clone(), Value::Name(text.clone()));
        self.launch_keys().iter().map(named).chain(values).chain(self.unconfirmed.iter().map(named)).collect()
    }

    /// The settings as they are typed after `-f`. The learnt state is left out, since it is too long.
    pub fn to_argument(&self) -> String {
        let option = |(key, value): (String, Value)| match value {
            Value::Learnt(_) => None,
            Value::Name(text) if text.is_empty() && is_build_option(&key) => Some(key),
            value if needs_quotes(&value.to_string()) => {
                Some(format!("{key}=\"{}\"", value.to_string().replace('"', "\"\"")))
            }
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

    #[track_caller]
    fn assert_split(text: &str, expected: &[(&str, &str)]) {
        let options = split_options(text).unwrap();
        assert_eq!(options.iter().map(|(key, value)| (*key, value.as_str())).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn commas_inside_values_stay() {
        assert_split(
            "mask=a,b.txt, poles=0.5,0.25,size=3",
            &[("mask", "a,b.txt"), ("poles", "0.5,0.25"), ("size", "3")],
        );
        assert_split(
            "-DT=uchar,-DFLIP,-I inc,taps=1,-2,arg.n=min(a,b)",
            &[("-DT", "uchar"), ("-DFLIP", ""), ("-I inc", ""), ("taps", "1,-2"), ("arg.n", "min(a,b)")],
        );
        assert_split(
            r#"-DNAME="text",mask="a,b=""c"".txt",size=3"#,
            &[("-DNAME", r#""text""#), ("mask", r#"a,b="c".txt"#), ("size", "3")],
        );
        assert_split("-DA=,-DB,-DC(x)=", &[("-DA=", ""), ("-DB", ""), ("-DC(x)=", "")]);
        assert_split("", &[]);
        assert_eq!(split_options("5").unwrap_err().to_string(), "`5` should be key=value");
    }

    #[test]
    fn a_copied_command_line_names_the_same_files() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["sigma=2,size=3.txt", "a,-Db \"c\".txt", "mask,"] {
            let path = folder.path().join(name);
            std::fs::write(&path, "1 2 1").unwrap();
            let mut setup = crate::chain::Setup::new(crate::chain::Origin::demo());
            let settings = &mut setup.add(crate::catalogue::parse("convolve:border=zero").unwrap()).unwrap().settings;
            settings.set("mask", Value::Path(path));
            let words = shlex::split(&setup.to_command_line()).unwrap();
            assert!(crate::catalogue::parse(&words[3]).unwrap() == setup.stages[0].settings, "{words:?}");
        }
    }
}
