//! Value iteration within one group of positions that can lead back to each other.

use super::Budget;
use super::trend::Trend;

/// What a position is worth: the mover's chance to win, the other racer's, and the mean of the
/// turns left, counting none for a race that nobody wins.
pub(super) type Worth = [f64; 3];
const TURNS: usize = 2;

const MOST_SWEEPS: usize = 10_000;
/// A position does not say how near the turn limit is. If races from every position take fewer
/// turns than this on average, about one in a million or fewer lasts another 10,000.
const LONGEST_MEAN: f64 = 700.0;
/// Chances that differ by less are the same.
const TIE: f64 = 1e-12;
/// A group is settled when no sweep moves a worth by more. Lengths only have to show that races end.
const SETTLED: Worth = [TIE, TIE, 0.01];

/// A way from one roll to the next. The options of a choice stand side by side.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Edge {
    /// The chance of the roll, on the last of its options, and 0 on the others.
    pub(super) chance: f64,
    /// The number of the position, then a bit for a choice made, and one for a change of mover.
    to: u32,
}

impl Edge {
    #[inline(always)]
    pub(super) fn new(number: u32, is_chosen: bool, changes_mover: bool) -> Self {
        Self { chance: 0.0, to: number << 2 | u32::from(is_chosen) << 1 | u32::from(changes_mover) }
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        (self.to >> 2) as usize
    }
}

/// Positions in the order that they are swept.
#[derive(Default)]
pub(super) struct Group {
    /// Each one's number, and how many edges it has.
    positions: Vec<(u32, u32)>,
    edges: Vec<Edge>,
}

impl Group {
    pub(super) fn add(&mut self, number: u32, edges: &[Edge]) {
        self.positions.push((number, edges.len() as u32));
        self.edges.extend_from_slice(edges);
    }

    /// Sweeps until the worths stand still, and leaves the group empty. It is `None` if they do not.
    pub(super) fn settle(&mut self, worths: &mut [Worth], budget: &mut Budget) -> Option<()> {
        let numbers = || self.positions.iter().map(|&(number, _)| number as usize);
        numbers().for_each(|number| worths[number] = [0.5, 0.5, 0.0]);
        let mut trends = SETTLED.map(|_| Trend::new(self.positions.len()));
        for _ in 0..MOST_SWEEPS {
            budget.spend(self.edges.len())?;
            if !self.sweep(worths, &mut trends)? {
                self.positions.clear();
                self.edges.clear();
                return Some(());
            }
            for (figure, trend) in trends.iter_mut().enumerate() {
                let Some(rest) = trend.rest() else { continue };
                numbers().zip(rest).for_each(|(number, rest)| worths[number][figure] += rest);
            }
        }
        None
    }

    /// Returns whether anything has moved, or `None` if races go on too long.
    fn sweep(&self, worths: &mut [Worth], trends: &mut [Trend; 3]) -> Option<bool> {
        let (mut edges, mut has_moved) = (&self.edges[..], false);
        for (index, &(number, count)) in self.positions.iter().enumerate() {
            let new = worth(edges.split_off(..count as usize)?, worths);
            let old = std::mem::replace(&mut worths[number as usize], new);
            if new[TURNS] > LONGEST_MEAN {
                return None;
            }
            for (figure, trend) in trends.iter_mut().enumerate() {
                let change = new[figure] - old[figure];
                has_moved |= change.abs() > SETTLED[figure];
                trend.note(index, change);
            }
        }
        Some(has_moved)
    }
}

/// The worth of the position that has these edges, if the mover takes the best of each choice.
#[inline(always)]
fn worth(edges: &[Edge], worths: &[Worth]) -> Worth {
    let mut sum = Worth::default();
    let (mut best, mut to_beat) = (0, f64::MIN);
    for &edge in edges {
        let own = worths[edge.number()][(edge.to & 1) as usize];
        if own > to_beat {
            (best, to_beat) = (edge.to, own + TIE);
        }
        if edge.chance > 0.0 {
            let then = &worths[(best >> 2) as usize];
            let (own, other) = (then[(best & 1) as usize], then[(!best & 1) as usize]);
            let turns = then[TURNS] + f64::from(1 + (best >> 1 & 1)) * (own + other);
            for (sum, figure) in sum.iter_mut().zip([own, other, turns]) {
                *sum += edge.chance * figure;
            }
            to_beat = f64::MIN;
        }
    }
    sum
}
