//! Threads for work that is too long for the one that serves the sockets.

use std::sync::{Arc, OnceLock};

use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use tokio::sync::Semaphore;

/// So many jobs at once, and the rest in the order that they came.
#[derive(Debug)]
pub(crate) struct Workers(Arc<Semaphore>);

impl Workers {
    pub(crate) fn new(count: usize) -> Self {
        Self(Arc::new(Semaphore::new(count)))
    }

    /// Returns `None` if the job panics. One that is dropped while it waits is never begun.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let worker = Arc::clone(&self.0).acquire_owned().await.ok()?;
        let running = tokio::task::spawn_blocking(move || {
            let _busy = worker;
            job()
        });
        running.await.ok()
    }
}

/// A job that the first to ask for it starts, on a thread of its own, and that all then wait for.
#[derive(Debug, Default)]
pub(crate) struct Once<T>(OnceLock<Shared<BoxFuture<'static, Option<T>>>>);

impl<T: Clone + Send + 'static> Once<T> {
    /// Returns `None` if the job panics.
    pub(crate) async fn get(&self, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let start = || tokio::task::spawn_blocking(job).map(Result::ok).boxed().shared();
        self.0.get_or_init(start).clone().await
    }
}
