//! How long a room waits for a roll or a seed, and what it does then.

use dicerace_shared::protocol::Phase;

use super::{Output, Room};
use crate::clock::{HOUR, Millis, SECOND};

/// A room expires when nothing in it has changed for this long.
pub(crate) const LIFETIME: Millis = 24 * HOUR;
const REVEAL_TIME: Millis = 30 * SECOND;
const AWAY_TURN_TIME: Millis = SECOND / 2;

/// The time used on the current turn or reveal.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stopwatch {
    Running { zero: Millis },
    Paused { spent: Millis },
}

impl Room {
    /// When the room needs an [`Input::Tick`](super::Input::Tick).
    pub(crate) fn deadline(&self) -> Option<Millis> {
        match self.stopwatch {
            Stopwatch::Running { zero } => Some(zero + self.allowance()?),
            Stopwatch::Paused { .. } => None,
        }
    }

    pub(crate) fn expires_at(&self) -> Millis {
        self.saved.used_at.saturating_add(LIFETIME)
    }

    /// Gives the current turn or reveal its whole time again.
    pub(crate) fn restart_timer(&mut self, now: Millis) {
        self.stopwatch = match self.stopwatch {
            Stopwatch::Running { .. } => Stopwatch::Running { zero: now },
            Stopwatch::Paused { .. } => Stopwatch::Paused { spent: 0 },
        };
    }

    /// Time runs while a player is connected. It also runs when both have left in mid-race,
    /// since nobody could ever restart it and the seats would never be freed.
    pub(super) fn pause_or_resume(&mut self, now: Millis) {
        let runs = self.players().any(|player| player.gone_since.is_none())
            || self.players().all(|player| player.has_left);
        match self.stopwatch {
            Stopwatch::Paused { spent } if runs => {
                self.stopwatch = Stopwatch::Running { zero: now.saturating_sub(spent) };
            }
            Stopwatch::Running { zero } if !runs => {
                self.saved.time_spent = now.saturating_sub(zero);
                self.stopwatch = Stopwatch::Paused { spent: self.saved.time_spent };
            }
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, now: Millis) -> Output {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return Output::Nothing;
        }
        if let Some(player) = self.mover().and_then(|mover| self.player_of(mover)) {
            player.away = true;
            self.saved.auto.insert(self.saved.turns + 1);
            return self.play_turn(now);
        }
        let forfeit = self.saved.race.as_ref().and_then(|race| race.commits.forfeit(&race.proof));
        self.finish_race(forfeit.and_then(|forfeit| forfeit.winner));
        Output::Nothing
    }

    fn allowance(&self) -> Option<Millis> {
        if self.phase() == Phase::Revealing {
            return Some(REVEAL_TIME);
        }
        let mover = self.mover()?;
        if self.players().any(|player| player.racer == mover && player.away) {
            Some(AWAY_TURN_TIME)
        } else {
            Some(Millis::from(self.setup.turn_seconds) * SECOND).filter(|&time| time > 0)
        }
    }
}
