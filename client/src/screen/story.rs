//! Turns told in plain sentences.

use dicerace_shared::{Effect, Gait, Overshoot, Rules, Turn};

use super::text::{count, dollars};

/// Such as "Jill rolls 5 and moves to 5. Jack tumbles down to 2!"
pub(super) fn tell(rules: &Rules, turn: &Turn) -> String {
    let mover = &rules.racers[turn.racer].name;
    let mut sentences = vec![opening(rules, turn)];
    sentences.extend(turn.effects.iter().filter_map(|effect| consequence(rules, mover, *effect)));
    if turn.auto {
        sentences.push("(The server rolled.)".into());
    }
    sentences.join(" ")
}

/// The faces that the mover's dice showed, or none for a table of moves.
pub(super) fn faces<'t>(rules: &Rules, turn: &'t Turn) -> &'t [u32] {
    match rules.racers[turn.racer].gait {
        Gait::Dice { count, .. } => turn.draws.get(..count as usize).unwrap_or_default(),
        _ => &[],
    }
}

/// Where the steps alone took the mover, before any ladder or chute.
pub(super) fn landing(turn: &Turn) -> u32 {
    let foot = turn.effects.iter().find_map(|effect| match effect {
        Effect::Jump { from, .. } => Some(*from),
        _ => None,
    });
    foot.unwrap_or(turn.positions[turn.racer])
}

fn opening(rules: &Rules, turn: &Turn) -> String {
    let mover = &rules.racers[turn.racer].name;
    let square = landing(turn);
    let outcome = match rules.overshoot {
        Overshoot::Bounce if turn.effects.contains(&Effect::Overshoot) => {
            format!("bounces back to {square}")
        }
        _ if turn.effects.contains(&Effect::Overshoot) => format!("must stay on {square}"),
        _ if turn.steps == 0 => format!("stays on {square}"),
        _ if square >= rules.finish => "reaches the finish".into(),
        _ if turn.steps < 0 && square == rules.start => "is back at the start".into(),
        _ if turn.steps < 0 => format!("falls back to {square}"),
        _ => format!("moves to {square}"),
    };
    match &turn.move_name {
        Some(name) => format!("{name}: {mover} {outcome}."),
        None => format!("{mover} rolls {} and {outcome}.", turn.steps),
    }
}

fn consequence(rules: &Rules, mover: &str, effect: Effect) -> Option<String> {
    Some(match effect {
        Effect::Jump { from, to } if to > from => format!("Up the ladder to {to}!"),
        Effect::Jump { to, .. } => format!("Down the chute to {to}!"),
        Effect::Tumble { racer, to, .. } => {
            format!("{} tumbles down to {to}!", rules.racers[racer].name)
        }
        Effect::Buy { cost, .. } => format!("Buys the tile for {}.", dollars(cost)),
        Effect::Build { cost, houses: 1, .. } => {
            format!("Builds a green house for {}.", dollars(cost))
        }
        Effect::Build { cost, houses, .. } => {
            format!("Builds for {}: now {}.", dollars(cost), count(houses, "green house"))
        }
        Effect::Pay { racer, amount, .. } => {
            format!("Pays {} {}.", rules.racers[racer].name, dollars(amount))
        }
        Effect::Bankrupt => format!("{mover} is bankrupt and out of the race!"),
        _ => return None,
    })
}
