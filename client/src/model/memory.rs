//! What a player must still know after a crash. These types are part of the saved seat's format.

use dicerace_shared::{Choice, Commits, DiceKind, Racer, Rules, Seed, State, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// Format 1 calls it a pledge.
    #[serde(alias = "pledge")]
    pub(super) offer: Option<Offer>,
    /// The current or last race.
    pub(super) terms: Option<Terms>,
    /// Whether that race has had its verdict.
    pub(super) settled: bool,
}

/// A player's consent to a race that has not started. Its seed has never been revealed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Offer {
    pub(super) race: u32,
    /// What [`Seeds`](super::Seeds) makes this race's seeds from.
    pub(super) seed: Seed,
    /// Format 1 does not save them.
    pub(super) rules: Option<Rules>,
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
    /// The offer's seed, if its commit stands at this client's side.
    pub(super) seed: Option<Seed>,
    /// Whether the seed of the first roll may have left this machine.
    pub(super) revealed: bool,
    pub(super) names: [String; 2],
    /// The code under which the server keeps the record.
    pub(super) watch: String,
}

/// Something that happened in the current race, which its end must bear out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Note {
    /// The server announced it.
    Turn(Turn),
    Board(State),
    /// This player did it.
    Chose {
        turn: u32,
        choice: Choice,
    },
    /// All that this player owed for this turn was sent in time.
    Answered(u32),
    Resigned,
}

impl Memory {
    /// Whether a race has started that has had no verdict.
    pub(crate) fn is_mid_race(&self) -> bool {
        self.terms.is_some() && !self.settled
    }
}

impl Note {
    /// Whether it has to outlast a power cut, because a seed that follows it would help to change it.
    pub(crate) fn is_decision(&self) -> bool {
        match self {
            Self::Turn(turn) => turn.choice.is_some(),
            Self::Chose { .. } | Self::Resigned => true,
            Self::Board(_) | Self::Answered(_) => false,
        }
    }
}
