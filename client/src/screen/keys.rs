//! Key bindings. One list decides what a key does, the key bar and the help, so they agree.

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::input::Key;
use super::text::width;
use super::theme::{BOLD, QUIET};

pub(super) const CONFIRM: &[KeyCode] = &[KeyCode::Char(' '), KeyCode::Enter];
pub(super) const UP: &[KeyCode] = &[KeyCode::Up, KeyCode::Char('k')];
pub(super) const DOWN: &[KeyCode] = &[KeyCode::Down, KeyCode::Char('j')];

pub(super) struct Binding<A> {
    /// The key as people know it.
    label: &'static str,
    hint: String,
    codes: &'static [KeyCode],
    action: A,
    repeats: bool,
    /// Whether it is of any use just now.
    lit: bool,
}

impl<A> Binding<A> {
    /// A binding for `codes`, and for its `label` if that is one character.
    pub(super) fn new(
        label: &'static str,
        hint: &str,
        codes: &'static [KeyCode],
        action: A,
    ) -> Self {
        Self { label, hint: hint.into(), codes, action, repeats: false, lit: true }
    }

    /// Lets the key be held down to act again and again.
    pub(super) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(super) fn lit(self, lit: bool) -> Self {
        Self { lit, ..self }
    }

    fn matches(&self, key: Key) -> bool {
        let typed = key.code.as_char().map(|c| c.to_lowercase().to_string());
        (self.repeats || !key.held)
            && (self.codes.contains(&key.code) || typed.as_deref() == Some(self.label))
    }
}

pub(super) fn action<A>(bindings: Vec<Binding<A>>, key: Key) -> Option<A> {
    bindings.into_iter().find(|binding| binding.matches(key)).map(|binding| binding.action)
}

/// The bindings in one line. The last two, which lead to help and out, are the last to be dropped.
pub(super) fn bar<A>(bindings: &[Binding<A>], columns: u16) -> Line<'static> {
    let mut shown: Vec<_> = bindings.iter().collect();
    let needed = |shown: &[&Binding<A>]| -> usize {
        shown.iter().map(|binding| width(binding.label) + width(&binding.hint) + 3).sum()
    };
    while shown.len() > 1 && needed(&shown) > usize::from(columns) + 1 {
        shown.remove(shown.len().saturating_sub(3));
    }
    let spans = shown.into_iter().flat_map(|binding| {
        let (key, hint) = if binding.lit { (BOLD, Style::new()) } else { (QUIET, QUIET) };
        [
            Span::styled(format!(" {}", binding.label), key),
            Span::styled(format!(" {} ", binding.hint), hint),
        ]
    });
    spans.collect()
}

/// The bindings for the help, each with what `describe` says of its action.
pub(super) fn table<A>(
    bindings: &[Binding<A>],
    describe: impl Fn(&A) -> &'static str,
) -> Vec<Line<'static>> {
    let row = |binding: &Binding<A>| {
        let key = Span::styled(format!("{:<7}", binding.label), BOLD);
        Line::from(vec![key, describe(&binding.action).into()])
    };
    bindings.iter().map(row).collect()
}
