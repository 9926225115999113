//! A player's model against a scripted server, for tests and for fuzzing.
//!
//! The server is honest, and whoever runs it may alter its messages on the way. The stage panics
//! as soon as the model breaks one of its promises.

use std::time::Duration;

use dicerace_shared::protocol::{Event, Request, Room};
use dicerace_shared::{
    Commits, DiceKind, Effect, Proof, Race, Racer, Record, Rules, Seed, Turn, printable,
};
use serde_json::{Value, json};

use super::{Duty, Game, Memory, Output, Sighting, Verdict};

/// How far the server has come: waiting, revealing, then racing with `step - RACING` turns played.
pub(crate) const RACING: usize = 2;
const OWN_SEED: [u8; 32] = [1; 32];

/// Alters a message, or leaves it.
pub(crate) type Meddler = Box<dyn FnMut(&mut Value)>;

pub(crate) struct Stage {
    pub(crate) game: Game,
    pub(crate) truth: Record,
    pub(crate) step: usize,
    pub(crate) meddler: Meddler,
    pub(crate) silence: Duration,
    /// What the server's HTTP route gives.
    pub(crate) record: Option<Record>,
    pub(crate) sent: Vec<Request>,
    pub(crate) verdicts: Vec<Verdict>,
    /// Every turn shown, also before a crash.
    pub(crate) shown: Vec<Turn>,
    last_shown: Option<u32>,
    disk: (Memory, Vec<Sighting>),
    rules_told: Option<Rules>,
    room_told: Option<Room>,
    /// What had been told when the seed was first revealed.
    revealed_to: Option<(Rules, Room)>,
    seeds_made: u8,
}

impl Stage {
    /// Ada has the first seat, and races as the first racer.
    pub(crate) fn new(rules: &Rules, secret: u8) -> Self {
        let seeds = [Some(Seed::from(OWN_SEED)), Some([0xEE; 32].into())];
        let proof = Proof { secret: [secret; 32].into(), seeds, script: Vec::new() };
        let racers = seeds.map(|seed| seed.map(|seed| seed.commit()));
        let commits = Commits { server: proof.secret.commit(), racers };
        let names = ["Ada".into(), "Bo".into()];
        Self {
            game: Game::player(Memory::default(), &[]),
            truth: Record::new(rules, names, DiceKind::Committed, commits, proof),
            step: 0,
            meddler: Box::new(|_| {}),
            silence: Duration::ZERO,
            record: None,
            sent: Vec::new(),
            verdicts: Vec::new(),
            shown: Vec::new(),
            last_shown: None,
            disk: Default::default(),
            rules_told: None,
            room_told: None,
            revealed_to: None,
            seeds_made: 0,
        }
    }

    pub(crate) fn played(&self) -> usize {
        self.step.saturating_sub(RACING)
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.played() == self.truth.turns.len()
    }

    pub(crate) fn room(&self) -> Value {
        let (started, finished) = (self.step > 0, self.is_finished());
        let phase = ["waiting", "revealing", "racing"][self.step.min(RACING)];
        let mut race = Race::new(&self.truth.rules, &self.truth.proof);
        race.advance_to(self.played() as u32);
        let players = Racer::BOTH.map(|racer| {
            let wins = u32::from(finished && self.truth.result.winner == Some(racer));
            json!({"name": self.truth.names[racer], "racer": racer, "connected": true,
                   "ready": false, "away": false, "wins": wins})
        });
        json!({
            "type": "room", "format": 1, "watch": "K7M2-X9QP", "race": u32::from(started),
            "phase": if finished { "finished" } else { phase }, "turn_seconds": 30,
            "dice": "committed", "players": players, "ms_left": 30_000,
            "commits": started.then_some(self.truth.commits),
            "state": (self.step >= RACING).then(|| race.state()),
            "result": finished.then_some(&self.truth.result),
            "proof": finished.then_some(&self.truth.proof),
        })
    }

