//! What keys and the passing of time do.

use dicerace_shared::{Outcome, Reason};

use super::*;
use crate::session::{Command, Plan, Venue};

fn sends(command: Command) -> Option<Request> {
    Some(Request::Send(command))
}

#[test]
fn a_key_held_through_the_finish_starts_no_rematch() {
    let mut table = Table::racing(&built_in("hill"));
    let held = Key { code: KeyCode::Char(' '), held: true };
    assert_eq!(table.controls.press(held, table.now), sends(Command::Roll));
    table.finish(Verdict::Verified);
    // A keyboard waits before its first repeat, which therefore looks like a new press.
    table.now += SECOND * 2 / 3;
    assert_eq!(table.press(' '), None);
    table.now += 5 * SECOND;
    assert_eq!(table.controls.press(held, table.now), None);
    assert_eq!(table.press(' '), sends(Command::Ready));
}

#[test]
fn quitting_asks_only_those_whom_a_race_needs() {
    let hill = built_in("hill");
    assert_eq!(Table::hosting(&hill).press('q'), Some(Request::Quit));
    assert_eq!(Table::watching(&hill).press('q'), Some(Request::Quit));
    let mut table = Table::racing(&hill);
    assert_eq!("qq n".chars().find_map(|character| table.press(character)), None);
    assert_eq!([table.press('q'), table.press('Y')], [None, Some(Request::Quit)]);
}

#[test]
fn a_spectator_sends_nothing() {
    let mut table = Table::watching(&built_in("hill"));
    assert_eq!(" a+-cw".chars().find_map(|character| table.press(character)), None);
}

#[test]
fn auto_roll_and_its_pace_are_in_the_players_hands() {
    let mut table = Table::racing(&built_in("mountain"));
    assert!(table.screen().contains("long race"));
    assert_eq!(table.press('a'), sends(Command::Auto(true)));
    assert!(!table.screen().contains("long race"));
    assert_eq!(table.press('+'), sends(Command::Pace(SECOND / 4)));
    assert_eq!(
        "----".chars().filter_map(|c| table.press(c)).last(),
        sends(Command::Pace(2 * SECOND))
    );
    assert_eq!(table.press('a'), sends(Command::Auto(false)));
}

#[test]
fn the_links_can_be_copied_before_and_during_a_race() {
    let mut table = Table::hosting(&built_in("hill"));
    assert_eq!(table.press('c'), Some(Request::Copy(JOIN_LINK.into())));
    table.start();
    table.press('i');
    assert!(table.screen().contains(WATCH_LINK));
    assert_eq!(table.press('w'), Some(Request::Copy(WATCH_LINK.into())));
}

#[test]
fn the_bell_rings_after_a_long_wait_or_a_failed_check() {
    let mut table = Table::racing(&built_in("hill"));
    let my_turn = Update::Prompt(Some(Prompt::Roll(Racer::First)));
    table.now += 3 * SECOND;
    assert_eq!(table.send(my_turn.clone()), None);
    table.now += 15 * SECOND;
    assert_eq!(table.send(my_turn), Some(Request::Bell));
    assert_eq!(table.finish(Verdict::Failed("turn 1 differs".into())), Some(Request::Bell));
}

#[test]
fn no_frame_is_due_while_nothing_moves() {
    let mut table = Table::racing(&built_in("hill"));
    table.play(2);
    let (stage, now) = (&table.controls.stage, table.now);
    assert_eq!(stage.next_change(now - 2 * SECOND), Some(now - 2 * SECOND), "a racer moves");
    assert_eq!(stage.next_change(now + SECOND / 4), Some(now + SECOND), "the clock ticks");
    table.finish(Verdict::Verified);
    assert_eq!(table.controls.stage.next_change(table.now), None);
}

#[test]
fn the_result_keeps_its_players_when_the_room_moves_on() {
    let mut table = Table::racing(&built_in("hill"));
    table.finish(Verdict::Verified);
    let summary = view::summary(&table.controls);
    table.change_room(|room| room.players[1] = None);
    table.seat(Racer::Second, "Cy");
    assert!(lines(&table.draw(SKETCHED, 100, 40)).contains("Bo (gone)"));
    assert_eq!(view::summary(&table.controls), summary);
}

#[test]
fn a_race_that_never_had_a_board_still_gets_its_verdict() {
    let mut table = Table::racing(&built_in("hill"));
    table.finish(Verdict::Verified);
    table.change_room(|room| room.race = 2);
    let outcome = Some(Outcome { winner: Some(Racer::First), reason: Reason::Forfeit });
    table.send(Update::Finish(Finish { outcome, ..Finish::bare(Verdict::Forfeit) }));
    let screen = table.screen();
    assert!(
        screen.contains("race 2 · turn 0") && screen.contains("You win by forfeit"),
        "{screen}"
    );

    let mut never_entered = Table::new(Source::Resumed, &built_in("hill"));
    let verdict = Verdict::Abandoned("the server is gone".into());
    never_entered.send(Update::Finish(Finish::bare(verdict.clone())));
    assert_eq!(view::summary(&never_entered.controls), [verdict.to_string()]);
}

#[test]
fn a_notice_outlasts_a_glance() {
    let mut table = Table::hosting(&built_in("hill"));
    table.send(Update::Notice("These links work here only.".into()));
    table.now += 60 * SECOND;
    assert!(table.screen().contains("These links work here only."));
    table.start();
    table.send(Update::Notice("The disk is full.".into()));
    assert!(table.screen().contains("The disk is full."));
    table.finish(Verdict::Verified);
    assert_eq!(view::summary(&table.controls).last().unwrap(), "The disk is full.");
}

#[test]
fn a_replay_steps_both_ways() {
    let mut table = Table::replaying(record(&built_in("investors")));
    assert!(table.controls.step_due().is_some());
    let mut press = |code| {
        table.controls.press(key(code), table.now);
        table.now += 2 * SECOND;
        (table.screen(), table.controls.step_due())
    };
    let (first_turn, due) = press(KeyCode::Right);
    assert!(first_turn.contains("turn 1 of") && due.is_none());
    assert!(press(KeyCode::End).0.contains("Dice check: test dice."));
    press(KeyCode::Home);
    press(KeyCode::Right);
    press(KeyCode::Right);
    assert_eq!(press(KeyCode::Left).0, first_turn);
}

#[test]
fn the_menu_leads_to_each_plan() {
    let plan = |keys| match navigate(&mut Menu::new("Ada".into()), keys) {
        Some(Choice::Start(plan)) => plan,
        _ => panic!("{keys:?} started nothing"),
    };
    assert!(matches!(plan("  "), Plan::Play { game, both: false, .. } if game.id == "hill"));
    assert!(matches!(plan("j kk "), Plan::Play { game, both: true, .. } if game.id == "ladders"));
    let Plan::Host(hosting) = plan("jj j ") else { panic!("not hosting") };
    assert!(matches!(hosting.venue, Venue::Here { game, .. } if game.id == "mountain"));
}

#[test]
fn a_link_pasted_into_the_menu_joins_or_watches() {
    let paste = |text: &str| {
        let mut menu = Menu::new("Ada".into());
        menu.paste(text);
        menu.press(key(KeyCode::Enter))
    };
    assert!(matches!(paste(&format!("{JOIN_LINK}\n")), Some(Choice::Start(Plan::Join(_)))));
    assert!(matches!(paste(WATCH_LINK), Some(Choice::Start(Plan::Watch(_)))));
    assert!(paste("q\n\n").is_none());
}
