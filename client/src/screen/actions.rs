//! What can be done in a game at each moment, and by which keys.

use crossterm::event::KeyCode;

use super::controls::{Controls, Dialog};
use super::keys::{Binding, CONFIRM, DOWN, UP};
use super::replay::Replay;
use crate::session::Prompt;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Roll,
    Ready,
    Auto,
    Faster,
    Slower,
    Invite,
    CopyJoin,
    CopyWatch,
    Pause,
    Step(isize),
    Scroll(i16),
    Help,
    Close,
    Menu,
    Quit,
    Leave,
}

impl Action {
    pub(super) fn description(&self) -> &'static str {
        match self {
            Self::Roll => "Roll (Enter does too)",
            Self::Ready => "Get ready for the next race (Enter does too)",
            Self::Auto => "Roll automatically, or stop doing so",
            Self::Faster => "Shorten the pause between automatic turns",
            Self::Slower => "Lengthen it",
            Self::Invite => "Show the links for joining and watching",
            Self::CopyJoin => "Copy the link for joining",
            Self::CopyWatch => "Copy the link for watching",
            Self::Pause => "Pause, or play on",
            Self::Step(isize::MIN) => "Go to the start",
            Self::Step(isize::MAX) => "Go to the finish",
            Self::Step(..0) => "Go back a turn",
            Self::Step(_) => "Go on a turn",
            Self::Scroll(_) => "Scroll",
            Self::Help => "Show this help",
            Self::Close => "Close",
            Self::Menu => "Leave for the menu",
            Self::Quit | Self::Leave => "Quit (Ctrl-C quits without asking, Ctrl-Z suspends)",
        }
    }
}

impl Controls {
    /// The keys that work now.
    pub(super) fn bindings(&self) -> Vec<Binding<Action>> {
        const CLOSE: &[KeyCode] = &[KeyCode::Esc, KeyCode::Char('q'), KeyCode::Char('?')];
        let close = Binding::new("Esc", "close", CLOSE, Action::Close);
        match self.dialog {
            None => self.main_bindings(),
            Some(Dialog::Help { .. }) => vec![
                Binding::new("↑", "up", UP, Action::Scroll(-1)).repeating(),
                Binding::new("↓", "down", DOWN, Action::Scroll(1)).repeating(),
                close,
            ],
            Some(Dialog::Invitation) => copy_bindings().into_iter().chain([close]).collect(),
            Some(Dialog::CheckFailed) => vec![close],
            Some(Dialog::Quit) => vec![
                Binding::new("y", "quit", &[], Action::Leave),
                Binding::new("n", "stay", &[KeyCode::Esc], Action::Close),
            ],
        }
    }

    /// The keys that work while no dialog is open.
    pub(super) fn main_bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = match self.replay() {
            Some(replay) => replay_bindings(replay),
            None if self.end.is_some() => Vec::new(),
            None => self.live_bindings(),
        };
        let is_fine = self.end.as_ref().is_none_or(|end| end.result.is_ok());
        if self.from_menu && is_fine && !self.stage.is_mid_race() {
            bindings.push(Binding::new("m", "menu", &[], Action::Menu));
        }
        bindings.push(Binding::new("?", "help", &[KeyCode::F(1)], Action::Help));
        bindings.push(Binding::new("q", "quit", &[], Action::Quit));
        bindings
    }

    fn live_bindings(&self) -> Vec<Binding<Action>> {
        let stage = &self.stage;
        let mut bindings = Vec::new();
        if stage.prompt == Some(Prompt::Ready) {
            let hint = if stage.race.is_some() { "rematch" } else { "ready" };
            bindings.push(Binding::new("Space", hint, CONFIRM, Action::Ready));
        }
        if stage.is_player() && stage.is_mid_race() {
            let roll = Binding::new("Space", "roll", CONFIRM, Action::Roll);
            bindings.push(roll.repeating().lit(stage.prompt.is_some()));
        }
        if stage.links.is_some() && stage.rules.is_some() && stage.race.is_none() {
            bindings.extend(copy_bindings());
        }
        if stage.is_player() {
            let hint = if self.auto { "auto-roll: on" } else { "auto-roll: off" };
            bindings.push(Binding::new("a", hint, &[], Action::Auto));
        }
        if stage.is_player() && stage.is_mid_race() {
            bindings.extend(pace_bindings());
        }
        if stage.links.is_some() && stage.race.is_some() {
            bindings.push(Binding::new("i", "invite", &[], Action::Invite));
        }
        bindings
    }
}

fn pace_bindings() -> [Binding<Action>; 2] {
    [
        Binding::new("+", "faster", &[KeyCode::Char('='), KeyCode::Up], Action::Faster).repeating(),
        Binding::new("-", "slower", &[KeyCode::Char('_'), KeyCode::Down], Action::Slower)
            .repeating(),
    ]
}

fn copy_bindings() -> [Binding<Action>; 2] {
    [
        Binding::new("c", "copy join link", &[], Action::CopyJoin),
        Binding::new("w", "copy watch link", &[], Action::CopyWatch),
    ]
}

fn replay_bindings(replay: &Replay) -> Vec<Binding<Action>> {
    let mut bindings = vec![
        Binding::new("Space", if replay.paused { "play" } else { "pause" }, CONFIRM, Action::Pause),
        Binding::new("←", "back", &[KeyCode::Left], Action::Step(-1)).repeating(),
        Binding::new("→", "step", &[KeyCode::Right], Action::Step(1)).repeating(),
    ];
    bindings.extend(pace_bindings());
    bindings.push(Binding::new("Home", "start", &[KeyCode::Home], Action::Step(isize::MIN)));
    bindings.push(Binding::new("End", "finish", &[KeyCode::End], Action::Step(isize::MAX)));
    bindings
}
