use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use crate::support::*;

#[test]
fn a_spoken_code_works_and_a_wished_for_side_is_given_if_free() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    let spoken = room.code.to_lowercase().replace('-', " ").replace('0', "O").replace('1', "l");
    let join = json!({ "type": "join", "code": spoken, "name": " 亀 ", "racer": 1 });
    let [(_first, first), (_second, second)] = [(); 2].map(|()| room.enter(join.clone()));
    assert_eq!((&first["player"], &second["player"]), (&json!(0), &json!(1)));
    let players = &second["room"]["players"];
    assert_eq!((&players[0]["racer"], &players[1]["racer"]), (&json!(1), &json!(0)));
    assert_eq!(players[0]["name"], "亀");

    let back = json!({ "type": "join", "code": room.code, "name": "x", "token": second["token"] });
    assert_eq!(room.enter(back).1["player"], 1);
}

#[test]
fn of_many_who_join_at_once_two_are_seated_and_all_are_answered() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    let mut peers: Vec<_> = (0..30).map(|_| Peer::connect(server.addr())).collect();
    for peer in &mut peers {
        peer.send(json!({ "type": "join", "code": room.code, "name": "Me" }));
    }
    let answers: Vec<_> = peers.iter_mut().map(Peer::next).collect();
    let count = |key, value: Value| answers.iter().filter(|answer| answer[key] == value).count();
    let counts =
        [count("player", json!(0)), count("player", json!(1)), count("code", json!("room_full"))];
    assert_eq!(counts, [1, 1, 28]);
}

#[test]
fn a_wrong_token_takes_nothing_from_the_real_player() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    let [ada, mut bo] = room.racing();
    drop(ada);
    assert_eq!(bo.next()["players"][0]["connected"], false);
    Peer::connect(server.addr()).assert_refused(room.join_request(2), "room_full");

    let mut renamed = room.join_request(0);
    renamed["name"] = json!("Somebody else");
    let (mut ada, welcome) = room.enter(renamed);
    assert_eq!(welcome["room"]["players"][0]["name"], "Ada");
    assert_eq!(ada.ask(roll(1, 1))["type"], "turn");
}

#[test]
fn a_new_connection_takes_the_seat_and_the_old_ones_end_frees_nothing() {
    let server = builder().metrics_listen(([127, 0, 0, 1], 0).into()).start().unwrap();
    let room = Room::create(server.addr(), "hill");
    let [mut old, _bo] = room.racing();
    let (mut new, _) = room.join(0);
    assert_eq!(old.close_code(), Some(4500));
    drop(old);
    eventually("the old one has gone", || {
        metric(server.metrics_addr().unwrap(), "connections") == 2
    });
    assert_eq!(room.spectate().1["room"]["players"][0]["connected"], true);
    assert_eq!(new.ask(roll(1, 1))["type"], "turn");
}

#[test]
fn disconnecting_withdraws_ready() {
    let server = server();
    let [mut ada, mut bo] = Room::create(server.addr(), "hill").seat_two();
    ada.ask(ready(0, 1));
    drop(ada);
    assert_eq!(
        bo.until(|room| room["players"][0]["connected"] == false)["players"][0]["ready"],
        false
    );
    assert_eq!(bo.ask(ready(1, 1))["phase"], "waiting");
}

#[test]
fn a_newcomer_takes_a_seat_that_was_given_up_and_the_score_starts_again() {
    let server = builder().dice([1, 6, 1, 6, 1, 6, 1, 6]).start().unwrap();
    let room = Room::create(server.addr(), "hill");
    let mut players = room.seat_two();
    let (_, end) = run_race(&mut players, 1);
    assert_eq!(end["players"][1]["wins"], 1);
    players[0].send(json!({ "type": "leave" }));
    assert_eq!(players[0].try_next(), Err(Some(1000)));
    assert_eq!(players[1].next()["players"][0], Value::Null);

    let (mut cy, welcome) = room.join(2);
    let after = &welcome["room"];
    assert_eq!(
        (&after["players"][0]["racer"], &after["players"][1]["wins"]),
        (&json!(0), &json!(0))
    );
    assert!(["race", "result", "proof"].iter().all(|key| after[key] == end[key]));
    cy.assert_refused(ready(0, 1), "stale");
    assert!(room.record(1).1.contains(r#""names":["Ada","Bo"]"#));
}

#[test]
fn a_seat_is_kept_for_ten_minutes_between_races_and_throughout_one() {
    let server = server();
    let [waiting, racing] = [(); 2].map(|()| Room::create(server.addr(), "hill"));
    for (room, players) in [(&waiting, waiting.seat_two()), (&racing, racing.racing())] {
        let (mut spectator, _) = room.spectate();
        drop(players);
        spectator
            .until(|room| [0, 1].iter().all(|&seat| room["players"][seat]["connected"] == false));
    }
    server.advance(seconds(599));
    Peer::connect(server.addr()).assert_refused(waiting.join_request(2), "room_full");
    server.advance(seconds(1));
    assert_eq!(waiting.join(2).1["player"], 0);
    Peer::connect(server.addr()).assert_refused(racing.join_request(2), "room_full");
}

#[test]
fn a_spectator_never_sees_the_code_a_token_or_an_early_seed() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    let (mut spectator, welcome) = room.enter(json!({ "type": "watch", "code": room.code }));
    assert_eq!((&welcome["player"], &welcome["token"]), (&Value::Null, &Value::Null));
    let mut players = room.seat_two();
    let start = start_race(&mut players, 1);
    play(&mut players, &start, 3);
    assert_eq!(room.record(1).0, 404);
    let seen = json!([welcome, spectator.drain(), room.spectate().1]).to_string();

    let (mut ada, welcome) = room.join(0);
    std::mem::swap(&mut ada, &mut players[0]);
    play(&mut players, &welcome["room"], usize::MAX);
    let secret = players[0].next()["proof"]["secret"].as_str().unwrap().to_owned();
    for hidden in [room.code, token(0), token(1), seed(0, 1).to_string(), secret] {
        assert!(!seen.contains(&hidden));
    }
}

#[test]
fn a_request_sent_with_a_ping_and_a_close_is_carried_out_and_each_is_answered() {
    let server = server();
    let [mut ada, mut bo] = Room::create(server.addr(), "hill").racing();
    ada.drain();
    ada.0.write(Message::Ping("there?".into())).unwrap();
    ada.0.write(Message::text(roll(1, 1).to_string())).unwrap();
    ada.0.close(Some(CloseFrame { code: 1000.into(), reason: "".into() })).unwrap();

    assert_eq!(ada.0.read().unwrap(), Message::Pong("there?".into()));
    assert_eq!((ada.next()["turn"].clone(), ada.close_code()), (json!(1), Some(1000)));
    assert_eq!(bo.until_turn()["turn"], 1);
    assert_eq!(bo.next()["players"][0]["connected"], false);
}
