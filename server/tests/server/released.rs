//! What a released server stored must open whole in this one. Fixtures are never regenerated.

use std::path::Path;

use dicerace_shared::Record;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

/// Whether `actual` has all that `expected` has. A later release may add fields.
fn covers(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(key, field)| covers(&actual[key], field))
        }
        (Value::Array(actual), Value::Array(items)) => {
            actual.len() == items.len() && actual.iter().zip(items).all(|(a, b)| covers(a, b))
        }
        _ => actual == expected,
    }
}

#[test]
fn a_database_of_schema_1_opens_whole_and_its_races_go_on() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("races.db");
    std::fs::write(&file, include_bytes!("../fixtures/database-1.db")).unwrap();
    revive(&file);
    let server = builder().data(&file).start().unwrap();

    let rooms: Vec<Value> =
        serde_json::from_str(include_str!("../fixtures/database-1.json")).unwrap();
    let mut phases = Vec::new();
    for stored in rooms {
        let text = |key| stored[key].as_str().unwrap().to_owned();
        let room = Room { addr: server.addr(), code: text("code"), watch: text("watch") };
        let (_spectator, welcome) = room.spectate();
        assert!(covers(&welcome, &stored["welcome"]), "{welcome}");
        for (race, record) in (1..).zip(stored["records"].as_array().unwrap()) {
            assert!(covers(&serde_json::from_str(&room.record(race).1).unwrap(), record));
        }

        let mut players = room.seat_two();
        let mut now = welcome["room"].clone();
        phases.push(now["phase"].clone());
        let race = now["race"].as_u64().unwrap();
        match now["phase"].as_str().unwrap() {
            "racing" => {}
            // The first player's seed is in the file.
            "revealing" => now = players[1].ask(reveal(1, race)),
            _ => now = start_race(&mut players, race + 1),
        }
        play(&mut players, &now, usize::MAX);
        let record = room.record(now["race"].as_u64().unwrap()).1;
        assert_eq!(Record::parse(record.as_bytes()).unwrap().verify(), Ok(()));
    }
    assert_eq!(json!(phases), json!(["waiting", "revealing", "racing", "finished", "finished"]));
}

/// The fixture's rooms would have expired a day after it was made.
fn revive(file: &Path) {
    let touch = "UPDATE progress SET used_at = (unixepoch() - 60) * 1000";
    Connection::open(file).unwrap().execute(touch, []).unwrap();
}
