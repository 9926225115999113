//! Three people and a room, and everything that can befall them without anybody lying.

use std::collections::VecDeque;
use std::time::Duration;

use dicerace_shared::protocol::{Create, Request};
use dicerace_shared::{Level, Seed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::venue::{GAMES, Venue};
use crate::clock::{HOUR, MINUTE, Millis, SECOND};
use crate::model::rig::{Rig, Sent};
use crate::model::{Command, Input, Prompt, Role, Verdict};

/// No race in these games comes near this many rolls.
pub(super) const CHAIN: u32 = 100;
const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];

pub(super) struct Person {
    pub(super) rig: Rig,
    pub(super) seeds: Vec<Seed>,
    connection: Option<usize>,
    /// What is on its way to the server.
    requests: VecDeque<Request>,
    fetching: Option<u32>,
    asleep_for: Option<Millis>,
    pub(super) verdicts: Vec<Verdict>,
    /// What they went through, as the steps of a scenario, if that is wanted.
    pub(super) steps: Option<Vec<Value>>,
}

pub(super) struct Evening {
    pub(super) venue: Venue,
    pub(super) people: [Person; 3],
    random: Xoshiro256PlusPlus,
}

impl Evening {
    /// Cy starts out watching.
    pub(super) fn new(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut create = Create::new("");
        create.turn_seconds = [0, 5, 30].choose(&mut random).copied();
        create.best_of = random.random_ratio(1, 4).then_some(3);
        create.computer = (seed % 9 == 8).then_some(Level::Good);
        let people = NAMES.map(|name| {
            let seeds = Vec::from_iter((0..30).map(|_| Seed::from(random.random::<[u8; 32]>())));
            Person {
                rig: Rig::new(name, name == "Cy", CHAIN, seeds.clone()),
                seeds,
                connection: None,
                requests: VecDeque::new(),
                fetching: None,
                asleep_for: None,
                verdicts: Vec::new(),
                steps: None,
            }
        });
        let secrets = Xoshiro256PlusPlus::from_rng(&mut random);
        Self { venue: Venue::new(seed as usize % GAMES.len(), &create, secrets), people, random }
    }

    /// Something happens: mostly that one person gets a little further.
    pub(super) fn happen(&mut self, with_power_cuts: bool) {
        let who = self.random.random_range(0..NAMES.len());
        match self.random.random_range(0..200) {
            0..=3 => self.drop_connection(who),
            4..=5 => self.reload(who),
            6..=8 => drop(self.people[who].asleep_for.get_or_insert(0)),
            9 => self.venue.restart(0),
            10..=11 if with_power_cuts => self.venue.restart(self.random.random_range(1..5)),
            // A proxy closes the connection, or the server finds it silent.
            12..=13 => {
                self.people[who].connection.into_iter().for_each(|it| self.venue.disconnect(it))
            }
            14..=21 => {
                let spans = [SECOND / 4, 3 * SECOND, 6 * SECOND, 31 * SECOND, 11 * MINUTE, HOUR];
                let span = *spans.choose(&mut self.random).unwrap();
                self.pass(span);
            }
            22..=33 => self.whim(who),
            34..=50 => self.deliver_request(who),
            51..=70 => drop(self.deliver_event(who)),
            _ => self.get_on(who),
        }
    }

    /// The person wakes, or else does all that is waiting for them.
    pub(super) fn get_on(&mut self, who: usize) {
        let person = &mut self.people[who];
        if let Some(span) = person.asleep_for {
            if self.random.random_ratio(1, 3) {
                person.asleep_for = None;
                self.apply(who, || json!({"sleep": span}), |rig| rig.sleep(millis(span)));
            }
            return;
        }
        if let Some(race) = person.fetching.take() {
            let answer = match self.venue.record(race) {
                _ if self.random.random_ratio(1, 4) => json!("unavailable"),
                Some(record) => json!(record),
                None => json!("missing"),
            };
            return self.apply(who, || json!({"record": answer}), |rig| rig.fetched(&answer));
        }
        if person.connection.is_none() {
            self.connect(who);
        }
        while self.deliver_event(who) {}
        self.answer_prompt(who);
        while !self.people[who].requests.is_empty() {
            self.deliver_request(who);
        }
    }

    /// What was on its way is lost, and the server may not notice.
    pub(super) fn drop_connection(&mut self, who: usize) {
        if self.people[who].asleep_for.is_none() {
            self.hang_up(who);
            self.apply(who, || json!({"drop": true}), |rig| rig.feed(Input::Dropped));
        }
    }

    pub(super) fn reload(&mut self, who: usize) {
        if self.people[who].asleep_for.is_none() {
            self.hang_up(who);
            self.people[who].fetching = None;
            self.apply(who, || json!({"reload": true}), Rig::reload);
        }
    }

    fn hang_up(&mut self, who: usize) {
        self.people[who].requests.clear();
        if let Some(connection) = self.people[who].connection.take()
            && self.random.random_ratio(3, 4)
        {
            self.venue.disconnect(connection);
        }
    }

