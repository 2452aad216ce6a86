//! The connection to `clscope capture`.
//!
//! Each exchange opens its own, so threads and forked processes share nothing, and a program that closes descriptors
//! it does not know does no harm.

use std::io::{self, BufReader};
use std::os::unix::net::UnixStream;

use crate::selection;
use crate::wire::{self, Reply, Request, Wire};

pub struct Connection(UnixStream);

impl Connection {
    /// Sends a request. Gives nothing, and stops the capture in this process, if `clscope` says so or is gone.
    pub fn open(request: &Request) -> Option<(Self, Reply)> {
        let exchange = || -> io::Result<_> {
            let connection = Self(UnixStream::connect(&selection::settings().socket)?);
            let reply = connection.exchange(request)?;
            Ok((connection, reply))
        };
        let answered = exchange().ok().filter(|(_, reply)| !matches!(reply, Reply::Stop {}));
        if answered.is_none() {
            selection::stop();
        }
        answered
    }

    pub fn close_with(self, request: &Request) {
        if !matches!(self.exchange(request), Ok(Reply::Continue {})) {
            selection::stop();
        }
    }

    fn exchange(&self, request: &Request) -> io::Result<Reply> {
        wire::send(request, &self.0)?;
        Reply::read(&mut BufReader::new(&self.0))
    }
}
