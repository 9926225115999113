//! Sockets: accepting them, and carrying messages between each WebSocket and the hub.

mod connection;
mod listener;
mod socket;
mod tls;

pub(crate) use connection::converse;
pub(crate) use listener::{FileLimit, accept_forever, bind};
pub(crate) use tls::acceptor;
