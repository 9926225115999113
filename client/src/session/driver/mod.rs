//! The session's loop: it feeds each seat's model, and carries out what the models ask for.

mod arena;
mod automatic;
mod connecting;
mod leaving;
mod tasks;
mod thinking;

use std::future::poll_fn;
use std::task::Poll;
use std::time::{Duration, SystemTime};

use dicerace_shared::Rules;
use dicerace_shared::protocol::{ErrorCode, Event, Queue, Request};
use rand::RngExt;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use super::back_off::BackOff;
use super::booking::Booking;
use super::connection::{Connection as Stay, Signal};
use super::ending::Ending;
use super::saved::{Invitation, SavedSeat};
use super::{Allowed, Command, Connection, Prompt, Settings, Update, hosting};
use crate::failure::Failure;
use crate::model::{Input, Model, Role, Seeds, Time};
use automatic::Occasion;
use thinking::Thinker;

/// The loop runs at least this often,
const HEARTBEAT: Duration = Duration::from_secs(1);
/// so after a gap this long the process was stopped or the machine asleep.
const SLEEP: Duration = Duration::from_secs(3);

/// One seat's part in the game, or a spectator's. The front end sees what the first one sees.
struct Participant {
    model: Model,
    seat: SavedSeat,
    connection: Option<Stay>,
    back_off: BackOff,
    /// The turn that is this seat's, and since when.
    own_turn: Option<((u32, u32), Instant)>,
}

pub(super) struct Driver {
    booking: Booking,
    /// The booking's, at the address that its tunnel has now.
    invitation: watch::Receiver<Option<Invitation>>,
    settings: Settings,
    participants: Vec<Participant>,
    updates: mpsc::UnboundedSender<Update>,
    thinker: Thinker,
    /// The pace of a game for which the user has set none.
    usual_pace: Duration,
    /// A turn of the computer's, and when it is to be shown. Later events wait behind it.
    held: Option<(Instant, Event)>,
    occasion: Occasion,
    /// How often the room's game had been changed, when last heard.
    changes: Option<u32>,
    started: Instant,
    last_step: Time,
    /// What the front end was last told.
    entered: Option<(Rules, [bool; 2])>,
    prompt: Option<Prompt>,
    allowed: Allowed,
    connection: Option<Connection>,
    races_shown: u64,
    /// Whether quitting leaves nothing to come back to.
    is_arena_over: bool,
    /// Why the room could not be entered, if the server said.
    refusal: Option<ErrorCode>,
}

impl Driver {
    pub(super) fn new(
        booking: Booking,
        invitation: watch::Receiver<Option<Invitation>>,
        settings: Settings,
        updates: mpsc::UnboundedSender<Update>,
    ) -> Self {
        Self {
            booking,
            invitation,
            settings,
            participants: Vec::new(),
            updates,
            thinker: Thinker::default(),
            usual_pace: super::plan::SLOWEST_USUAL_PACE,
            held: None,
            occasion: Occasion::None,
            changes: None,
            started: Instant::now(),
            last_step: now(),
            entered: None,
            prompt: None,
            allowed: Allowed::default(),
            connection: None,
            races_shown: 0,
            is_arena_over: false,
            refusal: None,
        }
    }

    /// Plays until the session ends. It may be cancelled, and must be followed by [`Self::close`].
    pub(super) async fn run(
        &mut self,
        commands: &mut mpsc::UnboundedReceiver<Command>,
        requests: mpsc::UnboundedReceiver<Request>,
    ) -> Ending {
        if let Err(failure) = self.invite() {
            return failure.into();
        }
        // A link does not say whether it leads to a room or to an arena.
        if self.booking.game.pairing.is_none() {
            let ending = self.play(commands).await;
            if self.refusal.take_if(|code| *code == ErrorCode::IsArena).is_none() {
                return ending;
            }
        }
        self.attend_arena(commands, requests).await
    }

    async fn play(&mut self, commands: &mut mpsc::UnboundedReceiver<Command>) -> Ending {
        if let Err(failure) = self.sit_down() {
            return failure.into();
        }
        loop {
            if let Err(ending) = self.step(commands).await {
                if matches!(ending, Ending::Done) {
                    self.await_review().await;
                }
                return ending;
            }
        }
    }

