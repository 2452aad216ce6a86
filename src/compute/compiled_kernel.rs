//! What a driver says of the code that it has made for a kernel.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::error::Result;
use crate::lang::Source;

/// Each is absent where the driver does not give it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CompiledKernel {
    pub registers: Option<usize>,
    pub spill_bytes: Option<usize>,
    /// For each work-item.
    pub private_bytes: Option<usize>,
    /// For each work-group, without what its arguments add.
    pub local_bytes: usize,
    /// PTX, for the whole program.
    pub code: Option<String>,
}

impl Context {
    pub fn compiled_kernel(&self, source: &Source, name: &str) -> Result<CompiledKernel> {
        let kernel = self.program(source)?.kernel(name)?;
        // NVIDIA's driver counts a byte for every kernel.
        let local_bytes = if kernel.local_bytes > 1 { kernel.local_bytes } else { 0 };
        let mut compiled = CompiledKernel { local_bytes, ..CompiledKernel::default() };
        let Some(verbose) = self.device.quirks().verbose_option else {
            // Some drivers give every kernel the same size, which says nothing.
            let empty = Source::assemble("empty.cl".as_ref(), "kernel void empty(int unused) {}", false)?;
            let constant = self.program(&empty)?.kernel("empty")?.private_bytes;
            compiled.private_bytes = Some(kernel.private_bytes).filter(|bytes| *bytes != constant);
            return Ok(compiled);
        };
        let (program, log) = self.build_with_log(source, verbose)?;
        let binary = program.get_binaries().ok().and_then(|mut binaries| binaries.pop());
        compiled.code =
            binary.and_then(|binary| String::from_utf8(binary).ok()).map(|code| code.trim_end_matches('\0').to_owned());
        compiled.read_ptxas_log(&log, name);
        Ok(compiled)
    }
}

impl CompiledKernel {
    fn read_ptxas_log(&mut self, log: &str, name: &str) {
        let mut entries = log.split("Compiling entry function '");
        let Some(entry) = entries.find_map(|entry| entry.strip_prefix(name)?.strip_prefix('\'')) else { return };
        let number_before = |words: &str| entry.split_once(words)?.0.split_whitespace().next_back()?.parse().ok();
        self.registers = number_before(" registers");
        self.spill_bytes = number_before(" bytes spill stores");
        self.private_bytes = number_before(" bytes stack frame");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kernel_gets_its_own_figures_from_ptxas() {
        let entry = |name: &str, registers: usize| {
            format!(
                "ptxas info    : Compiling entry function '{name}' for 'sm_90'\nptxas info    : Function properties for {name}\n\
                 ptxas         .     64 bytes stack frame, 8 bytes spill stores, 12 bytes spill loads\n\
                 ptxas info    : Used {registers} registers, used 1 barriers, 4096 bytes smem\n"
            )
        };
        let mut compiled = CompiledKernel::default();
        compiled.read_ptxas_log(&(entry("blur_rows", 14) + &entry("blur", 26)), "blur");
        assert_eq!([compiled.registers, compiled.spill_bytes, compiled.private_bytes], [26, 8, 64].map(Some));
    }
}
