//! The OpenCL C that comes before an instrumented program.

use super::instrument::Mode;
use super::log::Log;
use crate::error::Result;
use crate::lang::{IDLE_WATCH, Source};

pub fn for_mode(mode: Mode) -> Result<String> {
    let header = match mode {
        Mode::Clock => "clock.h",
        Mode::Guards | Mode::Profile => "guard.h",
        Mode::Debug => "debug.h",
    };
    let size_check = format!("typedef char clscope_size[sizeof(clscope_log) == {} ? 1 : -1];\n", size_of::<Log>());
    let watch = if mode == Mode::Debug { "" } else { IDLE_WATCH };
    Ok(format!("{}{size_check}{watch}", Source::built_in(header)?.text))
}
