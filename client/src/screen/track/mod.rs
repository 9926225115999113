//! The track, chosen from what the rules contain and drawn as large as the room allows.

mod board;
mod canvas;
mod figure;
mod grid;
mod jumps;
mod landscape;
mod painting;
mod sketch;

use dicerace_shared::{Racer, Rules, State};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use self::canvas::Canvas;
use self::grid::Grid;
use self::landscape::Landscape;
use super::motion::Pose;
use super::theme::{BOLD, MARKS, QUIET, RACERS, Theme};

/// Whether the squares differ from each other, so that each needs a place on a board.
pub(super) fn is_board(rules: &Rules) -> bool {
    rules.estate.is_some() || !rules.jumps.is_empty()
}

pub(super) struct Track<'a> {
    pub(super) rules: &'a Rules,
    pub(super) state: &'a State,
    pub(super) poses: [Pose; 2],
    pub(super) theme: Theme,
}

impl Widget for Track<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if is_board(self.rules) {
            if let Some(grid) = Grid::fit(self.rules, area.as_size()) {
                return board::draw(&self, &grid, &mut Canvas::new(area, buffer));
            }
        } else if let Some(landscape) = Landscape::fit(self.rules, area.as_size()) {
            let draw = if self.theme.paints() { painting::draw } else { sketch::draw };
            return draw(&self, &landscape, &mut Canvas::new(area, buffer));
        }
        for (racer, row) in Racer::BOTH.into_iter().zip(area.rows()) {
            self.strip(racer, row.width).render(row, buffer);
        }
    }
}

impl Track<'_> {
    /// How far along the track `square` is, from 0 to 1.
    fn fraction(&self, square: f64) -> f64 {
        let length = f64::from(self.rules.finish - self.rules.start);
        ((square - f64::from(self.rules.start)) / length).clamp(0.0, 1.0)
    }

    /// The square that a racer is on or passing.
    fn square(&self, racer: Racer) -> u32 {
        self.poses[racer].square().round() as u32
    }

    fn is_out(&self, racer: Racer) -> bool {
        self.state.out.is_some_and(|out| out[racer])
    }

    /// One racer's progress in a single line, for a window with no room for a picture.
    fn strip(&self, racer: Racer, columns: u16) -> Line<'static> {
        let length = usize::from(columns.saturating_sub(6));
        let behind = (self.fraction(self.poses[racer].square()) * length as f64) as usize;
        Line::from(vec![
            Span::styled(format!("{:>3} ", self.square(racer)), BOLD),
            Span::styled("━".repeat(behind) + MARKS[racer], RACERS[racer]),
            Span::styled("·".repeat(length - behind) + "│", QUIET),
        ])
    }
}
