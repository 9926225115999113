//! The requests that lead into a room or a seat.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Token;
use crate::{Level, Racer};

/// The lengths that a match can have.
pub const BEST_OF: [u32; 3] = [3, 5, 7];

/// The fields of [`Request::Create`](super::Request::Create).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Create {
    /// The id of a rule set that the server offers.
    pub rules: String,
    /// The time for a turn: 30 if not given, at most 3,600, and 0 for no timer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(range(max = 3600)))]
    pub turn_seconds: Option<u32>,
    /// How well the computer plays, if it is to take seat 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    /// Makes the races into matches of this length: 3, 5 or 7.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(extend("enum" = [3, 5, 7, null])))]
    pub best_of: Option<u32>,
    /// Shows the room to strangers, on a server that has a lobby.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub listed: bool,
    /// The version of the protocol: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub v: Option<u32>,
}

impl Create {
    /// Asks for a room with these rules and the default timer.
    pub fn new(rules: impl Into<String>) -> Self {
        Self {
            rules: rules.into(),
            turn_seconds: None,
            computer: None,
            best_of: None,
            listed: false,
            v: None,
        }
    }
}

/// The fields of [`Request::Join`](super::Request::Join).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Join {
    /// The room's code for playing.
    pub code: String,
    /// What to call the player.
    pub name: String,
    /// The token of a seat to take back, or the one to give a new seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    /// The side that the player would like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub racer: Option<Racer>,
    /// The newest format that the client can play: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<u32>,
    /// The version of the protocol: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub v: Option<u32>,
}

impl Join {
    /// Asks for any free seat, and leaves it to the server to make a token.
    pub fn new(code: impl Into<String>, name: impl Into<String>) -> Self {
        Self {
            code: code.into(),
            name: name.into(),
            token: None,
            racer: None,
            format: None,
            v: None,
        }
    }
}

/// The fields of [`Request::Watch`](super::Request::Watch).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Watch {
    /// Either of the room's codes.
    pub code: String,
    /// The newest format that the client can play: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<u32>,
    /// The version of the protocol: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub v: Option<u32>,
}

impl Watch {
    /// Asks to watch the room with this code.
    pub fn new(code: impl Into<String>) -> Self {
        Self { code: code.into(), format: None, v: None }
    }
}

/// The fields of [`Request::Queue`](super::Request::Queue).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Queue {
    /// The room's code for playing.
    pub code: String,
    /// What to call the player.
    pub name: String,
    /// The token to give their seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
}

impl Queue {
    /// Asks for a place in the queue, and leaves it to the server to make a token.
    pub fn new(code: impl Into<String>, name: impl Into<String>) -> Self {
        Self { code: code.into(), name: name.into(), token: None }
    }
}
