//! The connection to `clscope capture`.
//!
//! Each exchange opens its own, so threads and forked processes share nothing, and a program that closes descriptors
//! it does not know does no harm.

use std::io::{self, BufReader, Write};
use std::os::unix::net::UnixStream;

use crate::selection;
use crate::wire::{self, Reply, Request, Wire};

pub struct Connection(UnixStream);

/// A recorder that was killed cannot say so itself, and the program may go on for long.
fn report_loss(_: &io::Error) {
    if !selection::is_stopped() {
        let words = b"clscope: the recorder is gone, so the capture lacks this process's later launches\n";
        let _ = io::stderr().write_all(words);
    }
}

impl Connection {
    /// Sends a request. Gives nothing, and stops the capture in this process, if `clscope` says so or is gone.
    pub fn open(request: &Request) -> Option<(Self, Reply)> {
        let exchange = || -> io::Result<_> {
            let connection = Self(UnixStream::connect(&selection::settings().socket)?);
            let reply = connection.exchange(request)?;
            Ok((connection, reply))
        };
        let answered = exchange().inspect_err(report_loss).ok().filter(|(_, reply)| !matches!(reply, Reply::Stop {}));
        if answered.is_none() {
            selection::stop();
        }
        answered
    }

    pub fn close_with(self, request: &Request) {
        if !matches!(self.exchange(request).inspect_err(report_loss), Ok(Reply::Continue {})) {
            selection::stop();
        }
    }

    fn exchange(&self, request: &Request) -> io::Result<Reply> {
        wire::send(request, &self.0)?;
        Reply::read(&mut BufReader::new(&self.0))
    }
}
