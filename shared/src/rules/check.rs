//! The limits on a rule set, whether it comes from a file, a server or a record.

use super::{Collision, EstateRules, Gait, Move, Order, RacerRules, RuleFields, RulesError};
use crate::odds::anybody_can_finish;
use crate::pieces::Pieces;
use crate::text::is_unprintable;

pub(super) const MAX_TEXT_CHARS: usize = 100;
const MAX_FINISH: u32 = 300;
const MAX_AMOUNT: u32 = 1_000_000;
const MAX_DICE: u32 = 10;
const MAX_SIDES: u32 = 100;
const MAX_MOVES: usize = 100;
const MAX_STEPS: u32 = 1000;
const MAX_ROLL: u32 = MAX_DICE * MAX_SIDES + MAX_STEPS;

type Checked = Result<(), RulesError>;

/// Returns an error about `field` unless the condition holds.
macro_rules! require {
    ($holds:expr, $field:expr, $($otherwise:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(RulesError::new(format!($($otherwise)+)).within($field));
        }
    };
}

pub(super) fn check(rules: &RuleFields) -> Checked {
    let RuleFields { start, finish, .. } = *rules;
    check_text("title", &rules.title)?;
    check_text("prize", rules.prize.as_deref().unwrap_or_default())?;
    require!(finish <= MAX_FINISH, "finish", "`finish` can be at most {MAX_FINISH}, not {finish}");
    require!(start < finish, "finish", "`finish` ({finish}) must be above `start` ({start})");
    check_range("tumble", rules.tumble)?;
    for index in 0..rules.jumps.len() {
        check_jump(rules, index).map_err(|error| error.within("jumps"))?;
    }
    for (index, racer) in rules.racers.iter().enumerate() {
        check_racer(racer, finish - start).map_err(|error| error.within(index).within("racers"))?;
    }
    if let Some(estate) = &rules.estate {
        check_estate(estate).map_err(|error| error.within("estate"))?;
    }
    check_turn_keys(rules)?;
    check_combination(rules)?;
    require!(
        anybody_can_finish(rules),
        "finish",
        "nobody can finish: no run of moves takes either racer from square {start} to {finish}"
    );
    Ok(())
}

fn check_text(key: &str, text: &str) -> Checked {
    let printable = !text.contains(is_unprintable);
    require!(printable, key, "`{key}` cannot hold line breaks, control or direction characters");
    let short = text.chars().count() <= MAX_TEXT_CHARS;
    require!(short, key, "`{key}` can have at most {MAX_TEXT_CHARS} characters");
    Ok(())
}

fn check_amount(key: &str, amount: u32) -> Checked {
    require!(amount <= MAX_AMOUNT, key, "`{key}` can be at most {MAX_AMOUNT}, not {amount}");
    Ok(())
}

fn check_range(key: &str, [least, most]: [u32; 2]) -> Checked {
    require!(least <= most, key, "`{key}` is [least, most], but {least} is more than {most}");
    check_amount(key, most)
}

fn check_jump(rules: &RuleFields, index: usize) -> Checked {
    let (start, finish, [from, to]) = (rules.start, rules.finish, rules.jumps[index]);
    require!(
        start < from && from < finish,
        index,
        "the jump [{from}, {to}] must leave from a square above {start} and below {finish}{}",
        below_start_advice(start, from)
    );
    require!(
        (start..=finish).contains(&to),
        index,
        "the jump [{from}, {to}] must end on a square from {start} to {finish}"
    );
    let first = rules.jumps[..index].iter().all(|earlier| earlier[0] != from);
    require!(first, index, "two jumps leave from square {from}");
    Ok(())
}

/// Printed boards begin at 1, with the racers waiting beside them.
fn below_start_advice(start: u32, square: u32) -> String {
    if (1..=start).contains(&square) {
        format!("; to begin off the board, set `start = {}`", square - 1)
    } else {
        String::new()
    }
}

