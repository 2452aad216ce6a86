//! A source and the stages that its frames pass through. The viewer and every command run this same chain.
//! Knows neither GL nor egui.

pub mod catalogue;
mod feed;
mod origin;
mod outcome;
mod preset;
mod runner;
mod setup;
mod slot;
mod view;

pub use feed::{Feed, Taken};
pub use origin::{Input, Origin};
pub use outcome::{Condition, Outcome, StageReport};
pub use runner::{Chain, Look};
pub use setup::{MOST_STAGES, Setup, Stage, StageId};
pub use slot::Backstage;
pub use view::{Lens, Shown, Span, View};
