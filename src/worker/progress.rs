//! The worker's account of what it is doing, by which its parent tells a slow compile from a hang.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Seek};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::BUILD_LIMIT;
use super::protocol::{Event, Phase, encode, write_frame};
use super::socket::Socket;
use crate::check::runner::{LaunchEvent, Timeout};
use crate::compute::{Kernel, NdRange, Queue, ToArg};
use crate::process;

/// Added to a launch's time before the parent gives up, for a busy machine.
const SLACK: Duration = Duration::from_secs(2);
/// An instrumented launch ends by itself a little after the limit, and must not be killed before that.
const LIMITS_PER_INSTRUMENTED_LAUNCH: u32 = 3;
const MOST_PRINTED_BYTES: usize = 1 << 16;

/// The present phase, and when its time is up.
pub type SharedPhase = Arc<Mutex<(Phase, Instant)>>;

pub struct Progress {
    socket: Socket,
    /// Otherwise the worker is a thread, which may neither exit nor read stdout.
    is_process: bool,
    pub shared_phase: SharedPhase,
    /// How long the job's stage may take for one frame.
    pub limit: Cell<Duration>,
    /// While present, every launch is waited for, and its time is taken off this.
    budget: Cell<Option<Duration>>,
    /// The phase of the next launch.
    running: Cell<Phase>,
    /// What the job's completed launches have printed.
    printed: RefCell<String>,
    stdout: Option<File>,
}

impl Progress {
    pub fn new(socket: Socket, is_process: bool) -> Self {
        Self {
            socket,
            is_process,
            shared_phase: Arc::new(Mutex::new((Phase::Starting, Instant::now()))),
            limit: Cell::default(),
            budget: Cell::default(),
            running: Cell::new(Phase::Running),
            printed: RefCell::default(),
            stdout: is_process.then(process::stdout_as_file).flatten(),
        }
    }

    pub fn phase(&self) -> Phase {
        self.shared_phase.lock().0
    }

    /// For a phase in which none of the user's code can hang.
    pub fn enter(&self, phase: Phase) {
        self.enter_for(phase, BUILD_LIMIT);
    }

    fn enter_for(&self, phase: Phase, allowed: Duration) {
        *self.shared_phase.lock() = (phase, Instant::now() + allowed);
        self.send(&encode(&Event::Phase { phase, allowed }).unwrap_or_default());
    }

    pub fn finish_job(&self, result: &[u8]) {
        self.take_printed();
        self.budget.set(None);
        *self.shared_phase.lock() = (Phase::Reading, Instant::now());
        self.send(&encode(&Event::Done).unwrap_or_default());
        self.send(result);
    }

    /// If the parent has gone, the process ends here, between two launches.
    fn send(&self, frame: &[u8]) {
        if write_frame(&self.socket, frame).is_err() && self.is_process {
            process::exit_with_group();
        }
    }

    /// Does a job, and reports the phases of its launches. A kernel's first launch with each range is always waited
    /// for, since PoCL compiles then.
    pub fn watching<T>(&self, queue: &Queue, job: impl FnOnce() -> T) -> T {
        // The values keep the sources alive, so that no address is used twice.
        let mut launched = HashMap::new();
        let mut watch = |kernel: &Kernel, range: NdRange, args: &[&dyn ToArg]| {
            let key = (Arc::as_ptr(&kernel.source), kernel.name.clone(), range.global(), range.group(), range.offset);
            let is_first = launched.insert(key, kernel.source.clone()).is_none();
            let budget = self.budget.get();
            if !is_first && budget.is_none() {
                return queue.launch(kernel, range, args);
            }
            let allowed = budget.unwrap_or(LIMITS_PER_INSTRUMENTED_LAUNCH * self.limit.get() + SLACK);
            let outer = self.phase();
            queue.finish()?;
            if is_first && queue.device().quirks().compiles_at_first_launch {
                self.enter(Phase::FirstLaunch);
                queue.launch_and_wait_for_start(kernel, range, args)?;
                self.enter_for(self.running.get(), allowed);
            } else {
                self.enter_for(self.running.get(), allowed);
                queue.launch(kernel, range, args)?;
            }
            let start = Instant::now();
            queue.finish()?;
            self.budget.set(budget.map(|budget| budget.saturating_sub(start.elapsed())));
            self.enter(outer);
            Ok(())
        };
        queue.intercepted(&mut watch, job)
    }

    /// Does `work`, whose kernels may run for `limit` in all. The time that they take to compile does not count.
    pub fn within<T>(&self, limit: Duration, work: impl FnOnce() -> T) -> T {
        let outer = self.budget.replace(Some(limit + SLACK));
        let result = work();
        self.budget.set(outer);
        result
    }

    /// The same for kernels that have all run in this job. Nothing waits between the launches, so they can be timed.
    pub fn back_to_back<T>(&self, limit: Duration, work: impl FnOnce() -> T) -> T {
        let outer = self.phase();
        self.enter_for(Phase::Running, limit + SLACK);
        let result = work();
        self.enter(outer);
        result
    }

    /// Gives `work` the timeout for its instrumented launches.
    pub fn instrumented<T>(&self, limit: Duration, work: impl FnOnce(Timeout) -> T) -> T {
        let on_launch = |event| match event {
            LaunchEvent::Starting | LaunchEvent::StartingChecked => {
                let is_checked = matches!(event, LaunchEvent::StartingChecked);
                self.running.set(if is_checked { Phase::Checking } else { Phase::Running });
                // What a launch printed before it was cut short is printed again by the next.
                self.read_stdout();
                self.budget.set(Some(LIMITS_PER_INSTRUMENTED_LAUNCH * limit + SLACK));
            }
            LaunchEvent::Completed => {
                self.keep_printed();
                self.running.set(Phase::Running);
                self.budget.set(None);
            }
        };
        let result = work(Timeout { limit, on_launch: &on_launch });
        self.running.set(Phase::Running);
        self.budget.set(None);
        result
    }

    /// Empties the file that stdout is, and gives the beginning of what it held.
    fn read_stdout(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        if let Some(mut file) = self.stdout.as_ref() {
            process::flush_c_output();
            if file.stream_position().is_ok_and(|position| position == 0) {
                return bytes;
            }
            // If stdout is no file, nothing that was printed is shown.
            let _ = file.rewind().and_then(|()| file.take(MOST_PRINTED_BYTES as u64).read_to_end(&mut bytes));
            let _ = file.set_len(0).and_then(|()| file.rewind());
        }
        bytes
    }

    /// Each launch's text begins on a line of its own.
    fn keep_printed(&self) {
        let more = self.read_stdout();
        let mut printed = self.printed.borrow_mut();
        if !more.is_empty() && printed.len() < MOST_PRINTED_BYTES {
            if !printed.is_empty() && !printed.ends_with('\n') {
                printed.push('\n');
            }
            *printed += &String::from_utf8_lossy(&more);
        }
    }

    /// What the job's kernels have printed so far.
    pub fn take_printed(&self) -> String {
        self.keep_printed();
        self.printed.take()
    }
}
