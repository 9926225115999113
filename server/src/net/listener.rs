//! Binding a port and accepting from it.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};

/// A whole class reconnects at once after a restart; tokio's default of 128 would turn some away.
const BACKLOG: u32 = 4096;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);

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
    serve: impl FnMut(TcpStream, SocketAddr),
) {
    keep_accepting(|| listener.accept(), serve).await;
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
