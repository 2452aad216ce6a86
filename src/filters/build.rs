//! What an algorithm is given to build itself with.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::Border;
use crate::compute::{BuildResult, BuiltConversion, Conversion, Convert, Device, Program, ProgramLoader, Queue};
use crate::lang::{Defines, Source};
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
    /// The queue's, but its limit on work-groups may have been lowered.
    device: &'a Device,
    /// The most work-items of a kernel that was built for more.
    pub(super) missed_group_limit: Cell<Option<usize>>,
}

impl<'a> BuildContext<'a> {
    pub(super) fn new(
        loader: &'a ProgramLoader<'a>,
        device: &'a Device,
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
            device,
            missed_group_limit: Cell::new(None),
        }
    }

    pub(super) fn into_files(self) -> Vec<String> {
        self.files.into_inner()
    }

    pub fn device(&self) -> &Device {
        self.device
    }

    /// Whether `auto` takes a `vectors` variant. It does not if that would pass over the user's copy of another file.
    pub fn prefers_vectors(&self) -> bool {
        self.device.has_vector_units() && self.replacement.is_none_or(|(file, _)| file.ends_with("_vectors.cl"))
    }

    /// Whether the user has a copy of this file, which a faster kernel must then not stand in for.
    pub fn has_copy_of(&self, file: &str) -> bool {
        self.replacement.is_some_and(|(replaced, _)| replaced == file)
    }

    /// Whether a 3 x 3 kernel that takes four pixels at a time stands in for `file`. It would spill with few registers.
    pub fn prefers_quads_to(&self, file: &str, [from, to]: [Layout; 2]) -> bool {
        from.has_four_bytes() && to == from && !self.device.has_few_registers() && !self.has_copy_of(file)
    }

    /// Builds a file of `kernels/`, or the user's copy of it.
    pub fn program(&self, file: &str, defines: &Defines) -> BuildResult<Program> {
        self.files.borrow_mut().push(file.to_owned());
        let source = match self.replacement {
            Some((replaced, own)) if replaced == file => own.clone(),
            _ => Source::built_in(file)?,
        };
        let program = self.loader.load(&source.with_defines(&defines.clone().for_device(self.device())))?;
        self.missed_group_limit
            .set(self.missed_group_limit.get().into_iter().chain(program.missed_group_limit()).min());
        Ok(program)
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
