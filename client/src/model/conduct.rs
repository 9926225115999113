//! What a player did in a race, and whether the server's account of that is true.

use std::collections::BTreeMap;

use dicerace_shared::{Choice, Racer, Reason, Record, Turn};

use super::Verdict;
use super::memory::{Note, Terms};

#[derive(Debug, Default)]
pub(super) struct Conduct {
    /// By turn. A choice is final once it is here.
    pub(super) choices: BTreeMap<u32, Choice>,
    /// The last turn for which all that was owed was sent in time.
    pub(super) answered: u32,
    resigned: bool,
}

impl Conduct {
    pub(super) fn add(&mut self, note: &Note) {
        match *note {
            Note::Chose { turn, choice } => drop(self.choices.insert(turn, choice)),
            Note::Answered(turn) => self.answered = self.answered.max(turn),
            Note::Resigned => self.resigned = true,
            Note::Turn(_) | Note::Board(_) => {}
        }
    }

    /// Fails if the turn is a choice for this side that the player did not make.
    pub(super) fn owns(&self, side: Option<Racer>, turn: &Turn) -> Result<(), String> {
        let Some(told) = turn.choice.filter(|_| side == Some(turn.racer)) else { return Ok(()) };
        let number = turn.turn;
        match self.choices.get(&number) {
            Some(made) if *made == told => Ok(()),
            Some(made) => {
                Err(format!("in turn {number} you chose {made}, but the server says {told}"))
            }
            None => Err(format!("the server made your choice in turn {number}")),
        }
    }

    /// The objection, if any, to an early end that is held against this player.
    ///
    /// `had_time_left` says whether their time was still running when they were told.
    pub(super) fn objection(
        &self,
        terms: &Terms,
        record: &Record,
        had_time_left: bool,
    ) -> Option<Verdict> {
        let side = terms.side?;
        let disputed = |what: &str| Some(Verdict::Disputed(what.into()));
        if terms.revealed && record.proof.seeds[side].is_none() {
            return disputed("you revealed your seed, but are said to have forfeited");
        }
        if !terms.revealed && terms.seed.is_some() && record.proof.seeds[side].is_some() {
            return Some(Verdict::Failed("the server has a seed that you never revealed".into()));
        }
        match record.result.reason {
            _ if record.result.winner == Some(side) => None,
            Reason::Resigned if !self.resigned => {
                Some(Verdict::Failed("the server says that you resigned, but you did not".into()))
            }
            Reason::Timeout if self.answered as usize > record.turns.len() => {
                disputed("you answered in time, but are said to have run out of it")
            }
            Reason::Timeout if had_time_left => {
                disputed("you had time left, but are said to have run out of it")
            }
            _ => None,
        }
    }
}
