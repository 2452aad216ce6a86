//! The worker process: it takes jobs from its parent, one at a time, and ends when the parent closes the connection.

use std::io::{self, BufReader};
use std::sync::mpsc;
use std::time::Instant;

use super::jobs::{self, Kept};
use super::progress::{Progress, SharedPhase};
use super::protocol::{Header, Phase, decode, encode, read_frame};
use super::socket::{self, Socket};
use crate::background::catch_panic;
use crate::check::pacing::longest_submission;
use crate::check::programs::Programs;
use crate::compute::{Device, Queue};
use crate::error::{Error, Result};
use crate::process;

pub struct Server<'a> {
    pub queue: &'a Queue,
    pub progress: &'a Progress,
    pub programs: Programs<'a>,
    pub kept: Kept,
    /// These two are from the present job's header.
    pub uses_guards: bool,
    pub lets_slow_work_finish: bool,
}

impl Server<'_> {
    fn handle(&mut self, [header, job]: [Vec<u8>; 2]) -> Result<Vec<u8>> {
        self.progress.enter(Phase::Reading);
        let header: Header = decode(&header)?;
        self.uses_guards = header.uses_guards;
        self.lets_slow_work_finish = header.lets_slow_work_finish;
        self.progress.limit.set(header.limit);
        self.progress.watching(self.queue, || jobs::run(&header.job, &job, self))
    }
}

pub fn serve(device: Device) -> Result<()> {
    let socket = socket::to_parent().map_err(|_| Error::usage("only clscope itself can use this command"))?;
    serve_on(socket, device, true)
}

pub(super) fn serve_on(socket: Socket, device: Device, is_process: bool) -> Result<()> {
    let reader = socket.try_clone().map_err(Error::system)?;
    let progress = Progress::new(socket, is_process);
    let queue = Queue::on(device);
    let (sender, requests) = mpsc::channel();
    let shared_phase = progress.shared_phase.clone();
    let gpu_queue = queue.as_ref().ok().filter(|queue| longest_submission(queue.device()).is_some());
    let gpu_queue = gpu_queue.map(|queue| queue.raw.clone());
    std::thread::spawn(move || {
        let mut reader = BufReader::new(reader);
        while read_request(&mut reader).is_ok_and(|request| sender.send(request).is_ok()) {}
        if is_process {
            if let Some(queue) = gpu_queue {
                wait_for_launches(&shared_phase, move || drop(queue.finish()));
            }
            process::exit_with_group();
        }
    });
    let mut server = queue.as_ref().map(|queue| Server {
        queue,
        progress: &progress,
        programs: Programs::new(queue),
        kept: Kept::default(),
        uses_guards: true,
        lets_slow_work_finish: false,
    });
    for request in requests {
        let handle = || server.as_mut().map_err(|error| error.clone())?.handle(request);
        let result = catch_panic("the worker", handle).or_else(|error| {
            encode(&Err::<(), _>(match error {
                Error::Internal(message) => Error::Internal(format!("{message} (while {})", progress.phase())),
                error => error,
            }))
        });
        progress.finish_job(&result.unwrap_or_default());
        if let Ok(queue) = &queue {
            queue.trim_pool();
        }
    }
    Ok(())
}

fn read_request(from: &mut BufReader<Socket>) -> io::Result<[Vec<u8>; 2]> {
    let mut next = || read_frame(&mut *from);
    Ok([next()?, next()?])
}

/// Returns a GPU's launches the rest of their time. During a launch phase the job's own thread ends the process sooner,
/// when it next reports to the parent.
fn wait_for_launches(shared_phase: &SharedPhase, finish_queue: impl FnOnce() + Send + 'static) {
    let (phase, deadline) = *shared_phase.lock();
    let (sender, finished) = mpsc::channel::<()>();
    let _keeps_waiting = phase.is_launch().then(|| sender.clone());
    std::thread::spawn(move || {
        finish_queue();
        drop(sender);
    });
    let _ = finished.recv_timeout(deadline.saturating_duration_since(Instant::now()));
}
