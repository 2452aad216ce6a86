//! A log of a queue's commands, with their times on the device.

use std::sync::Arc;

use opencl3::event::Event;

use crate::error::{ClContext, Result};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub name: Arc<str>,
    /// Absent for a fill or a copy.
    pub group: Option<[usize; 3]>,
    pub local_bytes: usize,
    pub private_bytes: usize,
    /// All its buffers' and images' bytes, as if each were touched once.
    pub traffic_bytes: usize,
    /// Seconds after the first command of its log began.
    pub start: f64,
    pub seconds: f64,
}

#[derive(Default)]
pub struct LaunchLog(pub(super) Vec<(Launch, Event)>);

impl LaunchLog {
    /// Known once the queue has finished.
    pub fn timed(self) -> Result<Vec<Launch>> {
        let mut origin = None;
        let time = |(launch, event): (Launch, Event)| {
            // On NVIDIA an event can lag behind its finished queue, and then has no times yet.
            event.wait().doing("running kernels")?;
            let start = event.profiling_command_start().doing("reading a time")?;
            let end = event.profiling_command_end().doing("reading a time")?;
            let since = |later: u64, earlier: u64| later.saturating_sub(earlier) as f64 * 1e-9;
            Ok(Launch { start: since(start, *origin.get_or_insert(start)), seconds: since(end, start), ..launch })
        };
        self.0.into_iter().map(time).collect()
    }
}
