//! What the hub and one connection's task share: the socket, and the bytes that wait for it.
//!
//! The hub writes to the socket itself, and never waits for it. The task is woken to write only
//! when the socket was full, so a broadcast costs no task switch.

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, Waker, ready};

use dicerace_shared::protocol::close;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::Stream;
use super::frame::{Frame, PING};
use super::queue::Queue;
use crate::clock::{Millis, SECOND};

/// The code of a connection that its peer has closed or dropped. It is never sent.
pub(super) const PEER_GONE: u16 = 1006;

/// The largest `welcome` is about a third of this.
const MAX_UNSENT_BYTES: usize = 512 << 10;
const PING_AFTER: Millis = 10 * SECOND;
const DROP_AFTER_PING: Millis = 20 * SECOND;

#[derive(Debug)]
pub(crate) struct Line(Mutex<State>);

#[derive(Debug)]
struct State {
    stream: Stream,
    unsent: Queue,
    /// Something has been queued that has not left yet. TLS may hold it after `unsent` is empty.
    unflushed: bool,
    answer: Answer,
    silence: Silence,
    close_code: Option<u16>,
    task: Waker,
}

/// The hub's answer to the last request.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Answer {
    Given,
    Due,
    /// The task cannot go on without it.
    Awaited,
}

#[derive(Clone, Copy, Debug)]
enum Silence {
    Since(Millis),
    /// Counting from the ping keeps a server that was itself suspended from dropping everybody.
    PingedAt(Millis),
}

/// The hub's side.
impl Line {
    /// Queues a frame. Returns whether the caller is the one who must [`flush`](Self::flush).
    #[must_use]
    pub(crate) fn push(&self, frame: Frame) -> bool {
        self.0.lock().push(frame)
    }

    /// Sends all that is queued in one write, and leaves to the task whatever does not fit.
    pub(crate) fn flush(&self) {
        let mut state = self.0.lock();
        let flushed = state.poll_flush(&mut Context::from_waker(Waker::noop()));
        if !matches!(flushed, Poll::Ready(Ok(()))) {
            state.task.wake_by_ref();
        }
    }

    /// Closes the connection once what is queued has been sent. The first code given stands.
    pub(crate) fn close(&self, code: u16) {
        self.0.lock().close(code);
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.0.lock().close_code.is_some()
    }

    /// Lets the connection pass on its next request.
    pub(crate) fn answered(&self) {
        let mut state = self.0.lock();
        if std::mem::replace(&mut state.answer, Answer::Given) == Answer::Awaited {
            state.task.wake_by_ref();
        }
    }

    /// Closes a peer that stays silent, after a ping. It returns what [`push`](Self::push) does.
    #[must_use]
    pub(crate) fn check_pulse(&self, now: Millis) -> bool {
        let mut state = self.0.lock();
        match state.silence {
            Silence::Since(heard) if now >= heard + PING_AFTER => {
                state.silence = Silence::PingedAt(now);
                return state.push(PING.into());
            }
            Silence::PingedAt(pinged) if now >= pinged + DROP_AFTER_PING => {
                state.close(close::TOO_SLOW);
            }
            _ => {}
        }
        false
    }
}

/// The task's side.
impl Line {
    pub(super) fn new(stream: Stream, now: Millis) -> Self {
        Self(Mutex::new(State {
            stream,
            unsent: Queue::default(),
            unflushed: false,
            answer: Answer::Given,
            silence: Silence::Since(now),
            close_code: None,
            task: Waker::noop().clone(),
        }))
    }

    /// Notes a sign of life, and whether it is a request that the hub will answer.
    pub(super) fn heard(&self, now: Millis, is_request: bool) {
        let mut state = self.0.lock();
        state.silence = Silence::Since(now);
        if is_request {
            state.answer = Answer::Due;
        }
    }

