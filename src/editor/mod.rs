//! What the editor does with text: edits, undo, search, highlighting and knowledge of the language. Knows no egui.
//!
//! Positions count characters, and lines count from 0. No work for one key depends on the length of the file.
//! Start with [`Document`].

mod brackets;
mod buffer;
mod built_ins;
mod completion;
mod document;
mod editing;
mod highlight;
mod movement;
mod numbers;
mod search;
mod symbols;
#[cfg(test)]
mod tests;

pub use buffer::{Buffer, Selection, Version};
pub use completion::{Completion, Help};
pub use document::{Document, Draft};
pub use highlight::Style;
pub use movement::{Motion, TAB_WIDTH, column_of, index_at_column};
pub use numbers::NumberDrag;
pub use search::Search;
pub use symbols::SymbolIndex;
