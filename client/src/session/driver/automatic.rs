//! What a session does by itself: auto-roll, agreeing to races, and retries.

use tokio::time::Instant;

use super::{Driver, Participant};
use crate::failure::Failure;
use crate::game::Duty;
use crate::session::ending::Ending;
use crate::session::table::secret_bytes;
use crate::session::{Settings, Update};

impl Driver {
    /// Does whatever is due after any change, and tells the front end what its user can do.
    pub(super) fn act(&mut self) -> Result<(), Ending> {
        for index in 0..self.participants.len() {
            self.carry_out(index)?;
            self.play_automatically(index)?;
            self.carry_out(index)?;
        }
        let shown = self.participants[0].game.progress();
        let prompt =
            self.participants[..self.people()].iter().find_map(|Participant { game, .. }| {
                let duty = game.duty().filter(|_| game.progress() == shown && self.wants_more())?;
                (duty == Duty::Ready || !self.settings.auto).then(|| duty.into())
            });
        if std::mem::replace(&mut self.prompt, prompt) != prompt {
            self.show(Update::Prompt(prompt));
        }
        Ok(())
    }

    fn play_automatically(&mut self, index: usize) -> Result<(), Failure> {
        let (now, auto) = (Instant::now(), self.rolls_itself(index));
        let agrees =
            self.participants[index].game.duty() == Some(Duty::Ready) && self.agrees(index);
        let Participant { game, turn_began, retry_at, .. } = &mut self.participants[index];
        if agrees {
            game.ready(secret_bytes()?.into());
        }
        if retry_at.take_if(|time| *time <= now).is_some() {
            game.retry();
        }
        let my_turn = matches!(game.duty(), Some(Duty::Roll(_)));
        *turn_began = turn_began.or(Some(now)).filter(|_| my_turn);
        let due = turn_began.is_some_and(|began| began + self.settings.pace <= now);
        if auto && (due || game.is_away()) {
            *turn_began = None;
            game.roll();
        }
        Ok(())
    }

    /// Whether a seat gets ready for the next race without being told to.
    fn agrees(&self, index: usize) -> bool {
        let Settings { auto, races, confirm_house_rules, .. } = self.settings;
        if index > 0 {
            // The first seat decides for the keyboard.
            true
        } else if self.races_shown > 0 {
            auto && races.is_some() && self.wants_more()
        } else {
            let own_rules = self.table.server.is_some() || self.table.game.invitation.is_some();
            let usual = self.entered.as_ref().is_some_and(|(rules, _)| !rules.is_house_rules());
            auto || !confirm_house_rules || own_rules || usual
        }
    }

    /// When there is next something to do, if nothing happens before.
    pub(super) fn alarm(&self) -> Option<Instant> {
        let times = self.participants.iter().enumerate().flat_map(|(index, participant)| {
            let began = participant.turn_began.filter(|_| self.rolls_itself(index));
            [began.map(|began| began + self.settings.pace), participant.retry_at]
        });
        times.flatten().min()
    }

    fn rolls_itself(&self, index: usize) -> bool {
        self.settings.auto || index >= self.people()
    }
}
