//! A player's seeds: one for a race, or with choices one for each roll.

use dicerace_shared::{Commit, Race, Rules, Seed, SeedChain};

pub(crate) struct Seeds {
    random: Box<dyn FnMut() -> Seed + Send>,
    rolls: u32,
    /// The last chain that was needed, and what it was made from.
    chain: Option<(Seed, SeedChain)>,
}

impl Seeds {
    /// `random` must give bytes that nobody can guess.
    pub(crate) fn new(random: impl FnMut() -> Seed + Send + 'static) -> Self {
        Self::for_rolls(Race::TURN_LIMIT, random)
    }

    /// With chains that are good for this many rolls.
    pub(super) fn for_rolls(rolls: u32, random: impl FnMut() -> Seed + Send + 'static) -> Self {
        Self { random: Box::new(random), rolls, chain: None }
    }

    pub(super) fn draw(&mut self) -> Seed {
        (self.random)()
    }

    pub(super) fn commit(&mut self, drawn: Seed, rules: Option<&Rules>) -> Commit {
        self.of_roll(drawn, rules, 1).unwrap_or(drawn).commit()
    }

    pub(super) fn of_roll(
        &mut self,
        drawn: Seed,
        rules: Option<&Rules>,
        roll: u32,
    ) -> Option<Seed> {
        if !rules.is_some_and(|rules| rules.has_choices()) {
            return Some(drawn);
        }
        self.chain.take_if(|(from, _)| *from != drawn);
        let make = || (drawn, SeedChain::with_length(drawn, self.rolls));
        self.chain.get_or_insert_with(make).1.seed(roll)
    }
}
