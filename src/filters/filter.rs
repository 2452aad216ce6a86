//! What a filter is: its parameters, its variants, how it is built, and its twin.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use super::kernel_file::{self, KernelFile};
use super::{Chart, Exact, Kind, Moment, Param, Run, Settings, Table};
use crate::compute::{Convert, Defines, Device, Frame, Program, Queue, Source};
use crate::error::{Error, Result};
use crate::media::{Image, Layout, Size};

#[derive(Clone)]
pub struct Variant {
    pub name: &'static str,
    /// One sentence on how it works.
    pub how: &'static str,
}

#[derive(Clone)]
pub struct Filter {
    pub name: String,
    pub summary: String,
    /// A user's kernel, or their own copy of one of a built-in filter's files.
    pub own_source: Option<Source>,
    /// `auto` first.
    pub variants: Vec<Variant>,
    /// `variant` first.
    pub params: Vec<Param>,
    pub algorithm: Arc<dyn Algorithm>,
}

impl Filter {
    /// `variants` are each a name and a sentence.
    pub fn new(
        name: &str,
        summary: &str,
        variants: &[(&'static str, &'static str)],
        params: Vec<Param>,
        algorithm: impl Algorithm + 'static,
    ) -> Self {
        let auto = ("auto", "The fastest for this device and these settings.");
        let variants: Vec<Variant> =
            [&[auto], variants].concat().into_iter().map(|(name, how)| Variant { name, how }).collect();
        let names: Vec<&str> = variants.iter().map(|variant| variant.name).collect();
        let params = [vec![Param::choice("variant", &names, "auto", "The algorithm.")], params].concat();
        Self {
            name: name.to_owned(),
            summary: summary.to_owned(),
            own_source: None,
            variants,
            params,
            algorithm: Arc::new(algorithm),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        Some(&self.own_source.as_ref()?.files[0])
    }

    /// A kernel file whose controls cannot be made out.
    pub fn is_unreadable(&self) -> bool {
        self.algorithm.kernel_file().and_then(KernelFile::mistake).is_some()
    }

    /// The variants that are algorithms in their own right; `auto` only if there is no other.
    pub fn distinct_variants(&self) -> &[Variant] {
        &self.variants[usize::from(self.variants.len() > 1)..]
    }

    /// The choices that are worth timing side by side.
    pub fn rivals(&self) -> Vec<String> {
        match self.params.iter().find(|param| param.key == self.algorithm.rival_key()).map(|param| &param.kind) {
            Some(Kind::Choice(names)) => names.iter().filter(|name| *name != "auto").cloned().collect(),
            _ => Vec::new(),
        }
    }

    /// Puts the filter's name before a refusal.
    pub fn blame(&self, error: Error) -> Error {
        match error {
            Error::Usage(message) => Error::Usage(format!("{}: {message}", self.name)),
            other => other,
        }
    }

    pub fn settings(self: &Arc<Self>) -> Settings {
        Settings::new(self.clone())
    }
}

pub trait Algorithm: Send + Sync {
    /// Quick, once the programs have been built, since it is called whenever a value changes.
    fn build(&self, job: &Job) -> Result<Pass>;

    /// The same result by the plainest Rust, before rounding.
    fn twin(&self, case: &Case) -> Result<Exact>;

    /// Options that, with each variant, reach all of the filter's kernels. `selftest` runs them.
    fn trials(&self) -> &'static [&'static str] {
        &[""]
    }

    /// The smallest frame that the trials fit.
    fn least_size(&self) -> Size {
        Size::new(1, 1)
    }

    /// Options with which it finds the face in the demo's portrait.
    fn portrait_trial(&self) -> Option<&'static str> {
        None
    }

    /// The key whose choices are timed side by side.
    fn rival_key(&self) -> &'static str {
        "variant"
    }

    /// Refuses values that do not go together.
    fn check(&self, _: &Settings) -> Result<()> {
        Ok(())
    }

    /// Whether a parameter has any effect, given the others.
    fn heeds(&self, _: &Settings, _key: &str) -> bool {
        true
    }

    /// The numbers behind the name that the filter's table parameter holds.
    fn named_table(&self, _: &Settings) -> Result<Table> {
        Err(Error::usage("it has no named tables"))
    }

    /// Whether it reports objects.
    fn detects(&self) -> bool {
        false
    }

    /// Whether its result can change while its input stays the same, so that a still picture is worth playing.
    fn animates(&self) -> bool {
        false
    }

    fn follows_pointer(&self) -> bool {
        false
    }

    fn kernel_file(&self) -> Option<&KernelFile> {
        None
    }

    /// A plot that explains the settings.
    fn chart(&self, _: &Settings) -> Option<Chart> {
        None
    }
}

/// Everything that a twin is given.
pub struct Case<'a> {
    pub settings: &'a Settings,
    pub input: &'a Image,
    /// What the filter remembered from the frame before.
    pub previous: Option<&'a Image>,
    pub moment: Moment,
}

/// Everything that a filter is built for.
pub struct Job<'a> {
    pub queue: &'a Queue,
    pub settings: &'a Settings,
    pub input: Layout,
    /// Unless it does, a program that has not been built yet gives [`Error::Building`].
    pub waits: bool,
    /// The files of `kernels/` that have been asked for.
    pub files: RefCell<Vec<String>>,
}

impl<'a> Job<'a> {
    pub fn new(queue: &'a Queue, settings: &'a Settings, input: Layout) -> Self {
        Self { queue, settings, input, waits: true, files: RefCell::default() }
    }

    pub fn device(&self) -> &Device {
        self.queue.device()
    }

    /// Checks the settings, and builds the filter.
    pub fn pass(&self) -> Result<Pass> {
        let filter = &self.settings.filter;
        self.settings.check()?;
        filter.algorithm.build(self).map_err(|error| filter.blame(error))
    }

    pub fn build(&self, source: &Source) -> Result<Program> {
        if self.waits { self.queue.context.program(source) } else { self.queue.context.program_if_built(source) }
    }

    /// Builds a file of `kernels/`, or the user's copy of it.
    pub fn program(&self, file: &str, defines: &Defines) -> Result<Program> {
        let defines = defines.clone().for_device(self.device());
        self.files.borrow_mut().push(file.to_owned());
        let own = self
            .settings
            .filter
            .own_source
            .clone()
            .filter(|own| kernel_file::replaced(own).is_some_and(|(_, name)| name == file));
        self.build(&own.map_or_else(|| Source::built_in(file), Ok)?.with_defines(&defines))
    }

    pub fn convert(&self, from: Layout, to: Layout) -> Result<Convert> {
        Convert::new(from, to, |file, defines| self.program(file, defines))
    }

    /// What `border.h` needs, for a kernel that gives the layout that it gets.
    pub fn bordered(&self) -> Defines {
        self.settings.border().define(Defines::pixels(self.input, self.input))
    }
}

type Apply = dyn FnMut(&mut Run, &Frame) -> Result<Frame> + Send;

/// A filter that is ready for frames of one layout.
pub struct Pass {
    /// What `auto` came to.
    pub variant: String,
    pub apply: Box<Apply>,
}

impl Pass {
    /// A pass that needs nothing but the queue.
    pub fn plain(variant: &str, apply: impl Fn(&Queue, &Frame) -> Result<Frame> + Send + 'static) -> Self {
        Self::new(variant, move |run, input| apply(run.queue, input))
    }

    pub fn new(variant: &str, apply: impl FnMut(&mut Run, &Frame) -> Result<Frame> + Send + 'static) -> Self {
        Self { variant: variant.to_owned(), apply: Box::new(apply) }
    }
}
