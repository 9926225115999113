//! The room's race, with marks along it from which any of its turns is a short replay away.

use std::iter::successors;
use std::sync::Arc;

use dicerace_shared::{Choice, Outcome, Position, Proof, Racer, Rules, Seed, State, Turn};

use super::Progress;
use super::replay::{Moment, Replay, Seeds, seed_before};
use crate::games::Game;

const TURNS_PER_MARK: u32 = 100;

#[derive(Clone, Debug)]
pub(super) struct Play {
    now: Moment,
    /// The start, and the moment after every hundredth turn. A room's successors share them.
    marks: Arc<Vec<Arc<Moment>>>,
}

impl Play {
    pub(super) fn new(rules: &Rules, proof: &Proof) -> Self {
        let now = Moment::start(rules, proof);
        Self { marks: Arc::new(vec![Arc::new(now.clone())]), now }
    }

    /// Plays as far as `progress` says, or as far as it makes sense.
    pub(super) fn restore(rules: &Rules, proof: &Proof, progress: &Progress) -> Self {
        let Self { now, mut marks } = Self::new(rules, proof);
        let mut replay = Replay::new(now, progress.turns, &progress.choices, progress.seeds);
        while replay.next().is_some() {
            mark_if_due(&mut marks, &replay.moment);
        }
        Self { now: replay.moment, marks }
    }

    pub(super) fn roll(&mut self, seeds: Option<Seeds>, game: &Game) -> Option<Turn> {
        let turn = self.now.roll(seeds)?;
        mark_if_due(&mut self.marks, &self.now);
        Some(self.now.with_odds(turn, game))
    }

    /// It is `None` if the choice is not on offer.
    pub(super) fn choose(&mut self, choice: Choice, game: &Game) -> Option<Turn> {
        let turn = self.now.race.choose(choice)?;
        mark_if_due(&mut self.marks, &self.now);
        Some(self.now.with_odds(turn, game))
    }

    pub(super) fn choices(&self) -> Vec<Choice> {
        self.now.race.choices()
    }

    pub(super) fn is_choice_due(&self) -> bool {
        !self.choices().is_empty()
    }

    pub(super) fn mover(&self) -> Option<Racer> {
        self.now.race.next_racer()
    }

    pub(super) fn position(&self) -> Position {
        self.now.race.position()
    }

    /// How many of each there have been.
    pub(super) fn turns_and_choices(&self) -> (u32, usize) {
        (self.now.race.turns_played(), self.now.choices_made())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.now.race.outcome()
    }

    pub(super) fn state(&self, game: &Game) -> State {
        let mut state = self.now.race.state();
        state.odds = game.odds(&self.position());
        state
    }

    /// Up to `most` of the turns that follow turn `after`. `choices` are those of the whole race.
    pub(super) fn turns_after(
        &self,
        after: u32,
        most: u32,
        choices: &str,
        game: &Game,
    ) -> Vec<Turn> {
        let last = after.saturating_add(most).min(self.now.race.turns_played());
        if last <= after {
            return Vec::new();
        }
        let from = &self.marks[(after / TURNS_PER_MARK) as usize];
        let to = self.marks.get(last.div_ceil(TURNS_PER_MARK) as usize).map_or(&self.now, |it| it);
        let seeds = game.rules.has_choices().then_some(to.seeds);
        let choices = &choices[..to.choices_made()];
        let replay = Replay::new(Moment::clone(from), to.race.turns_played(), choices, seeds);
        let skipped = (after % TURNS_PER_MARK) as usize;
        replay.with_odds(game).skip(skipped).take((last - after) as usize).collect()
    }

