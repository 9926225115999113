//! A room as everybody in it sees it.

use serde::{Deserialize, Serialize};

use crate::text::read_printable;
use crate::{Commits, DiceKind, Outcome, Proof, Racer, State};

/// Sent to everybody whenever the phase or a player changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename = "room")]
#[cfg_attr(test, schemars(transform = crate::schema::Tag("room")))]
#[non_exhaustive]
pub struct Room {
    /// The version of the rules and dice. See [`FORMAT`](crate::FORMAT).
    pub format: u32,
    /// The code for watching.
    #[serde(deserialize_with = "read_printable")]
    pub watch: String,
    /// What the room is doing.
    pub phase: Phase,
    /// The number of the current or last race, or 0 before the first.
    pub race: u32,
    /// The time for a turn, or 0 for no timer.
    pub turn_seconds: u32,
    /// Whether the race claims to be fair.
    pub dice: DiceKind,
    /// Who sits in each [`Seat`](crate::Seat).
    pub players: [Option<Player>; 2],
    /// The race's commits.
    pub commits: Option<Commits>,
    /// The board, once the race is running.
    pub state: Option<State>,
    /// The time left for the current turn or reveal.
    pub ms_left: Option<u64>,
    /// How the race ended.
    pub result: Option<Outcome>,
    /// The race's proof, once it has ended.
    pub proof: Option<Proof>,
}

impl Room {
    /// Who races as `racer`.
    pub fn player_of(&self, racer: Racer) -> Option<&Player> {
        self.players.iter().flatten().find(|player| player.racer == racer)
    }
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Waiting for two players to be ready for the first race.
    #[default]
    Waiting,
    /// The commits are published, and the seeds are awaited.
    Revealing,
    /// The race is running.
    Racing,
    /// The race is over, and the players can get ready for another.
    Finished,
}

/// Somebody in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Player {
    /// What they are called.
    #[serde(deserialize_with = "read_printable")]
    pub name: String,
    /// Their side in the current or last race, or in the first before it starts.
    pub racer: Racer,
    /// Whether they have a connection.
    pub connected: bool,
    /// Whether they are ready for the next race.
    pub ready: bool,
    /// Whether the server is rolling for them.
    pub away: bool,
    /// How many races they have won against this opponent.
    pub wins: u32,
}
