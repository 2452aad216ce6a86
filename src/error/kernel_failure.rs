//! How a kernel that compiles can fail when it runs.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Diagnostic, Location, OpenClError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum KernelFailure {
    /// The guards ended a loop.
    EndlessLoop { location: Location, work_item: [i32; 2], limit: Duration, is_gpu_limit: bool },
    /// The guards refused an access or a barrier.
    Unsafe { location: Location, description: String },
    /// An instrumented launch did not end in time, though none of its loops is endless.
    TooSlow { limit: Duration },
    /// The worker was killed, since it did not finish in time.
    Timeout { filter: String, limit: Duration },
    /// The worker died, with this exit status.
    Crash { filter: String, status: String },
    /// The driver failed during a launch.
    DeviceError { filter: String, cause: OpenClError },
    /// Any of the others, on the frame of this number.
    InFrame(u64, Box<KernelFailure>),
}

impl KernelFailure {
    /// Present if one line is known to be the cause.
    pub fn diagnostic(&self) -> Option<Diagnostic> {
        match self {
            Self::EndlessLoop { location, .. } | Self::Unsafe { location, .. } => {
                Some(Diagnostic::error(location.clone(), self.message()))
            }
            Self::InFrame(_, failure) => Some(Diagnostic { message: self.message(), ..failure.diagnostic()? }),
            Self::TooSlow { .. } | Self::Timeout { .. } | Self::Crash { .. } | Self::DeviceError { .. } => None,
        }
    }

    fn message(&self) -> String {
        match self {
            Self::EndlessLoop { work_item: [x, y], limit, is_gpu_limit, .. } => {
                let advice = ". If it is only slow, and your system lets a kernel hold the GPU for longer, raise that time \
                    with the variable CLSCOPE_GPU_SECONDS";
                let advice = if *is_gpu_limit { advice } else { "" };
                format!("it hangs: after {} s, work-item {x}, {y} is still in this loop{advice}", limit.as_secs_f64())
            }
            Self::Unsafe { description, .. } => {
                format!("{description}. That could crash the device, so it runs only when debugged")
            }
            Self::TooSlow { limit } => format!(
                "its work-items finish, but with the checks a launch takes more than {} s. Use a smaller frame, or give \
                 `check`, `profile` or `tune` a higher --time-limit",
                limit.as_secs_f64()
            ),
            Self::Timeout { filter, limit } => {
                let seconds = limit.as_secs_f64();
                format!("{filter}: it hangs: it did not finish a frame in {seconds} s. Look for an endless loop")
            }
            Self::Crash { filter, status } => {
                format!("{filter}: it crashed ({status}). Look for an access out of bounds")
            }
            Self::DeviceError { filter, cause } => format!("{filter}: it crashed or could not run: {cause}"),
            Self::InFrame(frame, failure) => format!("{}. It happened in frame {frame}", failure.message()),
        }
    }
}

impl fmt::Display for KernelFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.diagnostic() {
            Some(diagnostic) => diagnostic.fmt(f),
            None => f.write_str(&self.message()),
        }
    }
}

impl std::error::Error for KernelFailure {}
