//! Creating, changing and expiring rooms.

use std::collections::HashMap;

use dicerace_shared::protocol::Code;
use dicerace_shared::{DiceKind, Racer, Seat};
use rusqlite::{Connection, params};

use super::change::{Change, Progress};
use super::{Database, StoreError};
use crate::clock::Millis;
use crate::games::Game;
use crate::room::{LIFETIME, Player, RoomId, SavedRace, TurnSet};

impl Database {
    /// Stores an empty room, unless either of its codes is taken. Returns whether it did.
    pub(crate) fn create_room(
        &mut self,
        [code, watch]: [Code; 2],
        game: &Game,
        turn_seconds: u32,
        now: Millis,
    ) -> Result<bool, StoreError> {
        self.transaction(|sqlite| {
            let taken = "SELECT 1 FROM rooms WHERE code IN (?1, ?2) OR watch IN (?1, ?2)";
            if code == watch || sqlite.prepare_cached(taken)?.exists([code.bits(), watch.bits()])? {
                return Ok(false);
            }
            execute(sqlite, "INSERT OR IGNORE INTO rules (json) VALUES (?)", [&game.json])?;
            execute(
                sqlite,
                "INSERT INTO rooms (code, watch, turn_seconds, created_at, rules)
                 SELECT ?, ?, ?, ?, id FROM rules WHERE json = ?",
                (code.bits(), watch.bits(), turn_seconds, now, &game.json),
            )?;
            let progress = "INSERT INTO progress (room, used_at) VALUES (last_insert_rowid(), ?)";
            execute(sqlite, progress, [now])?;
            Ok(true)
        })
    }

    /// Stores every change in one transaction, and returns those that failed, with the cause.
    pub(crate) fn save(&mut self, changes: &[Change]) -> HashMap<RoomId, StoreError> {
        if self.save_together(changes).is_ok() {
            return HashMap::new();
        }
        // A checkpoint lets the WAL be reused, which may be all the room that a full disk has.
        self.checkpoint();
        // One damaged room must not stop the others.
        let alone = changes.chunks(1).map(|one| (one[0].room, self.save_together(one)));
        alone.filter_map(|(room, result)| Some((room, result.err()?))).collect()
    }

    /// Deletes what is no longer needed of expired rooms: all but their finished races.
    pub(crate) fn clear_expired(&mut self, now: Millis) -> Result<(), StoreError> {
        const EXPIRED: &str = "(SELECT room FROM progress WHERE used_at <= ?1)";
        self.transaction(|sqlite| {
            for statement in [
                format!("DELETE FROM players WHERE room IN {EXPIRED}"),
                format!("DELETE FROM races WHERE room IN {EXPIRED} AND NOT finished"),
                format!("UPDATE rooms SET code = NULL WHERE id IN {EXPIRED}"),
                format!(
                    "DELETE FROM rooms WHERE id IN {EXPIRED}
                     AND NOT EXISTS (SELECT 1 FROM races WHERE room = id)"
                ),
                "DELETE FROM progress WHERE used_at <= ?1".into(),
            ] {
                sqlite.execute(&statement, [now.saturating_sub(LIFETIME)])?;
            }
            Ok(())
        })
    }

    /// Syncs every commit so far to the disk, and moves it from the WAL into the main file.
    pub(super) fn checkpoint(&self) {
        if let Err(error) = self.sqlite.execute_batch("PRAGMA wal_checkpoint(PASSIVE)") {
            tracing::debug!("a checkpoint failed: {error}");
        }
    }

    fn save_together(&mut self, changes: &[Change]) -> Result<(), StoreError> {
        self.transaction(|sqlite| {
            let mut save_progress = sqlite.prepare_cached(
                "UPDATE progress SET race = ?, turns = ?, auto = ?, racer0 = ?, wins0 = ?, wins1 = ?,
                 time_spent = ?, used_at = ? WHERE room = ?",
            )?;
            for Change { room, progress, seats, race } in changes {
                let Progress { number, turns, auto, racer0, wins, time_spent, used_at } = progress;
                let racer0 = u8::from(*racer0);
                let row = (number, turns, &auto.0, racer0, wins[0], wins[1], time_spent, used_at, room);
                if save_progress.execute(row)? != 1 {
                    return Err(StoreError::Incoherent);
                }
                for (seat, player) in seats {
                    save_player(sqlite, *room, *seat, player.as_ref())?;
                }
                if let Some(race) = race {
                    save_race(sqlite, *room, race, auto)?;
                }
            }
            Ok(())
        })
    }

    /// Unlike rusqlite's own, this does not parse `BEGIN` and `COMMIT` anew each time.
    fn transaction<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let sqlite = &self.sqlite;
        execute(sqlite, "BEGIN IMMEDIATE", [])?;
        let result = work(sqlite).and_then(|done| execute(sqlite, "COMMIT", []).map(|()| done));
        if !sqlite.is_autocommit() {
            execute(sqlite, "ROLLBACK", [])?;
        }
        result
    }
}

fn execute(
    sqlite: &Connection,
    sql: &str,
    values: impl rusqlite::Params,
) -> Result<(), StoreError> {
    sqlite.prepare_cached(sql)?.execute(values)?;
    Ok(())
}

fn save_player(
    sqlite: &Connection,
    room: RoomId,
    seat: Seat,
    player: Option<&Player>,
) -> Result<(), StoreError> {
    let seat = u8::from(seat);
    let Some(player) = player else {
        return execute(sqlite, "DELETE FROM players WHERE room = ? AND seat = ?", (room, seat));
    };
    let Player { name, token_hash, gone_since, away, has_raced, has_left, racer: _, wins: _ } =
        player;
    execute(
        sqlite,
        "REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![room, seat, name, token_hash, gone_since, away, has_raced, has_left],
    )
}

fn save_race(
    sqlite: &Connection,
    room: RoomId,
    race: &SavedRace,
    auto: &TurnSet,
) -> Result<(), StoreError> {
    let SavedRace { number, names: [name0, name1], dice, commits, proof, finished } = race;
    let script = (*dice == DiceKind::Test).then(|| serde_json::to_string(&proof.script));
    let script = script.transpose()?;
    let secret = <[u8; 32]>::from(proof.secret);
    let [seed0, seed1] = proof.seeds.map(|seed| seed.map(<[u8; 32]>::from));
    let [commit0, commit1] = Racer::BOTH.map(|racer| {
        commits.racers[racer].filter(|_| proof.seeds[racer].is_none()).map(<[u8; 32]>::from)
    });
    execute(
        sqlite,
        "INSERT INTO races VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
         ON CONFLICT DO UPDATE SET name0 = ?3, name1 = ?4, script = ?5, secret = ?6, commit0 = ?7,
         commit1 = ?8, seed0 = ?9, seed1 = ?10, auto = ?11, finished = ?12",
        params![
            room, number, name0, name1, script, secret, commit0, commit1, seed0, seed1, auto.0,
            finished
        ],
    )
}
