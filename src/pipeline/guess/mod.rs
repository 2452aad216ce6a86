//! Completes a launch file: whatever it leaves out is guessed, and each guess records its reason.

mod connections;
mod controls;
mod formats;
mod images;
pub mod names;
mod range;
mod resources;
mod roles;
mod scalars;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use formats::{NATIVE_INPUT, NATIVE_OUTPUT, OF_ITS_SOURCE, native_output};
pub use roles::Direction;

use super::declarations::{Declarations, DefineControl, OutputStyle};
use super::launch_file::{Field, INPUT, LaunchFile, LaunchKey, Origin, PassSpec, Term};
use super::reflection::Reflection;
use super::{KernelText, confinement};
use crate::error::{Diagnostic, Error, Result, unknown};
use crate::lang::usage::{Body, CallGraph, PointerUsage};
use crate::lang::{Argument, Signature};
use crate::media::{Layout, Size};
use crate::params::Param;

/// The key of the control that every kernel has unless it fixes its work-group size.
pub const WORK_GROUP: &str = "work_group";
const MOST_KERNELS_OFFERED: usize = 8;

/// What guesses depend on, beside the text.
#[derive(Clone, Debug, PartialEq)]
pub struct GuessInputs {
    pub input: Layout,
    /// The keys that were given a picture, and those that were given numbers.
    pub given_pictures: Vec<String>,
    pub given_tables: Vec<String>,
    pub work_group: Option<Size>,
}

/// A launch file with nothing left out, and what was learnt while completing it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub launch: LaunchFile,
    pub reflection: Arc<Reflection>,
    pub params: Vec<Param>,
    pub defines: Vec<DefineControl>,
    pub output_style: OutputStyle,
    /// Whether `defines` and `output_style` are complete, even if the rest is not.
    pub has_read_declarations: bool,
    /// The direction for each pass and each of its kernel's arguments.
    pub directions: Vec<Vec<Direction>>,
    /// The keys of the controls that nothing gives a default.
    pub undeclared: Vec<String>,
    pub warnings: Vec<Diagnostic>,
    /// Why it is not complete, if it is not.
    pub error: Option<Error>,
}

/// One pass's kernel, and what its code does.
struct PassKernel<'a> {
    index: usize,
    signature: &'a Signature,
    body: Body<'a>,
    /// The usage of each argument.
    usages: Vec<PointerUsage>,
}

struct Guesser<'a> {
    text: &'a KernelText,
    calls: &'a CallGraph<'a>,
    reflection: &'a Reflection,
    declarations: Declarations<'a>,
    guess_inputs: &'a GuessInputs,
    /// The picture that the latest pass wrote.
    current: String,
    plan: Plan,
}

impl Plan {
    pub fn new(text: &KernelText, reflection: Arc<Reflection>, calls: &CallGraph, guess_inputs: &GuessInputs) -> Self {
        let launch = match text.error.clone().map_or_else(|| text.launch_file(), Err) {
            Ok(launch) => launch,
            Err(error) => return Self { error: Some(error), ..Self::default() },
        };
        let mut guesser = Guesser {
            text,
            calls,
            reflection: &reflection,
            declarations: Declarations::new(text, &launch),
            guess_inputs,
            current: INPUT.to_owned(),
            plan: Self { launch, reflection: reflection.clone(), ..Self::default() },
        };
        let error = guesser.complete().err();
        if error.is_some() {
            guesser.list_declared_keys();
        }
        let outside = text.is_captured.then(|| confinement::remove_outside_sources(text, &mut guesser.plan.params));
        Self { error: outside.and_then(Result::err).or(error), ..guesser.plan }
    }

    /// Whether an expression has this name, or a resource comes from it.
    pub fn uses(&self, name: &str) -> bool {
        let is_it = |used: &str| used.split('.').next() == Some(name);
        self.launch
            .fields()
            .any(|field| field.term.as_text() == Some(name) || field.term.names().iter().any(|used| is_it(used)))
    }
}

impl<'a> Guesser<'a> {
    fn complete(&mut self) -> Result<()> {
        self.plan.defines = self.declarations.defines(&self.plan.launch)?;
        self.plan.output_style = self.declarations.output_style()?;
        self.plan.has_read_declarations = true;
        self.choose_passes()?;
        for (key, value) in &self.text.keys {
            LaunchKey::parse(key)
                .transpose()?
                .map_or(Ok(()), |key| key.apply(value, &mut self.plan.launch, self.reflection))?;
        }
        let kernels = (0..self.plan.launch.passes.len()).map(|index| self.study(index)).collect::<Result<Vec<_>>>()?;
        self.plan.directions = kernels.iter().map(PassKernel::directions).collect();
        self.bind_resources(&kernels)?;
        for kernel in &kernels {
            self.bind_values(kernel)?;
            self.guess_range(kernel);
            let position =
                |name: &String| kernel.signature.arguments.iter().position(|argument| argument.name == *name);
            self.plan.launch.passes[kernel.index].args.sort_by_key(|(name, _)| position(name));
        }
        self.list_controls(&kernels)?;
        self.plan.launch.check_limits()
    }

