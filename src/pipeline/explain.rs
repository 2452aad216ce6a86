//! Writes a stage's launch: whole, so that it gives the same result with no keys, or into the user's launch file.

use std::path::{Path, PathBuf};

use super::control::declaration_of;
use super::launch_file::{self, Field, LaunchKey, LaunchText, Origin, ResourceKey, Term};
use super::{KernelFile, KernelText, WORK_GROUP};
use crate::error::{Error, InFile, Result};
use crate::files::{relative, write_whole};
use crate::params::{Kind, Value, Values};

impl KernelFile {
    /// The whole launch file, with paths relative to `folder`.
    pub fn explain(&self, values: Values, folder: &Path) -> Result<String> {
        let folder = canonical(folder)?;
        let spell = |path: &Path| relative(path, &folder).trim_start_matches("./").to_owned();
        let given = |term: Term| Field { term, origin: Origin::Key(String::new()) };
        let mut launch = self.plan.launch.clone();
        let mut sources: Vec<Term> =
            self.text.source_paths(&launch)?.iter().map(|path| Term::Text(spell(path))).collect();
        let options: Vec<String> =
            self.text.build_options(&launch)?.iter().map(|option| option.to_word(spell)).collect();
        launch.source = Some(given(if sources.len() == 1 { sources.remove(0) } else { Term::List(sources) }));
        launch.options = (!options.is_empty()).then(|| given(Term::Text(options.join(" "))));
        launch.params.clear();
        for resource in launch.resources.iter_mut().filter(|_| self.text.is_captured) {
            // Outside the capture it would scale the program's values.
            if !values.given.contains_key(&resource.name) {
                resource
                    .fields
                    .retain(|key, field| *key != ResourceKey::White || matches!(field.origin, Origin::Key(_)));
            }
        }
        for param in self.plan.params.iter().filter(|param| param.key != WORK_GROUP) {
            let value = values.of(param);
            let is_given = values.given.contains_key(&param.key);
            if matches!(param.kind, Kind::Input | Kind::Table { .. }) {
                let resource = launch.resources.iter_mut().find(|resource| resource.name == param.key);
                if let Some(from) = resource.and_then(|resource| resource.fields.get_mut(&ResourceKey::From)) {
                    let term = Term::Text(if let Value::Path(path) = value { spell(path) } else { value.to_string() });
                    *from = if is_given { given(term) } else { Field { term, ..from.clone() } };
                }
                continue;
            }
            let define = self.plan.defines.iter().find(|define| define.param.key == param.key);
            let mut field = given(Term::Text(declaration_of(param, value)));
            if self.plan.undeclared.contains(&param.key) && !is_given {
                field.origin = Origin::Guess {
                    reason: "nothing gives it a value".to_owned(),
                    location: self.text.source.location(1),
                };
            }
            launch.params.push((define.map_or(&param.key, |define| &define.name).clone(), field));
        }
        Ok(launch_file::write(&launch))
    }

    /// Writes the changes that keys have made into its launch file, or into a new one beside the kernel. Returns the path.
    pub fn save_launch(&self, values: Values) -> Result<PathBuf> {
        self.plan.error.clone().map_or(Ok(()), Err)?;
        if KernelText::load(&self.text.path, self.text.keys.clone())?.launch != self.text.launch {
            return Err(Error::file(
                &self.text.path,
                "its launch has just been changed outside, so it was not saved over",
            ));
        }
        let Some(file) = &self.text.launch else {
            let path = self.text.launch_path();
            return write_whole(&path, self.explain(values, self.text.folder())?.as_bytes()).map(|()| path);
        };
        let mut launch = self.plan.launch.clone();
        // A guess may have put a conversion in place of the resource that a key names.
        for (key, value) in &self.text.keys {
            if let Some(key) = LaunchKey::parse(key).transpose()? {
                key.apply(value, &mut launch, &self.plan.reflection)?;
            }
        }
        if self.text.keys.iter().any(|(key, _)| launch_file::is_build_option(key)) {
            let folder = canonical(self.text.folder())?;
            let words: Vec<String> = self
                .text
                .build_options(&launch)?
                .iter()
                .map(|option| option.to_word(|path| relative(path, &folder)))
                .collect();
            launch.options = Some(Field { term: Term::Text(words.join(" ")), origin: Origin::Key(String::new()) });
        }
        let old = std::fs::read_to_string(&file.path)
            .map_err(|_| Error::file(&file.path, "it is not UTF-8, so saving could change its text"))?;
        let mut edited = launch_file::with_edits(&file.text, &launch)?;
        if old.contains("\r\n") {
            edited = edited.replace('\n', "\r\n");
        }
        let in_comment = LaunchText::range_in_kernel(&old).filter(|_| file.path != self.text.launch_path());
        let new = match in_comment {
            Some(range) => format!("{}\n{}{}", &old[..range.start], edited.trim_start(), &old[range.end..]),
            None => edited,
        };
        write_whole(&file.path, new.as_bytes()).map(|()| file.path.clone())
    }
}

fn canonical(folder: &Path) -> Result<PathBuf> {
    if folder == "" { Path::new(".") } else { folder }.canonicalize().in_file(folder)
}
