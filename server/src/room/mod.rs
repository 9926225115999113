//! A room: two seats and their races, as a state machine with no socket and no clock.
//!
//! [`Room::step`] leaves the room as it is and returns its successor, so that a change which
//! cannot be stored is undone by dropping it.

mod races;
mod saved;
mod seats;
#[cfg(any(test, fuzzing))]
pub(crate) mod simulation;
mod timers;
mod view;

use std::sync::Arc;

use dicerace_shared::protocol::{Phase, Refusal, Request, Token};
use dicerace_shared::{Commit, Race, Racer, Seat, Seed, TestDice, Turn};

pub(crate) use saved::{Player, RoomId, Saved, SavedRace, Setup, TurnSet};
pub(crate) use timers::LIFETIME;
pub(crate) use view::record;

use crate::clock::Millis;
use timers::Stopwatch;

#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub(crate) setup: Arc<Setup>,
    pub(crate) saved: Saved,
    /// The race as `saved` leaves it, once every seed is in.
    engine: Option<Race>,
    /// By seat. It is not stored, because losing the connection withdraws it.
    ready: [Option<Ready>; 2],
    stopwatch: Stopwatch,
}

#[derive(Clone, Copy, Debug)]
struct Ready {
    commit: Option<Commit>,
}

/// What a room is told about the world.
#[derive(Clone, Copy)]
pub(crate) struct World<'w> {
    pub(crate) now: Millis,
    pub(crate) test_dice: Option<&'w TestDice>,
    pub(crate) new_secret: &'w dyn Fn() -> Seed,
}

#[derive(Debug)]
pub(crate) enum Input {
    Join {
        name: String,
        token: Token,
        racer: Option<Racer>,
    },
    Ready {
        seat: Seat,
        race: u32,
        commit: Option<Commit>,
    },
    Reveal {
        seat: Seat,
        race: u32,
        seed: Seed,
    },
    Roll {
        seat: Seat,
        race: u32,
        turn: u32,
    },
    Leave(Seat),
    Disconnect(Seat),
    /// Time has passed.
    Tick,
}

impl Input {
    /// What a request means from somebody in this seat, if it is one that only players make.
    pub(crate) fn from_player(seat: Seat, request: &Request) -> Option<Self> {
        match *request {
            Request::Ready { race, commit } => Some(Self::Ready { seat, race, commit }),
            Request::Reveal { race, seed } => Some(Self::Reveal { seat, race, seed }),
            Request::Roll { race, turn } => Some(Self::Roll { seat, race, turn }),
            Request::Leave => Some(Self::Leave(seat)),
            _ => None,
        }
    }
}

/// What comes of an input, for its sender or for everybody.
#[derive(Debug)]
pub(crate) enum Output {
    Nothing,
    /// The sender now has this seat.
    Seated {
        seat: Seat,
        token: Token,
        returning: bool,
    },
    /// The sender no longer has this seat.
    Left(Seat),
    /// The sender is shown the room, as the answer to a repeat.
    Repeated,
    Refused(Refusal),
    /// Everybody is told the turn.
    Played(Turn),
}

#[derive(Debug)]
pub(crate) struct Step {
    /// Boxed, as it changes hands several times on its way through the store.
    pub(crate) room: Box<Room>,
    pub(crate) output: Output,
    /// Whether everybody is shown the room, after any turn.
    pub(crate) announce: bool,
    /// Whether the step holds even if it cannot be stored. A full disk keeps nobody from their seat.
    pub(crate) survives_failed_write: bool,
}

impl Room {
    /// Brings a room into memory, with nobody connected, on a server that started at `started`.
    ///
    /// It is `None` if what was stored could not have come from a room.
    pub(crate) fn restore(
        setup: Setup,
        saved: Saved,
        started: Millis,
        now: Millis,
    ) -> Option<Self> {
        let runnable = saved.race.as_ref().filter(|race| race.has_every_seed());
        let mut engine = runnable.map(|race| Race::new(&setup.game.rules, &race.proof));
        if let Some(engine) = &mut engine {
            engine.advance_to(saved.turns);
        }
        // Downtime costs nobody: after a restart, every timer starts afresh.
        let same_run = (started..=now).contains(&saved.used_at);
        let stopwatch = Stopwatch::Paused { spent: if same_run { saved.time_spent } else { 0 } };
        let mut room = Self { setup: setup.into(), saved, engine, ready: [None; 2], stopwatch };
        let last_use = room.saved.used_at.min(now);
        for player in room.saved.players.iter_mut().flatten() {
            player.gone_since = Some(player.gone_since.unwrap_or(last_use).max(started));
        }
        room.pause_or_resume(now);
        room.is_coherent().then_some(room)
    }

    pub(crate) fn step(&self, input: Input, world: World<'_>) -> Step {
        let now = world.now;
        let is_disconnect = matches!(input, Input::Disconnect(_));
        let mut room = Box::new(self.clone());
        let result = match input {
            Input::Join { name, token, racer } => room.join(&name, token, racer, now),
            Input::Ready { seat, race, commit } => room.ready(seat, race, commit, world),
            Input::Reveal { seat, race, seed } => room.reveal(seat, race, seed, now),
            Input::Roll { seat, race, turn } => room.roll(seat, race, turn, now),
            Input::Leave(seat) => Ok(room.leave(seat, now)),
            Input::Disconnect(seat) => Ok(room.disconnect(seat, now)),
            Input::Tick => Ok(room.tick(now)),
        };
        let output = result.unwrap_or_else(Output::Refused);
        room.pause_or_resume(now);
        if room.saved != self.saved {
            room.saved.used_at = now;
        }
        Step {
            announce: matches!(output, Output::Seated { .. }) || room.looks_different_from(self),
            survives_failed_write: is_disconnect
                || matches!(output, Output::Seated { returning: true, .. } | Output::Refused(_)),
            room,
            output,
        }
    }

    fn phase(&self) -> Phase {
        match &self.saved.race {
            None => Phase::Waiting,
            Some(race) if race.finished => Phase::Finished,
            Some(_) if self.engine.is_some() => Phase::Racing,
            Some(_) => Phase::Revealing,
        }
    }

    fn is_between_races(&self) -> bool {
        matches!(self.phase(), Phase::Waiting | Phase::Finished)
    }

    fn race_number(&self) -> u32 {
        self.saved.race.as_ref().map_or(0, |race| race.number)
    }

    fn players(&self) -> impl Iterator<Item = &Player> {
        self.saved.players.iter().flatten()
    }

    fn player_of(&mut self, racer: Racer) -> Option<&mut Player> {
        self.saved.players.iter_mut().flatten().find(|player| player.racer == racer)
    }

    /// The racer whose turn it is.
    fn mover(&self) -> Option<Racer> {
        self.engine.as_ref()?.next_racer()
    }

    fn is_coherent(&self) -> bool {
        let sides: Vec<_> = self.players().map(|player| player.racer).collect();
        self.engine.as_ref().map_or(0, Race::turns_played) == self.saved.turns
            && self.mover().is_some() == (self.phase() == Phase::Racing)
            && (sides.len() == 2 || self.is_between_races())
            && (sides.len() < 2 || sides[0] != sides[1])
    }
}
