//! The menu: from nothing to a [`Plan`].

mod outlook;
mod view;

use crossterm::event::KeyCode;
use dicerace::Link;
use dicerace_shared::{Rules, check_name, printable};

pub(super) use self::outlook::Outlook;
use super::input::Key;
use super::keys::{self, Binding, CONFIRM, DOWN, UP};
use crate::game_choice::GameChoice;
use crate::session::{Hosting, Plan, Resumable, SetDice};

/// No link, name or path is longer than this many characters.
const FIELD_LIMIT: usize = 500;

pub(super) struct Menu {
    pub(super) name: String,
    pub(super) saved: Vec<Resumable>,
    /// What went wrong last, until the next key.
    pub(super) error: Option<String>,
    /// The odds of the games, in order, as far as they have been worked out.
    pub(super) outlooks: Vec<Outlook>,
    games: Vec<GameChoice>,
    /// The row of the front page, and whether its own page is open.
    entry: usize,
    open: bool,
    /// The row or the text of that page.
    row: usize,
    field: String,
    /// The row after the last game was chosen, which asks for a file of house rules.
    asks_for_file: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Computer,
    Both,
    Host,
    Link,
    Resume,
    Name,
}

const ENTRIES: [Entry; 6] =
    [Entry::Computer, Entry::Both, Entry::Host, Entry::Link, Entry::Resume, Entry::Name];

pub(super) enum Choice {
    Start(Plan),
    /// [`Menu::name`] has changed.
    Rename,
    Quit,
}

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Choose,
    Clear,
    Back,
    Quit,
}

impl Menu {
    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            saved: Vec::new(),
            error: None,
            outlooks: Vec::new(),
            games: Rules::built_ins()
                .map(|(id, rules)| GameChoice { id: id.into(), rules })
                .collect(),
            entry: 0,
            open: false,
            row: 0,
            field: String::new(),
            asks_for_file: false,
        }
    }

    fn page(&self) -> Option<Entry> {
        self.open.then_some(ENTRIES[self.entry])
    }

    fn is_typing(&self) -> bool {
        self.asks_for_file || matches!(self.page(), Some(Entry::Link | Entry::Name))
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.is_typing() {
            return vec![
                Binding::new("Enter", "done", &[KeyCode::Enter], Action::Choose),
                Binding::new("Delete", "clear", &[KeyCode::Delete], Action::Clear),
                Binding::new("Esc", "back", &[KeyCode::Esc], Action::Back),
            ];
        }
        let mut bindings = vec![
            Binding::new("↑", "up", UP, Action::Move(-1)).repeating(),
            Binding::new("↓", "down", DOWN, Action::Move(1)).repeating(),
            Binding::new(
                "Enter",
                if self.open { "start" } else { "choose" },
                CONFIRM,
                Action::Choose,
            ),
        ];
        if self.open {
            bindings.push(Binding::new(
                "Esc",
                "back",
                &[KeyCode::Esc, KeyCode::Left],
                Action::Back,
            ));
        }
        bindings.push(Binding::new("q", "quit", &[], Action::Quit));
        bindings
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Choice> {
        self.error.take_if(|_| !key.held);
        match keys::action(self.bindings(), key) {
            Some(Action::Move(rows)) => self.select(rows),
            Some(Action::Choose) => return self.choose(),
            Some(Action::Clear) => self.field.clear(),
            Some(Action::Back) if self.asks_for_file => self.asks_for_file = false,
            Some(Action::Back) => self.open = false,
            Some(Action::Quit) => return Some(Choice::Quit),
            None if !self.is_typing() => {}
            None if key.code == KeyCode::Backspace => drop(self.field.pop()),
            None => self.insert(&String::from_iter(key.code.as_char())),
        }
        None
    }

    /// Pasted text goes into a field. A link may also be pasted straight into the front page.
    pub(super) fn paste(&mut self, text: &str) {
        if !self.open && text.trim().parse::<Link>().is_ok() {
            self.entry = ENTRIES.iter().position(|&entry| entry == Entry::Link).unwrap_or_default();
            self.choose();
        }
        if self.is_typing() {
            self.error = None;
            self.insert(text.trim_matches(['\r', '\n', '\t']));
        }
    }

    fn insert(&mut self, text: &str) {
        let room = FIELD_LIMIT.saturating_sub(self.field.chars().count());
        self.field.extend(printable(text).chars().take(room));
    }

    fn select(&mut self, rows: isize) {
        let (row, count) = match self.page() {
            None => (&mut self.entry, ENTRIES.len()),
            Some(Entry::Resume) => (&mut self.row, self.saved.len()),
            Some(_) => (&mut self.row, self.games.len() + 1),
        };
        *row = (*row + count).saturating_add_signed(rows) % count.max(1);
    }

    fn choose(&mut self) -> Option<Choice> {
        let Some(page) = self.page() else {
            let is_name = ENTRIES[self.entry] == Entry::Name;
            self.field = if is_name { self.name.clone() } else { String::new() };
            (self.open, self.row) = (true, 0);
            return None;
        };
        let plan = match page {
            Entry::Computer | Entry::Both => Plan::Play {
                level: dicerace_shared::Level::Good,
                game: self.chosen_game()?,
                both: page == Entry::Both,
                dice: SetDice::default(),
            },
            Entry::Host => Plan::Host(Hosting::new(self.chosen_game()?)),
            Entry::Resume => Plan::Resume(Some(self.saved.get(self.row)?.id.clone())),
            Entry::Link => {
                let link: Link = self.accept(self.field.trim().parse())?;
                if link.is_for_joining() { Plan::Join(link) } else { Plan::Watch(link) }
            }
            Entry::Name => {
                self.name = self.accept(check_name(&self.field).map(str::to_owned))?;
                self.open = false;
                return Some(Choice::Rename);
            }
        };
        Some(Choice::Start(plan))
    }

    fn chosen_game(&mut self) -> Option<GameChoice> {
        if let Some(game) = self.games.get(self.row) {
            return Some(game.clone());
        }
        if !std::mem::replace(&mut self.asks_for_file, true) || self.field.trim().is_empty() {
            return None;
        }
        self.accept(GameChoice::resolve(&as_a_shell_reads(&self.field)))
    }

    /// What was typed, or else nothing, with the reason on show.
    fn accept<T>(&mut self, typed: Result<T, impl ToString>) -> Option<T> {
        typed.map_err(|error| self.error = Some(error.to_string())).ok()
    }
}

/// A path may start with `~/`, and one that is dropped on a terminal may arrive in quotes.
fn as_a_shell_reads(path: &str) -> String {
    let path = path.trim().trim_matches(['\'', '"']);
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest).to_string_lossy().into_owned(),
        None => path.to_owned(),
    }
}
