//! The model against a scripted server, honest or not.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use dicerace_shared::protocol::{Event, Request, Welcome};
use dicerace_shared::{Racer, Rules, Seat};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::stage::{RACING, Stage, alter, leaves};
use super::{Duty, Game, Output, Verdict};

/// A stage on which the player has been connected for this many steps.
fn hill(steps: usize) -> Stage {
    let mut stage = Stage::new(&Rules::built_in("hill").unwrap(), 7);
    stage.connect(100);
    stage.advance_to(steps);
    stage
}

fn short_estate() -> Rules {
    let toml =
        "finish = 12\nestate = {}\nracers = [{name='A', dice='1d6'}, {name='B', dice='1d6'}]";
    Rules::from_toml("short", toml.as_bytes()).unwrap()
}

fn with(mut message: Value, changes: Value) -> Value {
    for (pointer, value) in changes.as_object().unwrap() {
        *message.pointer_mut(pointer).unwrap() = value.clone();
    }
    message
}

fn rejoin(stage: &mut Stage, room_changes: Value) {
    stage.meddler = Box::new(move |welcome| {
        welcome["room"] = with(welcome["room"].take(), room_changes.clone())
    });
    stage.connect(100);
    stage.meddler = Box::new(|_| {});
}

fn has_revealed(stage: &Stage) -> bool {
    stage.sent.iter().any(|request| matches!(request, Request::Reveal { .. }))
}

#[track_caller]
fn assert_failed(stage: &Stage, difference: &str) {
    let last = stage.verdicts.last();
    assert!(matches!(last, Some(Verdict::Failed(text)) if text.contains(difference)), "{last:?}");
}

#[test]
fn an_honest_server_is_verified_whatever_befalls_the_race() {
    let games = [Rules::built_in("hill").unwrap(), short_estate()];
    for seed in 0..600 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut stage = Stage::new(&games[seed as usize % 2], random.random());
        (0..random.random_range(0..60)).for_each(|_| stage.befall(random.random()));
        stage.connect(random.random_range(0..4));
        stage.finish();
        assert!(!stage.verdicts.is_empty(), "seed {seed}");
        assert!(
            stage.verdicts.iter().all(|it| *it == Verdict::Verified),
            "{seed}: {:?}",
            stage.verdicts
        );
    }
}

/// Changes each value of each message after the reveal, with a break in the middle of the race.
#[test]
fn no_change_that_matters_is_verified() {
    const COSMETIC: [&str; 11] = [
        "odds",
        "auto",
        "ms_left",
        "turn_seconds",
        "watch",
        "name",
        "connected",
        "ready",
        "away",
        "wins",
        "type",
    ];
    let play = |crashes: bool, meddler| {
        let mut stage = Stage::new(&short_estate(), 3);
        stage.connect(100);
        stage.advance();
        stage.meddler = meddler;
        stage.advance_to(RACING + 2);
        // A verdict would have ended the session.
        if stage.verdicts.is_empty() {
            if crashes {
                stage.crash();
            }
            stage.connect(1);
            stage.finish();
        }
        stage.verdicts
    };
    let messages = Rc::new(RefCell::new(Vec::new()));
    let log = messages.clone();
    assert_eq!(
        play(false, Box::new(move |it| log.borrow_mut().push(it.clone()))),
        [Verdict::Verified]
    );

    let mut tried = 0;
    for (target, message) in messages.take().iter().enumerate() {
        for pointer in leaves(message) {
            let cosmetic =
                COSMETIC.iter().any(|it| pointer.ends_with(it)) && !pointer.contains("rules");
            if cosmetic || pointer.ends_with("/players/1/racer") || pointer.ends_with("format") {
                continue;
            }
            for crashes in [false, true] {
                let (mut count, at) = (0, pointer.clone());
                let verdicts = play(
                    crashes,
                    Box::new(move |message| {
                        if count == target {
                            alter(message.pointer_mut(&at).unwrap(), 0);
                        }
                        count += 1;
                    }),
                );
                assert!(verdicts[0].result().is_err(), "message {target}, {pointer}: {verdicts:?}");
                tried += 1;
            }
        }
    }
    assert!(tried > 500);
}

#[test]
fn a_false_turn_is_remembered_across_a_crash() {
    let mut stage = hill(RACING);
    stage.meddler = Box::new(|turn| turn["draws"] = json!([9]));
    stage.advance();
    stage.meddler = Box::new(|_| {});
    stage.crash();
    stage.finish();
    stage.connect(0);
    assert_failed(&stage, "turn 1: draws");
}

#[test]
fn the_seed_is_not_revealed_unless_its_commit_stands_at_its_side() {
    let commits = hill(0).truth.commits.racers;
    for racers in [[None, commits[1]], [commits[1], commits[0]]] {
        let mut stage = hill(0);
        stage.meddler = Box::new(move |room| room["commits"]["racers"] = json!(racers));
        stage.advance();
        assert!(!has_revealed(&stage));
        assert_failed(&stage, "without your commit");
    }
}

#[test]
fn a_forfeit_fails_only_after_the_reveal() {
    let forfeit = |stage: &Stage| {
        let proof = with(json!(stage.truth.proof), json!({"/seeds/0": null}));
        json!({"/phase": "finished", "/result": {"winner": 1, "reason": "forfeit"}, "/proof": proof})
    };
    let mut revealed = hill(1);
    revealed.crash();
    let changes = forfeit(&revealed);
    rejoin(&mut revealed, changes.clone());
    assert_failed(&revealed, "you revealed your seed");

    let mut absent = hill(0);
    absent.step = 1;
    rejoin(&mut absent, changes);
    assert_eq!(absent.verdicts, [Verdict::Forfeit]);
}

