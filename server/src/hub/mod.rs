//! The hub: the one task that owns every room in memory, and knows who is in each.
//!
//! It works in batches. It takes all the mail that is waiting, steps the rooms that it concerns,
//! stores their changes in one transaction, and only then tells anybody. Mail that arrives
//! meanwhile makes the next batch, so a busier server makes larger transactions, not more.

mod chores;
mod lobby;
mod post;
mod steps;
mod table;
// Its bug is an overflow, which panics only in such a build.
#[cfg(all(test, debug_assertions))]
mod tests;

use std::collections::BTreeSet;
use std::mem::take;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dicerace_shared::Seat;
use dicerace_shared::protocol::{Code, ErrorCode, Event, Pong, Refusal, Request, close};
use rustc_hash::FxHashMap;
use tokio::sync::mpsc::UnboundedReceiver;

use crate::clock::Millis;
use crate::context::Context;
use crate::net::Line;
use crate::room::{Input, RoomId};
use chores::Chores;
use post::Post;
use steps::Unsaved;
use table::Table;

/// A commit costs as much as several turns. So after one that held this many rooms, the hub lets
/// the next batch grow for a moment. A quieter server answers at once.
const BUSY_ROOMS: usize = 8;
const PAUSE_WHEN_BUSY: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PeerId(u64);

impl PeerId {
    pub(crate) fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug)]
pub(crate) enum Mail {
    Opened(PeerId, IpAddr, Arc<Line>),
    /// Even a malformed request comes here, so that answers keep their order.
    Request(PeerId, Result<Request, Refusal>),
    Closed(PeerId),
    /// A game's odds have been solved.
    Solved,
    /// Close every connection with this code.
    Stop(u16),
}

/// A connection.
struct Peer {
    line: Arc<Line>,
    address: IpAddr,
    place: Option<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    room: RoomId,
    /// `None` for a spectator.
    seat: Option<Seat>,
}

/// Who is waiting for an answer, and to which kind of request.
#[derive(Clone, Copy)]
struct Asker {
    peer: PeerId,
    request: &'static str,
}

/// Why a request was not carried out on this attempt.
enum Hitch {
    Refused(Refusal),
    /// Its room has a change in this batch already.
    RoomBusy,
    /// Its room's odds are being solved.
    Unsolved,
}

impl From<Refusal> for Hitch {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(crate) struct Hub {
    context: Arc<Context>,
    /// The time at which this batch began.
    now: Millis,
    peers: FxHashMap<PeerId, Peer>,
    tables: FxHashMap<RoomId, Table>,
    /// Both codes of every room in memory.
    codes: FxHashMap<Code, RoomId>,
    alarms: BTreeSet<(Millis, RoomId)>,
    chores: Chores,
    unsaved: Unsaved,
    next_batch: Vec<Mail>,
    awaiting_odds: Vec<Mail>,
    post: Post,
    stopping: Option<u16>,
}

impl Hub {
    pub(crate) fn new(context: Arc<Context>) -> Self {
        let now = context.clock.now();
        Self {
            context,
            now,
            peers: FxHashMap::default(),
            tables: FxHashMap::default(),
            codes: FxHashMap::default(),
            alarms: BTreeSet::new(),
            chores: Chores::new(now),
            unsaved: Unsaved::default(),
            next_batch: Vec::new(),
            awaiting_odds: Vec::new(),
            post: Post::default(),
            stopping: None,
        }
    }

    pub(crate) async fn run(mut self, mut inbox: UnboundedReceiver<Mail>) {
        loop {
            let mut batch = take(&mut self.next_batch);
            if batch.is_empty() && !self.post.has_backlog() {
                tokio::select! {
                    biased;
                    mail = inbox.recv() => batch.extend(mail),
                    () = self.context.clock.sleep_until(self.next_alarm()) => {}
                }
            } else {
                // Lets connections read what has come since.
                tokio::task::yield_now().await;
            }
            batch.extend(std::iter::from_fn(|| inbox.try_recv().ok()));

            let rooms_changed = self.work_through(batch).await;
            if rooms_changed >= BUSY_ROOMS && !self.post.has_backlog() {
                tokio::time::sleep(PAUSE_WHEN_BUSY).await;
            }
        }
    }

    /// Returns how many rooms the batch changed.
    async fn work_through(&mut self, batch: Vec<Mail>) -> usize {
        self.now = self.context.clock.now();
        for mail in batch {
            self.open(mail).await;
        }
        self.ring_alarms();
        let rooms_changed = self.commit().await;
        self.do_chores().await;
        self.context.metrics.connections.set(self.peers.len());
        self.context.metrics.rooms.set(self.tables.len());
        self.post.deliver();
        rooms_changed
    }

