//! The codes with which a server closes a WebSocket.

/// The player has left.
pub const LEFT: u16 = 1000;
/// The host has quit.
pub const HOST_QUIT: u16 = 1001;
/// A message was larger than [`MAX_REQUEST_BYTES`](super::MAX_REQUEST_BYTES).
pub const TOO_LARGE: u16 = 1009;
/// The server is restarting.
pub const RESTARTING: u16 = 1012;
/// The client read too slowly, or was silent for too long.
pub const TOO_SLOW: u16 = 4000;
/// The client sent too much.
pub const RATE_LIMITED: u16 = 4001;
/// The server has all the connections that it takes.
pub const SERVER_FULL: u16 = 4002;
/// A newer connection took the seat.
pub const REPLACED: u16 = 4500;
/// The room has expired.
pub const EXPIRED: u16 = 4501;

/// Whether a client should connect again, with back-off, after this code.
pub fn invites_reconnect(code: u16) -> bool {
    !matches!(code, LEFT | HOST_QUIT | TOO_LARGE | REPLACED..)
}
