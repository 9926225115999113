//! One race as a client follows it: where it stands, and how much of it has been shown.

use dicerace_shared::protocol::Request;
use dicerace_shared::{Outcome, Proof, Race, Racer, State, Turn};

use super::check::Check;
use super::memory::{Sighting, Terms};
use super::{Conclusion, Output, Verdict};

#[derive(Debug)]
pub(super) struct Following {
    pub(super) check: Check,
    /// How many turns the server has played. After a power cut it may go back a little.
    pub(super) played: u32,
    pub(super) next: Option<Racer>,
    /// How many turns are shown or left out, once there is a board.
    shown: Option<u32>,
    /// The `after` of the last `history` request on this connection.
    asked: Option<u32>,
    /// Whether the room has a format that this version cannot check.
    pub(super) too_new: bool,
    /// The result that the verdict was given on.
    pub(super) concluded: Option<Outcome>,
}

impl Following {
    pub(super) fn new(check: Check) -> Self {
        let (shown, asked, concluded) = (None, None, None);
        Self { check, played: 0, next: None, shown, asked, too_new: false, concluded }
    }

    pub(super) fn terms(&self) -> &Terms {
        &self.check.terms
    }

    /// Takes in the board of a `welcome`. A latecomer is shown the race from its `history` on.
    pub(super) fn arrive(
        &mut self,
        board: Option<&State>,
        history: &[Turn],
        late: bool,
        out: &mut Vec<Output>,
    ) -> Result<(), String> {
        (self.played, self.next, self.asked) = (board.map_or(0, |board| board.turn), None, None);
        self.earlier_turns(history, out)?;
        if let Some(board) = board.filter(|_| late) {
            self.begin(board, history.first().map_or(board.turn, |first| first.turn - 1), out);
        }
        Ok(())
    }

    /// Takes in the board of a `room`.
    pub(super) fn board(&mut self, board: &State, out: &mut Vec<Output>) -> Result<(), String> {
        self.none_skipped(board.turn)?;
        self.witness(Sighting::Board(board.clone()), out)?;
        (self.played, self.next) = (board.turn, board.next);
        self.begin(board, 0, out);
        self.show(None, out);
        Ok(())
    }

    pub(super) fn live_turn(&mut self, turn: &Turn, out: &mut Vec<Output>) -> Result<(), String> {
        self.witness(Sighting::Turn(turn.clone()), out)?;
        self.none_skipped(turn.turn - 1)?;
        if turn.turn > self.played {
            (self.played, self.next) = (turn.turn, turn.next);
        }
        self.show(Some(turn.turn), out);
        Ok(())
    }

    pub(super) fn earlier_turns(
        &mut self,
        turns: &[Turn],
        out: &mut Vec<Output>,
    ) -> Result<(), String> {
        turns.iter().try_for_each(|turn| self.witness(Sighting::Turn(turn.clone()), out))?;
        self.show(None, out);
        Ok(())
    }

    /// Asks once for the turns that were missed. Failing that, they come from the proof.
    pub(super) fn fill_gap(&mut self) -> Option<Request> {
        let after = self.shown.filter(|shown| *shown < self.played && self.concluded.is_none())?;
        let race = self.terms().race;
        (self.asked.replace(after) != Some(after)).then_some(Request::History { race, after })
    }

    /// Checks the race, and shows what is left of it.
    pub(super) fn conclude(
        &mut self,
        proof: &Proof,
        result: &Outcome,
        out: &mut Vec<Output>,
    ) -> Conclusion {
        self.concluded = Some(result.clone());
        let outcome = Some(result.clone());
        if self.too_new {
            return Conclusion { outcome, verdict: Verdict::UpdateToCheck, record: None };
        }
        let record = self.check.record(proof, result);
        let verdict = self.check.judge(&record);
        if verdict.result().is_ok() && !record.turns.is_empty() {
            self.begin(&Race::new(&record.rules, proof).state(), 0, out);
            let shown = self.shown.replace(record.turns.len() as u32).unwrap_or(0);
            let rest = record.turns.iter().skip(shown as usize);
            out.extend(rest.map(|turn| Output::Turn { turn: turn.clone(), live: false }));
        }
        Conclusion { outcome, verdict, record: Some(Box::new(record)) }
    }

    fn witness(&mut self, sighting: Sighting, out: &mut Vec<Output>) -> Result<(), String> {
        if self.check.witness(&sighting)? {
            if self.concluded.is_some() && self.is_beyond_the_end(&sighting) {
                return Err("the race went on after its result".into());
            }
            out.push(Output::Witnessed(sighting));
        }
        Ok(())
    }

    fn is_beyond_the_end(&self, sighting: &Sighting) -> bool {
        let (Sighting::Turn(Turn { turn, .. }) | Sighting::Board(State { turn, .. })) = sighting;
        self.shown.is_none_or(|shown| *turn > shown)
    }

    /// Turns are missed only between connections.
    fn none_skipped(&self, played: u32) -> Result<(), String> {
        if played > self.played {
            Err(format!("turn {} was never announced", self.played + 1))
        } else {
            Ok(())
        }
    }

    fn begin(&mut self, board: &State, left_out: u32, out: &mut Vec<Output>) {
        if self.shown.is_none() {
            self.shown = Some(left_out);
            out.push(Output::Race { number: self.terms().race, board: board.clone() });
        }
    }

    fn show(&mut self, live: Option<u32>, out: &mut Vec<Output>) {
        let Some(shown) = &mut self.shown else { return };
        while let Some(turn) = self.check.turn(shown.saturating_add(1)) {
            *shown = turn.turn;
            out.push(Output::Turn { turn: turn.clone(), live: live == Some(turn.turn) });
        }
    }
}
