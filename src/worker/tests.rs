use serde::{Deserialize, Serialize};

use super::server::Server;
use super::*;
use crate::compute::choose_device;

#[derive(Serialize, Deserialize)]
pub struct PanicJob;

impl Job for PanicJob {
    const NAME: &str = "panic";
    type Output = ();

    fn run(self, server: &mut Server) -> Result<()> {
        server.progress.enter(Phase::Compiling);
        panic!("on purpose")
    }
}

#[test]
fn a_panic_is_reported_as_that_with_its_phase_and_the_worker_is_not_kept() {
    let mut worker = Worker::new(&choose_device(None).unwrap(), USUAL_LIMIT);
    assert_eq!(worker.ask("k.cl", PanicJob), Err(Error::internal("the worker panicked: on purpose (while compiling)")));
    assert!(worker.connection.is_none());
}

#[test]
fn only_a_running_kernel_is_said_to_hang_or_crash() {
    let worker = Worker::new(&choose_device(None).unwrap(), USUAL_LIMIT);
    let died = || Interruption::Died("signal: 11".to_owned());
    for (interruption, phase, expected) in [
        (Interruption::TimedOut, Phase::Checking, "its work-items finish"),
        (Interruption::TimedOut, Phase::Running, "k.cl: it hangs"),
        (Interruption::TimedOut, Phase::FirstLaunch, "k.cl: the worker was still compiling for the first launch"),
        (Interruption::TimedOut, Phase::Reading, "k.cl: the worker was still reading"),
        (died(), Phase::Running, "k.cl: it crashed (signal: 11)"),
        (died(), Phase::Compiling, "k.cl: the worker crashed while compiling (signal: 11)"),
    ] {
        let said = worker.explain("k.cl", interruption, phase).to_string();
        assert!(said.starts_with(expected), "{said}");
    }
}
