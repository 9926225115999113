//! The part of an arena that is stored, as JSON: a field that is added needs a default.

use std::cmp::Reverse;

use dicerace_shared::protocol::{Code, CreateArena, ErrorCode, Refusal, Tally};
use serde::{Deserialize, Serialize};

use crate::clock::Millis;
use crate::room::{Skill, hash_of};

/// Each has two connections, and one address may have 500.
pub(super) const MAX_PLAYERS: usize = 240;
const MAX_SECONDS: u32 = 4 * 3600;
const DEFAULT_TURN_SECONDS: u32 = 20;

/// A place in [`Saved::players`].
pub(crate) type PlayerId = usize;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    /// The hash of their token.
    pub(super) organiser: String,
    pub(super) seconds: u32,
    pub(super) turn_seconds: u32,
    pub(super) starts_with: Option<u32>,
    pub(super) made_up_names: bool,
    pub(super) locked: bool,
    /// When it is to ring, once the arena has started.
    pub(super) bell: Option<Millis>,
    pub(super) has_rung: bool,
    pub(super) players: Vec<Player>,
    /// Those whose end has not been counted.
    pub(crate) pairings: Vec<Pairing>,
    /// How many results have been counted.
    pub(super) results: u32,
    pub(super) tally: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Player {
    pub(super) name: String,
    pub(super) token_hash: String,
    pub(super) points: u32,
    pub(super) races: u32,
    /// How many more races they have had as the first racer than as the second.
    pub(super) firsts: i32,
    /// `None` for the computer.
    pub(super) last_rival: Option<PlayerId>,
    /// They are not paired before this.
    pub(super) free_at: Millis,
    pub(super) paused: bool,
    pub(super) removed: bool,
    pub(super) skill: Skill,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    /// The bits of its room's codes, for playing and for watching.
    pub(super) codes: [u64; 2],
    /// By racer. The computer has no number.
    pub(super) players: [Option<PlayerId>; 2],
    pub(super) made_at: Millis,
}

impl Saved {
    /// An arena as `create_arena` asks for it.
    pub(crate) fn new(create: &CreateArena) -> Result<Self, Refusal> {
        let turn_seconds = create.turn_seconds.unwrap_or(DEFAULT_TURN_SECONDS);
        for (field, value, most) in [
            ("seconds", create.seconds, MAX_SECONDS),
            ("turn_seconds", turn_seconds, 3600),
            ("players", create.players.unwrap_or(1), MAX_PLAYERS as u32),
        ] {
            if !(1..=most).contains(&value) {
                let message = format_args!("An arena's `{field}` is 1 to {most}.");
                return Err(Refusal::new(ErrorCode::BadMessage, message));
            }
        }
        Ok(Self {
            organiser: hash_of(&create.token),
            seconds: create.seconds,
            turn_seconds,
            starts_with: create.players,
            made_up_names: create.made_up_names,
            ..Self::default()
        })
    }

    pub(super) fn name_of(&self, player: Option<PlayerId>) -> &str {
        player.and_then(|player| self.players.get(player)).map_or("Computer", |it| &it.name)
    }

    /// Whether it could have come from an arena.
    pub(crate) fn is_coherent(&self) -> bool {
        let mut paired = self.pairings.iter().flat_map(|pairing| pairing.players).flatten();
        paired.all(|player| player < self.players.len())
    }
}

impl Player {
    /// The less, the higher their rank.
    pub(super) fn demerit(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.points), self.races)
    }
}

impl Pairing {
    pub(crate) fn code(&self) -> Code {
        Code::from_bits(self.codes[0])
    }

    pub(super) fn watch(&self) -> Code {
        Code::from_bits(self.codes[1])
    }
}
