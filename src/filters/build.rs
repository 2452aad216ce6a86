//! What an algorithm is given to build itself with.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::Border;
use crate::compute::{
    BuildResult, BuiltConversion, Conversion, Convert, Defines, Device, Program, ProgramLoader, Queue, Source,
};
use crate::media::Layout;
use crate::stage::InputLayouts;

pub struct BuildContext<'a> {
    pub queue: &'a Queue,
    pub input: Layout,
    /// Of its further inputs, by their keys.
    pub others: &'a BTreeMap<String, Layout>,
    loader: &'a ProgramLoader<'a>,
    /// A file of `kernels/`, and the user's copy of it.
    replacement: Option<(&'a str, &'a Source)>,
    /// The files of `kernels/` that have been asked for.
    files: RefCell<Vec<String>>,
}

impl<'a> BuildContext<'a> {
    pub(super) fn new(
        loader: &'a ProgramLoader<'a>,
        layouts: &'a InputLayouts,
        replacement: Option<(&'a str, &'a Source)>,
    ) -> Self {
        Self {
            queue: loader.queue,
            input: layouts.frame,
            others: &layouts.others,
            loader,
            replacement,
            files: RefCell::default(),
        }
    }

    pub(super) fn into_files(self) -> Vec<String> {
        self.files.into_inner()
    }

    pub fn device(&self) -> &Device {
        self.queue.device()
    }

    /// Builds a file of `kernels/`, or the user's copy of it.
    pub fn program(&self, file: &str, defines: &Defines) -> BuildResult<Program> {
        self.files.borrow_mut().push(file.to_owned());
        let source = match self.replacement {
            Some((replaced, own)) if replaced == file => own.clone(),
            _ => Source::built_in(file)?,
        };
        self.loader.load(&source.with_defines(&defines.clone().for_device(self.device())))
    }

    pub fn convert(&self, from: Layout, to: Layout) -> BuildResult<Convert> {
        Convert::new(from, to, |file, defines| self.program(file, defines))
    }

    pub fn conversion(&self, conversion: Conversion) -> BuildResult<BuiltConversion> {
        Ok(BuiltConversion {
            kernel: self.program(conversion.file, &conversion.defines)?.kernel(conversion.kernel)?,
            conversion,
        })
    }

    /// What `border.h` needs, for a kernel whose output has the layout of its input.
    pub fn bordered(&self, border: Border) -> Defines {
        border.define(Defines::pixels(self.input, self.input))
    }
}
