//! The real binary under abuse.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use dicerace_shared::Record;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

/// Turns by race and number.
type Seen = BTreeMap<(u64, u64), Value>;

/// Plays one seat as fast as it can, until the connection ends or `done` likes the room.
fn play_seat(
    (mut peer, welcome): (Peer, Value),
    seat: usize,
    turns_heard: &AtomicUsize,
    done: impl Fn(&Value) -> bool,
) -> Seen {
    let mut seen = Seen::new();
    let mut room = welcome["room"].clone();
    let mut next = Ok(room.clone());
    while let Ok(message) = next {
        let number = |value: &Value| value.as_u64().unwrap_or(0);
        if message["type"] == "turn" {
            turns_heard.fetch_add(1, Relaxed);
            seen.insert((number(&message["race"]), number(&message["turn"])), message.clone());
            room["state"] = message.clone();
        } else if message["type"] == "room" {
            room = message.clone();
        }
        if done(&room) {
            break;
        }
        let (race, me) = (number(&room["race"]), &room["players"][seat]);
        let request = match room["phase"].as_str().unwrap() {
            _ if message["type"] == "error" => None,
            "racing" => (room["state"]["next"] == me["racer"])
                .then(|| roll(race, number(&room["state"]["turn"]) + 1)),
            "revealing" => Some(reveal(seat, race)),
            _ => (me["ready"] == false).then(|| ready(seat, race + 1)),
        };
        let sent = request.map(|request| peer.0.send(request.to_string().into()));
        next = if matches!(sent, Some(Err(_))) { Err(None) } else { peer.try_next() };
    }
    seen
}

#[test]
fn twenty_kills_in_fifty_races_lose_no_turn_that_anybody_saw() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("races.db");
    let start = || Process::start(command().arg("--no-rate-limits").arg("--data").arg(&file));
    let mut server = start();
    let games = ["hill", "investors", "ladders"].into_iter().cycle();
    let mut rooms: Vec<_> =
        games.take(50).map(|id| (Room::create(server.addr, id), Seen::new())).collect();
    let mut rng = StdRng::seed_from_u64(9);

    for kills in 0..=20 {
        let last_round = kills == 20;
        let turns_heard = &AtomicUsize::new(0);
        let mut seats = Vec::new();
        for (room, seen) in &mut rooms {
            room.addr = server.addr;
            let entered = [room.join(0), room.join(1)];
            let stored = &entered[0].1["room"];
            let reached =
                (stored["race"].as_u64().unwrap(), stored["state"]["turn"].as_u64().unwrap_or(0));
            assert!(seen.keys().all(|&turn| turn <= reached), "a turn that was seen has been lost");
            seats.push(entered);
        }
        thread::scope(|scope| {
            let done = move |room: &Value| last_round && room["phase"] == "finished";
            let spawn = |[first, second]: [(Peer, Value); 2]| {
                [(first, 0), (second, 1)].map(|(entered, seat)| {
                    scope.spawn(move || play_seat(entered, seat, turns_heard, done))
                })
            };
            let threads: Vec<_> = seats.into_iter().map(spawn).collect();
            if !last_round {
                let moment = rng.random_range(1..600);
                eventually("enough has been played", || turns_heard.load(Relaxed) >= moment);
                server.child.kill().unwrap();
            }
            for ((_, seen), threads) in rooms.iter_mut().zip(threads) {
                for (key, turn) in threads.into_iter().flat_map(|thread| thread.join().unwrap()) {
                    assert_eq!(*seen.entry(key).or_insert_with(|| turn.clone()), turn);
                }
            }
        });
        if !last_round {
            server.child.wait().unwrap();
            server = start();
        }
    }

    for (room, seen) in &rooms {
        let races = seen.keys().last().expect("every room has raced").0;
        for race in 1..=races {
            let record = Record::parse(room.record(race).1.as_bytes()).unwrap();
            assert_eq!(record.verify(), Ok(()));
            for (&(_, number), turn) in seen.range((race, 0)..(race + 1, 0)) {
                assert_eq!(json!(record.turns[number as usize - 1]), *turn);
            }
        }
    }
}

#[cfg(target_os = "linux")]
fn set_limit(server: &Process, resource: rlimit::Resource, soft: Option<u64>) {
    let (pid, mut hard) = (server.child.id() as i32, 0);
    rlimit::prlimit(pid, resource, None, Some((&mut 0, &mut hard))).unwrap();
    rlimit::prlimit(pid, resource, Some((soft.unwrap_or(hard), hard)), None).unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_changes_and_play_goes_on_when_there_is_room() {
    let folder = TempDir::new().unwrap();
    let server = Process::start(command().arg("--data").arg(folder.path().join("races.db")));
    let room = Room::create(server.addr, "hill");
    let [mut ada, mut bo] = room.racing();

    set_limit(&server, rlimit::Resource::FSIZE, Some(0));
    ada.assert_refused(roll(1, 1), "storage_failed");
    ada.assert_refused(json!({ "type": "create", "rules": "hill" }), "storage_failed");
    assert_eq!(bo.news(), [] as [Value; 0]);
    let (ada, welcome) = room.join(0);
    assert_eq!(welcome["room"]["state"]["turn"], 0);

    set_limit(&server, rlimit::Resource::FSIZE, None);
    play(&mut [ada, bo], &welcome["room"], usize::MAX);
    assert_eq!(Record::parse(room.record(1).1.as_bytes()).unwrap().verify(), Ok(()));
    let log = server.log();
    assert!(log.contains("storage failed"), "{log}");
    assert!(
        [room.code, token(0), seed(0, 1).to_string()].iter().all(|secret| !log.contains(secret))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_descriptors_stops_neither_the_races_nor_the_server() {
    let folder = TempDir::new().unwrap();
    let mut server = Process::start(command().arg("--data").arg(folder.path().join("races.db")));
    let room = Room::create(server.addr, "hill");
    let mut players = room.seat_two();

    set_limit(&server, rlimit::Resource::NOFILE, Some(40));
    let queue: Vec<_> = (0..60).map(|_| connect(server.addr)).collect();
    let mut log =
        std::io::BufRead::lines(std::io::BufReader::new(server.child.stderr.take().unwrap()));
    assert!(log.any(|line| line.unwrap().contains("cannot accept")));
    assert_eq!(run_race(&mut players, 1).1["phase"], "finished");

    drop(queue);
    assert_eq!(room.record(1).0, 200);
}

#[test]
fn a_kill_while_a_commit_is_in_flight_leaves_a_turn_that_nobody_saw_and_that_can_be_played() {
    let (_folder, file) = scratch();
    let mut server = Process::start(command().arg("--data").arg(&file));
    let mut room = Room::create(server.addr, "hill");
    let [mut ada, mut bo] = room.racing();
    let other_program = rusqlite::Connection::open(&file).unwrap();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    ada.send(roll(1, 1));
    assert_eq!(room.spectate().1["room"]["state"]["turn"], 0);
    server.child.kill().unwrap();
    server.child.wait().unwrap();
    assert_eq!(bo.try_next(), Err(None));
    drop(other_program);

    let server = Process::start(command().arg("--data").arg(&file));
    room.addr = server.addr;
    assert_eq!(room.join(0).0.ask(roll(1, 1))["turn"], 1);
}
