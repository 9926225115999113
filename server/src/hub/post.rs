//! Fills outboxes, and decides when each connection is woken to write.

use std::collections::VecDeque;
use std::task::Waker;

use serde::Serialize;
use tokio_tungstenite::tungstenite::Message;

use crate::clock::Millis;
use crate::net::Outbox;

/// Spectators are woken a few in each batch, so that a crowd delays no player in any room.
const SPECTATORS_PER_BATCH: usize = 8;
/// A larger backlog is woken faster, so that no outbox fills up while it waits.
const BATCHES_PER_BACKLOG: usize = 256;

#[derive(Default)]
pub(super) struct Post {
    prompt: Vec<Waker>,
    backlog: VecDeque<Waker>,
}

impl Post {
    pub(super) fn send(&mut self, outbox: &Outbox, event: &impl Serialize) {
        self.send_promptly(outbox, encode(event));
    }

    pub(super) fn send_promptly(&mut self, outbox: &Outbox, message: Message) {
        self.prompt.extend(outbox.push(message));
    }

    pub(super) fn send_at_leisure(&mut self, outbox: &Outbox, message: Message) {
        self.backlog.extend(outbox.push(message));
    }

    pub(super) fn answered(&mut self, outbox: &Outbox) {
        self.prompt.extend(outbox.answered());
    }

    pub(super) fn close(&mut self, outbox: &Outbox, code: u16) {
        self.prompt.extend(outbox.close(code));
    }

    pub(super) fn check_pulse(&mut self, outbox: &Outbox, now: Millis) {
        self.backlog.extend(outbox.check_pulse(now));
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// Ends a batch. The busier it was, the more spectators go with it, so that they never starve.
    pub(super) fn wake(&mut self) {
        let share = (self.backlog.len() / BATCHES_PER_BACKLOG).max(SPECTATORS_PER_BATCH);
        let share = share.max(self.prompt.len()).min(self.backlog.len());
        self.prompt.drain(..).chain(self.backlog.drain(..share)).for_each(Waker::wake);
    }
}

pub(super) fn encode(event: &impl Serialize) -> Message {
    // Messages are made of numbers, strings and lists, which always serialise.
    Message::text(serde_json::to_string(event).unwrap_or_default())
}
