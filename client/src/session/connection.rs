//! Staying in a room: one task that connects, enters, and does both again whenever it has to.

use std::time::Duration;

use dicerace::{Client, Connector, Error, Link};
use dicerace_shared::protocol::{ErrorCode, Event, Join, Request, Welcome, close};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

const FIRST_BACK_OFF: Duration = Duration::from_millis(200);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(5);
/// A server takes a burst of 2,000 messages and then 200 a second. These stay just under that.
const BURST: u32 = 1900;
const SPACING: Duration = Duration::from_micros(5250);

/// What a connection tells the session.
#[derive(Debug)]
pub(super) enum Signal {
    /// Requests go through this sender, which serves this connection only: nothing that was meant
    /// for an earlier one can be sent on a later one. Dropping it closes the connection for good.
    Entered(Box<Welcome>, mpsc::UnboundedSender<Request>),
    Event(Event),
    /// It will try again.
    Lost(Error),
    /// It will not.
    Ended(Error),
}

pub(super) struct Connection {
    pub(super) connector: Connector,
    pub(super) link: Link,
    /// A spectator has none.
    pub(super) join: Option<Join>,
    pub(super) retry_for: Option<Duration>,
    /// Whether the server has rate limits.
    pub(super) throttled: bool,
    /// Goes with each signal, as a session may have two connections.
    pub(super) index: usize,
    pub(super) signals: mpsc::Sender<(usize, Signal)>,
}

impl Connection {
    pub(super) async fn run(self) {
        let mut reached = false;
        let mut back_off = FIRST_BACK_OFF;
        let mut lost_at = Instant::now();
        loop {
            let error = match self.enter(&mut reached).await {
                Ok((mut client, welcome)) => {
                    let (entered_at, mut saw_turn) = (Instant::now(), false);
                    let relayed = self.relay(&mut client, welcome, &mut saw_turn).await;
                    let Err(error) = relayed else { return client.close().await };
                    if matches!(error, Error::Closed(_)) {
                        tokio::spawn(client.close());
                    }
                    lost_at = Instant::now();
                    // A server that lets clients in only to drop them is not hammered.
                    if saw_turn || lost_at > entered_at + LONGEST_BACK_OFF {
                        back_off = FIRST_BACK_OFF;
                    }
                    error
                }
                Err(error) => error,
            };
            let patient = self.retry_for.is_none_or(|limit| lost_at.elapsed() < limit);
            if !(reached && patient && may_pass(&error)) {
                return self.signal(Signal::Ended(error)).await;
            }
            self.signal(Signal::Lost(error)).await;
            // The jitter keeps a crowd that was dropped at once from coming back at once.
            sleep(back_off.mul_f64(rand::random_range(0.5..1.0))).await;
            back_off = LONGEST_BACK_OFF.min(back_off * 2);
        }
    }

    async fn enter(&self, reached: &mut bool) -> Result<(Client, Welcome), Error> {
        let mut client = self.connector.connect(&self.link.to_string()).await?;
        *reached = true;
        let welcome = match &self.join {
            Some(join) => client.join(join.clone()).await?,
            None => client.watch(self.link.code()).await?,
        };
        Ok((client, welcome))
    }

    /// Passes messages both ways, until the connection fails or the session is done with it.
    async fn relay(
        &self,
        client: &mut Client,
        welcome: Welcome,
        saw_turn: &mut bool,
    ) -> Result<(), Error> {
        let (sender, mut requests) = mpsc::unbounded_channel();
        self.signal(Signal::Entered(Box::new(welcome), sender)).await;
        let mut allowance = Allowance::default();
        loop {
            tokio::select! {
                event = client.receive() => {
                    let event = event?;
                    *saw_turn |= matches!(event, Event::Turn(_));
                    self.signal(Signal::Event(event)).await;
                }
                request = requests.recv() => {
                    let Some(request) = request else { return Ok(()) };
                    if let Some(time) = allowance.spend(Instant::now()).filter(|_| self.throttled) {
                        sleep_until(time).await;
                    }
                    // If this fails, reading on gives the server's last words and the cause.
                    let _ = client.send(&request).await;
                }
            }
        }
    }

    async fn signal(&self, signal: Signal) {
        // A session that has stopped listening may still have requests to send.
        let _ = self.signals.send((self.index, signal)).await;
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

/// What is left of the server's rate limit.
#[derive(Default)]
struct Allowance {
    /// When the messages so far would all have gone out, at the steady rate.
    drained_at: Option<Instant>,
}

impl Allowance {
    /// Counts a message, and says until when it has to wait, if at all.
    fn spend(&mut self, now: Instant) -> Option<Instant> {
        let drained_at = *self.drained_at.insert(self.drained_at.unwrap_or(now).max(now) + SPACING);
        let wait = (drained_at - now).saturating_sub(SPACING * BURST);
        (!wait.is_zero()).then(|| now + wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_auto_roller_stays_just_under_the_servers_limit() {
        let (mut allowance, start) = (Allowance::default(), Instant::now());
        let mut now = start;
        for sent in 1..=10_000 {
            now = allowance.spend(now).unwrap_or(now);
            assert!(f64::from(sent) < 2000.0 + 200.0 * (now - start).as_secs_f64());
            assert_eq!(now == start, sent <= BURST);
        }
        assert!(now - start < Duration::from_secs(43));
    }
}
