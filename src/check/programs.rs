//! The instrumented programs of one process. A kernel is launched many times with one source, so they are kept.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use super::allowances::Allowances;
use super::instrument::{InstrumentRequest, Instrumented, Mode, Typed, compiler_warnings};
use super::shadow::Survey;
use crate::compute::{Device, Kernel, Launch, ProgramLoader, Queue};
use crate::error::{Diagnostic, Result};
use crate::lang::{Clang, Source};

const PROGRAMS_KEPT: usize = 16;
/// The work-items of a group share so many registers, and a group of up to 256 always has enough.
const GROUP_REGISTERS: usize = 65_536;

/// Hooks take registers, and the compiler does not know how many work-items must share them.
pub fn with_room_for_hooks(mut source: Source, device: &Device, group_items: usize) -> Source {
    if let Some(option) = device.quirks().register_limit_option.filter(|_| group_items > 256) {
        source.options.push(format!("{option}={}", GROUP_REGISTERS / group_items.next_power_of_two()));
    }
    source
}

/// One kernel of an instrumented program.
pub struct InstrumentedKernel {
    pub program: Rc<Instrumented>,
    pub kernel: Kernel,
    is_for_traces: bool,
    pub(super) survey: RefCell<Survey>,
    /// What a work-group took in the last launch that ran them all.
    pub(super) group_time: Cell<Option<Duration>>,
}

pub struct Programs<'a> {
    pub queue: &'a Queue,
    pub(super) clang: Result<Clang>,
    /// Most recently built last.
    built: Vec<(InstrumentRequest, Result<Rc<Instrumented>>)>,
    kernels: Vec<Rc<InstrumentedKernel>>,
    /// The programs whose builds for traces have been begun.
    prepared: Vec<Weak<Instrumented>>,
    last_warnings: Option<(Source, Vec<Diagnostic>)>,
}

impl<'a> Programs<'a> {
    pub fn new(queue: &'a Queue) -> Self {
        Self {
            queue,
            clang: queue.device().clang(),
            built: Vec::new(),
            kernels: Vec::new(),
            prepared: Vec::new(),
            last_warnings: None,
        }
    }

    #[cfg(test)]
    pub fn without_clang(queue: &'a Queue, reason: &str) -> Self {
        Self { clang: Err(crate::error::Error::system(reason)), ..Self::new(queue) }
    }

    /// A program that was built for more kernels will do.
    pub fn get(&mut self, request: InstrumentRequest) -> Result<Rc<Instrumented>> {
        let serves = |(known, program): &&(InstrumentRequest, Result<_>)| {
            let has_kernels = program.is_ok() && request.kernels.iter().all(|kernel| known.kernels.contains(kernel));
            (has_kernels || known.kernels == request.kernels)
                && (known.mode, &known.typed, &known.source) == (request.mode, &request.typed, &request.source)
        };
        if let Some((_, program)) = self.built.iter().rfind(serves) {
            return program.clone();
        }
        let program = ProgramLoader::blocking(self.queue, |loader| Instrumented::build(loader, &self.clang, &request));
        let program = program.map(Rc::new);
        self.built.drain(..self.built.len().saturating_sub(PROGRAMS_KEPT));
        let is_kept = |kernel: &Rc<InstrumentedKernel>| {
            self.built.iter().any(|(_, kept)| kept.as_ref().is_ok_and(|kept| Rc::ptr_eq(kept, &kernel.program)))
        };
        self.kernels.retain(is_kept);
        self.built.push((request, program.clone()));
        program
    }

    pub fn for_launch(&mut self, launch: &Launch, mode: Mode, typed: Option<Typed>) -> Result<Rc<Instrumented>> {
        let source = with_room_for_hooks((*launch.source).clone(), self.queue.device(), launch.range.group_items());
        self.get(InstrumentRequest { source, kernels: vec![launch.kernel.clone()], mode, typed })
    }

    /// With `is_for_traces`, the kernel is from the program's [`Instrumented::trace_source`].
    pub fn kernel(
        &mut self,
        program: &Rc<Instrumented>,
        name: &str,
        is_for_traces: bool,
    ) -> Result<Rc<InstrumentedKernel>> {
        let is_it = |known: &&Rc<InstrumentedKernel>| {
            Rc::ptr_eq(&known.program, program) && *known.kernel.name == *name && known.is_for_traces == is_for_traces
        };
        if let Some(known) = self.kernels.iter().find(is_it) {
            return Ok(known.clone());
        }
        // It may be the one that is being prepared.
        if is_for_traces {
            self.queue.context.wait_for_builds();
        }
        let source = if is_for_traces { &program.trace_source } else { &program.source };
        let kernel = self.queue.context.program(source)?.kernel(name)?;
        let kernel = Rc::new(InstrumentedKernel {
            program: program.clone(),
            kernel,
            is_for_traces,
            survey: RefCell::default(),
            group_time: Cell::default(),
        });
        self.kernels.push(kernel.clone());
        Ok(kernel)
    }

    /// Compiles a program's build for traces on another thread, so that the first click need not wait for it.
    pub fn prepare_traces(&mut self, program: &Rc<Instrumented>) {
        if self.prepared.iter().any(|known| std::ptr::eq(known.as_ptr(), &**program)) {
            return;
        }
        self.prepared.retain(|known| known.strong_count() > 0);
        self.prepared.push(Rc::downgrade(program));
        let (build, source) = (self.queue.context.begin_background_build(), program.trace_source.clone());
        let thread = std::thread::Builder::new().stack_size(crate::background::STACK_BYTES);
        // If this fails, the first trace compiles it.
        let _ = thread.spawn(move || drop(build.0.program(&source)));
    }

    /// The compiler's warnings, and the result of `meanwhile`, which runs while Clang reads the source.
    pub fn compiler_warnings<T>(
        &mut self,
        source: &Source,
        meanwhile: impl FnOnce(&mut Self) -> T,
    ) -> Result<(Vec<Diagnostic>, T)> {
        if let Some((_, warnings)) = self.last_warnings.as_ref().filter(|(known, _)| known == source) {
            return Ok((warnings.clone(), meanwhile(self)));
        }
        let clang = self.clang.clone();
        let (diagnostics, result) = ProgramLoader::blocking(self.queue, |loader| {
            compiler_warnings(loader, &clang, source, || meanwhile(self))
        })?;
        let allowances = Allowances::of(source);
        let mut warnings: Vec<Diagnostic> = Vec::new();
        for diagnostic in diagnostics {
            let Some(mut location) = diagnostic.location else { continue };
            location.column = None;
            let message = diagnostic.message.split(" [-W").next().unwrap_or_default().to_owned();
            let warning = Diagnostic {
                columns: diagnostic.columns,
                ..Diagnostic::warning(Diagnostic::COMPILER, location, message)
            };
            if !allowances.covers(&warning) && !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        Ok((self.last_warnings.insert((source.clone(), warnings)).1.clone(), result))
    }
}
