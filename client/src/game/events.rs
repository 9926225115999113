//! How the model takes in what the server says.

use std::time::Duration;

use dicerace_shared::protocol::{ErrorCode, Event, Phase, Refusal, Request, Room, Welcome};
use dicerace_shared::{DiceKind, FORMAT, Racer, Record, Rules, Turn};

use super::check::Check;
use super::following::Following;
use super::memory::Terms;
use super::{Game, Output, Verdict};

/// A server gives a seat away after ten minutes' absence. This allows for clocks that differ.
const SEAT_MAY_BE_LOST: Duration = Duration::from_secs(9 * 60);
/// After this much silence, an event may have waited in a buffer past the time for revealing.
const MAY_HAVE_SLEPT: Duration = Duration::from_secs(20);
/// A spectator who has missed more whole races than this is not shown them.
const MAX_MISSED_RACES: u32 = 20;

/// Where the record of a race is kept: `/api/races/WATCH/RACE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RaceId {
    pub(crate) watch: String,
    pub(crate) race: u32,
}

impl Game {
    /// Takes in an event. `silence` is the time since the one before, also across a restart.
    ///
    /// First [`recover`](Self::recover) whatever [`missed_before`](Self::missed_before) names.
    pub(crate) fn event(&mut self, event: Event, silence: Duration) {
        if self.stopped {
            return;
        }
        self.stale |= silence >= MAY_HAVE_SLEPT;
        let taken = match event {
            Event::Pong(_) => return self.stale &= self.sent != Some(Request::Ping),
            Event::Welcome(welcome) => self.welcome(*welcome, silence),
            Event::Error(refusal) => return self.refusal(refusal),
            _ if !self.online => return,
            Event::Room(room) => self.room(*room),
            Event::Turn(turn) => self.turn(&turn),
            Event::History(history) => match &mut self.race {
                Some(race) if race.terms().race == history.race => {
                    race.earlier_turns(&history.turns, &mut self.out)
                }
                _ => return,
            },
            Event::Crowd(crowd) => return self.out.push(Output::Crowd(crowd.spectators)),
            _ => return,
        };
        if let Err(difference) = taken {
            self.fail(difference);
        }
    }

    /// The race that has had no verdict, for when the room cannot be entered any more.
    pub(crate) fn unfinished(&self) -> Option<RaceId> {
        self.race_id().filter(|_| self.owes_verdict() && !self.stopped)
    }

    /// The current or last race.
    pub(crate) fn race_id(&self) -> Option<RaceId> {
        let terms = self.race.as_ref()?.terms();
        Some(RaceId { watch: terms.watch.clone(), race: terms.race })
    }

    /// A race that ended before this event, and whose proof this client has not seen.
    pub(crate) fn missed_before(&self, event: &Event) -> Option<RaceId> {
        let room = match event {
            Event::Welcome(welcome) => &welcome.room,
            Event::Room(room) if self.online => room,
            _ => return None,
        };
        let terms = self.race.as_ref().filter(|_| !self.stopped)?.terms();
        if self.owes_verdict() {
            return self.unfinished().filter(|_| has_moved_on(room, terms));
        }
        let whole_races = room.race.saturating_sub(terms.race).saturating_sub(1);
        (!self.plays && (1..=MAX_MISSED_RACES).contains(&whole_races))
            .then(|| RaceId { watch: terms.watch.clone(), race: terms.race + 1 })
    }

    /// Ends a missed race with the server's record of it, or with the reason that there is none.
    pub(crate) fn recover(&mut self, missed: RaceId, record: Result<Record, Verdict>) {
        let record = match record {
            Ok(record) => record,
            Err(verdict) if self.owes_verdict() => return self.break_off(verdict),
            Err(_) => return self.race = None,
        };
        if !self.owes_verdict() {
            self.follow(Terms {
                race: missed.race,
                rules: record.rules.clone(),
                dice: record.dice,
                commits: record.commits,
                side: None,
                seed: None,
                revealed: false,
                names: record.names.clone(),
                watch: missed.watch,
            });
        }
        let Some(mut race) = self.race.take() else { return };
        self.show_rules(&race.terms().rules);
        let witnessed = race.check.witness_record(&record);
        let conclusion =
            witnessed.map(|()| race.conclude(&record.proof, &record.result, &mut self.out));
        self.race = Some(race);
        match conclusion {
            Ok(conclusion) => self.announce(conclusion),
            Err(difference) => self.fail(difference),
        }
    }

