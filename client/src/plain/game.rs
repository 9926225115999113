//! A live game in plain output.

use std::io::{self, IsTerminal, Stdout, stdin, stdout};

use tokio::sync::mpsc;

use super::keyboard::{self, Key};
use super::narrator::Narrator;
use super::{Printer, say};
use crate::failure::Failure;
use crate::model::Verdict;
use crate::session::{Command, Connection, Plan, Prompt, Session, Settings, Update};
use crate::signals::Interrupts;

/// A script that gets further ahead than this has to wait.
const MAX_LINES_AHEAD: u32 = 1000;

struct PlainGame {
    session: Session,
    narrator: Narrator,
    printer: Option<Printer<Stdout>>,
    keys: Keys,
    prompt: Option<Prompt>,
    online: bool,
    auto: bool,
    /// Whether the session ends by itself, after a number of races.
    limited: bool,
    /// Lines from a pipe that are waiting for a prompt. Keys on a terminal never wait.
    lines_ahead: u32,
}

enum Keys {
    Unread,
    Open(mpsc::Receiver<Key>),
    Ended,
}

pub(super) async fn play(plan: Plan, settings: Settings) -> Result<(), Failure> {
    let mut interrupts = Interrupts::listen()?;
    let mut game = PlainGame {
        auto: settings.auto,
        limited: settings.races.is_some(),
        narrator: Narrator::new(&plan),
        session: Session::start(plan, settings),
        printer: None,
        keys: Keys::Unread,
        prompt: None,
        online: false,
        lines_ahead: 0,
    };
    let mut printed = Ok(());
    loop {
        tokio::select! {
            biased;
            () = interrupts.next() => game.session.send(Command::Quit),
            update = game.session.next() => {
                printed = printed.and_then(|()| game.print(&update));
                match (update, &printed) {
                    (Update::End(end), Err(_)) => return end.result.and(printed.map_err(Failure::stdout)),
                    // A bad verdict is told even to somebody who has stopped reading the race.
                    (Update::Finish(it), Err(_)) if it.verdict.result().is_err() => say(it.verdict),
                    (_, Err(_)) => game.session.send(Command::Quit),
                    (update, Ok(())) => {
                        game.narrator.tell(&update).into_iter().for_each(say);
                        if let Update::End(end) = update {
                            return end.result;
                        }
                        game.follow(&update);
                    }
                }
            }
            key = game.keys.next(), if game.lines_ahead < MAX_LINES_AHEAD => game.press(key),
        }
    }
}

impl PlainGame {
    fn print(&mut self, update: &Update) -> io::Result<()> {
        match (update, &mut self.printer) {
            (Update::Entered { rules, .. }, printer) => {
                *printer = Some(Printer::new(stdout(), rules.clone()));
                Ok(())
            }
            (Update::Race { board, .. }, Some(printer)) => printer.start(board),
            (Update::Turn { turn, .. }, Some(printer)) => printer.turn(turn),
            (Update::Finish(finish), Some(printer)) => match &finish.outcome {
                Some(outcome) if !matches!(finish.verdict, Verdict::Failed(_)) => {
                    printer.result(outcome)
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn follow(&mut self, update: &Update) {
        match update {
            // A job in the background is stopped if it reads the terminal, so only read at need.
            Update::Entered { seats, .. }
                if seats.contains(&true) && !(self.auto && self.limited) =>
            {
                if matches!(self.keys, Keys::Unread) {
                    self.keys = Keys::Open(keyboard::listen());
                }
            }
            Update::Connection(connection) => {
                (self.online, self.lines_ahead) = (*connection == Connection::Online, 0);
            }
            Update::Prompt(prompt) => {
                self.prompt = *prompt;
                self.answer_prompt();
                self.prompt.into_iter().for_each(|prompt| say(self.narrator.prompt(prompt)));
            }
            _ => {}
        }
    }

    fn press(&mut self, key: Option<Key>) {
        match key {
            Some(Key::Quit) => self.session.send(Command::Quit),
            Some(Key::Auto) => {
                self.auto = !self.auto;
                self.session.send(Command::Auto(self.auto));
                say(if self.auto { "Auto-roll is on." } else { "Auto-roll is off." });
            }
            Some(Key::Enter) if !self.online => {}
            Some(Key::Enter) => {
                if self.prompt.is_none() && self.narrator.is_away() {
                    self.session.send(Command::Roll);
                } else if self.prompt.is_some() || !stdin().is_terminal() {
                    self.lines_ahead += 1;
                }
            }
            None => {
                self.keys = Keys::Ended;
                self.session.send(Command::Auto(true));
            }
        }
        self.answer_prompt();
    }

    fn answer_prompt(&mut self) {
        let Some(prompt) = self.prompt else { return };
        if matches!(self.keys, Keys::Ended) {
            // Rolls are automatic now, but nobody is left to end a run of rematches.
            if prompt == Prompt::Ready && !self.limited && self.narrator.is_after_a_race() {
                self.session.send(Command::Quit);
            }
            self.prompt = None;
        } else if self.lines_ahead > 0 {
            (self.prompt, self.lines_ahead) = (None, self.lines_ahead - 1);
            self.session.send(if prompt == Prompt::Ready { Command::Ready } else { Command::Roll });
        }
    }
}

impl Keys {
    /// The next key, or `None` once when the input ends.
    async fn next(&mut self) -> Option<Key> {
        match self {
            Self::Open(keys) => keys.recv().await,
            Self::Unread | Self::Ended => std::future::pending().await,
        }
    }
}
