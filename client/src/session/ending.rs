//! Why a session ends, and what becomes of the seat.

use dicerace::Error;
use dicerace_shared::protocol::{ErrorCode, close};

use crate::failure::Failure;

#[derive(Debug)]
pub(super) enum Ending {
    Quit,
    /// The races are played: as many as `--races` asked for, a pairing's one, or an arena's.
    Done,
    /// The game could go on later.
    Interrupted(Result<(), Failure>),
    /// There is nothing to come back to.
    Over(Failure),
}

impl From<Failure> for Ending {
    fn from(failure: Failure) -> Self {
        Self::Interrupted(Err(failure))
    }
}

/// Whether the server is there, but has no room or no seat for this client.
pub(super) fn is_shut_out(error: &Error) -> bool {
    match error {
        Error::Closed(code) => *code == close::EXPIRED,
        Error::Refused(refusal) => matches!(
            refusal.code,
            ErrorCode::NoSuchRoom
                | ErrorCode::RoomFull
                | ErrorCode::WatchOnly
                | ErrorCode::Locked
                | ErrorCode::UnsupportedVersion
        ),
        _ => false,
    }
}

/// The cause, and what to do about it.
pub(super) fn explain(error: &Error) -> Failure {
    let advice = match error {
        Error::Unreachable(_) => "Is the link right, and is the host running on this network?",
        Error::Refused(refusal) => match refusal.code {
            ErrorCode::RoomFull | ErrorCode::WatchOnly => "`dicerace watch` takes the same link.",
            ErrorCode::UnsupportedVersion => "This dicerace speaks version 1 of the protocol.",
            _ => "",
        },
        Error::Event(dicerace_shared::protocol::EventError::Newer(_)) => {
            "Update dicerace to enter this room."
        }
        _ => "",
    };
    Failure::new(format!("{error}\n{advice}"))
}
