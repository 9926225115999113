//! All that the hub has in memory, and what keeps its parts in step with each other.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use dicerace_shared::protocol::{Code, Event};

use super::connections::Connections;
use super::errands::Errands;
use super::open_arena::OpenArena;
use super::open_room::OpenRoom;
use super::rooms::Rooms;
use super::task::{Asker, Task};
use crate::clock::Millis;
use crate::context::Context;
use crate::games::Game;
use crate::line::Frame;
use crate::room::{ConnectionId, Listing, MAX_LISTED, Output, RoomId, Step};

/// Spectators who arrive within this time get the same welcome, though its `ms_left` has aged.
const WELCOME_SHARED_FOR: Millis = 100;

pub(super) struct Live {
    pub(super) context: Arc<Context>,
    /// The time at which this pass began.
    pub(super) now: Millis,
    /// When the server started, or last came back from being stopped or asleep.
    pub(super) up_since: Millis,
    pub(super) rooms: Rooms,
    pub(super) arenas: BTreeMap<RoomId, OpenArena>,
    pub(super) connections: Connections,
    pub(super) errands: Errands,
    /// The tasks to attempt in this pass.
    pub(super) prompt: VecDeque<Task>,
    /// Those that hold up no race and may be costly, which are attempted a few in each pass.
    pub(super) unhurried: VecDeque<Task>,
    last_welcome: Option<(RoomId, Millis, Frame)>,
}

impl Live {
    pub(super) fn new(context: Arc<Context>) -> Self {
        let now = context.clock.now();
        Self {
            errands: Errands::new(Arc::clone(&context)),
            context,
            now,
            up_since: now,
            rooms: Rooms::default(),
            arenas: BTreeMap::new(),
            connections: Connections::default(),
            prompt: VecDeque::new(),
            unhurried: VecDeque::new(),
            last_welcome: None,
        }
    }

    pub(super) fn publish(&mut self, asker: Option<Asker>, step: Step) {
        let id = step.room.setup.id;
        let Some(open) = self.rooms.get_mut(id) else { return };
        let turns = step.outputs.iter().filter(|it| matches!(it, Output::Tell(Event::Turn(_))));
        self.context.metrics.turns.add(turns.count());
        open.publish(asker, step, self.context.world(self.now), &mut self.connections);
        self.last_welcome.take_if(|&mut (room, ..)| room == id);
    }

    /// Called after anything has happened to a room: files it, and sets the computer thinking.
    pub(super) fn follow_up(&mut self, id: RoomId) {
        if let Some(open) = self.rooms.get_mut(id)
            && let Some(question) = open.room.question()
            && open.asked != Some((question.race, question.turn))
        {
            open.asked = Some((question.race, question.turn));
            self.errands.choose(&open.room, question);
        }
        self.rooms.file(id);
    }

    /// A change that is being stored is not in the welcome, and is announced after it.
    pub(super) fn add_spectator(&mut self, id: RoomId, spectator: ConnectionId) {
        let Some(open) = self.rooms.get_mut(id) else { return };
        let now = self.now;
        self.last_welcome
            .take_if(|&mut (room, made, _)| room != id || now >= made + WELCOME_SHARED_FOR);
        let (.., welcome) = self.last_welcome.get_or_insert_with(|| {
            self.context.metrics.welcomes.add_one();
            (id, now, self.connections.outbox.encode(&open.room.welcome(self.context.world(now))))
        });
        open.add_spectator(spectator, welcome, &mut self.connections);
        self.follow_up(id);
    }

    pub(super) fn arena_with_code(&self, code: Code) -> Option<&OpenArena> {
        self.arenas.values().find(|it| [it.arena.setup.code, it.arena.setup.watch].contains(&code))
    }

    /// Drops a room or an arena from memory, and closes any connections in it.
    pub(super) fn close_room(&mut self, id: RoomId, code: u16) {
        let (mut members, mut askers) = (Vec::new(), Vec::new());
        if let Some(open) = self.rooms.remove(id) {
            members.extend(open.audience.members());
            askers.extend(open.unsaved.iter().filter_map(|(asker, _)| Some(asker.as_ref()?.id)));
            self.prompt.extend(open.waiting);
        } else if let Some(open) = self.arenas.remove(&id) {
            members.extend(open.members());
            askers.extend(open.draft.iter().flat_map(|it| &it.askers).map(|(asker, _)| asker.id));
            self.prompt.extend(open.waiting);
        }
        members.iter().chain(&askers).for_each(|&member| self.connections.expel(member, code));
        askers.into_iter().for_each(|asker| self.connections.answered(asker));
        self.last_welcome = None;
    }

    pub(super) fn listings(&self) -> Vec<Listing> {
        let listing = |it: &OpenRoom| it.room.listing(it.audience.spectators().len(), self.now);
        self.rooms.listed().take(MAX_LISTED).filter_map(listing).collect()
    }

    /// Shows its odds to the races that had to start without them.
    pub(super) fn announce_odds(&mut self, game: &Arc<Game>) {
        let world = self.context.world(self.now);
        for open in self.rooms.all().filter(|open| Arc::ptr_eq(&open.room.game, game)) {
            if open.room.view(world).state.is_some_and(|state| state.odds.is_some()) {
                open.announce(world, &mut self.connections);
            }
        }
        self.last_welcome = None;
    }

    /// The server has not been running, so what people sent in time may still be in their sockets.
    pub(super) fn forgive_downtime(&mut self) {
        let now = self.now;
        self.up_since = now;
        self.connections.lines().for_each(|line| line.silence.reset(now));
        self.arenas.values_mut().for_each(|open| open.arena.up_since = now);
        for open in self.rooms.all() {
            open.room.forgive_downtime(now);
            open.unsaved.iter_mut().for_each(|(_, step)| step.room.forgive_downtime(now));
        }
    }
}
