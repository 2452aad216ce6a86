//! A stage's ordinary build, and which of its code needs guards. The worker and the chain must agree on both.

use std::sync::Arc;

use crate::check::guards::GuardRequest;
use crate::compute::{BuildError, BuildResult, ProgramKey, ProgramLoader};
use crate::error::Result;
use crate::filters::{CompiledFilter, Settings};
use crate::pipeline::{Executor, KernelFile, launch_file};
use crate::stage::InputLayouts;

/// The guards need to know a work-group's size only if it is larger than this.
const USUAL_GROUP_ITEMS: usize = 256;

/// The code that a stage launches and the shape of its launches. A control's value is no part of it.
#[derive(Clone, PartialEq)]
pub struct BuildIdentity {
    programs: Vec<ProgramKey>,
    /// One program can hold the kernels of several variants.
    variant: String,
    launch: String,
}

pub struct PlainBuild {
    pub compiled: CompiledFilter,
    pub identity: BuildIdentity,
    /// The programs that the user wrote. Empty for a built-in filter, and for a copy that is not in use.
    pub users_code: Vec<GuardRequest>,
}

impl PlainBuild {
    /// `loader` must have loaded nothing else.
    pub fn new(loader: &ProgramLoader, settings: &Settings, layouts: &InputLayouts) -> BuildResult<Self> {
        if settings.filter.users_kernel().is_some() {
            let (file, executor) = build_pipeline(loader, settings, layouts)?;
            return Self::of_pipeline(loader, &file, executor);
        }
        let compiled = settings.compile_with(loader, layouts)?;
        let copies = settings.filter.user_text.iter().flat_map(|text| loader.loaded_from(&text.source.files[0]));
        let mut users_code = Vec::new();
        for program in copies {
            let required = |(name, _): &(String, _)| Ok(program.kernel(name)?.required_group);
            let groups: Vec<_> = program.signatures().iter().map(required).collect::<Result<_>>()?;
            let largest_group = largest(groups.iter().flatten().map(|group| &group[..]));
            users_code.push(GuardRequest { source: program.source().clone(), kernels: Vec::new(), largest_group });
        }
        let identity =
            BuildIdentity { programs: loader.loaded(), variant: compiled.variant.clone(), launch: String::new() };
        Ok(Self { compiled, identity, users_code })
    }

    /// A captured kernel may come from anyone, so it needs guards even if they are switched off.
    pub fn needs_guards(&self, settings: &Settings, uses_guards: bool) -> bool {
        !self.users_code.is_empty() && (uses_guards || is_captured(settings))
    }

    fn of_pipeline(loader: &ProgramLoader, file: &KernelFile, executor: Executor) -> BuildResult<Self> {
        let pipeline = &executor.pipeline;
        let shapes: Vec<String> = pipeline.resources.iter().map(|resource| resource.shape.to_string()).collect();
        let launch = format!("{}{shapes:?}", launch_file::write(&file.plan.launch));
        let program = loader.load_auxiliary(&file.plain_source().with_defines(&pipeline.defines))?;
        let mut kernels: Vec<String> = pipeline.passes.iter().map(|pass| pass.kernel.clone()).collect();
        kernels.sort();
        kernels.dedup();
        let groups = pipeline.passes.iter().filter_map(|pass| pass.group.as_ref().or(pass.preferred_group.as_ref()));
        let largest_group = largest(groups.map(Vec::as_slice));
        let warnings = pipeline.warnings.clone();
        let mut compiled = CompiledFilter::from(executor);
        compiled.warnings = warnings;
        Ok(Self {
            compiled,
            identity: BuildIdentity { programs: loader.loaded(), variant: String::new(), launch },
            users_code: vec![GuardRequest { source: program.source().clone(), kernels, largest_group }],
        })
    }
}

/// [`Settings::build_pipeline`], with the checks and the wording of [`Settings::compile_with`].
pub(super) fn build_pipeline(
    loader: &ProgramLoader,
    settings: &Settings,
    layouts: &InputLayouts,
) -> BuildResult<(Arc<KernelFile>, Executor)> {
    settings.check()?;
    settings.build_pipeline(loader, layouts).map_err(|error| match error {
        BuildError::Failed(error) => settings.filter.name_in(error).into(),
        BuildError::WouldBlock => BuildError::WouldBlock,
    })
}

pub(super) fn is_captured(settings: &Settings) -> bool {
    settings.filter.user_text.as_ref().is_some_and(|text| text.is_captured)
}

/// The `largest_group` of a [`GuardRequest`] for these work-groups.
pub(super) fn largest<'a>(groups: impl Iterator<Item = &'a [usize]>) -> usize {
    groups.map(|group| group.iter().product()).filter(|items| *items > USUAL_GROUP_ITEMS).max().unwrap_or(0)
}

/// True if guards that were made for `one` serve for `other`.
pub fn same_requests(one: &[GuardRequest], other: &[GuardRequest]) -> bool {
    let is_same = |(one, other): (&GuardRequest, &GuardRequest)| {
        Arc::ptr_eq(&one.source, &other.source)
            && one.kernels == other.kernels
            && one.largest_group == other.largest_group
    };
    one.len() == other.len() && one.iter().zip(other).all(is_same)
}
