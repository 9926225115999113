//! What the model asks of the session.

use std::time::Duration;

use dicerace_shared::protocol::{Refusal, Request, Room};
use dicerace_shared::{Outcome, Record, Rules, State, Turn};

use super::{Memory, Sighting, Verdict};

/// Outputs are carried out in order, and none after one that fails: that is what puts a seed on
/// disk before its commit is sent, and a turn before it is shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Output {
    Save(Box<Memory>),
    /// To be kept with the seat.
    Witnessed(Sighting),
    /// The sightings kept so far are of an earlier race.
    ForgetSightings,
    Send(Request),
    /// The server could not save a request: call [`Game::retry`](super::Game::retry) in a while.
    RetryLater,

    /// The room was entered, or the rules or the seat have changed.
    Rules(Rules),
    Room(Box<Room>),
    Race {
        number: u32,
        board: State,
    },
    Turn {
        turn: Turn,
        live: bool,
    },
    TimeLeft(Option<Duration>),
    Crowd(u32),
    Refused(Refusal),
    /// After a bad verdict the model does nothing more.
    Concluded(Conclusion),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conclusion {
    pub(crate) outcome: Option<Outcome>,
    pub(crate) verdict: Verdict,
    pub(crate) record: Option<Box<Record>>,
}
