//! What the viewer before this one left behind.

use crate::chain::Setup;

#[derive(Default)]
pub struct Recovery {
    pub last_setup: Option<Setup>,
    /// Whether the last viewer crashed, so that a banner offers its settings.
    pub offers_last_setup: bool,
}
