//! The server from outside: real sockets, real SQLite, and messages as plain JSON.

mod command;
mod crashes;
mod database;
mod http;
mod limits;
mod races;
mod refusals;
mod released;
mod schema;
mod seats;
mod support;
mod timers;
