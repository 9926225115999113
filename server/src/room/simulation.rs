//! Drives a room and a real database through any schedule of events, checking the invariants after
//! each. The tests give it seeded schedules, and the fuzzer its own.
#![allow(unreachable_pub, reason = "exported only for the fuzzer")]

use std::cell::Cell;
use std::sync::LazyLock;

use dicerace_shared::protocol::{Code, Join, Phase, Request, Token};
use dicerace_shared::{Racer, Reason, Seat, Seed, Turn};

use super::{Input, Output, Room, Saved, Step, World, record};
use crate::clock::{HOUR, MINUTE, Millis, SECOND};
use crate::games::Games;
use crate::net::decode;
use crate::store::{Change, Database};

const PEOPLE: usize = 3;
const CODES: [u64; 2] = [1, 2];

static GAMES: LazyLock<Games> = LazyLock::new(|| Games::new(Vec::new()));

/// Plays a schedule, and panics if an invariant breaks. Returns how many races were run to the end.
///
/// Each byte is an event, except that a `{` begins a raw message which runs to the end of the line.
pub fn run_schedule(schedule: &[u8]) -> u32 {
    let Some((&first, mut rest)) = schedule.split_first() else { return 0 };
    let mut simulation = Simulation::new(first);
    let mut person = 0;
    while let Some(&event) = rest.first() {
        let mut length = 1;
        if event == b'{' {
            length = rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
            if let Ok(request) = decode(&String::from_utf8_lossy(&rest[..length])) {
                simulation.send(person, &request);
            }
        } else {
            person = usize::from(event) % PEOPLE;
            simulation.act(person, event / PEOPLE as u8);
        }
        simulation.check();
        rest = &rest[length..];
    }
    simulation.races_run
}

/// What becomes of the next write.
#[derive(Clone, Copy, PartialEq)]
enum Write {
    Succeeds,
    Fails,
    LandsUnacknowledged,
}

struct Simulation {
    database: Database,
    room: Room,
    matches_store: bool,
    next_write: Write,
    now: Millis,
    secrets_made: Cell<u8>,
    /// The person connected to each seat.
    seated: [Option<usize>; 2],
    last_requests: [Option<Request>; PEOPLE],
    /// The latest race in which turns were announced, with those turns.
    announced: (u32, Vec<Turn>),
    races_run: u32,
}

impl Simulation {
    fn new(variant: u8) -> Self {
        let game = ["hill", "hill", "hill", "investors"][usize::from(variant % 4)];
        let turn_seconds = [30, 5, 0][usize::from(variant % 3)];
        let (now, codes) = (1000 * HOUR, CODES.map(Code::from_bits));
        let mut database = Database::in_memory().unwrap();
        assert!(database.create_room(codes, &GAMES.offered()[game], turn_seconds, now).unwrap());
        Self {
            room: database.room(codes[0], &GAMES, now, now).unwrap().unwrap(),
            database,
            matches_store: true,
            next_write: Write::Succeeds,
            now,
            secrets_made: Cell::new(0),
            seated: [None; 2],
            last_requests: Default::default(),
            announced: (0, Vec::new()),
            races_run: 0,
        }
    }

    fn act(&mut self, person: usize, action: u8) {
        let (race, turn) = (self.room.race_number(), self.room.saved.turns + 1);
        let seed = |race: u32| Seed::from([race as u8 ^ (person as u8) << 6; 32]);
        let request = match action {
            0..=2 => return self.pass(SECOND),
            3..=5 => return self.pass(31 * SECOND),
            6 => return self.pass(11 * MINUTE),
            7 => return self.restart(),
            8..=9 => return self.next_write = Write::Fails,
            10 => return self.next_write = Write::LandsUnacknowledged,
            11..=12 => return self.disconnect(person),
            13 => Request::Leave,
            14..=17 => self.last_requests[person].clone().unwrap_or(Request::Ping),
            18 => Request::Roll { race, turn: turn + 1 },
            19 => Request::Reveal { race, seed: seed(race + 1) },
            20..=21 => Request::Ready { race: race + 1, commit: None },
            _ if self.seat_of(person).is_none() || action == 22 => {
                let mut join = Join::new("", format!("Person {person}"));
                join.token = Some(Token::from([person as u8; 16]));
                join.racer = Some(Racer::BOTH[usize::from(action % 2)]);
                Request::Join(join)
            }
            _ => match self.room.phase() {
                Phase::Revealing => Request::Reveal { race, seed: seed(race) },
                Phase::Racing => Request::Roll { race, turn },
                _ => Request::Ready { race: race + 1, commit: Some(seed(race + 1).commit()) },
            },
        };
        self.send(person, &request);
        self.last_requests[person] = Some(request);
    }

