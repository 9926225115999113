//! Drawing the menu.

use dicerace_shared::{Race, Rules, TestDice};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Widget};
use unicode_truncate::UnicodeTruncateStr;

use super::{ENTRIES, Entry, Menu};
use crate::screen::motion::Pose;
use crate::screen::text::{count, fit, wrap};
use crate::screen::theme::{BAD, BOLD, GOOD, QUIET, Theme, badge};
use crate::screen::track::Track;
use crate::screen::view::{frame, odds_bar};
use crate::screen::{keys, rulebook};

const LIST_WIDTH: u16 = 24;

/// The widest that text grows.
const PAGE_WIDTH: u16 = 110;

const ABOUT_HOUSE_RULES: &str = "\
Play a game of your own, from a file. To make one, copy a built-in game and edit it:

dicerace rules hill > mine.toml";

impl Menu {
    pub(in crate::screen) fn draw(&self, theme: Theme, buffer: &mut Buffer) {
        let [header, body, _, key_bar] = frame(buffer.area);
        let heading =
            self.page().map_or("a dice race for two, with dice that you can check", Entry::label);
        let heading = Span::styled(format!(" · {heading}"), QUIET);
        Line::from(vec![Span::styled(" dicerace", BOLD), heading]).render(header, buffer);
        keys::bar(&self.bindings(), key_bar.width).render(key_bar, buffer);

        let columns = body.width.saturating_sub(2).min(PAGE_WIDTH);
        let error = self.error.iter().flat_map(|error| wrap(error, columns, BOLD.fg(BAD)));
        let error = Text::from_iter(error);
        let (rules, least) = match self.page() {
            Some(Entry::Computer | Entry::Both | Entry::Host) => (
                &self.games.get(self.row).unwrap_or(&self.games[0]).rules,
                self.about(theme, columns.saturating_sub(LIST_WIDTH)).height(),
            ),
            _ => (&self.games[0].rules, ENTRIES.len()),
        };
        let text_height =
            (least + error.height() + 1).max((usize::from(body.height) / 3 + 1).min(11)) as u16;
        let picture_height =
            Some(body.height.saturating_sub(text_height)).filter(|&rows| rows >= 7);
        let [picture, page] =
            Layout::vertical([Length(picture_height.unwrap_or(0)), Fill(1)]).areas(body);
        draw_picture(rules, theme, picture, buffer);

        let page = page.centered_horizontally(Length(columns));
        let gap = Length((page.height > 6).into());
        let [_, page, below] =
            Layout::vertical([gap, Fill(1), Length(error.height() as u16)]).areas(page);
        error.render(below, buffer);
        match self.page() {
            None => self.draw_entries(page, buffer),
            Some(Entry::Link) => self.draw_field(
                "Paste the link that you were sent, to play or to watch.",
                page,
                buffer,
            ),
            Some(Entry::Name) => self.draw_field("What should the others call you?", page, buffer),
            Some(Entry::Resume) => self.draw_saved(page, buffer),
            Some(_) if self.asks_for_file => {
                self.draw_field("Which file holds your house rules?", page, buffer);
            }
            Some(_) => self.draw_games(theme, page, buffer),
        }
    }

    fn draw_entries(&self, area: Rect, buffer: &mut Buffer) {
        let notes = ENTRIES.map(|entry| match entry {
            Entry::Computer => "Starts at once".into(),
            Entry::Both => "Take turns with a friend beside you".into(),
            Entry::Host => "Get a link for a friend's browser or terminal".into(),
            Entry::Link => "Paste a link that you were sent".into(),
            Entry::Resume => count(self.saved.len() as u32, "saved game"),
            Entry::Name => self.name.clone(),
        });
        let rows = ENTRIES.map(|entry| entry.label().into()).into_iter().zip(notes);
        draw_list(rows, self.entry, LIST_WIDTH, area.centered_horizontally(Length(72)), buffer);
    }

