//! The programs that the layer has announced, by their numbers, and the sources behind binaries.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::arguments::{self, Declared};
use super::link::Sources;
use super::program::{Options, Unit};
use super::variables;
use crate::capture::Digest;
use crate::capture::stream::Failure;
use crate::capture::wire::{self, Parameter, Reply, Signature};
use crate::compute::disk_cache;
use crate::error::Severity;
use crate::lang::{Source, parse_build_log, signatures};
use crate::pipeline::BuildOption;

/// What is kept on disk for a binary that a program has been given.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Origin {
    units: Vec<Unit>,
    link_options: Options,
    /// Where its files may be: the folders of `-I`, and the working folder.
    folders: Vec<PathBuf>,
}

pub struct Built {
    origin: Origin,
    /// Each unit's options with the macros that it does not use, which an edit of it may. They are never stored.
    all_options: Vec<Options>,
    sources: OnceLock<Sources>,
    /// By kernel, as the driver described them for the build from source.
    signatures: Mutex<Vec<Signature>>,
    declared: Mutex<HashMap<String, Arc<Vec<Declared>>>>,
}

/// How a kernel's program is to differ from what was built.
pub struct Revision<'a> {
    pub kernel: &'a str,
    /// In place of the text that defines the kernel, with the headers that come with it.
    pub text: Option<(&'a str, Vec<wire::Header>)>,
    pub defines: &'a [(String, String)],
}

#[derive(Clone, Default)]
pub struct Programs(Arc<Mutex<Numbered>>);

#[derive(Default)]
struct Numbered {
    /// Each with whether only a revision has made it.
    all: BTreeMap<u64, (Arc<Built>, bool)>,
    next: u64,
}

fn cache_key(binary: &[u8]) -> String {
    disk_cache::key(&["the source of a binary", Digest::of(binary).as_str()])
}

impl Built {
    pub fn sources(&self) -> &Sources {
        let Origin { units, link_options, .. } = &self.origin;
        self.sources.get_or_init(|| Sources::link(&units.iter().collect::<Vec<_>>(), link_options))
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.origin.folders
    }

    /// The position of the unit that defines a kernel. A macro may make its name.
    fn unit_of(&self, kernel: &str) -> usize {
        let units = &self.origin.units;
        let find = |is_it: &dyn Fn(&str) -> bool| {
            units.iter().position(|unit| signatures(&unit.source).iter().any(|found| is_it(&found.name)))
        };
        find(&|name| name == kernel).or_else(|| find(&|_| true)).unwrap_or(0)
    }

    pub fn has_text(&self, text: &str) -> bool {
        let lines = |text| str::lines(str::trim_start_matches(text, '\u{feff}'));
        self.origin.units.iter().any(|unit| lines(&unit.source).eq(lines(text)))
    }

    /// The text that defines a kernel, and its headers by name.
    pub fn texts_of(&self, kernel: &str) -> (String, BTreeMap<String, String>) {
        let unit = self.origin.units.get(self.unit_of(kernel));
        unit.map(|unit| (unit.source.clone(), unit.headers.clone())).unwrap_or_default()
    }

    /// The macros that the options of a kernel's text define.
    pub fn defines_of(&self, kernel: &str) -> Vec<(String, String)> {
        let defines = self.origin.units.get(self.unit_of(kernel)).into_iter().flat_map(|unit| unit.options.defines());
        defines.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    /// One for each of a launch's arguments, whether or not its program is known.
    pub fn declared_in(program: Option<&Self>, launch: &wire::Snapshot) -> Arc<Vec<Declared>> {
        let parameters: Vec<Parameter> = launch.arguments.iter().map(|argument| argument.parameter.clone()).collect();
        match program {
            Some(program) => program.declared(&launch.kernel, &parameters),
            None => parameters.iter().map(Declared::without_source).collect::<Vec<_>>().into(),
        }
    }

    fn declared(&self, kernel: &str, parameters: &[Parameter]) -> Arc<Vec<Declared>> {
        let study = || Arc::new(arguments::study(self.sources(), kernel, parameters));
        self.declared.lock().entry(kernel.to_owned()).or_insert_with(study).clone()
    }

    /// Answers the layer's question about a kernel.
    pub fn study(&self, mut signature: Signature) -> Reply {
        let remembered = self.signatures.lock().iter().find(|known| known.kernel == signature.kernel).cloned();
        signature = remembered.unwrap_or(signature);
        let declared = self.declared(&signature.kernel, &signature.parameters);
        for (parameter, declared) in signature.parameters.iter_mut().zip(declared.iter()) {
            parameter.read_only &= !declared.casts_const_away;
        }
        let (variables_kernel, obstacle) = variables::of(self.sources());
        Reply::Studied { signature, variables_kernel, obstacle }
    }

    /// Keeps the source for any later run that loads one of the `binaries`.
    pub fn remember(&self, binaries: &[Vec<u8>], kernels: Vec<Signature>) {
        let Ok(text) = serde_json::to_string(&(&self.origin, &kernels)) else { return };
        for binary in binaries.iter().filter(|binary| !binary.is_empty()) {
            disk_cache::store_text(disk_cache::Shelf::Sources, &cache_key(binary), &text);
        }
        *self.signatures.lock() = kernels;
    }

    /// Those that the text names, whether or not it compiles.
    pub fn kernels(&self) -> Vec<String> {
        self.origin.units.iter().flat_map(|unit| signatures(&unit.source)).map(|signature| signature.name).collect()
    }

    /// The text that a build log's lines refer to.
    pub fn first_source(&self) -> Option<&String> {
        self.origin.units.first().map(|unit| &unit.source)
    }

    /// Adds the program's kernels and the line of the first error to a build that has failed.
    pub fn explain(&self, failure: &mut Failure) {
        let Some(text) = self.first_source() else { return };
        failure.kernels = self.kernels();
        // The driver counts the lines of the text as it was given, so no `#include` may be followed.
        let Ok(source) = Source::assemble("program.cl".as_ref(), &text.replace('#', " "), false) else { return };
        let mut errors = parse_build_log(&failure.build_log, &source).into_iter();
        let first = errors.find(|found| found.severity == Severity::Error && found.location.is_some());
        let line = first.and_then(|error| error.location).filter(|_| self.origin.units.len() == 1);
        failure.line = line.map_or(0, |location| location.line as u64);
    }
}

impl Programs {
    pub fn get(&self, number: u64) -> Option<Arc<Built>> {
        self.0.lock().all.get(&number).map(|(built, _)| built.clone())
    }

