//! Any rule set, explained in a few lines.

use dicerace_shared::{Collision, Gait, Order, Overshoot, Racer, RacerRules, Rules};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::text::{count, dollars, item, percent, wrap};
use super::theme::{DEEDS, MARKS, RACERS};

pub(super) fn explain(rules: &Rules, columns: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(&course(rules).join(" "), columns, Style::new());
    for racer in Racer::BOTH {
        let mut text = gait(&rules.racers[racer]);
        text.extend(rules.estate.map(|_| format!(" Tiles: {}", DEEDS[racer])));
        lines.extend(item(Span::styled(MARKS[racer], RACERS[racer]), &text, columns, Style::new()));
    }
    lines
}

fn course(rules: &Rules) -> Vec<String> {
    let mut sentences = vec![format!("Race from square {} to {}.", rules.start, rules.finish)];
    sentences.push(match rules.order {
        Order::Rounds => "Both move each round, so a tie is possible.".into(),
        _ => "The first to get there wins.".into(),
    });
    match rules.overshoot {
        Overshoot::Stay => sentences.push("Roll too much for the finish and you stay put.".into()),
        Overshoot::Bounce => sentences.push("Go past the finish and you bounce back.".into()),
        _ => {}
    }
    match rules.collision {
        Collision::Tumble => sentences.push(format!(
            "Land on your rival and they tumble back by {}.",
            range(rules.tumble, |squares| squares.to_string())
        )),
        Collision::Start => sentences.push("Land on your rival and they start again.".into()),
        _ => {}
    }
    if !rules.jumps.is_empty() {
        let ladders = rules.jumps.iter().filter(|[from, to]| to > from).count() as u32;
        let chutes = rules.jumps.len() as u32 - ladders;
        let (ladders, chutes) = (count(ladders, "ladder"), count(chutes, "chute"));
        sentences.push(format!("The board has {ladders} (↑) and {chutes} (↓)."));
    }
    if let Some(estate) = &rules.estate {
        sentences.push(format!(
            "Each starts with {}. You buy a free tile ({}), build a green house (⌂) on your own \
             ({} times its price) and pay admission on your rival's ({}{}). \
             If you cannot pay, you are out.",
            dollars(estate.cash),
            range(estate.price, dollars),
            estate.house_cost,
            range(estate.admission, dollars),
            if estate.house_rent > 0 { ", more with houses" } else { "" },
        ));
    }
    sentences.extend(rules.prize.iter().map(|prize| format!("The prize is {prize}.")));
    sentences
}

fn range([least, most]: [u32; 2], show: impl Fn(u32) -> String) -> String {
    if least == most { show(least) } else { format!("{} to {}", show(least), show(most)) }
}

fn gait(RacerRules { name, gait, .. }: &RacerRules) -> String {
    match gait {
        Gait::Dice { count: 1, sides } => format!("{name} rolls one {sides}-sided die."),
        Gait::Dice { count, sides } => format!("{name} rolls {count} dice with {sides} sides."),
        Gait::Moves(moves) => {
            let total: f64 = moves.iter().map(|row| f64::from(row.weight)).sum();
            let rows = moves.iter().map(|row| {
                let chance = percent(f64::from(row.weight) / total);
                format!("{} {} ({chance})", row.name, signed(row.steps))
            });
            format!("{name}: {}.", rows.collect::<Vec<_>>().join(", "))
        }
        _ => name.clone(),
    }
}

/// Such as `+4`, `-5` or `0`.
pub(super) fn signed(steps: i32) -> String {
    if steps == 0 { "0".into() } else { format!("{steps:+}") }
}
