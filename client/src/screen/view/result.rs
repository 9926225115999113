//! How a race ended, for the screen and for the scrollback.

use dicerace_shared::{Outcome, Racer, Reason, Rules, printable};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::model::Verdict;
use crate::screen::controls::Controls;
use crate::screen::stage::Shown;
use crate::screen::text::{count, dollars, width, wrap};
use crate::screen::theme::{BAD, GOLD, GOOD, QUIET, RACERS, badge};
use crate::session::Finish;

pub(super) fn lines(
    rules: &Rules,
    race: &Shown,
    finish: &Finish,
    columns: u16,
) -> Vec<Line<'static>> {
    let winner = finish.outcome.as_ref().and_then(|outcome| outcome.winner);
    let mut headline = headline(rules, race, finish.outcome.as_ref());
    if winner.is_some() && width(&headline) + 4 <= columns.into() {
        headline = format!("★ {headline} ★");
    }
    let colour = winner.map_or(GOLD, |winner| RACERS[winner]);
    let banner = wrap(&headline, columns, Style::new());
    let mut lines: Vec<_> =
        banner.into_iter().map(|line| line.style(badge(colour)).centered()).collect();
    for detail in details(rules, race, winner) {
        lines.extend(wrap(&detail, columns, Style::new()).into_iter().take(3));
    }
    let style = match finish.verdict {
        Verdict::Verified | Verdict::Consistent => badge(GOOD),
        Verdict::TestDice | Verdict::Forfeit => badge(GOLD),
        _ => badge(BAD),
    };
    lines.extend(wrap(&format!("Dice check: {}.", finish.verdict.word()), columns, style));
    lines.extend(wrap(&finish.verdict.meaning(), columns, Style::new()));
    lines.extend(record(finish).iter().flat_map(|record| wrap(record, columns, QUIET)));
    lines
}

/// A few lines to leave in the scrollback.
pub(in crate::screen) fn summary(controls: &Controls) -> Vec<String> {
    let mut lines = Vec::new();
    if let (Some(rules), Some(race)) = (&controls.stage.rules, &controls.stage.race) {
        let heading = format!("{}, race {}", rules.title, race.number);
        if let Some(finish) = &race.finish {
            let outcome = finish.outcome.as_ref();
            lines.push(format!("{heading}: {}", headline(rules, race, outcome)));
            lines.extend(details(rules, race, outcome.and_then(|outcome| outcome.winner)));
            lines.push(finish.verdict.to_string());
            lines.extend(record(finish));
        } else {
            let [first, second] = Racer::BOTH.map(|racer| {
                format!("{} on {}", rules.racers[racer].name, race.board.positions[racer])
            });
            let turns = count(race.board.turn, "turn");
            lines.push(format!("{heading}: left after {turns}, with {first} and {second}."));
            lines.extend(score(race));
            lines.extend(controls.replay().map(|replay| replay.verdict.to_string()));
        }
    } else if let Some(finish) = controls.stage.race.as_ref().and_then(|race| race.finish.as_ref())
    {
        lines.push(finish.verdict.to_string());
    }
    if controls.stage.race.is_some() {
        lines.extend(controls.stage.notes.iter().map(|note| printable(note).into_owned()));
    }
    if controls.end.as_ref().is_some_and(|end| end.resumable) {
        lines.push("To go back to this game, run: dicerace resume".into());
    }
    lines
}

fn headline(rules: &Rules, race: &Shown, outcome: Option<&Outcome>) -> String {
    let Some(outcome) = outcome else { return "The race was broken off.".into() };
    let Some(winner) = outcome.winner else {
        return if outcome.reason == Reason::Tie { "It's a tie." } else { "Nobody wins." }.into();
    };
    let (name, side) = (&rules.racers[winner].name, &race.sides[winner]);
    let how = match &outcome.reason {
        Reason::Finish => String::new(),
        other => format!(" by {}", other.as_str()),
    };
    match (side.mine, race.sides[winner.other()].mine) {
        (true, false) => format!("You win{how} as {name}!"),
        _ if side.name.is_empty() => format!("{name} wins{how}!"),
        _ => format!("{name} ({}) wins{how}!", side.name),
    }
}

/// The prize, the investors' statement and the score.
fn details(rules: &Rules, race: &Shown, winner: Option<Racer>) -> Vec<String> {
    let mut details = Vec::new();
    details.extend(winner.and(rules.prize.as_ref()).map(|prize| format!("Prize: {prize}.")));
    if let (Some(cash), Some(assets)) = (race.board.cash, race.board.assets) {
        let first = winner.unwrap_or_default();
        details.extend([first, first.other()].map(|racer| {
            let (cash, assets) = (dollars(cash[racer]), dollars(assets[racer]));
            let fate = if race.board.out.is_some_and(|out| out[racer]) { ", bankrupt" } else { "" };
            format!(
                "{}{fate}: {cash} in cash savings, {assets} in assets.",
                rules.racers[racer].name
            )
        }));
    }
    details.extend(score(race));
    details
}

fn score(race: &Shown) -> Option<String> {
    let [first, second] = &race.sides;
    Some(format!("Score: {} {}, {} {}.", first.name, first.wins?, second.name, second.wins?))
}

fn record(finish: &Finish) -> Option<String> {
    let path = finish.record.as_ref()?.display().to_string();
    Some(format!("Record: {}", printable(&path)))
}
