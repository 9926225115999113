//! Everything that can come of a turn, found by putting each case to the engine.

use crate::position::Step;
use crate::track::{Referee, Unwatched, step_chances};
use crate::{Choice, Collision, Effect, Position, Racer, RuleFields};

/// A game's rules, with the chance of each racer's steps.
pub(crate) struct Steps {
    pub(crate) rules: RuleFields,
    pub(super) chances: [Vec<(i32, f64)>; 2],
}

/// A roll of a piece that has the track to itself.
pub(crate) struct LoneMove {
    pub(crate) chance: f64,
    /// Where it ends, counting from 0 at the start.
    pub(crate) to: usize,
    /// How many turns the rival gets before the next roll.
    pub(crate) turns: u8,
}

impl Steps {
    pub(crate) fn new(rules: &RuleFields) -> Self {
        Self { rules: rules.clone(), chances: rules.racers.each_ref().map(step_chances) }
    }

    /// Whether the racers could change places without changing the game.
    pub(super) fn are_alike(&self) -> bool {
        self.chances[0] == self.chances[1]
    }

    /// Calls `each` with every position that the roll due in `from` can give, and its chance.
    #[inline]
    pub(crate) fn rolls(&self, from: &Position, mut each: impl FnMut(f64, &Position)) {
        for &(steps, chance) in &self.chances[from.mover] {
            self.roll(from, steps, |share, to| each(chance * share, to));
        }
    }

    /// The same once the steps are known. Only a tumble leaves more than one position.
    #[inline]
    pub(super) fn roll(&self, from: &Position, steps: i32, mut each: impl FnMut(f64, &Position)) {
        let mut referee = Loaded { face: 1, sides: 1, fell_from: self.rules.start };
        loop {
            let mut to = *from;
            to.play(&self.rules, Step::Roll(steps), &mut referee);
            let Loaded { face, sides, fell_from } = referee;
            // A tumble's range can be a million wide, but all draws from some face up reach the start.
            let is_last = face >= sides.min(fell_from - self.rules.start + 1);
            let alike = if is_last { sides - face + 1 } else { 1 };
            each(if sides == 1 { 1.0 } else { f64::from(alike) / f64::from(sides) }, &to);
            if is_last {
                return;
            }
            referee.face += 1;
        }
    }

    /// The position after a choice that is on offer.
    #[inline]
    pub(crate) fn chosen(&self, from: &Position, choice: Choice) -> Position {
        let mut to = *from;
        to.play(&self.rules, Step::Choose(choice), &mut Unwatched);
        to
    }

    /// For each square below the finish, the rolls of a lone piece of `racer`, leaving out busts.
    pub(crate) fn alone(&self, racer: Racer) -> Vec<Vec<LoneMove>> {
        let mut rules = self.rules.clone();
        (rules.pieces, rules.collision) = (1, Collision::None);
        let busts = std::mem::take(&mut rules.bust_on);
        let roll = |square, &(steps, chance): &(i32, f64)| {
            let mut position = placed(&rules, racer, square, rules.start);
            position.play(&rules, Step::Roll(steps), &mut Unwatched);
            let to = position.pieces[racer].rearmost().min(rules.finish) - rules.start;
            let turns = u8::from(position.mover() != Some(racer)) + u8::from(position.rival_misses);
            LoneMove { chance, to: to as usize, turns }
        };
        let rolls = self.chances[racer].iter().filter(|(steps, _)| !busts.contains(steps));
        let from = |square| rolls.clone().map(|steps| roll(square, steps)).collect();
        (rules.start..rules.finish).map(from).collect()
    }
}

/// A position of a game without choices, in which `mover` is about to roll from `own`.
pub(super) fn placed(rules: &RuleFields, mover: Racer, own: u32, other: u32) -> Position {
    let mut position = Position { mover, ..Position::start(rules) };
    for (racer, square) in [(mover, own), (mover.other(), other)] {
        let pieces = &mut position.pieces[racer];
        pieces.shift(pieces.rearmost(), square);
    }
    position
}

/// A referee whose die shows a chosen face, and who remembers the tumble that it was asked about.
#[derive(Clone, Copy)]
struct Loaded {
    face: u32,
    sides: u32,
    fell_from: u32,
}

impl Referee for Loaded {
    fn draw(&mut self, sides: u32) -> u32 {
        self.sides = sides;
        self.face
    }

    fn note(&mut self, effect: Effect) {
        if let Effect::Tumble { from, .. } = effect {
            self.fell_from = from;
        }
    }
}
