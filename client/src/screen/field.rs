//! A line of text that is being typed.

use crossterm::event::KeyCode;
use dicerace_shared::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};
use unicode_truncate::UnicodeTruncateStr;

use super::input::Key;

/// In characters. It leaves room for a whole message around a link.
const USUAL_LIMIT: usize = 2000;

pub(super) struct Field {
    text: String,
    limit: usize,
}

impl Field {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.into(), limit: USUAL_LIMIT }
    }

    pub(super) fn limited_to(limit: usize) -> Self {
        Self { text: String::new(), limit }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn press(&mut self, key: Key) {
        match key.code {
            KeyCode::Backspace => drop(self.text.pop()),
            KeyCode::Delete => self.text.clear(),
            code => self.insert(&String::from_iter(code.as_char())),
        }
    }

    /// Pasted lines become one.
    pub(super) fn paste(&mut self, text: &str) {
        let lines = text.split(['\r', '\n', '\t']).filter(|line| !line.is_empty());
        self.insert(&lines.collect::<Vec<_>>().join(" "));
    }

    fn insert(&mut self, text: &str) {
        let room = self.limit.saturating_sub(self.text.chars().count());
        self.text.extend(text.chars().take(room));
    }

    /// As much of its end as fits, and the cursor.
    pub(super) fn line(&self, columns: u16) -> Line<'static> {
        let text = printable(&self.text);
        let (end, _) = text.unicode_truncate_start(columns.saturating_sub(1).into());
        Line::from(vec![end.to_owned().into(), Span::styled(" ", Style::new().reversed())])
    }

    /// Draws it in a box, under a question.
    pub(super) fn draw(&self, question: &str, area: Rect, buffer: &mut Buffer) {
        let [label, field] = Layout::vertical([Length(1), Length(3)]).areas(area);
        Line::raw(question).render(label.inner(Margin::new(1, 0)), buffer);
        let frame =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        Paragraph::new(self.line(field.width.saturating_sub(4))).block(frame).render(field, buffer);
    }
}
