//! The engine: one race under any rules, turn by turn.

use crate::dice::Dice;
use crate::estate::{Estate, Investor};
use crate::track::{Referee, collide, draw_steps, is_won, judge, move_racer};
use crate::{Effect, Move, Outcome, Proof, Racer, RuleFields, Rules, State, Turn};

/// A race in progress. It is an iterator: each item plays one [`Turn`].
///
/// Its turns have `race` 1, no `odds` and `auto` off; those are for a server to fill in.
/// Skipping with [`nth`](Iterator::nth) or [`Race::advance_to`] allocates nothing.
#[derive(Clone, Debug)]
pub struct Race {
    rules: Rules,
    dice: Dice,
    board: Board,
}

impl Race {
    /// A race that nobody has won after this many turns is over.
    pub const TURN_LIMIT: u32 = 20_000;

    /// Sets up the board.
    pub fn new(rules: &Rules, proof: &Proof) -> Self {
        let mut dice = Dice::new(proof);
        let board = Board {
            turns: 0,
            next: Some(Racer::First),
            positions: [rules.start; 2],
            estate: Estate::set_up(rules, &mut dice),
        };
        Self { rules: rules.clone(), dice, board }
    }

    /// Plays on until `turn` turns have been played or the race is over, without describing them.
    pub fn advance_to(&mut self, turn: u32) {
        while let Some(racer) = self.board.next.filter(|_| self.board.turns < turn) {
            self.board.play(&self.rules, racer, &mut self.dice);
        }
    }

    /// How many turns have been played.
    pub fn turns_played(&self) -> u32 {
        self.board.turns
    }

    /// Who moves next, unless the race is over.
    pub fn next_racer(&self) -> Option<Racer> {
        self.board.next
    }

    /// The board as it stands, without `odds`.
    pub fn state(&self) -> State {
        let board = &self.board;
        State {
            turn: board.turns,
            next: board.next,
            positions: board.positions,
            cash: board.investors(|investor| investor.cash),
            assets: board.investors(|investor| investor.assets),
            out: board.investors(|investor| investor.bankrupt),
            tiles: board.estate.as_ref().map(|estate| estate.tiles.clone()),
            odds: None,
        }
    }

    /// How the race ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.board.next.is_none().then(|| self.board.outcome(&self.rules))
    }

    /// Plays the rest of the race, without describing it, and returns how it ended.
    pub fn finish(&mut self) -> Outcome {
        self.advance_to(Self::TURN_LIMIT);
        self.board.outcome(&self.rules)
    }
}

impl Iterator for Race {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let board = &mut self.board;
        let racer = board.next?;
        let mut scribe = Scribe { dice: &mut self.dice, draws: Vec::new(), effects: Vec::new() };
        let (steps, row) = board.play(&self.rules, racer, &mut scribe);
        Some(Turn {
            race: 1,
            turn: board.turns,
            racer,
            draws: scribe.draws,
            move_name: row.map(|row| row.name.clone()),
            steps,
            effects: scribe.effects,
            positions: board.positions,
            next: board.next,
            cash: board.investors(|investor| investor.cash),
            assets: board.investors(|investor| investor.assets),
            out: board.investors(|investor| investor.bankrupt),
            odds: None,
            auto: false,
        })
    }

    fn nth(&mut self, skipped: usize) -> Option<Turn> {
        let skipped = u32::try_from(skipped).unwrap_or(u32::MAX);
        self.advance_to(self.board.turns.saturating_add(skipped));
        self.next()
    }
}

#[derive(Clone, Debug)]
struct Board {
    turns: u32,
    next: Option<Racer>,
    positions: [u32; 2],
    estate: Option<Estate>,
}

impl Board {
    /// Plays `racer`'s turn, and returns their steps and the row that those came from.
    fn play<'r>(
        &mut self,
        rules: &'r RuleFields,
        racer: Racer,
        referee: &mut impl Referee,
    ) -> (i32, Option<&'r Move>) {
        let opponent = racer.other();
        let (steps, row) = draw_steps(&rules.racers[racer].gait, referee);
        if let Some(square) = move_racer(rules, self.positions[racer], steps, referee) {
            self.positions[racer] = square;
            if square == self.positions[opponent] && !self.is_out(opponent) {
                self.positions[opponent] = collide(rules, opponent, square, referee);
            }
            if let Some(estate) = &mut self.estate {
                estate.land(rules, racer, square, referee);
            }
        }
        self.turns += 1;
        self.next = self.racer_after(rules, racer);
        (steps, row)
    }

    fn racer_after(&self, rules: &RuleFields, mover: Racer) -> Option<Racer> {
        let won = is_won(rules, mover, self.is_out(Racer::Second), self.finishers(rules));
        if won || self.turns >= Race::TURN_LIMIT {
            None
        } else if self.is_out(mover.other()) {
            Some(mover)
        } else {
            Some(mover.other())
        }
    }

    /// The outcome of a race that is over.
    fn outcome(&self, rules: &RuleFields) -> Outcome {
        judge(self.finishers(rules))
    }

    fn finishers(&self, rules: &RuleFields) -> [bool; 2] {
        Racer::BOTH.map(|racer| self.positions[racer] >= rules.finish && !self.is_out(racer))
    }

    fn is_out(&self, racer: Racer) -> bool {
        self.estate.as_ref().is_some_and(|estate| estate.investors[racer].bankrupt)
    }

    fn investors<T>(&self, field: impl Fn(Investor) -> T) -> Option<[T; 2]> {
        self.estate.as_ref().map(|estate| estate.investors.map(field))
    }
}

/// Bare dice referee a turn that nobody is watching.
impl Referee for Dice {
    fn draw(&mut self, sides: u32) -> u32 {
        Dice::draw(self, sides)
    }

    fn note(&mut self, _: Effect) {}
}

/// A referee who writes everything down.
struct Scribe<'d> {
    dice: &'d mut Dice,
    draws: Vec<u32>,
    effects: Vec<Effect>,
}

impl Referee for Scribe<'_> {
    fn draw(&mut self, sides: u32) -> u32 {
        let drawn = self.dice.draw(sides);
        self.draws.push(drawn);
        drawn
    }

    fn note(&mut self, effect: Effect) {
        self.effects.push(effect);
    }
}
