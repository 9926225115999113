//! What players say. It is passed on and forgotten.

use dicerace_shared::protocol::{ErrorCode, Event, MAX_SAY_CHARS, REACTIONS, Refusal, Said};
use dicerace_shared::{Seat, printable};

use super::step::Outputs;
use super::{Output, Room};
use crate::clock::Millis;
use crate::limits::TALK;

impl Room {
    pub(super) fn say(&mut self, seat: Seat, text: &str, now: Millis) -> Outputs {
        let text = text.trim();
        if !(1..=MAX_SAY_CHARS).contains(&text.chars().count()) {
            let message = format_args!("Say something of 1 to {MAX_SAY_CHARS} characters.");
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        }
        if (self.saved.listed || self.is_paired()) && !REACTIONS.contains(&text) {
            let message = "A public room or an arena takes only reactions.";
            return Err(Refusal::new(ErrorCode::ReactionsOnly, message));
        }
        if !self.talk[seat].take(TALK, now) {
            let message = "You are talking too fast. Wait a moment.";
            return Err(Refusal::new(ErrorCode::RateLimited, message));
        }
        let mut said = Said::default();
        (said.player, said.text) = (seat, printable(text).into_owned());
        Ok(vec![Output::Tell(Event::Said(said))])
    }
}