    fn welcome(&mut self, welcome: Welcome, silence: Duration) -> Result<(), String> {
        let Welcome { player, rules, room, history, .. } = welcome;
        let late = self.room.is_none();
        (self.online, self.stale, self.sent) = (true, false, None);
        let seat = player.filter(|_| self.plays);
        if std::mem::replace(&mut self.seat, seat) != seat {
            // Showing the rules again also tells the front end which seat is its own.
            self.rules = None;
        }
        let side = self.side_in(&room);

        if let Some(race) = &mut self.race {
            let agrees = race.check.same_race(&rules, &room);
            let same_side = race.check.same_side(side).is_ok();
            if !self.plays && is_started_afresh(&room, race.terms()) {
                if !self.memory.settled {
                    self.break_off(Verdict::Abandoned("the server lost the race".into()));
                    return Ok(());
                }
                self.race = None;
            } else if !self.memory.settled {
                race.too_new |= room.format > FORMAT;
                agrees?;
                if !same_side && silence >= SEAT_MAY_BE_LOST && seats_were_refilled(&room) {
                    // The side proves nothing now, so the race is checked as a spectator would.
                    let terms = &mut race.check.terms;
                    (terms.side, terms.seed, terms.revealed) = (side, None, false);
                }
            } else if self.plays && room.race < race.terms().race && is_under_way(&room) {
                self.break_off(Verdict::Abandoned(
                    "the server went back to an earlier race".into(),
                ));
                return Ok(());
            } else if race.concluded.is_none() && !(agrees.is_ok() && same_side) {
                self.race = None;
            }
        }
        self.show_rules(&rules);
        let follows = self.progress().is_some_and(|(race, _)| race == room.race);
        if self.plays && !follows && room.phase == Phase::Finished && !self.pledged_for(&room) {
            self.sat_out = Some(room.race);
        }
        self.keep_up_with(&room)?;
        if let Some(race) = &mut self.race {
            race.arrive(room.state.as_ref(), &history, late, &mut self.out)?;
        }
        self.room(room)
    }

    fn room(&mut self, room: Room) -> Result<(), String> {
        self.keep_up_with(&room)?;
        self.note_readiness(&room);
        self.out.push(Output::Room(Box::new(room.clone())));
        self.out.push(Output::TimeLeft(room.ms_left.map(Duration::from_millis)));
        let room = self.room.insert(room);
        let Some(race) = &mut self.race else { return Ok(()) };
        if let Some(board) = &room.state {
            race.board(board, &mut self.out)?;
        }
        match (&race.concluded, &room.result, &room.proof) {
            (Some(judged), Some(result), _) if judged != result => {
                return Err("the result changed after it was checked".into());
            }
            (None, Some(result), Some(proof)) if room.phase == Phase::Finished => {
                let conclusion = race.conclude(proof, result, &mut self.out);
                self.announce(conclusion);
            }
            _ => {}
        }
        Ok(())
    }

    /// Holds the room to the race that is being followed, or starts to follow the room's race.
    fn keep_up_with(&mut self, room: &Room) -> Result<(), String> {
        let Some(rules) = self.rules.clone() else { return Ok(()) };
        let side = self.side_in(room);
        if let Some(race) = &mut self.race {
            race.too_new |= room.format > FORMAT;
            if !self.memory.settled {
                return race.check.same_race(&rules, room).and(race.check.same_side(side));
            }
            if race.terms().race == room.race {
                // Sides are free to change once a race is over.
                return race.check.same_race(&rules, room);
            }
            self.race = None;
        }
        let sat_out = room.phase == Phase::Finished && self.sat_out == Some(room.race);
        if room.phase == Phase::Waiting || sat_out {
            return Ok(());
        }
        let commits = room.commits.ok_or("the race started without commits")?;
        let pledge = self.memory.pledge.take().filter(|pledge| pledge.race == room.race);
        let own = side.and_then(|side| commits.racers[side]);
        let seed = pledge.map(|pledge| pledge.seed).filter(|seed| Some(seed.commit()) == own);
        if self.plays && seed.is_none() && room.dice != DiceKind::Test {
            return Err(format!("race {} started without your commit at your side", room.race));
        }
        let names = Racer::BOTH.map(|racer| match room.player_of(racer) {
            Some(player) => player.name.clone(),
            None => rules.racers[racer].name.clone(),
        });
        let (race, dice, watch) = (room.race, room.dice, room.watch.clone());
        self.follow(Terms {
            race,
            rules,
            dice,
            commits,
            side,
            seed,
            revealed: false,
            names,
            watch,
        });
        self.race.iter_mut().for_each(|race| race.too_new = room.format > FORMAT);
        Ok(())
    }

