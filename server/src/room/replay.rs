//! Playing a race again from what is stored of it. Restoring, history and records all do.

use std::iter::successors;
use std::str::Bytes;

use dicerace_shared::{Proof, Race, Rules, Seed, Turn};

use crate::games::Game;

/// By racer.
pub(super) type Seeds = [Option<Seed>; 2];

/// A race between two turns.
#[derive(Clone, Debug)]
pub(super) struct Moment {
    pub(super) race: Race,
    /// Those of the last roll, or of the first until it has been played.
    pub(super) seeds: Seeds,
}

impl Moment {
    pub(super) fn start(rules: &Rules, proof: &Proof) -> Self {
        Self { race: Race::new(rules, proof), seeds: proof.seeds }
    }

    /// Rolls, with the roll's own seeds in a game with choices.
    pub(super) fn roll(&mut self, seeds: Option<Seeds>) -> Option<Turn> {
        if let Some(seeds) = seeds {
            self.race.reseed(seeds);
            self.seeds = seeds;
        }
        self.race.next()
    }

    /// Gives the turn that has just been played its odds.
    pub(super) fn with_odds(&self, mut turn: Turn, game: &Game) -> Turn {
        turn.odds = game.odds(&self.race.position());
        turn
    }

    pub(super) fn choices_made(&self) -> usize {
        (self.race.turns_played() - self.race.rolls_played()) as usize
    }
}

/// The turns from some moment on, without their odds.
pub(super) struct Replay<'c> {
    pub(super) moment: Moment,
    last_turn: u32,
    /// Those of each roll to come, last first. It is empty in a game without choices.
    seeds: Vec<Seeds>,
    choices: Bytes<'c>,
}

impl<'c> Replay<'c> {
    /// Goes from `moment` to `last_turn`. `choices` are the race's up to there, and `last_seeds`
    /// those of the last roll up to there, if each roll has its own.
    pub(super) fn new(
        moment: Moment,
        last_turn: u32,
        choices: &'c str,
        last_seeds: Option<Seeds>,
    ) -> Self {
        let rolls = (last_turn.min(Race::TURN_LIMIT) as usize).saturating_sub(choices.len());
        let to_come = rolls.saturating_sub(moment.race.rolls_played() as usize);
        let earlier = |seeds: &Seeds| Some(seeds.map(|seed| seed.map(seed_before)));
        let seeds = successors(last_seeds, earlier).take(to_come).collect();
        let choices = choices.get(moment.choices_made()..).unwrap_or_default().bytes();
        Self { moment, last_turn, seeds, choices }
    }

    pub(super) fn with_odds(mut self, game: &Game) -> impl Iterator<Item = Turn> {
        std::iter::from_fn(move || self.next().map(|turn| self.moment.with_odds(turn, game)))
    }
}

impl Iterator for Replay<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let race = &mut self.moment.race;
        if race.turns_played() >= self.last_turn {
            return None;
        }
        let offered = race.choices();
        if offered.is_empty() {
            return self.moment.roll(self.seeds.pop());
        }
        let place = char::from(self.choices.next()?).to_digit(10)?;
        let choice = *offered.get(place as usize)?;
        race.choose(choice)
    }
}

/// The link before this one in a player's chain.
pub(super) fn seed_before(seed: Seed) -> Seed {
    <[u8; 32]>::from(seed.commit()).into()
}