    /// Welcomes the player, with at most this much history.
    pub(crate) fn connect(&mut self, history: usize) {
        self.game.disconnected();
        let history = &self.truth.turns[self.played().saturating_sub(history)..self.played()];
        let (rules, room) = (&self.truth.rules, self.room());
        self.tell(json!({"type": "welcome", "player": 0, "rules": rules, "room": room, "history": history}));
    }

    /// Moves the race on, whether or not the player is connected.
    pub(crate) fn advance(&mut self) {
        let needs_player = self.step < RACING && !self.game.is_online();
        if self.is_finished() || needs_player {
            return;
        }
        self.step += 1;
        if self.step > RACING && self.game.is_online() {
            self.tell(json!(self.truth.turns[self.played() - 1]));
        }
        if (self.step <= RACING || self.is_finished()) && self.game.is_online() {
            self.tell(self.room());
        }
    }

    pub(crate) fn advance_to(&mut self, step: usize) {
        (self.step..step).for_each(|_| self.advance());
    }

    pub(crate) fn finish(&mut self) {
        self.advance_to(RACING + self.truth.turns.len());
    }

    /// Kills the client, and starts it again from what it saved.
    pub(crate) fn crash(&mut self) {
        let saved = serde_json::to_string(&self.disk).unwrap();
        let (memory, sightings): (Memory, Vec<Sighting>) = serde_json::from_str(&saved).unwrap();
        (self.game, self.last_shown) = (Game::player(memory, &sightings), None);
    }

    /// Answers the last request, if it is for history, with at most this many turns.
    pub(crate) fn give_history(&mut self, most: usize) {
        if let Some(&Request::History { race, after }) = self.sent.last() {
            let turns = self.truth.turns[..self.played()].iter().skip(after as usize).take(most);
            self.tell(json!({"type": "history", "race": race, "turns": Vec::from_iter(turns)}));
        }
    }

    pub(crate) fn tell(&mut self, mut message: Value) {
        (self.meddler)(&mut message);
        self.tell_text(&message.to_string());
    }

    pub(crate) fn tell_text(&mut self, text: &str) {
        let event = match Event::parse(text) {
            Ok(event) => event,
            Err(error) => {
                self.game.break_off(Verdict::Abandoned(error.to_string()));
                return self.carry_out();
            }
        };
        while let Some(missed) = self.game.missed_before(&event) {
            let record = self.record.clone().ok_or(Verdict::Abandoned("no record".into()));
            self.game.recover(missed, record);
            self.carry_out();
        }
        self.game.event(event, self.silence);
        self.carry_out();
        if self.game.duty() == Some(Duty::Ready) {
            self.seeds_made = self.seeds_made.wrapping_add(1);
            self.game.ready([self.seeds_made; 32].into());
            self.carry_out();
        }
    }

    pub(crate) fn carry_out(&mut self) {
        for output in self.game.outputs() {
            match output {
                Output::Save(memory) => self.disk.0 = *memory,
                Output::Witnessed(sighting) => self.disk.1.push(sighting),
                Output::ForgetSightings => {
                    (self.revealed_to, self.last_shown) = (None, None);
                    self.disk.1.clear();
                    self.shown.clear();
                }
                Output::Rules(rules) => self.rules_told = Some(rules),
                Output::Room(room) => self.room_told = Some(*room),
                Output::Send(request) => self.receive(request),
                Output::Turn { turn, .. } => {
                    let before = self.last_shown.replace(turn.turn);
                    assert!(before.is_none_or(|before| before + 1 == turn.turn), "out of order");
                    self.shown.push(turn);
                }
                Output::Concluded(conclusion) => {
                    let text = conclusion.verdict.to_string();
                    assert_eq!(printable(&text), text);
                    if conclusion.verdict == Verdict::Verified {
                        self.assert_fair(&conclusion.record.unwrap());
                    }
                    self.verdicts.push(conclusion.verdict);
                }
                _ => {}
            }
        }
    }

