//! A game as a Markov chain, found by putting every case to the engine's own functions.
//!
//! Squares are numbered from 0 at the start. All from the finish onwards count as the last one,
//! since a racer who stands there never moves again.

use crate::track::{Referee, collide, is_won, move_racer, step_chances};
use crate::{Effect, Racer, RuleFields};

/// Squares, each with the chance of ending up there.
pub(super) type Spread = Vec<(usize, f64)>;

/// What can come of a turn that begins on some square.
pub(super) struct Departure {
    /// The chance of not landing anywhere.
    pub(super) stay: f64,
    pub(super) landings: Spread,
}

pub(super) struct Chain<'r> {
    pub(super) rules: &'r RuleFields,
    pub(super) squares: usize,
    /// For each racer and square.
    pub(super) departures: [Vec<Departure>; 2],
    /// For each square, where landing on it leaves an opponent who stood there.
    pub(super) falls: Vec<Spread>,
}

impl<'r> Chain<'r> {
    pub(super) fn new(rules: &'r RuleFields) -> Self {
        let track = rules.start..=rules.finish;
        let departures = rules.racers.each_ref().map(|racer| {
            let steps = step_chances(racer);
            track.clone().map(|square| departure(rules, square, &steps)).collect()
        });
        let falls: Vec<_> = track.map(|square| fall(rules, square)).collect();
        Self { rules, squares: falls.len(), departures, falls }
    }

    pub(super) fn finish(&self) -> usize {
        self.squares - 1
    }

    /// Whether one racer can ever move the other.
    pub(super) fn racers_interact(&self) -> bool {
        self.falls.iter().enumerate().any(|(square, fall)| fall.iter().any(|to| to.0 != square))
    }

    /// Who has finished, if the race ends when `mover`'s turn leaves the racers on these squares.
    pub(super) fn ending(&self, mover: Racer, own: usize, other: usize) -> Option<[bool; 2]> {
        let mut finishers = [other == self.finish(); 2];
        finishers[mover] = own == self.finish();
        is_won(self.rules, mover, false, finishers).then_some(finishers)
    }

    /// Every `(own, other)` pair of squares that ends the race after `mover`'s turn.
    pub(super) fn endings(&self, mover: Racer) -> impl Iterator<Item = (usize, usize, [bool; 2])> {
        let finish = self.finish();
        let edge = (0..finish).flat_map(move |square| [(finish, square), (square, finish)]);
        edge.chain([(finish, finish)])
            .filter_map(move |(own, other)| Some((own, other, self.ending(mover, own, other)?)))
    }

    /// The multiplications in carrying one number for each square through a turn of each racer.
    pub(super) fn round_cost(&self) -> usize {
        // Besides its landings, a square costs its stay and about two more in bookkeeping.
        self.departures.iter().flatten().map(|from| from.landings.len() + 3).sum()
    }
}

fn departure(rules: &RuleFields, square: u32, steps: &[(i32, f64)]) -> Departure {
    if square == rules.finish {
        return Departure { stay: 1.0, landings: Vec::new() };
    }
    let mut stay = 0.0;
    let mut landings = Vec::new();
    for &(steps, chance) in steps {
        match move_racer(rules, square, steps, &mut Loaded::showing(1)) {
            Some(landed) => landings.push((landed, chance)),
            None => stay += chance,
        }
    }
    Departure { stay, landings: spread(rules, landings) }
}

fn fall(rules: &RuleFields, square: u32) -> Spread {
    let mut probe = Loaded::showing(1);
    collide(rules, Racer::First, square, &mut probe);
    // A tumble's range can be a million wide, but all draws from this one up reach the start.
    let last = probe.sides.min(square - rules.start + 1);
    let falls = (1..=last).map(|drawn| {
        let alike = if drawn == last { probe.sides - last + 1 } else { 1 };
        let to = collide(rules, Racer::First, square, &mut Loaded::showing(drawn));
        (to, f64::from(alike) / f64::from(probe.sides))
    });
    spread(rules, falls)
}

fn spread(rules: &RuleFields, cases: impl IntoIterator<Item = (u32, f64)>) -> Spread {
    let mut chances = vec![0.0; (rules.finish - rules.start + 1) as usize];
    for (square, chance) in cases {
        chances[(square.min(rules.finish) - rules.start) as usize] += chance;
    }
    chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0).collect()
}

/// A referee whose die shows a chosen face, and who remembers how many sides were asked for.
struct Loaded {
    face: u32,
    sides: u32,
}

impl Loaded {
    fn showing(face: u32) -> Self {
        Self { face, sides: 1 }
    }
}

impl Referee for Loaded {
    fn draw(&mut self, sides: u32) -> u32 {
        self.sides = sides;
        self.face
    }

    fn note(&mut self, _: Effect) {}
}
