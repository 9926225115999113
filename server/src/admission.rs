//! Who may have a costly answer made, such as a record, and when.
//!
//! Each address has one made at a time, so nobody waits behind more than one of another's. Nothing
//! is made for an address whose readers have not taken what was made for them before.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use bytes::Bytes;
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use crate::limits::subscriber;

const UNREAD_BYTES_FOR_AN_ADDRESS: usize = 16 << 20;
const UNREAD_BYTES_IN_ALL: usize = 128 << 20;

#[derive(Debug)]
pub(crate) struct Admission {
    /// `None` with the limits off.
    shares: Option<Mutex<HashMap<IpAddr, Weak<Share>>>>,
    unread_bytes: Arc<AtomicUsize>,
}

#[derive(Debug, Default)]
struct Share {
    turn: Arc<tokio::sync::Mutex<()>>,
    unread_bytes: AtomicUsize,
}

/// An address's turn to have an answer made.
#[derive(Debug)]
pub(crate) struct Admitted {
    share: Arc<Share>,
    unread_in_all: Arc<AtomicUsize>,
    _turn: OwnedMutexGuard<()>,
}

/// An answer that is counted until its reader has it all.
struct Download {
    bytes: Vec<u8>,
    share: Arc<Share>,
    unread_in_all: Arc<AtomicUsize>,
}

impl Admission {
    pub(crate) fn new(shared_by_address: bool) -> Self {
        Self { shares: shared_by_address.then(Mutex::default), unread_bytes: Arc::default() }
    }

    /// Waits for the address's turn. Returns `None` if too much is unread by then.
    pub(crate) async fn admit(&self, address: IpAddr) -> Option<Admitted> {
        let share = self.share_of(address);
        let _turn = Arc::clone(&share.turn).lock_owned().await;
        let has_room = share.unread_bytes.load(Relaxed) < UNREAD_BYTES_FOR_AN_ADDRESS
            && self.unread_bytes.load(Relaxed) < UNREAD_BYTES_IN_ALL;
        has_room.then(|| Admitted { share, unread_in_all: Arc::clone(&self.unread_bytes), _turn })
    }

    /// Forgets the addresses that have nothing under way.
    pub(crate) fn tidy(&self) {
        if let Some(shares) = &self.shares {
            shares.lock().retain(|_, share| share.strong_count() > 0);
        }
    }

    fn share_of(&self, address: IpAddr) -> Arc<Share> {
        let Some(shares) = &self.shares else { return Arc::default() };
        let mut shares = shares.lock();
        let known = shares.entry(subscriber(address)).or_default();
        let share = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&share);
        share
    }
}

impl Admitted {
    /// Ends the turn with the answer that was made in it.
    pub(crate) fn download(self, bytes: Vec<u8>) -> Bytes {
        let Self { share, unread_in_all, _turn } = self;
        for count in [&share.unread_bytes, &unread_in_all] {
            count.fetch_add(bytes.len(), Relaxed);
        }
        Bytes::from_owner(Download { bytes, share, unread_in_all })
    }
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Drop for Download {
    fn drop(&mut self) {
        for count in [&self.share.unread_bytes, &self.unread_in_all] {
            count.fetch_sub(self.bytes.len(), Relaxed);
        }
    }
}
