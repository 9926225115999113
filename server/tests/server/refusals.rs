use std::io::Write;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[test]
fn malformed_messages_are_refused_and_the_connection_stays() {
    let server = server();
    let mut peer = Peer::connect(server.addr());
    let nested = format!(r#"{{"type":"ping","x":{}}}"#, "[".repeat(2000));
    for text in ["", "{", "null", r#"["ping"]"#, "{}", r#"{"type":7}"#, &nested] {
        peer.0.send(Message::text(text)).unwrap();
        let error = peer.next();
        assert_eq!((&error["code"], &error["request"]), (&json!("bad_message"), &Value::Null));
    }
    peer.0.send(Message::binary(&b"{}"[..])).unwrap();
    assert!(peer.next()["message"].as_str().unwrap().contains("binary"));
    for message in [
        json!({ "type": "dance" }),
        json!({ "type": "roll", "race": 1 }),
        json!({ "type": "roll", "race": -1, "turn": 1 }),
        json!({ "type": "ready", "race": 1, "commit": "abc" }),
        json!({ "type": "join", "code": "A", "name": "Ada", "token": "short" }),
        json!({ "type": "join", "code": "A", "name": "Ada", "racer": 2 }),
        json!({ "type": "create", "rules": "hill", "turn_seconds": 3601 }),
    ] {
        peer.assert_refused(message, "bad_message");
    }
    let echo = peer.ask(json!({ "type": "\x1b[2J" })).to_string();
    assert!(!echo.contains("\\u001b"), "{echo}");
}

#[test]
fn what_the_first_release_accepted_is_still_accepted() {
    let server = server();
    let create = json!({ "type": "create", "rules": "hill", "turn_seconds": null, "colour": 7 });
    let room = Room::create_with(server.addr(), create);
    let mut players = ["\u{200B}", "Computer"].map(|name| {
        let join = json!({ "type": "join", "code": room.code, "name": name, "token": null });
        room.enter(join).0
    });
    players[0].ask(json!({ "type": "ready", "race": 1, "commit": null }));
    players[1].ask(ready(1, 1));
    let reveal = json!({ "type": "reveal", "race": 1, "turn": 0, "seed": seed(1, 1) });
    assert_eq!(players[1].ask(reveal)["phase"], "racing");
}

#[test]
fn a_version_that_differs_says_which_side_must_update() {
    let server = server();
    let mut peer = Peer::connect(server.addr());
    for (version, advice) in [(0, "update the client"), (2, "update the server")] {
        let error = peer.ask(json!({ "type": "create", "rules": "none", "v": version }));
        assert_eq!(error["code"], "unsupported_version");
        assert!(error["message"].as_str().unwrap().contains(advice), "{error}");
    }
    assert_eq!(peer.ask(json!({ "type": "create", "rules": "hill", "v": 1 }))["type"], "created");
}

#[test]
fn a_mistyped_game_gets_the_nearest_id_or_else_the_list() {
    let server = server();
    let mut peer = Peer::connect(server.addr());
    for (id, advice) in
        [("mountian", "Did you mean \"mountain\"?"), ("backgammon", "hill, investors")]
    {
        let error = peer.ask(json!({ "type": "create", "rules": id }));
        assert!(error["message"].as_str().unwrap().contains(advice), "{error}");
    }
}

#[test]
fn refusals_at_the_door_come_in_order() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    let join = |code: &str, name: &str| json!({ "type": "join", "code": code, "name": name });
    let mut peer = Peer::connect(server.addr());
    peer.assert_refused(json!({ "type": "create", "rules": "chess" }), "unknown_rules");
    peer.assert_refused(join("0000-0000", ""), "no_such_room");
    peer.assert_refused(join("not a code at all", ""), "no_such_room");
    peer.assert_refused(join(&room.watch, ""), "watch_only");
    for name in ["", " ", "a\x1b[2J", "a\u{202E}b", &"a".repeat(25)] {
        peer.assert_refused(join(&room.code, name), "bad_name");
    }
    peer.assert_refused(roll(1, 1), "not_in_room");
    peer.assert_refused(json!({ "type": "leave" }), "not_in_room");

    let (mut ada, _) = room.join(0);
    ada.assert_refused(join(&room.code, ""), "bad_name");
    ada.assert_refused(join(&room.code, "Ada"), "already_in_room");
    ada.assert_refused(room.watch_request(), "already_in_room");
    let _bo = room.join(1);
    peer.assert_refused(join(&room.code, ""), "room_full");
}

