//! Queues messages on lines, and decides when each line is written.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use crate::clock::Millis;
use crate::net::{Encoder, Line};

/// Spectators are written to a few in each batch, so that a crowd delays no player in any room.
const SPECTATORS_PER_BATCH: usize = 8;
/// A larger backlog is written faster, so that no line fills up while it waits.
const BATCHES_PER_BACKLOG: usize = 256;

#[derive(Default)]
pub(super) struct Post {
    encoder: Encoder,
    /// The lines to write at the end of this batch.
    prompt: Vec<Arc<Line>>,
    /// Those that can wait for a later one.
    backlog: VecDeque<Arc<Line>>,
}

impl Post {
    pub(super) fn send(&mut self, line: &Arc<Line>, event: &impl Serialize) {
        self.broadcast([line], [], event);
    }

    /// Encodes the event once, however many hear it.
    pub(super) fn broadcast<'l>(
        &mut self,
        players: impl IntoIterator<Item = &'l Arc<Line>>,
        spectators: impl IntoIterator<Item = &'l Arc<Line>>,
        event: &impl Serialize,
    ) {
        let frame = self.encoder.text_frame(event);
        let needs_flush = |line: &&Arc<Line>| line.push(Arc::clone(&frame));
        self.prompt.extend(players.into_iter().filter(needs_flush).cloned());
        self.backlog.extend(spectators.into_iter().filter(needs_flush).cloned());
    }

    pub(super) fn check_pulse(&mut self, line: &Arc<Line>, now: Millis) {
        if line.check_pulse(now) {
            self.backlog.push_back(Arc::clone(line));
        }
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// Ends a batch. The busier it was, the more spectators go with it, so that they never starve.
    pub(super) fn deliver(&mut self) {
        let share = (self.backlog.len() / BATCHES_PER_BACKLOG).max(SPECTATORS_PER_BATCH);
        let share = share.max(self.prompt.len()).min(self.backlog.len());
        self.prompt.drain(..).chain(self.backlog.drain(..share)).for_each(|line| line.flush());
    }
}
