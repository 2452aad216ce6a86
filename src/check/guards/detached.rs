//! Guards for a kernel that another process launches. It gets the text to build, and sends back the flags.

use std::mem::offset_of;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::flags::Flags;
use super::messages::{Extent, GuardedLaunch, Judge};
use super::{Allowance, GuardRequest, GuardedProgram, Legend};
use crate::check::pacing::{MOST_GROWTH, StoppedLoop, growth, longest_submission};
use crate::compute::{BuildResult, Kernel, NdRange, ProgramLoader, loop_limit};
use crate::error::{Diagnostic, Error, KernelFailure, Result};

/// However short the limit is, a launch may take so many times as long as the one that it replaces.
const MOST_SLOWDOWN: u32 = 10;

#[derive(Serialize, Deserialize)]
pub struct DetachedGuards {
    /// Exactly as the driver has been given them, so that its cache has the build.
    pub text: String,
    pub options: String,
    /// For each work-group, without what its arguments add.
    pub local_bytes: usize,
    spare_bytes: usize,
    legend: Legend,
    loop_limit: Option<i32>,
    gpu_limit: Option<Duration>,
}

/// One run of such a kernel.
pub struct DetachedRun<'a> {
    pub flags: &'a [u8],
    pub range: NdRange,
    /// What the guards were told of each argument's memory.
    pub sizes: &'a [u64],
    pub allowance: Allowance,
    /// `None` if the driver may have compiled meanwhile.
    pub took: Option<Duration>,
    /// What the launch that it replaces takes.
    pub replaced_took: Duration,
}

pub enum Judgement {
    /// The results are valid. The warnings are of bad reads and the like.
    Passed(Vec<Diagnostic>),
    /// A loop was cut short, and there is time to try again.
    Retry(Allowance),
}

impl DetachedGuards {
    /// The `request` names one kernel.
    pub fn build(loader: &ProgramLoader, request: &GuardRequest) -> BuildResult<Self> {
        let program = GuardedProgram::build(loader, request)?;
        let Kernel { source, local_bytes, .. } =
            program.kernels.first().ok_or_else(|| Error::internal("no kernel was guarded"))?;
        let context = &loader.queue.context;
        Ok(Self {
            text: context.driver_text(source),
            options: context.options(source),
            local_bytes: *local_bytes,
            spare_bytes: program.spare_bytes(),
            loop_limit: loop_limit(loader)?,
            gpu_limit: longest_submission(&context.device),
            legend: program.legend,
        })
    }

    /// Of the flags that only count iterations, of all the flags, and of the spare memory that follows them.
    pub fn bytes(&self) -> [usize; 3] {
        [offset_of!(Flags, stopped_item), size_of::<Flags>(), self.spare_bytes]
    }

    /// Of each work-item's arrays and structs.
    pub fn private_bytes(&self) -> usize {
        self.legend.sites.private_bytes
    }

    pub fn regions(&self) -> usize {
        self.legend.sites.argument_regions
    }

    /// A bad store is an error, and so is a loop that has not ended within the `limit`.
    pub fn judge(&self, run: &DetachedRun, limit: Duration) -> Result<Judgement> {
        let flags: Flags = bytemuck::try_pod_read_unaligned(run.flags).map_err(Error::internal)?;
        let arguments = run.sizes.iter().copied().map(Extent::of_size).collect();
        let launches = [GuardedLaunch { program: 0, kernel: 0, range: run.range, arguments }];
        let judge =
            Judge { legends: vec![&self.legend], loop_limit: self.loop_limit, launches: &launches, flags: &flags };
        let Some(StoppedLoop { location, work_item, spent }) = judge.stopped_loop() else {
            return judge.warnings().map(Judgement::Passed);
        };
        let gpu_limit = self.gpu_limit.filter(|gpu| *gpu < limit);
        let limit = gpu_limit.unwrap_or(limit).max(MOST_SLOWDOWN * run.replaced_took);
        if run.took.is_some_and(|took| took >= limit) {
            let limit = Duration::from_millis(limit.as_millis() as u64);
            return Err(
                KernelFailure::EndlessLoop { location, work_item, limit, is_gpu_limit: gpu_limit.is_some() }.into()
            );
        }
        let mut allowance = run.allowance;
        allowance.grow(spent, run.took.map_or(MOST_GROWTH, |took| growth(took, limit)));
        Ok(Judgement::Retry(allowance))
    }
}
