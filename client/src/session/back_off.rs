//! Whether to connect again, and how soon.

use std::time::Duration;

use dicerace::Error;
use dicerace_shared::protocol::{ErrorCode, Event, close};
use tokio::time::Instant;

const FIRST: Duration = Duration::from_millis(200);
const LONGEST: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct BackOff {
    /// Whether the server has ever been there. If not, the link is more likely wrong.
    pub(super) reached: bool,
    entered_at: Option<Instant>,
    /// Since when no connection has lasted, and the last pause.
    failing: Option<(Instant, Duration)>,
}

impl BackOff {
    pub(super) fn hear(&mut self, event: &Event) {
        match event {
            Event::Welcome(_) | Event::Entered(_) => {
                self.entered_at = self.entered_at.or(Some(Instant::now()))
            }
            Event::Turn(_) => self.failing = None,
            _ => {}
        }
    }

    /// The pause before the next attempt, unless there is to be none.
    pub(super) fn after(&mut self, error: &Error, patience: Option<Duration>) -> Option<Duration> {
        // A server that lets clients in only to drop them is not hammered.
        if self.entered_at.take().is_some_and(|time| time.elapsed() > LONGEST) {
            self.failing = None;
        }
        let (since, pause) = self.failing.get_or_insert((Instant::now(), FIRST / 2));
        *pause = LONGEST.min(*pause * 2);
        let is_patient = patience.is_none_or(|limit| since.elapsed() < limit);
        // The jitter keeps a crowd that was dropped at once from coming back at once.
        let pause = pause.mul_f64(rand::random_range(0.5..1.0));
        (self.reached && is_patient && may_pass(error)).then_some(pause)
    }
}

/// Whether trying again can help.
fn may_pass(error: &Error) -> bool {
    match error {
        Error::Unreachable(_) | Error::Lost(_) => true,
        Error::Closed(code) => close::invites_reconnect(*code),
        Error::Refused(refusal) => matches!(
            refusal.code,
            ErrorCode::RateLimited | ErrorCode::ServerFull | ErrorCode::StorageFailed
        ),
        _ => false,
    }
}
