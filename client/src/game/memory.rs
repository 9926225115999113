//! What a player must still know after a crash. These types are part of the saved seat's format.

use dicerace_shared::{Commits, DiceKind, Racer, Rules, Seed, State, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// The seed for a race that has not started. It has never been revealed.
    pub(super) pledge: Option<Pledge>,
    /// The current or last race.
    pub(super) terms: Option<Terms>,
    /// Whether that race has had its verdict.
    pub(super) settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pledge {
    pub(super) race: u32,
    pub(super) seed: Seed,
}

/// A race as it was first announced. The server is held to this.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub(super) race: u32,
    pub(super) rules: Rules,
    pub(super) dice: DiceKind,
    pub(super) commits: Commits,
    /// A spectator has none.
    pub(super) side: Option<Racer>,
    /// This client's seed, if its commit stands at its side.
    pub(super) seed: Option<Seed>,
    /// Whether the seed may have left this machine.
    pub(super) revealed: bool,
    pub(super) names: [String; 2],
    /// The code under which the server keeps the record.
    pub(super) watch: String,
}

/// Something that the server announced in the current race, which the proof must bear out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sighting {
    Turn(Turn),
    Board(State),
}

impl Memory {
    /// Whether a race has started that has had no verdict.
    pub(crate) fn is_mid_race(&self) -> bool {
        self.terms.is_some() && !self.settled
    }
}
