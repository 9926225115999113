//! The session's loop: it feeds each seat's model, and carries out what the models ask for.

mod automatic;
mod leaving;
mod outputs;

use std::time::SystemTime;

use dicerace_shared::Rules;
use dicerace_shared::protocol::{Event, Join, Request};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use super::connection::{Connection as ConnectionTask, Signal};
use super::ending::Ending;
use super::table::{Table, secret_bytes};
use super::{Command, Connection, Prompt, Settings, Update, hosting};
use crate::failure::Failure;
use crate::game::{Duty, Game};

/// One connection's part in the game. The front end is shown the game as the first one sees it.
struct Participant {
    game: Game,
    task: Option<JoinHandle<()>>,
    requests: Option<mpsc::UnboundedSender<Request>>,
    last_heard: SystemTime,
    /// Since when it has been this seat's turn.
    turn_began: Option<Instant>,
    retry_at: Option<Instant>,
}

pub(super) struct Driver {
    table: Table,
    settings: Settings,
    participants: Vec<Participant>,
    signals: mpsc::Receiver<(usize, Signal)>,
    signaller: mpsc::Sender<(usize, Signal)>,
    updates: mpsc::UnboundedSender<Update>,
    /// What the front end was last told.
    entered: Option<(Rules, [bool; 2])>,
    prompt: Option<Prompt>,
    connection: Option<Connection>,
    races_shown: u64,
}

impl Driver {
    pub(super) fn new(
        table: Table,
        settings: Settings,
        updates: mpsc::UnboundedSender<Update>,
    ) -> Self {
        let (signaller, signals) = mpsc::channel(64);
        let (participants, entered, prompt, connection) = (Vec::new(), None, None, None);
        let races_shown = 0;
        Self {
            table,
            settings,
            participants,
            signals,
            signaller,
            updates,
            entered,
            prompt,
            connection,
            races_shown,
        }
    }

    /// Plays until the session ends. It may be cancelled, and must be followed by [`Self::close`].
    pub(super) async fn run(&mut self, commands: &mut mpsc::UnboundedReceiver<Command>) -> Ending {
        if let Err(failure) = self.sit_down() {
            return failure.into();
        }
        loop {
            let alarm = self.alarm();
            let step = tokio::select! {
                Some(command) = commands.recv() => self.obey(command),
                Some((index, signal)) = self.signals.recv() => self.hear(index, signal).await,
                () = sleep_until(alarm.unwrap_or_else(Instant::now)), if alarm.is_some() => Ok(()),
            };
            if let Err(ending) = step.and_then(|()| self.act()) {
                return ending;
            }
        }
    }

    fn sit_down(&mut self) -> Result<(), Failure> {
        if let Some(invitation) = &self.table.game.invitation {
            let (links, local_only) = hosting::links(&self.table.game, invitation)?;
            self.show(Update::Links(links));
            if local_only {
                self.show(Update::Notice("These links work on this machine only.".into()));
            }
        }
        let mut games = Vec::new();
        for (index, seat) in self.table.game.seats.iter().enumerate() {
            let sightings = self.table.saved.as_mut().map(|saved| saved.sightings(index));
            games.push(Game::player(seat.memory.clone(), &sightings.unwrap_or(Ok(Vec::new()))?));
        }
        if games.is_empty() {
            games.push(Game::spectator());
        }
        let last_heard = self.table.last_played.unwrap_or_else(SystemTime::now);
        self.participants.extend(games.into_iter().map(|game| Participant {
            game,
            task: None,
            requests: None,
            last_heard,
            turn_began: None,
            retry_at: None,
        }));
        self.connect(0);
        Ok(())
    }

    fn connect(&mut self, index: usize) {
        let Some(participant) = self.participants.get_mut(index) else { return };
        let link = self.table.game.link.clone();
        let join = self.table.game.seats.get(index).map(|seat| {
            let mut join = Join::new(link.code(), &seat.name);
            (join.token, join.racer) = (Some(seat.token.clone()), seat.wish);
            join
        });
        let connection = ConnectionTask {
            connector: self.settings.connector.clone(),
            link,
            join,
            retry_for: self.settings.retry_for,
            throttled: !self.table.is_private(),
            index,
            signals: self.signaller.clone(),
        };
        participant.task.get_or_insert_with(|| tokio::spawn(connection.run()));
    }

    fn obey(&mut self, command: Command) -> Result<(), Ending> {
        match command {
            Command::Roll => {
                let prompt = self.prompt;
                let people = self.people();
                for Participant { game, .. } in &mut self.participants[..people] {
                    // With two at one keyboard, a key must not also roll for the next turn.
                    if game.duty().is_none_or(|duty| Some(duty.into()) == prompt) {
                        game.roll();
                    }
                }
            }
            Command::Ready => self.participants[0].game.ready(secret_bytes()?.into()),
            Command::Auto(auto) => self.settings.auto = auto,
            Command::Pace(pace) => self.settings.pace = pace,
            Command::Quit => return Err(Ending::Quit),
        }
        Ok(())
    }

    async fn hear(&mut self, index: usize, signal: Signal) -> Result<(), Ending> {
        let event = match signal {
            Signal::Entered(welcome, requests) => {
                self.participants[index].requests = Some(requests);
                // Only now, so that the first seat gets the side that it wished for.
                self.connect(1);
                if self
                    .participants
                    .iter()
                    .all(|it| it.requests.is_some() || self.connection.is_none())
                {
                    self.show_connection(Connection::Online);
                }
                Event::Welcome(welcome)
            }
            Signal::Event(event) => event,
            Signal::Lost(error) => {
                self.disconnect(index);
                self.show_connection(Connection::Reconnecting(error.to_string()));
                return Ok(());
            }
            Signal::Ended(error) => return Err(self.give_up(index, error).await),
        };
        while let Some(missed) = self.participants[index].game.missed_before(&event) {
            self.recover(index, missed, "the server has moved on without one").await?;
        }
        let participant = &mut self.participants[index];
        let silence = participant.last_heard.elapsed().unwrap_or_default();
        participant.last_heard = SystemTime::now();
        participant.game.event(event, silence);
        Ok(())
    }

    fn disconnect(&mut self, index: usize) {
        let participant = &mut self.participants[index];
        (participant.requests, participant.retry_at) = (None, None);
        participant.game.disconnected();
    }

    /// How many of the participants are at the keyboard. They come before the computer.
    fn people(&self) -> usize {
        self.participants.len() - usize::from(self.table.computer)
    }

    fn wants_more(&self) -> bool {
        self.settings.races.is_none_or(|races| self.races_shown < races)
    }

    fn show_connection(&mut self, connection: Connection) {
        if self.connection.replace(connection.clone()).as_ref() != Some(&connection) {
            self.show(Update::Connection(connection));
        }
    }

    fn show(&self, update: Update) {
        // A front end that has gone away has also asked to quit.
        let _ = self.updates.send(update);
    }
}

impl From<Duty> for Prompt {
    fn from(duty: Duty) -> Self {
        match duty {
            Duty::Ready => Self::Ready,
            Duty::Roll(racer) => Self::Roll(racer),
        }
    }
}
