//! What can go wrong between a client and a server.

use std::fmt::Display;

use dicerace_shared::protocol::{EventError, Refusal, close};
use dicerace_shared::{RecordError, printable};

use super::address::Address;

/// Why a call failed. Its text is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A link or URL is not one, for this reason.
    #[error("{0}")]
    BadUrl(String),
    /// A file of certificates could not be used, for this reason.
    #[error("{0}")]
    BadCertificates(String),
    /// No connection was made, for this reason.
    #[error("{0}")]
    Unreachable(String),
    /// The connection broke or fell silent, for this reason.
    #[error("the connection was lost: {0}")]
    Lost(String),
    /// The server closed the connection with this [`close`] code.
    #[error("{}", explain(*.0))]
    Closed(u16),
    /// The server refused a request.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The server sent something that could not be read.
    #[error(transparent)]
    Event(#[from] EventError),
    /// A record or a list was asked for, and the server answered with this HTTP status.
    #[error("the server has no such record (HTTP status {0})")]
    NoRecord(u16),
    /// A record could not be read.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The server does not list its rooms.
    #[error("the server has no lobby")]
    NoLobby,
}

pub(super) fn unreachable(address: &Address, cause: impl Display) -> Error {
    let text = format!("cannot reach {}: {cause}", address.authority());
    Error::Unreachable(printable(&text).into())
}

/// What somebody wrote, made short and safe for an error.
pub(super) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 120;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

fn explain(code: u16) -> String {
    match code {
        close::LEFT => "the server closed the connection",
        close::HOST_QUIT => "the host has quit",
        close::TOO_LARGE => "the server refused a message as too large",
        close::RESTARTING => "the server is restarting",
        close::TOO_SLOW => "the server found this client too slow",
        close::RATE_LIMITED => "the server asked this client to slow down",
        close::SERVER_FULL => "the server is full",
        close::REPLACED => "a newer connection took this seat",
        close::EXPIRED => "the room has expired",
        _ => return format!("the server closed the connection with code {code}"),
    }
    .into()
}
