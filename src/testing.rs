//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::background::Wake;
use crate::chain::Builder;
use crate::compute::{Queue, choose_device};
use crate::worker::Scheduler;

/// The same cases on every run. `CLSCOPE_FUZZ=N` tries N times as many, and new ones.
pub fn seeded(cases: u32) -> ProptestConfig {
    let times: Option<u32> = std::env::var("CLSCOPE_FUZZ").ok().and_then(|times| times.parse().ok());
    let rng_seed = if times.is_some() { RngSeed::Random } else { RngSeed::Fixed(1) };
    ProptestConfig {
        cases: cases.saturating_mul(times.unwrap_or(1)),
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A valid file with a few bytes changed, dropped, added or repeated, or cut short.
pub fn damaged(valid: &[u8]) -> impl Strategy<Value = Vec<u8>> + use<> {
    let valid = valid.to_vec();
    let byte = prop_oneof![any::<u8>(), proptest::sample::select(b"0123456789-.e \n,:/\xff\0".to_vec())];
    proptest::collection::vec((0..9u8, any::<proptest::sample::Index>(), byte), 0..5).prop_map(move |edits| {
        let mut bytes = valid.clone();
        for (kind, at, byte) in edits {
            if bytes.is_empty() {
                break;
            }
            let at = at.index(bytes.len());
            let end = bytes.len();
            match kind {
                0 => bytes.truncate(at),
                1 => drop(bytes.drain(at..end.min(at + 1 + usize::from(byte % 16)))),
                2 => drop(bytes.splice(at..at, bytes[at..end.min(at + usize::from(byte))].to_vec())),
                3 => drop(bytes.splice(at..at, [byte; 12])),
                4 | 5 => bytes.insert(at, byte),
                _ => bytes[at] = byte,
            }
        }
        bytes
    })
}

pub fn queue() -> Queue {
    let queue = Queue::on(choose_device(None).unwrap()).unwrap();
    queue.poison_buffers(true);
    queue
}

/// The viewer's, with guards.
pub fn builder(wake: Wake) -> Builder {
    Builder::in_background(Scheduler::new(&choose_device(None).unwrap(), true), wake)
}
