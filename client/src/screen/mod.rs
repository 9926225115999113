//! The full-screen game.
//!
//! This file does all the waiting and the I/O. [`Menu`] and [`Controls`] are told of keys, updates
//! and the time, and the views draw them. A frame is drawn only when something has changed.

mod actions;
mod controls;
mod input;
mod keys;
mod menu;
mod motion;
mod replay;
mod rulebook;
mod stage;
mod story;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod track;
mod view;

use std::future::pending;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{sleep, sleep_until};

use self::controls::{Controls, Request, Source};
use self::input::Input;
use self::menu::{Choice, Menu, Outlook};
use self::replay::Replay;
use self::terminal::Terminal;
use crate::failure::Failure;
use crate::preferences;
use crate::session::{self, Command, Plan, Session, Settings, Update};
use crate::start::{Show, Start};

/// The least time between two frames. Whatever happens within it is drawn together.
const FRAME: Duration = Duration::from_millis(25);

/// How long a session may take to save its game and say goodbye.
const FAREWELL: Duration = Duration::from_secs(10);

/// Runs on the whole terminal until the user quits, then leaves a summary in the scrollback.
pub(crate) async fn run(start: Start) -> Result<(), Failure> {
    let Start { show, mut settings, .. } = start;
    let broken = |error| Failure::new(format!("cannot use the terminal: {error}"));
    let mut screen = Screen::open().map_err(broken)?;
    let played = match show {
        Show::Menu => screen.browse(&mut settings).await,
        Show::Game(plan) => screen.play(plan, &settings, false).await.map(|(game, _)| Some(game)),
        Show::Replay(record) => {
            let source = Source::Replay(Box::new(Replay::new(record)));
            let mut controls = Controls::new(source, &settings, Instant::now());
            screen.attend(&mut controls, &mut None, false).await.map(|_| Some(controls))
        }
    };
    drop(screen);
    let Some(controls) = played.map_err(broken)? else { return Ok(()) };
    for line in view::summary(&controls) {
        // The terminal may have closed, and the exit status still has to tell of the game.
        let _ = writeln!(io::stdout(), "{line}");
    }
    controls.end.map_or(Ok(()), |end| end.result)
}

struct Screen {
    terminal: Terminal,
    inputs: UnboundedReceiver<Input>,
}

/// Where the user goes from a game.
#[derive(PartialEq, Eq)]
enum Exit {
    Menu,
    Shell,
}

impl Screen {
    fn open() -> io::Result<Self> {
        // Signals are caught first, so that none can leave the terminal taken over.
        let inputs = input::listen()?;
        Ok(Self { terminal: Terminal::open()?, inputs })
    }

    /// Goes between the menu and games, and returns the game from which the user quit, if any.
    async fn browse(&mut self, settings: &mut Settings) -> io::Result<Option<Controls>> {
        let mut menu = Menu::new(settings.name.clone());
        let mut outlooks = Outlook::of_built_ins();
        let mut last_game = None;
        menu.saved = session::resumable();
        loop {
            self.terminal.draw(|theme, buffer| menu.draw(theme, buffer))?;
            let input = tokio::select! {
                input = self.inputs.recv() => self.housekeep(input)?,
                Some(outlook) = outlooks.recv() => {
                    menu.outlooks.push(outlook);
                    continue;
                }
            };
            let choice = match input {
                Input::Key(key) => menu.press(key),
                Input::End => Some(Choice::Quit),
                Input::Paste(text) => {
                    menu.paste(&text);
                    None
                }
                _ => None,
            };
            let plan = match choice {
                Some(Choice::Start(plan)) => plan,
                Some(Choice::Rename) => {
                    settings.name.clone_from(&menu.name);
                    menu.error = preferences::remember_name(&menu.name).err().map(|it| it.message);
                    continue;
                }
                Some(Choice::Quit) => return Ok(last_game),
                None => continue,
            };
            let (game, exit) = self.play(plan, settings, true).await?;
            if exit == Exit::Shell {
                return Ok(Some(game));
            }
            menu.saved = session::resumable();
            menu.error =
                game.end.as_ref().and_then(|end| Some(end.result.as_ref().err()?.to_string()));
            if menu.error.is_none() {
                last_game = Some(game);
            }
        }
    }

    /// Runs a session until it has ended, even if the terminal breaks first.
    async fn play(
        &mut self,
        plan: Plan,
        settings: &Settings,
        from_menu: bool,
    ) -> io::Result<(Controls, Exit)> {
        let mut controls = Controls::new(Source::from(&plan), settings, Instant::now());
        controls.from_menu = from_menu;
        let mut session = Some(Session::start(plan, settings.clone()));
        let exit = self.attend(&mut controls, &mut session, settings.races.is_some()).await;
        if let Some(mut session) = session {
            session.send(Command::Quit);
            let mut patience = std::pin::pin!(sleep(FAREWELL));
            while controls.end.is_none() {
                tokio::select! {
                    update = session.next() => drop(controls.update(update, Instant::now())),
                    () = &mut patience => break,
                }
            }
        }
        Ok((controls, exit?))
    }

    /// Shows a game until the user leaves it. `session` is taken when it ends, and the last
    /// picture then stays, unless the command line asked for a number of races and is `done`.
    async fn attend(
        &mut self,
        controls: &mut Controls,
        session: &mut Option<Session>,
        done: bool,
    ) -> io::Result<Exit> {
        let mut earliest = Instant::now();
        let mut redraw = Some(earliest);
        loop {
            let now = Instant::now();
            if redraw.is_some_and(|due| due.max(earliest) <= now) {
                self.terminal.draw(|theme, buffer| view::draw(controls, now, theme, buffer))?;
                (earliest, redraw) = (Instant::now() + FRAME, controls.stage.next_change(now));
            }
            let request = tokio::select! {
                input = self.inputs.recv() => match self.housekeep(input)? {
                    Input::Key(key) => controls.press(key, Instant::now()),
                    Input::End => Some(Request::Quit),
                    _ => None,
                },
                update = next_update(session) => controls.update(update, Instant::now()),
                () = until(controls.step_due()) => {
                    controls.step(1, Instant::now());
                    None
                }
                () = until(redraw.map(|due| due.max(earliest))) => None,
            };
            redraw = Some(now);
            match request {
                Some(Request::Send(command)) => {
                    session.iter().for_each(|it| it.send(command.clone()))
                }
                Some(Request::Copy(text)) => self.terminal.copy(&text)?,
                Some(Request::Bell) => self.terminal.ring_bell()?,
                Some(Request::Menu) => return Ok(Exit::Menu),
                Some(Request::Quit) => return Ok(Exit::Shell),
                None => {}
            }
            if controls.end.is_some() && (done || controls.stage.rules.is_none()) {
                return Ok(Exit::Menu);
            }
        }
    }

    /// Does what an input asks of the terminal itself, and hands it on.
    fn housekeep(&mut self, input: Option<Input>) -> io::Result<Input> {
        match input {
            Some(Input::Suspend) => self.terminal.suspend()?,
            Some(Input::Reclaim) => self.terminal.reclaim()?,
            _ => {}
        }
        Ok(input.unwrap_or(Input::End))
    }
}

/// Waits for the session's next update, and takes the session if that is its last.
async fn next_update(session: &mut Option<Session>) -> Update {
    let Some(running) = session else { return pending().await };
    let update = running.next().await;
    session.take_if(|_| matches!(update, Update::End(_)));
    update
}

async fn until(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time.into()).await,
        None => pending().await,
    }
}
