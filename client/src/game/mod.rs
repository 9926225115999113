//! The game as one client sees it: events in, requests out, and the dice check in between.
//!
//! Nothing here touches a socket, a file or a clock.

mod check;
mod events;
mod following;
mod memory;
mod output;
#[cfg(any(test, fuzzing))]
pub(crate) mod stage;
mod verdict;

use std::mem::take;

use dicerace_shared::protocol::{Phase, Player, Request, Room};
use dicerace_shared::{Racer, Rules, Seat, Seed};

use check::Check;
pub(crate) use events::RaceId;
use following::Following;
use memory::Pledge;
pub(crate) use memory::{Memory, Sighting};
pub(crate) use output::{Conclusion, Output};
pub(crate) use verdict::Verdict;

/// With less time left than this, a seed might not arrive before the deadline.
const LAST_MOMENT_MS: u64 = 1000;

/// Call [`outputs`](Self::outputs) after anything else that takes `&mut self`.
#[derive(Debug, Default)]
pub(crate) struct Game {
    /// Whether this client asks for a seat, whatever the server then says.
    plays: bool,
    memory: Memory,
    race: Option<Following>,
    /// A race that was over before this player sat down.
    sat_out: Option<u32>,
    rules: Option<Rules>,
    seat: Option<Seat>,
    room: Option<Room>,
    online: bool,
    /// Whether newer events may be waiting behind the last one. A `pong` shows that none are.
    stale: bool,
    /// Whether the player has agreed to the race of the pledge.
    willing: bool,
    /// The last `ready`, `reveal`, `roll` or `ping` on this connection, so that each is sent once.
    sent: Option<Request>,
    stopped: bool,
    out: Vec<Output>,
}

/// What the game is waiting for its player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Ready,
    Roll(Racer),
}

impl Game {
    pub(crate) fn spectator() -> Self {
        Self::default()
    }

