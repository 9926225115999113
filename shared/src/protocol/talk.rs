//! What players say to the room.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::text::read_printable;

/// The most characters in one `say`.
pub const MAX_SAY_CHARS: usize = 200;

/// What clients offer with one tap, and all that can be said in a listed room.
pub const REACTIONS: &[&str] =
    &["Good luck!", "Nice one!", "Ouch!", "So close!", "Good game!", "Thanks!"];

/// A player has said something. It is never stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "said")]
#[cfg_attr(test, schemars(transform = crate::schema::Tag("said")))]
#[non_exhaustive]
pub struct Said {
    /// Their seat.
    pub player: Seat,
    /// What they said. It is only ever text.
    #[serde(deserialize_with = "read_printable")]
    pub text: String,
}
