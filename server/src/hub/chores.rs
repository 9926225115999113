//! What the hub does because time has passed.

use dicerace_shared::protocol::close;

use super::Hub;
use crate::clock::{MINUTE, Millis, SECOND};
use crate::room::{Input, RoomId};

const PULSE_INTERVAL: Millis = SECOND / 2;
const TIDY_INTERVAL: Millis = 10 * MINUTE;

pub(super) struct Chores {
    pulse_at: Millis,
    tidy_at: Millis,
}

impl Chores {
    pub(super) fn new(now: Millis) -> Self {
        Self { pulse_at: now, tidy_at: now + TIDY_INTERVAL }
    }
}

impl Hub {
    pub(super) fn next_alarm(&self) -> Millis {
        let room = self.alarms.first().map(|&(time, _)| time);
        let pulse = (!self.peers.is_empty()).then_some(self.chores.pulse_at);
        [room, pulse].into_iter().flatten().fold(self.chores.tidy_at, Millis::min)
    }

    pub(super) fn ring_alarms(&mut self) {
        let now = self.now;
        let due: Vec<_> = self.alarms.extract_if(..=(now, RoomId::MAX), |_| true).collect();
        for (_, id) in due {
            let Some(table) = self.tables.get_mut(&id) else { continue };
            table.alarm = Millis::MAX;
            table.tell_crowd_if_due(now, &mut self.post);
            if table.saving || self.stopping.is_some() {
                // It is reviewed when its change has been stored.
            } else if !table.is_live(now) {
                self.clear_table(id, close::EXPIRED);
            } else {
                self.step(id, None, Input::Tick);
            }
        }
    }

    /// After any change: lets a deserted room leave memory, or sees that its alarm is early enough.
    ///
    /// An alarm is never put back. Every turn moves the deadline later, and it is cheaper to let
    /// the old alarm ring for nothing.
    pub(super) fn review(&mut self, id: RoomId) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        if table.is_deserted() {
            return self.clear_table(id, close::EXPIRED);
        }
        let duty = table.next_duty();
        if duty < table.alarm {
            self.alarms.remove(&(table.alarm, id));
            self.alarms.insert((duty, id));
            table.alarm = duty;
        }
    }

    /// Drops a room from memory, and closes any connections in it.
    pub(super) fn clear_table(&mut self, id: RoomId, close_code: u16) {
        let Some(table) = self.tables.remove(&id) else { return };
        self.alarms.remove(&(table.alarm, id));
        self.codes.remove(&table.room.setup.code);
        self.codes.remove(&table.room.setup.watch);
        table.members().for_each(|peer| self.expel(peer, close_code));
    }

    pub(super) async fn do_chores(&mut self) {
        let now = self.now;
        if now >= self.chores.pulse_at {
            self.chores.pulse_at = now + PULSE_INTERVAL;
            self.peers.values().for_each(|peer| self.post.check_pulse(&peer.line, now));
        }
        if now >= self.chores.tidy_at {
            self.chores.tidy_at = now + TIDY_INTERVAL;
            self.context.limits.tidy(now);
            let cleared = self.context.store.run(move |database| database.clear_expired(now));
            if let Err(cause) = cleared.await {
                self.context.storage_failed(&cause);
            }
        }
    }
}