    /// A player, with what they saved and saw before, if they are coming back.
    pub(crate) fn player(memory: Memory, sightings: &[Sighting]) -> Self {
        let race = memory.terms.clone().map(|terms| {
            let mut check = Check::new(terms);
            for sighting in sightings {
                // Only sightings that passed were kept.
                let _ = check.witness(sighting);
            }
            Following::new(check)
        });
        Self { plays: true, memory, race, ..Self::default() }
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub(crate) fn is_online(&self) -> bool {
        self.online
    }

    /// The race's number, and how many of its turns the server has played.
    pub(crate) fn progress(&self) -> Option<(u32, u32)> {
        self.race.as_ref().map(|race| (race.terms().race, race.played))
    }

    /// Whether a race has started that has had no verdict.
    pub(crate) fn owes_verdict(&self) -> bool {
        self.race.is_some() && !self.memory.settled
    }

    /// Whether the server is rolling for this player.
    pub(crate) fn is_away(&self) -> bool {
        self.me().is_some_and(|me| me.away)
    }

    pub(crate) fn duty(&self) -> Option<Duty> {
        match self.phase()? {
            Phase::Racing => {
                let side = self.me()?.racer;
                let mine = self.race.as_ref()?.next == Some(side);
                (mine && self.sent != self.next_roll()).then_some(Duty::Roll(side))
            }
            Phase::Waiting | Phase::Finished if !self.willing && !self.owes_verdict() => {
                Some(Duty::Ready)
            }
            _ => None,
        }
    }

    /// Agrees to the next race. The seed must be fresh from the operating system.
    pub(crate) fn ready(&mut self, seed: Seed) {
        let Some(room) = self.room.as_ref().filter(|_| self.duty() == Some(Duty::Ready)) else {
            return;
        };
        let race = room.race.saturating_add(1);
        // An earlier pledge for this race stays, as the server may hold its commit.
        if self.memory.pledge.is_none_or(|pledge| pledge.race != race) {
            self.memory.pledge = Some(Pledge { race, seed });
            self.save();
        }
        self.willing = true;
    }

    /// Plays the current turn. Out of turn it only ends `away`: the server refuses the roll, as it
    /// names the opponent's turn.
    pub(crate) fn roll(&mut self) {
        let mine = matches!(self.duty(), Some(Duty::Roll(_)));
        if mine || self.is_away() && self.phase() == Some(Phase::Racing) {
            self.send_once(self.next_roll());
        }
    }

    /// Sends again what the server could not save, if it still applies.
    pub(crate) fn retry(&mut self) {
        let sent = self.sent.take();
        if self.phase() == Some(Phase::Racing) && sent == self.next_roll() {
            self.send_once(sent);
        }
    }

    /// The connection is gone. A roll that was on its way is not sent again.
    pub(crate) fn disconnected(&mut self) {
        (self.online, self.sent) = (false, None);
    }

    /// Ends the game with a verdict that needs no proof.
    pub(crate) fn break_off(&mut self, verdict: Verdict) {
        self.announce(Conclusion { outcome: None, verdict, record: None });
    }

    /// What has to be done, in order.
    pub(crate) fn outputs(&mut self) -> Vec<Output> {
        if self.online && !self.stopped {
            let gap = self.race.as_mut().and_then(Following::fill_gap);
            self.out.extend(gap.map(Output::Send));
        }
        let request = match self.phase() {
            Some(Phase::Waiting | Phase::Finished) => self.commitment(),
            Some(Phase::Revealing) => self.revelation(),
            // The server lost turns to a power cut, and the player has rolled this one before.
            Some(Phase::Racing) if self.duty().is_some() && self.has_seen_next_turn() => {
                self.next_roll()
            }
            _ => None,
        };
        self.send_once(request);
        take(&mut self.out)
    }

    fn commitment(&self) -> Option<Request> {
        let Pledge { race, seed } = self.memory.pledge.filter(|_| self.willing)?;
        Some(Request::Ready { race, commit: Some(seed.commit()) })
    }

    fn revelation(&mut self) -> Option<Request> {
        let terms = &mut self.race.as_mut()?.check.terms;
        let request = Request::Reveal { race: terms.race, seed: terms.seed? };
        if !terms.revealed {
            // To reveal too late would be to accuse an honest server when it calls a forfeit.
            let ms_left = self.room.as_ref()?.ms_left;
            if self.memory.settled || ms_left.is_some_and(|ms| ms < LAST_MOMENT_MS) {
                return None;
            } else if self.stale {
                return Some(Request::Ping);
            }
            terms.revealed = true;
            self.save();
        }
        Some(request)
    }

    fn next_roll(&self) -> Option<Request> {
        self.progress().map(|(race, played)| Request::Roll { race, turn: played.saturating_add(1) })
    }

    fn has_seen_next_turn(&self) -> bool {
        self.race.as_ref().is_some_and(|it| it.check.turn(it.played.saturating_add(1)).is_some())
    }

    fn send_once(&mut self, request: Option<Request>) {
        if request.is_some() && request != self.sent {
            self.sent.clone_from(&request);
            self.out.extend(request.map(Output::Send));
        }
    }

    /// The room's phase, if this client can act in it.
    fn phase(&self) -> Option<Phase> {
        let able = self.online && !self.stopped && self.me().is_some();
        self.room.as_ref().filter(|_| able).map(|room| room.phase)
    }

    fn me(&self) -> Option<&Player> {
        self.room.as_ref()?.players[self.seat?].as_ref()
    }

    fn save(&mut self) {
        self.memory.terms = self.race.as_ref().map(|race| race.terms().clone());
        if self.plays {
            self.out.push(Output::Save(Box::new(self.memory.clone())));
        }
    }

    fn announce(&mut self, conclusion: Conclusion) {
        if self.stopped {
            return;
        }
        self.stopped = conclusion.verdict.result().is_err();
        // An abandoned race may yet get its proof, if the server comes back.
        let settled = conclusion.outcome.is_some();
        self.out.push(Output::Concluded(conclusion));
        if settled {
            self.memory.settled = true;
            self.save();
        }
    }
}

#[cfg(test)]
mod tests;
