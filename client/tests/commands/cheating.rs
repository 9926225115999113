//! A real server behind a proxy that changes what it says.

use std::time::Duration;

use serde_json::{Value, json};

use crate::proxy::{Line, Proxy};
use crate::support::*;

fn bump(number: &mut Value) {
    *number = json!(number.as_u64().unwrap() ^ 1);
}

/// Plays a race as the first racer, through a proxy that meddles.
fn race(home: &Home, game: &str, meddler: impl FnMut(&mut Value) + Send + 'static) -> Exit {
    let (room, other) = (Room::new(game), Home::new());
    let proxy = Proxy::to(&room);
    proxy.meddle(meddler);
    let victim = home.seat(&proxy.link, "--auto");
    let _opponent = other.start(&format!("join {} --auto", room.link()));
    victim.exit()
}

#[track_caller]
fn assert_caught(game: &str, difference: &str, meddler: fn(&mut Value)) {
    let exit = race(&Home::new(), game, meddler);
    assert!(!exit.with(3, "Dice check: failed").contains("wins!"));
    exit.with(3, difference);
}

#[test]
fn a_changed_roll_is_caught_and_its_record_shows_it() {
    let home = Home::new();
    let difference = "turn 3: steps was announced as";
    let exit = race(&home, "hill", |message| {
        if message["type"] == "turn" && message["turn"].as_u64() >= Some(3) {
            bump(&mut message["steps"]);
        }
    });
    exit.with(3, difference);
    let record = home.files_in("records")[0].file_name().unwrap().to_owned();
    home.run(&format!("verify records/{}", record.display())).with(3, difference);
    home.run("resume").with(1, "no game to resume");
}

#[test]
fn a_changed_tile_is_caught() {
    assert_caught("investors", "tiles[5].price", |message| {
        message.pointer_mut("/state/tiles/5/price").map(bump);
    });
}

#[test]
fn a_changed_result_is_caught() {
    assert_caught("hill", "the result: winner", |message| {
        message.pointer_mut("/result/winner").map(bump);
    });
}

#[test]
fn rules_other_than_those_played_are_caught() {
    assert_caught("hill", "but the dice give", |message| {
        if message["type"] == "welcome" {
            message["rules"]["start"] = json!(1);
        }
    });
}

#[test]
fn a_changed_commit_or_secret_is_caught() {
    assert_caught("hill", "the commit of Jill changed", |message| {
        if message["phase"] == "finished" {
            message["commits"]["racers"][1] = json!("0".repeat(64));
        }
    });
    assert_caught("hill", "without your commit", |message| {
        assert_ne!(message["type"], "reveal");
        message.pointer_mut("/commits/racers/0").map(Value::take);
    });
    assert_caught("hill", "secret does not match", |message| {
        if message["phase"] == "finished" {
            message["proof"]["secret"] = json!("0".repeat(64));
        }
    });
}

#[test]
fn a_script_is_caught() {
    assert_caught("hill", "has a script", |message| {
        if message["phase"] == "finished" {
            message["proof"]["script"] = json!([6]);
        }
    });
}

#[test]
fn a_forfeit_over_a_seed_that_was_revealed_is_disputed() {
    let (room, home, other) = (Room::new("hill"), Home::new(), Home::new());
    let (proxy, (reveals, revealed)) = (Proxy::to(&room), std::sync::mpsc::channel());
    proxy.meddle(move |message| {
        if message["type"] == "reveal" {
            *message = json!({"type": "ping"});
            reveals.send(()).unwrap();
        }
    });
    let player = home.seat(&proxy.link, "--auto");
    let _opponent = other.seat(&room.link(), "--auto");
    revealed.recv_timeout(Duration::from_secs(120)).unwrap();
    room.server.advance(Duration::from_secs(30));
    player.exit().with(1, "disputed. A lost message cannot be told from a lie, and you revealed");
}