    fn receive(&mut self, request: Request) {
        let Memory { pledge, terms, .. } = &self.disk.0;
        match request {
            Request::Ready { commit, .. } => {
                assert_eq!(commit, Some(pledge.expect("the seed is saved first").seed.commit()));
                assert!(!self.disk.0.is_mid_race(), "a race went without a verdict");
                let is_spent = |it: &Request| matches!(it, Request::Reveal { seed, .. } if Some(seed.commit()) == commit);
                assert!(
                    self.seeds_made == 0 || !self.sent.iter().any(is_spent),
                    "a seed served twice"
                );
            }
            Request::Reveal { seed, .. } => {
                let terms = terms.as_ref().filter(|terms| terms.revealed).expect("terms are saved");
                assert_eq!(terms.commits.racers[terms.side.unwrap()], Some(seed.commit()));
                let told = self.rules_told.clone().zip(self.room_told.clone());
                self.revealed_to = self.revealed_to.take().or(told);
            }
            _ => {}
        }
        self.sent.push(request);
    }

    /// What "verified" promises, worked out without the model.
    fn assert_fair(&self, record: &Record) {
        assert_eq!(record.verify(), Ok(()));
        assert_eq!(record.dice, DiceKind::Committed);
        if let Some((rules, room)) = &self.revealed_to {
            assert_eq!((&record.rules, Some(record.commits)), (rules, room.commits));
        }
        let is_own = |seed: &Seed| <[u8; 32]>::from(*seed)[0] <= self.seeds_made;
        assert!(record.proof.seeds.iter().flatten().any(is_own));
        let fair: Vec<_> = Race::new(&record.rules, &record.proof).collect();
        for shown in &self.shown {
            let mut shown = shown.clone();
            (shown.race, shown.odds, shown.auto) = (1, None, false);
            shown.effects.retain(|effect| *effect != Effect::Unknown);
            assert_eq!(shown, fair[shown.turn as usize - 1]);
        }
    }

    /// Runs one of the things that befall an honest race, as a byte chooses.
    pub(crate) fn befall(&mut self, byte: u8) {
        let amount = usize::from(byte >> 4);
        match byte & 15 {
            0 => self.game.disconnected(),
            1 | 2 => self.connect(amount),
            3 => self.crash(),
            4 => self.give_history(amount),
            // A power cut.
            5 if self.step > 0 => {
                self.game.disconnected();
                self.step = self.step.saturating_sub(amount % 4).max(1);
            }
            6 if self.game.is_online() => self.tell(self.room()),
            7 => self.game.roll(),
            8 => self.game.retry(),
            _ => self.advance(),
        }
        self.carry_out();
    }
}

/// The JSON pointer of every number, string, boolean, null and empty list in a message.
pub(crate) fn leaves(value: &Value) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    if inner.is_empty() {
        return vec![String::new()];
    }
    let below = |(key, it)| leaves(it).into_iter().map(move |rest| format!("/{key}{rest}"));
    inner.into_iter().flat_map(below).collect()
}

/// Changes a leaf to another value that is likely to parse. `way` chooses among them.
pub(crate) fn alter(leaf: &mut Value, way: u8) {
    const WORDS: [&str; 10] = [
        "test",
        "committed",
        "waiting",
        "revealing",
        "racing",
        "finished",
        "forfeit",
        "tie",
        "cap",
        "\x1b[2J",
    ];
    *leaf = match (&*leaf, way) {
        (Value::Null, _) => json!(way & 1),
        (_, 255) => Value::Null,
        (Value::Number(_), 254) => json!(u32::MAX),
        (Value::Number(number), _) => json!(number.as_i64().unwrap_or(0) ^ (i64::from(way) + 1)),
        (Value::Bool(it), _) => json!(!it),
        (Value::String(hex), _) if hex.len() == 64 => json!(format!("{:064x}", way)),
        (Value::String(_), _) => json!(WORDS[usize::from(way) % WORDS.len()]),
        _ => json!([way]),
    };
}
