//! Endless loops. The [runner](crate::check::runner) raises their allowance, and fails when the time is up.

use super::Check;

pub const CHECK: Check = Check { name: "endless loops", ..Check::EMPTY };
