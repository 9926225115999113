//! The rooms in memory: found by code, woken by alarm, and let go when deserted.

use std::collections::{BTreeSet, VecDeque};

use dicerace_shared::protocol::Code;
use rustc_hash::FxHashMap;

use super::open_room::OpenRoom;
use crate::clock::Millis;
use crate::room::{Room, RoomId};

/// This many deserted rooms stay in memory, so that knocking at one does not load it each time.
const MAX_DESERTED: usize = 64;

struct Entry {
    open: OpenRoom,
    /// Its place in `alarms`.
    alarm: Millis,
    is_deserted: bool,
}

#[derive(Default)]
pub(super) struct Rooms {
    /// Boxed, as a hash table has many empty places.
    by_id: FxHashMap<RoomId, Box<Entry>>,
    /// Both codes of each.
    by_code: FxHashMap<Code, RoomId>,
    alarms: BTreeSet<(Millis, RoomId)>,
    /// Oldest first.
    deserted: VecDeque<RoomId>,
    listed: BTreeSet<RoomId>,
}

impl Rooms {
    pub(super) fn add(&mut self, room: Box<Room>) {
        let id = room.setup.id;
        self.by_code.extend([(room.setup.code, id), (room.setup.watch, id)]);
        let entry = Entry { open: OpenRoom::new(room), alarm: Millis::MAX, is_deserted: false };
        self.by_id.insert(id, Box::new(entry));
    }

    pub(super) fn remove(&mut self, id: RoomId) -> Option<OpenRoom> {
        let Entry { open, alarm, .. } = *self.by_id.remove(&id)?;
        self.alarms.remove(&(alarm, id));
        self.deserted.retain(|&other| other != id);
        self.listed.remove(&id);
        self.by_code.remove(&open.room.setup.code);
        self.by_code.remove(&open.room.setup.watch);
        Some(open)
    }

    pub(super) fn get(&self, id: RoomId) -> Option<&OpenRoom> {
        self.by_id.get(&id).map(|entry| &entry.open)
    }

    pub(super) fn get_mut(&mut self, id: RoomId) -> Option<&mut OpenRoom> {
        self.by_id.get_mut(&id).map(|entry| &mut entry.open)
    }

    pub(super) fn with_code(&self, code: Code) -> Option<&OpenRoom> {
        self.get(*self.by_code.get(&code)?)
    }

    pub(super) fn all(&mut self) -> impl Iterator<Item = &mut OpenRoom> {
        self.by_id.values_mut().map(|entry| &mut entry.open)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = RoomId> {
        self.by_id.keys().copied()
    }

    /// The listed rooms in which a player is connected, newest first.
    pub(super) fn listed(&self) -> impl Iterator<Item = &OpenRoom> {
        self.listed.iter().rev().filter_map(|&id| self.get(id))
    }

    pub(super) fn count_in_use(&self) -> usize {
        self.by_id.len() - self.deserted.len()
    }

    pub(super) fn next_alarm(&self) -> Option<Millis> {
        self.alarms.first().map(|&(time, _)| time)
    }

    /// A room whose alarm has rung. It has none until it is filed again.
    pub(super) fn take_due(&mut self, now: Millis) -> Option<RoomId> {
        self.next_alarm().filter(|&time| time <= now)?;
        let (_, id) = self.alarms.pop_first()?;
        self.by_id.get_mut(&id)?.alarm = Millis::MAX;
        Some(id)
    }

    /// Brings the lists up to date with a room that may have changed.
    ///
    /// An alarm is never put back. Every turn moves the deadline later, and it is cheaper to let
    /// the old alarm ring for nothing.
    pub(super) fn file(&mut self, id: RoomId) {
        let Some(entry) = self.by_id.get_mut(&id) else { return };
        let duty = entry.open.next_duty();
        if duty < entry.alarm {
            self.alarms.remove(&(entry.alarm, id));
            self.alarms.insert((duty, id));
            entry.alarm = duty;
        }
        if entry.open.room.saved.listed {
            match entry.open.audience.players {
                [None, None] => self.listed.remove(&id),
                _ => self.listed.insert(id),
            };
        }
        let is_deserted = entry.open.is_deserted();
        match (std::mem::replace(&mut entry.is_deserted, is_deserted), is_deserted) {
            (false, true) => self.deserted.push_back(id),
            (true, false) => self.deserted.retain(|&other| other != id),
            _ => {}
        }
        if self.deserted.len() > MAX_DESERTED {
            self.remove(self.deserted[0]);
        }
    }
}