    fn follow(&mut self, terms: Terms) {
        self.race = Some(Following::new(Check::new(terms)));
        (self.memory.settled, self.willing) = (false, false);
        self.out.push(Output::ForgetSightings);
        self.save();
    }

    /// Drops an agreement that is out of date, and repeats one that the server has withdrawn.
    fn note_readiness(&mut self, room: &Room) {
        let next_race = room.race.saturating_add(1);
        self.willing &= self.memory.pledge.is_some_and(|pledge| pledge.race == next_race);
        let is_ready = self.seat.is_some_and(|it| room.players[it].iter().any(|me| me.ready));
        let was_ready = self.me().is_some_and(|me| me.ready);
        if was_ready && !is_ready && matches!(self.sent, Some(Request::Ready { .. })) {
            self.sent = None;
        }
    }

    fn turn(&mut self, turn: &Turn) -> Result<(), String> {
        let (Some(race), Some(room)) = (&mut self.race, &self.room) else { return Ok(()) };
        race.live_turn(turn, &mut self.out)?;
        let mover = turn.next.and_then(|racer| room.player_of(racer));
        let timed = room.turn_seconds > 0 && mover.is_some_and(|mover| !mover.away);
        let time = Duration::from_secs(room.turn_seconds.into());
        self.out.push(Output::TimeLeft(timed.then_some(time)));
        Ok(())
    }

    fn refusal(&mut self, refusal: Refusal) {
        match refusal.code {
            // The request crossed a change in the room, which has been announced or soon will be.
            ErrorCode::Stale | ErrorCode::NotYourTurn | ErrorCode::WrongPhase => return,
            _ if refusal.request.as_deref() == Some("history") => return,
            ErrorCode::StorageFailed => self.out.push(Output::RetryLater),
            _ => {}
        }
        self.out.push(Output::Refused(refusal));
    }

    fn fail(&mut self, difference: String) {
        let too_new = self.race.as_ref().is_some_and(|race| race.too_new);
        self.break_off(if too_new { Verdict::UpdateToCheck } else { Verdict::Failed(difference) });
    }

    fn show_rules(&mut self, rules: &Rules) {
        if self.rules.as_ref() != Some(rules) {
            self.rules = Some(rules.clone());
            self.out.push(Output::Rules(rules.clone()));
        }
    }

    fn side_in(&self, room: &Room) -> Option<Racer> {
        Some(room.players[self.seat?].as_ref()?.racer)
    }

    /// Whether the room's race is one that this player agreed to.
    fn pledged_for(&self, room: &Room) -> bool {
        let own = self.side_in(room).and_then(|side| room.commits?.racers[side]);
        self.memory.pledge.is_some_and(|pledge| {
            pledge.race == room.race
                && (room.dice == DiceKind::Test || own == Some(pledge.seed.commit()))
        })
    }
}

/// Whether the room has left the race behind, or lost it to a power cut, with no proof in sight.
///
/// Another race that reuses the server's or this client's commit is this one, renumbered.
fn has_moved_on(room: &Room, terms: &Terms) -> bool {
    let reused = room.commits.is_some_and(|commits| {
        let own = terms.seed.is_some_and(|seed| commits.racers.contains(&Some(seed.commit())));
        own || commits.server == terms.commits.server
    });
    let unproven = room.phase == Phase::Finished && (room.proof.is_none() || room.result.is_none());
    room.race != terms.race && !reused || room.race == terms.race && unproven
}

/// Whether the players have started this race again with new seeds, as they may after a power cut.
fn is_started_afresh(room: &Room, Terms { race, commits: old, .. }: &Terms) -> bool {
    room.race == *race
        && room.commits.is_some_and(|new| {
            let new_seeds = new.racers.iter().all(|it| it.is_some() && !old.racers.contains(it));
            new_seeds && new.server != old.server
        })
}

fn is_under_way(room: &Room) -> bool {
    matches!(room.phase, Phase::Revealing | Phase::Racing)
}

/// A new player resets the score, and can come only between races.
fn seats_were_refilled(room: &Room) -> bool {
    room.phase == Phase::Finished && room.players.iter().flatten().all(|player| player.wins == 0)
}
