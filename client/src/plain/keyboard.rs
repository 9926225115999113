//! Lines from standard input.

use std::io::{BufRead, Read, stdin};

use tokio::sync::mpsc;

/// A longer line counts as several.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Enter,
    /// A line that is just `a`.
    Auto,
    /// A line that is just `q`.
    Quit,
}

/// Reads on a thread of its own, which never holds up the exit. The channel closes with the input.
pub(super) fn listen() -> mpsc::Receiver<Key> {
    let (sender, keys) = mpsc::channel(64);
    std::thread::spawn(move || {
        let mut line = Vec::new();
        while let Ok(1..) = stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            let key = match line.trim_ascii() {
                b"a" | b"A" => Key::Auto,
                b"q" | b"Q" => Key::Quit,
                _ => Key::Enter,
            };
            if sender.blocking_send(key).is_err() {
                break;
            }
            line.clear();
        }
    });
    keys
}
