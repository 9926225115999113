//! The real `dicerace` command on pseudo-terminals, read through a terminal emulator.
#![cfg(unix)]

mod arena;
mod evening;
mod faults;
mod games;
mod window;
