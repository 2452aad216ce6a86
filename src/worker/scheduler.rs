//! Shares a few workers among all that the viewer does in the background.
//!
//! A job is a [`Task`] that holds a worker while it runs. Dropping the task cancels the job, whether it waits or runs.
//! So whoever keeps one task for a purpose, and replaces it with the next, has the newest win.

use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, LazyLock, Weak};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::{COMMAND_LIMIT, USUAL_LIMIT, Worker};
use crate::background::{Cancellation, Task, Wake};
use crate::compute::Device;
use crate::error::Result;

/// Those that build ahead come on top.
const MOST_WORKERS: usize = 3;
/// Starting a driver takes longer than a small job does, so a worker waits this long for the next job before it ends.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// How often a waiting job looks whether it has been cancelled.
const POLL: Duration = Duration::from_millis(25);

/// How many workers may build ahead at once. Each is a process, since a driver compiles one program at a time.
pub fn workers_building_ahead() -> usize {
    // Counting the cores reads files, and the debugger asks on every frame.
    static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    (*CORES / 3).clamp(1, 4)
}

/// The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// A stage of a command such as `render`.
    Command,
    /// A frame that cannot be made in the viewer's process.
    Frame,
    /// A stage's new version, before its picture is shown.
    Build,
    /// The editor's unsaved text.
    Typing,
    Debugging,
    /// The debugger's builds of the kernels to which the next hop may lead.
    NextHop,
    /// An edit against the save before it.
    Review,
    /// The time on a stage's card and its warnings, after its values have changed.
    Retrial,
    /// A thumbnail in the history of saves.
    Preview,
    Diff,
    Profiling,
    VariantProfiling,
    /// The table of two kernels side by side.
    Costs,
    Replay,
    Tuning,
    /// Controls, for the best figure against a reference.
    Sweeping,
    /// The variants of a stage that is left at `auto`. It gives way to any job that waits.
    AutoTiming,
}

impl Purpose {
    fn limit(self) -> Duration {
        match self {
            Self::Command => COMMAND_LIMIT,
            // Instrumented builds, and badly chosen settings, are slower than the kernel that the viewer runs.
            Self::Debugging
            | Self::NextHop
            | Self::Diff
            | Self::Profiling
            | Self::VariantProfiling
            | Self::Costs
            | Self::Replay
            | Self::Tuning
            | Self::Sweeping => 2 * USUAL_LIMIT,
            _ => USUAL_LIMIT,
        }
    }

    /// Such jobs measure time or load the device for long, so they run one at a time. That also leaves workers for
    /// the urgent ones.
    fn is_exclusive(self) -> bool {
        self >= Self::Review
    }
}

/// Jobs start in the order of these.
type Ticket = (Purpose, u64);

struct Idle {
    worker: Worker,
    last_purpose: Purpose,
    since: Instant,
}

#[derive(Default)]
struct State {
    tickets_given: u64,
    is_stopped: bool,
    waiting: Vec<Ticket>,
    running: Vec<(Ticket, Cancellation)>,
    idle: Vec<Idle>,
    /// Present while a thread ends the idle workers. Dropping it ends that thread.
    reaper: Option<Sender<()>>,
}

impl State {
    fn next_to_start(&self) -> Option<Ticket> {
        let has_exclusive = self.running.iter().any(|((purpose, _), _)| purpose.is_exclusive());
        let ahead = self.running.iter().filter(|((purpose, _), _)| *purpose == Purpose::NextHop).count();
        let has_room = |purpose: Purpose| match purpose {
            Purpose::NextHop => ahead < workers_building_ahead(),
            _ => self.running.len() - ahead < MOST_WORKERS && !(has_exclusive && purpose.is_exclusive()),
        };
        self.waiting.iter().filter(|(purpose, _)| has_room(*purpose)).min().copied()
    }

