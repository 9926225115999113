//! The hub: the one task that owns every room and arena in memory, and knows who is in each.
//!
//! It works in passes, and waits for nothing within one. Each pass takes in the mail, makes every
//! move that it can, and then does a bounded share of what is less urgent. Whatever takes longer
//! is an errand for another thread, and the tasks that need its answer are put aside until then.

mod arena_requests;
mod arenas;
mod audience;
mod chores;
mod commits;
mod connections;
mod entrance;
mod errands;
mod live;
mod open_arena;
mod open_room;
mod outbox;
mod requests;
mod rooms;
mod task;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use dicerace_shared::protocol::{Event, close};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use crate::arena;
use crate::context::Context;
use crate::mail::Mail;
use crate::room::Input;
use chores::Chores;
use commits::Commits;
use entrance::Entrance;
use errands::Answer;
use live::Live;
use requests::{Attempt, disconnect, is_unhurried};
use task::{Asker, NotDone, Task};

/// A commit costs as much as several turns. So after one that held this many writes, the hub lets
/// the next grow for a moment. A quieter server answers at once, and a busier one needs no help.
const WRITES_WORTH_GROWING: Range<usize> = 8..48;
const MOMENT: Duration = Duration::from_millis(1);
/// The busier a pass is, the more of the unhurried tasks go with it, so that they never starve.
const PROMPT_TASKS_PER_UNHURRIED: usize = 4;

pub(crate) struct Hub {
    live: Live,
    commits: Commits,
    entrance: Entrance,
    chores: Chores,
    /// The next commit is to wait for more writes.
    is_gathering: bool,
    stopping: Option<u16>,
}

impl Hub {
    pub(crate) fn new(context: Arc<Context>) -> Self {
        let live = Live::new(context);
        Self {
            chores: Chores::new(live.now),
            live,
            commits: Commits::default(),
            entrance: Entrance::default(),
            is_gathering: false,
            stopping: None,
        }
    }

    pub(crate) async fn run(mut self, mut inbox: UnboundedReceiver<Mail>) {
        loop {
            let (mail, answer) = self.rest(&mut inbox).await;
            self.pass(mail.into_iter().chain(std::iter::from_fn(|| inbox.try_recv().ok())), answer);
        }
    }

    /// Lets the other tasks run until there is something to do, and returns it if it was mail.
    async fn rest(
        &mut self,
        inbox: &mut UnboundedReceiver<Mail>,
    ) -> (Option<Mail>, Option<Answer>) {
        let due = if self.stopping.is_some() { u64::MAX } else { self.chores.next_due(&self.live) };
        // The store may need this very core, and a player is waiting for it.
        let gives_way = self.commits.time_in_flight().is_some_and(|time| time < MOMENT);
        if std::mem::take(&mut self.is_gathering) {
            tokio::time::sleep(MOMENT).await;
        } else if gives_way {
            return (None, tokio::time::timeout(MOMENT, self.live.errands.next()).await.ok());
        } else if self.has_more_to_do() || due <= self.live.now {
            tokio::task::yield_now().await;
        } else {
            tokio::select! {
                biased;
                answer = self.live.errands.next() => return (None, Some(answer)),
                mail = inbox.recv() => return (mail, None),
                () = self.live.context.clock.sleep_until(due) => {}
            }
        }
        (None, None)
    }

    fn has_more_to_do(&self) -> bool {
        let live = &self.live;
        !live.prompt.is_empty()
            || !live.unhurried.is_empty()
            || live.connections.outbox.has_backlog()
    }

    fn pass(&mut self, mail: impl Iterator<Item = Mail>, mut answer: Option<Answer>) {
        self.chores.read_clock(&mut self.live);
        while let Some(answer) = answer.take().or_else(|| self.live.errands.try_next()) {
            self.take_answer(answer);
        }
        mail.for_each(|mail| self.take_mail(mail));

        let prompt = self.live.prompt.len();
        self.attempt_some(prompt, |live| live.prompt.pop_front());
        let mut written = self.live.connections.outbox.write_prompt();
        self.attempt_some(1 + prompt / PROMPT_TASKS_PER_UNHURRIED, |live| {
            live.unhurried.pop_front()
        });
        if self.stopping.is_none() {
            self.chores.do_those_due(&mut self.live, &mut self.commits);
        }
        self.is_gathering &= !self.has_more_to_do();
        if !self.is_gathering {
            self.commits.begin(&mut self.live);
        }

        let Live { context, connections, rooms, .. } = &mut self.live;
        context.metrics.connections.set(connections.count());
        context.metrics.rooms.set(rooms.count_in_use());
        written += connections.outbox.write_prompt();
        connections.outbox.write_backlog(written);
        // Changes under way are told first, as a closed line would drop them.
        if let Some(code) = self.stopping.filter(|_| self.commits.is_idle()) {
            connections.close_all(code);
        }
    }

