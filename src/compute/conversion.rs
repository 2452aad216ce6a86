//! A built-in kernel that makes one buffer from others, described as data so that it can also be exported.

use super::{Buffer, BuildResult, Frame, Kernel, ProgramLoader, Queue, ToArg};
use crate::error::Result;
use crate::lang::{Defines, Source};
use crate::media::{Layout, Size};

/// Its kernel takes the inputs, the output, and the `int2` sizes `from` and `to`.
#[derive(Clone, Debug, PartialEq)]
pub struct Conversion {
    /// Of `kernels/`.
    pub file: &'static str,
    pub kernel: &'static str,
    pub defines: Defines,
    pub from: Size,
    pub to: Size,
    /// The kernel checks its own bounds.
    pub items: [usize; 2],
    pub output_bytes: usize,
}

impl Conversion {
    /// The layouts must have the same lanes.
    pub fn resample(from: Layout, to: Layout, is_nearest: bool) -> Self {
        Self {
            file: "resample.cl",
            kernel: "resample",
            defines: Defines::pixels(from, to).flag("NEAREST", is_nearest),
            from: from.size,
            to: to.size,
            items: [to.size.width, to.size.height],
            output_bytes: to.bytes(),
        }
    }

    pub fn source(&self) -> Result<Source> {
        Ok(Source::built_in(self.file)?.with_defines(&self.defines))
    }

    pub fn build(self, loader: &ProgramLoader) -> BuildResult<BuiltConversion> {
        Ok(BuiltConversion { kernel: loader.load_auxiliary(&self.source()?)?.kernel(self.kernel)?, conversion: self })
    }

    /// It waits for the compiler the first time.
    pub fn build_now(self, queue: &Queue) -> Result<BuiltConversion> {
        Ok(BuiltConversion { kernel: queue.program(self.file, &self.defines)?.kernel(self.kernel)?, conversion: self })
    }
}

pub struct BuiltConversion {
    pub conversion: Conversion,
    pub kernel: Kernel,
}

impl BuiltConversion {
    pub fn run(&self, queue: &Queue, inputs: &[&Buffer]) -> Result<Buffer> {
        let Conversion { from, to, items, output_bytes, .. } = self.conversion;
        let output = queue.buffer(output_bytes)?;
        let [from, to] = [from, to].map(|size| [size.width as i32, size.height as i32]);
        let args: Vec<&dyn ToArg> =
            inputs.iter().map(|input| *input as &dyn ToArg).chain([&output as &dyn ToArg, &from, &to]).collect();
        queue.run(&self.kernel, items, &args).map(|()| output)
    }
}

/// For a frame that is resized now and then. It waits for the compiler the first time.
pub fn resample_now(queue: &Queue, frame: &Frame, size: Size, is_nearest: bool) -> Result<Frame> {
    let layout = Layout { size, ..frame.layout };
    let buffer =
        Conversion::resample(frame.layout, layout, is_nearest).build_now(queue)?.run(queue, &[&frame.buffer])?;
    Ok(Frame { layout, buffer })
}
