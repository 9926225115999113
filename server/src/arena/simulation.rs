//! Arenas through seeded schedules of joins, drops, orders, failed writes and restarts.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use dicerace_shared::protocol::CreateArena;
use dicerace_shared::{Outcome, Racer, Reason, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::pairing::PATIENCE;
use super::results::PAUSE;
use super::*;

struct Class {
    arena: Arena,
    /// What the database holds: the arena as JSON, and each result by number.
    stored: (String, BTreeMap<u32, RaceResult>),
    connected: BTreeSet<PlayerId>,
    /// How each room has ended, whether or not the arena has heard.
    endings: Vec<Ending>,
    now: Millis,
    codes: Cell<u64>,
    random: RefCell<Xoshiro256PlusPlus>,
}

fn token(number: usize) -> Token {
    Token::from([number as u8; 16])
}

impl Class {
    fn new(seed: u64) -> Self {
        let saved = Saved::new(&CreateArena::new("hill", token(255), 120)).unwrap();
        let [code, watch] = [1, 2].map(Code::from_bits);
        let (setup, stored) =
            (Setup { id: 1, code, watch, epoch: 0 }, serde_json::to_string(&saved));
        let game = Game::new(Rules::built_in("hill").unwrap());
        Self {
            arena: Arena { setup, game, saved: saved.into(), used_at: 0, up_since: 0 },
            stored: (stored.unwrap(), BTreeMap::new()),
            connected: BTreeSet::new(),
            endings: Vec::new(),
            now: 1000 * SECOND,
            codes: Cell::new(10),
            random: RefCell::new(Xoshiro256PlusPlus::seed_from_u64(seed)),
        }
    }

    fn pick(&self, count: usize) -> usize {
        self.random.borrow_mut().random_range(0..count.max(1))
    }

    /// One write in twenty fails, and half of those land all the same.
    fn step(&mut self, input: Input, may_fail: bool) {
        let (mut next, mut additions) = (self.arena.clone(), Additions::default());
        let new_code =
            || Code::from_bits(self.codes.replace(self.codes.get() + 1) * 2 + self.pick(2) as u64);
        let is_connected = |player| self.connected.contains(&player);
        let world = World { now: self.now, is_connected: &is_connected, new_code: &new_code };
        let is_tick = matches!(input, Input::Tick);
        if next.step(input, world, &mut additions).is_err() {
            return assert_eq!(next.saved, self.arena.saved);
        }
        if is_tick {
            self.check_pairings(&next);
        }
        let fate = if may_fail { self.pick(40) } else { 2 };
        if fate != 0 && !Arc::ptr_eq(&next.saved, &self.arena.saved) {
            self.stored.0 = serde_json::to_string(&next.saved).unwrap();
            self.stored.1.extend(additions.results.into_iter().map(|it| (it.number, it)));
        }
        if fate > 1 {
            self.arena = next;
        }
    }

    fn check_pairings(&self, next: &Arena) {
        let (before, players) = (&self.arena.saved, &self.arena.saved.players);
        let is_present = |it: &PlayerId| {
            self.connected.contains(it) && !players[*it].paused && !players[*it].removed
        };
        let has_waited = |player: PlayerId| self.now >= players[player].free_at + PATIENCE;
        let present = (0..players.len()).filter(is_present).count();
        let new = &next.saved.pairings[before.pairings.len()..];
        assert!(new.is_empty() || next.saved.bell > Some(self.now) && !before.has_rung);
        for pairing in new {
            let people = Vec::from_iter(pairing.players.into_iter().flatten());
            assert!(people.iter().all(|it| is_present(it) && players[*it].free_at <= self.now));
            let is_last_resort = match people[..] {
                [first, second] => players[first].last_rival == Some(second),
                _ => true,
            };
            assert!(!is_last_resort || present <= 3 || people.iter().all(|&it| has_waited(it)));
            let firsts = pairing.players.map(|it| it.map_or(0, |it| players[it].firsts));
            assert!(firsts[0] <= firsts[1]);
        }
        let mut paired =
            Vec::from_iter(next.saved.pairings.iter().flat_map(|it| it.players).flatten());
        let is_idle = |it: &PlayerId| is_present(it) && has_waited(*it) && !paired.contains(it);
        let is_running = next.phase() == ArenaPhase::Running;
        assert!(!is_running || !(0..players.len()).any(|it| is_idle(&it)));
        paired.sort_unstable();
        assert!(paired.windows(2).all(|pair| pair[0] != pair[1]), "somebody is in two races");
    }

    fn end_a_race(&mut self, may_fail: bool) {
        let pairings = &self.arena.saved.pairings;
        let Some(room) = pairings.get(self.pick(pairings.len())).map(Pairing::code) else { return };
        if self.endings.iter().all(|ending| ending.room != room) {
            let winner = Racer::BOTH.get(self.pick(3)).copied();
            let reason = if winner.is_some() { Reason::Finish } else { Reason::Tie };
            let race = (self.pick(10) > 0).then_some((Outcome { winner, reason }, 9));
            let absent = [(); 2].map(|()| self.pick(15) == 0);
            self.endings.push(Ending { room, race, absent, skill: Default::default() });
        }
        let ending = self.endings.iter().find(|ending| ending.room == room).unwrap();
        self.step(Input::Ended(ending.clone()), may_fail);
    }

    fn happen(&mut self, size: usize) {
        let (person, player) = (self.pick(size), self.pick(self.arena.saved.players.len()));
        match self.pick(200) {
            0..=39 => {
                self.step(Input::Enter { token: token(person), name: Some("Sam".into()) }, true);
                if let Role::Player(player) = self.arena.role_of(Some(&token(person))) {
                    self.connected.insert(player);
                }
            }
            40..=44 => drop(self.connected.remove(&player)),
            45..=46 if self.connected.contains(&player) => {
                self.step(Input::Pause(player, true), true)
            }
            47 => self.restart(),
            48..=52 => self.step(Input::Order(Order::Start), true),
            53 => {
                let remove = Order::Remove { player: player as u32 };
                let order = [Order::Lock, Order::Unlock, remove][self.pick(3)].clone();
                self.step(Input::Order(order), true);
            }
            54..=59 if !self.endings.is_empty() => {
                let heard_again = self.endings[self.pick(self.endings.len())].clone();
                self.step(Input::Ended(heard_again), true);
            }
            60..=109 => self.end_a_race(true),
            _ => {
                self.now += self.pick(PAUSE as usize / 2) as Millis;
                self.step(Input::Tick, true);
            }
        }
    }

    fn restart(&mut self) {
        self.arena.saved = serde_json::from_str(&self.stored.0).unwrap();
        self.connected.clear();
    }
}

#[test]
fn every_race_counts_once_and_nobody_is_left_waiting() {
    let mut counted = 0;
    for seed in 0..300 {
        let mut class = Class::new(seed);
        (0..500).for_each(|_| class.happen(1 + seed as usize % 30));
        class.restart();
        class.step(Input::Order(Order::End), false);
        while class.arena.phase() != ArenaPhase::Finished {
            class.end_a_race(false);
        }
        let saved = &class.arena.saved;
        let results =
            Vec::from_iter(class.stored.1.values().filter(|it| it.number <= saved.results));
        let rooms = BTreeSet::from_iter(results.iter().map(|result| result.watch));
        let run = class.endings.iter().filter(|ending| ending.race.is_some()).count();
        assert_eq!([results.len(), rooms.len(), saved.results as usize], [run; 3], "seed {seed}");
        assert_eq!(saved.tally.wins.iter().sum::<u32>() + saved.tally.ties, saved.results);
        for (id, player) in saved.players.iter().enumerate() {
            let own = results.iter().filter(|result| result.players.contains(&Some(id)));
            let points = own.clone().map(|result| match result.outcome.winner {
                None => 1,
                Some(winner) => 2 * u32::from(result.players[winner] == Some(id)),
            });
            assert_eq!((points.sum::<u32>(), own.count() as u32), (player.points, player.races));
        }
        let names = BTreeSet::from_iter(saved.players.iter().map(|player| &player.name));
        assert_eq!(names.len(), saved.players.len());
        counted += run;
    }
    assert!(counted > 5000, "{counted}");
}

#[test]
fn rivals_are_neighbours_in_the_standings() {
    let mut class = Class::new(0);
    for (player, points) in [0, 9, 1, 8, 5, 4].into_iter().enumerate() {
        class.step(Input::Enter { token: token(player), name: Some("Sam".into()) }, false);
        class.arena.saved_mut().players[player].points = points;
        class.connected.insert(player);
    }
    class.step(Input::Order(Order::Start), false);
    class.step(Input::Tick, false);
    let pairs = class.arena.saved.pairings.iter().map(|it| it.players.into_iter().flatten());
    let pairs = Vec::from_iter(pairs.map(BTreeSet::from_iter));
    assert_eq!(pairs, [[1, 3], [4, 5], [0, 2]].map(BTreeSet::from));
}