    async fn open(&mut self, mail: Mail) {
        match mail {
            Mail::Opened(id, address, line) => {
                if let Some(code) = self.stopping {
                    line.close(code);
                }
                self.peers.insert(id, Peer { line, address, place: None });
            }
            Mail::Request(peer, Err(refusal)) => self.answer(peer, Some(Event::Error(refusal))),
            Mail::Request(peer, Ok(request)) => {
                let asker = Asker { peer, request: request.kind() };
                match self.attempt(asker, &request).await {
                    Ok(()) => {}
                    Err(Hitch::Refused(refusal)) => self.refuse(asker, refusal),
                    Err(Hitch::RoomBusy) => self.next_batch.push(Mail::Request(peer, Ok(request))),
                    Err(Hitch::Unsolved) => {
                        self.awaiting_odds.push(Mail::Request(peer, Ok(request)))
                    }
                }
            }
            Mail::Closed(peer) => self.closed(peer),
            Mail::Solved => self.next_batch.append(&mut self.awaiting_odds),
            Mail::Stop(code) => {
                // Changes in this batch are told first; a closed line would drop them.
                self.commit().await;
                self.stopping = Some(code);
                self.next_batch.append(&mut self.awaiting_odds);
                self.peers.values().for_each(|peer| peer.line.close(code));
            }
        }
    }

    /// Carries out a request. It is answered now, or when its change has been stored.
    async fn attempt(&mut self, asker: Asker, request: &Request) -> Result<(), Hitch> {
        let Some(peer) = self.peers.get(&asker.peer).filter(|peer| !peer.line.is_closing()) else {
            self.answer(asker.peer, None);
            return Ok(());
        };
        let (address, place) = (peer.address, peer.place);
        let reply = match request {
            Request::Ping => Event::Pong(Pong::default()),
            Request::Create(create) => Event::Created(self.create(address, create).await?),
            Request::Join(join) => return self.join(asker, address, place, join).await,
            Request::Watch(watch) => return self.watch(asker, address, place, watch).await,
            _ => {
                let outside = || Refusal::new(ErrorCode::NotInRoom, "Join or watch a room first.");
                return self.attempt_in_room(asker, place.ok_or_else(outside)?, request);
            }
        };
        self.answer(asker.peer, Some(reply));
        Ok(())
    }

    fn attempt_in_room(
        &mut self,
        asker: Asker,
        place: Place,
        request: &Request,
    ) -> Result<(), Hitch> {
        let table = self.idle_table(place.room)?;
        if let Some(input) = place.seat.and_then(|seat| Input::from_player(seat, request)) {
            self.step(place.room, Some(asker), input);
        } else if let Request::History { race, after } = *request {
            let history = table.room.history(race, after)?;
            self.answer(asker.peer, Some(Event::History(history)));
        } else if *request == Request::Leave {
            self.dismiss(asker.peer, close::LEFT);
            self.answer(asker.peer, None);
        } else {
            return Err(Refusal::new(ErrorCode::ReadOnly, "Spectators can only watch.").into());
        }
        Ok(())
    }

    fn closed(&mut self, id: PeerId) {
        match self.peers.get(&id).and_then(|peer| peer.place) {
            Some(Place { room, seat: Some(seat) }) => {
                if self.idle_table(room).is_err() {
                    return self.next_batch.push(Mail::Closed(id));
                }
                self.step(room, None, Input::Disconnect(seat));
            }
            Some(Place { room, seat: None }) => {
                if let Some(table) = self.tables.get_mut(&room) {
                    table.remove_spectator(id);
                }
                self.review(room);
            }
            None => {}
        }
        self.peers.remove(&id);
    }

    /// A room takes one change in a batch, so that a failed write has only that to undo.
    fn idle_table(&self, room: RoomId) -> Result<&Table, Hitch> {
        self.tables.get(&room).filter(|table| !table.saving).ok_or(Hitch::RoomBusy)
    }

    fn answer(&mut self, peer: PeerId, reply: Option<Event>) {
        if let Some(Peer { line, .. }) = self.peers.get(&peer) {
            if let Some(reply) = reply {
                self.post.send(line, &reply);
            }
            line.answered();
        }
    }

    fn refuse(&mut self, asker: Asker, mut refusal: Refusal) {
        let closes = refusal.code == ErrorCode::RateLimited;
        refusal.request = Some(asker.request.to_owned());
        self.answer(asker.peer, Some(Event::Error(refusal)));
        if closes {
            self.dismiss(asker.peer, close::RATE_LIMITED);
        }
    }

    /// Closes a connection. It stays in its room until it reports that it has closed.
    fn dismiss(&mut self, peer: PeerId, code: u16) {
        if let Some(peer) = self.peers.get(&peer) {
            peer.line.close(code);
        }
    }

    /// Closes a connection that has lost its place, so that its end frees nothing.
    fn expel(&mut self, peer: PeerId, code: u16) {
        self.set_place(peer, None);
        self.dismiss(peer, code);
    }

    fn set_place(&mut self, peer: PeerId, place: Option<Place>) {
        if let Some(peer) = self.peers.get_mut(&peer) {
            peer.place = place;
        }
    }
}