#[test]
fn refusals_in_a_room_go_to_the_sender_alone_and_change_nothing() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    let mut players = room.seat_two();
    let (mut spectator, _) = room.spectate();
    for request in [ready(0, 1), reveal(0, 1), roll(1, 1)] {
        spectator.assert_refused(request, "read_only");
    }
    players[0].assert_refused(roll(1, 1), "wrong_phase");
    players[0].assert_refused(reveal(0, 1), "wrong_phase");
    players[0].assert_refused(ready(0, 2), "stale");
    assert_eq!(spectator.news(), [] as [Value; 0]);

    get_ready(&mut players, 1);
    players[0].assert_refused(ready(0, 2), "wrong_phase");
    players[0].assert_refused(reveal(0, 2), "stale");
    players[0].assert_refused(reveal(1, 1), "bad_reveal");
    players[0].send(reveal(0, 1));
    players[1].send(reveal(1, 1));
    let before = spectator.until_phase("racing");

    players[1].assert_refused(roll(1, 2), "stale");
    players[0].assert_refused(roll(2, 1), "stale");
    players[1].assert_refused(roll(1, 1), "not_your_turn");
    assert_eq!(players[1].ask(roll(1, 1))["message"], "It is Jack's turn.");
    assert_eq!(spectator.news(), [] as [Value; 0]);
    assert_eq!(room.spectate().1["room"], before);
}

#[test]
fn a_repeated_roll_plays_one_turn() {
    let server = server();
    let [mut ada, _bo] = Room::create(server.addr(), "hill").racing();
    (0..3).for_each(|_| ada.send(roll(1, 1)));
    let answers = [(); 3].map(|()| ada.next());
    assert_eq!(
        answers.map(|answer| answer["code"].clone()),
        [Value::Null, json!("stale"), json!("stale")]
    );
}

#[test]
fn a_message_over_four_kibibytes_is_closed_on_its_header_alone() {
    let server = server();
    let mut peer = Peer::connect(server.addr());
    peer.0.send(Message::text(format!("{:4096}", r#"{"type":"ping"}"#))).unwrap();
    assert_eq!(peer.next()["type"], "pong");
    let [high, low] = 4097_u16.to_be_bytes();
    peer.0.get_mut().write_all(&[0x81, 0xFE, high, low, 0, 0, 0, 0]).unwrap();
    assert_eq!(peer.close_code(), Some(1009));

    let mut peer = Peer::connect(server.addr());
    peer.0.send(Message::text("x".repeat(1 << 20))).unwrap();
    assert_eq!(peer.close_code(), Some(1009));
}

#[test]
fn broken_and_endless_frames_are_closed_with_a_code() {
    let server = server();
    let endless =
        [&[0x01, 0x80, 0, 0, 0, 0][..], &[0x00, 0x80, 0, 0, 0, 0].repeat(10_000)].concat();
    let unmasked = vec![0x81, 0x01, b'x'];
    let not_utf8 = vec![0x81, 0x81, 0, 0, 0, 0, 0xFF];
    for (bytes, code) in [(endless, 1009), (unmasked, 1002), (not_utf8, 1007)] {
        let mut peer = Peer::connect(server.addr());
        peer.0.get_mut().write_all(&bytes).unwrap();
        assert_eq!(peer.close_code(), Some(code));
    }
}
