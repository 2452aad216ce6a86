//! A filter whose launches are written in Rust.

use super::{BuildContext, CompiledFilter, Expected};
use crate::compute::BuildResult;
use crate::error::Result;
use crate::media::{Image, Size};
use crate::params::{Params, Table, Values};
use crate::stage::{Chart, StageInputs};

#[derive(Clone, Copy)]
pub enum Proof {
    OnNoise,
    /// A real picture, since noise never reaches a detector's later stages, and options that keep the reference quick.
    OnPicture(fn() -> &'static Image, &'static str),
    /// No proof, since the reference would take too long with the user's values.
    None,
}

/// What is true of a filter, whatever its settings.
#[derive(Clone, Copy)]
pub struct Properties {
    /// Whether the filter reports objects.
    pub detects: bool,
    /// Whether the result can change while the input stays the same, so that a still picture is worth playing.
    pub animates: bool,
    pub follows_pointer: bool,
    /// The key whose choices are timed side by side.
    pub benchmarked_key: &'static str,
    /// Options that, with each variant, reach all of the filter's kernels. `selftest` runs them.
    pub test_options: &'static [&'static str],
    /// The smallest frame that the test options fit.
    pub least_test_size: Size,
    /// Options with which the filter finds the face in the demo's portrait.
    pub portrait_test_options: Option<&'static str>,
    /// What its variants are proved on, before `auto` first takes one.
    pub proof: Proof,
    /// A variant with other results than the rest, which can never stand in for one of them.
    pub distinct_result: Option<&'static str>,
}

impl Properties {
    pub const DEFAULT: Self = Self {
        detects: false,
        animates: false,
        follows_pointer: false,
        benchmarked_key: "variant",
        test_options: &[""],
        least_test_size: Size::new(1, 1),
        portrait_test_options: None,
        proof: Proof::OnNoise,
        distinct_result: None,
    };

    pub const fn tested_with(test_options: &'static [&'static str]) -> Self {
        Self { test_options, ..Self::DEFAULT }
    }
}

pub trait Algorithm: Send + Sync + 'static {
    type Params: Params;

    const PROPERTIES: Properties = Properties::DEFAULT;

    /// Builds the filter. This must be quick once its programs are cached, since it is called whenever a value changes.
    fn build(&self, build: &BuildContext, params: &Self::Params) -> BuildResult<CompiledFilter>;

    /// The same result by the plainest Rust, before rounding.
    fn reference(&self, params: &Self::Params, inputs: &StageInputs<Image>) -> Result<Expected>;

    /// Refuses values that do not go together, and files that cannot be read.
    fn check(&self, _: &Self::Params) -> Result<()> {
        Ok(())
    }

    /// Whether the choice of variant has any effect.
    fn uses_variant(&self, _: &Self::Params) -> bool {
        true
    }

    /// The numbers behind its table parameter, if it has one.
    fn table(&self, _: &Self::Params) -> Option<Result<Table>> {
        None
    }

    /// A plot that explains the settings.
    fn chart(&self, _: &Self::Params) -> Option<Chart> {
        None
    }
}

/// An [`Algorithm`] of any parameter type.
pub trait AnyAlgorithm: Send + Sync {
    fn build(&self, build: &BuildContext, values: Values) -> BuildResult<CompiledFilter>;
    fn reference(&self, values: Values, inputs: &StageInputs<Image>) -> Result<Expected>;
    fn check(&self, values: Values) -> Result<()>;
    fn applies(&self, values: Values, key: &str) -> bool;
    fn table(&self, values: Values) -> Option<Result<Table>>;
    fn chart(&self, values: Values) -> Option<Chart>;
}

impl<A: Algorithm> AnyAlgorithm for A {
    fn build(&self, build: &BuildContext, values: Values) -> BuildResult<CompiledFilter> {
        Algorithm::build(self, build, &Params::read(values)?)
    }

    fn reference(&self, values: Values, inputs: &StageInputs<Image>) -> Result<Expected> {
        Algorithm::reference(self, &Params::read(values)?, inputs)
    }

    fn check(&self, values: Values) -> Result<()> {
        let params = Params::read(values)?;
        Algorithm::table(self, &params).transpose()?;
        Algorithm::check(self, &params)
    }

    fn applies(&self, values: Values, key: &str) -> bool {
        A::Params::read(values)
            .is_ok_and(|params| if key == "variant" { self.uses_variant(&params) } else { params.applies(key) })
    }

    fn table(&self, values: Values) -> Option<Result<Table>> {
        Algorithm::table(self, &Params::read(values).ok()?)
    }

    fn chart(&self, values: Values) -> Option<Chart> {
        Algorithm::chart(self, &Params::read(values).ok()?)
    }
}
