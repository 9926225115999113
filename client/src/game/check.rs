//! Holding a server to what it announced of one race.
//!
//! Each error is a difference, in words that follow "Do not trust this race:".

use std::collections::BTreeMap;

use dicerace_shared::protocol::Room;
use dicerace_shared::{
    Audit, Commits, DiceKind, Effect, Mismatch, Outcome, Proof, Race, Racer, Record, Rules, State,
    Turn,
};

use super::Verdict;
use super::memory::{Sighting, Terms};

/// No turn under any rules has this many draws, effects or bytes of name, and none is kept that does.
const MAX_TURN_PARTS: usize = 500;
const MAX_TILES: usize = 301;

#[derive(Debug)]
pub(super) struct Check {
    pub(super) terms: Terms,
    turns: BTreeMap<u32, Turn>,
    boards: BTreeMap<u32, State>,
}

impl Check {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms, turns: BTreeMap::new(), boards: BTreeMap::new() }
    }

    pub(super) fn turn(&self, number: u32) -> Option<&Turn> {
        self.turns.get(&number)
    }

    /// Whether a room still has this race's terms, apart from the side.
    pub(super) fn same_race(&self, rules: &Rules, room: &Room) -> Result<(), String> {
        self.same_number(room.race)?;
        self.same_terms(rules, room.dice, room.commits.as_ref())
    }

    pub(super) fn same_side(&self, side: Option<Racer>) -> Result<(), String> {
        unchanged("your side", side == self.terms.side)
    }

    fn same_number(&self, race: u32) -> Result<(), String> {
        if race == self.terms.race {
            Ok(())
        } else {
            Err(format!("the race number changed from {} to {race}", self.terms.race))
        }
    }

    fn same_terms(
        &self,
        rules: &Rules,
        dice: DiceKind,
        commits: Option<&Commits>,
    ) -> Result<(), String> {
        let terms = &self.terms;
        unchanged("the rules", *rules == terms.rules)?;
        unchanged("the kind of dice", dice == terms.dice)?;
        let commits = commits.ok_or("the commits were withdrawn")?;
        unchanged("the server's commit", commits.server == terms.commits.server)?;
        Racer::BOTH.into_iter().try_for_each(|racer| {
            let what = format!("the commit of {}", terms.rules.racers[racer].name);
            unchanged(&what, commits.racers[racer] == terms.commits.racers[racer])
        })
    }

    /// Keeps a sighting for the audit, and says whether it is new.
    pub(super) fn witness(&mut self, sighting: &Sighting) -> Result<bool, String> {
        let twice = |what| format!("{what} was announced twice, differently");
        match sighting {
            Sighting::Turn(turn) => {
                self.same_number(turn.race)?;
                let name = turn.move_name.as_ref().map_or(0, String::len);
                let parts = turn.draws.len() + turn.effects.len() + name;
                if !(1..=Race::TURN_LIMIT).contains(&turn.turn) || parts > MAX_TURN_PARTS {
                    return Err(format!("turn {} is not one that any race has", turn.turn));
                }
                let earlier = self.turns.get(&turn.turn);
                if earlier.is_some_and(|earlier| substance(earlier) != substance(turn)) {
                    return Err(twice(format!("turn {}", turn.turn)));
                }
                Ok(self.turns.insert(turn.turn, turn.clone()).is_none())
            }
            Sighting::Board(board) => {
                let what = format!("the board after turn {}", board.turn);
                let tiles = board.tiles.as_ref().map_or(0, Vec::len);
                if board.turn > Race::TURN_LIMIT || tiles > MAX_TILES {
                    return Err(format!("{what} is not one that any race has"));
                }
                let mut board = board.clone();
                board.odds = None;
                if self.boards.get(&board.turn).is_some_and(|earlier| *earlier != board) {
                    return Err(twice(what));
                }
                Ok(self.boards.insert(board.turn, board).is_none())
            }
        }
    }

    /// Takes in the server's record of a race whose end this client missed.
    pub(super) fn witness_record(&mut self, record: &Record) -> Result<(), String> {
        self.same_terms(&record.rules, record.dice, Some(&record.commits))?;
        record.verify().map_err(|mismatch| mismatch.to_string())?;
        for turn in &record.turns {
            // What was seen at the time stays, so that the audit compares it with the dice.
            self.turns.entry(turn.turn).or_insert_with(|| turn.clone());
        }
        Ok(())
    }

    /// The race as it was announced, with the turns that were missed filled in from the proof.
    pub(super) fn record(&self, proof: &Proof, result: &Outcome) -> Record {
        let Terms { race, rules, dice, commits, names, .. } = &self.terms;
        let mut record = Record::new(rules, names.clone(), *dice, *commits, proof.clone());
        let replayed = record.turns.len() as u32;
        for turn in &mut record.turns {
            if let Some(seen) = self.turns.get(&turn.turn) {
                turn.clone_from(seen);
            }
            turn.race = *race;
        }
        record.turns.extend(self.turns.range(replayed + 1..).map(|(_, turn)| turn.clone()));
        record.result = result.clone();
        record
    }

    /// The verdict on a [`record`](Self::record), and on every board that was seen.
    pub(super) fn judge(&self, record: &Record) -> Verdict {
        let Terms { side, seed, revealed, .. } = self.terms;
        let published = side.and_then(|side| record.proof.seeds[side]);
        if revealed && published.is_none() {
            return Verdict::Failed(
                "you revealed your seed, but the server says that you did not and so forfeit"
                    .into(),
            );
        }
        match self.audit(record) {
            Ok(()) => Verdict::passed(record, seed.is_some() && published == seed),
            Err(mismatch) => Verdict::Failed(mismatch.to_string()),
        }
    }

    /// Goes through the race in order, so that the difference it names is the first.
    fn audit(&self, record: &Record) -> Result<(), Mismatch> {
        let mut audit = Audit::new(&record.rules, record.dice, &record.commits, &record.proof)?;
        let mut boards = self.boards.values().peekable();
        for turn in self.turns.values() {
            while let Some(board) = boards.next_if(|board| board.turn < turn.turn) {
                audit.state(board)?;
            }
            audit.turn(turn)?;
        }
        boards.try_for_each(|board| audit.state(board))?;
        audit.outcome(&record.result)
    }
}

fn unchanged(what: &str, same: bool) -> Result<(), String> {
    if same { Ok(()) } else { Err(format!("{what} changed after the race had started")) }
}

/// The part of a turn that follows from the dice.
fn substance(turn: &Turn) -> Turn {
    let mut turn = turn.clone();
    (turn.odds, turn.auto) = (None, false);
    turn.effects.retain(|effect| *effect != Effect::Unknown);
    turn
}