    fn seat_of(&self, person: usize) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.seated[seat] == Some(person))
    }

    fn send(&mut self, person: usize, request: &Request) {
        if let Request::Join(Join { name, token, racer, .. }) = request.clone() {
            self.disconnect(person);
            let token = token.unwrap_or([9; 16].into());
            self.apply(person, Input::Join { name, token, racer });
        } else if let Request::History { race, after } = *request {
            let turns = self.room.history(race, after).map(|history| history.turns);
            assert!(
                turns.unwrap_or_default().iter().all(|turn| turn.turn <= self.room.saved.turns)
            );
        } else if let Some(input) =
            self.seat_of(person).and_then(|seat| Input::from_player(seat, request))
        {
            self.apply(person, input);
        }
    }

    fn disconnect(&mut self, person: usize) {
        if let Some(seat) = self.seat_of(person) {
            self.apply(person, Input::Disconnect(seat));
        }
    }

    fn pass(&mut self, span: Millis) {
        self.now = (self.now + span).min(self.room.expires_at() - 1);
        self.apply(0, Input::Tick);
        assert!(
            self.room.deadline().is_none_or(|deadline| deadline > self.now),
            "a timer is stuck"
        );
    }

    /// The server is killed, and comes back with what the database holds.
    fn restart(&mut self) {
        self.now += 1;
        self.seated = [None; 2];
        let stored = self.database.room(Code::from_bits(CODES[1]), &GAMES, self.now, self.now);
        // Only a room whose last uses could not be stored can have expired.
        let Some(room) = stored.unwrap() else { return assert!(self.revive()) };
        if self.matches_store {
            assert_eq!(
                game_of(&room.saved),
                game_of(&self.room.saved),
                "a restart changed the game"
            );
        }
        (self.room, self.matches_store) = (room, true);
    }

    /// Starts again with a new room, and returns whether the old one was entitled to expire.
    fn revive(&mut self) -> bool {
        let entitled = !self.matches_store || self.now >= self.room.expires_at();
        *self = Self { races_run: self.races_run, ..Self::new(0) };
        entitled
    }

    /// Does with a step what the hub does.
    fn apply(&mut self, person: usize, input: Input) {
        let new_secret =
            || Seed::from([self.secrets_made.replace(self.secrets_made.get().wrapping_add(1)); 32]);
        let step = self
            .room
            .step(input, World { now: self.now, test_dice: None, new_secret: &new_secret });
        if step.room.saved != self.room.saved {
            let write = std::mem::replace(&mut self.next_write, Write::Succeeds);
            let before = self.matches_store.then_some(&self.room.saved);
            let change = Change::new(self.room.setup.id, before, &step.room.saved);
            assert!(write == Write::Fails || self.database.save(&[change]).is_empty());
            self.matches_store = write == Write::Succeeds;
            if !self.matches_store && !step.survives_failed_write {
                return self.room.restart_timer(self.now);
            }
        }
        self.publish(person, step);
    }

    fn publish(&mut self, person: usize, Step { room, output, announce, .. }: Step) {
        let before = std::mem::replace(&mut self.room, *room);
        let [was, is] = [&before, &self.room].map(|room| room.view(self.world()));
        assert!(
            announce || (was.phase, &was.players) == (is.phase, &is.players),
            "an untold change"
        );
        if was.race == is.race {
            assert_eq!(was.commits, is.commits, "the commits changed");
        }
        match output {
            Output::Seated { seat, .. } => self.seated[seat] = Some(person),
            Output::Left(seat) => self.seated[seat] = None,
            Output::Refused(_) | Output::Repeated => {
                assert_eq!(
                    game_of(&before.saved),
                    game_of(&self.room.saved),
                    "a refusal had an effect"
                );
            }
            Output::Played(turn) => self.hear(turn),
            Output::Nothing => {}
        }
        if was.phase != Phase::Finished && is.phase == Phase::Finished {
            self.check_record(is.race);
        }
    }

    fn hear(&mut self, turn: Turn) {
        if turn.race != self.announced.0 {
            assert!(turn.race > self.announced.0, "an old race went on");
            self.announced = (turn.race, Vec::new());
        }
        // A turn that was stored but never acknowledged comes to light in the history.
        let heard = self.announced.1.len() as u32;
        assert!(turn.turn > heard, "a turn was announced twice");
        let missed = self.room.history(turn.race, heard).unwrap().turns;
        self.announced.1.extend(missed.into_iter().take((turn.turn - heard - 1) as usize));
        self.announced.1.push(turn);
    }

    fn check_record(&mut self, number: u32) {
        let stored = self.database.finished_race(Code::from_bits(CODES[1]), number, &GAMES);
        let (game, race, auto) = stored.unwrap().expect("a finished race has no record");
        let record = record(&game, race, &auto);
        assert_eq!(record.verify(), Ok(()));
        assert_eq!(Some(&record.result), self.room.view(self.world()).result.as_ref());
        if record.result.reason != Reason::Forfeit {
            assert_eq!(record.turns, self.announced.1, "the record is not what was announced");
            self.races_run += 1;
        }
    }

    fn check(&self) {
        let view = self.room.view(self.world());
        assert!(self.room.is_coherent());
        assert_eq!(view.proof.is_some(), view.phase == Phase::Finished, "a secret is out early");
        assert_eq!(view.result.is_some(), view.phase == Phase::Finished);
        assert!(self.room.players().map(|player| player.wins).sum::<u32>() <= view.race);
        for seat in Seat::BOTH {
            let player = view.players[seat].as_ref();
            assert_eq!(player.is_some_and(|player| player.connected), self.seated[seat].is_some());
            assert!(player.is_none_or(|player| player.connected || !player.ready));
        }
        let (race, turns) = &self.announced;
        assert!(view.race >= *race, "a race was lost");
        if let Some(last) = turns.last().filter(|_| view.race == *race) {
            let history = self.room.history(*race, last.turn - 1).unwrap();
            assert_eq!(history.turns.first(), Some(last), "an announced turn was lost or changed");
        }
    }

    fn world(&self) -> World<'static> {
        World { now: self.now, test_dice: None, new_secret: &|| unreachable!("views draw nothing") }
    }
}

/// What is stored, less who happens to be there.
fn game_of(saved: &Saved) -> impl PartialEq + std::fmt::Debug {
    let players = saved.players.clone().map(|player| {
        player.map(|player| (player.name, player.token_hash, player.racer, player.wins))
    });
    (players, saved.race.clone(), saved.turns, saved.auto.clone())
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    #[test]
    fn the_invariants_hold_through_thousands_of_schedules() {
        let mut races_run = 0;
        for seed in 0..2000 {
            let mut schedule = [0; 150];
            StdRng::seed_from_u64(seed).fill_bytes(&mut schedule);
            let schedule = schedule.map(|event| if event == b'{' { b'|' } else { event });
            let outcome = std::panic::catch_unwind(|| super::run_schedule(&schedule));
            races_run += outcome.unwrap_or_else(|_| panic!("the schedule of seed {seed} failed"));
        }
        assert!(races_run > 1000, "the schedules finished only {races_run} races");
    }
}
