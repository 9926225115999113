//! Value iteration over every position that a race can reach, for games with any kind of turn.
//!
//! Only positions in which a roll is due are kept: a choice is worth its best option. They are
//! found depth first, and Tarjan's algorithm splits them into groups that can lead back to each
//! other. A group is settled as soon as it is complete, when all that lies beyond it is known, so
//! its edges are needed only briefly and stay in the processor's cache.

use std::cmp::Reverse;
use std::ops::Range;

use super::Budget;
use super::numbering::Numbering;
use super::steps::Steps;
use crate::{Position, RuleFields};

/// With these two, solving takes at most about 150 MB.
const MOST_POSITIONS: usize = 1_200_000;
const MOST_OPEN_EDGES: usize = 3_000_000;
/// The work allowed, in edges followed: a few seconds.
const WORK: u64 = 1_200_000_000;
/// Asking the engine for an edge costs as much as following it this many times.
const EDGE_COST: usize = 25;
const MOST_SWEEPS: usize = 10_000;

/// A position does not say how near the turn limit is. If races from every position take fewer
/// turns than this on average, about one in a million or fewer lasts another 10,000.
const LONGEST_MEAN: f64 = 700.0;
/// A group is settled when no sweep moves a chance by more. It also decides what is a tie.
const SETTLED: f64 = 1e-12;
/// The lengths only have to show that races end.
const TURNS_SETTLED: f64 = 0.01;

/// What a position is worth.
#[derive(Clone, Copy, Default)]
struct Worth {
    /// The mover's chance to win, then the other racer's.
    wins: [f64; 2],
    /// The mean of the turns left, counting none for a race that nobody wins.
    turns: f64,
}

/// The worth of every position of a game.
pub(crate) struct Solution {
    numbering: Numbering,
    worths: Vec<Worth>,
}

impl Solution {
    /// Solves the game for racers who each maximise their own chance to win.
    pub(crate) fn perfect(steps: &Steps) -> Option<Self> {
        Solver::solve(steps)
    }

    /// Each racer's chance when a roll is due, if a race can reach this position.
    pub(crate) fn chances(&self, position: &Position) -> Option<[f64; 2]> {
        let [own, other] = self.worths[self.numbering.find(position)? as usize].wins;
        let mut chances = [other.min(1.0); 2];
        chances[position.mover()?] = own.min(1.0);
        Some(chances)
    }
}

/// A way from one roll to the next. The options of a choice stand side by side.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Edge {
    /// The chance of the roll, on the last of its options, and 0 on the others.
    chance: f64,
    /// The number of the position, then a bit for a choice made, and one for a change of mover.
    to: u32,
}

impl Edge {
    #[inline(always)]
    fn number(self) -> usize {
        (self.to >> 2) as usize
    }
}

/// A position whose group is not complete.
struct Open {
    number: u32,
    edges: Range<u32>,
}

/// A position on the path of the search.
struct Visit {
    open: Open,
    /// The first edge that has not been followed.
    cursor: u32,
    /// When the visit began, and how many positions were waiting then.
    time: u32,
    waiting: u32,
}

const UNSEEN: u32 = 0;
const DONE: u32 = u32::MAX;

struct Solver<'s> {
    steps: &'s Steps,
    budget: Budget,
    numbering: Numbering,
    worths: Vec<Worth>,
    /// For each position, the time of the earliest open visit that it leads back to.
    earliest: Vec<u32>,
    /// The edges of every open position.
    edges: Vec<Edge>,
}

impl<'s> Solver<'s> {
    fn solve(steps: &'s Steps) -> Option<Solution> {
        let rules = &steps.rules;
        let mut solver = Self {
            steps,
            budget: Budget(WORK),
            numbering: Numbering::new(rules, steps.are_alike())?,
            worths: vec![Worth { wins: [1.0, 0.0], turns: 0.0 }],
            earliest: vec![DONE],
            edges: Vec::new(),
        };
        let start = solver.numbering.number(&Position::start(rules));
        solver.search(start)?;
        Some(Solution { numbering: solver.numbering, worths: solver.worths })
    }

    fn search(&mut self, start: u32) -> Option<()> {
        let mut time = 1;
        let mut path = vec![self.visit(start, time, 0)?];
        let mut waiting = Vec::new();
        while let Some(visit) = path.last_mut() {
            let number = visit.open.number as usize;
            if let Some(unseen) = self.next_unseen(visit) {
                time += 1;
                path.push(self.visit(unseen, time, waiting.len())?);
                continue;
            }
            let visit = path.pop()?;
            let first_edge = visit.open.edges.start as usize;
            waiting.push(visit.open);
            if self.earliest[number] == visit.time {
                self.settle(&mut waiting[visit.waiting as usize..], first_edge)?;
                for open in waiting.drain(visit.waiting as usize..) {
                    self.earliest[open.number as usize] = DONE;
                }
                self.edges.truncate(first_edge);
            }
        }
        Some(())
    }

