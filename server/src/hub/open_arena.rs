//! An arena in memory, its connections, and what each of them is told when.

use std::collections::BTreeMap;
use std::sync::Arc;

use dicerace_shared::protocol::{self, Code, Entered, Place, Token, close};
use rustc_hash::FxHashSet;

use super::connections::Connections;
use super::rooms::Rooms;
use super::task::{Asker, Task};
use crate::arena::{Additions, Arena, PlayerId, Role, World};
use crate::clock::{Millis, SECOND};
use crate::entropy::random_code;
use crate::line::{Frame, Line};
use crate::room::ConnectionId;

const STANDINGS_INTERVAL: Millis = SECOND;
const STANDINGS_FOR_A_PLAYER: usize = 10;

pub(super) struct OpenArena {
    /// As it is stored.
    pub(super) arena: Arena,
    /// What it is to become.
    pub(super) draft: Option<Draft>,
    /// The store has the draft, so no step can be added to it.
    pub(super) in_flight: bool,
    /// The tasks that wait for that.
    pub(super) waiting: Vec<Task>,
    /// The rooms whose ending is on its way.
    pub(super) ending: FxHashSet<Code>,
    pub(super) tick_at: Millis,
    /// When anybody was last in it.
    pub(super) attended_at: Millis,
    attendees: BTreeMap<ConnectionId, Attendee>,
    players: BTreeMap<PlayerId, ConnectionId>,
    /// The standings as they were last sent, and when.
    told: Option<(protocol::Arena, Millis)>,
}

pub(super) struct Draft {
    pub(super) arena: Arena,
    pub(super) additions: Additions,
    /// Who waits for an answer, with their token if they are entering.
    pub(super) askers: Vec<(Asker, Option<Token>)>,
}

struct Attendee {
    line: Arc<Line>,
    role: Role,
    /// What a player was last told of themselves.
    place: Option<Place>,
}

impl OpenArena {
    pub(super) fn new(arena: Arena, now: Millis) -> Self {
        Self {
            arena,
            draft: None,
            in_flight: false,
            waiting: Vec::new(),
            ending: FxHashSet::default(),
            tick_at: now,
            attended_at: now,
            attendees: BTreeMap::new(),
            players: BTreeMap::new(),
            told: None,
        }
    }

    pub(super) fn members(&self) -> impl Iterator<Item = ConnectionId> {
        self.attendees.keys().copied()
    }

    pub(super) fn role_of(&self, id: ConnectionId) -> Option<Role> {
        self.attendees.get(&id).map(|attendee| attendee.role)
    }

    pub(super) fn with_world<T>(&self, now: Millis, work: impl FnOnce(World<'_>) -> T) -> T {
        let is_connected = |player| self.players.contains_key(&player);
        work(World { now, is_connected: &is_connected, new_code: &random_code })
    }

    /// A player's newer connection takes the place of an older one.
    pub(super) fn admit(
        &mut self,
        id: ConnectionId,
        token: Option<&Token>,
        connections: &mut Connections,
    ) {
        let Some(line) = connections.put_in_arena(id, self.arena.setup.id) else { return };
        let role = self.arena.role_of(token);
        if let Role::Player(player) = role
            && let Some(older) = self.players.insert(player, id)
        {
            self.attendees.remove(&older);
            connections.close(older, close::REPLACED);
        }
        let outbox = &mut connections.outbox;
        let entered = Entered::new(self.arena.game.rules.clone(), role == Role::Organiser);
        let standings = self.told.as_ref().map(|(view, _)| match role {
            Role::Player(_) => outbox.encode(&for_a_player(view)),
            _ => outbox.encode(view),
        });
        [outbox.encode(&entered)].iter().chain(&standings).for_each(|it| outbox.send(&line, it));
        self.attendees.insert(id, Attendee { line, role, place: None });
    }

    pub(super) fn remove(&mut self, id: ConnectionId) {
        if let Some(Attendee { role: Role::Player(player), .. }) = self.attendees.remove(&id) {
            self.players.remove(&player);
        }
    }

    /// Tells each player at once what they are to do, and everybody the rest when that is due.
    pub(super) fn tell(&mut self, rooms: &Rooms, connections: &mut Connections, now: Millis) {
        let places = self.with_world(now, |world| self.arena.places(world));
        let is_due = self.told.as_ref().is_none_or(|(_, time)| now >= time + STANDINGS_INTERVAL);
        let outbox = &mut connections.outbox;
        for attendee in self.attendees.values_mut() {
            let Role::Player(player) = attendee.role else { continue };
            let (place, told) = (&places[player], attendee.place.as_ref());
            let duty = |place: &Place| (place.standing.status, place.room.clone());
            if told != Some(place) && (is_due || told.map(duty) != Some(duty(place))) {
                let frame = outbox.encode(attendee.place.insert(place.clone()));
                outbox.send_soon(&attendee.line, &frame);
            }
        }
        if !is_due {
            return;
        }
        let percent_done = |code| rooms.with_code(code).map_or([0; 2], |it| it.room.percent_done());
        let view = self.arena.view(&places, percent_done, now);
        if self.told.as_ref().is_none_or(|(told, _)| *told != view) {
            let frames: [Frame; 2] = [outbox.encode(&view), outbox.encode(&for_a_player(&view))];
            for Attendee { line, role, .. } in self.attendees.values() {
                outbox.send_soon(line, &frames[usize::from(matches!(role, Role::Player(_)))]);
            }
            self.told = Some((view, now));
        }
    }
}

/// Every player is sent it, so it must not grow with their number.
fn for_a_player(whole: &protocol::Arena) -> protocol::Arena {
    let mut view = whole.clone();
    view.standings.truncate(STANDINGS_FOR_A_PLAYER);
    (view.races, view.tally) = (Vec::new(), None);
    view
}
