//! The rows that a step in a room has to write.

use std::sync::Arc;

use dicerace_shared::{Racer, Seat};

use crate::clock::Millis;
use crate::room::{Player, RoomId, Saved, SavedRace, TurnSet};

#[derive(Debug)]
pub(crate) struct Change {
    pub(super) room: RoomId,
    pub(super) progress: Progress,
    /// The seats whose rows have changed, and who has them now.
    pub(super) seats: Vec<(Seat, Option<Player>)>,
    /// The race, if its row has changed.
    pub(super) race: Option<Arc<SavedRace>>,
}

/// A row of the table `progress`.
#[derive(Debug)]
pub(super) struct Progress {
    pub(super) number: u32,
    pub(super) turns: u32,
    pub(super) auto: TurnSet,
    pub(super) racer0: Racer,
    pub(super) wins: [u32; 2],
    pub(super) time_spent: Millis,
    pub(super) used_at: Millis,
}

impl Change {
    /// `before` is what the database holds. If that is not known, every row is written.
    pub(crate) fn new(room: RoomId, before: Option<&Saved>, after: &Saved) -> Self {
        let has_changed = |seat: &Seat| {
            before.is_none_or(|before| player_row(before, *seat) != player_row(after, *seat))
        };
        let seats = Seat::BOTH.into_iter().filter(has_changed);
        let is_stored = before.is_some_and(|before| before.race == after.race);
        Self {
            room,
            progress: Progress::of(after),
            seats: seats.map(|seat| (seat, after.players[seat].clone())).collect(),
            race: after.race.as_ref().filter(|_| !is_stored).cloned(),
        }
    }
}

impl Progress {
    fn of(saved: &Saved) -> Self {
        let racer0 = match &saved.players {
            [Some(first), _] => first.racer,
            [None, Some(second)] => second.racer.other(),
            [None, None] => Racer::First,
        };
        Self {
            number: saved.race.as_ref().map_or(0, |race| race.number),
            turns: saved.turns,
            auto: saved.auto.clone(),
            racer0,
            wins: saved.players.each_ref().map(|seat| seat.as_ref().map_or(0, |it| it.wins)),
            time_spent: saved.time_spent,
            used_at: saved.used_at,
        }
    }
}

/// What the table `players` holds of a seat. The side and the score are in `progress`.
fn player_row(saved: &Saved, seat: Seat) -> Option<impl PartialEq> {
    let Player { name, token_hash, gone_since, away, has_raced, has_left, racer: _, wins: _ } =
        saved.players[seat].as_ref()?;
    Some((name, token_hash, gone_since, away, has_raced, has_left))
}
