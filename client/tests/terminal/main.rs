//! The real `dicerace` command on pseudo-terminals, read through a terminal emulator.
#![cfg(unix)]

mod evening;
mod faults;
mod games;
mod window;
