use std::fs;
use std::time::Duration;

use dicerace_server::Server;
use serde_json::{Value, json};

use crate::proxy::{Line, Proxy};
use crate::support::*;

fn walk() -> Room {
    Room::on(Server::builder().rules("walk", long_walk()), "walk")
}

fn turns_played(room: &Room) -> u32 {
    room.view().state.unwrap().turn
}

#[test]
fn players_and_a_spectator_ride_out_a_cut_and_a_restart() {
    let home = Home::new();
    let server = || Server::builder().data(home.path("server.db")).seed(5);
    let undisturbed = home.run("simulate --rules ladders --seed 5").with(0, "");
    let room = Room::on(server(), "ladders");
    let proxy = Proxy::to(&room);
    let spectator = home.start(&format!("watch {}", proxy.link));
    spectator.says("The game is");
    let mut first = home.seat(&proxy.link, "");
    let second = home.seat(&proxy.link, "--auto --name Bo");
    first.types("\n\n");
    first.prints_lines(2 + 4);
    let all_say =
        |clients: [&Running; 3], text| clients.into_iter().for_each(|it| _ = it.says(text));

    proxy.set(Line::Cut);
    all_say([&first, &second, &spectator], "Reconnecting");
    proxy.set(Line::Open);
    all_say([&first, &second, &spectator], "Connected again");
    first.types("\n");
    first.prints_lines(2 + 6);

    let addr = room.server.addr();
    drop(room.server);
    all_say([&first, &second, &spectator], "the server is restarting");
    let _server = server().listen(addr).start().unwrap();
    for client in [first.end_input(), second, spectator] {
        assert_eq!(client.exit().with(0, "test dice"), undisturbed);
    }
}

#[test]
fn more_missed_turns_than_history_holds_are_each_printed_once() {
    for history_is_refused in [false, true] {
        let (room, home) = (walk(), Home::new());
        let proxy = Proxy::to(&room);
        proxy.meddle(move |message| {
            if history_is_refused && message["type"] == "history" {
                *message = json!({"type": "error", "request": null, "code": "bad_message", "message": "What?"});
            }
        });
        let spectator = home.start(&format!("watch {}", proxy.link));
        spectator.says("The game is");
        let mut first = home.seat(&room.link(), "");
        let _second = home.seat(&room.link(), "--auto");
        first.types("\n");
        spectator.prints_lines(2 + 2);

        proxy.set(Line::Cut);
        first.types(&"\n".repeat(139));
        first.prints_lines(2 + 280);
        proxy.set(Line::Open);
        if history_is_refused {
            spectator.says("What?");
        } else {
            spectator.prints_lines(2 + 280);
        }
        let race = first.end_input().exit().with(0, VERIFIED);
        assert_eq!(spectator.exit().with(0, CONSISTENT), race);
    }
}

#[test]
fn a_spectator_who_missed_whole_races_is_shown_them_from_their_records() {
    let (room, home) = (Room::new("hill"), Home::new());
    let proxy = Proxy::to(&room);
    let spectator = home.start(&format!("watch {} --races 3", proxy.link));
    spectator.says("The game is");
    let first = home.seat(&room.link(), "--races 3");
    let _second = home.seat(&room.link(), "--auto --races 3");
    spectator.prints_lines(2);
    proxy.set(Line::Cut);
    let races = first.end_input().exit().with(0, VERIFIED);
    proxy.set(Line::Open);
    assert_eq!(spectator.exit().with(0, CONSISTENT), races);
}

#[test]
fn a_link_that_goes_silent_is_noticed_and_keys_pressed_meanwhile_spend_no_turn() {
    let (room, home) = (walk(), Home::new());
    let proxy = Proxy::to(&room);
    let mut player = home.seat(&proxy.link, "");
    let _opponent = home.seat(&room.link(), "--auto");
    player.says(YOUR_TURN);
    proxy.set(Line::Stalled);
    player.types("\n\n\n\n");
    // The old connection is still open on the server when the new one takes the seat.
    player.says("the server stopped answering").says("Connected again").says_times(YOUR_TURN, 2);
    assert_eq!(turns_played(&room), 0);

    proxy.set(Line::Cut);
    player.says_times("Reconnecting", 2);
    player.types("\n\n\na\na\n");
    player.says("Auto-roll is off");
    proxy.set(Line::Open);
    player.says_times(YOUR_TURN, 3);
    player.types("\n");
    player.says_times(YOUR_TURN, 4);
    assert_eq!(turns_played(&room), 2);
}

