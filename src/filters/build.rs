//! What an algorithm is given to build itself with.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Border, copy};
use crate::compute::{BuildResult, BuiltConversion, Conversion, Convert, Device, Program, ProgramLoader, Queue};
use crate::lang::{Defines, Source};
use crate::media::Layout;
use crate::stage::InputLayouts;

pub struct BuildContext<'a> {
    pub queue: &'a Queue,
    pub input: Layout,
    /// The layouts of the further inputs, by their keys.
    pub others: &'a BTreeMap<String, Layout>,
    loader: &'a ProgramLoader<'a>,
    /// A file of `kernels/`, and the user's copy of it.
    replacement: Option<(&'a str, &'a Source)>,
    /// The files of `kernels/` that have been asked for, each with its defines.
    files: RefCell<Vec<(String, Defines)>>,
    /// The queue's device, whose limit on work-groups may have been lowered.
    device: &'a Device,
    /// If a kernel requires a larger work-group than it can have: the most work-items that it can have.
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
        self.files.into_inner().into_iter().map(|(file, _)| file).collect()
    }

    /// The defines that `file` was first asked for with, if it has been.
    pub(super) fn defines_of(&self, file: &str) -> Option<Defines> {
        self.files.borrow().iter().find(|(name, _)| name == file).map(|(_, defines)| defines.clone())
    }

    pub fn device(&self) -> &Device {
        self.device
    }

    /// Whether a 3 x 3 kernel can take four pixels at a time. With few registers it would spill.
    pub fn prefers_quads(&self, from: Layout, to: Layout) -> bool {
        from.has_four_bytes() && to == from && !self.device.has_few_registers()
    }

    /// Builds a file of `kernels/`, or the user's copy of it.
    pub fn program(&self, file: &str, defines: &Defines) -> BuildResult<Program> {
        let defines = defines.clone().for_device(self.device());
        if self.defines_of(file).is_none() {
            self.files.borrow_mut().push((file.to_owned(), defines.clone()));
        }
        let program = match self.replacement {
            Some((replaced, source)) if replaced == file => copy::build(self.loader, file, source, &defines)?,
            _ => self.loader.load(&Source::built_in(file)?.with_defines(&defines))?,
        };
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
