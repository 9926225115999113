//! How races end, and after how many turns.

use super::chain::Chain;
use super::numbering::Numbering;
use super::steps::Steps;
use super::{Budget, NEGLIGIBLE, Odds, apart, flush, is_plain, together};
use crate::track::judge;
use crate::{Choice, Game, Level, Position, Race, Racer, Rules};

/// The multiplications that a forecast may take: several seconds.
const WORK: u64 = 1_500_000_000;
/// At 24 bytes each.
const MOST_EDGES: usize = 4_000_000;

/// The exact odds of a game, with the lengths of its races.
///
/// ```
/// use dicerace_shared::{Forecast, Level, Rules};
///
/// let hill = Forecast::new(&Rules::built_in("hill").unwrap(), [Level::Perfect; 2]).unwrap();
/// assert_eq!(format!("{:.3} {:.3}", hill.lengths[6], hill.lengths[11]), "0.000 0.209");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// How races end.
    pub odds: Odds,
    /// The chance that somebody finishes on each turn, from turn 0 until next to nothing is left.
    pub lengths: Vec<f64>,
}

/// A roll, with the choice that follows it.
struct Edge {
    from: u32,
    to: u32,
    chance: f64,
    mover: Racer,
    turns: u8,
}

impl Forecast {
    /// For computers of these levels. It is `None` for a game with an estate, and for one that
    /// takes more than a few seconds.
    pub fn new(rules: &Rules, levels: [Level; 2]) -> Option<Self> {
        if is_plain(rules) {
            Self::of_chain(&Steps::new(rules), WORK)
        } else {
            Game::new(rules).forecast(levels)
        }
    }

    /// For a game that [`is_plain`], or else with every choice made by `choose`.
    pub(crate) fn of(steps: &Steps, choose: impl Fn(&Position) -> Option<Choice>) -> Option<Self> {
        if is_plain(&steps.rules) {
            return Self::of_chain(steps, WORK);
        }
        let (edges, positions) = edges(steps, choose)?;
        let (mut forecast, mut budget) = (Self::default(), Budget(WORK));
        // The chance of each position after this turn, and after the next two.
        let mut chances = [(); 3].map(|()| vec![0.0; positions]);
        chances[0][1] = 1.0;
        let mut running = 1.0;
        for turn in 0..Race::TURN_LIMIT - 1 {
            budget.spend(edges.len())?;
            let mut wins = [[0.0; 2]; 3];
            for &Edge { from, to, chance, mover, turns } in &edges {
                let chance = chances[0][from as usize] * chance;
                match to {
                    0 => wins[usize::from(turns)][mover] += chance,
                    _ => chances[usize::from(turns)][to as usize] += chance,
                }
            }
            for (later, racer) in [1, 2].into_iter().flat_map(|it| Racer::BOTH.map(|r| (it, r))) {
                forecast.end(Some(racer), wins[later][racer], turn + later as u32);
            }
            chances[0].fill(0.0);
            chances.rotate_left(1);
            chances[0].iter_mut().for_each(|chance| *chance = flush(*chance));
            running = chances[..2].iter().flatten().sum();
            if running < 1e-13 {
                return Some(forecast);
            }
        }
        Some(forecast.with_unfinished(running))
    }

    pub(super) fn of_chain(steps: &Steps, work: u64) -> Option<Self> {
        let chain = Chain::new(steps)?;
        let solve = if chain.racers_interact() { together::forecast } else { apart::forecast };
        solve(&chain, &mut Budget(work))
    }

    /// Counts the races that end with `mover`'s turn in this round.
    pub(super) fn add(&mut self, finishers: [bool; 2], chance: f64, round: u32, mover: Racer) {
        self.end(judge(finishers).winner, chance, 2 * round - u32::from(mover == Racer::First));
    }

    fn end(&mut self, winner: Option<Racer>, chance: f64, turn: u32) {
        match winner {
            Some(winner) => self.odds.wins[winner] += chance,
            None => self.odds.tie += chance,
        }
        self.odds.mean_turns += chance * f64::from(turn);
        self.lengths.resize(self.lengths.len().max(turn as usize + 1), 0.0);
        self.lengths[turn as usize] += chance;
    }

    /// Counts the remaining races as running to the limit.
    pub(super) fn with_unfinished(self, chance: f64) -> Self {
        let none = if chance < NEGLIGIBLE { 0.0 } else { chance.min(1.0) };
        let odds = Odds {
            wins: self.odds.wins.map(|chance| chance.min(1.0)),
            tie: self.odds.tie.min(1.0),
            none,
            mean_turns: self.odds.mean_turns + none * f64::from(Race::TURN_LIMIT),
        };
        Self { odds, ..self }
    }
}

/// Every way from one roll to the next, and how many positions that makes. The start is number 1.
fn edges(
    steps: &Steps,
    choose: impl Fn(&Position) -> Option<Choice>,
) -> Option<(Vec<Edge>, usize)> {
    let mut numbering = Numbering::new(&steps.rules, false)?;
    let (mut edges, mut from) = (Vec::new(), numbering.number(&Position::start(&steps.rules)));
    while (from as usize) < numbering.len() {
        let position = numbering.position(from);
        steps.rolls(&position, |chance, rolled| {
            let chosen = choose(rolled).map(|choice| steps.chosen(rolled, choice));
            let to = numbering.number(chosen.as_ref().unwrap_or(rolled));
            let (mover, turns) = (position.mover, 1 + u8::from(chosen.is_some()));
            edges.push(Edge { from, to, chance, mover, turns });
        });
        if edges.len() > MOST_EDGES {
            return None;
        }
        from += 1;
    }
    Some((edges, numbering.len()))
}
