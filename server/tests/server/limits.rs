use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

fn guess(peer: &mut Peer) -> String {
    peer.send(json!({ "type": "watch", "code": "0000-0000" }));
    peer.next()["code"].as_str().unwrap().to_owned()
}

#[test]
fn a_connection_has_a_burst_of_two_thousand_and_then_two_hundred_a_second() {
    let server = server();
    let mut peer = Peer::connect(server.addr());
    for (count, wait) in [(2000, 1), (200, 0)] {
        (0..count).for_each(|_| peer.send(json!({ "type": "ping" })));
        assert!((0..count).all(|_| peer.next()["type"] == "pong"));
        server.advance(seconds(wait));
    }
    peer.send(json!({ "type": "ping" }));
    let error = peer.next();
    assert_eq!((&error["code"], &error["request"]), (&json!("rate_limited"), &json!("ping")));
    assert_eq!(peer.close_code(), Some(4001));
}

#[test]
fn a_flood_of_websocket_pings_counts_too() {
    let server = server();
    let mut peer = Peer::connect(server.addr());
    (0..2001).for_each(|_| peer.0.send(Message::Ping(vec![0; 125].into())).unwrap());
    assert_eq!(peer.close_code(), Some(4001));
}

#[test]
fn a_reader_that_stalls_is_closed_and_the_race_goes_on() {
    let builder = builder().rules("endless", endless_rules()).rate_limits(false);
    let server = builder.metrics_listen(([127, 0, 0, 1], 0).into()).start().unwrap();
    let room = Room::create(server.addr(), "endless");
    let mut players = room.seat_two();
    let start = start_race(&mut players, 1);
    play(&mut players, &start, 100);

    // The kernel soaks up megabytes first; each of these answers is 60 KB.
    let (mut stalled, _) = room.spectate();
    (0..400).for_each(|_| stalled.send(json!({ "type": "history", "race": 1, "after": 0 })));
    eventually("it is evicted", || metric(server.metrics_addr().unwrap(), "too_slow_total") == 1);
    assert_eq!(players[0].ask(roll(1, 101))["turn"], 101);
    assert_eq!(stalled.close_code(), Some(4000));
}

#[test]
fn a_class_behind_one_address_gets_in_after_typos_and_again_all_at_once() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = server();
    let room = Room::create(server.addr(), "hill");
    for _ in 0..15 {
        assert_eq!(guess(&mut Peer::connect(server.addr())), "no_such_room");
    }
    // The first connections stay, as half-open ones would.
    let _both_waves = [(); 2].map(|()| {
        let mut class: Vec<_> = (0..200).map(|_| Peer::connect(server.addr())).collect();
        class.iter_mut().for_each(|pupil| pupil.send(room.watch_request()));
        assert!(class.iter_mut().all(|pupil| pupil.next()["type"] == "welcome"));
        class
    });
}

#[test]
fn guessing_is_stopped_on_every_route_but_a_player_can_still_return() {
    let server = server();
    let room = Room::create(server.addr(), "hill");
    drop(room.join(0));
    let mut peer = Peer::connect(server.addr());
    assert!((0..20).all(|_| guess(&mut peer) == "no_such_room"));
    assert!((0..20).all(|_| get(server.addr(), "/api/races/0000-0000/1").0 == 404));
    assert_eq!((guess(&mut peer), peer.close_code()), ("rate_limited".into(), Some(4001)));

    assert_eq!(room.record(1).0, 429);
    Peer::connect(server.addr()).assert_refused(room.watch_request(), "rate_limited");
    Peer::connect(server.addr()).assert_refused(room.join_request(1), "rate_limited");
    assert_eq!(room.join(0).1["player"], 0);
    server.advance(seconds(5));
    assert_eq!(room.join(1).1["player"], 1);
}

#[test]
fn forwarded_addresses_are_read_from_the_right_and_only_from_a_trusted_proxy() {
    for (trusted, neighbour_gets) in
        [("127.0.0.0/8", "no_such_room"), ("192.0.2.1", "rate_limited")]
    {
        let server = builder().trusted_proxy(trusted).start().unwrap();
        let from = |hops: &str| guess(&mut Peer::forwarded_for(server.addr(), Some(hops)));
        for forged in 0..40 {
            assert_eq!(from(&format!("203.0.113.{forged}, 198.51.100.1")), "no_such_room");
        }
        assert_eq!(from("198.51.100.1, 127.0.0.2"), "rate_limited");
        assert_eq!(from("198.51.100.1, 198.51.100.2"), neighbour_gets);
    }
}

#[test]
fn one_address_can_open_only_so_many_rooms_and_connections() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = server();
    let mut peers: Vec<_> = (0..500).map(|_| Peer::connect(server.addr())).collect();
    peers[499].drain();
    let mut extra = Peer::connect(server.addr());
    assert_eq!(
        (extra.next()["code"].clone(), extra.close_code()),
        (json!("rate_limited"), Some(4001))
    );

    let create = json!({ "type": "create", "rules": "hill" });
    assert!((0..250).all(|_| peers[0].ask(create.clone())["type"] == "created"));
    peers[0].assert_refused(create, "rate_limited");
}

#[test]
fn a_full_server_says_so_and_admits_again_when_there_is_room() {
    let server = builder().max_connections(1).start().unwrap();
    let mut first = Peer::connect(server.addr());
    first.drain();
    let mut second = Peer::connect(server.addr());
    assert_eq!(
        (second.next()["code"].clone(), second.close_code()),
        (json!("server_full"), Some(4002))
    );
    assert_eq!(get(server.addr(), "/healthz").0, 200);
    drop(first);
    eventually("there is room", || {
        let mut peer = Peer::connect(server.addr());
        peer.send(json!({ "type": "ping" }));
        peer.next()["type"] == "pong"
    });
}
