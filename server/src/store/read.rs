//! Finding a room, or a finished race.

use std::sync::Arc;

use dicerace_shared::protocol::Code;
use dicerace_shared::{Commit, Commits, DiceKind, Proof, Racer, Seat, Seed};
use rusqlite::types::Type;
use rusqlite::{Error, OptionalExtension, Row};

use super::{Database, StoreError};
use crate::clock::Millis;
use crate::games::{Game, Games};
use crate::room::{LIFETIME, Player, Room, RoomId, Saved, SavedRace, Setup, TurnSet};

impl Database {
    /// The room that has this code, for playing or for watching, unless it has expired.
    pub(crate) fn room(
        &self,
        code: Code,
        games: &Games,
        started: Millis,
        now: Millis,
    ) -> Result<Option<Room>, StoreError> {
        let mut query = self.sqlite.prepare_cached(
            "SELECT * FROM rooms JOIN progress ON room = rooms.id JOIN rules ON rules = rules.id
             WHERE (code = ?1 OR watch = ?1) AND used_at > ?2",
        )?;
        let mut rows = query.query((code.bits(), now.saturating_sub(LIFETIME)))?;
        let Some(row) = rows.next()? else { return Ok(None) };
        let setup = Setup {
            id: row.get("room")?,
            code: Code::from_bits(row.get("code")?),
            watch: Code::from_bits(row.get("watch")?),
            game: games.stored_as(&row.get::<_, String>("json")?)?,
            turn_seconds: row.get("turn_seconds")?,
        };
        let racer = if row.get("racer0")? { Racer::Second } else { Racer::First };
        let saved = Saved {
            players: [
                self.player(setup.id, Seat::First, racer, row.get("wins0")?)?,
                self.player(setup.id, Seat::Second, racer.other(), row.get("wins1")?)?,
            ],
            race: match row.get("race")? {
                0 => None,
                number => Some(self.race(setup.id, number)?.into()),
            },
            turns: row.get("turns")?,
            auto: TurnSet(row.get("auto")?),
            time_spent: row.get("time_spent")?,
            used_at: row.get("used_at")?,
        };
        Room::restore(setup, saved, started, now).map(Some).ok_or(StoreError::Incoherent)
    }

    /// Whether a room, even an expired one, has this code for watching.
    pub(crate) fn has_watch_code(&self, watch: Code) -> Result<bool, StoreError> {
        let mut query = self.sqlite.prepare_cached("SELECT 1 FROM rooms WHERE watch = ?")?;
        Ok(query.exists([watch.bits()])?)
    }

    /// A finished race, with its game and the turns that the server rolled.
    pub(crate) fn finished_race(
        &self,
        watch: Code,
        number: u32,
        games: &Games,
    ) -> Result<Option<(Arc<Game>, SavedRace, TurnSet)>, StoreError> {
        let mut query = self.sqlite.prepare_cached(
            "SELECT * FROM rooms JOIN races ON room = rooms.id JOIN rules ON rules = rules.id
             WHERE watch = ? AND number = ? AND finished",
        )?;
        let mut rows = query.query((watch.bits(), number))?;
        let Some(row) = rows.next()? else { return Ok(None) };
        let game = games.stored_as(&row.get::<_, String>("json")?)?;
        Ok(Some((game, race(row)?, TurnSet(row.get("auto")?))))
    }

    fn player(
        &self,
        room: RoomId,
        seat: Seat,
        racer: Racer,
        wins: u32,
    ) -> rusqlite::Result<Option<Player>> {
        let player = |row: &Row<'_>| {
            Ok(Player {
                name: row.get("name")?,
                token_hash: row.get("token_hash")?,
                racer,
                wins,
                gone_since: row.get("gone_since")?,
                away: row.get("away")?,
                has_raced: row.get("has_raced")?,
                has_left: row.get("has_left")?,
            })
        };
        let sql = "SELECT * FROM players WHERE room = ? AND seat = ?";
        self.sqlite.prepare_cached(sql)?.query_one((room, u8::from(seat)), player).optional()
    }

    fn race(&self, room: RoomId, number: u32) -> rusqlite::Result<SavedRace> {
        let sql = "SELECT * FROM races WHERE room = ? AND number = ?";
        self.sqlite.prepare_cached(sql)?.query_one((room, number), race)
    }
}

fn race(row: &Row<'_>) -> rusqlite::Result<SavedRace> {
    let bytes = |column| row.get::<_, Option<[u8; 32]>>(column);
    let secret = Seed::from(row.get::<_, [u8; 32]>("secret")?);
    let seeds = [bytes("seed0")?, bytes("seed1")?].map(|seed| seed.map(Seed::from));
    let unrevealed = [bytes("commit0")?, bytes("commit1")?];
    let racers = Racer::BOTH.map(|racer| {
        seeds[racer].map(|seed| seed.commit()).or(unrevealed[racer].map(Commit::from))
    });
    let (dice, script) = match row.get::<_, Option<String>>("script")? {
        None => (DiceKind::Committed, Vec::new()),
        Some(json) => {
            let damaged = |error| Error::FromSqlConversionFailure(0, Type::Text, Box::new(error));
            (DiceKind::Test, serde_json::from_str(&json).map_err(damaged)?)
        }
    };
    Ok(SavedRace {
        number: row.get("number")?,
        names: [row.get("name0")?, row.get("name1")?],
        dice,
        commits: Commits { server: secret.commit(), racers },
        proof: Proof { secret, seeds, script },
        finished: row.get("finished")?,
    })
}
