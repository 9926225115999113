//! Racers who can knock each other back: one chain over pairs of squares.

use super::chain::Chain;
use super::grid::Grid;
use super::{Budget, Forecast, NEGLIGIBLE, ROUNDS, settle, winnings};
use crate::Racer;

/// Follows the chance of every position from the start, turn by turn.
pub(super) fn forecast(chain: &Chain, budget: &mut Budget) -> Option<Forecast> {
    let hopeful = hopeful_positions(chain, budget)?;
    let mut forecast = Forecast::default();
    let mut chances = Grid::zeros(chain.squares);
    chances[chain.starts().into()] = [1.0];
    for round in 1..=ROUNDS {
        budget.spend(chain.round_cost() * chain.squares)?;
        for mover in Racer::BOTH {
            chances = chances.after_turn(chain, mover, |finishers, chance| {
                forecast.add(finishers, chance, round, mover);
            });
        }
        let cells = chances.cells().iter().zip(hopeful.cells());
        if cells.map(|([chance], [hopeful])| chance * hopeful).sum::<f64>() < NEGLIGIBLE {
            break;
        }
    }
    Some(forecast.with_unfinished(chances.cells().as_flattened().iter().sum()))
}

/// Each racer's chance to win from every position in which racer 0 is next.
pub(super) fn table(chain: &Chain, budget: &mut Budget) -> Option<Grid<2>> {
    let hopeful = hopeful_positions(chain, budget)?;
    // The two chances of winning in the rounds so far, and the chance of still being able to.
    let mut worth = Grid::from_fn(chain.squares, |own, other| [0.0, 0.0, hopeful[(own, other)][0]]);
    settle(|| {
        budget.spend(3 * chain.round_cost() * chain.squares)?;
        worth = before_round(&worth, chain, |finishers| {
            let [first, second] = winnings(finishers);
            [first, second, 0.0]
        });
        Some(worth.cells().iter().map(|&[.., open]| open).fold(0.0, f64::max))
    })?;
    Some(Grid::from_fn(chain.squares, |own, other| {
        let [first, second, _] = worth[(own, other)];
        [first, second]
    }))
}

/// 1 for each position, with racer 0 next, from which somebody can still finish; 0 for a trap.
fn hopeful_positions(chain: &Chain, budget: &mut Budget) -> Option<Grid<1>> {
    let mut hopeful = Grid::zeros(chain.squares);
    loop {
        budget.spend(chain.round_cost() * chain.squares)?;
        let chances = before_round(&hopeful, chain, |_| [1.0]);
        let wider = Grid::from_fn(chain.squares, |own, other| {
            chances[(own, other)].map(|chance| f64::from(chance > 0.0))
        });
        if wider.cells() == hopeful.cells() {
            return Some(hopeful);
        }
        hopeful = wider;
    }
}

fn before_round<const N: usize>(
    after: &Grid<N>,
    chain: &Chain,
    ended: impl Fn([bool; 2]) -> [f64; N],
) -> Grid<N> {
    after.before_turn(chain, Racer::Second, &ended).before_turn(chain, Racer::First, &ended)
}
