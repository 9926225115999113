//! Binding a port, and accepting from it while there are descriptors to spare.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};

/// A whole class reconnects at once after a restart; tokio's default of 128 would turn some away.
const BACKLOG: u32 = 4096;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

/// Descriptors that sockets may not take, so that the program can still open its files.
const RESERVE: u32 = 32;

/// How many files and sockets the process may have open.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FileLimit(u32);

impl FileLimit {
    /// Raises the limit as far as the system allows.
    pub(crate) fn raise() -> Self {
        let limit = rlimit::increase_nofile_limit(u64::MAX).unwrap_or_else(|error| {
            tracing::warn!("cannot raise the limit on open files: {error}");
            u64::MAX
        });
        Self(limit.try_into().unwrap_or(u32::MAX))
    }

    /// How many WebSockets leave room to serve the page, and to say that the server is full.
    pub(crate) fn websockets(self) -> u32 {
        self.0.saturating_sub(3 * RESERVE).max(self.0 / 4)
    }

    /// A new descriptor has the lowest free number, so a high one means that few are left.
    #[cfg(unix)]
    fn is_reserved(self, stream: &TcpStream) -> bool {
        let number = std::os::fd::AsRawFd::as_raw_fd(stream).unsigned_abs();
        number >= self.0.saturating_sub(RESERVE).max(self.0 / 2)
    }

    #[cfg(not(unix))]
    fn is_reserved(self, _: &TcpStream) -> bool {
        false
    }
}

pub(crate) fn bind(addr: SocketAddr) -> io::Result<TcpListener> {
    let socket = if addr.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows this would let two servers share a port.
    #[cfg(unix)]
    socket.set_reuseaddr(true)?;
    socket.bind(addr)?;
    socket.listen(BACKLOG)
}

pub(crate) async fn accept_forever(
    listener: TcpListener,
    limit: FileLimit,
    serve: impl FnMut(TcpStream, SocketAddr),
) {
    let accept = || async {
        let (stream, peer) = listener.accept().await?;
        if limit.is_reserved(&stream) {
            return Err(io::Error::other("too many open files"));
        }
        Ok((stream, peer))
    };
    keep_accepting(accept, serve).await;
}

async fn keep_accepting<Accept: Future<Output = io::Result<(TcpStream, SocketAddr)>>>(
    mut accept: impl FnMut() -> Accept,
    mut serve: impl FnMut(TcpStream, SocketAddr),
) {
    let mut failing = false;
    loop {
        match accept().await {
            Ok((stream, peer)) => {
                failing = false;
                if stream.set_nodelay(true).is_ok() {
                    serve(stream, peer);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            // Out of descriptors, most likely. The client stays queued, so retrying would spin.
            Err(error) => {
                if !std::mem::replace(&mut failing, true) {
                    tracing::warn!("cannot accept connections for now: {error}");
                }
                tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_failure_to_accept_is_not_retried_at_once() {
        let mut attempts = 0;
        let accept = || {
            attempts += 1;
            assert!(attempts < 1000, "it spins");
            async { Err(io::Error::other("too many open files")) }
        };
        keep_accepting(accept, |_, _| {}).now_or_never();
        assert_eq!(attempts, 1);
    }
}
