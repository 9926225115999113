//! What there is to show of a game, gathered from the session's updates.

use std::time::{Duration, Instant};

use dicerace_shared::protocol::{Player, Room};
use dicerace_shared::{DiceKind, Racer, Rules, State, Turn};

use super::motion::{Motion, Pose};
use crate::session::{Connection, Finish, Links, Prompt, Update};

/// How long a passing remark stays in the status line.
const NOTICE_TIME: Duration = Duration::from_secs(6);

#[derive(Default)]
pub(super) struct Stage {
    /// Known once the room has been entered.
    pub(super) rules: Option<Rules>,
    pub(super) house_rules: bool,
    /// The seats that are played at this keyboard.
    pub(super) seats: [bool; 2],
    pub(super) room: Room,
    pub(super) links: Option<Links>,
    pub(super) race: Option<Shown>,
    pub(super) prompt: Option<Prompt>,
    pub(super) deadline: Option<Instant>,
    pub(super) crowd: u32,
    pub(super) connection: Option<Connection>,
    /// What the session has remarked on since the last race began.
    pub(super) notes: Vec<String>,
    /// A remark, and when it goes.
    pub(super) notice: Option<(String, Instant)>,
}

/// The race on the screen. It stays until the next one begins, whatever the room does meanwhile.
pub(super) struct Shown {
    pub(super) number: u32,
    pub(super) sides: [Side; 2],
    pub(super) board: State,
    pub(super) turns: Vec<Turn>,
    pub(super) finish: Option<Finish>,
    motion: Option<Motion>,
    /// When the latest turn or the finish arrived.
    pub(super) changed: Instant,
}

/// Who plays a racer.
#[derive(Clone, Default)]
pub(super) struct Side {
    pub(super) name: String,
    pub(super) mine: bool,
    /// A replay has no score.
    pub(super) wins: Option<u32>,
    pub(super) presence: Presence,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Presence {
    #[default]
    Here,
    Away,
    Offline,
    Left,
}

impl Presence {
    fn of(player: &Player) -> Self {
        match (player.connected, player.away) {
            (false, _) => Self::Offline,
            (true, true) => Self::Away,
            (true, false) => Self::Here,
        }
    }

    pub(super) fn trouble(self) -> Option<&'static str> {
        match self {
            Self::Here => None,
            Self::Away => Some("away"),
            Self::Offline => Some("offline"),
            Self::Left => Some("gone"),
        }
    }
}

impl Stage {
    pub(super) fn apply(&mut self, update: Update, now: Instant) {
        match update {
            Update::Links(links) => self.links = Some(links),
            Update::Entered { rules, seats } => {
                self.house_rules = rules.is_house_rules();
                // A board means nothing under other rules.
                self.race.take_if(|_| self.rules.as_ref() != Some(&rules));
                (self.rules, self.seats) = (Some(rules), seats);
            }
            Update::Room(room) => {
                self.room = *room;
                self.follow_players();
            }
            Update::Race { number, board, .. } => {
                self.race = Some(Shown::new(number, board, now));
                self.notes.clear();
                self.follow_players();
            }
            Update::Turn { turn, live } => {
                if let (Some(rules), Some(race)) = (&self.rules, &mut self.race) {
                    race.play(rules, turn, live, now);
                }
            }
            Update::Finish(finish) => {
                if !self.is_mid_race() {
                    // This race ended before it had a board, as by forfeit.
                    let mut board = State::default();
                    board.positions = [self.rules.as_ref().map_or(0, |rules| rules.start); 2];
                    self.race = Some(Shown::new(self.room.race, board, now));
                    self.follow_players();
                }
                if let Some(race) = &mut self.race {
                    (race.finish, race.changed) = (Some(finish), now);
                }
            }
            Update::Prompt(prompt) => self.prompt = prompt,
            Update::Deadline(deadline) => self.deadline = deadline,
            Update::Crowd(spectators) => self.crowd = spectators,
            Update::Connection(connection) => self.connection = Some(connection),
            Update::Refused(refusal) => self.remark(&refusal.message, now),
            Update::Notice(note) => {
                // The waiting room has space for it.
                if self.race.is_some() {
                    self.remark(&note, now);
                }
                if !self.notes.contains(&note) {
                    self.notes.push(note);
                }
            }
            Update::End(_) => (self.prompt, self.deadline) = (None, None),
            _ => {}
        }
    }

    pub(super) fn remark(&mut self, notice: &str, now: Instant) {
        self.notice = Some((notice.into(), now + NOTICE_TIME));
    }

    /// Who the room says plays `racer`.
    pub(super) fn side(&self, racer: Racer) -> Option<Side> {
        let mut seated = self.room.players.iter().zip(self.seats);
        seated.find_map(|(player, mine)| {
            let player = player.as_ref().filter(|player| player.racer == racer)?;
            let presence = Presence::of(player);
            Some(Side { name: player.name.clone(), mine, wins: Some(player.wins), presence })
        })
    }

    fn follow_players(&mut self) {
        let seated = Racer::BOTH.map(|racer| self.side(racer));
        let Some(race) = self.race.as_mut().filter(|race| race.number == self.room.race) else {
            return;
        };
        for (side, seated) in race.sides.iter_mut().zip(seated) {
            match seated {
                Some(seated) if side.name.is_empty() || side.name == seated.name => *side = seated,
                _ => side.presence = Presence::Left,
            }
        }
    }

    pub(super) fn is_player(&self) -> bool {
        self.seats.contains(&true)
    }

    pub(super) fn is_mid_race(&self) -> bool {
        self.race.as_ref().is_some_and(|race| race.finish.is_none())
    }

    pub(super) fn has_test_dice(&self) -> bool {
        self.room.dice == DiceKind::Test
    }

    /// Whether the board may be out of date.
    pub(super) fn is_stale(&self) -> bool {
        matches!(self.connection, Some(Connection::Reconnecting(_)))
    }

    /// The next time at which the picture changes by itself.
    pub(super) fn next_change(&self, now: Instant) -> Option<Instant> {
        if self.race.as_ref().is_some_and(|race| race.is_moving(now)) {
            return Some(now);
        }
        let tick = self
            .deadline
            .filter(|&deadline| deadline > now)
            .map(|deadline| now + Duration::from_nanos((deadline - now).subsec_nanos().into()));
        let notice_goes =
            self.notice.as_ref().map(|(_, until)| *until).filter(|&until| until > now);
        tick.into_iter().chain(notice_goes).min()
    }
}

impl Shown {
    pub(super) fn new(number: u32, board: State, now: Instant) -> Self {
        let sides = Default::default();
        Self { number, sides, board, turns: Vec::new(), finish: None, motion: None, changed: now }
    }

    pub(super) fn play(&mut self, rules: &Rules, turn: Turn, live: bool, now: Instant) {
        // The next turn will probably come as soon as this one did.
        let limit = if self.turns.is_empty() { Duration::MAX } else { now - self.changed };
        self.motion = live.then(|| Motion::new(self.board.positions, &turn, now, limit));
        self.changed = now;
        self.board.apply(&turn, rules.start);
        self.turns.push(turn);
    }

    pub(super) fn poses(&self, now: Instant) -> [Pose; 2] {
        let moving = self.motion.as_ref().and_then(|motion| motion.poses(now));
        moving.unwrap_or(self.board.positions.map(Pose::at))
    }

    pub(super) fn is_moving(&self, now: Instant) -> bool {
        self.motion.as_ref().is_some_and(|motion| motion.poses(now).is_some())
    }
}
