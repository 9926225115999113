//! CSV: a row for each race, or for each length of race.

use std::io::{self, Write};

use dicerace_shared::{Rules, text_cell};

use super::simulation::Row;

pub(super) struct Csv<W> {
    out: W,
    names: [String; 2],
}

impl<W: Write> Csv<W> {
    /// Writes the header.
    pub(super) fn begin(mut out: W, rules: &Rules) -> io::Result<Self> {
        write!(out, "race,winner,reason,turns,position_0,position_1")?;
        if rules.estate.is_some() {
            write!(out, ",cash_0,cash_1,assets_0,assets_1,bankrupt_0,bankrupt_1")?;
        }
        writeln!(out)?;
        Ok(Self { out, names: rules.racers.each_ref().map(|racer| text_cell(&racer.name)) })
    }

    pub(super) fn write(&mut self, Row { race, outcome, board }: &Row) -> io::Result<()> {
        let winner = outcome.winner.map_or("", |winner| &self.names[winner]);
        write!(self.out, "{race},{winner},{},{}", outcome.reason.as_str(), board.turn)?;
        let bankrupt = board.out.map(|out| out.map(u32::from));
        let pairs = [Some(board.positions), board.cash, board.assets, bankrupt];
        for [first, second] in pairs.into_iter().flatten() {
            write!(self.out, ",{first},{second}")?;
        }
        writeln!(self.out)
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// A row for each length that a race can have, with its chance and that of ending by then.
pub(super) fn lengths(chances: &[f64], is_exact: bool) -> String {
    let (mut rows, mut so_far) = ("turns,chance,cumulative,exact\n".to_owned(), 0.0);
    for (turns, chance) in chances.iter().enumerate().filter(|(_, chance)| **chance >= 5e-13) {
        so_far += chance;
        rows += &format!("{turns},{chance:.12},{so_far:.12},{}\n", u8::from(is_exact));
    }
    rows
}
