//! Taking, losing and giving up a seat.

use dicerace_shared::protocol::{ErrorCode, Refusal, Token};
use dicerace_shared::{Racer, Seat, check_name};

use super::{Output, Player, Room};
use crate::clock::{MINUTE, Millis};

/// Between races, a seat is kept this long for a player who has gone.
const SEAT_KEPT_FOR: Millis = 10 * MINUTE;

impl Room {
    /// The seat that this token takes back.
    pub(crate) fn seat_of(&self, token: &Token) -> Option<Seat> {
        let hash = token.digest();
        let is_theirs = |player: &Player| player.token_hash == hash && !player.has_left;
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.saved.players[seat].as_ref().is_some_and(is_theirs))
    }

    /// The seat that a newcomer would get, and the name that they would have.
    pub(crate) fn seat_for<'n>(
        &self,
        name: &'n str,
        now: Millis,
    ) -> Result<(Seat, &'n str), Refusal> {
        let is_empty = |seat: &Seat| self.saved.players[*seat].is_none();
        let is_abandoned = |seat: &Seat| {
            let gone_since =
                self.saved.players[*seat].as_ref().and_then(|player| player.gone_since);
            self.is_between_races() && gone_since.is_some_and(|since| now >= since + SEAT_KEPT_FOR)
        };
        let seat = Seat::BOTH.into_iter().find(is_empty);
        let Some(seat) = seat.or_else(|| Seat::BOTH.into_iter().find(is_abandoned)) else {
            let message = "Both seats are taken. You can still watch with this code.";
            return Err(Refusal::new(ErrorCode::RoomFull, message));
        };
        let name = check_name(name).map_err(|error| {
            Refusal::new(ErrorCode::BadName, format_args!("Choose another name: {error}."))
        })?;
        Ok((seat, name))
    }

    pub(super) fn join(
        &mut self,
        name: &str,
        token: Token,
        wish: Option<Racer>,
        now: Millis,
    ) -> Result<Output, Refusal> {
        if let Some(seat) = self.seat_of(&token) {
            self.ready[seat] = None;
            if let Some(player) = &mut self.saved.players[seat] {
                (player.gone_since, player.away) = (None, false);
            }
            return Ok(Output::Seated { seat, token, returning: true });
        }
        let (seat, name) = self.seat_for(name, now)?;
        let free_side = self.saved.players[seat.other()].as_mut().map(|opponent| {
            opponent.wins = 0;
            opponent.racer.other()
        });
        self.saved.players[seat] = Some(Player {
            name: name.into(),
            token_hash: token.digest(),
            racer: free_side.or(wish).unwrap_or(Racer::First),
            wins: 0,
            gone_since: None,
            away: false,
            has_raced: false,
            has_left: false,
        });
        Ok(Output::Seated { seat, token, returning: false })
    }

    pub(super) fn disconnect(&mut self, seat: Seat, now: Millis) -> Output {
        self.ready[seat] = None;
        if let Some(player) = &mut self.saved.players[seat] {
            player.gone_since = Some(now);
        }
        Output::Left(seat)
    }

    pub(super) fn leave(&mut self, seat: Seat, now: Millis) -> Output {
        if self.is_between_races() {
            self.saved.players[seat] = None;
        } else if let Some(player) = &mut self.saved.players[seat] {
            (player.has_left, player.away) = (true, true);
        }
        self.disconnect(seat, now)
    }
}
