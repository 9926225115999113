//! What a front end is told.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use dicerace_shared::protocol::{Arena, ErrorCode, Refusal, Room, Standing};
use dicerace_shared::{Choice, Outcome, Racer, Record, Review, Rules, State, Turn};

use super::{Allowed, Prompt, Verdict};
use crate::failure::Failure;

/// What the model and the session around it tell a front end, in order.
///
/// Each race is a `Race`, any number of `Turn`s, and one `Finish` unless the user quits first. A
/// race that ends before it has a board, as by forfeit, is a `Finish` alone.
#[derive(Clone, Debug)]
pub(crate) enum Update {
    /// How to invite others to a room that this client opened.
    Links(Links),
    /// The room's links, for anybody in it. `join` is empty for whoever came to watch.
    Address(Links),
    /// The room was entered. It comes again if the game or this keyboard's seats have changed, and
    /// any earlier race is then no longer the room's.
    Entered {
        rules: Rules,
        /// The seats that are played at this keyboard: none for a spectator.
        seats: [bool; 2],
    },
    /// The phase, players and score. Take the board from `Race` and `Turn`, which it may be ahead of.
    Room(Box<Room>),
    /// A race is shown from here on. Apply each `Turn` to `board`, with [`State::apply`].
    ///
    /// For a latecomer, `board` is the present one, and the turns that led to it follow.
    Race {
        number: u32,
        board: State,
        /// The people in this race, by racer, whoever has their seats later.
        names: [String; 2],
        /// This client's side in it.
        side: Option<Racer>,
    },
    /// Each turn comes once, and in order. It is not `live` if it is being caught up on.
    Turn {
        turn: Turn,
        live: bool,
    },
    /// The race is over and checked. `End` follows at once if the verdict is a bad one.
    Finish(Finish),
    /// Luck and skill in the race that has just finished.
    Review(Box<Review>),
    /// The best choice, as [`Command::Hint`](super::Command::Hint) asked for.
    Hint(Choice),
    /// What the user is awaited for, if anything. There is no prompt for a turn that is automatic.
    Prompt(Option<Prompt>),
    /// What else the user can do.
    Allowed(Allowed),
    /// When the time for the current turn or reveal runs out.
    Deadline(Option<Instant>),
    /// The pause before an automatic turn.
    Pace(Duration),
    /// How an arena stands. Each of its pairings starts with another `Entered`.
    Standings(Box<Standings>),
    /// The number of spectators.
    Crowd(u32),
    Said {
        name: String,
        text: String,
        mine: bool,
    },
    /// The player with this name no longer has the other seat.
    RivalLeft(String),
    Connection(Connection),
    /// The server refused something, and the session goes on.
    Refused(Refusal),
    /// A sentence about anything else, such as a record that could not be saved.
    Notice(String),
    /// The last update.
    End(End),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standings {
    pub(crate) arena: Arena,
    /// The user's own line, if they play.
    pub(crate) own: Option<Standing>,
    pub(crate) is_organiser: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Links {
    pub(crate) join: String,
    pub(crate) watch: String,
    /// This machine's other addresses, like `10.8.0.2:7420 (tun0)`, for guests on other networks.
    pub(crate) other_addresses: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finish {
    /// The result as announced. A race that was broken off has none.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) verdict: Verdict,
    /// Where the record was saved.
    pub(crate) record: Option<PathBuf>,
    /// The record itself.
    pub(crate) race: Option<Box<Record>>,
    /// As in [`Update::Race`].
    pub(crate) names: [String; 2],
    pub(crate) side: Option<Racer>,
}

impl Finish {
    /// A verdict with no race to go with it.
    pub(crate) fn bare(verdict: Verdict) -> Self {
        let names = Default::default();
        Self { outcome: None, verdict, record: None, race: None, names, side: None }
    }
}

/// A session starts out connecting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Connection {
    /// In the room, and up to date.
    Online,
    /// The board may be stale, for this reason.
    Reconnecting(String),
    /// `End` follows.
    HostGone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct End {
    /// How the command exits. After a bad verdict, the failure has no message of its own.
    pub(crate) result: Result<(), Failure>,
    /// Whether `dicerace resume` would bring the game back.
    pub(crate) resumable: bool,
    /// The server's refusal, if that is what ended the session.
    pub(crate) refusal: Option<ErrorCode>,
}

impl From<Result<(), Failure>> for End {
    fn from(result: Result<(), Failure>) -> Self {
        Self { result, resumable: false, refusal: None }
    }
}
