//! A line as tungstenite sees it, which reads the frames and answers pings and closes.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use dicerace_shared::protocol::MAX_REQUEST_BYTES;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use crate::line::Line;

/// Enough for the largest message, sent a byte to a frame.
const MAX_BYTES_PER_MESSAGE: usize = 8 * MAX_REQUEST_BYTES;

pub(super) struct Socket {
    line: Arc<Line>,
    /// For this message. A limit on its size alone would let empty frames go on for ever.
    bytes_read: usize,
}

impl Socket {
    pub(super) fn new(line: Arc<Line>) -> Self {
        Self { line, bytes_read: 0 }
    }

    pub(super) fn start_next_message(&mut self) {
        self.bytes_read = 0;
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.bytes_read > MAX_BYTES_PER_MESSAGE
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.is_exhausted() {
            return Poll::Ready(Err(io::ErrorKind::QuotaExceeded.into()));
        }
        let before = buffer.filled().len();
        ready!(self.line.poll_read(cx, buffer))?;
        self.bytes_read += buffer.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    /// Takes every byte, so that no frame of the hub's can land inside one of tungstenite's.
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.line.push_control(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.line.poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.line.poll_shutdown(cx)
    }
}
