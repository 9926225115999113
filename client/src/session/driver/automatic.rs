//! What a session does by itself: automatic turns, their pace, and agreeing to races.

use std::mem::replace;
use std::time::Duration;

use dicerace_shared::Choice;
use dicerace_shared::protocol::Event;
use tokio::time::Instant;

use super::{Driver, Participant, now};
use crate::failure::Failure;
use crate::model::Input;
use crate::session::ending::Ending;
use crate::session::{Allowed, Command, Prompt, Settings, Update};

/// Before an automatic rematch, a result is left to be read for the time of this many turns.
const TURNS_TO_READ_A_RESULT: u32 = 6;

/// Why the player is asked for a race, which decides whether the session answers for them.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    None,
    Seated,
    /// A player has changed the game.
    Changed,
    /// The rules are different, and the server does not say that anybody changed them.
    Swapped,
    Finished(Instant),
}

impl Driver {
    /// Does whatever is due after any change, and tells the front end what its user can do.
    pub(super) async fn act(&mut self) -> Result<(), Ending> {
        if let Some((_, turn)) = self.held.take_if(|(time, _)| *time <= Instant::now()) {
            self.feed(0, Input::Event(turn)).await?;
        }
        if matches!(self.occasion, Occasion::Swapped) && !self.settings.confirm_house_rules {
            return Err(Failure::new("the server changed the rules that were agreed to").into());
        }
        for index in 0..self.participants.len() {
            if let Some(command) = self.automatic_command(index) {
                self.feed(index, Input::Command(command)).await?;
            }
        }
        let (prompt, allowed) = (self.awaited(), self.allowed());
        if replace(&mut self.allowed, allowed) != allowed {
            self.show(Update::Allowed(allowed));
        }
        if replace(&mut self.prompt, prompt) != prompt {
            self.show(Update::Prompt(prompt));
        }
        Ok(())
    }

    fn automatic_command(&mut self, index: usize) -> Option<Command> {
        let (now, auto, pace) = (Instant::now(), self.settings.auto, self.pace());
        // The first seat decides for the keyboard.
        let agrees = index > 0 || self.agrees_at().is_some_and(|time| time <= now);
        let Participant { model, own_turn, .. } = &mut self.participants[index];
        let prompt = model.prompt();
        let turn = model.progress().filter(|_| prompt.is_some_and(|it| it != Prompt::Ready));
        *own_turn = turn.map(|turn| own_turn.filter(|it| it.0 == turn).unwrap_or((turn, now)));
        let is_due = auto && own_turn.is_some_and(|(_, since)| since + pace <= now);
        match prompt {
            Some(Prompt::Ready) => agrees.then_some(Command::Ready),
            Some(Prompt::Choose(_)) if is_due => {
                self.ask_best(index, false);
                None
            }
            _ => (is_due || auto && model.is_away()).then_some(Command::Roll),
        }
    }

    /// When the first seat gets ready for the next race without being told to, if it does.
    fn agrees_at(&self) -> Option<Instant> {
        let Settings { auto, races, confirm_house_rules, .. } = self.settings;
        let plays_on = auto && races.is_some() && self.wants_more();
        match self.occasion {
            Occasion::Seated => {
                let own_rules = self.booking.is_private || self.booking.game.invitation.is_some();
                let usual = self.entered.as_ref().is_some_and(|(rules, _)| !rules.is_house_rules());
                (auto || !confirm_house_rules || own_rules || usual).then_some(self.started)
            }
            Occasion::Changed => plays_on.then_some(self.started),
            Occasion::Finished(time) => {
                plays_on.then(|| time + self.pace() * TURNS_TO_READ_A_RESULT)
            }
            Occasion::None | Occasion::Swapped => None,
        }
    }

    fn awaited(&self) -> Option<Prompt> {
        let shown = self.participants[0].model.progress();
        self.participants.iter().find_map(|Participant { model, .. }| {
            let prompt =
                model.prompt().filter(|_| model.progress() == shown && self.wants_more())?;
            let is_automatic = match prompt {
                Prompt::Ready => self.agrees_at().is_some(),
                _ => self.settings.auto,
            };
            (!is_automatic).then_some(prompt)
        })
    }

    fn allowed(&self) -> Allowed {
        let allowed = self.participants[0].model.allowed();
        let Allowed { resign, change, hint, .. } = allowed;
        let has_company = self.participants.len() == 1 && !self.booking.is_private;
        if self.participants[0].model.room().is_some_and(|room| room.arena.is_some()) {
            return Allowed {
                resign,
                claim: allowed.claim,
                say: allowed.say,
                ..Allowed::default()
            };
        }
        if has_company { allowed } else { Allowed { resign, change, hint, ..Allowed::default() } }
    }

    /// The computer plays at once, so its turns are held back to the pace of any automatic turn.
    pub(super) fn pause_before(&self, event: &Event) -> Option<Duration> {
        let Event::Turn(turn) = event else { return None };
        let mover = self.participants[0].model.room()?.player_of(turn.racer)?;
        let is_seen = mover.computer.is_some() && turn.choice != Some(Choice::Roll);
        Some(self.pace()).filter(|pace| is_seen && !pace.is_zero())
    }

    /// The times at which there is something to do, if nothing happens before.
    pub(super) fn alarm(&self) -> Option<Instant> {
        let mut times = vec![self.held.as_ref().map(|(time, _)| *time)];
        if self.participants[0].model.prompt() == Some(Prompt::Ready) {
            times.push(self.agrees_at());
        }
        for Participant { model, own_turn, .. } in &self.participants {
            let is_waiting = self.settings.auto && !self.thinker.is_choosing();
            times.push(own_turn.filter(|_| is_waiting).map(|(_, since)| since + self.pace()));
            times.push(model.deadline().map(|time| Instant::now() + time.saturating_sub(now())));
        }
        times.into_iter().flatten().min()
    }

    pub(super) fn pace(&self) -> Duration {
        self.settings.pace.unwrap_or(self.usual_pace)
    }
}