    pub(super) async fn until_answered(&self) {
        poll_fn(|cx| {
            let mut state = self.0.lock();
            if state.answer == Answer::Given {
                return Poll::Ready(());
            }
            state.answer = Answer::Awaited;
            state.task.clone_from(cx.waker());
            Poll::Pending
        })
        .await;
    }

    /// Sends whatever the hub could not, until there is a code to close with.
    pub(super) async fn until_closing(&self) -> u16 {
        poll_fn(|cx| {
            let mut state = self.0.lock();
            state.task.clone_from(cx.waker());
            if let Poll::Ready(Err(_)) = state.poll_flush(cx) {
                state.close(PEER_GONE);
            }
            state.close_code.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    /// Queues tungstenite's own frames, which go on after the hub's have stopped: pongs and closes.
    pub(super) fn push_control(&self, frames: &[u8]) {
        self.0.lock().append(frames.into());
    }

    pub(super) fn poll_read(
        &self,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0.lock().stream).poll_read(cx, buffer)
    }

    /// Reads until the peer hangs up.
    pub(super) async fn discard_input(&self) -> io::Result<()> {
        let mut scrap = [0; 1024];
        loop {
            let mut buffer = ReadBuf::new(&mut scrap);
            poll_fn(|cx| self.poll_read(cx, &mut buffer)).await?;
            if buffer.filled().is_empty() {
                return Ok(());
            }
        }
    }

    pub(super) fn poll_flush(&self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.0.lock().poll_flush(cx)
    }

    pub(super) fn poll_shutdown(&self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut state = self.0.lock();
        ready!(state.poll_flush(cx))?;
        Pin::new(&mut state.stream).poll_shutdown(cx)
    }
}

impl State {
    fn push(&mut self, frame: Frame) -> bool {
        let is_first = !self.unflushed;
        if self.close_code.is_none() {
            self.append(frame);
        }
        is_first && self.unflushed
    }

    fn append(&mut self, frame: Frame) {
        self.unsent.push(frame);
        self.unflushed = true;
        if self.unsent.memory() > MAX_UNSENT_BYTES {
            self.close(close::TOO_SLOW);
        }
    }

    fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.unflushed {
            ready!(self.unsent.poll_write_to(&mut self.stream, cx))?;
            ready!(Pin::new(&mut self.stream).poll_flush(cx))?;
            self.unflushed = false;
        }
        Poll::Ready(Ok(()))
    }

    fn close(&mut self, code: u16) {
        if self.close_code.is_none() {
            self.close_code = Some(code);
            self.task.wake_by_ref();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::io::{AsyncReadExt, duplex};

    use super::*;

    #[test]
    fn tiny_frames_count_for_the_memory_that_they_take() {
        let line = Line::new(Box::new(duplex(1).0), 0);
        let queued = (0..MAX_UNSENT_BYTES).take_while(|_| {
            line.push_control(PING);
            !line.is_closing()
        });
        assert!((5000..10_000).contains(&queued.count()));
    }

    #[tokio::test]
    async fn the_task_finishes_a_write_that_did_not_fit_and_keeps_the_order() {
        let (near, mut far) = duplex(4);
        let line = std::sync::Arc::new(Line::new(Box::new(near), 0));
        let task = tokio::spawn({
            let line = line.clone();
            async move { line.until_closing().await }
        });
        tokio::task::yield_now().await;

        assert!(line.push("first ".as_bytes().into()));
        line.flush();
        line.push_control(b"pong ");
        assert!(!line.push("second".as_bytes().into()), "the task has taken over");
        let mut heard = [0; 17];
        let reading = tokio::time::timeout(Duration::from_secs(60), far.read_exact(&mut heard));
        reading.await.unwrap().unwrap();
        assert_eq!(&heard, b"first pong second");

        drop(far);
        assert!(line.push("third".as_bytes().into()));
        line.flush();
        assert_eq!(task.await.unwrap(), PEER_GONE);
    }
}
