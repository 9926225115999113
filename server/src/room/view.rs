//! What people are shown of a room. Nothing else turns a room into a message.

use dicerace_shared::protocol::{self, History, Refusal, Welcome};
use dicerace_shared::{DiceKind, FORMAT, Race, Record, Seat, Turn};

use super::{Room, SavedRace, TurnSet, World};
use crate::games::Game;

const TURNS_PER_MESSAGE: u32 = 100;

impl Room {
    pub(crate) fn view(&self, world: World<'_>) -> protocol::Room {
        let mut view = protocol::Room::default();
        view.format = FORMAT;
        view.watch = self.setup.watch.to_string();
        view.phase = self.phase();
        view.race = self.race_number();
        view.turn_seconds = self.setup.turn_seconds;
        view.players = Seat::BOTH.map(|seat| self.player_view(seat));
        view.ms_left = self.deadline().map(|deadline| deadline.saturating_sub(world.now));
        view.state = self.engine.as_ref().map(|engine| {
            let mut state = engine.state();
            state.odds = self.setup.game.odds(state.positions, state.next);
            state
        });
        let Some(race) = &self.saved.race else {
            view.dice = world.test_dice.map_or(DiceKind::Committed, |_| DiceKind::Test);
            return view;
        };
        view.dice = race.dice;
        view.commits = Some(race.commits);
        if race.finished {
            let outcome = self.engine.as_ref().and_then(Race::outcome);
            view.result = outcome.or_else(|| race.commits.forfeit(&race.proof));
            view.proof = Some(race.proof.clone());
        }
        view
    }

    /// A spectator's welcome.
    pub(crate) fn welcome(&self, world: World<'_>) -> Welcome {
        let history = self.turns_after(self.saved.turns.saturating_sub(TURNS_PER_MESSAGE));
        Welcome::new(self.setup.game.rules.clone(), self.view(world), history)
    }

    pub(crate) fn history(&self, race: u32, after: u32) -> Result<History, Refusal> {
        if race != self.race_number() {
            return Err(self.wrong_race());
        }
        let mut history = History::default();
        (history.race, history.turns) = (race, self.turns_after(after));
        Ok(history)
    }

    /// Whether the phase or anything that is shown of the players differs.
    pub(super) fn looks_different_from(&self, other: &Self) -> bool {
        let looks = |room: &Self| {
            let players = Seat::BOTH.map(|seat| {
                let player = room.saved.players[seat].as_ref()?;
                Some((player.gone_since.is_none(), player.away, room.ready[seat].is_some()))
            });
            (room.phase(), players)
        };
        looks(self) != looks(other)
    }

    fn player_view(&self, seat: Seat) -> Option<protocol::Player> {
        let player = self.saved.players[seat].as_ref()?;
        let mut view = protocol::Player::default();
        view.name = player.name.as_ref().to_owned();
        view.racer = player.racer;
        view.connected = player.gone_since.is_none();
        view.ready = self.ready[seat].is_some();
        view.away = player.away;
        view.wins = player.wins;
        Some(view)
    }

    /// Turns are replayed rather than kept. The replay stops at the last one that was played.
    fn turns_after(&self, after: u32) -> Vec<Turn> {
        let count = self.saved.turns.saturating_sub(after).min(TURNS_PER_MESSAGE);
        let Some(race) = self.saved.race.as_ref().filter(|_| count > 0) else { return Vec::new() };
        let game = &self.setup.game;
        let turns = Race::new(&game.rules, &race.proof).skip(after as usize).take(count as usize);
        turns.map(|turn| annotate(turn, race.number, game, &self.saved.auto)).collect()
    }
}

/// Adds to a turn what the engine does not know.
pub(super) fn annotate(mut turn: Turn, race: u32, game: &Game, auto: &TurnSet) -> Turn {
    turn.race = race;
    turn.odds = game.odds(turn.positions, turn.next);
    turn.auto = auto.contains(turn.turn);
    turn
}

/// The record of a finished race.
pub(crate) fn record(game: &Game, race: SavedRace, auto: &TurnSet) -> Record {
    let names = race.names.map(|name| name.as_ref().to_owned());
    let mut record = Record::new(&game.rules, names, race.dice, race.commits, race.proof);
    let turns = record.turns.drain(..);
    record.turns = turns.map(|turn| annotate(turn, race.number, game, auto)).collect();
    record
}
