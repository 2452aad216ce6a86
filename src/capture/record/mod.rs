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
mod store;
mod symbols;
mod texture;
mod trim;
mod variables;
mod writer;

pub use inbox::{Outcome, Taken};
pub use launch_file::{appearance_of, image_format};
pub use link::Sources;
pub use programs::{Built, Programs, Revision};
pub use recorder::{Limits, Recorder, Summary};
pub use session::{Controls, Ended, Options, Start, run};
pub use symbols::Symbols;
pub use trim::Trimmed;
pub use writer::LaunchWriter;

use super::orders::{Note, Picture};
use super::stream::Event;
use super::timeline::TimelineBuilder;
use super::wire::{Reply, Request};

/// Gives a live program its orders.
pub trait Director: Send + Sync {
    /// It comes before the program starts.
    fn attach(&self, controls: Controls);

    /// The program waits for the answer, which is made on a thread of its own.
    fn answer(&self, request: Request) -> Reply;
}

/// Takes what the layer reports. Each process's events come in their order.
pub trait Sink {
    /// The program runs, and signals are handled.
    fn begin(&mut self) {}

    fn event(&mut self, process: u64, event: Event);

    /// A launch that the layer has selected. It comes before the event of its command.
    fn launch(&mut self, _process: u64, _taken: &Taken) {}

    fn note(&mut self, _process: u64, _note: Note) {}

    /// With the contents of each half of its place.
    fn picture(&mut self, _picture: Picture, _contents: Vec<Vec<u8>>) {}

    /// It comes every few milliseconds while the program runs. False leaves the program to go on by itself.
    /// The processes are the command's own, which may be only a wrapper, and those that use OpenCL.
    fn tick(&mut self, _processes: &[rustix::process::Pid]) -> bool {
        true
    }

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
