//! The server's answer to a request that it did not carry out.

use serde::{Deserialize, Serialize};

use crate::text::{complaint, read_printable};

/// An `error` message. It goes to the sender alone, and the game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "error")]
#[cfg_attr(test, schemars(transform = crate::schema::Tag("error")))]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The `type` of the refused message, if it had one.
    #[serde(default, deserialize_with = "read_printable")]
    pub request: Option<String>,
    /// The cause, for programs.
    pub code: ErrorCode,
    /// The cause, for people.
    #[serde(default, deserialize_with = "read_printable")]
    pub message: String,
}

impl Refusal {
    /// A refusal of no request in particular. The message is made printable and kept short.
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self { request: None, code, message: complaint(&message) }
    }
}

/// Why a request was refused. When several apply, the server gives the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// It is not a message of the protocol.
    BadMessage,
    /// The server does not speak that `v`, or a client cannot play the game's format.
    UnsupportedVersion,
    /// The server does not offer those rules.
    UnknownRules,
    /// The code is wrong, or its room has expired.
    NoSuchRoom,
    /// The code is for watching, not playing.
    WatchOnly,
    /// Both seats are taken, or the queue is full.
    RoomFull,
    /// The name fails [`check_name`](crate::check_name).
    BadName,
    /// The connection is in no room.
    NotInRoom,
    /// The connection is in a room already.
    AlreadyInRoom,
    /// Spectators cannot do that.
    ReadOnly,
    /// The room's phase does not allow it.
    WrongPhase,
    /// It names the wrong race or turn.
    Stale,
    /// It is the other player's turn.
    NotYourTurn,
    /// The seed does not hash to the commit, or to the seed before it.
    BadReveal,
    /// The connection or its address has asked for too much. Unless it only talked too fast, the
    /// server closes the connection.
    RateLimited,
    /// The server has all the connections that it takes.
    ServerFull,
    /// The change could not be saved, so it was not made.
    StorageFailed,
    /// The choice is not on offer.
    BadChoice,
    /// The rival still has time.
    TooEarly,
    /// A listed room or an arena takes reactions, but no free text.
    ReactionsOnly,
    /// The code is an arena's, which takes `enter`.
    IsArena,
    /// The arena lets no new player in.
    Locked,
    /// A code from a later version.
    #[serde(untagged)]
    #[cfg_attr(test, schemars(skip))]
    Other(#[serde(deserialize_with = "read_printable")] String),
}