#[test]
fn a_client_that_may_have_slept_makes_sure_that_it_is_not_too_late_to_reveal() {
    let mut stage = hill(0);
    stage.silence = Duration::from_secs(40);
    stage.advance();
    assert_eq!(stage.sent.last(), Some(&Request::Ping));
    stage.silence = Duration::ZERO;
    stage.tell(stage.room());
    assert!(!has_revealed(&stage));
    stage.tell(json!({"type": "pong"}));
    assert!(has_revealed(&stage));

    let mut late = hill(0);
    late.step = 1;
    rejoin(&mut late, json!({"/ms_left": 20}));
    assert!(!has_revealed(&late));
}

#[test]
fn a_race_that_the_room_has_left_behind_is_checked_from_its_record() {
    let other = json!({"server": "0".repeat(64), "racers": [null, null]});
    let later = json!({"/race": 2, "/commits": other, "/phase": "finished"});
    let mut served = hill(RACING + 2);
    served.record = Some(served.truth.clone());

    served.game.disconnected();
    served.finish();
    rejoin(&mut served, later.clone());
    assert_eq!((served.verdicts, served.shown), (vec![Verdict::Verified], served.truth.turns));

    let mut forged = hill(RACING + 2);
    forged.record = Some(Stage::new(&forged.truth.rules, 8).truth);
    rejoin(&mut forged, later.clone());
    assert_failed(&forged, "the server's commit");

    for moved_on in
        [later, json!({"/race": 0, "/phase": "waiting", "/commits": null, "/state": null})]
    {
        let mut lost = hill(RACING + 2);
        rejoin(&mut lost, moved_on);
        assert!(matches!(lost.verdicts[..], [Verdict::Abandoned(_)]));
    }
}

#[test]
fn a_spectator_does_not_accuse_a_server_whose_players_started_the_race_again() {
    let [server, first, second] = ["a", "b", "c"].map(|digit| digit.repeat(64));
    let kept = hill(0).truth.commits.racers[1];
    for (second, word) in [(json!(second), "abandoned"), (json!(kept), "failed")] {
        let mut stage = hill(RACING + 2);
        stage.game = Game::spectator();
        stage.connect(100);
        rejoin(&mut stage, json!({"/commits": {"server": server, "racers": [first, second]}}));
        assert_eq!(stage.verdicts[0].word(), word);
    }
}

#[test]
fn another_side_is_excused_only_if_the_seat_may_have_been_given_away() {
    let refilled = json!({"/players/0/racer": 1, "/players/1/racer": 0, "/players/0/wins": 0, "/players/1/wins": 0});
    for (minutes, word) in [(1, "failed"), (11, "consistent")] {
        let mut stage = hill(RACING);
        stage.crash();
        stage.finish();
        stage.silence = Duration::from_secs(60 * minutes);
        rejoin(&mut stage, refilled.clone());
        assert_eq!(stage.verdicts[0].word(), word);
    }
}

#[test]
fn the_front_end_is_told_of_another_seat() {
    let mut stage = hill(0);
    let mut welcome = Welcome::new(
        stage.truth.rules.clone(),
        serde_json::from_value(stage.room()).unwrap(),
        Vec::new(),
    );
    for (seat, told) in [(Seat::First, false), (Seat::Second, true)] {
        welcome.player = Some(seat);
        stage.game.event(Event::Welcome(welcome.clone().into()), Duration::ZERO);
        assert_eq!(stage.game.outputs().iter().any(|it| matches!(it, Output::Rules(_))), told);
    }
}

#[test]
fn a_gap_is_filled_from_history_or_else_from_the_proof() {
    for history in [2, 0] {
        let mut stage = hill(RACING + 1);
        stage.game.disconnected();
        stage.advance_to(RACING + 6);
        stage.connect(1);
        (0..3).for_each(|_| stage.give_history(history));
        assert_eq!(stage.shown.len(), if history > 0 { 6 } else { 1 });
        stage.finish();
        assert_eq!((stage.verdicts, stage.shown), (vec![Verdict::Verified], stage.truth.turns));
    }
}

#[test]
fn a_turn_left_out_or_added_after_the_end_fails() {
    let mut skipped = hill(RACING);
    skipped.step += 1;
    skipped.advance();
    assert_failed(&skipped, "turn 1 was never announced");

    let mut extended = hill(RACING);
    extended.finish();
    let number = extended.truth.turns.len() + 1;
    extended.tell(with(json!(extended.truth.turns[0]), json!({"/turn": number})));
    assert_failed(&extended, "went on after its result");
}

#[test]
fn a_roll_offline_or_out_of_turn_is_never_sent() {
    let mut stage = hill(RACING);
    stage.game.disconnected();
    stage.game.roll();
    stage.connect(100);
    assert_eq!(stage.game.duty(), Some(Duty::Roll(Racer::First)));
    stage.game.roll();
    stage.game.roll();
    stage.advance();
    stage.game.roll();
    stage.advance();
    let rolls = stage.sent.iter().filter(|request| request.kind() == "roll");
    assert_eq!(Vec::from_iter(rolls), [&Request::Roll { race: 1, turn: 1 }]);
}

#[test]
fn a_newer_format_is_played_but_not_judged() {
    let mut stage = hill(0);
    stage.meddler = Box::new(|message| message["format"] = json!(2));
    stage.finish();
    assert_eq!((stage.verdicts, stage.shown), (vec![Verdict::UpdateToCheck], stage.truth.turns));
}
