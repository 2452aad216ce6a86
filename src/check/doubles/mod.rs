//! The same launch with its floats widened to doubles, as a reference for what rounding costs.
//!
//! Variables and arithmetic become doubles. Memory keeps its layout, so casts and strides mean what they did. Each
//! buffer is followed by the residuals of its floats, so a later launch still reads all that an earlier one computed.

mod printer;
mod storage;

use std::sync::Arc;

use super::instrument::on_large_stack;
use super::programs::Programs;
use crate::compute::{
    Arg, Buffer, Coverage, Initialised, Launch, MemoryArg, ParameterKind, ProgramLoader, Queue, Written,
    with_decided_conditionals,
};
use crate::error::{Diagnostic, Error, Result};
use crate::lang::{Defines, Source};
use storage::Storage;

/// Begins the names of the functions in `doubles.h`.
pub const HELPER_PREFIX: &str = "clscope_wide_";

/// These would make the reference less exact.
const LOOSE_OPTIONS: [&str; 7] = [
    "-cl-fast-relaxed-math",
    "-cl-unsafe-math-optimizations",
    "-cl-finite-math-only",
    "-cl-no-signed-zeros",
    "-cl-mad-enable",
    "-cl-denorms-are-zero",
    "-cl-single-precision-constant",
];

struct Widened {
    source: Arc<Source>,
    /// The kernels' parameters that are local memory of doubles now, by kernel and index.
    local_parameters: Vec<(String, usize)>,
    narrow: Vec<Diagnostic>,
}

#[derive(PartialEq)]
struct Request {
    source: Arc<Source>,
    residuals: usize,
    /// The bytes that local variables may have, if they are to fit at twice their size.
    local_room: usize,
}

/// Widens the launches of one run. It keeps their programs.
#[derive(Default)]
pub struct Widener(Vec<(Request, Widened)>);

/// The distance from a float to its residual.
pub fn residual_offset(launch: &Launch) -> usize {
    // Few different sizes mean few builds.
    launch.memory.iter().map(|memory| memory.contents.bytes()).fold(4096, usize::max).next_power_of_two()
}

fn has_residuals(launch: &Launch, memory: usize) -> bool {
    launch.arguments_of(memory).any(|at| matches!(launch.parameters[at].kind, ParameterKind::Global { .. }))
}

fn widen(programs: &Programs, request: &Request) -> Result<Widened> {
    let clang = programs.clang.clone().map_err(|cause| Error::system(format!("floats cannot be widened: {cause}")))?;
    let mut source =
        ProgramLoader::blocking(programs.queue, |loader| with_decided_conditionals(loader, &request.source))?;
    source.options.retain(|option| !LOOSE_OPTIONS.contains(&option.as_str()));
    on_large_stack(|| {
        let preprocessed = clang.preprocess(&source)?;
        let declarations = clang.parse(&source.options, &preprocessed.without_loop_pragmas())?;
        let storage = Storage::new(&preprocessed.text, &declarations, request.local_room);
        let text = printer::widen(&preprocessed.text, &declarations, &storage);
        let header = Source::built_in_text("doubles.h").ok_or_else(|| Error::internal("`doubles.h` is missing"))?;
        let defines = Defines::default()
            .with("CLSCOPE_RESIDUALS", format!("{}L", request.residuals))
            .flag("CLSCOPE_USES_VECTOR_ACCESSES", text.contains(&format!("{HELPER_PREFIX}v")));
        let narrow = storage.narrow_variables(&declarations).map(|variable| {
            let message = format!("`{}` stays in floats, since a cast, a copy or its size needs that", variable.name);
            Diagnostic::warning(Diagnostic::UNCHECKED, source.location(preprocessed.line_at(variable.name_at)), message)
        });
        Ok(Widened {
            narrow: narrow.collect(),
            local_parameters: storage.wide_local_parameters(&declarations),
            source: source
                .rearranged(text, preprocessed.source_lines())
                .with_preamble(header)
                .with_defines(&defines)
                .into(),
        })
    })
}

impl Widener {
    /// `earlier` gives what a widened launch has left in a memory, with its residuals and their offset.
    pub fn widen(
        &mut self,
        programs: &Programs,
        narrow: &Launch,
        earlier: impl Fn(usize) -> Option<(Buffer, usize)>,
    ) -> Result<Launch> {
        let queue = programs.queue;
        let residuals = residual_offset(narrow);
        let local_room =
            (queue.device().local_bytes / 2).saturating_sub(narrow.args.iter().map(Arg::local_bytes).sum());
        let request = Request { source: narrow.source.clone(), residuals, local_room };
        let known = self.0.iter().position(|(known, _)| *known == request).unwrap_or(self.0.len());
        if known == self.0.len() {
            let widened = widen(programs, &request)?;
            self.0.push((request, widened));
        }
        let widened = &self.0[known].1;
        let mut launch = Launch { source: widened.source.clone(), output: None, ..narrow.clone() };
        for (at, arg) in launch.args.iter_mut().enumerate() {
            match arg {
                Arg::Local(bytes) if widened.local_parameters.contains(&(narrow.kernel.clone(), at)) => *bytes *= 2,
                Arg::Memory(MemoryArg { index, part: Some(part) }) if has_residuals(narrow, *index) => {
                    part.end += residuals
                }
                _ => {}
            }
        }
        for (index, memory) in launch.memory.iter_mut().enumerate() {
            (memory.coverage, memory.initialised) = (Coverage::Optional, Initialised::Fully);
            if has_residuals(narrow, index) {
                let bytes = memory.contents.bytes();
                let wide = queue.zeros(residuals + bytes)?;
                queue.copy_at(&memory.contents, 0, &wide, 0)?;
                if let Some((left, offset)) = earlier(index).filter(|(left, offset)| left.bytes() == offset + bytes) {
                    queue.copy_at(&left, offset, &wide, residuals)?;
                }
                memory.contents = wide;
            }
        }
        Ok(launch)
    }

    /// The variables that could not be widened.
    pub fn narrow(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter().flat_map(|(_, widened)| &widened.narrow)
    }
}

/// What a widened launch has written, as the `narrow` one would hold it.
pub fn rounded(queue: &Queue, narrow: &Launch, written: &Written) -> Result<Written> {
    let round = |index: usize| -> Result<Option<Buffer>> {
        let Some(wide) = written.buffer(index) else { return Ok(None) };
        let buffer = queue.buffer(narrow.memory[index].contents.bytes())?;
        queue.copy_at(wide, 0, &buffer, 0).map(|()| Some(buffer))
    };
    (0..narrow.memory.len()).map(round).collect::<Result<_>>().map(Written)
}
