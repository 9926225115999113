//! Any text is either refused in printable words, or is a link that reads back as itself.
#![no_main]
#![allow(dead_code)]

// The parser alone, as the client's crate would bring the whole server with it.
#[path = "../../client/src/wire/address.rs"]
mod address;
#[path = "../../client/src/wire/error.rs"]
mod error;
#[path = "../../client/src/wire/finding.rs"]
mod finding;
#[path = "../../client/src/wire/link.rs"]
mod link;

use dicerace_shared::printable;
use error::Error;
use link::Link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let written = match text.parse::<Link>() {
        Ok(link) => {
            // A saved seat holds its link as text.
            assert_eq!(link.to_string().parse().as_ref(), Ok(&link));
            link.to_string()
        }
        Err(error) => error.to_string(),
    };
    assert_eq!(printable(&written), written);
});
