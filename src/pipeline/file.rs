//! A kernel file with its launch. Users' kernels and the simplest built-in filters both take this form.

use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

use super::declarations::Declarations;
use super::evaluate::{self, EvaluationInputs};
use super::guess::GuessInputs;
use super::launch_file::{PREVIOUS, ResourceKey};
use super::reflection::Reflection;
use super::{Executor, KernelText, Pipeline, Plan, WORK_GROUP};
use crate::compute::{BuildError, BuildResult, Program, ProgramKey, ProgramLoader, live_code};
use crate::error::{Diagnostic, Error, Location};
use crate::lang::usage::CallGraph;
use crate::lang::{Defines, IDLE_WATCH, Rewriter, Source};
use crate::media::{Channels, Layout, Sample, Size};
use crate::params::{InputSource, Kind, Value, Values};
use crate::stage::InputLayouts;

/// A line from each of a million work-items would stall the device, so only the debugger's build prints.
pub fn without_printf(source: &str) -> String {
    let mut code = Rewriter::new(source);
    code.guard_printf("0");
    code.finish()
}

/// Kernels from other programs often get types and constants from their host's build options.
fn with_hint_at_defines(mut error: Error) -> Error {
    let Error::Compile(diagnostics) = &mut error else { return error };
    if let Some(first) = diagnostics.first_mut() {
        let name = first.message.split('\'').nth(1).unwrap_or_default();
        let is_macro = name.chars().any(char::is_uppercase) && name == name.to_uppercase();
        if first.message.contains("unknown type name") || (first.message.contains("undeclared identifier") && is_macro)
        {
            first.details.push(format!("If its host program defines `{name}`, add the key -D{name}=VALUE."));
        }
    }
    error
}

pub struct KernelFile {
    pub text: Arc<KernelText>,
    /// The plan, which comes from the text alone until the file has been [resolved](Self::resolve). A file with a
    /// mistake in it has one too.
    pub plan: Plan,
    /// Whether the plan's keys are all that there are.
    pub has_certain_keys: bool,
    /// The program and the guesses' inputs that the file was resolved for.
    resolved_for: Option<(ProgramKey, GuessInputs)>,
    /// A cache of the last resolution. Resolving reads the whole source, which is too slow for every move of a slider.
    last_resolved: Mutex<Option<Arc<Self>>>,
}

impl KernelFile {
    pub fn new(text: KernelText) -> Self {
        let input = Layout::new(Size::new(1, 1), Channels::Rgb, Sample::U8);
        let guess_inputs =
            GuessInputs { input, given_pictures: Vec::new(), given_tables: Vec::new(), work_group: None };
        let calls = CallGraph::new(Rewriter::new(&text.source.text));
        let plan = Plan::new(&text, Arc::new(Reflection::of_text(&text.source)), &calls, &guess_inputs);
        let has_certain_keys = plan.error.is_none() && Declarations::new(&text, &plan.launch).has_plain_signatures();
        Self { text: Arc::new(text), plan, has_certain_keys, resolved_for: None, last_resolved: Mutex::default() }
    }

    /// The comment on its first line.
    pub fn summary(&self) -> Option<&str> {
        let first = self.text.source.text.lines().find(|line| !line.starts_with("#define"))?;
        Some(first.strip_prefix("//")?.trim_start_matches('/').trim()).filter(|comment| !comment.starts_with('@'))
    }

    /// The file to edit, and in a captured program, which may have hundreds of kernels, the line of the one that runs.
    pub fn location_to_edit(&self) -> (PathBuf, Option<usize>) {
        let first = self.plan.launch.passes.first().filter(|_| self.text.is_captured);
        match first.and_then(|pass| self.plan.reflection.kernel(&pass.kernel)) {
            Some(kernel) => {
                let Location { file, line, .. } = self.text.source.location(kernel.line);
                (file, Some(line))
            }
            None => (self.text.main_source(), None),
        }
    }

    /// Whether a control is a build-time define.
    pub fn is_define(&self, key: &str) -> bool {
        self.plan.defines.iter().any(|define| define.param.key == key)
    }

    /// Whether its result can change while its input stays the same.
    pub fn animates(&self) -> bool {
        let keeps = self.plan.launch.resources.iter().any(|resource| resource.get(ResourceKey::Keep).is_some());
        keeps || [PREVIOUS, "frame", "time"].iter().any(|name| self.plan.uses(name))
    }

    /// The text of the ordinary build.
    pub fn plain_source(&self) -> Source {
        let source = &self.text.source;
        let source = if source.text.contains("printf") {
            source.rewritten(without_printf(&source.text))
        } else {
            source.clone()
        };
        if source.text.contains("WATCH") { source.with_preamble(IDLE_WATCH) } else { source }
    }

    fn program(
        &self,
        loader: &ProgramLoader,
        input: Layout,
        values: Values,
    ) -> BuildResult<(Program, Source, Defines)> {
        self.text.error.clone().map_or(Ok(()), Err)?;
        let defines = evaluate::defines(&self.text, &self.plan, input, values)?;
        let source = self.plain_source().with_defines(&defines);
        // A mistake in a declaration leaves its define out, and the compiler's message about that would mislead.
        if !self.plan.has_read_declarations {
            self.plan.error.clone().map_or(Ok(()), Err)?;
        }
        match loader.load_auxiliary(&source) {
            Err(BuildError::Failed(error)) => Err(with_hint_at_defines(error).into()),
            program => Ok((program?, source, defines)),
        }
    }