#[test]
fn changed_terms_are_caught_after_a_reconnect_and_after_resume() {
    let changes = [
        ("/rules/finish", json!(21), "the rules changed"),
        ("/room/commits/server", json!("0".repeat(64)), "the server's commit changed"),
        ("/room/players/0/racer", json!(1), "your side changed"),
        ("/room/race", json!(2), "the race number changed from 1 to 2"),
        ("/room/dice", json!("test"), "the kind of dice changed"),
        ("/history/0/steps", json!(9), "turn 1 was announced twice"),
    ];
    for (pointer, value, difference) in changes {
        for resumes in [false, true] {
            let (room, home, other) = (Room::new("hill"), Home::new(), Home::new());
            let proxy = Proxy::to(&room);
            let mut victim = home.seat(&proxy.link, "");
            let _opponent = other.seat(&room.link(), "");
            victim.says(YOUR_TURN);
            victim.types("\n");
            victim.prints_lines(3);

            let value = value.clone();
            proxy.meddle(move |message| {
                if message["type"] == "welcome" {
                    *message.pointer_mut(pointer).unwrap() = value.clone();
                }
            });
            if resumes {
                victim.kill();
                victim = home.start("resume");
            } else {
                proxy.set(Line::Cut);
                victim.says("Reconnecting");
                proxy.set(Line::Open);
            }
            victim.exit().with(3, difference);
        }
    }
}

#[test]
fn a_finish_without_a_proof_is_checked_from_the_record() {
    let exit =
        race(&Home::new(), "hill", |message| drop(message.get_mut("proof").map(Value::take)));
    assert!(exit.with(0, VERIFIED).ends_with(" wins!\n"));
}

#[test]
fn a_newer_format_asks_for_an_update_only_if_the_room_had_it_from_the_first() {
    assert_caught("hill", "the format changed", |message| {
        if message["phase"] == "finished" {
            message["format"] = json!(99);
        }
    });
    let room = Room::new("hill");
    let proxy = Proxy::to(&room);
    proxy.meddle(|message| {
        message.pointer_mut("/room/format").into_iter().for_each(|it| *it = json!(99))
    });
    Home::new().run(&format!("join {}", proxy.link)).with(1, "Dice check: update to check");
}

#[test]
fn unknown_things_are_ignored() {
    let extended = race(&Home::new(), "hill", |message| match message["type"].as_str() {
        Some("crowd") => message["type"] = json!("confetti"),
        Some("turn") => {
            message["mood"] = json!("merry");
            message["effects"].as_array_mut().unwrap().push(json!({"kind": "cheer"}));
        }
        _ => {}
    });
    extended.with(0, VERIFIED);
}

#[test]
fn no_escape_or_direction_code_from_a_server_reaches_the_terminal() {
    const NASTY: &str = "\x1b[2J\u{202E}\u{9b}x";
    let in_names = race(&Home::new(), "hill", |message| {
        for pointer in ["/players/1/name", "/room/watch", "/watch"] {
            message.pointer_mut(pointer).into_iter().for_each(|text| *text = json!(NASTY));
        }
    });
    in_names.with(0, VERIFIED);

    let room = Room::new("hill");
    let proxy = Proxy::to(&room);
    proxy.meddle(|message| *message = json!({"type": "error", "code": NASTY, "message": NASTY}));
    let in_error = Home::new().run(&format!("join {}", proxy.link));
    proxy.meddle(|message| {
        message.pointer_mut("/rules/title").into_iter().for_each(|it| *it = json!(NASTY))
    });
    let in_rules = Home::new().run(&format!("watch {}", proxy.link));
    in_error.with(1, "[2J");
    in_rules.with(1, "malformed");
    for Exit { stdout, stderr, .. } in [in_names, in_error, in_rules] {
        assert!(!(stdout + &stderr).contains(['\x1b', '\u{202E}', '\u{9b}']));
    }
}
