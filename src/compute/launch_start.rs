//! Tells a driver's compiling from a kernel's running.

use std::time::Duration;

use opencl3::event::CL_RUNNING;

use super::command_log::NANOSECOND;
use super::{Kernel, NdRange, Queue, ToArg};
use crate::error::{ClContext, Result};

const POLL: Duration = Duration::from_micros(100);

impl Queue {
    /// Launches a kernel on an idle queue, and returns once only the kernel's own work is left. The launch is not logged.
    ///
    /// PoCL makes a kernel's machine code at its first launch with each work-group size. It marks the launch's event
    /// as running only after that.
    pub fn launch_and_wait_for_start(&self, kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]) -> Result<()> {
        let (launched, log) = self.logged_in_ticks(NANOSECOND, || self.launch(kernel, range, args));
        launched?;
        let Some((_, event)) = log.commands.last().filter(|_| self.device().quirks().compiles_at_first_launch) else {
            return Ok(());
        };
        self.flush()?;
        // The states count down from queued to complete, and errors are negative.
        while event.command_execution_status().doing("running kernels")?.0 > CL_RUNNING {
            std::thread::sleep(POLL);
        }
        Ok(())
    }
}
