//! Users' kernels: what a file asks for, the launches that follow from that, and the executor that runs them.
//!
//! ```text
//! KernelText --(signatures, guesses)--> Plan --(layouts, controls)--> Pipeline --(frame, iteration)--> Dispatch
//! ```
//!
//! Start with [`KernelFile`].

mod annotation;
pub mod confinement;
mod control;
mod conversions;
mod data;
mod declarations;
mod diagram;
mod dispatch;
mod evaluate;
mod executor;
mod explain;
mod expression;
mod file;
mod format;
mod guess;
pub mod launch;
mod live_code;
mod numeric;
pub mod pipeline;
mod reflection;
mod signature;
mod text;
pub mod trial;
mod types;
pub mod usage;
mod views;
mod warning;

pub use annotation::{annotations, replacement};
pub use dispatch::{Dispatch, LaunchScope};
pub use executor::{Attempt, BoundDispatch, Executor, Hooks, Resources, Scratch};
pub use expression::{Expression, Number};
#[cfg(test)]
pub use file::without_printf;
pub use file::{IDLE_WATCH, KernelFile};
pub use format::{Format, Order};
pub use guess::{Direction, Plan, WORK_GROUP, names};
pub use launch::LaunchKey;
pub use live_code::with_decided_conditionals;
pub use numeric::Numeric;
pub use pipeline::Pipeline;
pub use signature::{Argument, Signature, signatures};
pub use text::{BuildOption, KernelText, LAUNCH_SUFFIX, is_launch_file, option_words};
pub use types::DataType;
pub use views::{RESULT_VIEW, ResourceViewer, START_LAYER};
pub use warning::{Warning, WarningKind};
