//! Builds a kernel that is to stand in for one of a running program's, so that a compiler's crash spares the program.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Job;
use crate::check::guards::{DetachedGuards, GuardRequest};
use crate::compute::{BuildResult, ProgramLoader};
use crate::error::{Error, Result};
use crate::lang::{Argument, Rewriter, Signature, Source};
use crate::pipeline::Reflection;
use crate::worker::Worker;
use crate::worker::protocol::Phase;
use crate::worker::server::Server;

#[derive(Serialize, Deserialize)]
pub struct StandInJob {
    pub source: Source,
    /// The program's own, whose arguments it must have.
    pub original: Source,
    pub kernel: String,
    /// As for a [`GuardRequest`].
    pub largest_group: usize,
}

impl Worker {
    pub fn stand_in(&mut self, job: StandInJob) -> Result<DetachedGuards> {
        self.ask(&job.kernel.clone(), job)
    }
}

fn signature(loader: &ProgramLoader, source: &Source, kernel: &str) -> BuildResult<Signature> {
    let program = loader.load_auxiliary(source)?;
    let reflection = Reflection::of_program(loader, &program, source, source, &Rewriter::new(&source.text), &[])?;
    let missing = || Error::at(source.location(usize::MAX), format!("there is no kernel `{kernel}`"));
    Ok(reflection.kernel(kernel).cloned().ok_or_else(missing)?)
}

fn check_arguments(new: &Signature, old: &Signature, source: &Source) -> Result<()> {
    let refuse = |line, words| Err(Error::at(source.location(line), format!("{words}, so this version is not used")));
    for (new, old) in new.arguments.iter().zip(&old.arguments) {
        if (&new.name, new.kind, &new.type_name) != (&old.name, old.kind, &old.type_name) {
            return refuse(
                new.line,
                format!("the program gives `{old} {}` here, and not `{new} {}`", old.name, new.name),
            );
        }
        if *new != (Argument { line: new.line, ..old.clone() }) {
            return refuse(
                new.line,
                format!("`{}` is not the type that the program gives for `{}`", new.type_name, new.name),
            );
        }
    }
    match [new, old].map(|kernel| kernel.arguments.len()) {
        [count, given] if count == given => Ok(()),
        [count, given] => {
            refuse(new.line, format!("the program gives {given} arguments, and `{}` has {count}", new.name))
        }
    }
}

impl Job for StandInJob {
    const NAME: &str = "stand-in";
    type Output = DetachedGuards;

    fn run(self, server: &mut Server) -> Result<DetachedGuards> {
        let Self { source, original, kernel, largest_group } = self;
        server.progress.enter(Phase::Compiling);
        ProgramLoader::blocking(server.queue, |loader| {
            if source.text != original.text {
                check_arguments(
                    &signature(loader, &source, &kernel)?,
                    &signature(loader, &original, &kernel)?,
                    &source,
                )?;
            }
            DetachedGuards::build(
                loader,
                &GuardRequest { source: Arc::new(source), kernels: vec![kernel], largest_group },
            )
        })
    }
}