    /// A worker keeps its last stage's programs, so it goes back to the same purpose if it can.
    fn take_idle(&mut self, purpose: Purpose) -> Option<Worker> {
        let preference = |idle: &Idle| (idle.last_purpose == purpose, idle.since);
        let index = (0..self.idle.len()).max_by_key(|&index| preference(&self.idle[index]))?;
        Some(self.idle.swap_remove(index).worker)
    }
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

/// Belongs to one device. Clones share their workers.
#[derive(Clone)]
pub struct Scheduler {
    shared: Arc<Shared>,
    device: Device,
    pub uses_guards: bool,
}

impl Scheduler {
    pub fn new(device: &Device, uses_guards: bool) -> Self {
        Self { shared: Arc::default(), device: device.clone(), uses_guards }
    }

    /// Does `work` on a thread of its own, once a worker is free for it.
    pub fn submit<T: Send + 'static>(
        &self,
        purpose: Purpose,
        wake: Wake,
        work: impl FnOnce(&mut Worker, &Cancellation) -> Result<T> + Send + 'static,
    ) -> Task<T> {
        let scheduler = self.clone();
        Task::spawn("a background job", wake, move |cancellation| {
            work(&mut *scheduler.lease(purpose, cancellation)?, cancellation)
        })
    }

    /// Waits for this job's turn. Fails if it is cancelled before that.
    pub fn lease(&self, purpose: Purpose, cancellation: &Cancellation) -> Result<Lease> {
        let mut state = self.shared.state.lock();
        state.tickets_given += 1;
        let ticket = (purpose, state.tickets_given);
        state.waiting.push(ticket);
        while state.next_to_start() != Some(ticket) && !cancellation.is_cancelled() && !state.is_stopped {
            if let Some((_, other)) = state.running.iter().find(|((other, _), _)| *other == Purpose::AutoTiming)
                && purpose != Purpose::AutoTiming
            {
                other.cancel();
            }
            self.shared.changed.wait_for(&mut state, POLL);
        }
        state.waiting.retain(|other| *other != ticket);
        self.shared.changed.notify_all();
        if state.is_stopped {
            cancellation.cancel();
        }
        cancellation.check()?;
        state.running.push((ticket, cancellation.clone()));
        let mut worker = state.take_idle(purpose).unwrap_or_else(|| Worker::new(&self.device, purpose.limit()));
        worker.limit = purpose.limit();
        worker.uses_guards = self.uses_guards;
        worker.lets_slow_work_finish = purpose == Purpose::Command && self.device.is_cpu();
        worker.cancellation = cancellation.clone();
        Ok(Lease { worker: Some(worker), ticket, scheduler: self.clone() })
    }

    /// Cancels every job, and waits until no worker is left.
    pub fn stop(&self) {
        let mut state = self.shared.state.lock();
        state.is_stopped = true;
        while !state.running.is_empty() {
            for (_, cancellation) in &state.running {
                cancellation.cancel();
            }
            self.shared.changed.wait(&mut state);
        }
        state.idle.clear();
    }
}

/// A worker that goes back to its scheduler when this is dropped.
pub struct Lease {
    worker: Option<Worker>,
    ticket: Ticket,
    scheduler: Scheduler,
}

impl Deref for Lease {
    type Target = Worker;

    fn deref(&self) -> &Worker {
        self.worker.as_ref().expect("only dropping the lease takes it")
    }
}

impl DerefMut for Lease {
    fn deref_mut(&mut self) -> &mut Worker {
        self.worker.as_mut().expect("only dropping the lease takes it")
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let shared = &self.scheduler.shared;
        let mut state = shared.state.lock();
        state.running.retain(|(ticket, _)| *ticket != self.ticket);
        if let Some(worker) = self.worker.take().filter(|worker| worker.connection.is_some()) {
            state.idle.push(Idle { worker, last_purpose: self.ticket.0, since: Instant::now() });
            state.reaper.get_or_insert_with(|| start_reaper(Arc::downgrade(shared)));
        }
        shared.changed.notify_all();
    }
}

fn start_reaper(shared: Weak<Shared>) -> Sender<()> {
    let (sender, dropped) = mpsc::channel();
    std::thread::spawn(move || {
        let mut wait = IDLE_TIMEOUT;
        while dropped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            let Some(next) = shared.upgrade().and_then(|shared| shared.end_idle_workers(Instant::now())) else {
                return;
            };
            wait = next;
        }
    });
    sender
}

