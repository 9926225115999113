//! The part of a room that is stored. The board is not in it: it follows from the rest.

use std::sync::Arc;

use dicerace_shared::protocol::Code;
use dicerace_shared::{Commits, DiceKind, Proof, Racer};

use crate::clock::Millis;
use crate::games::Game;

pub(crate) type RoomId = i64;

/// What is settled when a room is created.
#[derive(Debug)]
pub(crate) struct Setup {
    pub(crate) id: RoomId,
    pub(crate) code: Code,
    pub(crate) watch: Code,
    pub(crate) game: Arc<Game>,
    pub(crate) turn_seconds: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Saved {
    /// By seat.
    pub(crate) players: [Option<Player>; 2],
    /// The current or last race.
    pub(crate) race: Option<Arc<SavedRace>>,
    pub(crate) turns: u32,
    pub(crate) auto: TurnSet,
    /// How much of the turn's time had gone when the last player disconnected.
    pub(crate) time_spent: Millis,
    pub(crate) used_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) name: Arc<str>,
    pub(crate) token_hash: [u8; 32],
    pub(crate) racer: Racer,
    pub(crate) wins: u32,
    /// `None` while connected.
    pub(crate) gone_since: Option<Millis>,
    pub(crate) away: bool,
    /// False for a newcomer, who had no part in the room's last race.
    pub(crate) has_raced: bool,
    /// They gave up the seat in mid-race, so it is freed at the finish.
    pub(crate) has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedRace {
    pub(crate) number: u32,
    /// By racer.
    pub(crate) names: [Arc<str>; 2],
    pub(crate) dice: DiceKind,
    pub(crate) commits: Commits,
    /// With the seeds revealed so far. It is secret until the race has finished.
    pub(crate) proof: Proof,
    pub(crate) finished: bool,
}

impl SavedRace {
    pub(crate) fn has_every_seed(&self) -> bool {
        self.commits.forfeit(&self.proof).is_none()
    }
}

/// Turn numbers as bits, lowest first. It is empty in a race in which nobody timed out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnSet(pub(crate) Vec<u8>);

impl TurnSet {
    pub(crate) fn insert(&mut self, turn: u32) {
        let byte = turn as usize / 8;
        self.0.resize(self.0.len().max(byte + 1), 0);
        self.0[byte] |= 1 << (turn % 8);
    }

    pub(crate) fn contains(&self, turn: u32) -> bool {
        self.0.get(turn as usize / 8).is_some_and(|byte| byte & (1 << (turn % 8)) != 0)
    }
}