    /// Equal programs get one number, so that a launch is known again after a rebuild.
    fn insert(&self, origin: Origin, all_options: Vec<Options>, is_revision: bool) -> u64 {
        let Numbered { all, next } = &mut *self.0.lock();
        if let Some((number, (_, is_only_revision))) = all.iter_mut().find(|(_, (known, _))| known.origin == origin) {
            *is_only_revision &= is_revision;
            return *number;
        }
        let (sources, signatures, declared) = Default::default();
        all.insert(*next, (Arc::new(Built { origin, all_options, sources, signatures, declared }), is_revision));
        *next += 1;
        *next - 1
    }

    fn add(&self, origin: Origin, all_options: Vec<Options>) -> u64 {
        self.insert(origin, all_options, false)
    }

    /// Forgets the other revisions. Dragging a macro's value makes one for each step.
    pub fn keep_revisions(&self, is_used: impl Fn(u64) -> bool) {
        self.0.lock().all.retain(|number, (_, is_revision)| !*is_revision || is_used(*number));
    }

    pub fn compile(&self, unit: &wire::Unit) -> u64 {
        let all_options = vec![Options::parse(&unit.options, "".as_ref()).0];
        let (unit, folders) = Unit::read(unit);
        self.add(Origin { units: vec![unit], folders, ..Origin::default() }, all_options)
    }

    /// The number of the program as it is revised, which is the same number if nothing differs.
    pub fn revise(&self, number: u64, Revision { kernel, text, defines }: Revision) -> Option<u64> {
        let built = self.get(number)?;
        let (at, mut units) = (built.unit_of(kernel), built.origin.units.clone());
        let (old, mut options) = (units.get(at)?, built.all_options.get(at)?.clone());
        for (name, value) in defines {
            let define = BuildOption::Define { name: name.clone(), value: value.clone() };
            let is_it =
                |option: &&mut BuildOption| matches!(option, BuildOption::Define { name: known, .. } if known == name);
            match options.kept.iter_mut().rfind(is_it) {
                Some(known) => *known = define,
                None => options.kept.push(define),
            }
        }
        let (text, mut headers) = text.unwrap_or((&old.source, Vec::new()));
        headers.extend(
            old.headers.iter().map(|(name, text)| wire::Header { name: name.clone(), source: text.clone().into() }),
        );
        let new = Unit::of_text(text, &headers, options, built.folders());
        if new.says_the_same_as(old) {
            return Some(number);
        }
        units[at] = new;
        let Origin { link_options, folders, .. } = &built.origin;
        let origin = Origin { units, link_options: link_options.clone(), folders: folders.clone() };
        Some(self.insert(origin, built.all_options.clone(), true))
    }

    pub fn link(&self, parts: &[u64], options: &str) -> u64 {
        let mut origin = Origin { link_options: Options::parse(options, "".as_ref()).0, ..Origin::default() };
        let mut all_options = Vec::new();
        for part in parts.iter().filter_map(|number| self.get(*number)) {
            origin.units.extend(part.origin.units.iter().cloned());
            origin.folders.extend(part.origin.folders.iter().cloned());
            all_options.extend(part.all_options.iter().cloned());
        }
        self.add(origin, all_options)
    }

    pub fn recall(&self, binary: &[u8]) -> Option<u64> {
        let (origin, kernels): (Origin, _) =
            serde_json::from_str(&disk_cache::load_text(disk_cache::Shelf::Sources, &cache_key(binary))?).ok()?;
        let all_options = origin.units.iter().map(|unit| unit.options.clone()).collect();
        let number = self.add(origin, all_options);
        *self.get(number)?.signatures.lock() = kernels;
        Some(number)
    }
}
