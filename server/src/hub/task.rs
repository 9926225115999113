//! A piece of the hub's work, and why it may have to wait. The task waits, never the hub.

use std::sync::Arc;

use dicerace_shared::Choice;
use dicerace_shared::protocol::{Code, Refusal, Request};

use crate::arena::Ending;
use crate::games::Game;
use crate::room::{ConnectionId, RoomId};

pub(super) enum Task {
    Request(ConnectionId, Request),
    Closed(ConnectionId),
    /// The computer's choice.
    Chosen {
        room: RoomId,
        race: u32,
        turn: u32,
        choice: Choice,
    },
    /// A look at one of an arena's rooms.
    Inspect {
        arena: RoomId,
        room: Code,
    },
    Ended(RoomId, Ending),
}

/// Why a task was not carried out on this attempt.
pub(super) enum NotDone {
    Refused(Refusal),
    /// Its room or arena has a change that is not stored yet.
    Saving(RoomId),
    /// Nothing in memory has its code.
    Loading(Code),
    Solving(Arc<Game>),
}

impl From<Refusal> for NotDone {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Who is waiting for an answer, and to which kind of request.
#[derive(Clone, Copy)]
pub(super) struct Asker {
    pub(super) id: ConnectionId,
    pub(super) request: &'static str,
}