#[test]
fn requests_that_could_not_be_stored_are_sent_again() {
    let (room, home) = (Room::new("hill"), Home::new());
    let proxy = Proxy::to(&room);
    let mut to_refuse = vec!["join", "ready", "reveal", "roll"];
    proxy.meddle(move |message| {
        if let Some(at) = to_refuse.iter().position(|kind| message["type"] == *kind) {
            let kind = to_refuse.remove(at);
            let text = format!("No room for {kind}.");
            *message = json!({"type": "error", "request": kind, "code": "storage_failed", "message": text});
        }
    });
    let mut player = home.seat(&proxy.link, "");
    let _opponent = home.seat(&room.link(), "--auto");
    player.says(YOUR_TURN);
    player.types("\n");
    player.prints_lines(2 + 2);
    let exit = player.end_input().exit();
    for text in ["for join", "for ready", "for reveal", "for roll", VERIFIED] {
        exit.with(0, text);
    }
}

#[test]
fn a_host_that_was_killed_resumes_on_the_same_links() {
    let home = Home::new();
    let mut host = home.start("host --listen 127.0.0.1:0 --rules ladders --turn-seconds 0");
    let links = host.links();
    let guest = home.seat(&links[0], "--auto --name Bo");
    host.types("\n\n");
    host.prints_lines(2 + 4);
    host.kill();
    guest.says("Reconnecting");

    let listed = home.run("resume --list").with(0, "");
    assert!(listed.contains("as Ada, hosted here, in mid-race") && listed.lines().count() == 1);
    let host = home.start("resume --auto");
    assert_eq!(host.links(), links);
    assert_eq!(host.exit().with(0, VERIFIED), guest.exit().with(0, VERIFIED));
}

#[cfg(unix)]
#[test]
fn a_race_that_the_host_quits_is_abandoned_until_both_resume() {
    let home = Home::new();
    let host = home.start("host --listen 127.0.0.1:0 --turn-seconds 0");
    let guest = home.seat(&host.links()[0], "--auto --name Bo");
    host.says(YOUR_TURN).signal("TERM");
    host.exit().with(0, "`dicerace resume` goes back");
    guest.exit().with(1, "Dice check: abandoned. There is no proof to check: the host has quit");

    let host = home.start("resume --auto");
    host.says("You are Ada");
    assert_eq!(home.run("resume").with(0, VERIFIED), host.exit().with(0, VERIFIED));
}

#[test]
fn a_killed_guest_returns_by_the_same_link_and_a_second_client_gets_a_second_seat() {
    let (room, home) = (Room::new("hill"), Home::new());
    let first = home.seat(&room.link(), "");
    let second = home.seat(&room.link(), "--auto");
    second.says("racing as Jill");
    first.says(YOUR_TURN);
    home.run("resume").with(1, "another dicerace is running that game");
    home.run(&format!("join {}", room.link())).with(1, "Both seats are taken");
    assert_eq!(home.files_in("games").len(), 2);

    first.kill();
    let back = home.run(&format!("join {} --name Cy", room.link()));
    back.with(0, "You are Ada, racing as Jack");
    assert_eq!(back.with(0, VERIFIED), second.exit().with(0, VERIFIED));
}

#[test]
fn a_player_whose_seat_was_given_away_still_gets_a_verdict() {
    let (room, home, others) = (Room::new("hill"), Home::new(), Home::new());
    let first = home.seat(&room.link(), "");
    let second = others.seat(&room.link(), "--auto");
    first.says(YOUR_TURN);
    first.kill();
    room.reaches(|view| {
        room.server.advance(Duration::from_secs(1));
        view.result.is_some()
    });
    let race = second.exit().with(0, VERIFIED);
    room.server.advance(Duration::from_secs(600));
    let newcomers = Home::new();
    let _seated = ["Cy", "Di"].map(|name| newcomers.seat(&room.link(), &format!("--name {name}")));
    assert_eq!(home.run("resume").with(0, VERIFIED), race);
    home.run("resume").with(1, "Both seats are taken");
}

#[test]
fn a_server_that_is_gone_or_has_lost_the_room_abandons_the_race() {
    let (room, home, other) = (Room::new("hill"), Home::new(), Home::new());
    let player = home.seat(&room.link(), "--retry-for 0");
    let _opponent = other.seat(&room.link(), "");
    player.says(YOUR_TURN);
    let addr = room.server.addr();
    drop(room.server);
    player.exit().with(1, "Dice check: abandoned");
    home.run("resume --retry-for 0").with(1, "abandoned. There is no proof to check: cannot reach");

    let _empty = Server::builder().listen(addr).start().unwrap();
    home.run("resume").with(1, "Dice check: abandoned");
    home.run("resume").with(1, "no game to resume");
}

#[cfg(unix)]
#[test]
fn saved_games_are_for_their_owner_alone_and_secrets_are_never_shown() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let host = home.start("host --listen 127.0.0.1:0 --both");
    host.says(YOUR_TURN);
    let folder = home.files_in("games").remove(0);
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    for path in files.chain([folder.clone()]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
    let saved: Value =
        serde_json::from_slice(&fs::read(folder.join("game.json")).unwrap()).unwrap();
    for secret in ["/seats/0/token", "/seats/0/memory/terms/seed"] {
        let secret = saved.pointer(secret).unwrap().as_str().unwrap();
        assert!(!(host.stdout() + &host.stderr()).contains(secret));
    }
}
