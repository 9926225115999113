//! Snapshots of every screen at 80x24. `INSTA_UPDATE=always cargo test` accepts new ones.

use std::time::SystemTime;

use insta::assert_snapshot;

use super::*;
use crate::failure::Failure;
use crate::screen::menu::Outlook;
use crate::session::{Connection, End, Resumable};

#[derive(Default)]
struct Album(String);

impl Album {
    fn add(&mut self, caption: &str, screen: String) {
        self.0 += &format!("{:=^80}\n{screen}", format!(" {caption} "));
    }
}

/// A painted frame as text, with a letter for the colour of each cell that holds only pixels.
fn colours_as_letters(mut buffer: Buffer) -> String {
    for cell in &mut buffer.content {
        if let (" " | "▄", ratatui::style::Color::Indexed(index)) = (cell.symbol(), cell.bg) {
            cell.set_char((b'a' + index % 26).into());
        }
    }
    lines(&buffer)
}

#[test]
fn every_screen_of_every_game() {
    let mut menu = Menu::new("Ada".into());
    navigate(&mut menu, " ");
    for (id, rules) in Rules::built_ins() {
        let mut album = Album::default();
        menu.outlooks.push(Outlook::of(&rules));
        album.add("choosing", menu_screen(&menu));
        navigate(&mut menu, "j");

        let mut table = Table::hosting(&rules);
        album.add("waiting", table.screen());
        table.start();
        album.add("starting", table.screen());
        let halfway = record(&rules).turns.len() / 4 * 2;
        table.play(halfway);
        album.add("racing", table.screen());
        album.add("racing, painted", colours_as_letters(table.draw(PAINTED, 80, 24)));
        album.add("racing, in ASCII", lines(&table.draw(BARE, 80, 24)));
        table.press('?');
        album.add("help", table.screen());
        table.press('?');
        table.press('q');
        album.add("quitting", table.screen());
        table.press('n');
        table.finish(Verdict::Verified);
        album.add("finished", table.screen());
        album.add("scrollback", view::summary(&table.controls).join("\n") + "\n");

        let mut spectator = Table::watching(&rules);
        spectator.play(halfway + 1);
        album.add("watching", spectator.screen());
        let mut replay = Table::replaying(record(&rules));
        replay.controls.step(3, replay.now);
        replay.press(' ');
        album.add("replay", replay.screen());
        assert_snapshot!(id, album.0);
    }
}

#[test]
fn tracks_of_300_squares() {
    let mut album = Album::default();
    for (rules, kind) in long_tracks().iter().zip(["hill", "lanes", "line", "jumps", "estate"]) {
        let mut table = Table::racing(rules);
        table.play(14);
        album.add(kind, table.screen());
    }
    assert_snapshot!(album.0);
}
#[test]
fn menu_pages() {
    let (mut album, mut menu) = (Album::default(), Menu::new("Ada".into()));
    album.add("front", menu_screen(&menu));
    navigate(&mut menu, "jjj oops");
    menu.press(key(KeyCode::Enter));
    album.add("a bad link", menu_screen(&menu));
    menu.press(key(KeyCode::Esc));
    navigate(&mut menu, "j ");
    album.add("nothing to resume", menu_screen(&menu));
    menu.saved.push(Resumable {
        id: "a".into(),
        description: "Jack and Jill as Ada, hosted here".into(),
        last_played: SystemTime::now() - 3 * 3600 * SECOND,
    });
    album.add("resume", menu_screen(&menu));
    menu.press(key(KeyCode::Esc));
    navigate(&mut menu, "j ");
    album.add("name", menu_screen(&menu));
    menu.press(key(KeyCode::Esc));
    navigate(&mut menu, "j k");
    album.add("house rules", menu_screen(&menu));
    navigate(&mut menu, " ladder");
    menu.press(key(KeyCode::Enter));
    album.add("no such file", menu_screen(&menu));
    assert_snapshot!(album.0);
}

#[test]
fn trouble() {
    let mut album = Album::default();
    let mut guest = Table::new(Source::Elsewhere, &long_track(""));
    album.add("connecting", guest.screen());
    guest
        .send(Update::Entered { rules: long_track("collision = \"start\""), seats: [false, true] });
    guest.room.dice = DiceKind::Test;
    guest.seat(Racer::First, "Ada");
    guest.seat(Racer::Second, "Bo");
    guest.send(Update::Prompt(Some(Prompt::Ready)));
    album.add("house rules and test dice", guest.screen());

    let mut table = Table::racing(&built_in("hill"));
    table.play(3);
    table.change_room(|room| room.players[1].as_mut().unwrap().away = true);
    album.add("opponent away", table.screen());
    table.send(Update::Connection(Connection::Reconnecting("the server is silent".into())));
    album.add("reconnecting", table.screen());
    table.send(Update::Connection(Connection::HostGone));
    let verdict = Verdict::Abandoned("the host has quit".into());
    table.send(Update::Finish(Finish::bare(verdict)));
    table.send(Update::End(End {
        result: Err(Failure::new("the host has quit")),
        resumable: true,
        refusal: None,
    }));
    album.add("host gone", table.screen());

    let mut table = Table::racing(&built_in("hill"));
    let verdict = Verdict::Failed("turn 3 should have drawn 2, not 6".into());
    table.finish(verdict.clone());
    table.send(Update::End(End { result: verdict.result(), resumable: false, refusal: None }));
    album.add("failed check", table.screen());
    table.press('q');
    album.add("failed check, dismissed", table.screen());
    assert_snapshot!(album.0);
}
