//! Any memory as a picture, a slice of a volume, or a table.
//!
//! ```text
//! DeclaredMemory --(the user's Interpretation and slice)--> MemoryView --(with its buffer)--> DeviceView
//! ```

mod declared;
mod device;
mod focus;
mod levels;
mod order;
mod survey;
#[cfg(test)]
mod tests;
mod view;

pub use declared::{Column, DeclaredMemory, Interpretation};
pub use device::DeviceView;
pub use focus::{MemoryFocus, MemoryUse, TABLE_PAGE};
pub use levels::{Levels, thumbnail_colours};
pub use survey::{Extreme, ExtremeChoice, Survey};
pub use view::{Axis, MemoryLocation, MemoryView};