    fn take_mail(&mut self, mail: Mail) {
        let live = &mut self.live;
        match mail {
            Mail::Opened(id, address, line) => live.connections.add(id, address, line),
            Mail::Request(id, Err(refusal)) => {
                live.connections.send(id, &Event::Error(refusal));
                live.connections.answered(id);
            }
            Mail::Request(id, Ok(request)) => {
                let lane =
                    if is_unhurried(&request) { &mut live.unhurried } else { &mut live.prompt };
                lane.push_back(Task::Request(id, request));
            }
            Mail::Closed(id) => live.prompt.push_back(Task::Closed(id)),
            Mail::Health(reply) => self.commits.check_health(reply),
            Mail::Lobby(reply) => reply.send(live.listings()).unwrap_or(()),
            Mail::Advance(span) => {
                live.context.clock.advance(span);
                self.chores.read_clock(live);
                live.connections.lines().for_each(|line| line.silence.reset(live.now));
            }
            Mail::Drop { room, seat, close_code, reply } => {
                let player =
                    live.rooms.with_code(room).and_then(|it| it.audience.players[seat].as_ref());
                let line = player.map(|it| &it.line).filter(|line| !line.is_closing());
                let _ = reply.send(line.inspect(|line| line.close(close_code)).is_some());
            }
            Mail::LeaseLost => {
                let all = Vec::from_iter(live.rooms.ids().chain(live.arenas.keys().copied()));
                all.into_iter().for_each(|id| live.close_room(id, close::RESTARTING));
                self.entrance.load_afresh(live);
            }
            Mail::Stop(code) => self.stopping = Some(code),
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        let live = &mut self.live;
        match answer {
            Answer::Written(written) => {
                self.is_gathering = WRITES_WORTH_GROWING.contains(&written.len());
                self.commits.finish(live, written);
            }
            Answer::Loaded(load, result) => self.entrance.loaded(live, load, result),
            Answer::Expired(found) => self.chores.expire(live, &mut self.commits, found),
            Answer::Solved(game) => self.entrance.solved(live, &game),
            Answer::StillSolving(game) => self.entrance.stop_waiting_for_odds(live, &game),
            Answer::SummedUp(arena, ending) => live.prompt.push_back(Task::Ended(arena, ending)),
            Answer::Chosen(Ok(task)) => live.prompt.push_back(task),
            Answer::Chosen(Err(room)) => live.close_room(room, CloseCode::Error.into()),
        }
    }

    fn attempt_some(&mut self, most: usize, next: impl Fn(&mut Live) -> Option<Task>) {
        for _ in 0..most {
            let Some(task) = next(&mut self.live) else { return };
            self.attempt(task);
        }
    }

    /// Carries out a task, or puts it with those that wait for the same thing.
    fn attempt(&mut self, task: Task) {
        let Err(reason) = self.carry_out(&task) else { return };
        match (reason, task) {
            (NotDone::Refused(refusal), Task::Request(id, request)) => {
                self.live.connections.refuse(Asker { id, request: request.kind() }, refusal);
            }
            (NotDone::Refused(_), _) => {}
            (NotDone::Saving(id), task) => {
                if let Some(open) = self.live.rooms.get_mut(id) {
                    open.waiting.push(task);
                } else if let Some(open) = self.live.arenas.get_mut(&id) {
                    open.waiting.push(task);
                }
            }
            (NotDone::Loading(code), task) => self.entrance.wait_for_room(&self.live, code, task),
            (NotDone::Solving(game), task) => self.entrance.wait_for_odds(&self.live, game, task),
        }
    }

    fn carry_out(&mut self, task: &Task) -> Result<(), NotDone> {
        let Self { live, commits, entrance, stopping, .. } = self;
        match task {
            Task::Request(id, request) => {
                let connection = live.connections.get(*id).filter(|it| !it.line.is_closing());
                let Some(connection) = connection.filter(|_| stopping.is_none()) else {
                    live.connections.answered(*id);
                    return Ok(());
                };
                let (asker, address) =
                    (Asker { id: *id, request: request.kind() }, connection.address);
                Attempt { live, commits, entrance, asker, address }.carry_out(request)
            }
            Task::Closed(id) => {
                if stopping.is_none() {
                    disconnect(*id, live, commits)?;
                }
                live.connections.remove(*id);
                Ok(())
            }
            Task::Inspect { .. } | Task::Ended(..) if stopping.is_some() => Ok(()),
            &Task::Inspect { arena, room } => arenas::inspect(live, commits, arena, room),
            Task::Ended(id, ending) => {
                arenas::step(live, commits, *id, None, arena::Input::Ended(ending.clone()))?;
                live.arenas.entry(*id).and_modify(|open| _ = open.ending.remove(&ending.room));
                Ok(())
            }
            &Task::Chosen { room, race, turn, choice } => {
                commits.step(live, room, None, Input::Chosen { race, turn, choice })
            }
        }
    }
}
