//! The user's choices of how a stage's memory is shown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Axis, Interpretation};

/// The number of rows in a page of a table.
pub const TABLE_PAGE: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum MemoryUse {
    /// A command wants all of the resource, as it is declared.
    #[default]
    Saving,
    /// The window wants one slice.
    Showing,
    /// The window also wants the values that the slice's picture would round.
    Comparing,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemoryFocus {
    pub purpose: MemoryUse,
    /// By the resource's name.
    pub interpretations: BTreeMap<String, Interpretation>,
    /// A volume is sliced across this axis.
    pub axis: Axis,
    /// The position that a volume's slices go through. `None` for the centre.
    pub position: Option<[usize; 3]>,
    /// The element that holds this byte is marked, and the slices go through it instead.
    pub marked_byte: Option<usize>,
    /// The table's rows are wanted from this page and the next.
    pub table_page: usize,
    /// The name and the layer of a second resource, which is shown beside the first.
    pub beside: Option<(String, usize)>,
}
