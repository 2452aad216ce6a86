//! A filter together with the values chosen for it.

mod text;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub use text::{SettingsText, split_options};

use super::{BuildContext, CompiledFilter, Expected, Filter, Implementation, proof};
use crate::capture::Located;
use crate::compute::{BuildError, BuildResult, ProgramLoader, Queue};
use crate::error::{Error, Result};
use crate::media::{Image, Layout, check_exists};
use crate::params::{InputSource, Kind, LearntState, Param, Table, TableParam, Value, Values};
use crate::pipeline::{Executor, KernelFile, WORK_GROUP};
use crate::stage::{Chart, InputLayouts, StageInputs};

#[derive(Clone)]
pub struct Settings {
    pub filter: Arc<Filter>,
    /// The values that were given. The other parameters have their defaults.
    values: BTreeMap<String, Value>,
    /// Keys that only the compiler can confirm, since a macro or a typedef hides the arguments.
    unconfirmed: Vec<(String, String)>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.filter, &other.filter) && self.values == other.values && self.unconfirmed == other.unconfirmed
    }
}

impl Settings {
    pub fn new(filter: Arc<Filter>) -> Self {
        Self { filter, values: BTreeMap::new(), unconfirmed: Vec::new() }.detached()
    }

    /// A copy that no longer shares its learnt state with these settings.
    pub fn detached(&self) -> Self {
        let mut copy = self.clone();
        for param in &self.filter.params {
            if let Value::Learnt(state) = self.get(param) {
                copy.set(&param.key, Value::Learnt(LearntState::from_text(&state.to_text())));
            }
        }
        copy
    }

    /// A counter that grows whenever the filter learns something.
    pub fn learning_revision(&self) -> u64 {
        self.values.values().map(|value| if let Value::Learnt(state) = value { state.revision() } else { 0 }).sum()
    }

    /// Sets a value that is already known to suit the parameter.
    pub fn set(&mut self, key: &str, value: Value) {
        self.values.insert(key.to_owned(), value);
    }

