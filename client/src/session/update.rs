//! What passes between a session and its front end.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use dicerace_shared::protocol::{Refusal, Room};
use dicerace_shared::{Outcome, Racer, Rules, State, Turn};

use crate::failure::Failure;
use crate::game::Verdict;

/// What a session tells its front end, in order.
///
/// Each race is a `Race`, any number of `Turn`s, and one `Finish` unless the user quits first. A
/// race that ends before it has a board, as by forfeit, is a `Finish` alone.
#[derive(Clone, Debug)]
pub(crate) enum Update {
    /// How to invite others.
    Links(Links),
    /// The room was entered. It comes again only if the game or the seats have changed.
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
    },
    /// Each turn comes once, and in order. It is not `live` if it is being caught up on.
    Turn {
        turn: Turn,
        live: bool,
    },
    /// The race is over and checked. `End` follows at once if the verdict is a bad one.
    Finish(Finish),
    /// What the user can do now, if anything. There is no prompt for a roll that is automatic.
    Prompt(Option<Prompt>),
    /// When the time for the current turn or reveal runs out.
    Deadline(Option<Instant>),
    /// The number of spectators.
    Crowd(u32),
    Connection(Connection),
    /// The server refused something, and the session goes on.
    Refused(Refusal),
    /// A sentence about anything else, such as a record that could not be saved.
    Notice(String),
    /// The last update.
    End(End),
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    /// [`Command::Roll`] moves this racer.
    Roll(Racer),
    /// [`Command::Ready`] accepts house rules, or asks for a rematch.
    Ready,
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
}

/// What a front end asks of its session. One that does not apply now is ignored, never kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Plays the current turn. Out of turn, it tells the server that a player who was away is back.
    Roll,
    Ready,
    Auto(bool),
    /// The pause before an automatic roll.
    Pace(Duration),
    /// Ends the session. A race that is under way goes on, and its seat is kept.
    Quit,
}