fn check_turn_keys(rules: &RuleFields) -> Checked {
    let RuleFields { start, finish, pieces, .. } = *rules;
    let squares = [
        ("again_at", &rules.again_at),
        ("miss_at", &rules.miss_at),
        ("private", &rules.private),
        ("safe", &rules.safe),
    ];
    for (key, squares) in squares {
        check_length(key, squares.len())?;
        for &square in squares {
            require!(
                rules.is_inside(square),
                key,
                "`{key}` takes squares above {start} and below {finish}, not {square}{}",
                below_start_advice(start, square)
            );
        }
    }
    for (key, steps) in [("again_on", &rules.again_on), ("bust_on", &rules.bust_on)] {
        check_length(key, steps.len())?;
        for &steps in steps {
            let fits = steps.unsigned_abs() <= MAX_ROLL;
            require!(fits, key, "`{key}` takes steps from -{MAX_ROLL} to {MAX_ROLL}, not {steps}");
        }
    }
    let most = Pieces::MOST as u32;
    require!((1..=most).contains(&pieces), "pieces", "`pieces` can be 1 to {most}, not {pieces}");
    Ok(())
}

fn check_length(key: &str, length: usize) -> Checked {
    require!(length <= MAX_FINISH as usize, key, "`{key}` can have at most {MAX_FINISH} numbers");
    Ok(())
}

fn check_combination(rules: &RuleFields) -> Checked {
    for key in rules.turn_keys() {
        require!(
            rules.order == Order::Turns,
            key,
            "`{key}` needs `order = \"turns\"`, since a round is one plain move each"
        );
        require!(
            rules.estate.is_none(),
            key,
            "`{key}` cannot be used with an [estate], whose tiles go with one plain move a turn"
        );
        let clash = match key {
            _ if rules.bust_on.is_empty() => continue,
            "again_on" | "again_at" | "miss_at" => {
                "the mover alone decides when to hand over the die"
            }
            "pieces" => "a bust sends a single piece back to its camp",
            _ => continue,
        };
        let cause = format!("`{key}` cannot be used with `bust_on`, since {clash}");
        return Err(RulesError::new(cause).within(key));
    }
    require!(
        rules.pieces == 1 || rules.collision != Collision::Tumble,
        "collision",
        "with several `pieces`, `collision` must be \"none\" or \"start\", since a piece could \
         tumble onto one of its own side"
    );
    Ok(())
}

fn check_racer(racer: &RacerRules, length: u32) -> Checked {
    check_text("name", &racer.name)?;
    require!(!racer.name.trim().is_empty(), "name", "a racer's `name` cannot be empty");
    let RacerRules { head_start, bonus, .. } = *racer;
    require!(
        head_start < length,
        "head_start",
        "`head_start` must be less than the track's {length} squares, not {head_start}"
    );
    let fits = bonus.unsigned_abs() <= MAX_STEPS;
    require!(fits, "dice", "`dice` can add from -{MAX_STEPS} to {MAX_STEPS}, not {bonus}");
    match &racer.gait {
        Gait::Dice { count, sides } => {
            require!(
                (1..=MAX_DICE).contains(count) && (1..=MAX_SIDES).contains(sides),
                "dice",
                "`dice` can be 1 to {MAX_DICE} dice of 1 to {MAX_SIDES} sides, not {count}d{sides}"
            );
            Ok(())
        }
        Gait::Moves(moves) => check_moves(moves),
    }
}

fn check_moves(moves: &[Move]) -> Checked {
    let rows = moves.len();
    let fits = (1..=MAX_MOVES).contains(&rows);
    require!(fits, "moves", "`moves` can have 1 to {MAX_MOVES} rows, not {rows}");
    for (index, row) in moves.iter().enumerate() {
        check_move(row).map_err(|error| error.within(index).within("moves"))?;
    }
    let sum: u32 = moves.iter().map(|row| row.weight).sum();
    let fits = (1..=MAX_AMOUNT).contains(&sum);
    require!(fits, "moves", "the weights must add up to between 1 and {MAX_AMOUNT}, not {sum}");
    Ok(())
}

fn check_move(Move { name, weight, steps }: &Move) -> Checked {
    check_text("name", name)?;
    let fits = steps.unsigned_abs() <= MAX_STEPS;
    require!(fits, "steps", "`steps` can be from -{MAX_STEPS} to {MAX_STEPS}, not {steps}");
    check_amount("weight", *weight)
}

fn check_estate(estate: &EstateRules) -> Checked {
    check_amount("cash", estate.cash)?;
    check_range("admission", estate.admission)?;
    check_range("price", estate.price)?;
    check_amount("house_cost", estate.house_cost)?;
    check_amount("house_rent", estate.house_rent)
}
