//! Numbers for the positions in which a roll is due, in the order that they are met.

use rustc_hash::FxHashMap;

use crate::pieces::Pieces;
use crate::position::Due;
use crate::{Position, Racer, RuleFields};

/// A game with more ways than this to set out its pieces is not worth starting on.
const MOST_LAYOUTS: f64 = 4e6;

/// Number 0 stands for every finished race.
pub(super) struct Numbering {
    start: u32,
    finish: u32,
    pieces: usize,
    /// How many bits a square takes in a key.
    bits: u32,
    has_camp: bool,
    /// Whether a position shares its number with the one in which the racers have changed places.
    mirrored: bool,
    numbers: FxHashMap<u64, u32>,
    keys: Vec<u64>,
}

impl Numbering {
    /// It is `None` for a game that is plainly too large.
    pub(super) fn new(rules: &RuleFields, mirrored: bool) -> Option<Self> {
        let (start, finish, has_camp) = (rules.start, rules.finish, !rules.bust_on.is_empty());
        let squares = f64::from(finish - start);
        let side: f64 = (1..=rules.pieces).map(|nth| 1.0 + squares / f64::from(nth)).product();
        let layouts = side * side * if has_camp { squares / 2.0 } else { 1.0 };
        let bits = (finish - start).ilog2() + 1;
        let fits = layouts <= MOST_LAYOUTS && (2 * rules.pieces + 1) * bits + 2 <= u64::BITS;
        let (pieces, numbers, keys) = (rules.pieces as usize, FxHashMap::default(), vec![0]);
        fits.then_some(Self { start, finish, pieces, bits, has_camp, mirrored, numbers, keys })
    }

    pub(super) fn len(&self) -> usize {
        self.keys.len()
    }

    /// A position's number, which is a new one if need be.
    #[inline]
    pub(super) fn number(&mut self, position: &Position) -> u32 {
        if position.due == Due::Nothing {
            return 0;
        }
        let key = self.key(position);
        *self.numbers.entry(key).or_insert_with(|| {
            self.keys.push(key);
            self.keys.len() as u32 - 1
        })
    }

    pub(super) fn find(&self, position: &Position) -> Option<u32> {
        self.numbers.get(&self.key(position)).copied()
    }

    /// The position with this number, or its mirror image.
    pub(super) fn position(&self, number: u32) -> Position {
        let mut key = self.keys[number as usize];
        let mut take = |bits: u32| {
            let field = key & ((1 << bits) - 1);
            key >>= bits;
            field as u32
        };
        let mover = Racer::BOTH[take(1) as usize];
        let rival_misses = take(1) == 1;
        let camp = take(self.bits) + if self.has_camp { self.start } else { 0 };
        let mut pieces = [Pieces::together(self.pieces as u32, self.start); 2];
        for racer in [mover.other(), mover] {
            for _ in 0..self.pieces {
                pieces[racer].shift(self.start, self.start + take(self.bits));
            }
        }
        Position { pieces, mover, due: Due::Roll, camp: camp as u16, rival_misses, out: [false; 2] }
    }

    /// How far both racers have come, leaving out what a bust would take away.
    pub(super) fn progress(&self, number: u32) -> u64 {
        let key = self.keys[number as usize] >> 2;
        let fields = if self.has_camp { 2 } else { 2 * self.pieces as u32 + 1 };
        (0..fields).map(|field| (key >> (field * self.bits)) & ((1 << self.bits) - 1)).sum()
    }

    /// From the top: the mover's squares, the rival's, the camp, a missed turn, and the mover.
    #[inline]
    fn key(&self, position: &Position) -> u64 {
        let field = |square: u32| u64::from(square.min(self.finish).saturating_sub(self.start));
        let mut key = 0;
        for racer in [position.mover, position.mover.other()] {
            for square in position.pieces[racer].squares() {
                key = key << self.bits | field(square);
            }
        }
        key = key << self.bits | field(position.camp.into());
        let second = position.mover == Racer::Second && !self.mirrored;
        key << 2 | u64::from(position.rival_misses) << 1 | u64::from(second)
    }
}
