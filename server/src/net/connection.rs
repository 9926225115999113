//! One WebSocket's task: requests go to the hub one at a time, and its outbox goes to the socket.

use std::future::poll_fn;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::{self, Poll, Waker, ready};
use std::time::Duration;

use dicerace_shared::protocol::{ErrorCode, Event, MAX_REQUEST_BYTES, Refusal, close};
use futures::{SinkExt, StreamExt};
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::decode::{bad_message, decode, kind_of};
use super::outbox::{MAX_QUEUED_BYTES, Outbox};
use super::stream::{Metered, Stream};
use crate::clock::{Millis, SECOND};
use crate::context::Context;
use crate::hub::{Mail, PeerId};
use crate::limits::{Bucket, MESSAGES, Stage};

/// How long a peer has to read the close frame and hang up.
const FAREWELL_TIME: Millis = 30 * SECOND;
/// How long to wait for a peer that was never let in, or when the server is stopping.
const HURRIED_FAREWELL_TIME: Duration = Duration::from_millis(100);

struct Connection {
    id: PeerId,
    socket: WebSocketStream<Metered>,
    outbox: Arc<Outbox>,
    /// The outbox, as the waker for reading.
    read_waker: Waker,
    readable: bool,
    unflushed: bool,
    messages: Bucket,
    context: Arc<Context>,
}

/// Serves a socket that has just been upgraded. `unread` is what arrived with the handshake.
pub(crate) async fn converse(
    stream: Stream,
    unread: Vec<u8>,
    address: IpAddr,
    context: Arc<Context>,
) {
    // Tungstenite's own buffers are 128 KiB each. A request fits in the first.
    let config = WebSocketConfig::default()
        .read_buffer_size(256)
        .write_buffer_size(16 << 10)
        .max_write_buffer_size(MAX_QUEUED_BYTES)
        .max_frame_size(Some(MAX_REQUEST_BYTES))
        .max_message_size(Some(MAX_REQUEST_BYTES));
    let stream = Metered::new(stream);
    let outbox = Arc::new(Outbox::new(context.clock.now()));
    let mut connection = Connection {
        socket: WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config))
            .await,
        id: PeerId::new(),
        read_waker: Arc::clone(&outbox).into(),
        outbox,
        readable: true,
        unflushed: false,
        messages: Bucket::default(),
        context,
    };
    let permit = Arc::clone(&connection.context.capacity).try_acquire_owned();
    let lease = connection.context.limits.open(address, Stage::WebSocket);
    let close_code = match (&lease, &permit) {
        (Err(refusal), _) => connection.refuse(refusal.clone(), close::RATE_LIMITED),
        (_, Err(_)) => {
            let full =
                Refusal::new(ErrorCode::ServerFull, "The server is full. Try again shortly.");
            connection.refuse(full, close::SERVER_FULL)
        }
        _ => connection.serve(address).await,
    };
    // No limit counts a peer that was turned away, so it must not be able to linger.
    let hurried = lease.is_err()
        || permit.is_err()
        || matches!(close_code, Some(close::RESTARTING | close::HOST_QUIT));
    // Boxed, so that an open connection does not carry the state of a closing one.
    Box::pin(connection.say_farewell(close_code, hurried)).await;
}

impl Connection {
    /// Returns the code to close with, unless the peer has closed or gone.
    async fn serve(&mut self, address: IpAddr) -> Option<u16> {
        self.context.tell_hub(Mail::Opened(self.id, address, Arc::clone(&self.outbox)));
        let close_code = poll_fn(|cx| self.poll_exchange(cx)).await;
        // The hub must not hear of the end while a request of ours may yet take a seat.
        let pending = |cx: &mut task::Context<'_>| self.outbox.status(cx.waker()).awaiting_answer;
        poll_fn(|cx| if pending(cx) { Poll::Pending } else { Poll::Ready(()) }).await;
        self.context.tell_hub(Mail::Closed(self.id));
        close_code
    }

    fn poll_exchange(&mut self, cx: &mut task::Context<'_>) -> Poll<Option<u16>> {
        loop {
            let status = self.outbox.status(cx.waker());
            if status.close_code.is_some() {
                return Poll::Ready(status.close_code);
            }
            if let Poll::Ready(Err(_)) = self.poll_send_queued(cx) {
                return Poll::Ready(None);
            }
            self.readable |= status.readable;
            if status.awaiting_answer || !self.readable {
                return Poll::Pending;
            }
            let read =
                self.socket.poll_next_unpin(&mut task::Context::from_waker(&self.read_waker));
            self.readable = read.is_ready();
            let message = match ready!(read) {
                None | Some(Ok(Message::Close(_))) => return Poll::Ready(None),
                Some(Err(error)) => return Poll::Ready(self.close_code_for(&error)),
                Some(Ok(message)) => message,
            };
            match self.receive(&message) {
                Ok(true) => return Poll::Pending,
                Ok(false) => {}
                Err(refusal) => return Poll::Ready(self.refuse(refusal, close::RATE_LIMITED)),
            }
        }
    }

