//! The terminal client's model against the real room, in memory and with no clock.

mod evening;
mod honest;
mod lies;
mod venue;
