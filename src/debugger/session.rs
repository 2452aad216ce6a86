//! One frame in the debugger. It is checked once, so that each click after that costs only a trace.

use std::rc::Rc;

use crate::check::checker::{CheckedFrame, check};
use crate::check::instrument::{Condition, Instrumented, Mode, SiteKind};
use crate::check::programs::Programs;
use crate::check::runner::{Launcher, Timeout};
use crate::check::{DebugQuery, DebugResult, Target, tracer};
use crate::compute::ProgramLoader;
use crate::error::{Error, Result};
use crate::filters::Settings;
use crate::pipeline::Executor;
use crate::stage::StageInputs;

pub struct Session {
    program: Rc<Instrumented>,
    executor: Executor,
    inputs: StageInputs,
    checked: CheckedFrame,
}

impl Session {
    pub fn new(programs: &mut Programs, settings: &Settings, inputs: StageInputs, timeout: Timeout) -> Result<Self> {
        let queue = programs.queue;
        // An error in the plain build is the user's own. One in the next is caused by the instrumenting.
        let (_, plain) = ProgramLoader::blocking(queue, |loader| settings.build_pipeline(loader, &inputs.layouts()))
            .map_err(|error| settings.filter.name_in(error))?;
        let (program, executor) = programs.for_pipeline(&plain.pipeline, Mode::Debug, None).map_err(|error| {
            Error::system(format!("{} builds, but not with clscope's checks added: {error}", settings.filter.name))
        })?;
        let compiler_warnings = programs.compiler_warnings(&plain.pipeline, |_| ())?.0;
        let mut checked = check(Launcher { program: &program, queue, timeout }, &executor, &inputs)?;
        checked.result.report.warnings.extend(compiler_warnings);
        Ok(Self { program, executor, inputs, checked })
    }

    pub fn answer(&self, programs: &mut Programs, query: &DebugQuery, timeout: Timeout) -> Result<DebugResult> {
        let mut result = DebugResult { query: query.clone(), ..self.checked.result.clone() };
        let mut query = query.clone();
        if let Some(Target::First { site, condition, otherwise }) = query.target.clone() {
            query.target = Some(Target::Item(otherwise));
            match self.search(programs, &query, site, condition, timeout) {
                Ok((pass, id)) => query = DebugQuery { target: Some(Target::Item(id)), pass: Some(pass), ..query },
                Err(error @ (Error::Kernel(_) | Error::OpenCl(_))) => return Err(error),
                Err(error) => result.report.no_trace = Some(error.to_string()),
            }
        }
        if query.target.is_some() || query.watch.is_some() {
            let launcher = Launcher { program: &self.program, queue: programs.queue, timeout };
            let answer = tracer::run(launcher, &self.executor, &self.inputs, &self.checked, &query)?;
            if query.target.is_some() && answer.trace.is_none() {
                result.report.no_trace = Some("the launch has no such work-item".to_owned());
            }
            result.report.trace = answer.trace;
            result.watched = answer.watched;
        }
        Ok(result)
    }

    /// Gives the pass and the global id. A statement that cannot take a condition hands it to the one before.
    fn search(
        &self,
        programs: &mut Programs,
        query: &DebugQuery,
        site: usize,
        text: String,
        timeout: Timeout,
    ) -> Result<(usize, [usize; 3])> {
        let sites = &self.program.sites;
        let function = sites.all.get(site).map(|site| site.function);
        let earlier = sites.all.iter().take(site + 1).rev().take_while(|site| Some(site.function) == function);
        let mut insertions =
            earlier.filter_map(|site| if let SiteKind::Statement { search, .. } = site.kind { search } else { None });
        let at = insertions.next().ok_or_else(|| Error::usage("no condition can be tested at this statement"))?;
        let unwanted = format!("no work-item has `{text}` at line {}", sites.location_of(site).line);
        let (program, executor) =
            programs.for_pipeline(&self.executor.pipeline, Mode::Debug, Some(Condition { at, text }))?;
        let launcher = Launcher { program: &program, queue: programs.queue, timeout };
        let query = DebugQuery { watch: None, ..query.clone() };
        tracer::run(launcher, &executor, &self.inputs, &self.checked, &query)?.found.ok_or(Error::usage(unwanted))
    }
}
