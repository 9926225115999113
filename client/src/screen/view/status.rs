//! The line that says what is going on: trouble first, and otherwise whose move it is.

use std::time::Instant;

use dicerace_shared::protocol::Phase;
use dicerace_shared::{Racer, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::screen::controls::Controls;
use crate::screen::stage::{Presence, Shown, Stage};
use crate::screen::text::fit;
use crate::screen::theme::{BAD, BOLD, GOLD, GOOD, GREY, MARKS, QUIET, RACERS, badge, marked};
use crate::session::{Connection, Prompt};

/// With this many seconds left, the clock stands out.
const HURRY: u64 = 10;

/// A few words that catch the eye, and a sentence.
type Status = (Span<'static>, String);

pub(super) fn draw(controls: &Controls, now: Instant, area: Rect, buffer: &mut Buffer) {
    let stage = &controls.stage;
    let (lead, sentence) = trouble(controls).unwrap_or_else(|| {
        match stage.notice.as_ref().filter(|(_, until)| *until > now) {
            None => progress(controls),
            Some((notice, _)) if stage.prompt.is_some() => (progress(controls).0, notice.clone()),
            Some((notice, _)) => (Span::styled(" Note ", badge(GOLD)), notice.clone()),
        }
    });
    let clock = stage.deadline.filter(|_| !stage.is_stale()).map(|deadline| {
        let seconds = deadline.saturating_duration_since(now).as_secs_f64().ceil() as u64;
        let urgent = seconds <= HURRY && stage.prompt.is_some();
        let style = if urgent { badge(BAD) } else { QUIET };
        Span::styled(format!(" {}:{:02} left ", seconds / 60, seconds % 60), style)
    });
    let clock = Line::from_iter(clock).right_aligned();
    let room = usize::from(area.width).saturating_sub(lead.width() + clock.width() + 2);
    Line::from(vec![" ".into(), lead, " ".into(), fit(&sentence, room).into()])
        .render(area, buffer);
    clock.render(area, buffer);
}

fn trouble(controls: &Controls) -> Option<Status> {
    let alarm = |word: &str, sentence: &str| {
        Some((Span::styled(format!(" {word} "), badge(BAD)), sentence.replace('\n', " ")))
    };
    let end = controls.end.as_ref().filter(|_| controls.replay().is_none());
    match (&controls.stage.connection, end.map(|end| &end.result)) {
        (Some(Connection::HostGone), _) => alarm("Host gone", "The host has closed the game."),
        (_, Some(Err(failure))) if !failure.message.is_empty() => {
            alarm("Game over", &failure.message)
        }
        (_, Some(_)) => alarm("Game over", "Press q to leave."),
        (Some(Connection::Reconnecting(cause)), _) => alarm("Reconnecting…", cause),
        _ => None,
    }
}

fn progress(controls: &Controls) -> Status {
    let stage = &controls.stage;
    let word = |word: &str, colour| Span::styled(format!(" {word} "), badge(colour));
    match (&stage.rules, &stage.race, controls.replay()) {
        (None, ..) => (word("Connecting…", GREY), String::new()),
        (_, Some(race), Some(_)) if race.finish.is_some() => {
            (word("The end", GREY), "Home goes back to the start.".into())
        }
        (.., Some(replay)) if replay.paused => (word("Paused", GOLD), String::new()),
        _ if stage.room.phase == Phase::Revealing => {
            (word("Starting", GOOD), "The players' seeds are going into the dice.".into())
        }
        (Some(rules), Some(race), _) if race.finish.is_none() => turn(controls, rules, race),
        (_, race, _) if stage.prompt == Some(Prompt::Ready) => {
            let keen = stage.room.players.iter().flatten().find(|player| player.ready);
            let sentence = match (race, keen) {
                (Some(_), Some(keen)) => format!("{} wants a rematch: press Space.", keen.name),
                (Some(_), None) => "Press Space to race again, with the sides swapped.".into(),
                (None, _) => "Press Space when you have read the rules.".into(),
            };
            (word(if race.is_some() { "Rematch?" } else { "Ready?" }, GOOD), sentence)
        }
        _ => (Span::styled("Waiting", BOLD), awaited(stage)),
    }
}

fn turn(controls: &Controls, rules: &Rules, race: &Shown) -> Status {
    let Some(racer) = race.board.next else {
        return (Span::styled("Finished.", BOLD), "Checking the dice…".into());
    };
    let (name, side) = (fit(&rules.racers[racer].name, 16), &race.sides[racer]);
    let absent = Racer::BOTH.map(|racer| &race.sides[racer]).into_iter().find_map(|side| {
        let name = fit(&side.name, 16);
        Some(match side.presence {
            Presence::Here => return None,
            Presence::Away if side.mine => "The server is rolling for you. Press Space.".into(),
            Presence::Away => format!("{name} is away, so the server rolls for them."),
            Presence::Offline => format!("{name} is offline. The race goes on."),
            Presence::Left => format!("{name} has left. The race goes on."),
        })
    });
    if controls.stage.prompt == Some(Prompt::Roll(racer)) {
        let whose =
            if race.sides[racer.other()].mine { format!("{name}'s") } else { "Your".into() };
        let lead = Span::styled(format!(" {} {whose} turn ", MARKS[racer]), badge(RACERS[racer]));
        return (lead, absent.unwrap_or_else(|| format!("Press Space to roll for {name}.")));
    }
    let usual = match controls.stage.is_player() {
        true if controls.auto => "Auto-roll is on.".into(),
        true if !side.mine => format!("Waiting for {}.", side.name),
        false if controls.replay().is_none() => "You are watching.".into(),
        _ => String::new(),
    };
    (marked(racer, &format!("{name}'s turn.")), absent.unwrap_or(usual))
}

fn awaited(stage: &Stage) -> String {
    let players: Vec<_> = stage.room.players.iter().flatten().collect();
    let unready: Vec<_> =
        players.iter().filter(|it| !it.ready).map(|it| it.name.as_str()).collect();
    match players.len() {
        0 => "for two players to join.".into(),
        1 => "for another player to join.".into(),
        _ if unready.is_empty() => "for the race to start.".into(),
        _ => format!("for {} to be ready.", unready.join(" and ")),
    }
}
