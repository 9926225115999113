//! The limits on a rule set, whether it comes from a file, a server or a record.

use super::{EstateRules, Gait, Move, RacerRules, RuleFields, RulesError};
use crate::odds::anybody_can_finish;
use crate::text::is_unprintable;

pub(super) const MAX_TEXT_CHARS: usize = 100;
const MAX_FINISH: u32 = 300;
const MAX_AMOUNT: u32 = 1_000_000;
const MAX_DICE: u32 = 10;
const MAX_SIDES: u32 = 100;
const MAX_MOVES: usize = 100;
const MAX_STEPS: u32 = 1000;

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
        check_racer(racer).map_err(|error| error.within(index).within("racers"))?;
    }
    if let Some(estate) = &rules.estate {
        check_estate(estate).map_err(|error| error.within("estate"))?;
    }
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
        "the jump [{from}, {to}] must leave from a square above {start} and below {finish}"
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

fn check_racer(racer: &RacerRules) -> Checked {
    check_text("name", &racer.name)?;
    require!(!racer.name.trim().is_empty(), "name", "a racer's `name` cannot be empty");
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
