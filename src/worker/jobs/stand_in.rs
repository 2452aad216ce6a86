//! Builds a kernel that is to stand in for one of a running program's, so that a compiler's crash spares the program.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Job;
use crate::check::guards::{DetachedGuards, GuardRequest};
use crate::compute::{BuildResult, Device, ProgramLoader};
use crate::error::{Error, Result};
use crate::lang::{Argument, Rewriter, Signature, Source};
use crate::pipeline::Reflection;
use crate::worker::Worker;
use crate::worker::plain_build::largest;
use crate::worker::protocol::Phase;
use crate::worker::server::Server;

/// A CPU's driver may keep a whole work-group's private memory on a thread's stack, which usually has 8 MB.
const MOST_STACK_BYTES: usize = 7 << 20;

#[derive(Serialize, Deserialize)]
pub struct StandInJob {
    pub source: Source,
    /// The program's own, whose arguments it must have.
    pub original: Source,
    pub kernel: String,
    pub group: WorkGroup,
}

/// What the program's launches ask of each work-group.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WorkGroup {
    /// `None` if the driver chooses.
    pub items: Option<usize>,
    /// Of the arguments.
    pub local_bytes: usize,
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

/// A driver may end the process for a launch that needs too much memory.
fn check_memory(
    guards: &DetachedGuards,
    own: impl FnOnce() -> BuildResult<DetachedGuards>,
    group: WorkGroup,
    device: &Device,
) -> BuildResult<()> {
    let refuse = |words| Err(Error::usage(format!("{words}, so this version is not used")).into());
    let (local, most) = (guards.local_bytes.saturating_add(group.local_bytes), device.local_bytes);
    if local > most {
        return refuse(format!("a work-group needs {local} bytes of local memory, and the device has {most}"));
    }
    let (private, items) = (guards.private_bytes(), group.items.unwrap_or(device.max_work_group));
    let may_overflow = device.is_cpu() && private.saturating_mul(items) > MOST_STACK_BYTES;
    if may_overflow && private > own()?.private_bytes() {
        return refuse(format!(
            "{items} work-items with {private} bytes of private arrays each may overflow the stack"
        ));
    }
    Ok(())
}

impl Job for StandInJob {
    const NAME: &str = "stand-in";
    type Output = DetachedGuards;

    fn run(self, server: &mut Server) -> Result<DetachedGuards> {
        let Self { source, original, kernel, group } = self;
        server.progress.enter(Phase::Compiling);
        ProgramLoader::blocking(server.queue, |loader| {
            if source.text != original.text {
                let (new, old) = (signature(loader, &source, &kernel)?, signature(loader, &original, &kernel)?);
                check_arguments(&new, &old, &source)?;
            }
            let largest_group = largest(std::iter::once(group.items.as_slice()));
            let build = |source| {
                let request = GuardRequest { source: Arc::new(source), kernels: vec![kernel.clone()], largest_group };
                DetachedGuards::build(loader, &request)
            };
            let guards = build(source)?;
            check_memory(&guards, || build(original), group, loader.queue.device())?;
            Ok(guards)
        })
    }
}