    fn connect(&mut self, who: usize) {
        let Person { rig, connection, steps, .. } = &mut self.people[who];
        *connection = self.venue.connect(&rig.ticket, rig.model.role() == Role::Playing);
        if connection.is_none() {
            // A scenario has no word for this, so it ends here.
            steps.iter_mut().for_each(|steps| steps.push(Value::Null));
            rig.feed(Input::SeatLost);
        }
    }

    fn pass(&mut self, span: Millis) {
        self.venue.pass(span);
        for who in 0..NAMES.len() {
            match &mut self.people[who].asleep_for {
                Some(slept) => *slept += span,
                None => self.apply(who, || json!({"wait": span}), |rig| rig.wait(millis(span))),
            }
        }
    }

    fn deliver_request(&mut self, who: usize) {
        let person = &mut self.people[who];
        if let Some((request, connection)) = person.requests.pop_front().zip(person.connection) {
            self.venue.receive(connection, request);
            self.venue.pass(0);
        }
    }

    fn deliver_event(&mut self, who: usize) -> bool {
        let person = &self.people[who];
        let Some(index) = person.connection.filter(|_| person.asleep_for.is_none()) else {
            return false;
        };
        let connection = &mut self.venue.connections[index];
        let Some(event) = connection.events.pop_front() else {
            if !connection.is_open {
                self.drop_connection(who);
            }
            return false;
        };
        self.apply(who, || json!({"hear": event}), |rig| rig.feed(Input::Event(event.clone())));
        true
    }

    fn answer_prompt(&mut self, who: usize) {
        let model = &self.people[who].rig.model;
        match (model.prompt(), model.question()) {
            (_, Some((_, board))) => {
                let choice = *board.choices.choose(&mut self.random).unwrap();
                let command = Command::Choose(choice);
                self.apply(who, || json!({"choose": choice}), |rig| rig.obey(command));
            }
            (Some(Prompt::Ready), _) => self.command(who, "ready", Command::Ready),
            (Some(_), _) => self.command(who, "roll", Command::Roll),
            (None, _) => {}
        }
    }

    fn whim(&mut self, who: usize) {
        let allowed = self.people[who].rig.model.allowed();
        let (id, game) = GAMES.choose(&mut self.random).unwrap();
        let change = Command::Change { id: id.to_string(), rules: Some(game.rules.clone()) };
        let whims = [
            (allowed.claim, "claim", Command::Claim),
            (allowed.dismiss, "dismiss", Command::Dismiss),
            (allowed.resign && self.random.random_ratio(1, 4), "resign", Command::Resign),
            (allowed.unready, "unready", Command::Unready),
            (allowed.step_down, "step_down", Command::StepDown),
            (allowed.queue, "queue", Command::Queue),
            (allowed.unqueue, "unqueue", Command::Unqueue),
            (allowed.change, "change", change),
        ];
        let whims = Vec::from_iter(whims.into_iter().filter(|(is_allowed, ..)| *is_allowed));
        let is_awake = self.people[who].asleep_for.is_none();
        if let Some((_, name, command)) = whims.choose(&mut self.random).filter(|_| is_awake) {
            self.command(who, name, command.clone());
        }
    }

    fn command(&mut self, who: usize, name: &str, command: Command) {
        let step = || if name == "change" { Value::Null } else { json!({"do": name}) };
        self.apply(who, step, |rig| rig.obey(command));
    }

    fn apply(&mut self, who: usize, step: impl FnOnce() -> Value, input: impl FnOnce(&mut Rig)) {
        let person = &mut self.people[who];
        input(&mut person.rig);
        let verdicts = std::mem::take(&mut person.rig.verdicts);
        let sent = person.rig.take_sent();
        if let Some(steps) = &mut person.steps {
            let mut step = step();
            if let Some(step) = step.as_object_mut() {
                let out = sent.iter().map(Sent::to_json);
                let out = out.filter(|it| it != "save" && it["type"] != "history");
                step.insert("out".into(), out.collect());
                step.extend(verdicts.last().map(|it| ("verdict".into(), json!(it.word()))));
            }
            steps.push(step);
        }
        for sent in sent {
            match sent {
                Sent::Request(request) => self.people[who].requests.push_back(request),
                Sent::Fetch(missed) => self.people[who].fetching = Some(missed.race),
                Sent::Reconnect => self.hang_up(who),
                Sent::Save => {}
            }
        }
        if verdicts.iter().any(|verdict| !verdict.is_good()) {
            self.start_again(who, verdicts.iter().any(|it| matches!(it, Verdict::Abandoned(_))));
        }
        self.people[who].verdicts.extend(verdicts);
    }

    /// A bad verdict ends a session. One whose race is lost also gives up its saved seat.
    fn start_again(&mut self, who: usize, is_lost: bool) {
        self.hang_up(who);
        let person = &mut self.people[who];
        person.steps.iter_mut().for_each(|steps| steps.push(Value::Null));
        person.fetching = None;
        if is_lost {
            person.rig.forget();
        }
        person.rig.reload();
    }
}

fn millis(span: Millis) -> Duration {
    Duration::from_millis(span)
}
