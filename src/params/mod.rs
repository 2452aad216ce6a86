//! Parameters: each is declared once, for the panel, the command line, presets and the code that reads it.
//!
//! Start with [`params!`].

pub mod declare;
mod input;
mod learnt;
mod param;
mod table;
mod typed;
mod values;

pub use input::{InputSource, is_media_file};
pub use learnt::LearntState;
pub use param::{Kind, Param, Value};
pub use table::Table;
pub(crate) use typed::params;
pub use typed::{Choice, FileParam, FromValue, Params, TableParam, VariantChoice};
pub use values::Values;
