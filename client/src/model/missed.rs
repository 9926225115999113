//! Races that ended unseen, whose proofs have to come from the server's records.

use std::mem::replace;

use dicerace_shared::Record;
use dicerace_shared::protocol::{Event, Phase};

use super::memory::Terms;
use super::{Model, Sync, Task, Verdict};

/// A spectator who has missed more whole races than this is not shown them.
const MAX_MISSED_RACES: u32 = 20;

/// Where the record of a race is kept: `/api/races/WATCH/RACE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RaceId {
    pub(crate) watch: String,
    pub(crate) race: u32,
}

/// What came of asking for a record.
#[derive(Debug)]
pub(crate) enum Fetched {
    Found(Box<Record>),
    /// The server has none.
    Missing,
    /// The server did not say, and may do later.
    Unavailable,
    /// What it gave is not a record that this version can read, for this reason.
    Unreadable(String),
}

impl Model {
    /// A race that ended before this event, and that cannot be judged from it.
    pub(super) fn missed_before(&self, event: &Event, reconnected: bool) -> Option<RaceId> {
        let (room, history) = match event {
            Event::Welcome(welcome) => (&welcome.room, welcome.history.as_slice()),
            Event::Room(room) => (&**room, [].as_slice()),
            _ => return None,
        };
        let race = self.race.as_ref()?;
        if race.settled {
            let last = race.id();
            // After a change of game, the room shows no race under the last one's number.
            let unseen = room.race.saturating_sub(u32::from(room.phase != Phase::Waiting));
            let is_few = (1..=MAX_MISSED_RACES).contains(&unseen.saturating_sub(last.race));
            let is_watching = race.terms().side.is_none() && self.seat().is_none();
            return (is_watching && is_few).then(|| RaceId { race: last.race + 1, ..last });
        }
        let played = room.state.as_ref().map_or(0, |board| board.turn);
        let untold = history.first().map_or(played, |first| first.turn.saturating_sub(1));
        let is_unproven = room.phase == Phase::Finished
            && (room.proof.is_none()
                || room.result.is_none()
                || race.witness.lacks_choices(untold));
        (is_unproven || !race.witness.is_shown_by(room, reconnected)).then(|| race.id())
    }

    pub(super) fn shut_out(&mut self, why: String) {
        self.sync = Sync::Offline;
        if let Some(race) = self.race.as_ref().filter(|race| !race.settled) {
            self.fetch(race.id(), why, None);
        }
    }

    /// `why` says why there is no proof, should there be no record either.
    pub(super) fn fetch(&mut self, missed: RaceId, why: String, cause: Option<Event>) {
        self.tasks.push(Task::Fetch(missed.clone()));
        let online = self.is_online();
        self.sync = Sync::Fetching { missed, why, held: Vec::from_iter(cause), online };
    }

    pub(super) fn fetched(&mut self, fetched: Fetched) {
        let (missed, why, held) = match replace(&mut self.sync, Sync::Offline) {
            Sync::Fetching { missed, why, held, online } => {
                self.sync = if online { Sync::Live } else { Sync::Offline };
                (missed, why, held)
            }
            other => return self.sync = other,
        };
        match fetched {
            Fetched::Found(record) => self.recover(missed, &record),
            _ if !self.owes_verdict() => self.race = None,
            // The next connection leads here again, after the usual back-off.
            Fetched::Unavailable => return self.reconnect(),
            Fetched::Missing => self.break_off(Verdict::Abandoned(why)),
            Fetched::Unreadable(cause) => {
                self.break_off(Verdict::Failed(format!("its record cannot be read ({cause})")));
            }
        }
        held.into_iter().for_each(|event| self.hear(event));
    }

    fn recover(&mut self, RaceId { watch, race }: RaceId, record: &Record) {
        if !self.owes_verdict() {
            let Record { rules, dice, commits, names, .. } = record.clone();
            let (side, seed, revealed) = (None, None, false);
            self.follow(Terms { race, rules, dice, commits, side, seed, revealed, names, watch });
        }
        let Some(race) = &mut self.race else { return };
        if !race.witness.is_race_of(record) {
            return self.break_off(Verdict::Abandoned("the server lost the race".into()));
        }
        if let Err(difference) = race.witness.see_record(record) {
            return self.break_off(Verdict::Failed(difference));
        }
        race.played = record.turns.len() as u32;
        self.enter(&record.rules, self.seat());
        self.conclude(&record.proof, &record.result);
    }
}
