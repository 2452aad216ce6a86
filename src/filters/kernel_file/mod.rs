//! A plain `.cl` file as a filter. Users' kernels and the simplest built-in filters both take this form.

mod annotation;
mod form;
mod pass;
mod signature;

use std::path::Path;

use super::{Algorithm, Case, Exact, Filter, Job, Pass, Settings};
use crate::compute::Source;
use crate::error::{Error, Result};
use crate::media::Image;
use form::{Binding, Form, Quantity};

pub type Twin = fn(&Settings, &Image) -> Exact;

struct KernelFile {
    source: Source,
    form: Form,
    twin: Option<Twin>,
}

/// The filter of `kernels/filters/NAME.cl`.
pub fn built_in(name: &str, twin: Twin) -> Filter {
    let filter = Source::built_in(&format!("{name}.cl")).and_then(|source| describe(name, source, Some(twin)));
    filter.expect("the tests load every built-in filter")
}

pub fn load(path: &Path) -> Result<Filter> {
    let source = Source::read(path)?;
    Ok(Filter { file: Some(path.to_owned()), ..describe(&source.name(), source, None)? })
}

fn describe(name: &str, source: Source, twin: Option<Twin>) -> Result<Filter> {
    let form = Form::read(&source.text, source.files[0].parent().unwrap_or(Path::new("")));
    let form = form.map_err(|(line, cause)| Error::Compile(format!("{}: error: {cause}", source.place(line))))?;
    let opening = source.text.lines().next().and_then(|line| line.strip_prefix("//")).map(str::trim);
    let summary = opening.filter(|comment| !comment.starts_with('@')).unwrap_or("A kernel of your own.").to_owned();
    Ok(Filter::new(name, &summary, &[], form.params.clone(), KernelFile { source, form, twin }))
}

impl Algorithm for KernelFile {
    fn build(&self, job: &Job) -> Result<Pass> {
        pass::build(job, &self.source, &self.form)
    }

    fn twin(&self, case: &Case) -> Result<Exact> {
        let twin = self.twin.ok_or_else(|| Error::usage("a kernel of your own has no Rust twin"))?;
        Ok(twin(case.settings, case.input))
    }

    fn animates(&self) -> bool {
        let is_timed = |binding: &Binding| matches!(binding, Binding::Number(Quantity::Frame | Quantity::Time, _));
        self.form.remembers() || self.form.bindings().any(is_timed)
    }

    fn follows_pointer(&self) -> bool {
        self.form.bindings().any(|binding| matches!(binding, Binding::Number(Quantity::Mouse, _)))
    }
}
