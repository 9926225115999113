//! What a client sends.

use serde::{Deserialize, Serialize};

use super::Token;
use crate::{Commit, Racer, Seed};

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Opens a room, without entering it.
    Create(Create),
    /// Takes a seat, or takes one back.
    Join(Join),
    /// Enters a room as a spectator.
    Watch(Watch),
    /// Says that the player is ready for a race.
    Ready {
        /// The room's `race` plus 1.
        race: u32,
        /// The commitment to the player's seed. Without one, the player has no say in the dice.
        #[serde(skip_serializing_if = "Option::is_none")]
        commit: Option<Commit>,
    },
    /// Gives the server the seed, once the commits are published.
    Reveal {
        /// The room's `race`.
        race: u32,
        /// The seed that was committed to.
        seed: Seed,
    },
    /// Plays a turn. Naming it makes a repeat harmless.
    Roll {
        /// The room's `race`.
        race: u32,
        /// The number of turns played, plus 1.
        turn: u32,
    },
    /// Asks for up to 100 earlier turns of the current race.
    History {
        /// The room's `race`.
        race: u32,
        /// The last turn that is not wanted, or 0.
        after: u32,
    },
    /// Gives up the seat.
    Leave,
    /// Asks for a `pong`.
    Ping,
}

impl Request {
    /// The text of the frame.
    pub fn to_json(&self) -> String {
        super::to_json(self)
    }

    /// The message's `type`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Create(_) => "create",
            Self::Join(_) => "join",
            Self::Watch(_) => "watch",
            Self::Ready { .. } => "ready",
            Self::Reveal { .. } => "reveal",
            Self::Roll { .. } => "roll",
            Self::History { .. } => "history",
            Self::Leave => "leave",
            Self::Ping => "ping",
        }
    }
}

/// The fields of [`Request::Create`].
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
    /// The version of the protocol: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub v: Option<u32>,
}

impl Create {
    /// Asks for a room with these rules and the default timer.
    pub fn new(rules: impl Into<String>) -> Self {
        Self { rules: rules.into(), turn_seconds: None, v: None }
    }
}

/// The fields of [`Request::Join`].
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
    /// The version of the protocol: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub v: Option<u32>,
}

impl Join {
    /// Asks for any free seat, and leaves it to the server to make a token.
    pub fn new(code: impl Into<String>, name: impl Into<String>) -> Self {
        Self { code: code.into(), name: name.into(), token: None, racer: None, v: None }
    }
}

/// The fields of [`Request::Watch`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Watch {
    /// Either of the room's codes.
    pub code: String,
    /// The version of the protocol: 1 if not given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub v: Option<u32>,
}

impl Watch {
    /// Asks to watch the room with this code.
    pub fn new(code: impl Into<String>) -> Self {
        Self { code: code.into(), v: None }
    }
}
