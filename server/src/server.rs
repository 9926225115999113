//! The handle on a running server.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use dicerace_shared::protocol::close;
use tokio::sync::oneshot;

use crate::clock::Clock;
use crate::runtime::{self, Addresses};
use crate::{Builder, StartError};

/// A running server.
///
/// Dropping it stops it as a restart would: what is queued is sent, and clients are told to
/// reconnect (close code 1012). That blocks until the port and the database are free.
#[derive(Debug)]
#[must_use = "the server stops when this is dropped"]
pub struct Server {
    addresses: Addresses,
    secure: bool,
    clock: Arc<Clock>,
    /// Takes the close code.
    running: Option<(oneshot::Sender<u16>, JoinHandle<()>)>,
}

impl Server {
    /// The default settings, to change and then [`start`](Builder::start).
    pub fn builder() -> Builder {
        Builder::default()
    }

    pub(crate) fn start(settings: Builder) -> Result<Self, StartError> {
        let secure = settings.tls.is_some();
        let clock = Arc::new(Clock::new(settings.manual_clock));
        let (report, started) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("dicerace-server".into()).spawn({
            let clock = Arc::clone(&clock);
            move || runtime::run(settings, clock, &report, stopped)
        })?;
        let addresses = started.recv().map_err(io::Error::other)??;
        Ok(Self { addresses, secure, clock, running: Some((stop, thread)) })
    }

    /// The address that it listens on, with the port that it was given.
    pub fn addr(&self) -> SocketAddr {
        self.addresses.main
    }

    /// The address of the metrics, if they are on.
    pub fn metrics_addr(&self) -> Option<SocketAddr> {
        self.addresses.metrics
    }

    /// Where this machine reaches it, such as `http://127.0.0.1:43121`. Links begin with this.
    pub fn url(&self) -> String {
        self.origin("http")
    }

    /// Where this machine reaches its WebSocket, such as `ws://127.0.0.1:43121/ws`.
    pub fn ws_url(&self) -> String {
        self.origin("ws") + "/ws"
    }

    /// Moves the server's clock forward, so that a test need not wait for a timer.
    ///
    /// The heartbeat keeps the same time. A client that reads nothing between one long step and
    /// the next has not answered a ping, and is dropped.
    pub fn advance(&self, span: Duration) {
        self.clock.advance(span);
    }

    /// Stops for good: like dropping, but clients are told not to reconnect (close code 1001).
    pub fn quit(mut self) {
        self.stop(close::HOST_QUIT);
    }

    fn origin(&self, scheme: &str) -> String {
        let mut addr = self.addr();
        match addr.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => addr.set_ip(Ipv4Addr::LOCALHOST.into()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => addr.set_ip(Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        format!("{scheme}{}://{addr}", if self.secure { "s" } else { "" })
    }

    fn stop(&mut self, close_code: u16) {
        if let Some((stop, thread)) = self.running.take() {
            // Either fails only after a panic, which has been reported.
            let _ = stop.send(close_code);
            let _ = thread.join();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop(close::RESTARTING);
    }
}
