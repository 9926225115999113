//! The race: the track, and around it the racers, the dice, the odds and the log or the result.

use std::time::Instant;

use dicerace_shared::{Gait, Racer, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::{chances, dice, result};
use crate::screen::controls::Controls;
use crate::screen::stage::Shown;
use crate::screen::story;
use crate::screen::text::{count, dollars, fit, item, section, width, wrap};
use crate::screen::theme::{BAD, BOLD, GOLD, MARKS, QUIET, RACERS, Theme, badge};
use crate::screen::track::{self, Track};

/// A race of about this many turns is more fun with auto-roll.
const LONG_RACE: f64 = 50.0;

/// For how many turns that is suggested.
const OFFER_TURNS: usize = 6;

pub(super) struct RaceView<'a> {
    pub(super) controls: &'a Controls,
    pub(super) rules: &'a Rules,
    pub(super) race: &'a Shown,
    pub(super) now: Instant,
    pub(super) theme: Theme,
}

impl Widget for RaceView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if track::is_board(self.rules) && area.width >= 70 && area.height >= 12 {
            self.draw_side_by_side(area, buffer);
        } else {
            self.draw_stacked(area, buffer);
        }
    }
}

impl RaceView<'_> {
    /// A landscape is wide, so the rest goes below it.
    fn draw_stacked(&self, area: Rect, buffer: &mut Buffer) {
        let chart_width = if area.width >= 70 { area.width * 3 / 8 } else { 0 };
        let panes =
            Layout::horizontal([Fill(1), Length(chart_width)]).spacing(u16::from(chart_width > 0));
        let result = self.result(panes.areas::<2>(area)[0].width);
        let usual = match area.height {
            ..12 => area.height.saturating_sub(2),
            12..21 => (area.height - 9).min(9),
            _ => (9 + (area.height - 21) / 3).min(17),
        };
        let needed = result.as_ref().map_or(0, |lines| lines.len() as u16 + 1);
        let [track, below] = Layout::vertical([Fill(1), Length(usual.max(needed))]).areas(area);
        let gap = u16::from(below.height >= 9);
        let band = if needed + gap + dice::HEIGHT <= below.height { gap + dice::HEIGHT } else { 0 };
        let [band, below] = Layout::vertical([Length(band), Fill(1)]).areas(below);
        let [_, band] = Layout::vertical([Length(gap), Fill(1)]).areas(band);

        self.draw_track(track, buffer);
        let card = Length((area.width * 3 / 8).min(40));
        let [first, roll, second] = Layout::horizontal([card, Fill(1), card])
            .areas(band.centered_horizontally(Length(area.width.saturating_sub(2).min(120))));
        self.card(Racer::First, first.width).render(first, buffer);
        dice::draw(self.rules, self.race.turns.last(), roll, buffer);
        self.card(Racer::Second, second.width).right_aligned().render(second, buffer);
        let [words, chart] = panes.areas(below);
        self.draw_words(result, words, buffer);
        self.draw_chances(chart, buffer);
    }

    /// A board is tall, so the rest goes beside it.
    fn draw_side_by_side(&self, area: Rect, buffer: &mut Buffer) {
        let side_width = (area.width / 3).clamp(29, 56);
        let [track, side] =
            Layout::horizontal([Fill(1), Length(side_width)]).spacing(1).areas(area);
        self.draw_track(track, buffer);

        let cards = Racer::BOTH.map(|racer| self.card(racer, side_width));
        let result = self.result(side_width);
        let mut spare =
            side.height.saturating_sub(result.as_ref().map_or(5, |lines| lines.len() as u16 + 1));
        let airy = u16::from(side.height >= 28);
        let card = cards[0].height() as u16 + airy;
        // Each part gets its rows whole or not at all, in order of importance.
        let [both, roll, chart] =
            [card * 2, dice::HEIGHT + airy, (side.height / 4).max(5)].map(|rows| {
                let rows = if rows <= spare { rows } else { 0 };
                spare -= rows;
                rows
            });
        let rows = [Length(both / 2), Length(both / 2), Length(roll), Length(chart), Fill(1)];
        let [first, second, roll, chart, words] = Layout::vertical(rows).areas(side);
        (&cards[0]).render(first, buffer);
        (&cards[1]).render(second, buffer);
        dice::draw(self.rules, self.race.turns.last(), roll, buffer);
        self.draw_chances(chart, buffer);
        self.draw_words(result, words, buffer);
    }

    fn draw_track(&self, area: Rect, buffer: &mut Buffer) {
        // A board that may be out of date loses its colours.
        let stale = self.controls.stage.is_stale();
        let theme = if stale { self.theme.without_colours() } else { self.theme };
        let poses = self.race.poses(self.now);
        Track { rules: self.rules, state: &self.race.board, poses, theme }.render(area, buffer);
        if stale {
            buffer.set_style(area, QUIET);
            let warning = Line::styled(" Not live: the connection is lost ", badge(BAD));
            let place = area.centered(Length(warning.width() as u16), Length(1));
            warning.render(place, buffer);
        }
    }

    fn draw_chances(&self, area: Rect, buffer: &mut Buffer) {
        chances::draw(self.rules, &self.race.board, &self.race.turns, self.theme, area, buffer);
    }

    /// A racer, who plays them, and how they stand.
    fn card(&self, racer: Racer, columns: u16) -> Text<'static> {
        let (board, side) = (&self.race.board, &self.race.sides[racer]);
        let name = format!(" {} {} ", MARKS[racer], fit(&self.rules.racers[racer].name, 10));
        let is_next = board.next == Some(racer) && self.race.finish.is_none();
        let style = if is_next { badge(RACERS[racer]) } else { BOLD.fg(RACERS[racer]) };
        let note = match side.presence.trouble() {
            Some(trouble) => Span::styled(format!(" ({trouble})"), BOLD.fg(BAD)),
            None if side.mine && !self.race.sides[racer.other()].mine => {
                Span::styled(" (you)", QUIET)
            }
            None => Span::default(),
        };
        let room = usize::from(columns).saturating_sub(width(&name) + note.width() + 1);
        let player = format!(" {}", fit(&side.name, room));
        let mut card = Text::from(Line::from(vec![Span::styled(name, style), player.into(), note]));

        let is_out = board.out.is_some_and(|out| out[racer]);
        let mut standing = Line::from(if is_out {
            Span::styled(" bankrupt", BOLD.fg(BAD))
        } else {
            format!(" square {}", board.positions[racer]).into()
        });
        let course = Span::from(format!(" of {}", self.rules.finish));
        let course = Some(course).filter(|_| !is_out);
        let wins = side.wins.map(|wins| Span::styled(format!(" · {}", count(wins, "win")), QUIET));
        // A figure that is cut short would read as another figure.
        for detail in course.into_iter().chain(wins) {
            if standing.width() + detail.width() <= columns.into() {
                standing.push_span(detail);
            }
        }
        card.push_line(standing);
        if let (Some(cash), Some(assets)) = (board.cash, board.assets) {
            let money =
                format!(" {} cash, {} assets", dollars(cash[racer]), dollars(assets[racer]));
            card.push_line(fit(&money, columns.into()));
        }
        card
    }

    /// The result for a pane of this width, once the last move has been seen.
    fn result(&self, columns: u16) -> Option<Vec<Line<'static>>> {
        let finish = self.race.finish.as_ref().filter(|_| !self.race.is_moving(self.now))?;
        Some(result::lines(self.rules, self.race, finish, columns.saturating_sub(2)))
    }

    fn draw_words(&self, result: Option<Vec<Line<'static>>>, area: Rect, buffer: &mut Buffer) {
        let indented = |area: Rect| area.inner(Margin::new(1, 0));
        let needed = result.as_ref().map_or(0, |lines| lines.len() as u16 + 1);
        let [log, below] = Layout::vertical([Fill(1), Length(needed)]).areas(area);
        let below = if log.height >= 2 {
            let log = indented(section("Log", log, buffer));
            Text::from(self.log(log)).render(log, buffer);
            below
        } else {
            area
        };
        if let Some(lines) = result {
            Text::from(lines).render(indented(section("Result", below, buffer)), buffer);
        }
    }

    /// The latest turns that fit whole, the newest last.
    fn log(&self, area: Rect) -> Vec<Line<'static>> {
        let mut lines = self.offer(area.width);
        if self.race.turns.is_empty() {
            lines.splice(..0, [Line::styled("The race is on!", QUIET)]);
        }
        for (age, turn) in self.race.turns.iter().rev().enumerate() {
            let mark = Span::styled(MARKS[turn.racer], RACERS[turn.racer]);
            let style = if age == 0 { BOLD } else { Style::new() };
            let entry = item(mark, &story::tell(self.rules, turn), area.width, style);
            if age > 0 && lines.len() + entry.len() > area.height.into() {
                break;
            }
            lines.splice(..0, entry);
        }
        lines
    }

    /// Suggests auto-roll at the start of a long race.
    fn offer(&self, columns: u16) -> Vec<Line<'static>> {
        let fastest =
            self.rules.racers.iter().map(|racer| mean_steps(&racer.gait)).fold(0.0, f64::max);
        let is_long = f64::from(self.rules.finish - self.rules.start) * 2.0 > fastest * LONG_RACE;
        let is_early = self.race.turns.len() < OFFER_TURNS && self.race.finish.is_none();
        if is_long && is_early && self.controls.stage.is_player() && !self.controls.auto {
            wrap(
                "This is a long race. Press a to roll automatically, and + to speed up.",
                columns,
                BOLD.fg(GOLD),
            )
        } else {
            Vec::new()
        }
    }
}

fn mean_steps(gait: &Gait) -> f64 {
    match gait {
        Gait::Dice { count, sides } => f64::from(count * (sides + 1)) / 2.0,
        Gait::Moves(moves) => {
            let total: f64 = moves.iter().map(|row| f64::from(row.weight)).sum();
            moves.iter().map(|row| f64::from(row.steps) * f64::from(row.weight) / total).sum()
        }
        _ => 0.0,
    }
}
