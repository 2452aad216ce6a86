//! Users' kernels: what a file asks for, the launches that follow from that, and the executor that runs them.
//!
//! ```text
//! KernelText --(signatures, guesses)--> Plan --(layouts, controls)--> Pipeline --(frame, iteration)--> Dispatch
//! ```
//!
//! Start with [`KernelFile`].

pub mod confinement;
mod control;
mod conversions;
mod data;
mod declarations;
mod declared_memory;
mod diagram;
mod dispatch;
mod evaluate;
mod executor;
mod explain;
mod expression;
mod file;
mod format;
pub mod graph;
mod guess;
pub mod launch_file;
mod reflection;
mod text;
pub mod trial;
mod views;

pub use declared_memory::is_named_as_labels;
pub use dispatch::{Dispatch, LaunchScope, check_items};
pub use evaluate::parse_sampler;
pub use executor::{BoundDispatch, Executor, Hooks, PipelineOutput, Resources};
pub use expression::{Expression, Number};
pub use file::KernelFile;
pub use format::{Format, Order};
pub use graph::Pipeline;
pub use guess::{Direction, Plan, WORK_GROUP, names};
pub use launch_file::LaunchKey;
pub use reflection::Reflection;
pub use text::{BuildOption, KernelText, LAUNCH_SUFFIX, is_launch_file, join_sources, option_words};
pub use views::{RESULT_VIEW, ResourceViewer, START_LAYER};