    /// Passes on a request, and returns whether there was one. Pings and pongs only show life.
    fn receive(&mut self, message: &Message) -> Result<bool, Refusal> {
        let now = self.context.clock.now();
        if self.context.limits.are_on() && !self.messages.take(MESSAGES, now) {
            let advice = "Too many messages: send at most 200 a second.";
            let mut refusal = Refusal::new(ErrorCode::RateLimited, advice);
            refusal.request = message.to_text().ok().and_then(kind_of);
            return Err(refusal);
        }
        self.socket.get_mut().start_next_message();
        let request = match message {
            Message::Text(text) => decode(text),
            Message::Binary(_) => Err(bad_message("expected a text frame, not a binary one")),
            _ => {
                self.outbox.heard(now, false);
                return Ok(false);
            }
        };
        self.outbox.heard(now, true);
        self.context.tell_hub(Mail::Request(self.id, request));
        Ok(true)
    }

    fn poll_send_queued(&mut self, cx: &mut task::Context<'_>) -> Poll<Result<(), Error>> {
        loop {
            ready!(self.socket.poll_ready_unpin(cx))?;
            let Some(message) = self.outbox.pop() else { break };
            self.socket.start_send_unpin(message)?;
            self.unflushed = true;
        }
        if self.unflushed {
            ready!(self.socket.poll_flush_unpin(cx))?;
            self.unflushed = false;
        }
        Poll::Ready(Ok(()))
    }

    fn refuse(&self, refusal: Refusal, close_code: u16) -> Option<u16> {
        // This task is the one that would be woken.
        let _ = self.outbox.push(Message::text(Event::Error(refusal).to_json()));
        Some(close_code)
    }

    fn close_code_for(&self, error: &Error) -> Option<u16> {
        match error {
            Error::Capacity(_) => Some(close::TOO_LARGE),
            Error::Io(_) if self.socket.get_ref().is_exhausted() => Some(close::TOO_LARGE),
            Error::Utf8(_) => Some(CloseCode::Invalid.into()),
            Error::Protocol(_) => Some(CloseCode::Protocol.into()),
            _ => None,
        }
    }

    async fn say_farewell(&mut self, close_code: Option<u16>, hurried: bool) {
        let context = Arc::clone(&self.context);
        match close_code {
            Some(close::TOO_SLOW) => context.metrics.too_slow.add_one(),
            Some(close::RATE_LIMITED) => context.metrics.rate_limited.add_one(),
            _ => {}
        }
        tokio::select! {
            _ = self.close(close_code, hurried) => {}
            () = context.clock.sleep_until(context.clock.now() + FAREWELL_TIME) => {}
        }
    }

    async fn close(&mut self, code: Option<u16>, hurried: bool) -> Result<(), Error> {
        let Some(code) = code else {
            // This sends the reply to the peer's own close frame.
            return self.socket.flush().await;
        };
        poll_fn(|cx| self.poll_send_queued(cx)).await?;
        let frame = CloseFrame { code: code.into(), reason: close_reason(code).into() };
        self.socket.send(Message::Close(Some(frame))).await?;

        // Hanging up with input unread resets the connection, which can destroy what was just sent.
        let stream = &mut self.socket.get_mut().stream;
        stream.shutdown().await?;
        let mut nowhere = sink();
        tokio::select! {
            _ = copy(stream, &mut nowhere) => {}
            () = tokio::time::sleep(HURRIED_FAREWELL_TIME), if hurried => {}
        }
        Ok(())
    }
}

fn close_reason(code: u16) -> &'static str {
    match code {
        close::HOST_QUIT => "the host has quit",
        close::TOO_LARGE => "a message can be at most 4 KiB",
        close::RESTARTING => "the server is restarting",
        close::TOO_SLOW => "too slow or silent",
        close::RATE_LIMITED => "rate limited",
        close::SERVER_FULL => "the server is full",
        close::REPLACED => "a newer connection took the seat",
        close::EXPIRED => "the room has expired",
        _ => "",
    }
}