impl Shared {
    /// Returns the time until the next worker will have been idle for too long.
    fn end_idle_workers(&self, now: Instant) -> Option<Duration> {
        let mut state = self.state.lock();
        state.idle.retain(|idle| now < idle.since + IDLE_TIMEOUT);
        let next = state.idle.iter().map(|idle| idle.since + IDLE_TIMEOUT - now).min();
        state.reaper.take_if(|_| next.is_none());
        next
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue;
    use crate::compute::choose_device;
    use crate::media::Image;
    use crate::stage::StageInputs;

    struct Fixture {
        scheduler: Scheduler,
    }

    impl Fixture {
        fn new() -> Self {
            Self { scheduler: Scheduler::new(&choose_device(None).unwrap(), true) }
        }

        fn lease(&self, purpose: Purpose) -> Lease {
            self.scheduler.lease(purpose, &Cancellation::default()).unwrap()
        }

        /// Returns once the job is in the queue. It sends its purpose when it starts.
        fn enqueue(&self, purpose: Purpose, started: &Sender<Purpose>) -> Task<()> {
            let (given, started) = (self.scheduler.shared.state.lock().tickets_given, started.clone());
            let work =
                move |_: &mut Worker, _: &Cancellation| started.send(purpose).map_err(crate::error::Error::system);
            let task = self.scheduler.submit(purpose, Arc::new(|| ()), work);
            while self.scheduler.shared.state.lock().tickets_given == given {
                std::thread::yield_now();
            }
            task
        }
    }

    #[test]
    fn jobs_wait_for_a_free_worker_and_start_by_priority_unless_they_were_dropped() {
        let fixture = Fixture::new();
        let mut leases: Vec<Lease> = (0..MOST_WORKERS).map(|_| fixture.lease(Purpose::Debugging)).collect();
        let (sender, started) = mpsc::channel();
        let [_tuning, typing, _replay, _build] = [Purpose::Tuning, Purpose::Typing, Purpose::Replay, Purpose::Build]
            .map(|purpose| fixture.enqueue(purpose, &sender));
        drop((typing, sender));
        assert!(started.try_recv().is_err());
        leases.pop();
        assert_eq!(started.iter().collect::<Vec<_>>(), [Purpose::Build, Purpose::Replay, Purpose::Tuning]);
    }

    #[test]
    fn building_ahead_takes_no_worker_from_other_jobs() {
        let fixture = Fixture::new();
        let mut ahead: Vec<Lease> = (0..workers_building_ahead()).map(|_| fixture.lease(Purpose::NextHop)).collect();
        let (sender, started) = mpsc::channel();
        let _waiting = fixture.enqueue(Purpose::NextHop, &sender);
        let _others: Vec<Lease> = (0..MOST_WORKERS).map(|_| fixture.lease(Purpose::Typing)).collect();
        assert!(started.try_recv().is_err());
        ahead.pop();
        assert_eq!(started.recv(), Ok(Purpose::NextHop));
    }

    #[test]
    fn measurements_run_one_at_a_time_and_auto_gives_way() {
        let fixture = Fixture::new();
        let auto = fixture.lease(Purpose::AutoTiming);
        let (sender, started) = mpsc::channel();
        let _tasks = [Purpose::Tuning, Purpose::Build].map(|purpose| fixture.enqueue(purpose, &sender));
        assert_eq!(started.recv(), Ok(Purpose::Build));
        assert!(auto.cancellation.is_cancelled() && started.try_recv().is_err());
        drop(auto);
        assert_eq!(started.recv(), Ok(Purpose::Tuning));
    }

    #[test]
    fn a_worker_is_kept_for_the_next_job_until_it_has_been_idle_for_too_long() {
        let fixture = Fixture::new();
        let inputs = StageInputs::still(Image::of_bytes(vec![1]));
        fixture.lease(Purpose::Typing).compile(&catalogue::parse("invert").unwrap(), &inputs).unwrap();
        assert!(fixture.scheduler.shared.end_idle_workers(Instant::now()).is_some());
        assert!(fixture.lease(Purpose::Build).connection.is_some());
        assert_eq!(fixture.scheduler.shared.end_idle_workers(Instant::now() + IDLE_TIMEOUT), None);
        assert!(fixture.lease(Purpose::Build).connection.is_none());
    }
}
