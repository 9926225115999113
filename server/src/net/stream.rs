//! The bytes under a connection.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use dicerace_shared::protocol::MAX_REQUEST_BYTES;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// TCP, with or without TLS.
pub(crate) type Stream = Box<dyn Duplex>;

pub(crate) trait Duplex: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Duplex for T {}

/// Enough for the largest message, sent a byte to a frame.
const MAX_BYTES_PER_MESSAGE: usize = 8 * MAX_REQUEST_BYTES;

/// Limits the bytes that one message may take. Its size alone would let empty frames go on for ever.
pub(super) struct Metered {
    pub(super) stream: Stream,
    read: usize,
}

impl Metered {
    pub(super) fn new(stream: Stream) -> Self {
        Self { stream, read: 0 }
    }

    pub(super) fn start_next_message(&mut self) {
        self.read = 0;
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.read > MAX_BYTES_PER_MESSAGE
    }
}

impl AsyncRead for Metered {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.is_exhausted() {
            return Poll::Ready(Err(io::ErrorKind::QuotaExceeded.into()));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        self.read += buffer.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Metered {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
