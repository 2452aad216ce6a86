//! Users' kernels: what a file asks for, the launches that follow from that, and the executor that runs them.
//!
//! ```text
//! KernelFile --(frame layout, controls)--> Pipeline --(built kernels, frame uniforms)--> Dispatches --> Executor
//! ```

mod annotation;
mod control;
mod dispatch;
mod executor;
mod file;
mod image_access;
mod inference;
mod interface;
mod live_code;
mod numeric;
mod pipeline;
mod signature;

pub use annotation::replacement;
pub use dispatch::Dispatch;
pub use executor::{BoundDispatch, Executor, Hooks};
#[cfg(test)]
pub use file::without_printf;
pub use file::{IDLE_WATCH, KernelFile};
pub use interface::WORK_GROUP;
pub use numeric::Numeric;
pub use pipeline::{Pass, Pipeline};
pub use signature::{Signature, Space, signatures};
