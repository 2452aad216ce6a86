//! What a kernel file asks for, whatever the frame: its passes, what each argument is bound to, and its controls.

mod reader;
#[cfg(test)]
mod tests;

pub use reader::read;

use super::{Numeric, Signature};
use crate::media::Sample;
use crate::params::Param;

/// The key of the control that every kernel has unless it fixes its own work-group size.
pub const WORK_GROUP: &str = "work_group";

/// The type through which a kernel takes a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FrameType {
    Image,
    /// A buffer of grey or RGBA pixels.
    Buffer {
        sample: Sample,
        colour: bool,
    },
    /// A buffer of the `pixel` or `out_pixel` of `pixel.h`.
    Native,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The output of the pass before, or the stage's input.
    Input,
    /// The stage's input, in any pass.
    Original,
    /// The stage's output for the frame before.
    Previous,
    Output,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Width,
    Height,
    FrameIndex,
    Time,
    Mouse,
    Param(String),
    /// The columns, rows or count of the table with this key.
    Columns(String),
    Rows(String),
    Count(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Binding {
    Frame(Role, FrameType),
    Number(Quantity, Numeric),
    Table(String),
    /// So many bytes for each of `count` elements, or for each work-item.
    Local {
        element_bytes: usize,
        count: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoundKernel {
    pub signature: Signature,
    /// One for each argument.
    pub bindings: Vec<Binding>,
}

/// A control that is a build-time define.
#[derive(Clone, Debug, PartialEq)]
pub struct DefineControl {
    pub name: String,
    pub key: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KernelInterface {
    /// In the order in which they run. Never empty.
    pub passes: Vec<BoundKernel>,
    pub params: Vec<Param>,
    pub defines: Vec<DefineControl>,
    pub gray_output: bool,
    pub float_output: bool,
}

impl KernelInterface {
    pub fn bindings(&self) -> impl Iterator<Item = &Binding> {
        self.passes.iter().flat_map(|pass| &pass.bindings)
    }

    pub fn reads_previous(&self) -> bool {
        self.bindings().any(|binding| matches!(binding, Binding::Frame(Role::Previous, _)))
    }

    pub fn uses(&self, wanted: &Quantity) -> bool {
        self.bindings().any(|binding| matches!(binding, Binding::Number(quantity, _) if quantity == wanted))
    }
}
