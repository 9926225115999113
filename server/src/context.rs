//! What every task of one server shares.

use std::net::IpAddr;
use std::sync::Arc;

use dicerace_shared::protocol::{ErrorCode, Refusal};
use dicerace_shared::{Seed, TestDice};
use ipnet::IpNet;
use tokio::sync::{Semaphore, mpsc};

use crate::clock::{Clock, Millis};
use crate::entropy::random_bytes;
use crate::games::Games;
use crate::hub::Mail;
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::room::World;
use crate::store::{Store, StoreError};

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) clock: Arc<Clock>,
    pub(crate) games: Arc<Games>,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    /// Unbounded, yet short: a connection waits for each answer before it sends more.
    pub(crate) hub: mpsc::UnboundedSender<Mail>,
    pub(crate) max_connections: u32,
    /// A permit for each WebSocket.
    pub(crate) capacity: Arc<Semaphore>,
    /// A permit for each byte of the records that are being sent.
    pub(crate) record_bytes: Arc<Semaphore>,
    pub(crate) test_dice: Option<TestDice>,
    pub(crate) public_url: Option<String>,
    pub(crate) trusted_proxies: Vec<IpNet>,
}

impl Context {
    pub(crate) fn tell_hub(&self, mail: Mail) {
        // The hub outlives every task but those that a shutdown is about to end.
        let _ = self.hub.send(mail);
    }

    pub(crate) fn world(&self, now: Millis) -> World<'_> {
        World {
            now,
            test_dice: self.test_dice.as_ref(),
            new_secret: &|| Seed::from(random_bytes()),
        }
    }

    pub(crate) fn is_trusted_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&address.to_canonical()))
    }

    /// Reports the cause to the operator, and returns what to tell the client.
    pub(crate) fn storage_failed(&self, cause: &StoreError) -> Refusal {
        self.metrics.storage_failures.add_one();
        tracing::error!("storage failed: {cause}");
        let message = "The server's storage failed, so nothing has changed. Try again shortly.";
        Refusal::new(ErrorCode::StorageFailed, message)
    }
}
