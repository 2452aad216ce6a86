//! Answers the layer's requests, each on a thread of its own, since the program waits for them.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::os::unix::net::{UnixListener, UnixStream};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::thread;

use parking_lot::Mutex;
use rustix::process::Pid;

use super::inbox::{Inbox, Mailbox};
use super::programs::Programs;
use super::{Director, variables};
use crate::capture::codec;
use crate::capture::wire::{Purpose, Reply, Request, Settings};

/// It goes when the session has finished with the process.
type SharedMailbox = Weak<Mutex<Mailbox>>;

pub struct Server {
    settings: Settings,
    programs: Programs,
    director: Option<Arc<dyn Director>>,
    /// By process id, with the number of programs that have had it before.
    mailboxes: Mutex<HashMap<Pid, (u64, SharedMailbox)>>,
    /// Those that the session has not yet taken over.
    pub new_inboxes: Mutex<Vec<(Pid, Inbox)>>,
    /// Some process has loaded the layer.
    pub has_layer: AtomicBool,
    /// Some request could not be answered.
    pub has_failed: AtomicBool,
}

impl Server {
    pub fn start(
        listener: UnixListener,
        settings: Settings,
        programs: Programs,
        director: Option<Arc<dyn Director>>,
    ) -> Arc<Self> {
        let (mailboxes, new_inboxes, has_layer, has_failed) = Default::default();
        let server = Arc::new(Self { settings, programs, director, mailboxes, new_inboxes, has_layer, has_failed });
        let listening = server.clone();
        thread::spawn(move || {
            for stream in listener.incoming() {
                let server = listening.clone();
                if stream.and_then(|stream| thread::Builder::new().spawn(move || server.serve(&stream))).is_err() {
                    listening.has_failed.store(true, Ordering::Relaxed);
                }
            }
        });
        server
    }

    fn serve(&self, stream: &UnixStream) {
        // A connection that ends early belongs to a process that has died.
        let Ok(request) = codec::receive(stream) else { return };
        let answer = || self.answer(rustix::net::sockopt::socket_peercred(stream)?.pid, request);
        let reply = panic::catch_unwind(AssertUnwindSafe(answer)).ok().and_then(Result::ok);
        self.has_failed.fetch_or(reply.is_none(), Ordering::Relaxed);
        let _ = codec::send(&reply.unwrap_or(Reply::Stop), stream);
    }

    fn answer(&self, pid: Pid, request: Request) -> io::Result<Reply> {
        let open = |descriptor| {
            File::options().read(true).write(true).open(format!("/proc/{}/fd/{descriptor}", pid.as_raw_pid()))
        };
        let mailbox = || self.mailboxes.lock().get(&pid).and_then(|(_, mailbox)| mailbox.upgrade());
        let program = |number| self.programs.get(number).ok_or(io::ErrorKind::NotFound);
        Ok(match request {
            Request::Hello { outbox } => {
                self.has_layer.store(true, Ordering::Relaxed);
                let mailbox = Arc::new(Mutex::new(Mailbox::new(open(outbox)?)));
                let mut mailboxes = self.mailboxes.lock();
                let earlier = mailboxes.get(&pid).map_or(0, |(earlier, _)| earlier + 1);
                mailboxes.insert(pid, (earlier, Arc::downgrade(&mailbox)));
                let process = earlier << 32 | pid.as_raw_pid() as u64;
                self.new_inboxes
                    .lock()
                    .push((pid, Inbox::new(process, mailbox, self.settings.purpose != Purpose::Live)));
                Reply::Welcome { settings: self.settings.clone() }
            }
            Request::Drain => {
                let Some(mailbox) = mailbox() else { return Ok(Reply::Stop) };
                let mut mailbox = mailbox.lock();
                mailbox.drain()?;
                Reply::Drained { consumed: mailbox.consumed }
            }
            Request::Chunk { chunk, descriptor } => {
                let Some(mailbox) = mailbox() else { return Ok(Reply::Stop) };
                mailbox.lock().chunks.insert(chunk, Arc::new(open(descriptor)?));
                Reply::Continue
            }
            Request::Source { source } => Reply::Addition { text: variables::addition(&source) },
            Request::Compile { unit } => Reply::Program { number: self.programs.compile(&unit) },
            Request::Link { programs, options } => Reply::Program { number: self.programs.link(&programs, &options) },
            Request::Remember { program: number, binaries, kernels } => {
                program(number)?.remember(&binaries, kernels);
                Reply::Continue
            }
            Request::Recall { binary } => {
                self.programs.recall(&binary).map_or(Reply::Continue, |number| Reply::Program { number })
            }
            Request::Study { program: number, signature } => program(number)?.study(signature),
            Request::Orders | Request::Changes { .. } | Request::Guarded { .. } | Request::Judge { .. } => {
                self.director.as_ref().ok_or(io::ErrorKind::Unsupported)?.answer(request)
            }
        })
    }
}
