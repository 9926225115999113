//! How a race with choices ends early. The server cannot finish one for somebody who has gone.

use dicerace_shared::protocol::{ErrorCode, Refusal};
use dicerace_shared::{Outcome, Racer, Reason, Seat};

use super::step::Outputs;
use super::{Output, Player, Room};
use crate::clock::Millis;

impl Room {
    pub(super) fn resign(&mut self, seat: Seat, number: u32, now: Millis) -> Outputs {
        self.require_choices()?;
        let (_, racer) = self.require_running(seat, number)?;
        Ok(self.end_early(racer, Reason::Resigned, now))
    }

    pub(super) fn claim(&mut self, seat: Seat, number: u32, turn: u32, now: Millis) -> Outputs {
        self.require_choices()?;
        let (_, racer) = self.require_running(seat, number)?;
        self.require_next(turn)?;
        if let Some(rival) = self.player(seat.other()) {
            self.require_awaited(rival)?;
            self.require_out_of_time(rival, now)?;
        }
        Ok(self.end_early(racer.other(), Reason::Timeout, now))
    }

    /// Ends a running race with choices if one of its players has given up their seat.
    pub(super) fn end_if_deserted(&mut self, reason: Reason, now: Millis) -> Vec<Output> {
        let leaver = self.players().find(|player| player.has_left).map(|player| player.racer);
        match leaver.filter(|_| self.running().is_some() && self.game.rules.has_choices()) {
            Some(loser) => self.end_early(loser, reason, now),
            None => Vec::new(),
        }
    }

    pub(super) fn require_awaited(&self, rival: &Player) -> Result<(), Refusal> {
        if rival.is_person() && self.is_awaited(rival.racer) {
            return Ok(());
        }
        let message = format!("{} is not holding up the race.", rival.name);
        Err(Refusal::new(ErrorCode::TooEarly, message))
    }

    pub(super) fn require_out_of_time(&self, rival: &Player, now: Millis) -> Result<(), Refusal> {
        if self.time_left(now) == Some(0) {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::TooEarly, format_args!("{} still has time.", rival.name)))
    }

    fn require_choices(&self) -> Result<(), Refusal> {
        let message = "A game without choices is always raced to its end.";
        let refusal = || Refusal::new(ErrorCode::WrongPhase, message);
        self.game.rules.has_choices().then_some(()).ok_or_else(refusal)
    }

    pub(super) fn end_early(&mut self, loser: Racer, reason: Reason, now: Millis) -> Vec<Output> {
        vec![self.finish_race(Outcome { winner: Some(loser.other()), reason }, now)]
    }
}
