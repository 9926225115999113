use std::fs;

use crate::proxy::Proxy;
use crate::support::*;

/// Copies the fixture of format 1: a guest's seat, saved after the fourth turn of `record-1.json`.
fn saved_game(home: &Home, format: u32, edit: impl Fn(String) -> String) -> std::path::PathBuf {
    let folder = home.path("games/0a1b2c");
    fs::create_dir_all(&folder).unwrap();
    for file in fs::read_dir(fixture(&format!("saved-game-{format}"))).unwrap().map(Result::unwrap)
    {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    let file = folder.join("game.json");
    fs::write(&file, edit(fs::read_to_string(&file).unwrap())).unwrap();
    file
}

#[test]
fn a_saved_game_from_a_newer_version_or_a_damaged_one_is_left_alone() {
    let newer: fn(String) -> String = |json| json.replace("\"format\": 1", "\"format\": 3");
    for (edit, cause) in [(newer, "a newer dicerace"), (|json| json[..99].into(), "EOF")] {
        let home = Home::new();
        let file = saved_game(&home, 1, edit);
        let before = fs::read(&file).unwrap();
        home.run("resume").with(1, cause);
        assert_eq!(fs::read(&file).unwrap(), before);
    }
}

/// The fixture's room is long gone, so its server is one that has only the record left.
#[test]
fn a_seat_saved_in_any_format_is_verified_with_its_seed_and_sightings() {
    let cases = [(false, 0, VERIFIED), (true, 3, "turn 1: steps")];
    for (format, (lie, status, verdict)) in
        [1, 2].into_iter().flat_map(|it| cases.map(|case| (it, case)))
    {
        let record = fs::read_to_string(fixture(&format!("record-{format}.json"))).unwrap();
        let (room, home) = (Room::new("hill"), Home::new());
        let proxy = Proxy::with_record(&room, &record);
        let server = proxy.link.split("/join/").next().unwrap();
        let file = saved_game(&home, format, |json| json.replace("http://127.0.0.1:7420", server));
        if lie {
            let log = file.with_file_name("seen-0.jsonl");
            let seen = fs::read_to_string(&log).unwrap();
            fs::write(log, seen.replacen("\"steps\":", "\"steps\":1", 1) + "\n{\"tur").unwrap();
        }
        home.run("resume 0a1b2c").with(status, verdict);
    }
}

#[test]
fn a_game_hosted_in_any_format_is_listed() {
    for (format, line) in [
        (1, "Jack and Jill as Bo, hosted here, in mid-race, "),
        (2, "An arena of Pig, hosted here, "),
    ] {
        let (home, file) = (Home::new(), fixture(&format!("hosted-game-{format}.json")));
        saved_game(&home, format, |_| fs::read_to_string(&file).unwrap());
        let listed = home.run("resume --list").with(0, "");
        assert!(listed.starts_with(&format!("0a1b2c  {line}")), "{listed}");
    }
}
