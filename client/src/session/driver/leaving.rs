//! The ends of races that were not seen to finish, and of the session.

use std::time::Duration;

use dicerace::Error;
use dicerace_shared::RecordError;
use dicerace_shared::protocol::{EventError, Request, close};
use tokio::time::timeout;

use super::Driver;
use crate::game::{Game, RaceId, Verdict};
use crate::session::ending::{Ending, explain, is_shut_out};
use crate::session::{Connection, End};

const GOODBYE: Duration = Duration::from_millis(1500);

impl Driver {
    /// Leaves the room, stops the embedded server, and keeps or removes the saved game.
    pub(in crate::session) async fn close(mut self, ending: Ending) -> End {
        let first = self.participants.first().map(|first| &first.game);
        let mid_race = first.is_some_and(Game::owes_verdict);
        let is_guest = self.table.game.invitation.is_none();
        // Between races a guest who quits makes room for another. A host's room waits for them.
        let leaves = matches!(ending, Ending::Quit) && is_guest && !mid_race;
        let left = leaves && first.is_some_and(Game::is_online);
        let unused = self.table.last_played.is_none() && self.connection.is_none() && is_guest;
        let forget = matches!(ending, Ending::Over(_)) || unused || left && self.races_shown > 0;

        self.signals.close();
        for participant in &mut self.participants {
            let Some(mut task) = participant.task.take() else { continue };
            if let Some(requests) = participant.requests.take() {
                if leaves && participant.game.seat().is_some() {
                    let _ = requests.send(Request::Leave);
                }
                drop(requests);
                let _ = timeout(GOODBYE, &mut task).await;
            }
            task.abort();
        }
        if let Some(server) = self.table.server {
            server.quit().await;
        }
        let kept = self.table.saved.is_some() && !forget;
        if let Some(saved) = self.table.saved.filter(|_| forget) {
            saved.remove();
        }
        let resumable = kept && !left && !matches!(ending, Ending::Done);
        let result = match ending {
            Ending::Quit | Ending::Done => Ok(()),
            Ending::Interrupted(result) => result,
            Ending::Over(failure) => Err(failure),
        };
        End { result, resumable }
    }

    /// A connection has ended for good. A race that was under way still gets a verdict.
    pub(super) async fn give_up(&mut self, index: usize, error: Error) -> Ending {
        self.disconnect(index);
        let host_quit = error == Error::Closed(close::HOST_QUIT);
        if host_quit {
            self.show_connection(Connection::HostGone);
        }
        let cause = error.to_string();
        let cause = cause.trim_end_matches('.');
        let game = &mut self.participants[index].game;
        let concluded = match game.unfinished() {
            Some(missed) if is_shut_out(&error) => self.recover(index, missed, cause).await,
            Some(_) => {
                game.break_off(match error {
                    Error::Event(EventError::Newer(_)) => Verdict::UpdateToCheck,
                    _ => Verdict::Abandoned(cause.into()),
                });
                self.carry_out(index)
            }
            None => Ok(()),
        };
        match concluded {
            Err(ending) => ending,
            Ok(()) if is_shut_out(&error) => Ending::Over(explain(&error)),
            Ok(()) if host_quit && self.races_shown > 0 && self.settings.races.is_none() => {
                Ending::Interrupted(Ok(()))
            }
            Ok(()) => explain(&error).into(),
        }
    }

    /// Looks for the proof of a race in the server's record of it.
    pub(super) async fn recover(
        &mut self,
        index: usize,
        missed: RaceId,
        why_not: &str,
    ) -> Result<(), Ending> {
        let server = self.table.game.link.server();
        let url = format!("{server}/api/races/{}/{}", missed.watch, missed.race);
        let record = self.settings.connector.record(&url).await;
        let may_turn_up =
            matches!(record, Err(Error::Unreachable(_) | Error::NoRecord(429 | 500..)));
        let record = record.map_err(|error| match error {
            Error::Record(RecordError::Newer(_)) => Verdict::UpdateToCheck,
            Error::NoRecord(404) => Verdict::Abandoned(why_not.into()),
            error => Verdict::Abandoned(format!("{why_not} ({error})")),
        });
        let is_lost = matches!(record, Err(Verdict::Abandoned(_))) && !may_turn_up;
        self.participants[index].game.recover(missed, record);
        self.carry_out(index).map_err(|ending| match ending {
            Ending::Interrupted(Err(failure)) if is_lost => Ending::Over(failure),
            other => other,
        })
    }
}