    /// Whether a roll so far was made with this seed. Hashing such a seed leads back to a mark,
    /// while one that is yet to be used comes to the last roll's first.
    pub(super) fn has_used(&self, racer: Racer, seed: Seed) -> bool {
        let last = self.now.seeds[racer];
        let links = successors(Some(seed), |&seed| Some(seed_before(seed)));
        let is_marked = |link| self.marks.iter().any(|mark| mark.seeds[racer] == Some(link));
        let mut links = links.take(TURNS_PER_MARK as usize).take_while(|&link| Some(link) != last);
        Some(seed) == last || links.any(is_marked)
    }
}

fn mark_if_due(marks: &mut Arc<Vec<Arc<Moment>>>, now: &Moment) {
    if now.race.turns_played().is_multiple_of(TURNS_PER_MARK) {
        Arc::make_mut(marks).push(Arc::new(now.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROLLS: usize = 450;

    /// A race that is far from over after `ROLLS` rolls.
    struct LongRace {
        game: Arc<Game>,
        proof: Proof,
        play: Play,
        progress: Progress,
        turns: Vec<Turn>,
        /// The second racer's seeds, of which half have been used.
        chain: Vec<Seed>,
    }

    fn long_race(keys: &str) -> LongRace {
        let racer = "{ name = 'Jack', moves = [{ name = 'rest', weight = 9, steps = 0 }, \
                     { name = 'step', weight = 1, steps = 1 }] }";
        let toml =
            format!("finish = 300\n{keys}\nracers = [{racer}, {}]", racer.replace("ack", "ill"));
        let game = Game::new(Rules::from_toml("long", toml.as_bytes()).unwrap());
        let links = successors(Some(Seed::from([1; 32])), |&seed| Some(seed_before(seed)));
        let mut chain: Vec<_> = links.take(2 * ROLLS).collect();
        chain.reverse();
        let proof = Proof { secret: [2; 32].into(), seeds: [None, Some(chain[0])], script: vec![] };
        let (mut play, mut progress) = (Play::new(&game.rules, &proof), Progress::default());
        let mut turns = Vec::new();
        for (roll, &seed) in chain[..ROLLS].iter().enumerate() {
            progress.seeds = game.rules.has_choices().then_some([None, Some(seed)]);
            turns.push(play.roll(progress.seeds, &game).unwrap());
            if let Some(&choice) = play.choices().get(roll % 2) {
                progress.choices += &(roll % 2).to_string();
                turns.push(play.choose(choice, &game).unwrap());
            }
        }
        progress.turns = turns.len() as u32;
        LongRace { game, proof, play, progress, turns, chain }
    }

    #[test]
    fn any_stretch_is_replayed_as_it_was_played_from_the_mark_before_it() {
        for keys in ["", "bust_on = [0]", "pieces = 3", "estate = {}"] {
            let LongRace { game, proof, play, progress, turns, .. } = long_race(keys);
            for play in [play, Play::restore(&game.rules, &proof, &progress)] {
                assert_eq!(play.marks.len(), 1 + turns.len() / 100);
                for after in [0, 1, 99, 100, 101, 200, 333, turns.len() - 1, turns.len(), 30_000] {
                    let expected: Vec<_> = turns.iter().skip(after).take(100).cloned().collect();
                    let replayed = play.turns_after(after as u32, 100, &progress.choices, &game);
                    assert_eq!(replayed, expected, "after turn {after} with `{keys}`");
                }
            }
        }
    }

    #[test]
    fn a_turn_between_marks_copies_none_of_them() {
        let LongRace { game, play: before, .. } = long_race("");
        let mut after = before.clone();
        after.roll(None, &game).unwrap();
        assert!(Arc::ptr_eq(&before.marks, &after.marks));
    }

    #[test]
    fn every_seed_that_was_used_is_known_and_no_later_one() {
        let LongRace { play, chain, .. } = long_race("bust_on = [0]");
        for (index, &seed) in chain.iter().enumerate() {
            assert_eq!(play.has_used(Racer::Second, seed), index < ROLLS, "seed {index}");
        }
        assert!(!play.has_used(Racer::First, chain[0]));
    }
}
