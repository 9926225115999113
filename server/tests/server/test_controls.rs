use std::net::SocketAddr;

use dicerace_server::Server;
use dicerace_shared::Seat;
use serde_json::{Value, json};

use crate::support::*;

fn steerable() -> Server {
    builder().test_controls(true).start().unwrap()
}

fn post(addr: SocketAddr, path: &str) -> u16 {
    let request = format!("POST {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");
    exchange(addr, request.as_bytes())[9..12].parse().unwrap()
}

fn create(more: Value) -> Value {
    let mut request = json!({ "type": "create", "rules": "hill" });
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn a_room_has_its_own_dice_and_rules_and_still_asks_for_seeds() {
    let server = steerable();
    let racer = json!({ "name": "Snail", "dice": "1d6" });
    let rules = json!({ "title": "Short", "finish": 7, "racers": [racer, racer] });
    let room =
        Room::create_with(server.addr(), create(json!({ "rules": rules, "dice": [6, 1, 2] })));
    let mut players = room.seat_two();
    let announced = get_ready(&mut players, 1);
    assert_eq!((&announced["dice"], &announced["phase"]), (&json!("test"), &json!("revealing")));
    (0..2).for_each(|seat| players[seat].send(reveal(seat, 1)));
    let [racing, _] = players.each_mut().map(|player| player.until_phase("racing"));
    let steps: Vec<_> =
        play(&mut players, &racing, 9).iter().map(|it| it["steps"].clone()).collect();
    assert_eq!(steps, [6, 1, 2]);

    assert_eq!(Room::create(server.addr(), "hill").spectate().1["room"]["dice"], "committed");
}

#[test]
fn a_seed_gives_the_same_race_again() {
    let server = steerable();
    let race = |seed| {
        let room = Room::create_with(server.addr(), create(json!({ "seed": seed })));
        run_race(&mut room.seat_two(), 1).0
    };
    assert!(race(1) == race(1) && race(1) != race(2));
}

#[test]
fn timers_move_on_and_nobody_is_dropped_as_silent() {
    let server = steerable();
    let [mut ada, mut bo] = Room::create(server.addr(), "mountain").racing();
    for _ in 0..3 {
        assert_eq!(post(server.addr(), "/test/advance?ms=31000"), 200);
    }
    server.advance_timers(seconds(31));
    assert_eq!(ada.until_turn()["auto"], true);
    assert!(bo.news().iter().any(|message| message["type"] == "turn"));
    assert_eq!(post(server.addr(), "/test/advance"), 400);
}

#[test]
fn a_player_is_dropped_with_the_code_that_was_asked_for() {
    let server = steerable();
    let room = Room::create(server.addr(), "hill");
    let [mut ada, mut bo] = room.racing();
    let path = format!("/test/drop?room={}&player=1&code=4000", room.code);
    assert_eq!((post(server.addr(), &path), bo.close_code()), (200, Some(4000)));
    assert_eq!(post(server.addr(), &path), 404);
    server.drop_player(&room.code, Seat::BOTH[0], 1012);
    assert_eq!(ada.close_code(), Some(1012));
}

#[test]
fn without_the_flag_there_are_no_controls() {
    let server = server();
    for wish in [json!({ "dice": [6] }), json!({ "seed": 1 }), json!({ "rules": {} })] {
        let refusal = Peer::connect(server.addr()).ask(create(wish));
        assert_eq!(refusal["code"], "bad_message");
        assert!(refusal["message"].as_str().unwrap().contains("--test-controls"));
    }
    assert_eq!(post(server.addr(), "/test/advance?ms=1"), 404);
}

#[test]
fn the_controls_are_not_offered_beyond_loopback() {
    let everywhere = builder().test_controls(true).listen("0.0.0.0:0".parse().unwrap());
    assert!(everywhere.start().unwrap_err().to_string().contains("loopback only"));
}
