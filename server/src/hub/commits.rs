//! The life of a change: a room proposes it, the store commits it, and everybody is told.
//!
//! One commit is in flight at a time. What is proposed meanwhile makes the next, so a busier
//! server makes larger transactions, not more.

use std::mem::take;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use dicerace_shared::protocol::{Created, Event, Refusal, close};
use tokio::sync::oneshot::Sender;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::arenas;
use super::live::Live;
use super::task::{Asker, NotDone};
use crate::clock::Millis;
use crate::context::storage_failed;
use crate::entropy::random_code;
use crate::games::Game;
use crate::room::{Input, Output, RoomId};
use crate::store::{Change, NewRoom, State, StoreError, Write, Written};

/// The server is not healthy while a commit has taken this long.
const STUCK_AFTER: Duration = Duration::from_secs(5);

/// What a write is for.
enum Purpose {
    Create(Asker, Box<NewRoom>),
    /// The room's unsaved steps.
    Steps(RoomId),
    /// The arena's draft.
    Arena(RoomId),
    Expire(RoomId, Millis),
    Health(Sender<bool>),
}

#[derive(Default)]
pub(super) struct Commits {
    next: Vec<Purpose>,
    in_flight: Option<(Instant, Vec<Purpose>)>,
    /// Nothing in the last commit was stored.
    failing: bool,
}

impl Commits {
    /// Gives an input to a room. Whoever asked is answered now, or when the change is stored.
    pub(super) fn step(
        &mut self,
        live: &mut Live,
        id: RoomId,
        asker: Option<Asker>,
        input: Input,
    ) -> Result<(), NotDone> {
        let Some(open) = live.rooms.get_mut(id) else { return Ok(()) };
        let before = match open.unsaved.last() {
            None => &open.room,
            // A step that told nobody anything, such as a first seed, can share its write.
            Some((_, last))
                if !open.in_flight
                    && last.outputs.is_empty()
                    && matches!(input, Input::Request { .. }) =>
            {
                &last.room
            }
            Some(_) => return Err(NotDone::Saving(id)),
        };
        let world = live.context.world(live.now);
        let Ok(step) = catch_unwind(AssertUnwindSafe(|| before.step(input, world))) else {
            // A bug in one room must not end the rest. Its people reconnect to what was stored.
            live.close_room(id, CloseCode::Error.into());
            if let Some(asker) = asker {
                live.connections.close(asker.id, CloseCode::Error.into());
                live.connections.answered(asker.id);
            }
            return Ok(());
        };
        if open.is_saving() {
            open.unsaved.push((asker, step));
        } else if Change::is_needed(before, &step.room) {
            open.unsaved = vec![(asker, step)];
            self.next.push(Purpose::Steps(id));
        } else {
            live.publish(asker, step);
        }
        live.follow_up(id);
        Ok(())
    }

    pub(super) fn create(&mut self, asker: Asker, game: Arc<Game>, state: State, now: Millis) {
        let (code, watch) = (random_code(), random_code());
        self.next.push(Purpose::Create(asker, Box::new(NewRoom { code, watch, game, state, now })));
    }

    pub(super) fn save_arena(&mut self, arena: RoomId) {
        self.next.push(Purpose::Arena(arena));
    }

    pub(super) fn expire(&mut self, room: RoomId, now: Millis) {
        self.next.push(Purpose::Expire(room, now));
    }

    /// After a failure it tries a write, since a server that is called unhealthy gets no others.
    pub(super) fn check_health(&mut self, reply: Sender<bool>) {
        let is_stuck = self.time_in_flight().is_some_and(|time| time > STUCK_AFTER);
        if self.failing && !is_stuck {
            self.next.push(Purpose::Health(reply));
        } else {
            let _ = reply.send(!is_stuck);
        }
    }

    pub(super) fn time_in_flight(&self) -> Option<Duration> {
        self.in_flight.as_ref().map(|(began, _)| began.elapsed())
    }

    pub(super) fn is_idle(&self) -> bool {
        self.next.is_empty() && self.in_flight.is_none()
    }

