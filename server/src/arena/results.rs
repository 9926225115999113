//! Counting a race, and the table of all that were counted.

use dicerace_shared::protocol::{Code, Tally};
use dicerace_shared::{Outcome, Racer, Rules, text_cell};
use serde::{Deserialize, Serialize};

use super::{Arena, PlayerId, Saved};
use crate::clock::{Millis, SECOND};
use crate::room::Skill;

/// How long a result is left to be read before its players are paired again.
pub(super) const PAUSE: Millis = 3 * SECOND;
const WINNERS_KEPT: usize = 1000;

/// How a pairing's room ended. Arrays are by racer.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub(crate) room: Code,
    /// The outcome and the number of turns, unless the race was called off.
    pub(crate) race: Option<(Outcome, u32)>,
    pub(crate) absent: [bool; 2],
    pub(crate) skill: [Skill; 2],
}

/// It is stored as JSON, and kept for as long as records are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RaceResult {
    /// From 1, in the order that they were counted.
    pub(crate) number: u32,
    pub(super) players: [Option<PlayerId>; 2],
    pub(super) outcome: Outcome,
    turns: u32,
    /// The bits of the code for watching its room.
    pub(super) watch: u64,
}

impl Arena {
    /// Closes a pairing, unless it has been closed before.
    pub(super) fn count(&mut self, ending: Ending, now: Millis) -> Option<RaceResult> {
        let index = self.saved.pairings.iter().position(|it| it.code() == ending.room)?;
        let saved = self.saved_mut();
        let pairing = saved.pairings.remove(index);
        for racer in Racer::BOTH {
            let Some(player) = pairing.players[racer].map(|it| &mut saved.players[it]) else {
                continue;
            };
            player.paused |= ending.absent[racer];
            // Somebody who was stood up goes to the front of the queue.
            let Some((outcome, _)) = &ending.race else { continue };
            player.points += match outcome.winner {
                None => u32::from(!outcome.is_early()),
                Some(winner) => 2 * u32::from(winner == racer),
            };
            player.races += 1;
            player.firsts += [1, -1][racer];
            (player.last_rival, player.free_at) = (pairing.players[racer.other()], now + PAUSE);
            player.skill.choices += ending.skill[racer].choices;
            player.skill.lost += ending.skill[racer].lost;
        }
        let (outcome, turns) = ending.race?;
        if !outcome.is_early() {
            add(&mut saved.tally, outcome.winner, turns);
        }
        saved.results += 1;
        let (number, players, watch) = (saved.results, pairing.players, pairing.watch().bits());
        Some(RaceResult { number, players, outcome, turns, watch })
    }
}

fn add(tally: &mut Tally, winner: Option<Racer>, turns: u32) {
    *winner.map_or(&mut tally.ties, |winner| &mut tally.wins[winner]) += 1;
    if tally.winners.len() < WINNERS_KEPT {
        tally.winners.push(winner.map_or('-', |winner| ['0', '1'][winner]));
    }
    match tally.lengths.binary_search_by_key(&turns, |[length, _]| *length) {
        Ok(index) => tally.lengths[index][1] += 1,
        Err(index) => tally.lengths.insert(index, [turns, 1]),
    }
}

/// A row for each race, with people's names as they are now. `root` is the server's URL.
pub(crate) fn csv(saved: &Saved, rules: &Rules, results: &[RaceResult], root: &str) -> String {
    let mut text = "race,player_0,player_1,winner,reason,turns,winning_side,record\r\n".to_owned();
    // A write that was reported as failed may have left more.
    for result in results.iter().filter(|result| result.number <= saved.results) {
        let RaceResult { number, players, outcome: Outcome { winner, reason }, turns, watch } =
            result;
        let names = players.map(|player| text_cell(saved.name_of(player)));
        let side = winner.map(|winner| text_cell(&rules.racers[winner].name)).unwrap_or_default();
        let record = text_cell(&format!("{root}/api/races/{}/1", Code::from_bits(*watch)));
        let (winner, reason) = (winner.map_or("", |winner| &names[winner]), reason.as_str());
        let [first, second] = &names;
        text += &format!("{number},{first},{second},{winner},{reason},{turns},{side},{record}\r\n");
    }
    // Without this mark, Excel reads anything beyond ASCII in a local encoding.
    if text.is_ascii() { text } else { format!("\u{FEFF}{text}") }
}
