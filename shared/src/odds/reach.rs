//! Whether a race can be finished at all.

use super::chain::Chain;
use crate::{Race, Racer, RuleFields};

/// Whether some run of draws takes somebody to the finish within the turn limit.
///
/// The search is over both racers' squares, since a tumble can put a racer where their own steps
/// never would, and two racers can knock each other back for ever. It is exact without an estate.
/// With one, it supposes that any collision may fail to happen because the opponent is bankrupt.
pub(crate) fn anybody_can_finish(rules: &RuleFields) -> bool {
    let chain = Chain::new(rules);
    let mut seen = Racer::BOTH.map(|_| vec![false; chain.squares * chain.squares]);
    let mut struck = Racer::BOTH.map(|_| vec![false; chain.squares]);
    let mut positions = vec![(0, 0)];
    for mover in Racer::BOTH.into_iter().cycle().take(Race::TURN_LIMIT as usize) {
        let mut reached = Vec::new();
        let mut reach = |own: usize, other: usize| {
            if !std::mem::replace(&mut seen[mover][other * chain.squares + own], true) {
                reached.push((other, own));
            }
        };
        for (own, other) in positions {
            let departure = &chain.departures[mover][own];
            if departure.stay > 0.0 {
                reach(own, other);
            }
            for &(to, _) in &departure.landings {
                if to == chain.finish() {
                    return true;
                }
                if to != other || rules.estate.is_some() {
                    reach(to, other);
                }
                if to == other && !std::mem::replace(&mut struck[mover][to], true) {
                    chain.falls[to].iter().for_each(|&(fallen, _)| reach(to, fallen));
                }
            }
        }
        if reached.is_empty() {
            break;
        }
        positions = reached;
    }
    false
}
