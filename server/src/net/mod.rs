//! Sockets: accepting them, and carrying messages between each WebSocket and the hub.

mod connection;
mod decode;
mod frame;
mod line;
mod listener;
mod queue;
mod socket;
mod tls;

use std::fmt::Debug;

use tokio::io::{AsyncRead, AsyncWrite};

pub(crate) use connection::converse;
#[cfg(any(test, fuzzing))]
pub(crate) use decode::decode;
pub(crate) use frame::Encoder;
pub(crate) use line::Line;
pub(crate) use listener::{accept_forever, bind};
pub(crate) use tls::acceptor;

/// TCP, with or without TLS.
pub(crate) type Stream = Box<dyn Duplex>;

pub(crate) trait Duplex: AsyncRead + AsyncWrite + Debug + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Debug + Send + Unpin> Duplex for T {}
