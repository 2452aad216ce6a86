//! A kernel file as a filter.

use std::sync::Arc;

use super::filter::KernelReference;
use super::{CompiledFilter, Filter, Implementation, Properties, Visibility};
use crate::files::short_name;
use crate::pipeline::{Executor, KernelFile, KernelText, ResourceViewer};
use crate::stage::Insight;

impl Filter {
    pub fn of_user(text: KernelText) -> Self {
        Self::from_kernel(&short_name(&text.path), Arc::new(KernelFile::new(text)), None)
    }

    /// Only a built-in kernel file has a `reference`.
    pub(super) fn from_kernel(name: &str, file: Arc<KernelFile>, reference: Option<KernelReference>) -> Self {
        let filter = Self::with_implementation(
            name,
            file.summary().unwrap_or("A kernel of your own."),
            &[],
            file.plan.params.clone(),
            Properties { animates: file.animates(), follows_pointer: file.plan.uses("mouse"), ..Properties::DEFAULT },
            Implementation::KernelFile { file: file.clone(), reference },
        );
        Self { user_text: reference.is_none().then(|| file.text.clone()), ..filter }
    }

    /// The same filter with another version of its kernel file.
    pub(super) fn with_kernel_file(&self, file: Arc<KernelFile>) -> Self {
        let reference =
            if let Implementation::KernelFile { reference, .. } = self.implementation { reference } else { None };
        Self::from_kernel(&self.name, file, reference)
    }
}

impl From<Executor> for CompiledFilter {
    fn from(executor: Executor) -> Self {
        let kept: Vec<_> = executor.pipeline.kept_memory().collect();
        Self::new("auto", move |context, _| {
            let mut viewer = ResourceViewer::new(&executor.pipeline, context.focus())?;
            viewer.keeps_image = context.visibility == Visibility::NextKernel;
            let output = executor.run(context.queue, context.inputs, &mut viewer)?;
            context.kept = output.kept;
            context.insight = Insight { kept: kept.clone(), ..viewer.insight };
            context.view = viewer.view;
            context.memory = viewer.memory;
            context.beside = viewer.beside;
            Ok(output.frame)
        })
    }
}
