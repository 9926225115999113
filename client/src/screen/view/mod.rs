//! Drawing a game: a header, the waiting room or the race, a status line and the keys.

mod chances;
mod dialog;
mod dice;
mod lobby;
mod race;
mod result;
mod status;

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

pub(super) use self::chances::bar as odds_bar;
use self::race::RaceView;
pub(super) use self::result::summary;
use super::controls::{Controls, Dialog};
use super::keys;
use super::text::fit;
use super::theme::{BAD, BOLD, GOLD, QUIET, Theme, badge};

/// Splits the screen into its header, body, status line and key bar.
pub(super) fn frame(area: Rect) -> [Rect; 4] {
    // In a tiny window the body goes last.
    let line = |least| Constraint::Length((area.height >= least).into());
    Layout::vertical([line(6), Constraint::Fill(1), line(3), line(4)]).areas(area)
}

/// Draws the game. It only changes `controls` to keep scrolling within what there is to see.
pub(super) fn draw(controls: &mut Controls, now: Instant, theme: Theme, buffer: &mut Buffer) {
    let [header, body, status, key_bar] = frame(buffer.area);
    let stage = &controls.stage;
    draw_header(controls, header, buffer);
    match (&stage.rules, &stage.race) {
        (None, _) => {}
        (Some(rules), Some(race)) if controls.dialog != Some(Dialog::Invitation) => {
            RaceView { controls, rules, race, now, theme }.render(body, buffer);
        }
        (Some(rules), _) => lobby::draw(stage, rules, theme, body, buffer),
    }
    status::draw(controls, now, status, buffer);
    keys::bar(&controls.bindings(), key_bar.width).render(key_bar, buffer);
    dialog::draw(controls, body, buffer);
}

fn draw_header(controls: &Controls, area: Rect, buffer: &mut Buffer) {
    let stage = &controls.stage;
    let flags = [
        (controls.failed_check().is_some(), " DICE CHECK FAILED ", BAD),
        (stage.house_rules, " house rules ", GOLD),
        (stage.has_test_dice(), " test dice ", GOLD),
    ];
    let mut right = Line::default();
    for (_, flag, colour) in flags.into_iter().filter(|(raised, ..)| *raised) {
        right.extend([Span::styled(flag, badge(colour)), " ".into()]);
    }
    if stage.crowd > 0 {
        right.push_span(format!("{} watching ", stage.crowd));
    }
    let progress = match (&stage.race, controls.replay()) {
        (Some(race), Some(replay)) => {
            format!(" · replay · turn {} of {}", race.turns.len(), replay.length())
        }
        (Some(race), None) => format!(" · race {} · turn {}", race.number, race.board.turn),
        (None, _) => String::new(),
    };
    let title = stage.rules.as_ref().map_or("dicerace", |rules| &rules.title);
    let room = usize::from(area.width).saturating_sub(right.width() + 2);
    let title = Span::styled(fit(title, room.saturating_sub(progress.len()).max(12)), BOLD);
    Line::from(vec![" ".into(), title, Span::styled(progress, QUIET)]).render(area, buffer);
    right.right_aligned().render(area, buffer);
}
