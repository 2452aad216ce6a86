//! A plain `.cl` file as a filter. Users' kernels and the simplest built-in filters both take this form.

mod annotation;
pub mod debug;
mod form;
mod pass;
mod signature;
pub mod tokens;

use std::path::Path;

use super::{Algorithm, Case, Exact, Filter, Job, Pass, Settings};
use crate::compute::Source;
use crate::error::{Error, Result};
use crate::media::Image;
use debug::{Depth, Examiner, Guarded};
pub use form::WORK_GROUP;
use form::{Binding, Form, Quantity};
use pass::Passes;

pub type Twin = fn(&Settings, &Image) -> Exact;

pub struct KernelFile {
    source: Source,
    /// A file with a mistake in it is still a stage, so that it can be mended while it is watched.
    form: Result<Form>,
    twin: Option<Twin>,
}

/// The filter of `kernels/filters/NAME.cl`.
pub fn built_in(name: &str, twin: Twin) -> Filter {
    describe(name, Source::built_in(&format!("{name}.cl")).expect("the tests load every built-in filter"), Some(twin))
}

pub fn of_user(source: Source) -> Filter {
    Filter { own_source: Some(source.clone()), ..describe(&source.name(), source, None) }
}

/// What a `// @replaces FILTER FILE.cl` line says: that the text stands in for one file of a built-in filter.
pub fn replaced(source: &Source) -> Option<(&str, &str)> {
    let note = annotation::annotations(&source.text).into_iter().find(|note| note.word == "replaces")?;
    let mut words = note.rest.split_whitespace();
    Some((words.next().unwrap_or_default(), words.next().unwrap_or_default()))
}

fn describe(name: &str, source: Source, twin: Option<Twin>) -> Filter {
    let form = Form::read(&source.text, source.files[0].parent().unwrap_or(Path::new("")));
    let form = form.map_err(|(line, cause)| Error::Compile(format!("{}: error: {cause}", source.place(line))));
    let opening = source.text.lines().next().and_then(|line| line.strip_prefix("//")).map(str::trim);
    let summary = opening.filter(|comment| !comment.starts_with('@')).unwrap_or("A kernel of your own.").to_owned();
    Filter::new(
        name,
        &summary,
        &[],
        form.as_ref().map_or(Vec::new(), |form| form.params.clone()),
        KernelFile { source, form, twin },
    )
}

impl KernelFile {
    /// Why its controls cannot be made out, if they cannot.
    pub fn mistake(&self) -> Option<&Error> {
        self.form.as_ref().err()
    }

    /// The keys of the controls that are build-time defines.
    pub fn define_keys(&self) -> Vec<&str> {
        self.form.iter().flat_map(|form| &form.defines).map(|(_, key)| key.as_str()).collect()
    }

    fn form(&self, job: &Job) -> Result<&Form> {
        // Where a slip has hidden the kernel altogether, the compiler can say better what it was.
        if self.form.is_err() && signature::signatures(&self.source.text).is_empty() && !self.source.text.contains('@')
        {
            job.build(&self.source)?;
        }
        self.form.as_ref().map_err(Error::clone)
    }

    pub fn examiner(&self, job: &Job) -> Result<Examiner> {
        Guarded::new(job, &self.source, self.form(job)?, Depth::Traces).map(Examiner).or_else(|error| {
            // The plain build's errors are the user's own, and the others are ours.
            self.build(job)?;
            Err(Error::system(format!("{} builds, but not with clscope's checks added: {error}", self.source.name())))
        })
    }

    /// Absent if the rewriting has not understood it.
    pub fn guarded(&self, job: &Job) -> Option<Guarded> {
        Guarded::new(job, &self.source, self.form.as_ref().ok()?, Depth::Guards).ok()
    }

    fn binds(&self, wanted: impl Fn(&Quantity) -> bool) -> bool {
        self.form
            .iter()
            .flat_map(Form::bindings)
            .any(|binding| matches!(binding, Binding::Number(quantity, _) if wanted(quantity)))
    }
}

impl Algorithm for KernelFile {
    fn build(&self, job: &Job) -> Result<Pass> {
        let form = self.form(job)?;
        let mut source = self.source.rewritten(debug::without_printf(&self.source.text));
        if source.text.contains("WATCH") {
            source = source.with_preamble(debug::IDLE_WATCH);
        }
        let passes = Passes::new(job, &source, form, 0)?;
        let remembers = form.remembers();
        Ok(Pass::new("auto", move |run, original| {
            let output = passes.run(run, original)?;
            run.remembered = remembers.then(|| output.clone());
            Ok(output)
        }))
    }

    fn twin(&self, case: &Case) -> Result<Exact> {
        let twin = self.twin.ok_or_else(|| Error::usage("a kernel of your own has no Rust twin"))?;
        Ok(twin(case.settings, case.input))
    }

    /// Only the tuner sets the work-group.
    fn heeds(&self, settings: &Settings, key: &str) -> bool {
        key != WORK_GROUP || settings.name(key) != "auto"
    }

    fn animates(&self) -> bool {
        self.form.as_ref().is_ok_and(Form::remembers)
            || self.binds(|quantity| matches!(quantity, Quantity::Frame | Quantity::Time))
    }

    fn follows_pointer(&self) -> bool {
        self.binds(|quantity| *quantity == Quantity::Mouse)
    }

    fn kernel_file(&self) -> Option<&KernelFile> {
        Some(self)
    }
}
