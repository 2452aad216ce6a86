//! The connection between a worker and its parent. It is not the worker's stdout or stderr, where kernels and drivers print.

#[cfg(not(unix))]
pub use loopback::{Socket, pair, spawn, to_parent};
#[cfg(unix)]
pub use unix::{Socket, pair, spawn, to_parent};

/// One end of a socket pair is the worker's stdin.
#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::fd::{AsFd, OwnedFd};
    pub use std::os::unix::net::UnixStream as Socket;
    use std::process::{Child, Command};

    pub fn pair() -> io::Result<(Socket, Socket)> {
        Socket::pair()
    }

    pub fn spawn(mut command: Command) -> io::Result<(Child, Socket)> {
        let (ours, theirs) = pair()?;
        Ok((command.stdin(OwnedFd::from(theirs)).spawn()?, ours))
    }

    pub fn to_parent() -> io::Result<Socket> {
        let socket = Socket::from(io::stdin().as_fd().try_clone_to_owned()?);
        socket.local_addr().map(|_| socket)
    }
}

/// The parent listens on a loopback port, and tells the worker that port and a password through its stdin.
#[cfg(not(unix))]
mod loopback {
    use std::hash::{BuildHasher, RandomState};
    use std::io::{self, Read, Write};
    pub use std::net::TcpStream as Socket;
    use std::net::{Ipv4Addr, TcpListener};
    use std::process::{Child, Command, Stdio};
    use std::time::{Duration, Instant};

    const POLL: Duration = Duration::from_millis(2);

    fn connect(port: u16) -> io::Result<Socket> {
        let socket = Socket::connect((Ipv4Addr::LOCALHOST, port))?;
        socket.set_nodelay(true).map(|()| socket)
    }

    #[allow(dead_code, reason = "the unit tests serve on a thread")]
    pub fn pair() -> io::Result<(Socket, Socket)> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        Ok((connect(listener.local_addr()?.port())?, listener.accept()?.0))
    }

    pub fn spawn(mut command: Command) -> io::Result<(Child, Socket)> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let password = RandomState::new().hash_one(0).to_le_bytes();
        let invitation = [&listener.local_addr()?.port().to_le_bytes()[..], &password].concat();
        let mut child = command.stdin(Stdio::piped()).spawn()?;
        child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?.write_all(&invitation)?;
        let start = Instant::now();
        while child.try_wait()?.is_none() && start.elapsed() < crate::worker::BUILD_LIMIT {
            let Ok((mut socket, _)) = listener.accept() else {
                std::thread::sleep(POLL);
                continue;
            };
            socket.set_nonblocking(false)?;
            socket.set_nodelay(true)?;
            socket.set_read_timeout(Some(crate::worker::USUAL_LIMIT))?;
            let mut given = [0; 8];
            if socket.read_exact(&mut given).is_ok() && given == password {
                return Ok((child, socket));
            }
        }
        let _ = (child.kill(), child.wait());
        Err(io::Error::other("it did not connect"))
    }

    pub fn to_parent() -> io::Result<Socket> {
        let mut invitation = [0; 10];
        io::stdin().read_exact(&mut invitation)?;
        let mut socket = connect(u16::from_le_bytes([invitation[0], invitation[1]]))?;
        socket.write_all(&invitation[2..]).map(|()| socket)
    }
}
