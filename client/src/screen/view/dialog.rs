//! The boxes that open over a game: help, the question on quitting, and a failed check.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use crate::screen::actions::Action;
use crate::screen::controls::{Controls, Dialog, Source};
use crate::screen::text::wrap;
use crate::screen::theme::{BAD, BOLD, badge};
use crate::screen::{keys, rulebook};

const FAIRNESS: &str = "The server rolls, from a secret of its own and a seed from each player, all \
    sealed before the race. Afterwards dicerace plays the race again from them and checks every roll.";

pub(super) fn draw(controls: &mut Controls, area: Rect, buffer: &mut Buffer) {
    let Some(dialog) = controls.dialog else { return };
    let width = area.width.min(if matches!(dialog, Dialog::Help { .. }) { 76 } else { 56 });
    let columns = width.saturating_sub(4);
    let frame = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
    let (frame, lines) = match dialog {
        Dialog::Invitation => return,
        Dialog::Help { .. } => (frame.title(Span::styled(" Help ", BOLD)), help(controls, columns)),
        Dialog::Quit => {
            let mut lines = wrap(consequence(&controls.source), columns, Style::new());
            lines.extend([Line::default(), keys::bar(&controls.bindings(), columns).centered()]);
            (frame.title(Span::styled(" Quit in mid-race? ", BOLD)), lines)
        }
        Dialog::CheckFailed => {
            let title = Span::styled(" THE DICE CHECK FAILED ", badge(BAD));
            let cause =
                controls.failed_check().map(|verdict| verdict.meaning()).unwrap_or_default();
            let text =
                format!("\n{cause}\n\nThe race does not follow from what was sealed before it.\n");
            let frame = frame.border_type(BorderType::Double).border_style(BAD).title(title);
            (frame, wrap(&text, columns, BOLD))
        }
    };
    let height = u16::try_from(lines.len() + 2).unwrap_or(u16::MAX);
    let place = area.centered(Length(width), Length(height));
    let hidden = height - place.height;
    let mut top = 0;
    if let Some(Dialog::Help { scroll }) = &mut controls.dialog {
        *scroll = hidden.min(*scroll);
        top = *scroll;
    }
    let more = if top < hidden { " ↓ more " } else { "" };
    Clear.render(place, buffer);
    let frame = frame.title_bottom(Line::from(more).right_aligned());
    Paragraph::new(lines).scroll((top, 0)).block(frame).render(place, buffer);
}

fn help(controls: &Controls, columns: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if let Some(rules) = &controls.stage.rules {
        let kind = if controls.stage.house_rules { " (house rules)" } else { "" };
        lines.extend(wrap(&format!("{}{kind}", rules.title), columns, BOLD));
        lines.extend(rulebook::explain(rules, columns));
        lines.push(Line::default());
    }
    lines.extend(keys::table(&controls.main_bindings(), Action::description));
    lines.push(Line::default());
    lines.extend(wrap(FAIRNESS, columns, Style::new()));
    lines
}

fn consequence(source: &Source) -> &'static str {
    match source {
        Source::Hosted => {
            "You are the host, so the race stops for everybody until you run \"dicerace resume\"."
        }
        Source::Elsewhere => {
            "The race goes on, and the server rolls for a player who is gone. \"dicerace resume\" brings you back."
        }
        Source::Resumed => "\"dicerace resume\" brings you back.",
        Source::Private | Source::Replay(_) => "This race will be lost.",
    }
}