    fn draw_games(&self, theme: Theme, area: Rect, buffer: &mut Buffer) {
        let [list, about] = Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).areas(area);
        let titles = self.games.iter().map(|game| game.rules.title.as_str());
        let rows = titles.chain(["House rules…"]).map(|title| (title.into(), String::new()));
        draw_list(rows, self.row, LIST_WIDTH - 1, list, buffer);
        self.about(theme, about.width).render(about, buffer);
    }

    /// The rules and the odds of the selected game.
    fn about(&self, theme: Theme, columns: u16) -> Text<'static> {
        let Some(game) = self.games.get(self.row) else {
            return wrap(ABOUT_HOUSE_RULES, columns, Style::new()).into();
        };
        let mut lines = rulebook::explain(&game.rules, columns);
        lines.extend(match self.outlooks.get(self.row) {
            None => [Line::default(), Line::styled("Working out the odds…", QUIET)],
            Some(outlook) => {
                let kind = if outlook.exact { "Exact" } else { "Simulated" };
                let note =
                    format!("{kind} odds. A race averages {:.0} turns.", outlook.odds.mean_turns);
                [odds_bar(outlook.odds.wins, theme, columns), Line::styled(note, QUIET)]
            }
        });
        lines.into()
    }

    fn draw_saved(&self, area: Rect, buffer: &mut Buffer) {
        if self.saved.is_empty() {
            let text = "There is nothing to resume. A game that you host or join is kept until it is over.";
            return Text::from(wrap(text, area.width, Style::new())).render(area, buffer);
        }
        let rows = self.saved.iter().map(|saved| {
            let age = match saved.last_played.elapsed().unwrap_or_default().as_secs() / 60 {
                0 => "a moment".into(),
                minutes @ 1..120 => count(minutes as u32, "minute"),
                minutes @ 120..2880 => count((minutes / 60) as u32, "hour"),
                minutes => count((minutes / 1440) as u32, "day"),
            };
            (saved.description.clone(), format!("{age} ago"))
        });
        draw_list(rows, self.row, area.width.saturating_sub(17), area, buffer);
    }

    fn draw_field(&self, question: &str, area: Rect, buffer: &mut Buffer) {
        let [label, field] = Layout::vertical([Length(1), Length(3)]).areas(area);
        Line::raw(question).render(label.inner(Margin::new(1, 0)), buffer);
        let (end, _) = self.field.unicode_truncate_start(field.width.saturating_sub(5).into());
        let frame =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        let line = Line::from(vec![end.into(), Span::styled(" ", Style::new().reversed())]);
        Paragraph::new(line).block(frame).render(field, buffer);
    }
}

impl Entry {
    fn label(self) -> &'static str {
        match self {
            Self::Computer => "Play the computer",
            Self::Both => "Two at one keyboard",
            Self::Host => "Host a game",
            Self::Link => "Join or watch",
            Self::Resume => "Resume",
            Self::Name => "Your name",
        }
    }
}

/// Draws rows of a label, `columns` wide, and a note. It scrolls to keep `selected` in sight.
fn draw_list(
    rows: impl Iterator<Item = (String, String)>,
    selected: usize,
    columns: u16,
    area: Rect,
    buffer: &mut Buffer,
) {
    let hidden = (selected + 1).saturating_sub(area.height.into());
    for ((index, (label, note)), row) in rows.enumerate().skip(hidden).zip(area.rows()) {
        let [left, right] = Layout::horizontal([Length(columns), Fill(1)]).spacing(1).areas(row);
        let (pointer, style) =
            if index == selected { ("►", badge(GOOD)) } else { (" ", Style::new()) };
        let label = fit(&format!(" {pointer} {label}"), left.width.into());
        Line::styled(label, style).render(left, buffer);
        Line::styled(note, QUIET).render(right, buffer);
    }
}

/// A game a few turns in.
fn draw_picture(rules: &Rules, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let mut race = Race::new(rules, &TestDice::new(3, Vec::new()).proof(1));
    race.advance_to((rules.finish - rules.start) * 3 / 10);
    let state = race.state();
    Track { rules, state: &state, poses: state.positions.map(Pose::at), theme }
        .render(area, buffer);
}
