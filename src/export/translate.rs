//! Makes a [`HostProgram`] that does what the executor does for a stage's first frame.

use std::collections::HashMap;

use super::arguments::Iterations;
use super::formula::FormulaType;
use super::memory::Allocation;
use super::names::Names;
use super::steps::{HostArg, HostLaunch, HostProgram, HostStep};
use crate::compute::{ImageKind, Queue};
use crate::error::{Error, Result};
use crate::lang::Source;
use crate::params::Values;
use crate::pipeline::graph::{Argument, Binding, Pass};
use crate::pipeline::launch_file::{PassKey, PassSpec};
use crate::pipeline::{Executor, Expression, KernelFile};
use crate::stage::StageInputs;

/// The stage that is exported, and its inputs.
#[derive(Clone, Copy)]
pub struct ExportedStage<'a> {
    pub name: &'a str,
    pub file: &'a KernelFile,
    pub values: Values<'a>,
    pub executor: &'a Executor,
    pub queue: &'a Queue,
    pub inputs: &'a StageInputs,
}

pub struct Translator<'a> {
    pub subject: ExportedStage<'a>,
    pub program: HostProgram,
    pub names: Names,
    /// What each constant is named after.
    pub labels: HashMap<String, String>,
    /// Each resource's memory, by the resource's index.
    pub resource_memory: HashMap<usize, Allocation>,
    /// The steps that make memory and samplers.
    pub allocations: Vec<HostStep>,
    /// The steps that make programs and kernels.
    builds: Vec<HostStep>,
}

pub fn translate(subject: ExportedStage) -> Result<HostProgram> {
    let pipeline = &subject.executor.pipeline;
    let mut translator = Translator {
        subject,
        program: HostProgram { title: subject.name.to_owned(), ..HostProgram::default() },
        names: Names::default(),
        labels: HashMap::new(),
        resource_memory: HashMap::new(),
        allocations: Vec::new(),
        builds: Vec::new(),
    };
    let source = subject.file.plain_source().with_defines(&pipeline.defines);
    let mut work = Vec::new();
    for index in 0..pipeline.passes.len() {
        translator.pass(index, &source, &mut work)?;
    }
    translator.save_results(&mut work)?;

    let Translator { mut program, builds, allocations, .. } = translator;
    program.files.entry("kernels.cl".to_owned()).or_insert(source.text.into_bytes());
    let memory_comment = HostStep::Comment("Memory holds zeros until it is loaded.".to_owned());
    program.steps = builds.into_iter().chain([memory_comment]).chain(allocations).chain(work).collect();
    Ok(program)
}