    pub fn reset(&mut self, key: &str) {
        self.values.remove(key);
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
        let of_algorithm = match &self.filter.implementation {
            Implementation::HostCode { algorithm, .. } => algorithm.table(self.values()),
            Implementation::KernelFile { .. } => None,
        };
        of_algorithm.unwrap_or_else(|| self.values().read::<TableParam>(&param.key)?.load())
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
            Implementation::KernelFile { .. } => Ok(()),
        };
        let files = self.filter.params.iter().filter(|param| param.takes_pictures()).filter_map(|param| {
            match self.get(param) {
                Value::Path(path) => Some(path),
                _ => None,
            }
        });
        { files }.try_for_each(|path| check_exists(path))?;
        checked.map_err(|error| self.filter.name_in(error))
    }

    /// The further inputs that it needs, by their keys.
    pub fn other_inputs(&self) -> Vec<(String, InputSource)> {
        let params = self.filter.params.iter().filter(|param| param.takes_pictures());
        let input = Param::new("", Kind::Input, Value::Name(String::new()), "");
        let unconfirmed = self
            .unconfirmed
            .iter()
            .filter_map(|(key, text)| Some((key.clone(), InputSource::of(&input.parse(text, Path::new("")).ok()?)?)));
        let sources =
            params.filter_map(|param| Some((param.key.clone(), InputSource::of(self.get(param))?))).chain(unconfirmed);
        sources.filter(|(_, source)| source.is_media() || !self.filter.is_kernel_file()).collect()
    }

    /// For a kernel file: these settings with the compiler's signatures, and with the guesses for this input.
    pub fn resolve(&self, loader: &ProgramLoader, input: Layout) -> BuildResult<Self> {
        let mut settings = self.clone();
        // A key that has just been confirmed may change the launch, and what that is given may change the guesses.
        for _ in 0..3 {
            let Implementation::KernelFile { file, .. } = &settings.filter.implementation else { break };
            let resolved = file.resolve(loader, input, settings.values())?;
            if Arc::ptr_eq(&resolved, file) {
                break;
            }
            let unconfirmed = std::mem::take(&mut settings.unconfirmed);
            settings = settings.carried_to(Arc::new(settings.filter.with_kernel_file(resolved)));
            settings.set_all(unconfirmed.iter().map(|(key, text)| (key.as_str(), text.as_str())), Path::new(""))?;
        }
        Ok(settings)
    }

    /// The captured launch that these settings run, if any.
    pub fn captured_launch(&self) -> Option<Located> {
        Located::find(&self.filter.user_text.as_ref().filter(|text| text.is_captured)?.path)?.ok()
    }

    /// Whether it has keys that [`Self::resolve`] must still confirm.
    pub fn has_unconfirmed_keys(&self) -> bool {
        !self.unconfirmed.is_empty()
    }

    /// Builds the filter, and waits for the compiler.
    pub fn compile(&self, queue: &Queue, layouts: impl Into<InputLayouts>) -> Result<CompiledFilter> {
        ProgramLoader::blocking(queue, |loader| self.compile_with(loader, &layouts.into()))
    }

    /// For a kernel file: the file once it has been resolved, and its ordinary build.
    pub fn build_pipeline(
        &self,
        loader: &ProgramLoader,
        layouts: &InputLayouts,
    ) -> BuildResult<(Arc<KernelFile>, Executor)> {
        let settings = self.resolve(loader, layouts.frame)?;
        let Implementation::KernelFile { file, reference } = &settings.filter.implementation else {
            return Err(Error::usage("it is not a kernel in the form that users write").into());
        };
        let mut executor = file.build(loader, layouts, settings.values())?;
        executor.clears_outputs = reference.is_none();
        executor.pipeline.warnings.splice(0..0, file.warnings(settings.values()));
        Ok((file.clone(), executor))
    }

    pub fn compile_with(&self, loader: &ProgramLoader, layouts: &InputLayouts) -> BuildResult<CompiledFilter> {
        self.check()?;
        let compiled = match &self.filter.implementation {
            Implementation::HostCode { algorithm, replaced_file } => {
                let replacement = replaced_file.as_deref().zip(self.filter.user_text.as_ref().map(|text| &text.source));
                let build = |settings: &Self| {
                    let mut device = loader.queue.device().clone();
                    loop {
                        let build = BuildContext::new(loader, &device, layouts, replacement);
                        let mut compiled = algorithm.build(&build, settings.values())?;
                        // A kernel's work-group limit is known only once it has been built.
                        match build.missed_group_limit.get().filter(|items| *items < device.max_work_group) {
                            Some(items) => device.max_work_group = items,
                            None => {
                                compiled.files = build.into_files();
                                return Ok(compiled);
                            }
                        }
                    }
                };
                proof::build_proven(self, loader, layouts.frame, build)
            }
            Implementation::KernelFile { .. } => self.build_pipeline(loader, layouts).map(|(_, executor)| {
                let warnings = executor.pipeline.warnings.clone();
                let mut compiled = CompiledFilter::from(executor);
                compiled.warnings = warnings;
                compiled
            }),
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

    /// These settings with another variant, if that variant supports them.
    pub fn with_variant(&self, name: &str) -> Result<Self> {
        self.with_choice("variant", name)
    }

    /// These settings with another of the filter's [benchmarked choices](Filter::benchmarked_choices).
    pub fn with_benchmarked_choice(&self, name: &str) -> Result<Self> {
        self.with_choice(self.filter.properties.benchmarked_key, name)
    }

    fn with_choice(&self, key: &str, name: &str) -> Result<Self> {
        let mut changed = self.clone();
        changed.set(key, Value::Name(name.to_owned()));
        changed.check().map(|()| changed)
    }
}
