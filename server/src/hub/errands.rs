//! All that the hub has done elsewhere, by the store or by a worker. The answers come as mail.

use std::sync::Arc;

use dicerace_shared::protocol::Code;
use futures::future::BoxFuture;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};

use super::task::Task;
use crate::arena::{Arena, Ending};
use crate::clock::Millis;
use crate::context::Context;
use crate::games::Game;
use crate::line::Node;
use crate::room::{self, FinishedRace, Question, Room, RoomId};
use crate::store::{Found, StoreError, StoredRoom, Write, Written};

pub(super) enum Answer {
    Written(Written),
    Loaded(Load, Result<Option<Loaded>, StoreError>),
    Expired(Result<Vec<RoomId>, StoreError>),
    Solved(Arc<Game>),
    /// Those who wait for this game's odds have waited long enough.
    StillSolving(Arc<Game>),
    /// The task that plays the computer's choice, or else the room for which choosing panicked.
    Chosen(Result<Task, RoomId>),
    /// How one of this arena's pairings has ended.
    SummedUp(RoomId, Ending),
}

pub(super) enum Loaded {
    Room(Box<Room>),
    Arena(Arena),
    Elsewhere(Node),
}

/// One attempt to load a room.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Load {
    pub(super) code: Code,
    pub(super) number: u64,
}

pub(super) struct Errands {
    context: Arc<Context>,
    running: FuturesUnordered<BoxFuture<'static, Answer>>,
}

impl Errands {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context, running: FuturesUnordered::new() }
    }

    pub(super) async fn next(&mut self) -> Answer {
        match self.running.next().await {
            Some(answer) => answer,
            None => std::future::pending().await,
        }
    }

    pub(super) fn try_next(&mut self) -> Option<Answer> {
        self.running.next().now_or_never()?
    }

    pub(super) fn commit(&self, writes: Vec<Write>) {
        self.running.push(self.context.store.commit(writes).map(Answer::Written).boxed());
    }

    /// `up_since` is when the server last started, or came back from a pause.
    pub(super) fn load(&self, load: Load, up_since: Millis, now: Millis) {
        let context = Arc::clone(&self.context);
        let loading = async move {
            let StoredRoom { setup, game, stored, changed_hands } =
                match context.store.claim(load.code, now).await? {
                    Some(Found::Room(room)) => room,
                    Some(Found::Arena(arena)) => return Ok(Some(Loaded::Arena(arena))),
                    Some(Found::Elsewhere(node)) => return Ok(Some(Loaded::Elsewhere(node))),
                    None => return Ok(None),
                };
            // Nobody could play since its last owner went.
            let up_since = if changed_hands { now } else { up_since };
            let restore = move || Room::restore(setup, game, stored, up_since, now).map(Box::new);
            let room = context.restorers.run(restore).await.flatten();
            room.map(Loaded::Room).map(Some).ok_or(StoreError::Incoherent)
        };
        self.running.push(loading.map(move |room| Answer::Loaded(load, room)).boxed());
    }

    pub(super) fn find_expired(&self, now: Millis, most: usize) {
        let context = Arc::clone(&self.context);
        self.running
            .push(async move { Answer::Expired(context.store.expired(now, most).await) }.boxed());
    }

    pub(super) fn solve(&self, game: &Arc<Game>, patient_until: Millis) {
        let (solving, waiting) = (Arc::clone(game), Arc::clone(game));
        let clock = Arc::clone(&self.context.clock);
        self.running.push(Box::pin(async move {
            solving.until_solved().await;
            Answer::Solved(solving)
        }));
        self.running.push(Box::pin(async move {
            clock.sleep_until(patient_until).await;
            Answer::StillSolving(waiting)
        }));
    }

    pub(super) fn sum_up(
        &self,
        arena: &Arena,
        room: Code,
        finished: Option<Box<FinishedRace>>,
        absent: [bool; 2],
    ) {
        let (id, game) = (arena.setup.id, Arc::clone(&arena.game));
        self.running.push(Box::pin(async move {
            let race = finished.as_ref().and_then(|race| Some((race.result.clone()?, race.turns)));
            let mut ending = Ending { room, race, absent, skill: Default::default() };
            if let Some(finished) = finished.filter(|_| game.rules.has_choices()) {
                let judge = Arc::clone(&game);
                let skill = game.think(move || room::skill(&judge, *finished)).await;
                ending.skill = skill.flatten().unwrap_or_default();
            }
            Answer::SummedUp(id, ending)
        }));
    }

    pub(super) fn choose(&self, room: &Room, question: Question) {
        let (id, game) = (room.setup.id, Arc::clone(&room.game));
        self.running.push(Box::pin(async move {
            let (race, turn) = (question.race, question.turn);
            let choice = game.think(move || question.answer()).await.flatten();
            let task = choice.map(|choice| Task::Chosen { room: id, race, turn, choice });
            Answer::Chosen(task.ok_or(id))
        }));
    }
}