    /// Follows a visit's edges as far as the first that leads somewhere new.
    fn next_unseen(&mut self, visit: &mut Visit) -> Option<u32> {
        let number = visit.open.number as usize;
        while visit.cursor < visit.open.edges.end {
            let to = self.edges[visit.cursor as usize].number();
            if self.earliest[to] == UNSEEN {
                return Some(to as u32);
            }
            self.earliest[number] = self.earliest[number].min(self.earliest[to]);
            visit.cursor += 1;
        }
        None
    }

    /// Asks the engine for a position's edges.
    fn visit(&mut self, number: u32, time: u32, waiting: usize) -> Option<Visit> {
        let Self { steps, numbering, edges, .. } = self;
        let (from, first) = (numbering.position(number), edges.len());
        steps.rolls(&from, |chance, rolled| {
            let chosen = rolled.is_choosing();
            let mut add = |to: &Position| {
                // The racer who finishes a race is still its mover.
                let changed = to.mover != from.mover;
                let to = numbering.number(to) << 2 | u32::from(chosen) << 1 | u32::from(changed);
                edges.push(Edge { chance: 0.0, to });
            };
            if chosen {
                rolled.each_choice(&steps.rules, |choice| add(&steps.chosen(rolled, choice)));
            } else {
                add(rolled);
            }
            if let Some(last) = edges.last_mut() {
                last.chance = chance;
            }
        });
        let (positions, end) = (numbering.len(), edges.len());
        self.budget.spend(EDGE_COST * (end - first))?;
        if positions > MOST_POSITIONS || end > MOST_OPEN_EDGES {
            return None;
        }
        self.worths.resize(positions, Worth::default());
        self.earliest.resize(positions, UNSEEN);
        self.earliest[number as usize] = time;
        let open = Open { number, edges: first as u32..end as u32 };
        Some(Visit { open, cursor: first as u32, time, waiting: waiting as u32 })
    }

    /// Sweeps a complete group, whose edges begin at `first_edge`, until its worths stand still.
    fn settle(&mut self, group: &mut [Open], first_edge: usize) -> Option<()> {
        let Self { steps, worths, numbering, edges, .. } = self;
        if edges[first_edge..].iter().all(|edge| worths[edge.number()].wins == [0.0; 2]) {
            // A trap, from which nobody can finish.
            return Some(());
        }
        // Most edges lead forwards, so a sweep that starts at the front learns the most.
        group.sort_by_cached_key(|open| {
            Reverse(progress(&steps.rules, &numbering.position(open.number)))
        });
        let mut ordered = Vec::with_capacity(edges.len() - first_edge);
        for open in &*group {
            ordered.extend_from_slice(&edges[open.edges.start as usize..open.edges.end as usize]);
            worths[open.number as usize].wins = [0.5; 2];
        }
        for _ in 0..MOST_SWEEPS {
            self.budget.spend(ordered.len())?;
            let (mut rest, mut moving) = (&ordered[..], false);
            for open in &*group {
                let own;
                (own, rest) = rest.split_at(open.edges.len());
                let new = worth(own, worths);
                let old = std::mem::replace(&mut worths[open.number as usize], new);
                if new.turns > LONGEST_MEAN {
                    return None;
                }
                moving |= ((new.wins[0] - old.wins[0]).abs() > SETTLED)
                    | ((new.wins[1] - old.wins[1]).abs() > SETTLED)
                    | ((new.turns - old.turns).abs() > TURNS_SETTLED);
            }
            if !moving {
                return Some(());
            }
        }
        None
    }
}

/// How far both racers have come, leaving out what a bust would take away.
fn progress(rules: &RuleFields, position: &Position) -> u32 {
    let [own, other] = [position.mover, position.mover.other()]
        .map(|it| position.pieces[it].squares().sum::<u32>());
    other + if rules.bust_on.is_empty() { own } else { position.camp.into() }
}

/// The worth of the position that has these edges, if the mover takes the best of each choice.
#[inline(always)]
fn worth(edges: &[Edge], worths: &[Worth]) -> Worth {
    let mut sum = Worth::default();
    let (mut best, mut to_beat) = (0, -1.0);
    for &edge in edges {
        let own = worths[edge.number()].wins[(edge.to & 1) as usize];
        if own > to_beat {
            (best, to_beat) = (edge.to, own + SETTLED);
        }
        if edge.chance > 0.0 {
            let Worth { wins, turns } = &worths[(best >> 2) as usize];
            let (own, other) = (wins[(best & 1) as usize], wins[(!best & 1) as usize]);
            sum.wins[0] += edge.chance * own;
            sum.wins[1] += edge.chance * other;
            sum.turns += edge.chance * (turns + f64::from(1 + (best >> 1 & 1)) * (own + other));
            to_beat = -1.0;
        }
    }
    sum
}
