//! Keeps NVIDIA's warps in lockstep, as they were before Volta.
//!
//! Inside a function that waits on memory, a newer warp may split for good. The compiler still takes it for whole after the
//! call, and its halves then spoil each other's uniform registers. Code for an older target has no such splits.

/// The driver accepts this option and ignores it, so [`retargeted`] applies it to the PTX.
pub const LOCKSTEP_OPTION: &str = "-cl-nv-arch sm_60";

pub(super) fn retargeted(binary: &[u8]) -> Option<Vec<u8>> {
    let (before, after) = str::from_utf8(binary).ok()?.split_once("\n.target sm_")?;
    let rest = after.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    Some(format!("{before}\n.target sm_60{rest}").into_bytes())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_target_changes() {
        let ptx = |target: &str| {
            format!("// sm_90\n.version 9.0\n.target {target}, texmode_independent\n.entry k").into_bytes()
        };
        assert_eq!(super::retargeted(&ptx("sm_90a")), Some(ptx("sm_60")));
        assert_eq!(super::retargeted(b"\x7fELF\xff"), None);
    }
}
