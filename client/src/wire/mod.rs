//! The library: reaching a server and speaking the protocol to it.

mod address;
mod client;
mod connector;
mod dialling;
mod error;
mod finding;
mod link;
mod lists;
mod tls;

pub use client::Client;
pub use connector::Connector;
pub use error::Error;
pub use link::Link;
pub use lists::{OpenRoom, PastRace};
