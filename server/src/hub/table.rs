//! A room in memory, with the connections around it.

use std::collections::BTreeMap;
use std::sync::Arc;

use dicerace_shared::Seat;
use dicerace_shared::protocol::{Crowd, Token};
use serde::Serialize;

use super::PeerId;
use super::post::Post;
use crate::clock::{Millis, SECOND};
use crate::net::Line;
use crate::room::{Room, World};

const CROWD_INTERVAL: Millis = SECOND;

pub(super) struct Table {
    pub(super) room: Box<Room>,
    /// A change to the room is in the batch that is about to be stored.
    pub(super) saving: bool,
    /// False after a failed write, when what the store holds is not known.
    pub(super) matches_store: bool,
    /// The table's entry in the hub's alarms.
    pub(super) alarm: Millis,
    players: [Option<(PeerId, Arc<Line>)>; 2],
    /// In the order that they connected, which is roughly that of their sockets in memory.
    spectators: BTreeMap<PeerId, Arc<Line>>,
    crowd_changed: bool,
    crowd_told_at: Millis,
}

impl Table {
    pub(super) fn new(room: Room, alarm: Millis) -> Self {
        Self {
            room: Box::new(room),
            saving: false,
            matches_store: true,
            alarm,
            players: [None, None],
            spectators: BTreeMap::new(),
            crowd_changed: false,
            crowd_told_at: 0,
        }
    }

    pub(super) fn is_live(&self, now: Millis) -> bool {
        self.saving || now < self.room.expires_at()
    }

    /// Whether the room can leave memory.
    pub(super) fn is_deserted(&self) -> bool {
        !self.saving && self.members().next().is_none() && self.room.deadline().is_none()
    }

    pub(super) fn members(&self) -> impl Iterator<Item = PeerId> {
        self.players.iter().flatten().map(|(id, _)| *id).chain(self.spectators.keys().copied())
    }

    /// When the table next needs attention.
    pub(super) fn next_duty(&self) -> Millis {
        let crowd = self.crowd_changed.then_some(self.crowd_told_at + CROWD_INTERVAL);
        [self.room.deadline(), crowd]
            .into_iter()
            .flatten()
            .fold(self.room.expires_at(), Millis::min)
    }

    pub(super) fn seat(
        &mut self,
        seat: Seat,
        token: Token,
        (id, line): (PeerId, Arc<Line>),
        world: World<'_>,
        post: &mut Post,
    ) {
        let mut welcome = self.room.welcome(world);
        (welcome.player, welcome.token) = (Some(seat), Some(token));
        post.send(&line, &welcome);
        post.send(&line, &self.crowd());
        self.players[seat] = Some((id, line));
    }

    /// Returns the connection that had the seat.
    pub(super) fn vacate(&mut self, seat: Seat) -> Option<PeerId> {
        self.players[seat].take().map(|(id, _)| id)
    }

    pub(super) fn add_spectator(
        &mut self,
        id: PeerId,
        line: &Arc<Line>,
        world: World<'_>,
        post: &mut Post,
    ) {
        self.spectators.insert(id, Arc::clone(line));
        self.crowd_changed = true;
        post.send(line, &self.room.welcome(world));
        post.send(line, &self.crowd());
    }

    pub(super) fn remove_spectator(&mut self, id: PeerId) {
        self.spectators.remove(&id);
        self.crowd_changed = true;
    }

    pub(super) fn tell_crowd_if_due(&mut self, now: Millis, post: &mut Post) {
        if self.crowd_changed && now >= self.crowd_told_at + CROWD_INTERVAL {
            (self.crowd_changed, self.crowd_told_at) = (false, now);
            self.broadcast(&self.crowd(), post);
        }
    }

    pub(super) fn broadcast(&self, event: &impl Serialize, post: &mut Post) {
        let players = self.players.iter().flatten().map(|(_, line)| line);
        post.broadcast(players, self.spectators.values(), event);
    }

    fn crowd(&self) -> Crowd {
        let mut crowd = Crowd::default();
        crowd.spectators = self.spectators.len() as u32;
        crowd
    }
}
