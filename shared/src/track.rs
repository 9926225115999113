//! Movement: where steps take a racer, what that does to the opponent, and who has won.

use crate::dice::within;
use crate::{
    Collision, Effect, Gait, Move, Order, Outcome, Overshoot, Racer, RacerRules, Reason, RuleFields,
};

/// A turn's source of chance, and the listener for what happens in it.
pub(crate) trait Referee {
    /// The next number from 1 to `sides`.
    fn draw(&mut self, sides: u32) -> u32;

    fn note(&mut self, effect: Effect);

    /// Settles what a landing costs, and says whether that puts the racer out.
    fn bankrupts(&mut self, _racer: Racer, _square: u32) -> bool {
        false
    }
}

/// The referee of a move that is only being considered.
pub(crate) struct Unwatched;

impl Referee for Unwatched {
    fn draw(&mut self, _: u32) -> u32 {
        1
    }

    fn note(&mut self, _: Effect) {}
}

impl RuleFields {
    /// Where these steps take a piece from `square`, after any jump, if nothing is in its way.
    /// It is `None` if the piece would not move.
    pub fn destination(&self, square: u32, steps: i32) -> Option<u32> {
        move_racer(self, square, steps, &mut Unwatched)
    }

    pub(crate) fn is_inside(&self, square: u32) -> bool {
        self.start < square && square < self.finish
    }
}

/// Draws a racer's steps, with their row if they come from a table of moves.
#[inline(always)]
pub(crate) fn draw_steps<'g>(
    racer: &'g RacerRules,
    referee: &mut impl Referee,
) -> (i32, Option<&'g Move>) {
    match &racer.gait {
        Gait::Dice { count, sides } => {
            ((0..*count).map(|_| referee.draw(*sides) as i32).sum::<i32>() + racer.bonus, None)
        }
        Gait::Moves(moves) => {
            let drawn = referee.draw(moves.iter().map(|row| row.weight).sum());
            // Counting rows, rather than stopping at one, leaves the processor nothing to guess.
            let (mut weights, mut rows_passed) = (0, 0);
            for row in moves {
                weights += row.weight;
                rows_passed += usize::from(weights < drawn);
            }
            let row = moves.get(rows_passed);
            (row.map_or(0, |row| row.steps), row)
        }
    }
}

/// Every result that [`draw_steps`] can have, with its chance.
pub(crate) fn step_chances(racer: &RacerRules) -> Vec<(i32, f64)> {
    match &racer.gait {
        Gait::Dice { count, sides } => {
            let mut ways = vec![1.0];
            for _ in 0..*count {
                let mut with_one_more = vec![0.0; ways.len() + *sides as usize - 1];
                for (sum, chance) in ways.iter().enumerate() {
                    let faces = &mut with_one_more[sum..][..*sides as usize];
                    faces.iter_mut().for_each(|way| *way += chance / f64::from(*sides));
                }
                ways = with_one_more;
            }
            (*count as i32 + racer.bonus..).zip(ways).collect()
        }
        Gait::Moves(moves) => {
            let total: f64 = moves.iter().map(|row| f64::from(row.weight)).sum();
            let possible = moves.iter().filter(|row| row.weight > 0);
            possible.map(|row| (row.steps, f64::from(row.weight) / total)).collect()
        }
    }
}

/// Moves a racer from `square`, and returns where they land. Ending where they stood is no landing.
#[inline]
pub(crate) fn move_racer(
    rules: &RuleFields,
    square: u32,
    steps: i32,
    referee: &mut impl Referee,
) -> Option<u32> {
    let mut target = square.saturating_add_signed(steps).max(rules.start);
    if target > rules.finish {
        if matches!(rules.overshoot, Overshoot::Stay | Overshoot::Bounce) {
            referee.note(Effect::Overshoot);
        }
        target = match rules.overshoot {
            Overshoot::Pass => target,
            Overshoot::Cap => rules.finish,
            Overshoot::Stay => square,
            Overshoot::Bounce => {
                rules.finish.saturating_mul(2).saturating_sub(target).max(rules.start)
            }
        };
    }
    if target == square {
        return None;
    }
    if let Some(&[from, to]) = rules.jumps.iter().find(|[from, _]| *from == target) {
        referee.note(Effect::Jump { from, to });
        return Some(to);
    }
    Some(target)
}

/// Returns where `opponent` ends up after the other racer has landed on their `square`.
pub(crate) fn collide(
    rules: &RuleFields,
    opponent: Racer,
    square: u32,
    referee: &mut impl Referee,
) -> u32 {
    if !rules.is_inside(square) {
        return square;
    }
    let to = match rules.collision {
        Collision::None => return square,
        Collision::Start => rules.start,
        Collision::Tumble => {
            let fall = within(rules.tumble, |sides| referee.draw(sides));
            square.saturating_sub(fall).max(rules.start)
        }
    };
    referee.note(Effect::Tumble { racer: opponent, from: square, to });
    to
}

/// Whether the race ends after `mover`'s turn, with `finishers` at or past the finish.
pub(crate) fn is_won(
    rules: &RuleFields,
    mover: Racer,
    second_is_out: bool,
    finishers: [bool; 2],
) -> bool {
    finishers != [false; 2]
        && (rules.order == Order::Turns || mover == Racer::Second || second_is_out)
}

/// The outcome of a race that ended with `finishers` at or past the finish.
pub(crate) fn judge(finishers: [bool; 2]) -> Outcome {
    let (winner, reason) = match finishers {
        [true, true] => (None, Reason::Tie),
        [true, false] => (Some(Racer::First), Reason::Finish),
        [false, true] => (Some(Racer::Second), Reason::Finish),
        [false, false] => (None, Reason::Limit),
    };
    Outcome { winner, reason }
}
