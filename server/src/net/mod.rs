//! Sockets: accepting them, and carrying messages between each WebSocket and the hub.

mod connection;
mod decode;
mod listener;
mod outbox;
mod stream;
mod tls;

pub(crate) use connection::converse;
#[cfg(any(test, fuzzing))]
pub(crate) use decode::decode;
pub(crate) use listener::{accept_forever, bind};
pub(crate) use outbox::Outbox;
pub(crate) use stream::Stream;
pub(crate) use tls::acceptor;
