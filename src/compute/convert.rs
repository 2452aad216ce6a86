//! Converts frames to another pixel format. Values are scaled so that white stays white.

use super::{Frame, Kernel, Program, Queue};
use crate::error::{Error, Result};
use crate::lang::Defines;
use crate::media::Layout;

pub struct Convert {
    /// `None` when there is nothing to do.
    kernel: Option<Kernel>,
    to: Layout,
}

impl Convert {
    /// `build` is how the caller builds a file of `kernels/`.
    pub fn new<E: From<Error>>(
        from: Layout,
        to: Layout,
        build: impl FnOnce(&str, &Defines) -> Result<Program, E>,
    ) -> Result<Self, E> {
        if from == to {
            return Ok(Self { kernel: None, to });
        }
        Ok(Self { kernel: Some(build("convert.cl", &Defines::pixels(from, to))?.kernel("convert")?), to })
    }

    pub fn run(&self, queue: &Queue, input: &Frame) -> Result<Frame> {
        let Some(kernel) = &self.kernel else { return Ok(input.clone()) };
        let output = queue.frame(self.to)?;
        let count = self.to.size.area();
        queue.run(kernel, [count, 1], &[input, &output, &(count as i32)])?;
        Ok(output)
    }
}
