//! A game at the keyboard: what keys and updates do to it. Nothing here does any I/O.

use std::time::{Duration, Instant};

use super::actions::Action;
use super::input::Key;
use super::keys;
use super::replay::Replay;
use super::stage::Stage;
use crate::model::Verdict;
use crate::session::{Command, End, Plan, Prompt, Settings, Update, Venue};

/// The pauses before an automatic roll, in milliseconds.
const PACES: [u64; 7] = [20, 50, 120, 250, 500, 1000, 2000];

/// After this long a player may be looking at another window.
const LONG_WAIT: Duration = Duration::from_secs(10);

/// A key that made the last roll cannot ask for a rematch before this, even if it stays down.
const RESULT_TIME: Duration = Duration::from_millis(900);

pub(super) struct Controls {
    pub(super) stage: Stage,
    pub(super) source: Source,
    pub(super) auto: bool,
    pub(super) pace: Duration,
    pub(super) dialog: Option<Dialog>,
    /// How the session ended, once it has.
    pub(super) end: Option<End>,
    /// Whether there is a menu to go back to.
    pub(super) from_menu: bool,
    /// When the user last did or was asked to do anything.
    attended: Instant,
}

/// Where the race comes from.
pub(super) enum Source {
    /// A server that nobody else can reach.
    Private,
    /// A server in this process.
    Hosted,
    Elsewhere,
    Resumed,
    Replay(Box<Replay>),
}

impl From<&Plan> for Source {
    fn from(plan: &Plan) -> Self {
        match plan {
            Plan::Play { .. } => Self::Private,
            Plan::Host(hosting) if matches!(hosting.venue, Venue::Here { .. }) => Self::Hosted,
            Plan::Resume(_) => Self::Resumed,
            _ => Self::Elsewhere,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialog {
    Help { scroll: u16 },
    Invitation,
    Quit,
    CheckFailed,
}

/// What the controls ask of the world.
#[derive(Debug, PartialEq)]
pub(super) enum Request {
    Send(Command),
    Copy(String),
    Bell,
    Menu,
    Quit,
}

impl Controls {
    pub(super) fn new(source: Source, settings: &Settings, now: Instant) -> Self {
        let (stage, end) = match &source {
            Source::Replay(replay) => (replay.stage(now), Some(replay.verdict.result().into())),
            _ => (Stage::default(), None),
        };
        let (auto, pace) =
            (settings.auto, settings.pace.unwrap_or(crate::session::SLOWEST_USUAL_PACE));
        let mut controls =
            Self { stage, source, auto, pace, dialog: None, end, from_menu: false, attended: now };
        controls.dialog = controls.failed_check().map(|_| Dialog::CheckFailed);
        controls
    }

    pub(super) fn replay(&self) -> Option<&Replay> {
        match &self.source {
            Source::Replay(replay) => Some(replay),
            _ => None,
        }
    }

    /// The verdict, if it is that the dice were tampered with.
    pub(super) fn failed_check(&self) -> Option<&Verdict> {
        let finish = self.stage.race.as_ref().and_then(|race| race.finish.as_ref());
        let verdict = self.replay().map(|replay| &replay.verdict).or(finish.map(|it| &it.verdict));
        verdict.filter(|verdict| matches!(verdict, Verdict::Failed(_)))
    }

    pub(super) fn update(&mut self, update: Update, now: Instant) -> Option<Request> {
        let mut rings = false;
        match &update {
            Update::Prompt(Some(Prompt::Roll(_))) => {
                rings = now - self.attended >= LONG_WAIT;
                self.attended = now;
            }
            Update::Finish(finish) if matches!(finish.verdict, Verdict::Failed(_)) => {
                (rings, self.dialog) = (true, Some(Dialog::CheckFailed));
            }
            Update::Race { .. } if self.dialog == Some(Dialog::Invitation) => self.dialog = None,
            Update::End(end) => self.end = Some(end.clone()),
            _ => {}
        }
        self.stage.apply(update, now);
        rings.then_some(Request::Bell)
    }

    /// When a replay shows its next turn.
    pub(super) fn step_due(&self) -> Option<Instant> {
        self.replay().filter(|_| self.dialog.is_none())?.due(&self.stage, self.pace)
    }

    /// Moves a replay by this many turns.
    pub(super) fn step(&mut self, turns: isize, now: Instant) {
        if let (Source::Replay(replay), Some(race)) = (&self.source, &self.stage.race) {
            let target = race.turns.len().saturating_add_signed(turns);
            replay.seek(&mut self.stage, target, now);
        }
    }

    pub(super) fn press(&mut self, key: Key, now: Instant) -> Option<Request> {
        self.attended = now;
        match keys::action(self.bindings(), key)? {
            Action::Roll => return Some(Request::Send(Command::Roll)),
            Action::Ready => {
                let was_seen =
                    self.stage.race.as_ref().is_none_or(|race| now - race.changed >= RESULT_TIME);
                return was_seen.then_some(Request::Send(Command::Ready));
            }
            Action::Auto => {
                self.auto = !self.auto;
                return Some(Request::Send(Command::Auto(self.auto)));
            }
            Action::Faster => return self.set_pace(paces().rfind(|&pace| pace < self.pace), now),
            Action::Slower => return self.set_pace(paces().find(|&pace| pace > self.pace), now),
            Action::CopyJoin => return self.copy(self.stage.links.clone()?.join, "joining", now),
            Action::CopyWatch => {
                return self.copy(self.stage.links.clone()?.watch, "watching", now);
            }
            Action::Pause => self.pause(!self.replay()?.paused),
            Action::Step(turns) => {
                self.pause(true);
                self.step(turns, now);
            }
            Action::Scroll(lines) => {
                if let Some(Dialog::Help { scroll }) = &mut self.dialog {
                    *scroll = scroll.saturating_add_signed(lines);
                }
            }
            Action::Invite => self.dialog = Some(Dialog::Invitation),
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::Close => self.dialog = None,
            Action::Menu => return Some(Request::Menu),
            Action::Quit if self.is_needed() => self.dialog = Some(Dialog::Quit),
            Action::Quit | Action::Leave => return Some(Request::Quit),
        }
        None
    }

    /// Whether quitting would walk out on a race.
    fn is_needed(&self) -> bool {
        let takes_part = self.stage.is_player() || self.stage.links.is_some();
        self.end.is_none() && self.stage.is_mid_race() && takes_part
    }

    fn set_pace(&mut self, pace: Option<Duration>, now: Instant) -> Option<Request> {
        self.pace = pace.unwrap_or(self.pace);
        let seconds = self.pace.as_secs_f64();
        self.stage.remark(&format!("Automatic turns come after {seconds} s."), now);
        Some(Request::Send(Command::Pace(self.pace)))
    }

    fn copy(&mut self, link: String, purpose: &str, now: Instant) -> Option<Request> {
        let notice = format!("Copied the link for {purpose}, if your terminal allows it.");
        self.stage.remark(&notice, now);
        Some(Request::Copy(link))
    }

    fn pause(&mut self, paused: bool) {
        if let Source::Replay(replay) = &mut self.source {
            replay.paused = paused;
        }
    }
}

fn paces() -> impl DoubleEndedIterator<Item = Duration> {
    PACES.into_iter().map(Duration::from_millis)
}
