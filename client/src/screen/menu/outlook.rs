//! What to expect of each built-in game.

use std::thread;

use dicerace_shared::{Odds, Race, Rules, TestDice};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

/// Enough races for an estimate within about two percent.
const SAMPLES: u32 = 2500;

pub(in crate::screen) struct Outlook {
    pub(super) odds: Odds,
    pub(super) exact: bool,
}

impl Outlook {
    /// Works through the built-in games on another thread, so that the menu never waits.
    pub(in crate::screen) fn of_built_ins() -> UnboundedReceiver<Self> {
        let (outlooks, receiver) = unbounded_channel();
        thread::spawn(move || {
            Rules::built_ins().all(|(_, rules)| outlooks.send(Self::of(&rules)).is_ok())
        });
        receiver
    }

    pub(in crate::screen) fn of(rules: &Rules) -> Self {
        if let Some(odds) = Odds::exact(rules) {
            return Self { odds, exact: true };
        }
        let mut odds = Odds::default();
        for number in 1..=SAMPLES {
            let mut race = Race::new(rules, &TestDice::default().proof(number.into()));
            if let Some(winner) = race.finish().winner {
                odds.wins[winner] += 1.0 / f64::from(SAMPLES);
            }
            odds.mean_turns += f64::from(race.turns_played()) / f64::from(SAMPLES);
        }
        Self { odds, exact: false }
    }
}
