//! The way in: creating a room, and finding one by its code.

use std::net::IpAddr;
use std::sync::Arc;

use dicerace_shared::protocol::{Code, Create, Created, ErrorCode, Join, Refusal, Token, Watch};

use super::{Asker, Hitch, Hub, Mail, Place, Table};
use crate::entropy::random_bytes;
use crate::games::Game;
use crate::room::{Input, Room, RoomId};

const DEFAULT_TURN_SECONDS: u32 = 30;

impl Hub {
    pub(super) async fn create(
        &self,
        address: IpAddr,
        create: &Create,
    ) -> Result<Created, Refusal> {
        let (context, now) = (&self.context, self.now);
        let game = context.games.offered_as(&create.rules)?;
        context.limits.count_new_room(address, now)?;
        let turn_seconds = create.turn_seconds.unwrap_or(DEFAULT_TURN_SECONDS);
        let stored = context.store.run(move |database| {
            loop {
                let codes = [(); 2].map(|()| Code::from_bits(u64::from_le_bytes(random_bytes())));
                if database.create_room(codes, &game, turn_seconds, now)? {
                    return Ok(codes);
                }
            }
        });
        let codes = stored.await.map_err(|cause| context.storage_failed(&cause))?;
        context.metrics.rooms_created.add_one();
        let mut created = Created::default();
        [created.code, created.watch] = codes.map(|code| code.to_string());
        Ok(created)
    }

    pub(super) async fn join(
        &mut self,
        asker: Asker,
        address: IpAddr,
        place: Option<Place>,
        join: &Join,
    ) -> Result<(), Hitch> {
        let (id, code) = self.find(address, &join.code, join.token.as_ref()).await?;
        let room = &self.idle_table(id)?.room;
        if code != room.setup.code {
            let message = "This code is for watching. Ask the host for the one to join with.";
            return Err(Refusal::new(ErrorCode::WatchOnly, message).into());
        }
        let token = join.token.clone().unwrap_or_else(|| random_bytes().into());
        if place.is_some() {
            if room.seat_of(&token).is_none() {
                room.seat_for(&join.name, self.now)?;
            }
            return Err(already_in_room());
        }
        self.step(
            id,
            Some(asker),
            Input::Join { name: join.name.clone(), token, racer: join.racer },
        );
        Ok(())
    }

    pub(super) async fn watch(
        &mut self,
        asker: Asker,
        address: IpAddr,
        place: Option<Place>,
        watch: &Watch,
    ) -> Result<(), Hitch> {
        let (room, _) = self.find(address, &watch.code, None).await?;
        if place.is_some() {
            return Err(already_in_room());
        }
        // A change that is being stored is not in this welcome, and is announced after it.
        if let Some(table) = self.tables.get_mut(&room)
            && let Some(peer) = self.peers.get_mut(&asker.peer)
        {
            peer.place = Some(Place { room, seat: None });
            table.add_spectator(
                asker.peer,
                &peer.line,
                self.context.world(self.now),
                &mut self.post,
            );
        }
        self.answer(asker.peer, None);
        self.review(room);
        Ok(())
    }

    /// Finds the room with this code, and brings it into memory with its odds solved.
    async fn find(
        &mut self,
        address: IpAddr,
        code: &str,
        token: Option<&Token>,
    ) -> Result<(RoomId, Code), Hitch> {
        let allowed = self.context.limits.may_try_a_code(address, self.now);
        if token.is_none() {
            allowed.clone()?;
        }
        let code = code.parse::<Code>().ok();
        let id = match code {
            Some(code) => self.load(code).await?,
            None => None,
        };
        let room = id.and_then(|id| self.tables.get(&id)).map(|table| &table.room);
        // A seat's token is no guess, so a classmate's typing keeps nobody from coming back.
        if room.zip(token).is_none_or(|(room, token)| room.seat_of(token).is_none()) {
            allowed?;
        }
        let Some((room, code)) = room.zip(code) else {
            self.context.limits.count_wrong_code(address, self.now);
            let message = "No room has that code. Check it, or ask the host for a new link.";
            return Err(Refusal::new(ErrorCode::NoSuchRoom, message).into());
        };
        if !room.setup.game.is_solved() {
            self.solve(Arc::clone(&room.setup.game));
            return Err(Hitch::Unsolved);
        }
        Ok((room.setup.id, code))
    }

    async fn load(&mut self, code: Code) -> Result<Option<RoomId>, Refusal> {
        if let Some(&id) = self.codes.get(&code) {
            let is_live = self.tables.get(&id).is_some_and(|table| table.is_live(self.now));
            return Ok(is_live.then_some(id));
        }
        let (games, started, now) =
            (Arc::clone(&self.context.games), self.context.clock.started(), self.now);
        let stored =
            self.context.store.run(move |database| database.room(code, &games, started, now));
        let room = stored.await.map_err(|cause| self.context.storage_failed(&cause))?;
        Ok(room.map(|room| self.lay_table(room)))
    }

    /// The alarm, at the end of this batch, clears the table away again if nobody has sat down.
    fn lay_table(&mut self, room: Room) -> RoomId {
        let id = room.setup.id;
        self.codes.extend([(room.setup.code, id), (room.setup.watch, id)]);
        self.tables.insert(id, Table::new(room, self.now));
        self.alarms.insert((self.now, id));
        id
    }

    fn solve(&self, game: Arc<Game>) {
        if game.claim_solving() {
            let hub = self.context.hub.clone();
            tokio::task::spawn_blocking(move || {
                game.solve();
                hub.send(Mail::Solved).ok()
            });
        }
    }
}

fn already_in_room() -> Hitch {
    let message = "This connection is in a room already. Open another for a second room.";
    Refusal::new(ErrorCode::AlreadyInRoom, message).into()
}
