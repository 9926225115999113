//! An arena in sentences for standard error: who comes, the start, the bell and the standings.

use dicerace_shared::protocol::{ArenaPhase, Standing, Status};

use crate::session::Standings;
use crate::words::{count, minutes_and_seconds, score, standing};

/// What has changed that is worth a line.
pub(super) fn news(before: Option<&Standings>, now: &Standings) -> Vec<String> {
    let (arena, mut lines) = (&now.arena, Vec::new());
    let known = before.map_or(&[][..], |before| &before.arena.standings);
    let own_before = before.and_then(|before| before.own.as_ref());
    match &now.own {
        Some(own) => lines.extend(own_news(own_before, own, arena.players)),
        None if now.is_organiser => {
            let is_new = |it: &&Standing| known.iter().all(|known| known.player != it.player);
            let arrival = |it: &Standing| format!("{} is in, as player {}.", it.name, it.player);
            lines.extend(arena.standings.iter().filter(is_new).map(arrival));
        }
        None => {}
    }
    if before.is_some_and(|before| before.arena.phase == arena.phase) {
        return lines;
    }
    lines.push(match arena.phase {
        ArenaPhase::Waiting if now.is_organiser => {
            "The arena is open. Type start to start it, or ? for what else you can do.".into()
        }
        ArenaPhase::Waiting => "This is an arena. It has not started yet.".into(),
        ArenaPhase::Running => {
            let (players, time) =
                (count(arena.players, "player"), minutes_and_seconds(arena.ms_left));
            format!("The arena is under way, with {players} and {time} to go.")
        }
        ArenaPhase::Finished => "The arena is over.".into(),
        _ => "The bell has rung. The last races are being finished.".into(),
    });
    if arena.phase == ArenaPhase::Finished {
        lines.extend(table(now));
    }
    lines
}

pub(super) fn table(standings: &Standings) -> impl Iterator<Item = String> {
    standings.arena.standings.iter().map(standing)
}

fn own_news(before: Option<&Standing>, own: &Standing, players: u32) -> Option<String> {
    match before {
        None => Some(format!("You are in the arena as {}.", own.name)),
        Some(before) if own.status == Status::Paused && before.status != own.status => {
            Some("You are paused. Type back to be paired again.".into())
        }
        Some(before) if before.name != own.name => {
            Some(format!("You are now called {}.", own.name))
        }
        Some(before) if before.races != own.races => {
            Some(format!("You have {}, and are number {} of {players}.", score(own), own.rank))
        }
        Some(_) => None,
    }
}
