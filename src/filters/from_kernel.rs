//! A kernel file as a filter.

use std::sync::Arc;

use super::filter::KernelReference;
use super::{CompiledFilter, Filter, FrameContext, Implementation, Properties};
use crate::compute::{Frame, Source};
use crate::error::Result;
use crate::kernel::{Executor, Hooks, KernelFile};

/// For the pictures between passes.
const VIEWS: [&str; 7] = ["Pass 1", "Pass 2", "Pass 3", "Pass 4", "Pass 5", "Pass 6", "Pass 7"];

impl Filter {
    pub fn of_user(source: Source) -> Self {
        Self { own_source: Some(source.clone()), ..Self::from_kernel(&source.name(), source, None) }
    }

    pub(super) fn from_kernel(name: &str, source: Source, reference: Option<KernelReference>) -> Self {
        let file = Arc::new(KernelFile::new(source));
        Self::with_implementation(
            name,
            file.summary().unwrap_or("A kernel of your own."),
            &[],
            file.params().to_vec(),
            Properties { animates: file.animates(), follows_pointer: file.follows_pointer(), ..Properties::DEFAULT },
            Implementation::KernelFile { file: file.clone(), reference },
        )
    }
}

struct PassViews<'a, 'b> {
    context: &'a mut FrameContext<'b>,
    passes: usize,
}

impl Hooks for PassViews<'_, '_> {
    fn after_pass(&mut self, index: usize, result: &Frame) -> Result<()> {
        VIEWS.get(index).filter(|_| index + 1 < self.passes).map_or(Ok(()), |view| self.context.expose(view, result))
    }
}

impl From<Executor> for CompiledFilter {
    fn from(executor: Executor) -> Self {
        Self::new("auto", move |context, _| {
            let FrameContext { queue, inputs, .. } = *context;
            let output =
                executor.run(queue, inputs, &mut PassViews { context, passes: executor.pipeline.passes.len() })?;
            context.state = executor.pipeline.reads_previous().then(|| output.clone());
            Ok(output)
        })
    }
}
