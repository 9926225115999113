//! Taking, losing and giving up a seat.

use dicerace_shared::protocol::{ErrorCode, Refusal, Token};
use dicerace_shared::{Racer, Reason, Seat, check_name};

use super::step::Outputs;
use super::{ConnectionId, Member, Output, Player, Room};
use crate::clock::{MINUTE, Millis, SECOND};

/// Between races, a seat is kept this long for a player who has gone.
const SEAT_KEPT_FOR: Millis = 10 * MINUTE;
/// A player who has been gone for this long can be dismissed by their rival.
const DISMISSAL_TIME: Millis = 30 * SECOND;

impl Room {
    /// The seat that this token takes back.
    pub(crate) fn seat_of(&self, token: &Token) -> Option<Seat> {
        let hash = hash_of(token);
        self.seat_where(|player| player.token_hash == hash && !player.has_left)
    }

    /// Refuses a client that knows no format beyond this one, unless that is enough.
    pub(crate) fn admits_format(&self, format: u32) -> Result<(), Refusal> {
        if format >= self.format() {
            return Ok(());
        }
        let message = "This game needs a newer dicerace. Update it, or open the link in a browser.";
        Err(Refusal::new(ErrorCode::UnsupportedVersion, message))
    }

    /// The seat that a newcomer would get, and the name that they would have.
    pub(crate) fn seat_for<'n>(
        &self,
        name: &'n str,
        now: Millis,
    ) -> Result<(Seat, &'n str), Refusal> {
        let seat = self.open_seat(now).ok_or_else(|| self.room_full(now))?;
        Ok((seat, checked_name(name)?))
    }

    /// Says how a seat may come free, if one is only being kept for somebody.
    fn room_full(&self, now: Millis) -> Refusal {
        let kept = self.next_free_seat().filter(|_| self.queue.is_empty());
        let hint = kept.and_then(|(free_at, seat)| {
            let name = &self.player(seat)?.name;
            let minutes = free_at.saturating_sub(now).div_ceil(MINUTE);
            let rival =
                self.player(seat.other()).filter(|it| it.is_person() && it.gone_since.is_none());
            let sooner = rival.map(|rival| format!(", or sooner if {} frees it", rival.name));
            let sooner = sooner.unwrap_or_default();
            Some(format!("{name} has gone, so that seat opens in {minutes} min{sooner}. "))
        });
        let hint = hint.unwrap_or_default();
        let message = format!("Both seats are taken. {hint}You can still watch with this code.");
        Refusal::new(ErrorCode::RoomFull, message)
    }

    /// A free seat that nobody is waiting for.
    pub(super) fn open_seat(&self, now: Millis) -> Option<Seat> {
        let (free_at, seat) = self.next_free_seat()?;
        (free_at <= now && self.queue.is_empty()).then_some(seat)
    }

    /// The seat that is the first to be free if nobody comes back, and from when.
    pub(super) fn next_free_seat(&self) -> Option<(Millis, Seat)> {
        let free_at = |seat| match self.player(seat) {
            None => Some((0, seat)),
            Some(player) => Some((player.gone_since? + SEAT_KEPT_FOR, seat)),
        };
        let seats = Seat::BOTH.into_iter().filter(|_| self.is_between_races() && !self.is_paired());
        seats.filter_map(free_at).min_by_key(|&(time, _)| time)
    }

    pub(super) fn join(
        &mut self,
        id: ConnectionId,
        name: &str,
        token: Token,
        wish: Option<Racer>,
        format: u32,
        now: Millis,
    ) -> Outputs {
        self.admits_format(format)?;
        let Some(seat) = self.seat_of(&token) else {
            let (seat, name) = self.seat_for(name, now)?;
            self.seat_newcomer(seat, name, &token, wish, format);
            return Ok(vec![Output::Seated { id, seat, token }]);
        };
        self.ready[seat] = None;
        if let Some(player) = self.player_mut(seat) {
            (player.gone_since, player.away, player.format) = (None, false, format);
        }
        Ok(vec![Output::Seated { id, seat, token }])
    }

    pub(super) fn seat_newcomer(
        &mut self,
        seat: Seat,
        name: &str,
        token: &Token,
        wish: Option<Racer>,
        format: u32,
    ) {
        let mut racer = wish.unwrap_or(Racer::First);
        if let Some(rival) = self.player_mut(seat.other()) {
            (rival.wins, rival.gives_way_at) = (0, None);
            if rival.is_person() || rival.has_raced {
                racer = rival.racer.other();
            } else {
                rival.racer = racer.other();
            }
        }
        let (name, token_hash) = (name.into(), hash_of(token));
        self.saved_mut().players[seat] =
            Some(Player { name, token_hash, racer, format, ..Player::default() });
    }

    pub(super) fn disconnect(&mut self, member: Member, now: Millis) -> Vec<Output> {
        self.leave_queue(member.id);
        let Some(seat) = member.seat else { return Vec::new() };
        self.ready[seat] = None;
        if let Some(player) = self.player_mut(seat) {
            player.gone_since = Some(now);
        }
        vec![Output::Left(seat)]
    }

    pub(super) fn leave(&mut self, seat: Seat, now: Millis) -> Vec<Output> {
        self.give_up(seat, now);
        let mut outputs = vec![Output::Left(seat)];
        outputs.extend(self.end_if_deserted(Reason::Resigned, now));
        outputs
    }

    pub(super) fn step_down(&mut self, seat: Seat) -> Outputs {
        self.require_between_races()?;
        self.free(seat);
        Ok(vec![Output::Watching(seat)])
    }

    pub(super) fn dismiss(&mut self, seat: Seat, now: Millis) -> Outputs {
        let no_rival = || Refusal::new(ErrorCode::WrongPhase, "The other seat is free.");
        let rival = self.player(seat.other()).ok_or_else(no_rival)?;
        if rival.gone_since.is_none_or(|since| now < since + DISMISSAL_TIME) {
            let message = format_args!("{} has not been gone for 30 seconds.", rival.name);
            return Err(Refusal::new(ErrorCode::TooEarly, message));
        }
        // It wins a race with choices, so it is no way around a claim's conditions.
        if !self.is_between_races() && self.game.rules.has_choices() {
            self.require_awaited(rival)?;
            if self.saved.turn_seconds > 0 {
                self.require_out_of_time(rival, now)?;
            }
        }
        self.give_up(seat.other(), now);
        Ok(self.end_if_deserted(Reason::Timeout, now))
    }

    /// It looks first, so that an ordinary turn copies nothing of what is saved.
    pub(super) fn set_away(&mut self, seat: Seat, away: bool) {
        if self.player(seat).is_some_and(|player| player.away != away)
            && let Some(player) = self.player_mut(seat)
        {
            player.away = away;
        }
    }

    /// Frees the seat, at once or else at the finish.
    fn give_up(&mut self, seat: Seat, now: Millis) {
        if self.is_between_races() {
            self.free(seat);
        } else if let Some(player) = self.player_mut(seat) {
            (player.has_left, player.away) = (true, true);
            player.gone_since.get_or_insert(now);
        }
    }

    pub(super) fn free(&mut self, seat: Seat) {
        (self.saved_mut().players[seat], self.ready[seat]) = (None, None);
    }
}

pub(crate) fn checked_name(name: &str) -> Result<&str, Refusal> {
    check_name(name).map_err(|error| {
        Refusal::new(ErrorCode::BadName, format_args!("Choose another name: {error}."))
    })
}

pub(crate) fn hash_of(token: &Token) -> String {
    const_hex::encode(token.digest())
}
