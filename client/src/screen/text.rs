//! Fitting and formatting text, measured in terminal columns.

use dicerace_shared::printable;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};
use unicode_truncate::UnicodeTruncateStr;

use super::theme::{BOLD, QUIET};

pub(super) fn width(text: &str) -> usize {
    Span::raw(text).width()
}

/// `text` made safe to show, and cut short with an ellipsis if it is wider than `columns`.
pub(super) fn fit(text: &str, columns: usize) -> String {
    let text = printable(text);
    if width(&text) <= columns {
        text.into()
    } else {
        format!("{}…", text.unicode_truncate(columns.saturating_sub(1)).0.trim_end())
    }
}

/// `text` broken into lines of at most `columns`, at spaces where it has any.
pub(super) fn wrap(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let styled = |line: &str| Line::from(Span::styled(line.to_string(), style));
    textwrap::wrap(text, options).iter().map(|line| styled(line)).collect()
}

/// `text` wrapped beside a `bullet` of one column.
pub(super) fn item(
    bullet: Span<'static>,
    text: &str,
    columns: u16,
    style: Style,
) -> Vec<Line<'static>> {
    let mut lines = wrap(text, columns.saturating_sub(2), style);
    let mut bullet = Some(bullet);
    for line in &mut lines {
        line.spans.splice(..0, [bullet.take().unwrap_or(" ".into()), " ".into()]);
    }
    lines
}

/// Draws a rule with a title along the top of `area`, and returns the rest.
pub(super) fn section(title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let title = Line::from(vec!["─ ".into(), Span::styled(title, BOLD), " ".into()]);
    let block = Block::new().borders(Borders::TOP).border_style(QUIET).title(title);
    (&block).render(area, buffer);
    block.inner(area)
}

/// Such as `$1,500`.
pub(super) fn dollars(amount: u32) -> String {
    match amount {
        0..1000 => format!("${amount}"),
        _ => format!("{},{:03}", dollars(amount / 1000), amount % 1000),
    }
}

/// Such as `1 win` or `2 wins`.
pub(super) fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A chance in whole percent, which never rounds a possibility to a certainty.
pub(super) fn percent(chance: f64) -> String {
    match chance {
        _ if chance > 0.0 && chance < 0.005 => "<1%".into(),
        0.995..1.0 => ">99%".into(),
        _ => format!("{:.0}%", chance.clamp(0.0, 1.0) * 100.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_whole_characters() {
        assert_eq!(fit("亀亀亀", 6), "亀亀亀");
        assert_eq!(fit("亀亀亀", 4), "亀…");
        assert_eq!(fit("Zoe\u{308} Smith", 4), "Zoe\u{308}…");
    }

    #[test]
    fn figures_read_naturally() {
        assert_eq!([7, 1500, 2_000_005].map(dollars), ["$7", "$1,500", "$2,000,005"]);
        assert_eq!(
            [0.0, 0.001, 0.592, 0.999, 1.0].map(percent),
            ["0%", "<1%", "59%", ">99%", "100%"]
        );
    }
}
