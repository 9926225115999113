//! The life of a change: a room proposes it, the store commits it, and everybody is told.

use std::mem::take;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use dicerace_shared::protocol::{Event, Refusal, close};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::{Asker, Hub, Place};
use crate::room::{Input, Output, RoomId, Step};
use crate::store::Change;

/// This batch's changes, and the steps that wait for them to be stored.
#[derive(Default)]
pub(super) struct Unsaved {
    changes: Vec<Change>,
    steps: Vec<(Option<Asker>, Step)>,
}

impl Hub {
    /// Gives an input to a room that has no change in this batch yet.
    pub(super) fn step(&mut self, id: RoomId, asker: Option<Asker>, input: Input) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        let world = self.context.world(self.now);
        let Ok(step) = catch_unwind(AssertUnwindSafe(|| table.room.step(input, world))) else {
            // A bug in one room must not end the rest. Its people reconnect to what was stored.
            self.clear_table(id, CloseCode::Error.into());
            if let Some(Asker { peer, .. }) = asker {
                self.dismiss(peer, CloseCode::Error.into());
                self.answer(peer, None);
            }
            return;
        };
        if step.room.saved == table.room.saved {
            return self.publish(asker, step);
        }
        let stored = table.matches_store.then_some(&table.room.saved);
        self.unsaved.changes.push(Change::new(id, stored, &step.room.saved));
        self.unsaved.steps.push((asker, step));
        table.saving = true;
    }

    /// Stores and announces this batch's steps, and returns how many there were.
    pub(super) async fn commit(&mut self) -> usize {
        let count = self.unsaved.steps.len();
        if count == 0 {
            return 0;
        }
        let changes = take(&mut self.unsaved.changes);
        let saved = self.context.store.run(move |database| Ok((database.save(&changes), changes)));
        let (failures, mut changes) = saved.await.expect("the store outlives the hub");
        changes.clear();
        self.context.metrics.commits.add_one();
        let refusal = failures.values().next().map(|cause| self.context.storage_failed(cause));

        let mut steps = take(&mut self.unsaved.steps);
        for (asker, step) in steps.drain(..) {
            let id = step.room.setup.id;
            let refusal = refusal.as_ref().filter(|_| failures.contains_key(&id));
            if let Some(table) = self.tables.get_mut(&id) {
                // A commit that reports failure may still have landed.
                (table.saving, table.matches_store) = (false, refusal.is_none());
            }
            match refusal {
                Some(refusal) if !step.survives_failed_write => self.discard(id, asker, refusal),
                _ => self.publish(asker, step),
            }
        }
        self.unsaved = Unsaved { changes, steps };
        count
    }

    fn discard(&mut self, id: RoomId, asker: Option<Asker>, refusal: &Refusal) {
        if let Some(asker) = asker {
            self.refuse(asker, refusal.clone());
        }
        if let Some(table) = self.tables.get_mut(&id) {
            // The server's trouble must not time anybody out. It also spaces out its own retries.
            table.room.restart_timer(self.now);
        }
        self.review(id);
    }

    /// Makes a step the truth, and tells those whom it concerns.
    fn publish(&mut self, asker: Option<Asker>, step: Step) {
        let id = step.room.setup.id;
        let Some(table) = self.tables.get_mut(&id) else { return };
        let world = self.context.world(self.now);
        table.room = step.room;

        let mut displaced = None;
        match &step.output {
            Output::Seated { seat, .. } | Output::Left(seat) => displaced = table.vacate(*seat),
            Output::Played(turn) => {
                self.context.metrics.turns.add_one();
                table.broadcast(turn, &mut self.post);
            }
            _ => {}
        }
        if step.announce {
            table.broadcast(&table.room.view(world), &mut self.post);
        }
        let mut reply = None;
        match (step.output, asker) {
            (Output::Seated { seat, token, .. }, Some(Asker { peer: id, .. })) => {
                if let Some(peer) = self.peers.get_mut(&id) {
                    peer.place = Some(Place { room: table.room.setup.id, seat: Some(seat) });
                    table.seat(seat, token, (id, Arc::clone(&peer.line)), world, &mut self.post);
                }
            }
            (Output::Repeated, _) => reply = Some(Event::Room(table.room.view(world).into())),
            (Output::Refused(refusal), Some(asker)) => self.refuse(asker, refusal),
            _ => {}
        }
        if let Some(peer) = displaced {
            let left = asker.is_some_and(|asker| asker.peer == peer);
            self.expel(peer, if left { close::LEFT } else { close::REPLACED });
        }
        if let Some(asker) = asker {
            self.answer(asker.peer, reply);
        }
        self.review(id);
    }
}
