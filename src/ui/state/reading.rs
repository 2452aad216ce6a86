//! Reading a large kernel takes longer than a frame, so the window has it done on another thread.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::State;
use crate::background::Task;
use crate::error::Result;

/// Most kernels are read within this time, and their stages then change in the same frame of the window.
const WINDOW_WAIT: Duration = Duration::from_millis(10);

type Apply = Box<dyn FnOnce(&mut State) -> Result<()> + Send>;
type Start = Box<dyn FnOnce(&State) -> Task<Apply>>;

/// Reads run in turn, so that each starts from what the one before has changed.
#[derive(Default)]
pub struct Reading {
    waiting: VecDeque<Start>,
    running: Option<Task<Apply>>,
    /// Otherwise each read is waited for to its end.
    pub is_in_window: bool,
}

impl State {
    /// When its turn comes, `take` gets what is needed from the state, `read` runs on another thread, and `apply`
    /// changes the state. An error comes from this call, or from a later [`Self::follow_reading`].
    pub(super) fn read<Taken: Send + 'static, Read: Send + 'static>(
        &mut self,
        take: impl FnOnce(&Self) -> Taken + 'static,
        read: impl FnOnce(Taken) -> Result<Read> + Send + 'static,
        apply: impl FnOnce(&mut Self, Read) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.reading.waiting.push_back(Box::new(move |state| {
            let taken = take(state);
            Task::spawn("reading a kernel", Arc::new(|| ()), move |_| {
                let read = read(taken)?;
                Ok(Box::new(move |state: &mut Self| apply(state, read)) as Apply)
            })
        }));
        self.follow_reading().map(drop)
    }

    /// Applies the reads that have ended. Returns the time after which to call it again, if some have not.
    pub fn follow_reading(&mut self) -> Result<Option<Duration>> {
        loop {
            let (task, wait) = match self.reading.running.take() {
                Some(task) => (task, Duration::ZERO),
                None => {
                    let Some(start) = self.reading.waiting.pop_front() else { return Ok(None) };
                    (start(self), if self.reading.is_in_window { WINDOW_WAIT } else { Duration::MAX })
                }
            };
            let Some(apply) = task.wait(wait) else {
                self.reading.running = Some(task);
                return Ok(Some(WINDOW_WAIT));
            };
            apply?(self)?;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::{Origin, Setup};

    #[test]
    fn the_window_goes_on_during_a_slow_read_and_later_reads_see_its_result() {
        let mut state = State::new(Setup::new(Origin::demo()), Default::default());
        state.reading.is_in_window = true;
        let (release, held) = std::sync::mpsc::channel();
        let set_speed = |state: &mut State, speed| {
            state.transport.speed = speed;
            Ok(())
        };
        state.read(|_| (), move |()| Ok(held.recv().unwrap()), set_speed).unwrap();
        state.read(|state| state.transport.speed, |speed| Ok(speed + 1.0), set_speed).unwrap();
        assert_eq!(state.transport.speed, 1.0);
        release.send(5.0).unwrap();
        while let Some(delay) = state.follow_reading().unwrap() {
            std::thread::sleep(delay);
        }
        assert_eq!(state.transport.speed, 6.0);
    }
}
