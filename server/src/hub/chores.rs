//! What the hub does because time has passed.

use dicerace_shared::protocol::close;

use super::arenas;
use super::commits::Commits;
use super::live::Live;
use crate::clock::{MINUTE, Millis, SECOND};
use crate::room::{Input, RoomId};
use crate::store::StoreError;

/// While anybody is connected, the hub makes a pass at least this often.
const PULSE_INTERVAL: Millis = SECOND / 4;
/// So a longer gap than this means that the process was stopped, or the machine asleep.
const DOWNTIME: Millis = 2 * SECOND;
const TIDY_INTERVAL: Millis = 10 * MINUTE;
const EXPIRIES_PER_SECOND: usize = 100;
const ALARMS_PER_PASS: usize = 64;

pub(super) struct Chores {
    /// The real time of the last pass.
    last_pass: Option<Millis>,
    pulsed_at: Millis,
    tidy_at: Millis,
}

impl Chores {
    pub(super) fn new(now: Millis) -> Self {
        Self { last_pass: None, pulsed_at: now, tidy_at: now + TIDY_INTERVAL }
    }

    pub(super) fn next_due(&self, live: &Live) -> Millis {
        let pulse = (live.connections.count() > 0).then_some(self.pulsed_at + PULSE_INTERVAL);
        let tick = live.arenas.values().map(|open| open.tick_at).min();
        [live.rooms.next_alarm(), tick, pulse].into_iter().flatten().fold(self.tidy_at, Millis::min)
    }

    /// Begins a pass.
    pub(super) fn read_clock(&mut self, live: &mut Live) {
        let real_time = live.context.clock.catch_up();
        live.now = real_time + live.context.clock.skipped();
        let last_pass = self.last_pass.replace(real_time).filter(|_| live.connections.count() > 0);
        if last_pass.is_some_and(|last| real_time > last + DOWNTIME) {
            live.forgive_downtime();
        }
    }

    pub(super) fn do_those_due(&mut self, live: &mut Live, commits: &mut Commits) {
        let now = live.now;
        for _ in 0..ALARMS_PER_PASS {
            let Some(id) = live.rooms.take_due(now) else { break };
            wake(id, live, commits);
        }
        if let Some((&id, _)) = live.arenas.iter().find(|(_, open)| open.tick_at <= now) {
            arenas::tick(live, commits, id);
        }
        if now >= self.pulsed_at + PULSE_INTERVAL {
            live.connections.check_pulses(now - self.pulsed_at, now);
            self.pulsed_at = now;
        }
        if now >= self.tidy_at {
            self.tidy_at = now + TIDY_INTERVAL;
            live.context.limits.tidy(now);
            live.context.admission.tidy();
            live.errands.find_expired(now, EXPIRIES_PER_SECOND);
        }
    }

    pub(super) fn expire(
        &mut self,
        live: &Live,
        commits: &mut Commits,
        found: Result<Vec<RoomId>, StoreError>,
    ) {
        let rooms = found.inspect_err(|cause| live.context.metrics.storage_failed(cause));
        let rooms = rooms.unwrap_or_default();
        if rooms.len() == EXPIRIES_PER_SECOND {
            self.tidy_at = live.now + SECOND;
        }
        rooms.into_iter().for_each(|room| commits.expire(room, live.now));
    }
}

fn wake(id: RoomId, live: &mut Live, commits: &mut Commits) {
    let Some(open) = live.rooms.get_mut(id) else { return };
    open.audience.tell_crowd_if_due(live.now, &mut live.connections.outbox);
    if open.is_saving() {
        // It gets its next alarm when that is over.
    } else if open.has_expired(live.now) {
        live.close_room(id, close::EXPIRED);
    } else if open.room.deadline().is_some_and(|deadline| deadline <= live.now) {
        let _ = commits.step(live, id, None, Input::Tick);
    } else {
        live.follow_up(id);
    }
}
