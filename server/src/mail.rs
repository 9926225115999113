//! What other tasks send to the hub.

use std::net::IpAddr;
use std::sync::Arc;

use dicerace_shared::protocol::{Code, Refusal, Request};
use tokio::sync::oneshot::Sender;

use crate::line::Line;
use crate::room::{ConnectionId, Listing, Room};

#[derive(Debug)]
pub(crate) enum Mail {
    Opened(ConnectionId, IpAddr, Arc<Line>),
    /// Even a malformed request comes here, so that answers keep their order.
    Request(ConnectionId, Result<Request, Refusal>),
    Closed(ConnectionId),
    /// Asks whether changes are being stored.
    Health(Sender<bool>),
    /// Asks for the public list, with each room's number of spectators.
    Lobby(Sender<Vec<(Listing, usize)>>),
    /// Asks for a copy of the room that has this code, if it is in memory.
    Look(Code, Sender<Option<Box<Room>>>),
    /// Close every connection with this code.
    Stop(u16),
}
