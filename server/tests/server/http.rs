use dicerace_shared::Rules;
use serde_json::{Value, json};

use crate::support::*;

fn get_json(addr: std::net::SocketAddr, path: &str) -> Value {
    serde_json::from_str(&get(addr, path).1).unwrap()
}

#[test]
fn the_rules_on_offer_are_listed_and_a_file_replaces_a_built_in() {
    let ladders = Rules::built_in("ladders").unwrap();
    let server = builder().rules("hill", ladders.clone()).rules("mine", ladders.clone());
    let server = server.start().unwrap();
    let offered = get_json(server.addr(), "/api/rules");
    let ids: Vec<_> = offered.as_object().unwrap().keys().collect();
    assert_eq!(ids, ["classic", "hill", "investors", "ladders", "mine", "mountain"]);
    assert_eq!(offered["hill"], json!(ladders));
}

#[test]
fn junk_and_stray_requests_get_an_answer_and_take_no_seat() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    assert!(exchange(server.addr(), b"\x16\x03\x01 junk\r\n\r\n").starts_with("HTTP/1.1 400"));
    let post = b"POST /ws HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n";
    assert!(exchange(server.addr(), post).starts_with("HTTP/1.1 405"));
    for (path, status) in [
        ("/ws", 426),
        ("/nowhere", 404),
        ("/api/races/", 404),
        (&format!("/api/races/{}/1", room.watch), 404),
        (&format!("/api/races/{}/-1", room.watch), 404),
        (&format!("/join/{}", room.code), 200),
    ] {
        assert_eq!(get(server.addr(), path).0, status, "{path}");
    }
    assert_eq!(room.spectate().1["room"]["players"], json!([null, null]));
}

#[test]
fn routes_work_whether_or_not_a_proxy_strips_the_prefix() {
    let server = builder().public_url("https://example.org/games/dice/").start().unwrap();
    for path in ["/api/server", "/games/dice/api/server"] {
        assert_eq!(get_json(server.addr(), path)["public_url"], "https://example.org/games/dice");
    }
    assert_eq!(get(server.addr(), "/games/dicey/api/server").0, 404);
}

#[test]
fn metrics_are_served_on_their_own_port_only() {
    let server = builder().metrics_listen(([127, 0, 0, 1], 0).into()).start().unwrap();
    let (turns, _) = run_race(&mut Room::create(server.addr(), "hill").seat_two(), 1);
    assert_eq!(metric(server.metrics_addr().unwrap(), "turns_total"), turns.len() as u64);
    assert_eq!(get(server.addr(), "/metrics").0, 404);
}
