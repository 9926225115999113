//! A race from start to finish: ready, reveal, roll.

use std::sync::Arc;

use dicerace_shared::protocol::{ErrorCode, Phase, Refusal};
use dicerace_shared::{Commit, Commits, DiceKind, Proof, Race, Racer, Seat, Seed};

use super::view::annotate;
use super::{Output, Ready, Room, SavedRace, TurnSet, World};
use crate::clock::Millis;

impl Room {
    pub(super) fn ready(
        &mut self,
        seat: Seat,
        number: u32,
        commit: Option<Commit>,
        world: World<'_>,
    ) -> Result<Output, Refusal> {
        let was_accepted = self.part_in(seat, number).is_some_and(|(race, racer)| {
            race.dice == DiceKind::Test || race.commits.racers[racer] == commit
        });
        if was_accepted {
            return Ok(Output::Repeated);
        }
        if !self.is_between_races() {
            return Err(Refusal::new(ErrorCode::WrongPhase, "A race is under way."));
        }
        let next = self.race_number().saturating_add(1);
        if number != next {
            return Err(Refusal::new(ErrorCode::Stale, format_args!("The next race is {next}.")));
        }
        if self.ready[seat].replace(Ready { commit }).is_some() {
            return Ok(Output::Repeated);
        }
        if self.ready[seat.other()].is_some() {
            self.begin_race(number, world);
        }
        Ok(Output::Nothing)
    }

    pub(super) fn reveal(
        &mut self,
        seat: Seat,
        number: u32,
        seed: Seed,
        now: Millis,
    ) -> Result<Output, Refusal> {
        let part = self.part_in(seat, number);
        if part.is_some_and(|(race, racer)| race.proof.seeds[racer] == Some(seed)) {
            return Ok(Output::Repeated);
        }
        if self.phase() != Phase::Revealing {
            return Err(Refusal::new(ErrorCode::WrongPhase, "No seed is awaited."));
        }
        let (race, racer) = part.ok_or_else(|| self.wrong_race())?;
        if race.commits.racers[racer] != Some(seed.commit()) {
            return Err(Refusal::new(ErrorCode::BadReveal, "The seed does not match your commit."));
        }
        self.change_race(|race| race.proof.seeds[racer] = Some(seed));
        self.start_once_seeded(now);
        Ok(Output::Nothing)
    }

    pub(super) fn roll(
        &mut self,
        seat: Seat,
        number: u32,
        turn: u32,
        now: Millis,
    ) -> Result<Output, Refusal> {
        if let Some(player) = &mut self.saved.players[seat] {
            player.away = false;
        }
        let Some(mover) = self.mover() else {
            return Err(Refusal::new(ErrorCode::WrongPhase, "No race is running."));
        };
        let (_, racer) = self.part_in(seat, number).ok_or_else(|| self.wrong_race())?;
        let next = self.saved.turns + 1;
        if turn != next {
            return Err(Refusal::new(ErrorCode::Stale, format_args!("The next turn is {next}.")));
        }
        if racer != mover {
            let name = &self.setup.game.rules.racers[mover].name;
            return Err(Refusal::new(ErrorCode::NotYourTurn, format_args!("It is {name}'s turn.")));
        }
        Ok(self.play_turn(now))
    }

    pub(super) fn play_turn(&mut self, now: Millis) -> Output {
        let Some(engine) = &mut self.engine else { return Output::Nothing };
        let Some(turn) = engine.next() else { return Output::Nothing };
        self.saved.turns = turn.turn;
        if let Some(outcome) = engine.outcome() {
            self.finish_race(outcome.winner);
        }
        self.restart_timer(now);
        Output::Played(annotate(turn, self.race_number(), &self.setup.game, &self.saved.auto))
    }

    pub(super) fn finish_race(&mut self, winner: Option<Racer>) {
        self.change_race(|race| race.finished = true);
        if let Some(player) = winner.and_then(|racer| self.player_of(racer)) {
            player.wins = player.wins.saturating_add(1);
        }
        for seat in &mut self.saved.players {
            seat.take_if(|player| player.has_left);
        }
    }

    pub(super) fn wrong_race(&self) -> Refusal {
        Refusal::new(ErrorCode::Stale, format_args!("This is race {}.", self.race_number()))
    }

    /// The room's race and this seat's side in it, if it is race `number` and they are in it.
    fn part_in(&self, seat: Seat, number: u32) -> Option<(&SavedRace, Racer)> {
        let race = self.saved.race.as_deref().filter(|race| race.number == number)?;
        let player = self.saved.players[seat].as_ref().filter(|player| player.has_raced)?;
        Some((race, player.racer))
    }

    fn begin_race(&mut self, number: u32, world: World<'_>) {
        let mut names: [Arc<str>; 2] = Default::default();
        let mut promised = [None; 2];
        for (player, ready) in self.saved.players.iter_mut().zip(&mut self.ready) {
            let Some(player) = player else { continue };
            if number > 1 {
                player.racer = player.racer.other();
            }
            (player.has_raced, player.away) = (true, false);
            names[player.racer] = player.name.clone();
            promised[player.racer] = ready.take().and_then(|ready| ready.commit);
        }
        let (dice, proof, racers) = match world.test_dice {
            Some(test_dice) => (DiceKind::Test, test_dice.proof(number.into()), [None; 2]),
            None => {
                let proof =
                    Proof { secret: (world.new_secret)(), seeds: [None; 2], script: vec![] };
                (DiceKind::Committed, proof, promised)
            }
        };
        let commits = Commits { server: proof.secret.commit(), racers };
        let race = SavedRace { number, names, dice, commits, proof, finished: false };
        self.saved.race = Some(race.into());
        (self.saved.turns, self.saved.auto, self.engine) = (0, TurnSet::default(), None);
        self.restart_timer(world.now);
        self.start_once_seeded(world.now);
    }

    fn start_once_seeded(&mut self, now: Millis) {
        if let Some(race) = self.saved.race.as_ref().filter(|race| race.has_every_seed()) {
            self.engine = Some(Race::new(&self.setup.game.rules, &race.proof));
            self.restart_timer(now);
        }
    }

    fn change_race(&mut self, change: impl FnOnce(&mut SavedRace)) {
        if let Some(race) = &mut self.saved.race {
            change(Arc::make_mut(race));
        }
    }
}
