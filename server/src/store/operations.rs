//! What can be asked of a store, and what it answers.

use std::sync::Arc;

use dicerace_shared::protocol::Code;

use crate::clock::Millis;
use crate::games::Game;
use crate::room::{FinishedRace, Progress, Room, RoomId, Saved, Setup, Stored};

/// One part of a commit.
#[derive(Debug)]
pub(crate) enum Write {
    Create(Box<NewRoom>),
    Change(Change),
    /// Deletes all of a room but its finished races, if it has expired by this time.
    Expire(RoomId, Millis),
    /// Changes nothing, but fails if a change would.
    Probe,
}

/// How each write of a commit went, in order.
pub(crate) type Written = Vec<Result<(), StoreError>>;

#[derive(Clone, Debug)]
pub(crate) struct NewRoom {
    pub(crate) code: Code,
    pub(crate) watch: Code,
    pub(crate) game: Arc<Game>,
    pub(crate) saved: Saved,
    pub(crate) now: Millis,
}

/// The parts of a room that differ from what is stored.
#[derive(Debug)]
pub(crate) struct Change {
    pub(super) room: RoomId,
    pub(super) used_at: Millis,
    pub(super) progress: Progress,
    pub(super) game: Option<Arc<Game>>,
    pub(super) saved: Option<Arc<Saved>>,
    pub(super) finished: Option<Box<FinishedRace>>,
}

impl Change {
    pub(crate) fn is_needed(before: &Room, after: &Room) -> bool {
        before.progress != after.progress
            || before.saved != after.saved
            || !Arc::ptr_eq(&before.game, &after.game)
    }

    /// `before` is what the store holds. If that is not known, every part is written.
    pub(crate) fn new(before: Option<&Room>, after: &Room, finishes_race: bool) -> Self {
        let new_game = before.is_none_or(|before| !Arc::ptr_eq(&before.game, &after.game));
        let new_state = before.is_none_or(|before| before.saved != after.saved);
        Self {
            room: after.setup.id,
            used_at: after.used_at,
            progress: after.progress.clone(),
            game: new_game.then(|| Arc::clone(&after.game)),
            saved: new_state.then(|| Arc::clone(&after.saved)),
            finished: finishes_race.then(|| after.finished_race()).flatten().map(Box::new),
        }
    }
}

/// What [`Room::restore`] needs.
#[derive(Debug)]
pub(crate) struct StoredRoom {
    pub(crate) setup: Setup,
    pub(crate) game: Arc<Game>,
    pub(crate) stored: Stored,
}

#[derive(Debug)]
pub(crate) struct StoredRace {
    pub(crate) game: Arc<Game>,
    pub(crate) race: FinishedRace,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{0}")]
    Database(String),
    #[error("stored JSON is damaged at column {0}")]
    Json(usize),
    #[error("a stored room is damaged")]
    Incoherent,
    #[error("another room has that code")]
    CodeTaken,
    #[error("the database is closed")]
    Closed,
}

impl From<serde_json::Error> for StoreError {
    /// Its message may quote a name or a secret, which must not reach the log.
    fn from(error: serde_json::Error) -> Self {
        Self::Json(error.column())
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Database(error.to_string())
    }
}
