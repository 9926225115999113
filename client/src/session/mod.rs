//! A game from start to end: the connections, the saved seat, the embedded server and auto-roll.
//!
//! Both front ends sit on a [`Session`], which never prints anything.

mod connection;
mod driver;
mod ending;
mod hosting;
mod lan;
mod plan;
mod resume;
mod saved;
mod table;
mod update;

use tokio::sync::{mpsc, watch};

use driver::Driver;
use ending::Ending;
pub(crate) use plan::{DEFAULT_LISTEN, Hosting, Plan, SetDice, Settings, Venue};
pub(crate) use resume::{Resumable, resumable};
use table::Table;
pub(crate) use update::{Command, Connection, End, Finish, Links, Prompt, Update};

use crate::failure::Failure;
use crate::records;

/// Dropping it is like [`Command::Quit`], without waiting for the end.
pub(crate) struct Session {
    updates: mpsc::UnboundedReceiver<Update>,
    commands: mpsc::UnboundedSender<Command>,
    /// Apart from the other commands, so that it also interrupts a download.
    quit: watch::Sender<()>,
}

impl Session {
    /// Starts on the current runtime. Whatever goes wrong arrives as [`Update::End`].
    pub(crate) fn start(plan: Plan, settings: Settings) -> Self {
        let (updater, updates) = mpsc::unbounded_channel();
        let (commands, orders) = mpsc::unbounded_channel();
        let (quit, quitting) = watch::channel(());
        tokio::spawn(async move {
            let end = run(plan, settings, updater.clone(), orders, quitting).await;
            let end = end.unwrap_or_else(|failure| End { result: Err(failure), resumable: false });
            let _ = updater.send(Update::End(end));
        });
        Self { updates, commands, quit }
    }

    /// Waits for the next update; it is cancel-safe. Stop at [`Update::End`].
    pub(crate) async fn next(&mut self) -> Update {
        self.updates.recv().await.unwrap_or_else(|| {
            Update::End(End { result: Err(Failure::new("the game has stopped")), resumable: false })
        })
    }

    pub(crate) fn send(&self, command: Command) {
        if command == Command::Quit {
            self.quit.send_replace(());
        }
        // After the end there is nothing left to command.
        let _ = self.commands.send(command);
    }
}

async fn run(
    plan: Plan,
    settings: Settings,
    updates: mpsc::UnboundedSender<Update>,
    mut commands: mpsc::UnboundedReceiver<Command>,
    mut quit: watch::Receiver<()>,
) -> Result<End, Failure> {
    settings.record.as_deref().map_or(Ok(()), records::check_destination)?;
    let table = tokio::select! {
        table = Table::lay(plan, &settings) => table?,
        _ = quit.changed() => return Ok(End { result: Ok(()), resumable: false }),
    };
    let mut driver = Driver::new(table, settings, updates);
    let ending = tokio::select! {
        ending = driver.run(&mut commands) => ending,
        _ = quit.changed() => Ending::Quit,
    };
    Ok(driver.close(ending).await)
}
