//! The instrumented programs of one process. Moving a slider changes a pipeline but not its source, so they are kept.

use std::rc::Rc;

use super::allowances::Allowances;
use super::instrument::{Condition, InstrumentRequest, Instrumented, Mode, compiler_warnings};
use crate::compute::{Device, ProgramLoader, Queue};
use crate::error::{Diagnostic, Error, Result};
use crate::lang::{Clang, Source};
use crate::pipeline::{Executor, Pipeline};

const PROGRAMS_KEPT: usize = 16;

/// Hooks take registers, and NVIDIA's compiler does not know how many work-items must share the 65,536 of a group.
pub fn with_room_for_hooks(mut source: Source, device: &Device, group_items: usize) -> Source {
    if device.is_nvidia() && group_items > 256 {
        source.options.push(format!("-cl-nv-maxrregcount={}", 65_536 / group_items.next_power_of_two()));
    }
    source
}

pub struct Programs<'a> {
    pub queue: &'a Queue,
    clang: Result<Clang>,
    /// Most recently built last.
    built: Vec<(InstrumentRequest, Rc<Instrumented>)>,
    last_warnings: Option<(Source, Vec<Diagnostic>)>,
}

impl<'a> Programs<'a> {
    pub fn new(queue: &'a Queue) -> Self {
        Self { queue, clang: queue.device().clang(), built: Vec::new(), last_warnings: None }
    }

    pub fn without_clang(queue: &'a Queue, reason: &str) -> Self {
        Self { queue, clang: Err(Error::system(reason)), built: Vec::new(), last_warnings: None }
    }

    pub fn get(&mut self, request: InstrumentRequest) -> Result<Rc<Instrumented>> {
        if let Some((_, program)) = self.built.iter().find(|(known, _)| *known == request) {
            return Ok(program.clone());
        }
        let program =
            Rc::new(ProgramLoader::blocking(self.queue, |loader| Instrumented::build(loader, &self.clang, &request))?);
        self.built.drain(..self.built.len().saturating_sub(PROGRAMS_KEPT));
        self.built.push((request, program.clone()));
        Ok(program)
    }

    pub fn for_pipeline(
        &mut self,
        pipeline: &Pipeline,
        mode: Mode,
        condition: Option<Condition>,
    ) -> Result<(Rc<Instrumented>, Executor)> {
        let kernels = pipeline.passes.iter().map(|pass| pass.kernel.clone()).collect();
        let source = pipeline.source.clone().with_defines(&pipeline.defines);
        let groups = pipeline.passes.iter().filter_map(|pass| Some(pass.group.as_ref()?.iter().product()));
        let source = with_room_for_hooks(source, self.queue.device(), groups.max().unwrap_or(1));
        let program = self.get(InstrumentRequest { source, kernels, mode, condition })?;
        let executor =
            ProgramLoader::blocking(self.queue, |loader| Executor::new(loader, pipeline.clone(), &program.source))?;
        Ok((program, executor))
    }

    /// The compiler's warnings, and the result of `meanwhile`, which runs while Clang reads the source.
    pub fn compiler_warnings<T>(
        &mut self,
        pipeline: &Pipeline,
        meanwhile: impl FnOnce(&mut Self) -> T,
    ) -> Result<(Vec<Diagnostic>, T)> {
        let source = pipeline.source.clone().with_defines(&pipeline.defines);
        if let Some((_, warnings)) = self.last_warnings.as_ref().filter(|(known, _)| *known == source) {
            return Ok((warnings.clone(), meanwhile(self)));
        }
        let clang = self.clang.clone();
        let (diagnostics, result) = ProgramLoader::blocking(self.queue, |loader| {
            compiler_warnings(loader, &clang, &source, || meanwhile(self))
        })?;
        let allowances = Allowances::of(&source);
        let mut warnings: Vec<Diagnostic> = Vec::new();
        for diagnostic in diagnostics {
            let Some(mut location) = diagnostic.location else { continue };
            location.column = None;
            let message = diagnostic.message.split(" [-W").next().unwrap_or_default().to_owned();
            let warning = Diagnostic::warning(Diagnostic::COMPILER, location, message);
            if !allowances.covers_warning(&warning) && !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        Ok((self.last_warnings.insert((source, warnings)).1.clone(), result))
    }
}
