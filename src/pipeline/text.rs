//! All that a user's stage is read from: its sources, its launch file, and the keys that change the launch.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::confinement;
use super::launch_file::{Field, LaunchFile, LaunchText, Origin, is_build_option};
use crate::error::{Error, Result};
use crate::files::{self, MEGABYTE, Unsaved, extension, short_name};
use crate::lang::{Defines, MOST_SOURCE_BYTES, Source};

pub const LAUNCH_SUFFIX: &str = ".launch.toml";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelText {
    /// The kernel file or the launch file that the user named.
    #[serde(serialize_with = "crate::files::serialize_path")]
    pub path: PathBuf,
    /// The source, with its build options.
    pub source: Source,
    pub launch: Option<LaunchText>,
    /// Pairs of a [`LaunchKey`](super::LaunchKey) and its value.
    pub keys: Vec<(String, String)>,
    /// Why the source could not be put together. It is still a stage, so that it is watched and can be fixed.
    pub error: Option<Error>,
    /// Whether it is part of a capture, which is trusted less than a user's file.
    pub is_captured: bool,
    /// The files whose change calls for reading the text again, whether or not they exist.
    #[serde(skip)]
    pub files: Vec<PathBuf>,
}

pub fn is_launch_file(path: &Path) -> bool {
    short_name(path).to_lowercase().ends_with(LAUNCH_SUFFIX)
}

/// One word for each option, also for `-D NAME`. `None` if a quote is not closed.
pub fn option_words(text: &str) -> Option<Vec<String>> {
    let mut words = shlex::split(text)?.into_iter();
    let joined = std::iter::from_fn(|| {
        let word = words.next()?;
        Some(if matches!(&word[..], "-D" | "-U" | "-I") { word + &words.next().unwrap_or_default() } else { word })
    });
    Some(joined.collect())
}

/// A build option, in the form that is the same however it was spelt.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum BuildOption {
    Define { name: String, value: String },
    Undefine(String),
    Include(PathBuf),
    Other(String),
}

impl BuildOption {
    /// Parses an option. A relative folder is taken from `folder`.
    pub fn parse(word: &str, folder: &Path) -> Result<Self, String> {
        let rest = word.get(2..).unwrap_or_default().trim_start();
        let (name, value) = rest.split_once('=').unwrap_or((rest, "1"));
        let is_name = name.starts_with(|first: char| first.is_alphabetic() || first == '_');
        match word.get(..2) {
            _ if !is_build_option(word) || word.contains(['\n', '\0']) => {
                Err(format!("`{word}` is not a build option"))
            }
            Some("-D" | "-U") if !is_name => Err(format!("`{word}` names no macro")),
            Some("-D") => Ok(Self::Define { name: name.to_owned(), value: value.to_owned() }),
            Some("-U") => Ok(Self::Undefine(name.to_owned())),
            Some("-I") => Ok(Self::Include(folder.join(rest))),
            _ => Ok(Self::Other(word.to_owned())),
        }
    }

    /// The option as one word of a launch file's `options`, with a folder as `spell` gives it.
    pub fn to_word(&self, spell: impl Fn(&Path) -> String) -> String {
        let word = match self {
            Self::Define { name, value } => format!("-D{name}={value}"),
            Self::Undefine(name) => format!("-U{name}"),
            Self::Include(folder) => format!("-I{}", spell(folder)),
            Self::Other(word) => word.clone(),
        };
        if word.contains([' ', '\t', '"', '\'', '\\', '#']) {
            shlex::try_quote(&word).unwrap_or_default().into_owned()
        } else {
            word
        }
    }
}

/// The files one after another, as they are built with the `options`.
pub fn join_sources(paths: &[PathBuf], options: Vec<BuildOption>, unsaved: &Unsaved) -> Result<Source> {
    let mut preamble = String::new();
    let mut folders = Vec::new();
    let mut for_driver = Vec::new();
    for option in options {
        match option {
            // Macros become text, since drivers differ in how they split options.
            BuildOption::Define { name, value } => preamble += Defines::default().with(&name, value).text(),
            BuildOption::Undefine(name) => preamble += &format!("#undef {name}\n"),
            BuildOption::Include(folder) => folders.push(folder),
            BuildOption::Other(word) => for_driver.push(word),
        }
    }
    let mut source = Source::join(paths, &folders, unsaved)?;
    source.options = for_driver;
    Ok(source.with_preamble(&preamble))
}

impl KernelText {
    pub fn of_source(source: Source) -> Self {
        let path = source.files[0].clone();
        Self {
            launch: LaunchText::in_kernel(path.clone(), &source.text),
            path,
            source,
            keys: Vec::new(),
            error: None,
            is_captured: false,
            files: Vec::new(),
        }
    }

    /// Fails only if `path` itself cannot be read.
    pub fn load(path: &Path, keys: Vec<(String, String)>) -> Result<Self> {
        Self::load_with(path, keys, &Unsaved::default())
    }

