//! A record, played like a tape: forwards at a pace, or a turn at a time either way.

use std::time::{Duration, Instant};

use dicerace_shared::{OddsTable, Race, Racer, Record, State};

use super::stage::{Shown, Stage};
use crate::model::Verdict;
use crate::session::{Finish, Update};

pub(super) struct Replay {
    record: Record,
    opening: State,
    pub(super) verdict: Verdict,
    pub(super) paused: bool,
}

impl Replay {
    /// Checks the record and works out its odds, which can take a second.
    pub(super) fn new(mut record: Record) -> Self {
        let verdict = Verdict::of_record(&record);
        let mut opening = Race::new(&record.rules, &record.proof).state();
        let table = OddsTable::solve(&record.rules);
        let chances = |positions, next| table.as_ref()?.chances(positions, next);
        opening.odds = chances(opening.positions, opening.next);
        for turn in &mut record.turns {
            turn.odds = chances(turn.positions, turn.next);
        }
        Self { record, opening, verdict, paused: false }
    }

    pub(super) fn stage(&self, now: Instant) -> Stage {
        let mut stage = Stage::default();
        stage.apply(Update::Entered { rules: self.record.rules.clone(), seats: [false; 2] }, now);
        stage.room.dice = self.record.dice;
        self.seek(&mut stage, 0, now);
        stage
    }

    pub(super) fn length(&self) -> usize {
        self.record.turns.len()
    }

    /// Shows the race after `target` turns. Only a single step forwards is animated.
    pub(super) fn seek(&self, stage: &mut Stage, target: usize, now: Instant) {
        let target = target.min(self.length());
        let onwards = stage.race.take().filter(|race| race.turns.len() <= target);
        let mut race = onwards.unwrap_or_else(|| self.beginning(now));
        let turns = &self.record.turns[race.turns.len()..target];
        for turn in turns {
            race.play(&self.record.rules, turn.clone(), turns.len() == 1, now);
        }
        race.finish = (target == self.length()).then(|| Finish {
            outcome: Some(self.record.result.clone()),
            ..Finish::bare(self.verdict.clone())
        });
        stage.race = Some(race);
    }

    /// When the next turn is to be shown, if the tape is running.
    pub(super) fn due(&self, stage: &Stage, pace: Duration) -> Option<Instant> {
        let race = stage.race.as_ref().filter(|race| !self.paused && race.finish.is_none())?;
        Some(race.changed + pace)
    }

    fn beginning(&self, now: Instant) -> Shown {
        let number = self.record.turns.first().map_or(1, |turn| turn.race);
        let mut race = Shown::new(number, self.opening.clone(), now);
        for racer in Racer::BOTH {
            race.sides[racer].name = self.record.names[racer].clone();
        }
        race
    }
}
