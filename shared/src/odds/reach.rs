//! Whether a race can be finished at all.

use rustc_hash::FxHashSet;

use super::steps::Steps;
use crate::{Collision, Position, Racer, RuleFields};

/// How many steps the search may try. Rules that it cannot settle get the benefit of the doubt,
/// since the turn limit ends any race.
const WORK: usize = 400_000;

/// Whether some run of draws and choices takes somebody to the finish.
pub(crate) fn anybody_can_finish(rules: &RuleFields) -> bool {
    let steps = Steps::new(rules);
    // With an estate the racers may stop meeting at any time, because one is bankrupt.
    Racer::BOTH.into_iter().any(|racer| has_a_way(&steps, racer))
        && (rules.estate.is_some() || can_get_past_each_other(&steps))
}

/// Whether a piece can reach the finish if the rival does nothing but help.
fn has_a_way(steps: &Steps, racer: Racer) -> bool {
    let rules = &steps.rules;
    let mut seen = vec![false; rules.finish as usize];
    let mut found = vec![Position::start(rules).pieces[racer].rearmost()];
    while let Some(square) = found.pop() {
        if square >= rules.finish {
            return true;
        }
        if std::mem::replace(&mut seen[square as usize], true) {
            continue;
        }
        // Being knocked back can put a piece where its own steps never would.
        match rules.collision {
            Collision::None => {}
            Collision::Start => found.push(rules.start),
            Collision::Tumble => found.push(square.saturating_sub(1).max(rules.start)),
        }
        let rolls = steps.chances[racer].iter().filter(|it| !rules.bust_on.contains(&it.0));
        found.extend(rolls.filter_map(|&(steps, _)| rules.destination(square, steps)));
    }
    false
}

/// Looks for a finish among whole positions, as racers can block or knock each other back for ever.
fn can_get_past_each_other(steps: &Steps) -> bool {
    let start = Position::start(&steps.rules);
    let (mut seen, mut found) = (FxHashSet::from_iter([start]), vec![start]);
    let mut work = 0;
    while let Some(from) = found.pop() {
        let first_new = found.len();
        let mut reach = |to: &Position| {
            work += 1;
            found.extend(seen.insert(*to).then_some(*to));
        };
        if from.is_choosing() {
            from.each_choice(&steps.rules, |choice| reach(&steps.chosen(&from, choice)));
        } else {
            steps.rolls(&from, |_, to| reach(to));
        }
        let new = &mut found[first_new..];
        if work > WORK || new.iter().any(|to| to.mover().is_none()) {
            return true;
        }
        // The furthest is tried first, which nearly always leads straight to the finish.
        new.sort_by_key(|to| to.pieces[from.mover].squares().sum::<u32>());
    }
    false
}
