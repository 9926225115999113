//! Whatever a server sends, the client's model keeps the promises that the stage checks. If nothing
//! was altered, the verdict is "verified".
//!
//! The input is a script. `!` and three bytes alters one value in the next message, a line that
//! starts with `{` is sent as it is, and any other byte is something that befalls an honest race.
#![no_main]
#![allow(dead_code, unexpected_cfgs, unused_imports)]

#[path = "../../client/src/failure.rs"]
mod failure;
#[path = "../../client/src/game/mod.rs"]
mod game;

use std::sync::LazyLock;

use dicerace_shared::Rules;
use game::Verdict;
use game::stage::{Stage, alter, leaves};

/// Short races, so that many scripts reach the end.
static GAMES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
    let racers =
        "racers = [{name='A', dice='1d6'}, {name='B', moves=[{name='Hop', weight=1, steps=4}]}]";
    ["finish = 14\ncollision = 'tumble'", "finish = 8\norder = 'rounds'\nestate = {cash=20}"]
        .map(|toml| Rules::from_toml("game", format!("{toml}\n{racers}").as_bytes()).unwrap())
});

libfuzzer_sys::fuzz_target!(|script: &[u8]| {
    let Some((&first, mut script)) = script[..script.len().min(1500)].split_first() else { return };
    let mut stage = Stage::new(&GAMES[usize::from(first & 1)], first);
    stage.record = (first & 2 == 0).then(|| stage.truth.clone());
    let mut honest = true;
    // A bad verdict ends a session, and stays in the list.
    while stage.verdicts.iter().all(|verdict| verdict.result().is_ok()) {
        match *script {
            [b'!', high, low, way, ..] => {
                let mut leaf = Some(usize::from(u16::from_be_bytes([high, low])));
                stage.meddler = Box::new(move |message| {
                    let Some(leaf) = leaf.take() else { return };
                    let pointers = leaves(message);
                    alter(message.pointer_mut(&pointers[leaf % pointers.len()]).unwrap(), way);
                });
                (honest, script) = (false, &script[4..]);
            }
            [b'{', ..] => {
                let line = script.split(|byte| *byte == b'\n').next().unwrap();
                stage.tell_text(&String::from_utf8_lossy(line));
                (honest, script) = (false, &script[line.len()..]);
            }
            [byte, ..] => {
                stage.befall(byte);
                script = &script[1..];
            }
            [] => {
                stage.connect(2);
                stage.finish();
                break;
            }
        }
    }
    if honest {
        assert_eq!(stage.verdicts.first(), Some(&Verdict::Verified));
        assert!(stage.verdicts.iter().all(|verdict| *verdict == Verdict::Verified));
    }
});
