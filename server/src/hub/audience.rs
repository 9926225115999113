//! The connections in one room.

use std::collections::BTreeMap;
use std::sync::Arc;

use dicerace_shared::Seat;
use dicerace_shared::protocol::{Crowd, Token};
use serde::Serialize;

use super::outbox::Outbox;
use crate::clock::{Millis, SECOND};
use crate::line::Line;
use crate::room::ConnectionId;

const CROWD_INTERVAL: Millis = SECOND;

pub(super) struct Seated {
    pub(super) id: ConnectionId,
    pub(super) line: Arc<Line>,
    pub(super) token: Token,
}

#[derive(Default)]
pub(super) struct Audience {
    pub(super) players: [Option<Seated>; 2],
    /// In the order that they connected, which is roughly that of their sockets in memory.
    spectators: BTreeMap<ConnectionId, Arc<Line>>,
    crowd_changed: bool,
    crowd_told_at: Millis,
}

impl Audience {
    pub(super) fn members(&self) -> impl Iterator<Item = ConnectionId> {
        self.players.iter().flatten().map(|player| player.id).chain(self.spectators())
    }

    pub(super) fn spectators(&self) -> impl ExactSizeIterator<Item = ConnectionId> {
        self.spectators.keys().copied()
    }

    /// Returns the connection that had the seat.
    pub(super) fn vacate(&mut self, seat: Seat) -> Option<ConnectionId> {
        self.players[seat].take().map(|player| player.id)
    }

    pub(super) fn add_spectator(&mut self, id: ConnectionId, line: Arc<Line>) {
        self.spectators.insert(id, line);
        self.crowd_changed = true;
    }

    pub(super) fn remove_spectator(&mut self, id: ConnectionId) {
        self.crowd_changed |= self.spectators.remove(&id).is_some();
    }

    pub(super) fn tell(&self, event: &impl Serialize, outbox: &mut Outbox) {
        let frame = outbox.encode(event);
        self.players.iter().flatten().for_each(|player| outbox.send(&player.line, &frame));
        self.spectators.values().for_each(|line| outbox.send_soon(line, &frame));
    }

    pub(super) fn tell_spectators(&self, event: &impl Serialize, outbox: &mut Outbox) {
        let frame = outbox.encode(event);
        self.spectators.values().for_each(|line| outbox.send_soon(line, &frame));
    }

    pub(super) fn crowd(&self) -> Crowd {
        let mut crowd = Crowd::default();
        crowd.spectators = self.spectators.len() as u32;
        crowd
    }

    /// When everybody is to be told that the number of spectators has changed.
    pub(super) fn crowd_due_at(&self) -> Option<Millis> {
        self.crowd_changed.then_some(self.crowd_told_at + CROWD_INTERVAL)
    }

    pub(super) fn tell_crowd_if_due(&mut self, now: Millis, outbox: &mut Outbox) {
        if self.crowd_due_at().is_some_and(|due| now >= due) {
            (self.crowd_changed, self.crowd_told_at) = (false, now);
            self.tell(&self.crowd(), outbox);
        }
    }
}
