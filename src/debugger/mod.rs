//! Runs a stage, and hands its launches to [`crate::check`].

pub mod results;
pub mod session;

pub use results::Results;