    /// Hands the store all that waits, unless it has a commit already.
    pub(super) fn begin(&mut self, live: &mut Live) {
        if self.in_flight.is_some() || self.next.is_empty() {
            return;
        }
        let with_write = |purpose| Some((write_for(&purpose, live)?, purpose));
        let (writes, purposes) = self.next.drain(..).filter_map(with_write).unzip();
        self.in_flight = Some((Instant::now(), purposes));
        live.errands.commit(writes);
    }

    /// Tells everybody what has become of the commit that was in flight.
    pub(super) fn finish(&mut self, live: &mut Live, written: Written) {
        let metrics = Arc::clone(&live.context.metrics);
        metrics.commits.add_one();
        let failures = || written.iter().filter_map(|result| result.as_ref().err());
        if let Some(cause) = failures().next() {
            metrics.storage_failed(cause);
            metrics.storage_failures.add(failures().count() - 1);
        }
        self.failing = written.iter().all(Result::is_err);

        let (_, purposes) = self.in_flight.take().unzip();
        for (purpose, result) in purposes.into_iter().flatten().zip(written) {
            match (purpose, result) {
                (Purpose::Steps(id) | Purpose::Arena(id), Err(StoreError::TakenOver)) => {
                    live.close_room(id, close::RESTARTING);
                }
                (Purpose::Arena(id), result)
                    if live.arenas.get(&id).is_some_and(|it| it.in_flight) =>
                {
                    arenas::finish(live, id, result.err().map(|_| storage_failed()));
                }
                (Purpose::Steps(id), result) => {
                    finish_steps(live, id, result.err().map(|_| storage_failed()));
                }
                (Purpose::Create(asker, room), Ok(())) => {
                    metrics.rooms_created.add_one();
                    let mut created = Created::default();
                    [created.code, created.watch] =
                        [room.code, room.watch].map(|it| it.to_string());
                    live.connections.reply(asker, Event::Created(created));
                    live.connections.answered(asker.id);
                }
                (Purpose::Create(asker, room), Err(StoreError::CodeTaken)) => {
                    self.create(asker, room.game, room.state, room.now);
                }
                (Purpose::Create(asker, _), Err(_)) => {
                    live.connections.refuse(asker, storage_failed())
                }
                (Purpose::Health(reply), result) => reply.send(result.is_ok()).unwrap_or(()),
                (Purpose::Arena(_) | Purpose::Expire(..), _) => {}
            }
        }
    }
}

fn write_for(purpose: &Purpose, live: &mut Live) -> Option<Write> {
    Some(match *purpose {
        Purpose::Create(_, ref room) => Write::Create(room.clone()),
        Purpose::Expire(room, now) => Write::Expire(room, now),
        Purpose::Health(_) => Write::Probe,
        Purpose::Arena(id) => Write::Change(arenas::change(live, id)?),
        Purpose::Steps(id) => {
            let open = live.rooms.get_mut(id).filter(|open| !open.in_flight)?;
            let (_, last) = open.unsaved.last()?;
            let stored = open.matches_store.then_some(&*open.room);
            let finishes = last.outputs.iter().any(|output| matches!(output, Output::Finished));
            open.in_flight = true;
            Write::Change(Change::new(stored, &last.room, finishes))
        }
    })
}

fn finish_steps(live: &mut Live, id: RoomId, failure: Option<Refusal>) {
    // The room may have been closed and loaded again meanwhile.
    let Some(open) = live.rooms.get_mut(id).filter(|open| open.in_flight) else { return };
    // A commit that reports failure may still have landed.
    (open.in_flight, open.matches_store) = (false, failure.is_none());
    live.prompt.extend(take(&mut open.waiting));
    let steps = take(&mut open.unsaved);
    match failure.filter(|_| !matches!(&steps[..], [(_, only)] if only.survives_failed_write)) {
        None => steps.into_iter().for_each(|(asker, step)| live.publish(asker, step)),
        Some(refusal) => {
            // The server's trouble must not time anybody out. It also spaces out its own retries.
            open.room.restart_timer(live.now);
            for asker in steps.into_iter().filter_map(|(asker, _)| asker) {
                live.connections.refuse(asker, refusal.clone());
            }
        }
    }
    live.follow_up(id);
}
