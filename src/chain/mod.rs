//! A source and the stages that its frames pass through. Knows neither GL nor egui.

mod builder;
mod feed;
mod file_input;
mod inputs;
mod live_build;
mod origin;
mod outcome;
mod preset;
mod runnable;
mod runner;
mod setup;
mod view;
mod writer;

pub use builder::Builder;
pub use feed::{Coding, Feed, SourceFrame};
pub use file_input::FileInput;
pub use live_build::LiveBuild;
pub use origin::{Input, Origin};
pub use outcome::{Condition, Outcome, Resolution, StageReport, first_failure};
pub use runnable::Invocation;
pub use runner::{Chain, ChainState, KnownFindings, Retained, Substitute};
pub use setup::{MOST_STAGES, Setup, Stage, StageId, stages_before};
pub use view::{Lens, Shown, Span, View};
pub use writer::Writer;
