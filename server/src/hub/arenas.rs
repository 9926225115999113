//! Running the arenas: giving them their inputs, and keeping an eye on their rooms.
//!
//! A room does not report to its arena. The arena looks, which works the same after a restart.

use std::mem::take;
use std::sync::Arc;

use dicerace_shared::protocol::{Code, Refusal, Token, close};

use super::commits::Commits;
use super::live::Live;
use super::open_arena::Draft;
use super::task::{Asker, NotDone, Task};
use crate::arena::{Additions, Input};
use crate::clock::{Millis, SECOND};
use crate::room::{self, LIFETIME, Report, RoomId};
use crate::store::Change;

/// Short, so that pairs start a few at a time. A burst of them would hold up other rooms.
const TICK: Millis = SECOND / 20;
/// An arena that has nobody in it and no race under way leaves memory after this long.
const LINGER: Millis = 10 * SECOND;

/// Gives an input to an arena. Whoever asked is answered now, or when the change is stored.
pub(super) fn step(
    live: &mut Live,
    commits: &mut Commits,
    id: RoomId,
    asker: Option<(Asker, Option<Token>)>,
    input: Input,
) -> Result<(), NotDone> {
    let Some(open) = live.arenas.get_mut(&id) else { return Ok(()) };
    if open.in_flight {
        return Err(NotDone::Saving(id));
    }
    let earlier = open.draft.take();
    let is_first = earlier.is_none();
    let mut draft = earlier.unwrap_or_else(|| Draft {
        arena: open.arena.clone(),
        additions: Additions::default(),
        askers: Vec::new(),
    });
    let done = open.with_world(live.now, |it| draft.arena.step(input, it, &mut draft.additions));
    draft.askers.extend(asker.filter(|_| done.is_ok()));
    let is_same = Arc::ptr_eq(&draft.arena.saved, &open.arena.saved);
    open.draft = Some(draft);
    if is_same {
        finish(live, id, None);
    } else if is_first {
        commits.save_arena(id);
    }
    Ok(done?)
}

/// The write that stores an arena's draft.
pub(super) fn change(live: &mut Live, id: RoomId) -> Option<Change> {
    let open = live.arenas.get_mut(&id).filter(|open| !open.in_flight)?;
    let draft = open.draft.as_mut()?;
    open.in_flight = true;
    Some(Change::of_arena(&draft.arena, take(&mut draft.additions)))
}

/// Makes the draft the truth, or drops it.
pub(super) fn finish(live: &mut Live, id: RoomId, failure: Option<Refusal>) {
    let Live { arenas, connections, rooms, prompt, now, .. } = live;
    let Some(open) = arenas.get_mut(&id) else { return };
    open.in_flight = false;
    prompt.extend(take(&mut open.waiting));
    let Some(Draft { arena, askers, .. }) = open.draft.take() else { return };
    if let Some(refusal) = failure {
        // The server's trouble must not count as anybody's absence.
        open.arena.up_since = *now;
        return askers
            .into_iter()
            .for_each(|(asker, _)| connections.refuse(asker, refusal.clone()));
    }
    (open.arena.saved, open.arena.used_at) = (arena.saved, arena.used_at);
    for (asker, token) in askers {
        if token.is_some() {
            open.admit(asker.id, token.as_ref(), connections);
        }
        connections.answered(asker.id);
    }
    open.tell(rooms, connections, *now);
}

pub(super) fn tick(live: &mut Live, commits: &mut Commits, id: RoomId) {
    let now = live.now;
    let Some(open) = live.arenas.get_mut(&id) else { return };
    let starts_a_second = open.tick_at / SECOND != (now + TICK) / SECOND;
    open.tick_at = now + TICK;
    if open.members().next().is_some() || !open.arena.saved.pairings.is_empty() {
        open.attended_at = now;
    }
    let is_over = now >= open.arena.used_at + LIFETIME || now >= open.attended_at + LINGER;
    if is_over && open.draft.is_none() {
        return live.close_room(id, close::EXPIRED);
    }
    let codes = Vec::from_iter(open.arena.saved.pairings.iter().map(|pairing| pairing.code()));
    for room in codes {
        if inspect(live, commits, id, room).is_err() && starts_a_second {
            live.unhurried.push_back(Task::Inspect { arena: id, room });
        }
    }
    // If a write is in flight, the next tick will do.
    let _ = step(live, commits, id, None, Input::Tick);
}

/// Looks at how one pairing stands, once its room is in memory.
pub(super) fn inspect(
    live: &mut Live,
    commits: &mut Commits,
    id: RoomId,
    code: Code,
) -> Result<(), NotDone> {
    let room = &live.rooms.with_code(code).ok_or(NotDone::Loading(code))?.room;
    let Some(open) = live.arenas.get_mut(&id).filter(|it| !it.ending.contains(&code)) else {
        return Ok(());
    };
    let mut pairings = open.arena.saved.pairings.iter();
    match room.report() {
        Report::Over { race, absent } => {
            open.ending.insert(code);
            live.errands.sum_up(&open.arena, code, race, absent);
        }
        Report::NotBegun
            if pairings.any(|it| it.code() == code && open.arena.is_overdue(it, live.now)) =>
        {
            let room = room.setup.id;
            let _ = commits.step(live, room, None, room::Input::CallOff);
        }
        Report::NotBegun | Report::UnderWay => {}
    }
    Ok(())
}
