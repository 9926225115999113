//! Being one node of several: the lease, and the port on which the others relay.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use dicerace_shared::printable;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use crate::context::Context;
use crate::entropy::random_bytes;
use crate::games::Games;
use crate::line::Node;
use crate::mail::Mail;
use crate::net::{self, FileLimit};
use crate::settings::StartError;
use crate::store::{Lease, Postgres};

const RENEWAL_INTERVAL: Duration = Duration::from_millis(500);

pub(crate) struct Membership {
    lease: Arc<Lease>,
    relays: TcpListener,
    secret: [u8; 32],
}

pub(crate) async fn join(
    url: &str,
    relays: TcpListener,
    games: Arc<Games>,
) -> Result<(Postgres, Membership), StartError> {
    let (address, secret): (SocketAddr, _) = (relays.local_addr()?, random_bytes());
    let store = Postgres::open(url, Node { id: 0, address, secret }, games).await;
    let store =
        store.map_err(|cause| StartError::Database(printable(&cause.to_string()).into()))?;
    let membership = Membership { lease: store.lease(), relays, secret };
    Ok((store, membership))
}

impl Membership {
    pub(crate) fn keep_up(self, context: &Arc<Context>, limit: FileLimit, tasks: &mut JoinSet<()>) {
        let Self { lease, relays, secret } = self;
        tasks.spawn(renew_forever(lease, Arc::clone(context)));
        let context = Arc::clone(context);
        tasks.spawn(net::accept_forever(relays, limit, move |tcp, _| {
            tokio::spawn(net::accept_relay(tcp, secret, Arc::clone(&context)));
        }));
    }
}

async fn renew_forever(lease: Arc<Lease>, context: Arc<Context>) {
    let start_afresh = || {
        tracing::warn!("this node's lease ran out, so its clients are told to reconnect");
        context.tell_hub(Mail::LeaseLost);
    };
    let mut was_reachable = true;
    loop {
        tokio::time::sleep(RENEWAL_INTERVAL).await;
        let listed = context.ask_hub(Mail::Lobby).await.unwrap_or_default();
        let renewal = lease.renew(&serde_json::json!(listed).to_string(), start_afresh).await;
        match (std::mem::replace(&mut was_reachable, renewal.is_ok()), renewal) {
            (true, Err(cause)) => context.metrics.storage_failed(&cause),
            (false, Ok(())) => tracing::info!("the database is back"),
            _ => {}
        }
    }
}
