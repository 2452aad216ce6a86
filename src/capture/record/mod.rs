//! Following a running program. Start with [`run`], which feeds a [`Sink`] such as the [`Recorder`].

mod arguments;
mod feeds;
mod inbox;
mod launch_file;
mod link;
mod memory;
mod program;
mod programs;
mod recorder;
mod server;
mod session;
mod shape;
mod source_files;
mod store;
mod symbols;
mod texture;
mod trim;
mod variables;
mod writer;

pub use inbox::Taken;
pub use programs::Programs;
pub use recorder::{Limits, Recorder, Summary};
pub use session::{Ended, Options, Start, run};
pub use source_files::SourceFiles;
pub use symbols::Symbols;
pub use trim::Trimmed;
pub use writer::LaunchWriter;

use super::stream::Event;
use super::timeline::TimelineBuilder;

/// Takes what the layer reports. Each process's events come in their order.
pub trait Sink {
    /// The program runs, and signals are handled.
    fn begin(&mut self) {}

    fn event(&mut self, process: u64, event: Event);

    /// A launch that the layer has selected. It comes before the event of its command.
    fn launch(&mut self, _process: u64, _taken: &Taken) {}

    /// It wants nothing more, so the program can go on undisturbed.
    fn is_full(&self) -> bool {
        false
    }
}

impl Sink for TimelineBuilder {
    fn event(&mut self, process: u64, event: Event) {
        self.take(process, event);
    }

    fn is_full(&self) -> bool {
        Self::is_full(self)
    }
}
