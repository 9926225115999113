//! What each event of a schedule does: mostly what a good client would, and sometimes anything.

use std::iter::successors;
use std::sync::LazyLock;

use dicerace_shared::protocol::{Join, Phase, Queue, Request, Token, Watch};
use dicerace_shared::{Choice, Racer, Seed};

use super::{GAME_IDS, NextWrite, PEOPLE, Simulation};
use crate::clock::{MINUTE, SECOND};

const LINKS: usize = 1000;

/// For each person, the commit and then the seed of each roll.
static CHAINS: LazyLock<[Vec<Seed>; PEOPLE]> = LazyLock::new(|| {
    std::array::from_fn(|person| {
        let hash = |seed: &Seed| Some(<[u8; 32]>::from(seed.commit()).into());
        let mut chain: Vec<_> =
            successors(Some([person as u8; 32].into()), hash).take(LINKS).collect();
        chain.reverse();
        chain
    })
});

impl Simulation {
    pub(super) fn act(&mut self, person: usize, action: u8) {
        let (race, turn) = (self.room.race_number(), self.room.progress.turns + 1);
        let request = match action {
            0..=2 => return self.pass(SECOND),
            3..=5 => return self.pass(31 * SECOND),
            6 => return self.pass(11 * MINUTE),
            7 => return self.restart(),
            8..=9 => return self.next_write = NextWrite::Fails,
            10 => return self.next_write = NextWrite::LandsUnacknowledged,
            11..=12 => return self.disconnect(person),
            13 => Request::Leave,
            14..=16 => self.last_requests[person].clone().unwrap_or(Request::Unqueue),
            17 => Request::Roll { race, turn: turn + 1 },
            18 => Request::RevealFor { race, turn, seed: self.coming_seed(person, 1) },
            19 => Request::Choose { race, turn, choice: Choice::Hold },
            20 => Request::Ready { race: race + 1, commit: None },
            21 => Request::Unready,
            22 => Request::Resign { race },
            23..=25 => Request::Claim { race, turn },
            26..=27 => Request::Dismiss,
            28 => Request::Change { rules: GAME_IDS[(race as usize + person) % 6].into() },
            29 => Request::StepDown,
            30 => Request::Unqueue,
            31 => Request::Say { text: "Hello".into() },
            32 => self.join(person, action),
            _ => return self.do_the_sensible_thing(person, action),
        };
        self.ask(person, request);
    }

    fn do_the_sensible_thing(&mut self, person: usize, action: u8) {
        let Some(member) = self.members[person] else {
            self.ask(person, self.join(person, action));
            if self.members[person].is_none() {
                self.ask(person, Request::Watch(Watch::new("")));
            }
            return;
        };
        if member.seat.is_none() {
            let mut queue = Queue::new("", name_of(person));
            queue.token = Some(token_of(person));
            return self.ask(person, Request::Queue(queue));
        }
        let (race, turn) = (self.room.race_number(), self.room.progress.turns + 1);
        let choices = self.room.running().map(|play| play.choices()).unwrap_or_default();
        let seed = self.coming_seed(person, 0);
        let request = match self.room.phase() {
            Phase::Revealing => Request::Reveal { race, seed },
            Phase::Racing if choices.is_empty() => {
                self.ask(person, Request::RevealFor { race, turn, seed });
                Request::Roll { race, turn }
            }
            Phase::Racing => {
                Request::Choose { race, turn, choice: choices[usize::from(action) % choices.len()] }
            }
            _ => {
                let (commit, changes) = (CHAINS[person][1].commit(), self.room.saved.changes);
                Request::ReadyFor { race: race + 1, commit: Some(commit), changes }
            }
        };
        self.ask(person, request);
    }

    fn ask(&mut self, person: usize, request: Request) {
        self.last_requests[person] = Some(request.clone());
        self.send(person, request);
    }

    fn join(&self, person: usize, action: u8) -> Request {
        let mut join = Join::new("", name_of(person));
        join.token = Some(token_of(person));
        join.racer = Some(Racer::BOTH[usize::from(action % 2)]);
        Request::Join(join)
    }

    /// The seed of the coming roll, or of one that many later.
    fn coming_seed(&self, person: usize, later: usize) -> Seed {
        let rolls = self.room.progress.turns as usize - self.room.progress.choices.len();
        CHAINS[person][(rolls + 1 + later) % LINKS]
    }
}

fn name_of(person: usize) -> String {
    format!("Person {person}")
}

fn token_of(person: usize) -> Token {
    Token::from([person as u8; 16])
}
