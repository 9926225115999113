//! SQLite, on a thread of its own so that the disk never blocks a socket.

mod change;
mod open;
mod read;
mod write;

use std::fs::File;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

pub(crate) use change::Change;

/// The longest that a commit waits to be made safe from a power cut.
const SYNC_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("stored JSON is damaged: {0}")]
    Json(#[from] serde_json::Error),
    #[error("a stored room is damaged")]
    Incoherent,
    #[error("the database is closed")]
    Closed,
}

#[derive(Debug)]
pub(crate) struct Database {
    sqlite: Connection,
    /// Declared last, so that it is released after SQLite has closed.
    _lock: Option<File>,
}

type Job = Box<dyn FnOnce(&mut Database) + Send>;

/// The way to the database's thread, which closes the database when this is dropped.
#[derive(Debug)]
pub(crate) struct Store(mpsc::Sender<Job>);

impl Store {
    pub(crate) fn spawn(database: Database) -> std::io::Result<(Self, JoinHandle<()>)> {
        let (sender, jobs) = mpsc::channel();
        let thread = thread::Builder::new().name("dicerace-store".into());
        Ok((Self(sender), thread.spawn(move || work(database, &jobs))?))
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Database) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        let job = move |database: &mut Database| drop(reply.send(job(database)));
        self.0.send(Box::new(job)).map_err(|_| StoreError::Closed)?;
        answer.await.map_err(|_| StoreError::Closed)?
    }
}

fn work(mut database: Database, jobs: &mpsc::Receiver<Job>) {
    while let Ok(first) = jobs.recv() {
        let sync_at = Instant::now() + SYNC_INTERVAL;
        first(&mut database);
        while let Some(left) = sync_at.checked_duration_since(Instant::now()) {
            match jobs.recv_timeout(left) {
                Ok(job) => job(&mut database),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
        database.checkpoint();
    }
}
