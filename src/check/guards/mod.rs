//! PLACEHOLDER: the interface of the guards, which checks nothing. The real module replaces this file.

use std::sync::Arc;

use super::runner::{LaunchEvent, Timeout};
use crate::compute::Queue;
use crate::error::{Diagnostic, Result};
use crate::lang::Source;

#[derive(Clone)]
pub struct GuardRequest {
    pub source: Arc<Source>,
    pub kernels: Vec<String>,
    pub largest_group: usize,
}

#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub struct Allowance;

#[allow(dead_code)]
pub enum Verdict {
    Passed(Vec<Diagnostic>),
    OutOfIterations,
}

pub fn is_bad_read(_: &Diagnostic) -> bool {
    false
}

pub struct Guards {
    pub allowance: Allowance,
}

impl Guards {
    pub fn new(_: &Queue, _: &[GuardRequest]) -> Result<Self> {
        Ok(Self { allowance: Allowance })
    }

    pub fn run<T>(&mut self, _: &Queue, work: impl FnOnce() -> Result<T>) -> Result<T> {
        work()
    }

    pub fn verdict(&mut self) -> Result<Verdict> {
        Ok(Verdict::Passed(Vec::new()))
    }

    pub fn run_to_end<T>(
        &mut self,
        _: &Queue,
        timeout: Timeout,
        mut work: impl FnMut() -> Result<T>,
    ) -> Result<(T, Vec<Diagnostic>)> {
        (timeout.on_launch)(LaunchEvent::Starting);
        let result = work()?;
        (timeout.on_launch)(LaunchEvent::Completed);
        Ok((result, Vec::new()))
    }
}
