//! A plain `.cl` file. Users' kernels and the simplest built-in filters both take this form.

use super::inference::infer;
use super::interface::{self, KernelInterface, Quantity};
use super::{Executor, Pipeline, signatures};
use crate::compute::{BuildResult, ProgramLoader, Source};
use crate::error::{Error, Result};
use crate::media::Layout;
use crate::params::{Param, Values};
use crate::syntax::Rewriter;

/// For every build but the debugger's.
pub const IDLE_WATCH: &str = "#define WATCH(x) (x)\n";

/// A line from each of a million work-items would stall the device, so only the debugger's build prints.
pub fn without_printf(source: &str) -> String {
    let mut code = Rewriter::new(source);
    code.guard_printf("0");
    code.finish()
}

pub struct KernelFile {
    source: Source,
    /// A file with a mistake in it is still a stage, so that it is watched and can be mended.
    interface: Result<KernelInterface>,
}

impl KernelFile {
    pub fn new(source: Source) -> Self {
        Self { interface: interface::read(&source), source }
    }

    /// Why its arguments and controls cannot be worked out, if they cannot.
    pub fn error(&self) -> Option<&Error> {
        self.interface.as_ref().err()
    }

    /// The comment on its first line.
    pub fn summary(&self) -> Option<&str> {
        let comment = self.source.text.lines().next()?.strip_prefix("//")?.trim_start_matches('/').trim();
        Some(comment).filter(|comment| !comment.starts_with('@'))
    }

    pub fn params(&self) -> &[Param] {
        self.interface.as_ref().map_or(&[], |interface| &interface.params)
    }

    /// Whether a control is a build-time define.
    pub fn is_define(&self, key: &str) -> bool {
        self.interface.iter().flat_map(|interface| &interface.defines).any(|define| define.key == key)
    }

    /// Whether its result can change while its input stays the same.
    pub fn animates(&self) -> bool {
        self.interface.as_ref().is_ok_and(|interface| {
            interface.reads_previous() || interface.uses(&Quantity::FrameIndex) || interface.uses(&Quantity::Time)
        })
    }

    pub fn follows_pointer(&self) -> bool {
        self.interface.as_ref().is_ok_and(|interface| interface.uses(&Quantity::Mouse))
    }

    pub fn pipeline(&self, loader: &ProgramLoader, input: Layout, values: Values) -> BuildResult<Pipeline> {
        // Where a syntax error has hidden the kernel altogether, the compiler's message is the better one.
        if self.interface.is_err() && signatures(&self.source.text).is_empty() && !self.source.text.contains('@') {
            loader.load(&self.source)?;
        }
        infer(loader, &self.source, self.interface.as_ref().map_err(Error::clone)?, input, values)
    }

    /// The ordinary build, with no instrumentation.
    pub fn build(&self, loader: &ProgramLoader, input: Layout, values: Values) -> BuildResult<Executor> {
        let pipeline = self.pipeline(loader, input, values)?;
        let mut source = self.source.rewritten(without_printf(&self.source.text));
        if source.text.contains("WATCH") {
            source = source.with_preamble(IDLE_WATCH);
        }
        Executor::new(loader, pipeline, source, 0)
    }
}
