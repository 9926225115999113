//! Carrying out what a model asks for: saving, sending and showing.

use std::time::Duration;

use dicerace_shared::Rules;
use tokio::time::Instant;

use super::Driver;
use crate::failure::{Failure, Status};
use crate::game::{Conclusion, Output};
use crate::records;
use crate::session::ending::Ending;
use crate::session::{Finish, Update};

/// How long to wait before repeating a request that the server could not save.
const RETRY_PAUSE: Duration = Duration::from_secs(1);

impl Driver {
    pub(super) fn carry_out(&mut self, index: usize) -> Result<(), Ending> {
        let mut carried_on = Ok(());
        for output in self.participants[index].game.outputs() {
            match output {
                Output::Save(memory) => {
                    self.table.game.seats[index].memory = *memory;
                    self.table.save()?;
                }
                Output::Witnessed(sighting) => {
                    let saved =
                        self.table.saved.as_mut().filter(|_| self.table.game.seats.len() > index);
                    saved.map_or(Ok(()), |saved| saved.witness(index, &sighting))?;
                }
                Output::ForgetSightings => {
                    self.table.saved.as_mut().map_or(Ok(()), |it| it.forget_sightings(index))?;
                }
                Output::Send(request) => {
                    // If the connection has just gone, its signal is on the way.
                    self.participants[index]
                        .requests
                        .iter()
                        .for_each(|it| drop(it.send(request.clone())));
                }
                Output::RetryLater => {
                    self.participants[index].retry_at = Some(Instant::now() + RETRY_PAUSE);
                }
                Output::Refused(refusal) => self.show(Update::Refused(refusal)),
                // The outputs that follow it still have to be carried out.
                Output::Concluded(conclusion) => carried_on = self.conclude(index, conclusion),
                Output::Rules(rules) => self.show_entry(index, rules)?,
                _ if index > 0 => {}
                Output::Room(room) => self.show(Update::Room(room)),
                Output::Race { number, board } => self.show(Update::Race { number, board }),
                Output::Turn { turn, live } => self.show(Update::Turn { turn, live }),
                Output::TimeLeft(time) => {
                    let deadline = time.and_then(|it| std::time::Instant::now().checked_add(it));
                    self.show(Update::Deadline(deadline));
                }
                Output::Crowd(spectators) => self.show(Update::Crowd(spectators)),
            }
        }
        carried_on
    }

    fn conclude(&mut self, index: usize, conclusion: Conclusion) -> Result<(), Ending> {
        let Conclusion { outcome, verdict, record } = conclusion;
        let result = verdict.result();
        if index > 0 && result.is_ok() {
            return self.stop_if_done();
        }
        let (mut path, mut copied) = (None, Ok(()));
        if let Some((record, id)) = record.zip(self.participants[index].game.race_id()) {
            match records::keep(&record, id.race, &id.watch, None) {
                Ok(kept) => path = Some(kept),
                Err(error) => {
                    self.show(Update::Notice(format!("The record was not kept: {error}.")))
                }
            }
            if let Some(wanted) = &self.settings.record {
                copied = records::write(wanted, &record).map(|()| path = Some(wanted.clone()));
            }
        }
        self.races_shown += 1;
        self.show(Update::Finish(Finish { outcome, verdict, record: path }));
        match result.and(copied) {
            Err(failure) if failure.status == Status::CheckFailed => Err(Ending::Over(failure)),
            Err(failure) => Err(failure.into()),
            Ok(()) => self.stop_if_done(),
        }
    }

    /// Ends the session once every seat has checked the last race that was asked for.
    fn stop_if_done(&self) -> Result<(), Ending> {
        let checked = self.participants.iter().all(|it| !it.game.owes_verdict());
        if checked && !self.wants_more() { Err(Ending::Done) } else { Ok(()) }
    }

    fn show_entry(&mut self, index: usize, rules: Rules) -> Result<(), Failure> {
        if self.table.game.title.as_ref() != Some(&rules.title) {
            self.table.game.title = Some(rules.title.clone());
            self.table.save()?;
        }
        let mut seats = [false; 2];
        if let Some(seat) = self.participants[0].game.seat() {
            seats = [self.people() == 2; 2];
            seats[seat] = true;
        }
        if index == 0 {
            self.entered = Some((rules.clone(), seats));
            self.show(Update::Entered { rules, seats });
        }
        Ok(())
    }
}
