//! The server's one source of time.

use std::time::{Duration, Instant, SystemTime};

use tokio::sync::watch;

/// Milliseconds: a span, or a time counted from the Unix epoch.
pub(crate) type Millis = u64;

pub(crate) const SECOND: Millis = 1000;
pub(crate) const MINUTE: Millis = 60 * SECOND;
pub(crate) const HOUR: Millis = 60 * MINUTE;

/// Reads the date once and counts from there, so that setting the system's clock moves no timer.
#[derive(Debug)]
pub(crate) struct Clock {
    started: Millis,
    /// `None` for a clock that moves only when told to.
    running_since: Option<Instant>,
    skipped: watch::Sender<Millis>,
}

impl Clock {
    pub(crate) fn new(manual: bool) -> Self {
        Self {
            started: millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()),
            running_since: (!manual).then(Instant::now),
            skipped: watch::Sender::new(0),
        }
    }

    pub(crate) fn started(&self) -> Millis {
        self.started
    }

    pub(crate) fn now(&self) -> Millis {
        let elapsed = self.running_since.map_or(0, |since| millis(since.elapsed()));
        self.started + elapsed + *self.skipped.borrow()
    }

    pub(crate) fn advance(&self, span: Duration) {
        self.skipped.send_modify(|skipped| *skipped += millis(span));
    }

    pub(crate) async fn sleep_until(&self, time: Millis) {
        let mut skips = self.skipped.subscribe();
        while let Some(left @ 1..) = time.checked_sub(self.now()) {
            let passing = tokio::time::sleep(Duration::from_millis(left));
            tokio::select! {
                _ = skips.changed() => {}
                () = passing, if self.running_since.is_some() => {}
            }
        }
    }
}

/// Stops at some thousands of years, which keeps every sum of times far from overflowing.
fn millis(span: Duration) -> Millis {
    span.as_millis().min(1 << 46) as Millis
}