    /// The file with the compiler's signatures, and the guesses for this input and these values.
    pub fn resolve(self: &Arc<Self>, loader: &ProgramLoader, input: Layout, values: Values) -> BuildResult<Arc<Self>> {
        let (program, built, defines) = self.program(loader, input, values)?;
        let keys_given = |is_picture: bool| {
            let is_wanted = |value: &Value| match (value, InputSource::of(value)) {
                (Value::Path(path), _) if crate::files::extension(path) == "npy" => false,
                (Value::Table(_), _) => !is_picture,
                (_, source) => source.is_some_and(|source| source.is_media() == is_picture),
            };
            values.given.iter().filter(|(_, value)| is_wanted(value)).map(|(key, _)| key.clone()).collect()
        };
        let work_group = values.given.get(WORK_GROUP).and_then(|value| value.to_string().parse().ok());
        let guess_inputs =
            GuessInputs { input, given_pictures: keys_given(true), given_tables: keys_given(false), work_group };
        let wanted = (loader.queue.context.key(&built), guess_inputs);
        let last = self.last_resolved.lock().clone();
        if let Some(known) =
            [Some(self.clone()), last].into_iter().flatten().find(|file| file.resolved_for.as_ref() == Some(&wanted))
        {
            return Ok(known);
        }
        let source = &self.text.source;
        let calls = CallGraph::new(live_code(loader, source, &defines)?);
        let launch = self.text.launch_file()?;
        let of_keys = self.text.keys.iter().filter(|(key, _)| key.ends_with(".type")).map(|(_, name)| name.as_str());
        let types: Vec<String> = launch
            .resources
            .iter()
            .filter_map(|resource| resource.text_of(ResourceKey::Type))
            .chain(of_keys)
            .map(str::to_owned)
            .collect();
        let reflection = Reflection::of_program(loader, &program, &built, source, &calls.code, &types)?;
        let plan = Plan::new(&self.text, Arc::new(reflection), &calls, &wanted.1);
        let resolved = Self {
            text: self.text.clone(),
            has_certain_keys: plan.error.is_none(),
            plan,
            resolved_for: Some(wanted),
            last_resolved: Mutex::default(),
        };
        Ok(self.last_resolved.lock().insert(Arc::new(resolved)).clone())
    }

    /// The plan's warnings, and those for controls that have no value.
    pub fn warnings(&self, values: Values) -> Vec<Diagnostic> {
        let unset = |is_source: bool| -> Vec<&str> {
            let params =
                self.plan.params.iter().filter(|param| {
                    self.plan.undeclared.contains(&param.key) && !values.given.contains_key(&param.key)
                });
            params.filter(|param| (param.kind == Kind::Input) == is_source).map(|param| param.key.as_str()).collect()
        };
        let mut warnings = self.plan.warnings.clone();
        if let keys @ [first, ..] = &unset(false)[..] {
            let [is, it] = if keys.len() == 1 { ["it is", "it"] } else { ["each is", "them"] };
            warnings.push(Diagnostic::launch_warning(
                format!("nothing gives `{}` a value, so {is} 1. Set {it} as in {first}=VALUE", keys.join("`, `")),
                [],
            ));
        }
        let same_picture = |key: &str| {
            Diagnostic::launch_warning(
                format!(
                    "`{key}` gets the stage's input, since no key such as {key}=FILE gives it a picture of its own"
                ),
                [format!("{key}=@0")],
            )
        };
        warnings.extend(unset(true).into_iter().map(same_picture));
        warnings
    }

    /// Evaluates the plan. The file must have been resolved for these layouts and values.
    pub fn pipeline(&self, loader: &ProgramLoader, layouts: &InputLayouts, values: Values) -> BuildResult<Pipeline> {
        let (program, ..) = self.program(loader, layouts.frame, values)?;
        let context = EvaluationInputs {
            text: &self.text,
            plan: &self.plan,
            values,
            layouts,
            device: loader.queue.device(),
            program: &program,
        };
        Ok(evaluate::evaluate(context).map_err(|error| self.with_kernel_hint(error))?)
    }

    /// Suggests choosing one kernel. Where several run only because none was chosen, the one that cannot be launched
    /// need not be the one wanted.
    fn with_kernel_hint(&self, mut error: Error) -> Error {
        let mut keys = self.plan.warnings.iter().filter_map(|warning| warning.fixes.first()?.keys());
        let choice = keys.find(|keys| keys.starts_with("kernel="));
        if let (Error::Compile(diagnostics), Some(choice)) = (&mut error, choice) {
            for first in diagnostics.iter_mut().take(1) {
                first.details.push(format!("To run one kernel only, add a key such as `{choice}`."));
            }
        }
        error
    }

    /// The ordinary build, with no instrumentation.
    pub fn build(&self, loader: &ProgramLoader, layouts: &InputLayouts, values: Values) -> BuildResult<Executor> {
        let pipeline = self.pipeline(loader, layouts, values)?;
        let source = self.plain_source().with_defines(&pipeline.defines);
        Executor::new(loader, pipeline, &source)
    }
}
