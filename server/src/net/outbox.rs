//! What the hub and one connection share: a bounded queue, and a few flags.
//!
//! The hub's methods return the connection's waker rather than calling it, so that the hub chooses
//! when it writes. All that was queued by then goes out in one write.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::{Wake, Waker};

use dicerace_shared::protocol::close;
use parking_lot::Mutex;
use tokio_tungstenite::tungstenite::Message;

use crate::clock::{Millis, SECOND};

/// The largest `welcome` is about a third of this.
pub(super) const MAX_QUEUED_BYTES: usize = 512 << 10;
const PING_AFTER: Millis = 10 * SECOND;
const DROP_AFTER_PING: Millis = 20 * SECOND;

#[derive(Debug)]
pub(crate) struct Outbox(Mutex<State>);

#[derive(Debug)]
struct State {
    queue: VecDeque<Message>,
    queued_bytes: usize,
    status: Status,
    silence: Silence,
    waker: Option<Waker>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Status {
    /// The hub has yet to answer the last request.
    pub(super) awaiting_answer: bool,
    /// The socket has signalled since the status was last read.
    pub(super) readable: bool,
    pub(super) close_code: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
enum Silence {
    Since(Millis),
    /// Counting from the ping keeps a server that was itself suspended from dropping everybody.
    PingedAt(Millis),
}

impl Outbox {
    pub(super) fn new(now: Millis) -> Self {
        Self(Mutex::new(State {
            queue: VecDeque::new(),
            queued_bytes: 0,
            status: Status::default(),
            silence: Silence::Since(now),
            waker: None,
        }))
    }

    /// Queues a message. A reader that has fallen too far behind is closed instead.
    #[must_use]
    pub(crate) fn push(&self, message: Message) -> Option<Waker> {
        self.change(|state| state.push(message))
    }

    /// Closes the connection once what is queued has been sent. The first code given stands.
    #[must_use]
    pub(crate) fn close(&self, code: u16) -> Option<Waker> {
        self.change(|state| state.close(code))
    }

    /// Lets the connection read its next request.
    #[must_use]
    pub(crate) fn answered(&self) -> Option<Waker> {
        self.change(|state| state.status.awaiting_answer = false)
    }

    /// Pings a silent peer, and closes one that stays silent.
    #[must_use]
    pub(crate) fn check_pulse(&self, now: Millis) -> Option<Waker> {
        let mut state = self.0.lock();
        match state.silence {
            Silence::Since(heard) if now >= heard + PING_AFTER => {
                state.silence = Silence::PingedAt(now);
                state.push(Message::Ping(Default::default()));
            }
            Silence::PingedAt(pinged) if now >= pinged + DROP_AFTER_PING => {
                state.close(close::TOO_SLOW);
            }
            _ => return None,
        }
        state.waker.take()
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.0.lock().status.close_code.is_some()
    }

    /// Reads the flags, and asks to be woken by the next change.
    pub(super) fn status(&self, waker: &Waker) -> Status {
        let mut state = self.0.lock();
        state.waker.get_or_insert_with(|| waker.clone()).clone_from(waker);
        let status = state.status;
        state.status.readable = false;
        status
    }

    pub(super) fn pop(&self) -> Option<Message> {
        let mut state = self.0.lock();
        let message = state.queue.pop_front()?;
        state.queued_bytes -= message.len();
        Some(message)
    }

    /// Notes a sign of life, and whether it was a request for the hub.
    pub(super) fn heard(&self, now: Millis, awaiting_answer: bool) {
        let mut state = self.0.lock();
        state.silence = Silence::Since(now);
        state.status.awaiting_answer = awaiting_answer;
    }

    fn change(&self, change: impl FnOnce(&mut State)) -> Option<Waker> {
        let mut state = self.0.lock();
        change(&mut state);
        state.waker.take()
    }
}

/// The socket's reading half wakes its connection through here. A connection that was woken only
/// to write can then tell, and skip a futile read: in a crowd, that is nearly every time.
impl Wake for Outbox {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if let Some(waker) = self.change(|state| state.status.readable = true) {
            waker.wake();
        }
    }
}

impl State {
    fn push(&mut self, message: Message) {
        if self.status.close_code.is_some() {
            return;
        }
        self.queued_bytes += message.len();
        self.queue.push_back(message);
        if self.queued_bytes > MAX_QUEUED_BYTES {
            (self.queue, self.queued_bytes) = (VecDeque::new(), 0);
            self.close(close::TOO_SLOW);
        }
    }

    fn close(&mut self, code: u16) {
        self.status.close_code.get_or_insert(code);
    }
}
