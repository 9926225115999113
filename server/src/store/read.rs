//! Finding a room, or its finished races.

use std::ops::RangeInclusive;

use dicerace_shared::protocol::Code;
use dicerace_shared::{Commit, Commits, DiceKind, Proof, Racer, Seed};
use rusqlite::{OptionalExtension, Row};
use serde::de::DeserializeOwned;

use super::open::Database;
use super::operations::{StoreError, StoredRace, StoredRoom};
use crate::clock::Millis;
use crate::games::Games;
use crate::room::{FinishedRace, LIFETIME, RoomId, Setup, Stored, TurnSet};

impl Database {
    pub(crate) fn room(
        &self,
        code: Code,
        now: Millis,
        games: &Games,
    ) -> Result<Option<StoredRoom>, StoreError> {
        let sqlite = self.reader().lock();
        let mut query = sqlite.prepare_cached(
            "SELECT room, code, watch, used_at,
                rules.json AS game, states.json AS state, progress.json AS progress
         FROM rooms JOIN progress ON room = rooms.id JOIN states USING (room)
                    JOIN rules ON rules = rules.id
         WHERE (code = ?1 OR watch = ?1) AND used_at > ?2",
        )?;
        let mut rows = query.query((code.bits(), now.saturating_sub(LIFETIME)))?;
        let Some(row) = rows.next()? else { return Ok(None) };
        Ok(Some(StoredRoom {
            setup: Setup {
                id: row.get("room")?,
                code: Code::from_bits(row.get("code")?),
                watch: Code::from_bits(row.get("watch")?),
            },
            game: games.stored_as(&row.get::<_, String>("game")?)?,
            stored: Stored {
                saved: json(row, "state")?.ok_or(StoreError::Incoherent)?,
                progress: json(row, "progress")?.ok_or(StoreError::Incoherent)?,
                used_at: row.get("used_at")?,
            },
        }))
    }

    pub(crate) fn races(
        &self,
        watch: Code,
        numbers: RangeInclusive<u32>,
        games: &Games,
    ) -> Result<Option<Vec<StoredRace>>, StoreError> {
        let sqlite = self.reader().lock();
        let mut find = sqlite.prepare_cached("SELECT id FROM rooms WHERE watch = ?")?;
        let room = find.query_one([watch.bits()], |row| row.get::<_, RoomId>(0)).optional()?;
        let Some(room) = room else { return Ok(None) };
        let mut query = sqlite.prepare_cached(
            "SELECT * FROM races JOIN rules ON rules = id
         WHERE room = ? AND number BETWEEN ? AND ? ORDER BY number",
        )?;
        let races = query.query_and_then((room, numbers.start(), numbers.end()), |row| {
            Ok(StoredRace {
                game: games.stored_as(&row.get::<_, String>("json")?)?,
                race: race(row)?,
            })
        })?;
        races.collect::<Result<_, _>>().map(Some)
    }

    pub(crate) fn expired(&self, now: Millis, most: usize) -> Result<Vec<RoomId>, StoreError> {
        let sqlite = self.reader().lock();
        let mut query =
            sqlite.prepare_cached("SELECT room FROM progress WHERE used_at <= ? LIMIT ?")?;
        let rooms = query.query_map((now.saturating_sub(LIFETIME), most), |row| row.get(0))?;
        Ok(rooms.collect::<Result<_, _>>()?)
    }
}

fn race(row: &Row<'_>) -> Result<FinishedRace, StoreError> {
    let bytes = |column| row.get::<_, Option<[u8; 32]>>(column);
    let secret = Seed::from(row.get::<_, [u8; 32]>("secret")?);
    let seeds = [bytes("seed0")?, bytes("seed1")?].map(|seed| seed.map(Seed::from));
    let commits = [bytes("commit0")?, bytes("commit1")?].map(|commit| commit.map(Commit::from));
    let racers = Racer::BOTH.map(|racer| commits[racer].or(seeds[racer].map(|seed| seed.commit())));
    let script: Option<Vec<u32>> = json(row, "script")?;
    Ok(FinishedRace {
        number: row.get("number")?,
        names: [row.get("name0")?, row.get("name1")?],
        dice: if script.is_some() { DiceKind::Test } else { DiceKind::Committed },
        commits: Commits { server: secret.commit(), racers },
        proof: Proof { secret, seeds, script: script.unwrap_or_default() },
        auto: TurnSet(row.get("auto")?),
        choices: row.get("choices")?,
        turns: row.get::<_, Option<_>>("turns")?.unwrap_or(0),
        result: json(row, "result")?,
        date: row.get("date")?,
    })
}

fn json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<Option<T>, StoreError> {
    let text = row.get::<_, Option<String>>(column)?;
    Ok(text.as_deref().map(serde_json::from_str).transpose()?)
}
