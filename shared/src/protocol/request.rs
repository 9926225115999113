//! What a client sends.

use serde::Serialize;

use super::{Create, CreateArena, Enter, Join, Order, Queue, Watch};
use crate::{Choice, Commit, Seed};

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
    #[cfg_attr(test, schemars(skip))]
    Ready {
        /// The room's `race` plus 1.
        race: u32,
        /// The commitment to the player's seed. Without one, the player has no say in the dice.
        #[serde(skip_serializing_if = "Option::is_none")]
        commit: Option<Commit>,
    },
    /// Gives the server the seed, once the commits are published.
    #[cfg_attr(test, schemars(skip))]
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
    /// Says that the player is ready for a race of the game that they were shown.
    ///
    /// It is `ready` with `changes`.
    #[serde(rename = "ready")]
    ReadyFor {
        /// The room's `race` plus 1.
        race: u32,
        /// The commitment to the player's seed. Without one, the player has no say in the dice.
        #[serde(skip_serializing_if = "Option::is_none")]
        commit: Option<Commit>,
        /// The room's `changes`. Without it, the player agrees to whichever game the room has.
        #[cfg_attr(test, schemars(with = "Option<u32>"))]
        changes: u32,
    },
    /// Withdraws readiness.
    Unready,
    /// Gives the server a seed: the first once the commits are published, and in a game with
    /// choices another for each roll.
    ///
    /// It is `reveal` with `turn`.
    #[serde(rename = "reveal")]
    RevealFor {
        /// The room's `race`.
        race: u32,
        /// The turn that the roll will be. It can be left out for the first.
        #[cfg_attr(test, schemars(with = "Option<u32>"))]
        turn: u32,
        /// The seed whose SHA-256 is the player's last seed, or at first their commit.
        seed: Seed,
    },
    /// Plays a choice.
    Choose {
        /// The room's `race`.
        race: u32,
        /// The number of turns played, plus 1.
        turn: u32,
        /// One of the `choices` on offer.
        choice: Choice,
    },
    /// Loses a race that has choices.
    Resign {
        /// The room's `race`.
        race: u32,
    },
    /// Wins a race that has choices, against a rival who is awaited and out of time.
    Claim {
        /// The room's `race`.
        race: u32,
        /// The number of turns played, plus 1.
        turn: u32,
    },
    /// Frees the seat of a rival who has been disconnected for 30 seconds.
    Dismiss,
    /// Changes the room's game, between races.
    Change {
        /// The id of a rule set that the server offers.
        rules: String,
    },
    /// Gives up the seat between races, and stays to watch.
    StepDown,
    /// Asks, as a spectator, for the next free seat.
    Queue(Queue),
    /// Leaves the queue.
    Unqueue,
    /// Says something to the room.
    Say {
        /// Up to 200 characters.
        text: String,
    },
    /// Opens an arena, without entering it.
    CreateArena(CreateArena),
    /// Enters an arena, to play, to organise or to watch.
    Enter(Enter),
    /// Stops being paired in an arena, or starts again.
    Pause {
        /// Whether to stop.
        paused: bool,
    },
    /// Gives an organiser's order.
    Organise {
        /// What is to be done.
        order: Order,
    },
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
            Self::Ready { .. } | Self::ReadyFor { .. } => "ready",
            Self::Reveal { .. } | Self::RevealFor { .. } => "reveal",
            Self::Roll { .. } => "roll",
            Self::History { .. } => "history",
            Self::Leave => "leave",
            Self::Ping => "ping",
            Self::Unready => "unready",
            Self::Choose { .. } => "choose",
            Self::Resign { .. } => "resign",
            Self::Claim { .. } => "claim",
            Self::Dismiss => "dismiss",
            Self::Change { .. } => "change",
            Self::StepDown => "step_down",
            Self::Queue(_) => "queue",
            Self::Unqueue => "unqueue",
            Self::Say { .. } => "say",
            Self::CreateArena(_) => "create_arena",
            Self::Enter(_) => "enter",
            Self::Pause { .. } => "pause",
            Self::Organise { .. } => "organise",
        }
    }
}