    async fn step(
        &mut self,
        commands: &mut mpsc::UnboundedReceiver<Command>,
    ) -> Result<(), Ending> {
        let alarm = self.alarm().into_iter().fold(Instant::now() + HEARTBEAT, Instant::min);
        let (mut command, mut signal, mut thought) = (None, None, None);
        tokio::select! {
            Some(next) = commands.recv() => command = Some(next),
            next = next_signal(&mut self.participants), if self.held.is_none() => signal = Some(next),
            Some(next) = self.thinker.next() => thought = Some(next),
            () = sleep_until(alarm) => {}
        }
        let slept = now().saturating_sub(self.last_step) > SLEEP;
        self.last_step = now();
        for index in 0..self.participants.len() {
            if slept {
                self.feed(index, Input::Woke).await?;
            } else if self.participants[index].model.deadline().is_some_and(|it| it <= now()) {
                self.feed(index, Input::Tick).await?;
            }
        }
        if let Some(command) = command {
            self.obey(command).await?;
        }
        if let Some((index, signal)) = signal {
            self.hear(index, signal).await?;
        }
        if let Some(thought) = thought {
            self.use_thought(thought).await?;
        }
        self.act().await
    }

    fn invite(&mut self) -> Result<(), Failure> {
        if let Some(invitation) = &self.booking.game.invitation {
            let (links, local_only) = hosting::links(&self.booking.game, invitation)?;
            self.show(Update::Links(links));
            if local_only {
                self.show(Update::Notice("These links work on this machine only.".into()));
            }
        }
        self.warn_if_unsaved();
        Ok(())
    }

    fn sit_down(&mut self) -> Result<(), Failure> {
        let (mut seats, mut role) = (self.booking.game.seats.clone(), Role::Playing);
        if seats.is_empty() {
            // A spectator's, in case they queue for a seat.
            (seats, role) = (vec![SavedSeat::new(&self.settings.name, None)?], Role::Watching);
        }
        let link = self.booking.game.room();
        let may_queue = link.is_for_joining() && !self.booking.is_private;
        for (index, seat) in seats.into_iter().enumerate() {
            let mut ticket = Queue::new(link.code(), &seat.name);
            ticket.token = Some(seat.token.clone());
            let seeds = Seeds::new(|| UnwrapErr(SysRng).random::<[u8; 32]>().into());
            let notes = self.booking.saved.as_mut().map(|saved| saved.notes(index)).transpose()?;
            let model = Model::new(role, may_queue.then_some(ticket), seeds)
                .remember(seat.memory.clone(), &notes.unwrap_or_default());
            let mut back_off = BackOff::default();
            back_off.reached = self.booking.is_resumed || self.booking.game.pairing.is_some();
            let (connection, own_turn) = (None, None);
            self.participants.push(Participant { model, seat, connection, back_off, own_turn });
        }
        self.connect(0, Duration::ZERO);
        Ok(())
    }

    async fn obey(&mut self, command: Command) -> Result<(), Ending> {
        // With two at one keyboard, a key is for whoever is awaited, and for this turn only.
        let is_awaited =
            |it: &Participant| self.prompt.is_some() && it.model.prompt() == self.prompt;
        let awaited = self.participants.iter().position(is_awaited);
        let away = self.participants.iter().position(|it| it.model.is_away());
        let mut index = 0;
        match &command {
            Command::Roll | Command::Choose(_) | Command::Resign => {
                index = awaited.or(away).unwrap_or(0);
            }
            Command::Unready => self.occasion = Occasion::None,
            Command::Change { id, rules } if self.allowed.change => {
                let game = rules.clone().or_else(|| Rules::built_in(id));
                if let Some((server, game)) = self.booking.server.as_ref().zip(game) {
                    server.offer(id, game);
                } else if rules.as_ref().is_some_and(|it| Rules::built_in(id).as_ref() != Some(it))
                {
                    self.show(Update::Notice("Only a host can bring in a file of rules.".into()));
                    return Ok(());
                }
            }
            Command::StepDown if !self.allowed.step_down => return Ok(()),
            Command::Hint if self.allowed.hint => self.ask_best(0, true),
            Command::Auto(auto) => self.settings.auto = *auto,
            Command::Pace(pace) => self.settings.pace = Some(*pace),
            Command::Quit => return Err(Ending::Quit),
            _ => {}
        }
        self.feed(index, Input::Command(command)).await
    }

    fn wants_more(&self) -> bool {
        self.settings.races.is_none_or(|races| self.races_shown < races)
    }

    fn warn_if_unsaved(&mut self) {
        if let Some(cause) = self.booking.unsaved.take() {
            self.show(Update::Notice(format!(
                "This game cannot be resumed: {}",
                cause.message.replace('\n', ". ")
            )));
        }
    }

    fn show(&self, update: Update) {
        // A front end that has gone away has also asked to quit.
        let _ = self.updates.send(update);
    }
}

/// The wall clock, which unlike [`Instant`] runs on while the machine sleeps.
fn now() -> Time {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

async fn next_signal(participants: &mut [Participant]) -> (usize, Signal) {
    poll_fn(|context| {
        for (index, participant) in participants.iter_mut().enumerate() {
            let polled = participant.connection.as_mut().map(|it| it.poll(context));
            if let Some(Poll::Ready(Some(signal))) = polled {
                return Poll::Ready((index, signal));
            }
        }
        Poll::Pending
    })
    .await
}