    pub fn load_with(path: &Path, keys: Vec<(String, String)>, unsaved: &Unsaved) -> Result<Self> {
        let of_file = |path: &Path| {
            unsaved.read_text(path, MEGABYTE).map(|text| LaunchText { path: path.to_owned(), text, first_line: 1 })
        };
        let capture = confinement::capture_of(path);
        let source = Source::assemble(path, "", false)?;
        let mut text = Self { keys, is_captured: capture.is_some(), ..Self::of_source(source) };
        if let Some(folder) = &capture {
            let named = [path.to_owned(), text.launch_path()];
            named.iter().filter(|file| file.exists()).try_for_each(|file| confinement::check_file(folder, file))?;
        }
        text.launch = match text.launch_path() {
            launch if launch == path || launch.is_file() => Some(of_file(&launch)?),
            _ => LaunchText::in_kernel(path.to_owned(), &unsaved.read_text(path, MOST_SOURCE_BYTES)?),
        };
        match text.assemble(capture.as_deref(), unsaved) {
            Ok(source) => text.source = source,
            Err(error @ (Error::Usage(_) | Error::File { .. })) => return Err(error),
            Err(error) => text.error = Some(error),
        }
        text.files = text.find_files();
        Ok(text)
    }

    /// Where its launch file is, or would be.
    pub fn launch_path(&self) -> PathBuf {
        if is_launch_file(&self.path) || extension(&self.path) == "toml" {
            self.path.clone()
        } else {
            self.path.with_extension(&LAUNCH_SUFFIX[1..])
        }
    }

    /// The file to edit: the kernels' source, even if the user named a launch file.
    pub fn main_source(&self) -> PathBuf {
        let sources = self.launch_file().and_then(|launch| self.source_paths(&launch)).unwrap_or_default();
        sources.into_iter().rfind(|path| path.is_file()).unwrap_or_else(|| self.path.clone())
    }

    /// What a launch file's paths are relative to.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub fn launch_file(&self) -> Result<LaunchFile> {
        self.launch.as_ref().map_or(Ok(LaunchFile::default()), LaunchText::read)
    }

    /// The files that are joined, without what they include.
    pub fn source_paths(&self, launch: &LaunchFile) -> Result<Vec<PathBuf>> {
        let name = short_name(&self.path);
        Ok(match &launch.source {
            Some(field) => {
                field.texts("a file's name")?.iter().map(|name| files::joined(self.folder(), name.as_ref())).collect()
            }
            None if self.launch_path() == self.path => {
                let stem = name.len() - if is_launch_file(&self.path) { LAUNCH_SUFFIX.len() } else { ".toml".len() };
                vec![self.path.with_file_name(format!("{}.cl", &name[..stem]))]
            }
            None => vec![self.path.clone()],
        })
    }

    /// The launch file's options, and then the keys'. A later definition of a macro replaces an earlier one.
    pub fn build_options(&self, launch: &LaunchFile) -> Result<Vec<BuildOption>> {
        let mut options = launch.options.as_ref().map_or(Ok(Vec::new()), |field| self.options_of(field))?;
        for (key, value) in self.keys.iter().filter(|(key, _)| is_build_option(key)) {
            let word = if value.is_empty() { key.clone() } else { format!("{key}={value}") };
            let option = BuildOption::parse(&word, Path::new("")).map_err(Error::Usage)?;
            if let BuildOption::Define { name, .. } = &option {
                options
                    .retain(|earlier| !matches!(earlier, BuildOption::Define { name: defined, .. } if defined == name));
            }
            options.push(option);
        }
        Ok(options)
    }

    fn options_of(&self, field: &Field) -> Result<Vec<BuildOption>> {
        let words = option_words(&field.texts("build options")?.join(" "))
            .ok_or_else(|| field.error("a quote is not closed"))?;
        words.iter().map(|word| BuildOption::parse(word, self.folder()).map_err(|cause| field.error(cause))).collect()
    }

    fn assemble(&self, capture: Option<&Path>, unsaved: &Unsaved) -> Result<Source> {
        let launch = self.launch_file()?;
        let paths = self.source_paths(&launch)?;
        if let Some(folder) = capture {
            paths.iter().try_for_each(|path| confinement::check_file(folder, path))?;
            if let Some(field) = &launch.options {
                confinement::check_options(&self.options_of(field)?).map_err(|cause| field.error(cause))?;
            }
        }
        let options = self.build_options(&launch)?;
        let first_line = || Origin::File(crate::error::Location { file: self.path.clone(), line: 1, column: None });
        let origin = launch.source.map_or_else(first_line, |field| field.origin);
        if paths.is_empty() {
            return Err(origin.error("`source` names no file"));
        }
        let joined = join_sources(&paths, options, unsaved);
        let source = joined.map_err(|error| if paths == [self.path.clone()] { error } else { origin.error(error) })?;
        let Some(folder) = capture else { return Ok(source) };
        confinement::check_source(folder, &source)?;
        Ok(source.in_drivers_version())
    }

    fn find_files(&self) -> Vec<PathBuf> {
        let named = self.launch_file().and_then(|launch| self.source_paths(&launch)).unwrap_or_default();
        let mut files: Vec<PathBuf> =
            self.source.files_on_disk().cloned().chain(named).chain([self.path.clone(), self.launch_path()]).collect();
        files.retain(|file| file.parent().is_none_or(|folder| folder == "" || folder.is_dir()));
        files.sort();
        files.dedup();
        files
    }
}