impl Translator<'_> {
    /// Builds a program, and returns its variable. A text is built only once.
    pub fn load_program(&mut self, label: &str, source: &Source) -> String {
        for step in &self.builds {
            if let HostStep::Program { name, file, .. } = step
                && self.program.files[file] == source.text.as_bytes()
            {
                return name.clone();
            }
        }
        let name = self.names.variable(label, "program");
        let file = self.names.file(label, "cl");
        self.program.files.insert(file.clone(), source.text.clone().into_bytes());
        self.builds.push(HostStep::Program { name: name.clone(), file, options: source.portable_options() });
        name
    }

    /// Makes a kernel, and returns its variable.
    pub fn kernel(&mut self, program: &str, function: &str) -> String {
        for step in &self.builds {
            if let HostStep::Kernel { name, program: its_program, function: its_function } = step
                && (its_program.as_str(), its_function.as_str()) == (program, function)
            {
                return name.clone();
            }
        }
        let name = self.names.variable(function, "kernel");
        self.builds.push(HostStep::Kernel {
            name: name.clone(),
            program: program.to_owned(),
            function: function.to_owned(),
        });
        name
    }

    fn pass(&mut self, index: usize, source: &Source, steps: &mut Vec<HostStep>) -> Result<()> {
        let ExportedStage { file, executor, inputs, .. } = self.subject;
        let pipeline = &executor.pipeline;
        let pass = &pipeline.passes[index];
        // With planes, the launch file's passes come once for each.
        let spec = &file.plan.launch.passes[index % file.plan.launch.passes.len()];
        let count = pass.repetitions(inputs.uniforms)?;
        if count == 0 {
            steps.push(HostStep::Comment(format!("Pass {}, `{}`, is repeated 0 times.", index + 1, pass.kernel)));
            return Ok(());
        }
        steps.push(HostStep::Comment(format!("Pass {}, `{}`.", index + 1, pass.kernel)));
        let program = self.load_program("kernels", source);
        let kernel = self.kernel(&program, &pass.kernel);
        let used = || pipeline.ids().filter(|id| pass.uses(*id));
        used().try_for_each(|id| self.refresh(id, steps))?;

        let mut body = Vec::new();
        let flag = pass.while_changed.map(|id| self.allocation(id)).transpose()?.map(|allocation| allocation.name);
        body.extend(flag.clone().map(HostStep::Clear));
        self.launch(pass, spec, kernel, &Iterations::new(self, index, count)?, &mut body)?;
        if let Some([one, other]) = pass.swap {
            body.push(HostStep::Swap([self.allocation(one)?.name, self.allocation(other)?.name]));
        }
        self.note_changes(pass);
        if count == 1 {
            steps.extend(body);
            return Ok(());
        }

        used().try_for_each(|id| self.refresh(id, &mut body))?;
        let control = self.control_of(spec.fields.get(&PassKey::Repeat));
        let role = if flag.is_some() { "most runs" } else { "runs" };
        let count = self.count_constant(&control.unwrap_or(format!("{} {role}", pass.kernel)), count);
        body.extend(flag.map(HostStep::BreakIfZero));
        if let Some(flag) = pass.while_changed.filter(|_| pass.repeat.is_none()) {
            let message = format!("`{}` still sets `{}` after its last run", pass.kernel, pipeline.resource(flag).name);
            body.push(HostStep::FailAtLimit { count: count.clone(), message });
        }
        steps.push(HostStep::Repeat { count, is_counted: body.iter().any(HostStep::mentions_iteration), body });
        Ok(())
    }

    fn launch(
        &mut self,
        pass: &Pass,
        spec: &PassSpec,
        kernel: String,
        iterations: &Iterations,
        steps: &mut Vec<HostStep>,
    ) -> Result<()> {
        let signatures = &self.subject.executor.pipeline.signatures;
        let signature = signatures.iter().find(|signature| signature.name == pass.kernel);
        let signature = signature.ok_or_else(|| Error::internal("a pass has no kernel"))?;
        let mut after = Vec::new();
        let mut args = Vec::new();
        for (argument, declared) in pass.args.iter().zip(&signature.arguments) {
            let refuse = |what: &str| {
                Err(Error::at(
                    pass.location.clone(),
                    format!("`{}` is {what}, which cannot be exported", declared.name),
                ))
            };
            let arg = match argument {
                Argument::Null => return refuse("a null pointer"),
                Argument::Resource(Binding { sub_buffer: Some(_), .. }) => return refuse("a sub-buffer"),
                Argument::Resource(Binding { image: Some(ImageKind::OneDBuffer), .. }) => {
                    return refuse("an image1d_buffer_t");
                }
                Argument::Resource(binding) => HostArg::Memory(self.bind(pass, binding, [steps, &mut after])?),
                Argument::Value { scalars, .. } => {
                    let label = self.control_of(spec.arg(&declared.name)).unwrap_or(declared.name.clone());
                    self.value(&label, &declared.data_type, scalars, iterations, steps)?
                }
                Argument::Local { element_bytes, count } => {
                    HostArg::Local(self.formula(count, FormulaType::Integer, iterations)?.times(*element_bytes))
                }
                Argument::Sampler(state) => {
                    let name = self.names.variable(&declared.name, "sampler");
                    self.allocations.push(HostStep::Sampler { name: name.clone(), state: *state });
                    HostArg::Sampler(name)
                }
            };
            args.push((declared.name.clone(), arg));
        }
        let mut offset = pass.offset.clone();
        offset.resize(pass.range.len(), Expression::Number(0.into()));
        steps.push(HostStep::Launch(HostLaunch {
            kernel,
            size: self.counts(&pass.range, iterations)?,
            group: iterations.group(pass),
            offset: (!pass.offset.is_empty()).then(|| self.counts(&offset, iterations)).transpose()?,
            args,
        }));
        steps.extend(after);
        Ok(())
    }
}
