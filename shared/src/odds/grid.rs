//! Numbers for every pair of squares, and how a turn carries them forwards or backwards.

use std::ops::{Index, IndexMut};

use super::chain::Chain;
use super::flush;
use crate::Racer;

/// `N` numbers for each `(own, other)` pair of squares, as one racer sees the board.
#[derive(Clone)]
pub(super) struct Grid<const N: usize> {
    squares: usize,
    cells: Vec<[f64; N]>,
}

impl<const N: usize> Grid<N> {
    pub(super) fn from_fn(squares: usize, cell: impl Fn(usize, usize) -> [f64; N]) -> Self {
        let mut cells = Vec::with_capacity(squares * squares);
        for own in 0..squares {
            cells.extend((0..squares).map(|other| cell(own, other)));
        }
        Self { squares, cells }
    }

    pub(super) fn zeros(squares: usize) -> Self {
        Self { squares, cells: vec![[0.0; N]; squares * squares] }
    }

    pub(super) fn cells(&self) -> &[[f64; N]] {
        &self.cells
    }

    pub(super) fn row_mut(&mut self, own: usize) -> &mut [[f64; N]] {
        &mut self.cells[own * self.squares..][..self.squares]
    }

    /// The same numbers as the other racer sees them.
    fn turned(&self) -> Self {
        Self::from_fn(self.squares, |own, other| self[(other, own)].map(flush))
    }

    fn add_row(&mut self, own: usize, factor: f64, source: &Self, source_row: usize) {
        let source = &source.cells[source_row * self.squares..][..self.squares];
        add_scaled(self.row_mut(own).as_flattened_mut(), factor, source.as_flattened());
    }

    /// Takes what each position is worth when the other racer is next, and returns what each is
    /// worth a turn earlier, when `mover` is. `ended` gives the worth of a race that is over.
    pub(super) fn before_turn(
        &self,
        chain: &Chain,
        mover: Racer,
        ended: impl Fn([bool; 2]) -> [f64; N],
    ) -> Self {
        let mut after = self.turned();
        for (own, other, finishers) in chain.endings(mover) {
            after[(own, other)] = ended(finishers);
        }
        let mut before = Self::zeros(self.squares);
        let departures = chain.departures[mover].iter().enumerate();
        for (square, departure) in departures.clone() {
            before.add_row(square, departure.stay, &after, square);
        }
        // Only landings are left, and after a landing a shared square is a collision.
        for (square, falls) in chain.falls.iter().enumerate() {
            let mut worth = [0.0; N];
            for &(to, chance) in falls {
                add_scaled(&mut worth, chance, &after[(square, to)]);
            }
            after[(square, square)] = worth;
        }
        for (square, departure) in departures {
            for &(to, chance) in &departure.landings {
                before.add_row(square, chance, &after, to);
            }
        }
        before
    }
}

impl Grid<1> {
    /// Takes the chance of each position when `mover` is next, and returns the chance of each a
    /// turn later, when the other racer is. Races that end are handed to `end` instead.
    pub(super) fn after_turn(
        &self,
        chain: &Chain,
        mover: Racer,
        mut end: impl FnMut([bool; 2], f64),
    ) -> Self {
        let mut after = Self::zeros(self.squares);
        let departures = chain.departures[mover].iter().enumerate();
        for (square, departure) in departures.clone() {
            for &(to, chance) in &departure.landings {
                after.add_row(to, chance, self, square);
            }
        }
        // So far there are only landings, so a shared square is a collision.
        for (square, falls) in chain.falls.iter().enumerate() {
            let [shared] = std::mem::take(&mut after[(square, square)]);
            for &(to, chance) in falls {
                after[(square, to)][0] += shared * chance;
            }
        }
        for (square, departure) in departures {
            after.add_row(square, departure.stay, self, square);
        }
        for (own, other, finishers) in chain.endings(mover) {
            end(finishers, std::mem::take(&mut after[(own, other)][0]));
        }
        after.turned()
    }
}

fn add_scaled(sums: &mut [f64], factor: f64, terms: &[f64]) {
    if factor > 0.0 {
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
    }
}

impl<const N: usize> Index<(usize, usize)> for Grid<N> {
    type Output = [f64; N];

    fn index(&self, (own, other): (usize, usize)) -> &[f64; N] {
        &self.cells[own * self.squares + other]
    }
}

impl<const N: usize> IndexMut<(usize, usize)> for Grid<N> {
    fn index_mut(&mut self, (own, other): (usize, usize)) -> &mut [f64; N] {
        &mut self.cells[own * self.squares + other]
    }
}
