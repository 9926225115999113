//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, stdout};
use std::mem::ManuallyDrop;
use std::{env, panic, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen, disable_raw_mode, enable_raw_mode, is_raw_mode_enabled,
};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::theme::Theme;

/// The whole terminal, until this is dropped.
pub(super) struct Terminal {
    /// Its own `drop` complains on stderr, and so panics, if the terminal has closed.
    frames: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    theme: Theme,
    hears_clicks: bool,
}

impl Terminal {
    pub(super) fn open() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout()));
        let frames = ManuallyDrop::new(ratatui::Terminal::new(backend)?);
        let theme = Theme::detect(|name| env::var(name).ok());
        let terminal = Self { frames, theme, hears_clicks: false };
        restore_on_panic();
        take_over()?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, view: impl FnOnce(Theme, &mut Buffer)) -> io::Result<()> {
        if !is_raw_mode_enabled()? {
            // A task on this thread has panicked, and its message must stay in sight.
            return Err(io::Error::other("it was given back after a crash"));
        }
        execute!(stdout(), BeginSynchronizedUpdate)?;
        self.frames.draw(|frame| {
            view(self.theme, frame.buffer_mut());
            self.theme.adapt(frame.buffer_mut());
        })?;
        execute!(stdout(), EndSynchronizedUpdate)
    }

    /// A terminal that reports clicks does not select text, so it does only while they are wanted.
    pub(super) fn hear_clicks(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.hears_clicks, wanted), wanted) {
            (false, true) => execute!(stdout(), EnableMouseCapture),
            (true, false) => execute!(stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }

    pub(super) fn ring_bell(&mut self) -> io::Result<()> {
        execute!(stdout(), Print('\x07'))
    }

    /// Asks the terminal to copy `text`, which also works over SSH. Some terminals decline.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Hands the terminal to the shell, and returns when the job is continued.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use rustix::process::{Signal, kill_current_process_group};

            restore();
            // The whole job stops, so that the shell also notices under `cargo run` or a script.
            kill_current_process_group(Signal::STOP)?;
        }
        self.reclaim()
    }

    /// Sets the terminal up again after something else has had it.
    pub(super) fn reclaim(&mut self) -> io::Result<()> {
        disable_raw_mode()?;
        take_over()?;
        self.hear_clicks(false)?;
        // With both buffers blank, the next frame is drawn whole.
        self.frames.swap_buffers();
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All), Hide)?;
    // An old Windows console lacks this. A paste is then known by its speed.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn restore() {
    if is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), EndSynchronizedUpdate, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

/// Restores the terminal before a panic's message is printed, so that it can be read.
fn restore_on_panic() {
    let drawing_thread = thread::current().id();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // The game outlives a panic in another thread, such as one room of the embedded server.
        if thread::current().id() == drawing_thread {
            restore();
        }
        report(panic);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Nothing makes the game panic, so this test runs itself again on a terminal and panics there.
    #[test]
    fn a_panic_can_be_read_on_a_restored_terminal() {
        const INNER: &str = "DICERACE_TEST_PANICS";
        if env::var_os(INNER).is_some() {
            let _terminal = Terminal::open().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mode = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_can_be_read_on_a_restored_terminal"]);
        command.env(INNER, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut parser = vt100::Parser::default();
        io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut parser).unwrap();
        assert!(!child.wait().unwrap().success());
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(pty.master.get_termios().unwrap(), mode);
    }
}