    fn guess_at(&self, line: usize, reason: impl Into<String>) -> Origin {
        Origin::Guess { reason: reason.into(), location: self.text.source.location(line) }
    }

    fn pass(&self, kernel: &PassKernel) -> &PassSpec {
        &self.plan.launch.passes[kernel.index]
    }

    fn guess_arg(&mut self, kernel: &PassKernel, argument: &Argument, term: Term, reason: impl Into<String>) {
        let field = Field { term, origin: self.guess_at(argument.line, reason) };
        self.plan.launch.passes[kernel.index].set_arg(&argument.name, field);
    }

    fn warn(&mut self, message: String, fixes: impl IntoIterator<Item = String>) {
        if self.plan.warnings.iter().all(|warning| warning.message != message) {
            self.plan.warnings.push(Diagnostic::launch_warning(message, fixes));
        }
    }

    /// The pass to name in the key of a fix.
    fn pass_in_key(&self, kernel: &PassKernel) -> Option<usize> {
        (self.plan.launch.passes.len() > 1).then_some(kernel.index)
    }

    fn choose_passes(&mut self) -> Result<()> {
        let kernels = &self.reflection.kernels;
        let Some(first) = kernels.first() else {
            let cause = if self.text.source.text.contains("#if") {
                ". If `#if` leaves it out, define what that needs with -D"
            } else {
                ""
            };
            return Err(Error::at(
                self.text.source.location(1),
                format!("there is no `kernel void` function to run{cause}"),
            ));
        };
        let mut listed = std::mem::take(&mut self.plan.launch.passes);
        for pass in listed.iter_mut().filter(|pass| pass.kernel.is_empty()) {
            if kernels.len() > 1 {
                return Err(pass.origin.error("this pass needs a `kernel`, since the program has several"));
            }
            pass.kernel.clone_from(&first.name);
        }
        self.plan.launch.passes = if let Some((key, names)) = self.text.keys.iter().find(|(key, _)| key == "kernel") {
            let origin = Origin::Key(key.clone());
            let pass = |name: &str| match listed.iter().position(|pass| pass.kernel == name) {
                Some(index) => PassSpec { origin: origin.clone(), ..listed.remove(index) },
                None => PassSpec::new(name, origin.clone()),
            };
            names.split([':', ',']).map(str::trim).map(pass).collect()
        } else if !listed.is_empty() {
            listed
        } else if let Some((names, line)) = self.declarations.passes(kernels)? {
            names.iter().map(|name| PassSpec::new(name, Origin::File(self.text.source.location(line)))).collect()
        } else {
            if kernels.len() > 1 {
                let names: Vec<&str> = kernels.iter().map(|kernel| kernel.name.as_str()).collect();
                let message = format!("its {} kernels all run, one after another: {}", names.len(), names.join(", "));
                self.warn(message, names.iter().take(MOST_KERNELS_OFFERED).map(|name| format!("kernel={name}")));
            }
            let reason = if kernels.len() > 1 { "all kernels run in order" } else { "the only kernel" };
            kernels.iter().map(|kernel| PassSpec::new(&kernel.name, self.guess_at(kernel.line, reason))).collect()
        };
        self.plan.launch.check_limits()
    }

    fn study(&self, index: usize) -> Result<PassKernel<'a>> {
        let pass = &self.plan.launch.passes[index];
        let names = self.reflection.kernels.iter().map(|kernel| &kernel.name);
        let signature = self
            .reflection
            .kernel(&pass.kernel)
            .ok_or_else(|| pass.origin.error(unknown("kernel", &pass.kernel, names)))?;
        let names = || signature.arguments.iter().map(|argument| &argument.name);
        if let Some((name, field)) = pass.args.iter().find(|(name, _)| names().all(|known| known != name)) {
            return Err(field.error(format!("`{}`: {}", pass.kernel, unknown("argument", name, names()))));
        }
        let usage = |argument: &Argument| {
            if argument.is_memory() && !argument.is_image() {
                self.calls.pointer_usage(&signature.name, &argument.name)
            } else {
                PointerUsage::default()
            }
        };
        Ok(PassKernel {
            index,
            signature,
            body: self.calls.body(&signature.name),
            usages: signature.arguments.iter().map(usage).collect(),
        })
    }
}
